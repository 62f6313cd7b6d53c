// Finds a glyph's place on the canvas.
#pragma once

#include "../api/placed_text.hpp"
#include "canvas.hpp"

namespace glyphmesh::detail {

inline Error at_glyph(const Error& error, const PlacedGlyph& glyph) {
    if (glyph.font == nullptr) return error;
    const Error named = error.with_glyph(glyph.id);
    return glyph.text_end > glyph.text_begin ? named.with_text_offset(glyph.text_begin) : named;
}

inline constexpr Error placed_too_far{ErrorCode::limit_exceeded, "a glyph is placed over 2^40 EM from the origin"};

// Finds the glyph's pen. Returning that would cost a cached glyph a twentieth of its time.
inline Result<> find_pen(const PlacedGlyph& glyph, const Canvas& canvas, Pen& pen) {
    const double x = (double{glyph.position.x} - double{canvas.origin.x}) * canvas.steps_per_unit;
    const double y = (double{glyph.position.y} - double{canvas.origin.y}) * canvas.steps_per_unit;
    if (greater(magnitude(x), magnitude(y)) > limits::pen_reach_em * grid_per_em) return placed_too_far;
    pen = {round_to_integer(canvas.tracing.mirror ? -x : x) + canvas.shift.x, round_to_integer(y) + canvas.shift.y};
    return {};
}

}  // namespace glyphmesh::detail
