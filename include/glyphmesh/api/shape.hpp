// Shape: a flat area that can be changed, combined with others and extruded.
#pragma once

#include <vector>

#include "../core/lifetime.hpp"
#include "bevel.hpp"
#include "outline.hpp"
#include "result.hpp"
#include "vectors.hpp"

namespace glyphmesh {

namespace detail {
class ShapeGrid;
}  // namespace detail

/// One connected part of a Shape. An island within a hole is a Polygon of its own.
struct Polygon {
    std::vector<Vec2> outside{};             ///< Counter-clockwise.
    std::vector<std::vector<Vec2>> holes{};  ///< Clockwise.
};

/// A value on the heap, in output units. Its loops are straight steps that neither cross nor touch. Each operation
/// gives a new Shape, whose points are rounded to about a millionth of its width or height. Mesher::shape makes one
/// from a text, and Mesher::extrude takes one.
///
/// A Shape that could not be made is empty and holds an Error. It hands that on to whatever is made from it, so a chain
/// of operations needs one check, at its end. `curve_quality` is as in Options.
class Shape {
public:
    /// Empty.
    Shape();
    /// What an outline fills. To unite many shapes at once, join their outlines and fill them by the non-zero rule.
    explicit Shape(Outline outline, FillRule rule = FillRule::non_zero, int curve_quality = 32);
    /// One that has failed.
    explicit Shape(const Error& error);
    /// With as much of `corner_radius` as fits.
    static Shape rectangle(const Rect& box, float corner_radius = 0, int curve_quality = 32);
    static Shape circle(Vec2 centre, float radius, int curve_quality = 32);

    [[nodiscard]] Shape moved(Vec2 by) const;
    /// Counter-clockwise about the origin.
    [[nodiscard]] Shape turned(float degrees) const;
    /// About the origin.
    [[nodiscard]] Shape scaled(float factor) const;
    /// Left for right about x = 0.
    [[nodiscard]] Shape mirrored() const;
    /// With every edge moved outward; below 0, inward.
    [[nodiscard]] Shape grown(float distance, Corners corners = Corners::round, int curve_quality = 32) const;

    [[nodiscard]] Shape united(const Shape& other) const;
    /// Less the other.
    [[nodiscard]] Shape cut(const Shape& other) const;
    [[nodiscard]] Shape intersected(const Shape& other) const;

    /// All zeros if it is empty.
    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] float area() const;
    /// How much of its outline, from 0 to 1, runs along strokes that Options::min_width would thicken to `width`.
    [[nodiscard]] Result<float> thin_share(float width) const;
    [[nodiscard]] std::vector<Polygon> polygons() const;
    /// Its loops as moves and lines, in the order of `polygons`; for Plate::outline, say. Borrowed from the Shape.
    [[nodiscard]] Outline outline() const GLYPHMESH_LIFETIME_BOUND;

    /// False if it has failed.
    explicit operator bool() const { return static_cast<bool>(status_); }
    /// Meaningful only if it has failed.
    [[nodiscard]] const Error& error() const { return status_.error(); }

private:
    friend class detail::ShapeGrid;

    std::vector<PathStep> steps_;
    Result<> status_;
};

}  // namespace glyphmesh
