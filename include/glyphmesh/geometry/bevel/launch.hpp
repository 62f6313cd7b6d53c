// Sets a region's outline moving: a strip for each edge, and a mover for each point.
#pragma once

#include <cstdint>

#include "../region.hpp"
#include "../rim.hpp"
#include "wavefront.hpp"

namespace glyphmesh::detail {

// A corner that turns inward by over 120 degrees would move more than twice as fast as its edges. An edge of no
// length blunts it.
inline bool needs_mitre(Point before, Point after) {
    constexpr Angle limit{0.8660254037844386, -0.5};
    return dot(before, after) < 0 && cross(before, after) < 0 && !turns_less_than(limit, before, after);
}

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

inline std::uint32_t count_mitres(const Loops& loops) {
    std::uint32_t count = 0;
    for_each_corner(loops, [&](std::uint32_t previous, std::uint32_t point, std::uint32_t next) {
        const Point at = loops.points[point];
        count += needs_mitre(at - loops.points[previous], loops.points[next] - at) ? 1 : 0;
    });
    return count;
}

// Moves each point by a little, so that parallel stems and simultaneous events need no code of their own. A point
// stays within a quarter of the width of each of its triangles, so none turns over, and within a hundredth of the
// length of its edges, since the inset magnifies any change in their direction.
inline void jitter(const Loops& loops, Slice<const Triangle> triangles, std::uint32_t seed, Slice<Mover> movers) {
    constexpr double most = 1.0 / 16;
    for_each_corner(loops, [&](std::uint32_t previous, std::uint32_t point, std::uint32_t next) {
        const Point at = loops.points[point];
        const std::int64_t shorter =
            lesser(rough_length(at - loops.points[previous]), rough_length(loops.points[next] - at));
        movers[point].velocity.x = lesser(most, 0.01 * static_cast<double>(shorter));  // for now, how far it may go
    });
    for (const Triangle& triangle : triangles) {
        const Point a = loops.points[triangle.corner[1]] - loops.points[triangle.corner[0]];
        const Point b = loops.points[triangle.corner[2]] - loops.points[triangle.corner[0]];
        const std::int64_t girth = std::int64_t{magnitude(a.x)} + magnitude(a.y) + magnitude(b.x) + magnitude(b.y);
        if (4 * cross(a, b) >= girth) continue;
        const double allowed = static_cast<double>(cross(a, b)) / static_cast<double>(4 * girth);
        for (const std::uint32_t corner : triangle.corner)
            movers[corner].velocity.x = lesser(movers[corner].velocity.x, allowed);
    }
    for (std::uint32_t i = 0; i < movers.size; ++i) {
        const std::uint64_t hash = mix(mix(seed, i), 0);
        const Vec2d noise = to_doubles({static_cast<std::int32_t>(hash), static_cast<std::int32_t>(hash >> 32U)});
        movers[i].origin = to_doubles(loops.points[i]) + noise * (movers[i].velocity.x * 0x1p-31);
    }
}

// Gives the corner at the start of the front half-edge `leaving` a second mover, with a triangle between the two.
// That is wedged into the inner edge that points most nearly the way the new edge will go.
inline void wedge_mitre(Triangulation& mesh, std::uint32_t leaving, Vec2d heading, Slice<const Mover> movers,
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

// `mesh` has room for one more triangle for each mitre, and `movers` and `slopes` for one more mover and strip.
// Strip i and mover i belong to point i; those of the mitres follow. False if a velocity cannot be found.
inline bool launch_outline(const Loops& loops, const Rim& rim, std::uint32_t mitre_count, Triangulation& mesh,
                           Array<Mover>& movers, Slopes& slopes) {
    for_each_corner(loops, [&](std::uint32_t previous, std::uint32_t point, std::uint32_t next) {
        slopes.add_strip({unit(movers[next].origin - movers[point].origin), rim.edges[point], 0, 0, false});
        movers[point].in = previous;
        movers[point].out = point;
    });

    // A mitre's first mover keeps the point's number, so the far end of a front edge is always a point.
    const std::uint32_t edge_count = mitre_count > 0 ? mesh.twins.size : 0;
    for (std::uint32_t edge = 0; edge < edge_count; ++edge) {
        if (mesh.twins[edge] != no_index) continue;
        const std::uint32_t point = mesh.origin(edge);
        const std::uint32_t previous = movers[point].in;
        const Point at = loops.points[point];
        if (!needs_mitre(at - loops.points[previous], loops.points[mesh.origin(Triangulation::next(edge))] - at))
            continue;
        const Vec2d heading = unit(slopes.source(previous).direction - slopes.source(point).direction);
        const std::uint32_t mitre = movers.size();
        slopes.add_strip({{heading.y, -heading.x}, rim.edges[point], 0, 0, true});
        movers.push_reserved({movers[point].origin, {}, mitre, point});
        movers[point].out = mitre;
        wedge_mitre(mesh, edge, heading, movers.slice(), mitre);
    }

    for (Mover& mover : movers)
        if (!find_velocity(slopes.source(mover.in).direction, slopes.source(mover.out).direction, mover.velocity))
            return false;

    // Shading follows the traces of smooth points. A sharp end goes along with the other end, so u is not stretched.
    const auto is_smooth = [&](const Mover& mover) {
        return greater(mover.in, mover.out) < loops.points.size &&
               rim.columns[rim.edges[mover.in] + 1].normal == rim.columns[rim.edges[mover.out]].normal;
    };
    for_each_corner(loops, [&](std::uint32_t, std::uint32_t point, std::uint32_t next) {
        const bool smooth_start = is_smooth(movers[point]);
        const bool smooth_finish = is_smooth(movers[next]);
        if (!smooth_start && !smooth_finish) return;
        Slopes::Source& source = slopes.source(point);
        source.start_drift = static_cast<float>(dot(source.direction, movers[smooth_start ? point : next].velocity));
        source.finish_drift = static_cast<float>(dot(source.direction, movers[smooth_finish ? next : point].velocity));
    });
    return true;
}

}  // namespace glyphmesh::detail
