// Reads the numbers, words and punctuation of CSS values and SVG attributes, the same in any locale.
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <string_view>

#include "../core/numbers.hpp"

namespace glyphmesh {

namespace detail {

// Exact up to 22. std::pow would link 6 KiB of tables.
constexpr double power_of_ten(int exponent) {
    double power = 1;
    for (int left = magnitude(exponent); left > 0; --left) power *= 10;
    return exponent < 0 ? 1 / power : power;
}

}  // namespace detail

/// A cursor in a value such as "rotate(45, 1e2-.5)". Each call first skips white space, and one that finds nothing
/// takes nothing else.
class CssScanner {
public:
    /// Every number is below this in magnitude, and so fits a float.
    static constexpr double largest = 3.4e38;

    /// `text` must outlive the scanner.
    explicit CssScanner(std::string_view text) : text_(text) {}

    /// Bytes from the start of the text.
    [[nodiscard]] std::size_t offset() const { return at_; }

    /// The next character, which stays; NUL at the end.
    char peek() {
        while (next_is_one_of(" \t\n\r\f")) ++at_;
        return at_ < text_.size() ? text_[at_] : '\0';
    }

    bool at_end() { return peek() == '\0' && at_ == text_.size(); }

    /// Whether what is next starts as a number does.
    bool at_number() { return !at_end() && next_is_one_of("+-.0123456789"); }

    /// Takes `wanted` if it is next.
    bool take(char wanted) {
        if (at_end() || text_[at_] != wanted) return false;
        ++at_;
        return true;
    }

    /// Letters of ASCII, or none.
    std::string_view letters() {
        peek();
        const std::size_t start = at_;
        while (at_ < text_.size() && (text_[at_] | 0x20) >= 'a' && (text_[at_] | 0x20) <= 'z') ++at_;
        return text_.substr(start, at_ - start);
    }

    /// As long a number as there is: "1.5.5" is two, and the "e" of "2em" stays. One too large for a float is none.
    std::optional<double> number() {
        peek();
        const std::size_t start = at_;
        const double sign = take_sign();
        const Digits whole = take_digits({});
        Digits all = whole;
        if (next_is_one_of(".")) {
            ++at_;
            all = take_digits(whole);
        }
        if (all.count > 0) {
            const double power = take_exponent() + all.dropped - (all.count - whole.count);
            // Clamped so that nothing overflows, at powers where every number is 0 or too large anyway.
            const double scale =
                detail::power_of_ten(static_cast<int>(detail::lesser(detail::magnitude(power), 200.0)));
            const double value = power < 0 ? all.value / scale : all.value * scale;
            if (value < largest) return sign * value;
        }
        at_ = start;
        return std::nullopt;
    }

private:
    struct Digits {
        double value = 0;    // of those that a double has room for
        double count = 0;    // of all
        double dropped = 0;  // those at the end that `value` lacks
    };

    [[nodiscard]] bool next_is_one_of(std::string_view characters) const {
        return at_ < text_.size() && characters.find(text_[at_]) != std::string_view::npos;
    }

    double take_sign() { return next_is_one_of("+-") && text_[at_++] == '-' ? -1 : 1; }

    Digits take_digits(Digits digits) {
        for (; at_ < text_.size() && text_[at_] >= '0' && text_[at_] <= '9'; ++at_, ++digits.count) {
            if (digits.value < 1e17) {
                digits.value = digits.value * 10 + (text_[at_] - '0');
            } else {
                ++digits.dropped;
            }
        }
        return digits;
    }

    double take_exponent() {
        if (!next_is_one_of("eE")) return 0;
        const std::size_t start = at_++;
        const double sign = take_sign();
        const Digits digits = take_digits({});
        if (digits.count == 0) at_ = start;
        return sign * digits.value;
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

}  // namespace glyphmesh
