// Everything that a caller of the lite header can choose. Lengths are in output units. The whole header has types of
// the same names, with these fields in the same order and with the same defaults, among others.
#pragma once

#include <optional>
#include <span>

#include "../choices.hpp"
#include "../font.hpp"
#include "../vectors.hpp"

namespace glyphmesh::lite {

/// A bevel is cut inward, and strokes narrower than twice its size close to a ridge.
struct Bevel {
    float size = 0;       ///< From the wall to the cap, seen from the front; 0 for no bevel.
    float thickness = 0;  ///< How much of the depth each bevel takes; 0 for as much as its size.
    int segments = 3;     ///< 1 (a chamfer) to 64.
    BevelProfile profile = BevelProfile::round;
    std::span<const Vec2> points{};  ///< A custom profile, rising from the wall (0, 0) to the cap (1, 1).
    BevelSides sides = BevelSides::both;
    Corners corners = Corners::mitre;
};

struct LayoutOptions {
    Align align = Align::start;  ///< Not Align::justified.
    Anchor anchor = Anchor::origin;
    bool kerning = true;
    float letter_spacing = 0;
    float line_spacing = 1;             ///< As a multiple of the font's own distance.
    std::optional<float> tab_width{};   ///< Unset: four spaces.
    float slant = 0;                    ///< x += slant * y.
    float stretch = 1;                  ///< Scales the width of glyphs and of their advances.
    char32_t stand_in = 0;              ///< For a character that no font has; 0 for the missing-glyph box.
    std::span<const Font> fallbacks{};  ///< Borrowed. Tried in order for what the font lacks or leaves blank.
};

struct Options {
    float size = 1;
    std::optional<float> depth{};  ///< 0 gives the front cap alone. Unset: a fifth of the size.
    int curve_quality = 32;        ///< Steps to a full turn, 3 to 1,024.
    Bevel bevel{};
    SizeBasis size_basis = SizeBasis::em;
    float crease_angle = 35;  ///< Smaller turns are shaded smooth. In degrees, 0 to 120.
    Surfaces surfaces{};
    Winding winding = Winding::counter_clockwise;
    LayoutOptions layout{};
    bool mirror = false;  ///< Left for right about x = 0, still facing outward.
    CapUvs cap_uvs = CapUvs::box;
};

}  // namespace glyphmesh::lite
