// Triangles that know their neighbours, and the edge flips that make them well shaped.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>

#include "../core/attributes.hpp"
#include "../core/budget.hpp"
#include "../core/numbers.hpp"
#include "loops.hpp"

namespace glyphmesh::detail {

// Half-edge h is the side of triangle h / 3 that leaves its corner h % 3.
struct Triangulation {
    Slice<Triangle> triangles;
    Slice<std::uint32_t> twins;  // the same edge in the neighbour, or no_index on the boundary

    static constexpr std::uint32_t next(std::uint32_t edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
    static constexpr std::uint32_t previous(std::uint32_t edge) { return edge % 3 == 0 ? edge + 2 : edge - 1; }

    [[nodiscard]] std::uint32_t& origin(std::uint32_t edge) const { return triangles[edge / 3].corner[edge % 3]; }

    // Makes two edges each other's twin. Either may be no_index, which leaves the other without one.
    void join(std::uint32_t a, std::uint32_t b) const {
        if (a != no_index) twins[a] = b;
        if (b != no_index) twins[b] = a;
    }

    // Swaps an inner edge for the other diagonal of its two triangles. That is then previous(edge), and the four
    // outer sides are `edge`, its former twin and the ones after each.
    void flip(std::uint32_t edge) const {
        const std::uint32_t twin = twins[edge];
        const std::uint32_t before_edge = previous(edge);
        const std::uint32_t before_twin = previous(twin);
        origin(edge) = origin(before_twin);
        origin(twin) = origin(before_edge);
        const std::uint32_t outside_before_edge = twins[before_edge];
        join(edge, twins[before_twin]);
        join(twin, outside_before_edge);
        join(before_edge, before_twin);
    }
};

// Fills in the twins. Quick when triangles come in the sweep's order, since few edges then wait at any one point.
inline Result<> find_neighbours(const Triangulation& mesh, std::uint32_t point_count, Arena& arena) {
    const Arena::Scope scope(arena);
    // Edges without a twin yet form a list at their origin, linked through `twins`.
    Array<std::uint32_t> waiting(arena);
    if (!waiting.assign(point_count, no_index)) return out_of_memory;
    for (std::uint32_t edge = 0; edge < mesh.twins.size; ++edge) {
        const std::uint32_t from = mesh.origin(edge);
        std::uint32_t* link = &waiting[mesh.origin(Triangulation::next(edge))];
        while (*link != no_index && mesh.origin(Triangulation::next(*link)) != from) link = &mesh.twins[*link];
        if (const std::uint32_t twin = *link; twin != no_index) {
            *link = mesh.twins[twin];
            mesh.join(edge, twin);
        } else {
            mesh.twins[edge] = std::exchange(waiting[from], edge);
        }
    }
    for (std::uint32_t edge : waiting)
        while (edge != no_index) edge = std::exchange(mesh.twins[edge], no_index);
    return {};
}

// Negative for a triangle under about half a grid step wide, which could turn over when its corners are rounded to
// float. `area` is the cross product of the two sides, and neither has a negative x.
constexpr std::int64_t rightward_sliver_margin(std::int64_t area, Point side, Point other) {
    return 2 * area -
           (std::int64_t{side.x} + other.x + magnitude<std::int64_t>(side.y) + magnitude<std::int64_t>(other.y));
}

inline bool is_sliver(const Triangle& triangle, Slice<const Point> points) {
    const Point side = points[triangle.corner[2]] - points[triangle.corner[1]];
    const Point other = points[triangle.corner[0]] - points[triangle.corner[1]];
    return rightward_sliver_margin(cross(side, other), {magnitude(side.x), side.y}, {magnitude(other.x), other.y}) < 0;
}

enum class Flips : std::uint8_t { at_slivers, everywhere };

// Finds the twins, and flips edges until no point lies in a neighbour's circumcircle (Delaunay). Only the shapes
// depend on it, so it stops short on the rare outline that would take quadratic time.
GLYPHMESH_COLD inline Result<> improve(const Triangulation& mesh, Slice<const Point> points, Flips where,
                                       Arena& arena) {
    GLYPHMESH_TRY(find_neighbours(mesh, points.size, arena));
    const Arena::Scope scope(arena);
    Array<std::uint32_t> suspects(arena);
    Budget flips(std::uint64_t{64} * mesh.triangles.size, arena.allowance, cost::triangle_visit);
    const auto matters = [&](std::uint32_t edge) {
        return where == Flips::everywhere || is_sliver(mesh.triangles[edge / 3], points);
    };
    for (std::uint32_t first = 0; first < mesh.twins.size; ++first) {
        if (where == Flips::everywhere && mesh.twins[first] > first) continue;
        if (!matters(first)) {
            first += 2 - first % 3;
            continue;
        }
        if (!suspects.push(first)) return out_of_memory;
        while (!suspects.empty()) {
            const std::uint32_t edge = suspects.pop();
            const std::uint32_t twin = mesh.twins[edge];
            if (twin == no_index || !(matters(edge) || matters(twin))) continue;
            const Point a = points[mesh.origin(edge)];
            const Point b = points[mesh.origin(twin)];
            const Point left = points[mesh.origin(Triangulation::previous(edge))];
            const Point right = points[mesh.origin(Triangulation::previous(twin))];
            // The two far angles exceed a half turn. Bare products round alike everywhere: nothing can fuse them.
            const auto product = [](std::int64_t p, std::int64_t q) {
                return static_cast<double>(p) * static_cast<double>(q);
            };
            if (product(dot(a - left, b - left), turn(right, b, a)) >=
                product(-dot(a - right, b - right), turn(left, a, b)))
                continue;
            if (turn(right, b, left) <= 0 || turn(left, a, right) <= 0) continue;
            if (!flips.spend()) return {};
            mesh.flip(edge);
            if (!suspects.make_room(4)) return out_of_memory;
            for (const std::uint32_t side : {edge, twin, Triangulation::next(edge), Triangulation::next(twin)})
                suspects.push_reserved(side);
        }
    }
    return {};
}

}  // namespace glyphmesh::detail
