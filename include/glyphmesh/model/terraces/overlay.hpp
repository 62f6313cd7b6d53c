// The overlay: all layers in one arrangement, with the spans over each area. It alone says who owns a place.
//
// Where three areas meet, any solid that their spans make is manifold. Where more do, two may touch only at that node.
// The tip of one area is then given to its neighbour, and everything is arranged again. That also goes on until
// rounding bends no more edges, so that no node lies so near an edge that floats could put it on the wrong side.
#pragma once

#include <cstdint>
#include <optional>

#include "../../geometry/contacts.hpp"
#include "spans.hpp"

namespace glyphmesh::detail {

// All that it allocates lies in the Scope in which it was made.
class Overlay {
public:
    Overlay(Slice<const Layer> layers, Arena& arena) : layers_(layers), arena_(arena), levels_(arena) {}

    // Once, before any other call. `step` is the grid's.
    Result<> build(float step) {
        constexpr std::int32_t first_patch_width = 3;
        GLYPHMESH_TRY(levels_.begin(layers_, step));
        if (!allocate(arena_, layers_.size, leaves_trace_)) return out_of_memory;
        Slice<ShapeEdge> edges;
        for (std::int32_t round = 0; round < limits::overlay_rounds; ++round) {
            Arena::Scope scope(arena_);
            if (round == 0) GLYPHMESH_TRY(list_layers(edges));
            if (round > 0 && !rescue(arena_, edges)) return out_of_memory;
            GLYPHMESH_TRY(arrangement_.emplace(arena_).build(edges));
            GLYPHMESH_TRY(paint());
            Array<ShapeEdge> next(arena_);
            GLYPHMESH_LET(is_manifold, patch_contacts(first_patch_width + round, next));
            if (is_manifold && arrangement_->kept_its_edges()) {
                scope.keep();
                return {};
            }
            for (std::uint32_t side = 0; side < areas().side_count(); ++side) {
                const Edge edge{areas().place_of(areas().start_of(side)), areas().place_of(areas().end_of(side))};
                GLYPHMESH_TRY(
                    add_where_only_first(areas().area_beside(side), areas().area_beside(side ^ 1U), edge, next));
            }
            edges = next.slice();
        }
        return too_tangled;
    }

    [[nodiscard]] Slice<const Layer> layers() const { return layers_; }
    [[nodiscard]] const Levels& levels() const { return levels_; }
    [[nodiscard]] const Arrangement& areas() const {
        return *arrangement_;
    }  // NOLINT(bugprone-unchecked-optional-access)
    // False for a layer of which nothing is left, and for a cut that misses.
    [[nodiscard]] bool leaves_trace(std::uint32_t layer) const { return leaves_trace_[layer]; }

    [[nodiscard]] Slice<const Span> spans_over(std::uint32_t area) const {
        return {spans_.data + span_starts_[area], span_starts_[area + 1] - span_starts_[area]};
    }
    [[nodiscard]] Slice<const Span> spans_over(std::uint32_t area, std::uint32_t body) const {
        const Slice<const Span> all = spans_over(area);
        Slice<const Span> own{all.data, 0};
        while (own.data != all.end() && own.data->body < body) ++own.data;
        while (own.end() != all.end() && own.end()->body == body) ++own.size;
        return own;
    }

    // The side of the end's layer that shapes it.
    [[nodiscard]] bool is_layers_back(const SpanEnd& end, bool back) const {
        return back != layers_[end.layer].is_cut();
    }

    // Equal for the ends of one body that can be one face.
    [[nodiscard]] std::uint64_t face_of(const SpanEnd& end, bool back) const {
        const std::uint64_t profile = end.is_sloped() ? levels_.side(end.layer, is_layers_back(end, back)).profile : 0;
        return Digest().add(profile, end.level, back, end.is_plate).value();
    }

private:
    // From its spoke counter-clockwise to the next one's.
    struct Sector {
        Point spoke;
        std::uint32_t area;
    };

    Result<> list_layers(Slice<ShapeEdge>& edges) const {
        Array<ShapeEdge> all(arena_);
        for (std::uint32_t layer = 0; layer < layers_.size; ++layer)
            GLYPHMESH_TRY(add_edges(layers_[layer].loops, layer, all));
        edges = all.slice();
        return {};
    }

    Result<> paint() {
        for (bool& leaves_trace : leaves_trace_) leaves_trace = false;
        if (!allocate(arena_, areas().area_count() + std::size_t{1}, span_starts_)) return out_of_memory;
        SpanPainter painter(layers_, levels_, arena_);
        Array<Span> spans(arena_);
        span_starts_[0] = 0;
        for (std::uint32_t area = 0; area < areas().area_count(); ++area) {
            GLYPHMESH_TRY(painter.paint(areas().covers_of(area), spans, leaves_trace_));
            span_starts_[area + 1] = spans.size();
        }
        spans_ = spans.slice();
        return {};
    }

    // Gives an edge to each layer that covers the first area and not the second.
    Result<> add_where_only_first(std::uint32_t first, std::uint32_t second, const Edge& edge,
                                  Array<ShapeEdge>& edges) const {
        const Slice<const Arrangement::Cover> others = areas().covers_of(second);
        std::uint32_t place = 0;  // neighbours list their covers in nearly the same order
        for (const auto& [layer, winding] : areas().covers_of(first)) {
            std::uint32_t tried = 0;
            for (; tried < others.size && others[place].shape != layer; ++tried) place = (place + 1) % others.size;
            GLYPHMESH_TRY(arena_.allowance.charge(tried + std::uint64_t{1}));
            if (winding <= 0 || (tried < others.size && others[place].winding > 0)) continue;
            if (edges.size() >= limits::loop_points) return too_many_loop_points;
            if (!edges.push({edge, layer})) return out_of_memory;
        }
        return {};
    }

    // True if there was no contact.
    Result<bool> patch_contacts(std::int32_t width, Array<ShapeEdge>& patches) const {
        Array<std::uint32_t> first_from(arena_);
        Slice<std::uint32_t> next;
        Array<Sector> sectors(arena_);
        if (!first_from.assign(areas().node_count(), no_index) || !allocate(arena_, areas().side_count(), next))
            return out_of_memory;
        for (std::uint32_t side = 0; side < next.size; ++side)
            next[side] = std::exchange(first_from[areas().start_of(side)], side);
        bool is_manifold = true;
        for (std::uint32_t node = 0; node < areas().node_count(); ++node) {
            const Point at = areas().place_of(node);
            sectors.clear();
            for (std::uint32_t side = first_from[node]; side != no_index; side = next[side])
                if (!insert({areas().place_of(areas().end_of(side)) - at, areas().area_beside(side)}, sectors))
                    return out_of_memory;
            if (sectors.size() <= 3) continue;
            GLYPHMESH_LET(is_sound, has_no_contact(sectors.slice()));
            if (is_sound) continue;
            is_manifold = false;
            GLYPHMESH_TRY(give_tip_away(at, sectors.slice(), width, patches));
        }
        return is_manifold;
    }

    // Keeps the sectors in counter-clockwise order.
    static bool insert(const Sector& sector, Array<Sector>& sectors) {
        const auto comes_before = [](Point a, Point b) {
            const bool a_is_right = sweep_order(a) > 0;
            return a_is_right != (sweep_order(b) > 0) ? a_is_right : cross(a, b) > 0;
        };
        if (!sectors.push(sector)) return false;
        for (Sector* at = &sectors.back(); at != sectors.begin() && comes_before(at->spoke, at[-1].spoke); --at)
            std::swap(*at, at[-1]);
        return true;
    }

    // What a body is between the named heights: 0 for absent, 1 for solid, and else the face whose slopes lie there.
    [[nodiscard]] std::uint64_t filling_at(Level level, Slice<const Span> spans) const {
        for (const Span& span : spans) {
            for (const bool back : {true, false}) {
                const SpanEnd& end = span.end(back);
                if ((end.level < level) != (end.cap < level)) return face_of(end, back);
            }
            if (span.back.level < level && level < span.front.level) return 1;
        }
        return 0;
    }

    // Differs between areas that a body does not treat alike at that height.
    [[nodiscard]] std::uint64_t course_at(Level level, Slice<const Span> spans) const {
        Digest course;
        course.add(filling_at(level - 1, spans), filling_at(level + 1, spans));
        for (const Span& span : spans)
            for (const bool back : {true, false})
                if (span.end(back).level == level) course.add(face_of(span.end(back), back));
        return course.value();
    }

    // Going round a node, a body must change at most three times just above a height, and never come back to a course.
    [[nodiscard]] bool is_sound_at(Level level, std::uint32_t body, Slice<const Sector> sectors) const {
        const auto spans = [&](std::uint32_t i) { return spans_over(sectors[i % sectors.size].area, body); };
        const auto course = [&](std::uint32_t i) { return course_at(level, spans(i)); };
        std::uint32_t changes = 0;
        for (std::uint32_t i = 0; i < sectors.size; ++i) {
            if (filling_at(level + 1, spans(i)) != filling_at(level + 1, spans(i + 1))) ++changes;
            if (course(i) == course(i + 1)) continue;
            for (std::uint32_t later = i + 2; later < sectors.size; ++later)
                if (course(later) == course(i) && course(later + 1) != course(i)) return false;
        }
        return changes <= 3;
    }

    Result<bool> has_no_contact(Slice<const Sector> sectors) const {
        for (const Sector& sector : sectors) {
            const Slice<const Span> spans = spans_over(sector.area);
            for (const Span& span : spans) {
                GLYPHMESH_TRY(arena_.allowance.charge(std::uint64_t{sectors.size} * sectors.size * (64 + spans.size)));
                for (const SpanEnd& end : {span.back, span.front}) {
                    if (!is_sound_at(end.level, span.body, sectors)) return false;
                    if (end.is_sloped() && !is_sound_at(end.cap, span.body, sectors)) return false;
                }
            }
        }
        return true;
    }

    [[nodiscard]] Level thickness_over(std::uint32_t area) const {
        Level sum = 0;
        for (const Span& span : spans_over(area)) sum += span.front.cap - span.back.cap;
        return sum;
    }

    // The narrowest sector gives way, to its fuller neighbour. Among wide ones the emptiest does, so that squares which
    // meet at a corner are joined.
    Result<> give_tip_away(Point at, Slice<const Sector> sectors, std::int32_t width, Array<ShapeEdge>& patches) const {
        const auto sector = [&](std::uint32_t i) { return sectors[i % sectors.size]; };
        const auto thickness = [&](std::uint32_t i) { return thickness_over(sector(i).area); };
        const auto grade = [&](std::uint32_t i) {
            const double cotangent = narrowness(sector(i).spoke, sector(i + 1).spoke);
            return cotangent < 0 ? -1 : greater(cotangent, 1.0);
        };
        std::uint32_t chosen = 0;
        for (std::uint32_t i = 1; i < sectors.size; ++i)
            if (grade(i) > grade(chosen) || (grade(i) == grade(chosen) && thickness(i) < thickness(chosen))) chosen = i;
        const std::uint32_t before = chosen + sectors.size - 1;
        const std::uint32_t taker = sector(thickness(before) > thickness(chosen + 1) ? before : chosen + 1).area;

        const auto [a, b] = across_tip(at, sector(chosen).spoke, sector(chosen + 1).spoke, width);
        if (a == b) return {};  // a wider patch follows
        for (const auto& [from, to] : {Edge{at, a}, Edge{a, b}, Edge{b, at}}) {
            GLYPHMESH_TRY(add_where_only_first(taker, sector(chosen).area, {from, to}, patches));
            GLYPHMESH_TRY(add_where_only_first(sector(chosen).area, taker, {to, from}, patches));
        }
        return {};
    }

    Slice<const Layer> layers_;
    Arena& arena_;
    Levels levels_;
    std::optional<Arrangement> arrangement_;
    Slice<Span> spans_;
    Slice<std::uint32_t> span_starts_;  // for each area, and one more
    Slice<bool> leaves_trace_;
};

}  // namespace glyphmesh::detail
