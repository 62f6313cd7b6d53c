// What acts on an element as a whole: its clip, mask, filter, opacity and blend mode.
#pragma once

#include "visit.hpp"

namespace glyphmesh::svg {

// The node has the element's content, and no transform yet.
void add_effects(const Visit& visit, Node& node);

}  // namespace glyphmesh::svg
