// The definitions of those calls of Mesher that take a glyph at a time. They walk as the lite header's do.
#pragma once

#include <optional>

#include "../api/mesher.hpp"
#include "../core/linkage.hpp"
#include "../emit/producers.hpp"
#include "../solid/plain_text.hpp"
#include "../text/plain_layout.hpp"
#include "forms/flat_extruder.hpp"
#include "sources.hpp"
#include "weighing.hpp"

namespace glyphmesh {
namespace detail {

// Refuses what would move or resize a text after it is laid out.
inline Result<> check_walk_options(const Options& options) {
    if (options.fit_width) return bad_option(Field::fit_width, "fit_width needs FullLayout or a PlacedText");
    if (options.fit_height) return bad_option(Field::fit_height, "fit_height needs FullLayout or a PlacedText");
    if (options.anchor_box == AnchorBox::ink)
        return bad_option(Field::anchor_box, "anchor_box needs FullLayout or a PlacedText");
    GLYPHMESH_TRY(check_ink_options(options));
    GLYPHMESH_TRY(check_edge_options(lite_part_of(options)));
    if (options.plate) return {};  // on a plate, only one side is bevelled
    return check_edges_fit(options, options.bevel.sides, depth_of(options));
}

// Also refuses what works on more than a glyph's own form.
inline Result<> check_glyph_options(const Options& options) {
    if (options.mask) return bad_option(Field::mask, "mask needs FullLayout or a PlacedText");
    if (options.plate) return bad_option(Field::plate, "plate needs FullLayout or a PlacedText");
    if (comparable_bits(options.join) != 0) return bad_option(Field::join, "join needs FullLayout or a PlacedText");
    if (is_bent(options.bend)) return bad_option(Field::bend, "bend needs FullLayout or a PlacedText");
    if (comparable_bits(options.relief) != 0)
        return bad_option(Field::relief, "relief needs FullLayout or a PlacedText");
    return check_walk_options(options);
}

// As the lite floor's, with growth, outward bevels and draft.
inline Result<TextMetrics> extrude_walk(GlyphWalk walk, const Options& options, Workspace& workspace,
                                        const Consumer& consumer) {
    Call call{options, workspace};
    std::optional<FlatExtruder> extruder;
    return walk([&](const PlacedGlyph& glyph, const TextMetrics& metrics) -> Result<> {
        if (!extruder) {
            GLYPHMESH_TRY(call.prepare(placed_text_of({}, metrics, options), {}));
            extruder.emplace(call, consumer);
        }
        return extruder->add_glyph(glyph);
    });
}

inline auto plain_text_producer(const Font& font, const Text& text, const Options& options, Workspace& workspace) {
    return [&](const Consumer& consumer) -> Result<TextMetrics> {
        if (options.merge) return bad_option(Field::merge, "merge needs FullLayout or a PlacedText");
        GLYPHMESH_TRY(check_glyph_options(options));
        GLYPHMESH_LET(request, request_of(font, text, options));
        const Metering metering(workspace, text.size(), weight_of(options));
        const auto walk = [&](GlyphVisitor visit) { return lay_out(PlainLayout{}, request, workspace, visit); };
        return metering.outcome(extrude_walk(walk, options, workspace, consumer));
    };
}

}  // namespace detail

GLYPHMESH_INLINE Result<Built> Mesher::write(PlainLayout /*kind*/, const Font& font, const Text& text,
                                             const Options& options, const detail::SinkRef& sink) {
    return detail::write_solids(detail::plain_text_producer(font, text, options, workspace_), options.winding, sink);
}

GLYPHMESH_INLINE Result<Counts> Mesher::count(PlainLayout /*kind*/, const Font& font, const Text& text,
                                              const Options& options) {
    return detail::count_solids(detail::plain_text_producer(font, text, options, workspace_));
}

GLYPHMESH_INLINE Result<Built> Mesher::write(const Font& font, GlyphId id, const Options& options,
                                             const detail::SinkRef& sink) {
    GLYPHMESH_TRY(detail::check_glyph_options(options));
    const auto produce = [&](const detail::Consumer& consumer) {
        const detail::Metering metering(workspace_, 1, detail::weight_of(options));
        const auto walk = [&](GlyphVisitor visit) {
            return detail::walk_glyph(font, id, detail::lite_part_of(options), visit);
        };
        return metering.outcome(detail::extrude_walk(walk, options, workspace_, consumer));
    };
    return detail::write_glyph(font, id, produce, options.winding, sink);
}

GLYPHMESH_INLINE Result<TextMetrics> Mesher::visit_glyphs(PlainLayout kind, const Font& font, const Text& text,
                                                          const Options& options, GlyphVisitor visit) {
    GLYPHMESH_TRY(detail::check_walk_options(options));
    GLYPHMESH_LET(request, detail::request_of(font, text, options));
    const detail::Metering metering(workspace_, text.size());
    return metering.outcome(detail::lay_out(kind, request, workspace_, visit));
}

}  // namespace glyphmesh
