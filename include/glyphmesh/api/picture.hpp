// Picture: filled outlines in several colours and heights, such as a logo.
#pragma once

#include <optional>
#include <span>

#include "colour.hpp"
#include "outline.hpp"

namespace glyphmesh {

/// One part of a Picture.
struct Fill {
    Outline outline{};  ///< Borrowed.
    FillRule rule = FillRule::non_zero;
    std::optional<Colour> colour{};  ///< Unset: that of the element, as for text.
    float rise = 0;                  ///< The share of Options::relief by which it stands out, from 0 to 1.
};

/// Fills in the order of painting: a later one covers those before it. Options treat it as they do a colour glyph.
using Picture = std::span<const Fill>;

}  // namespace glyphmesh
