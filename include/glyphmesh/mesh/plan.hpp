// Options, checked and turned into what the geometry stages and the emitters need.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "../core/grid.hpp"
#include "../core/limits.hpp"
#include "../core/numbers.hpp"
#include "../core/result.hpp"
#include "../font/metrics.hpp"
#include "../geometry/bevel/profile.hpp"
#include "../text/placed_text.hpp"
#include "options.hpp"

namespace glyphmesh::detail {

// All that shapes a solid, apart from its outline. It holds no size, so one cached solid serves every size.
struct Shape {
    std::uint32_t quality = 0;
    float crease_angle = 0;
    float slant = 0;
    float stretch = 1;
    BevelShape bevel{};

    [[nodiscard]] std::uint64_t hash() const {
        std::uint64_t sum = 0;
        for (const std::uint32_t field :
             {quality, bits_of(crease_angle), bits_of(slant), bits_of(stretch), bits_of(bevel.inset),
              bits_of(bevel.thickness), bevel.levels, bevel.segments << 8U | static_cast<std::uint32_t>(bevel.profile)})
            sum = mix(sum, field);
        for (const Vec2& point : bevel.points)
            sum = mix(sum, std::uint64_t{bits_of(point.x)} << 32U | bits_of(point.y));
        return sum;
    }
};

// Lengths are in output units.
struct Plan {
    Shape shape;
    std::uint64_t shape_hash = 0;
    float em_size = 0;
    float step = 0;  // of the grid
    float cap_z = 0;
    float front_bevel = 0;  // its thickness, or 0 for none
    float back_bevel = 0;
};

inline bool is_length(const float& value) { return is_within(value, limits::least_length, limits::length); }
inline bool is_length_or_zero(const float& value) { return is_within(value, 0, limits::length); }
constexpr Error bad_option(const char* message) { return {ErrorCode::bad_option, message}; }

inline float depth_of(const Options& options) { return options.depth.value_or(options.size / 5); }
inline float thickness_of(const Bevel& bevel) { return bevel.thickness > 0 ? bevel.thickness : bevel.size; }
inline BevelSides bevel_sides(const Options& options) {
    return options.plate ? BevelSides::front : options.bevel.sides;
}

// The part of the depth that one bevel may take.
inline float bevel_room(const Options& options) {
    return bevel_sides(options) == BevelSides::both ? depth_of(options) / 2 : depth_of(options);
}

inline Result<> check_bevel(const Options& options) {
    const Bevel& bevel = options.bevel;
    if (!is_length_or_zero(bevel.size)) return bad_option("bevel.size must be from 0 to 1e12");
    if (!is_length_or_zero(bevel.thickness)) return bad_option("bevel.thickness must be from 0 to 1e12");
    if (bevel.segments < 1 || bevel.segments > limits::bevel_segments)
        return bad_option("bevel.segments must be from 1 to 64");
    if (bevel.profile > BevelProfile::custom) return bad_option("bevel.profile is not a BevelProfile");
    if (bevel.sides > BevelSides::back) return bad_option("bevel.sides is not a BevelSides");
    if (bevel.profile != BevelProfile::custom && !bevel.points.empty())
        return bad_option("bevel.points needs BevelProfile::custom");
    if (bevel.points.size() > limits::bevel_segments) return bad_option("bevel.points must number 64 at most");
    Vec2 before{};
    for (const Vec2& point : bevel.points) {
        if (!is_within(point.x, before.x, 1) || !is_within(point.y, before.y, 1))
            return bad_option("bevel.points must rise from (0, 0) to (1, 1)");
        before = point;
    }
    if (bevel.size == 0) return {};
    if (depth_of(options) == 0) return bad_option("bevel.size must be 0 when depth is 0");
    if (options.plate && bevel.sides == BevelSides::back) return bad_option("bevel.sides cannot be back on a plate");
    if (thickness_of(bevel) > bevel_room(options) * (1 + 0x1p-20F))
        return bad_option("bevel.thickness, which is bevel.size unless set, is more than depth has room for");
    return {};
}

inline bool is_finite(const Vec2& point) { return is_finite(point.x) && is_finite(point.y); }
inline bool is_proper(const Rect& rect) {
    return is_finite(rect.low) && is_finite(rect.high) && rect.low.x <= rect.high.x && rect.low.y <= rect.high.y;
}

// Layout checks its own options, and check_mask_and_plate those that firmware does not link.
inline Result<> check_options(const Options& options) {
    if (!is_length(options.size)) return bad_option("size must be from 1e-12 to 1e12");
    if (options.depth && !is_length(*options.depth) && !is_within(*options.depth, 0, 0))
        return bad_option("depth must be 0, or from 1e-12 to 1e12");
    if (options.curve_quality < limits::least_curve_quality || options.curve_quality > limits::curve_quality)
        return bad_option("curve_quality must be from 3 to 1024");
    if (!is_within(options.crease_angle, 0, 120)) return bad_option("crease_angle must be from 0 to 120");
    if (options.size_basis > SizeBasis::cap_height) return bad_option("size_basis is not a SizeBasis");
    if (options.winding > Winding::clockwise) return bad_option("winding is not a Winding");
    return check_bevel(options);
}

inline Result<> check_mask_and_plate(const Options& options) {
    if (options.mask && !is_proper(*options.mask)) return bad_option("mask must be finite, with low at or below high");
    if (!options.plate) return {};
    const Plate& plate = *options.plate;
    const float depth = depth_of(options);
    if (depth == 0) return bad_option("plate needs a depth above 0");
    if (plate.thickness && !(is_length(*plate.thickness) && *plate.thickness > depth * 0x1p-20F))
        return bad_option("plate.thickness must be from a millionth of depth to 1e12");
    if (plate.margin && !is_length_or_zero(*plate.margin)) return bad_option("plate.margin must be from 0 to 1e12");
    if (plate.corner_radius && !is_length_or_zero(*plate.corner_radius))
        return bad_option("plate.corner_radius must be from 0 to 1e12");
    return {};
}

// Checks the options, and gives the EM in output units.
inline Result<float> em_size_of(const Font& font, const Options& options) {
    GLYPHMESH_TRY(check_options(options));
    if (options.size_basis == SizeBasis::em) return options.size;
    const std::int32_t capital = cap_height(face_of(font));
    if (capital <= 0) return bad_option("size_basis is cap_height, but the font has none");
    return options.size * static_cast<float>(face_of(font).units_per_em) / static_cast<float>(capital);
}

inline void plan_bevel(const Options& options, Plan& plan) {
    const Bevel& bevel = options.bevel;
    const float room = bevel_room(options);
    float thickness = thickness_of(bevel);
    if (thickness > room * (1 - 0x1p-20F)) thickness = room;  // a wall too thin for floats is no wall

    // A level is at least four times the spacing of floats at the caps. With too few, the bevel is within rounding.
    std::uint32_t levels = 1U << 22U;
    while (levels >= 64 && static_cast<float>(levels) * depth_of(options) > thickness * 0x1p22F) levels /= 2;
    if (levels < 64) return;
    const auto in_steps = [&](float length) {
        return static_cast<float>(clamp(double{length} / double{plan.step}, 0x1p-10, 0x1p100));
    };
    plan.shape.bevel = {in_steps(bevel.size), in_steps(thickness), levels, static_cast<std::uint32_t>(bevel.segments),
                        bevel.profile,        bevel.points};
    plan.front_bevel = bevel_sides(options) != BevelSides::back ? thickness : 0;
    plan.back_bevel = bevel_sides(options) != BevelSides::front ? thickness : 0;
}

inline Result<> check_origin_and_box(const PlacedText& text) {
    if (!is_finite(text.origin) || !is_proper(text.advance_box))
        return bad_option("origin and advance_box must be finite, with low at or below high");
    return {};
}

// The options have been checked.
inline Result<Plan> make_plan(const Options& options, const PlacedText& frame) {
    if (!is_within(frame.em_size, limits::least_em_size, limits::em_size))
        return bad_option("size must give an EM from 1e-20 to 1e20");
    if (!is_within(frame.slant, -limits::slant, limits::slant)) return bad_option("slant must be from -4 to 4");
    if (!is_within(frame.stretch, limits::least_stretch, limits::stretch))
        return bad_option("stretch must be from 1/16 to 16");
    Plan plan;
    plan.shape = {static_cast<std::uint32_t>(options.curve_quality), options.crease_angle, frame.slant, frame.stretch};
    plan.em_size = frame.em_size;
    plan.step = frame.em_size / grid_per_em;
    plan.cap_z = depth_of(options) / 2;
    if (options.bevel.size > 0) plan_bevel(options, plan);
    plan.shape_hash = plan.shape.hash();
    return plan;
}

}  // namespace glyphmesh::detail
