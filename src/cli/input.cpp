#include "input.hpp"

#include <cstdio>

#include "messages.hpp"
#include "output.hpp"
#include "platform.hpp"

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

}  // namespace

std::string read_text(const Command& command, std::size_t index) {
    if (const std::optional<std::string>& given = command.inputs[index].text) return *given;
    check_not_overwritten(command, standard_input, "the text");
    std::string text = read_standard_input();
    require(job::check_utf8(text, "standard input"));
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    if (text.ends_with('\n')) text.pop_back();
    if (text.ends_with('\r')) text.pop_back();
    return text;
}

}  // namespace cli
