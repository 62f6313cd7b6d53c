#include "effects.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "structure.hpp"

namespace glyphmesh::svg {

namespace {

// `box` is round the geometry of what is clipped.
std::optional<Node> read_clip(const Visit& user, const Box& box) {
    const Element element = user.target_of(Property::clip_path, "clipPath");
    if (!element) return {};
    Visit clip = user.referenced(element);
    if (user.document().failure()) return {};
    clip.is_in_clip = true;
    Node shapes = read_children(clip);
    shapes.transform = transform_of(clip, shapes.box);
    if (clip.attribute("clipPathUnits") == "objectBoundingBox")
        shapes.transform = shapes.transform * box.from_unit_square();
    Node node;
    node.add(std::move(shapes));
    if (std::optional<Node> own = read_clip(clip, box)) node.masks.push_back(*std::move(own));
    return node;
}

Box region_of(const Visit& mask, const Box& box) {
    const bool is_in_box = mask.attribute("maskUnits") != "userSpaceOnUse";
    const Point whole = is_in_box ? Point{1, 1} : mask.viewport;
    const auto pair = [&](const char* x, const char* y, double usual) {
        return Point{mask.length(x, whole.x).value_or(usual * whole.x),
                     mask.length(y, whole.y).value_or(usual * whole.y)};
    };
    const Box region = Box::at(pair("x", "y", -0.1), pair("width", "height", 1.2));
    return is_in_box ? region.mapped(box.from_unit_square()) : region;
}

// The kind of the first thing in it that is left out, or empty.
std::string_view omission_in(const Node& node) {
    if (node.mark) return node.mark->paint.omission;
    for (const Node& child : node.children) {
        if (const std::string_view kind = omission_in(child); !kind.empty()) return kind;
    }
    return {};
}

// Lays a stand-in over the node, so that the omission is reported if the node can be seen.
void note_omission(std::string_view kind, Node& node) {
    if (node.is_blank()) return;
    const Point size = node.box.size();
    node.add_aside(rectangle_of(node.box.widened((size.x + size.y) / 256), {.tint = opaque_white, .omission = kind}));
}

// A mask that holds what is left out is left out too, or it might hide everything.
void add_mask(const Visit& user, Node& node) {
    const Element element = user.target_of(Property::mask, "mask");
    if (!element) return;
    Visit mask = user.referenced(element);
    if (user.document().failure()) return;
    mask.is_in_mask = true;
    Node content = read_children(mask);
    if (mask.attribute("maskContentUnits") == "objectBoundingBox") content.transform = node.box.from_unit_square();
    content.is_by_light = !mask.style.is(Property::mask_type, "alpha");
    const std::string_view omission = omission_in(content);
    if (!omission.empty()) note_omission(omission, node);
    node.masks.push_back(rectangle_of(region_of(mask, node.box)));
    if (omission.empty() || omission == "filters") node.masks.push_back(std::move(content));
    add_mask(mask, node);
}

bool is_idle_primitive(const Visit& user, Element primitive) {
    const std::string_view name = user.document().name_of(primitive);
    const auto is_zero = [&](const char* attribute) {
        const std::vector<double> values =
            read_lengths(primitive.attribute(attribute).value(), 0).value_or(std::vector<double>{1});
        return std::all_of(values.begin(), values.end(), [](double value) { return value == 0; });
    };
    if (!user.document().spend_on(primitive) || !name.starts_with("fe")) return true;
    if (primitive.attribute("in") && std::string_view(primitive.attribute("in").value()) != "SourceGraphic")
        return false;
    return (name == "feGaussianBlur" && is_zero("stdDeviation")) ||
           (name == "feOffset" && is_zero("dx") && is_zero("dy"));
}

bool has_filter(const Visit& visit) {
    if (!visit.style.has(Property::filter)) return false;
    const std::string_view reference = reference_in(visit.style[Property::filter]);
    if (!reference.starts_with('#')) return true;
    const Element filter = visit.document().find(reference);
    for (const Element primitive : filter.children()) {
        if (!is_idle_primitive(visit, primitive)) return true;
    }
    return !Document::link_of(filter).empty();
}

detail::CompositeMode blend_of(const Style& style) {
    using enum detail::CompositeMode;
    constexpr std::pair<std::string_view, detail::CompositeMode> modes[] = {
        {"multiply", multiply},     {"screen", screen},         {"overlay", overlay},      {"darken", darken},
        {"lighten", lighten},       {"color-dodge", dodge},     {"color-burn", burn},      {"hard-light", hard_light},
        {"soft-light", soft_light}, {"difference", difference}, {"exclusion", exclusion},  {"hue", hue},
        {"saturation", saturation}, {"color", colour},          {"luminosity", luminosity}};
    for (const auto& [name, mode] : modes) {
        if (style.is(Property::mix_blend_mode, name)) return mode;
    }
    return source_over;
}

}  // namespace

void add_effects(const Visit& visit, Node& node) {
    if (node.is_blank()) return;
    if (std::optional<Node> clip = read_clip(visit, node.box)) node.masks.push_back(*std::move(clip));
    if (visit.is_in_clip) return;
    add_mask(visit, node);
    if (has_filter(visit)) note_omission("filters", node);
    node.opacity = visit.style.opacity(Property::opacity);
    node.blend = blend_of(visit.style);
}

}  // namespace glyphmesh::svg
