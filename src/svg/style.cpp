#ifdef GLYPHMESH_SVG

#include "style.hpp"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "../job/words.hpp"
#include "values.hpp"

namespace job::svg {

namespace {

using Declaration = StyleSheet::Declaration;

// What a rule or a declaration counts toward limits::svg_work. It also bounds the memory that rules take.
constexpr std::size_t work_per_rule = 512;
constexpr std::size_t work_per_declaration = 16;

std::optional<Property> property_named(std::string_view name) {
    using enum Property;
    constexpr std::pair<std::string_view, Property> properties[] = {{"fill", fill},
                                                                    {"fill-rule", fill_rule},
                                                                    {"fill-opacity", fill_opacity},
                                                                    {"stroke", stroke},
                                                                    {"stroke-width", stroke_width},
                                                                    {"stroke-opacity", stroke_opacity},
                                                                    {"visibility", visibility},
                                                                    {"marker", marker},
                                                                    {"marker-start", marker},
                                                                    {"marker-mid", marker},
                                                                    {"marker-end", marker},
                                                                    {"display", display},
                                                                    {"opacity", opacity},
                                                                    {"clip-path", clip_path},
                                                                    {"mask", mask},
                                                                    {"filter", filter},
                                                                    {"transform", transform},
                                                                    {"transform-origin", transform_origin},
                                                                    {"transform-box", transform_box}};
    for (const auto& [known, property] : properties) {
        if (name == known) return property;
    }
    return {};
}

// Without the comments at its ends.
std::string_view bare(std::string_view text) {
    for (text = trimmed(text); text.starts_with("/*"); text = trimmed(text)) {
        const std::size_t end = text.find("*/", 2);
        text.remove_prefix(end == std::string_view::npos ? text.size() : end + 2);
    }
    return trimmed(text.substr(0, text.find("/*")));
}

// The length of `text` up to the first of `stops` that lies outside comments, quotes and brackets, or else all of it.
std::size_t length_until(std::string_view text, std::string_view stops) {
    const auto holds = [](std::string_view set, char unit) { return set.find(unit) != std::string_view::npos; };
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char unit = text[at];
        if (depth == 0 && holds(stops, unit)) return at;
        if (holds("({[", unit)) ++depth;
        if (holds(")}]", unit) && depth > 0) --depth;
        if (holds("\"'", unit)) at = std::min(text.find(unit, at + 1), text.size());
        if (unit == '/' && text.substr(at).starts_with("/*")) at = std::min(text.find("*/", at + 2), text.size()) + 1;
    }
    return text.size();
}

// Removes that much from `text`, and the stop too.
std::string_view take_until(std::string_view& text, std::string_view stops) {
    const std::string_view taken = text.substr(0, length_until(text, stops));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

std::vector<Declaration> read_declarations(std::string_view text) {
    std::vector<Declaration> declarations;
    while (!text.empty()) {
        std::string_view rest = take_until(text, ";");
        const std::optional<Property> property = property_named(lower_case(std::string(bare(take_until(rest, ":")))));
        const std::string_view value = bare(take_until(rest, "!"));
        if (property && !value.empty()) declarations.push_back({*property, value, !rest.empty()});
    }
    return declarations;
}

}  // namespace

StyleSheet::StyleSheet(Document& document) : document_(document) {
    for (std::string_view text = document.style_text(); !text.empty() && document.spend(work_per_declaration);) {
        const bool has_block = text.substr(length_until(text, "{;")).starts_with('{');
        const std::string_view head = take_until(text, "{;");
        const std::string_view block = has_block ? take_until(text, "}") : "";
        if (bare(head).starts_with("@import")) document.leave_out("other files");
        if (bare(head).starts_with("@media")) document.leave_out("@media rules");
        if (!bare(head).starts_with('@')) add_rules(head, block);
    }
}

void StyleSheet::add_rules(std::string_view selectors, std::string_view block) {
    std::vector<Declaration> declarations = read_declarations(block);
    if (declarations.empty()) return;
    blocks_.push_back(std::move(declarations));
    while (!selectors.empty()) {
        if (!add_rule(bare(take_until(selectors, ",")))) document_.leave_out("style rules with advanced selectors");
    }
}

// False for a selector with more than names, classes, ids, descendants and children.
bool StyleSheet::add_rule(std::string_view selector) {
    if (selector.find_first_of(":[+~|\\") != std::string_view::npos) return false;
    Rule rule{.selector = {}, .block = blocks_.size() - 1};
    bool is_child = false;
    for (const std::string_view generation : split(selector, '>')) {
        for (std::string_view word : words_of(generation)) {
            Compound& compound = rule.selector.emplace_back(Compound{{}, std::exchange(is_child, false)});
            while (!word.empty()) {
                if (!document_.spend(work_per_rule)) return true;
                const std::string_view test = compound.tests.emplace_back(word.substr(0, word.find_first_of(".#", 1)));
                if (test != "*") ++rule.specificity[test.front() == '#' ? 0 : test.front() == '.' ? 1 : 2];
                word.remove_prefix(test.size());
            }
        }
        is_child = true;
    }
    if (rule.selector.empty()) return false;
    const std::string_view key = rule.selector.back().tests.back();
    rules_.emplace(key, std::move(rule));
    return true;
}

bool StyleSheet::passes(Element element, std::string_view test) const {
    if (test.front() == '#') return test.substr(1) == element.attribute("id").value();
    if (test.front() != '.') return test == "*" || test == document_.name_of(element);
    const std::vector<std::string_view> classes = words_of(element.attribute("class").value());
    return std::find(classes.begin(), classes.end(), test.substr(1)) != classes.end();
}

bool StyleSheet::matches(Element element, std::span<const Compound> selector) {
    for (const std::string_view test : selector.back().tests) {
        if (!document_.spend_on(element) || !passes(element, test)) return false;
    }
    if (selector.size() == 1) return true;
    for (Element above = element.parent(); above.type() == pugi::node_element; above = above.parent()) {
        if (matches(above, selector.first(selector.size() - 1))) return true;
        if (selector.back().is_child) break;
    }
    return false;
}

// The weakest comes first.
std::vector<const StyleSheet::Rule*> StyleSheet::rules_for(Element element) {
    std::vector<const Rule*> found;
    const auto try_key = [&](std::string_view key) {
        for (auto [entry, end] = rules_.equal_range(key); entry != end && document_.spend(1); ++entry) {
            if (matches(element, entry->second.selector)) found.push_back(&entry->second);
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
        return std::tie(a->specificity, a->block) < std::tie(b->specificity, b->block);
    });
    return found;
}

Style StyleSheet::style_of(Element element, const Style& parent) {
    Style style;
    std::copy_n(parent.values.begin(), static_cast<std::size_t>(Property::display), style.values.begin());
    const auto set = [&](Property property, std::string_view value) {
        if (!value.empty()) style[property] = value == "inherit" ? parent[property] : value;
    };
    for (const pugi::xml_attribute attribute : element.attributes()) {
        if (const auto property = property_named(attribute.name())) set(*property, trimmed(attribute.value()));
    }
    const std::vector<const Rule*> rules = rules_for(element);
    const std::vector<Declaration> own = read_declarations(element.attribute("style").value());
    for (const bool important : {false, true}) {
        const auto set_all = [&](const std::vector<Declaration>& declarations) {
            if (!document_.spend(declarations.size())) return;
            for (const Declaration& declaration : declarations) {
                if (declaration.important == important) set(declaration.property, declaration.value);
            }
        };
        for (const Rule* rule : rules) set_all(blocks_[rule->block]);
        set_all(own);
    }
    for (const std::string_view value : style.values) document_.spend(value.size());
    return style;
}

}  // namespace job::svg

#endif
