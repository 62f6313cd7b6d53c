// Reads numbers and colours, and shows them and the user's text in a message. Nothing here depends on the locale.
#pragma once

#include <cstddef>
#include <cstdint>
#include <glyphmesh/api/colour.hpp>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "../svg/strings.hpp"
#include "problem.hpp"

namespace job {

using gm::svg::hexadecimal;
using gm::svg::in_quotes;
using gm::svg::lower_case;
using gm::svg::printable;
using gm::svg::split;

// The character at a byte offset, as in `"é" (U+00E9)`.
std::string describe_character(std::string_view text, std::size_t offset);

// For a message: the first few different names, and how many more there are.
class NameList {
public:
    void add(const std::string& name);
    [[nodiscard]] bool empty() const { return seen_.empty(); }
    [[nodiscard]] std::string joined() const;

private:
    static constexpr std::size_t most_named = 8;
    std::set<std::string> seen_;
    std::string named_;
};

// `source` is what the message calls the text.
std::optional<Problem> check_utf8(std::string_view text, const std::string& source);

enum class Rounding { nearest, down, up };

// To four significant digits, with no exponent. `down` and `up` are toward and away from zero.
std::string rounded(float number, Rounding rounding = Rounding::nearest);

// The shortest decimal that reads back as the same number, with no exponent.
std::string decimal(float number);

// A decimal such as "-1.5" or "2e-3" that a float can hold, and nothing else.
std::optional<float> read_number(std::string_view word);
std::optional<int> read_integer(std::string_view word);

struct Length {
    float value = 0;  // In millimetres, if it has a unit.
    bool has_unit = false;
};

// A number, alone or followed by one of the units that `length_wanted` lists.
std::optional<Length> read_length(std::string_view word);
inline constexpr std::string_view length_wanted = "a number, alone or with mm, cm, m, in or pt";

// To follow the refusal of a number: how to write it, if it has a decimal comma. Else empty.
std::string hint_at_point(std::string_view word);

// "#rgb" or "#rrggbb", where the # may be left out or be "0x", or one of CSS's names, such as "red".
std::optional<gm::Colour> read_colour(std::string_view word);

}  // namespace job
