// From a glyph to the region that it fills, about its own pen.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>

#include "../core/cached.hpp"
#include "../core/features.hpp"
#include "../font/glyph_outline.hpp"
#include "../geometry/areas/grow.hpp"
#include "../geometry/flatten.hpp"
#include "../geometry/region.hpp"
#include "placing.hpp"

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

// Turns a sideways glyph, and mirrors. The outline has been distorted already.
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

// A glyph's or a rule's outline, in scratch.
inline Result<Slice<GridStep>> outline_of(const PlacedGlyph& glyph, const Canvas& canvas, Arena& arena) {
    Array<GridStep> outline(arena);
    if (is_rule(glyph)) {
        GLYPHMESH_TRY(draw_rule(glyph, canvas, outline));
    } else {
        GLYPHMESH_TRY(read_outline(*glyph.font, glyph.id, arena, outline));
        GLYPHMESH_TRY(distort(outline.slice(), glyph.scale, canvas.tracing));
    }
    orient(outline.slice(), glyph, canvas.tracing);
    return outline.slice();
}

inline Result<Loops> apply_growth(const Loops& loops, const Tracing& tracing, Arena& arena) {
    const Growth& growth = tracing.growth;
    GLYPHMESH_LET(grown, grow(loops, growth.distance, growth.corners, tracing.quality, arena));
    return growth.stroke == 0 ? grown : stroke(grown, growth.stroke, growth.corners, tracing.quality, arena);
}

inline Result<Region> fill_and_grow(const Loops& loops, WindingRule rule, const Tracing& tracing, Arena& arena) {
    const Result<Region> region = fill(loops, rule, arena);
    if (!with_shapes || !region || tracing.growth.is_none()) return region;
    GLYPHMESH_LET(grown, apply_growth(region->loops, tracing, arena));
    return fill_simple(grown, arena);
}

inline Result<Region> trace(const PlacedGlyph& glyph, const Canvas& canvas, Arena& arena) {
    const auto read_and_flatten = [&]() -> Result<Loops> {
        GLYPHMESH_LET(outline, outline_of(glyph, canvas, arena));
        return flatten(outline, canvas.tracing.quality, arena);
    };
    GLYPHMESH_LET(loops, without_scratch(arena, read_and_flatten));  // the sweep can have the outline's memory
    return fill_and_grow(loops, WindingRule::non_zero, canvas.tracing, arena);
}

// For what is made from a glyph's traced region. `settings` digests all else that shapes it. A rule is not cached.
inline std::optional<CacheKey> key_of(const PlacedGlyph& glyph, const Canvas& canvas, CacheKind kind,
                                      std::uint64_t settings) {
    if (is_rule(glyph)) return std::nullopt;
    const std::uint64_t shape =
        mix(mix(canvas.tracing_digest ^ settings, bits_of(glyph.scale)), glyph.sideways ? 1 : 0);
    return CacheKey{fingerprint(*glyph.font), shape, static_cast<std::uint32_t>(glyph.id), kind};
}

}  // namespace glyphmesh::detail
