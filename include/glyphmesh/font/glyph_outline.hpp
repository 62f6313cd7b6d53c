// A glyph's outline on the grid, whichever way the font stores it.
#pragma once

#include <cstdint>

#include "../api/font.hpp"
#include "../api/result.hpp"
#include "../core/arena.hpp"
#include "../core/array.hpp"
#include "../core/outline.hpp"
#include "charstring.hpp"
#include "glyf.hpp"

namespace glyphmesh::detail {

inline Result<> read_stored_outline(const Face& face, std::uint32_t glyph, Arena& arena, Array<GridStep>& out) {
    if (glyph >= face.glyph_count) return Error{ErrorCode::glyph_out_of_range, "the font has no glyph with that id"};
    return has_glyf(face) ? read_glyf_outline(face, glyph, arena, out) : read_cff_outline(face, glyph, arena, out);
}

// Fills `out`, which is empty on entry, with y up and all points within limits::glyph_reach_em. Each contour is a move
// and at least one more step. Temporary arrays stay allocated in the caller's Scope. Errors carry the glyph.
inline Result<> read_outline(const Font& font, GlyphId glyph, Arena& arena, Array<GridStep>& out) {
    const Result<> read = read_stored_outline(face_of(font), static_cast<std::uint32_t>(glyph), arena, out);
    if (!read) {
        out.clear();
        return read.error().with_glyph(glyph);
    }
    out.shrink_to_fit();
    return {};
}

}  // namespace glyphmesh::detail
