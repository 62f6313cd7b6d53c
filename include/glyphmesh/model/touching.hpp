// Groups boxes that touch, since only the items in those can need uniting.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
#include "../core/budget.hpp"
#include "../core/limits.hpp"
#include "../core/sort.hpp"
#include "../geometry/areas/nesting.hpp"
#include "pen_box.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// `band` is sorted by the left edge.
inline bool join_band(Slice<const PenBox> boxes, Slice<const Keyed> band, std::int64_t clearance, Groups& groups,
                      Budget& budget) {
    for (std::uint32_t i = 0; i < band.size; ++i) {
        const PenBox& box = boxes[band[i].index];
        for (std::uint32_t j = i + 1; j < band.size && boxes[band[j].index].low.x <= box.high.x + clearance; ++j) {
            if (!budget.spend(2)) return false;
            const PenBox& other = boxes[band[j].index];
            if (greater(box.low.y, other.low.y) > lesser(box.high.y, other.high.y) + clearance) continue;
            budget.spend(4);
            groups.join(band[i].index, band[j].index);
        }
    }
    return true;
}

// Each box in every horizontal band that it reaches, keyed by the band and in order from the left within it. A band is
// as high as a box is on average, so that lines of text are searched apart and a box is in few bands.
inline bool list_by_band(Slice<const PenBox> boxes, std::int64_t clearance, Array<Keyed>& entries, Arena& arena) {
    Slice<Keyed> by_left_edge;
    if (!allocate(arena, boxes.size, by_left_edge)) return false;
    std::int64_t bottom = INT64_MAX;
    std::int64_t heights = 0;
    for (std::uint32_t i = 0; i < boxes.size; ++i) {
        by_left_edge[i] = {boxes[i].low.x, i};
        bottom = lesser(bottom, boxes[i].low.y);
        heights += boxes[i].high.y + clearance - boxes[i].low.y;
    }
    const std::int64_t band_height = heights / greater(boxes.size, 1U) + 1;
    if (!sort_keyed(by_left_edge, arena)) return false;
    for (const Keyed& entry : by_left_edge) {
        const PenBox& box = boxes[entry.index];
        const std::int64_t last = (box.high.y + clearance - bottom) / band_height;
        for (std::int64_t band = (box.low.y - bottom) / band_height; band <= last; ++band)
            if (!entries.push({band, entry.index})) return false;
    }
    return sort_keyed(entries.slice(), arena);
}

// The boxes' indices in order, each keyed by the first of its group. Boxes within `clearance` of each other touch.
inline Result<Slice<Keyed>> group_touching(Slice<const PenBox> boxes, std::int64_t clearance, Arena& arena) {
    Slice<Keyed> order;
    if (!allocate(arena, boxes.size, order)) return out_of_memory;
    const Arena::Scope scope(arena);
    Groups groups;
    Array<Keyed> entries(arena);
    if (!groups.begin(boxes.size, arena) || !list_by_band(boxes, clearance, entries, arena)) return out_of_memory;

    Budget budget(limits::overlap_steps, arena.allowance, cost::comparison);
    for (Slice<const Keyed> left = entries.slice(); !left.empty();) {
        if (!join_band(boxes, take_equal_keys(left), clearance, groups, budget))
            return Error(ErrorCode::limit_exceeded, "too many glyphs lie on top of one another to merge");
    }
    for (std::uint32_t i = 0; i < boxes.size; ++i) order[i] = {groups.first_of(i), i};
    if (!sort_keyed(order, arena)) return out_of_memory;
    return order;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
