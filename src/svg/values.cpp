#include "values.hpp"

#include <algorithm>
#include <cmath>
#include <glyphmesh/io/css_scanner.hpp>
#include <numbers>
#include <string>
#include <utility>

#include "../job/words.hpp"

namespace job::svg {

namespace {

constexpr std::string_view white_space = " \t\n\r\f";

// In pixels or degrees. Fonts are taken to have the browsers' usual size.
std::optional<double> size_of_unit(std::string_view word) {
    constexpr double mm = pixels_per_millimetre;
    constexpr std::pair<std::string_view, double> units[] = {{"", 1},           {"px", 1},
                                                             {"mm", mm},        {"cm", 10 * mm},
                                                             {"q", mm / 4},     {"in", 96},
                                                             {"pt", 96.0 / 72}, {"pc", 16},
                                                             {"em", 16},        {"rem", 16},
                                                             {"ex", 8},         {"deg", 1},
                                                             {"turn", 360},     {"rad", 180 / std::numbers::pi}};
    const std::string wanted = lower_case(std::string(word));
    for (const auto& [name, size] : units) {
        if (name == wanted) return size;
    }
    return {};
}

// As many as there are, each perhaps with a unit.
std::optional<std::vector<double>> take_numbers(glyphmesh::CssScanner& scanner) {
    std::vector<double> numbers;
    while (const std::optional<double> number = scanner.number()) {
        const std::optional<double> unit = size_of_unit(scanner.letters());
        if (!unit) return {};
        numbers.push_back(*number * *unit);
        scanner.take(',');
    }
    return numbers;
}

std::optional<Matrix> transform_named(std::string_view name, const std::vector<double>& values) {
    const std::size_t count = values.size();
    if (count == 0) return {};
    const double first = values.front();
    const double radians = first * std::numbers::pi / 180;
    if (name == "matrix" && count == 6) return Matrix{first, values[1], values[2], values[3], values[4], values[5]};
    if (name == "translate" && count <= 2) return translation(first, count == 2 ? values[1] : 0);
    if (name == "scale" && count <= 2) return scaling(first, values.back());
    if (name == "rotate" && (count == 1 || count == 3)) {
        const Point centre = count == 3 ? Point{values[1], values[2]} : Point{};
        const Matrix turn{std::cos(radians), std::sin(radians), -std::sin(radians), std::cos(radians)};
        return translation(centre.x, centre.y) * turn * translation(-centre.x, -centre.y);
    }
    if (count > 1) return {};
    if (name == "skewX") return Matrix{.c = std::tan(radians)};
    if (name == "skewY") return Matrix{.b = std::tan(radians)};
    if (name == "translateX") return translation(first, 0);
    if (name == "translateY") return translation(0, first);
    if (name == "scaleX") return scaling(first, 1);
    if (name == "scaleY") return scaling(1, first);
    return {};
}

}  // namespace

Matrix operator*(const Matrix& outer, const Matrix& inner) {
    const Point origin = outer({inner.e, inner.f});
    return {outer.a * inner.a + outer.c * inner.b,
            outer.b * inner.a + outer.d * inner.b,
            outer.a * inner.c + outer.c * inner.d,
            outer.b * inner.c + outer.d * inner.d,
            origin.x,
            origin.y};
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
        words.push_back(text.substr(0, text.find_first_of(white_space)));
    }
    return words;
}

std::optional<double> read_length(std::string_view text, double whole) {
    glyphmesh::CssScanner scanner(text);
    const std::optional<double> number = scanner.number();
    const std::optional<double> unit = scanner.take('%') ? whole / 100 : size_of_unit(scanner.letters());
    if (!number || !unit || !scanner.at_end()) return {};
    return *number * *unit;
}

std::optional<std::vector<double>> read_numbers(std::string_view text) {
    glyphmesh::CssScanner scanner(text);
    std::optional<std::vector<double>> numbers = take_numbers(scanner);
    if (!scanner.at_end()) return {};
    return numbers;
}

std::optional<Matrix> read_transform(std::string_view text) {
    Matrix whole;
    if (trimmed(text) == "none") return whole;
    for (glyphmesh::CssScanner scanner(text); !scanner.at_end(); scanner.take(',')) {
        const std::string_view name = scanner.letters();
        if (!scanner.take('(')) return {};
        const std::optional<std::vector<double>> values = take_numbers(scanner);
        const std::optional<Matrix> next = values ? transform_named(name, *values) : std::nullopt;
        if (!next || !scanner.take(')')) return {};
        whole = whole * *next;
    }
    return whole;
}

std::optional<Point> read_origin(std::string_view text, Point size) {
    std::vector<std::string_view> words = words_of(text);
    if (words.empty()) return Point{};
    words.resize(2, "center");
    if (words[0] == "top" || words[0] == "bottom" || words[1] == "left" || words[1] == "right") {
        std::swap(words[0], words[1]);
    }
    const auto offset = [](std::string_view word, double whole) -> std::optional<double> {
        if (word == "left" || word == "top") return 0;
        if (word == "right" || word == "bottom") return whole;
        return word == "center" ? whole / 2 : read_length(word, whole);
    };
    const std::optional<double> x = offset(words[0], size.x);
    const std::optional<double> y = offset(words[1], size.y);
    if (!x || !y) return {};
    return Point{*x, *y};
}

Matrix fit(const Area& view_box, const Area& viewport, std::string_view aspect) {
    const auto says = [aspect](std::string_view word) { return aspect.find(word) != std::string_view::npos; };
    Point scale{viewport.width / view_box.width, viewport.height / view_box.height};
    if (!says("none")) scale.x = scale.y = says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    const Point spare{viewport.width - view_box.width * scale.x, viewport.height - view_box.height * scale.y};
    const Point share{says("xMin") ? 0 : says("xMax") ? 1 : 0.5, says("YMin") ? 0 : says("YMax") ? 1 : 0.5};
    return translation(viewport.x + spare.x * share.x, viewport.y + spare.y * share.y) * scaling(scale.x, scale.y) *
           translation(-view_box.x, -view_box.y);
}

}  // namespace job::svg
