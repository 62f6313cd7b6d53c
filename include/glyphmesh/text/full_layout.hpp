// The full layout: shaping, both directions, wrapping and boxes.
#pragma once

#include "../api/layout_options.hpp"
#include "../api/result.hpp"
#include "../core/workspace.hpp"
#include "layout/composition.hpp"

namespace glyphmesh::detail {

// With an empty visitor the text is only measured, and no glyph is placed.
inline Result<TextMetrics> lay_out(FullLayout /*kind*/, const LayoutRequest& request, Workspace& workspace,
                                   GlyphVisitor visit) {
    GLYPHMESH_TRY(layout::check_full_request(request));
    const Arena::Scope scope(workspace.arena);
    layout::Composition composition(request, workspace);
    GLYPHMESH_TRY(composition.measure(static_cast<bool>(visit)));
    const layout::Block block = composition.block();
    if (!visit) return block.metrics();
    const auto visit_glyph = [&](const PlacedGlyph& glyph) { return visit(glyph, block.metrics()); };
    const auto visit_line = [&](const layout::Line& line) {
        return layout::PlacedLine(line, composition.letterings(), block).visit_glyphs(visit_glyph);
    };
    GLYPHMESH_TRY(composition.visit_lines(visit_line));
    return block.metrics();
}

}  // namespace glyphmesh::detail
