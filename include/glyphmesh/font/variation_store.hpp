// ItemVariationStore and DeltaSetIndexMap: how single numbers in HVAR, MVAR, GPOS, avar and CFF2 vary.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
#include "../core/limits.hpp"
#include "../core/numbers.hpp"
#include "bytes.hpp"
#include "face.hpp"
#include "fixed_point.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// `weight` times one axis's share in a region that rises from `start` to `peak` and falls to `end`.
inline std::int32_t weigh_axis(std::int32_t weight, std::int32_t value, std::int32_t start, std::int32_t peak,
                               std::int32_t end) {
    const bool ignored = peak == 0 || start > peak || peak > end || (start < 0 && end > 0);
    if (ignored || value == peak) return weight;
    if (value <= start || value >= end) return 0;
    const auto part = static_cast<std::uint32_t>(value < peak ? value - start : end - value);
    const auto whole = static_cast<std::uint32_t>(value < peak ? peak - start : end - peak);
    return static_cast<std::int32_t>((static_cast<std::uint32_t>(weight) * part + whole / 2) / whole);
}

// Names one row of deltas in a store.
struct DeltaIndex {
    std::uint32_t outer = 0;
    std::uint32_t inner = 0;
};

// Looks an item up in a DeltaSetIndexMap. Without a map, items are the rows of the first subtable.
inline DeltaIndex map_delta_index(Bytes map, std::uint32_t item) {
    const std::uint32_t count_width = map.u8(0) == 0 ? 2 : 4;
    const std::uint32_t count = map.number(2, count_width);
    if (count == 0) return {0, item};
    const std::uint32_t width = (map.u8(1) >> 4U & 3U) + 1;
    const std::uint32_t inner_bits = (map.u8(1) & 15U) + 1;
    const std::uint32_t entry = map.number(2 + count_width + lesser(item, count - 1) * width, width);
    return {entry >> inner_bits, entry & ((1U << inner_bits) - 1)};
}

class VariationStore {
public:
    VariationStore() = default;
    explicit VariationStore(Bytes store) : store_(store.u16(0) == 1 ? store : Bytes{}) {}

    [[nodiscard]] std::uint32_t subtable_count() const { return store_.fitting(8, store_.u16(6), 4); }
    // How many deltas each row of a subtable has.
    [[nodiscard]] std::uint32_t column_count(std::uint32_t outer) const { return subtable(outer).u16(4); }
    // How much one of those deltas counts, from 0 to fixed_one.
    [[nodiscard]] std::int32_t column_weight(std::uint32_t outer, std::uint32_t column,
                                             const Coordinates& coordinates) const {
        return region_weight(subtable(outer).u16(6 + 2 * column), coordinates);
    }

    // The item's change at these coordinates, with 16 bits of fraction; 0 if the store has no such item.
    [[nodiscard]] std::int64_t fine_delta(DeltaIndex index, const Coordinates& coordinates) const {
        if (!coordinates.is_varied()) return 0;
        const Bytes data = subtable(index.outer);
        const std::uint32_t columns = data.u16(4);
        const std::uint32_t wide_columns = data.u16(2) & 0x7FFFU;
        // Font::with_axis has refused a store that is past the limit.
        if (index.inner >= data.u16(0) || wide_columns > columns || columns > limits::variation_regions) return 0;
        const std::uint32_t narrow = (data.u16(2) & 0x8000U) != 0 ? 2 : 1;
        std::uint32_t at = 6 + 2 * columns + index.inner * (columns + wide_columns) * narrow;
        std::int64_t sum = 0;
        for (std::uint32_t column = 0; column < columns; ++column) {
            const std::uint32_t width = column < wide_columns ? 2 * narrow : narrow;
            const std::int64_t change = width == 1 ? data.i8(at) : width == 2 ? data.i16(at) : data.i32(at);
            if (change != 0) sum += change * region_weight(data.u16(6 + 2 * column), coordinates);
            at += width;
        }
        return sum;
    }
    // The same in whole units, and at most 65,535 either way: every varied number has 16 bits.
    [[nodiscard]] std::int32_t delta(DeltaIndex index, const Coordinates& coordinates) const {
        const std::int64_t whole = round_shift(fine_delta(index, coordinates), 16);
        return static_cast<std::int32_t>(clamp<std::int64_t>(whole, -0xFFFF, 0xFFFF));
    }

private:
    [[nodiscard]] Bytes subtable(std::uint32_t outer) const {
        return outer < store_.u16(6) ? store_.follow32(8 + 4 * outer) : Bytes{};
    }

    [[nodiscard]] std::int32_t region_weight(std::uint32_t region, const Coordinates& coordinates) const {
        const Bytes regions = store_.follow32(2);
        const std::uint32_t axes = regions.u16(0);
        if (region >= regions.u16(2) || axes > limits::axes) return 0;
        std::int32_t weight = fixed_one;
        for (std::uint32_t axis = 0; axis < axes && weight != 0; ++axis) {
            const std::uint32_t at = 4 + 6 * (region * axes + axis);
            weight = weigh_axis(weight, coordinates[axis], regions.i16(at), regions.i16(at + 2), regions.i16(at + 4));
        }
        return weight;
    }

    Bytes store_;
};

// The store that GPOS's values vary by, which lives in GDEF.
inline VariationStore positioning_variations(const Face& face) {
    const Bytes gdef = find_table(face, tag("GDEF"));
    return VariationStore(gdef.u16(0) == 1 && gdef.u16(2) >= 3 ? gdef.follow32(14) : Bytes{});
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
