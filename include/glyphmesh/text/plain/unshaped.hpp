// Finds what the plain layout would set wrongly.
#pragma once

#include <cstdint>

#include "../../api/result.hpp"
#include "../../api/text.hpp"
#include "characters.hpp"

namespace glyphmesh::detail {

// Marks, the parts of emoji sequences, and the scripts that join, reorder or run right to left. Most of those count
// with their whole block, which keeps the list short. Arabic's digits and Thai's letters stand alone, and do not count.
inline bool needs_shaping(char32_t character) {
    static constexpr char32_t ranges[][2] = {
        {0x300, 0x34E},       {0x350, 0x36F},       {0x483, 0x489},       {0x591, 0x65F},       {0x66A, 0x6EF},
        {0x6FA, 0xDFF},       {0xE31, 0xE31},       {0xE34, 0xE3A},       {0xE47, 0xE4E},       {0xEB1, 0x109F},
        {0x1100, 0x11FF},     {0x135D, 0x135F},     {0x1700, 0x18AF},     {0x1900, 0x1C4F},     {0x1CD0, 0x1CFF},
        {0x1DC0, 0x1DFF},     {0x200D, 0x200D},     {0x202E, 0x202E},     {0x20D0, 0x20FF},     {0x2CEF, 0x2CF1},
        {0x2D7F, 0x2D7F},     {0x2DE0, 0x2DFF},     {0x302A, 0x302F},     {0x3099, 0x309A},     {0xA66F, 0xA67D},
        {0xA69E, 0xA6F1},     {0xA800, 0xAAFF},     {0xABC0, 0xABFF},     {0xD7B0, 0xD7FF},     {0xFB1D, 0xFDFF},
        {0xFE20, 0xFE2F},     {0xFE70, 0xFEFC},     {0x1'01FD, 0x1'02E0}, {0x1'0376, 0x1'037A}, {0x1'0800, 0x1'1FFF},
        {0x1'3440, 0x1'3455}, {0x1'6AF0, 0x1'6FF1}, {0x1'BC00, 0x1'CF46}, {0x1'D165, 0x1'D244}, {0x1'DA00, 0x1'DAAF},
        {0x1'E000, 0x1'EFFF}, {0x1'F1E6, 0x1'F1FF}, {0x1'F3FB, 0x1'F3FF}, {0xE'0020, 0xE'007F}};
    return is_in_ranges(character, ranges);
}

inline Result<> check_needs_no_shaping(const Text& text) {
    constexpr Error refusal{ErrorCode::needs_shaping,
                            "the text needs shaping, as marks, emoji sequences and scripts such as Arabic do: include "
                            "the whole header, glyphmesh.hpp, in place of the lite one"};
    for (std::uint32_t offset = 0; offset < text.size();) {
        const Decoded decoded = decode(text, offset);
        if (needs_shaping(decoded.character)) return refusal.with_text_offset(offset);
        offset = decoded.end;
    }
    return {};
}

}  // namespace glyphmesh::detail
