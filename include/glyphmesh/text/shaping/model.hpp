// The rules that a script is shaped by.
#pragma once

#include <cstdint>

#include "../../font/bytes.hpp"
#include "../unicode/scripts.hpp"
#include "../unicode/syllables.hpp"

namespace glyphmesh::detail::shaping {

// Those from `indic` on work syllable by syllable. `universal` is the Universal Shaping Engine.
enum class ScriptModel : std::uint8_t { simple, arabic, hebrew, thai, hangul, indic, khmer, myanmar, universal };

constexpr bool has_syllables(ScriptModel model) { return model >= ScriptModel::indic; }

// The tag, such as dev3, under which a font asks for the universal model in an Indic script. Else 0.
inline Tag universal_tag(unicode::Script script) {
    const Tag newer = unicode::newer_opentype_tag(script);
    return newer != 0 && script != unicode::Script::myanmar ? newer + 1 : 0;
}

// `chosen` is the script tag under which the font's substitutions were found. A font that has none for the script
// itself was not made for the script's model.
inline ScriptModel model_of(unicode::Script script, Tag chosen) {
    using enum unicode::Script;
    switch (script) {
        case arabic: return ScriptModel::arabic;
        case syriac: return chosen == tag("DFLT") ? ScriptModel::simple : ScriptModel::arabic;
        case hebrew: return ScriptModel::hebrew;
        case thai:
        case lao: return ScriptModel::thai;
        case hangul: return ScriptModel::hangul;
        case khmer: return ScriptModel::khmer;
        default: break;
    }
    if (!unicode::script_has(script, unicode::ScriptFlag::has_syllables) || chosen == tag("DFLT") ||
        chosen == tag("latn")) {
        return ScriptModel::simple;
    }
    if (script == myanmar)
        return chosen == tag("mymr") ? ScriptModel::simple : ScriptModel::myanmar;  // those reorder by themselves
    return universal_tag(script) != 0 && chosen != universal_tag(script) ? ScriptModel::indic : ScriptModel::universal;
}

inline unicode::SyllablePart part_of(ScriptModel model, char32_t character) {
    return model == ScriptModel::universal ? unicode::universal_part_of(character)
                                           : unicode::dedicated_part_of(character);
}

}  // namespace glyphmesh::detail::shaping
