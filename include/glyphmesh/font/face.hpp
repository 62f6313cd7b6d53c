// What an open font remembers: where its tables are, and its place in its design space.
#pragma once

#include <cstdint>

#include "../core/limits.hpp"
#include "../core/result.hpp"
#include "bytes.hpp"

namespace glyphmesh::detail {

enum class OutlineFormat : std::uint8_t { glyf, cff, cff2 };

// What the codes in the chosen character map mean. Of other old encodings, only the ASCII half is used.
enum class CharacterCodes : std::uint8_t { unicode, symbol, mac, ascii };

// Offsets into the CFF or CFF2 table; 0 for what is absent.
struct CffOffsets {
    std::uint32_t charstrings = 0;
    std::uint32_t global_subroutines = 0;
    std::uint32_t local_subroutines = 0;  // of a font without font dictionaries
    std::uint32_t charset = 0;
    std::uint32_t font_dicts = 0;
    std::uint32_t font_dict_select = 0;
    std::uint32_t matrix = 0;  // the operands of the top dictionary's FontMatrix
    std::uint32_t variation_store = 0;
};

// A place in a variable font's design space: for each axis -1 to 1, with 14 bits of fraction.
struct Coordinates {
    std::int16_t values[limits::axes] = {};
    bool varied = false;  // whether any is not 0

    [[nodiscard]] constexpr std::int32_t operator[](std::uint32_t axis) const {
        return axis < limits::axes ? values[axis] : 0;
    }
};

struct Face {
    Bytes file;
    Bytes directory;  // the table records
    Bytes outlines;   // glyf, CFF or CFF2
    Bytes loca;
    Bytes hmtx;
    Bytes character_map;  // the chosen subtable of cmap
    Bytes gvar;           // this and the next are set only once an axis is
    Bytes hvar;
    CffOffsets cff;
    std::uint64_t fingerprint = 0;
    std::uint32_t glyph_count = 0;
    std::uint32_t advance_count = 0;  // glyphs that have an advance of their own in hmtx
    std::uint32_t units_per_em = 1000;
    std::uint32_t variation_steps = 0;  // the limit for each glyph; set with `gvar`
    OutlineFormat outline_format = OutlineFormat::glyf;
    CharacterCodes character_codes = CharacterCodes::unicode;
    bool long_loca = false;
    Coordinates coordinates;  // normalized: what variation tables are evaluated at
    Coordinates independent;  // the same before version 2 of `avar` has let the axes move each other
};

inline constexpr std::uint32_t table_record_size = 16;

// The directory's record (tag, checksum, offset, length) for a table, or nothing. Directories are not always sorted.
inline Bytes find_table_record(Bytes directory, Tag name) {
    for (std::uint32_t at = 0; at < directory.size(); at += table_record_size) {
        if (directory.u32(at) == name && directory.u32(at + 12) != 0) return directory.part(at, table_record_size);
    }
    return {};
}

// Empty if the table is absent or runs past the end of the file. This searches: keep the answer out of hot loops.
inline Bytes find_table(const Face& face, Tag name) {
    const Bytes record = find_table_record(face.directory, name);
    return face.file.part(record.u32(8), record.u32(12));
}

// Whether the directory lists a table that the file ends before.
inline bool is_cut_short(const Face& face, Tag name) {
    const Bytes record = find_table_record(face.directory, name);
    return !face.file.has(record.u32(8), record.u32(12));
}

constexpr Error past_limit(const char* message) { return {ErrorCode::limit_exceeded, message}; }
constexpr Error damaged(const char* message) { return {ErrorCode::damaged_font, message}; }

inline constexpr Error font_cut_short = damaged("the font file is cut short");

}  // namespace glyphmesh::detail
