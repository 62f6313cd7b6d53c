// The full layout: shaping, both directions, wrapping and boxes.
#pragma once

#include "../core/result.hpp"
#include "../core/workspace.hpp"
#include "layout/composition.hpp"

namespace glyphmesh {

/// Chooses the default layout, which honours every field of LayoutOptions. It needs memory in proportion to the
/// longest paragraph.
struct FullLayout {};

namespace detail {

// An empty visitor only measures.
inline Result<TextMetrics> lay_out(FullLayout /*kind*/, const LayoutRequest& request, Workspace& workspace,
                                   GlyphVisitor visit) {
    GLYPHMESH_TRY(layout::check_full_request(request));
    const Arena::Scope scope(workspace.arena);
    layout::Composition composition(request, workspace);
    GLYPHMESH_TRY(composition.measure(static_cast<bool>(visit)));
    const layout::Block block = composition.block();
    if (!visit) return block.metrics();
    const auto visit_line = [&](const layout::Line& line) -> Result<> {
        const layout::PlacedLine placed(line, composition.style(), block);
        for (const layout::Cell& cell : line.cells) {
            if (!cell.placed) continue;
            GLYPHMESH_TRY(visit(placed.glyph(cell), block.metrics()));
        }
        return {};
    };
    GLYPHMESH_TRY(composition.visit_lines(visit_line));
    return block.metrics();
}

}  // namespace detail
}  // namespace glyphmesh
