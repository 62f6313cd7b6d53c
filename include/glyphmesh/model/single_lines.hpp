// A glyph of a single-line font is an item that fills the stroke of its contours. That stroke is always round, so it is
// made by growing, which every text links anyway, and not by the pen of geometry/strokes.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
#include "../geometry/areas/grow.hpp"
#include "../text/layout/single_line_fonts.hpp"
#include "colour/tiles.hpp"
#include "item.hpp"

namespace glyphmesh::detail {

inline bool is_drawn_in_lines(const PlacedGlyph& glyph, Workspace& workspace) {
    return !is_rule(glyph) && layout::is_single_line(*glyph.font, workspace);
}

GLYPHMESH_BEGIN_COLD

// In grid steps. Options::stroke gives a line its width as it does any edge, so the line itself is then a hair.
inline std::int32_t line_width_of(const PlacedGlyph& glyph, const Options& options) {
    constexpr double usual = grid_per_em / 16.0;
    return options.stroke > 0 ? 2 * hairline : round_to_integer<std::int32_t>(usual * double{glyph.scale});
}

// Adds a loop with no area, which runs along the open contour and back. It opens no Scope.
inline Result<> add_there_and_back(Slice<const GridStep> contour, std::uint32_t quality, Array<Point>& points,
                                   Arena& arena) {
    const std::uint32_t start = points.size();
    const auto add = [&](Point point) {
        return (points.size() > start && point == points.back()) || points.push(point);
    };
    for (const GridStep& step : contour) {
        if (is_curve(step.verb)) {
            const GridStep alone[] = {{Verb::move, points.back(), {}, {}}, step};
            GLYPHMESH_LET(curve, flatten({alone, 2}, quality, arena));
            for (const Point point : curve.points)
                if (!add(point)) return out_of_memory;
        }
        if (!add(step.to)) return out_of_memory;
        if (points.size() > limits::loop_points / 2) return too_many_loop_points;
    }
    const bool is_dot = points.size() == start + 1;
    if (is_dot && !add(points.back() + Point{1, 0})) return out_of_memory;
    for (std::uint32_t back = points.size() - 2; back > start; --back)
        if (!add(points[back])) return out_of_memory;
    return {};
}

inline Result<Loops> stroke_glyph(const PlacedGlyph& glyph, std::int32_t width, const Tracing& tracing, Arena& arena) {
    GLYPHMESH_LET(outline, outline_of(glyph, tracing, arena));
    Array<std::uint32_t> ends(arena);
    Array<Point> points(arena);
    for (std::uint32_t first = 0, next = 1; first < outline.size; first = next++) {
        while (next < outline.size && outline[next].verb != Verb::move) ++next;
        if (next == first + 1) continue;  // a lone point, such as an anchor
        GLYPHMESH_TRY(add_there_and_back({outline.data + first, next - first}, tracing.quality, points, arena));
        if (!ends.push(points.size())) return out_of_memory;
    }
    return grow({points.slice(), ends.slice()}, width / 2, Corners::round, tracing.quality, arena);
}

// The item's new steps are in scratch.
inline Result<> take_strokes(Item& item, const Call& call) {
    item.line_width = line_width_of(*item.glyph, call.options);
    Slice<GridStep> steps;
    {
        const Arena::Scope scope(call.arena());
        GLYPHMESH_LET(loops, stroke_glyph(*item.glyph, item.line_width, call.canvas.tracing, call.arena()));
        GLYPHMESH_LET(own, steps_of(loops, call.arena()));
        steps = own;
    }
    if (!rescue(call.arena(), steps)) return out_of_memory;
    item.own_steps = steps;
    return {};
}

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail
