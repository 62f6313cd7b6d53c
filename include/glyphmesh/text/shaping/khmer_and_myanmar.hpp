// Khmer and Myanmar syllables start with their base, and are reordered once, before the font has shaped them.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "syllables.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

// A subscript ro goes before the base, and a vowel before that.
inline void reorder_khmer(const Syllable& syllable) {
    syllable.give(mask::below_base | mask::after_base, 1, syllable.size);
    std::uint32_t subscripts = 0;
    for (std::uint32_t at = 1; at < syllable.size; ++at) {
        if (syllable.is(at, Part::vowel_before)) {
            syllable.move(at, 0);
        } else if (syllable.is(at, Part::virama) && ++subscripts <= 3 && syllable.is(at + 1, Part::ra)) {
            syllable.give(mask::before_base, at, at + 2);
            syllable.give(mask::after_ro, at + 2, syllable.size);
            syllable.move(at, 0);
            syllable.move(at + 1, 1);
            subscripts = 2;
        }
    }
    syllable.mend_clusters();
}

// The vowel e and then a medial ra go before the base, a kinzi after it, and an anusvara before the vowels below.
inline void reorder_myanmar(const Syllable& syllable) {
    const bool has_kinzi = syllable.is(0, Part::ra) && syllable.is(1, Part::killer) && syllable.is(2, Part::virama);
    const std::uint32_t kinzi_size = has_kinzi ? 3 : 0;
    std::uint32_t base = syllable.find(letters, kinzi_size);
    if (base == syllable.size) base = 0;
    Slot reached = Slot::after_base;
    for (std::uint32_t at = 0; at < syllable.size; ++at) {
        Glyph& glyph = syllable[at];
        if (at < kinzi_size) {
            glyph.slot = Slot::after_base;
        } else if (at <= greater(base, kinzi_size)) {
            glyph.slot = at < base ? Slot::before_base : Slot::base;
        } else if (glyph.part == Part::vowel_before) {
            glyph.slot = Slot::vowel_before;
        } else if (glyph.part == Part::medial_before) {
            glyph.slot = Slot::before_base;
        } else if (glyph.part == Part::selector) {
            glyph.slot = syllable[at - 1].slot;
        } else if (reached == Slot::subjoined &&
                   unicode::is_in(glyph.part, set_of(Part::modifier_above, Part::cantillation))) {
            glyph.slot = Slot::before_subjoined;
        } else {
            const bool below = glyph.part == Part::vowel_below;
            if (reached == Slot::after_base && below) reached = Slot::subjoined;
            if (reached == Slot::subjoined && !below) reached = Slot::after_subjoined;
            glyph.slot = reached;
        }
    }
    syllable.sort_by_slot();
    syllable.mend_clusters();
}

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
