// Opening a file: its kind, the face's table directory, and the headers that every later call needs.
#pragma once

#include <cstdint>

#include "../api/result.hpp"
#include "../core/attributes.hpp"
#include "../core/numbers.hpp"
#include "bytes.hpp"
#include "cff.hpp"
#include "cmap.hpp"
#include "face.hpp"
#include "unsupported.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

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
    if (face.coordinates.is_varied()) {
        for (const std::int16_t value : face.coordinates.values) hash = mix(hash, static_cast<std::uint16_t>(value));
    }
    face.fingerprint = hash + face.palette;
}

// The face's header, with the table records after it.
inline Result<Bytes> find_face(Bytes file, std::uint32_t face_index) {
    if (!is_collection(file) && !is_sfnt_version(file.u32(0))) return other_format(file);
    if (!file.has(0, 16)) return font_cut_short;
    if (face_index >= face_count(file)) {
        return Error{ErrorCode::face_out_of_range, "the font file has no face with that index"};
    }
    const Bytes header = is_collection(file) ? file.from(file.u32(12 + 4 * face_index)) : file;
    if (!header.has(12, table_record_size * header.u16(4))) return font_cut_short;
    return header;
}

// Whether the file has all of the face's last table. One that is stated to end past the file is still whole if what is
// there has the stated checksum, or if no more is missing than its padding could be.
inline bool is_whole(const Face& face) {
    Bytes last;
    for (std::uint32_t at = 0; at < face.directory.size(); at += table_record_size) {
        const Bytes record = face.directory.from(at);
        if (record.u32(12) != 0 && record.u32(8) > last.u32(8)) last = record;
    }
    const Bytes present = face.file.up_to(last.u32(8), last.u32(12));
    const std::uint32_t missing = last.u32(12) - present.size();
    if (missing == 0 || present.empty()) return missing == 0;
    return missing < 4 || checksum_of(present) == last.u32(4);
}

// Finds tables, and notes whether the file ends before any of them.
struct TableFinder {
    const Face& face;
    bool cut_short = false;

    Bytes operator()(Tag name) {
        const Bytes record = find_table_record(face.directory, name);
        const Bytes table = table_of(face, record);
        cut_short = cut_short || table.empty() != record.empty();
        return table;
    }
};

// Where a font has both kinds of outline, its first four bytes say which is meant.
inline Result<> choose_outlines(Tag version, TableFinder& find, Face& face) {
    const bool has_cff = lists_table(face, tag("CFF "));
    const bool prefers_glyf = version != tag("OTTO") && lists_table(face, tag("glyf"));
    if (!prefers_glyf && (has_cff || lists_table(face, tag("CFF2")))) {
        if (!with_cff) return Error{ErrorCode::unsupported_font, "GLYPHMESH_NO_CFF leaves only TrueType outlines"};
        face.outline_format = has_cff ? OutlineFormat::cff : OutlineFormat::cff2;
        face.outlines = find(has_cff ? tag("CFF ") : tag("CFF2"));
        return find.cut_short ? font_cut_short : open_cff(face);
    }
    if (!with_truetype) return Error{ErrorCode::unsupported_font, "GLYPHMESH_NO_TRUETYPE leaves only CFF outlines"};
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

// Whether the file ends before the last side bearing, which would otherwise read as 0.
inline bool ends_in_metrics(const Face& face, std::uint32_t advances) {
    const std::uint32_t stated = find_table_record(face.directory, tag("hmtx")).u32(12);
    return face.hmtx.size() < lesser(stated, 2 * (advances + face.glyph_count));
}

// A `loca` that is stated too short goes on up to the next table. If it is really short, the font has fewer glyphs.
inline void fit_loca(Face& face) {
    const std::uint32_t width = face.long_loca ? 4 : 2;
    const std::uint32_t needed = width * (face.glyph_count + 1);
    if (face.loca.size() >= needed) return;
    const auto start = static_cast<std::uint32_t>(face.loca.data() - face.file.data());
    std::uint32_t end = face.file.size();
    for (std::uint32_t at = 0; at < face.directory.size(); at += table_record_size) {
        if (face.directory.u32(at + 8) > start) end = lesser(end, face.directory.u32(at + 8));
    }
    if (end - start >= needed) {
        face.loca = face.file.part(start, needed);
        return;
    }
    const std::uint32_t entries = face.loca.size() / width;
    const std::uint32_t last = face.loca.number(width * (entries - 1), width) * (face.long_loca ? 1 : 2);
    // The last entry may be the start of a glyph, or only the end of the one before.
    face.glyph_count = entries > 0 && last >= face.outlines.size() ? entries - 1 : entries;
}

// Fills a default-constructed face.
inline Result<> open_face(Bytes file, std::uint32_t face_index, Face& face) {
    GLYPHMESH_LET(header, find_face(file, face_index));
    face.file = file;
    face.directory = header.part(12, table_record_size * header.u16(4));
    face.is_whole = is_whole(face);

    TableFinder find{face};
    GLYPHMESH_TRY(choose_outlines(header.u32(0), find, face));
    const Bytes head = find(tag("head"));
    const Bytes maxp = find(tag("maxp"));
    const Bytes hhea = find(tag("hhea"));
    face.hmtx = find(tag("hmtx"));
    choose_character_maps(find(tag("cmap")), face);
    if (find.cut_short || is_cut_short(face, tag("OS/2"))) return font_cut_short;
    if (!head.has(0, 52) || head.u16(18) == 0) return damaged("the font's head table is missing or damaged");
    if (!maxp.has(0, 6)) return damaged("the font's maxp table is missing or damaged");
    if (!hhea.has(0, 36) || face.hmtx.empty()) return damaged("the font's hhea or hmtx table is missing or damaged");

    face.units_per_em = head.u16(18);
    face.has_colours = lists_table(face, tag("COLR"));
    face.long_loca = head.u16(50) != 0;
    face.glyph_count = maxp.u16(4);
    face.cubic_glyf = head.u16(52) == 1;
    face.advance_count = lesser(hhea.u16(34), (face.hmtx.size() + 2) / 4);
    if (ends_in_metrics(face, hhea.u16(34))) return font_cut_short;
    if (has_glyf(face)) fit_loca(face);
    set_fingerprint(face);
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
