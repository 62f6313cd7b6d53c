// Sines and cosines without the C library, whose versions differ between platforms and take 8 KiB of flash.
#pragma once

#include <cstdint>

#include "../core/grid.hpp"
#include "../core/numbers.hpp"

namespace glyphmesh::detail {

struct Angle {
    double sine;
    double cosine;
};

// For 0 to 180 degrees. Rounded to 2^-30, so that right and half-right angles come out exact.
inline Angle angle_of(double degrees) {
    const double radians = degrees * (3.14159265358979323846 / 180);
    double sums[4] = {};  // Taylor's terms, by their power modulo 4
    double term = 1;
    for (int power = 0; power < 24; ++power) {
        sums[power % 4] += term;
        term *= radians / (power + 1);
    }
    const auto rounded = [](double value) { return round_to_integer<std::int32_t>(value * 0x1p30) * 0x1p-30; };
    return {rounded(sums[1] - sums[3]), rounded(sums[0] - sums[2])};
}

// Whether a path turns by less than the angle, either way.
inline bool turns_less_than(const Angle& angle, Point before, Point after) {
    return angle.cosine * static_cast<double>(magnitude(cross(before, after))) <
           angle.sine * static_cast<double>(dot(before, after));
}

}  // namespace glyphmesh::detail
