// glyphmesh: a font and a string go in, and a closed triangle mesh comes out.
// This is the one include. Only io/ and default_font.hpp are apart.
#pragma once

#include "core/version.hpp"
#include "font/font.hpp"
#include "mesh/atlas.hpp"
#include "mesh/fixed_mesh.hpp"
#include "mesh/live_text.hpp"
#include "mesh/mesh.hpp"
#include "mesh/mesher.hpp"
#include "mesh/weld.hpp"
