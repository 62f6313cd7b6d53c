// Places the letters of a <text>, by the library's layout and SVG's own rules.
#pragma once

#include <glyphmesh/glyphmesh.hpp>
#include <vector>

#include "letters.hpp"

namespace glyphmesh::svg {

struct SetGlyph {
    PlacedGlyph glyph;
    const Span* span;
    Matrix to_text;  // from the glyph's own space: which is in EM, with y upward
};

std::vector<SetGlyph> typeset(const Letters& letters, Mesher& mesher);

}  // namespace glyphmesh::svg
