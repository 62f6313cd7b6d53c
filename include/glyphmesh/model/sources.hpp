// The first stage: each kind of source supplies placed glyphs, or one that stands for a drawing.
#pragma once

#include <cstddef>
#include <span>
#include <utility>

#include "../api/source.hpp"
#include "../font/metrics.hpp"
#include "../text/full_layout.hpp"
#include "../text/plain_layout.hpp"
#include "flat.hpp"

namespace glyphmesh::detail {

// Gets the glyphs in the order of the text: all at once if the options merge, and else in any number of visits.
using SupplyVisitor = FunctionRef<Result<>(const Supply&)>;

// In output units. The size has been checked.
inline Result<float> em_size_of(const Font& font, const Options& options) {
    if (options.size_basis == SizeBasis::em) return options.size;
    const std::int32_t capital = cap_height(face_of(font));
    if (capital <= 0) return bad_option(Field::size_basis, "size_basis is cap_height, but the font has none");
    return options.size * static_cast<float>(face_of(font).units_per_em) / static_cast<float>(capital);
}

inline Result<LayoutRequest> request_of(const Font& font, const Text& text, const Options& options) {
    const Result<float> em_size = em_size_of(font, options);
    if (!em_size) return em_size.error();
    return LayoutRequest{&font, text, *em_size, &options.layout};
}

inline Supply supply_of(std::span<const PlacedGlyph> glyphs, const TextMetrics& metrics, const Options& options) {
    return {.text = {.glyphs = glyphs,
                     .em_size = metrics.em_size,
                     .advance_box = metrics.advance_box,
                     .slant = options.layout.slant,
                     .stretch = options.layout.stretch}};
}

// Glyph by glyph, as layout places them.
template <class Kind>
Result<TextMetrics> stream_text(const SourceFields& source, const Options& options, Workspace& workspace,
                                SupplyVisitor visit) {
    const Result<LayoutRequest> request = request_of(*source.font, source.text, options);
    if (!request) return request.error();
    return lay_out(Kind{}, *request, workspace, [&](const PlacedGlyph& glyph, const TextMetrics& metrics) {
        return visit(supply_of({&glyph, 1}, metrics, options));
    });
}

// A few glyphs at a time, which share the cost of the way to the shape stage.
inline Result<TextMetrics> stream_in_batches(const SourceFields& source, const Options& options, Workspace& workspace,
                                             SupplyVisitor visit) {
    const Result<LayoutRequest> request = request_of(*source.font, source.text, options);
    if (!request) return request.error();
    PlacedGlyph batch[8];
    std::size_t count = 0;
    const auto collect = [&](const PlacedGlyph& glyph, const TextMetrics& metrics) -> Result<> {
        batch[count++] = glyph;
        if (count < std::size(batch)) return {};
        return visit(supply_of({batch, std::exchange(count, 0)}, metrics, options));
    };
    const Result<TextMetrics> metrics = lay_out(FullLayout{}, *request, workspace, collect);
    if (metrics && count > 0) GLYPHMESH_TRY(visit(supply_of({batch, count}, *metrics, options)));
    return metrics;
}

inline Result<TextMetrics> supply_text(const SourceFields& source, const Options& options, Workspace& workspace,
                                       SupplyVisitor visit) {
    if (!merges(options)) return stream_in_batches(source, options, workspace, visit);
    // Layout runs twice, because an array that grew during it would be freed with its scratch.
    std::size_t count = 0;
    GLYPHMESH_TRY(stream_text<FullLayout>(source, options, workspace, [&](const Supply&) {
        ++count;
        return Result<>{};
    }));
    const Arena::Scope scope(workspace.arena);
    Array<PlacedGlyph> glyphs(workspace.arena);
    if (!glyphs.reserve(count)) return out_of_memory;
    const Result<TextMetrics> metrics = stream_text<FullLayout>(source, options, workspace, [&](const Supply& one) {
        glyphs.push_reserved(one.text.glyphs[0]);
        return Result<>{};
    });
    if (!metrics || count == 0) return metrics;
    GLYPHMESH_TRY(visit(supply_of({glyphs.data(), glyphs.size()}, *metrics, options)));
    return metrics;
}

inline Result<TextMetrics> supply_placed(const SourceFields& source, const Options& options, Workspace& /*workspace*/,
                                         SupplyVisitor visit) {
    Supply supply{.text = source.placed};
    if (is_within(supply.text.em_size, 0, 0)) {
        const Font* font = supply.text.glyphs.empty() ? nullptr : supply.text.glyphs[0].font;
        const Result<float> em_size = font != nullptr ? em_size_of(*font, options) : options.size;
        if (!em_size) return em_size.error();
        supply.text.em_size = *em_size;
    }
    GLYPHMESH_TRY(visit(supply));
    return TextMetrics{};
}

inline Result<TextMetrics> supply_glyph(const SourceFields& source, const Options& options, Workspace& /*workspace*/,
                                        SupplyVisitor visit) {
    const Result<float> em_size = em_size_of(*source.font, options);
    if (!em_size) return em_size.error();
    const PlacedGlyph glyph{.font = source.font, .id = source.glyph};
    GLYPHMESH_TRY(visit(supply_of({&glyph, 1}, {.em_size = *em_size}, options)));
    return TextMetrics{};
}

// An outline, or with `is_shape` that of a Shape.
template <bool is_shape>
Result<TextMetrics> supply_drawing(const SourceFields& source, const Options& options, Workspace& workspace,
                                   SupplyVisitor visit) {
    GLYPHMESH_TRY(source.status);
    const LayoutOptions& layout = options.layout;
    GLYPHMESH_TRY(check_slant_and_stretch(layout.slant, layout.stretch));
    const auto distorted = [&](Vec2 point) { return Vec2{layout.stretch * point.x + layout.slant * point.y, point.y}; };
    GridFit fit;
    GLYPHMESH_TRY(include_outline(source.outline, distorted, fit));
    const auto [low, high] = fit.box();
    if (low == high) return TextMetrics{};
    fit.choose_step(is_shape ? shape_resolution : outline_resolution, drawing_reach);

    const auto snap = [&](Vec2 point) {
        const Point snapped = fit.snap(distorted(point));
        return Point{options.mirror ? -snapped.x : snapped.x, snapped.y};
    };
    const Arena::Scope scope(workspace.arena);
    const Result<Drawing> drawing = snap_outline(source.outline, source.rule, snap, workspace.arena);
    if (!drawing) return drawing.error();
    const float scale = is_shape ? 1 : options.size;
    const PlacedGlyph stand_in{};
    GLYPHMESH_TRY(visit({.text = {.glyphs = {&stand_in, 1},
                                  .em_size = fit.step() * grid_per_em * scale,
                                  .advance_box = {{low.x * scale, low.y * scale}, {high.x * scale, high.y * scale}}},
                         .drawing = &*drawing}));
    return TextMetrics{};
}

}  // namespace glyphmesh::detail
