#include "plane.hpp"

#include <algorithm>
#include <cmath>
#include <glyphmesh/io/css_scanner.hpp>
#include <numbers>

namespace glyphmesh::svg {

namespace {

// Includes the places within a cubic at which one coordinate's slope, a t² + 2 b t + c, is zero.
void include_extremes(const detail::Cubic& curve, double Point::*axis, Box& box) {
    const double a = curve.to.*axis - curve.from.*axis + 3 * (curve.first.*axis - curve.second.*axis);
    const double b = curve.from.*axis - 2 * curve.first.*axis + curve.second.*axis;
    const double c = curve.first.*axis - curve.from.*axis;
    if (b * b < a * c) return;
    const double q = -b - std::copysign(std::sqrt(b * b - a * c), b);  // the form in which nothing cancels
    for (const double t : {a == 0 ? 0 : q / a, q == 0 ? 0 : c / q}) {
        if (t > 0 && t < 1) box.include(curve.at(t));
    }
}

}  // namespace

double Matrix::stretch() const { return (std::hypot(a + d, b - c) + std::hypot(a - d, b + c)) / 2; }

Matrix operator*(const Matrix& outer, const Matrix& inner) {
    const Point origin = outer({inner.e, inner.f});
    return {outer.a * inner.a + outer.c * inner.b,
            outer.b * inner.a + outer.d * inner.b,
            outer.a * inner.c + outer.c * inner.d,
            outer.b * inner.c + outer.d * inner.d,
            origin.x,
            origin.y};
}

Matrix rotation(double degrees) {
    const double radians = std::fmod(degrees, 360) * std::numbers::pi / 180;
    return turning_to({std::cos(radians), std::sin(radians)});
}

void Box::include(Point point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
}

void Box::include(const Box& other) {
    if (other.empty()) return;
    include(other.low);
    include(other.high);
}

Box Box::within(const Box& other) const {
    const Box both{{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
                   {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
    return both.empty() ? Box{} : both;
}

Box Box::widened(double margin) const {
    return empty() ? Box{} : Box{low - Point{margin, margin}, high + Point{margin, margin}};
}

Box Box::mapped(const Matrix& matrix) const {
    Box around;
    if (empty()) return around;
    for (const Point corner : {low, high, Point{low.x, high.y}, Point{high.x, low.y}}) around.include(matrix(corner));
    return around;
}

Box box_of(Outline outline, const Matrix& matrix) {
    Box box;
    Point from{0, 0};
    for (const PathStep& step : outline) {
        const Point to = detail::to_doubles(step.to);
        const bool is_lone_move = step.verb == Verb::move && step.open;  // unless a step follows it
        if (step.verb != Verb::move) box.include(matrix(from));
        if (!is_lone_move) box.include(matrix(to));
        if (step.verb >= Verb::quadratic) {
            const detail::Cubic own = detail::Cubic::of(from, step);
            const detail::Cubic curve{matrix(own.from), matrix(own.first), matrix(own.second), matrix(own.to)};
            include_extremes(curve, &Point::x, box);
            include_extremes(curve, &Point::y, box);
        }
        from = to;
    }
    return box;
}

Vec2 narrowed(Point point) {
    const auto narrow = [](double value) {
        return static_cast<float>(std::fmin(std::fmax(value, -CssScanner::largest), CssScanner::largest));
    };
    return {narrow(point.x), narrow(point.y)};
}

void map_points(Steps& steps, const Matrix& matrix) {
    const auto map = [&](Vec2& point) { point = narrowed(matrix(detail::to_doubles(point))); };
    for (PathStep& step : steps) {
        map(step.to);
        if (step.verb >= Verb::quadratic) map(step.control1);
        if (step.verb == Verb::cubic) map(step.control2);
    }
}

Steps outline_of(const Box& box) {
    return {move_to(narrowed(box.low)), line_to(narrowed({box.high.x, box.low.y})), line_to(narrowed(box.high)),
            line_to(narrowed({box.low.x, box.high.y}))};
}

}  // namespace glyphmesh::svg
