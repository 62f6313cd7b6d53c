// The values of SVG attributes: lengths, transforms and viewports. y runs down the page.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "plane.hpp"

namespace glyphmesh::svg {

inline constexpr double usual_font_size = 16;

// What relative lengths are shares of, in pixels.
struct Measures {
    double font_size = usual_font_size;
    Point page{};
};

// Each of these gives nothing for a malformed value.

// In pixels. A percentage is of `whole`.
std::optional<double> read_length(std::string_view text, double whole, const Measures& measures = {});
// The same for a list.
std::optional<std::vector<double>> read_lengths(std::string_view text, double whole, const Measures& measures = {});
// With no unit.
std::optional<double> read_number(std::string_view text);
// From 0 to 1, or a percentage; it is brought within that range.
std::optional<double> read_share(std::string_view text);
std::optional<Matrix> read_transform(std::string_view text);
// Of transform-origin, within a box of that size.
std::optional<Point> read_origin(std::string_view text, Point size);

// The "#id" of "url('#id') and more"; else empty.
std::string_view reference_in(std::string_view value);

// Takes a viewBox to its viewport, as the value of preserveAspectRatio says.
Matrix fit(const Box& view_box, const Box& viewport, std::string_view aspect);

}  // namespace glyphmesh::svg
