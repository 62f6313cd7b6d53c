// The character map: which glyph draws a character.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "../core/attributes.hpp"
#include "../core/limits.hpp"
#include "bytes.hpp"
#include "face.hpp"
#include "mac_encoding.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// The `platform << 16 | encoding` of the subtables that matter, best first.
inline constexpr std::uint32_t cmap_preference[] = {
    0x3'000A, 0x0'0004, 0x0'0006,                                                    // all of Unicode
    0x3'0001, 0x0'0003, 0x0'0002, 0x0'0001, 0x0'0000, 0x2'0001, 0x2'0002, 0x2'0000,  // its first plane
    0x3'0000,                                                                        // symbols
    0x1'0000,                                                                        // Mac Roman
};

inline bool is_readable_map(Bytes map) {
    constexpr std::uint32_t formats = 1U << 0U | 1U << 2U | 1U << 4U | 1U << 6U | 1U << 10U | 1U << 12U | 1U << 13U;
    return map.has(0, 10) && map.u16(0) <= 13 && (formats >> map.u16(0) & 1U) != 0;
}

// Whether a readable subtable has entries, and room for as many as it counts.
inline bool is_sound_map(Bytes map) {
    const auto holds = [&](std::uint32_t at, std::uint32_t count, std::uint32_t stride) {
        return count > 0 && map.fitting(at, count, stride) == count;
    };
    switch (map.u16(0)) {
        case 0: return holds(6, 256, 1);
        case 2: return holds(6, 256, 2);
        case 4: return holds(16, map.u16(6) / 2, 8);
        case 6: return holds(10, map.u16(8), 2);
        case 10: return holds(20, map.u32(16), 2);
        default: return holds(16, map.u32(12), 12);
    }
}

// Of format 4. A map with too many segments to be searched one by one counts as being in order.
inline bool is_out_of_order(Bytes map) {
    const std::uint32_t array_size = map.u16(6) & ~1U;
    if (map.u16(0) != 4 || array_size / 2 > limits::unsorted_cmap_segments) return false;
    for (std::uint32_t at = 2; at < array_size; at += 2) {
        if (map.u16(16 + array_size + at) <= map.u16(12 + at)) return true;  // a start, and the end before it
    }
    return false;
}

// The best subtable that can be read; one that is not sound only if no other is. Given the one that is `taken`, this
// gives its spare: the symbol map, or else the next best Unicode one.
inline CharacterMap best_map(Bytes cmap, const CharacterMap* taken) {
    constexpr std::uint32_t known = sizeof cmap_preference / sizeof cmap_preference[0];
    CharacterMap best;
    std::uint32_t best_rank = not_found;
    const std::uint32_t count = cmap.fitting(4, cmap.u16(2), 8);
    for (std::uint32_t index = 0; index < count; ++index) {
        const std::uint32_t encoding = cmap.u32(4 + 8 * index);
        const Bytes subtable = cmap.follow32(8 + 8 * index);
        std::uint32_t rank = 0;
        while (rank < known && cmap_preference[rank] != encoding) ++rank;
        const CharacterCodes codes = rank == known          ? CharacterCodes::ascii
                                     : encoding == 0x1'0000 ? CharacterCodes::mac
                                     : encoding == 0x3'0000 ? CharacterCodes::symbol
                                                            : CharacterCodes::unicode;
        if (taken != nullptr && codes == CharacterCodes::symbol) {
            rank = 0;
        } else if (taken != nullptr) {
            if (codes != CharacterCodes::unicode || subtable.data() == taken->subtable.data()) continue;
            ++rank;
        }
        if (!is_sound_map(subtable)) rank += known + 1;
        if (rank >= best_rank || !is_readable_map(subtable)) continue;
        best_rank = rank;
        best = {subtable, codes};
    }
    return best;
}

// The spare also makes up for damage in the first that only a long search would find.
inline void choose_character_maps(Bytes cmap, Face& face) {
    face.character_map = best_map(cmap, nullptr);
    face.character_map.out_of_order = is_out_of_order(face.character_map.subtable);
    face.spare_map = best_map(cmap, &face.character_map);
}

// Format 2: the high byte chooses a range of low bytes.
inline std::uint32_t map_by_high_byte(Bytes map, std::uint32_t code) {
    const bool single = code <= 0xFF;
    const std::uint32_t key = map.u16(6 + 2 * (single ? code : code >> 8U)) & ~7U;
    const bool byte_stands_alone = key == 0;  // any other byte is the first of two
    if (single != byte_stands_alone) return 0;
    const std::uint32_t range = 518 + key;
    const std::uint32_t index = (code & 0xFFU) - map.u16(range);
    if (index >= map.u16(range + 2) || map.u16(range + 6) == 0) return 0;
    const std::uint32_t glyph = map.u16(range + 6 + map.u16(range + 6) + 2 * index);
    return glyph != 0 ? (glyph + map.u16(range + 4)) & 0xFFFFU : 0;
}

// Format 4: four parallel arrays describe the segments.
inline std::uint32_t map_in_segment(Bytes map, std::uint32_t segment, std::uint32_t code) {
    const std::uint32_t array_size = map.u16(6) & ~1U;
    const std::uint32_t start_at = 16 + array_size + 2 * segment;
    const std::uint32_t offset_at = start_at + 2 * array_size;
    const std::uint32_t start = map.u16(start_at);
    const std::uint32_t offset = map.u16(offset_at);
    if (2 * segment >= array_size || code < start || offset == 0xFFFF || !map.has(offset_at, 2)) return 0;
    const std::uint32_t base = offset == 0 ? code : map.u16(offset_at + offset + 2 * (code - start));
    return offset != 0 && base == 0 ? 0 : (base + map.u16(start_at + array_size)) & 0xFFFFU;
}

inline std::uint32_t map_by_segment(Bytes map, std::uint32_t code, bool out_of_order) {
    const std::uint32_t count = map.u16(6) / 2;
    if (!out_of_order) return map_in_segment(map, code == 0 ? 0 : map.count_up_to<2>(14, count, 2, code - 1), code);
    std::uint32_t glyph = 0;
    for (std::uint32_t segment = 0; segment < count && glyph == 0; ++segment) {
        if (code <= map.u16(14 + 2 * segment)) glyph = map_in_segment(map, segment, code);
    }
    return glyph;
}

// Formats 12 and 13: a group of codes has consecutive glyphs, or all the same one.
inline std::uint32_t map_by_group(Bytes map, std::uint32_t code, bool consecutive) {
    const std::uint32_t after = map.count_up_to<4>(16, map.u32(12), 12, code);
    const std::uint32_t group = 4 + 12 * after;
    if (after == 0 || code > map.u32(group + 4) || map.u32(group + 8) > 0xFFFF) return 0;
    return map.u32(group + 8) + (consecutive ? code - map.u32(group) : 0);
}

inline std::uint32_t map_code(const CharacterMap& chosen, std::uint32_t code) {
    const Bytes map = chosen.subtable;
    switch (map.u16(0)) {
        case 0: return code <= 0xFF ? map.u8(6 + code) : 0;
        case 2: return code <= 0xFFFF ? map_by_high_byte(map, code) : 0;
        case 4: return code <= 0xFFFF ? map_by_segment(map, code, chosen.out_of_order) : 0;
        case 6: return code - map.u16(6) < map.u16(8) ? map.u16(10 + 2 * (code - map.u16(6))) : 0;
        case 10:
            return code >= map.u32(12) && code - map.u32(12) < map.u32(16) ? map.u16(20 + 2 * (code - map.u32(12))) : 0;
        default: return map_by_group(map, code, map.u16(0) == 12);
    }
}

inline std::uint32_t map_character(const CharacterMap& map, char32_t character) {
    std::uint32_t code = character;
    if (code >= 128) {
        if (code > 0x10FFFF || map.codes == CharacterCodes::ascii) return 0;
        if (map.codes == CharacterCodes::mac) code = mac_code(character, map.subtable.u16(4));
        if (code == 0) return 0;
    }
    const std::uint32_t glyph = map_code(map, code);
    // Symbol fonts keep their 8-bit codes in the private use area.
    return glyph == 0 && map.codes == CharacterCodes::symbol && code <= 0xFF ? map_code(map, 0xF000 + code) : glyph;
}

// 0 if the font lacks the character. Any other answer is less than the face's glyph count.
inline std::uint32_t glyph_of(const Face& face, char32_t character) {
    for (const CharacterMap* map : {&face.character_map, &face.spare_map}) {
        const std::uint32_t glyph = map_character(*map, character);
        if (glyph != 0 && glyph < face.glyph_count) return glyph;
    }
    return 0;
}

// The glyph for a character followed by a variation selector, or 0 if the font does not know the sequence.
inline std::uint32_t variant_glyph_of(const Face& face, char32_t character, char32_t selector) {
    const Bytes cmap = find_table(face, tag("cmap"));
    const std::uint32_t record = cmap.find<4>(4, cmap.u16(2), 8, 0x0'0005);
    const Bytes map = record != not_found ? cmap.follow32(8 + 8 * record) : Bytes{};
    const std::uint32_t index = map.find<3>(10, map.u32(6), 11, selector);
    if (map.u16(0) != 14 || index == not_found) return 0;

    const Bytes usual = map.follow32(13 + 11 * index);
    const std::uint32_t after = usual.count_up_to<3>(4, usual.u32(0), 4, character);
    if (after > 0 && character <= usual.number(4 * after, 3) + usual.u8(4 * after + 3))
        return glyph_of(face, character);

    const Bytes special = map.follow32(17 + 11 * index);
    const std::uint32_t found = special.find<3>(4, special.u32(0), 5, character);
    const std::uint32_t glyph = found != not_found ? special.u16(7 + 5 * found) : 0;
    return glyph < face.glyph_count ? glyph : 0;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
