// Takes text apart, and shows it in a message. Nothing here depends on the locale.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmesh::svg {

inline constexpr std::string_view white_space = " \t\n\r\f";

// With control characters and bytes that are not UTF-8 spelled out, so that a terminal shows them as text.
std::string printable(std::string_view text);
std::string in_quotes(std::string_view text);

// Changes only A to Z.
std::string lower_case(std::string text);

// The parts between separators: one more than there are separators.
std::vector<std::string_view> split(std::string_view text, char separator);

// Whether the text is that word, which is in lower case, in any case.
bool is_word(std::string_view text, std::string_view word);

// As "serif": it names a kind of font, and no one family.
bool is_generic_family(std::string_view name);

std::string_view trimmed(std::string_view text);
// Also without the quotes round it.
std::string_view unquoted(std::string_view text);
// The parts between white space.
std::vector<std::string_view> words_of(std::string_view text);

std::string hexadecimal(std::uint32_t value, std::size_t least_digits);

}  // namespace glyphmesh::svg
