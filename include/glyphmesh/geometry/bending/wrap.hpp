// Wrapping space round a cylinder, and the radii at which that or an arc can be done.
#pragma once

#include <cstdint>

#include "../../api/transform.hpp"
#include "../../core/checks.hpp"
#include "../../core/grid.hpp"
#include "cuts.hpp"
#include "rail.hpp"

namespace glyphmesh::detail {

// Lays x and z along the rail of an arc. Each facet of the cylinder is mapped as a whole, so caps stay flat between two
// cuts, and thin triangles do not stand on edge as they would on a true curve.
class Wrap {
public:
    Wrap(double radius, double em_size, std::uint32_t quality)
        : rail_(Rail::arc(radius, em_size, quality)), tolerance_(5 * em_size / quality / quality) {
        cuts_.x_spacing = rail_.bay_length();
        cuts_.short_edge = em_size / 2;
        // An edge that crosses a plane within the slack takes a short cut past the polygon's corner, which could turn a
        // sliver over. Hold that to two steps of the grid.
        const double turn_at_corner = cuts_.x_spacing / magnitude(rail_.radius());
        cuts_.slack = lesser(cuts_.slack, 2 * em_size / grid_per_em / (turn_at_corner * cuts_.x_spacing));
    }

    [[nodiscard]] const Cuts& cuts() const { return cuts_; }

    // From now on, what lies between the two heights is cut into bands too, and each cell into two halves that are
    // mapped linearly. No plane then twists, so solids stay exactly as sound as they were.
    void keep_planes_flat(double back_z, double front_z) {
        constexpr double most_bands = 4;
        const double stray = (front_z - back_z) * cuts_.x_spacing / magnitude(rail_.radius()) / 4;  // with one band
        cuts_.z_spacing =
            (front_z - back_z) / static_cast<double>(1 + whole_below(lesser(stray / tolerance_, most_bands - 1)));
        cuts_.z_start = back_z;
    }

    // The point's new place as the offset, and what becomes of a small step from it along each axis.
    Transform operator()(const Vec3d& point) const {
        const Bay& facet = facet_at(point.x);
        const Tie tie = facet.tie_at(point.x);
        const Vec2d place =
            tie.at + tie.spoke * point.z + (facet.to.spoke - facet.from.spoke) * untwisting_at(point, facet);
        const Vec2d up = tie.up();
        const Vec2d along = Vec2d{up.y, -up.x} * (1 + point.z / rail_.radius());
        return {to_floats(Vec3d{place.x, point.y, place.y}),
                to_floats(Vec3d{along.x, 0, along.y}),
                {0, 1, 0},
                to_floats(Vec3d{up.x, 0, up.y})};
    }

private:
    struct KnownFacet {
        std::int64_t number = INT64_MAX;
        Bay bay{};
    };
    static constexpr std::uint32_t most_known = 8;

    [[nodiscard]] const Bay& facet_at(double x) const {
        const std::int64_t number = rail_.bay_at(x);
        KnownFacet& known = known_[static_cast<std::uint64_t>(number) % most_known];
        if (known.number != number) known = {number, rail_.bay(number)};
        return known.bay;
    }

    // The smooth map has a term in the product of the shares across a cell. Their minimum is linear in each half.
    [[nodiscard]] double untwisting_at(const Vec3d& point, const Bay& facet) const {
        if (cuts_.z_spacing == 0) return 0;
        const double across = (point.x - facet.from.x) / cuts_.x_spacing;
        const double bands = (point.z - cuts_.z_start) / cuts_.z_spacing;
        const double up = bands - static_cast<double>(whole_below(bands));
        return (lesser(across, up) - across * up) * cuts_.z_spacing;
    }

    Rail rail_;
    double tolerance_;
    Cuts cuts_;
    mutable KnownFacet known_[most_known];  // most points lie within a few facets of the one before
};

// Whether what lies in the box can be wrapped with that radius. If not, the error gives the least that would do.
inline Result<> check_radius(Field field, float radius, const Box& box, float em_size) {
    const bool is_arc = field == Field::bend_arc;
    const float inward = radius > 0 ? -(is_arc ? box.low.y : box.low.z) : (is_arc ? box.high.y : box.high.z);
    // With room to keep the points next to the axis apart, and the two ends.
    const float for_depth = inward * 1.02F;
    const float for_width = (box.high.x - box.low.x) * static_cast<float>(1.002 / (2 * half_turn));
    // Floats are coarse far out, and many turns would bring that back beside the origin.
    const float farthest = greater(-box.low.x, box.high.x);
    const float for_distance = farthest > 64 * em_size ? farthest * static_cast<float>(1 / (2 * half_turn)) : 0;
    const float least = greater(greater(for_depth, for_width), for_distance);
    if (magnitude(radius) >= least) return {};
    const char* message = is_arc ? "bend.arc is too small: the text would reach past the circle's centre"
                                 : "bend.cylinder is too small: the depth would turn the solid inside out";
    if (for_width > for_depth) {
        message = is_arc ? "bend.arc is too small: the text would overlap itself round the circle"
                         : "bend.cylinder is too small: the text would overlap itself round the cylinder";
    }
    if (for_distance > greater(for_depth, for_width)) {
        message = is_arc ? "bend.arc is too small: the text lies over 64 EM and a whole turn from the origin"
                         : "bend.cylinder is too small: the text lies over 64 EM and a whole turn from the origin";
    }
    return bad_option(field, message).with_limit(radius > 0 ? least : -least);
}

}  // namespace glyphmesh::detail
