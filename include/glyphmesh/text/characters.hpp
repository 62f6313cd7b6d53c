// The characters that are not simply drawn. This needs no Unicode tables, so the plain layout can use it.
#pragma once

#include <cstdint>

#include "../font/font.hpp"

namespace glyphmesh::detail {

enum class CharacterKind : std::uint8_t {
    visible,
    no_break_space,  // is part of a word
    invisible,       // a control or a default ignorable
    space,
    tab,
    line_end,       // within a paragraph: VT, FF and LS
    paragraph_end,  // LF, CR, NEL and PS
};

inline constexpr char32_t soft_hyphen = 0xAD;

constexpr bool separates_words(CharacterKind kind) { return kind >= CharacterKind::space; }
constexpr bool ends_line(CharacterKind kind) { return kind >= CharacterKind::line_end; }
constexpr bool is_between(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}
constexpr bool is_control(char32_t character) { return character < ' ' || is_between(character, 0x7F, 0x9F); }
constexpr bool is_variation_selector(char32_t character) {
    return is_between(character, 0xFE00, 0xFE0F) || is_between(character, 0xE'0100, 0xE'01EF);
}

// Default_Ignorable_Code_Point, less the Hangul fillers and the shorthand controls, which fonts draw.
constexpr bool is_ignorable(char32_t character) {
    constexpr char32_t ranges[][2] = {{0xAD, 0xAD},        {0x34F, 0x34F},   {0x61C, 0x61C},   {0x17B4, 0x17B5},
                                      {0x180B, 0x180F},    {0x200B, 0x200F}, {0x202A, 0x202E}, {0x2060, 0x206F},
                                      {0xFE00, 0xFE0F},    {0xFEFF, 0xFEFF}, {0xFFF0, 0xFFF8}, {0x1'D173, 0x1'D17A},
                                      {0xE'0000, 0xE'0FFF}};
    for (const auto& range : ranges) {
        if (character <= range[1]) return character >= range[0];
    }
    return false;
}

constexpr CharacterKind kind_of_rare(char32_t character) {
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

constexpr CharacterKind kind_of(char32_t character) {
    if (!is_between(character, ' ', '~')) return kind_of_rare(character);
    return character == ' ' ? CharacterKind::space : CharacterKind::visible;
}

constexpr bool is_space(CharacterKind kind) {
    return kind == CharacterKind::space || kind == CharacterKind::no_break_space;
}

// The width in EM of a space that the font lacks. The character must be one for which is_space holds.
inline float missing_space_width(const Font& font, char32_t space) {
    const auto width_of = [&font](char32_t character, float otherwise) {
        const GlyphId glyph = font.glyph_of(character);
        return glyph != GlyphId{} ? font.advance(glyph) : otherwise;
    };
    const float word_space = width_of(' ', 0.25F);
    switch (space) {
        case 0x2001:
        case 0x2003:
        case 0x3000: return 1;
        case 0x2000:
        case 0x2002: return 1.0F / 2;
        case 0x2004: return 1.0F / 3;
        case 0x2005: return 1.0F / 4;
        case 0x2006: return 1.0F / 6;
        case 0x2007: return width_of('0', word_space);
        case 0x2008: return width_of('.', word_space);
        case 0x2009: return 1.0F / 5;
        case 0x200A: return 1.0F / 16;
        case 0x202F: return word_space / 2;
        case 0x205F: return 4.0F / 18;
        default: return word_space;
    }
}

}  // namespace glyphmesh::detail
