// The ranges that the caller's numbers must lie in.
#pragma once

#include "../api/result.hpp"
#include "../api/vectors.hpp"
#include "limits.hpp"
#include "numbers.hpp"

namespace glyphmesh::detail {

// The message starts with the field's path and a space, and names any other option in plain words.
constexpr Error bad_option(Field field, const char* message) { return {ErrorCode::bad_option, message, field}; }
// For what is not one of the options, such as a placed glyph or the radius of a circle.
constexpr Error bad_argument(const char* message) { return {ErrorCode::bad_option, message}; }

inline bool is_length(const float& value) { return is_within(value, limits::least_length, limits::length); }
inline bool is_length_or_zero(const float& value) { return is_within(value, 0, limits::length); }
inline bool is_coordinate(const float& value) { return is_within(value, -limits::length, limits::length); }
inline bool is_depth(const float& value) { return is_length(value) || is_within(value, 0, 0); }
inline bool is_finite(const Vec2& point) { return is_finite(point.x) && is_finite(point.y); }
inline bool is_proper(const Rect& rect) {
    return is_finite(rect.low) && is_finite(rect.high) && rect.low.x <= rect.high.x && rect.low.y <= rect.high.y;
}

inline Result<> check_curve_quality(int quality) {
    if (quality < limits::least_curve_quality || quality > limits::curve_quality)
        return bad_option(Field::curve_quality, "curve_quality must be from 3 to 1024");
    return {};
}

inline Result<> check_slant_and_stretch(const float& slant, const float& stretch) {
    if (!is_within(slant, -limits::slant, limits::slant)) return bad_option(Field::slant, "slant must be from -4 to 4");
    if (!is_within(stretch, limits::least_stretch, limits::stretch))
        return bad_option(Field::stretch, "stretch must be from 1/16 to 16");
    return {};
}

}  // namespace glyphmesh::detail
