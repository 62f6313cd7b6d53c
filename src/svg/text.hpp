// <text>, as outlines.
#pragma once

#include "visit.hpp"

namespace glyphmesh::svg {

Node read_text(const Visit& text);

}  // namespace glyphmesh::svg
