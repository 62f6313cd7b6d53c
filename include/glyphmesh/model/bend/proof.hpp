// Finds the flaws of a skin: triangles that have no area, are turned over or meet another.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/budget.hpp"
#include "skin.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

inline constexpr Error bends_into_itself{
    ErrorCode::limit_exceeded,
    "a bent solid has details too fine to keep apart; raise the curve quality or the radius"};

class Inspector {
public:
    Inspector(const Skin& skin, Arena& arena)
        : skin_(skin),
          arena_(arena),
          budget_(limits::bend_tests + std::uint64_t{limits::bend_tests_per_triangle} * skin.triangles.size(),
                  arena.allowance, cost::triangle_pair) {}

    [[nodiscard]] bool is_exhausted() const { return budget_.exhausted(); }

    void note_change(std::uint32_t triangle) const { tree_.enlarge(triangle, skin_.box_of(triangle)); }

    // Call it once, before the others. It sets the mark of each triangle that has a flaw, and perhaps of those next to
    // one with no area. What it keeps is in scratch.
    Result<> mark_flawed(Slice<bool> marks) {
        Slice<Box> boxes;
        if (!allocate(arena_, marks.size, boxes)) return out_of_memory;
        for (std::uint32_t triangle = 0; triangle < marks.size; ++triangle) boxes[triangle] = skin_.box_of(triangle);
        GLYPHMESH_TRY(tree_.build(boxes, arena_));

        const Arena::Scope scope(arena_);
        Slice<Facet> facets;
        if (!allocate(arena_, marks.size, facets)) return out_of_memory;
        for (std::uint32_t triangle = 0; triangle < marks.size; ++triangle) {
            marks[triangle] = has_own_flaw(triangle);
            facets[triangle] = skin_.facet_of(triangle);
        }
        const auto test = [&](std::uint32_t a, std::uint32_t b) {
            if (meet(facets[a], facets[b])) marks[a] = marks[b] = true;
            return budget_.spend();
        };
        return tree_.for_each_pair(test) ? Result<>{} : bends_into_itself;
    }

    // One for a flaw of its own, and one for each other triangle that it meets.
    std::uint32_t count_flaws(std::uint32_t triangle) {
        if (skin_.is_gone(triangle)) return 0;
        std::uint32_t count = has_own_flaw(triangle) ? 1 : 0;
        tree_.for_each_meeting(skin_.box_of(triangle), [&](std::uint32_t other) {
            if (other != triangle && budget_.spend() && do_meet(triangle, other)) ++count;
        });
        return count;
    }

    // Calls `visit` with each triangle at a node.
    void for_each_at(std::uint32_t node, FunctionRef<void(std::uint32_t)> visit) {
        const Vec3d& place = skin_.nodes[node].place;
        tree_.for_each_meeting({to_floats(place), to_floats(place)}, [&](std::uint32_t triangle) {
            budget_.spend();
            if (skin_.facet_of(triangle).has(&place) && !skin_.is_gone(triangle)) visit(triangle);
        });
    }

private:
    [[nodiscard]] bool has_own_flaw(std::uint32_t triangle) const {
        return !skin_.is_gone(triangle) && (!skin_.has_area(triangle) || skin_.is_turned_over(triangle));
    }

    [[nodiscard]] bool do_meet(std::uint32_t a, std::uint32_t b) const {
        return meet(skin_.facet_of(a), skin_.facet_of(b)) && skin_.has_area(a) && skin_.has_area(b);
    }

    const Skin& skin_;
    Arena& arena_;
    Budget budget_;
    BoxTree tree_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
