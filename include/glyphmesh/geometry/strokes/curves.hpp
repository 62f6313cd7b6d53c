// Curves of any size and place, in floating point: a stroke is drawn before it is brought onto a grid.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../api/outline.hpp"
#include "../bevel/vec2d.hpp"

namespace glyphmesh::detail {

constexpr Vec2d to_doubles(Vec2 p) { return {double{p.x}, double{p.y}}; }
constexpr bool is_same_place(const Vec2d& a, const Vec2d& b) { return a.x == b.x && a.y == b.y; }
inline double length_of(const Vec2d& v) { return square_root(dot(v, v)); }

// How finely curves are cut into straight steps.
struct Fineness {
    std::uint32_t quality = 32;  // steps to a full turn
    double tolerance = 0;        // how far a step may stray; above 0

    // As Options::curve_quality asks, where the EM is `extent`.
    static Fineness across(double extent, std::uint32_t quality) { return {quality, 5 * extent / (quality * quality)}; }

    // For a curve that n steps follow to within bow / n^2. One too small to be seen gets fewer than its turn asks for.
    [[nodiscard]] std::uint32_t steps_for(double bow, double turns) const {
        constexpr double most = 4096;
        constexpr double unseen_per_tolerance = 6;  // the root of the ratio
        const double needed = square_root(bow / tolerance);
        const double forgiven = 1.0 / 16;  // so that a right angle is not rounded up by one step
        const double steps = greater(needed, lesser(turns * quality - forgiven, unseen_per_tolerance * needed));
        return 1 + static_cast<std::uint32_t>(clamp(steps, 0.0, most - 1));
    }
};

struct Cubic {
    Vec2d from;
    Vec2d first;
    Vec2d second;
    Vec2d to;

    // The step is a quadratic or a cubic.
    static Cubic of(const Vec2d& from, const PathStep& step) {
        const Vec2d control = to_doubles(step.control1);
        const Vec2d to = to_doubles(step.to);
        if (step.verb == Verb::cubic) return {from, control, to_doubles(step.control2), to};
        return {from, from + (control - from) * (2.0 / 3), to + (control - to) * (2.0 / 3), to};
    }

    [[nodiscard]] Vec2d at(double t) const {
        const double s = 1 - t;
        return from * (s * s * s) + first * (3 * s * s * t) + second * (3 * s * t * t) + to * (t * t * t);
    }

    // Of unit length. Where the curve stands still, it is the direction just after.
    [[nodiscard]] Vec2d direction_at(double t) const {
        constexpr double instant = 1e-6;
        for (const double near_by : {t, t < 1 ? t + instant : t - instant}) {
            const double s = 1 - near_by;
            const Vec2d velocity =
                (first - from) * (s * s) + (second - first) * (2 * s * near_by) + (to - second) * (near_by * near_by);
            if (dot(velocity, velocity) > 0) return unit(velocity);
        }
        return {1, 0};
    }

    [[nodiscard]] std::uint32_t count_steps(const Fineness& fineness) const {
        const Vec2d legs[] = {first - from, second - first, to - second};
        double radians = 0;  // of the control polygon, whose turn bounds the curve's
        Vec2d before{0, 0};
        for (const Vec2d& leg : legs) {
            if (dot(leg, leg) == 0) continue;
            const Vec2d after = unit(leg);
            const double chord = dot(before, before) > 0 ? length_of(after - before) : 0;
            radians += chord * (1 + chord * chord / 24);
            before = after;
        }
        const double bow = 0.75 * greater(length_of(legs[1] - legs[0]), length_of(legs[2] - legs[1]));
        return fineness.steps_for(bow, radians / (2 * half_turn));
    }
};

// Removes the first contour from an outline that is not empty.
inline Outline take_contour(Outline& outline) {
    std::size_t size = 1;
    while (size < outline.size() && outline[size].verb != Verb::move) ++size;
    const Outline contour = outline.first(size);
    outline = outline.subspan(size);
    return contour;
}

}  // namespace glyphmesh::detail
