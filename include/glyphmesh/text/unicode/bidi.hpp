// The Unicode bidirectional algorithm (UAX #9). Even levels run left to right, odd ones right to left.
#pragma once

#include <cstdint>

#include "../../core/array.hpp"
#include "../../core/result.hpp"
#include "properties.hpp"

namespace glyphmesh::detail::unicode {

enum class BaseDirection : std::uint8_t { left_to_right, right_to_left, from_text };

// If this is false for every character, and the base direction is not right_to_left, every level is 0.
constexpr bool needs_bidi(Properties properties) { return properties.bidi >= BidiClass::r; }

// Fills `levels` for one paragraph and returns the paragraph's own level, 0 or 1. The three slices have one size.
// Characters that rule X9 removes take the level of the one before, so they split no run. Scratch is freed on return.
Result<std::uint8_t> resolve_levels(Slice<const char32_t> text, Slice<const Properties> properties,
                                    BaseDirection direction, Arena& arena, Slice<std::uint8_t> levels);

// Rule L1, for one line's part of the paragraph: tabs, separators, and white space before them or at the end of the
// line, go back to the paragraph's level.
void reset_line_levels(Slice<const Properties> line, std::uint8_t paragraph_level, Slice<std::uint8_t> levels);

// Rule L2: sets order[k] to the index of the item that stands k-th from the left. Items may be the characters,
// clusters or runs of one line.
void visual_order(Slice<const std::uint8_t> levels, Slice<std::uint32_t> order);

}  // namespace glyphmesh::detail::unicode
