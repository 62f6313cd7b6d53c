// Sines and cosines without the C library, whose versions differ between platforms and take 8 KiB of flash.
#pragma once

namespace glyphmesh::detail {

struct Angle {
    double sine;
    double cosine;
};

inline constexpr double half_turn = 3.14159265358979323846;  // in radians

// For up to a half turn, either way.
constexpr Angle angle_of_radians(double radians) {
    double sums[4] = {};  // Taylor's terms, by their power modulo 4
    double term = 1;
    for (int power = 0; power < 24; ++power) {
        sums[power % 4] += term;
        term *= radians / (power + 1);
    }
    return {sums[1] - sums[3], sums[0] - sums[2]};
}

}  // namespace glyphmesh::detail
