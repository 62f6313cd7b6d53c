// Flat text: one textured quad for each glyph, from an atlas that the caller has made.
#pragma once

#include <concepts>

#include "../core/function_ref.hpp"
#include "../emit/sink_ref.hpp"
#include "choices.hpp"
#include "sink.hpp"

namespace glyphmesh {

/// A glyph's picture in an atlas.
struct AtlasGlyph {
    /// What the picture covers, in EM from the glyph's origin, y upward. With no area, the glyph gets no quad.
    Rect bounds{};
    /// The UVs at `bounds.low` and at `bounds.high`. For an image whose first row is its top, `low.y` is the greater.
    Rect uv{};
};

namespace detail {
Result<Built> write_quads(const PlacedText& text, FunctionRef<AtlasGlyph(const PlacedGlyph&)> atlas,
                          const SinkRef& sink, Winding winding);
}  // namespace detail

/// Writes four vertices and two triangles for each glyph, at z = 0 and facing +z, as Part::front. `atlas` is called as
/// AtlasGlyph(const PlacedGlyph&) once for each glyph, spaces included. For an underline or a strike-through only its
/// `uv` is used, which should name a filled place. The text's slant, stretch and origin apply, and its `em_size` must
/// be set, as a Layout's is. It allocates nothing. After an error the sink holds whole quads only.
template <std::invocable<const PlacedGlyph&> Atlas, Sink S>
Result<Built> atlas_quads(const PlacedText& text, Atlas&& atlas, S&& sink,
                          Winding winding = Winding::counter_clockwise) {
    return detail::write_quads(
        text, [&](const PlacedGlyph& glyph) -> AtlasGlyph { return atlas(glyph); }, detail::refer_to(sink), winding);
}

}  // namespace glyphmesh
