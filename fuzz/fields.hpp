// What an input can set.
#pragma once

#include <cstddef>
#include <cstdint>

namespace fuzz {

// The inputs in findings/ rely on these numbers: add new ones at the end.
// clang-format off
enum class Field : std::uint8_t {
    none, call, variant, font, glyph, axis, instance, buffer, allocations, repeat, sink, transform, query,
    size, depth, curve_quality, bevel_size, bevel_thickness, bevel_segments, bevel_profile, bevel_point, bevel_sides,
    size_basis, crease_angle, surfaces, winding, merge, mask_x, mask_y, plate, plate_thickness, plate_margin,
    plate_radius, align, anchor, kerning, letter_spacing, line_spacing, tab_width, slant, stretch, stand_in, fallback,
    box_width, box_height, overflow, direction, features, language, frame, flow, style, grow, stroke, framing,
    fit, plate_kind, bend, stop, lean, draft, plate_bevel, relief, pen, min_width, join, plate_size, path, map,
    count,
};
// clang-format on
inline constexpr unsigned field_count = static_cast<unsigned>(Field::count);

// A setting is a Field in one byte and its value in two, high byte first. What is not set keeps its default, so that
// most inputs have valid options.
inline constexpr std::size_t settings_size = 48;

}  // namespace fuzz
