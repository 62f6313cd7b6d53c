// The `kern` table, in Microsoft's and Apple's forms. It serves fonts whose GPOS has no kerning.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
#include "../core/limits.hpp"
#include "../core/numbers.hpp"
#include "bytes.hpp"
#include "face.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

class KernTable {
public:
    KernTable() = default;
    explicit KernTable(const Face& face) : table_(find_table(face, tag("kern"))), apple_(table_.u16(0) == 1) {
        if (table_.u16(0) <= 1) count_ = table_.fitting(4, apple_ ? table_.u32(4) : table_.u16(2), 6);
    }

    [[nodiscard]] bool empty() const { return count_ == 0; }
    // The work of one `between`. Callers refuse more than limits::kerning_subtables.
    [[nodiscard]] std::uint32_t subtable_count() const { return count_; }

    // What to add to the left glyph's advance, in font units.
    [[nodiscard]] std::int32_t between(std::uint32_t left, std::uint32_t right) const {
        const std::uint32_t header_size = apple_ ? 8 : 6;
        std::int32_t sum = 0;
        Bytes rest = table_.from(apple_ ? 8 : 4);
        for (std::uint32_t index = 0; index < lesser(count_, limits::kerning_subtables); ++index) {
            // Subtables that are vertical, move across the line, vary or hold minimums do not apply.
            const bool applies = apple_ ? (rest.u8(4) & 0xE0U) == 0 : (rest.u8(5) & 7U) == 1;
            // The length is not a bound on the pairs: it overflows in fonts with more than 10,920 of them.
            if (applies) sum += look_up(rest, header_size, rest.u8(apple_ ? 5 : 4), left, right);
            const std::uint32_t length = apple_ ? rest.u32(0) : rest.u16(2);
            if (length < header_size) break;
            rest = rest.from(length);
        }
        return sum;
    }

private:
    static std::int32_t look_up(Bytes subtable, std::uint32_t header_size, std::uint32_t format, std::uint32_t left,
                                std::uint32_t right) {
        const Bytes body = subtable.from(header_size);
        if (format == 0) {
            const std::uint32_t index = body.find<4>(8, body.u16(0), 6, left << 16U | right);
            return index != not_found ? body.i16(12 + 6 * index) : 0;
        }
        if (format == 2) {
            const std::uint32_t at =
                class_offset(subtable.from(body.u16(2)), left) + class_offset(subtable.from(body.u16(4)), right);
            return at >= body.u16(6) ? subtable.i16(at) : 0;
        }
        return format == 3 ? look_up_compact(body, left, right) : 0;
    }

    static std::uint32_t class_offset(Bytes classes, std::uint32_t glyph) {
        const std::uint32_t index = glyph - classes.u16(0);
        return index < classes.u16(2) ? classes.u16(4 + 2 * index) : 0;
    }

    static std::int32_t look_up_compact(Bytes body, std::uint32_t left, std::uint32_t right) {
        const std::uint32_t glyphs = body.u16(0);
        const Bytes classes = body.from(6 + 2 * body.u8(2));
        const std::uint32_t row = classes.u8(left);
        const std::uint32_t column = classes.u8(glyphs + right);
        if (left >= glyphs || right >= glyphs || row >= body.u8(3) || column >= body.u8(4)) return 0;
        const std::uint32_t value = classes.u8(2 * glyphs + row * body.u8(4) + column);
        return value < body.u8(2) ? body.i16(6 + 2 * value) : 0;
    }

    Bytes table_;
    bool apple_ = false;
    std::uint32_t count_ = 0;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
