// Measures and moves the outlines of a drawing.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <vector>

#include "../job/drawing.hpp"
#include "values.hpp"

namespace job::svg {

struct Extent {
    double low = std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::lowest();

    [[nodiscard]] double length() const { return std::max(high, low) - low; }

    void add(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }

    // One coordinate of a cubic: its ends, and where its slope a t² + 2 b t + c is zero.
    void add(double from, double first, double second, double to) {
        add(from);
        add(to);
        const double a = to - from + 3 * (first - second);
        const double b = from - 2 * first + second;
        const double c = first - from;
        if (b * b < a * c) return;
        const double q = -b - std::copysign(std::sqrt(b * b - a * c), b);  // the form in which nothing cancels
        for (const double t : {a == 0 ? 0 : q / a, q == 0 ? 0 : c / q}) {
            if (t > 0 && t < 1) add(from + t * (3 * c + t * (3 * b + t * a)));
        }
    }

    // `axis` is &Vec2::x or &Vec2::y.
    void add(gm::Outline outline, float gm::Vec2::*axis) {
        using gm::Verb;
        double from = 0;
        for (const gm::PathStep& step : outline) {
            const double to = step.to.*axis;
            const double control = step.control1.*axis;
            if (step.verb == Verb::line) add(from, from, to, to);
            if (step.verb == Verb::quadratic) add(from, (from + 2 * control) / 3, (to + 2 * control) / 3, to);
            if (step.verb == Verb::cubic) add(from, control, step.control2.*axis, to);
            from = to;
        }
    }
};

// The box that the curves fill, which their control points may leave.
struct Ink {
    explicit Ink(const Drawing& drawing) {
        for (const Fill& fill : drawing.fills) {
            across.add(fill.steps, &gm::Vec2::x);
            up.add(fill.steps, &gm::Vec2::y);
        }
    }

    Extent across;
    Extent up;
};

// False if a point would lie further out than any mesh may.
inline bool map_points(std::vector<gm::PathStep>& steps, const Matrix& matrix) {
    constexpr double furthest = 1e12;
    bool fits = true;
    const auto map = [&](gm::Vec2& point) {
        const auto [x, y] = matrix({point.x, point.y});
        fits = fits && std::abs(x) <= furthest && std::abs(y) <= furthest;
        if (fits) point = {static_cast<float>(x), static_cast<float>(y)};
    };
    for (gm::PathStep& step : steps) {
        map(step.to);
        if (step.verb >= gm::Verb::quadratic) map(step.control1);
        if (step.verb == gm::Verb::cubic) map(step.control2);
    }
    return fits;
}

// Takes the fills from the file's units to EM, and sets the size.
inline std::optional<Problem> scale_to_em(Drawing& drawing) {
    constexpr double least_side = 1e-12;
    constexpr double greatest_side = 1e12;
    const Ink ink(drawing);
    const double height = ink.up.length();
    if (ink.across.length() < least_side || height < least_side) {
        return Problem{gm::ErrorCode::bad_outline, "svg", "the drawing has no filled shapes"};
    }
    for (Fill& fill : drawing.fills) {
        if (height > greatest_side || !map_points(fill.steps, scaling(1 / height, 1 / height))) {
            return Problem{gm::ErrorCode::bad_outline, "svg", "the drawing is too large, or too flat for its width"};
        }
    }
    drawing.size = static_cast<float>(height);
    return {};
}

}  // namespace job::svg
