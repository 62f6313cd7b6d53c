// Glyphs that hang on other glyphs. Lookups record offsets from the parent, which become final only at the end.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/grid.hpp"
#include "../../core/limits.hpp"
#include "run_state.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

constexpr std::uint32_t moved(std::uint32_t index, std::int32_t distance) {
    return index + static_cast<std::uint32_t>(distance);
}

// Makes `child` the root of the cursive chain that it hangs on, by turning each link around, so that the whole chain
// follows it to its new parent.
inline void make_root(RunState& state, std::uint32_t child, std::uint32_t new_parent) {
    std::uint32_t at = child;
    Glyph link = state.glyphs[at];
    state.glyphs[at].parent = 0;
    while (link.parent != 0 && link.has(trait::cursive) && state.budget.spend()) {
        at = moved(at, link.parent);
        if (at == new_parent) return;
        Glyph& former_parent = state.glyphs[at];
        const Glyph next_link = former_parent;
        former_parent.parent = -link.parent;
        former_parent.y_offset = -link.y_offset;
        former_parent.add(trait::cursive);
        link = next_link;
    }
}

// Brings the first glyph's exit and the second's entry together: across by their advances, and up or down by hanging
// one on the other. `last_stays` says which keeps its height.
inline void join_cursively(RunState& state, std::uint32_t first, Point exit, std::uint32_t second, Point entry,
                           bool last_stays) {
    Glyph& left = state.glyphs[state.right_to_left ? second : first];
    Glyph& right = state.glyphs[state.right_to_left ? first : second];
    left.advance = bounded(left.x_offset + (state.right_to_left ? entry.x : exit.x));
    const std::int32_t overhang = right.x_offset + (state.right_to_left ? exit.x : entry.x);
    right.advance = bounded(right.advance - overhang);
    right.x_offset -= overhang;

    const std::uint32_t child_at = last_stays ? first : second;
    const std::uint32_t parent_at = last_stays ? second : first;
    make_root(state, child_at, parent_at);
    Glyph& child = state.glyphs[child_at];
    Glyph& parent = state.glyphs[parent_at];
    child.parent = static_cast<std::int32_t>(parent_at - child_at);
    child.y_offset = last_stays ? entry.y - exit.y : exit.y - entry.y;
    child.add(trait::cursive);
    if (parent.parent == -child.parent) {
        parent.parent = 0;
        parent.y_offset = 0;
    }
    state.glyphs.mark_boundaries(first, second + 1, trait::tied);
    state.has_attachments = true;
}

// How high a glyph stands by now, with the cursive chain that it hangs on. A mark takes its height from this when it
// is attached, and does not follow later changes.
inline std::int32_t height_of(RunState& state, std::uint32_t at) {
    std::int32_t height = state.glyphs[at].y_offset;
    for (std::uint32_t links = 0; links < limits::cursive_links && state.budget.spend(); ++links) {
        if (state.glyphs[at].parent == 0 || !state.glyphs[at].has(trait::cursive)) break;
        at = moved(at, state.glyphs[at].parent);
        height = bounded(height + state.glyphs[at].y_offset);
    }
    return height;
}

// Adds to each glyph the place of its parent: to a letter its height, and to a mark how far along it is. Advances must
// be final.
inline void resolve_attachments(Slice<Glyph> glyphs, bool right_to_left) {
    std::uint32_t pen = 0;
    for (Glyph& glyph : glyphs) {
        const auto advance = static_cast<std::uint32_t>(glyph.advance);
        glyph.pen = right_to_left ? pen - advance : pen;
        pen = right_to_left ? pen - advance : pen + advance;
    }
    for (std::uint32_t start = 0; start < glyphs.size; ++start) {
        // Climbs to a settled ancestor, with the glyphs' `steps`, which no lookup needs any more, as its stack.
        // Links are cleared on the way, so a cycle ends too.
        std::uint32_t at = start;
        std::uint32_t depth = 0;
        for (; glyphs[at].parent != 0; ++depth) {
            const std::uint32_t parent = moved(at, glyphs[at].parent);
            glyphs[at].parent = 0;
            glyphs[depth].steps = at;
            at = parent;
        }
        for (; depth > 0; --depth) {
            const Glyph& parent = glyphs[at];
            at = static_cast<std::uint32_t>(glyphs[depth - 1].steps);
            Glyph& child = glyphs[at];
            if (child.has(trait::cursive)) {
                child.y_offset = bounded(child.y_offset + parent.y_offset);
                continue;
            }
            const std::int64_t distance = static_cast<std::int32_t>(parent.pen - child.pen);
            child.x_offset = bounded(distance + child.x_offset + parent.x_offset);
        }
    }
}

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
