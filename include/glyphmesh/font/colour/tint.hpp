// Colours while they are being mixed, and the ways to mix them (W3C, "Compositing and Blending Level 1").
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/numbers.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

struct Channels {
    float red = 0;
    float green = 0;
    float blue = 0;
};

constexpr Channels operator+(Channels a, Channels b) { return {a.red + b.red, a.green + b.green, a.blue + b.blue}; }
constexpr Channels operator*(Channels a, float factor) { return {a.red * factor, a.green * factor, a.blue * factor}; }
constexpr Channels grey(float level) { return {level, level, level}; }

// In sRGB from 0 to 1, multiplied by alpha. Renderers mix these values as they are, not in linear light.
struct Tint {
    Channels channels{};
    float alpha = 0;
    float foreground = 0;  // how much of the alpha is the text's own colour, which counts as black in the channels
};

constexpr Tint operator+(const Tint& a, const Tint& b) {
    return {a.channels + b.channels, a.alpha + b.alpha, a.foreground + b.foreground};
}
constexpr Tint operator*(const Tint& a, float factor) {
    return {a.channels * factor, a.alpha * factor, a.foreground * factor};
}
constexpr Tint over(const Tint& source, const Tint& backdrop) { return source + backdrop * (1 - source.alpha); }

// As COLR numbers them. From `screen` to `luminosity` they blend.
enum class CompositeMode : std::uint8_t {
    clear,
    only_source,
    only_backdrop,
    source_over,
    backdrop_over,
    source_in,
    backdrop_in,
    source_out,
    backdrop_out,
    source_atop,
    backdrop_atop,
    exclusive_or,
    plus,
    screen,
    overlay,
    darken,
    lighten,
    dodge,
    burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    multiply,
    hue,
    saturation,
    colour,
    luminosity,
    backdrop_in_light,  // for a drawing's mask: the backdrop shows as far as the source is light
};

inline float blend_channel(CompositeMode mode, float source, float backdrop) {
    using enum CompositeMode;
    const auto screened = [](float a, float b) { return a + b - a * b; };
    const auto lit_hard = [&](float light, float lit) {
        return light <= 0.5F ? 2 * light * lit : screened(2 * light - 1, lit);
    };
    switch (mode) {
        case screen: return screened(source, backdrop);
        case overlay: return lit_hard(backdrop, source);
        case darken: return lesser(source, backdrop);
        case lighten: return greater(source, backdrop);
        case dodge: return backdrop <= 0 ? 0 : backdrop >= 1 - source ? 1 : backdrop / (1 - source);
        case burn: return backdrop >= 1 ? 1 : 1 - backdrop >= source ? 0 : 1 - (1 - backdrop) / source;
        case hard_light: return lit_hard(source, backdrop);
        case soft_light: {
            if (source <= 0.5F) return backdrop - (1 - 2 * source) * backdrop * (1 - backdrop);
            const float lifted =
                backdrop <= 0.25F ? ((16 * backdrop - 12) * backdrop + 4) * backdrop : square_root(backdrop);
            return backdrop + (2 * source - 1) * (lifted - backdrop);
        }
        case difference: return magnitude(source - backdrop);
        case exclusion: return source + backdrop - 2 * source * backdrop;
        default: return source * backdrop;
    }
}

constexpr float darkest_of(Channels c) { return lesser(c.red, lesser(c.green, c.blue)); }
constexpr float brightest_of(Channels c) { return greater(c.red, greater(c.green, c.blue)); }
constexpr float luminosity_of(Channels c) { return 0.3F * c.red + 0.59F * c.green + 0.11F * c.blue; }
constexpr float saturation_of(Channels c) { return brightest_of(c) - darkest_of(c); }

// What would leave the range is drawn towards grey.
inline Channels with_luminosity(Channels c, float wanted) {
    const Channels about_grey = c + grey(-luminosity_of(c));
    const float below = -darkest_of(about_grey);
    const float above = brightest_of(about_grey);
    wanted = clamp(wanted, 0.0F, 1.0F);
    const float share = lesser(below > wanted ? wanted / below : 1, above > 1 - wanted ? (1 - wanted) / above : 1);
    return grey(wanted) + about_grey * share;
}

inline Channels with_saturation(Channels c, float wanted) {
    constexpr float least = 1e-6F;
    return saturation_of(c) > least ? (c + grey(-darkest_of(c))) * (wanted / saturation_of(c)) : Channels{};
}

// The colour that a blend mode makes of two opaque ones.
inline Channels blend(CompositeMode mode, Channels source, Channels backdrop) {
    using enum CompositeMode;
    const float kept = luminosity_of(backdrop);
    switch (mode) {
        case hue: return with_luminosity(with_saturation(source, saturation_of(backdrop)), kept);
        case saturation: return with_luminosity(with_saturation(backdrop, saturation_of(source)), kept);
        case colour: return with_luminosity(source, kept);
        case luminosity: return with_luminosity(backdrop, luminosity_of(source));
        default:
            return {blend_channel(mode, source.red, backdrop.red), blend_channel(mode, source.green, backdrop.green),
                    blend_channel(mode, source.blue, backdrop.blue)};
    }
}

inline Tint composite(CompositeMode mode, const Tint& source, const Tint& backdrop) {
    using enum CompositeMode;
    const Tint source_alone = source * (1 - backdrop.alpha);
    const Tint backdrop_alone = backdrop * (1 - source.alpha);
    switch (mode) {
        case clear: return {};
        case only_source: return source;
        case only_backdrop: return backdrop;
        case source_over: return source + backdrop_alone;
        case backdrop_over: return backdrop + source_alone;
        case source_in: return source * backdrop.alpha;
        case backdrop_in: return backdrop * source.alpha;
        case backdrop_in_light: return backdrop * luminosity_of(source.channels);
        case source_out: return source_alone;
        case backdrop_out: return backdrop_alone;
        case source_atop: return source * backdrop.alpha + backdrop_alone;
        case backdrop_atop: return backdrop * source.alpha + source_alone;
        case exclusive_or: return source_alone + backdrop_alone;
        case plus: {
            const auto [sum, alpha, foreground] = source + backdrop;
            const auto capped = [](float value) { return lesser(value, 1.0F); };
            return {{capped(sum.red), capped(sum.green), capped(sum.blue)}, capped(alpha), capped(foreground)};
        }
        default: break;
    }
    const float both = source.alpha * backdrop.alpha;
    if (both < 1e-6F) return source_alone + backdrop_alone;
    const Channels blended =
        blend(mode, source.channels * (1 / source.alpha), backdrop.channels * (1 / backdrop.alpha));
    return source_alone + backdrop_alone + Tint{blended * both, both};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
