// Brings a placed mark onto the drawing's grid, as loops.
#pragma once

#include <cstddef>
#include <glyphmesh/geometry/flatten.hpp>
#include <glyphmesh/geometry/strokes/curves.hpp>
#include <vector>

#include "node.hpp"

namespace glyphmesh::svg {

// Its step is a power of two, so that round lengths stay exact. It is 16 times finer than the grid of a mesh.
class Grid {
public:
    // The box has an area.
    explicit Grid(const Box& box);

    [[nodiscard]] double step() const { return step_; }
    [[nodiscard]] Matrix from_paper() const { return scaling(1 / step_, 1 / step_) * translation(origin_ * -1); }
    [[nodiscard]] detail::Point snap(Point point) const;
    [[nodiscard]] Point place_of(detail::Point point) const { return origin_ + detail::to_doubles(point) * step_; }

private:
    double step_;
    Point origin_;
};

// The loops that it gives lie in the arena's scratch.
class Tracer {
public:
    Tracer(const Box& whole, std::uint32_t quality, double millimetres_per_pixel, detail::Arena& arena);

    [[nodiscard]] const Grid& grid() const { return grid_; }

    // They wind as the mark does within the window, and not at all outside it.
    Result<detail::Loops> trace(const Node& node, const Box& window);
    Result<detail::Loops> trace(const Box& box);

private:
    Result<> add_fill(Outline outline, const Matrix& to_paper);
    Result<> add_stroke(const Node& node, const Pen& pen);
    // Takes `polygon_`, which is on the paper.
    Result<> keep_polygon();
    void crop(double Point::*axis, double limit, double side);
    Result<detail::Loops> take_loops();

    Grid grid_;
    detail::Fineness fineness_;
    double millimetres_per_pixel_;
    detail::Arena& arena_;
    Box window_;
    std::vector<Point> polygon_;
    std::vector<detail::Point> points_;
    std::vector<std::uint32_t> ends_;
    std::size_t points_made_ = 0;
    std::size_t points_kept_ = 0;
};

}  // namespace glyphmesh::svg
