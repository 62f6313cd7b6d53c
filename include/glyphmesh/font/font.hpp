// Font: one face of a TrueType or OpenType file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

#include "../core/result.hpp"
#include "cmap.hpp"
#include "design_space.hpp"
#include "face.hpp"
#include "metrics.hpp"
#include "name.hpp"
#include "sfnt.hpp"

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
    float descent = 0;  ///< Negative in nearly every font.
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
    static Result<Font> open(std::span<const std::byte> bytes, std::uint32_t face_index = 0) {
        return open(as_unsigned(bytes), face_index);
    }
    /// The same for data as `xxd -i` writes it.
    static Result<Font> open(std::span<const unsigned char> bytes, std::uint32_t face_index = 0) {
        Font font;
        GLYPHMESH_TRY(detail::open_face(detail::file_bytes(bytes), face_index, font.face_));
        return font;
    }
    /// The Font would outlive the bytes.
    template <detail::TemporaryBytes Container>
    static Result<Font> open(Container&& bytes, std::uint32_t face_index = 0) = delete;

    /// How many faces the file that this font came from has: 1 unless it is a collection.
    [[nodiscard]] std::uint32_t face_count() const { return detail::face_count(face_.file); }

    /// The family, such as "Open Sans"; in English where the font has that. Empty if the font names none.
    [[nodiscard]] FontName family_name() const { return detail::family_name(name_table()); }
    /// The style within the family, such as "Bold Italic". Setting an axis does not change it.
    [[nodiscard]] FontName style_name() const { return detail::style_name(name_table()); }
    /// The line metrics at the current axis values.
    [[nodiscard]] FontMetrics metrics() const {
        const detail::LineMetrics line = detail::line_metrics(face_);
        return {to_em(line.ascent), to_em(line.descent), to_em(line.line_gap), to_em(detail::cap_height(face_)),
                to_em(detail::x_height(face_))};
    }

    /// Glyph ids run from 0 to one less than this.
    [[nodiscard]] std::uint32_t glyph_count() const { return face_.glyph_count; }
    /// The glyph that the character map gives, or glyph 0 if the font lacks the character.
    [[nodiscard]] GlyphId glyph_of(char32_t character) const { return GlyphId{detail::glyph_of(face_, character)}; }
    /// Whether the font has a glyph for the character.
    [[nodiscard]] bool has(char32_t character) const { return glyph_of(character) != GlyphId{}; }
    /// How far the glyph moves the pen, in EM, before kerning. 0 for an id out of range.
    [[nodiscard]] float advance(GlyphId glyph) const {
        return to_em(detail::advance_of(face_, static_cast<std::uint32_t>(glyph)));
    }

    /// How many axes the font has: 0 unless it is a variable font.
    [[nodiscard]] std::uint32_t axis_count() const { return design_space().axis_count(); }
    /// Describes an axis. All is empty or 0 for an index out of range.
    [[nodiscard]] FontAxis axis(std::uint32_t index) const {
        if (index >= axis_count()) return {};
        const detail::AxisRecord record = design_space().axis(index);
        return {detail::tag_name(record.name), detail::find_name(name_table(), record.name_id),
                detail::from_fixed(record.minimum), detail::from_fixed(record.default_value),
                detail::from_fixed(record.maximum)};
    }
    /// A copy with one axis set, and the others as they are here. The value is clamped to the axis's range, and a tag
    /// shorter than four letters is padded with spaces. An unknown tag gives ErrorCode::unknown_axis, and NaN or
    /// infinity ErrorCode::bad_option. Cheap enough to call for every frame.
    Result<Font> with_axis(std::string_view tag, float value) const {
        Font varied = *this;
        GLYPHMESH_TRY(detail::set_axis(varied.face_, tag, value));
        return varied;
    }

    /// How many places on its axes a variable font has given a name, such as "Semi Bold".
    [[nodiscard]] std::uint32_t instance_count() const { return design_space().instance_count(); }
    /// The style name of a named instance. Empty for an index out of range.
    [[nodiscard]] FontName instance_name(std::uint32_t index) const {
        if (index >= instance_count()) return {};
        return detail::find_name(name_table(), design_space().instance_name_id(index));
    }
    /// A copy with every axis set as in a named instance, or ErrorCode::face_out_of_range.
    Result<Font> with_instance(std::uint32_t index) const {
        Font varied = *this;
        GLYPHMESH_TRY(detail::set_instance(varied.face_, index));
        return varied;
    }

private:
    friend const detail::Face& detail::face_of(const Font& font);

    static std::span<const unsigned char> as_unsigned(std::span<const std::byte> bytes) {
        return {reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()};
    }
    [[nodiscard]] float to_em(std::int32_t units) const {
        return static_cast<float>(units) / static_cast<float>(face_.units_per_em);
    }
    [[nodiscard]] detail::Bytes name_table() const { return detail::find_table(face_, detail::tag("name")); }
    [[nodiscard]] detail::DesignSpace design_space() const { return detail::design_space(face_); }

    detail::Face face_;
};

namespace detail {

inline const Face& face_of(const Font& font) { return font.face_; }

// Differs between fonts whose glyphs may differ: it covers the address, length, directory, face and axes.
inline std::uint64_t fingerprint(const Font& font) { return face_of(font).fingerprint; }

}  // namespace detail
}  // namespace glyphmesh
