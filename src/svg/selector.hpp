// CSS selectors, for a picture that nobody points at or clicks.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "document.hpp"

namespace glyphmesh::svg {

class Selector {
public:
    // It borrows both.
    Selector(std::string_view text, Document& document);

    // Ids; classes and the like; names.
    [[nodiscard]] const std::array<std::size_t, 3>& specificity() const { return specificity_; }
    // An id, class or name that the element itself must have, as in "#logo"; else "*".
    [[nodiscard]] std::string_view key() const;
    [[nodiscard]] bool matches(Element element) const;

private:
    // What one element must be, as in "path.outer#logo".
    struct Compound {
        std::vector<std::string_view> tests;  // "path", ".outer", "#logo"
        char relation = ' ';                  // to the compound before it: one of " >+~"
    };

    [[nodiscard]] bool matches(Element element, std::span<const Compound> compounds) const;
    [[nodiscard]] bool passes(Element element, std::string_view test) const;
    [[nodiscard]] bool passes_pseudo_class(Element element, std::string_view name, std::string_view argument) const;

    Document* document_;
    std::vector<Compound> compounds_;
    std::array<std::size_t, 3> specificity_{};
};

}  // namespace glyphmesh::svg
