// Whether a facet would still run counter-clockwise after its corners were rounded to float. One that would is sound.
#pragma once

#include <cstdint>

#include "relief.hpp"
#include "vec2d.hpp"

namespace glyphmesh::detail {

// Rounding to float moves a coordinate by under a quarter of a step within 64 EM of the origin. This is how many times
// further it can move those of the points in a box.
inline std::int32_t blur_of(const GridBox& box) {
    const std::int32_t reach = greater(greater(-box.low.x, -box.low.y), greater(box.high.x, box.high.y));
    return 1 + reach / (64 * grid_per_em + 1);
}

// Whole numbers, so that sums are exact and two changes cannot undo each other for ever, each seeming to gain.
using Flaw = std::int64_t;
inline constexpr std::int32_t flaw_of_a_step = 1 << 20;

class Flaws {
public:
    // `box` holds the outline.
    Flaws(const Relief& relief, const GridBox& box, std::int32_t blur)
        : relief_(relief), blur_(blur), safe_area_(blur * span_of(box.high - box.low)) {}

    [[nodiscard]] std::int32_t blur() const { return blur_; }
    // A facet whose area is greater is sound, wherever it lies within the outline.
    [[nodiscard]] std::int64_t safe_area() const { return safe_area_; }

    // Twice the signed area.
    [[nodiscard]] std::int64_t area(const Triangle& facet) const {
        const auto [a, b, c] = facet.corner;
        return turn(relief_.nodes[a], relief_.nodes[b], relief_.nodes[c]);
    }

    // 0 for a sound facet. Otherwise it grows with the width that the facet lacks.
    [[nodiscard]] Flaw of(const Triangle& facet) const {
        const auto [a, b] = sides_of(facet);
        // Moving each coordinate by a quarter of a step takes at most a quarter of the girth from the area.
        const std::int64_t girth = blur_ * (span_of(a) + span_of(b) + span_of(b - a)) + 1;
        const std::int64_t lacking = girth / 4 - cross(a, b);
        if (lacking < 0) return 0;
        if (cross(a, b) > 0) {
            // Rounding keeps the order along each axis, which is all that a facet with a level or plumb side needs.
            if (blur_ == 1 && (is_square(a) || is_square(b) || is_square(b - a))) return 0;
            // The outline is as thin as this, with a bevel or without.
            if (relief_.is_on_outline(greater(facet.corner[0], greater(facet.corner[1], facet.corner[2])))) return 0;
        }
        constexpr float most_steps = 1024;  // no change may leave so much
        const float steps = lesser(0.25F + 2 * to_float(lacking) / to_float(girth), most_steps);
        return static_cast<std::int32_t>(steps * flaw_of_a_step);
    }

    [[nodiscard]] bool has_flaw(std::uint32_t facet) const {
        return !relief_.is_gone(facet) && of(relief_.facets[facet]) > 0;
    }

private:
    struct Sides {
        Point a;
        Point b;
    };
    [[nodiscard]] Sides sides_of(const Triangle& facet) const {
        const Point origin = relief_.nodes[facet.corner[0]];
        return {relief_.nodes[facet.corner[1]] - origin, relief_.nodes[facet.corner[2]] - origin};
    }
    static bool is_square(Point side) { return side.x == 0 || side.y == 0; }

    const Relief& relief_;
    std::int32_t blur_;
    std::int64_t safe_area_;
};

}  // namespace glyphmesh::detail
