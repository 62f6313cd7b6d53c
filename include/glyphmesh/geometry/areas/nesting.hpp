// Which holes belong to which outside.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/sort.hpp"
#include "../region.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Numbered things that are joined into ever larger groups.
class Groups {
public:
    // Each starts as a group of its own. False when memory runs out.
    [[nodiscard]] bool begin(std::uint32_t count, Arena& arena) {
        if (!allocate(arena, count, leaders_)) return false;
        for (std::uint32_t i = 0; i < count; ++i) leaders_[i] = i;
        return true;
    }
    // The lowest number in the group.
    std::uint32_t first_of(std::uint32_t member) {
        while (leaders_[member] != member) member = leaders_[member] = leaders_[leaders_[member]];
        return member;
    }
    // False if they were in one group already.
    bool join(std::uint32_t a, std::uint32_t b) {
        a = first_of(a);
        b = first_of(b);
        leaders_[greater(a, b)] = lesser(a, b);
        return a != b;
    }

private:
    Slice<std::uint32_t> leaders_;
};

// The loop that each point lies on.
inline Result<Slice<std::uint32_t>> loop_numbers(const Loops& loops, Arena& arena) {
    Slice<std::uint32_t> numbers;
    if (!allocate(arena, loops.points.size, numbers)) return out_of_memory;
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop)
        for (std::uint32_t i = loops.start(loop); i < loops.ends[loop]; ++i) numbers[i] = loop;
    return numbers;
}

// Joins the loops of each connected part of a region. `groups` has a member for each loop.
inline Result<> join_parts(const Region& region, Groups& groups, Arena& arena) {
    const Arena::Scope scope(arena);
    const Result<Slice<std::uint32_t>> loop_of = loop_numbers(region.loops, arena);
    if (!loop_of) return loop_of.error();
    for (const auto& [corner] : region.triangles) {
        groups.join((*loop_of)[corner[0]], (*loop_of)[corner[1]]);
        groups.join((*loop_of)[corner[0]], (*loop_of)[corner[2]]);
    }
    return {};
}

// A copy of simple loops in which each outside is followed by its holes. An island in a hole is an outside like any
// other, and doubled_area tells the two kinds apart.
inline Result<Loops> nest(const Loops& loops, Arena& arena) {
    return without_scratch(arena, [&]() -> Result<Loops> {
        const Result<Region> region = fill_simple(loops, arena);
        if (!region) return region.error();
        Groups parts;
        Slice<Keyed> order;
        if (!parts.begin(loops.ends.size, arena) || !allocate(arena, loops.ends.size, order)) return out_of_memory;
        GLYPHMESH_TRY(join_parts(*region, parts, arena));
        for (std::uint32_t loop = 0; loop < order.size; ++loop) {
            const bool is_hole = doubled_area(loops.points_of(loop)) < 0;
            order[loop] = {std::int64_t{2} * parts.first_of(loop) + (is_hole ? 1 : 0), loop};
        }
        Loops nested;
        if (!sort_keyed(order, arena) || !allocate(arena, loops.points.size, nested.points) ||
            !allocate(arena, loops.ends.size, nested.ends))
            return out_of_memory;
        std::uint32_t count = 0;
        for (std::uint32_t place = 0; place < order.size; ++place) {
            for (const Point p : loops.points_of(order[place].index)) nested.points[count++] = p;
            nested.ends[place] = count;
        }
        return nested;
    });
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
