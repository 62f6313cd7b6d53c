#include "paints.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include "gradients.hpp"
#include "shapes.hpp"

namespace glyphmesh::svg {

namespace {

// As the library's strokes allow.
float as_length(double length) { return static_cast<float>(std::clamp(length, -1e12, 1e12)); }

// Nothing for "none".
std::optional<Paint> read_paint(const Visit& shape, std::string_view value, const Box& box) {
    const bool takes_fill = is_word(value, "context-fill");
    if (takes_fill || is_word(value, "context-stroke")) {
        if (shape.owner == nullptr) return {};
        const std::string_view taken = shape.owner->style[takes_fill ? Property::fill : Property::stroke];
        return read_paint(*shape.owner, taken.empty() && !takes_fill ? "none" : taken, box);
    }
    if (const std::string_view reference = reference_in(value); !reference.empty()) {
        const Element server = shape.document().find(reference);
        const std::string_view kind = shape.document().name_of(server);
        if (kind == "pattern") return Paint{.tint = opaque_white, .omission = "patterns"};
        if (is_gradient(kind)) return read_gradient(shape, server, box);
        value = trimmed(value.substr(std::min(value.find(')'), value.size() - 1) + 1));
        if (value.empty() && !reference.starts_with('#')) return Paint{.tint = opaque_white, .omission = "other files"};
        if (value.empty()) return {};
    }
    if (is_word(value, "none")) return {};
    return Paint{colour_at(shape, value)};
}

std::optional<Paint> paint_of(const Visit& shape, Property property, Property opacity, const Box& box) {
    std::optional<Paint> paint = read_paint(shape, shape.style[property], box);
    if (paint) paint->tint = paint->tint * shape.style.opacity(opacity);
    return paint && paint->tint.alpha > 0 ? paint : std::nullopt;
}

void add_dashes(const Visit& shape, Outline outline, Pen& pen) {
    if (!shape.style.has(Property::stroke_dasharray)) return;
    const std::vector<double> lengths =
        shape.lengths(shape.style[Property::stroke_dasharray], "stroke-dasharray", shape.diagonal());
    if (std::any_of(lengths.begin(), lengths.end(), [](double length) { return length < 0; })) return;
    shape.reading.count_steps(lengths.size());
    const double scale = scale_of_path_length(shape, outline);
    for (const double length : lengths) pen.dashes.push_back(as_length(length * scale));
    pen.stroke.dash_offset = as_length(shape.length(Property::stroke_dashoffset).value_or(0) * scale);
}

Pen pen_of(const Visit& shape, Outline outline) {
    using enum Property;
    const Style& style = shape.style;
    Pen pen{.stroke = {.width = as_length(stroke_width_of(shape))},
            .keeps_width = style.is(vector_effect, "non-scaling-stroke")};
    if (style.is(stroke_linecap, "round")) pen.stroke.cap = LineCap::round;
    if (style.is(stroke_linecap, "square")) pen.stroke.cap = LineCap::square;
    if (style.is(stroke_linejoin, "round")) pen.stroke.join = LineJoin::round;
    if (style.is(stroke_linejoin, "bevel")) pen.stroke.join = LineJoin::bevel;
    if (style.is(stroke_linejoin, "miter-clip")) pen.stroke.join = LineJoin::clipped_mitre;
    if (const std::optional<double> limit = read_number(style[stroke_miterlimit]))
        pen.stroke.mitre_limit = as_length(std::max(*limit, 1.0));
    add_dashes(shape, outline, pen);
    return pen;
}

// What it does not name follows in the usual order.
std::vector<std::string> order_of(std::string_view paint_order) {
    std::vector<std::string> order = {"fill", "stroke", "markers"};
    auto next = order.begin();
    for (const std::string_view word : words_of(paint_order)) {
        const auto named = std::find(next, order.end(), lower_case(std::string(word)));
        if (named == order.end()) return order_of("");
        std::rotate(next++, named, named + 1);
    }
    return order;
}

FillRule rule_of(const Style& style, Property property) {
    return style.is(property, "evenodd") ? FillRule::even_odd : FillRule::non_zero;
}

}  // namespace

double stroke_width_of(const Visit& shape) { return shape.length(Property::stroke_width).value_or(1); }

Tint colour_at(const Visit& visit, std::string_view value) {
    Reading& reading = visit.reading;
    if (is_word(value, "currentcolor")) {
        value = visit.style[Property::color];
        if (value.empty() && !visit.is_in_mask) reading.uses_current_colour = true;
        if (value.empty()) return tint_of(reading.options.colour.value_or(Colour{}));
    }
    if (!value.empty() && !visit.is_in_mask) reading.states_colour = true;
    return read_tint(value).value_or(tint_of({}));
}

Node paint_outline(const Visit& shape, Steps steps, const Box& box, Node markers) {
    using enum Property;
    const Style& style = shape.style;
    Node node{.box = box};
    if (steps.empty() || style.is(visibility, "hidden") || style.is(visibility, "collapse")) return node;
    const auto outline = std::make_shared<const Steps>(std::move(steps));
    if (shape.is_in_clip) {
        node.mark = std::make_unique<Mark>(Mark{outline, Paint{opaque_white}, rule_of(style, clip_rule)});
        return node;
    }
    for (const std::string& part : order_of(style[paint_order])) {
        if (part == "markers") node.add_aside(std::exchange(markers, {}));
        if (part == "fill" && box.has_area()) {
            if (const std::optional<Paint> paint = paint_of(shape, fill, fill_opacity, box))
                node.add_aside(node_of({outline, *paint, rule_of(style, fill_rule)}));
        }
        if (part == "stroke" && style.has(stroke) && stroke_width_of(shape) > 0) {
            if (const std::optional<Paint> paint = paint_of(shape, stroke, stroke_opacity, box))
                node.add_aside(node_of({outline, *paint, FillRule::non_zero, pen_of(shape, *outline)}));
        }
    }
    return node;
}

}  // namespace glyphmesh::svg
