// A cap as a flat triangulation on the grid, so that its edges can be flipped.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../geometry/triangulation.hpp"
#include "terrace.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

struct CapPlan {
    Triangulation mesh;  // the cap's own triangles, with room for their twins
    Slice<Point> points;
};

// In scratch. A back runs counter-clockwise too: it is turned only when it is written.
inline Result<CapPlan> plan_of(const Terrace& cap, Arena& arena) {
    CapPlan plan{{cap.triangles, {}}, {}};
    if (!allocate(arena, cap.vertices.size, plan.points) ||
        !allocate(arena, std::size_t{3} * cap.triangles.size, plan.mesh.twins))
        return out_of_memory;
    for (std::uint32_t i = 0; i < plan.points.size; ++i) {
        const Vec3& at = cap.vertices[i].position;
        plan.points[i] = {static_cast<std::int32_t>(at.x), static_cast<std::int32_t>(at.y)};
    }
    return plan;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
