// Which value each property has on an element: from its attributes, the style sheets and its `style`.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "document.hpp"

namespace job::svg {

// Those that bear on what is filled, or on what is left out.
enum class Property {
    fill,
    fill_rule,
    fill_opacity,
    stroke,
    stroke_width,
    stroke_opacity,
    visibility,
    marker,
    // From here on, a child does not inherit them.
    display,
    opacity,
    clip_path,
    mask,
    filter,
    transform,
    transform_origin,
    transform_box,
    count
};

// A value that was not given is empty.
struct Style {
    std::array<std::string_view, static_cast<std::size_t>(Property::count)> values{};

    std::string_view& operator[](Property property) { return values[static_cast<std::size_t>(property)]; }
    std::string_view operator[](Property property) const { return values[static_cast<std::size_t>(property)]; }
};

class StyleSheet {
public:
    explicit StyleSheet(Document& document);
    StyleSheet(const StyleSheet&) = delete;
    StyleSheet& operator=(const StyleSheet&) = delete;

    // The values last as long as the sheet and its document.
    Style style_of(Element element, const Style& parent);

    struct Declaration {
        Property property;
        std::string_view value;
        bool important = false;
    };

private:
    // What one element must be, as in "path.outer#logo".
    struct Compound {
        std::vector<std::string_view> tests;  // "path", ".outer", "#logo"
        bool is_child = false;                // of the compound before it, and not just any descendant
    };
    struct Rule {
        std::vector<Compound> selector;
        std::array<std::size_t, 3> specificity{};  // ids, classes, names
        std::size_t block = 0;                     // into blocks_, which are in the sheet's order
    };

    void add_rules(std::string_view selectors, std::string_view block);
    bool add_rule(std::string_view selector);
    bool passes(Element element, std::string_view test) const;
    bool matches(Element element, std::span<const Compound> selector);
    std::vector<const Rule*> rules_for(Element element);

    Document& document_;
    std::vector<std::vector<Declaration>> blocks_;
    std::multimap<std::string_view, Rule> rules_;  // by the last test of each
};

}  // namespace job::svg
