// Which value each property has on an element: from its attributes, the style sheets and its `style`.
#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <string_view>
#include <vector>

#include "document.hpp"
#include "properties.hpp"
#include "selector.hpp"

namespace glyphmesh::svg {

// The values of a Style last as long as the sheet and its document.
class StyleSheet {
public:
    explicit StyleSheet(Document& document);
    StyleSheet(const StyleSheet&) = delete;
    StyleSheet& operator=(const StyleSheet&) = delete;

    Style style_of(Element element, const Style& parent);
    // With what it inherits where it stands in the file, as a clip or a marker does.
    Style style_in_place(Element element);

    struct Declaration {
        Property property;  // Property::count for a variable
        std::string_view value;
        bool important = false;
        std::string_view variable{};
    };

private:
    struct Rule {
        Selector selector;
        std::size_t block;  // into blocks_, which are in the sheet's order
    };

    void add_sheet(std::string_view text, bool is_nested);
    void add_rules(std::string_view selectors, std::string_view block);
    std::vector<const Rule*> rules_for(Element element);
    // The weakest comes first.
    std::vector<Declaration> declarations_for(Element element);
    std::string_view resolved(std::string_view value, const Variable* variables);

    Document& document_;
    std::vector<std::vector<Declaration>> blocks_;
    std::multimap<std::string_view, Rule> rules_;  // by the keys of their selectors
    std::deque<Variable> variables_;
};

}  // namespace glyphmesh::svg
