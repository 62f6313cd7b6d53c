// Angles in degrees, and the turns of paths on the grid.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
#include "../core/grid.hpp"
#include "../core/numbers.hpp"
#include "../core/sines.hpp"

namespace glyphmesh::detail {

// For 0 to 180 degrees. Rounded to 2^-30, so that right and half-right angles come out exact.
GLYPHMESH_NOINLINE constexpr Angle angle_of(double degrees) {
    const Angle angle = angle_of_radians(degrees * (half_turn / 180));
    const auto rounded = [](double value) { return round_to_integer<std::int32_t>(value * 0x1p30) * 0x1p-30; };
    return {rounded(angle.sine), rounded(angle.cosine)};
}

// Counter-clockwise, for degrees within 1e12 either way.
constexpr Angle angle_of_any(float degrees) {
    const double within_half_turn =
        double{degrees} - 360 * static_cast<double>(round_to_integer(double{degrees} / 360));
    const Angle angle = angle_of(magnitude(within_half_turn));
    return {within_half_turn < 0 ? -angle.sine : angle.sine, angle.cosine};
}

// Whether a path turns by less than the angle, either way.
inline bool turns_less_than(const Angle& angle, Point before, Point after) {
    return angle.cosine * static_cast<double>(magnitude(cross(before, after))) <
           angle.sine * static_cast<double>(dot(before, after));
}

}  // namespace glyphmesh::detail
