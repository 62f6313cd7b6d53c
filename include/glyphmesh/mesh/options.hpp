// Everything that a caller can choose about a mesh. Lengths are in output units.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "../core/vectors.hpp"
#include "../geometry/bevel/profile.hpp"
#include "../text/layout_options.hpp"

namespace glyphmesh {

/// What Options::size measures.
enum class SizeBasis : std::uint8_t { em, cap_height };

enum class BevelSides : std::uint8_t { both, front, back };

/// A bevel is cut inward, so the silhouette never grows. Strokes narrower than twice its size close to a ridge.
struct Bevel {
    float size = 0;       ///< How far in from the wall; 0 for no bevel.
    float thickness = 0;  ///< How much of the depth each bevel takes; 0 for as much as its size.
    int segments = 3;     ///< Straight pieces of a round or cove profile, 1 (a chamfer) to 64.
    BevelProfile profile = BevelProfile::round;
    /// A custom profile from the wall (0, 0) to the cap (1, 1), which may be left out: x is the share of the size
    /// and y of the thickness, and neither may fall.
    std::span<const Vec2> points{};
    BevelSides sides = BevelSides::both;
};

/// Which surfaces are written. A bevel goes with its cap. The solid is closed only with all three.
struct Surfaces {
    bool front = true;
    bool back = true;
    bool walls = true;
    friend constexpr bool operator==(const Surfaces&, const Surfaces&) = default;
};

/// The order of a triangle's corners, seen from outside.
enum class Winding : std::uint8_t { counter_clockwise, clockwise };

/// A rounded rectangle that forms one solid with the text. Raised text keeps its place and has the plate behind it;
/// engraved text is cut into a plate whose face lies at z = depth / 2. Only the text's front is bevelled.
struct Plate {
    std::optional<float> thickness{};      ///< Behind the text, or under the engraving. Unset: the text's depth.
    std::optional<float> margin{};         ///< Around the ink. Unset: a quarter of the size.
    std::optional<float> corner_radius{};  ///< Unset: the margin. Reduced if it would not fit or would cut the text.
    bool engraved = false;
    friend constexpr bool operator==(const Plate&, const Plate&) = default;
};

struct Options {
    float size = 1;  ///< The EM, or the height of a capital: see `size_basis`. For an outline, its scale.
    /// Front to back, bevels included: the caps lie at z = +-depth / 2. 0 gives the front cap alone, and allows no
    /// bevel. Unset: a fifth of the size.
    std::optional<float> depth{};
    /// Steps to a full turn, 3 to 1,024. Curves also stay within 5 / quality^2 EM of their true shape.
    int curve_quality = 32;
    Bevel bevel{};
    SizeBasis size_basis = SizeBasis::em;
    /// Walls and bevels are shaded smooth where they turn by less than this many degrees, 0 (flat facets) to 120.
    float crease_angle = 35;
    Surfaces surfaces{};
    Winding winding = Winding::counter_clockwise;
    LayoutOptions layout{};
    /// Unites glyphs that overlap or touch, so that the whole text is manifold. Needs memory for the whole text.
    bool merge = false;
    std::optional<Rect> mask{};    ///< Keeps only what lies within this rectangle, as closed solids.
    std::optional<Plate> plate{};  ///< Implies `merge`.
};

}  // namespace glyphmesh
