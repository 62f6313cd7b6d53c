// Extrusions whose bevel may spread outward, and whose wall may lean.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../geometry/angles.hpp"
#include "../../solid/extrusion.hpp"
#include "../call.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

struct Draft {
    BevelShape wall{};         // as an outward chamfer
    bool top_is_back = false;  // the side at which it starts
    bool bevels_top = true;
    bool bevels_foot = false;
};

// Its `edging_digest` covers the draft too.
struct DraftedExtrusion : Extrusion {
    Draft draft{};

    [[nodiscard]] bool is_drafted() const { return draft.wall.inset > 0; }
};

// How far a wall of that height leans out.
inline float lean_of(const Options& options, float height) {
    const Angle angle = angle_of(double{options.draft});
    return static_cast<float>(double{height} * angle.sine / angle.cosine);
}

// Which way a solid's walls lean with Options::draft.
enum class Lean : std::uint8_t { none, out_to_back, out_to_front };

inline Draft draft_of(const Extrusion& extrusion, Lean lean, const Call& call) {
    Draft draft{.top_is_back = lean == Lean::out_to_front};
    if (lean == Lean::none || call.options.draft == 0) return draft;
    const float height = extrusion.wall_front_z - extrusion.wall_back_z;
    const lite::Bevel chamfer{.size = lean_of(call.options, height),
                              .thickness = height,
                              .segments = 1,
                              .corners = call.options.bevel.corners};
    draft.wall = shape_of(chamfer, extrusion, call.canvas);
    if (draft.wall.inset == 0) return draft;
    draft.wall.outward = true;
    draft.bevels_top = extrusion.has_bevel({.back = draft.top_is_back});
    draft.bevels_foot = extrusion.has_bevel({.back = !draft.top_is_back});
    return draft;
}

// The bevel fits between the two values of z.
inline DraftedExtrusion make_extrusion(float back_z, float front_z, const Bevel& bevel, Lean lean, const Call& call) {
    DraftedExtrusion extrusion{
        make_extrusion(back_z, front_z, lite_part_of(bevel), call.options.crease_angle, call.canvas)};
    extrusion.edging.bevel.outward = bevel.outward && extrusion.edging.bevel.inset > 0;
    extrusion.draft = draft_of(extrusion, lean, call);
    const auto& [wall, top_is_back, bevels_top, bevels_foot] = extrusion.draft;
    extrusion.edging_digest = Digest().add(extrusion.edging, wall, bevels_top, bevels_foot).value();
    return extrusion;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
