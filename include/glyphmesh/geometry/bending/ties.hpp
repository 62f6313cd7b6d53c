// The ties of a rail that follows a track.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../strokes/track.hpp"
#include "rail.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// By over a quarter of a degree.
inline bool is_corner(const Vec2d& before, const Vec2d& after) { return dot(before, after) < 1 - 1e-5; }

// As at the corner of a frame, so that heights stay true on both sides; but no longer than 2.
inline Vec2d spoke_between(const Vec2d& before, const Vec2d& after) {
    const Vec2d sum = turned_left(before + after);
    const double length = length_of(sum);
    return length < 0x1p-20 ? before : sum * (lesser(2 / length, 2.0) / length);
}

// Their x is the distance along the track, which has a length. Spokes lean towards a corner over `ease` at most. An
// open track runs straight on at both ends.
inline Result<Slice<Tie>> ties_along(Slice<const Waypoint> track, bool is_closed, double ease, Arena& arena) {
    Array<Tie> ties(arena);
    if (!ties.reserve(std::size_t{3} * track.size + 2)) return out_of_memory;
    const auto add = [&](double x, const Vec2d& at, const Vec2d& spoke) {
        if (ties.empty() || x > ties.back().x) ties.push_reserved({x, at, spoke});
    };
    const auto add_between = [&](double x, const Waypoint& from, const Waypoint& to, double share) {
        const Waypoint between = waypoint_between(from, to, share);
        add(x, between.at, turned_left(between.along));
    };
    const Waypoint& first = track[0];
    const Waypoint& last = track[track.size - 1];
    if (!is_closed) add(-ease, first.at - first.along * ease, turned_left(first.along));

    Vec2d arriving = is_closed ? track[track.size - 2].along : first.along;
    double x = 0;
    for (std::uint32_t i = 0; i + 1 < track.size; ++i) {
        const Waypoint& from = track[i];
        const Waypoint& to = track[i + 1];
        const double length = distance_between(from, to);
        if (length == 0) continue;
        add(x, from.at, spoke_between(arriving, from.along));
        const bool is_long = length > 2 * ease;
        if (is_long && is_corner(arriving, from.along)) add_between(x + ease, from, to, ease / length);
        x += length;
        if (is_long && i + 2 < track.size && is_same_place(track[i + 2].at, to.at) &&
            is_corner(to.along, track[i + 2].along))
            add_between(x - ease, from, to, 1 - ease / length);
        arriving = to.along;
    }
    add(x, last.at, is_closed ? ties[0].spoke : turned_left(arriving));
    if (!is_closed) add(x + ease, last.at + arriving * ease, turned_left(arriving));
    return ties.slice();
}

// Left for right, both before and after they act.
inline void mirror(Slice<Tie> ties) {
    reverse(ties.begin(), ties.end());
    for (auto& [x, at, spoke] : ties) {
        x = -x;
        at.x = -at.x;
        spoke.x = -spoke.x;
    }
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
