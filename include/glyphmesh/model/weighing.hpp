// How much work a source and its options may ask for.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../api/element.hpp"
#include "../solid/metering.hpp"
#include "option_checks.hpp"

namespace glyphmesh::detail {

// A few emoji take the work of thousands of letters, so a font with much artwork counts as so many more characters.
inline std::size_t length_of_artwork(const SourceFields& source, const LayoutOptions& layout) {
    std::uint32_t most = 0;
    const auto weigh = [&most](const Font* font) {
        if (font != nullptr && face_of(*font).has_colours)
            most = greater(most, find_table(face_of(*font), tag("COLR")).size());
    };
    weigh(source.font);
    for (const Font& fallback : layout.fallbacks) weigh(&fallback);
    for (const StyledRange& style : layout.styles) weigh(style.font);
    for (const PlacedGlyph& glyph : source.placed.glyphs) weigh(glyph.font);
    return lesser(most, limits::artwork_bytes) / limits::artwork_bytes_per_character;
}

// In characters, or what takes as much work.
inline std::size_t length_of(const SourceFields& source, const Options& options) {
    constexpr std::size_t length_of_dashes = 256;  // how many there will be is not known yet
    std::size_t drawn =
        source.outline.size() + options.bend.path->size() + (source.stroke.dashes.empty() ? 0 : length_of_dashes);
    for (const Fill& fill : source.picture) drawn += fill.outline.size();
    return source.text.size() + source.placed.glyphs.size() + drawn + length_of_artwork(source, options.layout);
}

// How many times the work of plain text the options ask for.
inline float weight_of(const Options& options) {
    float weight = weight_of_glyphs(lite_part_of(options));
    if (options.draft != 0) weight *= 3;
    if (grows(options)) weight *= options.fit_width || options.fit_height ? 8.0F : 3.0F;
    if (options.plate && (options.plate->stencil || follows_letters(*options.plate))) weight *= 3;
    if (options.join != 0) weight *= 3;
    if (has_rail(options.bend)) weight *= 2;
    if (options.bend.cylinder != 0) weight *= 4;
    if (options.bend.longest_edge > 0) weight *= 16;
    return weight;
}

inline Metering metering_of(const SourceFields& source, const Options& options, Workspace& workspace,
                            float passes = 1) {
    std::size_t length = length_of(source, options);
    float heaviest_element = 1;
    for (const Element& element : Model(source.elements, lesser(source.element_count, most_elements))) {
        length += 1 + length_of(fields_of(element.source), element.options ? *element.options : options);
        if (element.options) heaviest_element = greater(heaviest_element, weight_of(*element.options));
    }
    return {workspace, length, weight_of(options) * heaviest_element * passes};
}

}  // namespace glyphmesh::detail
