#ifdef GLYPHMESH_SVG

#include "shapes.hpp"

#include <algorithm>
#include <cmath>
#include <glyphmesh/io/svg_path.hpp>
#include <numbers>
#include <utility>

namespace job::svg {

namespace {

using Steps = std::vector<gm::PathStep>;

// A number that is too large stays so, for the check on the finished drawing.
gm::Vec2 upright(double x, double y) {
    const auto narrowed = [](double value) {
        return static_cast<float>(std::clamp(value, -gm::CssScanner::largest, gm::CssScanner::largest));
    };
    return {narrowed(x), narrowed(0 - y)};
}

Steps rounded_rectangle(Point centre, Point half, Point radius) {
    if (!(half.x > 0 && half.y > 0)) return {};
    constexpr double handle = 4 * (std::numbers::sqrt2 - 1) / 3;  // of a cubic that is a quarter circle
    radius = radius.x > 0 && radius.y > 0 ? Point{std::min(radius.x, half.x), std::min(radius.y, half.y)} : Point{};
    Steps steps;
    for (const Point side : {Point{1, 1}, Point{-1, 1}, Point{-1, -1}, Point{1, -1}}) {
        // From the centre of this corner's ellipse, in radii.
        const auto at = [&](double x, double y) {
            if (side.x != side.y) std::swap(x, y);
            return upright(centre.x + side.x * (half.x - radius.x * (1 - x)),
                           centre.y + side.y * (half.y - radius.y * (1 - y)));
        };
        steps.push_back(steps.empty() ? gm::move_to(at(1, 0)) : gm::line_to(at(1, 0)));
        if (radius.x > 0) steps.push_back(gm::cubic_to(at(1, handle), at(handle, 1), at(0, 1)));
    }
    return steps;
}

// Either stands for the other.
Point radii_of(const Attributes& shape) {
    const std::optional<double> x = shape.across("rx");
    const std::optional<double> y = shape.down("ry");
    return {x.value_or(y.value_or(0)), y.value_or(x.value_or(0))};
}

Steps polygon(const Attributes& shape) {
    const std::optional<std::vector<double>> numbers = read_numbers(shape.element.attribute("points").value());
    if (!numbers || numbers->size() % 2 != 0) {
        shape.document.fail_at(shape.element, "its points are not pairs of numbers");
        return {};
    }
    Steps steps;
    for (std::size_t at = 0; at < numbers->size(); at += 2) {
        steps.push_back({at == 0 ? gm::Verb::move : gm::Verb::line, upright((*numbers)[at], (*numbers)[at + 1])});
    }
    return steps;
}

Steps path(const Attributes& shape) {
    const std::string_view data = shape.element.attribute("d").value();
    gm::Result<Steps> steps = gm::parse_svg_path(data == "none" ? "" : data);
    if (!steps) shape.document.fail_at(shape.element, describe_path_error(steps.error()), steps.error().code());
    return *std::move(steps);
}

}  // namespace

std::optional<double> Attributes::length(const char* name, double whole) const {
    const std::string_view text = trimmed(element.attribute(name).value());
    if (text.empty() || text == "auto") return {};
    const std::optional<double> pixels = read_length(text, whole);
    if (!pixels) document.fail_at(element, std::string("its ") + name + " is not a length");
    return pixels;
}

std::optional<Area> Attributes::view_box() const {
    const std::optional<std::vector<double>> numbers = read_numbers(element.attribute("viewBox").value());
    if (numbers && numbers->empty()) return {};
    if (numbers && numbers->size() == 4 && (*numbers)[2] > 0 && (*numbers)[3] > 0) {
        return Area{(*numbers)[0], (*numbers)[1], (*numbers)[2], (*numbers)[3]};
    }
    document.fail_at(element, "its viewBox is not four numbers with a width and a height above 0");
    return {};
}

bool is_shape(std::string_view name) {
    return name == "path" || name == "rect" || name == "circle" || name == "ellipse" || name == "polygon" ||
           name == "polyline" || name == "line";
}

std::vector<gm::PathStep> outline_of(const Attributes& shape) {
    const std::string_view name = shape.document.name_of(shape.element);
    if (name == "path") return path(shape);
    if (name == "polygon" || name == "polyline") return polygon(shape);
    if (name == "rect") {
        const Point corner = shape.point("x", "y");
        const Point size = shape.point("width", "height");
        const Point half{size.x / 2, size.y / 2};
        return rounded_rectangle({corner.x + half.x, corner.y + half.y}, half, radii_of(shape));
    }
    if (name == "ellipse") return rounded_rectangle(shape.point("cx", "cy"), radii_of(shape), radii_of(shape));
    if (name == "circle") {
        const double diagonal = std::hypot(shape.viewport.x, shape.viewport.y) / std::numbers::sqrt2;
        const double radius = shape.length("r", diagonal).value_or(0);
        return rounded_rectangle(shape.point("cx", "cy"), {radius, radius}, {radius, radius});
    }
    return {};
}

}  // namespace job::svg

#endif
