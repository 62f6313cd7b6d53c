// The values of SVG attributes: lengths, transforms and viewports. y runs down the page.
#pragma once

#include <glyphmesh/api/result.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace job::svg {

inline constexpr double pixels_per_millimetre = 96 / 25.4;

struct Point {
    double x = 0;
    double y = 0;
};

struct Area {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

// As SVG's matrix(a b c d e f).
struct Matrix {
    double a = 1, b = 0, c = 0, d = 1, e = 0, f = 0;

    [[nodiscard]] Point operator()(Point point) const {
        return {a * point.x + c * point.y + e, b * point.x + d * point.y + f};
    }
};

// `inner` acts first.
Matrix operator*(const Matrix& outer, const Matrix& inner);
inline Matrix translation(double x, double y) { return {.e = x, .f = y}; }
inline Matrix scaling(double x, double y) { return {.a = x, .d = y}; }

std::string_view trimmed(std::string_view text);
// The parts between white space.
std::vector<std::string_view> words_of(std::string_view text);

// Each of these gives nothing for a malformed value.

// In pixels. A percentage is of `whole`.
std::optional<double> read_length(std::string_view text, double whole);
std::optional<std::vector<double>> read_numbers(std::string_view text);
std::optional<Matrix> read_transform(std::string_view text);
// Of transform-origin. `size` is the viewport's.
std::optional<Point> read_origin(std::string_view text, Point size);

// For an error of parse_svg_path.
inline std::string describe_path_error(const glyphmesh::Error& error) {
    return error.message() + (", at its byte " + std::to_string(error.text_offset().value_or(0)));
}

// Takes a viewBox to its viewport, as the value of preserveAspectRatio says.
Matrix fit(const Area& view_box, const Area& viewport, std::string_view aspect);

}  // namespace job::svg
