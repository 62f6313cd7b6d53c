// Keeps slivers out of the caps of a model, which may be many em across and is moved as a whole when it is saved.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "plan.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// In proportion to the least height. Negative if the corners run clockwise.
inline double thickness_of(const Triangle& triangle, Slice<const Point> points) {
    const Point corners[] = {points[triangle.corner[0]], points[triangle.corner[1]], points[triangle.corner[2]]};
    std::int64_t perimeter = 0;
    for (std::uint32_t i = 0; i < 3; ++i) perimeter += rough_length(corners[Triangulation::next(i)] - corners[i]);
    return static_cast<double>(turn(corners[0], corners[1], corners[2])) / static_cast<double>(perimeter);
}

// Flips a sliver's edge if that leaves two thicker triangles. The Delaunay rule would not always: it goes by angles,
// and so keeps a sliver whose neighbour reaches far across a plate.
inline bool flip_away_sliver(const Triangulation& mesh, std::uint32_t edge, Slice<const Point> points) {
    const Triangle& own = mesh.triangles[edge / 3];
    const std::uint32_t twin = mesh.twins[edge];
    if (twin == no_index || !is_sliver(own, points)) return false;
    const std::uint32_t left = mesh.origin(Triangulation::previous(edge));
    const std::uint32_t right = mesh.origin(Triangulation::previous(twin));
    const double thinner = lesser(thickness_of({{right, mesh.origin(twin), left}}, points),
                                  thickness_of({{left, mesh.origin(edge), right}}, points));
    const bool helps = thinner > thickness_of(own, points);
    if (helps) mesh.flip(edge);
    return helps;
}

inline Result<> clear_slivers(const Terrace& cap, Arena& arena) {
    const Arena::Scope scope(arena);
    GLYPHMESH_LET(plan, plan_of(cap, arena));
    const auto& [mesh, points] = plan;
    bool has_sliver = false;
    for (const Triangle& triangle : mesh.triangles) has_sliver = has_sliver || is_sliver(triangle, points);
    if (!has_sliver) return {};
    GLYPHMESH_TRY(find_neighbours(mesh, points.size, arena));
    constexpr std::uint32_t most_passes = 16;  // a sliver behind another has to wait for it
    bool has_flipped = true;
    for (std::uint32_t pass = 0; pass < most_passes && has_flipped; ++pass) {
        has_flipped = false;
        for (std::uint32_t edge = 0; edge < mesh.twins.size; ++edge)
            has_flipped = flip_away_sliver(mesh, edge, points) || has_flipped;
    }
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
