// Forms: all that the surfaces of a region need, at no particular size, depth or place. A glyph's is cached.
#pragma once

#include <cstdint>
#include <cstring>

#include "../core/cached.hpp"
#include "../core/digest.hpp"
#include "../core/features.hpp"
#include "../geometry/bevel/outward.hpp"
#include "../geometry/region.hpp"
#include "../geometry/rim.hpp"
#include "trace.hpp"

namespace glyphmesh::detail {

// All that turns a region into a Form.
struct Edging {
    float crease_angle = 0;
    BevelShape bevel{};
    BevelShape draft{};        // the leaning wall, as an outward chamfer
    bool bevels_top = true;    // the side at which a draft starts
    bool bevels_foot = false;  // the side at which it ends
};

inline void digest(Digest& sum, const BevelShape& shape) {
    const auto& [inset, thickness, levels, segments, profile, points, corner_steps, outward] = shape;
    sum.add(inset);
    if (inset > 0) sum.add(thickness, levels, segments, profile, points, corner_steps, outward);
}

inline void digest(Digest& sum, const Edging& edging) {
    const auto& [crease_angle, bevel, draft, bevels_top, bevels_foot] = edging;
    sum.add(crease_angle);
    if (with_bevels) sum.add(bevel, draft, bevels_top, bevels_foot);
}

struct Form {
    Region region;  // the widest section, on which the wall stands
    Rim rim;
    BevelSurface bevel;  // for both sides; with a draft, for its top
    BevelSurface draft;  // from the region up to the bevel, or to its own cap
    BevelSurface foot_bevel;
    GridBox box;

    [[nodiscard]] bool empty() const { return region.triangles.empty(); }
};

template <class Visit>
void for_each_slice(Form& form, const Visit& visit) {
    auto& [region, rim, bevel, draft, foot_bevel, box] = form;
    auto& [loops, cap_triangles] = region;
    auto& [points, ends] = loops;
    auto& [columns, edges] = rim;
    const auto visit_all = [&](auto&... slices) { (visit(slices), ...); };
    visit_all(points, ends, cap_triangles, columns, edges);
    for (BevelSurface* surface : {&bevel, &draft, &foot_bevel}) {
        auto& [levels, bearings, vertices, triangles, bevel_cap_points, bevel_cap_triangles, peak, width, needs_wall] =
            *surface;
        visit_all(levels, bearings, vertices, triangles, bevel_cap_points, bevel_cap_triangles);
    }
}

// An inward bevel is cut from the form's region. An outward one is built round it, and its foot becomes the region.
inline Result<> add_bevel(Form& form, const BevelShape& shape, const Angle& crease, Arena& arena,
                          BevelSurface& surface) {
    if (!with_bevels || shape.inset == 0) return {};
    const auto make = with_outward_bevels && shape.outward ? make_outward_bevel : make_bevel;
    GLYPHMESH_LET(made, make(form.region, shape, crease, arena));
    form.region = made.foot;
    form.rim = made.rim;
    surface = made.surface;
    return {};
}

// The series for an angle is slow beside a plain glyph.
inline Angle crease_of(const Edging& edging) {
    constexpr float usual_degrees = Options{}.crease_angle;
    constexpr Angle usual = angle_of(double{usual_degrees});
    return edging.crease_angle == usual_degrees ? usual : angle_of(double{edging.crease_angle});
}

// Fills in a blank form.
inline Result<> make_form(const Region& region, const Edging& edging, Arena& arena, Form& form) {
    form.region = region;
    if (form.empty()) return {};
    const Angle crease = crease_of(edging);
    if (edging.bevels_top) GLYPHMESH_TRY(add_bevel(form, edging.bevel, crease, arena, form.bevel));
    GLYPHMESH_TRY(add_bevel(form, edging.draft, crease, arena, form.draft));
    if (edging.bevels_foot) {
        BevelShape inward = edging.bevel;
        inward.outward = false;
        GLYPHMESH_TRY(add_bevel(form, inward, crease, arena, form.foot_bevel));
    }
    if (form.rim.edges.empty()) {
        GLYPHMESH_LET(rim, make_rim(region.loops, crease, arena));
        form.rim = rim;
    }
    form.box = bounds_of(form.region.loops.points);
    return {};
}

// As `trace`, but frees the outline and all the work on it, to leave room for a bevel.
inline Result<Region> trace_compactly(const PlacedGlyph& glyph, const Canvas& canvas, Arena& arena) {
    Region copy;
    {
        const Arena::Scope scope(arena);
        const Result<Region> region = trace(glyph, canvas, arena);
        if (!region || region->triangles.empty()) return region ? Result<Region>(Region{}) : region;
        const Result<Loops> loops = concatenate(region->loops, {}, arena);
        if (!loops || !allocate(arena, region->triangles.size, copy.triangles)) return out_of_memory;
        copy.loops = *loops;
        std::memcpy(copy.triangles.data, region->triangles.data, copy.triangles.size * sizeof(Triangle));
    }
    if (!rescue(arena, copy.loops.points) || !rescue(arena, copy.loops.ends) || !rescue(arena, copy.triangles))
        return out_of_memory;
    return copy;
}

// From the cache if it is there.
inline Result<const Form*> find_form(const PlacedGlyph& glyph, const Edging& edging, std::uint64_t edging_digest,
                                     Hold hold, const Call& call) {
    const auto make = [&](Form& form) -> Result<> {
        const auto trace_glyph = with_bevels && edging.bevel.inset > 0 ? trace_compactly : trace;
        GLYPHMESH_LET(region, trace_glyph(glyph, call.canvas, call.arena()));
        return make_form(region, edging, call.arena(), form);
    };
    return find_or_make<Form>(key_of(glyph, call.canvas, CacheKind::form, edging_digest), hold, call.workspace, make);
}

}  // namespace glyphmesh::detail
