#include "letters.hpp"

#include <algorithm>
#include <glyphmesh/glyphmesh.hpp>
#include <utility>

#include "shapes.hpp"
#include "structure.hpp"

namespace glyphmesh::svg {

namespace {

bool keeps_spaces(const Style& style) {
    return style.is(Property::white_space, "pre") || style.is(Property::white_space, "pre-wrap") ||
           style.is(Property::white_space, "break-spaces");
}

double rise_of(const Visit& visit) {
    const Style& style = visit.style;
    if (style.is(Property::baseline_shift, "super")) return style.font_size * 0.4;
    if (style.is(Property::baseline_shift, "sub")) return style.font_size * -0.2;
    return read_length(style[Property::baseline_shift], style.font_size, visit.measures()).value_or(0);
}

// Null if it names no path.
std::shared_ptr<const Baseline> baseline_of(const Visit& visit) {
    Steps steps = read_path_data(visit, visit.attribute("path")).steps;
    const Element target = visit.document().find(Document::link_of(visit.element));
    double scale = 1;
    if (steps.empty() && is_shape(visit.document().name_of(target))) {
        const Visit shape = visit.referenced(target);
        steps = path_of(shape).steps;
        map_points(steps, transform_of(shape, box_of(steps)));
        scale = scale_of_path_length(shape, steps);
    }
    if (steps.empty()) {
        visit.document().doubt(visit.element, "it refers to no path, and is passed over");
        return nullptr;
    }
    Baseline baseline{MeasuredPath(steps, visit.document())};
    if (scale > 0) baseline.start = scale * visit.length("startOffset", baseline.path.length() / scale).value_or(0);
    return std::make_shared<const Baseline>(std::move(baseline));
}

}  // namespace

Letters::Letters(const Visit& text) {
    add_span({text});
    if (letters_.empty() || letters_.back().character != ' ' || keeps_spaces(letters_.back().span->visit.style)) return;
    letters_.pop_back();
    text_.pop_back();
}

bool Letters::starts_chunk(std::size_t index) const {
    const Letter& letter = letters_[index];
    return index == 0 || letter.x || letter.y || letter.span->baseline != letters_[index - 1].span->baseline;
}

void Letters::add_span(Span given) {
    constexpr std::size_t work_per_span = sizeof(Span) / 4;  // which bounds their memory
    Span& span = spans_.emplace_back(std::move(given));
    Document& document = span.visit.document();
    document.spend(work_per_span);
    const std::size_t first = letters_.size();
    for (const Element child : span.visit.element.children()) {
        if (!document.spend(1)) return;
        if (child.type() == pugi::node_pcdata || child.type() == pugi::node_cdata) add_characters(child.value(), span);
        const std::string_view name = document.name_of(child);
        if (name != "tspan" && name != "a" && name != "textPath") continue;
        const Visit visit = span.visit.child(child);
        if (document.failure() || !is_wanted(visit)) continue;
        const std::shared_ptr<const Baseline> baseline = name == "textPath" ? baseline_of(visit) : span.baseline;
        if (name == "textPath" && !baseline) continue;
        add_span({visit, span.rise + rise_of(visit), span.opacity * visit.style.opacity(Property::opacity), baseline});
    }
    add_places(span, first);
}

void Letters::add_characters(std::string_view characters, Span& span) {
    constexpr std::size_t work_per_letter = 512;  // laying it out takes far longer than reading it
    Document& document = span.visit.document();
    for (std::size_t offset = 0; offset < characters.size() && document.spend(1);) {
        const auto [character, end, well_formed] = Text(characters).decode(offset);
        const std::string_view bytes = characters.substr(offset, end - offset);
        offset = end;
        const bool is_space = character <= ' ' || character == 0x85 || character == 0x2028 || character == 0x2029;
        const bool follows_space = letters_.empty() || letters_.back().character == ' ';
        if (is_space && follows_space && !keeps_spaces(span.visit.style)) continue;
        if (!well_formed) document.doubt(span.visit.element, "its text is not in the encoding that the file states");
        if (span.fonts.empty()) span.fonts = span.visit.reading.fonts.for_style(span.visit.style);
        if (!well_formed || !document.spend(work_per_letter)) continue;
        letters_.push_back({is_space ? U' ' : character, static_cast<std::uint32_t>(text_.size()), &span});
        text_ += is_space ? " " : bytes;
    }
}

// What an element within this one has said stays.
void Letters::add_places(const Span& span, std::size_t first) {
    const Visit& visit = span.visit;
    const auto add = [&](const char* name, double whole, std::optional<double> Letter::*field) {
        const std::vector<double> values = visit.lengths(visit.attribute(name), name, whole);
        const bool last_repeats = field == &Letter::turn && !values.empty();
        const std::size_t end = last_repeats ? letters_.size() : std::min(first + values.size(), letters_.size());
        for (std::size_t index = first; index < end; ++index) {
            std::optional<double>& own = letters_[index].*field;
            if (!own) own = values[std::min(index - first, values.size() - 1)];
        }
    };
    add("x", visit.viewport.x, &Letter::x);
    add("y", visit.viewport.y, &Letter::y);
    add("dx", visit.viewport.x, &Letter::dx);
    add("dy", visit.viewport.y, &Letter::dy);
    add("rotate", 0, &Letter::turn);
    if (first == letters_.size() || visit.attribute("textLength").empty()) return;
    for (std::size_t index = first + 1; index < letters_.size(); ++index) {
        if (starts_chunk(index)) return;
    }
    letters_[first].stretched_by = &span;
}

}  // namespace glyphmesh::svg
