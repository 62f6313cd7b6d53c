// Curves become straight steps. All in integers, so that every processor and compiler flag gives the same points.
#pragma once

#include <cstdint>

#include "../core/limits.hpp"
#include "../core/numbers.hpp"
#include "../core/outline.hpp"
#include "loops.hpp"

namespace glyphmesh::detail {

inline constexpr std::uint32_t quarter_turn = 1U << 12U;

// The angle between two directions, to within 0.6 degrees. Zero if either has no length.
inline std::uint32_t angle_between(Point a, Point b) {
    const auto across = static_cast<std::uint64_t>(magnitude(cross(a, b)));
    const std::int64_t along = dot(a, b);
    if (across == 0) return along < 0 ? 2 * quarter_turn : 0;
    const auto share =
        static_cast<std::int64_t>(across * quarter_turn / (across + static_cast<std::uint64_t>(magnitude(along))));
    constexpr std::int64_t whole = quarter_turn;
    const std::int64_t arctangent_term = share * (whole - share) * (whole - 2 * share) * 7 / (16 * whole * whole);
    const auto acute = static_cast<std::uint32_t>(share - arctangent_term);
    return along >= 0 ? acute : 2 * quarter_turn - acute;
}

// start + linear t + square t^2 + cube t^3.
struct Curve {
    static constexpr int t_bits = 12;  // with 25-bit coordinates, a cubic in t just fits 64 bits
    static constexpr std::int64_t t_one = 1 << t_bits;

    Point start;
    Point linear;
    Point square;
    Point cube;
    std::uint32_t turned;  // by the control polygon, which bounds the tangent's turn
    std::int64_t bow;      // n equal steps in t stay within bow / 4n^2 of the curve
    std::int64_t length;   // of the control polygon, roughly

    static Curve quadratic(Point a, Point b, Point c) {
        const Point first = b - a;
        const Point last = c - b;
        return {a,
                first + first,
                last - first,
                {0, 0},
                angle_between(first, last),
                rough_length(last - first),
                rough_length(first) + rough_length(last)};
    }

    static Curve cubic(Point a, Point b, Point c, Point d) {
        const Point first = b - a;
        const Point middle = c - b;
        const Point last = d - c;
        const Point early = middle - first;
        const Point late = last - middle;
        const std::uint32_t angle =
            b == c ? angle_between(first, last) : angle_between(first, middle) + angle_between(middle, last);
        return {a,
                first + first + first,
                early + early + early,
                late - early,
                angle,
                3 * greater(rough_length(early), rough_length(late)),
                rough_length(first) + rough_length(middle) + rough_length(last)};
    }

    // Enough to follow the tangent's turn, and to stay within 5 / quality^2 EM.
    [[nodiscard]] std::uint32_t steps(std::uint32_t quality) const {
        constexpr std::uint32_t full_turn = 4 * quarter_turn;
        constexpr std::uint32_t forgiven = full_turn / 16;  // so that a right angle is not rounded up by one step
        constexpr std::int64_t shortest_step = 8;           // the grid would round shorter ones into stairs
        const std::int64_t for_turn = (turned * quality + full_turn - forgiven) / full_turn;
        std::int64_t count = greater<std::int64_t>(1, lesser(for_turn, length / shortest_step));
        while (count < t_one && count * count * 20 * grid_per_em < bow * quality * quality) ++count;
        return static_cast<std::uint32_t>(count);
    }

    [[nodiscard]] Point at(std::int64_t t) const {
        const auto offset = [t](std::int64_t b, std::int64_t c, std::int64_t d) {
            constexpr std::int64_t half = t_one * t_one * t_one / 2;
            return static_cast<std::int32_t>((((d * t + c * t_one) * t + b * t_one * t_one) * t + half) >> 3 * t_bits);
        };
        return start + Point{offset(linear.x, square.x, cube.x), offset(linear.y, square.y, cube.y)};
    }
};

// Collects points into loops, leaving out repeats and loops that enclose nothing.
class LoopWriter {
public:
    explicit LoopWriter(Arena& arena) : ends_(arena), points_(arena) {}

    [[nodiscard]] bool reserve_loops(std::uint32_t count) { return ends_.reserve(count); }
    Result<> make_room(std::uint32_t point_count) {
        if (point_count > limits::loop_points - points_.size()) return too_many_loop_points;
        if (!points_.make_room(point_count)) return out_of_memory;
        return {};
    }

    void add(Point p) {
        if (points_.size() == loop_start_ || p != points_.back()) points_.push_reserved(p);
    }
    void close() {
        if (points_.size() > loop_start_ && points_.back() == points_[loop_start_]) points_.pop();
        if (points_.size() - loop_start_ < 3) return points_.truncate(loop_start_);
        loop_start_ = points_.size();
        ends_.push_reserved(loop_start_);
    }
    Loops finish() {
        points_.shrink_to_fit();
        return {points_.slice(), ends_.slice()};
    }

private:
    Array<std::uint32_t> ends_;
    Array<Point> points_;
    std::uint32_t loop_start_ = 0;
};

// The points between a curve's ends. Each half is measured from its own end, so that two contours that share a
// curve in opposite directions get the same points, and leave no slivers between them.
inline void add_inner_points(const Curve& curve, std::uint32_t steps, LoopWriter& writer) {
    constexpr std::uint32_t fraction_bits = 16;
    const std::uint32_t stride = (std::uint32_t{Curve::t_one} << fraction_bits) / steps;
    for (std::uint32_t step = 1; step < steps; ++step) {
        const std::int64_t from_end =
            (lesser(step, steps - step) * stride + (1U << (fraction_bits - 1))) >> fraction_bits;
        writer.add(curve.at(2 * step <= steps ? from_end : Curve::t_one - from_end));
    }
}

// The outline starts with a move, and lies within limits::glyph_reach_em. `quality` is in steps to a full turn.
inline Result<Loops> flatten(Slice<const GridStep> outline, std::uint32_t quality, Arena& arena) {
    std::uint32_t contours = 0;
    for (const GridStep& step : outline) contours += step.verb == Verb::move ? 1 : 0;
    LoopWriter writer(arena);
    if (!writer.reserve_loops(contours)) return out_of_memory;

    Point pen{0, 0};
    for (const GridStep& step : outline) {
        if (step.verb == Verb::move) writer.close();
        if (step.verb == Verb::move || step.verb == Verb::line) {
            GLYPHMESH_TRY(writer.make_room(1));
        } else {
            const Curve curve = step.verb == Verb::quadratic ? Curve::quadratic(pen, step.control1, step.to)
                                                             : Curve::cubic(pen, step.control1, step.control2, step.to);
            const std::uint32_t steps = curve.steps(quality);
            GLYPHMESH_TRY(writer.make_room(steps));
            add_inner_points(curve, steps, writer);
        }
        pen = step.to;
        writer.add(pen);
    }
    writer.close();
    return writer.finish();
}

}  // namespace glyphmesh::detail
