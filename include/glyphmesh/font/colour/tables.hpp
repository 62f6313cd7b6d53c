// Where things are in COLR and CPAL.
#pragma once

#include <cstdint>

#include "../../core/budget.hpp"
#include "../bytes.hpp"
#include "../face.hpp"
#include "../variation_store.hpp"
#include "tint.hpp"

namespace glyphmesh::detail {

// The subtable that a 24-bit offset points to.
inline Bytes follow24(Bytes table, std::uint32_t at) {
    const std::uint32_t offset = table.number(at, 3);
    return offset != 0 ? table.from(offset) : Bytes{};
}

class ColrTable {
public:
    explicit ColrTable(const Face& face) : table_(face.has_colours ? find_table(face, tag("COLR")) : Bytes{}) {}

    // Version 0: the glyph's layers from the bottom up, each a glyph and a palette entry.
    [[nodiscard]] Bytes layer_records(std::uint32_t glyph) const {
        const Bytes bases = table_.follow32(4);
        const std::uint32_t found = bases.find<2>(0, table_.u16(2), 6, glyph);
        if (found == not_found) return {};
        const Bytes layers = table_.follow32(8).up_to(0, 4 * table_.u16(12));
        return layers.up_to(4 * bases.u16(6 * found + 2), 4 * bases.u16(6 * found + 4));
    }

    // Version 1: the root of the glyph's graph of paints.
    [[nodiscard]] Bytes root_paint(std::uint32_t glyph) const {
        const Bytes bases = added_table(14);
        const std::uint32_t found = bases.find<2>(4, bases.u32(0), 6, glyph);
        return found != not_found ? bases.follow32(4 + 6 * found + 2) : Bytes{};
    }
    [[nodiscard]] Bytes layer_paint(std::uint64_t index) const {
        const Bytes layers = added_table(18);
        if (index >= layers.fitting(4, layers.u32(0), 4)) return {};
        return layers.follow32(4 + 4 * static_cast<std::uint32_t>(index));
    }
    [[nodiscard]] Bytes clip_box(std::uint32_t glyph) const {
        const Bytes clips = added_table(22);
        const std::uint32_t after = clips.u8(0) == 1 ? clips.count_up_to<2>(5, clips.u32(1), 7, glyph) : 0;
        if (after == 0) return {};
        const std::uint32_t record = 5 + 7 * (after - 1);
        return glyph <= clips.u16(record + 2) ? follow24(clips, record + 4) : Bytes{};
    }
    [[nodiscard]] Bytes delta_index_map() const { return added_table(26); }
    [[nodiscard]] VariationStore variations() const { return VariationStore(added_table(30)); }

private:
    [[nodiscard]] Bytes added_table(std::uint32_t at) const {
        return table_.u16(0) >= 1 ? table_.follow32(at) : Bytes{};
    }

    Bytes table_;
};

inline bool is_colour_glyph(const Face& face, std::uint32_t glyph) {
    if (!with_colour || !face.has_colours || glyph >= face.glyph_count) return false;
    const ColrTable colr(face);
    return !colr.root_paint(glyph).empty() || !colr.layer_records(glyph).empty();
}

inline std::uint32_t palette_count(const Face& face) {
    const Bytes cpal = face.has_colours ? find_table(face, tag("CPAL")) : Bytes{};
    return cpal.fitting(12, cpal.u16(4), 2);
}

// Reads the numbers and colours of paints, at the face's axis values and in its palette.
class PaintReader {
public:
    // Numbers of one size that follow each other. In a variable record, the index of their deltas comes next.
    struct Numbers {
        Bytes bytes;
        std::uint32_t first_delta = not_found;
    };

    PaintReader(const Face& face, Budget& budget)
        : face_(face),
          budget_(budget),
          deltas_(ColrTable(face).delta_index_map()),
          store_(ColrTable(face).variations()) {
        const Bytes cpal = find_table(face, tag("CPAL"));
        if (face.palette < cpal.u16(4))
            palette_ = cpal.follow32(8).up_to(4 * cpal.u16(12 + 2U * face.palette), 4 * cpal.u16(2));
    }

    // Has no bytes if the record is cut short.
    static Numbers numbers(Bytes record, std::uint32_t at, std::uint32_t length, bool is_variable) {
        if (!record.has(at, length + (is_variable ? 4 : 0))) return {};
        return {record.part(at, length), is_variable ? record.u32(at + length) : not_found};
    }

    double units(const Numbers& from, std::uint32_t index) { return from.bytes.i16(2 * index) + delta(from, index); }
    double radius(const Numbers& from, std::uint32_t index) { return from.bytes.u16(2 * index) + delta(from, index); }
    double fraction(const Numbers& from, std::uint32_t index) { return units(from, index) / 0x4000; }
    double fixed(const Numbers& from, std::uint32_t index) {
        return (from.bytes.i32(4 * index) + delta(from, index)) / fixed_one;
    }
    double delta(const Numbers& from, std::uint32_t index) {
        if (!face_.coordinates.is_varied() || from.first_delta >= not_found - index) return 0;
        const std::uint32_t item = from.first_delta + index;
        const DeltaIndex row =
            deltas_.empty() ? DeltaIndex{item >> 16U, item & 0xFFFFU} : map_delta_index(deltas_, item);
        constexpr std::uint32_t steps_per_region = 16;
        if (!budget_.spend(steps_per_region * store_.column_count(row.outer))) return 0;
        return static_cast<double>(store_.fine_delta(row, face_.coordinates)) / fixed_one;
    }

    // An entry that the palette lacks is the text's own colour, as 0xFFFF is by rule.
    [[nodiscard]] Tint tint(std::uint32_t entry, double alpha) const {
        const auto opacity = static_cast<float>(clamp(alpha, 0.0, 1.0));
        const Bytes record = palette_.part(4 * entry, 4);
        if (record.empty()) return {.alpha = opacity, .foreground = opacity};
        const auto level = [&](std::uint32_t at) { return static_cast<float>(record.u8(at)) / 255; };
        return Tint{{level(2), level(1), level(0)}, 1} * (level(3) * opacity);
    }

private:
    const Face& face_;
    Budget& budget_;
    Bytes deltas_;
    VariationStore store_;
    Bytes palette_;
};

}  // namespace glyphmesh::detail
