#include "shapes.hpp"

#include <algorithm>
#include <glyphmesh/io/svg_path.hpp>
#include <numbers>
#include <string>
#include <utility>

#include "measured_path.hpp"

namespace glyphmesh::svg {

namespace {

// Clockwise on the page, from the corner that `first_corner` counts from the lower right, as dashes need it.
Steps rounded_rectangle(Point centre, Point half, Point radius, std::size_t first_corner) {
    if (!(half.x > 0 && half.y > 0)) return {};
    constexpr double handle = 4 * (std::numbers::sqrt2 - 1) / 3;  // of a cubic that is a quarter circle
    constexpr Point sides[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    radius = radius.x > 0 && radius.y > 0 ? Point{std::min(radius.x, half.x), std::min(radius.y, half.y)} : Point{};
    // From the centre of a corner's ellipse, in radii.
    const auto at = [&](std::size_t corner, double x, double y) {
        const Point side = sides[corner % 4];
        if (side.x != side.y) std::swap(x, y);
        return narrowed(centre + Point{side.x * (half.x - radius.x * (1 - x)), side.y * (half.y - radius.y * (1 - y))});
    };
    Steps steps = {move_to(at(first_corner + 3, 0, 1))};
    for (std::size_t corner = first_corner; corner < first_corner + 4; ++corner) {
        if (at(corner, 1, 0) != steps.back().to) steps.push_back(line_to(at(corner, 1, 0)));
        if (radius.x > 0) steps.push_back(cubic_to(at(corner, 1, handle), at(corner, handle, 1), at(corner, 0, 1)));
    }
    return steps;
}

// Either stands for the other.
Point radii_of(const Visit& shape) {
    const auto radius = [&](Property property) {
        const std::optional<double> length = shape.length(property);
        return length >= 0 ? length : std::nullopt;
    };
    const std::optional<double> x = radius(Property::rx);
    const std::optional<double> y = radius(Property::ry);
    return {x.value_or(y.value_or(0)), y.value_or(x.value_or(0))};
}

Steps polygon(const Visit& shape, bool is_open) {
    CssScanner scanner(shape.attribute("points"));
    const auto take_number = [&scanner] {
        const std::optional<double> number = scanner.number();
        scanner.take(',');
        return number;
    };
    Steps steps;
    while (!scanner.at_end() && steps.size() <= limits::steps) {
        const std::optional<double> x = take_number();
        const std::optional<double> y = take_number();
        if (!x || !y) {
            shape.document().doubt(shape.element, "its points are not all pairs of numbers; it is drawn up to there");
            break;
        }
        const Vec2 to = narrowed({*x, *y});
        steps.push_back(!steps.empty() ? line_to(to) : is_open ? open_move_to(to) : move_to(to));
    }
    return steps.size() < 2 ? Steps{} : steps;
}

Steps line(const Visit& shape) {
    const auto end = [&](const char* x, const char* y) {
        return narrowed({shape.length(x, shape.viewport.x).value_or(0), shape.length(y, shape.viewport.y).value_or(0)});
    };
    return {open_move_to(end("x1", "y1")), line_to(end("x2", "y2"))};
}

// A style gives it as path("...").
std::string_view path_data_of(const Visit& shape) {
    constexpr std::string_view start = "path(";
    if (!shape.style.has(Property::d)) return {};
    const std::string_view value = shape.style[Property::d];
    if (!is_word(value.substr(0, start.size()), start) || !value.ends_with(')')) return value;
    return unquoted(value.substr(start.size(), value.size() - start.size() - 1));
}

}  // namespace

bool is_shape(std::string_view name) {
    return name == "path" || name == "rect" || name == "circle" || name == "ellipse" || name == "polygon" ||
           name == "polyline" || name == "line";
}

Path read_path_data(const Visit& visit, std::string_view data) {
    detail::SvgPathParser parser(data);
    if (const Result<> parsed = parser.parse(); !parsed) {
        const Error& error = parsed.error();
        const std::string fault =
            error.message() + (", at its byte " + std::to_string(error.text_offset().value_or(0)));
        if (error.code() == ErrorCode::limit_exceeded) visit.document().fail_at(visit.element, fault, error.code());
        visit.document().doubt(visit.element, fault + "; it is drawn up to there");
    }
    Path path{std::move(parser.steps()), parser.inner_steps()};
    map_points(path.steps, scaling(1, -1));  // the parser stands it upright
    return path;
}

Path path_of(const Visit& shape) {
    constexpr std::size_t upper_right = 3;
    const std::string_view name = shape.name();
    if (name == "path") return read_path_data(shape, path_data_of(shape));
    if (name == "line") return {line(shape)};
    if (name == "polygon" || name == "polyline") return {polygon(shape, name == "polyline")};
    if (name == "rect") {
        const Point half = shape.point(Property::width, Property::height) * 0.5;
        return {rounded_rectangle(shape.point(Property::x, Property::y) + half, half, radii_of(shape), upper_right)};
    }
    const double radius = shape.length(Property::r).value_or(0);
    const Point radii = name == "circle" ? Point{radius, radius} : radii_of(shape);
    return {rounded_rectangle(shape.point(Property::cx, Property::cy), radii, radii, 0)};
}

double scale_of_path_length(const Visit& shape, Outline outline) {
    const double stated = read_number(shape.attribute("pathLength")).value_or(0);
    return stated > 0 ? MeasuredPath(outline, shape.document()).length() / stated : 1;
}

}  // namespace glyphmesh::svg
