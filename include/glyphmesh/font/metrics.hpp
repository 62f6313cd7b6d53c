// Advances, extents and line metrics in font units, at the face's coordinates.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "../core/arena.hpp"
#include "../core/attributes.hpp"
#include "../core/budget.hpp"
#include "../core/grid.hpp"
#include "../core/limits.hpp"
#include "../core/numbers.hpp"
#include "charstring.hpp"
#include "cmap.hpp"
#include "face.hpp"
#include "glyf.hpp"
#include "hmtx.hpp"

namespace glyphmesh::detail {

// Never negative; 0 for a glyph out of range. The answer means nothing if the budget runs out.
inline std::int32_t advance_of(const Face& face, std::uint32_t glyph, Budget& budget) {
    if (glyph >= face.glyph_count) return 0;
    return face.coordinates.is_varied() ? greater<std::int32_t>(face.variations->advance(face, glyph, budget), 0)
                                        : stored_advance(face, glyph);
}

// A glyph that runs out of this budget is past a limit for its outline too, so it is refused when it is meshed.
inline std::int32_t advance_of(const Face& face, std::uint32_t glyph) {
    Budget budget(limits::components + limits::variation_steps_without_hvar);
    return advance_of(face, glyph, budget);
}

inline constexpr std::size_t extents_scratch_size = sizeof(std::int32_t) * charstring_stack_size + 512;

GLYPHMESH_BEGIN_COLD

// The box around a glyph's points, controls included; empty for a glyph that is blank or cannot be read. For a
// TrueType glyph it is the box that the font stores, unless the glyph is varied and has few enough points (about 50)
// to be measured in `scratch`, which is extents_scratch_size bytes, aligned as an Arena's.
inline GridBox glyph_extents(const Face& face, std::uint32_t glyph, void* scratch) {
    GridBox box;
    if (glyph >= face.glyph_count) return box;
    Arena arena(std::span(static_cast<std::byte*>(scratch), extents_scratch_size));
    if (!has_glyf(face)) {
        Array<GridStep> steps(arena);
        const auto include = [&box](const GridStep& step) {
            box.include(step.to);
            if (step.verb != Verb::cubic) return;
            box.include(step.control1);
            box.include(step.control2);
        };
        if (!read_cff_outline(face, glyph, arena, steps, include) || box.empty()) return {};
        const auto units = [&](std::int32_t grid) {
            return static_cast<std::int32_t>(round_shift(std::int64_t{grid} * face.units_per_em, 16));
        };
        return {{units(box.low.x), units(box.low.y)}, {units(box.high.x), units(box.high.y)}};
    }
    if (GlyfReader reader(face, arena); face.coordinates.is_varied() && reader.read(glyph)) {
        const auto units = [](std::int64_t fine) { return static_cast<std::int32_t>(round_shift(fine, fine_bits)); };
        for (const GlyfPoint& point : reader.points())
            box.include({units(point.at.x - reader.origin()), units(point.at.y)});
        return box;
    }
    const Bytes record = *glyf_record(face, glyph);
    if (record.i16(0) == 0) return box;
    const std::int32_t left = left_side_bearing(face, glyph);
    box.include({left, record.i16(4)});
    box.include({left + record.i16(6) - record.i16(2), record.i16(8)});
    return box;
}

// What the face's coordinates add to the metric with that tag.
inline std::int32_t metric_delta(const Face& face, Tag metric) {
    return face.coordinates.is_varied() ? face.variations->metric_delta(face, metric) : 0;
}

struct LineMetrics {
    std::int32_t ascent;
    std::int32_t descent;  // 0 or less
    std::int32_t line_gap;
};

// From hhea, unless the font asks for the typographic metrics or has nothing there. Windows's are the last resort.
inline LineMetrics line_metrics(const Face& face) {
    const Bytes os2 = find_table(face, tag("OS/2"));
    const Bytes typographic = os2.part(68, 6);
    const bool use_typographic = (os2.u16(62) & 0x80U) != 0;
    Bytes source = find_table(face, tag("hhea")).part(4, 6);
    if ((use_typographic || source.u32(0) == 0) && typographic.u32(0) != 0) source = typographic;
    // Some fonts have the wrong sign.
    if (source.u32(0) == 0) {
        return {magnitude(os2.i16(74) + metric_delta(face, tag("hcla"))),
                -magnitude(os2.i16(76) + metric_delta(face, tag("hcld"))), 0};
    }
    return {magnitude(source.i16(0) + metric_delta(face, tag("hasc"))),
            -magnitude(source.i16(2) + metric_delta(face, tag("hdsc"))),
            source.i16(4) + metric_delta(face, tag("hlgp"))};
}

GLYPHMESH_NOINLINE inline std::int32_t top_of(const Face& face, std::uint32_t glyph) {
    alignas(Arena::alignment) std::byte scratch[extents_scratch_size];
    return greater<std::int32_t>(glyph_extents(face, glyph, scratch).high.y, 0);
}

// The height that OS/2 states at `field`, else the top of the letter, else 0.
inline std::int32_t letter_height(const Face& face, std::uint32_t field, Tag metric, char32_t letter) {
    const Bytes os2 = find_table(face, tag("OS/2"));
    const std::int32_t stated = os2.u16(0) >= 2 ? os2.i16(field) : 0;
    if (stated > 0) return greater<std::int32_t>(stated + metric_delta(face, metric), 0);
    const std::uint32_t glyph = glyph_of(face, letter);
    return glyph != 0 ? top_of(face, glyph) : 0;
}

inline std::int32_t x_height(const Face& face) { return letter_height(face, 86, tag("xhgt"), U'x'); }

// Always positive, so that a size can be divided by it: the ascent, or the EM, stands in where there is no capital.
inline std::int32_t cap_height(const Face& face) {
    if (const std::int32_t height = letter_height(face, 88, tag("cpht"), U'H'); height > 0) return height;
    const std::int32_t ascent = line_metrics(face).ascent;
    return ascent > 0 ? ascent : static_cast<std::int32_t>(face.units_per_em);
}

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail
