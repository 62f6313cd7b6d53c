// Shapes one run: characters in, positioned glyphs out.
#pragma once

#include "../../core/array.hpp"
#include "../../core/result.hpp"
#include "../../core/workspace.hpp"
#include "run.hpp"

namespace glyphmesh::detail {

// Appends the run's glyphs to `out`, which lives in the workspace's arena and may grow: call this in the Scope that
// `out` belongs to. Stores plans in the cache, so cache pointers do not survive the call. On failure `out` holds what
// it held before.
inline Result<> shape(const ShapingRun& run, const ShapingSettings& settings, Workspace& workspace,
                      Array<ShapedGlyph>& out);

// Whether shaping this grapheme cluster with the font would leave no glyph missing: each character is there as it
// is, composed or decomposed, or is a space or a default ignorable.
inline bool can_draw(const Font& font, Slice<const char32_t> cluster);

}  // namespace glyphmesh::detail
