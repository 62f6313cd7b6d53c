// Growing, set operations, plates, stencils, thickening and struts, on any outline.
#pragma once

#include <glyphmesh/geometry/areas/plates.hpp>
#include <glyphmesh/geometry/areas/stencil.hpp>
#include <glyphmesh/geometry/areas/struts.hpp>
#include <glyphmesh/geometry/areas/thin_strokes.hpp>

#include "checks.hpp"
#include "settings.hpp"
#include "support/grid_loops.hpp"

namespace fuzz::operations {

using namespace grid_support;

// Every result is simple, or it could not be triangulated.
inline Loops simple(const gm::Result<Loops>& loops, Arena& arena) {
    require(static_cast<bool>(loops), loops.error().message());
    require(loops->points.empty() || !triangulate(*loops, arena)->empty(), "an operation gave loops that cross");
    return *loops;
}

// Compares the result with `wanted` at points spread over the EM and around it. That gives -1, 0 or 1 for a point that
// must lie inside, may lie anywhere, or must lie outside.
inline void check_area(const Loops& result, const char* fault, const auto& wanted) {
    const std::vector<Edge> edges = edges_in(result);
    for (std::int32_t i = 0; i < 48; ++i) {
        const Point p{i * 40'503 % 90'000 - 12'000, i * 1873 - 12'000};
        require(wanted(p) != (winding_at(edges, p) > 0 ? 1 : -1), fault);
    }
}

// The same answer for a point and the distances between which an edge lies.
inline int side_of(const std::vector<Edge>& edges, Point p, double least = 0, double most = 0) {
    constexpr double slack = 64;
    const double away = signed_distance(edges, p);
    return away < std::min(least, most) - slack ? -1 : away > std::max(least, most) + slack ? 1 : 0;
}

inline void check_set_operations(const Loops& a, const Loops& b, Arena& arena) {
    const std::vector<Edge> first = edges_in(a);
    const std::vector<Edge> second = edges_in(b);
    check_area(simple(unite(a, b, arena), arena), "a union is wrong",
               [&](Point p) { return std::min(side_of(first, p), side_of(second, p)); });
    check_area(simple(intersect(a, b, arena), arena), "an intersection is wrong",
               [&](Point p) { return std::max(side_of(first, p), side_of(second, p)); });
    check_area(simple(subtract(a, b, arena), arena), "a difference is wrong",
               [&](Point p) { return std::max(side_of(first, p), -side_of(second, p)); });
}

inline void check_growth(const Loops& loops, std::int32_t distance, gm::Corners corners, Arena& arena) {
    const std::vector<Edge> edges = edges_in(loops);
    const double stretch = corners == gm::Corners::round ? 1.1 : 3.25;
    check_area(simple(grow(loops, distance, corners, 16, arena), arena), "a grown shape is wrong",
               [&](Point p) { return side_of(edges, p, distance, distance * stretch); });
}

inline void check_plates(const Loops& ink, std::int32_t length, Arena& arena) {
    if (ink.points.empty()) return;
    const Loops plate = simple(contour_plate(ink, length, Counters::filled, 8, arena), arena);
    require(plate.ends.size == 1, "a contour plate is not one loop");
    simple(around(plate, ink, arena), arena);
    require(simple(with_ring_hole(plate, length, 8, arena), arena).ends.size == 2, "a key ring has no hole");
    const std::vector<Edge> filled = edges_in(simple(without_holes(ink, arena), arena));
    const std::vector<Edge> edges = edges_in(ink);
    const gm::Result<Stencil> stencil = StencilMaker({length, gm::detail::grid_per_em / 20}, arena).run(ink);
    require(static_cast<bool>(stencil), stencil.error().message());
    check_area(simple(stencil->openings, arena), "a stencil is open where there is no ink",
               [&](Point p) { return std::max(side_of(stencil->lost_islands > 0 ? filled : edges, p), 0); });
}

inline void check_sturdiness(const Loops& ink, std::int32_t width, Arena& arena) {
    if (ink.points.empty()) return;
    const std::vector<Edge> edges = edges_in(ink);
    check_area(simple(thicken(ink, width, 16, arena), arena), "thickening has lost ink, or gone too far",
               [&](Point p) { return side_of(edges, p, -width / 16.0, width); });
    const Loops sound = simple(without_slivers(ink, 4, arena), arena);
    const Loops joined = simple(unite(sound, simple(struts_for(sound, width, 0, 16, arena), arena), arena), arena);
    const Loops parts = *outsides_of(simple(without_slivers(joined, 4, arena), arena), arena);
    require(parts.ends.size <= 1, "struts have left several parts");
}

// The contours go in turn to two shapes. Curves are taken as lines, and points are held within the EM.
inline void check(gm::Outline outline, const Settings& settings) {
    Arena arena(heap_allocator());
    const auto snap = [](float value) {
        return is_within(value, 0, 1) ? static_cast<std::int32_t>(value * grid_per_em) : 0;
    };
    std::vector<GridStep> steps[2];
    std::size_t turn = 0;
    for (const gm::PathStep& step : outline) {
        if (step.verb == gm::Verb::move) turn = 1 - turn;
        const bool starts = step.verb == gm::Verb::move || steps[turn].empty();
        steps[turn].push_back({starts ? gm::Verb::move : gm::Verb::line, {snap(step.to.x), snap(step.to.y)}, {}, {}});
    }
    const auto shape = [&](const std::vector<GridStep>& own, WindingRule rule) {
        const Loops drawn = *flatten({own.data(), static_cast<std::uint32_t>(own.size())}, 8, arena);
        return simple(remove_overlaps(drawn, rule, arena), arena);
    };
    const Loops loops = shape(steps[1], WindingRule::odd);
    const unsigned choice = settings[Field::query];
    const auto length = static_cast<std::int32_t>(choice / 256 << choice / 4 % 9);
    if (choice % 4 == 0) return check_set_operations(loops, shape(steps[0], WindingRule::non_zero), arena);
    if (choice % 4 == 1) return (settings.has(Field::join) ? check_sturdiness : check_plates)(loops, length, arena);
    check_growth(loops, choice % 4 == 2 ? length : -length,
                 choice % 256 < 128 ? gm::Corners::round : gm::Corners::mitre, arena);
}

}  // namespace fuzz::operations
