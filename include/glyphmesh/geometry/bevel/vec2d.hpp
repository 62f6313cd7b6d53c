// Points between the grid's, for the bevel's moving corners.
#pragma once

#include "../../api/vectors.hpp"
#include "../../core/grid.hpp"
#include "../../core/numbers.hpp"
#include "../angles.hpp"

namespace glyphmesh::detail {

// A point or a direction that need not lie on the grid, measured in grid steps.
struct Vec2d {
    double x;
    double y;
};

constexpr Vec2d to_doubles(Point p) { return {static_cast<double>(p.x), static_cast<double>(p.y)}; }
constexpr Vec2 to_floats(const Vec2d& v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
constexpr Vec2d operator+(const Vec2d& a, const Vec2d& b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2d operator-(const Vec2d& a, const Vec2d& b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2d operator*(const Vec2d& a, double factor) { return {a.x * factor, a.y * factor}; }
constexpr double cross(const Vec2d& a, const Vec2d& b) { return a.x * b.y - a.y * b.x; }
constexpr double dot(const Vec2d& a, const Vec2d& b) { return a.x * b.x + a.y * b.y; }
constexpr Vec2d turned_left(Vec2d v) { return {-v.y, v.x}; }
inline Vec2d unit(const Vec2d& v) { return v * (1 / square_root(dot(v, v))); }

// The length of a step between two nodes, along both axes together.
constexpr std::int64_t span_of(Point v) {
    return static_cast<std::uint32_t>(magnitude(v.x)) + static_cast<std::uint32_t>(magnitude(v.y));
}

// Halves round up. A corner that an event is about to stop may lie anywhere, so the point is kept within reach.
inline Point nearest_point(const Vec2d& v) {
    constexpr std::int32_t reach = 1 << 29;
    if (!(dot(v, v) < double{reach} * reach)) return {reach, reach};
    const auto nearest = [](double value) { return static_cast<std::int32_t>(value + (reach + 0.5)) - reach; };
    return {nearest(v.x), nearest(v.y)};
}

// The vector turned counter-clockwise by the angle.
constexpr Vec2d rotated(const Vec2d& v, const Angle& angle) { return v * angle.cosine + turned_left(v) * angle.sine; }

}  // namespace glyphmesh::detail
