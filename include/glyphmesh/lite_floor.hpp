// The lite library, with its Mesher and options in namespace glyphmesh::lite. Both lite.hpp and glyphmesh.hpp start
// from it, and it knows nothing of what the latter adds.
#pragma once

#include "api/fixed_mesh.hpp"
#include "api/font.hpp"
#include "api/lite/mesher.hpp"
#include "api/mesh.hpp"
#include "api/skirt.hpp"
#include "api/version.hpp"

#if !defined(GLYPHMESH_SEPARATE_COMPILATION) || defined(GLYPHMESH_IMPLEMENTATION)
#include "emit/lite_calls.hpp"
#include "emit/sink_calls.hpp"
#include "emit/skirting.hpp"
#include "font/calls.hpp"
#include "solid/base_calls.hpp"
#include "text/plain/calls.hpp"
#endif
