// <linearGradient> and <radialGradient>.
#pragma once

#include <optional>
#include <string_view>

#include "visit.hpp"

namespace glyphmesh::svg {

inline bool is_gradient(std::string_view name) { return name == "linearGradient" || name == "radialGradient"; }

// For a shape with that box. Nothing if it paints nothing.
std::optional<Paint> read_gradient(const Visit& shape, Element element, const Box& box);

}  // namespace glyphmesh::svg
