// One element as it is met on the way through a document, and all that its readers share.
#pragma once

#include <cstddef>
#include <glyphmesh/glyphmesh.hpp>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "document.hpp"
#include "fonts.hpp"
#include "node.hpp"
#include "style.hpp"

namespace glyphmesh::svg {

// Nodes borrow from it.
struct Reading {
    Reading(Document& of, const DrawingOptions& with) : document(of), options(with), sheet(of), fonts(of, with) {}

    // Counts toward limits::steps.
    void count_steps(std::size_t count);

    Document& document;
    const DrawingOptions& options;
    StyleSheet sheet;
    Fonts fonts;
    Mesher mesher;  // for text
    Point page{};   // in pixels; 0 for a side that the file leaves open
    std::map<Element, std::vector<detail::Gradient::Stop>> stops;
    std::size_t steps = 0;
    bool states_colour = false;
    bool uses_current_colour = false;
};

struct Visit {
    Reading& reading;
    Element element;
    Style style{};
    Point viewport{};               // its size, of which percentages are
    const Visit* parent = nullptr;  // or what refers to it
    std::size_t depth = 0;
    bool is_in_clip = false;       // only its geometry counts
    bool is_in_mask = false;       // its colours are not seen
    const Visit* owner = nullptr;  // the marker's shape or the <use> whose paints it may take

    [[nodiscard]] Document& document() const { return reading.document; }
    [[nodiscard]] std::string_view name() const { return document().name_of(element); }
    [[nodiscard]] std::string_view attribute(const char* name) const {
        return trimmed(element.attribute(name).value());
    }

    // An element that inherits from this one. Both count toward the limits; check for a failure afterwards.
    [[nodiscard]] Visit child(Element other) const;
    // One that inherits from where it stands in the file.
    [[nodiscard]] Visit referenced(Element other) const;
    // The element of that kind which a property refers to. Null also if it is being read already, further up.
    [[nodiscard]] Element target_of(Property property, std::string_view kind) const;
    [[nodiscard]] bool is_within(Element other) const;

    // These give pixels. A value that is malformed is doubted, and counts as absent.
    [[nodiscard]] std::optional<double> length(Property property) const;
    [[nodiscard]] std::optional<double> length(const char* attribute_name, double whole) const;
    [[nodiscard]] Point point(Property x, Property y) const { return {length(x).value_or(0), length(y).value_or(0)}; }
    [[nodiscard]] std::vector<double> lengths(std::string_view value, std::string_view name, double whole) const;
    [[nodiscard]] std::optional<Box> view_box() const;
    // What a percentage is of, if it has no direction.
    [[nodiscard]] double diagonal() const;
    [[nodiscard]] Measures measures() const { return {style.font_size, reading.page}; }

    void doubt_value(std::string_view name) const;
};

}  // namespace glyphmesh::svg
