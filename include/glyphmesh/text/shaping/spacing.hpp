// Advances that do not come from GPOS: borrowed spaces, the `kern` table, and marks that take no room.
#pragma once

#include <cstdint>

#include "../../font/cmap.hpp"
#include "../../font/metrics.hpp"
#include "job.hpp"

namespace glyphmesh::detail::shaping {

// The width of a space that the font lacks. `ordinary` is that of U+0020.
inline std::int32_t space_width(const Face& face, char32_t space, std::int32_t ordinary) {
    const auto em = static_cast<std::int32_t>(face.units_per_em);
    const auto em_over = [em](std::int32_t parts) { return (em + parts / 2) / parts; };
    const auto width_of = [&](char32_t model) {
        const std::uint32_t id = glyph_of(face, model);
        return id != 0 ? advance_of(face, id) : ordinary;
    };
    switch (space) {
        case 0x2000:
        case 0x2002: return em_over(2);
        case 0x2001:
        case 0x2003:
        case 0x3000: return em;
        case 0x2004: return em_over(3);
        case 0x2005: return em_over(4);
        case 0x2006: return em_over(6);
        case 0x2007: return width_of('0');
        case 0x2008: return width_of('.');
        case 0x2009: return em_over(5);
        case 0x200A: return em_over(16);
        case 0x202F: return ordinary / 2;
        case 0x205F: return em * 4 / 18;
        default: return ordinary;
    }
}

inline void size_borrowed_spaces(const Face& face, Slice<Glyph> glyphs) {
    for (Glyph& glyph : glyphs) {
        if (!glyph.has(trait::borrowed_space)) continue;
        const std::int32_t ordinary = glyph.id != 0 ? glyph.advance : static_cast<std::int32_t>(face.units_per_em / 4);
        glyph.advance = space_width(face, glyph.character, ordinary);
    }
}

// The table's pairs are in visual order. Each glyph takes half of the change, so that a caret stands between them.
inline void apply_kern_table(Job& job) {
    const Slice<Glyph> glyphs = job.glyphs.close_gap();
    const KernTable& table = job.plan.kern_table;
    std::uint32_t previous = not_found;
    for (std::uint32_t at = 0; at < glyphs.size; ++at) {
        if (glyphs[at].is_mark() || glyphs[at].has(trait::skippable)) continue;
        if (previous != not_found) {
            Glyph& left = glyphs[job.right_to_left ? at : previous];
            Glyph& right = glyphs[job.right_to_left ? previous : at];
            const std::uint64_t key = memo_key(Question::kern_pair, left.id, right.id);
            const std::uint64_t* known = job.plan.memo.find(key);
            if (known == nullptr && !job.budget.spend(table.subtable_count())) return;
            const auto change = static_cast<std::int32_t>(
                known != nullptr
                    ? *known
                    : job.plan.memo.remember(key, static_cast<std::uint32_t>(table.between(left.id, right.id))));
            if (change != 0) {
                const std::int32_t half = change >> 1;
                left.advance = bounded(left.advance + half);
                right.advance = bounded(right.advance + change - half);
                right.x_offset = bounded(right.x_offset + change - half);
                job.glyphs.mark_boundaries(previous, at + 1, trait::tied);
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
