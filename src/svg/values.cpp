#include "values.hpp"

#include <algorithm>
#include <cmath>
#include <glyphmesh/io/css_scanner.hpp>
#include <numbers>
#include <string>
#include <utility>

#include "strings.hpp"

namespace glyphmesh::svg {

namespace {

// In pixels or degrees.
std::optional<double> size_of_unit(std::string_view word, const Measures& measures) {
    if (word.empty()) return 1;
    constexpr double mm = 96 / 25.4;
    const double em = measures.font_size;
    const auto [vw, vh] = measures.page * 0.01;
    const std::pair<std::string_view, double> units[] = {{"px", 1},
                                                         {"mm", mm},
                                                         {"cm", 10 * mm},
                                                         {"q", mm / 4},
                                                         {"in", 96},
                                                         {"pt", 96.0 / 72},
                                                         {"pc", 16},
                                                         {"em", em},
                                                         {"ex", em / 2},
                                                         {"ch", em / 2},
                                                         {"rem", usual_font_size},
                                                         {"vw", vw},
                                                         {"vh", vh},
                                                         {"vmin", std::min(vw, vh)},
                                                         {"vmax", std::max(vw, vh)},
                                                         {"deg", 1},
                                                         {"grad", 0.9},
                                                         {"turn", 360},
                                                         {"rad", 180 / std::numbers::pi}};
    for (const auto& [name, size] : units) {
        if (is_word(word, name)) return size;
    }
    return {};
}

std::optional<double> take_length(CssScanner& scanner, double whole, const Measures& measures) {
    const std::optional<double> number = scanner.number();
    if (!number) return {};
    const std::optional<double> unit = scanner.take('%') ? whole / 100 : size_of_unit(scanner.letters(), measures);
    if (!unit || !(std::abs(*number * *unit) < CssScanner::largest)) return {};
    return *number * *unit;
}

// As many as there are.
std::optional<std::vector<double>> take_lengths(CssScanner& scanner, double whole, const Measures& measures) {
    std::vector<double> lengths;
    for (; scanner.at_number(); scanner.take(',')) {
        const std::optional<double> length = take_length(scanner, whole, measures);
        if (!length) return {};
        lengths.push_back(*length);
    }
    return lengths;
}

// `name` is in lower case.
std::optional<Matrix> transform_named(std::string_view name, const std::vector<double>& values) {
    const std::size_t count = values.size();
    if (count == 0) return {};
    const double first = values.front();
    const double slope = std::tan(first * std::numbers::pi / 180);
    if (name == "matrix" && count == 6) return Matrix{first, values[1], values[2], values[3], values[4], values[5]};
    if (name == "translate" && count <= 2) return translation({first, count == 2 ? values[1] : 0});
    if (name == "scale" && count <= 2) return scaling(first, values.back());
    if (name == "rotate" && (count == 1 || count == 3)) {
        const Point centre = count == 3 ? Point{values[1], values[2]} : Point{};
        return translation(centre) * rotation(first) * translation(centre * -1);
    }
    if (count > 1) return {};
    if (name == "skewx") return Matrix{.c = slope};
    if (name == "skewy") return Matrix{.b = slope};
    if (name == "translatex") return translation({first, 0});
    if (name == "translatey") return translation({0, first});
    if (name == "scalex") return scaling(first, 1);
    if (name == "scaley") return scaling(1, first);
    return {};
}

}  // namespace

std::optional<double> read_length(std::string_view text, double whole, const Measures& measures) {
    CssScanner scanner(text);
    const std::optional<double> length = take_length(scanner, whole, measures);
    return scanner.at_end() ? length : std::nullopt;
}

std::optional<std::vector<double>> read_lengths(std::string_view text, double whole, const Measures& measures) {
    CssScanner scanner(text);
    std::optional<std::vector<double>> lengths = take_lengths(scanner, whole, measures);
    if (!scanner.at_end()) return {};
    return lengths;
}

std::optional<double> read_number(std::string_view text) {
    CssScanner scanner(text);
    const std::optional<double> number = scanner.number();
    return scanner.at_end() ? number : std::nullopt;
}

std::optional<double> read_share(std::string_view text) {
    const std::optional<double> share = read_length(text, 1);
    return share ? std::optional(std::clamp(*share, 0.0, 1.0)) : std::nullopt;
}

std::optional<Matrix> read_transform(std::string_view text) {
    Matrix whole;
    if (is_word(trimmed(text), "none")) return whole;
    if (text.find('%') != std::string_view::npos) return {};
    for (CssScanner scanner(text); !scanner.at_end(); scanner.take(',')) {
        const std::string name = lower_case(std::string(scanner.letters()));
        if (!scanner.take('(')) return {};
        const std::optional<std::vector<double>> values = take_lengths(scanner, 0, {});
        const std::optional<Matrix> next = values ? transform_named(name, *values) : std::nullopt;
        if (!next || !scanner.take(')')) return {};
        whole = whole * *next;
    }
    return whole;
}

std::optional<Point> read_origin(std::string_view text, Point size) {
    const std::string lower = lower_case(std::string(text));
    std::vector<std::string_view> words = words_of(lower);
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

std::string_view reference_in(std::string_view value) {
    constexpr std::string_view start = "url(";
    if (!is_word(value.substr(0, start.size()), start)) return {};
    value.remove_prefix(start.size());
    return unquoted(value.substr(0, value.find(')')));
}

Matrix fit(const Box& view_box, const Box& viewport, std::string_view aspect) {
    const auto says = [aspect](std::string_view word) { return aspect.find(word) != std::string_view::npos; };
    const Point content = view_box.size();
    const Point room = viewport.size();
    Point scale{room.x / content.x, room.y / content.y};
    if (!says("none")) scale.x = scale.y = says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    const Point spare{room.x - content.x * scale.x, room.y - content.y * scale.y};
    const Point share{says("xMin") ? 0 : says("xMax") ? 1 : 0.5, says("YMin") ? 0 : says("YMax") ? 1 : 0.5};
    return translation(viewport.low + Point{spare.x * share.x, spare.y * share.y}) * scaling(scale.x, scale.y) *
           translation(view_box.low * -1);
}

}  // namespace glyphmesh::svg
