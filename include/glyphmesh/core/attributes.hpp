// Hints that keep the library quick to compile and small. None changes a result.
#pragma once

#if __has_cpp_attribute(gnu::noinline)
// For a function that has many callers and gains little from being copied into each, or whose large frame would
// otherwise stay on the stack for as long as its caller runs.
#define GLYPHMESH_NOINLINE [[gnu::noinline]]
#else
#define GLYPHMESH_NOINLINE
#endif

#if defined(__GNUC__) && !defined(__clang__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define GLYPHMESH_BEGIN_COLD _Pragma("GCC push_options") _Pragma("GCC optimize(\"Os\")")
#define GLYPHMESH_END_COLD _Pragma("GCC pop_options")
#else
#define GLYPHMESH_BEGIN_COLD
#define GLYPHMESH_END_COLD
#endif
