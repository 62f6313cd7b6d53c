// A lettering is the font, size and spacing that a part of a text is set in. The text has one, as has each StyledRange.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <span>

#include "../../api/layout_options.hpp"
#include "../../api/result.hpp"
#include "../../core/array.hpp"
#include "../../core/checks.hpp"
#include "../../core/function_ref.hpp"
#include "../../core/limits.hpp"
#include "../../core/numbers.hpp"
#include "shaping_settings.hpp"
#include "style.hpp"

namespace glyphmesh::detail::layout {

// The font of a StyledRange, which is tried before the text's own.
inline constexpr FontNumber range_font = -1;

// The first of 0 to `count` for which `reached` holds, given that it then holds for all later ones.
inline std::uint32_t first_index(std::uint32_t count, FunctionRef<bool(std::uint32_t)> reached) {
    std::uint32_t low = 0;
    while (low < count) {
        const std::uint32_t middle = low + (count - low) / 2;
        if (reached(middle)) {
            count = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

inline bool is_within_character(const Text& text, std::uint32_t offset) {
    constexpr std::uint32_t most_following_units = 3;
    for (std::uint32_t back = 1; back <= lesser(offset, most_following_units); ++back) {
        const Decoded decoded = decode(text, offset - back);
        if (decoded.units == UnitSequence::well_formed && decoded.end > offset) return true;
    }
    return false;
}

inline Result<> check_range(const StyledRange& range, std::uint32_t previous_end, const LayoutRequest& request) {
    const float most = limits::spacing_em * request.em_size;
    if (range.end < range.begin) return bad_option(Field::styles, "styles has a range that ends before it begins");
    if (range.end > request.text.size()) return bad_option(Field::styles, "styles has a range that ends past the text");
    if (range.begin < previous_end)
        return bad_option(Field::styles, "styles has a range that begins before the one before it ends");
    if (is_within_character(request.text, range.begin) || is_within_character(request.text, range.end)) {
        return bad_option(Field::styles, "styles has a range that begins or ends within a character");
    }
    if (!is_within(range.scale, 1 / limits::style_scale, limits::style_scale)) {
        return bad_option(Field::styles_scale, "styles.scale must be from 1/64 to 64");
    }
    if (range.letter_spacing && !is_within(*range.letter_spacing, -most, most)) {
        return bad_option(Field::styles_letter_spacing, "styles.letter_spacing must be within 10,000 EM of 0");
    }
    if (!is_within(range.rise, -most, most))
        return bad_option(Field::styles_rise, "styles.rise must be within 10,000 EM of 0");
    if (range.depth && !is_within(*range.depth, 0, limits::length))
        return bad_option(Field::styles_depth, "styles.depth must be from 0 to 1e12");
    return {};
}

inline Result<> check_styles(const LayoutRequest& request) {
    std::uint32_t previous_end = 0;
    for (const StyledRange& range : request.options->styles) {
        if (const Result<> checked = check_range(range, previous_end, request); !checked) {
            return checked.error().with_text_offset(range.begin);
        }
        previous_end = range.end;
    }
    return {};
}

inline constexpr StyledRange no_range{};

// A StyledRange, completed from the options. Lengths are in the text's EM.
struct Lettering {
    const StyledRange* range = &no_range;
    const Font* font = nullptr;  // the range's, or else the text's
    FontNumber first_font = 0;
    float rise = 0;
    double letter_spacing = 0;
    LineHeight line_height{};
    ShapingSettings shaping{};

    // Whether neighbours with these two letterings still kern and form ligatures.
    [[nodiscard]] bool shapes_like(const Lettering& other) const {
        return fingerprint(*font) == fingerprint(*other.font) && range->scale == other.range->scale &&
               rise == other.rise && range->features == other.range->features &&
               shaping.optional_ligatures == other.shaping.optional_ligatures;
    }
};

// Number 0 is the lettering of the text itself, and number n that of the nth range.
class Letterings {
public:
    // The ranges must have passed check_styles.
    explicit Letterings(const LayoutRequest& request) : style(request) {}

    Style style;

    // Makes the letterings, in the arena's current Scope. Call it once, before asking for any of them.
    Result<> prepare(Arena& arena) {
        GLYPHMESH_LET(shaping, shaping_settings(style.options, arena));
        own_ = {.font = &style.font(0),
                .letter_spacing = style.letter_spacing,
                .line_height = style.line_height,
                .shaping = shaping};
        has_letter_spacing_ = own_.letter_spacing != 0;
        const std::span<const StyledRange> ranges = style.options.styles;
        if (!ranges.empty() && !allocate(arena, ranges.size(), styled_)) return out_of_memory;
        for (std::size_t index = 0; index < ranges.size(); ++index) {
            Lettering& lettering = *new (&styled_[index]) Lettering(lettering_of(ranges[index]));
            has_letter_spacing_ = has_letter_spacing_ || lettering.letter_spacing != 0;
            if (const Result<> added = add_features(lettering, arena); !added) {
                return added.error().with_text_offset(ranges[index].begin);
            }
        }
        return {};
    }

    [[nodiscard]] bool styled() const { return !styled_.empty(); }
    [[nodiscard]] bool has_letter_spacing() const { return has_letter_spacing_; }
    const Lettering& operator[](std::uint32_t number) const { return number == 0 ? own_ : styled_[number - 1]; }

    // The number of the lettering of the character at an offset.
    [[nodiscard]] std::uint32_t at(std::uint32_t offset) const {
        const std::uint32_t begun =
            first_index(styled_.size, [&](std::uint32_t index) { return styled_[index].range->begin > offset; });
        return begun > 0 && offset < styled_[begun - 1].range->end ? begun : 0;
    }

    [[nodiscard]] const Font& font(const Lettering& lettering, FontNumber number) const {
        return number == range_font ? *lettering.font : style.font(number);
    }

    // As Style::map, but the range's font comes first.
    [[nodiscard]] MappedGlyph map(const Lettering& lettering, char32_t character) const {
        const bool asks_range = lettering.first_font == range_font && kind_of(character) == CharacterKind::visible;
        const GlyphId id = asks_range ? lettering.font->glyph_of(character) : GlyphId{};
        return id != GlyphId{} ? MappedGlyph{lettering.font->advance(id), id, range_font} : style.map(character);
    }

private:
    [[nodiscard]] Lettering lettering_of(const StyledRange& range) const {
        Lettering lettering = own_;
        lettering.range = &range;
        lettering.rise = static_cast<float>(style.in_em(range.rise));
        if (range.font != nullptr && fingerprint(*range.font) != fingerprint(*own_.font)) {
            lettering.font = range.font;
            lettering.first_font = range_font;
            lettering.line_height = in_flow(line_height_of(*range.font), style.options.flow);
        }
        if (range.letter_spacing) {
            lettering.letter_spacing = style.in_em(*range.letter_spacing);
            lettering.shaping.optional_ligatures = *range.letter_spacing == 0;
        }
        const auto scale = static_cast<double>(range.scale);
        const auto rise = static_cast<double>(lettering.rise);
        const auto [ascent, descent, gap] = lettering.line_height;
        lettering.line_height = {ascent * scale + greater(rise, 0.0), descent * scale + lesser(rise, 0.0), gap * scale};
        return lettering;
    }

    Result<> add_features(Lettering& lettering, Arena& arena) const {
        if (lettering.range->features.empty()) return {};
        Array<Feature> features(arena);
        GLYPHMESH_TRY(read_features(style.options.features, features));
        GLYPHMESH_TRY(read_features(lettering.range->features, features));
        lettering.shaping.features = features.slice();
        return {};
    }

    Lettering own_;
    Slice<Lettering> styled_;
    bool has_letter_spacing_ = false;
};

}  // namespace glyphmesh::detail::layout
