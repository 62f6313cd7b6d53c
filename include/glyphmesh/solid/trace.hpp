// From a glyph to the region that it fills, about its own pen.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "../core/attributes.hpp"
#include "../core/cached.hpp"
#include "../font/glyph_outline.hpp"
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
GLYPHMESH_COLD inline Result<> distort(Slice<GridStep> outline, float scale, const Tracing& tracing) {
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
    if (!glyph.sideways && !tracing.mirror) return;
    for_each_point(outline, [&](Point& point) {
        if (glyph.sideways) point = {point.y, -point.x};
        if (tracing.mirror) point.x = -point.x;
    });
}

// In scratch.
inline Result<Slice<GridStep>> outline_of(const PlacedGlyph& glyph, const Tracing& tracing, Arena& arena) {
    Array<GridStep> outline(arena);
    GLYPHMESH_TRY(read_outline(*glyph.font, glyph.id, arena, outline));
    GLYPHMESH_TRY(distort(outline.slice(), glyph.scale, tracing));
    orient(outline.slice(), glyph, tracing);
    return outline.slice();
}

inline Result<Region> trace(const PlacedGlyph& glyph, const Tracing& tracing, Arena& arena) {
    const auto read_and_flatten = [&]() -> Result<Loops> {
        GLYPHMESH_LET(outline, outline_of(glyph, tracing, arena));
        return flatten(outline, tracing.quality, arena);
    };
    GLYPHMESH_LET(loops, without_scratch(arena, read_and_flatten));  // the sweep can have the outline's memory
    return fill(loops, WindingRule::non_zero, arena);
}

// For what is made from a glyph's traced region. `settings` digests all else that shapes it.
inline CacheKey key_of(const PlacedGlyph& glyph, const Canvas& canvas, CacheKind kind, std::uint64_t settings) {
    const std::uint64_t shape =
        mix(mix(canvas.tracing_digest ^ settings, bits_of(glyph.scale)), glyph.sideways ? 1 : 0);
    return {fingerprint(*glyph.font), shape, static_cast<std::uint32_t>(glyph.id), kind};
}

}  // namespace glyphmesh::detail
