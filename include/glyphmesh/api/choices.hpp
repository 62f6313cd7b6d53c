// The values of those options that both headers have.
#pragma once

#include <cstdint>

namespace glyphmesh {

/// Chooses the character map and pair kerning, left to right: the only layout of the lite header. It needs no memory,
/// whatever the text's length, but is faster with 7 KiB of the cache. It links neither shaping nor Unicode's tables. It
/// has no ligatures, placed marks, joining or right-to-left text, does not kern fallback fonts, and gives
/// ErrorCode::bad_option for the options that need FullLayout.
struct PlainLayout {};

/// Where each line lies within the block, which is as wide as the box or else as the widest line.
enum class Align : std::uint8_t {
    start,  ///< Left in a left-to-right paragraph, right in a right-to-left one.
    end,
    left,
    centre,
    right,
    justified,  ///< Wrapped lines fill the box's width; the last line of a paragraph is aligned as by `start`.
};

/// The point of the block that lands on the origin. The block runs from the first line's ascent to the last one's
/// descent.
enum class Anchor : std::uint8_t {
    origin,  ///< The left edge, on the first baseline.
    top_left,
    top,
    top_right,
    left,
    centre,
    right,
    bottom_left,
    bottom,
    bottom_right,
    baseline,  ///< Midway from left to right, and as high as `origin`: for a text that is to be bent.
};

/// What Options::size measures.
enum class SizeBasis : std::uint8_t { em, cap_height };

/// Which surfaces are written. A bevel goes with its cap. The solid is closed only with all three.
struct Surfaces {
    bool front = true;
    bool back = true;
    bool walls = true;
    friend constexpr bool operator==(const Surfaces&, const Surfaces&) = default;
};

/// The order of a triangle's corners, seen from outside.
enum class Winding : std::uint8_t { counter_clockwise, clockwise };

/// How UVs run on caps.
enum class CapUvs : std::uint8_t {
    box,  ///< From 0 to 1 across the text's advance box, each way.
    em,   ///< In EM from the origin, so that a texture stays square.
};

/// How an edge that is moved sideways goes round a corner that opens.
enum class Corners : std::uint8_t {
    mitre,  ///< To a point, which is cut off if it is very long.
    round,  ///< On an arc, at the true distance.
};

enum class BevelProfile : std::uint8_t {
    round,   ///< A quarter ellipse that bulges outward.
    cove,    ///< A hollow quarter ellipse.
    custom,  ///< Bevel::points.
};

enum class BevelSides : std::uint8_t { both, front, back };

}  // namespace glyphmesh
