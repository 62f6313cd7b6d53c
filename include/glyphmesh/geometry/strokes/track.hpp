// Tracks: contours as the places that a pen passes, each with its true direction there.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/limits.hpp"
#include "../loops.hpp"
#include "curves.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Two in a row at one place are a corner.
struct Waypoint {
    Vec2d at;
    Vec2d along;           // of unit length
    bool is_cusp = false;  // the corner lies within a curve, and is round whatever the join
};

// Of the arc between two waypoints in a row.
inline double distance_between(const Waypoint& a, const Waypoint& b) {
    const Vec2d turn = b.along - a.along;
    return length_of(b.at - a.at) * (1 + dot(turn, turn) / 24);
}

// That share of the way between two waypoints in a row, which are no corner.
inline Waypoint waypoint_between(const Waypoint& a, const Waypoint& b, double share) {
    const bool is_straight = is_same_place(a.along, b.along);
    return {share < 1 ? a.at + (b.at - a.at) * share : b.at,
            is_straight ? a.along : unit(a.along + (b.along - a.along) * share)};
}

inline double length_of(Slice<const Waypoint> track) {
    double length = 0;
    for (std::uint32_t i = 1; i < track.size; ++i) length += distance_between(track[i - 1], track[i]);
    return length;
}

// All that it allocates lies in the Scope in which it was made.
class TrackMaker {
public:
    // Within a curve, no step turns by more than `widest_turn`, which is below a right angle.
    TrackMaker(const Fineness& fineness, const Angle& widest_turn, Arena& arena)
        : fineness_(fineness), least_cosine_(widest_turn.cosine), track_(arena) {}

    // It lasts until the next call. A closed track ends with its first waypoint. That of a contour with no length has
    // two that point along x, and that of a lone open move has none.
    Result<Slice<Waypoint>> make(Outline contour) {
        track_.clear();
        const Vec2d start = to_doubles(contour[0].to);
        Vec2d from = start;
        for (const PathStep& step : contour.subspan(1)) {
            const Vec2d to = to_doubles(step.to);
            GLYPHMESH_TRY(step.verb == Verb::line ? add_line(from, to) : add_curve(Cubic::of(from, step)));
            from = to;
        }
        const bool is_open = contour[0].open;
        if (!is_open) GLYPHMESH_TRY(add_line(from, start));
        if (track_.empty() && is_open && contour.size() == 1) return Slice<Waypoint>{};
        const bool is_dot = track_.empty();
        if (is_dot) GLYPHMESH_TRY(add({start, {1, 0}}));
        if (is_dot || !is_open) GLYPHMESH_TRY(add(track_[0]));
        return track_.slice();
    }

private:
    Result<> add(Waypoint waypoint) {
        if (++added_ > 4 * limits::loop_points) return too_many_loop_points;
        return track_.push(waypoint) ? Result<>{} : out_of_memory;
    }

    Result<> add_line(const Vec2d& from, const Vec2d& to) {
        if (is_same_place(from, to)) return {};
        const Vec2d along = unit(to - from);
        GLYPHMESH_TRY(add({from, along}));
        return add({to, along});
    }

    Result<> add_curve(Cubic curve) {
        // A control that only rounding has parted from its end would swing the pen round there.
        const double speck = lesser(fineness_.tolerance / 32, length_of(curve.to - curve.from) / 256);
        if (length_of(curve.first - curve.from) < speck) curve.first = curve.from;
        if (length_of(curve.second - curve.to) < speck) curve.second = curve.to;
        if (is_same_place(curve.first, curve.from) && is_same_place(curve.second, curve.to))
            return add_line(curve.from, curve.to);
        GLYPHMESH_TRY(add({curve.from, curve.direction_at(0)}));
        const std::uint32_t steps = curve.count_steps(fineness_);
        for (std::uint32_t step = 0; step < steps; ++step)
            GLYPHMESH_TRY(add_stretch(curve, static_cast<double>(step) / steps, (step + 1.0) / steps));
        return {};
    }

    // Halves a stretch that turns too far. One that still does when it has all but vanished is a cusp.
    Result<> add_stretch(const Cubic& curve, double start, double end) {
        constexpr double shortest = 0x1p-14;
        const Waypoint last{end < 1 ? curve.at(end) : curve.to, curve.direction_at(end)};
        if (dot(track_.back().along, last.along) >= least_cosine_) return add(last);
        if (end - start < shortest) {
            GLYPHMESH_TRY(add({last.at, track_.back().along}));
            return add({last.at, last.along, true});
        }
        GLYPHMESH_TRY(add_stretch(curve, start, (start + end) / 2));
        return add_stretch(curve, (start + end) / 2, end);
    }

    Fineness fineness_;
    double least_cosine_;
    Array<Waypoint> track_;
    std::uint32_t added_ = 0;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
