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
    GLYPHMESH_TRY(check_full_request(request));
    const Arena::Scope scope(workspace.arena);
    Composition composition(request, workspace);
    GLYPHMESH_TRY(composition.measure(static_cast<bool>(visit)));
    const Block block = composition.block();
    if (!visit) return block.metrics();
    const auto visit_line = [&](const Line& line) -> Result<> {
        const PlacedLine placed(line, composition.style(), block);
        for (const Cell& cell : line.cells) {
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
