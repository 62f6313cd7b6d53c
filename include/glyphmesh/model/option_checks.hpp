// Checks the options that the lite floor lacks.
#pragma once

#include "../core/attributes.hpp"
#include "../solid/option_checks.hpp"
#include "call.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

inline bool is_fitted(const Options& options) { return options.fit_width || options.fit_height; }
inline bool grows(const Options& options) { return options.grow != 0 || options.stroke > 0 || options.min_width > 0; }
inline bool follows_letters(const Plate& plate) {
    return plate.shape == PlateShape::contour || plate.shape == PlateShape::open_contour;
}
inline bool is_stencil(const Options& options) { return options.plate && options.plate->stencil; }
inline bool stands_on_plate(const Options& options) { return options.plate && !options.plate->stencil; }
inline bool is_engraved(const Options& options) { return stands_on_plate(options) && options.plate->engraved; }

// Letters on a plate are bevelled only on the side away from its face.
inline BevelSides bevel_sides(const Options& options) {
    if (!stands_on_plate(options)) return options.bevel.sides;
    return is_engraved(options) ? BevelSides::back : BevelSides::front;
}

inline bool is_bent(const Bend& bend) {
    return (comparable_bits(bend.arc) | comparable_bits(bend.cylinder) | comparable_bits(bend.longest_edge)) != 0 ||
           bend.map || !bend.path->empty();
}

inline bool has_rail(const Bend& bend) { return bend.arc != 0 || !bend.path->empty(); }

// The part of a bend that acts on flat things, and that which acts on solids.
inline Bend rail_part_of(const Bend& bend) {
    return {.arc = bend.arc, .arc_letters = bend.arc_letters, .path = bend.path};
}
inline Bend solid_part_of(const Bend& bend) {
    return {.cylinder = bend.cylinder, .longest_edge = bend.longest_edge, .map = bend.map};
}

// Those that decide what the ink is, and which of its parts are merged.
inline Result<> check_ink_options(const Options& options) {
    GLYPHMESH_TRY(check_ink_options(lite_part_of(options)));
    if (!is_coordinate(options.grow)) return bad_option(Field::grow, "grow must be from -1e12 to 1e12");
    if (!is_length_or_zero(options.stroke)) return bad_option(Field::stroke, "stroke must be from 0 to 1e12");
    if (!is_length_or_zero(options.min_width)) return bad_option(Field::min_width, "min_width must be from 0 to 1e12");
    if (!is_length_or_zero(options.join)) return bad_option(Field::join, "join must be from 0 to 1e12");
    if (options.corners > Corners::round) return bad_option(Field::corners, "corners is not a Corners");
    if (!is_within(options.draft, 0, limits::draft)) return bad_option(Field::draft, "draft must be from 0 to 80");
    if (options.bevel.outward && !is_length_or_zero(options.bevel.size))
        return bad_option(Field::bevel_size, "bevel.size must be from 0 to 1e12");
    if (options.anchor_box > AnchorBox::ink) return bad_option(Field::anchor_box, "anchor_box is not an AnchorBox");
    if (!with_bevels && options.draft > 0) return bad_option(Field::draft, "draft is ruled out by GLYPHMESH_NO_BEVELS");
    return {};
}

// Whether that depth has room for the bevels on those sides, and for a draft.
inline Result<> check_edges_fit(const Options& options, BevelSides sides, float depth) {
    lite::Bevel bevel = lite_part_of(options.bevel);
    bevel.sides = sides;
    GLYPHMESH_TRY(check_bevel_fits(bevel, depth));
    return depth == 0 && options.draft > 0 ? bad_option(Field::draft, "draft must be 0 when depth is 0") : Result<>{};
}

// For a depth that a style gives some glyphs.
inline Result<> check_own_depth(const Options& options, BevelSides sides, float depth) {
    if (depth > 0 && depth < depth_of(options) * 0x1p-20F)  // its front would round to its back
        return bad_option(Field::styles_depth, "styles.depth must be 0, or at least a millionth of depth");
    return check_edges_fit(options, sides, depth);
}

inline Result<> check_colour_options(const Options& options) {
    if (options.colour_glyphs > ColourGlyphs::outline)
        return bad_option(Field::colour_glyphs, "colour_glyphs is not a ColourGlyphs");
    if (comparable_bits(options.relief) == 0) return {};
    if (!is_length(options.relief)) return bad_option(Field::relief, "relief must be 0, or from 1e-12 to 1e12");
    if (options.colour_glyphs == ColourGlyphs::outline)
        return bad_option(Field::relief, "relief needs a colour glyph's layers, not its plain outline");
    if (depth_of(options) == 0) return bad_option(Field::relief, "relief needs a depth above 0");
    return {};
}

// These come after fitting, since lengths that are unset follow the size.
inline Result<> check_solid_options(const Options& options) {
    GLYPHMESH_TRY(check_edge_options(lite_part_of(options)));
    if (options.bevel.size > 0 && stands_on_plate(options) && options.bevel.sides == BevelSides::back)
        return bad_option(Field::bevel_sides, "bevel.sides cannot be back on a plate");
    const float depth = is_stencil(options) ? options.plate->thickness.value_or(depth_of(options)) : depth_of(options);
    return check_edges_fit(options, bevel_sides(options), depth);
}

// The same rules, said of the plate.
inline Result<> check_plate_bevel(const Bevel& bevel) {
    const Result<> checked = check_bevel(lite_part_of(bevel));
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

inline Result<> check_plate(const Plate& plate, float depth) {
    if (depth == 0 && !plate.stencil) return bad_option(Field::plate, "plate needs a depth above 0");
    if (plate.thickness && !(is_length(*plate.thickness) && *plate.thickness > depth * 0x1p-20F))
        return bad_option(Field::plate_thickness, "plate.thickness must be from a millionth of depth to 1e12");
    if (plate.margin && !is_length_or_zero(*plate.margin))
        return bad_option(Field::plate_margin, "plate.margin must be from 0 to 1e12");
    if (plate.corner_radius && !is_length_or_zero(*plate.corner_radius))
        return bad_option(Field::plate_corner_radius, "plate.corner_radius must be from 0 to 1e12");
    if (plate.shape > PlateShape::open_contour)
        return bad_option(Field::plate_shape, "plate.shape is not a PlateShape");
    if (!is_length_or_zero(plate.hole)) return bad_option(Field::plate_hole, "plate.hole must be from 0 to 1e12");
    if (plate.bridge_width && !is_length(*plate.bridge_width))
        return bad_option(Field::plate_bridge_width, "plate.bridge_width must be from 1e-12 to 1e12");
    if (!is_depth(plate.width)) return bad_option(Field::plate_width, "plate.width must be 0, or from 1e-12 to 1e12");
    if (!is_depth(plate.height))
        return bad_option(Field::plate_height, "plate.height must be 0, or from 1e-12 to 1e12");
    if (plate.height > 0 && plate.width == 0) return bad_option(Field::plate_height, "plate.height needs a width too");
    if (plate.width > 0 && !plate.outline.empty())
        return bad_option(Field::plate_width, "plate.width cannot be set with an outline, which has its own");
    if (plate.stencil && plate.engraved)
        return bad_option(Field::plate_engraved, "plate.engraved cannot be set for a stencil");
    return check_plate_bevel(plate.bevel);
}

inline Result<> check_bend(const Bend& bend) {
    if (!is_coordinate(bend.arc)) return bad_option(Field::bend_arc, "bend.arc must be from -1e12 to 1e12");
    if (bend.arc != 0 && !bend.path->empty())
        return bad_option(Field::bend_path, "bend.path cannot be set with an arc");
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

inline Result<> check_mask_and_plate(const Options& options) {
    if (options.mask && !is_proper(*options.mask))
        return bad_option(Field::mask, "mask must be finite, with low at or below high");
    return options.plate ? check_plate(*options.plate, depth_of(options)) : Result<>{};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
