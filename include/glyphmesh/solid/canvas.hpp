// The grid of one call, and how glyphs are drawn on it.
#pragma once

#include <cstdint>

#include "../api/lite/options.hpp"
#include "../core/checks.hpp"
#include "../core/digest.hpp"
#include "../core/grid.hpp"

namespace glyphmesh::detail {

// A place on the canvas, which may be far larger than Point can hold.
struct Pen {
    std::int64_t x = 0;
    std::int64_t y = 0;
};

constexpr Pen operator+(Pen pen, Point offset) { return {pen.x + offset.x, pen.y + offset.y}; }
// The two must be within the range of a Point of each other.
constexpr Point operator-(Pen a, Pen b) {
    return {static_cast<std::int32_t>(a.x - b.x), static_cast<std::int32_t>(a.y - b.y)};
}

// All that turns an outline into loops. It holds no size, so one cached glyph serves every size.
struct Tracing {
    std::uint32_t quality = 0;
    float slant = 0;
    float stretch = 1;
    bool mirror = false;
};

inline void digest(Digest& sum, const Tracing& tracing) {
    const auto& [quality, slant, stretch, mirror] = tracing;
    sum.add(quality, slant, stretch, mirror);
}

struct Canvas {
    float em_size = 0;  // in output units
    float step = 0;     // likewise
    Tracing tracing{};
    std::uint64_t tracing_digest = 0;
    // A glyph's pen is (position - origin) * steps_per_unit, mirrored if the tracing is, plus shift.
    Vec2 origin{};
    double steps_per_unit = 0;
    Pen shift{};
    // A cap's UV is (place + uv_offset) * uv_scale, for a place in grid steps.
    Vec2 uv_offset{};
    Vec2 uv_scale{1.0F / grid_per_em, 1.0F / grid_per_em};

    // A length that is too long for the grid stays too long, for the stage that takes it to refuse.
    [[nodiscard]] std::int32_t in_steps(float length) const {
        return round_to_integer<std::int32_t>(clamp(double{length} / double{step}, -0x1p29, 0x1p29));
    }
};

inline float usual_depth(float size) { return size / 5; }
inline float depth_of(const lite::Options& options) { return options.depth.value_or(usual_depth(options.size)); }

// Cap UVs run in EM.
inline Canvas make_canvas(float em_size, const Tracing& tracing) {
    const float step = em_size / grid_per_em;
    return {.em_size = em_size,
            .step = step,
            .tracing = tracing,
            .tracing_digest = Digest().add(tracing).value(),
            .steps_per_unit = 1 / double{step}};
}

// For CapUvs::box. The box is in the units of the glyphs' positions, in which the EM is `em_size`.
inline Result<> spread_uvs_over_box(const Rect& box, float em_size, Canvas& canvas) {
    const float step = em_size / grid_per_em;
    const auto& [low, high] = box;
    const auto per_step = [&](float extent) { return step / (extent > step ? extent : em_size); };
    const float from_left = canvas.tracing.mirror ? high.x - canvas.origin.x : canvas.origin.x - low.x;
    canvas.uv_scale = {per_step(high.x - low.x), per_step(high.y - low.y)};
    canvas.uv_offset = {from_left / step - to_float(canvas.shift.x),
                        (canvas.origin.y - low.y) / step - to_float(canvas.shift.y)};
    if (!is_finite(canvas.uv_offset)) return bad_argument("advance_box or box is too large for the size");
    return {};
}

}  // namespace glyphmesh::detail
