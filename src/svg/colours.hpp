// Colours as CSS writes them.
#pragma once

#include <glyphmesh/api/colour.hpp>
#include <glyphmesh/font/colour/tint.hpp>
#include <optional>
#include <string_view>

namespace glyphmesh::svg {

using detail::Tint;

// `name` is in lower case.
std::optional<Colour> colour_named(std::string_view name);
// Three or six hexadecimal digits.
std::optional<Colour> colour_of_digits(std::string_view digits);

Tint tint_of(Colour colour);

// A name, "#" and digits, rgb() or hsl(), each perhaps with an opacity. Not "currentColor".
std::optional<Tint> read_tint(std::string_view text);

}  // namespace glyphmesh::svg
