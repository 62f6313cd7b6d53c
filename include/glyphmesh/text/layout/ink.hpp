// The tight box around what a glyph draws.
#pragma once

#include <cstdint>
#include <cstring>

#include "../../api/font.hpp"
#include "../../api/result.hpp"
#include "../../api/vectors.hpp"
#include "../../core/array.hpp"
#include "../../core/numbers.hpp"
#include "../../core/outline.hpp"
#include "../../core/workspace.hpp"
#include "../../font/colour/paints.hpp"
#include "../../font/glyph_outline.hpp"

namespace glyphmesh::detail {
namespace layout {

// The values that one coordinate takes along an outline.
struct Range {
    float low = 0;
    float high = 0;
    bool started = false;

    void include(float value) {
        low = started ? lesser(low, value) : value;
        high = started ? greater(high, value) : value;
        started = true;
    }

    // The curve's ends must be included already.
    void include_cubic(float from, float control1, float control2, float to) {
        if (lesser(control1, control2) >= low && greater(control1, control2) <= high) return;
        // The curve is from + 3ct + 3bt^2 + at^3. Its slope has at most one zero on each side of the slope's own turn.
        const float c = control1 - from;
        const float b = control2 - control1 - c;
        const float a = to - from - 3 * (control2 - control1);
        const auto rises = [&](float t) { return (a * t + 2 * b) * t + c > 0; };
        const float turn = magnitude(b) < magnitude(a) ? greater(-b / a, 0.0F) : 0.0F;
        for (int side = 0; side < 2; ++side) {
            float start = side == 0 ? 0 : turn;
            float end = side == 0 ? turn : 1;
            const bool rises_at_start = rises(start);
            if (rises_at_start == rises(end)) continue;
            constexpr int halvings = 14;  // the value is flat there, so it gains two bits with each
            for (int step = 0; step < halvings; ++step) {
                const float middle = (start + end) / 2;
                (rises(middle) == rises_at_start ? start : end) = middle;
            }
            include(from + ((a * start + 3 * b) * start + 3 * c) * start);
        }
    }
};

// The range of x_weight * x + y_weight * y, in EM. A contour that is a single point draws nothing.
inline Range range_along(Slice<const GridStep> outline, float x_weight, float y_weight) {
    const auto value_of = [&](Point point) {
        return (x_weight * static_cast<float>(point.x) + y_weight * static_cast<float>(point.y)) / grid_per_em;
    };
    Range range;
    Point pen{};
    for (const GridStep& step : outline) {
        const Point start = pen;
        pen = step.to;
        const bool stays =
            start == pen && (step.verb == Verb::line || (step.verb == Verb::quadratic && step.control1 == pen));
        if (step.verb == Verb::move || stays) continue;
        const float from = value_of(start);
        const float to = value_of(step.to);
        const float control = value_of(step.control1);
        range.include(from);
        range.include(to);
        if (step.verb == Verb::quadratic)
            range.include_cubic(from, (from + 2 * control) / 3, (to + 2 * control) / 3, to);
        if (step.verb == Verb::cubic) range.include_cubic(from, control, value_of(step.control2), to);
    }
    return range;
}

constexpr bool has_area(const Rect& box) { return box.low.x < box.high.x && box.low.y < box.high.y; }

inline void unite(Rect& box, const Rect& more) {
    if (more == Rect{}) return;
    if (box == Rect{}) box = more;
    box = {{lesser(box.low.x, more.low.x), lesser(box.low.y, more.low.y)},
           {greater(box.high.x, more.high.x), greater(box.high.y, more.high.y)}};
}

// Measures in EM, once x has become stretch * x + slant * y. A box is all zeros if nothing is drawn.
struct InkGauge {
    float slant;
    float stretch;
    Arena& arena;

    [[nodiscard]] Rect of(Slice<const GridStep> outline) const {
        const Range across = range_along(outline, stretch, slant);
        const Range upward = range_along(outline, 0, 1);
        const Rect box{{across.low, upward.low}, {across.high, upward.high}};
        return has_area(box) ? box : Rect{};
    }

    Result<Rect> of_outline(const Font& font, GlyphId glyph) const {
        Array<GridStep> outline(arena);
        GLYPHMESH_TRY(read_outline(font, glyph, arena, outline));
        return of(outline.slice());
    }

    // Where layers clip or erase one another it goes by their boxes, and so may be too large.
    Result<Rect> of_layers(const Font& font, GlyphId glyph) const {
        Painting painting(font, arena);
        if (const Result<> read = painting.read(glyph); !read) return read.error().with_glyph(glyph);
        const Result<Rect> box = of_steps(painting, 0, painting.steps().size);
        if (!box) return box.error().with_glyph(glyph);
        if (*box == everywhere) return unbounded_paint.with_glyph(glyph);
        return *box == Rect{} ? of_outline(font, glyph) : box;
    }

private:
    static constexpr Rect everywhere{{-1e9F, -1e9F}, {1e9F, 1e9F}};

    static Rect common_to(const Rect& a, const Rect& b) {
        const Rect box{{greater(a.low.x, b.low.x), greater(a.low.y, b.low.y)},
                       {lesser(a.high.x, b.high.x), lesser(a.high.y, b.high.y)}};
        return has_area(box) ? box : Rect{};
    }

    Result<Rect> of_steps(Painting& painting, std::uint32_t first, std::uint32_t end) const {
        Rect whole;
        for (std::uint32_t index = first; index < end; index = painting.steps()[index].end) {
            GLYPHMESH_LET(box, of_step(painting, index));
            unite(whole, box);
        }
        return whole;
    }

    Result<Rect> of_step(Painting& painting, std::uint32_t index) const {
        const PaintStep& step = painting.steps()[index];
        if (step.kind == PaintStep::Kind::gradient) return everywhere;
        if (step.kind == PaintStep::Kind::solid) return step.tint.alpha > 0 ? everywhere : Rect{};
        GLYPHMESH_LET(under, of_steps(painting, index + 1, step.is_clip() ? step.end : step.source));
        if (step.is_clip()) {
            const Arena::Scope scope(arena);
            Array<GridStep> outline(arena);
            GLYPHMESH_TRY(painting.read_clip(step, arena, outline));
            return common_to(under, of(outline.slice()));
        }
        GLYPHMESH_LET(source, of_steps(painting, step.source, step.end));
        const Tint opaque{.alpha = 1};
        Rect box = step.mode == CompositeMode::clear ? Rect{} : common_to(source, under);
        if (composite(step.mode, opaque, {}).alpha > 0) unite(box, source);
        if (composite(step.mode, {}, opaque).alpha > 0) unite(box, under);
        return box;
    }
};

}  // namespace layout

// In EM from the glyph's origin, once x has become stretch * x + slant * y. All zeros if the glyph draws nothing.
inline Result<Rect> ink_of(const Font& font, GlyphId glyph, float slant, float stretch, Workspace& workspace) {
    const CacheKey key{fingerprint(font), mix(mix(0, bits_of(slant)), bits_of(stretch)),
                       static_cast<std::uint32_t>(glyph), CacheKind::ink};
    Rect ink;
    if (const void* cached = workspace.find(key)) {
        std::memcpy(&ink, cached, sizeof ink);
        return ink;
    }
    const Arena::Scope scope(workspace.arena);
    const layout::InkGauge gauge{slant, stretch, workspace.arena};
    GLYPHMESH_LET(measured, is_colour_glyph(face_of(font), static_cast<std::uint32_t>(glyph))
                                ? gauge.of_layers(font, glyph)
                                : gauge.of_outline(font, glyph));
    ink = measured;
    if (void* entry = workspace.store(key, sizeof ink)) std::memcpy(entry, &ink, sizeof ink);
    return ink;
}

}  // namespace glyphmesh::detail
