// Makes an overlay of which every body is manifold.
//
// Where three areas meet, any solid that their spans make is manifold. Where more do, two may touch only at that node.
// The tip of one area is then given to its neighbour, and everything is arranged again. That also goes on until
// rounding bends no more edges, so that no node lies so near an edge that floats could put it on the wrong side.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../geometry/contacts.hpp"
#include "overlay.hpp"

namespace glyphmesh::detail {

// Lists the edges for the next round.
class OverlayMender {
public:
    OverlayMender(const Overlay& overlay, Arena& arena) : overlay_(overlay), areas_(overlay.areas()), arena_(arena) {}

    // Adds a patch for each contact. True if there was none. Patches at both ends of a sliver may undo each other, so
    // late rounds make only one of two neighbours.
    Result<bool> patch_contacts(std::int32_t round, Array<ShapeEdge>& patches) const {
        constexpr std::int32_t first_patch_width = 3;
        constexpr std::int32_t first_late_round = 4;
        Array<std::uint32_t> first_from(arena_);
        Slice<std::uint32_t> next;
        Array<Sector> sectors(arena_);
        if (!first_from.assign(areas_.node_count(), no_index) || !allocate(arena_, areas_.side_count(), next))
            return out_of_memory;
        for (std::uint32_t side = 0; side < next.size; ++side)
            next[side] = std::exchange(first_from[areas_.start_of(side)], side);
        bool is_manifold = true;
        for (std::uint32_t node = 0; node < areas_.node_count(); ++node) {
            const Point at = areas_.place_of(node);
            sectors.clear();
            for (std::uint32_t side = first_from[node]; side != no_index; side = next[side])
                if (!insert({areas_.place_of(areas_.end_of(side)) - at, areas_.area_beside(side)}, sectors))
                    return out_of_memory;
            if (sectors.size() <= 3) continue;
            GLYPHMESH_LET(is_sound, has_no_contact(sectors.slice()));
            if (is_sound) continue;
            is_manifold = false;
            GLYPHMESH_TRY(give_tip_away(at, sectors.slice(), first_patch_width + round, patches));
            if (round < first_late_round) continue;
            for (std::uint32_t side = first_from[node]; side != no_index; side = next[side])
                first_from[areas_.end_of(side)] = no_index;
        }
        return is_manifold;
    }

    // Adds the layers' outlines as they are now.
    GLYPHMESH_COLD Result<> add_borders(Array<ShapeEdge>& edges) const {
        for (std::uint32_t side = 0; side < areas_.side_count(); ++side) {
            const Edge edge{areas_.place_of(areas_.start_of(side)), areas_.place_of(areas_.end_of(side))};
            GLYPHMESH_TRY(add_where_only_first(areas_.area_beside(side), areas_.area_beside(side ^ 1U), edge, edges));
        }
        return {};
    }

private:
    // From its spoke counter-clockwise to the next one's.
    struct Sector {
        Point spoke;
        std::uint32_t area;
    };

    // Gives an edge to each layer that covers the first area and not the second.
    Result<> add_where_only_first(std::uint32_t first, std::uint32_t second, const Edge& edge,
                                  Array<ShapeEdge>& edges) const {
        const Slice<const Arrangement::Cover> others = areas_.covers_of(second);
        std::uint32_t place = 0;  // neighbours list their covers in nearly the same order
        for (const auto& [layer, winding] : areas_.covers_of(first)) {
            std::uint32_t tried = 0;
            for (; tried < others.size && others[place].shape != layer; ++tried) place = (place + 1) % others.size;
            GLYPHMESH_TRY(arena_.allowance.charge(tried + std::uint64_t{1}));
            if (winding <= 0 || (tried < others.size && others[place].winding > 0)) continue;
            if (edges.size() >= limits::loop_points) return too_many_loop_points;
            if (!edges.push({edge, layer})) return out_of_memory;
        }
        return {};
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
                if ((end.level < level) != (end.cap < level)) return overlay_.face_of(end, back);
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
                if (span.end(back).level == level) course.add(overlay_.face_of(span.end(back), back));
        return course.value();
    }

    // Whether a body has both a front and a back at that height, and slopes beside it. Slopes may turn out flat at the
    // node, so sectors that seem to differ may be alike.
    [[nodiscard]] bool is_doubtful_at(Level level, std::uint32_t body, Slice<const Sector> sectors) const {
        bool has_back = false;
        bool has_front = false;
        bool has_slopes = false;
        for (const Sector& sector : sectors) {
            const Slice<const Span> spans = overlay_.spans_over(sector.area, body);
            has_slopes = has_slopes || filling_at(level - 1, spans) > 1 || filling_at(level + 1, spans) > 1;
            for (const Span& span : spans) {
                has_back = has_back || span.back.level == level || span.back.cap == level;
                has_front = has_front || span.front.level == level || span.front.cap == level;
            }
        }
        return has_back && has_front && has_slopes;
    }

    // Going round a node, a body must change at most three times just above a height, and never come back to a course.
    [[nodiscard]] GLYPHMESH_COLD bool is_sound_at(Level level, std::uint32_t body, Slice<const Sector> sectors) const {
        const auto spans = [&](std::uint32_t i) { return overlay_.spans_over(sectors[i % sectors.size].area, body); };
        const auto course = [&](std::uint32_t i) { return course_at(level, spans(i)); };
        std::uint32_t changes_above = 0;
        std::uint32_t changes_of_course = 0;
        for (std::uint32_t i = 0; i < sectors.size; ++i) {
            if (filling_at(level + 1, spans(i)) != filling_at(level + 1, spans(i + 1))) ++changes_above;
            if (course(i) == course(i + 1)) continue;
            ++changes_of_course;
            for (std::uint32_t later = i + 2; later < sectors.size; ++later)
                if (course(later) == course(i) && course(later + 1) != course(i)) return false;
        }
        return changes_above <= 3 && (changes_of_course <= 3 || !is_doubtful_at(level, body, sectors));
    }

    GLYPHMESH_COLD Result<bool> has_no_contact(Slice<const Sector> sectors) const {
        for (const Sector& sector : sectors) {
            const Slice<const Span> spans = overlay_.spans_over(sector.area);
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
        for (const Span& span : overlay_.spans_over(area)) sum += span.front.cap - span.back.cap;
        return sum;
    }

    // The narrowest sector gives way, to its fuller neighbour. Among wide ones the emptiest does, so that squares which
    // meet at a corner are joined.
    GLYPHMESH_COLD Result<> give_tip_away(Point at, Slice<const Sector> sectors, std::int32_t width,
                                          Array<ShapeEdge>& patches) const {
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

    const Overlay& overlay_;
    const Arrangement& areas_;
    Arena& arena_;
};

// Fills in a blank overlay.
GLYPHMESH_COLD inline Result<> make_overlay(Overlay& overlay, const Call& call) {
    Arena& arena = call.arena();
    GLYPHMESH_TRY(overlay.begin(call.canvas.step));
    Slice<ShapeEdge> edges;
    for (std::int32_t round = 0; round < limits::overlay_rounds; ++round) {
        Arena::Scope scope(arena);
        if (round == 0) {
            Array<ShapeEdge> given(arena);
            for (std::uint32_t layer = 0; layer < overlay.layers().size; ++layer)
                GLYPHMESH_TRY(add_edges(overlay.layers()[layer].loops, layer, given));
            edges = given.slice();
        } else if (!rescue(arena, edges)) {
            return out_of_memory;
        }
        GLYPHMESH_TRY(overlay.arrange(edges));
        const OverlayMender mender(overlay, arena);
        Array<ShapeEdge> next(arena);
        GLYPHMESH_LET(is_manifold, mender.patch_contacts(round, next));
        if (is_manifold && overlay.areas().kept_its_edges()) {
            scope.keep();
            return {};
        }
        GLYPHMESH_TRY(mender.add_borders(next));
        edges = next.slice();
    }
    return too_tangled;
}

}  // namespace glyphmesh::detail
