// Points between the grid's, for the bevel's moving corners.
#pragma once

#include "../../core/grid.hpp"
#include "../../core/numbers.hpp"

namespace glyphmesh::detail {

// In grid steps.
struct Vec2d {
    double x;
    double y;
};

constexpr Vec2d to_doubles(Point p) { return {static_cast<double>(p.x), static_cast<double>(p.y)}; }
constexpr Vec2d operator+(Vec2d a, Vec2d b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2d operator-(Vec2d a, Vec2d b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2d operator*(Vec2d a, double factor) { return {a.x * factor, a.y * factor}; }
constexpr double cross(Vec2d a, Vec2d b) { return a.x * b.y - a.y * b.x; }
constexpr double dot(Vec2d a, Vec2d b) { return a.x * b.x + a.y * b.y; }
constexpr Vec2d turned_left(Vec2d v) { return {-v.y, v.x}; }
inline Vec2d unit(Vec2d v) { return v * (1 / square_root(dot(v, v))); }

// Clockwise by more than rounding explains: over about a quarter of a step wide.
inline bool is_turned_over(Vec2d a, Vec2d b, Vec2d c) {
    const double area = cross(b - a, c - a);
    return area < 0 && 16 * area * area > greater(greater(dot(b - a, b - a), dot(c - a, c - a)), dot(c - b, c - b));
}

}  // namespace glyphmesh::detail
