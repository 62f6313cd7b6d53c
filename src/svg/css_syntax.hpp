// Finds the parts of a style sheet.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "strings.hpp"

namespace glyphmesh::svg {

// Without the comments at its ends.
inline std::string_view bare(std::string_view text) {
    for (text = trimmed(text); text.starts_with("/*"); text = trimmed(text)) {
        const std::size_t end = text.find("*/", 2);
        text.remove_prefix(end == std::string_view::npos ? text.size() : end + 2);
    }
    return trimmed(text.substr(0, text.find("/*")));
}

// The length of `text` up to the first of `stops` that lies outside comments, quotes and brackets, or else all of it.
inline std::size_t length_until(std::string_view text, std::string_view stops) {
    const auto holds = [](std::string_view set, char unit) { return set.find(unit) != std::string_view::npos; };
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char unit = text[at];
        if (depth == 0 && holds(stops, unit)) return at;
        if (holds("({[", unit)) ++depth;
        if (holds(")}]", unit) && depth > 0) --depth;
        if (holds("\"'", unit)) at = std::min(text.find(unit, at + 1), text.size());
        if (unit == '/' && text.substr(at).starts_with("/*")) at = std::min(text.find("*/", at + 2), text.size()) + 1;
    }
    return text.size();
}

// Removes that much from `text`, and the stop too.
inline std::string_view take_until(std::string_view& text, std::string_view stops) {
    const std::string_view taken = text.substr(0, length_until(text, stops));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

}  // namespace glyphmesh::svg
