// The first stage: each kind of source supplies placed glyphs, or an outline.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "../api/options.hpp"
#include "../api/source.hpp"
#include "../geometry/areas/figures.hpp"
#include "../geometry/bending/cuts.hpp"
#include "../solid/plain_text.hpp"
#include "../text/full_layout.hpp"
#include "drawing.hpp"

namespace glyphmesh::detail {

inline bool is_model(const SourceFields& source) { return source.trace_model != nullptr; }

struct Supply {
    PlacedText text;                       // with its EM, and some or all of its glyphs
    const GridOutline* drawing = nullptr;  // in place of any glyphs
};

// Gets the glyphs in the order of the text: all at once if the options merge, and else in any number of visits.
using SupplyVisitor = FunctionRef<Result<>(const Supply&)>;

inline Result<LayoutRequest> request_of(const Font& font, const Text& text, const Options& options) {
    const float em_size = em_size_of(font, options.size, options.size_basis);
    return LayoutRequest{&font, text, em_size, &options.layout};
}

inline PlacedText placed_text_of(std::span<const PlacedGlyph> glyphs, const TextMetrics& metrics,
                                 const Options& options) {
    return {.glyphs = glyphs,
            .em_size = metrics.em_size,
            .advance_box = metrics.advance_box,
            .slant = options.layout.slant,
            .stretch = options.layout.stretch};
}

// A few glyphs at a time, which share the cost of the way to the next stage.
inline Result<TextMetrics> supply_in_batches(const LayoutRequest& request, const Options& options, Workspace& workspace,
                                             SupplyVisitor visit) {
    PlacedGlyph batch[8];
    std::size_t count = 0;
    const auto collect = [&](const PlacedGlyph& glyph, const TextMetrics& metrics) -> Result<> {
        batch[count++] = glyph;
        if (count < std::size(batch)) return {};
        return visit({placed_text_of({batch, std::exchange(count, 0)}, metrics, options)});
    };
    GLYPHMESH_LET(metrics, lay_out(FullLayout{}, request, workspace, collect));
    if (count > 0) GLYPHMESH_TRY(visit({placed_text_of({batch, count}, metrics, options)}));
    return metrics;
}

inline Result<TextMetrics> supply_text(const SourceFields& source, const Options& options, Workspace& workspace,
                                       SupplyVisitor visit) {
    GLYPHMESH_LET(request, request_of(*source.font, source.text, options));
    if (!options.merge) return supply_in_batches(request, options, workspace, visit);
    // Layout runs twice, because an array that grew during it would be freed with its scratch.
    std::size_t count = 0;
    const auto tally = [&](const PlacedGlyph& /*glyph*/, const TextMetrics& /*metrics*/) {
        ++count;
        return Result<>{};
    };
    GLYPHMESH_TRY(lay_out(FullLayout{}, request, workspace, tally));
    const Arena::Scope scope(workspace.arena);
    Array<PlacedGlyph> glyphs(workspace.arena);
    if (!glyphs.reserve(count)) return out_of_memory;
    const auto keep = [&](const PlacedGlyph& glyph, const TextMetrics& /*metrics*/) {
        glyphs.push_reserved(glyph);
        return Result<>{};
    };
    GLYPHMESH_LET(metrics, lay_out(FullLayout{}, request, workspace, keep));
    if (count > 0) GLYPHMESH_TRY(visit({placed_text_of({glyphs.data(), glyphs.size()}, metrics, options)}));
    return metrics;
}

inline Result<TextMetrics> supply_placed(const SourceFields& source, const Options& options, Workspace& /*workspace*/,
                                         SupplyVisitor visit) {
    Supply supply{.text = source.placed};
    if (is_within(supply.text.em_size, 0, 0)) {
        const Font* font = supply.text.glyphs.empty() ? nullptr : supply.text.glyphs[0].font;
        supply.text.em_size = font != nullptr ? em_size_of(*font, options.size, options.size_basis) : options.size;
    }
    GLYPHMESH_TRY(visit(supply));
    return TextMetrics{};
}

// An outline of the caller's, and what becomes of its numbers.
struct Drawn {
    Outline outline;
    FillRule rule;
    float scale;
    float resolution;  // in grid steps across it
};

// The grid of one drawing, after its slant and stretch.
class DrawingGrid {
public:
    explicit DrawingGrid(const Options& options) : options_(options) {}

    // Checks one of the drawing's outlines, and makes room for it.
    Result<> include(Outline outline) {
        GLYPHMESH_TRY(check_slant_and_stretch(options_.layout.slant, options_.layout.stretch));
        return include_outline(
            outline, [this](Vec2 point) { return distorted(point); }, fit_);
    }
    // Once all are included. False if they draw nothing.
    bool settle(float resolution) {
        fit_.choose_step(resolution, drawing_reach);
        return fit_.box().low != fit_.box().high;
    }

    Point operator()(Vec2 point) const {
        const Point snapped = fit_.snap(distorted(point));
        return {options_.mirror ? -snapped.x : snapped.x, snapped.y};
    }

    [[nodiscard]] Supply supply_of(const GridOutline& drawing, float scale) const {
        const auto [low, high] = fit_.box();
        return {.text = {.em_size = fit_.step() * grid_per_em * scale,
                         .advance_box = {{low.x * scale, low.y * scale}, {high.x * scale, high.y * scale}}},
                .drawing = &drawing};
    }

private:
    [[nodiscard]] Vec2 distorted(Vec2 point) const {
        return {options_.layout.stretch * point.x + options_.layout.slant * point.y, point.y};
    }

    const Options& options_;
    GridFit fit_;
};

inline Result<TextMetrics> supply_drawn(const Drawn& drawn, const Options& options, Arena& arena, SupplyVisitor visit) {
    DrawingGrid grid(options);
    GLYPHMESH_TRY(grid.include(drawn.outline));
    if (!grid.settle(drawn.resolution)) return TextMetrics{};
    const Arena::Scope scope(arena);
    GLYPHMESH_LET(drawing, snap_outline(drawn.outline, drawn.rule, grid, arena));
    GLYPHMESH_TRY(visit(grid.supply_of(drawing, drawn.scale)));
    return TextMetrics{};
}

inline Result<TextMetrics> supply_outline(const SourceFields& source, const Options& options, Workspace& workspace,
                                          SupplyVisitor visit) {
    return supply_drawn({source.outline, source.rule, options.size, outline_resolution}, options, workspace.arena,
                        visit);
}

inline Result<TextMetrics> supply_shape(const SourceFields& source, const Options& options, Workspace& workspace,
                                        SupplyVisitor visit) {
    return supply_drawn({source.outline, source.rule, 1, shape_resolution}, options, workspace.arena, visit);
}

// A rectangle or a circle. Its sides are rounded outward, so that two which are meant to abut leave no crack.
inline Result<TextMetrics> supply_figure(const SourceFields& source, const Options& options, Workspace& workspace,
                                         SupplyVisitor visit) {
    const auto [width, height, corner_radius] = source.figure;
    GridFit fit;
    if (!fit.include({-width / 2, -height / 2}) || !fit.include({width / 2, height / 2})) return bad_coordinate;
    fit.choose_step(shape_resolution, drawing_reach);
    const auto in_steps = [&](float length) {
        return static_cast<std::int32_t>(-whole_below(-double{length} / double{fit.step()}));
    };
    const Point corner{in_steps(width / 2), in_steps(height / 2)};
    const std::int32_t radius = in_steps(lesser(corner_radius, width));
    const auto quality = static_cast<std::uint32_t>(options.curve_quality);

    Arena& arena = workspace.arena;
    const Arena::Scope scope(arena);
    GLYPHMESH_LET(loops, rounded_rectangle({Point{0, 0} - corner, corner}, radius, quality, arena));
    Array<PathStep> steps(arena);
    for (const Point point : loops.points) {
        const Vec2 to{static_cast<float>(point.x) * fit.step(), static_cast<float>(point.y) * fit.step()};
        if (!steps.push({.verb = steps.empty() ? Verb::move : Verb::line, .to = to})) return out_of_memory;
    }
    return supply_drawn({{steps.data(), steps.size()}, FillRule::non_zero, 1, shape_resolution}, options, arena, visit);
}

}  // namespace glyphmesh::detail
