// Whether a glyph draws anything, in its outline or in its colour layers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "../../core/attributes.hpp"
#include "../visibility.hpp"
#include "paints.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// False if all that a colour glyph paints is clear, or lies within outlines that draw nothing.
inline bool layers_draw(const Face& face, std::uint32_t glyph, Arena& arena) {
    constexpr std::uint32_t steps_for_a_glance = 1U << 14U;
    Budget budget(steps_for_a_glance);
    Array<PaintStep> steps(arena);
    if (!PaintWalker(face, budget, steps).walk(glyph)) return true;
    for (std::uint32_t index = 0; index < steps.size();) {
        const PaintStep& step = steps[index];
        if (step.kind == PaintStep::Kind::gradient || step.tint.alpha > 0) return true;
        const bool hides_all = step.kind == PaintStep::Kind::glyph && !outline_draws(face, step.glyph, arena);
        index = hides_all ? step.end : index + 1;
    }
    return false;
}

// As outline_draws, but colour layers count too. `scratch` is as for glyph_extents.
inline bool glyph_draws(const Face& face, std::uint32_t glyph, void* scratch) {
    if (glyph >= face.glyph_count) return true;
    Arena arena(std::span(static_cast<std::byte*>(scratch), extents_scratch_size));
    return outline_draws(face, glyph, arena) || (is_colour_glyph(face, glyph) && layers_draw(face, glyph, arena));
}

// The same, with the scratch on the stack.
inline bool glyph_draws(const Face& face, std::uint32_t glyph) {
    alignas(Arena::alignment) std::byte scratch[extents_scratch_size];
    return glyph_draws(face, glyph, scratch);
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
