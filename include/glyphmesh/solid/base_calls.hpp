// The definitions of the calls that both Meshers have.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../api/mesher_base.hpp"
#include "../core/checks.hpp"
#include "../core/linkage.hpp"
#include "../font/glyph_outline.hpp"
#include "metering.hpp"

namespace glyphmesh::detail {

GLYPHMESH_INLINE Result<> MesherBase::visit_steps(const Font& font, GlyphId id,
                                                  FunctionRef<void(const PathStep&)> visit) {
    const Arena::Scope scope(workspace_.arena);
    Array<GridStep> steps(workspace_.arena);
    const Metering metering(workspace_, 1);
    GLYPHMESH_TRY(metering.outcome(read_outline(font, id, workspace_.arena, steps)));
    const auto in_em = [](Point p) {
        return Vec2{static_cast<float>(p.x) / grid_per_em, static_cast<float>(p.y) / grid_per_em};
    };
    for (const GridStep& step : steps) visit({step.verb, in_em(step.to), in_em(step.control1), in_em(step.control2)});
    return {};
}

GLYPHMESH_INLINE void MesherBase::clear_cache() { workspace_.clear_cache(); }
GLYPHMESH_INLINE void MesherBase::release_memory() { workspace_.arena.release_spare(); }
GLYPHMESH_INLINE void MesherBase::set_cache_budget(std::size_t bytes) { workspace_.set_cache_budget(bytes); }

GLYPHMESH_INLINE Result<> MesherBase::set_work_allowance(float factor) {
    constexpr std::uint32_t infinity_bits = 0x7F80'0000;  // negative numbers and NaN have higher ones
    constexpr float boundless = 1e12F;
    const std::uint32_t bits = bits_of(factor);
    if (bits == 0 || bits > infinity_bits) return bad_option(Field::work_allowance, "work_allowance must be above 0");
    workspace_.work.factor = is_within(factor, 0, boundless) ? factor : boundless;
    return {};
}
GLYPHMESH_INLINE void MesherBase::set_canceller(const Canceller& canceller) { workspace_.work.canceller = canceller; }

}  // namespace glyphmesh::detail
