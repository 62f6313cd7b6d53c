// Sets items along an arc, each turned whole.
#pragma once

#include <cstdint>

#include "../../geometry/wrap.hpp"
#include "../colour/pieces.hpp"
#include "../flat.hpp"

namespace glyphmesh::detail {

// The arc of the options, in grid steps.
inline Wrap arc_on_grid(const Call& call, std::uint32_t quality) {
    return {Wrap::Kind::arc, double{call.options.bend.arc} / double{call.canvas.step}, grid_per_em, quality};
}

inline Vec3d in_space(Pen place) { return {static_cast<double>(place.x), static_cast<double>(place.y), 0}; }
inline Pen on_grid(const Vec3& place) { return {round_to_integer(double{place.x}), round_to_integer(double{place.y})}; }

// The x about which a glyph turns. A mark has no advance, and the middle of its own ink lies over its letter's.
inline std::int32_t pivot_of(const PlacedGlyph& glyph, const Drawing& drawing, const Canvas& canvas) {
    if (glyph.advance > 0 && !glyph.sideways) {
        const double half = lesser(double{glyph.advance} * canvas.steps_per_unit / 2, 16.0 * grid_per_em);
        return round_to_integer<std::int32_t>(canvas.tracing.mirror ? -half : half);
    }
    GridBox box;
    for (const GridStep& step : drawing.steps) box.include(step.to);
    return (box.low.x + box.high.x) / 2;
}

inline Result<> turn_glyph(Item& item, const Drawing& drawing, const Call& call, Array<GridStep>& steps) {
    const Point pivot{pivot_of(*item.glyph, drawing, call.canvas), 0};
    const Transform frame = arc_on_grid(call, limits::curve_quality)(in_space(item.pen + pivot));
    const Point direction = direction_of({.sine = double{-frame.y_axis.x}, .cosine = double{frame.y_axis.y}});
    item.pen = on_grid(frame.offset);
    item.turn = {pivot, direction};
    if (!steps.reserve(drawing.steps.size)) return out_of_memory;
    for (const GridStep& step : drawing.steps) steps.push_reserved(step);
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
inline Result<> curve_rule(Item& item, const Drawing& drawing, const Call& call, Array<GridStep>& steps) {
    const Wrap arc = arc_on_grid(call, call.canvas.tracing.quality);
    const Pen start = item.pen;
    item.pen = on_grid(arc(in_space(start)).offset);
    const auto add = [&](const Vec3& place) {
        return steps.push({steps.empty() ? Verb::move : Verb::line, on_grid(place) - item.pen, {}, {}});
    };
    Point from = drawing.steps[drawing.steps.size - 1].to;
    for (const GridStep& step : drawing.steps)
        if (!wrap_edge(arc, in_space(start + std::exchange(from, step.to)), in_space(start + step.to), add))
            return out_of_memory;
    return {};
}

// The radius has been checked. The item's new drawing is in scratch.
inline Result<> turn_item(Item& item, const Call& call) {
    GLYPHMESH_TRY(take_silhouette(item, call));
    const Result<Drawing> drawing = drawing_of(item, call.canvas, call.arena());
    if (!drawing) return drawing.error();
    if (drawing->steps.empty()) return {};
    Array<GridStep> steps(call.arena());
    GLYPHMESH_TRY((is_rule(*item.glyph) ? curve_rule : turn_glyph)(item, *drawing, call, steps));
    item.own_steps = steps.slice();
    item.part = 0;
    return {};
}

}  // namespace glyphmesh::detail
