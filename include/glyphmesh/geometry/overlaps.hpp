// Overlap removal: any loops become simple ones that fill the same area.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
#include "boundary.hpp"
#include "loops.hpp"
#include "snap_rounding.hpp"

namespace glyphmesh::detail {

GLYPHMESH_BEGIN_COLD

inline Result<Slice<Edge>> edges_of(const Loops& loops, Arena& arena) {
    Slice<Edge> edges;
    if (!allocate(arena, loops.points.size, edges)) return out_of_memory;
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        Point from = loops.points[loops.ends[loop] - 1];
        for (std::uint32_t i = loops.start(loop); i < loops.ends[loop]; ++i) {
            edges[i] = {from, loops.points[i]};
            from = loops.points[i];
        }
    }
    return edges;
}

// Follows a boundary without contacts, leaving out the points at which it runs straight on. Uses up `successors`.
inline Result<Loops> trace_loops(const PlaneGraph& graph, Slice<std::uint32_t> successors, std::uint32_t edge_count,
                                 Arena& arena) {
    Array<Point> points(arena);
    Array<std::uint32_t> ends(arena);
    if (!points.reserve(edge_count)) return out_of_memory;
    for (std::uint32_t start = 0; start < successors.size; ++start) {
        if (successors[start] == no_index) continue;
        points.push_reserved(graph.nodes[start].at);  // leftmost in its loop, and so a corner
        for (std::uint32_t node = std::exchange(successors[start], no_index); node != start;) {
            const std::uint32_t next = std::exchange(successors[node], no_index);
            const Point at = graph.nodes[node].at;
            if (turn(points.back(), at, graph.nodes[next].at) != 0) points.push_reserved(at);
            node = next;
        }
        if (!ends.push(points.size())) return out_of_memory;
    }
    return Loops{points.slice(), ends.slice()};
}

// The boundary moves by under a grid step, and by a few more where it touched itself.
inline Result<Loops> remove_overlaps(const Loops& loops, WindingRule rule, Arena& arena) {
    if (loops.points.empty()) return Loops{};
    // A patch can make a new contact, so rounds go on with wider ones. Real glyphs need three at most.
    constexpr std::int32_t first_patch_width = 3;
    constexpr std::int32_t last_patch_width = 48;
    Budget budget(limits::overlap_steps, arena.allowance, cost::comparison);
    Slice<Edge> edges;
    for (std::int32_t patch_width = first_patch_width; patch_width <= last_patch_width; ++patch_width) {
        Result<Loops> simple = too_tangled;
        {
            const Arena::Scope scope(arena);
            if (patch_width == first_patch_width) {
                GLYPHMESH_LET(original, edges_of(loops, arena));
                edges = original;
            } else if (!rescue(arena, edges)) {
                return out_of_memory;
            }
            GLYPHMESH_LET(graph, snap_round(edges, budget, arena));
            Slice<std::uint32_t> successors;
            Array<Edge> boundary(arena);
            if (!allocate(arena, graph.nodes.size, successors) || !boundary.reserve(graph.pieces.size))
                return out_of_memory;
            GLYPHMESH_LET(untouched, BoundarySweep(graph, rule, budget, arena).run(patch_width, boundary, successors));
            edges = boundary.slice();
            rule = WindingRule::positive;
            if (!untouched) continue;
            simple = trace_loops(graph, successors, edges.size, arena);
        }
        if (simple && !(rescue(arena, simple->points) && rescue(arena, simple->ends))) return out_of_memory;
        return simple;
    }
    return too_tangled;
}

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail
