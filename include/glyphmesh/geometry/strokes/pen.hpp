// The edges of what a pen draws along a track.
//
// The pen is a line across the track. From one waypoint to the next it sweeps a quadrangle, and at a corner it adds a
// wedge on the outside. The loop that runs up one side and down the other is the sum of those pieces, each of them
// counter-clockwise, so the stroke is all that it winds round.
#pragma once

#include <cstdint>
#include <optional>

#include "../../api/stroke.hpp"
#include "../../core/attributes.hpp"
#include "track.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Gets a closed polygon, which lasts only for the visit.
using PolygonVisitor = FunctionRef<Result<>(Slice<const Vec2d>)>;

// All that it allocates lies in the Scope in which it was made.
class StrokePen {
public:
    StrokePen(const Stroke& stroke, const Fineness& fineness, PolygonVisitor visit, Arena& arena)
        : stroke_(stroke),
          half_(double{stroke.width} / 2),
          speck_(fineness.tolerance / 32),
          visit_(visit),
          edge_(arena) {
        constexpr double bow_per_radius = half_turn * half_turn / 32;  // of a quarter circle
        quarter_steps_ = greater(fineness.steps_for(half_ * bow_per_radius, 0.25), 2U);
        step_ = angle_of(90.0 / quarter_steps_);
        half_step_ = angle_of(50.0 / quarter_steps_);
    }

    // A track that turns by more in one step would have a coarser edge than the pen's own arcs.
    [[nodiscard]] Angle widest_turn() const { return angle_of(135.0 / quarter_steps_); }

    // The track has at least two waypoints, and is left reversed.
    Result<> draw(Slice<Waypoint> track, bool is_closed) {
        add_side(track);
        if (is_closed) {
            GLYPHMESH_TRY(finish_polygon());
        } else {
            add_cap(track[track.size - 1]);
        }
        turn_back(track);
        add_side(track);
        if (!is_closed) add_cap(track[track.size - 1]);
        return finish_polygon();
    }

private:
    static Vec2d right_of(const Vec2d& along) { return {along.y, -along.x}; }
    [[nodiscard]] Vec2d edge_at(const Waypoint& waypoint) const {
        return waypoint.at + right_of(waypoint.along) * half_;
    }

    static void turn_back(Slice<Waypoint> track) {
        reverse(track.begin(), track.end());
        for (Waypoint& waypoint : track) waypoint.along = waypoint.along * -1;
    }

    // A failure is kept for `finish_polygon`.
    void add(const Vec2d& point) {
        if (!status_) return;
        if (edge_.size() > limits::loop_points) {
            status_ = too_many_loop_points;
        } else if (!edge_.push(point)) {
            status_ = out_of_memory;
        }
    }
    void replace_last(const Vec2d& point) {
        if (status_) edge_.back() = point;
    }

    Result<> finish_polygon() {
        GLYPHMESH_TRY(status_);
        GLYPHMESH_TRY(visit_(edge_.slice()));
        edge_.clear();
        return {};
    }

    void add_side(Slice<const Waypoint> track) {
        add(edge_at(track[0]));
        for (std::uint32_t i = 1; i < track.size && status_; ++i) {
            if (is_same_place(track[i - 1].at, track[i].at)) {
                add_corner(track, i);
            } else if (pivot_between(track[i - 1], track[i])) {
                i = add_fold(track, i);
            } else {
                add(edge_at(track[i]));
            }
        }
    }

    // Where the right half of the pen stands still, on a bend that is tighter than the pen is wide.
    [[nodiscard]] std::optional<Vec2d> pivot_between(const Waypoint& a, const Waypoint& b) const {
        const double sine = cross(b.along, a.along);
        const Vec2d chord = b.at - a.at;
        if (sine <= 0 || is_same_place(a.at, b.at)) return std::nullopt;
        if (greater(dot(chord, a.along), dot(chord, b.along)) >= half_ * sine) return std::nullopt;
        return a.at + right_of(a.along) * (greater(dot(chord, b.along), 0.0) / sine);
    }

    // Beyond its pivots the pen moves backwards, so the edge goes round that part once more. Gives the last waypoint of
    // the fold that starts with the step to `first`.
    std::uint32_t add_fold(Slice<const Waypoint> track, std::uint32_t first) {
        const auto follow_pivots = [&] {
            std::uint32_t next = first;
            for (; next < track.size; ++next) {
                const std::optional<Vec2d> pivot = pivot_between(track[next - 1], track[next]);
                if (!pivot) break;
                add(*pivot);
            }
            add(edge_at(track[next - 1]));
            return next - 1;
        };
        for (std::uint32_t back = follow_pivots(); back >= first; --back) add(edge_at(track[back - 1]));
        return follow_pivots();
    }

    // Between waypoints `i - 1` and `i`.
    void add_corner(Slice<const Waypoint> track, std::uint32_t i) {
        const Waypoint& before = track[i - 1];
        const Waypoint& after = track[i];
        const double cosine = dot(before.along, after.along);
        const LineJoin join = before.is_cusp || after.is_cusp ? LineJoin::round : stroke_.join;
        const bool is_slight = cosine > half_step_.cosine && half_ * length_of(after.along - before.along) < speck_;
        const bool is_outside = cross(before.along, after.along) >= 0;
        const double limit = double{stroke_.mitre_limit};
        const bool is_pointed = join == LineJoin::round ? cosine > half_step_.cosine
                                                        : join != LineJoin::bevel && (1 + cosine) * limit * limit >= 2;
        const bool is_between_lines = is_inner_corner_of_lines(track, i);
        const Vec2d middle = right_of(before.along + after.along);
        if (is_slight || (is_between_lines && (is_outside ? is_pointed : can_be_trimmed(track, i))))
            return replace_last(after.at + middle * (half_ / (1 + cosine)));
        if (!is_outside) {
            add(after.at);
        } else if (is_pointed) {
            add(after.at + middle * (half_ / (1 + cosine)));
        } else if (join == LineJoin::round) {
            add_arc(after.at, right_of(before.along), right_of(after.along));
        } else if (join == LineJoin::clipped_mitre) {
            const double overshoot = half_ * (limit - square_root((1 + cosine) / 2)) / square_root((1 - cosine) / 2);
            add(edge_at(before) + before.along * overshoot);
            add(edge_at(after) - after.along * overshoot);
        }
        add(edge_at(after));
    }

    // The corner that closes a track is not one. It stays untrimmed, or the corners of a small loop could together
    // uncover its middle.
    static bool is_inner_corner_of_lines(Slice<const Waypoint> track, std::uint32_t i) {
        return i >= 2 && i + 1 < track.size && is_same_place(track[i - 2].along, track[i - 1].along) &&
               is_same_place(track[i].along, track[i + 1].along);
    }

    // Whether both lines cover all that is saved by going straight to where their inner edges meet.
    [[nodiscard]] bool can_be_trimmed(Slice<const Waypoint> track, std::uint32_t i) const {
        const double sine = cross(track[i].along, track[i - 1].along);
        const double spread = lesser(1 + dot(track[i].along, track[i - 1].along), 1.0);
        const double room = lesser(length_of(track[i].at - track[i - 2].at), length_of(track[i + 1].at - track[i].at));
        return half_ * sine < room * spread;
    }

    // Counter-clockwise between two directions, for up to half a turn, and without its ends.
    void add_arc(const Vec2d& centre, const Vec2d& from, const Vec2d& to) {
        Vec2d spoke = rotated(from, step_);
        for (std::uint32_t i = 0; i < 2 * quarter_steps_ && dot(spoke, to) < half_step_.cosine; ++i) {
            add(centre + spoke * half_);
            spoke = rotated(spoke, step_);
        }
    }

    void add_cap(const Waypoint& end) {
        const Vec2d right = right_of(end.along);
        if (stroke_.cap == LineCap::round) add_arc(end.at, right, right * -1);
        if (stroke_.cap != LineCap::square) return;
        add(end.at + (end.along + right) * half_);
        add(end.at + (end.along - right) * half_);
    }

    const Stroke& stroke_;
    double half_;   // of the width
    double speck_;  // a length that cannot be seen
    std::uint32_t quarter_steps_;
    Angle step_{};       // of an arc
    Angle half_step_{};  // and a little more
    PolygonVisitor visit_;
    Array<Vec2d> edge_;
    Result<> status_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
