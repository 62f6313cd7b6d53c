// Sets flat things along a rail: items, each turned whole, or loops, which are curved.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../geometry/bending/curving.hpp"
#include "../../geometry/bending/wrap.hpp"
#include "../item.hpp"
#include "../pen_box.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

inline Vec2d to_doubles(Pen place) { return {static_cast<double>(place.x), static_cast<double>(place.y)}; }
inline Pen on_grid(const Vec2d& place) { return {round_to_integer(place.x), round_to_integer(place.y)}; }

// A length that may be far too long for a Point.
inline std::int64_t far_steps(double length, double step) {
    return round_to_integer(clamp(length / step, -0x1p60, 0x1p60));
}
// The centre of an arc.
inline Pen hub_of(float radius, double step) { return {0, far_steps(-double{radius}, step)}; }

inline Result<> check_arc_fits(float radius, const PenBox& box, float step) {
    const auto in_units = [&](Pen place) {
        const Vec2d at = to_doubles(place) * double{step};
        return to_floats(Vec3d{at.x, at.y, 0});
    };
    return check_radius(Field::bend_arc, radius, {in_units(box.low), in_units(box.high)}, step * grid_per_em);
}

inline Pen curved_pen(Pen pen, const Rail& rail) { return on_grid(rail(to_doubles(pen))); }

// The loops lie about `pen`, and the result about `new_pen`. In scratch.
inline Result<Loops> curved(const Loops& loops, Pen pen, Pen new_pen, const Rail& rail, const Call& call) {
    return Curver(rail, to_doubles(pen), to_doubles(new_pen), call.canvas.tracing.quality, call.arena())(loops);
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

inline Result<> turn_glyph(Item& item, Slice<const GridStep> outline, const Rail& rail, const Call& call,
                           Array<GridStep>& steps) {
    const Point pivot{pivot_of(*item.glyph, outline, call.canvas), 0};
    const Vec2d middle = to_doubles(item.pen + pivot);
    const Tie tie = rail.bay(rail.bay_at(middle.x)).tie_at(middle.x);
    const Vec2d up = tie.up();
    const Point direction = direction_of({.sine = -up.x, .cosine = up.y});
    item.pen = on_grid(tie.at + up * middle.y);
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
inline Result<> curve_rule(Item& item, Slice<const GridStep> outline, const Rail& rail, const Call& call,
                           Array<GridStep>& steps) {
    GLYPHMESH_LET(straight, flatten(outline, call.canvas.tracing.quality, call.arena()));
    GLYPHMESH_LET(region, fill(straight, WindingRule::non_zero, call.arena()));
    const Pen pen = std::exchange(item.pen, curved_pen(item.pen, rail));
    GLYPHMESH_LET(loops, curved(region.loops, pen, item.pen, rail, call));
    if (!steps.reserve(loops.points.size)) return out_of_memory;
    for (const Point point : loops.points) steps.push_reserved({Verb::line, point, {}, {}});
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) steps[loops.start(loop)].verb = Verb::move;
    return {};
}

// The item's new steps are in scratch.
inline Result<> turn_item(Item& item, const Rail& rail, const Call& call) {
    GLYPHMESH_LET(outline, outline_of(item, call.canvas, call.arena()));
    if (outline.empty()) return {};
    Array<GridStep> steps(call.arena());
    GLYPHMESH_TRY((is_rule(*item.glyph) ? curve_rule : turn_glyph)(item, outline, rail, call, steps));
    item.own_steps = steps.slice();
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
