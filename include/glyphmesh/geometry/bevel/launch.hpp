// Sets a region's outline moving: a slope and a strip for each edge, and a mover for each corner.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../region.hpp"
#include "fans.hpp"
#include "wavefront.hpp"

namespace glyphmesh::detail {

// Calls visit(previous, point, next) for every point.
template <class Visit>
void for_each_corner(const Loops& loops, Visit visit) {
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        const std::uint32_t start = loops.start(loop);
        const std::uint32_t end = loops.ends[loop];
        for (std::uint32_t previous = end - 1, point = start; point < end; previous = point++)
            visit(previous, point, point + 1 < end ? point + 1 : start);
    }
}

// Those of the outline and those of its fans.
inline std::uint32_t count_slopes(const Loops& loops, const Fans& fans) {
    std::uint32_t count = loops.points.size;
    for_each_corner(loops, [&](std::uint32_t previous, std::uint32_t point, std::uint32_t next) {
        const Point at = loops.points[point];
        count += fans.size(at - loops.points[previous], loops.points[next] - at);
    });
    return count;
}

// Gives each point a mover that starts a little way off, so that parallel stems and simultaneous events need no code
// of their own. It stays within a quarter of the width of each of its triangles, so none turns over, and within a
// hundredth of the length of its edges, since the inset magnifies any change in their direction.
inline Result<> jitter(const Loops& loops, Slice<const Triangle> triangles, std::uint32_t seed, Movers& movers,
                       Arena& arena) {
    const Arena::Scope scope(arena);
    Slice<double> leeway;
    if (!allocate(arena, loops.points.size, leeway)) return out_of_memory;
    for_each_corner(loops, [&](std::uint32_t previous, std::uint32_t point, std::uint32_t next) {
        const Point at = loops.points[point];
        const std::int64_t shorter =
            lesser(rough_length(at - loops.points[previous]), rough_length(loops.points[next] - at));
        leeway[point] = lesser(1.0 / 16, 0.01 * static_cast<double>(shorter));
    });
    for (const Triangle& triangle : triangles) {
        const Point a = loops.points[triangle.corner[1]] - loops.points[triangle.corner[0]];
        const Point b = loops.points[triangle.corner[2]] - loops.points[triangle.corner[0]];
        const std::int64_t girth = std::int64_t{magnitude(a.x)} + magnitude(a.y) + magnitude(b.x) + magnitude(b.y);
        if (4 * cross(a, b) >= girth) continue;
        const double allowed = static_cast<double>(cross(a, b)) / static_cast<double>(4 * girth);
        for (const std::uint32_t corner : triangle.corner) leeway[corner] = lesser(leeway[corner], allowed);
    }
    for_each_corner(loops, [&](std::uint32_t previous, std::uint32_t point, std::uint32_t) {
        const std::uint64_t hash = mix(mix(seed, point), 0);
        const Vec2d noise = to_doubles(Point{static_cast<std::int32_t>(hash), static_cast<std::int32_t>(hash >> 32U)});
        movers.push_reserved(
            {to_doubles(loops.points[point]) + noise * (leeway[point] * 0x1p-31), {}, previous, point});
    });
    return {};
}

// Gives the corner at the start of the front half-edge `leaving` a second mover, with a triangle between the two.
// That is wedged into the inner edge that points most nearly the way the new edge will go.
GLYPHMESH_COLD inline void wedge_in(Triangulation& mesh, std::uint32_t leaving, Vec2d heading, const Movers& movers,
                                    std::uint32_t second) {
    const std::uint32_t first = mesh.origin(leaving);
    std::uint32_t best = no_index;
    double best_alignment = -2;
    const auto after = [&](std::uint32_t spoke) { return mesh.twins[Triangulation::previous(spoke)]; };
    for (std::uint32_t spoke = after(leaving); spoke != no_index; spoke = after(spoke)) {
        const Vec2d along = movers[mesh.origin(Triangulation::next(spoke))].origin - movers[first].origin;
        if (const double alignment = dot(unit(along), heading); alignment > best_alignment) {
            best = spoke;
            best_alignment = alignment;
        }
    }
    for (std::uint32_t spoke = leaving; spoke != best; spoke = after(spoke)) mesh.origin(spoke) = second;

    const std::uint32_t added = mesh.twins.size;
    const std::uint32_t twin = mesh.twins[best];
    mesh.twins.size += 3;
    mesh.triangles[mesh.triangles.size++] = {{first, second, mesh.origin(twin)}};
    mesh.twins[added] = no_index;
    mesh.join(added + 1, twin);
    mesh.join(added + 2, best);
}

// Once the points have their movers. Until the front moves, strip i is slope i, and mover i is at point i.
class Launch {
public:
    // There is room for all slopes in `movers`, `strips` and `relief`, and in `mesh` for a triangle for each in a fan.
    Launch(const Loops& loops, Triangulation& mesh, Movers& movers, Strips& strips, Relief& relief)
        : loops_(loops), mesh_(mesh), movers_(movers), strips_(strips), relief_(relief) {}

    // The outline's nodes have no jitter, or hairline gaps would overlap.
    void add_outline() {
        relief_.outline_points = relief_.nodes.size = loops_.points.size;
        for_each_corner(loops_, [&](std::uint32_t previous, std::uint32_t point, std::uint32_t next) {
            strips_.add_strip(unit(movers_[next].origin - movers_[point].origin), point, point, next);
            relief_.nodes[point] = {loops_.points[point], 0, previous + 1 == point ? point : no_index};
        });
    }

    // A fan's first mover keeps the point's number, so the far end of a front edge is always a point.
    GLYPHMESH_COLD void add_fans(const Fans& fans, std::uint32_t total) {
        const std::uint32_t edge_count = mesh_.twins.size;
        for (std::uint32_t edge = 0; edge < edge_count && relief_.fan_edges.size < total; ++edge) {
            if (mesh_.twins[edge] != no_index) continue;
            const std::uint32_t point = mesh_.origin(edge);
            const std::uint32_t previous = movers_[point].in;
            const Point at = loops_.points[point];
            const std::uint32_t size =
                fans.size(at - loops_.points[previous], loops_.points[mesh_.origin(Triangulation::next(edge))] - at);
            if (size == 0) continue;
            relief_.nodes[point].trace = no_index;
            const Vec2d origin = movers_[point].origin;
            Vec2d direction = fans.first(strips_.direction(previous), strips_.direction(point), size);
            for (std::uint32_t i = 0; i < size; ++i, direction = fans.next(direction)) {
                const std::uint32_t slope = loops_.points.size + relief_.fan_edges.size;
                const std::uint32_t strip = strips_.add_strip(direction, slope, point, point);
                relief_.fan_edges.data[relief_.fan_edges.size++] = {
                    {static_cast<float>(direction.x), static_cast<float>(direction.y)}, previous, point};
                movers_[mesh_.origin(edge)].out = strip;
                wedge_in(mesh_, edge, turned_left(direction), movers_, movers_.add({origin, {}, strip, point}));
            }
        }
    }

    // False if a velocity cannot be found.
    [[nodiscard]] bool set_moving() {
        for (Mover& mover : movers_)
            if (!find_velocity(strips_.direction(mover.in), strips_.direction(mover.out), mover.velocity)) return false;
        return true;
    }

private:
    const Loops& loops_;
    Triangulation& mesh_;
    Movers& movers_;
    Strips& strips_;
    Relief& relief_;
};

}  // namespace glyphmesh::detail
