// The definitions of what api/ declares for texts.
#pragma once

#include <cstddef>

#include "../../api/text.hpp"
#include "../../core/linkage.hpp"
#include "../../core/numbers.hpp"

namespace glyphmesh {

GLYPHMESH_INLINE DecodedCharacter Text::decode(std::size_t offset) const {
    if (offset >= size_) return {0, size_, false};
    // Decoding counts in 32 bits, so it gets a view of no more than one character's units.
    Text rest = *this;
    rest.data_ = static_cast<const unsigned char*>(data_) + offset * unit_size_;
    rest.size_ = detail::lesser<std::size_t>(size_ - offset, 4);
    const detail::Decoded decoded = detail::decode(rest, 0);
    return {decoded.character, offset + decoded.end, decoded.units == detail::UnitSequence::well_formed};
}

}  // namespace glyphmesh
