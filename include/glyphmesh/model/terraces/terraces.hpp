// The one function that makes solids of layers: a face wherever a span begins or ends, and a wall wherever the spans on
// the two sides of a border differ. A body of one colour is made from its own spans alone, so neighbours share walls.
#pragma once

#include <cstdint>

#include "../../core/function_ref.hpp"
#include "faces.hpp"
#include "mending.hpp"
#include "walls.hpp"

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
    const auto make_listed = [&](Terraces& terraces) {
        Array<Terrace> made(arena);
        const Result<> done = make(made);
        terraces.surfaces = made.slice();
        return done;
    };
    GLYPHMESH_LET(terraces, make_compact<Terraces>(arena, make_listed));
    for (const Terrace& surface : terraces.surfaces)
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
            GLYPHMESH_LET(patch, WallBuilder(panels.slice(), at_node, body.overlay(), style, arena).run(is_plate));
            if (!patch.vertices.empty() && !made.push({patch, body.body(), false})) return out_of_memory;
        }
        return {};
    };
    return add_surfaces(make_walls, surfaces, arena);
}

// In scratch.
inline Result<> make_terraces(Slice<const Layer> layers, const Call& call, Terraces& terraces) {
    Arena& arena = call.arena();
    Overlay overlay(layers, arena);
    GLYPHMESH_TRY(make_overlay(overlay, call));
    GLYPHMESH_LET(borders, borders_by_body(overlay, arena));
    if (borders.empty()) return {};
    Array<std::uint32_t> at_node(arena);
    if (!at_node.assign(overlay.areas().node_count(), no_index)) return out_of_memory;
    const WallStyle style{crease_of({.crease_angle = call.options.crease_angle}), overlay.levels().z_of(0),
                          call.canvas.em_size};

    Array<Terrace> surfaces(arena);
    for (Slice<const Keyed> left = borders; !left.empty();) {
        BodySpans body(overlay, take_equal_keys(left), arena);
        GLYPHMESH_TRY(add_body(body, at_node.slice(), style, call, surfaces));
    }
    terraces.surfaces = surfaces.slice();
    return {};
}

}  // namespace glyphmesh::detail
