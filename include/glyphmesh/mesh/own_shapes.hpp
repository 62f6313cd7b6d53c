// Brings the caller's own outlines and polygons onto the grid.
#pragma once

#include <cstdint>
#include <span>

#include "../core/function_ref.hpp"
#include "../core/outline.hpp"
#include "assembler.hpp"

namespace glyphmesh::detail {

inline constexpr Error bad_coordinate{ErrorCode::bad_outline, "a point is NaN, or outside -1e12 to 1e12"};

// Fits the grid to a set of points. Its step is a power of two, so that round coordinates stay exact.
class GridFit {
public:
    [[nodiscard]] bool include(const Vec2& p) {
        if (!is_within(p.x, -limits::length, limits::length) || !is_within(p.y, -limits::length, limits::length))
            return false;
        if (std::exchange(empty_, false)) box_ = {p, p};
        box_ = {{lesser(box_.low.x, p.x), lesser(box_.low.y, p.y)},
                {greater(box_.high.x, p.x), greater(box_.high.y, p.y)}};
        return true;
    }

    // The finest step with which the points span at most `across` steps, and lie within `reach` steps of the origin.
    void choose_step(float across, float reach) {
        const float extent = greater(box_.high.x - box_.low.x, box_.high.y - box_.low.y);
        const float farthest = greater(greater(-box_.low.x, -box_.low.y), greater(box_.high.x, box_.high.y));
        const float least = greater(extent / across, farthest / reach);
        for (step_ = 0x1p-80F; step_ < least;) step_ *= 2;
    }

    [[nodiscard]] const Rect& box() const { return box_; }
    [[nodiscard]] float step() const { return step_; }
    [[nodiscard]] Point snap(Vec2 p) const {
        return {round_to_integer<std::int32_t>(double{p.x / step_}),
                round_to_integer<std::int32_t>(double{p.y / step_})};
    }

private:
    Rect box_;
    float step_ = 1;
    bool empty_ = true;
};

inline Result<> assemble_outline(Outline outline, const Options& options, Workspace& workspace, BodyVisitor visit) {
    GLYPHMESH_TRY(check_options(options));
    GLYPHMESH_TRY(check_mask_and_plate(options));
    if (outline.size() > limits::loop_points) return too_many_loop_points;
    if (!outline.empty() && outline[0].verb != Verb::move)
        return Error(ErrorCode::bad_outline, "an outline must start with a move");
    GridFit fit;
    for (const PathStep& step : outline) {
        if (step.verb > Verb::cubic) return Error(ErrorCode::bad_outline, "a step of an outline has no valid verb");
        if (!fit.include(step.to) || (step.verb >= Verb::quadratic && !fit.include(step.control1)) ||
            (step.verb == Verb::cubic && !fit.include(step.control2)))
            return bad_coordinate;
    }
    if (fit.box().low == fit.box().high) return {};
    fit.choose_step(grid_per_em, 64 * grid_per_em);  // further out, floats could not keep the grid's points apart

    const Arena::Scope scope(workspace.arena);
    Array<GridStep> steps(workspace.arena);
    if (!steps.reserve(outline.size())) return out_of_memory;
    for (const PathStep& step : outline) {
        steps.push_reserved({step.verb, fit.snap(step.to),
                             fit.snap(step.verb >= Verb::quadratic ? step.control1 : Vec2{}),
                             fit.snap(step.verb == Verb::cubic ? step.control2 : Vec2{})});
    }
    const float scale = options.size;
    const Rect& box = fit.box();
    Assembler assembler(options, workspace, visit);
    GLYPHMESH_TRY(assembler.begin(
        {.em_size = fit.step() * grid_per_em * scale,
         .advance_box = {{box.low.x * scale, box.low.y * scale}, {box.high.x * scale, box.high.y * scale}}}));
    const Result<Region> region =
        fill_outline(steps.slice(), static_cast<std::uint32_t>(options.curve_quality), workspace.arena);
    if (!region) return region.error();
    return assembler.add_region(*region, {}, {});
}

// Adds the caller's points from `first` to `last` as a loop, without repeats, turned the way that its role needs.
inline bool add_polygon_loop(std::span<const Vec2> points, const GridFit& fit, std::uint32_t first, std::uint32_t last,
                             Array<Point>& snapped, Array<std::uint32_t>& sources) {
    const std::uint32_t start = snapped.size();
    std::uint32_t leftmost = start;
    for (std::uint32_t i = first; i < last; ++i) {
        const Point p = fit.snap(points[i]);
        if (snapped.size() > start && p == snapped.back()) continue;
        snapped.push_reserved(p);
        sources.push_reserved(i);
        if (sweep_order(p) < sweep_order(snapped[leftmost])) leftmost = snapped.size() - 1;
    }
    if (snapped.size() > start + 1 && snapped.back() == snapped[start]) {
        snapped.pop();
        sources.pop();
    }
    const std::uint32_t end = snapped.size();
    if (end - start < 3) return false;
    const bool counter_clockwise = turn(snapped[leftmost > start ? leftmost - 1 : end - 1], snapped[leftmost],
                                        snapped[leftmost + 1 < end ? leftmost + 1 : start]) > 0;
    if (counter_clockwise != (first == 0)) {
        reverse(snapped.data() + start, snapped.end());
        reverse(sources.data() + start, sources.end());
    }
    return true;
}

inline Result<> triangulate_polygon(std::span<const Vec2> points, std::span<const std::uint32_t> hole_starts,
                                    Arena& arena,
                                    FunctionRef<void(std::uint32_t, std::uint32_t, std::uint32_t)> visit) {
    if (points.size() > limits::loop_points || hole_starts.size() > limits::loop_points) return too_many_loop_points;
    GridFit fit;
    for (const Vec2& point : points)
        if (!fit.include(point)) return bad_coordinate;
    fit.choose_step(0x1p28F, 0x1p27F);

    const Arena::Scope scope(arena);
    Array<Point> snapped(arena);
    Array<std::uint32_t> sources(arena);
    Array<std::uint32_t> ends(arena);
    if (!snapped.reserve(points.size()) || !sources.reserve(points.size()) || !ends.reserve(hole_starts.size() + 1))
        return out_of_memory;
    for (std::size_t loop = 0; loop <= hole_starts.size(); ++loop) {
        const std::uint32_t first = loop == 0 ? 0 : hole_starts[loop - 1];
        const auto last = loop < hole_starts.size() ? hole_starts[loop] : static_cast<std::uint32_t>(points.size());
        if (last > points.size() || !add_polygon_loop(points, fit, first, last, snapped, sources))
            return Error(ErrorCode::bad_outline, "hole_starts must rise, and leave each loop three different points");
        ends.push_reserved(snapped.size());
    }

    const Point first_point = snapped[0];
    const Result<Slice<Triangle>> triangles = triangulate({snapped.slice(), ends.slice()}, arena);
    if (!triangles) return triangles.error();
    if (triangles->empty() || snapped[0] != first_point) {  // reversed, if a hole is outermost
        return Error(ErrorCode::bad_outline,
                     "the polygon's loops cross or touch, or a hole is not inside it; Mesher::extrude takes any loops");
    }
    for (const Triangle& triangle : *triangles)
        visit(sources[triangle.corner[0]], sources[triangle.corner[1]], sources[triangle.corner[2]]);
    return {};
}

}  // namespace glyphmesh::detail
