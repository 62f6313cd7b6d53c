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

    // Call it first, and again once there are more triangles. In scratch.
    Result<> index() {
        Slice<Box> boxes;
        if (!allocate(arena_, skin_.triangles.size(), boxes)) return out_of_memory;
        for (std::uint32_t triangle = 0; triangle < boxes.size; ++triangle) boxes[triangle] = skin_.box_of(triangle);
        return tree_.build(boxes, arena_);
    }

    void note_change(std::uint32_t triangle) const { tree_.enlarge(triangle, skin_.box_of(triangle)); }

    // Sets the mark of each triangle that has a flaw, and perhaps of those next to one with no area.
    Result<> mark_flawed(Slice<bool> marks) {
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

    // Calls `visit` with the triangle itself if it has a flaw of its own, and with each other one that it meets.
    void for_each_flaw(std::uint32_t triangle, FunctionRef<void(std::uint32_t)> visit) {
        if (skin_.is_gone(triangle)) return;
        if (has_own_flaw(triangle)) visit(triangle);
        tree_.for_each_meeting(skin_.box_of(triangle), [&](std::uint32_t other) {
            if (other != triangle && budget_.spend() && do_meet(triangle, other)) visit(other);
        });
    }

    // Calls `visit` with each triangle at a node, and the number of its corner there.
    void for_each_at(std::uint32_t node, FunctionRef<void(std::uint32_t, std::uint32_t)> visit) {
        const Vec3 place = to_floats(skin_.nodes[node].place);
        tree_.for_each_meeting({place, place}, [&](std::uint32_t triangle) {
            budget_.spend();
            for (std::uint32_t corner = 0; corner < 3; ++corner)
                if (skin_.node_at(triangle, corner) == node && !skin_.is_gone(triangle)) visit(triangle, corner);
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
