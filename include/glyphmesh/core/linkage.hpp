// How the calls that api/ declares are defined: inline in every file, or once in the file that asks for them.
#pragma once

#ifdef GLYPHMESH_SEPARATE_COMPILATION
#define GLYPHMESH_INLINE
#elif defined(GLYPHMESH_IMPLEMENTATION)
#error "GLYPHMESH_IMPLEMENTATION needs GLYPHMESH_SEPARATE_COMPILATION, in this source file and in all the others"
#else
#define GLYPHMESH_INLINE inline
#endif
