// The properties that bear on a drawing's picture, and their values on one element.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "strings.hpp"
#include "values.hpp"

namespace glyphmesh::svg {

enum class Property {
    fill,
    fill_rule,
    fill_opacity,
    stroke,
    stroke_width,
    stroke_opacity,
    stroke_linecap,
    stroke_linejoin,
    stroke_miterlimit,
    stroke_dasharray,
    stroke_dashoffset,
    color,
    clip_rule,
    paint_order,
    visibility,
    marker_start,
    marker_mid,
    marker_end,
    font_family,
    font_size,
    font_weight,
    font_style,
    font_kerning,
    font_variant,
    font_feature_settings,
    letter_spacing,
    word_spacing,
    text_anchor,
    text_decoration,
    dominant_baseline,
    direction,
    writing_mode,
    white_space,
    // From here on, a child does not inherit them.
    display,
    opacity,
    overflow,
    clip_path,
    mask,
    mask_type,
    filter,
    mix_blend_mode,
    stop_color,
    stop_opacity,
    vector_effect,
    baseline_shift,
    transform,
    transform_origin,
    transform_box,
    d,
    x,
    y,
    width,
    height,
    cx,
    cy,
    r,
    rx,
    ry,
    count
};

inline constexpr auto property_count = static_cast<std::size_t>(Property::count);

inline constexpr std::string_view property_names[] = {"fill",
                                                      "fill-rule",
                                                      "fill-opacity",
                                                      "stroke",
                                                      "stroke-width",
                                                      "stroke-opacity",
                                                      "stroke-linecap",
                                                      "stroke-linejoin",
                                                      "stroke-miterlimit",
                                                      "stroke-dasharray",
                                                      "stroke-dashoffset",
                                                      "color",
                                                      "clip-rule",
                                                      "paint-order",
                                                      "visibility",
                                                      "marker-start",
                                                      "marker-mid",
                                                      "marker-end",
                                                      "font-family",
                                                      "font-size",
                                                      "font-weight",
                                                      "font-style",
                                                      "font-kerning",
                                                      "font-variant",
                                                      "font-feature-settings",
                                                      "letter-spacing",
                                                      "word-spacing",
                                                      "text-anchor",
                                                      "text-decoration",
                                                      "dominant-baseline",
                                                      "direction",
                                                      "writing-mode",
                                                      "white-space",
                                                      "display",
                                                      "opacity",
                                                      "overflow",
                                                      "clip-path",
                                                      "mask",
                                                      "mask-type",
                                                      "filter",
                                                      "mix-blend-mode",
                                                      "stop-color",
                                                      "stop-opacity",
                                                      "vector-effect",
                                                      "baseline-shift",
                                                      "transform",
                                                      "transform-origin",
                                                      "transform-box",
                                                      "d",
                                                      "x",
                                                      "y",
                                                      "width",
                                                      "height",
                                                      "cx",
                                                      "cy",
                                                      "r",
                                                      "rx",
                                                      "ry"};
static_assert(std::size(property_names) == property_count);

inline std::string_view name_of(Property property) { return property_names[static_cast<std::size_t>(property)]; }

inline std::optional<Property> property_named(std::string_view name) {
    if (name == "alignment-baseline") return Property::dominant_baseline;
    if (name == "text-decoration-line") return Property::text_decoration;
    for (std::size_t index = 0; index < property_count; ++index) {
        if (name == property_names[index]) return static_cast<Property>(index);
    }
    return {};
}

// One of CSS's custom properties, and those that were in force before it.
struct Variable {
    std::string_view name;
    std::string_view value;
    const Variable* earlier;
};

// A value that was not given is empty.
struct Style {
    std::array<std::string_view, property_count> values{};
    double font_size = usual_font_size;  // in pixels
    const Variable* variables = nullptr;

    std::string_view& operator[](Property property) { return values[static_cast<std::size_t>(property)]; }
    std::string_view operator[](Property property) const { return values[static_cast<std::size_t>(property)]; }

    // `word` is in lower case.
    [[nodiscard]] bool is(Property property, std::string_view word) const { return is_word((*this)[property], word); }
    [[nodiscard]] bool has(Property property) const { return !(*this)[property].empty() && !is(property, "none"); }
    [[nodiscard]] float opacity(Property property) const {
        return static_cast<float>(read_share((*this)[property]).value_or(1));
    }
};

}  // namespace glyphmesh::svg
