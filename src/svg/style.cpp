#include "style.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include "colours.hpp"
#include "css_syntax.hpp"

namespace glyphmesh::svg {

namespace {

using Declaration = StyleSheet::Declaration;

// What each counts toward limits::work. That also bounds the memory that they take.
constexpr std::size_t work_per_declaration = 16;
constexpr std::size_t work_per_variable = 128;

// As in "italic bold 12px/1.2 Georgia, serif".
void add_font(std::string_view value, bool important, std::vector<Declaration>& declarations) {
    std::string_view weight = "normal";
    std::string_view slant = "normal";
    while (!(value = trimmed(value)).empty()) {
        std::string_view word = take_until(value, white_space);
        if (is_word(word, "italic") || is_word(word, "oblique")) {
            slant = word;
        } else if (read_number(word) || is_word(word, "bold")) {
            weight = word;
        } else if (const std::string_view size = take_until(word, "/"); read_length(size, 1)) {
            declarations.insert(declarations.end(), {{Property::font_size, size, important},
                                                     {Property::font_family, trimmed(value), important},
                                                     {Property::font_weight, weight, important},
                                                     {Property::font_style, slant, important}});
            return;
        }
    }
}

std::vector<Declaration> read_declarations(std::string_view text) {
    std::vector<Declaration> declarations;
    while (!text.empty()) {
        std::string_view rest = take_until(text, ";");
        const std::string_view name = bare(take_until(rest, ":"));
        const std::string lower = lower_case(std::string(name));
        const std::string_view value = bare(take_until(rest, "!"));
        const bool important = !rest.empty();
        if (const std::optional<Property> property = property_named(lower)) {
            declarations.push_back({*property, value, important});
        } else if (lower == "marker") {
            for (const Property place : {Property::marker_start, Property::marker_mid, Property::marker_end})
                declarations.push_back({place, value, important});
        } else if (lower == "font") {
            add_font(value, important, declarations);
        } else if (name.starts_with("--")) {
            declarations.push_back({Property::count, value, important, name});
        }
    }
    return declarations;
}

// For a light screen, of no particular size.
bool media_apply(std::string_view queries) {
    for (const std::string_view query : split(queries, ',')) {
        std::string joined;
        for (const std::string_view word : words_of(query)) {
            if (word != "only" && word != "screen" && word != "all" && word != "and") joined += word;
        }
        if (joined.empty() || joined == "(prefers-color-scheme:light)" || joined == "notprint") return true;
    }
    return false;
}

// A colour that cannot be read leaves the one before it in force.
bool is_readable(Property property, std::string_view value) {
    const bool is_paint = property == Property::fill || property == Property::stroke;
    if (!is_paint && property != Property::color && property != Property::stop_color) return true;
    if (is_word(value, "currentcolor") || read_tint(value)) return true;
    return is_paint && (is_word(value, "none") || is_word(value, "context-fill") || is_word(value, "context-stroke") ||
                        !reference_in(value).empty());
}

double font_size_of(std::string_view value, double parent) {
    constexpr std::string_view names[] = {"xx-small", "x-small", "small", "medium", "large", "x-large", "xx-large"};
    constexpr double sizes[] = {9, 10, 13, 16, 18, 24, 32};
    for (std::size_t index = 0; index < std::size(names); ++index) {
        if (is_word(value, names[index])) return sizes[index];
    }
    if (is_word(value, "larger") || is_word(value, "smaller"))
        return is_word(value, "larger") ? parent * 1.2 : parent / 1.2;
    const double size = read_length(value, parent, {.font_size = parent}).value_or(parent);
    return size >= 0 ? size : parent;
}

}  // namespace

StyleSheet::StyleSheet(Document& document) : document_(document) { add_sheet(document.style_text(), false); }

void StyleSheet::add_sheet(std::string_view text, bool is_nested) {
    constexpr std::string_view media = "@media";
    while (!text.empty() && document_.spend(work_per_declaration)) {
        const bool has_block = text.substr(length_until(text, "{;")).starts_with('{');
        const std::string_view head = take_until(text, "{;");
        const std::string_view block = has_block ? take_until(text, "}") : "";
        const std::string start = lower_case(std::string(bare(head)));
        if (!start.starts_with('@')) add_rules(head, block);
        // A font that is missing has a warning of its own.
        if (start.starts_with("@import") && start.find("font") == std::string::npos) document_.leave_out("other files");
        if (start.starts_with(media) && !is_nested && media_apply(start.substr(media.size()))) add_sheet(block, true);
    }
}

void StyleSheet::add_rules(std::string_view selectors, std::string_view block) {
    std::vector<Declaration> declarations = read_declarations(block);
    if (declarations.empty()) return;
    blocks_.push_back(std::move(declarations));
    while (!selectors.empty() && document_.spend(work_per_variable)) {
        Selector selector(bare(take_until(selectors, ",")), document_);
        const std::string_view key = selector.key();
        rules_.emplace(key, Rule{std::move(selector), blocks_.size() - 1});
    }
}

std::vector<const StyleSheet::Rule*> StyleSheet::rules_for(Element element) {
    std::vector<const Rule*> found;
    const auto try_key = [&](std::string_view key) {
        for (auto [entry, end] = rules_.equal_range(key); entry != end && document_.spend(1); ++entry) {
            if (entry->second.selector.matches(element)) found.push_back(&entry->second);
        }
    };
    if (rules_.empty()) return found;
    try_key("*");
    try_key(document_.name_of(element));
    try_key(std::string("#") + element.attribute("id").value());
    for (const std::string_view name : words_of(element.attribute("class").value())) {
        if (document_.spend(work_per_declaration)) try_key(std::string(".").append(name));
    }
    std::sort(found.begin(), found.end(), [](const Rule* a, const Rule* b) {
        return std::tie(a->selector.specificity(), a->block) < std::tie(b->selector.specificity(), b->block);
    });
    return found;
}

std::vector<Declaration> StyleSheet::declarations_for(Element element) {
    std::vector<Declaration> all;
    for (const pugi::xml_attribute attribute : element.attributes()) {
        const std::string_view name = attribute.name();
        const std::string_view value = trimmed(attribute.value());
        if (const std::optional<Property> property = property_named(name)) all.push_back({*property, value});
        if (name == "xml:space") all.push_back({Property::white_space, value == "preserve" ? "pre" : "normal"});
    }
    const std::vector<const Rule*> rules = rules_for(element);
    const std::vector<Declaration> own = read_declarations(element.attribute("style").value());
    for (const bool important : {false, true}) {
        const auto add = [&](const std::vector<Declaration>& declarations) {
            for (const Declaration& declaration : declarations) {
                if (!document_.spend(work_per_declaration + declaration.value.size())) return;
                if (declaration.important == important) all.push_back(declaration);
            }
        };
        for (const Rule* rule : rules) add(blocks_[rule->block]);
        add(own);
    }
    return all;
}

// Only a value that is nothing but "var(--name, fallback)" is replaced.
std::string_view StyleSheet::resolved(std::string_view value, const Variable* variables) {
    constexpr std::string_view start = "var(";
    constexpr int most_links = 16;  // which also ends a circle
    for (int link = 0; link < most_links && value.starts_with(start) && document_.spend(value.size()); ++link) {
        value.remove_prefix(start.size());
        std::string_view fallback = take_until(value, ")");
        const std::string_view name = trimmed(take_until(fallback, ","));
        const Variable* variable = variables;
        while (variable != nullptr && variable->name != name && document_.spend(1 + name.size()))
            variable = variable->earlier;
        value = variable != nullptr ? variable->value : trimmed(fallback);
    }
    return value;
}

Style StyleSheet::style_of(Element element, const Style& parent) {
    Style style{.font_size = parent.font_size, .variables = parent.variables};
    std::copy_n(parent.values.begin(), static_cast<std::size_t>(Property::display), style.values.begin());
    style[Property::font_size] = {};
    const std::vector<Declaration> declarations = declarations_for(element);
    for (const Declaration& declaration : declarations) {
        if (declaration.property == Property::count && document_.spend(work_per_variable))
            style.variables =
                &variables_.emplace_back(Variable{declaration.variable, declaration.value, style.variables});
    }
    for (const auto& [property, given, important, variable] : declarations) {
        const std::string_view value = resolved(given, style.variables);
        if (property == Property::count || value.empty()) continue;
        const bool is_inherited = is_word(value, "inherit") ||
                                  (is_word(value, "unset") && property < Property::display) ||
                                  (property == Property::color && is_word(value, "currentcolor"));
        if (is_inherited) {
            style[property] = property == Property::font_size ? "" : parent[property];
        } else if (is_word(value, "initial") || is_word(value, "unset")) {
            style[property] = {};
        } else if (is_readable(property, value)) {
            style[property] = value;
        } else {
            document_.doubt(element, "its " + std::string(name_of(property)) + " is no colour, and is passed over");
        }
    }
    if (!style[Property::font_size].empty())
        style.font_size = font_size_of(style[Property::font_size], parent.font_size);
    std::size_t length = 0;
    for (const std::string_view value : style.values) length += value.size();
    document_.spend(length);
    return style;
}

Style StyleSheet::style_in_place(Element element) {
    std::vector<Element> line;
    for (; element.type() == pugi::node_element && document_.spend_on(element); element = element.parent())
        line.push_back(element);
    Style style;
    for (auto step = line.rbegin(); step != line.rend() && document_.spend(work_per_variable); ++step)
        style = style_of(*step, style);
    return style;
}

}  // namespace glyphmesh::svg
