// What an open font remembers: where its tables are, and its place in its design space.
#pragma once

#include <cstdint>

#include "../api/result.hpp"
#include "../core/attributes.hpp"
#include "../core/features.hpp"
#include "../core/limits.hpp"
#include "bytes.hpp"

namespace glyphmesh::detail {

enum class OutlineFormat : std::uint8_t { glyf, cff, cff2 };

// What the codes in a character map mean. Of other old encodings, only the ASCII half is used.
enum class CharacterCodes : std::uint8_t { unicode, symbol, mac, ascii };

// A subtable of cmap.
struct CharacterMap {
    Bytes subtable;
    CharacterCodes codes = CharacterCodes::unicode;
    bool out_of_order = false;  // its segments overlap or are not sorted
};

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

    [[nodiscard]] constexpr bool is_varied() const { return varied; }
    [[nodiscard]] constexpr std::int32_t operator[](std::uint32_t axis) const {
        return axis < limits::axes ? values[axis] : 0;
    }
};

class Arena;
class Budget;
struct Face;
struct GlyfPoint;
template <class T>
struct Slice;

// The larger readers of variations. Only setting an axis names them, so a program that sets none does not compile them.
struct VariationReaders {
    Result<> (*vary_points)(const Face& face, std::uint32_t glyph, Slice<GlyfPoint> points, std::int64_t& origin,
                            Arena& arena, Budget& budget);
    std::int32_t (*advance)(const Face& face, std::uint32_t glyph, Budget& budget);
    std::int32_t (*metric_delta)(const Face& face, Tag metric);
};

struct Face {
    Bytes file;
    Bytes directory;  // the table records
    Bytes outlines;   // glyf, CFF or CFF2
    Bytes loca;
    Bytes hmtx;
    CharacterMap character_map;
    CharacterMap spare_map;  // for what the first lacks; may be empty
    Bytes gvar;              // this and the next are set only once an axis is
    Bytes hvar;
    CffOffsets cff;
    std::uint64_t fingerprint = 0;
    std::uint32_t glyph_count = 0;
    std::uint32_t advance_count = 0;  // glyphs that have an advance of their own in hmtx
    std::uint32_t units_per_em = 1000;
    std::uint32_t variation_steps = 0;  // the limit for each glyph; set with `gvar`
    OutlineFormat outline_format = OutlineFormat::glyf;
    bool long_loca = false;
    bool cubic_glyf = false;   // whether `glyf` may have cubic curves
    bool is_whole = false;     // whether the file reaches the end of its last table
    bool has_colours = false;  // whether it lists COLR
    std::uint16_t palette = 0;
    const VariationReaders* variations = nullptr;  // set with `gvar`
    Coordinates coordinates;                       // normalized: what variation tables are evaluated at
    Coordinates independent;  // the same before version 2 of `avar` has let the axes move each other
};

// Known at compile time where one outline format is left out.
constexpr bool has_glyf(const Face& face) {
    return with_truetype && (!with_cff || face.outline_format == OutlineFormat::glyf);
}

inline constexpr std::uint32_t table_record_size = 16;

// The directory's record (tag, checksum, offset, length) for a table, or nothing. Directories are not always sorted.
GLYPHMESH_NOINLINE inline Bytes find_table_record(Bytes directory, Tag name) {
    for (std::uint32_t at = 0; at < directory.size(); at += table_record_size) {
        if (directory.u32(at) == name && directory.u32(at + 12) != 0) return directory.part(at, table_record_size);
    }
    return {};
}

inline bool lists_table(const Face& face, Tag name) { return !find_table_record(face.directory, name).empty(); }

// In a file that is whole, a length that runs past the end is only overstated.
inline Bytes table_of(const Face& face, Bytes record) {
    return face.is_whole ? face.file.up_to(record.u32(8), record.u32(12))
                         : face.file.part(record.u32(8), record.u32(12));
}

// Empty if the table is absent or cut short. This searches: keep the answer out of hot loops.
GLYPHMESH_NOINLINE inline Bytes find_table(const Face& face, Tag name) {
    return table_of(face, find_table_record(face.directory, name));
}

// Whether the directory lists a table that the file ends before.
inline bool is_cut_short(const Face& face, Tag name) {
    return lists_table(face, name) && find_table(face, name).empty();
}

constexpr Error past_limit(const char* message) { return {ErrorCode::limit_exceeded, message}; }
constexpr Error damaged(const char* message) { return {ErrorCode::damaged_font, message}; }

inline constexpr Error font_cut_short = damaged("the font file is cut short");

}  // namespace glyphmesh::detail
