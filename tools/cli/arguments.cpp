// Turns the command line into Settings, and describes it.
#include "flags.hpp"

namespace cli {

namespace {

// Anything else that starts with a dash is text, such as "-5" or "-- note".
bool looks_like_flag(std::string_view word) {
    if (word == "-o" || word == "-h") return true;
    return word.size() > 2 && word.starts_with("--") && word[2] >= 'a' && word[2] <= 'z';
}

const Flag& find_flag(std::string_view name) {
    if (name == "-o") name = "--output";
    if (name == "-h") name = "--help";
    std::string similar;
    for (const FlagGroup& group : flag_groups()) {
        for (const Flag& flag : group.flags) {
            if (flag.name == name) return flag;
            if (flag.name.find(name.substr(2, 4)) != std::string_view::npos) {
                similar.append(similar.empty() ? "; there is " : ", ").append(flag.name);
            }
        }
    }
    throw UsageError("unknown flag " + in_quotes(name) + similar);
}

// Applies the flag at the front, and returns how many words it took.
std::size_t apply_flag(std::span<const std::string> words, Settings& settings) {
    const std::string_view word = words.front();
    const std::size_t equals = word.find('=');
    const std::string_view name = word.substr(0, equals);
    const Flag& flag = find_flag(name);
    if (equals != std::string_view::npos) {
        if (flag.form.empty()) throw UsageError(std::string(name) + " takes no value");
        flag.apply(settings, {name, word.substr(equals + 1), flag.form});
        return 1;
    }
    if (flag.form.empty()) {
        flag.apply(settings, {});
        return 1;
    }
    if (words.size() < 2 || looks_like_flag(words[1])) {
        throw UsageError(std::string(name) + " needs a value: " + std::string(flag.form));
    }
    flag.apply(settings, {name, words[1], flag.form});
    return 2;
}

void refuse_contradictions(const Settings& settings) {
    if (settings.options.plate && settings.merge == false) {
        throw UsageError("a plate is always merged with its text: leave out --no-merge");
    }
    const gm::Surfaces& surfaces = settings.options.surfaces;
    if (!surfaces.front && !surfaces.back && !surfaces.walls) {
        throw UsageError("--no-front, --no-back and --no-walls together leave nothing");
    }
}

constexpr std::size_t help_column = 28;
constexpr std::size_t help_width = 80;

std::string help_for(const Flag& flag) {
    std::string out;
    std::string line = "  " + std::string(flag.name) + (flag.form.empty() ? "" : " ") + std::string(flag.form);
    if (line.size() > help_width) {
        const std::size_t cut = line.rfind('|', help_width - 1) + 1;
        out = line.substr(0, cut) + '\n';
        line = std::string(flag.name.size() + 3, ' ') + line.substr(cut);
    }
    if (line.size() + 2 > help_column) {
        out += line + '\n';
        line.clear();
    }
    line.resize(help_column, ' ');
    return out + line + std::string(flag.help) + '\n';
}

}  // namespace

Settings parse_arguments(std::span<const std::string> arguments) {
    if (arguments.empty()) throw UsageError("give a text and a file, as in: glyphmesh \"Hello\" -o hello.glb");
    Settings settings;
    bool flags_ended = false;
    std::optional<std::string> first_text;
    while (!arguments.empty()) {
        const std::string& word = arguments.front();
        std::size_t taken = 1;
        if (!flags_ended && word == "--") {
            flags_ended = true;
        } else if (!flags_ended && looks_like_flag(word)) {
            taken = apply_flag(arguments, settings);
        } else if (first_text) {
            throw UsageError(in_quotes(*first_text) + " and " + in_quotes(word) +
                             " are two texts; put quotes round a text with spaces");
        } else {
            first_text = word;
            if (flags_ended || word != "-") settings.text = word;
        }
        arguments = arguments.subspan(taken);
    }
    refuse_contradictions(settings);
    return settings;
}

std::string help_text() {
    std::string out = R"(Usage: glyphmesh TEXT -o FILE [FLAG]...

Turns a text into a watertight 3D mesh. With no TEXT, or with -, it reads UTF-8
from standard input. After --, a word is text even if it looks like a flag.
Lengths are in the mesh's own units. Defaults are in brackets.

  glyphmesh "Hello" -o hello.glb
  glyphmesh "Hello" --font "DejaVu Serif" --weight 700 --bevel 0.02 -o hello.png
  glyphmesh "Ada" --size 20 --depth 2 --plate -o tag.stl
)";
    for (const FlagGroup& group : flag_groups()) {
        out += '\n' + std::string(group.heading) + ":\n";
        for (const Flag& flag : group.flags) out += help_for(flag);
    }
    return out + "\nExit status: 0 on success, 1 on failure, 2 for a malformed command line.\n";
}

}  // namespace cli
