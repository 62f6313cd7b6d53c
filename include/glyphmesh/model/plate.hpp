// The flat shapes of a plate and of the letters on it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "../geometry/plates.hpp"
#include "../geometry/stencil.hpp"
#include "colour/pieces.hpp"
#include "merger.hpp"

namespace glyphmesh::detail {

// All lie about the slab's pen. A text that draws nothing has no plate, and then all are empty.
struct PlateShapes {
    Flat slab;            // for a stencil, less its openings
    Loops ink;            // strictly inside the slab
    Slice<Flat> letters;  // the ink again, in one flat for each depth
};

// The flats that `wanted` picks, as one about the centre of `box`. They do not touch.
template <class Wanted>
Result<Flat> collect(Slice<const Flat> flats, const PenBox& box, const Wanted& wanted, Arena& arena) {
    LoopCollector collector(arena);
    for (const Flat& flat : flats)
        if (wanted(flat)) collector.expect(box, flat.loops.points.size, flat.loops.ends.size);
    GLYPHMESH_TRY(collector.reserve());
    for (const Flat& flat : flats)
        if (wanted(flat)) collector.add(flat.loops, flat.pen);
    return Flat{.loops = collector.loops(), .pen = box.centre()};
}

inline Result<Slice<Flat>> split_by_depth(Slice<const Flat> flats, const PenBox& box, const Flat& ink, Arena& arena) {
    Array<Flat> layers(arena);
    for (const Flat& flat : flats) {
        bool is_new = true;
        for (const Flat& layer : layers) is_new = is_new && layer.look != flat.look;
        if (is_new && !layers.push({.loops = ink.loops, .pen = ink.pen, .look = flat.look})) return out_of_memory;
    }
    if (layers.size() == 1) return layers.slice();
    for (Flat& layer : layers) {
        const Result<Flat> own = collect(
            flats, box, [&](const Flat& flat) { return flat.look == layer.look; }, arena);
        if (!own) return own.error();
        layer.loops = own->loops;
    }
    return layers.slice();
}

// Fills all but the slab's loops.
inline Result<PlateShapes> gather_letters(std::span<const PlacedGlyph> glyphs, const Call& call) {
    Merger merger(call, call.options.plate->stencil ? KeepApart::nothing : KeepApart::depths);
    GLYPHMESH_TRY(merger.begin(glyphs));
    Array<Flat> flats(call.arena());
    if (!flats.reserve(merger.most_flats())) return out_of_memory;
    PenBox box;
    const auto keep = [&](const Flat& flat) -> Result<> {
        const Result<Loops> loops = loops_of(flat, call);
        if (!loops) return loops.error();
        if (!loops->points.empty())
            flats.push_reserved({.loops = *loops, .pen = flat.pen, .look = flat.look, .glyphs = flat.glyphs});
        box.include(box_at(flat.pen, bounds_of(loops->points)));
        return {};
    };
    while (!merger.done()) GLYPHMESH_TRY(merger.visit_next_group(keep));
    if (flats.empty()) return PlateShapes{};

    const Result<Flat> ink = collect(
        flats.slice(), box, [](const Flat&) { return true; }, call.arena());
    if (!ink) return ink.error();
    const bool is_stepped = call.options.relief > 0 && !call.options.plate->separate;
    const Result<Slice<Flat>> steps = is_stepped ? cut_flats(flats.slice(), call) : flats.slice();
    if (!steps) return steps.error();
    const Result<Slice<Flat>> letters = split_by_depth(*steps, box, *ink, call.arena());
    if (!letters) return letters.error();
    const Result<std::span<const PlacedGlyph>> held = merger.glyphs();
    if (!held) return held.error();
    return PlateShapes{.slab = {.pen = ink->pen, .glyphs = *held}, .ink = ink->loops, .letters = *letters};
}

inline Result<Loops> callers_slab(const PlateShapes& shapes, const Call& call) {
    const Outline outline = call.options.plate->outline;
    Arena& arena = call.arena();
    GridFit fit;
    GLYPHMESH_TRY(include_outline(
        outline, [](Vec2 point) { return point; }, fit));
    const Pen pen = shapes.slab.pen;
    const auto from_pen = [&](float at, std::int64_t origin) {
        return double{at} / double{call.canvas.step} - static_cast<double>(origin);
    };
    for (const Vec2 corner : {fit.box().low, fit.box().high}) {
        if (greater(magnitude(from_pen(corner.x, pen.x)), magnitude(from_pen(corner.y, pen.y))) >=
            double{limits::glyph_reach_em} * grid_per_em)
            return Error(ErrorCode::limit_exceeded, "plate.outline reaches over 256 EM from the middle of the text");
    }
    const auto snap = [&](Vec2 point) {
        return Point{round_to_integer<std::int32_t>(from_pen(point.x, pen.x)),
                     round_to_integer<std::int32_t>(from_pen(point.y, pen.y))};
    };
    const Result<Drawing> drawing = snap_outline(outline, FillRule::non_zero, snap, arena);
    if (!drawing) return drawing.error();
    const Result<Region> slab = fill_drawing(*drawing, call.canvas.tracing.quality, arena);
    if (!slab) return slab.error();

    constexpr std::int32_t least_margin = 8;  // that rounding cannot close
    const Arena::Scope scope(arena);
    const Result<Loops> room = grow(slab->loops, -least_margin, Corners::mitre, call.canvas.tracing.quality, arena);
    const Result<Loops> outside = room ? subtract(shapes.ink, *room, arena) : room;
    if (!outside) return outside;
    if (!outside->points.empty())
        return bad_option(Field::plate_outline, "plate.outline must hold all of the text, clear of its edge");
    return slab->loops;
}

// Its corners lie `room` outside the furthest ink, or further if its sides would touch that.
inline Result<Loops> round_slab(const PlateShapes& shapes, std::int32_t room, const Call& call) {
    const Bend& bend = call.options.bend;
    Point centre{};
    if (bend.arc != 0 && bend.arc_letters == ArcLetters::turned && call.item_stage != nullptr) {
        const auto x = static_cast<double>(-shapes.slab.pen.x);
        const double y = double{-bend.arc} / double{call.canvas.step} - static_cast<double>(shapes.slab.pen.y);
        if (greater(magnitude(x), magnitude(y)) > merged_reach) return too_wide;
        centre = {round_to_integer<std::int32_t>(x), round_to_integer<std::int32_t>(y)};
    }
    double furthest = 0;
    for (const Point point : shapes.ink.points) furthest = greater(furthest, length_of(point - centre));
    constexpr double clearance = 4;
    const std::uint32_t quality = call.canvas.tracing.quality;
    const double radius =
        greater(furthest + room, (furthest + clearance) / angle_of(45.0 / steps_per_quarter(quality)).cosine);
    if (radius + greater(magnitude(centre.x), magnitude(centre.y)) > merged_reach) return too_wide;
    return circle(centre, round_to_integer<std::int32_t>(radius), quality, call.arena());
}

inline Result<Loops> slab_around(const PlateShapes& shapes, const Call& call) {
    const Plate& plate = *call.options.plate;
    if (!plate.outline.empty()) return callers_slab(shapes, call);
    const Canvas& canvas = call.canvas;
    const float margin = plate.margin.value_or(call.options.size / 4);
    std::int32_t room = canvas.in_steps(margin);
    for (const Flat& layer : shapes.letters) {
        const Spread spread = plate.stencil ? Spread{} : spread_of(layer.look, call);
        room = greater(room, greater(canvas.in_steps(margin) + spread.edges, spread.corners));
    }
    const GridBox box = bounds_of(shapes.ink.points);
    const std::int32_t reach = greater(greater(-box.low.x, -box.low.y), greater(box.high.x, box.high.y));
    if (reach + room > merged_reach) return too_wide;
    if (plate.shape == PlateShape::circle) return round_slab(shapes, room, call);
    if (plate.shape == PlateShape::contour)
        return contour_plate(shapes.ink, room, canvas.tracing.quality, call.arena());
    const double radius = double{plate.corner_radius.value_or(margin)} / double{canvas.step};
    return surround(box, room, radius, canvas.tracing.quality, call.arena());
}

// In the caller's Scope.
inline Result<PlateShapes> make_plate_shapes(std::span<const PlacedGlyph> glyphs, const Call& call) {
    Result<PlateShapes> shapes = gather_letters(glyphs, call);
    if (!shapes || shapes->letters.empty()) return shapes;
    const Plate& plate = *call.options.plate;
    const Canvas& canvas = call.canvas;
    Result<Loops> slab = slab_around(*shapes, call);
    if (slab && plate.hole > 0)
        slab = with_ring_hole(*slab, canvas.in_steps(plate.hole), canvas.tracing.quality, call.arena());
    if (slab && plate.stencil) {
        const std::int32_t bridge_width = canvas.in_steps(plate.bridge_width.value_or(call.options.size / 20));
        const Result<Loops> openings = stencil_openings(shapes->ink, bridge_width, call.arena());
        slab = openings ? subtract(*slab, *openings, call.arena()) : openings;
    }
    if (!slab) return slab.error();
    shapes->slab.loops = *slab;
    return shapes;
}

}  // namespace glyphmesh::detail
