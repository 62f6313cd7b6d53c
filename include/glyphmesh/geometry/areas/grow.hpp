// Thickens and thins simple loops, or keeps a band along them.
#pragma once

#include <cstdint>
#include <cstring>
#include <optional>

#include "../../core/attributes.hpp"
#include "../region.hpp"
#include "booleans.hpp"
#include "offset.hpp"
#include "untangle.hpp"

namespace glyphmesh::detail {

inline constexpr Error grown_too_far{ErrorCode::limit_exceeded, "a grown shape would be over 8,192 EM across"};

// No point of loops that are grown by `distance` lies further than this outside them.
constexpr std::int64_t growth_reach(std::int32_t distance, Corners corners) {
    constexpr std::int64_t rounding = 64;
    if (distance <= 0) return distance == 0 ? 0 : rounding;
    const std::int64_t whole = distance;
    return rounding + (corners == Corners::round ? whole + whole / 4 : (4 * limits::grown_mitre + 1) * whole / 4);
}

constexpr bool fits_grid(const GridBox& box, std::int64_t margin) {
    const std::int32_t farthest = greater(greater(-box.low.x, -box.low.y), greater(box.high.x, box.high.y));
    return farthest + margin <= std::int64_t{limits::merged_reach_em} * grid_per_em;
}

inline std::int64_t rough_perimeter(Slice<const Point> loop) {
    std::int64_t sum = 0;
    Point from = loop[loop.size - 1];
    for (const Point to : loop) sum += rough_length(to - std::exchange(from, to));
    return sum;
}

// Leaves out, in place, the loops that are on average narrower than `width`.
inline Result<Loops> without_slivers(Loops loops, std::int32_t width, Arena& arena) {
    std::uint32_t point_count = 0;
    std::uint32_t loop_count = 0;
    std::int64_t largest_dropped = 0;
    std::int64_t smallest_kept = INT64_MAX;
    for (std::uint32_t loop = 0, start = 0; loop < loops.ends.size; ++loop) {
        const Slice<const Point> points{loops.points.data + start, loops.ends[loop] - start};
        start = loops.ends[loop];
        const std::int64_t area = magnitude(doubled_area(points));
        if (area < width * rough_perimeter(points)) {
            largest_dropped = greater(largest_dropped, area);
            continue;
        }
        smallest_kept = lesser(smallest_kept, area);
        if (points.data != &loops.points[point_count])
            std::memmove(&loops.points[point_count], points.data, points.size * sizeof(Point));
        point_count += points.size;
        loops.ends[loop_count++] = point_count;
    }
    loops.points.size = point_count;
    loops.ends.size = loop_count;
    const bool may_have_held_another = largest_dropped > smallest_kept;
    return may_have_held_another ? remove_overlaps(loops, WindingRule::positive, arena) : loops;
}

// How far the loops can be moved in one go. The arcs about the corners of a ragged outline all cross one another, once
// they are much longer than the outline itself. A short move smooths it, and the next can then be longer.
inline std::int64_t easy_distance(const Loops& loops) {
    constexpr std::int64_t arcs_per_outline = 3;
    std::int64_t perimeter = 0;
    std::int64_t turned = 1;
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        const Slice<const Point> points = loops.points_of(loop);
        perimeter += rough_perimeter(points);
        Point before = points[0] - points[points.size - 1];
        for (std::uint32_t i = 0; i < points.size; ++i) {
            const Point after = points[i + 1 < points.size ? i + 1 : 0] - points[i];
            turned += angle_between(std::exchange(before, after), after);
        }
    }
    constexpr std::int64_t radian = quarter_turn * 7 / 11;
    return arcs_per_outline * perimeter * radian / turned;
}

// Simple loops. If they were proved so by triangulating them, the triangles are there too.
struct Grown {
    Loops loops;
    Slice<Triangle> triangles{};
};

GLYPHMESH_BEGIN_COLD

// What moved edges wind round positively, if the quick way finds it.
inline Result<std::optional<Grown>> untangle(const Loops& moved, std::int32_t sliver_width, Arena& arena) {
    constexpr std::uint32_t most_points = 4096;  // with more, some two edges are likely to touch
    if (moved.points.size > most_points) return std::optional<Grown>{};
    Arena::Scope scope(arena);
    GLYPHMESH_LET(untangled, Untangler(moved, arena).run());
    if (!untangled) return std::optional<Grown>{};
    GLYPHMESH_LET(loops, without_slivers(*untangled, sliver_width, arena));
    if (loops.points.empty()) return std::optional(Grown{});
    GLYPHMESH_LET(triangles, triangulate(loops, arena));
    if (triangles.empty()) return std::optional<Grown>{};
    scope.keep();
    return std::optional(Grown{loops, triangles});
}

// Moves the edges in one go. Thinning is growing what lies around the loops.
inline Result<Grown> move_edges(const Loops& loops, std::int32_t distance, Corners corners, std::uint32_t quality,
                                Arena& arena) {
    const std::int32_t sliver_width = lesser(8, magnitude(distance));
    GLYPHMESH_LET(source, distance > 0 ? loops : reversed(loops, arena));
    GLYPHMESH_LET(moved, Offsetter(magnitude(distance), corners, arena).run(source, quality));
    if (distance < 0) reverse(moved);
    GLYPHMESH_LET(untangled, untangle(moved, sliver_width, arena));
    if (untangled) return *untangled;
    GLYPHMESH_LET(simple, remove_overlaps(moved, WindingRule::positive, arena));
    GLYPHMESH_LET(kept, without_slivers(simple, sliver_width, arena));
    return Grown{kept};
}

// A copy without the dents that are under a step deep, as seen from the side to which the edges will move. Rounding
// leaves many, and each would give a new arc on either side of it, so that every move made the outline more ragged.
inline Result<Loops> without_dents(const Loops& loops, bool moves_outward, Arena& arena) {
    constexpr std::uint32_t longest_dent = 8;  // in points
    GLYPHMESH_LET(copy, concatenate(loops, {}, arena));
    std::uint32_t count = 0;
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        const Slice<const Point> points = loops.points_of(loop);
        const auto spans_dent = [&](std::uint32_t from, std::uint32_t to) {
            const Point chord = points[to] - points[from];
            for (std::uint32_t i = from + 1; i < to; ++i) {
                const std::int64_t depth = cross(chord, points[i] - points[from]) * (moves_outward ? 1 : -1);
                const std::int64_t along = dot(chord, points[i] - points[from]);
                if (depth < 0 || depth > rough_length(chord) || along <= 0 || along >= dot(chord, chord)) return false;
            }
            return true;
        };
        for (std::uint32_t from = 0; from < points.size;) {
            copy.points[count++] = points[from];
            std::uint32_t to = lesser(from + longest_dent, points.size - 1);
            if (from == 0) to = lesser(to, points.size - 2);  // so that three points are left
            while (to > from + 1 && !spans_dent(from, to)) --to;
            from = greater(to, from + 1);
        }
        copy.ends[loop] = count;
    }
    copy.points.size = count;
    return copy;
}

// As `grow`, but it leaves its scratch.
inline Result<Grown> grow_in_scratch(const Loops& loops, std::int32_t distance, Corners corners, std::uint32_t quality,
                                     Arena& arena) {
    const GridBox box = bounds_of(loops.points);
    if (box.empty() || distance <= -lesser(box.high.x - box.low.x, box.high.y - box.low.y) / 2) return Grown{};
    if (!fits_grid(box, growth_reach(magnitude(distance), corners))) return grown_too_far;

    Loops grown = loops;
    std::int32_t least_move = grid_per_em / 64;  // it doubles, so the moves are few whatever the outline
    for (std::int32_t left = magnitude(distance); !grown.points.empty(); least_move *= 2) {
        const auto move_by = [&](std::int32_t move) {
            return move_edges(grown, distance > 0 ? move : -move, corners, quality, arena);
        };
        if (left <= 2 * least_move || left <= 2 * easy_distance(grown)) return move_by(left);
        GLYPHMESH_LET(smoothed, without_dents(grown, distance > 0, arena));
        grown = smoothed;
        const std::int64_t easy = greater<std::int64_t>(least_move, easy_distance(grown));
        if (left <= 2 * easy) return move_by(left);
        const auto move_partly = [&]() -> Result<Loops> {
            GLYPHMESH_LET(moved, move_by(static_cast<std::int32_t>(easy)));
            return moved.loops;
        };
        GLYPHMESH_LET(moved, without_scratch(arena, move_partly));
        grown = moved;
        left -= static_cast<std::int32_t>(easy);
    }
    return Grown{};
}

// Moves every edge outward by `distance`, or inward if that is below 0. Round corners are made of tangents to the true
// arc, so no edge moves by less. The loops that come back are simple and may be none; for 0 they are those given.
inline Result<Loops> grow(const Loops& loops, std::int32_t distance, Corners corners, std::uint32_t quality,
                          Arena& arena) {
    if (distance == 0) return loops;
    return without_scratch(arena, [&]() -> Result<Loops> {
        GLYPHMESH_LET(grown, grow_in_scratch(loops, distance, corners, quality, arena));
        return grown.loops;
    });
}

// The same with its triangles. `distance` is not 0.
inline Result<Region> grow_region(const Loops& loops, std::int32_t distance, Corners corners, std::uint32_t quality,
                                  Arena& arena) {
    GLYPHMESH_LET(grown, grow_in_scratch(loops, distance, corners, quality, arena));
    return grown.triangles.empty() ? fill_simple(grown.loops, arena) : Region{grown.loops, grown.triangles};
}

// The band of that width, above 0, which is centred on the loops' edges.
inline Result<Loops> stroke(const Loops& loops, std::int32_t width, Corners corners, std::uint32_t quality,
                            Arena& arena) {
    constexpr std::int32_t least_half = 2;  // the grid would break a thinner band
    const std::int32_t half = greater(least_half, width / 2);
    return without_scratch(arena, [&]() -> Result<Loops> {
        GLYPHMESH_LET(outer, grow(loops, half, corners, quality, arena));
        GLYPHMESH_LET(inner, grow(loops, -half, corners, quality, arena));
        return subtract(outer, inner, arena);
    });
}

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail
