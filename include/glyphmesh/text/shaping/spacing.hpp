// Advances that do not come from GPOS: borrowed spaces, the `kern` table, and marks that take no room.
#pragma once

#include <cstdint>

#include "../plain/characters.hpp"
#include "run_state.hpp"

namespace glyphmesh::detail::shaping {

inline void size_borrowed_spaces(const Face& face, Slice<Glyph> glyphs) {
    for (Glyph& glyph : glyphs) {
        if (glyph.has(trait::borrowed_space)) glyph.advance = missing_space_width(face, glyph.character);
    }
}

// The table's pairs are in visual order. Each glyph takes half of the change, so that a caret stands between them.
inline void apply_kern_table(RunState& state) {
    const Slice<Glyph> glyphs = state.glyphs.close_gap();
    const KernTable& table = state.plan.kern_table;
    std::uint32_t previous = not_found;
    for (std::uint32_t at = 0; at < glyphs.size; ++at) {
        if (glyphs[at].is_mark() || glyphs[at].has(trait::ignorable)) continue;
        if (previous != not_found) {
            Glyph& left = glyphs[state.right_to_left ? at : previous];
            Glyph& right = glyphs[state.right_to_left ? previous : at];
            const std::uint64_t key = memo_key(Question::kern_pair, left.id, right.id);
            const std::uint64_t* known = state.plan.memo.find(key, state.budget);
            if (known == nullptr && !state.budget.spend(table.subtable_count())) return;
            const auto change = static_cast<std::int32_t>(
                known != nullptr
                    ? *known
                    : state.plan.memo.remember(key, static_cast<std::uint32_t>(table.between(left.id, right.id)),
                                               table.subtable_count()));
            if (change != 0) {
                const std::int32_t half = change >> 1;
                left.advance = bounded(left.advance + half);
                right.advance = bounded(right.advance + change - half);
                right.x_offset = bounded(right.x_offset + change - half);
                state.glyphs.mark_boundaries(previous, at + 1, trait::tied);
            }
        }
        previous = at;
    }
}

// With `hang_back`, a mark that was drawn in a cell of its own moves over the letter before it.
inline void zero_mark_advances(Slice<Glyph> glyphs, bool hang_back) {
    for (Glyph& glyph : glyphs) {
        if (!glyph.is_mark()) continue;
        if (hang_back) glyph.x_offset = bounded(glyph.x_offset - glyph.advance);
        glyph.advance = 0;
    }
}

inline void zero_ignorables(Slice<Glyph> glyphs) {
    for (Glyph& glyph : glyphs) {
        if (glyph.has(trait::ignorable)) glyph.advance = glyph.x_offset = glyph.y_offset = 0;
    }
}

}  // namespace glyphmesh::detail::shaping
