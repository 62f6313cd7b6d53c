// Four numbers at a time: one register under SSE2 or NEON, and a plain struct that gives the same results elsewhere.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace glyphmesh::detail {

// GLYPHMESH_PLAIN_LANES is for testing the plain path.
#if (defined(__clang__) || __GNUC__ >= 12) && (defined(__SSE2__) || defined(__ARM_NEON)) && \
    !defined(GLYPHMESH_PLAIN_LANES)

inline constexpr bool has_lanes = true;

using Floats = float __attribute__((vector_size(16)));
using Integers = std::int32_t __attribute__((vector_size(16)));
using Indices = std::uint32_t __attribute__((vector_size(16)));

inline Floats to_floats(Integers lanes) { return __builtin_convertvector(lanes, Floats); }

// Lanes 0 to 3 are those of `a`, and 4 to 7 those of `b`.
template <int... lanes, class Four>
Four pick(Four a, Four b) {
    return __builtin_shufflevector(a, b, lanes...);
}

#else

inline constexpr bool has_lanes = false;

template <class T>
struct Lanes {
    T x;
    T y;
    T z;
    T w;

    T operator[](int lane) const { return lane == 0 ? x : lane == 1 ? y : lane == 2 ? z : w; }
    friend Lanes operator+(Lanes a, Lanes b) { return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w}; }
    friend Lanes operator*(Lanes a, Lanes b) { return {a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w}; }
};

using Floats = Lanes<float>;
using Integers = Lanes<std::int32_t>;
using Indices = Lanes<std::uint32_t>;

inline Floats to_floats(Integers lanes) {
    return {static_cast<float>(lanes.x), static_cast<float>(lanes.y), static_cast<float>(lanes.z),
            static_cast<float>(lanes.w)};
}

template <int... lanes, class Four>
Four pick(const Four& a, const Four& b) {
    return {(lanes < 4 ? a[lanes] : b[lanes - 4])...};
}

#endif

// The 16 bytes that lie `skipped` bytes after `from`.
template <class Four>
Four load_lanes(const void* from, std::size_t skipped = 0) {
    Four lanes;
    std::memcpy(&lanes, static_cast<const std::byte*>(from) + skipped, sizeof lanes);
    return lanes;
}

template <class Four>
void store_lanes(const Four& lanes, void* to, std::size_t skipped = 0) {
    std::memcpy(static_cast<std::byte*>(to) + skipped, &lanes, sizeof lanes);
}

}  // namespace glyphmesh::detail
