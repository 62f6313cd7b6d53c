// Sets flat things along an arc: items, each turned whole, or loops, which are curved.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../geometry/bending/wrap.hpp"
#include "../item.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// In grid steps.
inline Wrap arc_on_grid(float radius, const Canvas& canvas, std::uint32_t quality) {
    return {Wrap::Kind::arc, double{radius} / double{canvas.step}, grid_per_em, quality};
}

inline Vec3d in_space(Pen place) { return {static_cast<double>(place.x), static_cast<double>(place.y), 0}; }
inline Pen on_grid(const Vec3& place) { return {round_to_integer(double{place.x}), round_to_integer(double{place.y})}; }

// A length that may be far too long for a Point.
inline std::int64_t far_steps(double length, double step) {
    return round_to_integer(clamp(length / step, -0x1p60, 0x1p60));
}
// The centre of an arc.
inline Pen hub_of(float radius, double step) { return {0, far_steps(-double{radius}, step)}; }

inline Pen curved_pen(Pen pen, float radius, const Canvas& canvas) {
    return on_grid(arc_on_grid(radius, canvas, canvas.tracing.quality)(in_space(pen)).offset);
}

// The radius has been checked. The loops lie about `pen`, and the result about its curved_pen. In scratch.
inline Result<Loops> curved(const Loops& loops, Pen pen, float radius, const Canvas& canvas, Arena& arena) {
    const Wrap arc = arc_on_grid(radius, canvas, canvas.tracing.quality);
    const Pen new_pen = curved_pen(pen, radius, canvas);
    LoopWriter writer(arena);
    if (!writer.reserve_loops(loops.ends.size)) return out_of_memory;
    Result<> room;
    const auto add = [&](const Vec3& place) {
        room = writer.make_room(1);
        if (room) writer.add(on_grid(place) - new_pen);
        return static_cast<bool>(room);
    };
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        const Slice<const Point> points = loops.points_of(loop);
        Point from = points[points.size - 1];
        for (const Point to : points)
            if (!wrap_edge(arc, in_space(pen + std::exchange(from, to)), in_space(pen + to), add)) return room.error();
        writer.close();
    }
    return writer.finish();
}

// The x about which a glyph turns. A mark has no advance, and the middle of its own ink lies over its letter's.
inline std::int32_t pivot_of(const PlacedGlyph& glyph, Slice<const GridStep> outline, const Canvas& canvas) {
    if (glyph.advance > 0 && !glyph.sideways) {
        const double half = lesser(double{glyph.advance} * canvas.steps_per_unit / 2, 16.0 * grid_per_em);
        return round_to_integer<std::int32_t>(canvas.tracing.mirror ? -half : half);
    }
    GridBox box;
    for (const GridStep& step : outline) box.include(step.to);
    return (box.low.x + box.high.x) / 2;
}

inline Result<> turn_glyph(Item& item, Slice<const GridStep> outline, const Call& call, Array<GridStep>& steps) {
    const Point pivot{pivot_of(*item.glyph, outline, call.canvas), 0};
    const Wrap arc = arc_on_grid(call.options.bend.arc, call.canvas, limits::curve_quality);
    const Transform frame = arc(in_space(item.pen + pivot));
    const Point direction = direction_of({.sine = double{-frame.y_axis.x}, .cosine = double{frame.y_axis.y}});
    item.pen = on_grid(frame.offset);
    item.rotation = {pivot, direction};
    if (!steps.reserve(outline.size)) return out_of_memory;
    for (const GridStep& step : outline) steps.push_reserved(step);
    std::int32_t reach = 0;
    for_each_point(steps.slice(), [&](Point& point) {
        point = rotated(point - pivot, direction);
        reach = greater(reach, greater(magnitude(point.x), magnitude(point.y)));
    });
    if (reach > limits::glyph_reach_em * grid_per_em)
        return Error(ErrorCode::limit_exceeded, "a turned glyph reaches over 256 EM from its origin");
    return {};
}

// An underline or a strike-through runs along many letters, and so is curved.
inline Result<> curve_rule(Item& item, Slice<const GridStep> outline, const Call& call, Array<GridStep>& steps) {
    const float radius = call.options.bend.arc;
    GLYPHMESH_LET(straight, flatten(outline, call.canvas.tracing.quality, call.arena()));
    GLYPHMESH_LET(loops, curved(straight, item.pen, radius, call.canvas, call.arena()));
    item.pen = curved_pen(item.pen, radius, call.canvas);
    for (const Point point : loops.points)
        if (!steps.push({steps.empty() ? Verb::move : Verb::line, point, {}, {}})) return out_of_memory;
    return {};
}

// The radius has been checked. The item's new steps are in scratch.
inline Result<> turn_item(Item& item, const Call& call) {
    GLYPHMESH_LET(outline, outline_of(item, call.canvas, call.arena()));
    if (outline.empty()) return {};
    Array<GridStep> steps(call.arena());
    GLYPHMESH_TRY((is_rule(*item.glyph) ? curve_rule : turn_glyph)(item, outline, call, steps));
    item.own_steps = steps.slice();
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
