// A glyph of a single-line font is an item that fills the stroke of its contours.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
#include "../geometry/strokes/stroker.hpp"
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

inline Result<Loops> stroke_glyph(const PlacedGlyph& glyph, std::int32_t width, const Tracing& tracing, Arena& arena) {
    GLYPHMESH_LET(outline, outline_of(glyph, tracing, arena));
    Array<PathStep> contours(arena);
    if (!contours.reserve(outline.size)) return out_of_memory;
    const auto in_floats = [](Point point) { return Vec2{static_cast<float>(point.x), static_cast<float>(point.y)}; };
    for (const auto& [verb, to, control1, control2] : outline)
        contours.push_reserved({verb, in_floats(to), in_floats(control1), in_floats(control2), true});

    LoopWriter writer(arena);
    if (!writer.reserve_loops(outline.size)) return out_of_memory;
    const auto keep = [&](Slice<const Vec2d> polygon) -> Result<> {
        GLYPHMESH_TRY(writer.make_room(polygon.size));
        for (const auto& [x, y] : polygon)
            writer.add({round_to_integer<std::int32_t>(x), round_to_integer<std::int32_t>(y)});
        writer.close();
        return {};
    };
    const Stroke stroke{.width = static_cast<float>(width), .cap = LineCap::round, .join = LineJoin::round};
    const Fineness fineness = Fineness::across(grid_per_em, tracing.quality);
    GLYPHMESH_TRY(for_each_stroke_polygon({contours.data(), contours.size()}, stroke, fineness, arena, keep));
    return writer.finish();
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
