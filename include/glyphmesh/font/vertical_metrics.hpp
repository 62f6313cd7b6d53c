// How glyphs stack in a column, from `vmtx`, `VORG` and `VVAR`. Lengths are in font units, at the face's coordinates.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "../api/result.hpp"
#include "../core/attributes.hpp"
#include "../core/budget.hpp"
#include "../core/grid.hpp"
#include "../core/numbers.hpp"
#include "face.hpp"
#include "gvar.hpp"
#include "metrics.hpp"
#include "variation_store.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Columns from a file that ends before one of these tables would be set wrongly without a word.
inline Result<> check_vertical_tables(const Face& face) {
    for (const Tag name : {tag("vhea"), tag("vmtx"), tag("VORG"), tag("VVAR")}) {
        if (is_cut_short(face, name)) return font_cut_short;
    }
    return {};
}

// In a font without these tables, each glyph is centred in a cell from the ascent to the descent. Every call takes
// the face that the tables were found in, and its answer means nothing if the budget runs out.
class VerticalMetrics {
public:
    VerticalMetrics() = default;
    explicit VerticalMetrics(const Face& face)
        : vmtx_(find_table(face, tag("vmtx"))),
          vorg_(find_table(face, tag("VORG"))),
          vvar_(find_table(face, tag("VVAR"))),
          advance_count_(vmtx_.fitting(0, find_table(face, tag("vhea")).u16(34), 4)) {
        const LineMetrics line = line_metrics(face);
        line_height_ = line.ascent - line.descent;
    }

    // How far the pen moves down. Never negative.
    [[nodiscard]] std::int32_t advance(const Face& face, std::uint32_t glyph, Budget& budget) const {
        if (advance_count_ == 0) return greater<std::int32_t>(line_height_, 0);
        if (glyph >= face.glyph_count) return 0;
        auto length = static_cast<std::int32_t>(vmtx_.u16(4 * lesser(glyph, advance_count_ - 1)));
        if (!vvar_.empty()) {
            length += delta(face, vvar_.follow32(8), glyph, budget);
        } else {
            const PhantomRise rise = phantom_rise(face, glyph, budget);
            length += rise.top - rise.bottom;
        }
        return greater<std::int32_t>(length, 0);
    }

    // The point of the glyph that lies at the pen: the middle of its cell's top edge. `scratch` is for glyph_extents.
    [[nodiscard]] Point origin(const Face& face, std::uint32_t glyph, void* scratch, Budget& budget) const {
        return {advance_of(face, glyph, budget) / 2, top(face, glyph, scratch, budget)};
    }

private:
    // How far the variations raise the two phantom points between which the advance runs.
    struct PhantomRise {
        std::int32_t top = 0;
        std::int32_t bottom = 0;
    };

    [[nodiscard]] std::int32_t top(const Face& face, std::uint32_t glyph, void* scratch, Budget& budget) const {
        if (vorg_.u16(0) == 1) {
            const std::uint32_t index = vorg_.find<2>(8, vorg_.u16(6), 4, glyph);
            const Bytes map = vvar_.follow32(20);
            return vorg_.i16(index != not_found ? 10 + 4 * index : 4) +
                   (map.empty() ? 0 : delta(face, map, glyph, budget));
        }
        if (advance_count_ != 0 && has_glyf(face) && glyph < face.glyph_count) {
            return glyf_record(face, glyph)->i16(8) + top_side_bearing(glyph) + phantom_rise(face, glyph, budget).top;
        }
        GridBox ink = glyph_extents(face, glyph, scratch);
        if (ink.empty()) ink = {{0, 0}, {0, 0}};
        if (advance_count_ != 0) return ink.high.y + top_side_bearing(glyph);
        return ink.high.y + ((line_height_ - (ink.high.y - ink.low.y)) >> 1);
    }

    [[nodiscard]] std::int32_t top_side_bearing(std::uint32_t glyph) const {
        return vmtx_.i16(glyph < advance_count_ ? 4 * glyph + 2 : 2 * (advance_count_ + glyph));
    }

    [[nodiscard]] std::int32_t delta(const Face& face, Bytes map, std::uint32_t glyph, Budget& budget) const {
        if (!face.coordinates.is_varied()) return 0;
        const DeltaIndex index = map_delta_index(map, glyph);
        const VariationStore store(vvar_.follow32(4));
        budget.spend(store.column_count(index.outer));
        return store.delta(index, face.coordinates);
    }

    static PhantomRise phantom_rise(const Face& face, std::uint32_t glyph, Budget& budget) {
        if (!face.coordinates.is_varied() || !has_glyf(face)) return {};
        const Bytes record = *glyf_record(face, glyph);
        const std::uint32_t own_points = is_composite(record) ? component_count(record) : simple_point_count(record);
        budget.spend(own_points);
        GlyphVariations variations(face, glyph, own_points, budget);
        std::int64_t top = 0;
        std::int64_t bottom = 0;
        while (variations.next()) {
            const std::uint32_t count = variations.points.count();
            for (std::uint32_t across = 0; across < count; ++across) variations.deltas.next();
            for (std::uint32_t index = 0; index < count; ++index) {
                const std::uint32_t number = variations.points.next();
                const std::int32_t rise = variations.deltas.next() * variations.weight;
                if (number == own_points + 2) top += rise;
                if (number == own_points + 3) bottom += rise;
            }
        }
        const auto units = [](std::int64_t fixed) {
            return static_cast<std::int32_t>(clamp<std::int64_t>(round_shift(fixed, 16), -0xFFFF, 0xFFFF));
        };
        return variations.status() ? PhantomRise{units(top), units(bottom)} : PhantomRise{};
    }

    Bytes vmtx_;
    Bytes vorg_;
    Bytes vvar_;
    std::uint32_t advance_count_ = 0;  // glyphs that have an advance of their own; 0 without vmtx
    std::int32_t line_height_ = 0;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
