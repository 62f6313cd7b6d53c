// Field: the option that an Error is about.
#pragma once

#include <cstdint>

namespace glyphmesh {

/// Each is named after its path in Options or LayoutOptions: `bevel_size` is `bevel.size`. Later versions may add
/// fields and change their numbers.
enum class Field : std::uint8_t {
    none,  ///< No one option is at fault.

    // Of Options itself.
    size,
    size_basis,
    depth,
    curve_quality,
    crease_angle,
    winding,
    merge,
    mask,
    grow,
    stroke,
    corners,
    fit_width,
    fit_height,
    anchor_box,
    cap_uvs,
    draft,
    colour_glyphs,
    relief,
    min_width,
    join,

    // Of Options::bevel.
    bevel_size,
    bevel_thickness,
    bevel_segments,
    bevel_profile,
    bevel_points,
    bevel_sides,
    bevel_corners,
    bevel_outward,

    // Options::plate and its fields. `plate_bevel` stands for all of Plate::bevel.
    plate,
    plate_thickness,
    plate_margin,
    plate_corner_radius,
    plate_engraved,
    plate_shape,
    plate_outline,
    plate_hole,
    plate_bridge_width,
    plate_bevel,
    plate_width,
    plate_height,

    // Options::bend and its fields.
    bend,
    bend_arc,
    bend_arc_letters,
    bend_cylinder,
    bend_longest_edge,
    bend_map,
    bend_path,

    // Of Options::layout.
    align,
    anchor,
    letter_spacing,
    line_spacing,
    tab_width,
    slant,
    stretch,
    stand_in,
    fallbacks,
    box,
    box_width,
    box_height,
    box_overflow,
    direction,
    features,
    language,
    flow,
    styles,
    styles_scale,
    styles_letter_spacing,
    styles_rise,
    styles_depth,

    // Of Mesher::set_work_allowance.
    work_allowance,
    // Of an Element. Its size and depth are Field::size and Field::depth.
    rectangle,
    circle,
    turn,
    at,
    lift,
    cut,
};

}  // namespace glyphmesh
