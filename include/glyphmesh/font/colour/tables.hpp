// Reads the numbers and colours of paints.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/budget.hpp"
#include "../bytes.hpp"
#include "../colr.hpp"
#include "../face.hpp"
#include "../variation_store.hpp"
#include "tint.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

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
GLYPHMESH_END_COLD
