// Arabic for fonts whose joined letters are found only in Unicode's presentation forms, and not by features.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../font/cmap.hpp"
#include "run_state.hpp"
#include "substitution.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

inline constexpr FeatureMask arabic_forms = mask::isolated | mask::final | mask::initial | mask::medial;

// The presentation form of a letter, or 0. A letter's forms stand together: isolated, final, initial, medial.
inline char32_t presentation_form(char32_t letter, FeatureMask features) {
    struct Block {
        char32_t first_form;
        std::uint32_t count;
        const char* letters;  // for each, its low byte and how many forms it has
    };
    static constexpr Block blocks[] = {
        {0xFE80, 36,
         "\x21\1\x22\2\x23\2\x24\2\x25\2\x26\4\x27\2\x28\4\x29\2\x2A\4\x2B\4\x2C\4\x2D\4\x2E\4\x2F\2\x30\2\x31\2\x32\2"
         "\x33\4\x34\4\x35\4\x36\4\x37\4\x38\4\x39\4\x3A\4\x41\4\x42\4\x43\4\x44\4\x45\4\x46\4\x47\4\x48\2\x49\2\x4A"
         "\4"},
        {0xFB50, 30,
         "\x71\2\x7B\4\x7E\4\x80\4\x7A\4\x7F\4\x79\4\xA4\4\xA6\4\x84\4\x83\4\x86\4\x87\4\x8D\2\x8C\2\x8E\2\x88\2\x98\2"
         "\x91\2\xA9\4\xAF\4\xB3\4\xB1\4\xBA\2\xBB\4\xC0\2\xC1\4\xBE\4\xD2\2\xD3\2"},
        {0xFBD3, 9, "\xAD\4\xC7\2\xC6\2\xC8\2\x77\1\xCB\2\xC5\2\xC9\2\xD0\4"},
        {0xFBFC, 1, "\xCC\4"},
    };
    if (letter >> 8U != 6 || (features & arabic_forms) == 0) return 0;
    const std::uint32_t form = (features & mask::isolated) != 0  ? 0
                               : (features & mask::final) != 0   ? 1
                               : (features & mask::initial) != 0 ? 2
                                                                 : 3;
    if (letter == 0x0649 && form >= 2) return 0xFBE8 + form - 2;  // alef maksura's other two stand apart
    for (const Block& block : blocks) {
        char32_t first = block.first_form;
        for (std::uint32_t index = 0; index < block.count; ++index) {
            const std::uint32_t forms = static_cast<unsigned char>(block.letters[2 * index + 1]);
            if (static_cast<unsigned char>(block.letters[2 * index]) == (letter & 0xFFU)) {
                return form < forms ? first + form : 0;
            }
            first += forms;
        }
    }
    return 0;
}

// The isolated ligature of lam with this alef, which the final one follows; or 0.
constexpr char32_t lam_ligature(char32_t alef) {
    switch (alef) {
        case 0x0622: return 0xFEF5;
        case 0x0623: return 0xFEF7;
        case 0x0625: return 0xFEF9;
        case 0x0627: return 0xFEFB;
        default: return 0;
    }
}

inline void substitute_presentation_forms(RunState& state, Substituter& substituter) {
    constexpr char32_t lam = 0x0644;
    std::uint32_t previous = not_found;
    for (std::uint32_t at = 0; at < state.glyphs.size(); ++at) {
        Glyph& glyph = state.glyphs[at];
        if (glyph.is_mark()) continue;
        if (previous != not_found && state.glyphs[previous].character == lam && (glyph.features & mask::final) != 0) {
            const char32_t ligature = lam_ligature(glyph.character);
            const char32_t joined = (state.glyphs[previous].features & mask::medial) != 0 ? 1 : 0;
            if (const std::uint32_t id = ligature != 0 ? glyph_of(state.face, ligature + joined) : 0; id != 0) {
                const std::uint32_t places[] = {previous, at--};
                substituter.ligate({places, 2}, id);
                previous = not_found;
                continue;
            }
        }
        const char32_t form = glyph.id != 0 ? presentation_form(glyph.character, glyph.features) : 0;
        if (const std::uint32_t id = form != 0 ? glyph_of(state.face, form) : 0; id != 0) {
            replace(state, glyph, id, glyph.kind);
        }
        previous = at;
    }
}

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
