// Puts a tree of nodes on the paper, and takes out what cannot be seen there.
#pragma once

#include <optional>

#include "document.hpp"
#include "node.hpp"
#include "page.hpp"

namespace glyphmesh::svg {

// Afterwards each transform leads to the paper, each box is there and within the page, and none of them is empty but
// those of masks and of the root. A white background is gone.
void place_on_paper(Node& root, const Page& page, Document& document);

// The one filled mark of a placed mask that only shows what lies within that; else null.
const Node* shape_of_mask(const Node& mask);
// Its box, if a placed mark fills just that.
std::optional<Box> upright_rectangle_of(const Node& node);

}  // namespace glyphmesh::svg
