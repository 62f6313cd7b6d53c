// A source and its options, and the way from those to flats.
#pragma once

#include "../core/attributes.hpp"
#include "merger.hpp"
#include "sources.hpp"

namespace glyphmesh::detail {

struct Setup {
    const SourceFields& source;
    const Options& given;
    Workspace& workspace;
    Options options = given;  // as fitting and the rest of `settle` have left them
    Framing framing{};
};

// Calls `visit` with each supply, once the call has its canvas.
inline Result<TextMetrics> for_each_supply(const Setup& setup, Call& call, SupplyVisitor visit) {
    GLYPHMESH_TRY(setup.source.status);
    // A text is laid out at the new size. Any other source is supplied as it is, and zoomed.
    const Options& options = setup.framing.zoom == 1 ? call.options : setup.given;
    return setup.source.supply(setup.source, options, setup.workspace, [&](const Supply& supply) -> Result<> {
        if (call.canvas.em_size == 0) GLYPHMESH_TRY(call.prepare(supply.text, setup.framing));
        return visit(supply);
    });
}

// A drawing's one flat, after growth and before the mask. In scratch.
GLYPHMESH_COLD inline Result<Flat> flat_of(const GridOutline& drawing, const Call& call) {
    GLYPHMESH_LET(loops, flatten(drawing.steps, call.canvas.tracing.quality, call.arena()));
    GLYPHMESH_LET(filled, fill(loops, winding_rule_of(drawing.rule), call.arena()));
    GLYPHMESH_LET(region, grown(filled, call.growth(), call.canvas.tracing.quality, call.arena()));
    return Flat{.loops = region.loops,
                .pen = call.canvas.shift,
                .tiles = drawing.tiles,
                .is_as_drawn = call.growth().is_none()};
}

// The flats last only for their visit.
inline Result<TextMetrics> for_each_flat(const Setup& setup, Call& call, FlatsVisitor visit) {
    return for_each_supply(setup, call, [&](const Supply& supply) -> Result<> {
        if (supply.drawing == nullptr) return for_each_flat(supply.text.glyphs, call, visit);
        GLYPHMESH_LET(flat, flat_of(*supply.drawing, call));
        return visit_masked(flat, call, visit);
    });
}

}  // namespace glyphmesh::detail
