// Set operations. Each takes simple loops and gives simple ones, which may be none.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../region.hpp"
#include "figures.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Loops that are laid on one another as they come.
class LoopHeap {
public:
    explicit LoopHeap(Arena& arena) : points_(arena), ends_(arena) {}

    Result<> add(const Loops& loops, Point shift = {0, 0}) {
        if (loops.points.size > limits::loop_points - points_.size()) return too_many_loop_points;
        if (!points_.make_room(loops.points.size) || !ends_.make_room(loops.ends.size)) return out_of_memory;
        for (const std::uint32_t end : loops.ends) ends_.push_reserved(points_.size() + end);
        for (const Point point : loops.points) points_.push_reserved(point + shift);
        return {};
    }

    [[nodiscard]] Loops loops() const { return {points_.slice(), ends_.slice()}; }

private:
    Array<Point> points_;
    Array<std::uint32_t> ends_;
};

// In scratch. `wanted` is called with each loop's number.
template <class Wanted>
Result<Loops> select_loops(const Loops& loops, const Wanted& wanted, Arena& arena) {
    LoopWriter writer(arena);
    if (!writer.reserve_loops(loops.ends.size)) return out_of_memory;
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        if (!wanted(loop)) continue;
        GLYPHMESH_TRY(writer.make_room(loops.points_of(loop).size));
        for (const Point point : loops.points_of(loop)) writer.add(point);
        writer.close();
    }
    return writer.finish();
}

// What two sets of loops fill together, under a rule.
inline Result<Loops> overlay(const Loops& a, const Loops& b, WindingRule rule, Arena& arena) {
    return without_scratch(arena, [&]() -> Result<Loops> {
        GLYPHMESH_LET(both, concatenate(a, b, arena));
        return remove_overlaps(both, rule, arena);
    });
}

inline Result<Loops> unite(const Loops& a, const Loops& b, Arena& arena) {
    return overlay(a, b, WindingRule::positive, arena);
}

inline Result<Loops> intersect(const Loops& a, const Loops& b, Arena& arena) {
    return overlay(a, b, WindingRule::twice, arena);
}

inline Result<Loops> subtract(const Loops& from, const Loops& taken, Arena& arena) {
    return without_scratch(arena, [&]() -> Result<Loops> {
        GLYPHMESH_LET(negative, reversed(taken, arena));
        return overlay(from, negative, WindingRule::positive, arena);
    });
}

// The loops that are not holes. One may then lie within another.
inline Result<Loops> outsides_of(const Loops& loops, Arena& arena) {
    LoopWriter outsides(arena);
    if (!outsides.reserve_loops(loops.ends.size)) return out_of_memory;
    GLYPHMESH_TRY(outsides.make_room(loops.points.size));
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        if (doubled_area(loops.points_of(loop)) < 0) continue;
        for (const Point p : loops.points_of(loop)) outsides.add(p);
        outsides.close();
    }
    return outsides.finish();
}

// The loops with their holes filled: all that their outsides enclose.
inline Result<Loops> without_holes(const Loops& loops, Arena& arena) {
    return without_scratch(arena, [&]() -> Result<Loops> {
        GLYPHMESH_LET(outsides, outsides_of(loops, arena));
        return remove_overlaps(outsides, WindingRule::positive, arena);
    });
}

inline Result<Loops> clip(const Loops& loops, const GridBox& window, Arena& arena) {
    if (window.low.x >= window.high.x || window.low.y >= window.high.y) return Loops{};
    Point corners[4] = {window.low, {window.high.x, window.low.y}, window.high, {window.low.x, window.high.y}};
    std::uint32_t end = 4;
    return intersect({{corners, 4}, {&end, 1}}, loops, arena);
}

// A rectangle `margin` outside the box. Its corners have as much of `radius` as fits and keeps clear of the box.
inline Result<Loops> surround(const GridBox& box, std::int32_t margin, double radius, std::uint32_t quality,
                              Arena& arena) {
    constexpr std::int32_t clearance = 4;
    margin = greater(margin, clearance);
    constexpr double diagonal = 1.4142135623730951;
    const double clear_radius =
        (diagonal * margin - clearance) / (diagonal - angle_of(45.0 / steps_per_quarter(quality)).cosine);
    return rounded_rectangle({box.low - Point{margin, margin}, box.high + Point{margin, margin}},
                             static_cast<std::int32_t>(lesser(radius, clear_radius)), quality, arena);
}

// What is left of `outer` around loops that lie strictly inside it. Every point stays, and those of `outer` come first.
inline Result<Loops> around(const Loops& outer, const Loops& inner, Arena& arena) {
    GLYPHMESH_LET(both, concatenate(outer, inner, arena));
    for (std::uint32_t loop = outer.ends.size; loop < both.ends.size; ++loop) {
        const Slice<Point> points = both.points_of(loop);
        reverse(points.begin(), points.end());
    }
    return both;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
