// The convex hull of a set of points (Andrew's monotone chain).
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/sort.hpp"
#include "../loops.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Counter-clockwise, with no three corners in line. The points must not all lie in line.
inline Result<Slice<Point>> convex_hull(Slice<const Point> points, Arena& arena) {
    Slice<Keyed> order;
    Array<Point> hull(arena);
    if (!allocate(arena, points.size, order) || !hull.reserve(std::size_t{2} * points.size)) return out_of_memory;
    for (std::uint32_t i = 0; i < points.size; ++i) order[i] = {sweep_order(points[i]), i};
    if (!sort_keyed(order, arena)) return out_of_memory;
    for (int half = 0; half < 2; ++half) {
        const std::uint32_t start = hull.size();
        for (const Keyed& entry : order) {
            const Point p = points[entry.index];
            while (hull.size() >= start + 2 && turn(hull[hull.size() - 2], hull.back(), p) <= 0) hull.pop();
            hull.push_reserved(p);
        }
        hull.pop();  // it starts the other half
        reverse(order.begin(), order.end());
    }
    return hull.slice();
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
