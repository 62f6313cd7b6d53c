// Points, boxes and affine maps, and what they do to an outline.
#pragma once

#include <glyphmesh/api/outline.hpp>
#include <glyphmesh/geometry/strokes/curves.hpp>
#include <limits>
#include <vector>

namespace glyphmesh::svg {

using Point = detail::Vec2d;
using Steps = std::vector<PathStep>;

// As SVG's matrix(a b c d e f).
struct Matrix {
    double a = 1, b = 0, c = 0, d = 1, e = 0, f = 0;

    [[nodiscard]] Point operator()(Point point) const {
        return {a * point.x + c * point.y + e, b * point.x + d * point.y + f};
    }
    [[nodiscard]] double determinant() const { return a * d - b * c; }
    // The most by which it lengthens a line.
    [[nodiscard]] double stretch() const;
};

// `inner` acts first.
Matrix operator*(const Matrix& outer, const Matrix& inner);
inline Matrix translation(Point by) { return {.e = by.x, .f = by.y}; }
inline Matrix scaling(double x, double y) { return {.a = x, .d = y}; }
// It turns the x axis into that direction, which is of unit length.
inline Matrix turning_to(Point along) { return {along.x, along.y, -along.y, along.x}; }
Matrix rotation(double degrees);

struct Box {
    static constexpr double vast = std::numeric_limits<double>::max();

    Point low{vast, vast};
    Point high{-vast, -vast};

    static Box at(Point corner, Point size) { return {corner, corner + size}; }
    static Box everywhere() { return {{-vast, -vast}, {vast, vast}}; }

    // One with no area is not empty.
    [[nodiscard]] bool empty() const { return low.x > high.x || low.y > high.y; }
    [[nodiscard]] bool has_area() const { return low.x < high.x && low.y < high.y; }
    [[nodiscard]] Point size() const { return empty() ? Point{0, 0} : high - low; }
    // It takes the square from 0 to 1 onto the box.
    [[nodiscard]] Matrix from_unit_square() const { return translation(low) * scaling(size().x, size().y); }

    void include(Point point);
    void include(const Box& other);
    [[nodiscard]] Box within(const Box& other) const;
    [[nodiscard]] Box widened(double margin) const;
    // Round its corners, once they are mapped.
    [[nodiscard]] Box mapped(const Matrix& matrix) const;
};

// Round the curves themselves, which their control points may leave, once they are mapped.
Box box_of(Outline outline, const Matrix& matrix = {});

// A number that is too large for a float becomes the largest.
Vec2 narrowed(Point point);
void map_points(Steps& steps, const Matrix& matrix);

Steps outline_of(const Box& box);

}  // namespace glyphmesh::svg
