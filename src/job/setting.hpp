// One named setting, and the reading of its value.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "problem.hpp"
#include "words.hpp"

namespace job {

// The word that was given for a setting. If it is not of the kind asked for, a call notes the first such problem and
// returns something harmless, so that a setting is read without a test after each step.
class Value {
public:
    Value(std::string_view setting, std::string_view form, std::string_view word, std::optional<Problem>& problem)
        : setting_(setting), form_(form), word_(word), problem_(&problem) {}

    void refuse(std::string_view wanted, const std::string& hint = "") const {
        if (*problem_) return;
        *problem_ =
            misuse(setting_, as_flag(setting_) + " takes " + std::string(wanted) + ", not " + in_quotes(word_) + hint);
    }
    void refuse() const { refuse(form_); }

    [[nodiscard]] std::string text() const { return std::string(word_); }
    [[nodiscard]] float number() const { return required(read_number(word_), "a number", hint_at_point(word_)); }
    // In millimetres, if it has a unit. The setting's form must be one that `has_lengths`.
    [[nodiscard]] float length() const {
        return required(read_length(word_), length_wanted, hint_at_point(word_)).value;
    }
    [[nodiscard]] int integer() const { return required(read_integer(word_), "a whole number"); }
    [[nodiscard]] gm::Colour colour() const { return required(read_colour(word_), "a colour such as red or #ff8800"); }

    [[nodiscard]] int integer(int least, int most) const {
        const int value = integer();
        if (value < least || value > most) refuse(std::to_string(least) + " to " + std::to_string(most));
        return value;
    }

    [[nodiscard]] std::vector<Value> parts(char separator) const {
        std::vector<Value> out;
        for (const std::string_view part : split(word_, separator)) out.emplace_back(setting_, form_, part, *problem_);
        return out;
    }

    [[nodiscard]] std::vector<Value> parts(char separator, std::size_t count) const {
        std::vector<Value> out = parts(separator);
        if (out.size() != count) refuse();
        out.resize(count, *this);
        return out;
    }

    // `choices` stand in the order of the names in the setting's form.
    template <class Choice>
    [[nodiscard]] Choice one_of(std::initializer_list<Choice> choices) const {
        return choices.begin()[choice()];
    }

private:
    template <class Read>
    [[nodiscard]] Read required(const std::optional<Read>& read, std::string_view wanted,
                                const std::string& hint = "") const {
        if (!read) refuse(wanted, hint);
        return read.value_or(Read{});
    }

    [[nodiscard]] std::size_t choice() const {
        const std::string_view british = word_ == "center" ? "centre" : word_ == "miter" ? "mitre" : word_;
        const std::vector<std::string_view> names = split(form_, '|');
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (names[index] == british) return index;
        }
        refuse();
        return 0;
    }

    std::string_view setting_;
    std::string_view form_;
    std::string_view word_;
    std::optional<Problem>* problem_;
};

// What a setting is given to.
enum class Recipient {
    element,       // The last one so far.
    whole,         // The whole model, wherever the setting stands.
    next_element,  // A new one, which it starts.
};

// All strings are literals, and so end in a NUL.
template <class Target>
struct Setting {
    std::string_view name;  // A flag without its dashes.
    std::string_view
        form;  // Of its value, as "N", "LENGTH", "X,Y" or "round|cove". Empty for a switch, which takes none.
    std::string_view help;  // Ends with the default, in brackets.
    void (*store)(Target&, const Value&);
    gm::Field field{};  // What the library's errors blame for it.
    Recipient recipient = Recipient::element;

    [[nodiscard]] bool has_lengths() const {
        return form == "LENGTH" || form == "RADIUS" || form == "DIAMETER" || form == "X,Y" || form == "W[,H]" ||
               form == "W,H[,RADIUS]" || form == "LEFT,BOTTOM,RIGHT,TOP";
    }

    // After a problem, the target may be partly changed.
    std::optional<Problem> apply(Target& target, std::optional<std::string_view> word) const {
        if (form.empty() && word) return misuse(name, as_flag(name) + " takes no value");
        if (!form.empty() && !word) return misuse(name, as_flag(name) + " needs a value: " + std::string(form));
        std::optional<Problem> problem;
        store(target, Value(name, form, word.value_or(""), problem));
        return problem;
    }
};

template <class Target>
struct Group {
    std::string_view heading;
    std::span<const Setting<Target>> settings;
};

template <class Target>
const Setting<Target>* find_setting(std::span<const Group<Target>> groups, std::string_view name) {
    std::string british(name);
    if (name.ends_with("color")) british.insert(name.size() - 1, 1, 'u');
    for (const Group<Target>& group : groups) {
        for (const Setting<Target>& setting : group.settings) {
            if (setting.name == british) return &setting;
        }
    }
    return nullptr;
}

// The settings whose names hold the start of `name`, each after ", ".
template <class Target>
std::string similar_flags(std::span<const Group<Target>> groups, std::string_view name) {
    std::string similar;
    for (const Group<Target>& group : groups) {
        for (const Setting<Target>& setting : group.settings) {
            if (setting.name.find(name.substr(0, 4)) != std::string_view::npos) similar += ", " + as_flag(setting.name);
        }
    }
    return similar;
}

// `similar` comes from similar_flags.
inline Problem unknown_flag(std::string_view name, const std::string& similar) {
    return misuse("", "unknown flag " + in_quotes(as_flag(name)) +
                          (similar.empty() || name.empty() ? "" : "; there is" + similar.substr(1)));
}

}  // namespace job
