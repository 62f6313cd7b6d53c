// What layout produces and meshing consumes: glyphs with their places.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "result.hpp"
#include "vectors.hpp"

namespace glyphmesh {

class Font;

/// One glyph of a text. Spaces are placed too; line ends, tabs and invisible characters are not. The glyphs of a letter
/// with marks share one text range, and that of an ellipsis which layout added is empty. An underline or a
/// strike-through comes before the first glyph that it runs along.
struct PlacedGlyph {
    const Font* font = nullptr;  ///< The text's font, or the fallback that has the glyph.
    GlyphId id{};
    Vec2 position{};    ///< The glyph's origin, in output units.
    float advance = 0;  ///< Along the line or column, in output units, with kerning but without letter spacing.
    std::uint32_t text_begin = 0;  ///< The characters that it stands for, in code units (bytes for UTF-8).
    std::uint32_t text_end = 0;
    std::uint32_t word = 0;  ///< Counted from 0 through the text. A space belongs to the word before it.
    std::uint32_t line = 0;  ///< Counted from 0, wrapped lines included.
    bool right_to_left = false;
    bool missing = false;   ///< It stands in for a character that no font has, or is blank in every font.
    bool sideways = false;  ///< It is turned a quarter clockwise about its origin, as Latin is in a column.
    /// Its size, as a multiple of the text's EM, from 1/64 to 64.
    float scale = 1;
    std::optional<float> depth{};  ///< In place of Options::depth. Its back stays level with the others.
    std::uint32_t style_id = 0;    ///< The caller's own number for its style, such as a colour.
    /// Above 0, this is no glyph but an underline or a strike-through: a rectangle `advance` long and this high, with
    /// its lower left corner at `position`, which `sideways` turns too.
    float rule_thickness = 0;
};

/// A character of a text that no font has.
struct MissingCharacter {
    char32_t character = 0;
    std::uint32_t text_offset = 0;
    friend constexpr bool operator==(const MissingCharacter&, const MissingCharacter&) = default;
};

/// What is known of a whole text once it is laid out.
struct TextMetrics {
    /// The block: the lines' advances across, and from the first line's ascent down to the last one's descent.
    Rect advance_box{};
    float em_size = 0;  ///< The EM in output units, after any shrinking to fit.
    std::uint32_t line_count = 0;
    std::uint32_t missing_characters = 0;  ///< How many characters no font had, or drew anything for.
    /// The first of them. Mesher::measure finds it without building anything.
    std::optional<MissingCharacter> first_missing{};
    bool truncated = false;  ///< Glyphs were left out to fit the box.
    /// Some syllables may be out of order: their script is newer than the library's Unicode tables, or their font has
    /// its rules only in Apple's or Graphite's tables. The plain layout, which reorders nothing, never sets this.
    bool needs_reordering = false;
    /// The offset at which a word that is too long for the box was first broken.
    std::optional<std::uint32_t> first_word_break{};
};

/// A borrowed run of placed glyphs, ready to mesh: from a Layout, or from a shaper of the caller's own.
struct PlacedText {
    std::span<const PlacedGlyph> glyphs{};
    /// The EM in output units; 0 takes it from the options. Cap UVs run over `advance_box`, or in EM if it is empty.
    float em_size = 0;
    Rect advance_box{};
    float slant = 0;    ///< As LayoutOptions::slant.
    float stretch = 1;  ///< As LayoutOptions::stretch.
    Vec2 origin{};      ///< The point of the text that lands on the mesh's origin.
    /// What lengths that are left unset are shares of, in place of Options::size; 0 takes `em_size`. A Layout gives the
    /// size that it was laid out at.
    float size = 0;
};

}  // namespace glyphmesh
