// The definitions of Shape's calls. Each brings its operands onto one grid, and its result back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "../api/shape.hpp"
#include "../core/attributes.hpp"
#include "../core/linkage.hpp"
#include "../geometry/areas/booleans.hpp"
#include "../geometry/areas/grow.hpp"
#include "../geometry/areas/nesting.hpp"
#include "../geometry/areas/thin_strokes.hpp"
#include "../geometry/bevel/vec2d.hpp"
#include "drawing.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh {
namespace detail {

class ShapeGrid {
public:
    Arena arena{heap_allocator()};

    // A grid that holds the outlines, and `margin` more all round.
    Result<> begin(std::initializer_list<Outline> outlines, float margin = 0) {
        for (const Outline outline : outlines) {
            GLYPHMESH_TRY(include_outline(
                outline, [](Vec2 point) { return point; }, fit_));
        }
        const auto [low, high] = fit_.box();
        if (!fit_.include({low.x - margin, low.y - margin}) || !fit_.include({high.x + margin, high.y + margin}))
            return bad_coordinate;
        fit_.choose_step(shape_resolution, drawing_reach);
        return {};
    }

    [[nodiscard]] Point snap(Vec2 point) const { return fit_.snap(point); }
    // No more than the grid is wide.
    [[nodiscard]] std::int32_t in_steps(float length) const {
        const double most = double{shape_resolution};
        return round_to_integer<std::int32_t>(clamp(double{length} / double{fit_.step()}, -most, most));
    }

    Result<Loops> loops_of(Outline outline, FillRule rule = FillRule::non_zero, int quality = 32) {
        const auto to_grid = [&](Vec2 point) { return snap(point); };
        GLYPHMESH_LET(drawing, snap_outline(outline, rule, to_grid, arena));
        GLYPHMESH_LET(region, fill_drawing(drawing, static_cast<std::uint32_t>(quality), arena));
        return region.loops;
    }

    Shape shape_of(const Loops& loops) {
        const Result<Loops> nested = nest(loops, arena);
        if (!nested) return Shape(nested.error());
        Shape shape;
        shape.steps_.reserve(nested->points.size);
        for (std::uint32_t loop = 0; loop < nested->ends.size; ++loop) {
            Verb verb = Verb::move;
            for (const Point point : nested->points_of(loop)) {
                const Vec2 to{static_cast<float>(point.x) * fit_.step(), static_cast<float>(point.y) * fit_.step()};
                shape.steps_.push_back({.verb = std::exchange(verb, Verb::line), .to = to});
            }
        }
        return shape;
    }

private:
    GridFit fit_;
};

// The Shape of the loops that make(grid) gives on a grid of their own, or a Shape that holds its error.
template <class Make>
Shape make_shape(const Make& make) {
    ShapeGrid grid;
    const Result<Loops> loops = make(grid);
    return loops ? grid.shape_of(*loops) : Shape(loops.error());
}

inline Shape filled(Outline outline, FillRule rule, int quality) {
    return make_shape([&](ShapeGrid& grid) -> Result<Loops> {
        GLYPHMESH_TRY(check_curve_quality(quality));
        GLYPHMESH_TRY(grid.begin({outline}));
        return grid.loops_of(outline, rule, quality);
    });
}

template <class Map>
Shape mapped(const Shape& shape, const Map& map) {
    if (!shape) return shape;
    std::vector<PathStep> steps(shape.outline().begin(), shape.outline().end());
    for (PathStep& step : steps) step.to = map(step.to);
    return Shape(steps);
}

inline Shape combined(const Shape& a, const Shape& b, Result<Loops> (*operation)(const Loops&, const Loops&, Arena&)) {
    if (!a) return a;
    if (!b) return b;
    return make_shape([&](ShapeGrid& grid) -> Result<Loops> {
        GLYPHMESH_TRY(grid.begin({a.outline(), b.outline()}));
        GLYPHMESH_LET(first, grid.loops_of(a.outline()));
        GLYPHMESH_LET(second, grid.loops_of(b.outline()));
        return operation(first, second, grid.arena);
    });
}

// Calls visit(loop, area) for each loop of a Shape's outline. A hole's area is below 0.
template <class Visit>
void for_each_loop(Outline outline, const Visit& visit) {
    for (std::size_t first = 0, last = 0; first < outline.size(); first = last) {
        const auto from_first = [&](std::size_t index) {
            return Vec2d{double{outline[index].to.x} - double{outline[first].to.x},
                         double{outline[index].to.y} - double{outline[first].to.y}};
        };
        double doubled = 0;
        for (++last; last < outline.size() && outline[last].verb != Verb::move; ++last)
            doubled += cross(from_first(last - 1), from_first(last));
        visit(outline.subspan(first, last - first), doubled / 2);
    }
}

}  // namespace detail

GLYPHMESH_INLINE Shape::Shape() = default;
GLYPHMESH_INLINE Shape::Shape(const Error& error) : status_(error) {}
GLYPHMESH_INLINE Shape::Shape(Outline outline, FillRule rule, int curve_quality)
    : Shape(detail::filled(outline, rule, curve_quality)) {}

GLYPHMESH_INLINE Shape Shape::rectangle(const Rect& box, float corner_radius, int curve_quality) {
    if (!detail::is_proper(box)) return Shape(detail::bad_argument("box must be finite, with low at or below high"));
    if (!detail::is_length_or_zero(corner_radius))
        return Shape(detail::bad_argument("a radius must be from 0 to 1e12"));
    const PathStep diagonal[] = {move_to(box.low), line_to(box.high)};
    return detail::make_shape([&](detail::ShapeGrid& grid) -> Result<detail::Loops> {
        GLYPHMESH_TRY(detail::check_curve_quality(curve_quality));
        GLYPHMESH_TRY(grid.begin({diagonal}));
        return detail::rounded_rectangle({grid.snap(box.low), grid.snap(box.high)}, grid.in_steps(corner_radius),
                                         static_cast<std::uint32_t>(curve_quality), grid.arena);
    });
}

GLYPHMESH_INLINE Shape Shape::circle(Vec2 centre, float radius, int curve_quality) {
    if (!detail::is_length_or_zero(radius)) return Shape(detail::bad_argument("a radius must be from 0 to 1e12"));
    if (!detail::is_finite(centre)) return Shape(detail::bad_coordinate);
    return rectangle({{centre.x - radius, centre.y - radius}, {centre.x + radius, centre.y + radius}}, radius,
                     curve_quality);
}

GLYPHMESH_INLINE Shape Shape::moved(Vec2 by) const {
    return detail::mapped(*this, [&](Vec2 point) { return Vec2{point.x + by.x, point.y + by.y}; });
}

GLYPHMESH_INLINE Shape Shape::turned(float degrees) const {
    if (!detail::is_coordinate(degrees)) return Shape(detail::bad_argument("degrees must be from -1e12 to 1e12"));
    const detail::Angle angle = detail::angle_of_any(degrees);
    return detail::mapped(*this, [&](Vec2 point) {
        return Vec2{static_cast<float>(double{point.x} * angle.cosine - double{point.y} * angle.sine),
                    static_cast<float>(double{point.x} * angle.sine + double{point.y} * angle.cosine)};
    });
}

GLYPHMESH_INLINE Shape Shape::scaled(float factor) const {
    return detail::mapped(*this, [&](Vec2 point) { return Vec2{point.x * factor, point.y * factor}; });
}

GLYPHMESH_INLINE Shape Shape::mirrored() const {
    return detail::mapped(*this, [](Vec2 point) { return Vec2{-point.x, point.y}; });
}

GLYPHMESH_INLINE Shape Shape::grown(float distance, Corners corners, int curve_quality) const {
    if (!*this) return *this;
    if (!detail::is_coordinate(distance)) return Shape(detail::bad_argument("distance must be from -1e12 to 1e12"));
    if (corners > Corners::round) return Shape(detail::bad_argument("corners is not a Corners"));
    return detail::make_shape([&](detail::ShapeGrid& grid) -> Result<detail::Loops> {
        GLYPHMESH_TRY(detail::check_curve_quality(curve_quality));
        GLYPHMESH_TRY(grid.begin({outline()}, detail::greater(distance, 0.0F)));
        GLYPHMESH_LET(loops, grid.loops_of(outline()));
        const auto quality = static_cast<std::uint32_t>(curve_quality);
        return detail::grow(loops, grid.in_steps(distance), corners, quality, grid.arena);
    });
}

GLYPHMESH_INLINE Shape Shape::united(const Shape& other) const { return detail::combined(*this, other, detail::unite); }
GLYPHMESH_INLINE Shape Shape::cut(const Shape& other) const { return detail::combined(*this, other, detail::subtract); }
GLYPHMESH_INLINE Shape Shape::intersected(const Shape& other) const {
    return detail::combined(*this, other, detail::intersect);
}

GLYPHMESH_INLINE Rect Shape::bounds() const {
    using detail::greater;
    using detail::lesser;
    Rect box = steps_.empty() ? Rect{} : Rect{steps_[0].to, steps_[0].to};
    for (const PathStep& step : steps_) {
        box = {{lesser(box.low.x, step.to.x), lesser(box.low.y, step.to.y)},
               {greater(box.high.x, step.to.x), greater(box.high.y, step.to.y)}};
    }
    return box;
}

GLYPHMESH_INLINE float Shape::area() const {
    double sum = 0;
    detail::for_each_loop(steps_, [&](Outline /*loop*/, double area) { sum += area; });
    return static_cast<float>(sum);
}

GLYPHMESH_INLINE Result<float> Shape::thin_share(float width) const {
    if (!*this) return error();
    if (!detail::is_length(width)) return detail::bad_argument("width must be from 1e-12 to 1e12");
    detail::ShapeGrid grid;
    GLYPHMESH_TRY(grid.begin({outline()}));
    GLYPHMESH_LET(loops, grid.loops_of(outline()));
    if (loops.points.empty()) return 0.0F;
    detail::ThinStrokes strokes(grid.in_steps(width), grid.arena);
    GLYPHMESH_TRY(strokes.find(loops));
    return static_cast<float>(strokes.share());
}

GLYPHMESH_INLINE std::vector<Polygon> Shape::polygons() const {
    std::vector<Polygon> parts;
    detail::for_each_loop(steps_, [&](Outline loop, double area) {
        std::vector<Vec2>& points = area > 0 ? parts.emplace_back().outside : parts.back().holes.emplace_back();
        for (const PathStep& step : loop) points.push_back(step.to);
    });
    return parts;
}

GLYPHMESH_INLINE Outline Shape::outline() const { return steps_; }

}  // namespace glyphmesh
GLYPHMESH_END_COLD
