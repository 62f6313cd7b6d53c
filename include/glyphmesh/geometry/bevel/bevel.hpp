// A region's bevel: the true inset, ring by ring, and what is left of the cap. It is proved not to cross itself.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/limits.hpp"
#include "../region.hpp"
#include "../rim.hpp"
#include "mend.hpp"
#include "shading.hpp"
#include "sweep.hpp"

namespace glyphmesh::detail {

GLYPHMESH_BEGIN_COLD

// Sweeps the region with one jitter after another, until a relief is proved.
inline Result<Relief> make_relief(const BevelTask& task, Arena& arena) {
    Budget budget(limits::bevel_steps, arena.allowance, cost::triangle_visit);
    const std::uint32_t most_spare_nodes = task.triangle_count() * task.rings.size + 1;  // if every event is a split
    std::uint32_t spare_nodes = task.slope_count / 8 + (task.slope_count / 32 + 4) * (task.rings.size - 1);
    for (std::uint32_t seed = 0; seed < limits::bevel_attempts && !budget.exhausted(); ++seed) {
        Arena::Scope scope(arena);
        Relief relief;
        GLYPHMESH_LET(outcome, ReliefSweep(task, spare_nodes, relief, arena).run(seed, budget));
        if (outcome == SweepOutcome::overflowed) spare_nodes = lesser(3 * spare_nodes, most_spare_nodes);
        if (outcome != SweepOutcome::arrived) continue;
        if (!rescue(arena, relief.fan_edges) || !rescue(arena, relief.facets) || !rescue(arena, relief.labels) ||
            !rescue(arena, relief.nodes))
            return out_of_memory;
        GLYPHMESH_LET(proved, Mender(relief, task.rings, task.blur, budget, arena).run(seed));
        if (!proved) continue;
        scope.keep();
        return relief;
    }
    return Error(ErrorCode::limit_exceeded, "an outline is too intricate to bevel");
}

// The rings are in the order in which the front meets them. `blur` is blur_of the outline.
inline Result<BevelTask> make_task(const Region& region, const BevelShape& shape, Array<Ring>& rings,
                                   std::int32_t blur) {
    fit_to_grid(rings, blur);
    const Fans fans(shape.corner_steps);
    const std::uint32_t slope_count = count_slopes(region.loops, fans);
    if (slope_count > limits::bevel_points / (rings.size() - 1)) {
        return Error(ErrorCode::limit_exceeded,
                     "a bevel has over 1,048,576 points; lower the curve quality or the bevel's segments");
    }
    return BevelTask{region, rings.slice(), fans, slope_count, blur};
}

GLYPHMESH_END_COLD

// The facets that the front did not reach, with their nodes numbered afresh. They take the place of the relief's.
struct Remainder {
    Slice<std::uint32_t> nodes;
    Slice<Triangle> triangles;
};
inline Result<Remainder> take_remainder(Relief& relief, Arena& arena) {
    const std::uint32_t first_facet = relief.labels.size;
    Array<std::uint32_t> nodes(arena);
    if (!nodes.reserve(lesser(relief.nodes.size, 3 * (relief.facets.size - first_facet)))) return out_of_memory;
    Slice<Triangle> triangles{relief.facets.data + first_facet, 0};
    {
        const Arena::Scope scope(arena);
        Array<std::uint32_t> numbers(arena);
        if (!numbers.assign(relief.nodes.size, no_index)) return out_of_memory;
        for (std::uint32_t facet = first_facet; facet < relief.facets.size; ++facet) {
            if (relief.is_gone(facet)) continue;
            Triangle triangle = relief.facets[facet];
            for (std::uint32_t& corner : triangle.corner) {
                if (numbers[corner] == no_index) {
                    numbers[corner] = nodes.size();
                    nodes.push_reserved(corner);
                }
                corner = numbers[corner];
            }
            triangles.data[triangles.size++] = triangle;
        }
    }
    nodes.shrink_to_fit();
    return Remainder{nodes.slice(), triangles};
}

// A bevel and the region that it stands on, where it meets the wall.
struct Bevelled {
    Region foot;
    Rim rim;  // of the foot
    BevelSurface surface;
};

// The region is not empty, and the shape is not outward.
GLYPHMESH_COLD GLYPHMESH_NOINLINE inline Result<Bevelled> make_bevel(const Region& region, const BevelShape& shape,
                                                                     const Angle& crease, Arena& arena) {
    Array<Ring> rings(arena);
    GLYPHMESH_TRY(trace_profile(shape, crease, rings));
    GLYPHMESH_LET(task, make_task(region, shape, rings, blur_of(region.loops.points)));
    GLYPHMESH_LET(relief, make_relief(task, arena));
    GLYPHMESH_LET(cap, take_remainder(relief, arena));
    GLYPHMESH_LET(rim, make_rim(region.loops, crease, arena));  // only now, since the sweep needs its memory
    Shader shader(task, shape, crease, rim, relief, arena);
    GLYPHMESH_LET(surface, shader.run(0));

    for (std::uint32_t& point : cap.nodes) point = shader.vertex_at(point);
    surface.cap_points = cap.nodes;
    surface.cap_triangles = cap.triangles;
    if (cap.nodes.empty()) {
        surface.peak = -1;
        for (const SlopeVertex& vertex : surface.vertices)
            surface.peak = greater(surface.peak, surface.levels[vertex.level].z);
    }
    surface.width = static_cast<float>(task.rings[task.rings.size - 1].distance / grid_per_em);
    surface.needs_wall = relief.has_chord;
    return Bevelled{region, rim, surface};
}

}  // namespace glyphmesh::detail
