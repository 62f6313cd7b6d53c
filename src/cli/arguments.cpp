// Turns the command line into a Command, and describes it.
#include <algorithm>

#include "flags.hpp"
#include "hints.hpp"
#include "messages.hpp"

namespace cli {

namespace {

// Anything else that starts with a dash is text, such as "-5" or "-- note".
bool looks_like_flag(std::string_view word) {
    if (word == "-o" || word == "-h") return true;
    return word.size() > 2 && word.starts_with("--") && word[2] >= 'a' && word[2] <= 'z';
}

// To put before a message. Empty while there is only one element.
std::string name_last_element(const Command& command) {
    const std::vector<job::Settings>& elements = command.request.elements;
    return command.request.has_several() ? job::name_element(elements.size() - 1, elements.back()) + ": " : "";
}

// A flag that adds to a list loses nothing when it is repeated.
void warn_if_replaced(const job::Settings& settings, std::string_view name, std::string_view value,
                      const std::string& element) {
    const auto earlier = settings.given.find(name);
    if (earlier == settings.given.end() || earlier->second == value) return;
    if (name == "output" || name == "fallback" || name == "features") return;
    std::string replaced = job::as_given(settings, name);
    if (name == "axis") {
        const auto has_tag = [value](const job::AxisSetting& axis) { return value.starts_with(axis.tag + '='); };
        const std::vector<job::AxisSetting>& axes = settings.variation.axes;
        const auto axis = std::find_if(axes.begin(), axes.end(), has_tag);
        if (axis == axes.end()) return;
        replaced = "--axis " + printable(axis->tag) + '=' + decimal(axis->value);
    }
    warn(element + replaced + " gives way to the later " + job::as_flag(name) + ' ' + printable(value));
}

// Applies the flag at the front, and returns how many words it took.
std::size_t apply_flag(std::span<const std::string> words, Command& command) {
    const std::string_view word = words.front();
    const std::size_t equals = word.find('=');
    const std::string_view name = word == "-o" ? "output" : word == "-h" ? "help" : word.substr(0, equals).substr(2);
    const Flag* own = job::find_setting(flag_groups(), name);
    const job::Setting<job::Settings>* shared = job::find_setting(job::setting_groups(), name);
    if (own == nullptr && shared == nullptr) {
        const std::string similar = similar_flags(flag_groups(), name) + similar_flags(job::setting_groups(), name);
        throw UsageError(job::unknown_flag(name, similar).message);
    }
    const bool is_switch = own != nullptr ? own->form.empty() : shared->form.empty();
    const bool takes_next =
        equals == std::string_view::npos && !is_switch && words.size() > 1 && !looks_like_flag(words[1]);
    std::optional<std::string_view> value;
    if (equals != std::string_view::npos) value = word.substr(equals + 1);
    if (takes_next) value = words[1];
    const job::Recipient recipient = own != nullptr ? own->recipient : shared->recipient;
    const std::string element = recipient == job::Recipient::element ? name_last_element(command) : "";
    if (value)
        warn_if_replaced(command.request.holder(recipient), own != nullptr ? own->name : shared->name, *value, element);
    if (own != nullptr) {
        if (const auto problem = own->apply(command, value)) throw UsageError(element + problem->message);
        command.request.holder(recipient).given[own->name] = value.value_or("");
    } else {
        require(job::set(command.request, name, value));
        command.inputs.resize(command.request.elements.size());
    }
    return takes_next ? 2 : 1;
}

// A word that was taken for an element's text.
struct TextWord {
    std::string word;
    bool is_literal;  // It follows "--".
};

// Throws unless the element has one source, or is the first and has none.
void check_source(const Command& command, std::size_t index, const std::optional<TextWord>& text) {
    const ElementArguments& input = command.inputs[index];
    const job::Settings& settings = command.request.elements[index];
    if (text && input.svg) {
        throw UsageError((command.request.has_several() ? job::name_element(index, settings) + ": " : "") +
                         "--svg takes the place of the text " + in_quotes(text->word) +
                         "; for both, put --and between them");
    }
    std::vector<std::string> sources;
    if (text) sources.push_back("the text " + in_quotes(text->word));
    for (const std::string_view name : {"svg", "rectangle", "circle"}) {
        if (settings.given.contains(name)) sources.push_back(job::as_given(settings, name));
    }
    if (sources.size() > 1) {
        throw UsageError("element " + std::to_string(index + 1) + " has two things to mesh, " + sources[0] + " and " +
                         sources[1] + ": put --and between them");
    }
    if (index == 0) return;
    if (sources.empty()) require(job::lacks_source(index));
    if ((text && !input.text) || input.svg == "-") {
        throw UsageError(job::name_element(index, settings) + ": only the first element can read standard input");
    }
}

constexpr std::size_t help_column = 28;
constexpr std::size_t help_width = 80;

template <class Target>
std::string help_for(const job::Setting<Target>& flag) {
    std::string out;
    std::string line = "  " + job::as_flag(flag.name) + (flag.form.empty() ? "" : " ") + std::string(flag.form);
    if (line.size() > help_width) {
        const std::size_t cut = line.rfind('|', help_width - 1) + 1;
        out = line.substr(0, cut) + '\n';
        line = std::string(flag.name.size() + 5, ' ') + line.substr(cut);
    }
    if (line.size() + 2 > help_column) {
        out += line + '\n';
        line.clear();
    }
    line.resize(help_column, ' ');
    return out + line + std::string(flag.help) + '\n';
}

template <class Target>
std::string help_under(std::string_view heading, std::span<const job::Group<Target>> groups) {
    std::string out;
    for (const job::Group<Target>& group : groups) {
        if (group.heading != heading) continue;
        for (const job::Setting<Target>& flag : group.settings) out += help_for(flag);
    }
    return out;
}

std::string help_section(std::string_view heading) {
    return '\n' + std::string(heading) + ":\n" + help_under(heading, flag_groups()) +
           help_under(heading, job::setting_groups());
}

}  // namespace

Command parse_arguments(std::span<const std::string> arguments) {
    if (arguments.empty()) throw UsageError("give a text and a file, as in: glyphmesh \"Hello\" -o hello.glb");
    Command command;
    bool flags_ended = false;
    std::vector<std::optional<TextWord>> texts(1);  // one for each element
    while (!arguments.empty()) {
        const std::string& word = arguments.front();
        std::size_t taken = 1;
        if (!flags_ended && word == "--") {
            flags_ended = true;
        } else if (!flags_ended && looks_like_flag(word)) {
            taken = apply_flag(arguments, command);
            texts.resize(command.inputs.size());
        } else if (const std::optional<TextWord>& earlier = texts.back()) {
            throw UsageError(name_last_element(command) + in_quotes(earlier->word) + " and " + in_quotes(word) +
                             " are two texts; " + hint_for_two_texts(earlier->word, word));
        } else {
            texts.back() = {word, flags_ended};
            if (flags_ended || word != "-") command.inputs.back().text = word;
        }
        arguments = arguments.subspan(taken);
    }
    const bool meshes = command.task == Task::mesh || command.task == Task::list_glyphs;
    for (std::size_t index = 0; meshes && index < texts.size(); ++index) check_source(command, index, texts[index]);
    for (const std::optional<TextWord>& text : texts) {
        if (!text || text->is_literal) continue;
        if (const auto hint = hint_for_text(text->word)) {
            warn(in_quotes(text->word) + " is taken as text, letter for letter; " + *hint);
        }
    }
    return command;
}

std::string help_text() {
    std::string out = R"(Usage: glyphmesh TEXT -o FILE [FLAG]... [--and TEXT [FLAG]...]...

Turns a text into a watertight 3D mesh. With no TEXT, or with -, it reads UTF-8
from standard input. After --, a word is text even if it looks like a flag.
A length may end in mm, cm, m, in or pt; bare, it is in the file's own unit.
-o may be repeated. Defaults are in brackets.

--and starts another element. It takes the first one's font, size and depth
unless it has its own. Flags for files, the plate and the mesh, --mirror, --bend
and --longest-edge belong to the whole, wherever they stand.

.svg and .dxf are flat. A .h file is a C header for firmware, with a mesh for
each different character of the text, and a pen that sets any text of those.

  glyphmesh "Hello" -o hello.glb
  glyphmesh "Hello" --font "DejaVu Serif" --weight 700 --bevel 0.02 -o hello.png
  glyphmesh "Ada" --size 20 --depth 2 --plate-hole 4 -o keychain.3mf
  glyphmesh --svg logo.svg --fit-width 6cm --depth 3mm -o logo.stl -o logo.png
  glyphmesh "12" --size 30 --plate --and --circle 4 --at -2,11 --cut -o tag.stl
  glyphmesh "0123456789.-" --bevel 0.02 -o digits.h
)";
    for (const auto& group : job::setting_groups()) out += help_section(group.heading);
    out += help_section(flag_groups().back().heading);
    return out + "\nExit status: 0 on success, 1 on failure, 2 for a malformed command line.\n";
}

}  // namespace cli
