// Checks glyphs that the caller or the full layout has placed.
#pragma once

#include "../solid/placing.hpp"

namespace glyphmesh::detail {

inline Result<> check_placed_text(const PlacedText& text) {
    if (!is_finite(text.origin) || !is_proper(text.advance_box))
        return bad_argument("origin and advance_box must be finite, with low at or below high");
    if (!is_within(text.em_size, limits::least_em_size, limits::em_size))
        return bad_option(Field::size, "size must give an EM from 1e-20 to 1e20");
    return check_slant_and_stretch(text.slant, text.stretch);
}

inline bool is_rule(const PlacedGlyph& glyph) { return glyph.rule_thickness > 0; }

inline Result<> check_glyph(const PlacedGlyph& glyph) {
    if (!is_finite(glyph.position)) return bad_argument("a placed glyph's position must be finite");
    if (!is_within(glyph.scale, 1 / limits::style_scale, limits::style_scale))
        return bad_argument("a placed glyph's scale must be from 1/64 to 64");
    if (glyph.depth && !is_depth(*glyph.depth))
        return bad_argument("a placed glyph's depth must be 0, or from 1e-12 to 1e12");
    if (!is_finite(glyph.rule_thickness) || glyph.rule_thickness < 0 || (is_rule(glyph) && !is_finite(glyph.advance)))
        return bad_argument(
            "a placed glyph's rule_thickness must be finite and not negative, and a rule's advance finite");
    return {};
}

inline Result<> check_drawable(const PlacedGlyph& glyph) {
    return glyph.font != nullptr ? check_glyph(glyph) : bad_argument("a placed glyph has no font");
}

}  // namespace glyphmesh::detail
