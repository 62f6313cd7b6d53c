// Sets a region's outline moving: a slope and a strip for each edge, and a mover for each corner.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../region.hpp"
#include "fans.hpp"
#include "wavefront.hpp"

namespace glyphmesh::detail {

// Those of the outline and those of its fans.
inline std::uint32_t count_slopes(const Loops& loops, const Fans& fans) {
    std::uint32_t count = loops.points.size;
    const Slice<const Point> points = loops.points;
    for_each_corner(loops, [&](std::uint32_t previous, std::uint32_t point, std::uint32_t next) {
        count += fans.size(points[point] - points[previous], points[next] - points[point]);
    });
    return count;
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

// Until the front moves, strip i is slope i, and mover i is at point i.
class Launch {
public:
    // `movers` has one for each point. There is room for all slopes in it, in `strips` and `relief`, and in `mesh` for
    // a triangle for each in a fan.
    Launch(const Loops& loops, Triangulation& mesh, Movers& movers, Strips& strips, Relief& relief)
        : loops_(loops), mesh_(mesh), movers_(movers), strips_(strips), relief_(relief) {}

    // Gives each point a mover that starts a little way off, so that parallel stems and simultaneous events need no
    // code of their own. It stays within a quarter of the width of each of its triangles, so none turns over, and
    // within a hundredth of the length of its edges, since the inset magnifies any change in their direction. False
    // when memory runs out.
    [[nodiscard]] bool place_movers(std::uint32_t seed, Arena& arena) {
        const Slice<const Point> points = loops_.points;
        const Arena::Scope scope(arena);
        Slice<float> leeway;
        if (!allocate(arena, points.size, leeway)) return false;
        const auto limit = [&](std::uint32_t point, float most) { leeway[point] = lesser(leeway[point], most); };
        for (float& own : leeway) own = 1.0F / 16;
        for (const auto [from, to] : EdgeWalk(loops_)) {
            movers_[from].out = movers_[to].in = from;
            const Point along = points[to] - points[from];
            const float most = 0.01F * static_cast<float>(greater(magnitude(along.x), magnitude(along.y)));
            limit(from, most);
            limit(to, most);
        }
        for (const Triangle& triangle : mesh_.triangles) {
            const Point a = points[triangle.corner[1]] - points[triangle.corner[0]];
            const Point b = points[triangle.corner[2]] - points[triangle.corner[0]];
            const std::int64_t girth = span_of(a) + span_of(b);
            if (4 * cross(a, b) >= girth) continue;
            const float most = to_float(cross(a, b)) / (4 * to_float(girth));
            for (const std::uint32_t corner : triangle.corner) limit(corner, most);
        }
        for (std::uint32_t point = 0; point < points.size; ++point) {
            const std::uint64_t hash = mix(mix(seed, point), 0);
            const Point noise{static_cast<std::int32_t>(hash), static_cast<std::int32_t>(hash >> 32U)};
            movers_[point].origin = to_doubles(points[point]) + to_doubles(noise) * double{leeway[point] * 0x1p-31F};
        }
        return true;
    }

    // The outline's nodes have no jitter, or hairline gaps would overlap.
    void add_outline() {
        for (const auto [point, next] : EdgeWalk(loops_)) {
            strips_.add_regular_strip(unit(movers_[next].origin - movers_[point].origin), point, next);
            relief_.nodes[point] = loops_.points[point];
            relief_.traces[point] = {UINT8_MAX, true, true, false};
        }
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
            relief_.end_trace_at(point);
            strips_.make_irregular(point);  // it will not start on the point's trace
            const Vec2d origin = movers_[point].origin;
            Vec2d direction = fans.first(strips_.direction(previous), strips_.direction(point), size);
            for (std::uint32_t i = 0; i < size; ++i, direction = fans.next(direction)) {
                const std::uint32_t slope = loops_.points.size + relief_.fan_edges.size;
                const std::uint32_t strip = strips_.add_strip(direction, slope, point);
                relief_.fan_edges.data[relief_.fan_edges.size++] = {to_floats(direction), previous, point};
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
