// From any loops to a flat region: simple loops, and the triangles between them.
#pragma once

#include "loops.hpp"
#include "overlaps.hpp"
#include "triangulate.hpp"

namespace glyphmesh::detail {

struct Region {
    Loops loops;
    Slice<Triangle> triangles;
};

// A flat face as it is written.
struct Cap {
    Slice<Point> points;
    Slice<Triangle> triangles;
};

inline Cap cap_of(const Region& region) { return {region.loops.points, region.triangles}; }

// For loops that are known to be simple.
inline Result<Region> fill_simple(const Loops& loops, Arena& arena) {
    if (loops.points.empty()) return Region{};
    GLYPHMESH_LET(triangles, triangulate(loops, arena));
    GLYPHMESH_ASSERT(!triangles.empty());
    if (triangles.empty()) return too_tangled;
    return Region{loops, triangles};
}

// The area that the loops fill. May reverse them in place.
inline Result<Region> fill(const Loops& loops, WindingRule rule, Arena& arena) {
    if (loops.points.empty()) return Region{};
    if (rule == WindingRule::non_zero || rule == WindingRule::odd) {  // most glyphs are simple already
        GLYPHMESH_LET(triangles, triangulate(loops, arena));
        if (!triangles.empty()) return Region{loops, triangles};
    }
    GLYPHMESH_LET(simple, remove_overlaps(loops, rule, arena));
    return fill_simple(simple, arena);
}

}  // namespace glyphmesh::detail
