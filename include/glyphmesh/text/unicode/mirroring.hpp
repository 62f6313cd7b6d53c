// Characters that swap in right-to-left text, and the brackets among them.
#pragma once

#include <cstdint>

#include "generated/mirror_tables.hpp"
#include "properties.hpp"
#include "search.hpp"

namespace glyphmesh::detail::unicode {

// The Bidi_Mirroring_Glyph, or the character itself if it has none, which Flag::has_mirror tells sooner.
// For a character with Flag::bracket this is also the other bracket of its pair.
inline char32_t mirror_of(char32_t character) {
    const std::uint32_t row = tables::mirrors[last_up_to(tables::mirrors, character << 16U | 0xFFFFU)];
    return row >> 16U == character ? static_cast<char32_t>(row & 0xFFFFU) : character;
}

constexpr bool opens_bracket(Properties properties) {
    return properties.has(Flag::bracket) && properties.category == Category::open_punctuation;
}
constexpr bool closes_bracket(Properties properties) {
    return properties.has(Flag::bracket) && properties.category == Category::close_punctuation;
}

}  // namespace glyphmesh::detail::unicode
