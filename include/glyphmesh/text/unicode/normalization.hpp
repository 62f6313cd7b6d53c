// Canonical decomposition and composition (UAX #15), one pair at a time, so that a shaper can stop at what a font has.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../core/attributes.hpp"
#include "generated/normalization_tables.hpp"
#include "search.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::unicode {

// `first` is 0 when there is no decomposition, and `second` is 0 when it is a single character.
struct Decomposition {
    char32_t first = 0;
    char32_t second = 0;
};

// Syllables are numbered by leading consonant, vowel and trailing consonant (The Unicode Standard, section 3.12).
namespace hangul {
inline constexpr char32_t first_syllable = 0xAC00;
inline constexpr char32_t first_lead = 0x1100;
inline constexpr char32_t first_vowel = 0x1161;
inline constexpr char32_t no_trail = 0x11A7;  // one before the first
inline constexpr char32_t leads = 19;
inline constexpr char32_t vowels = 21;
inline constexpr char32_t trails = 28;  // with none
inline constexpr char32_t syllables = leads * vowels * trails;
}  // namespace hangul

// The parts in a row of tables::decompositions.
inline Decomposition decomposition_at(std::uint32_t row) {
    const std::uint32_t parts = tables::decompositions[row];
    return {static_cast<char32_t>(parts >> 8U), static_cast<char32_t>(tables::second_parts[parts & 0xFFU])};
}

// The character that such a row belongs to.
inline char32_t composite_at(std::uint32_t row) {
    const std::size_t run = last_up_to(tables::run_rows, row);
    return static_cast<char32_t>(tables::run_starts[run] + row - tables::run_rows[run]);
}

// One step of canonical decomposition: `first` may decompose further. Flag::decomposes tells sooner if there is one.
inline Decomposition decompose(char32_t character) {
    using namespace hangul;
    if (const char32_t syllable = character - first_syllable; syllable < syllables) {
        const char32_t trail = syllable % trails;
        if (trail != 0) return {static_cast<char32_t>(character - trail), static_cast<char32_t>(no_trail + trail)};
        return {static_cast<char32_t>(first_lead + syllable / trails / vowels),
                static_cast<char32_t>(first_vowel + syllable / trails % vowels)};
    }
    const std::size_t run = last_up_to(tables::run_starts, character);
    const std::uint32_t offset = character - tables::run_starts[run];
    const auto length = static_cast<std::uint32_t>(tables::run_rows[run + 1] - tables::run_rows[run]);
    return offset < length ? decomposition_at(tables::run_rows[run] + offset) : Decomposition{};
}

// The primary composite of the two, or 0. There is none unless `second` has Flag::composes_backward.
inline char32_t compose(char32_t first, char32_t second) {
    using namespace hangul;
    if (const char32_t lead = first - first_lead, vowel = second - first_vowel; lead < leads && vowel < vowels) {
        return first_syllable + (lead * vowels + vowel) * trails;
    }
    if (const char32_t syllable = first - first_syllable, trail = second - no_trail; syllable < syllables) {
        return syllable % trails == 0 && trail != 0 && trail < trails ? first + trail : 0;
    }
    std::size_t low = 0;
    std::size_t high = sizeof tables::compositions / sizeof tables::compositions[0];
    while (low < high) {
        const std::size_t middle = (low + high) / 2;
        const std::uint32_t row = tables::compositions[middle];
        const Decomposition parts = decomposition_at(row);
        if (parts.first == first && parts.second == second) return composite_at(row);
        if (parts.first < first || (parts.first == first && parts.second < second)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return 0;
}

}  // namespace glyphmesh::detail::unicode
GLYPHMESH_END_COLD
