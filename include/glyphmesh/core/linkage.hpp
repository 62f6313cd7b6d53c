// How the calls that api/ declares are defined: inline in every file, or once in the file that asks for them.
#pragma once

#ifdef GLYPHMESH_SEPARATE_COMPILATION
#define GLYPHMESH_INLINE
#elif defined(GLYPHMESH_IMPLEMENTATION)
#error "GLYPHMESH_IMPLEMENTATION needs GLYPHMESH_SEPARATE_COMPILATION, in this source file and in all the others"
#else
#define GLYPHMESH_INLINE inline
#endif

// For a function with a large frame, which would otherwise stay on the stack for as long as its caller runs.
#if __has_cpp_attribute(gnu::noinline)
#define GLYPHMESH_OWN_FRAME [[gnu::noinline]]
#else
#define GLYPHMESH_OWN_FRAME
#endif
