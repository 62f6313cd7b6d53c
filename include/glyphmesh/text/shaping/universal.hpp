// The Universal Shaping Engine, which lets the font's basic features say what has to move.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "syllables.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

inline void offer_reph(const Syllable& syllable) {
    syllable.give(mask::reph, 0, syllable[0].part == Part::repha ? 1 : lesser(syllable.size, 3U));
}

// In a script whose letters have no joining types, whole syllables take the forms for their place in a word.
inline void join_syllables(RunState& state) {
    Slice<Glyph> last;  // empty unless it reaches on
    FeatureMask last_form = 0;
    for_each_syllable(state, [&](const Syllable& syllable) {
        if (syllable[0].has(trait::in_plain_syllable)) {
            last = {};
            return;
        }
        const FeatureMask joined_form = last_form == mask::final ? mask::medial : mask::initial;
        for (Glyph& glyph : last) glyph.features ^= static_cast<FeatureMask>(last_form | joined_form);
        last_form = last.empty() ? mask::isolated : mask::final;
        if (!last.empty()) syllable[0].add(trait::tied);
        syllable.give(last_form, 0, syllable.size);
        last = syllable;
    });
}

inline void forget_substitutions(RunState& state) {
    for (Glyph& glyph : state.glyphs.close_gap()) glyph.remove(trait::substituted);
}

// In each syllable, the first glyph with the feature that has been substituted since then plays the part from now on.
inline void recast_substituted(RunState& state, FeatureMask feature, Part part) {
    for_each_syllable(state, [&](const Syllable& syllable) {
        for (Glyph& glyph : syllable) {
            if ((glyph.features & feature) == 0) return;
            if (!glyph.has(trait::substituted)) continue;
            glyph.part = part;
            return;
        }
    });
}

// A repha goes after the last base, and what is drawn before the base goes there; neither passes a virama.
inline void reorder_universal(const Syllable& syllable) {
    using enum unicode::SyllablePart;
    constexpr std::uint64_t viramas = set_of(virama, al_lakuna, stacker);
    constexpr std::uint64_t after_bases =
        set_of(medial_before, medial_above, medial_below, medial_after, vowel_before, vowel_above, vowel_below,
               vowel_after, modifier_before, modifier_above, modifier_below, modifier_after, final_above, final_below,
               final_after, ending_above, ending_below, ending_after);
    if (syllable[0].has(trait::in_plain_syllable)) return;
    if (syllable[0].part == repha) {
        std::uint32_t end = 1;
        while (end < syllable.size && !unicode::is_in(syllable[end].part, after_bases) && !syllable.is(end, viramas))
            ++end;
        syllable.move(0, end - 1);
    }
    std::uint32_t front = 0;
    for (std::uint32_t at = 0; at < syllable.size; ++at) {
        if (syllable.is(at, viramas)) front = at + 1;
        // Of a vowel that the font has split, only the first piece moves.
        const bool leads = unicode::is_in(syllable[at].part, set_of(vowel_before, modifier_before));
        if (leads && syllable[at].component == 0) syllable.move(at, front);
    }
    syllable.mend_clusters();
}

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
