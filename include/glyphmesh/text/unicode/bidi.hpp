// The Unicode bidirectional algorithm (UAX #9). Even levels run left to right, odd ones right to left.
#pragma once

#include <cstdint>
#include <utility>

#include "../../api/result.hpp"
#include "../../core/array.hpp"
#include "../../core/attributes.hpp"
#include "bidi_explicit.hpp"
#include "bidi_implicit.hpp"
#include "mirroring.hpp"
#include "properties.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::unicode {

enum class BaseDirection : std::uint8_t { left_to_right, right_to_left, from_text };

// If this is false for every character, and the base direction is not right_to_left, every level is 0.
constexpr bool needs_bidi(Properties properties) { return properties.bidi >= BidiClass::r; }

// Fills `levels` for one paragraph and returns the paragraph's own level, 0 or 1. The three slices have one size.
// Characters that rule X9 removes take the level of the one before, so they split no run. Scratch is freed on return.
// A paragraph separator within the text closes every embedding and isolate, and keeps the base direction.
inline Result<std::uint8_t> resolve_levels(Slice<const char32_t> text, Slice<const Properties> properties,
                                           BaseDirection direction, Arena& arena, Slice<std::uint8_t> levels) {
    const Arena::Scope scope(arena);
    Array<BidiClass> types(arena);
    Array<std::uint32_t> indices(arena);
    Array<BracketPair> pairs(arena);
    if (!types.resize(text.size) || !indices.resize(text.size)) return out_of_memory;
    std::uint32_t opening_brackets = 0;
    for (std::uint32_t index = 0; index < text.size; ++index) {
        types[index] = properties[index].bidi;
        if (opens_bracket(properties[index])) ++opening_brackets;
    }
    if (!pairs.resize(opening_brackets)) return out_of_memory;

    std::uint8_t level = resolve_first_strong(types.slice(), indices.slice());
    if (direction != BaseDirection::from_text) level = direction == BaseDirection::right_to_left ? 1 : 0;
    resolve_explicit(level, types.slice(), levels);
    resolve_implicit({text, properties, types.slice(), levels, pairs.slice(), level}, indices.slice());
    return level;
}

// Rule L1, for one line's part of the paragraph: tabs, separators, and white space before them or at the end of the
// line, go back to the paragraph's level.
inline void reset_line_levels(Slice<const Properties> line, std::uint8_t paragraph_level, Slice<std::uint8_t> levels) {
    using enum BidiClass;
    bool trailing = true;
    for (std::uint32_t index = line.size; index-- > 0;) {
        const BidiClass type = line[index].bidi;
        const bool blank = is_in(type, set_of(ws, lri, rli, fsi, pdi)) || is_removed(type);
        if (!blank) trailing = type == s || type == b;
        if (trailing) levels[index] = paragraph_level;
    }
}

// Rule L2: sets order[k] to the index of the item that stands k-th from the left. Items may be the characters,
// clusters or runs of one line.
inline void visual_order(Slice<const std::uint8_t> levels, Slice<std::uint32_t> order) {
    unsigned highest = 0;
    unsigned lowest = deepest_bidi_level + 1;
    for (std::uint32_t index = 0; index < levels.size; ++index) {
        order[index] = index;
        if (levels[index] > highest) highest = levels[index];
        if (levels[index] < lowest) lowest = levels[index];
    }
    // A reversal moves items only among places of its level or higher, so `levels` need not move with them.
    for (unsigned level = highest; level >= (lowest | 1U); --level) {
        for (std::uint32_t start = 0, end = 0; start < levels.size; start = ++end) {
            while (end < levels.size && levels[end] >= level) ++end;
            for (std::uint32_t left = start, right = end; left + 1 < right;) std::swap(order[left++], order[--right]);
        }
    }
}

}  // namespace glyphmesh::detail::unicode
GLYPHMESH_END_COLD
