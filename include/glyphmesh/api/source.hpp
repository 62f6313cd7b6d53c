// Source: anything that can be meshed.
#pragma once

#include <concepts>

#include "../core/function_ref.hpp"
#include "../core/lifetime.hpp"
#include "font.hpp"
#include "layout_options.hpp"
#include "outline.hpp"
#include "placed_text.hpp"
#include "shape.hpp"
#include "text.hpp"

namespace glyphmesh {

struct Options;

namespace detail {

struct Supply;
class Workspace;

// What a Source holds. `supply` reads the fields of its own kind, and is the only code that names that kind's stages:
// a program links a layout only if it makes a Source from a text.
struct SourceFields {
    Result<TextMetrics> (*supply)(const SourceFields&, const Options&, Workspace&,
                                  FunctionRef<Result<>(const Supply&)>) = nullptr;
    const Font* font = nullptr;
    Text text{};
    GlyphId glyph{};
    PlacedText placed{};
    Outline outline{};
    FillRule rule = FillRule::non_zero;
    Result<> status{};
    bool is_drawing = false;
};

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
    /// An outline, scaled by Options::size, with cap UVs over its control points' box. Its larger extent, rounded up to
    /// a power of two, stands for the EM: points move to a grid 65,536 times finer. Of Options::layout it takes the
    /// anchor, slant and stretch.
    Source(Outline outline, FillRule rule);
    template <std::same_as<Outline> Steps>
    Source(Steps outline) : Source(outline, FillRule::non_zero) {}
    /// As an outline, but in output units: Options::size only sets the lengths that default to a share of it. A
    /// sixteenth of its extent stands for the EM. One that has failed gives its error.
    Source(const Shape& shape GLYPHMESH_LIFETIME_BOUND);

private:
    friend class LiveText;
    friend class Mesher;

    detail::SourceFields fields_;
};

}  // namespace glyphmesh
