// The outline of a plate, round the ink that it holds.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/attributes.hpp"
#include "../geometry/areas/plates.hpp"
#include "drawing.hpp"
#include "flat.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// What a plate must hold.
struct Load {
    Pen pen;                   // at the middle of the ink
    Loops ink;                 // simple
    Spread spread;             // the most that slopes add to it
    std::optional<Pen> hub{};  // the centre of the arc that it was set on
};

// Whether the ink keeps that far from the plate's edge.
inline Result<bool> holds_ink(const Loops& slab, const Load& load, std::int32_t margin, const Call& call) {
    const Arena::Scope scope(call.arena());
    GLYPHMESH_LET(room, grow(slab, -margin, Corners::mitre, call.canvas.tracing.quality, call.arena()));
    GLYPHMESH_LET(outside, subtract(load.ink, room, call.arena()));
    return outside.points.empty();
}

inline Result<Loops> callers_slab(const Plate& plate, const Load& load, const Call& call) {
    GridFit fit;
    GLYPHMESH_TRY(include_outline(
        plate.outline, [](Vec2 point) { return point; }, fit));
    const auto from_pen = [&](float at, std::int64_t origin) {
        return double{at} / double{call.canvas.step} - static_cast<double>(origin);
    };
    for (const Vec2 corner : {fit.box().low, fit.box().high}) {
        if (greater(magnitude(from_pen(corner.x, load.pen.x)), magnitude(from_pen(corner.y, load.pen.y))) >=
            double{limits::glyph_reach_em} * grid_per_em)
            return Error(ErrorCode::limit_exceeded, "plate.outline reaches over 256 EM from the middle of the text");
    }
    const auto snap = [&](Vec2 point) {
        return Point{round_to_integer<std::int32_t>(from_pen(point.x, load.pen.x)),
                     round_to_integer<std::int32_t>(from_pen(point.y, load.pen.y))};
    };
    GLYPHMESH_LET(drawing, snap_outline(plate.outline, FillRule::non_zero, snap, call.arena()));
    GLYPHMESH_LET(slab, fill_drawing(drawing, call.canvas.tracing.quality, call.arena()));

    constexpr std::int32_t least_margin = 8;  // that rounding cannot close
    GLYPHMESH_LET(holds, holds_ink(slab.loops, load, least_margin, call));
    if (!holds) return bad_option(Field::plate_outline, "plate.outline must hold all of the text, clear of its edge");
    GLYPHMESH_LET(holds_slopes, load.spread.edges == 0 ? true : holds_ink(slab.loops, load, load.spread.edges, call));
    if (holds_slopes) return slab.loops;
    return call.options.bevel.outward && call.options.draft == 0
               ? bad_option(Field::bevel_outward, "bevel.outward spreads the text off the plate")
               : bad_option(Field::draft, "draft spreads the text off the plate");
}

// Its corners lie `room` outside the furthest ink, or further if its sides would touch that.
inline Result<Loops> round_slab(const Load& load, std::int32_t room, const Call& call) {
    const Pen hub = load.hub.value_or(load.pen);
    if (greater(magnitude(hub.x - load.pen.x), magnitude(hub.y - load.pen.y)) > merged_reach) return too_wide;
    const Point centre = hub - load.pen;
    double furthest = 0;
    for (const Point point : load.ink.points) furthest = greater(furthest, length_of(point - centre));
    constexpr double clearance = 4;
    const std::uint32_t quality = call.canvas.tracing.quality;
    const double radius =
        greater(furthest + room, (furthest + clearance) / angle_of(45.0 / steps_per_quarter(quality)).cosine);
    if (radius + greater(magnitude(centre.x), magnitude(centre.y)) > merged_reach) return too_wide;
    return circle(centre, round_to_integer<std::int32_t>(radius), quality, call.arena());
}

inline float margin_of(const Plate& plate, const Options& options) { return plate.margin.value_or(options.size / 4); }

inline Result<Loops> slab_around(const Plate& plate, const Load& load, const Call& call) {
    if (!plate.outline.empty()) return callers_slab(plate, load, call);
    const Canvas& canvas = call.canvas;
    const float margin = margin_of(plate, call.options);
    const std::int32_t room = greater(canvas.in_steps(margin) + load.spread.edges, load.spread.corners);
    if (!fits_grid(bounds_of(load.ink.points), room)) return too_wide;
    if (plate.shape == PlateShape::circle) return round_slab(load, room, call);
    if (plate.shape == PlateShape::contour) return contour_plate(load.ink, room, canvas.tracing.quality, call.arena());
    const double radius = double{plate.corner_radius.value_or(margin)} / double{canvas.step};
    return surround(bounds_of(load.ink.points), room, radius, canvas.tracing.quality, call.arena());
}

// With its lug. About the load's pen, and in scratch.
inline Result<Loops> plate_outline(const Plate& plate, const Load& load, const Call& call) {
    GLYPHMESH_LET(slab, slab_around(plate, load, call));
    if (plate.bevel.size > 0 && !plate.bevel.outward) {
        const std::int32_t reach = call.canvas.in_steps(plate.bevel.size) + load.spread.edges;
        GLYPHMESH_LET(holds, holds_ink(slab, load, reach + 1, call));
        if (!holds)
            return bad_option(Field::plate_bevel, "plate.bevel.size reaches the text; it must be less than the margin");
    }
    if (plate.hole == 0) return slab;
    return with_ring_hole(slab, call.canvas.in_steps(plate.hole), call.canvas.tracing.quality, call.arena());
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
