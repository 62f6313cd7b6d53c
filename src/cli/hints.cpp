#include "hints.hpp"

#include <filesystem>

#include "flags.hpp"
#include "fonts.hpp"
#include "messages.hpp"
#include "output.hpp"
#include "platform.hpp"

namespace cli {

namespace {

// With one dash, with the long dash that a word processor makes of two, or in capitals.
std::optional<std::string> hint_for_flag(const std::string& word) {
    std::string name = lower_case(word.substr(0, word.find('=')));
    const std::size_t length = name.size();
    for (const std::string_view dash : {"-", "-", "\xE2\x80\x93", "\xE2\x80\x94", "\xE2\x88\x92"}) {
        if (name.starts_with(dash)) name.erase(0, dash.size());
    }
    if (name.size() == length) return {};
    if (name == "o") return "the flag is -o, with a plain dash";
    if (find_setting(flag_groups(), name) == nullptr && find_setting(job::setting_groups(), name) == nullptr) return {};
    return "the flag is " + job::as_flag(name) + ", with two plain dashes";
}

std::optional<std::string> hint_for_file(const std::string& word) {
    std::error_code ignored;
    const std::string extension = extension_of(word);
    if (extension.empty() || !std::filesystem::is_regular_file(to_path(word), ignored)) return {};
    if (extension == ".svg") return "for the drawing in that file, put --svg before it";
    if (is_font_extension(extension)) return "for the font in that file, put --font before it";
    return "for the text in that file, put < before it";
}

}  // namespace

std::optional<std::string> hint_for_text(const std::string& word) {
    if (auto hint = hint_for_flag(word)) return hint;
    if (auto hint = hint_for_file(word)) return hint;
    if (word.find("\\n") == std::string::npos) return {};
    return R"(for a new line in place of \n, press Enter within the quotes, or write $'One\nTwo' in Bash)";
}

std::string hint_for_two_texts(const std::string& first, const std::string& second) {
    for (const std::string& word : {first, second}) {
        if (const auto hint = hint_for_flag(word)) return *hint;
    }
    if (format_of_file(second)) return "for a file to write, put -o before it";
    return hint_for_file(second).value_or(hint_for_file(first).value_or("put quotes round a text with spaces"));
}

}  // namespace cli
