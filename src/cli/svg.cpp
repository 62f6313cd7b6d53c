#include "svg.hpp"

#include <fstream>
#include <iostream>
#include <system_error>

#include "../svg/limits.hpp"
#include "messages.hpp"
#include "platform.hpp"

namespace cli {

namespace {

// Stops just past the limit, so that a pipe which never ends is refused too.
std::string read_drawing_bytes(std::istream& stream, const std::string& label) {
    constexpr std::streamsize stretch = 1 << 16;
    std::string bytes;
    while (stream && bytes.size() <= gm::svg::limits::file_bytes) {
        const std::size_t start = bytes.size();
        bytes.resize(start + stretch);
        bytes.resize(start + static_cast<std::size_t>(stream.read(&bytes[start], stretch).gcount()));
    }
    if (stream.bad() || (!stream && !stream.eof())) throw Failure("cannot read " + label);
    return bytes;
}

}  // namespace

job::Drawing read_drawing(const std::string& file_name) {
    const bool is_piped = file_name == "-";
    const std::string label = is_piped ? "standard input" : in_quotes(file_name);
    std::ifstream file;
    if (!is_piped) {
        std::error_code ignored;
        const std::filesystem::file_type type = std::filesystem::status(to_path(file_name), ignored).type();
        if (type == std::filesystem::file_type::not_found) throw Failure(label + ": there is no such file");
        if (type == std::filesystem::file_type::directory) throw Failure(label + " is a folder");
        file.open(to_path(file_name), std::ios::binary);
    }
    job::Drawing drawing;
    if (const auto problem = job::take_svg(read_drawing_bytes(is_piped ? std::cin : file, label), drawing)) {
        throw Failure(label + ": " + problem->message);
    }
    drawing.label = label;
    return drawing;
}

}  // namespace cli
