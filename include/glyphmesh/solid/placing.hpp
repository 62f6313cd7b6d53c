// Checks a placed glyph, and finds its place on the canvas.
#pragma once

#include "../api/placed_text.hpp"
#include "canvas.hpp"

namespace glyphmesh::detail {

inline Error at_glyph(const Error& error, const PlacedGlyph& glyph) {
    if (glyph.font == nullptr) return error;
    const Error named = error.with_glyph(glyph.id);
    return glyph.text_end > glyph.text_begin ? named.with_text_offset(glyph.text_begin) : named;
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

inline constexpr Error placed_too_far{ErrorCode::limit_exceeded, "a glyph is placed over 2^40 EM from the origin"};

// Finds the glyph's pen. Returning that would cost a cached glyph a twentieth of its time.
inline Result<> place_glyph(const PlacedGlyph& glyph, const Canvas& canvas, Pen& pen) {
    if (glyph.font == nullptr) return bad_argument("a placed glyph has no font");
    GLYPHMESH_TRY(check_glyph(glyph));
    const double x = (double{glyph.position.x} - double{canvas.origin.x}) * canvas.steps_per_unit;
    const double y = (double{glyph.position.y} - double{canvas.origin.y}) * canvas.steps_per_unit;
    if (greater(magnitude(x), magnitude(y)) > limits::pen_reach_em * grid_per_em) return placed_too_far;
    pen = {round_to_integer(canvas.tracing.mirror ? -x : x) + canvas.shift.x, round_to_integer(y) + canvas.shift.y};
    return {};
}

}  // namespace glyphmesh::detail
