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
    Slice<Point> points;
    if (!allocate(arena, bevel.cap_points.size, points)) return out_of_memory;
    for (std::uint32_t i = 0; i < points.size; ++i)
        points[i] = {static_cast<std::int32_t>(bevel.cap_point(i).x), static_cast<std::int32_t>(bevel.cap_point(i).y)};
    return boundary_of(bevel.cap_triangles, points, arena);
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
inline Result<Region> foot_of(const Relief& relief, const Remainder& beyond, Arena& arena) {
    Slice<Point> points;
    if (!allocate(arena, beyond.nodes.size, points)) return out_of_memory;
    for (std::uint32_t i = 0; i < points.size; ++i) points[i] = relief.nodes[beyond.nodes[i]].at;
    GLYPHMESH_LET(all, boundary_of(beyond.triangles, points, arena));

    const std::int32_t frame_left = bounds_of(points).low.x;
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

// The region is not empty, and the shape is outward.
inline Result<Bevelled> make_outward_bevel(const Region& region, const BevelShape& shape, const Angle& crease,
                                           Arena& arena) {
    if (shape.inset > limits::outward_reach_em * grid_per_em)
        return Error(ErrorCode::limit_exceeded, "an outward bevel or a draft spreads by over 256 EM");
    // A mitre moves twice as fast as an edge, and the frame moves too.
    const std::int32_t margin = 4 * static_cast<std::int32_t>(shape.inset) + grid_per_em / 2;
    GLYPHMESH_LET(around, surroundings_of(region.loops, margin, arena));
    Array<Ring> rings(arena);
    GLYPHMESH_TRY(trace_profile(shape, crease, rings));
    start_at_cap(rings.slice());
    GLYPHMESH_LET(task, make_task(around, shape, rings, blur_of(region.loops.points)));
    GLYPHMESH_LET(relief, make_relief(task, arena));
    GLYPHMESH_LET(beyond, take_remainder(relief, arena));
    GLYPHMESH_LET(foot, foot_of(relief, beyond, arena));

    // Only the foot comes down to the wall, since anything else would touch the far side of the solid there.
    const auto last_rung = static_cast<float>(task.rings.size - 1);
    for (Relief::Node& node : relief.nodes) node.rung = lesser(node.rung, last_rung * (1 - 0x1p-23F));
    for (const std::uint32_t node : beyond.nodes) relief.nodes[node].rung = last_rung;

    GLYPHMESH_LET(top_rim, make_rim(around.loops, crease, arena));
    GLYPHMESH_LET(foot_rim, make_rim(foot.loops, crease, arena));
    Shader shader(task, shape, crease, top_rim, relief, arena);
    GLYPHMESH_LET(surface, shader.run(around.loops.ends[0]));

    if (!allocate(arena, region.loops.points.size, surface.cap_points)) return out_of_memory;
    for (std::uint32_t i = 0; i < region.loops.points.size; ++i)
        surface.cap_points[i] = shader.vertex_at(relief.outline_points - 1 - i);
    surface.cap_triangles = region.triangles;
    surface.width = static_cast<float>(task.rings[0].distance / grid_per_em);
    return Bevelled{foot, foot_rim, surface};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
