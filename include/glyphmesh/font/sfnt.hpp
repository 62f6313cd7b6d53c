// Opening a file: its kind, the face's table directory, and the headers that every later call needs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>

#include "../core/numbers.hpp"
#include "../core/result.hpp"
#include "bytes.hpp"
#include "cff.hpp"
#include "cmap.hpp"
#include "face.hpp"

namespace glyphmesh::detail {

// Offsets in a font have 32 bits, so that nothing beyond can be part of it.
inline Bytes file_bytes(std::span<const unsigned char> bytes) {
    return {bytes.data(), static_cast<std::uint32_t>(lesser<std::size_t>(bytes.size(), UINT32_MAX))};
}

inline bool is_collection(Bytes file) { return file.u32(0) == tag("ttcf"); }

inline bool is_sfnt_version(Tag version) {
    return version == 0x1'0000 || version == 0x2'0000 || version == tag("OTTO") || version == tag("true");
}

inline std::uint32_t face_count(Bytes file) {
    return is_collection(file) ? file.fitting(12, file.u32(8), 4) : file.empty() ? 0 : 1;
}

inline void set_fingerprint(Face& face) {
    std::uint64_t hash = mix(reinterpret_cast<std::uintptr_t>(face.directory.data()), face.file.size());
    const auto eight_bytes = [&](std::uint32_t at) {
        return std::uint64_t{face.directory.u32(at)} << 32U | face.directory.u32(at + 4);
    };
    for (std::uint32_t at = 0; at < face.directory.size(); at += 8) hash = mix(hash, eight_bytes(at));
    if (face.coordinates.varied) {
        for (const std::int16_t value : face.coordinates.values) hash = mix(hash, static_cast<std::uint16_t>(value));
    }
    face.fingerprint = hash;
}

// The face's header, with the table records after it.
inline Result<Bytes> find_face(Bytes file, std::uint32_t face_index) {
    if (file.u32(0) == tag("wOFF")) {
        return Error{ErrorCode::unsupported_font,
                     "this is a WOFF file: convert it to TTF or OTF first, for instance with fontTools"};
    }
    if (file.u32(0) == tag("wOF2")) {
        return Error{ErrorCode::unsupported_font,
                     "this is a WOFF2 file: convert it to TTF or OTF first, for instance with woff2_decompress"};
    }
    if (!is_collection(file) && !is_sfnt_version(file.u32(0))) {
        return Error{ErrorCode::not_a_font, "this is not a TrueType or OpenType font"};
    }
    if (!file.has(0, 16)) return font_cut_short;
    if (face_index >= face_count(file)) {
        return Error{ErrorCode::face_out_of_range, "the font file has no face with that index"};
    }
    const Bytes header = is_collection(file) ? file.from(file.u32(12 + 4 * face_index)) : file;
    if (!header.has(12, table_record_size * header.u16(4))) return font_cut_short;
    return header;
}

inline bool lists_table(const Face& face, Tag name) { return !find_table_record(face.directory, name).empty(); }

// Why a face that lists no outlines cannot be used.
inline Error lack_of_outlines(const Face& face) {
    for (const Tag pictures : {tag("CBDT"), tag("EBDT"), tag("sbix"), tag("bdat"), tag("SVG ")}) {
        if (!lists_table(face, pictures)) continue;
        return {ErrorCode::unsupported_font,
                "the font has only bitmaps or pictures, as colour emoji fonts do: use a font with outlines"};
    }
    return damaged("the font has no outlines: it lacks the glyf and loca, CFF and CFF2 tables");
}

// Finds tables, and notes whether the file ends before any of them.
struct TableFinder {
    const Face& face;
    bool cut_short = false;

    Bytes operator()(Tag name) {
        const Bytes record = find_table_record(face.directory, name);
        const Bytes table = face.file.part(record.u32(8), record.u32(12));
        cut_short = cut_short || table.empty() != record.empty();
        return table;
    }
};

// Where a font has both kinds of outline, its first four bytes say which is meant.
inline Result<> choose_outlines(Tag version, TableFinder& find, Face& face) {
    const bool has_cff = lists_table(face, tag("CFF "));
    const bool prefers_glyf = version != tag("OTTO") && lists_table(face, tag("glyf"));
    if (!prefers_glyf && (has_cff || lists_table(face, tag("CFF2")))) {
        face.outline_format = has_cff ? OutlineFormat::cff : OutlineFormat::cff2;
        face.outlines = find(has_cff ? tag("CFF ") : tag("CFF2"));
        return find.cut_short ? font_cut_short : open_cff(face);
    }
    face.outlines = find(tag("glyf"));
    face.loca = find(tag("loca"));
    if (find.cut_short) return font_cut_short;
    if (!face.loca.empty() && !face.outlines.empty()) return {};
    // A font of blank glyphs has nothing in glyf and a loca that ends in 0; so have some fonts of bitmaps.
    const Error lack = lack_of_outlines(face);
    const bool blank = !face.loca.empty() && face.loca.u16(face.loca.size() - 2) == 0;
    if (!blank || lack.code() == ErrorCode::unsupported_font) return lack;
    return {};
}

// Fills a default-constructed face.
inline Result<> open_face(Bytes file, std::uint32_t face_index, Face& face) {
    const Result<Bytes> header = find_face(file, face_index);
    if (!header) return header.error();
    face.file = file;
    face.directory = header->part(12, table_record_size * header->u16(4));

    TableFinder find{face};
    GLYPHMESH_TRY(choose_outlines(header->u32(0), find, face));
    const Bytes head = find(tag("head"));
    const Bytes maxp = find(tag("maxp"));
    const Bytes hhea = find(tag("hhea"));
    face.hmtx = find(tag("hmtx"));
    choose_character_map(find(tag("cmap")), face);
    if (find.cut_short || is_cut_short(face, tag("OS/2"))) return font_cut_short;
    if (!head.has(0, 52) || head.u16(18) == 0) return damaged("the font's head table is missing or damaged");
    if (!maxp.has(0, 6)) return damaged("the font's maxp table is missing or damaged");
    if (!hhea.has(0, 36) || face.hmtx.empty()) return damaged("the font's hhea or hmtx table is missing or damaged");

    face.units_per_em = head.u16(18);
    face.long_loca = head.u16(50) != 0;
    face.glyph_count = maxp.u16(4);
    face.advance_count = hhea.u16(34);
    set_fingerprint(face);
    return {};
}

}  // namespace glyphmesh::detail
