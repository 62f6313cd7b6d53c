// Names what the library does not read: other formats, and parts of a font that it passes over.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "../api/result.hpp"
#include "../core/attributes.hpp"
#include "bytes.hpp"
#include "face.hpp"
#include "name.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

constexpr Error unsupported(const char* message) { return {ErrorCode::unsupported_font, message}; }

// Why a file that does not start as TrueType or OpenType cannot be used.
inline Error other_format(Bytes file) {
    const Tag start = file.u32(0);
    if (start == tag("wOFF")) return unsupported("this is a WOFF file: convert it with unpack_web_font first");
    if (start == tag("wOF2")) return unsupported("this is a WOFF2 file: convert it with unpack_web_font first");
    if (file.u16(0) == 0x8001 || start == tag("%!PS") || start == tag("%!Fo") || start == tag("typ1"))
        return unsupported("this is Type 1 or other PostScript: convert it to OTF");
    if (start == 0x100) return unsupported("this is a Mac .dfont: convert it to TTF");
    if (file.number(0, 3) == 0x01'00'04) return unsupported("this is a bare CFF font: convert it to OTF");
    if (file.u16(34) == 0x4C50) return unsupported("this is an EOT font: convert it to TTF");
    if (start == tag("STAR") || start == tag("\1fcp")) return unsupported("this is a BDF or PCF font, of bitmaps only");
    if (start == tag("PK\3\4")) return {ErrorCode::not_a_font, "this is a ZIP archive: take the font out of it"};
    return {ErrorCode::not_a_font, "this is not a TrueType or OpenType font"};
}

inline constexpr Error only_pictures =
    unsupported("the font has only bitmaps or SVG pictures, as some colour emoji fonts do: use a font with outlines");

// Why a face that lists no outlines cannot be used.
inline Error lack_of_outlines(const Face& face) {
    for (const Tag pictures : {tag("CBDT"), tag("EBDT"), tag("sbix"), tag("bdat"), tag("SVG ")}) {
        if (lists_table(face, pictures)) return only_pictures;
    }
    if (lists_table(face, tag("hvgl"))) return unsupported("the font's outlines are in Apple's hvgl format");
    return damaged("the font has no outlines: it lacks the glyf and loca, CFF and CFF2 tables");
}

// Some CJK fonts of the 1990s put their strokes in place with hinting instructions. Nothing in them says so: they are
// known by their family or by the lengths of their programs, as FreeType has collected them.
inline bool needs_bytecode(const Face& face) {
    struct Programs {
        std::uint16_t fpgm;
        std::uint16_t prep;
    };
    static constexpr Programs known[] = {
        {0x87C4, 0x01E1}, {0x58AA, 0x0035}, {0x9063, 0x007E}, {0x8998, 0x007E}, {0xBEA2, 0x0008},  // MingLiU, Kai
        {0x00E5, 0x117C}, {0x00E5, 0x0F6A}, {0x019D, 0x2492}, {0x00E5, 0x1CAA}, {0x019D, 0x1DE8},  // NEC's
        {0x01CB, 0x1F9A}, {0x0141, 0x2280}, {0x01F0, 0x1FCA}, {0x0166, 0x22B0}, {0x019D, 0x22E0}, {0x01C2, 0x1E18}};
    const std::uint32_t fpgm = find_table(face, tag("fpgm")).size();
    const std::uint32_t prep = find_table(face, tag("prep")).size();
    if (fpgm == 0) return false;
    for (const Programs& programs : known) {
        if (programs.fpgm == fpgm && programs.prep == prep) return true;
    }
    const FontName family = family_name(find_table(face, tag("name")));
    const bool is_redrawn = find_table(face, tag("head")).u16(4) >= 7;  // as MingLiU was, at that version
    for (const std::string_view start : {"cpop", "DFGirl", "DFGothic-EB", "DFGyoSho", "DFHei", "DFHS", "DFKai",
                                         "DFMing", "DLC", "HuaTian", "Ming(for", "MingLi", "MingMedium", "PMingLiU"}) {
        if (family.view().starts_with(start)) return !is_redrawn;
    }
    return false;
}

inline std::string_view warning_for(const Face& face) {
    if (face.glyph_count > 0 && face.character_map.subtable.empty())
        return "the font has no character map (cmap) that can be read, so its glyphs can be reached only by id";
    if (needs_bytecode(face))
        return "the font places its strokes with TrueType bytecode, which is not run, so its glyphs may come out wrong";
    if (lists_table(face, tag("VARC")))
        return "the font has variable composites (VARC), which are not read, so those glyphs are blank";
    if (lists_table(face, tag("SVG ")) && !lists_table(face, tag("COLR")))
        return "the font draws glyphs as SVG pictures, which are not read, so they have only a plain outline or are "
               "blank";
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
