// The definitions of what api/ declares for fonts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "../api/font.hpp"
#include "../core/attributes.hpp"
#include "../core/linkage.hpp"
#include "cmap.hpp"
#include "colr.hpp"
#include "design_space.hpp"
#include "metrics.hpp"
#include "name.hpp"
#include "sfnt.hpp"
#include "single_line.hpp"
#include "unsupported.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh {

namespace detail {

inline float to_em(const Face& face, std::int32_t units) {
    return static_cast<float>(units) / static_cast<float>(face.units_per_em);
}

inline Bytes name_table(const Face& face) { return find_table(face, tag("name")); }

inline bool lists_feature(const Face& face, Tag feature) {
    for (const Tag table : {tag("GSUB"), tag("GPOS")}) {
        const Bytes features = find_table(face, table).follow16(6);
        for (std::uint32_t index = 0; index < features.fitting(2, features.u16(0), 6); ++index) {
            if (features.u32(2 + 6 * index) == feature) return true;
        }
    }
    return feature == tag("kern") && lists_table(face, feature);
}

}  // namespace detail

GLYPHMESH_INLINE Result<Font> Font::open(std::span<const std::byte> bytes, std::uint32_t face_index) {
    return open(std::span(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()), face_index);
}

GLYPHMESH_INLINE Result<Font> Font::open(std::span<const unsigned char> bytes, std::uint32_t face_index) {
    Font font;
    GLYPHMESH_TRY(detail::open_face(detail::file_bytes(bytes), face_index, font.face_));
    return font;
}

GLYPHMESH_INLINE std::uint32_t Font::face_count() const { return detail::face_count(face_.file); }

GLYPHMESH_INLINE FontName Font::family_name() const { return detail::family_name(detail::name_table(face_)); }

GLYPHMESH_INLINE FontName Font::style_name() const { return detail::style_name(detail::name_table(face_)); }

GLYPHMESH_INLINE FontMetrics Font::metrics() const {
    const detail::LineMetrics line = detail::line_metrics(face_);
    return {.ascent = detail::to_em(face_, line.ascent),
            .descent = detail::to_em(face_, line.descent),
            .line_gap = detail::to_em(face_, line.line_gap),
            .cap_height = detail::to_em(face_, detail::cap_height(face_)),
            .x_height = detail::to_em(face_, detail::x_height(face_))};
}

GLYPHMESH_INLINE std::string_view Font::warning() const { return detail::warning_for(face_); }

GLYPHMESH_INLINE bool Font::is_single_line() const { return detail::is_single_line(face_); }

GLYPHMESH_INLINE std::uint32_t Font::glyph_count() const { return face_.glyph_count; }

GLYPHMESH_INLINE GlyphId Font::glyph_of(char32_t character) const {
    return GlyphId{detail::glyph_of(face_, character)};
}

GLYPHMESH_INLINE bool Font::has(char32_t character) const { return glyph_of(character) != GlyphId{}; }

GLYPHMESH_INLINE float Font::advance(GlyphId glyph) const {
    return detail::to_em(face_, detail::advance_of(face_, static_cast<std::uint32_t>(glyph)));
}

GLYPHMESH_INLINE bool Font::has_feature(std::string_view tag) const {
    return tag.size() <= 4 && detail::lists_feature(face_, detail::padded_tag(tag));
}

GLYPHMESH_INLINE std::uint32_t Font::axis_count() const { return detail::design_space(face_).axis_count(); }

GLYPHMESH_INLINE FontAxis Font::axis(std::uint32_t index) const {
    if (index >= axis_count()) return {};
    const detail::AxisRecord record = detail::design_space(face_).axis(index);
    return {.tag = detail::tag_name(record.name),
            .name = detail::find_name(detail::name_table(face_), record.name_id),
            .minimum = detail::from_fixed(record.minimum),
            .default_value = detail::from_fixed(record.default_value),
            .maximum = detail::from_fixed(record.maximum)};
}

GLYPHMESH_INLINE Result<Font> Font::with_axis(std::string_view tag, float value) const {
    Font varied = *this;
    GLYPHMESH_TRY(detail::set_axis(varied.face_, tag, value));
    return varied;
}

GLYPHMESH_INLINE std::uint32_t Font::instance_count() const { return detail::design_space(face_).instance_count(); }

GLYPHMESH_INLINE FontName Font::instance_name(std::uint32_t index) const {
    if (index >= instance_count()) return {};
    return detail::find_name(detail::name_table(face_), detail::design_space(face_).instance_name_id(index));
}

GLYPHMESH_INLINE Result<Font> Font::with_instance(std::uint32_t index) const {
    Font varied = *this;
    GLYPHMESH_TRY(detail::set_instance(varied.face_, index));
    return varied;
}

GLYPHMESH_INLINE bool Font::is_colour_glyph(GlyphId glyph) const {
    return detail::is_colour_glyph(face_, static_cast<std::uint32_t>(glyph));
}

GLYPHMESH_INLINE std::uint32_t Font::palette_count() const { return detail::palette_count(face_); }

GLYPHMESH_INLINE Result<Font> Font::with_palette(std::uint32_t index) const {
    if (index >= palette_count()) return Error{ErrorCode::face_out_of_range, "the font has no palette with that index"};
    Font painted = *this;
    painted.face_.palette = static_cast<std::uint16_t>(index);
    detail::set_fingerprint(painted.face_);
    return painted;
}

}  // namespace glyphmesh
GLYPHMESH_END_COLD
