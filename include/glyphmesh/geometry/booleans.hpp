// Cuts a region to a rectangle, or cuts it out of a rounded one.
#pragma once

#include <cstdint>

#include "angles.hpp"
#include "flatten.hpp"
#include "region.hpp"

namespace glyphmesh::detail {

// A copy of `loops` after one more loop.
inline Result<Loops> with_loop(Slice<const Point> first, const Loops& loops, Arena& arena) {
    Loops both;
    if (!allocate(arena, std::size_t{first.size} + loops.points.size, both.points) ||
        !allocate(arena, std::size_t{1} + loops.ends.size, both.ends))
        return out_of_memory;
    Point* point = both.points.data;
    for (const Point p : first) *point++ = p;
    for (const Point p : loops.points) *point++ = p;
    both.ends[0] = first.size;
    for (std::uint32_t i = 0; i < loops.ends.size; ++i) both.ends[i + 1] = first.size + loops.ends[i];
    return both;
}

inline Result<Region> clip(const Region& region, const GridBox& window, Arena& arena) {
    if (window.low.x >= window.high.x || window.low.y >= window.high.y) return Region{};
    const Point corners[4] = {window.low, {window.high.x, window.low.y}, window.high, {window.low.x, window.high.y}};
    const Result<Loops> both = with_loop({corners, 4}, region.loops, arena);
    if (!both) return both.error();
    return fill(*both, FillRule::twice, arena);
}

// A rectangle `margin` outside the box. Its corners have as much of `radius` as fits and keeps clear of the box.
inline Result<Region> surround(const GridBox& box, std::int32_t margin, double radius, std::uint32_t quality,
                               Arena& arena) {
    constexpr std::int32_t clearance = 4;
    margin = greater(margin, clearance);
    const std::uint32_t steps = (quality + 3) / 4;
    const Point size = box.high - box.low;
    constexpr double diagonal = 1.4142135623730951;
    const double clear_radius = (diagonal * margin - clearance) / (diagonal - angle_of(45.0 / steps).cosine);
    const auto bend =
        static_cast<std::int32_t>(lesser(lesser(radius, clear_radius), lesser(size.x, size.y) * 0.5 + margin));
    const Point low = box.low + Point{bend - margin, bend - margin};
    const Point high = box.high - Point{bend - margin, bend - margin};

    LoopWriter writer(arena);
    if (!writer.reserve_loops(1)) return out_of_memory;
    GLYPHMESH_TRY(writer.make_room(4 * (steps + 1)));
    std::uint32_t quarter = 0;
    for (const Point centre : {high, Point{low.x, high.y}, low, Point{high.x, low.y}}) {
        for (std::uint32_t step = 0; step <= steps; ++step) {
            const Angle angle = angle_of(90.0 * step / steps);
            Point spoke{round_to_integer<std::int32_t>(bend * angle.cosine),
                        round_to_integer<std::int32_t>(bend * angle.sine)};
            for (std::uint32_t turns = 0; turns < quarter; ++turns) spoke = {-spoke.y, spoke.x};
            writer.add(centre + spoke);
        }
        ++quarter;
    }
    writer.close();
    return fill(writer.finish(), FillRule::non_zero, arena);
}

// What is left of `outer`, a single loop, around a region that lies strictly inside it. Every point stays, so that
// the result meets the walls of both.
inline Result<Region> cut_out(const Region& outer, const Region& inner, Arena& arena) {
    const Result<Loops> both = with_loop(outer.loops.points, inner.loops, arena);
    if (!both) return both.error();
    for (std::uint32_t loop = 1; loop < both->ends.size; ++loop)
        reverse(both->points.data + both->start(loop), both->points.data + both->ends[loop]);
    return fill_simple(*both, arena);
}

}  // namespace glyphmesh::detail
