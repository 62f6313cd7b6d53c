#include "visit.hpp"

#include <cmath>
#include <numbers>
#include <string>

namespace glyphmesh::svg {

namespace {

// With no style yet.
Visit step_down(const Visit& from, Element to) {
    constexpr std::size_t work_per_visit = 96;
    if (from.depth >= limits::depth)
        from.document().fail_at(to, "elements nest more than 256 deep", ErrorCode::limit_exceeded);
    if (from.document().spend(work_per_visit)) from.document().spend_on(to);
    return {from.reading, to, {}, from.viewport, &from, from.depth + 1, from.is_in_clip, from.is_in_mask, from.owner};
}

std::optional<double> length_in(const Visit& visit, std::string_view value, std::string_view name, double whole) {
    if (value.empty() || is_word(value, "auto") || is_word(value, "normal")) return {};
    const std::optional<double> pixels = read_length(value, whole, visit.measures());
    if (!pixels) visit.doubt_value(name);
    return pixels;
}

}  // namespace

void Reading::count_steps(std::size_t count) {
    if ((steps += count) > limits::steps)
        document.fail("the drawing has more than 4,194,304 lines and curves", ErrorCode::limit_exceeded);
}

Visit Visit::child(Element other) const {
    Visit visit = step_down(*this, other);
    if (!document().failure()) visit.style = reading.sheet.style_of(other, style);
    return visit;
}

Visit Visit::referenced(Element other) const {
    Visit visit = step_down(*this, other);
    if (!document().failure()) visit.style = reading.sheet.style_in_place(other);
    return visit;
}

bool Visit::is_within(Element other) const {
    document().spend(depth);
    for (const Visit* visit = this; visit != nullptr; visit = visit->parent) {
        if (visit->element == other) return true;
    }
    return false;
}

Element Visit::target_of(Property property, std::string_view kind) const {
    if (!style.has(property)) return {};
    const std::string_view reference = reference_in(style[property]);
    if (reference.empty()) doubt_value(name_of(property));
    if (!reference.empty() && !reference.starts_with('#')) document().leave_out("other files");
    const Element target = document().find(reference);
    return document().name_of(target) == kind && !is_within(target) ? target : Element();
}

std::optional<double> Visit::length(Property property) const {
    using enum Property;
    const bool is_across = property == x || property == width || property == cx || property == rx;
    const bool is_down = property == y || property == height || property == cy || property == ry;
    return length_in(*this, style[property], name_of(property),
                     is_across ? viewport.x
                     : is_down ? viewport.y
                               : diagonal());
}

std::optional<double> Visit::length(const char* attribute_name, double whole) const {
    return length_in(*this, attribute(attribute_name), attribute_name, whole);
}

std::vector<double> Visit::lengths(std::string_view value, std::string_view name, double whole) const {
    const std::optional<std::vector<double>> pixels = read_lengths(value, whole, measures());
    if (!pixels) doubt_value(name);
    return pixels.value_or(std::vector<double>{});
}

std::optional<Box> Visit::view_box() const {
    const std::vector<double> numbers = lengths(attribute("viewBox"), "viewBox", 0);
    if (numbers.empty()) return {};
    if (numbers.size() == 4 && numbers[2] >= 0 && numbers[3] >= 0)
        return Box::at({numbers[0], numbers[1]}, {numbers[2], numbers[3]});
    doubt_value("viewBox");
    return {};
}

double Visit::diagonal() const { return std::hypot(viewport.x, viewport.y) / std::numbers::sqrt2; }

void Visit::doubt_value(std::string_view name) const {
    document().doubt(element, "its " + std::string(name) + " cannot be read, and is passed over");
}

}  // namespace glyphmesh::svg
