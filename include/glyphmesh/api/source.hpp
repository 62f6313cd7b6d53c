// Source: anything that can be meshed.
#pragma once

#include <concepts>
#include <cstddef>
#include <span>

#include "../core/function_ref.hpp"
#include "../core/lifetime.hpp"
#include "font.hpp"
#include "layout_options.hpp"
#include "outline.hpp"
#include "picture.hpp"
#include "placed_text.hpp"
#include "shape.hpp"
#include "stroke.hpp"
#include "text.hpp"

namespace glyphmesh {

class Source;
struct Element;
struct Options;

/// Centred on its origin, in output units. It has as much of `corner_radius` as fits.
struct Rectangle {
    float width = 0;
    float height = 0;
    float corner_radius = 0;
};

/// Centred on its origin, in output units.
struct Circle {
    float diameter = 0;
};

/// Elements that form one solid, or one for each colour. Where they overlap, a later one takes the place of an earlier
/// one. Of the call's options, these belong to the whole: plate, mirror, curve_quality, unite_colours, the bends other
/// than an arc or a path, and how the mesh is written. A model is always merged.
using Model = std::span<const Element>;

namespace detail {

struct Outlet;
struct Supply;
class Workspace;

// What a Source holds. `supply` reads the fields of its own kind, and is the only code that names that kind's stages:
// a program links a layout only if it makes a Source from a text.
struct SourceFields {
    Result<TextMetrics> (*supply)(const SourceFields&, const Options&, Workspace&,
                                  FunctionRef<Result<>(const Supply&)>) = nullptr;
    const Font* font = nullptr;
    Text text{};
    PlacedText placed{};
    Outline outline{};
    FillRule rule = FillRule::non_zero;
    Stroke stroke{};
    Picture picture{};
    Rectangle figure{};
    // A model has this in place of `supply`, so that a program which makes none does not link it.
    Result<TextMetrics> (*trace_model)(Model, const Options&, Workspace&, const Outlet&) = nullptr;
    const Element* elements = nullptr;
    std::size_t element_count = 0;
    Result<> status{};
    bool is_drawing = false;
    bool ignores_size = false;  // it is in output units already
};

inline const SourceFields& fields_of(const Source& source);

}  // namespace detail

/// Every Source takes every option, and can be extruded, counted, given hulls, flattened to a Shape or kept live. It
/// borrows what it is made from, so make it in the call: `mesher.count({font, "Hello"}, options)`.
class Source {
public:
    /// A text, which FullLayout lays out.
    Source(const Font& font GLYPHMESH_LIFETIME_BOUND, const Text& text);
    /// Glyphs that are placed already: a Layout, a piece of one, or the work of another shaper. Of Options::layout they
    /// take only the anchor, and only with AnchorBox::ink. If they have a size of their own, Options::size is not used.
    Source(const PlacedText& text);
    /// An outline, scaled by Options::size, with cap UVs over its control points' box. Where a tolerance or a limit is
    /// given in EM, read its width or height, whichever is larger, rounded up to a power of two. Its points move to a
    /// grid 65,536 times finer than that. Of Options::layout it takes the anchor, slant and stretch.
    Source(Outline outline, FillRule rule);
    template <std::same_as<Outline> Steps>
    Source(Steps outline) : Source(outline, FillRule::non_zero) {}
    /// What a pen draws along an outline, and otherwise as one. A stroke that the grid would break is made four of its
    /// steps wide.
    Source(Outline outline, const Stroke& stroke);
    /// Any array of fills, as one outline. It gives a solid for each colour.
    template <class Fills>
    requires std::convertible_to<const Fills&, Picture> Source(const Fills& picture GLYPHMESH_LIFETIME_BOUND)
        : Source(std::data(picture), std::size(picture)) {}
    /// As an outline, but in output units: Options::size only sets the lengths that default to a share of it. Its
    /// grid is 16 times finer, and so its EM is 16 times smaller. One that has failed gives its error.
    Source(const Shape& shape GLYPHMESH_LIFETIME_BOUND);
    /// These two are as a Shape, but need no heap.
    Source(const Rectangle& rectangle);
    Source(const Circle& circle);
    /// Any array of elements.
    template <class Elements>
    requires std::convertible_to<const Elements&, Model> Source(const Elements& model GLYPHMESH_LIFETIME_BOUND)
        : Source(std::data(model), std::size(model)) {}

private:
    friend const detail::SourceFields& detail::fields_of(const Source& source);

    Source(const Fill* fills, std::size_t count);
    Source(const Element* elements, std::size_t count);

    detail::SourceFields fields_;
};

inline const detail::SourceFields& detail::fields_of(const Source& source) { return source.fields_; }

}  // namespace glyphmesh
