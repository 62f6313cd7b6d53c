// Moves every edge of simple loops to its right, which is outward. The result crosses itself, and the grown area is
// what it winds round positively.
//
// Let the moved edges be joined by arcs about the corners: forward where a corner opens, and backward where it
// closes. That curve winds round a place once for each separate part of the area that a disc at that place meets, less
// once for each hole that the disc contains (Guibas, Ramshaw and Stolfi's convolution). Holes so small would close
// anyway, and are left out. A forward arc is then replaced by tangents and a backward one by its chord. Both only add
// to the winding, and the chord only where the area is grown over anyway.
#pragma once

#include <cstdint>

#include "../../api/bevel.hpp"
#include "../../core/attributes.hpp"
#include "figures.hpp"

namespace glyphmesh::detail {

// Directions are points of this length, so that the sums and products that decide anything are exact.
inline constexpr std::int32_t unit_length = 1 << 29;
inline constexpr std::int64_t unit_squared = std::int64_t{unit_length} * unit_length;

inline double length_of(Point v) { return square_root(static_cast<double>(dot(v, v))); }

inline Point scaled(Point v, double factor) {
    return {round_to_integer<std::int32_t>(v.x * factor), round_to_integer<std::int32_t>(v.y * factor)};
}

inline Point direction_of(const Angle& angle) {
    return {static_cast<std::int32_t>(angle.cosine * unit_length), static_cast<std::int32_t>(angle.sine * unit_length)};
}

// Counter-clockwise, by the angle from the x axis to a direction.
inline Point rotated(Point v, Point direction) {
    return {static_cast<std::int32_t>(cross(v, {direction.y, direction.x}) / unit_length),
            static_cast<std::int32_t>(dot(v, {direction.y, direction.x}) / unit_length)};
}

class Offsetter {
public:
    // `distance` is above 0.
    Offsetter(std::int32_t distance, Corners corners, Arena& arena)
        : distance_(distance), corners_(corners), arena_(arena), writer_(arena) {}

    Result<Loops> run(const Loops& loops, std::uint32_t quality) {
        if (!spread_normals(quality) || !allocate(arena_, loops.points.size, sides_) ||
            !writer_.reserve_loops(loops.ends.size))
            return out_of_memory;
        GLYPHMESH_TRY(writer_.make_room(loops.points.size));
        for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) GLYPHMESH_TRY(add_loop(loops.points_of(loop)));
        return writer_.finish();
    }

private:
    struct Side {
        Point along;
        Point normal;
        double length;
    };

    static Side side_between(Point from, Point to) {
        const Point along = to - from;
        const double length = length_of(along);
        return {along, scaled({along.y, -along.x}, unit_length / length), length};
    }

    // The directions in which round corners touch their circles.
    bool spread_normals(std::uint32_t quality) {
        constexpr std::uint32_t least_steps = 2;   // with fewer, tangents stray far from the circle
        constexpr std::int32_t shortest_step = 8;  // the grid would round shorter ones into stairs
        const auto most_steps = static_cast<std::uint32_t>(distance_ / shortest_step * 3 / 2);
        const std::uint32_t steps = greater(least_steps, lesser(steps_per_quarter(quality), most_steps));
        if (!allocate(arena_, 4 * steps, normals_) || !allocate(arena_, 4 * steps, arc_)) return false;
        const Point step = direction_of(angle_of(90.0 / steps));
        normals_[0] = {unit_length, 0};
        for (std::uint32_t i = 1; i < steps; ++i) normals_[i] = rotated(normals_[i - 1], step);
        for (std::uint32_t i = steps; i < normals_.size; ++i) normals_[i] = turned_left(normals_[i - steps]);
        for (std::uint32_t i = 0; i < normals_.size; ++i)
            arc_[i] = i < steps ? meeting_of(normals_[i], normals_[i + 1]) : turned_left(arc_[i - steps]);
        least_turn_ = direction_of(angle_of(0.3 * 90 / steps));
        plain_cosine_ = dot(rotated(step, least_turn_), normals_[0]);
        return true;
    }

    Result<> add_loop(Slice<const Point> loop) {
        bool trims = true;
        if (const bool is_hole = doubled_area(loop) < 0; is_hole) {
            const GridBox box = bounds_of(loop);
            const Point size = box.high - box.low;
            if (lesser(size.x, size.y) <= 2 * distance_) return {};
            // In a hole that is little larger than the disc, trimmed corners could together uncover the middle.
            trims = greater(size.x, size.y) > 3 * distance_;
        }

        // The sides come first and by themselves, so that no corner has to wait for a square root to know its kind.
        for (std::uint32_t i = 0; i < loop.size; ++i)
            sides_[i] = side_between(loop[i], loop[i + 1 < loop.size ? i + 1 : 0]);
        for (std::uint32_t i = 0; i < loop.size; ++i) {
            const Side& before = sides_[(i > 0 ? i : loop.size) - 1];
            const Side& after = sides_[i];
            GLYPHMESH_TRY(writer_.make_room(normals_.size / 2 + 2));
            if (cross(before.along, after.along) < 0) {
                add_closing_corner(loop[i], before, after, trims);
            } else if (corners_ == Corners::round) {
                add_round_corner(loop[i], before.normal, after.normal);
            } else {
                add_mitred_corner(loop[i], before.normal, after.normal);
            }
        }
        writer_.close();
        return {};
    }

    // Where two edges with these normals meet once they are moved, from their corner.
    [[nodiscard]] Point meeting_of(Point first, Point second) const {
        const auto spread = static_cast<double>(unit_squared + dot(first, second));
        return scaled(first + second, double{unit_length} * distance_ / spread);
    }
    void add_meeting(Point corner, Point first, Point second) { writer_.add(corner + meeting_of(first, second)); }

    // Edges that lose no more than half their length are trimmed where they meet, which spares a crossing.
    void add_closing_corner(Point corner, const Side& before, const Side& after, bool trims) {
        const auto sine = static_cast<double>(cross(after.normal, before.normal));
        const auto spread = static_cast<double>(unit_squared + dot(before.normal, after.normal));
        constexpr double least_spread = 0x1p-16 * unit_squared;  // sharper than this, the meeting is ill defined
        if (trims && spread > least_spread && 2.0 * distance_ * sine <= lesser(before.length, after.length) * spread)
            return add_meeting(corner, before.normal, after.normal);
        writer_.add(corner + scaled(before.normal, distance_ / double{unit_length}));
        writer_.add(corner + scaled(after.normal, distance_ / double{unit_length}));
    }

    void add_round_corner(Point corner, Point first, Point last) {
        if (dot(first, last) < plain_cosine_) {
            const Point limit = rotated(last, {least_turn_.x, -least_turn_.y});
            const auto after = [&](std::uint32_t i) { return i + 1 < normals_.size ? i + 1 : 0; };
            if (std::uint32_t i = normal_after(rotated(first, least_turn_)); cross(normals_[i], limit) > 0) {
                add_meeting(corner, first, normals_[i]);
                for (; cross(normals_[after(i)], limit) > 0; i = after(i)) writer_.add(corner + arc_[i]);
                first = normals_[i];
            }
        }
        add_meeting(corner, first, last);
    }

    // The first one counter-clockwise from a direction.
    [[nodiscard]] std::uint32_t normal_after(Point direction) const {
        const bool upper = direction.y > 0 || (direction.y == 0 && direction.x > 0);
        std::uint32_t low = upper ? 0 : normals_.size / 2;
        std::uint32_t high = low + normals_.size / 2;
        while (high - low > 1) {
            const std::uint32_t middle = (low + high) / 2;
            (cross(direction, normals_[middle]) > 0 ? high : low) = middle;
        }
        return high < normals_.size ? high : 0;
    }

    GLYPHMESH_COLD void add_mitred_corner(Point corner, Point first, Point last) {
        constexpr std::int32_t reach = limits::grown_mitre;
        const std::int64_t cosine = dot(first, last);
        if (unit_squared + cosine >= 2 * unit_squared / (reach * reach)) return add_meeting(corner, first, last);
        const auto of_half_turn = [](std::int64_t sum) {
            return square_root(static_cast<double>(greater<std::int64_t>(sum, 0)) / (2.0 * unit_squared));
        };
        const double overshoot = (reach - of_half_turn(unit_squared + cosine)) / of_half_turn(unit_squared - cosine);
        const double scale = distance_ / double{unit_length};
        writer_.add(corner + scaled(first + scaled(turned_left(first), overshoot), scale));
        writer_.add(corner + scaled(last - scaled(turned_left(last), overshoot), scale));
    }

    std::int32_t distance_;
    Corners corners_;
    Arena& arena_;
    LoopWriter writer_;
    Slice<Side> sides_;  // of one loop
    Slice<Point> normals_;
    Slice<Point> arc_;               // the meeting of each of those with the next
    Point least_turn_{};             // a normal that is closer than this to an edge's own is passed over
    std::int64_t plain_cosine_ = 0;  // a round corner that turns less needs only one point
};

}  // namespace glyphmesh::detail
