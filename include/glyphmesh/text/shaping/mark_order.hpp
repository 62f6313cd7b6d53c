// The order in which fonts expect a letter's marks, where it is not the canonical one.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

// The class that a mark is sorted by. Equal canonical classes stay equal, so equivalent texts still shape alike.
inline std::uint8_t sorting_class(char32_t character, std::uint8_t canonical) {
    // For the classes from 10 on. Hebrew follows the SBL Hebrew manual: shin and sin dots, dagesh, rafe, holam, the
    // other vowels, meteg. In Arabic the shadda goes before the vowels.
    static constexpr std::uint8_t hebrew_and_arabic[] = {22, 15, 16, 17, 23, 18, 19, 20, 21, 14, 24, 12,
                                                         25, 13, 10, 11, 26, 28, 29, 30, 31, 32, 33, 27};
    if (canonical == 0) return 0;
    if (canonical >= 10 && canonical <= 33) return hebrew_and_arabic[canonical - 10];
    if (character == 0x0F39) return 127;                         // Tibetan tsa-phru, before the vowels
    if (character == 0x0FC6 || character == 0x1A60) return 254;  // Tibetan padma and Tai Tham sakot, last
    switch (canonical) {
        case 84: return 4;  // Telugu length marks and Thai vowels below, before the virama
        case 91: return 5;
        case 103: return 3;
        case 130: return 132;  // Tibetan u before i
        case 132: return 131;
        default: return canonical;
    }
}

// The marks that change the letter itself, as hamza does, and so go next to it (UAX #53).
inline bool modifies_arabic_letter(char32_t mark) {
    static constexpr std::uint16_t marks[] = {0x0654, 0x0655, 0x0658, 0x06DC, 0x06E3, 0x06E7, 0x06E8,
                                              0x08CA, 0x08CB, 0x08CD, 0x08CE, 0x08CF, 0x08D3, 0x08F3};
    for (const std::uint16_t modifier : marks) {
        if (modifier == mark) return true;
    }
    return false;
}

// Thai and Lao have one layout, 0x80 apart.
constexpr char32_t as_thai(char32_t character) { return character & ~char32_t{0x80}; }
constexpr bool is_sara_am(char32_t character) { return as_thai(character) == 0x0E33; }
constexpr bool is_thai_mark_above(char32_t character) {
    const char32_t thai = as_thai(character);
    return thai == 0x0E31 || thai == 0x0E3B || (thai >= 0x0E34 && thai <= 0x0E37) || (thai >= 0x0E47 && thai <= 0x0E4E);
}

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
