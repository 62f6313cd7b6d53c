// A region's bevel: the true inset, ring by ring, and what is left of the cap. It is proved not to cross itself.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/limits.hpp"
#include "../region.hpp"
#include "../rim.hpp"
#include "proof.hpp"
#include "shading.hpp"
#include "sweep.hpp"

namespace glyphmesh::detail {

// Moves the facets that the front did not reach into a cap, and drops those that are gone. The cap has room for a
// ring's points and one more, and `numbers` has no_index for each place on a ring.
inline void move_cap_out(Relief& relief, Slice<std::uint32_t> numbers, Cap& cap) {
    const std::uint32_t first_on_top = relief.first_on_top;
    const Slice<const Point> nodes = relief.nodes;
    const Slice<Point> points = cap.points;
    std::uint32_t point_count = 0;
    std::uint32_t triangle_count = 0;
    std::uint32_t facet_count = 0;
    const auto number_of = [&](std::uint32_t node) {  // with no branch, since which is new cannot be predicted
        std::uint32_t& number = numbers[node - first_on_top];
        points[point_count] = nodes[node];
        number = lesser(number, point_count);
        point_count += number == point_count ? 1 : 0;
        return number;
    };
    for (const ReliefFacet& facet : relief.facets) {
        const auto [a, b, c] = facet.corner;
        if (a == no_index) continue;
        if (facet.label.is_cap()) {
            cap.triangles[triangle_count++] = {{number_of(a), number_of(b), number_of(c)}};
        } else {
            relief.facets[facet_count++] = facet;
        }
    }
    cap.points.size = point_count;
    cap.triangles.size = triangle_count;
    relief.facets.size = facet_count;
}

GLYPHMESH_BEGIN_COLD

// Leaves the relief only its slopes' facets, and frees the room of the others. False when memory runs out.
inline bool take_cap(Relief& relief, Arena& arena, Cap& cap) {
    Array<ReliefFacet> facets(arena, relief.facets);
    {
        const Arena::Scope scope(arena);
        Array<std::uint32_t> numbers(arena);
        if (!allocate(arena, relief.ring_size + 1, cap.points) || !numbers.assign(relief.ring_size, no_index))
            return false;
        cap.triangles = relief.cap_room;
        move_cap_out(relief, numbers.slice(), cap);
    }
    facets.truncate(relief.facets.size);
    facets.shrink_to_fit();
    return rescue(arena, cap.points);
}

// Completes a task that has its region, box and blur. The rings are in the order in which the front meets them.
inline Result<> plan_bevel(const BevelShape& shape, Array<Ring>& rings, BevelTask& task) {
    fit_to_grid(rings, task.blur);
    task.rings = rings.slice();
    task.fans = Fans(shape.corner_steps);
    task.slope_count = count_slopes(task.region.loops, task.fans);
    if (task.slope_count > limits::bevel_points / (rings.size() - 1)) {
        return Error(ErrorCode::limit_exceeded,
                     "a bevel has over 1,048,576 points; lower the curve quality or the bevel's segments");
    }
    return {};
}

// Sweeps the region with one jitter after another, until a relief is proved.
inline Result<> make_relief(const BevelTask& task, Arena& arena, Relief& relief) {
    Budget budget(limits::bevel_steps, arena.allowance, cost::triangle_visit);
    const std::uint32_t most_spare_corners = task.triangle_count() + 1;  // if every event is a split
    std::uint32_t spare_corners = task.slope_count / 16 + 4;
    for (std::uint32_t seed = 0; seed < limits::bevel_attempts && !budget.exhausted(); ++seed) {
        Arena::Scope scope(arena);
        ReliefOutcome outcome = ReliefSweep(task, spare_corners, relief, arena).run(seed, budget);
        if (outcome == ReliefOutcome::done) outcome = prove(relief, task, seed, budget, arena);
        if (outcome == ReliefOutcome::no_memory) return out_of_memory;
        if (outcome == ReliefOutcome::overflowed) spare_corners = lesser(3 * spare_corners, most_spare_corners);
        if (outcome != ReliefOutcome::done) continue;
        scope.keep();
        return {};
    }
    return Error(ErrorCode::limit_exceeded, "an outline is too intricate to bevel");
}

// Fills in a blank surface, and the rim of the region, which is not empty. The shape is not outward.
GLYPHMESH_NOINLINE inline Result<> make_bevel(const Region& region, const BevelShape& shape, const Angle& crease,
                                              Arena& arena, Rim& rim, BevelSurface& surface) {
    Array<Ring> rings(arena);
    GLYPHMESH_TRY(trace_profile(shape, crease, rings));
    BevelTask task{.region = region, .box = bounds_of(region.loops.points)};
    task.blur = blur_of(task.box);
    GLYPHMESH_TRY(plan_bevel(shape, rings, task));
    Relief relief;
    GLYPHMESH_TRY(make_relief(task, arena, relief));
    // The rim is made only now, since the sweep needs its memory.
    if (!take_cap(relief, arena, surface.cap) || !make_rim(region.loops, crease, arena, rim) ||
        !Shader(task, shape, crease, rim, relief, arena, surface).run(0))
        return out_of_memory;

    if (surface.cap.points.empty()) {
        surface.peak = -1;
        for (const SlopeVertex& vertex : surface.vertices)
            surface.peak = greater(surface.peak, surface.levels[vertex.level].z);
    }
    surface.width = rings.back().distance / grid_per_em;
    surface.needs_wall = relief.has_chord;
    return {};
}

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail
