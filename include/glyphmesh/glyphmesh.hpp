// glyphmesh: a font and a string go in, and a closed triangle mesh comes out.
// This is the whole library, of which lite.hpp is a part. Only io/ and default_font.hpp are apart.
#pragma once

#include "api/atlas.hpp"
#include "api/live_text.hpp"
#include "api/mesher.hpp"
#include "api/weld.hpp"
#include "lite_floor.hpp"

#if !defined(GLYPHMESH_SEPARATE_COMPILATION) || defined(GLYPHMESH_IMPLEMENTATION)
#include "emit/welding.hpp"
#include "model/live_text_calls.hpp"
#include "model/mesher_calls.hpp"
#include "model/plain_calls.hpp"
#include "model/quads.hpp"
#include "model/shape_calls.hpp"
#include "text/calls.hpp"
#endif
