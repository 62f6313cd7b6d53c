// Digests all that a mesh is built from. If a field that is added here borrows memory, copy that in input_copies.hpp.
#pragma once

#include <cstddef>
#include <span>

#include "../api/element.hpp"
#include "../core/attributes.hpp"
#include "../core/digest.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

inline void digest(Digest& sum, const Font& font) { sum.add(fingerprint(font)); }
inline void digest(Digest& sum, const Font* font) { sum.add(font != nullptr ? fingerprint(*font) : 0); }

// Empty texts are alike in every encoding.
inline void digest(Digest& sum, const Text& text) {
    sum.add(text.size(), std::span(static_cast<const std::byte*>(text.data()), text.size() * text.unit_size()));
}

inline void digest(Digest& sum, const PathStep& step) {
    const auto& [verb, to, control1, control2, open] = step;
    sum.add(verb, to, control1, control2, open);
}

inline void digest(Digest& sum, const PlacedGlyph& glyph) {
    const auto& [font, id, position, advance, text_begin, text_end, word, line, right_to_left, missing, sideways, scale,
                 depth, style_id, rule_thickness] = glyph;
    sum.add(font, id, position, advance, sideways, scale, depth, style_id, rule_thickness);
    sum.add(text_begin, text_end, word, line, right_to_left, missing);
}

inline void digest(Digest& sum, const Bevel& bevel) {
    const auto& [size, thickness, segments, profile, points, sides, corners, outward] = bevel;
    sum.add(size, thickness, segments, profile, points, sides, corners, outward);
}

inline void digest(Digest& sum, const Plate& plate) {
    const auto& [thickness, margin, corner_radius, engraved, shape, outline, hole, stencil, bridge_width, separate,
                 bevel, width, height, stage] = plate;
    sum.add(thickness, margin, corner_radius, engraved, shape, outline, hole, stencil, bridge_width, separate, bevel);
    sum.add(width, height);
}

inline void digest(Digest& sum, const Bend& bend) {
    const auto& [arc, arc_letters, cylinder, longest_edge, map, path] = bend;
    sum.add(arc, arc_letters, cylinder, longest_edge, static_cast<bool>(map), Outline(path));
}

inline void digest(Digest& sum, const StyledRange& style) {
    const auto& [begin, end, font, scale, features, letter_spacing, rise, depth, underline, strike_through, id] = style;
    sum.add(begin, end, font, scale, features, letter_spacing, rise, depth, underline, strike_through, id);
}

inline void digest(Digest& sum, const LayoutOptions& layout) {
    const auto& [align, anchor, kerning, letter_spacing, line_spacing, tab_width, slant, stretch, stand_in, fallbacks,
                 box, direction, features, language, styles, flow] = layout;
    const auto& [width, height, wrap, overflow] = box;
    sum.add(align, anchor, kerning, letter_spacing, line_spacing, tab_width, slant, stretch, stand_in, fallbacks);
    sum.add(width, height, wrap, overflow, direction, features, language, styles, flow);
}

inline void digest(Digest& sum, const Options& options) {
    const auto& [size, depth, curve_quality, bevel, size_basis, crease_angle, surfaces, winding, layout, merge, mask,
                 plate, grow, stroke, corners, mirror, fit_width, fit_height, anchor_box, cap_uvs, bend, draft,
                 colour_glyphs, relief, unite_colours, min_width, join] = options;
    const auto& [front, back, walls] = surfaces;
    sum.add(size, depth, curve_quality, bevel, size_basis, crease_angle, front, back, walls, winding, layout, merge);
    sum.add(mask, plate, grow, stroke, corners, mirror, fit_width, fit_height, anchor_box, cap_uvs, bend, draft);
    sum.add(colour_glyphs, relief, unite_colours, float{min_width}, float{join});
}

inline void digest(Digest& sum, const Colour& colour) { sum.add(colour.red, colour.green, colour.blue); }

inline void digest(Digest& sum, const Stroke& stroke) {
    const auto& [width, cap, join, mitre_limit, dashes, dash_offset] = stroke;
    sum.add(width, cap, join, mitre_limit, dashes, dash_offset);
}

inline void digest(Digest& sum, const Fill& fill) {
    const auto& [outline, rule, colour, rise] = fill;
    sum.add(outline, rule, colour, rise);
}

// All but a model's elements.
inline void digest_own(Digest& sum, const SourceFields& source) {
    const auto& [supply, font, text, placed, outline, rule, stroke, picture, figure, trace_model, elements,
                 element_count, status, is_drawing, ignores_size] = source;
    const auto& [glyphs, em_size, advance_box, slant, stretch, origin, size] = placed;
    const auto& [width, height, corner_radius] = figure;
    sum.add(reinterpret_cast<std::uintptr_t>(supply), font, text, outline, rule, stroke, picture,
            static_cast<bool>(status));
    sum.add(glyphs, em_size, advance_box, slant, stretch, origin, size, width, height, corner_radius);
}

inline void digest(Digest& sum, const Element& element) {
    const auto& [source, size, depth, turn, at, lift, colour, cut, options] = element;
    digest_own(sum, fields_of(source));
    sum.add(size, depth, turn, at, lift, colour, cut, options);
}

inline void digest(Digest& sum, const SourceFields& source) {
    digest_own(sum, source);
    sum.add(Model(source.elements, source.element_count));
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
