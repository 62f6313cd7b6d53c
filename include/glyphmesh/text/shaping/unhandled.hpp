// The texts whose syllables the shaper cannot put in order.
#pragma once

#include "../../api/font.hpp"
#include "../../core/attributes.hpp"
#include "../../font/face.hpp"
#include "../plain/characters.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Tulu-Tigalari and Gurung Khema, which are newer than the Unicode tables.
constexpr bool is_in_unknown_syllabic_script(char32_t character) {
    return is_between(character, 0x1'1380, 0x1'13FF) || is_between(character, 0x1'6100, 0x1'613F);
}

// Whether the font's rules are only in Apple's or Graphite's tables, which the shaper does not read.
inline bool has_only_foreign_rules(const Font& font) {
    const auto has = [&](Tag name) { return !find_table(face_of(font), name).empty(); };
    return !has(tag("GSUB")) && (has(tag("morx")) || has(tag("mort")) || has(tag("Silf")));
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
