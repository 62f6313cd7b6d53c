// How the nine scripts of the Indic model differ.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../plain/characters.hpp"
#include "../unicode/scripts.hpp"
#include "syllables.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

inline constexpr std::uint64_t indic_consonants = letters | set_of(Part::medial_below);
inline constexpr std::uint64_t indic_vowel_signs =
    set_of(Part::vowel_before, Part::vowel_above, Part::vowel_below, Part::vowel_after, Part::gurmukhi_ii);

// How a text asks for a reph, the form of a first ra that is drawn above a later letter.
enum class RephSpelling : std::uint8_t { ra_virama, ra_virama_joiner, own_character };

struct IndicScript {
    unicode::Script script;
    char32_t virama;
    Slot vowel_above;
    Slot vowel_below;
    Slot vowel_after;
    Slot reph;  // where it ends up
    RephSpelling reph_spelling = RephSpelling::ra_virama;
    bool subjoins_before_base = true;  // `blwf` applies on both sides of the base
    bool has_half_forms = true;        // else what stands before the base is a letter of its own, outside any vowel
};

// The script must be one of the nine.
inline const IndicScript& indic_script(unicode::Script script) {
    using enum unicode::Script;
    using enum Slot;
    using enum RephSpelling;
    static constexpr IndicScript scripts[] = {
        {devanagari, 0x094D, after_subjoined, after_subjoined, after_subjoined, before_postfixed},
        {bengali, 0x09CD, after_subjoined, after_subjoined, after_postfixed, after_subjoined},
        {gurmukhi, 0x0A4D, after_postfixed, after_postfixed, after_postfixed, before_subjoined},
        {gujarati, 0x0ACD, after_subjoined, after_postfixed, after_postfixed, before_postfixed},
        {oriya, 0x0B4D, after_base, after_subjoined, after_postfixed, after_base},
        {tamil, 0x0BCD, after_subjoined, after_postfixed, after_postfixed, after_postfixed, ra_virama, true, false},
        {telugu, 0x0C4D, before_subjoined, before_subjoined, before_subjoined, after_postfixed, ra_virama_joiner,
         false},
        {kannada, 0x0CCD, before_subjoined, before_subjoined, before_subjoined, after_postfixed, ra_virama, false},
        {malayalam, 0x0D4D, after_subjoined, after_postfixed, after_postfixed, after_base, own_character, true, false},
    };
    const IndicScript* found = scripts;
    while (found->script != script) ++found;
    return *found;
}

// The slot that a character asks for by itself. Slot::none if it goes wherever its neighbours go.
inline Slot own_slot(const IndicScript& script, const Glyph& glyph) {
    const char32_t character = glyph.character;
    if (character == 0x0A51) return Slot::subjoined;         // Gurmukhi udaat
    if (character == 0x0B01) return Slot::before_subjoined;  // Oriya candrabindu
    switch (glyph.part) {
        case Part::vowel_before: return Slot::vowel_before;
        case Part::vowel_above: return script.vowel_above;
        case Part::vowel_below: return script.vowel_below;
        case Part::vowel_after:
        case Part::gurmukhi_ii: {
            // Telugu's and Kannada's vocalic r, and Kannada's long vowels, do not touch the base.
            const bool detached = is_between(character, 0x0C43, 0x0C44) || is_between(character, 0x0CC3, 0x0CD6);
            return detached ? Slot::after_subjoined : script.vowel_after;
        }
        case Part::modifier_after:
        case Part::ending_after:
        case Part::cantillation:
        case Part::avagraha: return Slot::sign;
        default: return unicode::is_in(glyph.part, indic_consonants) ? Slot::base : Slot::none;
    }
}

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
