// Gives settings to a request's elements, and tells of them in messages.
#include <algorithm>
#include <glyphmesh/glyphmesh.hpp>
#include <utility>

#include "settings.hpp"

namespace job {

namespace {

std::string quoted_start(std::string_view text) {
    constexpr int most_characters = 24;
    std::size_t end = 0;
    for (int count = 0; count < most_characters && end < text.size(); ++count) end = gm::Text(text).decode(end).end;
    return in_quotes(text.substr(0, end)) + (end < text.size() ? "..." : "");
}

std::optional<Problem> add_element(Request& request) {
    if (request.elements.size() == gm::most_elements) {
        return Problem{gm::ErrorCode::limit_exceeded, "and",
                       "a model may have at most " + std::to_string(gm::most_elements) + " elements"};
    }
    request.elements.emplace_back();
    return {};
}

}  // namespace

bool Request::is_model() const {
    const auto& given = whole().given;
    return has_several() || given.contains("turn") || given.contains("at") || given.contains("lift") || whole().cut;
}

std::string_view setting_for(gm::Field field) {
    if (field >= gm::Field::styles && field <= gm::Field::styles_depth) return "markup";
    if (field == gm::Field::plate_height) return "plate-size";
    for (const Group<Settings>& group : setting_groups()) {
        for (const Setting<Settings>& setting : group.settings) {
            if (field != gm::Field::none && setting.field == field) return setting.name;
        }
    }
    return {};
}

bool is_of_whole(std::string_view name) {
    const Setting<Settings>* const setting = find_setting(setting_groups(), name);
    return setting != nullptr && setting->recipient != Recipient::element;
}

std::vector<GivenLength> given_lengths(const Settings& settings) {
    std::vector<GivenLength> lengths;
    for (const auto& [name, value] : settings.given) {
        const Setting<Settings>* const setting = find_setting(setting_groups(), name);
        if (setting == nullptr || !setting->has_lengths()) continue;
        for (const std::string_view part : split(value, ',')) {
            lengths.push_back({std::string(name), as_given(settings, name), read_length(part).value_or(Length{})});
        }
    }
    return lengths;
}

std::string as_given(const Settings& settings, std::string_view name) {
    const auto given = settings.given.find(name);
    const bool has_value = given != settings.given.end() && !given->second.empty();
    return as_flag(name) + (has_value ? ' ' + printable(given->second) : "");
}

std::string name_element(std::size_t index, const Settings& settings, std::string_view text) {
    std::string source = text.empty() ? "" : quoted_start(text);
    for (const std::string_view name : {"svg", "rectangle", "circle"}) {
        if (settings.given.contains(name)) source = as_given(settings, name);
    }
    return "element " + std::to_string(index + 1) + (source.empty() ? "" : " (" + source + ')');
}

Problem lacks_source(std::size_t index) {
    return misuse("and", "element " + std::to_string(index + 1) +
                             " has nothing to mesh: after --and, give a text, --svg, --rectangle or --circle");
}

std::optional<Problem> set(Request& request, std::string_view name, std::optional<std::string_view> value) {
    const Setting<Settings>* setting = find_setting(setting_groups(), name);
    if (setting == nullptr) return unknown_flag(name, similar_flags(setting_groups(), name));
    Settings changed = request.holder(setting->recipient);
    if (auto problem = setting->apply(changed, value)) {
        if (setting->recipient == Recipient::element && request.has_several()) {
            problem->element = request.elements.size() - 1;
            problem->message.insert(0, name_element(problem->element, changed) + ": ");
        }
        return problem;
    }
    if (setting->recipient == Recipient::next_element) return add_element(request);
    changed.given[setting->name] = value.value_or("");
    request.holder(setting->recipient) = std::move(changed);
    return {};
}

}  // namespace job
