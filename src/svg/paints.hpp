// How a shape is filled and stroked.
#pragma once

#include <string_view>

#include "visit.hpp"

namespace glyphmesh::svg {

// The fill, the stroke and the markers of an outline, in the order that the element asks for. `box` is what a gradient
// spans, and `markers` has been read already.
Node paint_outline(const Visit& shape, Steps steps, const Box& box, Node markers = {});

double stroke_width_of(const Visit& shape);

// For a colour that has been found readable, or an empty one, which is black.
Tint colour_at(const Visit& visit, std::string_view value);

}  // namespace glyphmesh::svg
