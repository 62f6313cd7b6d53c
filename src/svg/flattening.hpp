// From a placed tree to what can be seen of it. It becomes the steps that a colour glyph would be, and is mixed as one.
#pragma once

#include <optional>
#include <vector>

#include "document.hpp"
#include "node.hpp"
#include "page.hpp"

namespace glyphmesh::svg {

// All that has one colour and one height.
struct Piece {
    Steps steps;
    std::optional<Colour> colour;
    float rise;
};

// Tells the document of what is left out and would be seen.
Result<std::vector<Piece>> flatten(const Node& root, const Page& page, const DrawingOptions& options,
                                   Document& document);

}  // namespace glyphmesh::svg
