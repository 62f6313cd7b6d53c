// Checks a glyph that the caller or the full layout has placed.
#pragma once

#include "../solid/placing.hpp"

namespace glyphmesh::detail {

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
