// FlatLayer: what a laser or a cutter does in one pass.
#pragma once

#include <cstdint>
#include <optional>

#include "colour.hpp"
#include "shape.hpp"

namespace glyphmesh {

/// One layer of a flat file; see Mesher::layers.
struct FlatLayer {
    Shape shape{};
    bool is_cut = false;  ///< Its edges are cut through. If not, its area is engraved or filled.
    /// How far it stands out from the plate's face; below 0, how deep it lies. With no plate, its thickness.
    float height = 0;
    std::optional<Colour> colour{};  ///< As GlyphInfo::colour.
    std::uint32_t style_id = 0;      ///< As PlacedGlyph::style_id.
};

}  // namespace glyphmesh
