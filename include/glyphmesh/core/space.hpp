// Arithmetic on points and boxes in output units.
#pragma once

#include "../api/vectors.hpp"
#include "numbers.hpp"

namespace glyphmesh::detail {

constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 scaled(Vec3 v, float factor) { return {v.x * factor, v.y * factor, v.z * factor}; }

inline void include(Box& box, Vec3 p) {
    box = {{lesser(box.low.x, p.x), lesser(box.low.y, p.y), lesser(box.low.z, p.z)},
           {greater(box.high.x, p.x), greater(box.high.y, p.y), greater(box.high.z, p.z)}};
}

// From the origin, along any axis.
inline float reach_of(const Box& box) {
    return greater(greater(greater(-box.low.x, -box.low.y), greater(box.high.x, box.high.y)),
                   greater(-box.low.z, box.high.z));
}

inline Vec3 centre_of(const Box& box) {
    return {(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2, (box.low.z + box.high.z) / 2};
}

}  // namespace glyphmesh::detail
