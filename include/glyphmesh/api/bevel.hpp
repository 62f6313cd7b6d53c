// The edge between a cap and its wall.
#pragma once

#include <span>

#include "choices.hpp"
#include "vectors.hpp"

namespace glyphmesh {

/// A bevel is cut inward unless `outward` is set, and strokes narrower than twice its size close to a ridge. No two of
/// its triangles cross, and each has an area, within 64 EM of the origin.
struct Bevel {
    float size = 0;       ///< From the wall to the cap, seen from the front; 0 for no bevel.
    float thickness = 0;  ///< How much of the depth each bevel takes; 0 for as much as its size.
    int segments = 3;     ///< Straight pieces of a round or cove profile, 1 (a chamfer) to 64.
    BevelProfile profile = BevelProfile::round;
    /// A custom profile from the wall (0, 0) to the cap (1, 1), which may be left out: x is the share of the size
    /// and y of the thickness, and neither may fall.
    std::span<const Vec2> points{};
    BevelSides sides = BevelSides::both;
    /// Where the bevel, or Options::draft, goes round a corner that opens. With `round`, its height follows the true
    /// distance from the outline, as a V-bit cuts.
    Corners corners = Corners::mitre;
    /// The cap keeps the letter's shape, and the wall moves out. Where slopes meet, they form a valley.
    bool outward = false;
};

/// Points are equal if they are the same in memory.
constexpr bool operator==(const Bevel& a, const Bevel& b) {
    const auto& [size, thickness, segments, profile, points, sides, corners, outward] = a;
    return size == b.size && thickness == b.thickness && segments == b.segments && profile == b.profile &&
           points.data() == b.points.data() && points.size() == b.points.size() && sides == b.sides &&
           corners == b.corners && outward == b.outward;
}

}  // namespace glyphmesh
