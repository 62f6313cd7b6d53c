// Checks Options. Layout checks its own.
#pragma once

#include "../api/options.hpp"
#include "../core/checks.hpp"
#include "../core/features.hpp"
#include "../solid/extruder.hpp"
#include "colour/pieces.hpp"

namespace glyphmesh::detail {

inline bool is_fitted(const Options& options) { return options.fit_width || options.fit_height; }

inline bool needs_shapes(const Options& options) {
    return options.grow != 0 || options.stroke != 0 || options.merge || options.mask || options.plate;
}

inline constexpr Error shapes_left_out =
    bad_argument("grow, stroke, merge, mask, plate and Mesher::shape are ruled out by GLYPHMESH_NO_SHAPES");

inline Result<> check_colour_options(const Options& options) {
    if (options.colour_glyphs > ColourGlyphs::outline)
        return bad_option(Field::colour_glyphs, "colour_glyphs is not a ColourGlyphs");
    if (comparable_bits(options.relief) == 0) return {};
    if (!with_colour)
        return bad_option(Field::relief, "relief is ruled out by GLYPHMESH_NO_COLOUR or GLYPHMESH_NO_SHAPES");
    if (!is_length(options.relief)) return bad_option(Field::relief, "relief must be 0, or from 1e-12 to 1e12");
    if (options.colour_glyphs == ColourGlyphs::outline)
        return bad_option(Field::relief, "relief needs a colour glyph's layers, not its plain outline");
    if (depth_of(options) == 0) return bad_option(Field::relief, "relief needs a depth above 0");
    if (options.plate && (options.plate->engraved || options.plate->stencil))
        return bad_option(Field::relief, "relief cannot be set for an engraving or a stencil");
    const bool spreads = comparable_bits(options.draft) != 0 || options.bevel.outward;
    if (spreads && !cutting_of(options).by_colour)
        return bad_option(Field::relief, "relief in one solid leaves no room for a draft or an outward bevel");
    return {};
}

// Those that decide what the ink is, and which of its parts are merged.
inline Result<> check_ink_options(const Options& options) {
    if (!is_length(options.size)) return bad_option(Field::size, "size must be from 1e-12 to 1e12");
    if (options.size_basis > SizeBasis::cap_height)
        return bad_option(Field::size_basis, "size_basis is not a SizeBasis");
    if (options.depth && !is_depth(*options.depth))
        return bad_option(Field::depth, "depth must be 0, or from 1e-12 to 1e12");
    if (!with_shapes && needs_shapes(options)) return shapes_left_out;
    if (!is_coordinate(options.grow)) return bad_option(Field::grow, "grow must be from -1e12 to 1e12");
    if (!is_length_or_zero(options.stroke)) return bad_option(Field::stroke, "stroke must be from 0 to 1e12");
    if (options.corners > Corners::round) return bad_option(Field::corners, "corners is not a Corners");
    if (!is_within(options.draft, 0, limits::draft)) return bad_option(Field::draft, "draft must be from 0 to 80");
    if (with_outward_bevels && options.bevel.outward && !is_length_or_zero(options.bevel.size))
        return bad_option(Field::bevel_size, "bevel.size must be from 0 to 1e12");
    if (options.anchor_box > AnchorBox::ink) return bad_option(Field::anchor_box, "anchor_box is not an AnchorBox");
    if (options.cap_uvs > CapUvs::em) return bad_option(Field::cap_uvs, "cap_uvs is not a CapUvs");
    return check_curve_quality(options.curve_quality);
}

inline Result<> check_bevel(const Bevel& bevel) {
    if (!with_bevels)
        return comparable_bits(bevel.size) == 0
                   ? Result<>{}
                   : bad_option(Field::bevel_size, "bevel.size is ruled out by GLYPHMESH_NO_BEVELS");
    if (!is_length_or_zero(bevel.size)) return bad_option(Field::bevel_size, "bevel.size must be from 0 to 1e12");
    if (!is_length_or_zero(bevel.thickness))
        return bad_option(Field::bevel_thickness, "bevel.thickness must be from 0 to 1e12");
    if (bevel.segments < 1 || bevel.segments > limits::bevel_segments)
        return bad_option(Field::bevel_segments, "bevel.segments must be from 1 to 64");
    if (bevel.profile > BevelProfile::custom)
        return bad_option(Field::bevel_profile, "bevel.profile is not a BevelProfile");
    if (bevel.sides > BevelSides::back) return bad_option(Field::bevel_sides, "bevel.sides is not a BevelSides");
    if (bevel.corners > Corners::round) return bad_option(Field::bevel_corners, "bevel.corners is not a Corners");
    if (bevel.profile != BevelProfile::custom && !bevel.points.empty())
        return bad_option(Field::bevel_points, "bevel.points needs BevelProfile::custom");
    if (bevel.points.size() > limits::bevel_segments)
        return bad_option(Field::bevel_points, "bevel.points must number 64 at most");
    Vec2 before{};
    for (const Vec2& point : bevel.points) {
        if (!is_within(point.x, before.x, 1) || !is_within(point.y, before.y, 1))
            return bad_option(Field::bevel_points, "bevel.points must rise from (0, 0) to (1, 1)");
        before = point;
    }
    return {};
}

// The same rules, said of the plate.
inline Result<> check_plate_bevel(const Bevel& bevel) {
    const Result<> checked = check_bevel(bevel);
    if (checked) return checked;
    const auto bad = [](const char* message) { return bad_option(Field::plate_bevel, message); };
    if (!with_bevels) return bad("plate.bevel.size is ruled out by GLYPHMESH_NO_BEVELS");
    switch (checked.error().field()) {
        case Field::bevel_size: return bad("plate.bevel.size must be from 0 to 1e12");
        case Field::bevel_thickness: return bad("plate.bevel.thickness must be from 0 to 1e12");
        case Field::bevel_segments: return bad("plate.bevel.segments must be from 1 to 64");
        case Field::bevel_points:
            return bad("plate.bevel.points must be 64 at most, rise from (0, 0) to (1, 1), and have a custom profile");
        default: return bad("plate.bevel has a profile, sides or corners that are no value of their type");
    }
}

// These come after fitting, since lengths that are unset follow the size.
inline Result<> check_solid_options(const Options& options) {
    if (!is_within(options.crease_angle, 0, 120))
        return bad_option(Field::crease_angle, "crease_angle must be from 0 to 120");
    if (options.winding > Winding::clockwise) return bad_option(Field::winding, "winding is not a Winding");
    GLYPHMESH_TRY(check_bevel(options.bevel));
    if (!with_outward_bevels && options.draft > 0)
        return bad_option(Field::draft, "draft is ruled out by GLYPHMESH_NO_BEVELS and by GLYPHMESH_NO_SHAPES");
    if (!with_outward_bevels && options.bevel.outward)
        return bad_option(Field::bevel_outward,
                          "bevel.outward is ruled out by GLYPHMESH_NO_BEVELS and by GLYPHMESH_NO_SHAPES");
    if (options.bevel.size > 0 && stands_on_plate(options) && options.bevel.sides == BevelSides::back)
        return bad_option(Field::bevel_sides, "bevel.sides cannot be back on a plate");
    const bool has_own_depth = options.plate && options.plate->stencil && options.plate->thickness;
    return has_own_depth ? Result<>{} : check_edges_fit(options, depth_of(options));
}

inline Result<> check_plate(const Plate& plate, float depth) {
    if (depth == 0 && !plate.stencil) return bad_option(Field::plate, "plate needs a depth above 0");
    if (plate.thickness && !(is_length(*plate.thickness) && *plate.thickness > depth * 0x1p-20F))
        return bad_option(Field::plate_thickness, "plate.thickness must be from a millionth of depth to 1e12");
    if (plate.margin && !is_length_or_zero(*plate.margin))
        return bad_option(Field::plate_margin, "plate.margin must be from 0 to 1e12");
    if (plate.corner_radius && !is_length_or_zero(*plate.corner_radius))
        return bad_option(Field::plate_corner_radius, "plate.corner_radius must be from 0 to 1e12");
    if (plate.shape > PlateShape::circle) return bad_option(Field::plate_shape, "plate.shape is not a PlateShape");
    if (!is_length_or_zero(plate.hole)) return bad_option(Field::plate_hole, "plate.hole must be from 0 to 1e12");
    if (plate.bridge_width && !is_length(*plate.bridge_width))
        return bad_option(Field::plate_bridge_width, "plate.bridge_width must be from 1e-12 to 1e12");
    if (plate.stencil && plate.engraved)
        return bad_option(Field::plate_engraved, "plate.engraved cannot be set for a stencil");
    GLYPHMESH_TRY(check_plate_bevel(plate.bevel));
    if (plate.stencil && plate.bevel.size > 0)
        return bad_option(Field::plate_bevel,
                          "plate.bevel.size cannot be set for a stencil, whose edges all take the text's bevel");
    return {};
}

inline Result<> check_bend(const Bend& bend) {
    if (!is_coordinate(bend.arc)) return bad_option(Field::bend_arc, "bend.arc must be from -1e12 to 1e12");
    if (bend.arc_letters > ArcLetters::turned)
        return bad_option(Field::bend_arc_letters, "bend.arc_letters is not an ArcLetters");
    if (!is_coordinate(bend.cylinder))
        return bad_option(Field::bend_cylinder, "bend.cylinder must be from -1e12 to 1e12");
    if (!is_depth(bend.longest_edge))
        return bad_option(Field::bend_longest_edge, "bend.longest_edge must be 0, or from 1e-12 to 1e12");
    if (bend.map && bend.longest_edge == 0)
        return bad_option(Field::bend_longest_edge, "bend.longest_edge must be set for a map");
    return {};
}

inline bool is_bent(const Bend& bend) {
    return (comparable_bits(bend.arc) | comparable_bits(bend.cylinder) | comparable_bits(bend.longest_edge)) != 0 ||
           bend.map;
}

inline Result<> check_mask_and_plate(const Options& options) {
    if (options.mask && !is_proper(*options.mask))
        return bad_option(Field::mask, "mask must be finite, with low at or below high");
    return options.plate ? check_plate(*options.plate, depth_of(options)) : Result<>{};
}

}  // namespace glyphmesh::detail
