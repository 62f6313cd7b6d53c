// From a font's units to the grid, in integers, so that every processor gets the same outline.
#pragma once

#include <cstdint>

#include "../core/grid.hpp"
#include "../core/limits.hpp"
#include "face.hpp"

namespace glyphmesh::detail {

// A glyph is put together in fine units, 256 to a font unit, and rounded to the grid once at the end. Parts that
// meet exactly in the font then still meet.
inline constexpr unsigned fine_bits = 8;
inline constexpr std::int32_t fine_per_unit = 1 << fine_bits;

inline constexpr Error glyph_too_large = past_limit("the glyph reaches too far from its origin");
inline constexpr Error too_many_points = past_limit("the glyph has too many points");

// x' = xx x + xy y + dx and y' = yx x + yy y + dy, with 32 bits of fraction.
struct FontMatrix {
    static constexpr std::int64_t one = std::int64_t{1} << 32U;
    std::int64_t xx = one;
    std::int64_t yx = 0;
    std::int64_t xy = 0;
    std::int64_t yy = one;
    std::int64_t dx = 0;
    std::int64_t dy = 0;
};

// The matrix that turns font units into EM.
inline FontMatrix scale_to_em(const Face& face) {
    const std::int64_t scale = (FontMatrix::one + face.units_per_em / 2) / face.units_per_em;
    return {scale, 0, 0, scale, 0, 0};
}

// Rounds onto the grid, and notes whether every point is within reach.
class GridRounder {
public:
    // To be added to what `round` is given. It makes all that is within reach positive, so that the high bits check
    // both sides.
    static constexpr std::uint64_t bias = (std::uint64_t{limits::glyph_reach_em} << 40U) + (1U << 23U);

    // From EM with 40 bits of fraction: fine units times a FontMatrix. The answer means nothing if out of reach.
    Point nearest(std::uint64_t x, std::uint64_t y) {
        used_bits_ |= x | y;
        return {static_cast<std::int32_t>((x >> 24U) - reach), static_cast<std::int32_t>((y >> 24U) - reach)};
    }

    // Whether all points so far lie from -limits::glyph_reach_em up to, but not at, +limits::glyph_reach_em.
    [[nodiscard]] bool within_reach() const { return used_bits_ >> 24U < 2 * reach; }

private:
    static constexpr std::uint64_t reach = std::uint64_t{limits::glyph_reach_em} * grid_per_em;
    static_assert((reach & (reach - 1)) == 0 && grid_per_em == 1 << 16 && fine_bits == 8);

    std::uint64_t used_bits_ = 0;
};

// Products for a GridRounder have no sign, since those of points that are out of reach may overflow.
constexpr std::uint64_t wrapping(std::int64_t value) { return static_cast<std::uint64_t>(value); }

}  // namespace glyphmesh::detail
