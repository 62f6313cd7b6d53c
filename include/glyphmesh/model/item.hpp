// Items: one glyph or rule in its place.
#pragma once

#include <cstdint>
#include <optional>

#include "../api/colour.hpp"
#include "../solid/trace.hpp"

namespace glyphmesh::detail {

// What two items must share to be merged into one flat.
struct Look {
    std::optional<float> depth{};
    std::uint32_t style_id = 0;
    std::optional<Colour> colour{};  // of a colour glyph's tile
    friend constexpr bool operator==(const Look&, const Look&) = default;
};

// Takes a point to rotated(point - pivot, direction).
struct Rotation {
    Point pivot;
    Point direction;
};

struct Item {
    const PlacedGlyph* glyph = nullptr;
    Pen pen;
    Look look;
    Slice<const GridStep> own_steps{};   // if any, a silhouette or a turned outline that is drawn in place of the glyph
    std::optional<Rotation> rotation{};  // which `own_steps` have been through
};

inline Result<Region> trace_item(const Item& item, const Canvas& canvas, Arena& arena) {
    if (item.own_steps.empty()) return trace(*item.glyph, canvas, arena);
    GLYPHMESH_LET(loops, flatten(item.own_steps, canvas.tracing.quality, arena));
    return fill_and_grow(loops, WindingRule::non_zero, canvas.tracing, arena);
}

// A turned item is not cached.
inline std::optional<CacheKey> key_of(const Item& item, const Canvas& canvas, CacheKind kind, std::uint64_t settings) {
    if (item.rotation) return std::nullopt;
    const bool is_silhouette = !item.own_steps.empty();
    return key_of(*item.glyph, canvas, kind, Digest().add(settings, is_silhouette).value());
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
        GLYPHMESH_LET(region, trace_item(item, canvas, workspace.arena));
        traced = {region.loops, bounds_of(region.loops.points)};
        return {};
    };
    return find_or_make<Traced>(key_of(item, canvas, CacheKind::loops, 0), hold, workspace, make);
}

}  // namespace glyphmesh::detail
