// Arrowheads and the other markers on a path's vertices.
#pragma once

#include "shapes.hpp"

namespace glyphmesh::svg {

Node read_markers(const Visit& shape, const Path& path);

}  // namespace glyphmesh::svg
