// Outlines: contours of lines, quadratics and cubics.
#pragma once

#include <cstdint>
#include <span>

#include "vectors.hpp"

namespace glyphmesh {

enum class Verb : std::uint8_t { move, line, quadratic, cubic };

/// One step of an outline. A move starts a contour, which closes by itself, with a line if need be.
struct PathStep {
    Verb verb = Verb::move;
    Vec2 to{};
    Vec2 control1{};    ///< Quadratics and cubics only.
    Vec2 control2{};    ///< Cubics only.
    bool open = false;  ///< Moves only. A Stroke leaves the contour open, and gives it caps. A fill still closes it.
    friend constexpr bool operator==(const PathStep&, const PathStep&) = default;
};

constexpr PathStep move_to(Vec2 to) { return {Verb::move, to, {}, {}}; }
constexpr PathStep open_move_to(Vec2 to) { return {Verb::move, to, {}, {}, true}; }
constexpr PathStep line_to(Vec2 to) { return {Verb::line, to, {}, {}}; }
constexpr PathStep quadratic_to(Vec2 control, Vec2 to) { return {Verb::quadratic, to, control, {}}; }
constexpr PathStep cubic_to(Vec2 control1, Vec2 control2, Vec2 to) { return {Verb::cubic, to, control1, control2}; }

/// Contours that may overlap, cross and wind either way. They are filled by the non-zero rule, unless another is named.
using Outline = std::span<const PathStep>;

/// Which places an outline fills.
enum class FillRule : std::uint8_t {
    non_zero,  ///< Those that it winds round more often one way than the other.
    even_odd,  ///< Those that it winds round an odd number of times.
};

}  // namespace glyphmesh
