// glyphmesh's lite header: fonts, the plain layout, bevels, transforms and sinks, for games and firmware.
// A program that is written for it compiles unchanged with glyphmesh.hpp.
#pragma once

#include "lite_floor.hpp"

// These four differ between the two headers. As aliases of other types than the whole header's, they let source files
// of one program use either header. As names from outside `glyphmesh`, they give way where a file includes both.
namespace glyphmesh_lite_names {
using glyphmesh::lite::Bevel;
using glyphmesh::lite::LayoutOptions;
using glyphmesh::lite::Mesher;
using glyphmesh::lite::Options;
}  // namespace glyphmesh_lite_names

namespace glyphmesh {
using namespace glyphmesh_lite_names;
}  // namespace glyphmesh
