// Curves become straight steps. All in integers, so that every processor and compiler flag gives the same points.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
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

    [[nodiscard]] Point at(std::int64_t t) const {
        const auto offset = [t](std::int64_t b, std::int64_t c, std::int64_t d) {
            constexpr std::int64_t half = t_one * t_one * t_one / 2;
            return static_cast<std::int32_t>((((d * t + c * t_one) * t + b * t_one * t_one) * t + half) >> 3 * t_bits);
        };
        return start + Point{offset(linear.x, square.x, cube.x), offset(linear.y, square.y, cube.y)};
    }
};

// The step is a quadratic or a cubic.
inline Curve curve_of(Point from, const GridStep& step) {
    const Point first = step.control1 - from;
    if (step.verb == Verb::quadratic) return {from, first + first, step.to - step.control1 - first, {0, 0}};
    const Point middle = step.control2 - step.control1;
    const Point early = middle - first;
    const Point late = step.to - step.control2 - middle;
    return {from, first + first + first, early + early + early, late - early};
}

// Enough steps to follow the tangent's turn, and to stay within 5 / quality^2 EM. The step is a quadratic or a cubic.
inline std::uint16_t count_steps(Point from, const GridStep& step, std::uint32_t quality) {
    const bool is_cubic = step.verb == Verb::cubic;
    const Point first = step.control1 - from;
    const Point middle = is_cubic ? step.control2 - step.control1 : Point{0, 0};
    const Point last = step.to - step.control1 - middle;
    // The control polygon's turn bounds the tangent's, and n equal steps in t stay within bow / 4n^2 of the curve.
    const std::uint32_t turned =
        middle == Point{0, 0} ? angle_between(first, last) : angle_between(first, middle) + angle_between(middle, last);
    const std::int64_t bow =
        is_cubic ? 3 * greater(rough_length(middle - first), rough_length(last - middle)) : rough_length(last - first);

    constexpr std::uint32_t full_turn = 4 * quarter_turn;
    constexpr std::uint32_t forgiven = full_turn / 16;  // so that a right angle is not rounded up by one step
    constexpr std::int64_t shortest_step = 8;           // the grid would round shorter ones into stairs
    std::int64_t count = (turned * quality + full_turn - forgiven) / full_turn;
    if (bow < 3 * count * shortest_step)  // else the curve is long enough
        count = lesser(count, (rough_length(first) + rough_length(middle) + rough_length(last)) / shortest_step);
    count = greater<std::int64_t>(count, 1);
    while (count < Curve::t_one && count * count * 20 * grid_per_em < bow * quality * quality) ++count;
    return static_cast<std::uint16_t>(count);
}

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

// Writes the points between a curve's ends. Each half is measured from its own end, so that two contours that share a
// curve in opposite directions get the same points, and leave no slivers between them.
inline void write_inner_points(const Curve& curve, std::uint32_t steps, Point* first) {
    constexpr std::uint32_t fraction_bits = 16;
    const std::uint32_t stride = (std::uint32_t{Curve::t_one} << fraction_bits) / steps;
    std::uint32_t travelled = 1U << (fraction_bits - 1);
    for (Point* last = first + steps - 2; first <= last; ++first, --last) {
        travelled += stride;
        const std::int64_t from_end = travelled >> fraction_bits;
        if (first != last) *last = curve.at(Curve::t_one - from_end);
        *first = curve.at(from_end);
    }
}

// Leaves out a loop's repeated points, or all if it encloses nothing. Gives its new end.
inline Point* tidy_loop(Point* first, const Point* end) {
    Point* last = first;
    while (last + 1 != end && last[1] != *last) ++last;
    for (const Point* point = last + 1; point != end; ++point)
        if (*point != *last) *++last = *point;
    Point* const new_end = *last == *first ? last : last + 1;
    return new_end - first < 3 ? first : new_end;
}

// The outline starts with a move, and lies within limits::glyph_reach_em. `quality` is in steps to a full turn.
GLYPHMESH_NOINLINE inline Result<Loops> flatten(Slice<const GridStep> outline, std::uint32_t quality, Arena& arena) {
    // Counting comes first and by itself, so that the processor need not wait for a count to know when a curve ends.
    Slice<std::uint16_t> counts;
    if (!allocate(arena, outline.size, counts)) return out_of_memory;
    std::uint64_t point_count = 0;
    std::uint32_t contours = 0;
    for (std::uint32_t i = 0; i < outline.size; ++i) {
        const GridStep& step = outline[i];
        counts[i] = is_curve(step.verb) ? count_steps(outline[i - 1].to, step, quality) : std::uint16_t{1};
        point_count += counts[i];
        contours += step.verb == Verb::move ? 1 : 0;
    }
    if (point_count > limits::loop_points) return too_many_loop_points;
    Slice<Point> points;
    Array<std::uint32_t> ends(arena);
    if (!allocate(arena, static_cast<std::size_t>(point_count), points) || !ends.reserve(contours))
        return out_of_memory;

    Point* next = points.data;
    for (std::uint32_t i = 0; i < outline.size;) {
        Point* const first = next;
        do {
            if (counts[i] > 1) write_inner_points(curve_of(outline[i - 1].to, outline[i]), counts[i], next);
            next += counts[i];
            next[-1] = outline[i].to;
        } while (++i < outline.size && outline[i].verb != Verb::move);
        next = tidy_loop(first, next);
        if (next != first) ends.push_reserved(static_cast<std::uint32_t>(next - points.data));
    }
    return Loops{{points.data, static_cast<std::uint32_t>(next - points.data)}, ends.slice()};
}

}  // namespace glyphmesh::detail
