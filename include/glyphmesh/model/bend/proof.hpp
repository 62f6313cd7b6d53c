// Finds the flaws of a skin: triangles that have no area, are turned over or meet another.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/budget.hpp"
#include "berths.hpp"
#include "skin.hpp"

namespace glyphmesh::detail {

inline constexpr Error bends_into_itself{
    ErrorCode::limit_exceeded,
    "a bent solid has details too fine to keep apart; raise the curve quality or the radius"};

// Marks each triangle that has a flaw, and perhaps those next to one with no area. True if it marks any.
inline Result<bool> mark_flawed(const Skin& skin, const Berths& berths, Slice<bool> marks, Budget& budget,
                                Arena& arena) {
    const Arena::Scope scope(arena);
    Slice<Triangle> of_nodes;
    Slice<PlanarFacet> facets;
    if (!allocate(arena, marks.size, of_nodes) || !allocate(arena, marks.size, facets)) return out_of_memory;
    bool has_flaws = false;
    for (std::uint32_t i = 0; i < marks.size; ++i) {
        of_nodes[i] = {{skin.node_at(i, 0), skin.node_at(i, 1), skin.node_at(i, 2)}};
        facets[i] = PlanarFacet(skin.facet_of(i));
        marks[i] = !skin.is_gone(i) && skin.has_own_flaw(i, facets[i]);
        has_flaws = has_flaws || marks[i];
    }
    const auto test = [&](std::uint32_t a, std::uint32_t b) {
        if (meet(facets[a], facets[b])) has_flaws = marks[a] = marks[b] = true;
    };
    GLYPHMESH_TRY(Sieve(skin.places, of_nodes, berths, {test, budget}, arena).run());
    if (budget.exhausted()) return bends_into_itself;
    return has_flaws;
}

GLYPHMESH_BEGIN_COLD

// Finds the flaws of single triangles, while the skin changes.
class Inspector {
public:
    Inspector(const Skin& skin, Budget& budget) : skin_(skin), budget_(budget) {}

    // Call it once, before the others. What it keeps is in scratch.
    Result<> begin(Arena& arena) {
        Slice<Box> boxes;
        if (!allocate(arena, skin_.triangles.size, boxes)) return out_of_memory;
        for (std::uint32_t triangle = 0; triangle < boxes.size; ++triangle) boxes[triangle] = skin_.box_of(triangle);
        return tree_.build(boxes, arena);
    }

    void note_change(std::uint32_t triangle) const { tree_.enlarge(triangle, skin_.box_of(triangle)); }

    // One for a flaw of its own, and one for each other triangle that it meets.
    std::uint32_t count_flaws(std::uint32_t triangle) {
        if (skin_.is_gone(triangle)) return 0;
        const PlanarFacet own(skin_.facet_of(triangle));
        std::uint32_t count = skin_.has_own_flaw(triangle, own) ? 1 : 0;
        if (!own.has_area()) return count;
        tree_.for_each_meeting(skin_.box_of(triangle), [&](std::uint32_t other) {
            if (other == triangle || !budget_.spend()) return;
            const PlanarFacet facet(skin_.facet_of(other));
            if (meet(own, facet) && facet.has_area()) ++count;
        });
        return count;
    }

    // Calls `visit` with each triangle at a node.
    void for_each_at(std::uint32_t node, FunctionRef<void(std::uint32_t)> visit) {
        const Vec3d& place = skin_.places[node];
        tree_.for_each_meeting({to_floats(place), to_floats(place)}, [&](std::uint32_t triangle) {
            budget_.spend();
            if (skin_.facet_of(triangle).has(&place) && !skin_.is_gone(triangle)) visit(triangle);
        });
    }

private:
    const Skin& skin_;
    Budget& budget_;
    BoxTree tree_;
};

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail
