// The outlines of <path> and the basic shapes.
#pragma once

#include <optional>
#include <vector>

#include "document.hpp"
#include "values.hpp"

namespace job::svg {

// Reads an element's attributes. One that is malformed is the document's problem, and counts as absent.
struct Attributes {
    Document& document;
    Element element;
    Point viewport;  // Its size, of which percentages are.

    // In pixels.
    [[nodiscard]] std::optional<double> length(const char* name, double whole) const;
    [[nodiscard]] std::optional<double> across(const char* name) const { return length(name, viewport.x); }
    [[nodiscard]] std::optional<double> down(const char* name) const { return length(name, viewport.y); }
    [[nodiscard]] Point point(const char* x, const char* y) const {
        return {across(x).value_or(0), down(y).value_or(0)};
    }
    [[nodiscard]] std::optional<Area> view_box() const;
};

[[nodiscard]] bool is_shape(std::string_view name);

// With y negated, as parse_svg_path has it. Empty for a shape that has no area by its very kind or size.
std::vector<gm::PathStep> outline_of(const Attributes& shape);

}  // namespace job::svg
