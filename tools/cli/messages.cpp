#include "messages.hpp"

#include <charconv>
#include <cstdint>
#include <cstdio>
#include <glyphmesh/text/text.hpp>

namespace cli {

namespace {

std::string hexadecimal(std::uint32_t value, int least_digits) {
    char digits[9];
    std::snprintf(digits, sizeof digits, "%0*X", least_digits, static_cast<unsigned>(value));
    return digits;
}

// C0 and C1, and the characters that break a line or change its direction.
bool is_control(char32_t c) {
    return c < 0x20 || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw Failure("cannot write to standard output");
    }
}

void report(const std::string& message) { std::fprintf(stderr, "glyphmesh: %s\n", message.c_str()); }

void warn(const std::string& message) { report("warning: " + message); }

std::string printable(std::string_view text) {
    std::string out;
    for (std::uint32_t offset = 0; offset < text.size();) {
        const auto [character, end, well_formed] = glyphmesh::detail::decode(text, offset);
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

std::string describe_character(std::string_view text, std::size_t offset) {
    if (offset >= text.size()) return "the end of the text";
    const glyphmesh::detail::Decoded decoded = glyphmesh::detail::decode(text, static_cast<std::uint32_t>(offset));
    return in_quotes(text.substr(offset, decoded.end - offset)) + " (U+" + hexadecimal(decoded.character, 4) + ')';
}

std::string decimal(float number) {
    if (number == 0) return "0";  // never "-0"
    char digits[64];
    return {digits, std::to_chars(digits, digits + sizeof digits, number, std::chars_format::fixed).ptr};
}

}  // namespace cli
