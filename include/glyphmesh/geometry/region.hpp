// From any loops to a flat region: simple loops, and the triangles between them.
#pragma once

#include "loops.hpp"
#include "overlaps.hpp"
#include "triangulate.hpp"
#include "triangulation.hpp"

namespace glyphmesh::detail {

struct Region {
    Loops loops;
    Slice<Triangle> triangles;
};

// Triangles for loops that should be simple, with as few slivers as they allow. None if they are not simple.
inline Result<Slice<Triangle>> triangulate_well(const Loops& loops, Arena& arena) {
    Result<Slice<Triangle>> triangles = triangulate(loops, Slivers::refused, arena);
    if (!triangles || !triangles->empty()) return triangles;
    triangles = triangulate(loops, Slivers::allowed, arena);
    if (!triangles || triangles->empty()) return triangles;
    const Arena::Scope scope(arena);
    Triangulation mesh{*triangles, {}};
    if (!allocate(arena, std::size_t{3} * triangles->size, mesh.twins)) return out_of_memory;
    GLYPHMESH_TRY(find_neighbours(mesh, loops.points.size, arena));
    GLYPHMESH_TRY(make_delaunay(mesh, loops.points, arena));
    return triangles;
}

// For loops that are known to be simple.
inline Result<Region> fill_simple(const Loops& loops, Arena& arena) {
    const Result<Slice<Triangle>> triangles = triangulate_well(loops, arena);
    if (!triangles) return triangles.error();
    GLYPHMESH_ASSERT(!triangles->empty());
    if (triangles->empty()) return too_tangled;
    return Region{loops, *triangles};
}

// The area that the loops fill. May reverse them in place.
inline Result<Region> fill(const Loops& loops, FillRule rule, Arena& arena) {
    if (loops.points.empty()) return Region{};
    if (rule == FillRule::non_zero) {  // most glyphs are simple already
        const Result<Slice<Triangle>> triangles = triangulate(loops, Slivers::refused, arena);
        if (!triangles) return triangles.error();
        if (!triangles->empty()) return Region{loops, *triangles};
    }
    const Result<Loops> simple = remove_overlaps(loops, rule, arena);
    if (!simple) return simple.error();
    return simple->points.empty() ? Region{} : fill_simple(*simple, arena);
}

}  // namespace glyphmesh::detail
