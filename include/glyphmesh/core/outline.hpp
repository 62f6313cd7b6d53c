// Outlines on the grid.
#pragma once

#include "../api/outline.hpp"
#include "grid.hpp"

namespace glyphmesh::detail {

constexpr bool is_curve(Verb verb) { return verb >= Verb::quadratic; }

// A PathStep on the grid. Controls that the verb does not use are zero.
struct GridStep {
    Verb verb;
    Point to;
    Point control1;
    Point control2;
};

}  // namespace glyphmesh::detail
