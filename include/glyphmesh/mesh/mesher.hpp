// Mesher: scratch memory, a glyph cache, and every call that needs them.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "../text/full_layout.hpp"
#include "../text/layout.hpp"
#include "../text/plain_layout.hpp"
#include "emitter.hpp"
#include "hull.hpp"
#include "jobs.hpp"
#include "options.hpp"
#include "own_shapes.hpp"
#include "sink.hpp"

namespace glyphmesh {

/// Use one for each thread, and keep it: once warm it allocates nothing, and each glyph is prepared only once. After
/// an error a sink holds whole glyphs only. Sinks and visitors must not call the Mesher that is calling them.
///
/// `Kind` is FullLayout or PlainLayout; only the one that is named is linked. PlainLayout refuses merge, mask and
/// plate: for those, `walk` its glyphs into a PlacedText.
class Mesher {
public:
    /// On the heap.
    Mesher() : workspace_(detail::heap_allocator()) {}
    /// In the caller's bytes, which must outlive it. They need no alignment. The cache takes what scratch leaves free.
    explicit Mesher(std::span<std::byte> buffer) : workspace_(buffer) {}
    explicit Mesher(const Allocator& allocator) : workspace_(allocator) {}

    /// Lays out a text and writes it. `place`, if given, is called as Transform(const GlyphInfo&) before each glyph.
    template <class Kind = FullLayout, Sink S, class Place = detail::NoTransform>
    Result<Built> text(const Font& font, const Text& text, const Options& options, S&& sink, Place place = {}) {
        detail::Emitter<std::remove_reference_t<S>, Place> emitter(sink, place, options.winding);
        const Result<TextMetrics> metrics = detail::assemble_text(Kind{}, font, text, options, workspace_, emitter);
        if (!metrics) return metrics.error();
        emitter.built.text = *metrics;
        return emitter.built;
    }

    /// Writes glyphs that are placed already: a Layout, a piece of one, or the work of another shaper. Ignores
    /// Options::layout.
    template <Sink S, class Place = detail::NoTransform>
    Result<Built> text(const PlacedText& text, const Options& options, S&& sink, Place place = {}) {
        detail::Emitter<std::remove_reference_t<S>, Place> emitter(sink, place, options.winding);
        GLYPHMESH_TRY(detail::assemble_placed(text, options, workspace_, emitter));
        return emitter.built;
    }

    /// Writes one glyph at its own origin, with cap UVs in EM. Of Options::layout it takes slant and stretch.
    /// It refuses a mask or a plate.
    template <Sink S>
    Result<Built> glyph(const Font& font, GlyphId id, const Options& options, S&& sink) {
        detail::NoTransform place;
        detail::Emitter<std::remove_reference_t<S>, detail::NoTransform> emitter(sink, place, options.winding);
        GLYPHMESH_TRY(detail::assemble_glyph(font, id, options, workspace_, emitter));
        return emitter.built;
    }

    /// Writes an outline of the caller's own, scaled by Options::size, with cap UVs over its control points' box. Its
    /// larger extent, rounded up to a power of two, stands for the EM: points move to a grid 65,536 times finer.
    template <Sink S>
    Result<Built> extrude(Outline outline, const Options& options, S&& sink) {
        detail::NoTransform place;
        detail::Emitter<std::remove_reference_t<S>, detail::NoTransform> emitter(sink, place, options.winding);
        GLYPHMESH_TRY(detail::assemble_outline(outline, options, workspace_, emitter));
        return emitter.built;
    }

    /// Exactly what `text` would write, for sizing a buffer. It leaves the glyphs in the cache.
    template <class Kind = FullLayout>
    Result<Counts> count(const Font& font, const Text& text, const Options& options) {
        Counts counts;
        GLYPHMESH_TRY(detail::assemble_text(Kind{}, font, text, options, workspace_,
                                            [&](const detail::Body& body) { return detail::tally(body, counts); }));
        return counts;
    }

    /// Lays out a text as `text` would, and builds no geometry.
    template <class Kind = FullLayout>
    Result<TextMetrics> measure(const Font& font, const Text& text, const Options& options) {
        const Result<detail::LayoutRequest> request = detail::request_of(font, text, options);
        if (!request) return request.error();
        return detail::lay_out(Kind{}, *request, workspace_, {});
    }

    /// As `measure`, and calls `visit` for each glyph in the order of the text.
    template <class Kind = FullLayout, std::invocable<const PlacedGlyph&> Visit>
    Result<TextMetrics> walk(const Font& font, const Text& text, const Options& options, Visit&& visit) {
        const Result<detail::LayoutRequest> request = detail::request_of(font, text, options);
        if (!request) return request.error();
        return detail::lay_out(Kind{}, *request, workspace_, [&](const PlacedGlyph& placed, const TextMetrics&) {
            visit(placed);
            return Result<>{};
        });
    }

    /// Lays out a text with FullLayout, into a value that can be kept.
    Result<> lay_out(const Font& font, const Text& text, const Options& options, Layout& layout) {
        const Result<detail::LayoutRequest> request = detail::request_of(font, text, options);
        if (request) return detail::lay_out_into(layout, *request, workspace_);
        static_cast<void>(detail::lay_out_into(layout, {&font, text, 0, &options.layout}, workspace_));  // empties it
        return request.error();
    }

    /// Calls `visit` for each glyph that draws something. A Hull's spans last only for that call.
    template <std::invocable<const Hull&> Visit>
    Result<> hulls(const PlacedText& text, const Options& options, Visit&& visit) {
        const Result<PlacedText> sized = detail::with_em_size(text, options);
        if (!sized) return sized.error();
        return detail::visit_hulls(*sized, options, workspace_, [&](const Hull& hull) { visit(hull); });
    }

    /// Calls `visit` for each step of a glyph's outline, in EM, as the font draws it. Nothing is visited on failure.
    template <std::invocable<const PathStep&> Visit>
    Result<> outline(const Font& font, GlyphId id, Visit&& visit) {
        return detail::visit_outline(font, id, workspace_.arena, [&](const PathStep& step) { visit(step); });
    }

    /// The tight box around a glyph's outline, in EM. All zeros if it draws nothing.
    Result<Rect> bounds(const Font& font, GlyphId id) { return detail::ink_of(font, id, 0, 1, workspace_); }

    /// Calls `visit` with three indices into `points` for each counter-clockwise triangle of a polygon. The outside
    /// comes first, and each hole starts at one of `hole_starts`. Loops may run either way, but neither cross nor
    /// touch. Every point is used, except one that repeats the point before it or closes its loop.
    template <std::invocable<std::uint32_t, std::uint32_t, std::uint32_t> Visit>
    Result<> triangulate(std::span<const Vec2> points, std::span<const std::uint32_t> hole_starts, Visit&& visit) {
        return detail::triangulate_polygon(points, hole_starts, workspace_.arena,
                                           [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) { visit(a, b, c); });
    }

    /// The most scratch that any call has needed so far. A buffer 8 bytes larger serves the same calls.
    [[nodiscard]] std::size_t peak_memory() const { return workspace_.arena.peak(); }

    /// Forgets all glyphs and keeps the memory. Needed only after a font's bytes are changed in place.
    void clear_cache() { workspace_.clear_cache(); }

private:
    detail::Workspace workspace_;
};

}  // namespace glyphmesh
