// The outlines of plates: one that follows the ink, one that is drawn out to a size, and a lug with a hole for a key
// ring.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "convex_hull.hpp"
#include "grow.hpp"
#include "links.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

enum class Counters : std::uint8_t { filled, open };

// How wide the gap is that a triangle spans between different loops. Below 0 if it spans none.
inline std::int32_t gap_across(const Web& web, std::uint32_t triangle) {
    std::int32_t gap = -1;
    for (std::uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
        const Link link = link_at(web, edge);
        if (link.from_loop == link.to_loop) continue;
        if (web.mesh.twins[edge] == no_index) return link.cost;
        gap = greater(gap, link.cost);
    }
    return gap;
}

// Patches that join pieces into one. A strap of `least_width` crosses each gap at its narrowest, and the
// gap is also filled as far as it is not much wider than that.
inline Result<Loops> joints_between(const Loops& pieces, std::int32_t least_width, Arena& arena) {
    GLYPHMESH_LET(gaps, link_parts(pieces, 0, arena));
    const Web& web = gaps.web;
    Array<std::int32_t> widest_filled(arena);  // for each loop
    LoopWriter writer(arena);
    if (!widest_filled.assign(web.loops.ends.size, -1) || !writer.reserve_loops(web.mesh.triangles.size))
        return out_of_memory;
    for (const Link& link : gaps.links) {
        for (const std::uint32_t loop : {link.from_loop, link.to_loop})
            widest_filled[loop] = greater(widest_filled[loop], link.cost + link.cost / 4 + grid_per_em / 8);
    }
    for (std::uint32_t triangle = 0; triangle < web.mesh.triangles.size; ++triangle) {
        const std::int32_t gap = gap_across(web, triangle);
        bool fills = gap >= 0;
        for (const std::uint32_t corner : web.mesh.triangles[triangle].corner)
            fills = fills && gap <= widest_filled[web.loop_of[corner]];
        if (!fills) continue;
        GLYPHMESH_TRY(writer.make_room(3));
        for (const std::uint32_t corner : web.mesh.triangles[triangle].corner) writer.add(web.loops.points[corner]);
        writer.close();
    }
    const Loops patches = writer.finish();
    GLYPHMESH_LET(straps, straps_along(gaps.links, least_width, least_width / 4, arena));
    return concatenate(straps, patches, arena);
}

// The loop with the most area within it, of at least one.
inline Result<Loops> largest_loop(const Loops& loops, Arena& arena) {
    Slice<Point> largest;
    std::int64_t most = 0;
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        const std::int64_t area = doubled_area(loops.points_of(loop));
        if (area > most) largest = loops.points_of(loop);
        most = greater(most, area);
    }
    return concatenate({largest, {&largest.size, 1}}, {}, arena);
}

// What the ink's outsides enclose once they are grown. Arcs multiply the points and cross one another, so a long text
// is grown a few lines at a time, and only what is left of those is united.
inline Result<Loops> grown_outsides(const Loops& ink, std::int32_t margin, std::uint32_t quality, Arena& arena) {
    constexpr std::uint32_t batch_points = 4096;
    LoopHeap heap(arena);
    for (std::uint32_t first = 0, last = 0; first < ink.ends.size; first = last) {
        const std::uint32_t start = ink.start(first);
        while (last < ink.ends.size && ink.start(last) - start < batch_points) ++last;
        Loops batch{{ink.points.data + start, ink.start(last) - start}, {}};
        if (!allocate(arena, last - first, batch.ends)) return out_of_memory;
        for (std::uint32_t loop = first; loop < last; ++loop) batch.ends[loop - first] = ink.ends[loop] - start;

        const auto grow_batch = [&]() -> Result<Loops> {
            GLYPHMESH_LET(outsides, outsides_of(batch, arena));  // not yet united, which could round a speck away
            GLYPHMESH_LET(wider, grow(outsides, margin, Corners::round, quality, arena));
            return without_holes(wider, arena);
        };
        GLYPHMESH_LET(grown, without_scratch(arena, grow_batch));
        if (last - first == ink.ends.size) return grown;
        GLYPHMESH_TRY(heap.add(grown));
    }
    GLYPHMESH_LET(united, remove_overlaps(heap.loops(), WindingRule::positive, arena));
    return without_holes(united, arena);
}

// Pieces without holes as one loop, joined by straps that are at least `least_width` wide.
inline Result<Loops> in_one_piece(const Loops& pieces, std::int32_t least_width, Arena& arena) {
    if (pieces.ends.size <= 1) return pieces;
    GLYPHMESH_LET(joints, joints_between(pieces, least_width, arena));
    GLYPHMESH_LET(joined, unite(pieces, joints, arena));
    GLYPHMESH_LET(whole, without_holes(joined, arena));
    if (whole.ends.size > 1) return too_tangled;
    return whole;
}

// With its notches rounded by that radius, and its holes that are no wider filled.
inline Result<Loops> with_notches_rounded(const Loops& plate, std::int32_t radius, std::uint32_t quality,
                                          Arena& arena) {
    if (radius < grid_per_em / 512) return plate;
    GLYPHMESH_LET(swollen, grow(plate, radius, Corners::round, quality, arena));
    GLYPHMESH_LET(rounded, grow(swollen, -radius, Corners::round, quality, arena));
    return unite(rounded, plate, arena);
}

// One piece that keeps at least `margin` outside the ink, and never touches it. Notches are rounded by half the margin.
inline Result<Loops> contour_plate(const Loops& ink, std::int32_t margin, Counters counters, std::uint32_t quality,
                                   Arena& arena) {
    if (ink.points.empty()) return Loops{};
    constexpr std::int32_t least_margin = 16;  // more than the grid moves an edge in all the steps below
    margin = greater(margin, least_margin);
    const std::int32_t strap_width = greater(margin, grid_per_em / 32);
    return without_scratch(arena, [&]() -> Result<Loops> {
        if (counters == Counters::open) {
            GLYPHMESH_LET(pieces, grow(ink, margin, Corners::round, quality, arena));
            GLYPHMESH_LET(joints, joints_between(pieces, strap_width, arena));
            GLYPHMESH_LET(plate, unite(pieces, joints, arena));
            GLYPHMESH_LET(rounded, with_notches_rounded(plate, margin / 2, quality, arena));
            return without_slivers(rounded, least_margin / 2, arena);
        }
        GLYPHMESH_LET(pieces, grown_outsides(ink, margin, quality, arena));
        GLYPHMESH_LET(plate, in_one_piece(pieces, strap_width, arena));
        GLYPHMESH_LET(rounded, with_notches_rounded(plate, margin / 2, quality, arena));
        return largest_loop(rounded, arena);
    });
}

// All that simple loops cover as they slide along a line about their place: each edge moves to the end that it faces.
inline Result<Loops> swept_along(const Loops& loops, Point line, Arena& arena) {
    const Point back{-line.x / 2, -line.y / 2};
    GLYPHMESH_LET(edges, edges_of(loops, arena));
    LoopWriter writer(arena);
    if (!writer.reserve_loops(loops.ends.size)) return out_of_memory;
    GLYPHMESH_TRY(writer.make_room(2 * edges.size));
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        for (std::uint32_t i = loops.start(loop); i < loops.ends[loop]; ++i) {
            const Point shift = cross(line, edges[i].to - edges[i].from) > 0 ? back + line : back;
            writer.add(edges[i].from + shift);
            writer.add(edges[i].to + shift);
        }
        writer.close();
    }
    return remove_overlaps(writer.finish(), WindingRule::positive, arena);
}

// A plate that is wider and higher by `extra`, with the same corners and no new holes unless it had some.
inline Result<Loops> drawn_out(const Loops& plate, Point extra, Arena& arena) {
    return without_scratch(arena, [&]() -> Result<Loops> {
        GLYPHMESH_LET(wider, swept_along(plate, {extra.x, 0}, arena));
        GLYPHMESH_LET(larger, swept_along(wider, {0, extra.y}, arena));
        return plate.ends.size == 1 ? largest_loop(larger, arena) : larger;
    });
}

// The least x that the edges reach between two heights, or INT32_MAX.
inline std::int32_t left_side_between(Slice<const Edge> edges, std::int32_t low, std::int32_t high) {
    std::int32_t least = INT32_MAX;
    for (const Edge& edge : edges) {
        if (greater(edge.from.y, edge.to.y) < low || lesser(edge.from.y, edge.to.y) > high) continue;
        const Point along = edge.to - edge.from;
        const std::int64_t rise = clamp(edge.from.y, low, high) - edge.from.y;
        const std::int64_t fall = clamp(edge.to.y, low, high) - edge.to.y;
        least = lesser(least, edge.from.x + static_cast<std::int32_t>(rise == 0 ? 0 : rise * along.x / along.y));
        least = lesser(least, edge.to.x + static_cast<std::int32_t>(fall == 0 ? 0 : fall * along.x / along.y));
    }
    return least;
}

// A place `clearance` to the left of a plate: near the middle of its height, unless a ring would not reach in there.
inline Result<Point> place_for_ring(const Loops& plate, std::int32_t clearance, Arena& arena) {
    const Arena::Scope scope(arena);
    GLYPHMESH_LET(edges, edges_of(plate, arena));
    const GridBox box = bounds_of(plate.points);
    const std::int32_t middle = box.low.y + (box.high.y - box.low.y) / 2;
    const auto drawback = [&](Point p) { return std::int64_t{p.x} + magnitude(p.y - middle); };
    Point best = plate.points[0];
    for (const Point p : plate.points) best = p.x < best.x ? p : best;
    constexpr std::int32_t steps = 16;
    for (std::int32_t step = -steps; step <= steps; ++step) {
        const std::int32_t y = middle + (box.high.y - middle) / steps * step;
        const Point side{left_side_between(edges, y - clearance, y + clearance), y};
        if (side.x != INT32_MAX && drawback(side) < drawback(best)) best = side;
    }
    return best - Point{clearance, 0};
}

// The outline of a lug: a band stretched round the wall of the ring's hole and the nearest part of the plate.
inline Result<Slice<Point>> lug_round(Point centre, std::int32_t diameter, const Loops& plate, std::uint32_t quality,
                                      Arena& arena) {
    GLYPHMESH_LET(reach, circle(centre, diameter / 2 * 3, quality, arena));
    GLYPHMESH_LET(nearest_part, intersect(reach, plate, arena));
    GLYPHMESH_LET(wall, circle(centre, diameter, quality, arena));
    GLYPHMESH_LET(within_band, concatenate(nearest_part, wall, arena));
    return convex_hull(within_band.points, arena);
}

// The plate's own holes and the ring's, as filled areas.
inline Result<Loops> holes_with_ring(Point centre, std::int32_t diameter, const Loops& plate, std::uint32_t quality,
                                     Arena& arena) {
    GLYPHMESH_LET(filled_plate, without_holes(plate, arena));
    GLYPHMESH_LET(own_holes, subtract(filled_plate, plate, arena));
    GLYPHMESH_LET(ring_hole, circle(centre, diameter / 2, quality, arena));
    return concatenate(own_holes, ring_hole, arena);
}

// How far a lug stands out from a straight side.
constexpr double lug_length(std::int32_t diameter) { return 1.75 * diameter; }

// The plate with a lug on its left. The lug's hole lies outside the plate, in a wall half as thick as the hole is wide.
inline Result<Loops> with_ring_hole(const Loops& plate, std::int32_t diameter, std::uint32_t quality, Arena& arena) {
    if (plate.points.empty()) return plate;
    constexpr std::int32_t least_diameter = 32;
    diameter = greater(diameter, least_diameter);
    quality = greater(quality, 16U);
    if (!fits_grid(bounds_of(plate.points), std::int64_t{3} * diameter)) return grown_too_far;
    return without_scratch(arena, [&]() -> Result<Loops> {
        GLYPHMESH_LET(centre, place_for_ring(plate, diameter / 4 * 3, arena));
        GLYPHMESH_LET(lug, lug_round(centre, diameter, plate, quality, arena));
        GLYPHMESH_LET(holes, holes_with_ring(centre, diameter, plate, quality, arena));
        GLYPHMESH_LET(with_lug, unite(plate, {lug, {&lug.size, 1}}, arena));
        GLYPHMESH_LET(whole, without_holes(with_lug, arena));  // the lug may have shut in a notch
        return subtract(whole, holes, arena);
    });
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
