// The `hmtx` table: advances and left side bearings in font units, before variations.
#pragma once

#include <cstdint>

#include "../core/numbers.hpp"
#include "face.hpp"

namespace glyphmesh::detail {

// Glyphs at the end of the font share the last advance.
inline std::int32_t stored_advance(const Face& face, std::uint32_t glyph) {
    if (face.advance_count == 0) return 0;
    return static_cast<std::int32_t>(face.hmtx.u16(4 * lesser(glyph, face.advance_count - 1)));
}

inline std::int32_t left_side_bearing(const Face& face, std::uint32_t glyph) {
    if (face.advance_count == 0) return 0;
    return face.hmtx.i16(glyph < face.advance_count ? 4 * glyph + 2 : 2 * (face.advance_count + glyph));
}

}  // namespace glyphmesh::detail
