#include "markers.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "paints.hpp"
#include "structure.hpp"

namespace glyphmesh::svg {

namespace {

struct Vertex {
    Point at;
    std::optional<Point> arriving{};  // these two are of unit length
    std::optional<Point> leaving{};

    // Halfway between the two.
    [[nodiscard]] Point direction() const {
        const Point before = arriving.value_or(leaving.value_or(Point{1, 0}));
        const Point sum = before + leaving.value_or(before);
        return dot(sum, sum) > 1e-18 ? unit(sum) : turned_left(before);
    }
};

void add_vertex(const PathStep& step, std::vector<Vertex>& vertices) {
    Vertex& before = vertices.back();
    Vertex vertex{detail::to_doubles(step.to), before.arriving};
    if (step.verb != Verb::line) {
        const detail::Cubic curve = detail::Cubic::of(before.at, step);
        before.leaving = curve.direction_at(0);
        vertex.arriving = curve.direction_at(1);
    } else if (!is_same_place(before.at, vertex.at)) {
        vertex.arriving = before.leaving = unit(vertex.at - before.at);
    }
    vertices.push_back(vertex);
}

std::vector<Vertex> vertices_of(const Path& path, bool closes_itself) {
    std::vector<Vertex> kept;
    for (Outline left = path.steps; !left.empty();) {
        const auto first = static_cast<std::size_t>(left.data() - path.steps.data());
        const Outline contour = detail::take_contour(left);
        std::vector<Vertex> vertices = {{detail::to_doubles(contour[0].to)}};
        for (const PathStep& step : contour.subspan(1)) add_vertex(step, vertices);
        if (!contour[0].open) {
            if (!closes_itself) add_vertex(line_to(contour[0].to), vertices);
            vertices.front().arriving = vertices.back().arriving;
            vertices.back().leaving = vertices.front().leaving;
        }
        for (std::size_t index = 0; index < vertices.size(); ++index) {
            if (!std::binary_search(path.inner_steps.begin(), path.inner_steps.end(), first + index))
                kept.push_back(vertices[index]);
        }
    }
    return kept;
}

Matrix orientation_of(const Visit& marker, const Vertex& vertex, Property place) {
    const std::string_view orient = marker.attribute("orient");
    const bool is_reversed = orient == "auto-start-reverse" && place == Property::marker_start;
    if (orient.starts_with("auto")) return turning_to(vertex.direction() * (is_reversed ? -1 : 1));
    return rotation(marker.length("orient", 0).value_or(0));
}

Node read_marker(const Visit& shape, Element element, const Vertex& vertex, Property place) {
    Visit marker = shape.referenced(element);
    marker.owner = &shape;
    const Point whole = shape.viewport;
    const Point size{marker.length("markerWidth", whole.x).value_or(3),
                     marker.length("markerHeight", whole.y).value_or(3)};
    const Point anchor{marker.length("refX", whole.x).value_or(0), marker.length("refY", whole.y).value_or(0)};
    const Box viewport = Box::at({0, 0}, size);
    Node node = read_viewport(marker, viewport);
    const double scale = marker.attribute("markerUnits") == "userSpaceOnUse" ? 1 : stroke_width_of(shape);
    node.transform = translation(vertex.at) * orientation_of(marker, vertex, place) * scaling(scale, scale) *
                     translation(view_of(marker, viewport)(anchor) * -1);
    return node;
}

}  // namespace

Node read_markers(const Visit& shape, const Path& path) {
    const Element start = shape.target_of(Property::marker_start, "marker");
    const Element middle = shape.target_of(Property::marker_mid, "marker");
    const Element end = shape.target_of(Property::marker_end, "marker");
    Node all;
    if (shape.is_in_clip || (!start && !middle && !end)) return all;
    const std::string_view name = shape.name();
    const std::vector<Vertex> vertices = vertices_of(path, name == "rect" || name == "circle" || name == "ellipse");
    for (const Vertex& vertex : vertices) {
        const bool is_first = &vertex == &vertices.front();
        const bool is_last = &vertex == &vertices.back();
        if (is_first && start) all.add(read_marker(shape, start, vertex, Property::marker_start));
        if (!is_first && !is_last && middle) all.add(read_marker(shape, middle, vertex, Property::marker_mid));
        if (is_last && end) all.add(read_marker(shape, end, vertex, Property::marker_end));
        if (shape.document().failure()) break;
    }
    return all;
}

}  // namespace glyphmesh::svg
