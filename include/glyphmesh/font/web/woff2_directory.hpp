// The head of a WOFF2 file: its tables, the faces that share them, and where the compressed data is.
#pragma once

#include <cstdint>

#include "../../api/result.hpp"
#include "sfnt_writer.hpp"
#include "woff2_glyf.hpp"

namespace glyphmesh::detail {

// The tags that a directory may give by number.
inline constexpr char woff2_known_tags[] =
    "cmapheadhheahmtxmaxpnameOS/2postcvt fpgmglyflocaprepCFF VORGEBDT"
    "EBLCgasphdmxkernLTSHPCLTVDMXvheavmtxBASEGDEFGPOSGSUBEBSCJSTFMATH"
    "CBDTCBLCCOLRCPALSVG sbixacntavarbdatblocbslncvarfdscfeatfmtxfvar"
    "gvarhstyjustlcarmortmorxopbdproptrakZapfSilfGlatGlocFeatSill";

struct Woff2Entry {
    Tag name = 0;
    bool transformed = false;
    std::uint32_t stored_length = 0;  // in the decompressed data

    // The most that it takes in the font. That of a transformed `glyf` includes its `loca`.
    [[nodiscard]] std::uint64_t room() const {
        const std::uint64_t length = stored_length;
        if (transformed && name == tag("glyf")) return GlyfRebuilder::room_for(length);
        if (transformed && name == tag("hmtx")) return length + 2 * 0xFFFF;  // a side bearing for each glyph
        return length;
    }
};

inline Result<Woff2Entry> read_woff2_entry(ByteReader& directory) {
    const Bytes known(reinterpret_cast<const std::uint8_t*>(woff2_known_tags), sizeof woff2_known_tags - 1);
    const std::uint32_t flags = directory.u8();
    const std::uint32_t number = flags & 0x3FU;
    const std::uint32_t version = flags >> 6U;
    Woff2Entry entry{.name = number == 0x3F ? directory.u32() : known.u32(4 * number)};
    const bool is_outlines = entry.name == tag("glyf") || entry.name == tag("loca");
    entry.transformed = version != (is_outlines ? 3 : 0);
    entry.stored_length = directory.long_number();
    // The original length that precedes is only a hint.
    if (entry.transformed) entry.stored_length = directory.long_number();
    if (directory.failed()) return directory.rest().empty() ? font_cut_short : damaged_web_font;
    if (entry.transformed && (is_outlines ? version != 0 : version != 1 || entry.name != tag("hmtx"))) {
        return Error{ErrorCode::unsupported_font, "the web font has a table with an unknown transform"};
    }
    return entry;
}

struct Woff2Directory {
    Tag version = 0;  // of the font, or `ttcf`
    std::uint32_t table_count = 0;
    std::uint32_t face_count = 1;
    Bytes entries;
    Bytes faces;  // of a collection: for each a count of tables, a version, and the tables' numbers
    Bytes compressed;
    std::uint64_t decompressed_size = 0;
    std::uint64_t font_room = 0;
    std::uint32_t most_tables = 0;  // of one face

    [[nodiscard]] bool is_collection() const { return version == tag("ttcf"); }
};

inline Result<> read_woff2_faces(ByteReader& reader, Woff2Directory& directory) {
    reader.u32();  // a version, which only says whether there was a signature
    directory.face_count = reader.short_number();
    directory.faces = reader.rest();
    directory.font_room += 12 + 4 * directory.face_count;
    for (std::uint32_t face = 0; face < directory.face_count; ++face) {
        const std::uint32_t count = reader.short_number();
        reader.u32();
        for (std::uint32_t index = 0; index < count; ++index) {
            if (reader.short_number() >= directory.table_count) return damaged_web_font;
        }
        if (reader.failed()) return font_cut_short;
        directory.font_room += directory_size(count);
        directory.most_tables = greater(directory.most_tables, count);
    }
    return {};
}

// Checks all that can be checked without decompressing.
inline Result<Woff2Directory> read_woff2_directory(Bytes file) {
    ByteReader reader(file);
    const Bytes header = reader.take(48);
    if (reader.failed()) return font_cut_short;
    Woff2Directory directory;
    directory.version = header.u32(4);
    directory.table_count = header.u16(12);
    directory.entries = reader.rest();
    if (directory.table_count == 0) return damaged_web_font;
    for (std::uint32_t index = 0; index < directory.table_count; ++index) {
        GLYPHMESH_LET(entry, read_woff2_entry(reader));
        directory.decompressed_size += entry.stored_length;
        directory.font_room += entry.room() + table_alignment;
    }
    if (directory.is_collection()) {
        GLYPHMESH_TRY(read_woff2_faces(reader, directory));
    } else {
        directory.font_room += directory_size(directory.table_count);
        directory.most_tables = directory.table_count;
    }
    directory.compressed = reader.take(header.u32(20));
    if (reader.failed()) return font_cut_short;
    return directory;
}

}  // namespace glyphmesh::detail
