// Gives each gradient of a colour glyph one colour: its average over the shape that it fills.
#pragma once

#include <cstdint>
#include <utility>

#include "../../core/attributes.hpp"
#include "../../font/colour/gradient.hpp"
#include "../../geometry/flatten.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// The middles of the cells of a square grid that is laid over a box.
struct Samples {
    static constexpr std::uint32_t across = 16;

    GridBox box;

    static double between(std::int32_t low, std::int32_t high, std::uint32_t cell) {
        return low + (high - low) * (cell + 0.5) / across;
    }
    [[nodiscard]] double x_of(std::uint32_t column) const { return between(box.low.x, box.high.x, column); }
    [[nodiscard]] double y_of(std::uint32_t row) const { return between(box.low.y, box.high.y, row); }

    // Adds how often the loops wind round each sample of a row.
    void wind(const Loops& loops, std::uint32_t row, std::int32_t (&windings)[across]) const {
        const double y = y_of(row);
        for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
            Point before = loops.points[loops.ends[loop] - 1];
            for (const Point to : loops.points_of(loop)) {
                const Point from = std::exchange(before, to);
                const bool crosses_row = lesser(from.y, to.y) < y && y <= greater(from.y, to.y);
                if (!crosses_row) continue;
                const double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
                for (std::uint32_t column = 0; column < across && x_of(column) < x; ++column)
                    windings[column] += to.y > from.y ? 1 : -1;
            }
        }
    }
};

// If the shape is so thin that no sample lies in it, the average is that of its box. With no shape, it is of the EM.
inline Tint average_over(const Gradient& gradient, const Loops& shape, double units_per_step) {
    const Samples samples{shape.points.empty() ? GridBox{{0, 0}, {grid_per_em, grid_per_em}} : bounds_of(shape.points)};
    const auto tint_at = [&](std::uint32_t column, std::uint32_t row) {
        return gradient.at(samples.x_of(column) * units_per_step, samples.y_of(row) * units_per_step);
    };
    for (const bool only_inside : {true, false}) {
        Tint sum;
        float count = 0;
        for (std::uint32_t row = 0; row < Samples::across; ++row) {
            std::int32_t windings[Samples::across] = {};
            samples.wind(shape, row, windings);
            for (std::uint32_t column = 0; column < Samples::across; ++column) {
                if (only_inside && windings[column] == 0) continue;
                sum = sum + tint_at(column, row);
                ++count;
            }
        }
        if (count > 0) return sum * (1 / count);
    }
    return {};
}

// `clip` is the innermost one round the gradient, or null.
inline Result<> settle_gradient(PaintStep& step, const PaintStep* clip, Painting& painting, Arena& arena) {
    constexpr std::uint32_t rough_quality = 16;  // fixed, so that no option changes a colour
    constexpr std::uint32_t steps_per_sample = 16;
    const Arena::Scope scope(arena);
    GLYPHMESH_LET(gradient, read_gradient(step, painting, arena));
    Array<GridStep> outline(arena);
    if (clip != nullptr) GLYPHMESH_TRY(painting.read_clip(*clip, arena, outline));
    GLYPHMESH_LET(shape, flatten(outline.slice(), rough_quality, arena));
    if (!painting.budget().spend(Samples::across * (Samples::across * steps_per_sample + shape.points.size)))
        return too_much_paint;
    step.tint = average_over(gradient, shape, painting.face().units_per_em / double{grid_per_em});
    return {};
}

// Sets the tint of every gradient.
inline Result<> settle_gradients(Painting& painting, Arena& arena) {
    const Arena::Scope scope(arena);
    Array<std::uint32_t> clips(arena);
    const Slice<PaintStep> steps = painting.steps();
    for (std::uint32_t index = 0; index < steps.size; ++index) {
        while (!clips.empty() && steps[clips.back()].end <= index) clips.pop();
        if (steps[index].is_clip() && !clips.push(index)) return out_of_memory;
        if (steps[index].kind == PaintStep::Kind::gradient)
            GLYPHMESH_TRY(
                settle_gradient(steps[index], clips.empty() ? nullptr : &steps[clips.back()], painting, arena));
    }
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
