// The integer arithmetic in which fonts are read.
#pragma once

#include <cstdint>

namespace glyphmesh::detail {

// 1 in a number with 16 bits of fraction.
inline constexpr std::int32_t fixed_one = 1 << 16;

// Drops `bits` bits of fraction. Halves round up.
constexpr std::int64_t round_shift(std::int64_t value, unsigned bits) {
    return (value + (std::int64_t{1} << (bits - 1))) >> bits;
}

// The square root, rounded down, of a number below 2^48.
constexpr std::int64_t whole_root(std::int64_t square) {
    std::int64_t root = 0;
    for (std::int64_t bit = 1 << 23; bit != 0; bit >>= 1) {
        if ((root + bit) * (root + bit) <= square) root += bit;
    }
    return root;
}

}  // namespace glyphmesh::detail
