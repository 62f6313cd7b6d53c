// A glyph prepared once: all that its surfaces need, at no particular size or place.
#pragma once

#include <cstdint>
#include <cstring>
#include <new>

#include "../core/workspace.hpp"
#include "../font/glyph_outline.hpp"
#include "../geometry/bevel/bevel.hpp"
#include "../geometry/flatten.hpp"
#include "../geometry/region.hpp"
#include "../geometry/rim.hpp"
#include "plan.hpp"

namespace glyphmesh::detail {

struct Solid {
    Region region;
    Rim rim;
    BevelSurface bevel;
    GridBox box;

    [[nodiscard]] bool empty() const { return region.triangles.empty(); }
};

inline Result<> make_solid(const Region& region, const Shape& shape, Arena& arena, Solid& solid) {
    solid = {region, {}, {}, bounds_of(region.loops.points)};
    if (solid.empty()) return {};
    const Angle crease = angle_of(double{shape.crease_angle});
    const Result<Rim> rim = make_rim(region.loops, crease, arena);
    if (!rim) return rim.error();
    solid.rim = *rim;
    if (shape.bevel.inset == 0) return {};
    const Result<BevelSurface> bevel = make_bevel(region, solid.rim, shape.bevel, crease, arena);
    if (!bevel) return bevel.error();
    solid.bevel = *bevel;
    return {};
}

// x becomes stretch * x + slant * y, in fixed point.
inline Result<> distort(Slice<GridStep> outline, const Shape& shape) {
    if (shape.slant == 0 && shape.stretch == 1) return {};
    const std::int64_t stretch = round_to_integer<std::int32_t>(double{shape.stretch} * 0x1p24);
    const std::int64_t slant = round_to_integer<std::int32_t>(double{shape.slant} * 0x1p24);
    for (GridStep& step : outline) {
        for (Point* point : {&step.to, &step.control1, &step.control2}) {
            const std::int64_t x = (stretch * point->x + slant * point->y + (1 << 23)) >> 24;
            if (magnitude(x) > std::int64_t{limits::glyph_reach_em} * grid_per_em)
                return Error(ErrorCode::limit_exceeded, "slant and stretch take a glyph over 256 EM from its origin");
            point->x = static_cast<std::int32_t>(x);
        }
    }
    return {};
}

inline Result<Region> fill_outline(Slice<const GridStep> outline, std::uint32_t quality, Arena& arena) {
    const Result<Loops> loops = flatten(outline, quality, arena);
    if (!loops) return loops.error();
    return fill(*loops, FillRule::non_zero, arena);
}

inline Result<> make_glyph_solid(const Font& font, GlyphId glyph, const Shape& shape, Arena& arena, Solid& solid) {
    Array<GridStep> outline(arena);
    GLYPHMESH_TRY(read_outline(font, glyph, arena, outline));
    GLYPHMESH_TRY(distort(outline.slice(), shape));
    const Result<Region> region = fill_outline(outline.slice(), shape.quality, arena);
    if (!region) return region.error();
    return make_solid(*region, shape, arena, solid);
}

template <class Visit>
void for_each_slice(Solid& solid, Visit visit) {
    visit(solid.region.loops.points);
    visit(solid.region.loops.ends);
    visit(solid.region.triangles);
    visit(solid.rim.columns);
    visit(solid.rim.edges);
    visit(solid.bevel.vertices);
    visit(solid.bevel.triangles);
    visit(solid.bevel.cap_points);
    visit(solid.bevel.cap_triangles);
}

// Copies the solid and its arrays into one entry, if there is room.
inline void store_solid(const CacheKey& key, Solid& solid, Workspace& workspace) {
    std::size_t size = sizeof(Solid);
    for_each_slice(solid, [&](const auto& slice) { size += slice.size * sizeof(*slice.data); });
    auto* free = static_cast<std::byte*>(workspace.store(key, size));
    if (free == nullptr) return;
    Solid& stored = *new (free) Solid(solid);
    free += sizeof(Solid);
    for_each_slice(stored, [&]<class T>(Slice<T>& slice) {
        if (slice.empty()) return;
        slice.data = static_cast<T*>(std::memcpy(free, slice.data, slice.size * sizeof(T)));
        free += slice.size * sizeof(T);
    });
}

// From the cache, or else made in scratch. Valid only until the next allocation.
inline Result<const Solid*> find_glyph_solid(const Font& font, GlyphId glyph, const Shape& shape,
                                             std::uint64_t shape_hash, Workspace& workspace) {
    const CacheKey key{fingerprint(font), shape_hash, static_cast<std::uint32_t>(glyph), CacheKind::solid};
    if (const void* cached = workspace.find(key)) return static_cast<const Solid*>(cached);
    auto* made = workspace.arena.allocate<Solid>(1);
    if (made == nullptr) return out_of_memory;
    GLYPHMESH_TRY(make_glyph_solid(font, glyph, shape, workspace.arena, *new (made) Solid));
    store_solid(key, *made, workspace);
    return made;
}

}  // namespace glyphmesh::detail
