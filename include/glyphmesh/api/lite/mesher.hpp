// The lite header's Mesher. The whole header's has each of its calls too.
#pragma once

#include <concepts>

#include "../../emit/sink_ref.hpp"
#include "../mesher_base.hpp"
#include "../sink.hpp"
#include "../text.hpp"
#include "../transform.hpp"
#include "options.hpp"

namespace glyphmesh::lite {

/// Use one for each thread, and keep it: once warm it allocates nothing, and each glyph is prepared only once. After
/// an error a sink holds whole solids only. Sinks and visitors must not call the Mesher that is calling them.
///
/// `place`, if given, is called as Transform(const GlyphInfo&) before each solid. It may call the Mesher.
///
/// A text with combining marks, an emoji sequence, or letters that join, reorder or run right to left gives
/// ErrorCode::needs_shaping, and nothing is written.
class Mesher : public detail::MesherBase {
public:
    using MesherBase::MesherBase;

    /// Writes a solid for each glyph of a text.
    template <std::same_as<PlainLayout> = PlainLayout, Sink S, class Place = detail::NoTransform>
    Result<Built> text(const Font& font, const Text& text, const Options& options, S&& sink, Place place = {}) {
        return write(font, text, options, detail::refer_to(sink, place));
    }
    /// Writes one glyph at its own origin, with cap UVs in EM. Of Options::layout it takes slant and stretch. It reads
    /// no colour layers: a colour glyph that then gives no triangles counts as missing in Built::text, as character 0.
    template <Sink S, class Place = detail::NoTransform>
    Result<Built> glyph(const Font& font, GlyphId id, const Options& options, S&& sink, Place place = {}) {
        return write(font, id, options, detail::refer_to(sink, place));
    }

    /// Exactly what `text` would write, for sizing a buffer. It leaves the glyphs in the cache.
    template <std::same_as<PlainLayout> = PlainLayout>
    Result<Counts> count(const Font& font, const Text& text, const Options& options) {
        return count_text(font, text, options);
    }

    /// Lays out a text as `text` would, and writes no geometry. The result comes before Options::mirror.
    template <std::same_as<PlainLayout> = PlainLayout>
    Result<TextMetrics> measure(const Font& font, const Text& text, const Options& options) {
        return visit_glyphs(font, text, options, {});
    }

    /// As `measure`, and calls `visit` for each glyph in the order of the text.
    template <std::same_as<PlainLayout> = PlainLayout, std::invocable<const PlacedGlyph&> Visit>
    Result<TextMetrics> walk(const Font& font, const Text& text, const Options& options, Visit&& visit) {
        return visit_glyphs(font, text, options, [&](const PlacedGlyph& placed, const TextMetrics&) {
            visit(placed);
            return Result<>{};
        });
    }
    /// Each PlacedGlyph points at its Font, which a temporary would not outlive.
    template <std::same_as<PlainLayout> = PlainLayout, class Visit>
    Result<TextMetrics> walk(const Font&& font, const Text& text, const Options& options, Visit&& visit) = delete;

private:
    // The templates above only erase their arguments' types.
    Result<Built> write(const Font& font, const Text& text, const Options& options, const detail::SinkRef& sink);
    Result<Built> write(const Font& font, GlyphId id, const Options& options, const detail::SinkRef& sink);
    Result<Counts> count_text(const Font& font, const Text& text, const Options& options);
    Result<TextMetrics> visit_glyphs(const Font& font, const Text& text, const Options& options, GlyphVisitor visit);
};

}  // namespace glyphmesh::lite
