// Rounded rectangles and circles as simple loops.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../angles.hpp"
#include "../flatten.hpp"
#include "../overlaps.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Arcs are drawn by quarters, so that a figure reaches its box exactly.
constexpr std::uint32_t steps_per_quarter(std::uint32_t quality) { return (quality + 3) / 4; }

constexpr Point turned_left(Point v) { return {-v.y, v.x}; }

// With as much of `radius` as fits. Nothing, for a box without area.
inline Result<Loops> rounded_rectangle(const GridBox& box, std::int32_t radius, std::uint32_t quality, Arena& arena) {
    if (box.low.x >= box.high.x || box.low.y >= box.high.y) return Loops{};
    const Point size = box.high - box.low;
    radius = clamp(radius, 0, lesser(size.x, size.y) / 2);
    const Point low = box.low + Point{radius, radius};
    const Point high = box.high - Point{radius, radius};
    const std::uint32_t steps = steps_per_quarter(quality);
    return without_scratch(arena, [&]() -> Result<Loops> {
        LoopWriter writer(arena);
        if (!writer.reserve_loops(1)) return out_of_memory;
        GLYPHMESH_TRY(writer.make_room(4 * (steps + 1)));
        std::uint32_t quarter = 0;
        for (const Point centre : {high, Point{low.x, high.y}, low, Point{high.x, low.y}}) {
            for (std::uint32_t step = 0; step <= steps; ++step) {
                const Angle angle = angle_of(90.0 * step / steps);
                Point spoke{round_to_integer<std::int32_t>(radius * angle.cosine),
                            round_to_integer<std::int32_t>(radius * angle.sine)};
                for (std::uint32_t turns = 0; turns < quarter; ++turns) spoke = turned_left(spoke);
                writer.add(centre + spoke);
            }
            ++quarter;
        }
        writer.close();
        return remove_overlaps(writer.finish(), WindingRule::positive, arena);
    });
}

// Its corners lie on the true circle.
inline Result<Loops> circle(Point centre, std::int32_t radius, std::uint32_t quality, Arena& arena) {
    return rounded_rectangle({centre - Point{radius, radius}, centre + Point{radius, radius}}, radius, quality, arena);
}

// Likewise, with its two radii along x and y.
inline Result<Loops> oval(Point centre, Point radii, std::uint32_t quality, Arena& arena) {
    const std::int32_t radius = greater(radii.x, radii.y);
    return without_scratch(arena, [&]() -> Result<Loops> {
        GLYPHMESH_LET(loops, circle({0, 0}, radius, quality, arena));
        const auto scaled = [radius](std::int32_t length, std::int32_t own_radius) {
            return round_to_integer<std::int32_t>(static_cast<double>(length) * own_radius / radius);
        };
        for (Point& point : loops.points) point = centre + Point{scaled(point.x, radii.x), scaled(point.y, radii.y)};
        return remove_overlaps(loops, WindingRule::positive, arena);
    });
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
