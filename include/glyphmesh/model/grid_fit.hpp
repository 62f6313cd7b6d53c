// Chooses a grid for points that the caller gives.
#pragma once

#include <cstdint>
#include <utility>

#include "../api/result.hpp"
#include "../api/vectors.hpp"
#include "../core/attributes.hpp"
#include "../core/grid.hpp"
#include "../core/limits.hpp"
#include "../core/numbers.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

inline constexpr Error bad_coordinate{ErrorCode::bad_outline, "a point is NaN, or outside -1e12 to 1e12"};

// Fits the grid to a set of points. Its step is a power of two, so that round coordinates stay exact.
class GridFit {
public:
    [[nodiscard]] bool include(const Vec2& p) {
        if (!is_within(p.x, -limits::length, limits::length) || !is_within(p.y, -limits::length, limits::length))
            return false;
        if (std::exchange(empty_, false)) box_ = {p, p};
        box_ = {{lesser(box_.low.x, p.x), lesser(box_.low.y, p.y)},
                {greater(box_.high.x, p.x), greater(box_.high.y, p.y)}};
        return true;
    }

    // The finest step with which the points span at most `across` steps, and lie within `reach` steps of the origin.
    void choose_step(float across, float reach) {
        const float extent = greater(box_.high.x - box_.low.x, box_.high.y - box_.low.y);
        const float farthest = greater(greater(-box_.low.x, -box_.low.y), greater(box_.high.x, box_.high.y));
        const float least = greater(extent / across, farthest / reach);
        for (step_ = 0x1p-80F; step_ < least;) step_ *= 2;
    }

    [[nodiscard]] const Rect& box() const { return box_; }
    [[nodiscard]] float step() const { return step_; }
    [[nodiscard]] Point snap(Vec2 p) const {
        return {round_to_integer<std::int32_t>(double{p.x / step_}),
                round_to_integer<std::int32_t>(double{p.y / step_})};
    }

private:
    Rect box_;
    float step_ = 1;
    bool empty_ = true;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
