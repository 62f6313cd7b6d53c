// The one function that makes solids of layers: a face wherever a span begins or ends, and a wall wherever the spans on
// the two sides of a border differ. A body of one colour is made from its own spans alone, so neighbours share walls.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/function_ref.hpp"
#include "faces.hpp"
#include "mending.hpp"
#include "walls.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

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

// Adds the surfaces that `make` lists, and frees the work behind them.
inline Result<> add_surfaces(FunctionRef<Result<>(Array<Terrace>&)> make, Array<Terrace>& surfaces, Arena& arena) {
    const auto make_listed = [&](TerracedBody& part) {
        Array<Terrace> made(arena);
        const Result<> done = make(made);
        part.surfaces = made.slice();
        return done;
    };
    GLYPHMESH_LET(part, make_compact<TerracedBody>(arena, make_listed));
    for (const Terrace& surface : part.surfaces)
        if (!surfaces.push(surface)) return out_of_memory;
    return {};
}

// `at_node` has no_index for each node, and is left so.
inline Result<> add_body(BodySpans& body, Slice<std::uint32_t> at_node, const WallStyle& style, const Call& call,
                         Array<Terrace>& surfaces) {
    Arena& arena = call.arena();
    if (!body.begin()) return out_of_memory;
    FaceBuilder faces(body, at_node, style, call);
    GLYPHMESH_LET(edges, faces.list_edges_by_face());
    for (Slice<const Keyed> left = edges; !left.empty();) {
        const Slice<const Keyed> face = take_equal_keys(left);
        GLYPHMESH_TRY(add_surfaces([&](Array<Terrace>& made) { return faces.make_face(face, made); }, surfaces, arena));
    }
    if (!call.options.surfaces.walls || body.is_sheet()) return {};
    if (!body.sort_flat_nodes()) return out_of_memory;

    const auto make_walls = [&](Array<Terrace>& made) -> Result<> {
        Array<Panel> panels(arena);
        for (const Keyed& border : body.borders())
            if (!add_panels(body, border.index, panels)) return out_of_memory;
        for (const bool is_plate : {false, true}) {
            GLYPHMESH_LET(wall, WallBuilder(panels.slice(), at_node, body.overlay(), style, arena).run(is_plate));
            if (!wall.vertices.empty() && !made.push(wall)) return out_of_memory;
        }
        return {};
    };
    return add_surfaces(make_walls, surfaces, arena);
}

// Makes one surface of those that are alike, since each may cost the caller a draw call. In scratch.
inline Result<Slice<Terrace>> join_alike(Slice<const Terrace> surfaces, const WallStyle& style, Arena& arena) {
    Slice<Keyed> order;
    if (!allocate(arena, surfaces.size, order)) return out_of_memory;
    for (std::uint32_t i = 0; i < order.size; ++i) {
        const auto& [vertices, triangles, part, facing, is_cap] = surfaces[i];
        order[i] = {static_cast<int>(part) * 8 + (is_cap ? 4 : 0) + (facing.back ? 2 : 0) + (facing.inside_out ? 1 : 0),
                    i};
    }
    if (!sort_keyed(order, arena)) return out_of_memory;
    Array<Terrace> joined(arena);
    for (Slice<const Keyed> left = order; !left.empty();) {
        const Slice<const Keyed> alike = take_equal_keys(left);
        Counts counts;
        for (const Keyed& entry : alike) {
            counts.vertices += surfaces[entry.index].vertices.size;
            counts.triangles += surfaces[entry.index].triangles.size;
        }
        Array<Vertex> vertices(arena);
        Array<Triangle> triangles(arena);
        if (!vertices.reserve(counts.vertices) || !triangles.reserve(counts.triangles)) return out_of_memory;
        for (const Keyed& entry : alike) {
            const std::uint32_t base = vertices.size();
            for (const auto& [corner] : surfaces[entry.index].triangles)
                triangles.push_reserved({{base + corner[0], base + corner[1], base + corner[2]}});
            for (const auto& [position, normal, uv] : surfaces[entry.index].vertices)
                vertices.push_reserved({position, normal, {uv.x * style.uv_scale, uv.y * style.uv_scale}});
        }
        const Terrace& first = surfaces[alike[0].index];
        if (!joined.push({vertices.slice(), triangles.slice(), first.part, first.facing, first.is_cap}))
            return out_of_memory;
    }
    return joined.slice();
}

// It has surfaces. In scratch.
inline Result<TerracedBody> finish_body(const BodySpans& body, Slice<Terrace> surfaces, Arena& arena) {
    const Arrangement& areas = body.overlay().areas();
    Array<Point> footprint(arena);
    if (!footprint.reserve(body.borders().size)) return out_of_memory;
    for (const Keyed& border : body.borders()) {  // each corner of the hull starts a side that has the body beside it
        const std::uint32_t side = 2 * border.index + (body.spans_beside(2 * border.index).empty() ? 1 : 0);
        footprint.push_reserved(areas.place_of(areas.start_of(side)));
    }
    const float any_z = surfaces[0].vertices[0].position.z;
    TerracedBody finished{body.body(), surfaces, footprint.slice(), bounds_of(footprint.slice()), any_z, any_z};
    for (const Terrace& surface : surfaces) {
        for (const Vertex& vertex : surface.vertices) {
            finished.back_z = lesser(finished.back_z, vertex.position.z);
            finished.front_z = greater(finished.front_z, vertex.position.z);
        }
    }
    return finished;
}

// In scratch. `uv_scale` is as in WallStyle.
inline Result<> make_terraces(Slice<const Layer> layers, float uv_scale, const Call& call, Terraces& terraces) {
    Arena& arena = call.arena();
    Overlay overlay(layers, arena);
    GLYPHMESH_TRY(make_overlay(overlay, call));
    GLYPHMESH_LET(borders, borders_by_body(overlay, arena));
    if (borders.empty()) return {};
    Array<std::uint32_t> at_node(arena);
    if (!at_node.assign(overlay.areas().node_count(), no_index)) return out_of_memory;
    const WallStyle style{crease_of({.crease_angle = call.options.crease_angle}), overlay.levels().z_of(0),
                          call.canvas.em_size, uv_scale};

    Array<TerracedBody> bodies(arena);
    for (Slice<const Keyed> left = borders; !left.empty();) {
        BodySpans body(overlay, take_equal_keys(left), arena);
        Array<Terrace> surfaces(arena);
        GLYPHMESH_TRY(add_body(body, at_node.slice(), style, call, surfaces));
        if (surfaces.empty()) continue;
        GLYPHMESH_LET(joined, join_alike(surfaces.slice(), style, arena));
        GLYPHMESH_LET(finished, finish_body(body, joined, arena));
        if (!bodies.push(finished)) return out_of_memory;
    }
    terraces.bodies = bodies.slice();
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
