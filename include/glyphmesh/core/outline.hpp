// Outlines: contours of lines, quadratics and cubics.
#pragma once

#include <cstdint>
#include <span>

#include "grid.hpp"
#include "vectors.hpp"

namespace glyphmesh {

enum class Verb : std::uint8_t { move, line, quadratic, cubic };

/// One step of an outline. A move starts a contour; every contour closes by itself, with a line if need be.
struct PathStep {
    Verb verb = Verb::move;
    Vec2 to{};
    Vec2 control1{};  ///< Quadratics and cubics only.
    Vec2 control2{};  ///< Cubics only.
    friend constexpr bool operator==(const PathStep&, const PathStep&) = default;
};

constexpr PathStep move_to(Vec2 to) { return {Verb::move, to, {}, {}}; }
constexpr PathStep line_to(Vec2 to) { return {Verb::line, to, {}, {}}; }
constexpr PathStep quadratic_to(Vec2 control, Vec2 to) { return {Verb::quadratic, to, control, {}}; }
constexpr PathStep cubic_to(Vec2 control1, Vec2 control2, Vec2 to) { return {Verb::cubic, to, control1, control2}; }

/// Contours that may overlap, cross and wind either way. They are filled by the non-zero rule.
using Outline = std::span<const PathStep>;

namespace detail {

// A PathStep on the grid. Controls that the verb does not use are zero.
struct GridStep {
    Verb verb;
    Point to;
    Point control1;
    Point control2;
};

}  // namespace detail
}  // namespace glyphmesh
