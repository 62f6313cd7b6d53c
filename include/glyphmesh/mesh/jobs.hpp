// The Mesher's calls up to the sink, compiled once whatever the sink's type.
#pragma once

#include <cstdint>

#include "../text/full_layout.hpp"
#include "../text/plain_layout.hpp"
#include "assembler.hpp"

namespace glyphmesh::detail {

inline Result<LayoutRequest> request_of(const Font& font, const Text& text, const Options& options) {
    const Result<float> em_size = em_size_of(font, options);
    if (!em_size) return em_size.error();
    return LayoutRequest{&font, text, *em_size, &options.layout};
}

inline PlacedText frame_of(const TextMetrics& metrics, const Options& options) {
    return {{}, metrics.em_size, metrics.advance_box, options.layout.slant, options.layout.stretch};
}

// Checks the options, and fills in the EM if the text leaves that to them.
inline Result<PlacedText> with_em_size(PlacedText text, const Options& options) {
    GLYPHMESH_TRY(check_origin_and_box(text));
    const bool asks = is_within(text.em_size, 0, 0);
    if (asks && !text.glyphs.empty() && text.glyphs[0].font != nullptr) {
        const Result<float> em_size = em_size_of(*text.glyphs[0].font, options);
        if (!em_size) return em_size.error();
        text.em_size = *em_size;
        return text;
    }
    GLYPHMESH_TRY(check_options(options));
    if (asks) text.em_size = options.size;
    return text;
}

inline Result<> assemble_placed(const PlacedText& text, const Options& options, Workspace& workspace,
                                BodyVisitor visit) {
    const Result<PlacedText> sized = with_em_size(text, options);
    if (!sized) return sized.error();
    GLYPHMESH_TRY(check_mask_and_plate(options));
    Assembler assembler(options, workspace, visit);
    GLYPHMESH_TRY(assembler.begin(*sized));
    return assembler.add_glyphs(text.glyphs);
}

// The calls for firmware leave out the Assembler, and so link no merging, masks or plates.
inline constexpr Error needs_assembler = bad_option("merge, mask and plate need FullLayout or a PlacedText");

inline Result<> assemble_glyph(const Font& font, GlyphId id, const Options& options, Workspace& workspace,
                               BodyVisitor visit) {
    if (options.mask || options.plate) return needs_assembler;
    const Result<float> em_size = em_size_of(font, options);
    if (!em_size) return em_size.error();
    Placer placer(options, workspace, visit);
    GLYPHMESH_TRY(placer.begin({{}, *em_size, {}, options.layout.slant, options.layout.stretch}));
    const Result<> added = placer.add_whole({.font = &font, .id = id}, Pen{});
    return added ? added : added.error().with_glyph(id);
}

// Layout runs twice, because an array that grew during it would be freed with its scratch.
inline Result<TextMetrics> assemble_merged(const LayoutRequest& request, const Options& options, Workspace& workspace,
                                           Assembler& assembler) {
    std::size_t count = 0;
    const Arena::Scope scope(workspace.arena);
    Array<PlacedGlyph> glyphs(workspace.arena);
    GLYPHMESH_TRY(lay_out(FullLayout{}, request, workspace, [&](const PlacedGlyph&, const TextMetrics&) {
        ++count;
        return Result<>{};
    }));
    if (!glyphs.reserve(count)) return out_of_memory;
    const Result<TextMetrics> metrics =
        lay_out(FullLayout{}, request, workspace, [&](const PlacedGlyph& glyph, const TextMetrics&) {
            glyphs.push_reserved(glyph);
            return Result<>{};
        });
    if (!metrics || count == 0) return metrics;
    GLYPHMESH_TRY(assembler.begin(frame_of(*metrics, options)));
    GLYPHMESH_TRY(assembler.add_glyphs({glyphs.data(), glyphs.size()}));
    return metrics;
}

// `Maker` is Placer or Assembler.
template <class Kind, class Maker>
Result<TextMetrics> stream_text(const LayoutRequest& request, const Options& options, Workspace& workspace,
                                Maker& maker) {
    return lay_out(Kind{}, request, workspace, [&](const PlacedGlyph& glyph, const TextMetrics& metrics) -> Result<> {
        if (!maker.has_begun()) {
            GLYPHMESH_TRY(maker.begin(frame_of(metrics, options)));
        }
        const Result<> added = maker.add_glyph(glyph);
        return added ? added : at_glyph(added.error(), glyph);
    });
}

inline Result<TextMetrics> assemble_text(FullLayout /*kind*/, const Font& font, const Text& text,
                                         const Options& options, Workspace& workspace, BodyVisitor visit) {
    const Result<LayoutRequest> request = request_of(font, text, options);
    if (!request) return request.error();
    GLYPHMESH_TRY(check_mask_and_plate(options));
    Assembler assembler(options, workspace, visit);
    if (Assembler::merges(options)) return assemble_merged(*request, options, workspace, assembler);
    return stream_text<FullLayout>(*request, options, workspace, assembler);
}

inline Result<TextMetrics> assemble_text(PlainLayout /*kind*/, const Font& font, const Text& text,
                                         const Options& options, Workspace& workspace, BodyVisitor visit) {
    if (options.merge || options.mask || options.plate) return needs_assembler;
    const Result<LayoutRequest> request = request_of(font, text, options);
    if (!request) return request.error();
    Placer placer(options, workspace, visit);
    return stream_text<PlainLayout>(*request, options, workspace, placer);
}

inline Result<> tally(const Body& body, Counts& counts) {
    if (std::uint64_t{counts.vertices} + body.info.counts.vertices > UINT32_MAX ||
        body.info.counts.triangles > SIZE_MAX - counts.triangles)
        return Error(ErrorCode::sink_full, "the mesh has more vertices than 32-bit indices can number");
    counts = {counts.vertices + body.info.counts.vertices, counts.triangles + body.info.counts.triangles};
    return {};
}

inline Result<> visit_outline(const Font& font, GlyphId glyph, Arena& arena, FunctionRef<void(const PathStep&)> visit) {
    const Arena::Scope scope(arena);
    Array<GridStep> outline(arena);
    GLYPHMESH_TRY(read_outline(font, glyph, arena, outline));
    const auto in_em = [](Point p) {
        return Vec2{static_cast<float>(p.x) / grid_per_em, static_cast<float>(p.y) / grid_per_em};
    };
    for (const GridStep& step : outline) visit({step.verb, in_em(step.to), in_em(step.control1), in_em(step.control2)});
    return {};
}

}  // namespace glyphmesh::detail
