#include "input.hpp"

#include <algorithm>
#include <cstdio>
#include <glyphmesh/text/text.hpp>

#include "messages.hpp"

namespace cli {

namespace {

// Far more text than the largest mesh holds. It stops a pipe that never ends.
constexpr std::size_t most_input_bytes = std::size_t{1} << 20U;

std::string read_standard_input() {
    std::string text(most_input_bytes + 1, '\0');
    text.resize(std::fread(text.data(), 1, text.size(), stdin));
    if (std::ferror(stdin) != 0) throw Failure("cannot read standard input");
    if (text.size() > most_input_bytes) throw Failure("standard input is longer than 1 MiB");
    return text;
}

void require_utf8(std::string_view text, const std::string& source) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") || text.find('\0') != std::string_view::npos) {
        throw Failure(source + " is not UTF-8: it looks like UTF-16 or binary data; save it as UTF-8");
    }
    for (std::uint32_t offset = 0; offset < text.size();) {
        const gm::detail::Decoded decoded = gm::detail::decode(text, offset);
        if (!decoded.well_formed) {
            const auto line = std::count(text.begin(), text.begin() + offset, '\n') + 1;
            throw Failure(source + " is not UTF-8: it has " + printable(text.substr(offset, decoded.end - offset)) +
                          " at byte " + std::to_string(offset) + ", in line " + std::to_string(line));
        }
        offset = decoded.end;
    }
}

}  // namespace

std::string read_text(const Settings& settings) {
    if (settings.text) {
        require_utf8(*settings.text, "the text");
        return *settings.text;
    }
    std::string text = read_standard_input();
    require_utf8(text, "standard input");
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    if (text.ends_with('\n')) text.pop_back();
    if (text.ends_with('\r')) text.pop_back();
    return text;
}

}  // namespace cli
