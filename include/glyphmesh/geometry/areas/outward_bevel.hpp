// A bevel that spreads from a region, so that the cap keeps the region's shape. It is the same front, run across what
// lies round the region, from the cap down. Where slopes meet, they form a valley.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../bevel/bevel.hpp"
#include "../region.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// The edges of some triangles that have no neighbour, as loops. No two of those may meet at a point but end to end.
inline Result<Loops> boundary_of(Slice<Triangle> triangles, Slice<const Point> points, Arena& arena) {
    Array<Point> boundary(arena);
    Array<std::uint32_t> ends(arena);
    if (!boundary.reserve(points.size) || !ends.reserve(points.size / 3)) return out_of_memory;
    const Arena::Scope scope(arena);
    Triangulation mesh{triangles, {}};
    Array<std::uint32_t> following(arena);
    if (!allocate(arena, std::size_t{3} * triangles.size, mesh.twins) || !following.assign(points.size, no_index))
        return out_of_memory;
    GLYPHMESH_TRY(find_neighbours(mesh, points.size, arena));
    for (std::uint32_t edge = 0; edge < mesh.twins.size; ++edge)
        if (mesh.twins[edge] == no_index) following[mesh.origin(edge)] = mesh.origin(Triangulation::next(edge));
    for (std::uint32_t first = 0; first < points.size; ++first) {
        if (following[first] == no_index) continue;
        for (std::uint32_t point = first; following[point] != no_index;
             point = std::exchange(following[point], no_index))
            boundary.push_reserved(points[point]);
        ends.push_reserved(boundary.size());
    }
    return Loops{boundary.slice(), ends.slice()};
}

// The simple loops at which a bevel's cap meets its slopes, or none if there is no cap.
inline Result<Loops> cap_loops(const BevelSurface& bevel, Arena& arena) {
    return boundary_of(bevel.cap.triangles, bevel.cap.points, arena);
}

// What lies round some loops, out to a frame that is the result's first loop. Their points follow in reverse.
// The frame has many points, or the long triangles from its corners would be flipped by every corner on the way.
inline Result<Region> surroundings_of(const Loops& loops, std::int32_t margin, Arena& arena) {
    const GridBox box = bounds_of(loops.points);
    const Point low = box.low - Point{margin, margin};
    const Point high = box.high + Point{margin, margin};
    const Point corners[5] = {low, {high.x, low.y}, high, {low.x, high.y}, low};
    Array<Point> points(arena);
    for (std::uint32_t side = 0; side < 4; ++side) {
        const Point along = corners[side + 1] - corners[side];
        const std::int64_t steps = 1 + rough_length(along) / (std::int64_t{2} * margin);
        for (std::int64_t i = 0; i < steps; ++i) {
            const Point part{static_cast<std::int32_t>(along.x * i / steps),
                             static_cast<std::int32_t>(along.y * i / steps)};
            if (!points.push(corners[side] + part)) return out_of_memory;
        }
    }
    const std::uint32_t frame_size = points.size();
    Slice<std::uint32_t> ends;
    if (!points.reserve(std::size_t{frame_size} + loops.points.size) ||
        !allocate(arena, loops.ends.size + std::size_t{1}, ends))
        return out_of_memory;
    for (std::uint32_t i = loops.points.size; i > 0; --i) points.push_reserved(loops.points[i - 1]);
    ends[0] = frame_size;
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop)
        ends[loops.ends.size - loop] = points.size() - loops.start(loop);
    return fill_simple({points.slice(), ends}, arena);
}

// The filled side of the loops at which the front stopped, without the frame's.
inline Result<Region> foot_of(const Cap& beyond, Arena& arena) {
    GLYPHMESH_LET(all, boundary_of(beyond.triangles, beyond.points, arena));

    const std::int32_t frame_left = bounds_of(beyond.points).low.x;
    Loops foot{{all.points.data, 0}, {all.ends.data, 0}};
    std::uint32_t start = 0;
    for (const std::uint32_t end : all.ends) {
        const Slice<Point> loop{all.points.data + start, end - start};
        start = end;
        if (bounds_of(loop).low.x == frame_left) continue;
        for (const Point point : loop) foot.points.data[foot.points.size++] = point;
        foot.ends.data[foot.ends.size++] = foot.points.size;
    }
    reverse(foot);
    return fill_simple(foot, arena);
}

// The front of an outward bevel runs from the cap down to the wall.
inline void start_at_cap(Slice<Ring> rings) {
    reverse(rings.begin(), rings.end());
    const double whole = rings[0].inset;
    for (Ring& ring : rings)
        ring = {whole - ring.inset, ring.height, ring.distance, ring.normal_after, ring.normal_before};
}

// Only the foot comes down to the wall, since anything else would touch the far side of the solid there.
// False when memory runs out.
inline bool raise_all_but_foot(Relief& relief, Arena& arena) {
    const std::uint32_t first = relief.first_on_top;
    const float last_rung = relief.rung(first);
    Slice<float> rungs;
    if (!allocate(arena, relief.nodes.size - first, rungs)) return false;
    for (std::uint32_t i = 0; i < rungs.size; ++i)
        rungs[i] = lesser(relief.rung(first + i), last_rung * (1 - 0x1p-23F));
    for (std::uint32_t facet = 0; facet < relief.facets.size; ++facet) {
        if (relief.is_gone(facet) || !relief.is_cap(facet)) continue;
        for (const std::uint32_t node : relief.facets[facet].corner) rungs[node - first] = last_rung;
    }
    relief.late_rungs = rungs;
    relief.first_late = first;
    return true;
}

// As make_bevel, for a shape that is outward. The region is replaced by the bevel's foot, and the rim is that of the
// foot.
inline Result<> make_outward_bevel(Region& region, const BevelShape& shape, const Angle& crease, Arena& arena, Rim& rim,
                                   BevelSurface& surface) {
    if (shape.inset > limits::outward_reach_em * grid_per_em)
        return Error(ErrorCode::limit_exceeded, "an outward bevel or a draft spreads by over 256 EM");
    // A mitre moves twice as fast as an edge, and the frame moves too.
    const std::int32_t margin = 4 * static_cast<std::int32_t>(shape.inset) + grid_per_em / 2;
    GLYPHMESH_LET(around, surroundings_of(region.loops, margin, arena));
    Array<Ring> rings(arena);
    GLYPHMESH_TRY(trace_profile(shape, crease, rings));
    start_at_cap(rings.slice());
    BevelTask task{
        .region = around, .box = bounds_of(around.loops.points), .blur = blur_of(bounds_of(region.loops.points))};
    GLYPHMESH_TRY(plan_bevel(shape, rings, task));
    Relief relief;
    GLYPHMESH_TRY(make_relief(task, arena, relief));
    Cap beyond;
    if (!raise_all_but_foot(relief, arena) || !take_cap(relief, arena, beyond)) return out_of_memory;
    GLYPHMESH_LET(foot, foot_of(beyond, arena));

    Rim top_rim;
    constexpr std::uint32_t first_loop_after_frame = 1;
    if (!make_rim(around.loops, crease, arena, top_rim) || !make_rim(foot.loops, crease, arena, rim) ||
        !Shader(task, shape, crease, top_rim, relief, arena, surface).run(first_loop_after_frame))
        return out_of_memory;

    // The front ran along the loops in reverse.
    for (SlopeVertex& vertex : surface.vertices) vertex.bearing.u = -vertex.bearing.u;
    for (Track& track : surface.tracks) {
        track.bearing.u = -track.bearing.u;
        track.slide = -track.slide;
    }
    surface.cap = cap_of(region);
    surface.width = rings[0].distance / grid_per_em;
    region = foot;
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
