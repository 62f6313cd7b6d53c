// Terraces: the surfaces of an overlay, at no particular place.
#pragma once

#include <cstdint>

#include "../../core/cached.hpp"
#include "../../solid/surface.hpp"

namespace glyphmesh::detail {

// How walls and slopes are shaded and textured.
struct WallStyle {
    Angle crease;
    float base_z;  // where v is 0
    float em_size;
    float uv_scale;  // from the grid's EM to the one that the caller knows

    [[nodiscard]] float v_at(float z) const { return (z - base_z) / em_size; }
};

// A surface of one body, finished but for its place: x and y are in grid steps, and a cap's UVs follow from those.
struct Terrace {
    Slice<Vertex> vertices;
    Slice<Triangle> triangles;
    Part part;
    Facing facing;
    bool is_cap;
};

struct TerracedBody {
    std::uint32_t body;
    Slice<Terrace> surfaces;
    Slice<Point> footprint;  // seen from the front, it lies in their convex hull
    GridBox box;
    float back_z;
    float front_z;
};

struct Terraces {
    Slice<TerracedBody> bodies;  // in the order of their numbers
};

inline void for_each_slice(TerracedBody& made, const SliceVisitor& visit) {
    auto& [body, surfaces, footprint, box, back_z, front_z] = made;
    visit(footprint);
    visit(surfaces);
    for (auto& [vertices, triangles, part, facing, is_cap] : surfaces) {
        visit(vertices);
        visit(triangles);
    }
}

inline void for_each_slice(Terraces& terraces, const SliceVisitor& visit) {
    visit(terraces.bodies);
    for (TerracedBody& made : terraces.bodies) for_each_slice(made, visit);
}

}  // namespace glyphmesh::detail
