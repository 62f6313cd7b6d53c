// Stroke: the line that a pen draws along an outline, as SVG defines it.
#pragma once

#include <cstdint>
#include <span>

namespace glyphmesh {

/// How an open contour or a dash ends.
enum class LineCap : std::uint8_t {
    butt,    ///< At its last point.
    round,   ///< In half a disc.
    square,  ///< Half its width further on.
};

/// How a stroke goes round the outside of a corner.
enum class LineJoin : std::uint8_t {
    mitre,          ///< To a point or, past Stroke::mitre_limit, as `bevel`.
    clipped_mitre,  ///< To a point, which is cut off at that limit.
    round,
    bevel,  ///< Straight across.
};

/// Its lengths are in the outline's own units.
struct Stroke {
    float width = 1;
    LineCap cap = LineCap::butt;
    LineJoin join = LineJoin::mitre;
    float mitre_limit = 4;  ///< How far a corner's point may lie from the corner, in half widths. At least 1.
    /// The lengths of a dash, a gap, a dash and so on, which repeat along each contour. A dash of no length is only its
    /// caps. None, or all 0, give an unbroken line. Borrowed.
    std::span<const float> dashes{};
    float dash_offset = 0;  ///< How far into the dashes each contour starts.
};

}  // namespace glyphmesh
