// Whether triangles in space meet, decided exactly. Coordinates are whole numbers within `lattice_reach` of 0.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "../../core/attributes.hpp"
#include "../vec3d.hpp"

namespace glyphmesh::detail {

inline constexpr double lattice_reach = 0x1p34;

// More than rounding can add to the volume between these two steps and any third on the lattice.
inline double doubt_in_volume(const Vec3d& b, const Vec3d& c) {
    return (dot(b, b) + dot(c, c)) * (lattice_reach * 0x1p-48);
}

// The sign of the volume between three steps. Where doubles cannot tell, it is small enough for arithmetic that wraps.
inline int sign_of_volume(const Vec3d& a, const Vec3d& b, const Vec3d& c) {
    const double estimate = dot(a, cross(b, c));
    if (magnitude(estimate) > doubt_in_volume(b, c)) return estimate > 0 ? 1 : -1;
    const auto whole = [](double value) { return static_cast<std::uint64_t>(static_cast<std::int64_t>(value)); };
    const auto volume = static_cast<std::int64_t>(whole(a.x) * (whole(b.y) * whole(c.z) - whole(b.z) * whole(c.y)) +
                                                  whole(a.y) * (whole(b.z) * whole(c.x) - whole(b.x) * whole(c.z)) +
                                                  whole(a.z) * (whole(b.x) * whole(c.y) - whole(b.y) * whole(c.x)));
    return volume > 0 ? 1 : volume < 0 ? -1 : 0;
}

// Corners that triangles share have one address. Others are apart, even if they lie in one place.
struct Facet {
    const Vec3d* corner[3];

    [[nodiscard]] bool has(const Vec3d* node) const {
        return (int{node == corner[0]} | int{node == corner[1]} | int{node == corner[2]}) != 0;
    }

    [[nodiscard]] int side_of(const Vec3d& point) const {
        return sign_of_volume(point - *corner[0], *corner[1] - *corner[0], *corner[2] - *corner[0]);
    }

    // An axis, pointing the way from which it runs counter-clockwise. Zero if it has no area.
    [[nodiscard]] Vec3d viewpoint() const {
        for (const Vec3d& axis : {Vec3d{0, 0, 1}, Vec3d{0, 1, 0}, Vec3d{1, 0, 0}})
            if (const int sign = side_of(*corner[0] + axis); sign != 0) return axis * sign;
        return {0, 0, 0};
    }

    // For a segment whose ends lie on those sides of its plane. Edges and ends count.
    [[nodiscard]] GLYPHMESH_NOINLINE bool meets(const Vec3d& from, int from_side, const Vec3d& to, int to_side) const {
        if (from_side == to_side) return from_side == 0 && meets_in_plane(from, to);
        const int inside = to_side > from_side ? 1 : -1;
        for (int i = 0; i < 3; ++i)
            if (sign_of_volume(to - from, *corner[i] - from, *corner[(i + 1) % 3] - from) == -inside) return false;
        return true;
    }

    // They are apart if the line of one of its edges parts them, or that of the segment.
    [[nodiscard]] bool meets_in_plane(const Vec3d& from, const Vec3d& to) const {
        const Vec3d axis = viewpoint();
        int corners_to_left = 0;
        for (int i = 0; i < 3; ++i) {
            const Vec3d along = *corner[(i + 1) % 3] - *corner[i];
            if (sign_of_volume(axis, along, from - *corner[i]) < 0 && sign_of_volume(axis, along, to - *corner[i]) < 0)
                return false;
            corners_to_left += sign_of_volume(axis, to - from, *corner[i] - from);
        }
        return magnitude(corners_to_left) < 3;
    }
};

// A facet with its plane as doubles have it, which tells the side of most points at little cost.
struct PlanarFacet : Facet {
    Vec3d normal;  // its length is twice the area
    double doubt;  // a product of `normal` and a step has the right sign if it is further from 0

    explicit PlanarFacet(const Facet& facet) : Facet(facet) {
        const Vec3d side = *corner[1] - *corner[0];
        const Vec3d other_side = *corner[2] - *corner[0];
        normal = cross(side, other_side);
        doubt = doubt_in_volume(side, other_side);
    }

    // Notes the side of each corner of the other, or 0 where there is doubt, as there is for a shared one. Gives how
    // many more lie on one side than on the other.
    int note_plain_sides(const Facet& other, int (&sides)[3]) const {
        const auto side = [&](const Vec3d* point) {
            const double height = dot(normal, *point - *corner[0]);
            return int{height > doubt} - int{height < -doubt};
        };
        sides[0] = side(other.corner[0]);
        sides[1] = side(other.corner[1]);
        sides[2] = side(other.corner[2]);
        return magnitude(sides[0] + sides[1] + sides[2]);
    }

    [[nodiscard]] bool has_area() const { return dot(normal, normal) > doubt * doubt || viewpoint() != Vec3d{0, 0, 0}; }
};

inline constexpr int shared_corner = 2;  // in place of a side, for a corner that both facets have

// Whether an edge of either facet meets the other. `sides` are those of each one's corners, to the other.
inline bool has_piercing_edge(const Facet* const (&facets)[2], const int (&sides)[2][3]) {
    for (int own = 0; own < 2; ++own) {
        for (int i = 0; i < 3; ++i) {
            const int j = (i + 1) % 3;
            if (sides[own][i] != shared_corner && sides[own][j] != shared_corner &&
                facets[1 - own]->meets(*facets[own]->corner[i], sides[own][i], *facets[own]->corner[j], sides[own][j]))
                return true;
        }
    }
    return false;
}

// Anywhere but at the corner or the edge that they share. Both have an area.
inline bool meet(const PlanarFacet& a, const PlanarFacet& b) {
    const int unshared = 3 - int{a.has(b.corner[0])} - int{a.has(b.corner[1])} - int{a.has(b.corner[2])};
    if (unshared == 0) return true;
    int sides[2][3];  // of each one's corners, to the other
    if (b.note_plain_sides(a, sides[0]) == unshared || a.note_plain_sides(b, sides[1]) == unshared) return false;

    const Facet* const facets[] = {&a, &b};
    for (int own = 0; own < 2; ++own) {
        const Facet& other = *facets[1 - own];
        int sum = 0;
        for (int i = 0; i < 3; ++i) {
            const Vec3d* const corner = facets[own]->corner[i];
            if (sides[own][i] == 0) sides[own][i] = other.has(corner) ? shared_corner : other.side_of(*corner);
            if (sides[own][i] != shared_corner) sum += sides[own][i];
        }
        if (magnitude(sum) == unshared) return false;
        if (unshared == 1) return dot(a.viewpoint(), b.viewpoint()) < 0;  // in one plane, and folded onto each other
    }
    return has_piercing_edge(facets, sides);
}

}  // namespace glyphmesh::detail
