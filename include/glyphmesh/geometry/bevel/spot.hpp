// Points between the grid's, for the bevel's moving corners.
#pragma once

#include <cmath>

#include "../../core/grid.hpp"
#include "../../core/numbers.hpp"

namespace glyphmesh::detail {

// In grid steps.
struct Spot {
    double x;
    double y;
};

constexpr Spot to_spot(Point p) { return {static_cast<double>(p.x), static_cast<double>(p.y)}; }
constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
constexpr Spot operator*(Spot a, double factor) { return {a.x * factor, a.y * factor}; }
constexpr double cross(Spot a, Spot b) { return a.x * b.y - a.y * b.x; }
constexpr double dot(Spot a, Spot b) { return a.x * b.x + a.y * b.y; }
constexpr Spot turned_left(Spot v) { return {-v.y, v.x}; }
inline Spot unit(Spot v) { return v * (1 / std::sqrt(dot(v, v))); }

// Clockwise by more than rounding explains: over about a quarter of a step wide.
inline bool is_turned_over(Spot a, Spot b, Spot c) {
    const double area = cross(b - a, c - a);
    return area < 0 && 16 * area * area > max(max(dot(b - a, b - a), dot(c - a, c - a)), dot(c - b, c - b));
}

}  // namespace glyphmesh::detail
