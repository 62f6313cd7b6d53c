// Forms: all that the surfaces of a region need, at no particular size, depth or place. A glyph's is cached.
#pragma once

#include "../core/cached.hpp"
#include "../core/digest.hpp"
#include "../core/features.hpp"
#include "../geometry/bevel/bevel.hpp"
#include "../geometry/region.hpp"
#include "../geometry/rim.hpp"
#include "trace.hpp"

namespace glyphmesh::detail {

// All that turns a region into a Form.
struct Edging {
    float crease_angle = 0;
    BevelShape bevel{};
};

inline void digest(Digest& sum, const BevelShape& shape) {
    const auto& [inset, thickness, levels, segments, profile, points, corner_steps, outward] = shape;
    sum.add(inset);
    if (inset > 0) sum.add(thickness, levels, segments, profile, points, corner_steps, outward);
}

inline void digest(Digest& sum, const Edging& edging) {
    const auto& [crease_angle, bevel] = edging;
    sum.add(crease_angle, bevel);
}

struct Form {
    Region region;  // the widest section, on which the wall stands
    Rim rim;
    BevelSurface bevel;  // for both sides
    GridBox box;

    [[nodiscard]] bool empty() const { return region.triangles.empty(); }
};

inline void for_each_slice(Region& region, const SliceVisitor& visit) {
    auto& [loops, triangles] = region;
    auto& [points, ends] = loops;
    visit(points, ends, triangles);
}

inline void for_each_slice(BevelSurface& surface, const SliceVisitor& visit) {
    auto& [nodes, levels, steps, tracks, vertices, triangles, cap, peak, width, needs_wall] = surface;
    auto& [pattern, starts, listed] = triangles;
    auto& [cap_points, cap_triangles] = cap;
    visit(nodes, levels, steps, tracks, vertices, pattern, starts, listed, cap_points, cap_triangles);
}

inline void for_each_slice(Form& form, const SliceVisitor& visit) {
    auto& [region, rim, bevel, box] = form;
    auto& [columns, edges] = rim;
    for_each_slice(region, visit);
    visit(columns, edges);
    for_each_slice(bevel, visit);
}

// The series for an angle is slow beside a plain glyph.
inline Angle crease_of(const Edging& edging) {
    constexpr float usual_degrees = lite::Options{}.crease_angle;
    constexpr Angle usual = angle_of(double{usual_degrees});
    return edging.crease_angle == usual_degrees ? usual : angle_of(double{edging.crease_angle});
}

// Fills in a blank form. Any bevel runs inward.
inline Result<> make_form(const Region& region, const Edging& edging, Arena& arena, Form& form) {
    form.region = region;
    if (form.empty()) return {};
    form.box = bounds_of(region.loops.points);
    const Angle crease = crease_of(edging);
    if (with_bevels && edging.bevel.inset > 0)
        return make_bevel(region, edging.bevel, crease, arena, form.rim, form.bevel);
    return make_rim(region.loops, crease, arena, form.rim) ? Result<>{} : out_of_memory;
}

// Calls `trace_region`. Before a bevel, which needs the room, it frees all the work behind the region.
inline Result<Region> trace_for(const Edging& edging, FunctionRef<Result<Region>()> trace_region, Arena& arena) {
    if (!with_bevels || edging.bevel.inset == 0) return trace_region();
    return make_compact<Region>(arena, [&](Region& region) -> Result<> {
        GLYPHMESH_LET(traced, trace_region());
        region = traced;
        return {};
    });
}

}  // namespace glyphmesh::detail
