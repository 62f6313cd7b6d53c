// Where a line may end (UAX #14), with numbers kept whole as in example 7 of its section 8.2.
// There is no dictionary, so Thai, Lao, Khmer and Myanmar break only at spaces and punctuation, as rule LB1 says.
#pragma once

#include <cstdint>

#include "../../core/array.hpp"
#include "properties.hpp"

namespace glyphmesh::detail::unicode {

enum class LineBreak : std::uint8_t { prohibited, allowed, mandatory };

// Sets breaks[i] to what may happen before text[i]; both have one size. breaks[0] is `prohibited`.
// Spaces stay on the line before a break. A break may fall inside a grapheme cluster, as between a space and a mark.
void find_line_breaks(Slice<const Properties> text, Slice<LineBreak> breaks);

}  // namespace glyphmesh::detail::unicode
