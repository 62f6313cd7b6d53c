// Rounds a glyph's mesh to 16 bits.
#pragma once

#include <glyphmesh/api/mesh.hpp>
#include <string>

#include "baked_font.hpp"
#include "command.hpp"

namespace cli {

// Positions that were equal stay equal, and those that differed still differ, so the triangles join exactly as they
// did. Vertices that differed only in their UVs become one. Throws a Failure that starts with `subject` if it does
// not fit.
BakedMesh round_mesh(const gm::Mesh& mesh, float em_size, const std::string& subject);

}  // namespace cli
