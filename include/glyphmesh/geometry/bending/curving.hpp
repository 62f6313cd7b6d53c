// Curves loops along a rail.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../areas/booleans.hpp"
#include "../strokes/curves.hpp"
#include "rail.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

inline constexpr Error curved_too_far{ErrorCode::limit_exceeded, "a curved run or plate is over 8,192 EM across"};

// All is in grid steps. What it makes is in scratch.
class Curver {
public:
    // Loops come about `origin`, and go about `new_origin`.
    Curver(const Rail& rail, const Vec2d& origin, const Vec2d& new_origin, std::uint32_t quality, Arena& arena)
        : rail_(rail),
          origin_(origin),
          new_origin_(new_origin),
          tolerance_(greater(0.5 * grid_per_em / quality / quality, 0.5)),
          arena_(arena) {}

    // Loops that agreed along an edge still do. They may touch, and fill what they wind round counter-clockwise.
    Result<Loops> operator()(const Loops& loops) const {
        if (loops.points.empty()) return loops;
        GLYPHMESH_LET(folds, folds_within(bounds_of(loops.points)));
        if (folds.points.empty()) return follow(loops);
        // What is turned over would count against the rest, and so cut a hole in it.
        GLYPHMESH_LET(simple, remove_overlaps(loops, WindingRule::positive, arena_));
        GLYPHMESH_LET(upright, subtract(simple, folds, arena_));
        GLYPHMESH_LET(turned_over, intersect(simple, folds, arena_));
        reverse(turned_over);
        GLYPHMESH_LET(first, follow(upright));
        GLYPHMESH_LET(second, follow(turned_over));
        return concatenate(first, second, arena_);
    }

private:
    // The parts of the box that lie beyond the centre of a turn, as a rectangle in each bay.
    [[nodiscard]] Result<Loops> folds_within(const GridBox& box) const {
        const Vec2d low = origin_ + to_doubles(box.low);
        const Vec2d high = origin_ + to_doubles(box.high);
        const std::int64_t first = rail_.bay_at(low.x);
        const std::int64_t last = rail_.bay_at(high.x);
        if (last - first > limits::loop_points) return too_many_loop_points;
        const auto near_box = [&](double x, double y) {
            return Point{round_to_integer<std::int32_t>(clamp(x, low.x - 2, high.x + 2) - origin_.x),
                         round_to_integer<std::int32_t>(clamp(y, low.y - 2, high.y + 2) - origin_.y)};
        };
        LoopWriter writer(arena_);
        if (!writer.reserve_loops(static_cast<std::uint32_t>(last - first + 1))) return out_of_memory;
        for (std::int64_t number = first; number <= last; ++number) {
            const auto [from, to] = rail_.bay(number);
            const double breadth = cross(to.at - from.at, from.spoke + to.spoke);
            const double widening = cross(to.spoke - from.spoke, from.spoke + to.spoke);
            if (widening == 0 || lesser(breadth + widening * low.y, breadth + widening * high.y) >= 0) continue;
            const Point left = near_box(from.x, widening < 0 ? -breadth / widening : low.y - 2);
            const Point right = near_box(to.x, widening < 0 ? high.y + 2 : -breadth / widening);
            GLYPHMESH_TRY(writer.make_room(4));
            for (const Point corner : {left, Point{right.x, left.y}, right, Point{left.x, right.y}}) writer.add(corner);
            writer.close();
        }
        return writer.finish();
    }

    [[nodiscard]] Result<Loops> follow(const Loops& loops) const {
        LoopWriter writer(arena_);
        Array<Point> edge(arena_);
        if (!writer.reserve_loops(loops.ends.size)) return out_of_memory;
        for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
            const Slice<const Point> points = loops.points_of(loop);
            Point from = points[points.size - 1];
            for (const Point to : points) {
                const bool runs_back = sweep_order(to) < sweep_order(from);
                edge.clear();
                GLYPHMESH_TRY(follow_edge(runs_back ? to : from, runs_back ? from : to, edge));
                if (runs_back) reverse(edge.begin(), edge.end());
                GLYPHMESH_TRY(writer.make_room(edge.size()));
                for (const Point point : edge) writer.add(point);
                from = to;
            }
            writer.close();
        }
        return writer.finish();
    }

    // With both its ends.
    Result<> follow_edge(Point left, Point right, Array<Point>& points) const {
        const Vec2d start = origin_ + to_doubles(left);
        const Vec2d end = origin_ + to_doubles(right);
        const std::int64_t last = rail_.bay_at(end.x);
        GLYPHMESH_TRY(add(rail_(start), points));
        Vec2d from = start;
        for (std::int64_t number = rail_.bay_at(start.x); from.x < end.x; ++number) {
            const Bay bay = rail_.bay(number);
            const bool ends_here = number >= last || end.x <= bay.to.x;
            const Vec2d to = ends_here ? end : from + (end - from) * ((bay.to.x - from.x) / (end.x - from.x));
            const auto [first_share, stride] = cuts_within(bay, from, to);
            const std::int64_t cuts = -whole_below((first_share - 1) / stride);
            for (std::int64_t cut = 0; cut <= greater<std::int64_t>(cuts, 0); ++cut) {
                const Vec2d point =
                    cut < cuts ? from + (to - from) * (first_share + stride * static_cast<double>(cut)) : to;
                // A tiny step in line with a long one makes a sliver, which rounding to floats could turn over.
                constexpr double shortest_step = 32;
                if (lesser(length_of(point - start), length_of(end - point)) > shortest_step)
                    GLYPHMESH_TRY(add(bay(rail_.in_band(point)), points));
            }
            from = to;
        }
        return add(rail_(end), points);
    }

    // As shares of the way.
    struct EvenCuts {
        double first;
        double stride;
    };

    // A slanting edge is cut between an arc's bands. On a path it becomes a parabola.
    [[nodiscard]] EvenCuts cuts_within(const Bay& bay, const Vec2d& from, const Vec2d& to) const {
        if (from.y == to.y) return {1, 1};
        if (const double band = rail_.band_height(); band > 0) {
            const double start = (to.y > from.y ? from.y : -from.y) / band;
            const double stride = band / magnitude(to.y - from.y);
            return {(static_cast<double>(whole_below(start) + 1) - start) * stride, stride};
        }
        const double bow = length_of(bay.tie_at(to.x).spoke - bay.tie_at(from.x).spoke) * (to.y - from.y) / 4;
        const double stride = 1 / static_cast<double>(1 + whole_below(square_root(magnitude(bow) / tolerance_)));
        return {stride, stride};
    }

    Result<> add(const Vec2d& place, Array<Point>& points) const {
        const Vec2d at = place - new_origin_;
        if (greater(magnitude(at.x), magnitude(at.y)) > double{limits::merged_reach_em} * grid_per_em)
            return curved_too_far;
        if (points.size() > limits::loop_points) return too_many_loop_points;
        const Point point{round_to_integer<std::int32_t>(at.x), round_to_integer<std::int32_t>(at.y)};
        return points.push(point) ? Result<>{} : out_of_memory;
    }

    const Rail& rail_;
    Vec2d origin_;
    Vec2d new_origin_;
    double tolerance_;  // a tenth of a curve's, so that the sides of a hairline keep apart
    Arena& arena_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
