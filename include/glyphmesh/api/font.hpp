// Font: one face of a TrueType or OpenType file.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

#include "../font/face.hpp"
#include "font_name.hpp"
#include "result.hpp"

namespace glyphmesh {

class Font;

namespace detail {

// The font's tables, for the rest of the library. The functions on a Face work in font units.
inline const Face& face_of(const Font& font);

template <class T>
inline constexpr bool is_span = false;
template <class T, std::size_t Extent>
inline constexpr bool is_span<std::span<T, Extent>> = true;

// A container of bytes that is gone at the end of the statement. Spans own nothing, and so are fine.
template <class Container>
concept TemporaryBytes = !std::is_lvalue_reference_v<Container> && !is_span<std::remove_const_t<Container>> &&
                         (std::is_convertible_v<Container&, std::span<const std::byte>> ||
                          std::is_convertible_v<Container&, std::span<const unsigned char>>);

}  // namespace detail

/// A font's vertical measures, in EM, upward from the baseline. Baselines lie `ascent - descent + line_gap` apart.
struct FontMetrics {
    float ascent = 0;
    float descent = 0;  ///< Negative, or 0.
    float line_gap = 0;
    float cap_height = 0;  ///< As the font states it, else the top of its `H`, else its ascent.
    float x_height = 0;    ///< As the font states it, else the top of its `x`, else 0.
};

/// One way in which a variable font varies.
struct FontAxis {
    FontName tag{};   ///< For Font::with_axis, such as "wght".
    FontName name{};  ///< For people, such as "Weight".
    float minimum = 0;
    float default_value = 0;
    float maximum = 0;
};

/// A small, copyable, immutable view of a font's bytes, which must outlive it. Nothing here allocates, and any number
/// of threads may share one. A default-constructed Font has no glyphs.
class Font {
public:
    Font() = default;

    /// Opens a TTF or OTF file, or one face of a TTC or OTC collection. It reads a few headers and no glyphs, so a
    /// damaged glyph is an error only when it is used.
    static Result<Font> open(std::span<const std::byte> bytes, std::uint32_t face_index = 0);
    /// The same for data as `xxd -i` writes it.
    static Result<Font> open(std::span<const unsigned char> bytes, std::uint32_t face_index = 0);
    /// The same for an array, such as `open(font_ttf, font_ttf_len)`. Each face takes four bytes of a file at least, so
    /// a number from a quarter of the array's size up to all of it is no face: it is the length of the data.
    template <class Byte, std::size_t Size, std::integral Number>
    requires std::is_convertible_v<std::span<Byte>, std::span<const unsigned char>> ||
        std::is_convertible_v<std::span<Byte>, std::span<const std::byte>>
    static Result<Font> open(Byte (&bytes)[Size], Number face_index_or_length) {
        const auto number = static_cast<std::size_t>(face_index_or_length);
        if (number > Size / 4 && number <= Size) return open(std::span<const Byte>(bytes, number));
        return open(std::span<const Byte>(bytes),
                    number < UINT32_MAX ? static_cast<std::uint32_t>(number) : UINT32_MAX);
    }
    /// The Font would outlive the bytes.
    template <detail::TemporaryBytes Container>
    static Result<Font> open(Container&& bytes, std::uint32_t face_index = 0) = delete;

    /// How many faces the file that this font came from has: 1 unless it is a collection.
    [[nodiscard]] std::uint32_t face_count() const;

    /// The family, such as "Open Sans"; in English where the font has that. Empty if the font names none.
    [[nodiscard]] FontName family_name() const;
    /// The style within the family, such as "Bold Italic". Setting an axis does not change it.
    [[nodiscard]] FontName style_name() const;
    /// The line metrics at the current axis values.
    [[nodiscard]] FontMetrics metrics() const;

    /// A sentence for the user if the font opens but may not give what its designer drew, because it needs something
    /// that the library lacks; else empty. The text is static.
    [[nodiscard]] std::string_view warning() const;

    /// Whether it is an engraving font, whose contours are lines for a pen and not the edges of letters. The whole
    /// header strokes them; the lite one does not. Each call reads about ten glyphs.
    [[nodiscard]] bool is_single_line() const;

    /// Glyph ids run from 0 to one less than this.
    [[nodiscard]] std::uint32_t glyph_count() const;
    /// The glyph that the character map gives, or glyph 0 if the font lacks the character.
    [[nodiscard]] GlyphId glyph_of(char32_t character) const;
    /// Whether the font has a glyph for the character.
    [[nodiscard]] bool has(char32_t character) const;
    /// How far the glyph moves the pen, in EM, before kerning. 0 for an id out of range.
    [[nodiscard]] float advance(GlyphId glyph) const;
    /// Whether the font lists an OpenType feature, such as "smcp", for any script. A `kern` table counts as "kern".
    [[nodiscard]] bool has_feature(std::string_view tag) const;

    /// How many axes the font has: 0 unless it is a variable font.
    [[nodiscard]] std::uint32_t axis_count() const;
    /// Describes an axis. All is empty or 0 for an index out of range.
    [[nodiscard]] FontAxis axis(std::uint32_t index) const;
    /// A copy with one axis set, and the others as they are here. The value is clamped to the axis's range, and a tag
    /// shorter than four letters is padded with spaces. An unknown tag gives ErrorCode::unknown_axis, and NaN or
    /// infinity ErrorCode::bad_option. Cheap enough to call for every frame.
    Result<Font> with_axis(std::string_view tag, float value) const;

    /// How many places on its axes a variable font has given a name, such as "Semi Bold".
    [[nodiscard]] std::uint32_t instance_count() const;
    /// The style name of a named instance. Empty for an index out of range.
    [[nodiscard]] FontName instance_name(std::uint32_t index) const;
    /// A copy with every axis set as in a named instance, or ErrorCode::face_out_of_range.
    Result<Font> with_instance(std::uint32_t index) const;

    /// Whether the font draws the glyph in layers of colour (COLR).
    [[nodiscard]] bool is_colour_glyph(GlyphId glyph) const;
    /// How many palettes the font has for its colour glyphs.
    [[nodiscard]] std::uint32_t palette_count() const;
    /// A copy whose colour glyphs take that palette in place of palette 0, or ErrorCode::face_out_of_range.
    Result<Font> with_palette(std::uint32_t index) const;

private:
    friend const detail::Face& detail::face_of(const Font& font);

    detail::Face face_;
};

namespace detail {

inline const Face& face_of(const Font& font) { return font.face_; }

// Differs between fonts whose glyphs may differ: it covers the address, length, directory, face, axes and palette.
inline std::uint64_t fingerprint(const Font& font) { return face_of(font).fingerprint; }

}  // namespace detail
}  // namespace glyphmesh
