#include "strings.hpp"

#include <algorithm>
#include <charconv>
#include <glyphmesh/glyphmesh.hpp>

namespace glyphmesh::svg {

namespace {

// C0 and C1, and the characters that break a line or change its direction.
bool is_control(char32_t c) {
    return c < 0x20 || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

std::string printable(std::string_view text) {
    std::string out;
    for (std::size_t offset = 0; offset < text.size();) {
        const auto [character, end, well_formed] = Text(text).decode(offset);
        const std::string_view bytes = text.substr(offset, end - offset);
        if (!well_formed) {
            for (const char byte : bytes) out += "\\x" + hexadecimal(static_cast<unsigned char>(byte), 2);
        } else if (is_control(character)) {
            out += "\\u" + hexadecimal(character, 4);
        } else {
            out += bytes;
        }
        offset = end;
    }
    return out;
}

std::string in_quotes(std::string_view text) { return '"' + printable(text) + '"'; }

std::string lower_case(std::string text) {
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1)) {
        parts.push_back(text.substr(0, end));
    }
    parts.push_back(text);
    return parts;
}

bool is_word(std::string_view text, std::string_view word) {
    return text.size() == word.size() && lower_case(std::string(text)) == word;
}

bool is_generic_family(std::string_view name) {
    constexpr std::string_view kinds[] = {"serif",   "sans-serif", "sans",     "monospace",
                                          "cursive", "fantasy",    "system-ui"};
    return std::any_of(std::begin(kinds), std::end(kinds),
                       [name](std::string_view kind) { return is_word(name, kind); });
}

std::string_view unquoted(std::string_view text) {
    text = trimmed(text);
    const bool is_quoted =
        text.size() >= 2 && text.front() == text.back() && (text.front() == '"' || text.front() == '\'');
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
        words.push_back(text.substr(0, text.find_first_of(white_space)));
    }
    return words;
}

std::string hexadecimal(std::uint32_t value, std::size_t least_digits) {
    std::string digits;
    for (; value > 0 || digits.size() < least_digits; value /= 16) digits.insert(0, 1, "0123456789ABCDEF"[value % 16]);
    return digits;
}

}  // namespace glyphmesh::svg
