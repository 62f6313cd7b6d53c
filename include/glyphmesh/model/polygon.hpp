// Triangulates a polygon of the caller's own, and keeps its numbering.
#pragma once

#include <cstdint>
#include <span>

#include "../core/attributes.hpp"
#include "../core/function_ref.hpp"
#include "../geometry/triangulate.hpp"
#include "grid_fit.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Adds the caller's points from `first` to `last` as a loop, without repeats, turned the way that its role needs.
inline bool add_polygon_loop(std::span<const Vec2> points, const GridFit& fit, std::uint32_t first, std::uint32_t last,
                             Array<Point>& snapped, Array<std::uint32_t>& sources) {
    const std::uint32_t start = snapped.size();
    std::uint32_t leftmost = start;
    for (std::uint32_t i = first; i < last; ++i) {
        const Point p = fit.snap(points[i]);
        if (snapped.size() > start && p == snapped.back()) continue;
        snapped.push_reserved(p);
        sources.push_reserved(i);
        if (sweep_order(p) < sweep_order(snapped[leftmost])) leftmost = snapped.size() - 1;
    }
    if (snapped.size() > start + 1 && snapped.back() == snapped[start]) {
        snapped.pop();
        sources.pop();
    }
    const std::uint32_t end = snapped.size();
    if (end - start < 3) return false;
    const bool counter_clockwise = turn(snapped[leftmost > start ? leftmost - 1 : end - 1], snapped[leftmost],
                                        snapped[leftmost + 1 < end ? leftmost + 1 : start]) > 0;
    const bool is_hole = first > 0;
    const bool runs_wrong_way = is_hole ? counter_clockwise : !counter_clockwise;
    if (runs_wrong_way) {
        reverse(snapped.data() + start, snapped.end());
        reverse(sources.data() + start, sources.end());
    }
    return true;
}

inline Result<> triangulate_polygon(std::span<const Vec2> points, std::span<const std::uint32_t> hole_starts,
                                    Arena& arena,
                                    FunctionRef<void(std::uint32_t, std::uint32_t, std::uint32_t)> visit) {
    if (points.size() > limits::loop_points || hole_starts.size() > limits::loop_points) return too_many_loop_points;
    GridFit fit;
    for (const Vec2& point : points)
        if (!fit.include(point)) return bad_coordinate;
    fit.choose_step(0x1p28F, 0x1p27F);

    const Arena::Scope scope(arena);
    Array<Point> snapped(arena);
    Array<std::uint32_t> sources(arena);
    Array<std::uint32_t> ends(arena);
    if (!snapped.reserve(points.size()) || !sources.reserve(points.size()) || !ends.reserve(hole_starts.size() + 1))
        return out_of_memory;
    for (std::size_t loop = 0; loop <= hole_starts.size(); ++loop) {
        const std::uint32_t first = loop == 0 ? 0 : hole_starts[loop - 1];
        const auto last = loop < hole_starts.size() ? hole_starts[loop] : static_cast<std::uint32_t>(points.size());
        if (last > points.size() || !add_polygon_loop(points, fit, first, last, snapped, sources))
            return Error(ErrorCode::bad_outline, "hole_starts must rise, and leave each loop three different points");
        ends.push_reserved(snapped.size());
    }

    const Point first_point = snapped[0];
    GLYPHMESH_LET(triangles, triangulate({snapped.slice(), ends.slice()}, arena));
    if (triangles.empty() || snapped[0] != first_point) {  // reversed, if a hole is outermost
        return Error(ErrorCode::bad_outline,
                     "the polygon's loops cross or touch, or a hole is not inside it; Mesher::extrude takes any loops");
    }
    for (const Triangle& triangle : triangles)
        visit(sources[triangle.corner[0]], sources[triangle.corner[1]], sources[triangle.corner[2]]);
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
