// Items: one glyph or rule in its place.
#pragma once

#include <cstdint>
#include <optional>

#include "../api/colour.hpp"
#include "../core/attributes.hpp"
#include "../geometry/areas/grow.hpp"
#include "../solid/trace.hpp"
#include "call.hpp"
#include "placed_glyphs.hpp"

GLYPHMESH_BEGIN_COLD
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
    Slice<const GridStep>
        own_steps{};  // if any, drawn in place of the glyph: its silhouette, strokes or turned outline
    std::optional<Rotation> rotation{};  // which `own_steps` have been through
    std::int32_t line_width = 0;         // of a single-line font's strokes, if that is what they are
};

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

inline bool is_as_in_font(const Item& item) { return item.own_steps.empty() && !is_rule(*item.glyph); }

// In scratch, unless the item has steps of its own.
inline Result<Slice<const GridStep>> outline_of(const Item& item, const Canvas& canvas, Arena& arena) {
    if (!item.own_steps.empty()) return item.own_steps;
    if (is_as_in_font(item)) {
        GLYPHMESH_LET(outline, outline_of(*item.glyph, canvas.tracing, arena));
        return {outline};
    }
    Array<GridStep> outline(arena);
    GLYPHMESH_TRY(draw_rule(*item.glyph, canvas, outline));
    orient(outline.slice(), *item.glyph, canvas.tracing);
    return {outline.slice()};
}

inline Result<Loops> apply_growth(const Loops& loops, const Growth& growth, std::uint32_t quality, Arena& arena) {
    GLYPHMESH_LET(moved, grow(loops, growth.distance, growth.corners, quality, arena));
    GLYPHMESH_LET(band, growth.stroke == 0 ? moved : stroke(moved, growth.stroke, growth.corners, quality, arena));
    return growth.thickened(band, quality, arena);
}

inline Result<Region> grown(const Region& region, const Growth& growth, std::uint32_t quality, Arena& arena) {
    if (growth.is_none()) return region;
    if (growth.stroke == 0 && growth.least_width == 0)
        return grow_region(region.loops, growth.distance, growth.corners, quality, arena);
    GLYPHMESH_LET(loops, apply_growth(region.loops, growth, quality, arena));
    return fill_simple(loops, arena);
}

inline Result<Region> trace_ungrown(const Item& item, const Canvas& canvas, Arena& arena) {
    if (is_as_in_font(item)) return trace(*item.glyph, canvas.tracing, arena);
    GLYPHMESH_LET(outline, outline_of(item, canvas, arena));
    GLYPHMESH_LET(loops, flatten(outline, canvas.tracing.quality, arena));
    return fill(loops, WindingRule::non_zero, arena);
}

inline Result<Region> trace_item(const Item& item, const Canvas& canvas, const Growth& growth, Arena& arena) {
    GLYPHMESH_LET(region, trace_ungrown(item, canvas, arena));
    return grown(region, growth, canvas.tracing.quality, arena);
}

// A rule and a turned item are not cached.
inline std::optional<CacheKey> key_of(const Item& item, const Canvas& canvas, const Growth& growth, CacheKind kind,
                                      std::uint64_t settings) {
    if (item.rotation || is_rule(*item.glyph)) return std::nullopt;
    const bool is_silhouette = !item.own_steps.empty();
    const auto& [distance, stroke, corners, least_width, thicken] = growth;
    return key_of(
        *item.glyph, canvas, kind,
        Digest().add(settings, is_silhouette, item.line_width, distance, stroke, corners, least_width).value());
}

struct Traced {
    Loops loops;
    GridBox box;
};

inline void for_each_slice(Traced& traced, const SliceVisitor& visit) {
    auto& [loops, box] = traced;
    visit(loops.points);
    visit(loops.ends);
}

inline Result<const Traced*> find_traced(const Item& item, const Canvas& canvas, const Growth& growth, Hold hold,
                                         Workspace& workspace) {
    const auto make = [&](Traced& traced) -> Result<> {
        GLYPHMESH_LET(region, trace_item(item, canvas, growth, workspace.arena));
        traced = {region.loops, bounds_of(region.loops.points)};
        return {};
    };
    return find_or_make<Traced>(key_of(item, canvas, growth, CacheKind::loops, 0), hold, workspace, make);
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
