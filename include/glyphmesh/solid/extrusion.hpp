// Gives a Form its extent in z: caps, bevels and a wall.
#pragma once

#include <cstdint>

#include "../api/options.hpp"
#include "../geometry/angles.hpp"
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
    bool top_is_back = false;  // the side at which a draft starts

    [[nodiscard]] bool has_bevel(Facing side) const {
        return side.back ? back_z != wall_back_z : front_z != wall_front_z;
    }
    [[nodiscard]] bool is_drafted() const { return with_outward_bevels && edging.draft.inset > 0; }
};

inline constexpr std::uint32_t surfaces_per_extrusion = 5;

inline float thickness_of(const Bevel& bevel) { return bevel.thickness > 0 ? bevel.thickness : bevel.size; }

// The part of a depth that one bevel may take.
inline float bevel_room(BevelSides sides, float depth) { return sides == BevelSides::both ? depth / 2 : depth; }

inline bool bevel_fits(const Bevel& bevel, BevelSides sides, float depth) {
    return bevel.size == 0 || thickness_of(bevel) <= bevel_room(sides, depth) * (1 + 0x1p-20F);
}

// Its inset is 0 if it is so thin that it is within the rounding of z.
inline BevelShape shape_of(const Bevel& bevel, const Extrusion& extrusion, const Call& call) {
    // A level is at least four times the spacing of floats at the caps.
    const float span = 2 * greater(magnitude(extrusion.back_z), magnitude(extrusion.front_z));
    std::uint32_t levels = 1U << 22U;
    while (levels >= 64 && static_cast<float>(levels) * span > bevel.thickness * 0x1p22F) levels /= 2;
    if (levels < 64) return {};
    const auto in_steps = [&](float length) {
        return static_cast<float>(clamp(double{length} / double{call.canvas.step}, 0x1p-10, 0x1p100));
    };
    return {.inset = in_steps(bevel.size),
            .thickness = in_steps(bevel.thickness),
            .levels = levels,
            .segments = static_cast<std::uint32_t>(bevel.segments),
            .profile = bevel.profile,
            .points = bevel.points,
            .corner_steps = bevel.corners == Corners::round ? call.canvas.tracing.quality : 0,
            .outward = bevel.outward};
}

inline void set_bevel(Bevel bevel, BevelSides sides, const Call& call, Extrusion& extrusion) {
    const float room = bevel_room(sides, extrusion.front_z - extrusion.back_z);
    const bool fills_room = thickness_of(bevel) > room * (1 - 0x1p-20F);  // a wall too thin for floats is no wall
    bevel.thickness = fills_room ? room : thickness_of(bevel);
    extrusion.edging.bevel = shape_of(bevel, extrusion, call);
    if (extrusion.edging.bevel.inset == 0) return;
    if (sides != BevelSides::front) extrusion.wall_back_z += bevel.thickness;
    if (sides != BevelSides::back) extrusion.wall_front_z -= bevel.thickness;
    if (fills_room && sides == BevelSides::back) extrusion.wall_back_z = extrusion.front_z;
    if (fills_room) extrusion.wall_front_z = extrusion.wall_back_z;
}

// How far a wall of that height leans out.
inline float lean_of(const Options& options, float height) {
    const Angle angle = angle_of(double{options.draft});
    return static_cast<float>(double{height} * angle.sine / angle.cosine);
}

inline void set_draft(const Call& call, Extrusion& extrusion) {
    const float height = extrusion.wall_front_z - extrusion.wall_back_z;
    const Bevel chamfer{.size = lean_of(call.options, height),
                        .thickness = height,
                        .segments = 1,
                        .corners = call.options.bevel.corners,
                        .outward = true};
    Edging& edging = extrusion.edging;
    edging.draft = shape_of(chamfer, extrusion, call);
    if (!extrusion.is_drafted()) return;
    edging.bevels_top = extrusion.wall_front_z < extrusion.front_z;
    edging.bevels_foot = extrusion.wall_back_z > extrusion.back_z;
    if (extrusion.top_is_back) std::swap(edging.bevels_top, edging.bevels_foot);
}

// Which way a solid's walls lean with Options::draft.
enum class Lean : std::uint8_t { none, out_to_back, out_to_front };

// The bevel fits between the two values of z.
inline Extrusion make_extrusion(float back_z, float front_z, const Bevel& bevel, BevelSides sides, Lean lean,
                                const Call& call) {
    Extrusion extrusion{.edging = {.crease_angle = call.options.crease_angle},
                        .em_size = call.canvas.em_size,
                        .back_z = back_z,
                        .front_z = front_z,
                        .wall_back_z = back_z,
                        .wall_front_z = front_z,
                        .top_is_back = lean == Lean::out_to_front};
    if (with_bevels && bevel.size > 0) set_bevel(bevel, sides, call, extrusion);
    if (with_outward_bevels && lean != Lean::none && call.options.draft > 0) set_draft(call, extrusion);
    extrusion.edging_digest = Digest().add(extrusion.edging).value();
    return extrusion;
}

// The bevel of one side, which is empty if the side has none.
inline const BevelSurface& bevel_of(const Form& form, const Extrusion& extrusion, bool back) {
    return extrusion.is_drafted() && back != extrusion.top_is_back ? form.foot_bevel : form.bevel;
}

// The wall's two edges. v runs from 0 at the back cap, over the back bevel, the wall and the front bevel.
inline WallSurface wall_of(const Form& form, const Extrusion& extrusion) {
    const float back_v = extrusion.wall_back_z > extrusion.back_z ? bevel_of(form, extrusion, true).width : 0;
    const float length = extrusion.is_drafted() ? form.draft.width
                                                : (extrusion.wall_front_z - extrusion.wall_back_z) / extrusion.em_size;
    return {
        .rim = &form.rim, .back = {extrusion.wall_back_z, back_v}, .front = {extrusion.wall_front_z, back_v + length}};
}

inline void add_wall(Solid& solid, const Form& form, const Extrusion& extrusion) {
    const WallSurface wall = wall_of(form, extrusion);
    if (wall.back.z >= wall.front.z) return;
    if (!extrusion.is_drafted()) return solid.add(wall, Part::wall, {}, wall.back.z, wall.front.z);
    const SlopeSurface slopes{&form.draft, {.cap_z = wall.front.z, .wall_z = wall.back.z}, wall.back.v};
    solid.add(slopes, Part::wall, {}, wall.back.z, slopes.peak_z());
}

// The cap of one side, and its bevel.
inline void add_side(Solid& solid, const Form& form, const Extrusion& extrusion, Facing facing) {
    const Part part = facing.back ? Part::back : Part::front;
    const float z = facing.back ? extrusion.back_z : extrusion.front_z;
    if (with_bevels && extrusion.has_bevel(facing)) {
        const BevelSurface& bevel = bevel_of(form, extrusion, facing.back);
        const WallSurface wall = wall_of(form, extrusion);
        const WallSurface::Level& edge = facing.back ? wall.back : wall.front;
        const SlopeSurface slopes{&bevel, {.cap_z = z, .wall_z = edge.z}, edge.v};
        solid.add(BevelCapSurface{&bevel, z}, part, facing, z, z);
        solid.add(slopes, Part::bevel, facing, edge.z, slopes.peak_z());
    } else if (extrusion.is_drafted() && !facing.back) {
        solid.add(BevelCapSurface{&form.draft, z}, part, facing, z, z);
    } else {
        solid.add(CapSurface{&form.region, z}, part, facing, z, z);
    }
}

// If the bevels leave no wall, each gives up a 4,096th of its thickness to make one.
inline Extrusion with_wall(Extrusion extrusion) {
    if (extrusion.wall_back_z < extrusion.wall_front_z) return extrusion;
    const float share = 1 / static_cast<float>(lesser(extrusion.edging.bevel.levels, 4096U));
    extrusion.wall_back_z += (extrusion.back_z - extrusion.wall_back_z) * share;
    extrusion.wall_front_z += (extrusion.front_z - extrusion.wall_front_z) * share;
    return extrusion;
}

// Without depth there is only the front. Any draft leans out to the back.
inline void add_extrusion(Solid& solid, const Form& form, const Extrusion& extrusion, const Surfaces& wanted) {
    if (wanted.front) add_side(solid, form, extrusion, {});
    if (wanted.back && extrusion.back_z < extrusion.front_z) add_side(solid, form, extrusion, {.back = true});
    if (wanted.walls) add_wall(solid, form, extrusion);
}

}  // namespace glyphmesh::detail
