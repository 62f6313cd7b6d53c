// A run from top to bottom is positioned as if its column were turned a quarter turn anticlockwise: until it is
// done, x runs down the column and y to its right. So one set of rules serves lines and columns.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/grid.hpp"
#include "run_state.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

// From the font's axes to those that glyphs are positioned in.
constexpr Point along_column(Point upright) { return {-upright.y, upright.x}; }

// Moves each glyph so that its vertical origin is at the pen. `scratch` is for glyph_extents.
inline void hang_in_column(RunState& state, void* scratch) {
    for (Glyph& glyph : state.glyphs.close_gap()) {
        const std::uint64_t key = memo_key(Question::vertical_origin, 0, glyph.id);
        const std::uint64_t* known = state.plan.glyph_memo.find(key, state.budget);
        std::uint64_t packed = known != nullptr ? *known : 0;
        if (known == nullptr) {
            const Budget before = state.budget;
            if (!state.budget.spend(steps_to_measure)) return;
            const Point origin =
                along_column(state.plan.vertical_metrics.origin(state.face, glyph.id, scratch, state.budget));
            if (state.failed()) return;
            packed = std::uint64_t{static_cast<std::uint32_t>(origin.x)} << 32U | static_cast<std::uint32_t>(origin.y);
            state.plan.glyph_memo.remember(key, packed, state.budget.spent_since(before));
        }
        glyph.x_offset = -static_cast<std::int32_t>(packed >> 32U);
        glyph.y_offset = -static_cast<std::int32_t>(packed);
    }
}

// Brings the offsets back to the font's axes.
inline void turn_upright(Slice<Glyph> glyphs) {
    for (Glyph& glyph : glyphs) {
        const std::int32_t down = glyph.x_offset;
        glyph.x_offset = glyph.y_offset;
        glyph.y_offset = -down;
    }
}

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
