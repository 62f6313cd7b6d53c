// The two containers of the CFF and CFF2 tables: an INDEX of byte strings, and a DICT of operators and numbers.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
#include "../core/numbers.hpp"
#include "bytes.hpp"
#include "face.hpp"

namespace glyphmesh::detail {

class CffIndex {
public:
    CffIndex() = default;
    // An offset of 0, or a header that is damaged, gives an index of no items.
    CffIndex(const Face& face, std::uint32_t at) {
        if (at == 0) return;
        const Bytes index = face.outlines.from(at);
        const std::uint32_t count_width = face.outline_format == OutlineFormat::cff2 ? 4 : 2;
        const std::uint32_t count = count_width == 4 ? index.u32(0) : index.u16(0);
        const std::uint32_t width = index.u8(count_width);
        header_size_ = count_width;
        if (count == 0 || width == 0 || width > 4 || count >= index.size()) return;
        if (index.fitting(count_width + 1, count + 1, width) <= count) return;
        count_ = count;
        width_ = width;
        offsets_ = index.data() + count_width + 1;
        header_size_ += 1 + (count + 1) * width;
        data_ = index.from(header_size_ - 1);  // offsets count from 1
    }

    [[nodiscard]] std::uint32_t count() const { return count_; }
    // How many bytes the whole INDEX takes, with its header.
    [[nodiscard]] std::uint32_t size() const { return header_size_ + (count_ > 0 ? offset(count_) - 1 : 0); }

    // False if there is no such item, or it lies outside the table.
    bool get(std::uint32_t index, Bytes& item) const {
        if (index >= count_) return false;
        const std::uint32_t start = offset(index);
        const std::uint32_t end = offset(index + 1);
        if (start == 0 || start > end || end > data_.size()) return false;
        item = {data_.data() + start, end - start};
        return true;
    }

private:
    // Subroutine calls are hot, so this reads without a loop: the four bytes that end with the offset, masked. The
    // count and the width come first, so those bytes exist.
    [[nodiscard]] std::uint32_t offset(std::uint32_t index) const {
        return Bytes(offsets_ + (index + 1) * width_ - 4, 4).u32(0) & 0xFFFF'FFFFU >> (32 - 8 * width_);
    }

    const std::uint8_t* offsets_ = nullptr;
    Bytes data_;
    std::uint32_t count_ = 0;
    std::uint32_t width_ = 0;
    std::uint32_t header_size_ = 0;
};

GLYPHMESH_BEGIN_COLD

// The operands in a DICT, read one after another.
class DictNumbers {
public:
    explicit DictNumbers(Bytes bytes) : bytes_(bytes) {}

    // How many bytes have been read.
    [[nodiscard]] std::uint32_t position() const { return at_; }
    [[nodiscard]] bool at_number() const { return bytes_.u8(at_) >= 28 && bytes_.u8(at_) != 31; }

    // A real number reads as 0: offsets and sizes are never real.
    std::int32_t integer() {
        const auto lead = static_cast<std::int32_t>(bytes_.u8(at_++));
        if (lead == real) {
            while (at_ < bytes_.size() && (bytes_.u8(at_) & 15U) != 15 && bytes_.u8(at_) >> 4U != 15) ++at_;
            ++at_;
            return 0;
        }
        if (lead == 28) return bytes_.i16((at_ += 2) - 2);
        if (lead == 29) return bytes_.i32((at_ += 4) - 4);
        if (lead < 247) return lead - 139;
        const auto low = static_cast<std::int32_t>(bytes_.u8(at_++));
        return lead < 251 ? (lead - 247) * 256 + low + 108 : (251 - lead) * 256 - low - 108;
    }

    // With 32 bits of fraction. What is larger than 2^24 reads as that.
    std::int64_t fraction() {
        const std::uint32_t start = at_;
        const std::int64_t whole = clamp<std::int64_t>(integer(), -largest, largest);
        return bytes_.u8(start) == real ? read_real(bytes_.part(start + 1, at_ - start - 1)) : whole * one;
    }

private:
    static constexpr std::uint8_t real = 30;
    static constexpr std::int64_t largest = 1 << 24;
    static constexpr std::int64_t one = std::int64_t{1} << 32U;

    // Each half byte is a digit, or: 10 the point, 11 "E", 12 "E-", 14 minus, 15 the end.
    static std::int64_t read_real(Bytes text) {
        std::int64_t digits = 0;
        std::int32_t scale = 0;  // the power of ten that `digits` stands for
        std::int32_t exponent = 0;
        std::int32_t exponent_sign = 0;
        bool negative = false;
        bool after_point = false;
        for (std::uint32_t half = 0; half < 2 * lesser<std::uint32_t>(text.size(), 64); ++half) {
            const auto code = static_cast<std::int32_t>(text.u8(half / 2) >> (half % 2 == 0 ? 4U : 0U) & 15U);
            if (code == 15) break;
            if (code > 9) {
                after_point = after_point || code == 10;
                negative = negative || code == 14;
                if (code == 11 || code == 12) exponent_sign = code == 11 ? 1 : -1;
            } else if (exponent_sign != 0) {
                exponent = lesser<std::int32_t>(exponent * 10 + code, 200);
            } else if (digits < 100'000'000) {
                digits = digits * 10 + code;
                scale -= after_point ? 1 : 0;
            } else {
                scale += after_point ? 0 : 1;
            }
        }
        std::int64_t value = digits * one;
        for (scale += exponent_sign * exponent; scale < 0; ++scale) value = (value + (scale == -1 ? 5 : 0)) / 10;
        for (; scale > 0 && value < largest * one; --scale) value *= 10;
        return (negative ? -1 : 1) * lesser(value, largest * one);
    }

    Bytes bytes_;
    std::uint32_t at_ = 0;
};

GLYPHMESH_END_COLD

// The operators that outlines depend on. Those of two bytes start with 12.
enum class DictKey : std::uint32_t {
    charset = 15,
    charstrings = 17,
    private_dict = 18,
    subroutines = 19,
    variation_index = 22,
    variation_store = 24,
    matrix = 0xC07,
    font_dicts = 0xC24,
    font_dict_select = 0xC25,
};

// Walks the entries of a DICT.
class DictReader {
public:
    explicit DictReader(Bytes dict) : rest_(dict) {}

    // Moves to the next entry, and sets the fields below. False at the end.
    bool next() {
        DictNumbers numbers(rest_);
        operands = rest_;
        first = last = 0;
        for (bool is_first = true; numbers.at_number(); is_first = false) {
            last = static_cast<std::uint32_t>(numbers.integer());
            if (is_first) first = last;
        }
        const std::uint32_t at = numbers.position();
        if (at >= rest_.size()) return false;
        const bool wide = rest_.u8(at) == 12;
        key = DictKey{wide ? rest_.u16(at) : rest_.u8(at)};
        rest_ = rest_.from(at + (wide ? 2 : 1));
        return true;
    }

    DictKey key{};
    std::uint32_t first = 0;  // operand
    std::uint32_t last = 0;
    Bytes operands;  // from the first on

private:
    Bytes rest_;
};

}  // namespace glyphmesh::detail
