// Forms whose bevel may spread outward, and whose wall may lean.
#pragma once

#include "../../core/attributes.hpp"
#include "../../geometry/areas/outward_bevel.hpp"
#include "extrusion.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

struct DraftedForm {
    Form form;           // with a draft, its bevel is that of the top
    BevelSurface draft;  // from the form's region up to that bevel, or to its own cap
    BevelSurface foot_bevel;
};

inline void for_each_slice(DraftedForm& drafted, const SliceVisitor& visit) {
    auto& [form, draft, foot_bevel] = drafted;
    for_each_slice(form, visit);
    for_each_slice(draft, visit);
    for_each_slice(foot_bevel, visit);
}

// An inward bevel is cut from the form's region. An outward one is built round it, and its foot becomes the region.
inline Result<> add_bevel(Form& form, const BevelShape& shape, const Angle& crease, Arena& arena,
                          BevelSurface& surface) {
    if (!with_bevels || shape.inset == 0) return {};
    return shape.outward ? make_outward_bevel(form.region, shape, crease, arena, form.rim, surface)
                         : make_bevel(form.region, shape, crease, arena, form.rim, surface);
}

// Fills in a blank form.
inline Result<> make_form(const Region& region, const Edging& edging, const Draft& draft, Arena& arena,
                          DraftedForm& drafted) {
    Form& form = drafted.form;
    if (region.triangles.empty() || (draft.wall.inset == 0 && !edging.bevel.outward))
        return make_form(region, edging, arena, form);
    form.region = region;
    const Angle crease = crease_of(edging);
    if (draft.bevels_top) GLYPHMESH_TRY(add_bevel(form, edging.bevel, crease, arena, form.bevel));
    GLYPHMESH_TRY(add_bevel(form, draft.wall, crease, arena, drafted.draft));
    if (draft.bevels_foot) {
        BevelShape inward = edging.bevel;
        inward.outward = false;
        GLYPHMESH_TRY(add_bevel(form, inward, crease, arena, drafted.foot_bevel));
    }
    form.box = bounds_of(form.region.loops.points);
    return {};
}

// As add_extrusion, for a wall that leans out to the back.
inline void add_drafted(Solid& solid, const DraftedForm& drafted, const Extrusion& extrusion, const Surfaces& wanted) {
    const auto& [form, draft, foot_bevel] = drafted;
    const float front_z = extrusion.front_z;
    const float back_z = extrusion.back_z;
    const Facing back{.back = true};
    const WallSurface::Level foot{extrusion.wall_back_z, extrusion.has_bevel(back) ? foot_bevel.width : 0};
    const WallSurface::Level top{extrusion.wall_front_z, foot.v + draft.width};
    if (wanted.front && extrusion.has_bevel({})) {
        add_bevelled_side(solid, form.bevel, top, front_z, {});
    } else if (wanted.front) {
        solid.add(CapSurface{draft.cap, front_z}, Part::front, {}, front_z, front_z);
    }
    if (wanted.back && extrusion.has_bevel(back)) {
        add_bevelled_side(solid, foot_bevel, foot, back_z, back);
    } else if (wanted.back) {
        solid.add(CapSurface{cap_of(form.region), back_z}, Part::back, back, back_z, back_z);
    }
    const SlopeSurface slopes{&draft, {.cap_z = top.z, .wall_z = foot.z}, foot.v};
    if (wanted.walls) solid.add(slopes, Part::wall, {}, foot.z, slopes.peak_z());
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
