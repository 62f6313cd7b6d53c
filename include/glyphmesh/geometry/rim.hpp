// The outline as walls and bevels see it: outward normals, and the distance along each loop.
#pragma once

#include <cstdint>

#include "../core/vectors.hpp"
#include "angles.hpp"
#include "loops.hpp"

namespace glyphmesh::detail {

// A vertical line on a wall. A smooth point has one; a corner, and the point where a loop's u starts, have two.
struct Column {
    Vec2 at;  // in grid steps
    Vec2 normal;
    float u;  // in EM
};

struct Rim {
    Slice<Column> columns;
    Slice<std::uint32_t> edges;  // the edge that leaves point i runs from column edges[i] to the one after
};

inline Vec2 to_floats(Point p) { return {static_cast<float>(p.x), static_cast<float>(p.y)}; }
inline float length_of(Vec2 v) { return square_root(v.x * v.x + v.y * v.y); }

inline Vec2 outward_normal(Point along) {
    const Vec2 v = to_floats(along);
    const float scale = 1 / length_of(v);
    return {v.y * scale, -v.x * scale};
}

// The normal of the chord between a point's neighbours, so the longer edge weighs more, and a straight stem beside a
// small curve still shades flat. Past a right angle that could face into the shorter edge, so both weigh the same.
inline Vec2 smooth_normal(Point before, Point after) {
    if (dot(before, after) >= 0) return outward_normal(before + after);
    const Vec2 a = outward_normal(before);
    const Vec2 b = outward_normal(after);
    const Vec2 sum{a.x + b.x, a.y + b.y};
    const float scale = 1 / length_of(sum);
    return {sum.x * scale, sum.y * scale};
}

// Points that turn by less than `crease` are smooth.
inline Result<Rim> make_rim(const Loops& loops, const Angle& crease, Arena& arena) {
    Rim rim;
    Array<Column> columns(arena);
    if (!allocate(arena, loops.points.size, rim.edges) || !columns.reserve(std::size_t{2} * loops.points.size))
        return out_of_memory;
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        const std::uint32_t start = loops.start(loop);
        const std::uint32_t end = loops.ends[loop];
        const std::uint32_t first_column = columns.size();
        Point before = loops.points[start] - loops.points[end - 1];
        Vec2 closing_normal;
        float u = 0;
        for (std::uint32_t i = start; i < end; ++i) {
            const Point after = loops.points[i + 1 < end ? i + 1 : start] - loops.points[i];
            const Vec2 at = to_floats(loops.points[i]);
            const bool smooth = turns_less_than(crease, before, after);
            const Vec2 normal = smooth ? smooth_normal(before, after) : outward_normal(after);
            if (i == start) {
                closing_normal = smooth ? normal : outward_normal(before);
            } else if (!smooth) {
                columns.push_reserved({at, outward_normal(before), u});
            }
            rim.edges[i] = columns.size();
            columns.push_reserved({at, normal, u});
            u += length_of(to_floats(after)) * (1.0F / grid_per_em);
            before = after;
        }
        columns.push_reserved({columns[first_column].at, closing_normal, u});
    }
    columns.shrink_to_fit();
    rim.columns = columns.slice();
    return rim;
}

}  // namespace glyphmesh::detail
