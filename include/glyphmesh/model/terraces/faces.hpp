// The fronts and backs of one body: flat caps, or slopes with the cap that they leave.
#pragma once

#include <cstdint>
#include <type_traits>

#include "../../core/attributes.hpp"
#include "../../geometry/areas/nesting.hpp"
#include "body_spans.hpp"
#include "slivers.hpp"
#include "slopes.hpp"
#include "terrace.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

class FaceBuilder {
public:
    // `at_node` has no_index for each node, and is left so.
    FaceBuilder(BodySpans& spans, Slice<std::uint32_t> at_node, const WallStyle& style, const Call& call)
        : spans_(spans),
          overlay_(spans.overlay()),
          areas_(overlay_.areas()),
          at_node_(at_node),
          style_(style),
          wanted_(call.options.surfaces),
          arena_(call.arena()),
          edges_(arena_) {}

    // The faces' edges, keyed by their face. Flat ends at one height are one face. Sloped ones are one only where their
    // layers adjoin, so that the bevels of a long text are made one by one.
    Result<Slice<Keyed>> list_edges_by_face() {
        const auto [first_layer, layer_count] = own_layers();
        Groups adjoining;
        if (!adjoining.begin(2 * layer_count, arena_)) return out_of_memory;
        const auto member = [first = first_layer](const SpanEnd& end, bool back) {
            return 2 * (end.layer - first) + (back ? 1 : 0);
        };
        const bool listed = spans_.for_each_span([&](std::uint32_t side, const Span& span) {
            for (const bool back : {false, true}) {
                const FaceEdge edge{&span.end(back), side, back};
                const SpanEnd* across = end_across(edge);
                if (across != nullptr && across->is_sloped())
                    adjoining.join(member(*edge.end, back), member(*across, back));
                if (across == nullptr && (back || !spans_.is_sheet()) && !edges_.push(edge)) return false;
            }
            return true;
        });
        Slice<Keyed> order;
        if (!listed || !spans_.reserve_flat_nodes(edges_.size()) || !allocate(arena_, edges_.size(), order))
            return out_of_memory;
        for (std::uint32_t i = 0; i < order.size; ++i) {
            const auto& [end, side, back] = edges_[i];
            const std::uint32_t group = end->is_sloped() ? adjoining.first_of(member(*end, back)) : 0;
            const std::uint64_t face = mix(overlay_.face_of(*end, back), group);
            order[i] = {static_cast<std::int64_t>(face), i};
        }
        if (!sort_keyed(order, arena_)) return out_of_memory;
        return order;
    }

    // Adds the surfaces of the face that has those edges.
    Result<> make_face(Slice<const Keyed> face, Array<Terrace>& made) {
        GLYPHMESH_LET(outline, follow(face));
        const SpanEnd& end = *outline.edges[0]->end;
        const bool back = outline.edges[0]->back;
        if (end.is_sloped()) return make_sloped_face(outline, made);
        GLYPHMESH_LET(region, fill_simple(outline.loops, arena_));
        const bool faces_back = back && !spans_.is_sheet();
        return write_out(CapSurface{cap_of(region), spans_.z_of(end.level, back)}, cap_part(end, faces_back),
                         {.back = faces_back}, made);
    }

private:
    // A side of a border that has a face on its left, and not on its right.
    struct FaceEdge {
        const SpanEnd* end;
        std::uint32_t side;
        bool back;
    };

    // The end on the side's right that belongs to the same face, or null.
    [[nodiscard]] const SpanEnd* end_across(const FaceEdge& edge) const {
        for (const Span& span : spans_.spans_beside(edge.side ^ 1U)) {
            const SpanEnd& other = span.end(edge.back);
            if (other.level == edge.end->level &&
                overlay_.face_of(other, edge.back) == overlay_.face_of(*edge.end, edge.back))
                return &other;
        }
        return nullptr;
    }

    struct LayerRange {
        std::uint32_t first;
        std::uint32_t count;
    };

    // Those that shape the body lie within it.
    [[nodiscard]] LayerRange own_layers() const {
        std::uint32_t first = no_index;
        std::uint32_t last = 0;
        static_cast<void>(spans_.for_each_span([&](std::uint32_t /*side*/, const Span& span) {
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
        const Slice<std::uint32_t> leaving = at_node_;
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
        Slice<Vertex> vertices;
        Slice<Triangle> triangles;
        if (!allocate(arena_, kind.counts().vertices, vertices) ||
            !allocate(arena_, kind.counts().triangles, triangles))
            return out_of_memory;
        for (std::uint32_t i = 0; i < vertices.size; ++i) vertices[i] = kind.vertex(i, facing, on_grid);
        for (std::uint32_t i = 0; i < triangles.size; ++i) triangles[i] = triangle_of(kind.triangles(), i, false);
        constexpr bool is_cap = !std::is_same_v<Kind, SlopeSurface>;
        return keep({vertices, triangles, part, facing, is_cap}, made);
    }

    Result<> keep(const Terrace& terrace, Array<Terrace>& made) const {
        if (!made.push(terrace)) return out_of_memory;
        return terrace.is_cap ? clear_slivers(terrace, arena_) : Result<>{};
    }

    static Part cap_part(const SpanEnd& end, bool back) {
        if (end.is_plate) return Part::plate;
        return back ? Part::back : Part::front;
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
                spans_.note_flat_node(end, back, areas_.start_of(outline.edges[i]->side));
        return write_slopes(slopes, *leader, facing, made);
    }

    Result<> write_slopes(const Slopes& slopes, const FaceEdge& edge, Facing facing, Array<Terrace>& made) const {
        const SpanEnd& end = *edge.end;
        const Layer& layer = overlay_.layers()[end.layer];
        const bool has_draft = layer.is_drafted_at(facing.back);
        const bool has_bevel = layer.extrusion.has_bevel(facing);
        const float foot_z = spans_.z_of(end.level, edge.back);
        const float cap_z = spans_.z_of(end.cap, edge.back);
        const float knee_z = !has_draft ? foot_z : has_bevel ? layer.wall_z(facing.back) : cap_z;
        const float foot_v = style_.v_at(foot_z);
        const Part wall = end.is_plate ? Part::plate : Part::wall;
        const Part bevel = end.is_plate ? Part::plate : Part::bevel;
        const Part cap = cap_part(end, edge.back);

        GLYPHMESH_TRY(write_out(CapSurface{cap_of(slopes.ledge), foot_z}, has_draft ? wall : bevel, facing, made));
        GLYPHMESH_TRY(write_out(SlopeSurface{&slopes.draft, {knee_z, foot_z}, foot_v}, wall, facing, made));
        const float knee_v = foot_v + slopes.draft.width * facing.forward();
        GLYPHMESH_TRY(write_out(SlopeSurface{&slopes.bevel, {cap_z, knee_z}, knee_v}, bevel, facing, made));
        if (slopes.replaces_flat) return write_out(CapSurface{cap_of(slopes.flat), cap_z}, cap, facing, made);
        return write_out(CapSurface{has_bevel ? slopes.bevel.cap : slopes.draft.cap, cap_z}, cap, facing, made);
    }

    BodySpans& spans_;
    const Overlay& overlay_;
    const Arrangement& areas_;
    Slice<std::uint32_t> at_node_;
    const WallStyle& style_;
    Surfaces wanted_;
    Arena& arena_;
    Array<FaceEdge> edges_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
