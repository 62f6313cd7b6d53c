// Patches: surfaces that are written out, so that their vertices can be moved.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/space.hpp"
#include "../geometry/vec3d.hpp"
#include "../solid/surface.hpp"

namespace glyphmesh::detail {

// A surface of a solid, written out. Its triangles count from its own first vertex.
struct Patch {
    Part part;
    Slice<Vertex> vertices;
    Slice<Tangent> tangents;
    Slice<Triangle> triangles;
    Slice<const Vec3d> origins;  // where each vertex lay before the last bend
};

inline Box bounds_of(Slice<const Patch> patches) {
    std::optional<Box> box;
    for (const Patch& patch : patches) {
        for (const Vertex& vertex : patch.vertices) {
            if (!box) box = Box{vertex.position, vertex.position};
            include(*box, vertex.position);
        }
    }
    return box.value_or(Box{});
}

// In scratch.
inline Result<Patch> patch_of(const Surface& surface, const Placement& placement, Arena& arena) {
    Patch patch{surface.part, {}, {}, {}, {}};
    if (!allocate(arena, surface.counts.vertices, patch.vertices) ||
        !allocate(arena, surface.counts.vertices, patch.tangents) ||
        !allocate(arena, surface.counts.triangles, patch.triangles))
        return out_of_memory;
    for (std::uint32_t i = 0; i < patch.vertices.size; ++i) {
        patch.vertices[i] = surface.vertex(i, placement);
        patch.tangents[i] = surface.tangent(i, patch.vertices[i]);
    }
    for (std::uint32_t i = 0; i < patch.triangles.size; ++i) patch.triangles[i] = surface.triangle(i);
    return patch;
}

}  // namespace glyphmesh::detail
