// Where things are in COLR and CPAL.
#pragma once

#include <cstdint>

#include "bytes.hpp"
#include "face.hpp"
#include "variation_store.hpp"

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
    if (!face.has_colours || glyph >= face.glyph_count) return false;
    const ColrTable colr(face);
    return !colr.root_paint(glyph).empty() || !colr.layer_records(glyph).empty();
}

inline std::uint32_t palette_count(const Face& face) {
    const Bytes cpal = face.has_colours ? find_table(face, tag("CPAL")) : Bytes{};
    return cpal.fitting(12, cpal.u16(4), 2);
}

}  // namespace glyphmesh::detail
