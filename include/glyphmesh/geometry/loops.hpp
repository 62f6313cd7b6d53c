// Closed polygons on the grid, which every geometry stage takes and gives.
#pragma once

#include <cstdint>

#include "../core/array.hpp"
#include "../core/grid.hpp"
#include "../core/result.hpp"

namespace glyphmesh::detail {

inline constexpr std::uint32_t no_index = UINT32_MAX;

inline constexpr Error too_many_loop_points{ErrorCode::limit_exceeded,
                                            "a solid has over 1,048,576 outline points; lower the curve quality"};

// Each loop has at least three points, and no point equals the next. Loops are called simple when none crosses or
// touches itself or another, and the filled side is on the left: outsides run counter-clockwise, holes clockwise.
struct Loops {
    Slice<Point> points;
    Slice<std::uint32_t> ends;  // one past each loop's last point

    [[nodiscard]] std::uint32_t start(std::uint32_t loop) const { return loop == 0 ? 0 : ends[loop - 1]; }
};

// Counter-clockwise.
struct Triangle {
    std::uint32_t corner[3];
};

// Orders points from left to right, and upward where x is equal. Sweeps in this order meet no vertical edges.
constexpr std::int64_t sweep_order(Point p) { return std::int64_t{p.x} * (std::int64_t{1} << 32) + p.y; }

inline GridBox bounds_of(Slice<const Point> points) {
    GridBox box;
    for (const Point p : points) box.include(p);
    return box;
}

template <class T>
void reverse(T* first, T* last) {
    for (; last - first > 1; ++first) {
        const T swapped = *--last;
        *last = *first;
        *first = swapped;
    }
}

// Point i becomes point size - 1 - i.
inline void reverse(const Loops& loops) {
    if (loops.ends.empty()) return;
    reverse(loops.points.begin(), loops.points.end());
    const Slice<std::uint32_t> inner_ends{loops.ends.data, loops.ends.size - 1};
    reverse(inner_ends.begin(), inner_ends.end());
    for (std::uint32_t& end : inner_ends) end = loops.points.size - end;
}

}  // namespace glyphmesh::detail
