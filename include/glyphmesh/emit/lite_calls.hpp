// The definitions of the calls of the lite header's Mesher.
#pragma once

#include "../api/lite/mesher.hpp"
#include "../core/attributes.hpp"
#include "../core/linkage.hpp"
#include "../solid/metering.hpp"
#include "../solid/plain_text.hpp"
#include "../text/plain/unshaped.hpp"
#include "producers.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh {
namespace detail {

inline Result<> check_lite_text(const Text& text, const lite::Options& options) {
    GLYPHMESH_TRY(check_options(options));
    GLYPHMESH_TRY(layout::check_text_length(text));
    return check_needs_no_shaping(text);
}

inline auto lite_text_producer(const Font& font, const Text& text, const lite::Options& options, Workspace& workspace) {
    return [&](const Consumer& consumer) -> Result<TextMetrics> {
        GLYPHMESH_TRY(check_lite_text(text, options));
        const Metering metering(workspace, text.size(), weight_of_glyphs(options));
        const auto walk = [&](GlyphVisitor visit) { return walk_text(font, text, options, workspace, visit); };
        return metering.outcome(extrude_walk(walk, options, workspace, consumer));
    };
}

}  // namespace detail

namespace lite {

GLYPHMESH_INLINE Result<Built> Mesher::write(const Font& font, const Text& text, const Options& options,
                                             const detail::SinkRef& sink) {
    return detail::write_solids(detail::lite_text_producer(font, text, options, workspace_), options.winding, sink);
}

GLYPHMESH_INLINE Result<Counts> Mesher::count_text(const Font& font, const Text& text, const Options& options) {
    return detail::count_solids(detail::lite_text_producer(font, text, options, workspace_));
}

GLYPHMESH_INLINE Result<Built> Mesher::write(const Font& font, GlyphId id, const Options& options,
                                             const detail::SinkRef& sink) {
    GLYPHMESH_TRY(detail::check_options(options));
    const auto produce = [&](const detail::Consumer& consumer) {
        const detail::Metering metering(workspace_, 1, detail::weight_of_glyphs(options));
        const auto walk = [&](GlyphVisitor visit) { return detail::walk_glyph(font, id, options, visit); };
        return metering.outcome(detail::extrude_walk(walk, options, workspace_, consumer));
    };
    return detail::write_glyph(font, id, produce, options.winding, sink);
}

GLYPHMESH_INLINE Result<TextMetrics> Mesher::visit_glyphs(const Font& font, const Text& text, const Options& options,
                                                          GlyphVisitor visit) {
    GLYPHMESH_TRY(detail::check_lite_text(text, options));
    const detail::Metering metering(workspace_, text.size());
    return metering.outcome(detail::walk_text(font, text, options, workspace_, visit));
}

}  // namespace lite
}  // namespace glyphmesh
GLYPHMESH_END_COLD
