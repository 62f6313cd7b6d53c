// The `name` table, read into UTF-8.
#pragma once

#include <cstdint>

#include "../api/font_name.hpp"
#include "../core/attributes.hpp"
#include "bytes.hpp"
#include "mac_encoding.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

struct NameWriter {
    FontName name;

    // False when the name is full.
    bool append(std::uint32_t character) {
        if (character < 0x20 || (character >= 0x7F && character < 0xA0)) return true;
        if (character >= 0xD800 && character < 0xE000) character = 0xFFFD;
        unsigned trailing = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
        if (name.size_ + trailing + 1 >= sizeof name.text_) return false;
        put((trailing > 0 ? 0xFF80U >> trailing : 0) | character >> 6 * trailing);
        while (trailing-- > 0) put(0x80U | (character >> 6 * trailing & 0x3FU));
        return true;
    }

private:
    void put(std::uint32_t byte) { name.text_[name.size_++] = static_cast<char>(byte & 0xFFU); }
};

inline constexpr std::uint32_t name_record_size = 12;

// How much a record (platform, encoding, language, name id, length, offset) is preferred; 0 if it cannot be read.
inline int name_rank(Bytes record) {
    const std::uint32_t platform = record.u16(0);
    const std::uint32_t encoding = record.u16(2);
    const std::uint32_t language = record.u16(4);
    if (platform == 3 && (encoding <= 1 || encoding == 10))
        return language == 0x409 ? 6 : (language & 0x3FFU) == 9 ? 5 : 2;
    if (platform == 1 && encoding == 0) return language == 0 ? 4 : 1;
    return platform == 0 || (platform == 2 && encoding == 1) ? 3 : 0;
}

// The text of a record whose rank is not 0.
inline FontName read_name(Bytes table, Bytes record) {
    const Bytes text = table.part(table.u16(4) + record.u16(10), record.u16(8));
    const std::uint32_t width = record.u16(0) == 1 ? 1 : 2;
    NameWriter writer;
    for (std::uint32_t at = 0; text.has(at, width); at += width) {
        std::uint32_t character = text.number(at, width);
        if (width == 1) character = mac_character(static_cast<std::uint8_t>(character));
        if (character >> 10U == 0xD800 >> 10U && text.u16(at + 2) >> 10U == 0xDC00 >> 10U) {
            at += 2;
            character = 0x10000 + ((character & 0x3FFU) << 10U | (text.u16(at) & 0x3FFU));
        }
        if (!writer.append(character)) break;
    }
    return writer.name;
}

inline std::uint32_t name_count(Bytes table) { return table.fitting(6, table.u16(2), name_record_size); }
inline Bytes name_record(Bytes table, std::uint32_t index) {
    return table.part(6 + name_record_size * index, name_record_size);
}

// In English where the font has that. Empty if there is no such name.
inline FontName find_name(Bytes table, std::uint32_t id) {
    Bytes best;
    int best_rank = 0;
    for (std::uint32_t index = 0; index < name_count(table); ++index) {
        const Bytes record = name_record(table, index);
        if (record.u16(6) != id || record.u16(8) == 0 || name_rank(record) <= best_rank) continue;
        best = record;
        best_rank = name_rank(record);
    }
    return read_name(table, best);
}

// The old names split a family into groups of four styles. The typographic ones exist only where that made a change.
inline constexpr std::uint32_t old_family_id = 1;
inline constexpr std::uint32_t old_style_id = 2;
inline constexpr std::uint32_t typographic_family_id = 16;
inline constexpr std::uint32_t typographic_style_id = 17;
inline constexpr std::uint32_t full_name_id = 4;
inline constexpr std::uint32_t postscript_name_id = 6;

inline FontName family_name(Bytes table) {
    const FontName name = find_name(table, typographic_family_id);
    return name.view().empty() ? find_name(table, old_family_id) : name;
}

inline FontName style_name(Bytes table) {
    const FontName name = find_name(table, typographic_style_id);
    return name.view().empty() ? find_name(table, old_style_id) : name;
}

inline FontName tag_name(Tag letters) {
    NameWriter writer;
    for (; letters != 0; letters <<= 8U) writer.append(letters >> 24U);
    return writer.name;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
