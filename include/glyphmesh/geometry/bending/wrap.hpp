// Wrapping space round an axis: along an arc, or round a cylinder.
#pragma once

#include <cstdint>

#include "../../api/transform.hpp"
#include "../../core/checks.hpp"
#include "../../core/grid.hpp"
#include "../angles.hpp"
#include "cuts.hpp"

namespace glyphmesh::detail {

// Wraps the x axis round a polygon that stands for a circle. Each facet of the polygon is mapped as a whole, so what
// was flat or parallel between two cuts stays so, and thin triangles do not stand on edge as they would on a true
// curve.
class Wrap {
public:
    enum class Kind : std::uint8_t { arc, cylinder };

    Wrap(Kind kind, double radius, double em_size, std::uint32_t quality) : kind_(kind) {
        constexpr double straight = 0x1p30;  // in EM: no text shows a larger radius, and doubles would lose the grid
        radius_ = clamp(radius, -straight * em_size, straight * em_size);
        // As for any curve: `quality` steps to a turn, and within 5 / quality^2 EM.
        const double steps = quality * square_root(greater(1.0, magnitude(radius_) / em_size));
        facet_count_ = -4 * whole_below(-steps / 4);
        half_facet_ = angle_of_radians(half_turn / static_cast<double>(facet_count_));
        cuts_.x_spacing = 2 * half_turn * magnitude(radius_) / static_cast<double>(facet_count_);
        if (kind == Kind::arc) cuts_.y_spacing = cuts_.x_spacing / 2;
        // An edge that crosses a plane within the slack takes a short cut past the polygon's corner, which could turn a
        // sliver over. Hold that to two steps of the grid.
        const double turn_at_corner = 2 * half_turn / static_cast<double>(facet_count_);
        cuts_.slack = lesser(cuts_.slack, 2 * em_size / grid_per_em / (turn_at_corner * cuts_.x_spacing));
    }

    [[nodiscard]] const Cuts& cuts() const { return cuts_; }

    // The point's new place as the offset, and what becomes of a small step from it along each axis.
    Transform operator()(const Vec3d& point) const {
        const double height = kind_ == Kind::arc ? height_in_band(point.y) : point.z;
        const double steps = point.x / cuts_.x_spacing * (radius_ > 0 ? 1 : -1);
        const std::int64_t facet = whole_below(steps);
        const Angle middle = middle_of(facet);
        const double aside = half_facet_.sine * (2 * (steps - static_cast<double>(facet)) - 1);
        const Vec3d spoke{middle.sine * half_facet_.cosine + middle.cosine * aside,
                          middle.cosine * half_facet_.cosine - middle.sine * aside, 0};

        const Vec3 place = to_floats(spoke * (radius_ + height) - Vec3d{0, radius_, 0});
        const Vec3d outward = spoke * (1 / length_of(spoke));
        const Vec3 along = to_floats(Vec3d{outward.y, -outward.x, 0} * (1 + height / radius_));
        const Vec3 up = to_floats(outward);
        if (kind_ == Kind::arc) return {{place.x, place.y, static_cast<float>(point.z)}, along, up, {0, 0, 1}};
        return {{place.x, static_cast<float>(point.y), place.y}, {along.x, 0, along.y}, {0, 1, 0}, {up.x, 0, up.y}};
    }

private:
    [[nodiscard]] Angle middle_of(std::int64_t facet) const {
        const std::int64_t half = facet_count_ / 2;
        const std::int64_t nearest = ((facet + half) % facet_count_ + facet_count_) % facet_count_ - half;
        return angle_of_radians(half_turn * (static_cast<double>(nearest) + 0.5) / static_cast<double>(half));
    }

    // Between two cuts, the reciprocal of the radius grows evenly. Each cell is then mapped as in a perspective, which
    // keeps lines straight: no triangle turns over, and outlines that were apart stay apart.
    [[nodiscard]] double height_in_band(double y) const {
        const double spacing = cuts_.y_spacing;
        const double low = static_cast<double>(whole_below(y / spacing)) * spacing;
        const double low_radius = radius_ + low;
        if (magnitude(low_radius + spacing / 2) < spacing) return y;  // the centre has no reciprocal
        const double rise = y - low;
        return low + rise * low_radius / (low_radius + spacing - rise);
    }

    Kind kind_;
    double radius_;
    std::int64_t facet_count_;  // to a whole turn
    Angle half_facet_;
    Cuts cuts_;
};

// Calls `visit` with the wrapped end of each piece that an edge is cut into, in order. That returns false to stop.
template <class Visit>
bool wrap_edge(const Wrap& wrap, Vec3d from, const Vec3d& to, const Visit& visit) {
    for (Cuts::Cut cut = wrap.cuts().of_edge(from, to); cut.rank > 0; cut = wrap.cuts().of_edge(from, to)) {
        const Vec3d middle = from + (to - from) * cut.share;
        if (!wrap_edge(wrap, from, middle, visit)) return false;
        from = middle;
    }
    return visit(wrap(to).offset);
}

// Whether what lies in the box can be wrapped with that radius. If not, the error gives the least that would do.
inline Result<> check_radius(Wrap::Kind kind, float radius, const Box& box, float em_size) {
    const bool is_arc = kind == Wrap::Kind::arc;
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
    return bad_option(is_arc ? Field::bend_arc : Field::bend_cylinder, message).with_limit(radius > 0 ? least : -least);
}

}  // namespace glyphmesh::detail
