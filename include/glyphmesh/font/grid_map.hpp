// From a font's units to the grid, in integers, so that every processor gets the same outline.
#pragma once

#include <cstdint>

#include "../core/grid.hpp"
#include "../core/limits.hpp"
#include "../core/numbers.hpp"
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

// Font units to EM.
inline FontMatrix scale_to_em(const Face& face) {
    const std::int64_t scale = (FontMatrix::one + face.units_per_em / 2) / face.units_per_em;
    return {scale, 0, 0, scale, 0, 0};
}

class GridMap {
public:
    explicit GridMap(const FontMatrix& to_em)
        : xx_(wrap(to_em.xx)),
          yx_(wrap(to_em.yx)),
          xy_(wrap(to_em.xy)),
          yy_(wrap(to_em.yy)),
          dx_(wrap(to_em.dx) * fine_per_unit + bias),
          dy_(wrap(to_em.dy) * fine_per_unit + bias) {}

    // From fine units. The answer means nothing once `within_reach` is false.
    Point place(std::int64_t x, std::int64_t y) {
        const std::uint64_t grid_x = (wrap(x) * xx_ + wrap(y) * xy_ + dx_) >> shift;
        const std::uint64_t grid_y = (wrap(x) * yx_ + wrap(y) * yy_ + dy_) >> shift;
        furthest_ = max(furthest_, max(grid_x, grid_y));
        return {static_cast<std::int32_t>(grid_x - reach), static_cast<std::int32_t>(grid_y - reach)};
    }

    // Whether all points so far lie within limits::glyph_reach_em.
    [[nodiscard]] bool within_reach() const { return furthest_ <= 2 * reach; }

private:
    static constexpr unsigned shift = 32 + fine_bits - 16;
    static constexpr std::uint64_t reach = std::uint64_t{limits::glyph_reach_em} * grid_per_em;
    // Rounds, and makes all that is within reach positive, so that one comparison checks both sides.
    static constexpr std::uint64_t bias = (reach << shift) + (1U << (shift - 1));

    static std::uint64_t wrap(std::int64_t value) { return static_cast<std::uint64_t>(value); }

    std::uint64_t xx_, yx_, xy_, yy_, dx_, dy_;
    std::uint64_t furthest_ = 0;
};

}  // namespace glyphmesh::detail
