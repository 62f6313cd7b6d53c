// Groups the glyphs of a text into runs whose boxes touch, since only those can need merging.
#pragma once

#include <cstdint>

#include "../core/budget.hpp"
#include "../core/limits.hpp"
#include "../core/numbers.hpp"
#include "../core/sort.hpp"
#include "../geometry/loops.hpp"
#include "../text/placed_text.hpp"
#include "placer.hpp"

namespace glyphmesh::detail {

// A glyph that draws something.
struct Member {
    const PlacedGlyph* glyph;
    Pen pen;
    GridBox box;  // about its own origin
    std::uint32_t point_count;
    std::uint32_t loop_count;
    std::uint32_t leader;  // an earlier member of its run, or itself

    [[nodiscard]] Pen low() const { return {pen.x + box.low.x, pen.y + box.low.y}; }
    [[nodiscard]] Pen high() const { return {pen.x + box.high.x, pen.y + box.high.y}; }
};

// Uniting moves a boundary by up to half this, so runs that are further apart stay apart.
inline constexpr std::int32_t run_clearance = 128;

inline std::uint32_t first_of_run(Slice<Member> members, std::uint32_t index) {
    while (members[index].leader != index) index = members[index].leader = members[members[index].leader].leader;
    return index;
}

// `band` is sorted by the left edge.
inline bool join_band(Slice<Member> members, Slice<Keyed> band, Budget& budget) {
    for (std::uint32_t i = 0; i < band.size; ++i) {
        const Member& member = members[band[i].index];
        for (std::uint32_t j = i + 1; j < band.size && band[j].key <= member.high().x + run_clearance; ++j) {
            if (!budget.spend(2)) return false;
            const Member& other = members[band[j].index];
            if (greater(member.low().y, other.low().y) > lesser(member.high().y, other.high().y) + run_clearance)
                continue;
            budget.spend(4);
            const std::uint32_t one = first_of_run(members, band[i].index);
            const std::uint32_t another = first_of_run(members, band[j].index);
            members[greater(one, another)].leader = lesser(one, another);
        }
    }
    return true;
}

// The members' indices, each keyed by the first member of its run, in order.
inline Result<Slice<Keyed>> find_runs(Slice<Member> members, Arena& arena) {
    Slice<Keyed> order;
    if (!allocate(arena, members.size, order)) return out_of_memory;
    for (std::uint32_t i = 0; i < members.size; ++i) order[i] = {members[i].low().y, members[i].leader = i};
    if (!sort_keyed(order, arena)) return out_of_memory;

    // Lines that do not reach one another are searched apart.
    Budget budget(limits::overlap_steps);
    for (std::uint32_t first = 0, last = 0; first < order.size; first = last) {
        for (std::int64_t top = order[first].key; last < order.size && order[last].key <= top + run_clearance; ++last) {
            top = greater(top, members[order[last].index].high().y);
            order[last].key = members[order[last].index].low().x;
        }
        const Slice<Keyed> band{order.data + first, last - first};
        if (!sort_keyed(band, arena)) return out_of_memory;
        if (!join_band(members, band, budget))
            return Error(ErrorCode::limit_exceeded, "too many glyphs lie on top of one another to merge");
    }
    for (std::uint32_t i = 0; i < members.size; ++i) order[i] = {first_of_run(members, i), i};
    if (!sort_keyed(order, arena)) return out_of_memory;
    return order;
}

}  // namespace glyphmesh::detail
