// Number helpers that behave the same under -ffast-math.
#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>
#if !defined(__GNUC__)
#include <cmath>
#endif

namespace glyphmesh::detail {

// In place of <algorithm>, which is slow to include, and not named min and max, which <windows.h> makes macros.
template <class T>
constexpr T lesser(T a, T b) {
    return b < a ? b : a;
}
template <class T>
constexpr T greater(T a, T b) {
    return a < b ? b : a;
}
template <class T>
constexpr T clamp(T value, T least, T most) {
    return lesser(greater(value, least), most);
}

// Integers that differ only in name, and on some targets only: std::int32_t is `long` on a Cortex-M.
template <class A, class B>
concept Alike = std::is_integral_v<A> && std::is_integral_v<B> && sizeof(A) == sizeof(B) && std::is_signed_v<A> ==
                                                                                                std::is_signed_v<B>;

template <class T, Alike<T> U>
constexpr T lesser(T a, U b) {
    return lesser(a, T{b});
}
template <class T, Alike<T> U>
constexpr T greater(T a, U b) {
    return greater(a, T{b});
}
template <class T, Alike<T> U, Alike<T> V>
constexpr T clamp(T value, U least, V most) {
    return clamp(value, T{least}, T{most});
}

template <class T>
constexpr T magnitude(T value) {
    return value < 0 ? -value : value;
}
#if defined(__GNUC__)
// These clear the sign, where the comparison above would be a branch.
constexpr float magnitude(float value) { return __builtin_fabsf(value); }
constexpr double magnitude(double value) { return __builtin_fabs(value); }
#endif

// The value is not negative. Saying so spares each call the code that sets errno. <cmath> would add a tenth of a second
// to every compile.
#if defined(__GNUC__)
inline float square_root(float value) { return __builtin_sqrtf(__builtin_fabsf(value)); }
inline double square_root(double value) { return __builtin_sqrt(__builtin_fabs(value)); }
#else
inline float square_root(float value) { return std::sqrt(value); }
inline double square_root(double value) { return std::sqrt(value); }
#endif

// By way of double, which firmware has linked already: a direct conversion brings in all of software float.
inline float to_float(std::int64_t value) { return static_cast<float>(static_cast<double>(value)); }

inline std::uint32_t bits_of(const float& value) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}

// Equal for equal numbers, 0 and -0 included. Unlike == under -ffast-math, it never takes NaN for a number.
inline std::uint32_t comparable_bits(const float& value) { return bits_of(value) << 1U == 0 ? 0 : bits_of(value); }

inline std::uint64_t comparable_bits(const double& value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits << 1U == 0 ? 0 : bits;
}

// Reads the bits, because -ffast-math folds std::isfinite to true.
inline bool is_finite(const float& value) { return (bits_of(value) & 0x7F80'0000U) != 0x7F80'0000U; }

// False for NaN.
inline bool is_within(const float& value, float least, float most) {
    return is_finite(value) && value >= least && value <= most;
}

// Halves round away from zero. The value must fit.
template <class Integer = std::int64_t>
constexpr Integer round_to_integer(double value) {
    return static_cast<Integer>(value + (value < 0 ? -0.5 : 0.5));
}

// Folds one more value into a running hash.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9E37'79B9'7F4A'7C15U;
    return (hash ^ (hash >> 29U)) + 0x632B'E59B'D9B4'E019U;
}

}  // namespace glyphmesh::detail
