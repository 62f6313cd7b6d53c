// Proves a relief (see relief.hpp): every facet is tested, and those that fail are mended.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "flaws.hpp"
#include "mend.hpp"
#include "sweep.hpp"

namespace glyphmesh::detail {

// A quick test that nearly all regular slopes pass. No side of a facet spans more than the slope's edge and its two
// traces together, so a facet whose area is above that is sound (see Flaws::of).
inline bool is_plainly_sound(const Relief& relief, EdgeWalk::Ends slope, std::int32_t blur) {
    constexpr std::int64_t rounding = 4;
    const Point* first = &relief.nodes[slope.from];
    const Point* second = &relief.nodes[slope.to];
    const std::uint32_t top = relief.first_on_top;
    const std::int64_t longest_side =
        span_of(*second - *first) + span_of(first[top] - *first) + span_of(second[top] - *second) + rounding;
    std::int64_t least_area = INT64_MAX;
    const auto area_of = [&](const Triangle& facet) {
        return turn(relief.nodes[facet.corner[0]], relief.nodes[facet.corner[1]], relief.nodes[facet.corner[2]]);
    };
    for (std::uint32_t ring = 0; ring < top; ring += relief.ring_size) {
        const BandFacets band(ring + slope.from, ring + slope.to, relief.ring_size);
        least_area = lesser(least_area, lesser(area_of(band.lower), area_of(band.upper)));
    }
    return least_area > blur * longest_side;
}

// Lists the regular slopes that are wanted or not plainly sound, or all of them. False when memory runs out.
inline bool list_slopes(Relief& relief, const BevelTask& task, bool all, Arena& arena) {
    Array<ReliefFacet> facets(arena, relief.facets);
    for (const EdgeWalk::Ends slope : EdgeWalk(task.region.loops)) {
        const Trace& trace = relief.traces[slope.from];
        const bool is_wanted = all || trace.is_wanted || relief.traces[slope.to].is_wanted;
        if (!trace.after_is_regular || (!is_wanted && is_plainly_sound(relief, slope, task.blur))) continue;
        if (!relief.list_slope(slope.from, slope.to, task.rings.size - 1, facets)) return false;
    }
    facets.shrink_to_fit();
    relief.facets = facets.slice();
    return true;
}

// Mends what is listed, then also the slopes that mending has asked for, and at last lists every slope. The relief is
// lost if a flaw remains.
GLYPHMESH_COLD inline ReliefOutcome prove(Relief& relief, const BevelTask& task, std::uint32_t seed, Budget& budget,
                                          Arena& arena) {
    const Flaws flaws(relief, task.box, task.blur);
    constexpr std::uint32_t gentle_rounds = 2;
    for (std::uint32_t round = 0;; ++round) {
        const bool is_last = round == gentle_rounds;
        if (!list_slopes(relief, task, is_last, arena)) return ReliefOutcome::no_memory;
        const Mender::Effort effort = is_last ? Mender::Effort::utmost : Mender::Effort::gentle;
        const ReliefOutcome outcome = Mender(relief, task.rings, flaws, budget, arena).run(effort, seed);
        if (outcome != ReliefOutcome::lost || is_last) return outcome;
    }
}

}  // namespace glyphmesh::detail
