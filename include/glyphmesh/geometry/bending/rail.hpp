// Rails: lines along which the x axis is laid, while y stands away from them.
#pragma once

#include <cstdint>

#include "../../core/array.hpp"
#include "../../core/attributes.hpp"
#include "../bevel/vec2d.hpp"
#include "cuts.hpp"

namespace glyphmesh::detail {

// Where the upright line at one x goes: its point at height y lies at `at + spoke * y`.
struct Tie {
    double x;
    Vec2d at;
    Vec2d spoke;

    // The spoke's direction. Between two that are opposite, it may have none.
    [[nodiscard]] Vec2d up() const { return dot(spoke, spoke) > 0 ? unit(spoke) : Vec2d{0, 1}; }
};

// The stretch between two ties in a row, across which both their places and their spokes are blended.
struct Bay {
    Tie from;
    Tie to;

    [[nodiscard]] Tie tie_at(double x) const {
        const double share = (x - from.x) / (to.x - from.x);
        return {x, from.at + (to.at - from.at) * share, from.spoke + (to.spoke - from.spoke) * share};
    }
    Vec2d operator()(const Vec2d& point) const {
        const Tie tie = tie_at(point.x);
        return tie.at + tie.spoke * point.y;
    }
};

GLYPHMESH_BEGIN_COLD

// Its ties are numbered from left to right, without end. Bay n starts at tie n.
class Rail {
public:
    // A polygon within the circle about (0, -radius): `quality` steps to a turn, and within 5 / quality^2 EM.
    static Rail arc(double radius, double em_size, std::uint32_t quality) {
        constexpr double straight = 0x1p30;  // in EM: no text shows a larger radius, and doubles would lose the grid
        Rail rail;
        rail.radius_ = clamp(radius, -straight * em_size, straight * em_size);
        const double steps = quality * square_root(greater(1.0, magnitude(rail.radius_) / em_size));
        rail.bay_count_ = -4 * whole_below(-steps / 4);
        rail.period_ = 2 * half_turn * magnitude(rail.radius_);
        return rail;
    }

    // Borrows two or more ties whose x rises. A closed path goes round again; an open one keeps to its outer bays.
    static Rail path(Slice<const Tie> ties, bool is_closed) {
        Rail rail;
        rail.ties_ = ties;
        rail.bay_count_ = ties.size - 1;
        rail.period_ = is_closed ? ties[ties.size - 1].x - ties[0].x : 0;
        return rail;
    }

    // Of an arc.
    [[nodiscard]] double radius() const { return radius_; }
    [[nodiscard]] double bay_length() const { return period_ / static_cast<double>(bay_count_); }

    [[nodiscard]] std::int64_t bay_at(double x) const {
        if (ties_.empty()) return whole_below(x / bay_length());
        const std::int64_t rounds = period_ > 0 ? whole_below(clamp((x - ties_[0].x) / period_, -0x1p30, 0x1p30)) : 0;
        x -= static_cast<double>(rounds) * period_;
        std::uint32_t low = 0;
        for (std::uint32_t high = ties_.size - 1; high - low > 1;) {
            const std::uint32_t middle = (low + high) / 2;
            (ties_[middle].x <= x ? low : high) = middle;
        }
        return rounds * bay_count_ + low;
    }

    [[nodiscard]] Bay bay(std::int64_t number) const {
        if (period_ == 0) number = clamp<std::int64_t>(number, 0, bay_count_ - 1);
        return {tie(number), tie(number + 1)};
    }

    // An arc has bands across its bays, and a path none.
    [[nodiscard]] double band_height() const { return ties_.empty() ? bay_length() / 2 : 0; }

    // Within a band, the reciprocal of the radius is made to grow evenly. Each cell is then mapped as in a perspective,
    // which keeps lines straight: outlines that were apart stay apart.
    [[nodiscard]] Vec2d in_band(const Vec2d& point) const {
        const double height = band_height();
        if (height == 0) return point;
        const double low = static_cast<double>(whole_below(point.y / height)) * height;
        const double low_radius = radius_ + low;
        if (magnitude(low_radius + height / 2) < height) return point;  // the centre has no reciprocal
        const double rise = point.y - low;
        return {point.x, low + rise * low_radius / (low_radius + height - rise)};
    }

    Vec2d operator()(const Vec2d& point) const { return bay(bay_at(point.x))(in_band(point)); }

private:
    [[nodiscard]] Tie tie(std::int64_t number) const {
        if (period_ == 0) return ties_[static_cast<std::size_t>(number)];
        const std::int64_t within = (number % bay_count_ + bay_count_) % bay_count_;
        if (!ties_.empty()) {
            const std::int64_t rounds = (number - within) / bay_count_;
            Tie tie = ties_[static_cast<std::size_t>(within)];
            tie.x += static_cast<double>(rounds) * period_;
            return tie;
        }
        const std::int64_t nearest = 2 * within > bay_count_ ? within - bay_count_ : within;
        const Angle angle = angle_of_radians(static_cast<double>(nearest) * bay_length() / radius_);
        return {static_cast<double>(number) * bay_length(),
                {angle.sine * radius_, (angle.cosine - 1) * radius_},
                {angle.sine, angle.cosine}};
    }

    Slice<const Tie> ties_;  // none for an arc
    std::int64_t bay_count_ = 0;
    double period_ = 0;  // 0 if it is open
    double radius_ = 0;
};

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail
