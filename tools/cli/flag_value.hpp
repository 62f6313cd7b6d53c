// Reads the word that follows a flag.
#pragma once

#include <charconv>
#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "messages.hpp"

namespace cli {

// Every call throws a UsageError that names the flag if the word is not of the kind asked for.
struct FlagValue {
    std::string_view flag;
    std::string_view word;
    std::string_view form;  // as in the help: "N", "X,Y" or "round|cove"

    [[noreturn]] void refuse(std::string_view wanted) const {
        throw UsageError(std::string(flag) + " takes " + std::string(wanted) + ", not " + in_quotes(word));
    }

    [[nodiscard]] std::string text() const { return std::string(word); }

    [[nodiscard]] float number() const {
        float value = 0;
        if (!read(value) || !std::isfinite(value)) refuse("a number");
        return value;
    }

    [[nodiscard]] int integer() const {
        int value = 0;
        if (!read(value)) refuse("a whole number");
        return value;
    }

    [[nodiscard]] int integer(int least, int most) const {
        const int value = integer();
        if (value < least || value > most) refuse(std::to_string(least) + " to " + std::to_string(most));
        return value;
    }

    [[nodiscard]] std::vector<FlagValue> split(char separator) const {
        std::vector<FlagValue> parts;
        for (const std::string_view part : pieces(word, separator)) parts.push_back({flag, part, form});
        return parts;
    }

    [[nodiscard]] std::vector<FlagValue> split(char separator, std::size_t count) const {
        std::vector<FlagValue> parts = split(separator);
        if (parts.size() != count) refuse(form);
        return parts;
    }

    // `values` stand in the order of the names in `form`.
    template <class Value>
    [[nodiscard]] Value one_of(std::initializer_list<Value> values) const {
        return values.begin()[choice()];
    }

private:
    static std::vector<std::string_view> pieces(std::string_view text, char separator) {
        std::vector<std::string_view> out;
        for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1)) {
            out.push_back(text.substr(0, end));
        }
        out.push_back(text);
        return out;
    }

    [[nodiscard]] std::size_t choice() const {
        const std::vector<std::string_view> names = pieces(form, '|');
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (names[index] == (word == "center" ? "centre" : word)) return index;
        }
        refuse(form);
    }

    template <class Number>
    bool read(Number& value) const {
        const std::string_view digits = word.substr(word.starts_with('+') && !word.starts_with("+-") ? 1 : 0);
        const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        return failure == std::errc{} && end == digits.data() + digits.size();
    }
};

}  // namespace cli
