// The dictionaries of the CFF and CFF2 tables: where a glyph's charstring and subroutines are, and how it is scaled.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "../api/result.hpp"
#include "../core/attributes.hpp"
#include "../core/numbers.hpp"
#include "bytes.hpp"
#include "cff_containers.hpp"
#include "face.hpp"
#include "grid_map.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

inline constexpr Error damaged_cff = damaged("the font's CFF table is damaged");

// What a charstring needs from its Private DICT.
struct PrivateDict {
    std::uint32_t subroutines = 0;  // an offset into the table, or 0
    std::uint32_t variation_index = 0;
};

// `entry` stands at the operator that gives the dictionary's size and offset.
inline PrivateDict read_private_dict(const Face& face, const DictReader& entry) {
    PrivateDict found;
    for (DictReader dict(face.outlines.part(entry.last, entry.first)); dict.next();) {
        if (dict.key == DictKey::subroutines && dict.last != 0) found.subroutines = entry.last + dict.last;
        if (dict.key == DictKey::variation_index) found.variation_index = dict.last;
    }
    return found;
}

inline Result<> open_cff(Face& face) {
    const Bytes table = face.outlines;
    const std::uint32_t header_size = table.u8(2);
    Bytes top;
    if (face.outline_format == OutlineFormat::cff2) {
        top = table.part(header_size, table.u16(3));
        face.cff.global_subroutines = header_size + top.size();
    } else {  // names, top dictionaries, strings and subroutines follow each other
        const std::uint32_t tops_at = header_size + CffIndex(face, header_size).size();
        const CffIndex tops(face, tops_at);
        if (!tops.get(0, top)) return damaged_cff;
        const std::uint32_t strings_at = tops_at + tops.size();
        face.cff.global_subroutines = strings_at + CffIndex(face, strings_at).size();
    }
    DictReader private_entry({});
    for (DictReader dict(top); dict.next();) {
        switch (dict.key) {
            case DictKey::charset: face.cff.charset = dict.last; break;
            case DictKey::charstrings: face.cff.charstrings = dict.last; break;
            case DictKey::private_dict: private_entry = dict; break;
            case DictKey::variation_store: face.cff.variation_store = dict.last; break;
            case DictKey::matrix:
                face.cff.matrix = static_cast<std::uint32_t>(dict.operands.data() - table.data());
                break;
            case DictKey::font_dicts: face.cff.font_dicts = dict.last; break;
            case DictKey::font_dict_select: face.cff.font_dict_select = dict.last; break;
            default: break;
        }
    }
    face.cff.local_subroutines = read_private_dict(face, private_entry).subroutines;
    if (CffIndex(face, face.cff.charstrings).count() == 0) return damaged_cff;
    return {};
}

// Which font dictionary a glyph belongs to, or not_found.
inline std::uint32_t font_dict_index(const Face& face, std::uint32_t glyph) {
    if (face.cff.font_dict_select == 0) return 0;
    const Bytes select = face.outlines.from(face.cff.font_dict_select);
    if (select.u8(0) == 0) return select.has(1 + glyph, 1) ? select.u8(1 + glyph) : not_found;
    if (select.u8(0) == 3) {
        const std::uint32_t after = select.count_up_to<2>(3, select.u16(1), 3, glyph);
        return after > 0 ? select.u8(2 + 3 * after) : 0;
    }
    if (select.u8(0) != 4) return not_found;
    const std::uint32_t after = select.count_up_to<4>(5, select.u32(1), 6, glyph);
    return after > 0 ? select.u16(3 + 6 * after) : 0;
}

// False, and no change, for a matrix that no font can mean: FreeType too ignores those.
inline bool read_font_matrix(Bytes operands, FontMatrix& matrix) {
    if (operands.empty()) return false;
    DictNumbers numbers(operands);
    FontMatrix read;
    for (std::int64_t* entry : {&read.xx, &read.yx, &read.xy, &read.yy, &read.dx, &read.dy}) {
        if (!numbers.at_number()) return false;
        *entry = numbers.fraction();
        if (magnitude(*entry) > 2 * FontMatrix::one) return false;
    }
    if (read.yy == 0 && read.yx == 0) return false;
    matrix = read;
    return true;
}

// a * x + b * y, where all have 32 bits of fraction and are at most 2.
GLYPHMESH_NOINLINE inline std::int64_t sum_of_products(std::int64_t a, std::int64_t x, std::int64_t b, std::int64_t y) {
    const std::int64_t high = (a >> 16) * x + (b >> 16) * y;
    const std::int64_t low = (a & 0xFFFF) * x + (b & 0xFFFF) * y;
    return (high + (low >> 16)) >> 16;
}

// Applies `outer` after the matrix. Their entries are at most 2.
inline void follow_by(FontMatrix& matrix, const FontMatrix& outer) {
    const auto turn = [&](std::int64_t& x, std::int64_t& y) {
        const std::int64_t new_x = sum_of_products(outer.xx, x, outer.xy, y);
        y = sum_of_products(outer.yx, x, outer.yy, y);
        x = new_x;
    };
    turn(matrix.xx, matrix.yx);
    turn(matrix.xy, matrix.yy);
    turn(matrix.dx, matrix.dy);
    matrix.dx += outer.dx;
    matrix.dy += outer.dy;
}

// As in FreeType, `head` gives the size of the EM, and a top matrix by itself only the shape.
inline void rescale(FontMatrix& top, std::int64_t scale) {
    const std::int64_t unit = magnitude(top.yy != 0 ? top.yy : top.yx);
    if (unit == scale) return;
    const std::int64_t largest = FontMatrix::one / 4;  // so that the product fits
    for (std::int64_t* entry : {&top.xx, &top.yx, &top.xy, &top.yy, &top.dx, &top.dy})
        *entry = clamp(*entry * lesser(scale, largest / 2) / unit, -largest, largest);
}

// Finds the matrix from charstring units to EM. `own` is the operands of the font dictionary's matrix, if it has one.
inline void find_matrix(const Face& face, Bytes own, FontMatrix& to_em) {
    to_em = scale_to_em(face);
    FontMatrix top;
    const bool has_top = face.cff.matrix != 0 && read_font_matrix(face.outlines.from(face.cff.matrix), top);
    if (read_font_matrix(own, to_em)) {
        follow_by(to_em, top);
    } else if (has_top) {
        rescale(top, to_em.yy);
        to_em = top;
    }
}

// All that is needed to run one glyph's charstring.
struct CffGlyph {
    Bytes charstring;
    PrivateDict private_dict;
    FontMatrix to_em;
};

inline Result<> find_cff_glyph(const Face& face, std::uint32_t glyph, CffGlyph& found) {
    if (!CffIndex(face, face.cff.charstrings).get(glyph, found.charstring)) return damaged_cff;
    found.private_dict.subroutines = face.cff.local_subroutines;
    Bytes matrix;
    if (face.cff.font_dicts != 0) {
        Bytes font_dict;
        if (!CffIndex(face, face.cff.font_dicts).get(font_dict_index(face, glyph), font_dict)) return damaged_cff;
        DictReader private_entry({});
        for (DictReader dict(font_dict); dict.next();) {
            if (dict.key == DictKey::private_dict) private_entry = dict;
            if (dict.key == DictKey::matrix) matrix = dict.operands;
        }
        found.private_dict = read_private_dict(face, private_entry);
    }
    find_matrix(face, matrix, found.to_em);
    return {};
}

// The string id of a code in Adobe's standard encoding, or 0. Ids count up through the codes that are in use.
inline std::uint32_t standard_string_id(std::int32_t code) {
    static constexpr std::uint8_t used[][2] = {{32, 126},  {161, 175}, {177, 180}, {182, 189}, {191, 191},
                                               {193, 200}, {202, 203}, {205, 208}, {225, 225}, {227, 227},
                                               {232, 235}, {241, 241}, {245, 245}, {248, 251}};
    std::int32_t id = 1;
    for (const auto& range : used) {
        if (code >= range[0] && code <= range[1]) return static_cast<std::uint32_t>(id + code - range[0]);
        id += range[1] - range[0] + 1;
    }
    return 0;
}

// The glyph for a code in that encoding, by which accented glyphs name their parts; or not_found.
inline std::uint32_t standard_glyph(const Face& face, std::int32_t code) {
    const std::uint32_t id = standard_string_id(code);
    if (id == 0 || face.cff.charset == 0) return id;  // charset 0 has the strings in order
    if (face.cff.charset <= 2) return not_found;      // the expert charsets have no letters
    const Bytes charset = face.outlines.from(face.cff.charset);
    const std::uint32_t length_width = charset.u8(0);  // the format
    if (length_width > 2) return not_found;
    for (std::uint32_t glyph = 1, at = 1; glyph < face.glyph_count; at += 2 + length_width) {
        const std::uint32_t length = charset.number(at + 2, length_width) + 1;
        if (id - charset.u16(at) < length) return glyph + id - charset.u16(at);
        glyph += length;
    }
    return not_found;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
