// What Unicode says about one code point, in one lookup.
#pragma once

#include <cstdint>
#include <cstring>

#include "generated/enums.hpp"
#include "generated/property_tables.hpp"

namespace glyphmesh::detail::unicode {

// A set of the values of one of the enums, for rules that name several classes.
template <class... Values>
constexpr std::uint64_t set_of(Values... values) {
    return ((std::uint64_t{1} << static_cast<unsigned>(values)) | ...);
}
template <class Value>
constexpr bool is_in(Value value, std::uint64_t set) {
    return (set >> static_cast<unsigned>(value) & 1U) != 0;
}

// The fields are the bytes of a row of tables::records, in order.
struct Properties {
    Category category;
    std::uint8_t combining_class;
    Script script;
    Joining joining;
    BidiClass bidi;
    LineClass line;
    GraphemeClass grapheme;
    std::uint8_t flags;

    [[nodiscard]] constexpr bool has(Flag flag) const { return (flags & static_cast<unsigned>(flag)) != 0; }
    [[nodiscard]] constexpr bool is_letter() const { return category <= Category::other_letter; }
    [[nodiscard]] constexpr bool is_mark() const {
        return category >= Category::nonspacing_mark && category <= Category::enclosing_mark;
    }
};

// Values past U+10FFFF count as unassigned.
inline Properties properties_of(char32_t character) {
    constexpr std::uint32_t last_code_point = 0x10'FFFF;
    std::uint32_t index = character;
    if (index >= tables::direct_count) {
        if (index > last_code_point) index = last_code_point;
        const std::uint32_t leaf = index >> tables::leaf_bits;
        const std::uint32_t branch = tables::roots[leaf >> tables::branch_bits];
        index = tables::branches[branch + leaf % (1U << tables::branch_bits)] + index % (1U << tables::leaf_bits);
    }
    Properties properties;
    static_assert(sizeof properties == sizeof tables::records[0]);
    std::memcpy(&properties, tables::records[tables::leaves[index]], sizeof properties);
    return properties;
}

}  // namespace glyphmesh::detail::unicode
