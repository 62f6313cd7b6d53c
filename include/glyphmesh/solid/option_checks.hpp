// Checks the options that shape a single glyph. Layout checks its own.
#pragma once

#include "../api/lite/options.hpp"
#include "../core/attributes.hpp"
#include "../core/checks.hpp"
#include "../core/features.hpp"
#include "extrusion.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Those that decide what the ink is.
inline Result<> check_ink_options(const lite::Options& options) {
    if (!is_length(options.size)) return bad_option(Field::size, "size must be from 1e-12 to 1e12");
    if (options.size_basis > SizeBasis::cap_height)
        return bad_option(Field::size_basis, "size_basis is not a SizeBasis");
    if (options.depth && !is_depth(*options.depth))
        return bad_option(Field::depth, "depth must be 0, or from 1e-12 to 1e12");
    if (options.cap_uvs > CapUvs::em) return bad_option(Field::cap_uvs, "cap_uvs is not a CapUvs");
    return check_curve_quality(options.curve_quality);
}

inline Result<> check_bevel(const lite::Bevel& bevel) {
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
inline Result<> check_edge_options(const lite::Options& options) {
    if (!is_within(options.crease_angle, 0, 120))
        return bad_option(Field::crease_angle, "crease_angle must be from 0 to 120");
    if (options.winding > Winding::clockwise) return bad_option(Field::winding, "winding is not a Winding");
    return check_bevel(options.bevel);
}

inline Result<> check_bevel_fits(const lite::Bevel& bevel, float depth) {
    if (!with_bevels) return {};
    if (depth == 0 && bevel.size > 0) return bad_option(Field::bevel_size, "bevel.size must be 0 when depth is 0");
    if (!bevel_fits(bevel, depth))
        return bad_option(Field::bevel_thickness,
                          "bevel.thickness is more than depth has room for; unless set, it is the bevel's size")
            .with_limit(bevel_room(bevel.sides, depth));
    return {};
}

inline Result<> check_options(const lite::Options& options) {
    GLYPHMESH_TRY(check_ink_options(options));
    GLYPHMESH_TRY(check_edge_options(options));
    return check_bevel_fits(options.bevel, depth_of(options));
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
