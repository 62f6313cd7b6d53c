#include "tracing.hpp"

#include <algorithm>
#include <cmath>
#include <glyphmesh/geometry/strokes/stroker.hpp>
#include <utility>

#include "limits.hpp"

namespace glyphmesh::svg {

namespace {

double extent_of(const Box& box) { return std::max(box.size().x, box.size().y); }

}  // namespace

Grid::Grid(const Box& box)
    : step_(std::ldexp(1.0, std::ilogb(extent_of(box)) - 19)),
      origin_{std::floor(box.low.x / step_) * step_, std::floor(box.low.y / step_) * step_} {}

detail::Point Grid::snap(Point point) const {
    const auto [x, y] = (point - origin_) * (1 / step_);
    return {detail::round_to_integer<std::int32_t>(x), detail::round_to_integer<std::int32_t>(y)};
}

Tracer::Tracer(const Box& whole, std::uint32_t quality, double millimetres_per_pixel, detail::Arena& arena)
    : grid_(whole),
      fineness_(detail::Fineness::across(extent_of(whole), quality)),
      millimetres_per_pixel_(millimetres_per_pixel),
      arena_(arena) {}

Result<detail::Loops> Tracer::trace(const Node& node, const Box& window) {
    window_ = window;
    const Mark& mark = *node.mark;
    GLYPHMESH_TRY(mark.pen ? add_stroke(node, *mark.pen) : add_fill(*mark.steps, node.transform));
    return take_loops();
}

Result<detail::Loops> Tracer::trace(const Box& box) {
    window_ = box;
    polygon_ = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    GLYPHMESH_TRY(keep_polygon());
    return take_loops();
}

Result<> Tracer::add_fill(Outline outline, const Matrix& to_paper) {
    while (!outline.empty()) {
        Point from{0, 0};
        for (const PathStep& step : detail::take_contour(outline)) {
            const Point to = detail::to_doubles(step.to);
            if (detail::is_curve(step.verb)) {
                const detail::Cubic own = detail::Cubic::of(from, step);
                const detail::Cubic curve{to_paper(own.from), to_paper(own.first), to_paper(own.second), to_paper(to)};
                const std::uint32_t count = curve.count_steps(fineness_);
                for (std::uint32_t index = 1; index < count; ++index)
                    polygon_.push_back(curve.at(static_cast<double>(index) / count));
            }
            polygon_.push_back(to_paper(to));
            if (polygon_.size() > limits::points) return detail::too_many_loop_points;
            from = to;
        }
        GLYPHMESH_TRY(keep_polygon());
    }
    return {};
}

// It is drawn in the path's own space, so that a transform which is not even changes its width.
Result<> Tracer::add_stroke(const Node& node, const Pen& pen) {
    constexpr double least_width = 96;  // in steps: a mesh's grid would break a thinner stroke
    Outline outline = *node.mark->steps;
    Matrix to_paper = node.transform;
    Steps in_pixels;
    if (pen.keeps_width) {
        in_pixels = *node.mark->steps;
        map_points(in_pixels, scaling(1 / millimetres_per_pixel_, 1 / millimetres_per_pixel_) * to_paper);
        outline = in_pixels;
        to_paper = scaling(millimetres_per_pixel_, millimetres_per_pixel_);
    }
    const double stretch = to_paper.stretch();
    Stroke stroke = pen.stroke;
    stroke.dashes = pen.dashes;
    stroke.width = std::max(stroke.width, narrowed({least_width * grid_.step() / stretch, 0}).x);
    const auto keep = [&](detail::Slice<const Point> polygon) {
        for (const Point& point : polygon) polygon_.push_back(to_paper(point));
        return keep_polygon();
    };
    const detail::Arena::Scope scope(arena_);
    return detail::for_each_stroke_polygon(outline, stroke, {fineness_.quality, fineness_.tolerance / stretch}, arena_,
                                           keep);
}

// Keeps what lies on that side, 1 or -1, of a limit. The polygon runs along the limit in place of the rest.
void Tracer::crop(double Point::*axis, double limit, double side) {
    const auto is_inside = [&](const Point& point) { return (point.*axis - limit) * side >= 0; };
    if (std::all_of(polygon_.begin(), polygon_.end(), is_inside)) return;
    std::vector<Point> kept;
    Point from = polygon_.back();
    for (const Point& to : polygon_) {
        if (is_inside(from) != is_inside(to)) {
            // From the inner end, so that two shapes which share the edge agree.
            const auto [inner, outer] = is_inside(from) ? std::pair(from, to) : std::pair(to, from);
            kept.push_back(inner + (outer - inner) * ((limit - inner.*axis) / (outer.*axis - inner.*axis)));
            kept.back().*axis = limit;
        }
        if (is_inside(to)) kept.push_back(to);
        from = to;
    }
    polygon_ = std::move(kept);
}

Result<> Tracer::keep_polygon() {
    if ((points_made_ += polygon_.size()) > limits::points) return detail::too_many_loop_points;
    for (const auto axis : {&Point::x, &Point::y}) {
        crop(axis, window_.low.*axis, 1);
        crop(axis, window_.high.*axis, -1);
    }
    const std::size_t start = points_.size();
    for (const Point& point : polygon_) {
        // Rounding may take a crossing out of the window again, if its edge is vastly longer.
        const Point within{std::fmin(std::fmax(point.x, window_.low.x), window_.high.x),
                           std::fmin(std::fmax(point.y, window_.low.y), window_.high.y)};
        points_.push_back(grid_.snap(within));
    }
    polygon_.clear();
    if (points_.size() == start) return {};
    points_.resize(
        static_cast<std::size_t>(detail::tidy_loop(&points_[start], points_.data() + points_.size()) - points_.data()));
    if (points_.size() > start) ends_.push_back(static_cast<std::uint32_t>(points_.size()));
    return (points_kept_ += points_.size() - start) > detail::limits::loop_points ? detail::too_many_loop_points
                                                                                  : Result<>{};
}

Result<detail::Loops> Tracer::take_loops() {
    const detail::Loops own{{points_.data(), static_cast<std::uint32_t>(points_.size())},
                            {ends_.data(), static_cast<std::uint32_t>(ends_.size())}};
    const Result<detail::Loops> copy = concatenate(own, {}, arena_);
    points_.clear();
    ends_.clear();
    return copy;
}

}  // namespace glyphmesh::svg
