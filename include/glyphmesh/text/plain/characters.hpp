// The characters that are not simply drawn. This needs no Unicode tables, so the plain layout can use it.
#pragma once

#include <cstdint>
#include <span>

#include "../../api/font.hpp"
#include "../../core/attributes.hpp"
#include "../../font/cmap.hpp"
#include "../../font/metrics.hpp"

namespace glyphmesh::detail {

// The order matters only to the four predicates below, each of which holds from some kind on.
enum class CharacterKind : std::uint8_t {
    visible,
    no_break_space,  // is part of a word
    invisible,       // a control or a default ignorable
    space,
    tab,
    line_end,       // within a paragraph: VT, FF and LS
    paragraph_end,  // LF, CR, NEL and PS
};

constexpr bool may_hang(CharacterKind kind) { return kind >= CharacterKind::invisible; }
constexpr bool separates_words(CharacterKind kind) { return kind >= CharacterKind::space; }
constexpr bool is_tab_or_line_end(CharacterKind kind) { return kind >= CharacterKind::tab; }
constexpr bool ends_line(CharacterKind kind) { return kind >= CharacterKind::line_end; }

inline constexpr char32_t soft_hyphen = 0xAD;

constexpr bool is_between(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}
// Each range is its first and its last character. They are sorted.
constexpr bool is_in_ranges(char32_t character, std::span<const char32_t[2]> ranges) {
    for (const auto& range : ranges) {
        if (character <= range[1]) return character >= range[0];
    }
    return false;
}
constexpr bool is_control(char32_t character) { return character < ' ' || is_between(character, 0x7F, 0x9F); }
constexpr bool is_variation_selector(char32_t character) {
    return is_between(character, 0xFE00, 0xFE0F) || is_between(character, 0xE'0100, 0xE'01EF);
}

// Unicode's Default_Ignorable_Code_Point, less the fillers: characters that are not drawn.
inline bool is_ignorable(char32_t character) {
    static constexpr char32_t ranges[][2] = {
        {0xAD, 0xAD},     {0x34F, 0x34F},       {0x61C, 0x61C},      {0x17B4, 0x17B5}, {0x180B, 0x180F},
        {0x200B, 0x200F}, {0x202A, 0x202E},     {0x2060, 0x206F},    {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF},
        {0xFFF0, 0xFFF8}, {0x1'D173, 0x1'D17A}, {0xE'0000, 0xE'0FFF}};
    return is_in_ranges(character, ranges);
}

GLYPHMESH_NOINLINE inline CharacterKind kind_of_rare(char32_t character) {
    switch (character) {
        case '\t': return CharacterKind::tab;
        case '\v':
        case '\f':
        case 0x2028: return CharacterKind::line_end;
        case '\n':
        case '\r':
        case 0x85:
        case 0x2029: return CharacterKind::paragraph_end;
        case 0xA0:
        case 0x2007:
        case 0x202F: return CharacterKind::no_break_space;
        case 0x205F:
        case 0x3000: return CharacterKind::space;
        default: break;
    }
    if (is_between(character, 0x2000, 0x200A)) return CharacterKind::space;
    return is_control(character) || is_ignorable(character) ? CharacterKind::invisible : CharacterKind::visible;
}

inline CharacterKind kind_of(char32_t character) {
    if (!is_between(character, ' ', '~')) return kind_of_rare(character);
    return character == ' ' ? CharacterKind::space : CharacterKind::visible;
}

constexpr bool is_space(CharacterKind kind) {
    return kind == CharacterKind::space || kind == CharacterKind::no_break_space;
}

// Hangul fillers and shorthand controls: default ignorables that are drawn if the font has them.
constexpr bool is_filler(char32_t character) {
    return is_between(character, 0x115F, 0x1160) || character == 0x3164 || character == 0xFFA0 ||
           is_between(character, 0x1'BCA0, 0x1'BCA3);
}

// Characters whose glyph is blank on purpose, although they are not spaces: the blanks of Ogham, Braille and music,
// annotation marks, the object replacement, and the controls and blanks of Egyptian.
constexpr bool may_be_blank(char32_t character) {
    return is_filler(character) || character == 0x1680 || character == 0x2800 || character == 0x1'D159 ||
           is_between(character, 0xFFF9, 0xFFFC) || is_between(character, 0x1'3430, 0x1'3446);
}

// The width in font units of U+0020, or of another space that the font lacks.
GLYPHMESH_COLD inline std::int32_t missing_space_width(const Face& face, char32_t space) {
    const auto em = static_cast<std::int32_t>(face.units_per_em);
    const auto em_over = [em](std::int32_t parts) { return (em + parts / 2) / parts; };
    const auto width_of = [&face](char32_t model, std::int32_t otherwise) {
        const std::uint32_t glyph = glyph_of(face, model);
        return glyph != 0 ? advance_of(face, glyph) : otherwise;
    };
    const std::int32_t ordinary = width_of(' ', em / 4);
    switch (space) {
        case 0x2001:
        case 0x2003:
        case 0x3000: return em;
        case 0x2000:
        case 0x2002: return em_over(2);
        case 0x2004: return em_over(3);
        case 0x2005: return em_over(4);
        case 0x2006: return em_over(6);
        case 0x2007: return width_of('0', ordinary);
        case 0x2008: return width_of('.', ordinary);
        case 0x2009: return em_over(5);
        case 0x200A: return em_over(16);
        case 0x202F: return ordinary / 2;
        case 0x205F: return em * 4 / 18;
        default: return ordinary;
    }
}

}  // namespace glyphmesh::detail
