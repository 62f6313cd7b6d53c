// Checks the options that shape a single glyph. Layout checks its own.
#pragma once

#include "../api/options.hpp"
#include "../core/checks.hpp"
#include "../core/features.hpp"
#include "extruder.hpp"

namespace glyphmesh::detail {

inline bool needs_shapes(const Options& options) {
    return options.grow != 0 || options.stroke != 0 || options.merge || options.mask || options.plate;
}

inline constexpr Error shapes_left_out =
    bad_argument("grow, stroke, merge, mask, plate, models and Mesher::shape are ruled out by GLYPHMESH_NO_SHAPES");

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

// All but whether the edges fit the depth.
inline Result<> check_edge_options(const Options& options) {
    if (!is_within(options.crease_angle, 0, 120))
        return bad_option(Field::crease_angle, "crease_angle must be from 0 to 120");
    if (options.winding > Winding::clockwise) return bad_option(Field::winding, "winding is not a Winding");
    GLYPHMESH_TRY(check_bevel(options.bevel));
    if (!with_outward_bevels && options.draft > 0)
        return bad_option(Field::draft, "draft is ruled out by GLYPHMESH_NO_BEVELS and by GLYPHMESH_NO_SHAPES");
    if (!with_outward_bevels && options.bevel.outward)
        return bad_option(Field::bevel_outward,
                          "bevel.outward is ruled out by GLYPHMESH_NO_BEVELS and by GLYPHMESH_NO_SHAPES");
    return {};
}

inline bool is_bent(const Bend& bend) {
    return (comparable_bits(bend.arc) | comparable_bits(bend.cylinder) | comparable_bits(bend.longest_edge)) != 0 ||
           bend.map;
}

}  // namespace glyphmesh::detail
