#include "structure.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "effects.hpp"
#include "markers.hpp"
#include "paints.hpp"
#include "shapes.hpp"
#include "text.hpp"

namespace glyphmesh::svg {

namespace {

// The size that a <use> gives a viewport.
struct Imposed {
    std::optional<double> width{};
    std::optional<double> height{};
};

Node read_element(const Visit& visit, const Imposed& imposed = {});

bool is_foreign(std::string_view name) { return name == "foreignObject" || name == "flowRoot"; }

bool can_be_drawn(std::string_view name) {
    return is_shape(name) || is_foreign(name) || name == "g" || name == "a" || name == "switch" || name == "svg" ||
           name == "use" || name == "text" || name == "image";
}

bool passes_tests(Element element) {
    const pugi::xml_attribute languages = element.attribute("systemLanguage");
    const std::vector<std::string_view> tags = split(languages.value(), ',');
    const auto is_english = [](std::string_view tag) { return is_word(trimmed(tag.substr(0, tag.find('-'))), "en"); };
    return !element.attribute("requiredExtensions") &&
           (!languages || std::any_of(tags.begin(), tags.end(), is_english));
}

// HTML is passed over if something else is offered, as diagram editors do.
Node read_switch(const Visit& visit) {
    Element choice;
    for (const Element child : visit.element.children()) {
        const std::string_view name = visit.document().name_of(child);
        if (!visit.document().spend_on(child) || !can_be_drawn(name) || !passes_tests(child)) continue;
        choice = child;
        if (!is_foreign(name)) break;
    }
    Node node;
    if (choice) node.add(read_element(visit.child(choice)));
    return node;
}

Node read_use(const Visit& use) {
    const std::string_view link = Document::link_of(use.element);
    if (!link.empty() && !link.starts_with('#')) use.document().leave_out("other files");
    const Element target = use.document().find(link);
    const std::string_view name = use.document().name_of(target);
    if (!target && link.starts_with('#')) use.document().doubt(use.element, "it refers to an id that nothing has");
    if (use.is_in_clip ? !is_shape(name) && name != "text" : !can_be_drawn(name) && name != "symbol") return {};
    if (use.is_within(target)) {
        use.document().doubt(use.element, "it refers to itself, and is passed over");
        return {};
    }
    Visit used = use.child(target);
    used.owner = &use;
    Node node;
    node.add(read_element(used, {use.length(Property::width), use.length(Property::height)}));
    return node;
}

// Only its place matters, since it is left out.
Node read_omitted(const Visit& visit, std::string_view kind) {
    const Point size{visit.length(Property::width).value_or(visit.viewport.x + 1),
                     visit.length(Property::height).value_or(visit.viewport.y + 1)};
    const Box place = Box::at(visit.point(Property::x, Property::y), size);
    Node node;
    if (!visit.style.is(Property::visibility, "hidden"))
        node.add(rectangle_of(place, {.tint = opaque_white, .omission = kind}));
    return node;
}

// Editors leave empty ones about.
bool has_text(Element element, Document& document) {
    return !element.find_node([&](pugi::xml_node node) { return !document.spend(1) || !trimmed(node.value()).empty(); })
                .empty();
}

Node read_content(const Visit& visit, const Imposed& imposed) {
    const std::string_view name = visit.name();
    if (is_shape(name)) {
        Path path = path_of(visit);
        visit.reading.count_steps(path.steps.size());
        Node markers = read_markers(visit, path);
        const Box box = box_of(path.steps);
        return paint_outline(visit, std::move(path.steps), box, std::move(markers));
    }
    if (name == "text") return read_text(visit);
    if (name == "use") return read_use(visit);
    if (name == "switch") return read_switch(visit);
    if (name == "image") return read_omitted(visit, "images");
    if (name == "foreignObject") return read_omitted(visit, "HTML");
    if (name == "flowRoot") {
        if (has_text(visit.element, visit.document())) visit.document().leave_out("flowed text");
        return {};
    }
    if (name != "svg" && name != "symbol") return read_children(visit);
    const Point size{imposed.width.value_or(visit.length(Property::width).value_or(visit.viewport.x)),
                     imposed.height.value_or(visit.length(Property::height).value_or(visit.viewport.y))};
    const Point corner = visit.point(Property::x, Property::y);
    // A page that states no size sets no bounds to what would take its own.
    if (visit.viewport.x * visit.viewport.y == 0 && !imposed.width && !visit.style.has(Property::width)) {
        Node node;
        Node inner = read_children(visit);
        inner.transform = translation(corner);
        node.add(std::move(inner));
        return node;
    }
    return read_viewport(visit, Box::at(corner, size));
}

Node read_element(const Visit& visit, const Imposed& imposed) {
    if (visit.document().failure() || !is_wanted(visit)) return {};
    Node node = read_content(visit, imposed);
    add_effects(visit, node);
    node.transform = transform_of(visit, node.box);
    if (visit.name() == "use") node.transform = node.transform * translation(visit.point(Property::x, Property::y));
    return node;
}

}  // namespace

bool is_wanted(const Visit& visit) { return !visit.style.is(Property::display, "none") && passes_tests(visit.element); }

Node read_root(Reading& reading) {
    const Visit above{.reading = reading, .element = {}, .viewport = reading.page};
    Visit root = above.child(reading.document.root());
    if (reading.document.failure() || !is_wanted(root)) return {};
    const Matrix view = view_of(root, Box::at({0, 0}, reading.page));
    if (const std::optional<Box> view_box = root.view_box()) root.viewport = view_box->size();
    Node node = read_children(root);
    add_effects(root, node);
    root.viewport = reading.page;
    // The root turns about the middle of the page, as any box of CSS does.
    if (root.style[Property::transform_origin].empty()) root.style[Property::transform_origin] = "center";
    node.transform = transform_of(root, node.box) * view;
    return node;
}

Node read_children(const Visit& parent) {
    Node node;
    for (const Element child : parent.element.children()) {
        if (!parent.document().spend(1)) break;
        const std::string_view name = parent.document().name_of(child);
        if (parent.is_in_clip ? is_shape(name) || name == "text" || name == "use" : can_be_drawn(name))
            node.add(read_element(parent.child(child)));
    }
    return node;
}

Matrix view_of(const Visit& visit, const Box& viewport) {
    const std::optional<Box> view_box = visit.view_box();
    if (!view_box) return translation(viewport.low);
    return view_box->has_area() ? fit(*view_box, viewport, visit.attribute("preserveAspectRatio")) : scaling(0, 0);
}

Node read_viewport(const Visit& visit, const Box& viewport) {
    Node node;
    if (!viewport.has_area()) return node;
    Visit inside = visit;
    inside.viewport = visit.view_box().value_or(viewport).size();
    Node content = read_children(inside);
    content.transform = view_of(visit, viewport);
    node.add(std::move(content));
    if (!visit.style.is(Property::overflow, "visible") && !visit.style.is(Property::overflow, "auto"))
        node.masks.push_back(rectangle_of(viewport));
    return node;
}

Matrix transform_of(const Visit& visit, const Box& box) {
    const Style& style = visit.style;
    if (!style.has(Property::transform)) return {};
    const std::optional<Matrix> matrix = read_transform(style[Property::transform]);
    if (!matrix) visit.doubt_value("transform");
    const bool is_in_own_box = style.has(Property::transform_box) && !style.is(Property::transform_box, "view-box");
    const Box frame = is_in_own_box && !box.empty() ? box : Box::at({0, 0}, visit.viewport);
    const std::optional<Point> offset = read_origin(style[Property::transform_origin], frame.size());
    if (!offset) visit.doubt_value("transform-origin");
    const Point origin = frame.low + offset.value_or(Point{});
    return translation(origin) * matrix.value_or(Matrix{}) * translation(origin * -1);
}

}  // namespace glyphmesh::svg
