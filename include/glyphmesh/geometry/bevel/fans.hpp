// A corner that turns away from the region opens as the front moves. Edges of no length, fanned round it, decide what
// shape it takes: none for a mitre, one to blunt a long mitre, and several for an arc.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../angles.hpp"
#include "vec2d.hpp"

namespace glyphmesh::detail {

class Fans {
public:
    Fans() = default;
    // `steps` to a full turn, or 0 for mitres. With over 256, an arc of a tenth of an EM would be finer than the grid.
    GLYPHMESH_COLD explicit Fans(std::uint32_t steps) : round_(steps > 0) {
        if (!round_) return;
        const double degrees = 360.0 / clamp(steps, 8U, 256U);
        step_ = clockwise(degrees);
        half_step_ = angle_of(degrees / 2);
        first_step_ = clockwise(degrees * 1.125);  // so that a curve of the same quality needs no fans
        near_cosine_ = angle_of(degrees * 0.75).cosine;
    }

    // How many edges go between two of the outline. It is decided on the grid, before any jitter.
    [[nodiscard]] std::uint32_t size(Point before, Point after) const {
        // For mitres, one test that can be predicted rules out all but turns to the right of over 104 degrees.
        const std::int64_t sine = cross(before, after);
        return (round_ ? sine : sine & (4 * dot(before, after) - sine)) < 0 ? size_for_right_turn(before, after) : 0;
    }

    // The direction of the first of `size` edges, which lie evenly about the corner's bisector.
    [[nodiscard]] GLYPHMESH_COLD Vec2d first(Vec2d before, Vec2d after, std::uint32_t size) const {
        const bool gentle = dot(before, after) > 0;
        Vec2d direction = gentle ? unit(before + after) : turned_left(unit(after - before));
        for (std::uint32_t i = 1; i < size; ++i) direction = rotated(direction, half_step_);
        return direction;
    }
    [[nodiscard]] Vec2d next(Vec2d direction) const { return rotated(direction, step_); }

    // Whether fans are arcs, which turn by less than `crease` at each step.
    [[nodiscard]] bool are_smooth(const Angle& crease) const { return round_ && step_.cosine > crease.cosine; }
    // The cosine of an angle that takes in an arc's outermost corner, and not the next.
    [[nodiscard]] double near_cosine() const { return near_cosine_; }

private:
    [[nodiscard]] GLYPHMESH_COLD std::uint32_t size_for_right_turn(Point before, Point after) const {
        constexpr Angle mitre_limit{0.8660254037844386,
                                    -0.5};  // past 120 degrees, it moves over twice as fast as its edges
        if (!round_) return turns_less_than(mitre_limit, before, after) ? 0 : 1;
        std::uint32_t count = 0;
        for (Vec2d edge = rotated(to_doubles(before), first_step_); cross(edge, to_doubles(after)) < 0;
             edge = next(edge))
            ++count;
        return count;
    }

    static Angle clockwise(double degrees) {
        const Angle angle = angle_of(degrees);
        return {-angle.sine, angle.cosine};
    }

    bool round_ = false;
    // For round corners only.
    Angle step_{};
    Angle half_step_{};
    Angle first_step_{};
    double near_cosine_ = 0;
};

}  // namespace glyphmesh::detail
