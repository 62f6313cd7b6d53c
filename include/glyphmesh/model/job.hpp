// Runs a source through the stages.
#pragma once

#include <optional>
#include <span>

#include "colour_solids.hpp"
#include "merger.hpp"
#include "option_checks.hpp"
#include "plate_solids.hpp"
#include "sources.hpp"

namespace glyphmesh::detail {

// A source and its options, once fitting and anchoring have settled them.
struct MeshJob {
    const SourceFields& source;
    const Options& given;
    Workspace& workspace;
    std::optional<Options> resized{};  // with the size that placed glyphs bring, or that fitting has found
    Framing framing{};
    ItemStage item_stage = nullptr;

    [[nodiscard]] const Options& options() const { return resized ? *resized : given; }
};

// Calls `visit` with the source's glyphs, once the call has its canvas.
inline Result<TextMetrics> for_each_supply(const MeshJob& job, Call& call,
                                           FunctionRef<Result<>(std::span<const PlacedGlyph>)> visit) {
    // A text is laid out at the new size. Any other source is supplied as it is, and zoomed.
    const Options& options = job.framing.zoom == 1 ? call.options : job.given;
    return job.source.supply(job.source, options, job.workspace, [&](const Supply& supply) -> Result<> {
        if (call.canvas.em_size == 0) GLYPHMESH_TRY(prepare_canvas(supply, call.options, job.framing, call.canvas));
        return visit(supply.text.glyphs);
    });
}

// Takes glyphs to flats, and those to the extruder. It is handed in, so that firmware links only `extrude_items`.
using ShapeStage = Result<> (*)(std::span<const PlacedGlyph> glyphs, Extruder& extruder);

inline Result<> extrude_items(std::span<const PlacedGlyph> glyphs, Extruder& extruder) {
    return for_each_item(glyphs, extruder.call(), [&](const Flat& flat) { return extruder.add(flat); });
}

inline Result<> extrude_flats(std::span<const PlacedGlyph> glyphs, Extruder& extruder) {
    if (const std::optional<Plate>& plate = extruder.call().options.plate) {
        GLYPHMESH_TRY(add_plate(glyphs, extruder));
        if (plate->stencil || !plate->separate) return {};
    }
    return for_each_flat(glyphs, extruder.call(), [&](const Flat& flat) { return extrude_in_colour(flat, extruder); });
}

inline Result<TextMetrics> make_solids(const MeshJob& job, ShapeStage stage, const Consumer& consumer) {
    GLYPHMESH_TRY(check_solid_options(job.options()));
    Call call{job.options(), job.workspace, job.item_stage};
    std::optional<Extruder> extruder;
    return for_each_supply(job, call, [&](std::span<const PlacedGlyph> glyphs) {
        if (!extruder) extruder.emplace(call, consumer);
        return stage(glyphs, *extruder);
    });
}

}  // namespace glyphmesh::detail
