// The one function that makes solids of layers: a face wherever a span begins or ends, and a wall wherever the spans on
// the two sides of a border differ. A body of one colour is made from its own spans alone, so neighbours share walls.
#pragma once

#include <cstdint>

#include "../../geometry/nesting.hpp"
#include "slopes.hpp"
#include "walls.hpp"

namespace glyphmesh::detail {

class BodyBuilder {
public:
    // Arrays that all bodies of an overlay share. Each is left as it was found.
    struct Shared {
        Slice<std::uint32_t> at_node;  // no_index for each node
        WallStyle style;
    };

    // `borders` are those beside which the body has spans.
    BodyBuilder(const Overlay& overlay, Slice<const Keyed> borders, const Shared& shared, const Call& call)
        : overlay_(overlay),
          areas_(overlay.areas()),
          body_(static_cast<std::uint32_t>(borders[0].key)),
          borders_(borders),
          shared_(shared),
          wanted_(call.options.surfaces),
          arena_(call.arena()),
          shifts_(arena_),
          edges_(arena_),
          flat_nodes_(arena_),
          surfaces_(arena_) {}

    // In scratch.
    Result<Slice<Terrace>> run() {
        if (!find_shifts() || !sort_keyed(shifts_.slice(), arena_)) return out_of_memory;
        GLYPHMESH_LET(order, list_edges_by_face());
        if (!flat_nodes_.reserve(edges_.size())) return out_of_memory;
        for (std::uint32_t first = 0, last = 0; first < order.size; first = last) {
            while (last < order.size && order[last].key == order[first].key) ++last;
            const Slice<const Keyed> face{order.data + first, last - first};
            GLYPHMESH_TRY(add([&](Array<Terrace>& made) { return make_face(face, made); }));
        }
        if (!sort_keyed(flat_nodes_.slice(), arena_)) return out_of_memory;
        if (wanted_.walls && !is_sheet_) GLYPHMESH_TRY(add([&](Array<Terrace>& made) { return make_walls(made); }));
        return surfaces_.slice();
    }

private:
    // A side of a border that has a face on its left, and not on its right.
    struct FaceEdge {
        const SpanEnd* end;
        std::uint32_t side;
        bool back;
    };

    [[nodiscard]] Slice<const Span> spans_beside(std::uint32_t side) const {
        return overlay_.spans_over(areas_.area_beside(side), body_);
    }

    // Calls visit(side, span) until that gives false.
    template <class Visit>
    [[nodiscard]] bool for_each_span(const Visit& visit) const {
        for (const Keyed& border : borders_)
            for (const std::uint32_t side : {2 * border.index, 2 * border.index + 1})
                for (const Span& span : spans_beside(side))
                    if (!visit(side, span)) return false;
        return true;
    }

    template <class Make>
    Result<> add(const Make& make) {
        const auto make_listed = [&](Terraces& terraces) {
            Array<Terrace> made(arena_);
            const Result<> done = make(made);
            terraces.surfaces = made.slice();
            return done;
        };
        GLYPHMESH_LET(terraces, make_compact<Terraces>(arena_, make_listed));
        for (const Terrace& surface : terraces.surfaces)
            if (!surfaces_.push(surface)) return out_of_memory;
        return {};
    }

    // ---- Heights.

    static std::int64_t shift_key(Level level, bool back) { return std::int64_t{2} * level + (back ? 1 : 0); }

    // A front that meets a back along an edge is not manifold. All the body's fronts at that height then move forward
    // by the least step, so that the two overlap. A span whose slopes leave no wall gets one in the same way.
    bool find_shifts() {
        const auto note = [&](Level level, bool back) {
            const std::int64_t key = shift_key(level, back);
            return (!shifts_.empty() && shifts_.back().key == key) || shifts_.push({key, 0});
        };
        return for_each_span([&](std::uint32_t side, const Span& span) {
            is_sheet_ = overlay_.layers()[span.front.layer].is_sheet();
            if (span.back.level == span.front.level && !note(span.back.level, !span.front.is_sloped())) return false;
            for (const Span& other : spans_beside(side ^ 1U))
                for (const Level level : {span.front.level, span.front.cap})
                    if ((level == other.back.level || level == other.back.cap) && !note(level, false)) return false;
            return true;
        });
    }

    [[nodiscard]] Level shifted(Level level, bool back) const {
        if (!has_key(shifts_.slice(), shift_key(level, back))) return level;
        return back ? level - 1 : level + 1;
    }
    [[nodiscard]] float z_of(Level level, bool back) const { return overlay_.levels().z_of(shifted(level, back)); }

    // ---- Faces.

    // The end on the side's right that belongs to the same face, or null.
    [[nodiscard]] const SpanEnd* end_across(const FaceEdge& edge) const {
        for (const Span& span : spans_beside(edge.side ^ 1U)) {
            const SpanEnd& other = span.end(edge.back);
            if (other.level == edge.end->level &&
                overlay_.face_of(other, edge.back) == overlay_.face_of(*edge.end, edge.back))
                return &other;
        }
        return nullptr;
    }

    // Flat ends at one height are one face. Sloped ones are one only where their layers adjoin, so that the bevels of a
    // long text are made one by one.
    Result<Slice<Keyed>> list_edges_by_face() {
        const auto [first_layer, layer_count] = own_layers();
        Groups adjoining;
        if (!adjoining.begin(2 * layer_count, arena_)) return out_of_memory;
        const auto member = [first = first_layer](const SpanEnd& end, bool back) {
            return 2 * (end.layer - first) + (back ? 1 : 0);
        };
        const bool listed = for_each_span([&](std::uint32_t side, const Span& span) {
            for (const bool back : {false, true}) {
                const FaceEdge edge{&span.end(back), side, back};
                const SpanEnd* across = end_across(edge);
                if (across != nullptr && across->is_sloped())
                    adjoining.join(member(*edge.end, back), member(*across, back));
                if (across == nullptr && (back || !is_sheet_) && !edges_.push(edge)) return false;
            }
            return true;
        });
        Slice<Keyed> order;
        if (!listed || !allocate(arena_, edges_.size(), order)) return out_of_memory;
        for (std::uint32_t i = 0; i < order.size; ++i) {
            const auto& [end, side, back] = edges_[i];
            const std::uint32_t group = end->is_sloped() ? adjoining.first_of(member(*end, back)) : 0;
            const std::uint64_t face = mix(overlay_.face_of(*end, back), group);
            order[i] = {static_cast<std::int64_t>(face), i};
        }
        if (!sort_keyed(order, arena_)) return out_of_memory;
        return order;
    }

    struct LayerRange {
        std::uint32_t first;
        std::uint32_t count;
    };

    // Those that shape the body lie within it.
    [[nodiscard]] LayerRange own_layers() const {
        std::uint32_t first = no_index;
        std::uint32_t last = 0;
        static_cast<void>(for_each_span([&](std::uint32_t /*side*/, const Span& span) {
            first = lesser(first, lesser(span.back.layer, span.front.layer));
            last = greater(last, greater(span.back.layer, span.front.layer));
            return true;
        }));
        return {first, last - first + 1};
    }

    // Whether the edge was made by another layer: one with the face's own profile goes on beyond it.
    [[nodiscard]] bool is_foreign(const FaceEdge& edge) const {
        const bool back = overlay_.is_layers_back(*edge.end, edge.back);
        const std::uint64_t profile = overlay_.levels().side(edge.end->layer, back).profile;
        for (const auto& [layer, winding] : areas_.covers_of(areas_.area_beside(edge.side ^ 1U)))
            if (winding > 0 && overlay_.levels().side(layer, back).profile == profile) return true;
        return false;
    }

    // A face's outline, with the edge that leaves each point.
    struct FaceOutline {
        Loops loops;
        Slice<const FaceEdge*> edges;
    };

    // The overlay has seen to it that only one edge of a face leaves a node.
    Result<FaceOutline> follow(Slice<const Keyed> face) const {
        FaceOutline outline;
        Array<std::uint32_t> ends(arena_);
        if (!allocate(arena_, face.size, outline.loops.points) || !allocate(arena_, face.size, outline.edges) ||
            !ends.reserve(face.size))
            return out_of_memory;
        const Slice<std::uint32_t> leaving = shared_.at_node;
        for (const Keyed& entry : face) leaving[areas_.start_of(edges_[entry.index].side)] = entry.index;
        std::uint32_t count = 0;
        for (const Keyed& entry : face) {
            std::uint32_t node = areas_.start_of(edges_[entry.index].side);
            if (leaving[node] == no_index) continue;
            while (leaving[node] != no_index) {
                outline.loops.points[count] = areas_.place_of(node);
                outline.edges[count] = &edges_[std::exchange(leaving[node], no_index)];
                node = areas_.end_of(outline.edges[count++]->side);
            }
            ends.push_reserved(count);
        }
        outline.loops.ends = ends.slice();
        GLYPHMESH_ASSERT(count == face.size);
        return count == face.size ? Result<FaceOutline>(outline) : too_tangled;
    }

    template <class Kind>
    Result<> write_out(const Kind& kind, Part part, Facing facing, Array<Terrace>& made) const {
        const bool is_wanted = part == Part::wall ? wanted_.walls : facing.up() > 0 ? wanted_.front : wanted_.back;
        if (!is_wanted || kind.counts().vertices == 0) return {};
        constexpr Placement on_grid{.pen = {}, .step = 1, .uv_offset = {}, .uv_scale = {}};
        GLYPHMESH_LET(patch, patch_of({kind, part, facing, kind.counts()}, on_grid, arena_));
        return made.push({patch, body_, !std::is_same_v<Kind, SlopeSurface>}) ? Result<>{} : out_of_memory;
    }

    static Part cap_part(const SpanEnd& end, bool back) {
        if (end.is_plate) return Part::plate;
        return back ? Part::back : Part::front;
    }

    Result<> make_face(Slice<const Keyed> face, Array<Terrace>& made) {
        GLYPHMESH_LET(outline, follow(face));
        const SpanEnd& end = *outline.edges[0]->end;
        const bool back = outline.edges[0]->back;
        if (end.is_sloped()) return make_sloped_face(outline, made);
        GLYPHMESH_LET(region, fill_simple(outline.loops, arena_));
        const bool faces_back = back && !is_sheet_;
        return write_out(CapSurface{&region, z_of(end.level, back)}, cap_part(end, faces_back), {.back = faces_back},
                         made);
    }

    [[nodiscard]] std::int64_t flat_key(const SpanEnd& end, bool back, std::uint32_t node) const {
        return static_cast<std::int64_t>(mix(overlay_.face_of(end, back), node));
    }

    Result<> make_sloped_face(const FaceOutline& outline, Array<Terrace>& made) {
        const Loops& loops = outline.loops;
        Array<bool> stays_flat(arena_);
        if (!stays_flat.assign(loops.ends.size, true)) return out_of_memory;
        const FaceEdge* leader = outline.edges[0];
        for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
            for (std::uint32_t i = loops.start(loop); i < loops.ends[loop] && stays_flat[loop]; ++i) {
                stays_flat[loop] = is_foreign(*outline.edges[i]);
                if (!stays_flat[loop]) leader = outline.edges[i];
            }
        }
        const SpanEnd& end = *leader->end;
        const bool back = leader->back;
        bool is_intact = true;
        for (const FaceEdge* edge : outline.edges) is_intact = is_intact && edge->end->layer == end.layer;

        const Layer& layer = overlay_.layers()[end.layer];
        const Facing facing{.back = overlay_.is_layers_back(end, back), .inside_out = layer.is_cut()};
        GLYPHMESH_LET(slopes, SlopeMaker(layer, facing.back, is_intact, arena_).run(loops, stays_flat.slice()));
        for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop)
            for (std::uint32_t i = loops.start(loop); i < loops.ends[loop] && stays_flat[loop]; ++i)
                flat_nodes_.push_reserved({flat_key(end, back, areas_.start_of(outline.edges[i]->side)), 0});
        return write_slopes(slopes, *leader, facing, made);
    }

    Result<> write_slopes(const Slopes& slopes, const FaceEdge& edge, Facing facing, Array<Terrace>& made) const {
        const SpanEnd& end = *edge.end;
        const Layer& layer = overlay_.layers()[end.layer];
        const bool has_draft = layer.is_drafted_at(facing.back);
        const bool has_bevel = layer.extrusion.has_bevel(facing);
        const float foot_z = z_of(end.level, edge.back);
        const float cap_z = z_of(end.cap, edge.back);
        const float knee_z = !has_draft ? foot_z : has_bevel ? layer.wall_z(facing.back) : cap_z;
        const float foot_v = shared_.style.v_at(foot_z);
        const Part wall = end.is_plate ? Part::plate : Part::wall;
        const Part bevel = end.is_plate ? Part::plate : Part::bevel;
        const Part cap = cap_part(end, edge.back);

        GLYPHMESH_TRY(write_out(CapSurface{&slopes.ledge, foot_z}, has_draft ? wall : bevel, facing, made));
        GLYPHMESH_TRY(write_out(SlopeSurface{&slopes.draft, {knee_z, foot_z}, foot_v}, wall, facing, made));
        const float knee_v = foot_v + slopes.draft.width * facing.forward();
        GLYPHMESH_TRY(write_out(SlopeSurface{&slopes.bevel, {cap_z, knee_z}, knee_v}, bevel, facing, made));
        if (slopes.replaces_flat) return write_out(CapSurface{&slopes.flat, cap_z}, cap, facing, made);
        return write_out(BevelCapSurface{has_bevel ? &slopes.bevel : &slopes.draft, cap_z}, cap, facing, made);
    }

    // ---- Walls.

    // Where the body begins or ends beside a border. Along a loop that stays flat, a wall reaches the cap.
    struct Stop {
        Level level;
        bool is_plate;
    };

    // Stops 2n and 2n + 1 are the back and the front of span n. Past the last, the level is INT32_MAX.
    [[nodiscard]] Stop stop_of(Slice<const Span> spans, std::uint32_t stop, std::uint32_t node) const {
        if (stop == 2 * spans.size) return {INT32_MAX, false};
        const bool back = stop % 2 == 0;
        const SpanEnd& end = spans[stop / 2].end(back);
        const bool is_flat = end.is_sloped() && has_key(flat_nodes_.slice(), flat_key(end, back, node));
        return {shifted(is_flat ? end.cap : end.level, back), end.is_plate};
    }

    bool add_panels(std::uint32_t side, Array<Panel>& panels) const {
        const Slice<const Span> spans[] = {spans_beside(side), spans_beside(side ^ 1U)};
        const std::uint32_t from = areas_.start_of(side);
        const std::uint32_t to = areas_.end_of(side);
        std::uint32_t passed[] = {0, 0};  // odd while within a span
        for (Stop last{};;) {
            const Stop left = stop_of(spans[0], passed[0], from);
            const Stop right = stop_of(spans[1], passed[1], from);
            const Stop next = left.level <= right.level ? left : right;
            if (next.level == INT32_MAX) return true;
            const bool is_left = passed[0] % 2 == 1;
            const Panel panel{
                {is_left ? from : to, is_left ? to : from}, last.level, next.level, last.is_plate && next.is_plate};
            if (passed[0] % 2 != passed[1] % 2 && !panels.push(panel)) return false;
            if (left.level == next.level) ++passed[0];
            if (right.level == next.level) ++passed[1];
            last = next;
        }
    }

    Result<> make_walls(Array<Terrace>& made) const {
        Array<Panel> panels(arena_);
        for (const Keyed& border : borders_)
            if (!add_panels(2 * border.index, panels)) return out_of_memory;
        for (const bool is_plate : {false, true}) {
            GLYPHMESH_LET(patch,
                          WallBuilder(panels.slice(), shared_.at_node, overlay_, shared_.style, arena_).run(is_plate));
            if (!patch.vertices.empty() && !made.push({patch, body_, false})) return out_of_memory;
        }
        return {};
    }

    const Overlay& overlay_;
    const Arrangement& areas_;
    std::uint32_t body_;
    Slice<const Keyed> borders_;
    const Shared& shared_;
    Surfaces wanted_;
    Arena& arena_;
    bool is_sheet_ = false;
    Array<Keyed> shifts_;  // the heights at which fronts, or backs, move outward by the least step
    Array<FaceEdge> edges_;
    Array<Keyed> flat_nodes_;  // those of sloped faces that lie on their flat
    Array<Terrace> surfaces_;
};

// Each border once for every body beside it, keyed by the body.
inline Result<Slice<Keyed>> borders_by_body(const Overlay& overlay, Arena& arena) {
    const Arrangement& areas = overlay.areas();
    Array<Keyed> borders(arena);
    for (std::uint32_t side = 0; side < areas.side_count(); ++side) {
        std::uint32_t last_body = no_index;
        for (const Span& span : overlay.spans_over(areas.area_beside(side))) {
            if (std::exchange(last_body, span.body) == span.body) continue;
            const bool is_listed = side % 2 == 1 && !overlay.spans_over(areas.area_beside(side - 1), span.body).empty();
            if (!is_listed && !borders.push({span.body, side / 2})) return out_of_memory;
        }
    }
    if (!sort_keyed(borders.slice(), arena)) return out_of_memory;
    return borders.slice();
}

// In scratch.
inline Result<> make_terraces(Slice<const Layer> layers, const Call& call, Terraces& terraces) {
    Arena& arena = call.arena();
    Overlay overlay(layers, arena);
    GLYPHMESH_TRY(overlay.build(call.canvas.step));
    GLYPHMESH_LET(borders, borders_by_body(overlay, arena));
    if (borders.empty()) return {};
    Array<std::uint32_t> at_node(arena);
    if (!at_node.assign(overlay.areas().node_count(), no_index)) return out_of_memory;
    const WallStyle style{crease_of({.crease_angle = call.options.crease_angle}), overlay.levels().z_of(0),
                          call.canvas.em_size};
    const BodyBuilder::Shared shared{at_node.slice(), style};

    Array<Terrace> surfaces(arena);
    for (std::uint32_t first = 0, last = 0; first < borders.size; first = last) {
        while (last < borders.size && borders[last].key == borders[first].key) ++last;
        GLYPHMESH_LET(made, BodyBuilder(overlay, {borders.data + first, last - first}, shared, call).run());
        for (const Terrace& surface : made)
            if (!surfaces.push(surface)) return out_of_memory;
    }
    terraces.surfaces = surfaces.slice();
    return {};
}

}  // namespace glyphmesh::detail
