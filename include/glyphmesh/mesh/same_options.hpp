// Whether two sets of options ask for the same mesh.
//
// Each structured binding here names every field of its struct, so a new field stops this file from compiling. Compare
// the new field too, and if it borrows memory, copy that in LiveText::Inputs.
#pragma once

#include <cstddef>
#include <cstring>
#include <optional>
#include <span>

#include "../core/numbers.hpp"
#include "../text/text.hpp"
#include "options.hpp"

namespace glyphmesh::detail {

inline bool same(const float& a, const float& b) { return comparable_bits(a) == comparable_bits(b); }
inline bool same(const std::optional<float>& a, const std::optional<float>& b) {
    return a && b ? same(*a, *b) : !a && !b;
}
inline bool same(const Vec2& a, const Vec2& b) { return same(a.x, b.x) && same(a.y, b.y); }
inline bool same(const Font& a, const Font& b) { return fingerprint(a) == fingerprint(b); }

inline bool same(const Text& a, const Text& b) {
    if (a.size() != b.size()) return false;
    return a.size() == 0 ||
           (a.unit_size() == b.unit_size() && std::memcmp(a.data(), b.data(), a.size() * a.unit_size()) == 0);
}

template <class T>
bool same_items(std::span<const T> a, std::span<const T> b) {
    if (a.size() != b.size()) return false;
    for (std::size_t i = 0; i < a.size(); ++i)
        if (!same(a[i], b[i])) return false;
    return true;
}

inline bool same(const Bevel& a, const Bevel& b) {
    const auto& [size, thickness, segments, profile, points, sides] = a;
    return same(size, b.size) && same(thickness, b.thickness) && segments == b.segments && profile == b.profile &&
           same_items(points, b.points) && sides == b.sides;
}

inline bool same(const Plate& a, const Plate& b) {
    const auto& [thickness, margin, corner_radius, engraved] = a;
    return same(thickness, b.thickness) && same(margin, b.margin) && same(corner_radius, b.corner_radius) &&
           engraved == b.engraved;
}

inline bool same(const TextBox& a, const TextBox& b) {
    const auto& [width, height, wrap, overflow] = a;
    return same(width, b.width) && same(height, b.height) && wrap == b.wrap && overflow == b.overflow;
}

inline bool same(const LayoutOptions& a, const LayoutOptions& b) {
    const auto& [align, anchor, kerning, letter_spacing, line_spacing, tab_width, slant, stretch, stand_in, fallbacks,
                 box, direction, features, language] = a;
    return align == b.align && anchor == b.anchor && kerning == b.kerning && same(letter_spacing, b.letter_spacing) &&
           same(line_spacing, b.line_spacing) && same(tab_width, b.tab_width) && same(slant, b.slant) &&
           same(stretch, b.stretch) && stand_in == b.stand_in && same_items(fallbacks, b.fallbacks) &&
           same(box, b.box) && direction == b.direction && features == b.features && language == b.language;
}

inline bool same(const Options& a, const Options& b) {
    const auto& [size, depth, curve_quality, bevel, size_basis, crease_angle, surfaces, winding, layout, merge, mask,
                 plate] = a;
    return same(size, b.size) && same(depth, b.depth) && curve_quality == b.curve_quality && same(bevel, b.bevel) &&
           size_basis == b.size_basis && same(crease_angle, b.crease_angle) && surfaces == b.surfaces &&
           winding == b.winding && same(layout, b.layout) && merge == b.merge &&
           (mask && b.mask ? same(mask->low, b.mask->low) && same(mask->high, b.mask->high) : !mask && !b.mask) &&
           (plate && b.plate ? same(*plate, *b.plate) : !plate && !b.plate);
}

}  // namespace glyphmesh::detail
