// The columns of a loop: its points with their outward normals, and the distance along it.
#pragma once

#include <cstdint>

#include "../api/vectors.hpp"
#include "../core/attributes.hpp"
#include "angles.hpp"
#include "loops.hpp"

namespace glyphmesh::detail {

// A vertical line on a wall. A smooth point has one; a corner, and the point where a loop's u starts, have two.
struct Column {
    Vec2 at;  // in grid steps
    Vec2 normal;
    float u;  // in EM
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
GLYPHMESH_COLD inline Vec2 smooth_normal(Point before, Point after) {
    if (dot(before, after) >= 0) return outward_normal(before + after);
    const Vec2 a = outward_normal(before);
    const Vec2 b = outward_normal(after);
    const Vec2 sum{a.x + b.x, a.y + b.y};
    const float scale = 1 / length_of(sum);
    return {sum.x * scale, sum.y * scale};
}

// Writes a loop's columns from `columns[count]` on, and its `edges`, and gives the new count. Points that turn by less
// than `crease` are smooth.
GLYPHMESH_COLD inline std::uint32_t write_plain_columns(Slice<const Point> loop, const Angle& crease, Column* columns,
                                                        std::uint32_t count, std::uint32_t* edges) {
    Point before = loop[0] - loop[loop.size - 1];
    Vec2 closing_normal;
    float u = 0;
    for (std::uint32_t i = 0; i < loop.size; ++i) {
        const Point after = loop[i + 1 < loop.size ? i + 1 : 0] - loop[i];
        const Vec2 at = to_floats(loop[i]);
        const bool smooth = turns_less_than(crease, before, after);
        const Vec2 normal = smooth ? smooth_normal(before, after) : outward_normal(after);
        const Vec2 arriving_normal = smooth ? normal : outward_normal(before);
        if (i == 0) closing_normal = arriving_normal;
        if (i > 0 && !smooth) columns[count++] = {at, arriving_normal, u};
        edges[i] = count;
        columns[count++] = {at, normal, u};
        u += length_of(to_floats(after)) * (1.0F / grid_per_em);
        before = after;
    }
    columns[count++] = {to_floats(loop[0]), closing_normal, u};
    return count;
}

}  // namespace glyphmesh::detail
