// glyphmesh: a font and a string go in, and a closed triangle mesh comes out.
// This is the one include. Only io/ and default_font.hpp are apart.
#pragma once

#include "api/atlas.hpp"
#include "api/fixed_mesh.hpp"
#include "api/font.hpp"
#include "api/live_text.hpp"
#include "api/mesh.hpp"
#include "api/mesher.hpp"
#include "api/skirt.hpp"
#include "api/version.hpp"
#include "api/weld.hpp"

#if !defined(GLYPHMESH_SEPARATE_COMPILATION) || defined(GLYPHMESH_IMPLEMENTATION)
#include "emit/plain_calls.hpp"
#include "emit/quads.hpp"
#include "emit/sink_calls.hpp"
#include "emit/skirting.hpp"
#include "emit/welding.hpp"
#include "font/calls.hpp"
#include "model/live_text_calls.hpp"
#include "model/mesher_calls.hpp"
#include "model/shape_calls.hpp"
#include "text/calls.hpp"
#endif
