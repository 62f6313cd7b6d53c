// Brings an outline of the caller's own onto a grid.
#pragma once

#include <cstdint>

#include "../api/outline.hpp"
#include "../core/attributes.hpp"
#include "../core/checks.hpp"
#include "../core/outline.hpp"
#include "../geometry/flatten.hpp"
#include "../geometry/region.hpp"
#include "colour/tiles.hpp"
#include "grid_fit.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// An outline on the grid, and how it is filled.
struct GridOutline {
    Slice<const GridStep> steps;
    FillRule rule = FillRule::non_zero;
    Slice<Tile> tiles{};  // of a picture, whose silhouette the steps then are
};

// How finely a drawing is resolved, in grid steps across it. Floats keep the grid's points apart up to `drawing_reach`.
inline constexpr float outline_resolution = grid_per_em;
inline constexpr float shape_resolution = 16 * grid_per_em;
inline constexpr float drawing_reach = 64 * grid_per_em;

// Checks the outline, and shows `fit` each of its points as `map` gives it.
template <class Map>
Result<> include_outline(Outline outline, const Map& map, GridFit& fit) {
    if (outline.size() > limits::loop_points) return too_many_loop_points;
    if (!outline.empty() && outline[0].verb != Verb::move)
        return Error(ErrorCode::bad_outline, "an outline must start with a move");
    const auto include = [&](const Vec2& point) { return is_finite(point) && fit.include(map(point)); };
    for (const PathStep& step : outline) {
        if (step.verb > Verb::cubic) return Error(ErrorCode::bad_outline, "a step of an outline has no valid verb");
        if (!include(step.to) || (step.verb >= Verb::quadratic && !include(step.control1)) ||
            (step.verb == Verb::cubic && !include(step.control2)))
            return bad_coordinate;
    }
    return {};
}

// The outline has been checked. `snap` takes each of its points to the grid.
template <class Snap>
Result<GridOutline> snap_outline(Outline outline, FillRule rule, const Snap& snap, Arena& arena) {
    if (rule > FillRule::even_odd) return bad_argument("rule is not a FillRule");
    Array<GridStep> steps(arena);
    if (!steps.reserve(outline.size())) return out_of_memory;
    for (const PathStep& step : outline) {
        steps.push_reserved({step.verb, snap(step.to), step.verb >= Verb::quadratic ? snap(step.control1) : Point{},
                             step.verb == Verb::cubic ? snap(step.control2) : Point{}});
    }
    return GridOutline{steps.slice(), rule};
}

inline WindingRule winding_rule_of(FillRule rule) {
    return rule == FillRule::even_odd ? WindingRule::odd : WindingRule::non_zero;
}

inline Result<Region> fill_drawing(const GridOutline& drawing, std::uint32_t quality, Arena& arena) {
    GLYPHMESH_LET(loops, flatten(drawing.steps, quality, arena));
    return fill(loops, winding_rule_of(drawing.rule), arena);
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
