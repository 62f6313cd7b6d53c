// Outward bevels and draft make a solid wider than its flat, so neighbours and plates have to leave room.
#pragma once

#include <cstdint>

#include "../geometry/angles.hpp"
#include "flat.hpp"

namespace glyphmesh::detail {

// How far a wall of that height leans out.
inline float lean_of(const Options& options, float height) {
    const Angle angle = angle_of(double{options.draft});
    return static_cast<float>(double{height} * angle.sine / angle.cosine);
}

// In grid steps, and no less than the truth.
struct Spread {
    std::int32_t edges = 0;
    std::int32_t corners = 0;
};

inline Spread spread_of(const Look& look, const Call& call) {
    const Options& options = call.options;
    const float outward = options.bevel.outward ? options.bevel.size : 0;
    if (outward == 0 && options.draft == 0) return {};
    const float length = outward + lean_of(options, look.depth.value_or(depth_of(options)));
    // More is refused, once there is something to spread.
    const std::int32_t edges = lesser(call.canvas.in_steps(length), 2 * limits::outward_reach_em * grid_per_em);
    constexpr std::int32_t slack = 64;  // for rounding, and for segments of a profile that are widened
    return {edges, (options.bevel.corners == Corners::round ? edges + edges / 8 : 2 * edges) + slack};
}

}  // namespace glyphmesh::detail
