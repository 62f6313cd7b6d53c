#include "words.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <glyphmesh/glyphmesh.hpp>
#include <glyphmesh/io/css_scanner.hpp>
#include <limits>

#include "../svg/colours.hpp"

namespace job {

namespace {

template <class Integer>
std::optional<Integer> read_digits(std::string_view digits, int base) {
    Integer value = 0;
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    if (failure != std::errc{} || end != digits.data() + digits.size()) return {};
    return value;
}

// The number times a factor, rounded once. The standard libraries of macOS and WASI cannot read a float.
std::optional<float> read_times(std::string_view word, double factor) {
    gm::CssScanner scanner(word);
    if (!scanner.at_number() || scanner.offset() > 0) return {};  // It skips white space, which a word must not have.
    const std::optional<double> number = scanner.number();
    if (!number || scanner.offset() < word.size()) return {};
    const double value = *number * factor;
    if (std::abs(value) > std::numeric_limits<float>::max()) return {};
    const auto narrowed = static_cast<float>(value);
    if (narrowed == 0 && value != 0) return {};
    return narrowed;
}

struct Unit {
    std::string_view name;
    double millimetres;
};

// A name comes before those that it ends in.
constexpr Unit units[] = {{"mm", 1}, {"cm", 10}, {"m", 1000}, {"in", 25.4}, {"pt", 25.4 / 72}};

}  // namespace

std::string describe_character(std::string_view text, std::size_t offset) {
    if (offset >= text.size()) return "the end of the text";
    const auto [character, end, well_formed] = gm::Text(text).decode(offset);
    return in_quotes(text.substr(offset, end - offset)) + " (U+" + hexadecimal(character, 4) + ')';
}

void NameList::add(const std::string& name) {
    if (seen_.insert(name).second && seen_.size() <= most_named) named_ += (named_.empty() ? "" : ", ") + name;
}

std::string NameList::joined() const {
    if (seen_.size() <= most_named) return named_;
    return named_ + " and " + std::to_string(seen_.size() - most_named) + " more";
}

std::optional<Problem> check_utf8(std::string_view text, const std::string& source) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") || text.find('\0') != std::string_view::npos) {
        return Problem{.message = source + " is not UTF-8: it looks like UTF-16 or binary data; save it as UTF-8"};
    }
    for (std::size_t offset = 0; offset < text.size();) {
        const auto [character, end, well_formed] = gm::Text(text).decode(offset);
        if (!well_formed) {
            const auto line = std::count(text.data(), text.data() + offset, '\n') + 1;
            return Problem{.message = source + " is not UTF-8: it has " + printable(text.substr(offset, end - offset)) +
                                      " at byte " + std::to_string(offset) + ", in line " + std::to_string(line)};
        }
        offset = end;
    }
    return {};
}

std::string rounded(float number, Rounding rounding) {
    if (number == 0) return "0";
    if (!std::isfinite(number)) return "infinite";
    const double magnitude = std::abs(double{number});
    const int decimals = 3 - static_cast<int>(std::floor(std::log10(magnitude)));
    const double scaled = magnitude * gm::detail::power_of_ten(decimals);
    constexpr double float_error = 1e-7;  // 0.7F is a little under 0.7, and still rounds down to it
    const double whole = rounding == Rounding::down ? std::floor(scaled * (1 + float_error))
                         : rounding == Rounding::up ? std::ceil(scaled * (1 - float_error))
                                                    : std::round(scaled);
    std::string digits = std::to_string(static_cast<int>(whole));
    if (decimals <= 0) {
        digits.append(static_cast<std::size_t>(-decimals), '0');
    } else {
        const auto places = static_cast<std::size_t>(decimals);
        if (digits.size() <= places) digits.insert(0, places + 1 - digits.size(), '0');
        digits.insert(digits.size() - places, 1, '.');
        digits.erase(digits.find_last_not_of('0') + 1);
        if (digits.ends_with('.')) digits.pop_back();
    }
    return number < 0 ? '-' + digits : digits;
}

std::string decimal(float number) {
    if (number == 0) return "0";  // never "-0"
    char digits[64];
    return {digits, std::to_chars(digits, digits + sizeof digits, number, std::chars_format::fixed).ptr};
}

std::optional<float> read_number(std::string_view word) { return read_times(word, 1); }

std::optional<Length> read_length(std::string_view word) {
    if (const std::optional<float> bare = read_number(word)) return Length{*bare};
    const std::string lower = lower_case(std::string(word));
    for (const Unit& unit : units) {
        if (!lower.ends_with(unit.name)) continue;
        word.remove_suffix(unit.name.size());
        if (word.ends_with(' ')) word.remove_suffix(1);
        const std::optional<float> value = read_times(word, unit.millimetres);
        return value ? std::optional(Length{*value, true}) : std::nullopt;
    }
    return {};
}

std::string hint_at_point(std::string_view word) {
    std::string pointed(word);
    std::replace(pointed.begin(), pointed.end(), ',', '.');
    return pointed != word && read_length(pointed) ? "; write decimals with a point, as in " + pointed : "";
}

std::optional<int> read_integer(std::string_view word) {
    return read_digits<int>(word.substr(word.starts_with('+') && !word.starts_with("+-") ? 1 : 0), 10);
}

std::optional<gm::Colour> read_colour(std::string_view word) {
    const std::string name = lower_case(std::string(word));
    const std::size_t prefix = name.starts_with('#') ? 1 : name.starts_with("0x") ? 2 : 0;
    if (const std::optional<gm::Colour> named = gm::svg::colour_named(name)) return named;
    const std::string_view digits = word.substr(prefix);
    return digits.size() == 3 || digits.size() == 6 ? gm::svg::colour_of_digits(digits) : std::nullopt;
}

}  // namespace job
