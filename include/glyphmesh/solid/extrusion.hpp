// Gives a Form its extent in z: caps, bevels and a wall.
#pragma once

#include <cstdint>

#include "../api/lite/options.hpp"
#include "form.hpp"
#include "solid.hpp"

namespace glyphmesh::detail {

// Lengths are in output units.
struct Extrusion {
    Edging edging;
    std::uint64_t edging_digest = 0;
    float em_size = 0;
    float back_z = 0;
    float front_z = 0;
    // The wall's edges. A side has a bevel if its edge is not level with its cap.
    float wall_back_z = 0;
    float wall_front_z = 0;

    [[nodiscard]] bool has_bevel(Facing side) const {
        return side.back ? back_z != wall_back_z : front_z != wall_front_z;
    }
};

inline constexpr std::uint32_t surfaces_per_extrusion = 5;

inline float thickness_of(const lite::Bevel& bevel) { return bevel.thickness > 0 ? bevel.thickness : bevel.size; }

// The part of a depth that one bevel may take.
inline float bevel_room(BevelSides sides, float depth) { return sides == BevelSides::both ? depth / 2 : depth; }

inline bool bevel_fits(const lite::Bevel& bevel, float depth) {
    return bevel.size == 0 || thickness_of(bevel) <= bevel_room(bevel.sides, depth) * (1 + 0x1p-20F);
}

// Its inset is 0 if it is so thin that it is within the rounding of z.
inline BevelShape shape_of(const lite::Bevel& bevel, const Extrusion& extrusion, const Canvas& canvas) {
    // A level is at least four times the spacing of floats at the caps.
    const float span = 2 * greater(magnitude(extrusion.back_z), magnitude(extrusion.front_z));
    std::uint32_t levels = 1U << 22U;
    while (levels >= 64 && static_cast<float>(levels) * span > bevel.thickness * 0x1p22F) levels /= 2;
    if (levels < 64) return {};
    const auto in_steps = [&](float length) {
        return static_cast<float>(clamp(double{length} / double{canvas.step}, 0x1p-10, 0x1p100));
    };
    return {.inset = in_steps(bevel.size),
            .thickness = in_steps(bevel.thickness),
            .levels = levels,
            .segments = static_cast<std::uint32_t>(bevel.segments),
            .profile = bevel.profile,
            .points = bevel.points,
            .corner_steps = bevel.corners == Corners::round ? canvas.tracing.quality : 0};
}

inline void set_bevel(lite::Bevel bevel, const Canvas& canvas, Extrusion& extrusion) {
    const BevelSides sides = bevel.sides;
    const float room = bevel_room(sides, extrusion.front_z - extrusion.back_z);
    const bool fills_room = thickness_of(bevel) > room * (1 - 0x1p-20F);  // a wall too thin for floats is no wall
    bevel.thickness = fills_room ? room : thickness_of(bevel);
    extrusion.edging.bevel = shape_of(bevel, extrusion, canvas);
    if (extrusion.edging.bevel.inset == 0) return;
    if (sides != BevelSides::front) extrusion.wall_back_z += bevel.thickness;
    if (sides != BevelSides::back) extrusion.wall_front_z -= bevel.thickness;
    if (fills_room && sides == BevelSides::back) extrusion.wall_back_z = extrusion.front_z;
    if (fills_room) extrusion.wall_front_z = extrusion.wall_back_z;
}

// The bevel fits between the two values of z.
inline Extrusion make_extrusion(float back_z, float front_z, const lite::Bevel& bevel, float crease_angle,
                                const Canvas& canvas) {
    Extrusion extrusion{.edging = {.crease_angle = crease_angle},
                        .em_size = canvas.em_size,
                        .back_z = back_z,
                        .front_z = front_z,
                        .wall_back_z = back_z,
                        .wall_front_z = front_z};
    if (with_bevels && bevel.size > 0) set_bevel(bevel, canvas, extrusion);
    extrusion.edging_digest = Digest().add(extrusion.edging).value();
    return extrusion;
}

// A cap, and the bevel that leads to it from the wall's edge.
inline void add_bevelled_side(Solid& solid, const BevelSurface& bevel, WallSurface::Level edge, float z,
                              Facing facing) {
    const SlopeSurface slopes{&bevel, {.cap_z = z, .wall_z = edge.z}, edge.v};
    solid.add(CapSurface{bevel.cap, z}, facing.back ? Part::back : Part::front, facing, z, z);
    solid.add(slopes, Part::bevel, facing, edge.z, slopes.peak_z());
}

// If the bevels leave no wall, each gives up a 4,096th of its thickness to make one.
inline Extrusion with_wall(Extrusion extrusion) {
    if (extrusion.wall_back_z < extrusion.wall_front_z) return extrusion;
    const float share = 1 / static_cast<float>(lesser(extrusion.edging.bevel.levels, 4096U));
    extrusion.wall_back_z += (extrusion.back_z - extrusion.wall_back_z) * share;
    extrusion.wall_front_z += (extrusion.front_z - extrusion.wall_front_z) * share;
    return extrusion;
}

// Without depth there is only the front. v runs from 0 at the back cap, over the back bevel, the wall and the front
// one.
inline void add_extrusion(Solid& solid, const Form& form, const Extrusion& extrusion, const Surfaces& wanted) {
    const float back_v = extrusion.has_bevel({.back = true}) ? form.bevel.width : 0;
    const float length = (extrusion.wall_front_z - extrusion.wall_back_z) / extrusion.em_size;
    const WallSurface wall{&form.rim, {extrusion.wall_back_z, back_v}, {extrusion.wall_front_z, back_v + length}};
    const auto add_side = [&](Facing facing, Part part, float z, WallSurface::Level edge) {
        if (with_bevels && extrusion.has_bevel(facing)) return add_bevelled_side(solid, form.bevel, edge, z, facing);
        solid.add(CapSurface{cap_of(form.region), z}, part, facing, z, z);
    };
    if (wanted.front) add_side({}, Part::front, extrusion.front_z, wall.front);
    if (wanted.back && extrusion.back_z < extrusion.front_z)
        add_side({.back = true}, Part::back, extrusion.back_z, wall.back);
    if (wanted.walls && wall.back.z < wall.front.z) solid.add(wall, Part::wall, {}, wall.back.z, wall.front.z);
}

}  // namespace glyphmesh::detail
