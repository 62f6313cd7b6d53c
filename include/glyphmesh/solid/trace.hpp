// From an item to the region that it fills, about its own pen.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>

#include "../core/cached.hpp"
#include "../core/features.hpp"
#include "../font/glyph_outline.hpp"
#include "../geometry/grow.hpp"
#include "../geometry/region.hpp"
#include "item.hpp"

namespace glyphmesh::detail {

template <class Change>
void for_each_point(Slice<GridStep> outline, const Change& change) {
    for (GridStep& step : outline)
        for (Point* point : {&step.to, &step.control1, &step.control2}) change(*point);
}

// Scales a glyph, and then makes x into stretch * x + slant * y. In fixed point, so that all processors agree.
inline Result<> distort(Slice<GridStep> outline, float scale, const Tracing& tracing) {
    if (scale == 1 && tracing.slant == 0 && tracing.stretch == 1) return {};
    const auto fixed = [&](float factor) { return round_to_integer(double{factor} * double{scale} * 0x1p24); };
    const std::int64_t stretch = fixed(tracing.stretch);
    const std::int64_t slant = fixed(tracing.slant);
    const std::int64_t height = fixed(1);
    std::int64_t reach = 0;
    for_each_point(outline, [&](Point& point) {
        const std::int64_t x = (stretch * point.x + slant * point.y + (1 << 23)) >> 24;
        const std::int64_t y = (height * point.y + (1 << 23)) >> 24;
        reach = greater(reach, greater(magnitude(x), magnitude(y)));
        point = {static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
    });
    if (reach > std::int64_t{limits::glyph_reach_em} * grid_per_em)
        return Error(ErrorCode::limit_exceeded, "scale, slant and stretch take a glyph over 256 EM from its origin");
    return {};
}

// Comes after `distort`.
inline void orient(Slice<GridStep> outline, const PlacedGlyph& glyph, const Tracing& tracing) {
    if (glyph.sideways) for_each_point(outline, [](Point& point) { point = {point.y, -point.x}; });
    if (tracing.mirror) for_each_point(outline, [](Point& point) { point.x = -point.x; });
}

inline Result<> draw_rule(const PlacedGlyph& rule, const Canvas& canvas, Array<GridStep>& outline) {
    const double length = double{rule.advance} * canvas.steps_per_unit;
    const double thickness = double{rule.rule_thickness} * canvas.steps_per_unit;
    if (greater(magnitude(length), thickness) > double{limits::merged_reach_em} * grid_per_em)
        return Error(ErrorCode::limit_exceeded, "an underline or a strike-through is over 4,096 EM long");
    const Point opposite{round_to_integer<std::int32_t>(length), round_to_integer<std::int32_t>(thickness)};
    if (!outline.reserve(4)) return out_of_memory;
    for (const Point corner : {Point{0, 0}, Point{opposite.x, 0}, opposite, Point{0, opposite.y}})
        outline.push_reserved({outline.empty() ? Verb::move : Verb::line, corner, {}, {}});
    return {};
}

inline Result<Drawing> drawing_of(const Item& item, const Canvas& canvas, Arena& arena) {
    if (canvas.drawing != nullptr) return *canvas.drawing;
    if (!item.own_steps.empty()) return Drawing{item.own_steps};
    const PlacedGlyph& glyph = *item.glyph;
    Array<GridStep> outline(arena);
    if (is_rule(glyph)) {
        GLYPHMESH_TRY(draw_rule(glyph, canvas, outline));
    } else {
        GLYPHMESH_TRY(read_outline(*glyph.font, glyph.id, arena, outline));
        GLYPHMESH_TRY(distort(outline.slice(), glyph.scale, canvas.tracing));
    }
    orient(outline.slice(), glyph, canvas.tracing);
    return Drawing{outline.slice()};
}

inline Result<Loops> apply_growth(const Loops& loops, const Tracing& tracing, Arena& arena) {
    const Growth& growth = tracing.growth;
    const Result<Loops> grown = grow(loops, growth.distance, growth.corners, tracing.quality, arena);
    if (!grown || growth.stroke == 0) return grown;
    return stroke(*grown, growth.stroke, growth.corners, tracing.quality, arena);
}

inline Result<Region> trace(const Item& item, const Canvas& canvas, Arena& arena) {
    FillRule rule = FillRule::non_zero;
    const Result<Loops> loops = without_scratch(arena, [&] {  // the sweep can have the outline's memory
        const Result<Drawing> drawing = drawing_of(item, canvas, arena);
        rule = drawing->rule;
        return drawing ? flatten(drawing->steps, canvas.tracing.quality, arena) : drawing.error();
    });
    if (!loops) return loops.error();
    const Result<Region> region = fill(*loops, winding_rule_of(rule), arena);
    if (!with_shapes || !region || canvas.tracing.growth.is_none()) return region;
    const Result<Loops> grown = apply_growth(region->loops, canvas.tracing, arena);
    if (!grown) return grown.error();
    return fill_simple(*grown, arena);
}

// For what is made from an item's traced region. `settings` digests all else that shapes it. Only glyphs are cached.
inline std::optional<CacheKey> key_of(const Item& item, const Canvas& canvas, CacheKind kind, std::uint64_t settings) {
    const PlacedGlyph& glyph = *item.glyph;
    if (canvas.drawing != nullptr || is_rule(glyph) || (!item.own_steps.empty() && item.part == 0)) return std::nullopt;
    const std::uint64_t own =
        std::uint64_t{item.part} << 33U | std::uint64_t{bits_of(glyph.scale)} << 1U | (glyph.sideways ? 1U : 0U);
    return CacheKey{fingerprint(*glyph.font), mix(canvas.tracing_digest ^ settings, own),
                    static_cast<std::uint32_t>(glyph.id), kind};
}

struct Traced {
    Loops loops;
    GridBox box;
};

template <class Visit>
void for_each_slice(Traced& traced, const Visit& visit) {
    auto& [loops, box] = traced;
    visit(loops.points);
    visit(loops.ends);
}

inline Result<const Traced*> find_traced(const Item& item, const Canvas& canvas, Hold hold, Workspace& workspace) {
    const auto make = [&](Traced& traced) -> Result<> {
        const Result<Region> region = trace(item, canvas, workspace.arena);
        if (!region) return region.error();
        traced = {region->loops, bounds_of(region->loops.points)};
        return {};
    };
    return find_or_make<Traced>(key_of(item, canvas, CacheKind::loops, 0), hold, workspace, make);
}

}  // namespace glyphmesh::detail
