// Mesher: scratch memory, a glyph cache, and every call that needs them.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "../core/function_ref.hpp"
#include "../emit/sink_ref.hpp"
#include "element.hpp"
#include "flat_layer.hpp"
#include "hull.hpp"
#include "layout.hpp"
#include "mesher_base.hpp"
#include "options.hpp"
#include "shape.hpp"
#include "sink.hpp"
#include "source.hpp"
#include "transform.hpp"

namespace glyphmesh {

/// Use one for each thread, and keep it: once warm it allocates nothing, and each glyph is prepared only once. After
/// an error a sink holds whole solids only. Sinks and visitors must not call the Mesher that is calling them.
///
/// `place`, if given, is called as Transform(const GlyphInfo&) before each solid. It may call the Mesher. What belongs
/// together moves as one, and `place` hears only of its first solid: a letter with its marks, a plate with its text,
/// and the pieces of a colour glyph, for which it gets the whole glyph's bounds.
///
/// `Kind` is FullLayout or PlainLayout; only the one that is named is linked. PlainLayout and `glyph` link no stage
/// that works on a text as a whole. They refuse merge, join, mask, plate, fit, bend and AnchorBox::ink: for those,
/// `walk` the glyphs into a PlacedText.
class Mesher : public detail::MesherBase {
public:
    using MesherBase::MesherBase;

    /// Writes the solids of any source.
    template <Sink S, class Place = detail::NoTransform>
    Result<Built> extrude(const Source& source, const Options& options, S&& sink, Place place = {}) {
        return write(source, options, detail::refer_to(sink, place));
    }
    /// The same for any array of steps.
    template <Sink S, class Place = detail::NoTransform>
    Result<Built> extrude(Outline outline, const Options& options, S&& sink, Place place = {}) {
        return write(outline, options, detail::refer_to(sink, place));
    }
    /// The same for a text.
    template <class Kind = FullLayout, Sink S, class Place = detail::NoTransform>
    Result<Built> text(const Font& font, const Text& text, const Options& options, S&& sink, Place place = {}) {
        return write(Kind{}, font, text, options, detail::refer_to(sink, place));
    }
    /// The same for placed glyphs.
    template <Sink S, class Place = detail::NoTransform>
    Result<Built> text(const PlacedText& text, const Options& options, S&& sink, Place place = {}) {
        return write(text, options, detail::refer_to(sink, place));
    }
    /// Writes one glyph at its own origin, with cap UVs in EM. Of Options::layout it takes slant and stretch. It reads
    /// no colour layers: a colour glyph that then gives no triangles counts as missing in Built::text, as character 0.
    template <Sink S, class Place = detail::NoTransform>
    Result<Built> glyph(const Font& font, GlyphId id, const Options& options, S&& sink, Place place = {}) {
        return write(font, id, options, detail::refer_to(sink, place));
    }

    /// Exactly what `extrude` would write, for sizing a buffer. It leaves the glyphs in the cache.
    Result<Counts> count(const Source& source, const Options& options);
    /// The same for a text.
    template <class Kind = FullLayout>
    Result<Counts> count(const Font& font, const Text& text, const Options& options) {
        return count(Kind{}, font, text, options);
    }

    /// Calls `visit` for each solid that `extrude` would write. A Hull's spans last only for that call.
    template <std::invocable<const Hull&> Visit>
    Result<> hulls(const Source& source, const Options& options, Visit&& visit) {
        return visit_hulls(source, options, [&](const Hull& hull) { visit(hull); });
    }
    /// The same for placed glyphs.
    template <std::invocable<const Hull&> Visit>
    Result<> hulls(const PlacedText& text, const Options& options, Visit&& visit) {
        return visit_hulls(text, options, [&](const Hull& hull) { visit(hull); });
    }

    /// What `extrude` would extrude, merged and seen from the front; with a plate, the plate's own shape. Of the bends
    /// it takes only an arc or a path. It is made on the heap.
    Shape shape(const Source& source, const Options& options);

    /// The same, parted as a laser needs it: a layer for each colour and height that is seen from the front. A plate
    /// comes last, as the layer to cut, and its bare face is in no other. A rectangle or a circle that is the first of
    /// several elements counts as a plate.
    Result<std::vector<FlatLayer>> layers(const Source& source, const Options& options);

    /// How many loose parts `extrude` would write. Colours that touch are one part, and so are a plate and what stands
    /// on it. Without Options::merge, glyphs count apart even where they overlap.
    Result<std::size_t> loose_parts(const Source& source, const Options& options);

    /// How many islands of a stencil are too small for a bridge to hold, and so are left out.
    Result<std::size_t> lost_islands(const Source& source, const Options& options);

    /// The largest Options::size at which the source fits within Plate::width and Plate::height, with its margin. The
    /// search starts at the size that is given, and keeps that if it changes nothing, as for a Shape or with a fit.
    Result<float> size_to_fill_plate(const Source& source, const Options& options);

    /// Calls `visit` with the index of each element that leaves no trace, in order: one that draws nothing, one whose
    /// whole place later elements take, or a cut that misses.
    template <std::invocable<std::size_t> Visit>
    Result<> idle_elements(Model model, const Options& options, Visit&& visit) {
        return visit_idle(model, options, [&](std::size_t index) { visit(index); });
    }

    /// Lays out a text as `text` would, and writes no geometry. Like every position of a layout, the result comes
    /// before Options::mirror and AnchorBox::ink.
    template <class Kind = FullLayout>
    Result<TextMetrics> measure(const Font& font, const Text& text, const Options& options) {
        return visit_glyphs(Kind{}, font, text, options, {});
    }

    /// As `measure`, and calls `visit` for each glyph in the order of the text.
    template <class Kind = FullLayout, std::invocable<const PlacedGlyph&> Visit>
    Result<TextMetrics> walk(const Font& font, const Text& text, const Options& options, Visit&& visit) {
        return visit_glyphs(Kind{}, font, text, options, [&](const PlacedGlyph& placed, const TextMetrics&) {
            visit(placed);
            return Result<>{};
        });
    }

    /// Each PlacedGlyph points at its Font, which a temporary would not outlive.
    template <class Kind = FullLayout, std::invocable<const PlacedGlyph&> Visit>
    [[deprecated("the glyphs will point at a Font that is gone: give the Font a name")]] Result<TextMetrics> walk(
        const Font&& font, const Text& text, const Options& options, Visit&& visit) {
        return walk<Kind>(font, text, options, visit);
    }

    /// Lays out a text with FullLayout, into a value that can be kept.
    Result<> lay_out(const Font& font, const Text& text, const Options& options, Layout& layout);

    /// The tight box around a glyph's outline or its colour layers, in EM. All zeros if it draws nothing.
    Result<Rect> bounds(const Font& font, GlyphId id);

    /// Calls `visit` with three indices into `points` for each counter-clockwise triangle of a polygon. The outside
    /// comes first, and each hole starts at one of `hole_starts`. Loops may run either way, but neither cross nor
    /// touch. Every point is used, except one that repeats the point before it or closes its loop.
    template <std::invocable<std::uint32_t, std::uint32_t, std::uint32_t> Visit>
    Result<> triangulate(std::span<const Vec2> points, std::span<const std::uint32_t> hole_starts, Visit&& visit) {
        return visit_triangles(points, hole_starts,
                               [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) { visit(a, b, c); });
    }

private:
    // The templates above only erase their arguments' types.
    Result<Built> write(const Source& source, const Options& options, const detail::SinkRef& sink);
    Result<Built> write(FullLayout kind, const Font& font, const Text& text, const Options& options,
                        const detail::SinkRef& sink);
    Result<Built> write(PlainLayout kind, const Font& font, const Text& text, const Options& options,
                        const detail::SinkRef& sink);
    Result<Built> write(const Font& font, GlyphId id, const Options& options, const detail::SinkRef& sink);
    Result<Counts> count(FullLayout kind, const Font& font, const Text& text, const Options& options);
    Result<Counts> count(PlainLayout kind, const Font& font, const Text& text, const Options& options);
    Result<> visit_hulls(const Source& source, const Options& options, detail::FunctionRef<void(const Hull&)> visit);
    Result<> visit_idle(Model model, const Options& options, detail::FunctionRef<void(std::size_t)> visit);
    Result<TextMetrics> visit_glyphs(FullLayout kind, const Font& font, const Text& text, const Options& options,
                                     GlyphVisitor visit);
    Result<TextMetrics> visit_glyphs(PlainLayout kind, const Font& font, const Text& text, const Options& options,
                                     GlyphVisitor visit);
    Result<> visit_triangles(std::span<const Vec2> points, std::span<const std::uint32_t> hole_starts,
                             detail::FunctionRef<void(std::uint32_t, std::uint32_t, std::uint32_t)> visit);
};

}  // namespace glyphmesh
