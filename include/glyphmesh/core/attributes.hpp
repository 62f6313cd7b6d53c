// Hints that keep the library quick to compile and small. None changes a result.
#pragma once

#if __has_cpp_attribute(gnu::noinline)
// For a function that has many callers and gains little from being copied into each, or whose large frame would
// otherwise stay on the stack for as long as its caller runs.
#define GLYPHMESH_NOINLINE [[gnu::noinline]]
#else
#define GLYPHMESH_NOINLINE
#endif

// Cold code runs seldom, or once for much work that others do. GCC compiles it for size, and without the passes that
// take longest. A library that is compiled only once has no cold code, since there the time is better spent.
//
// GLYPHMESH_COLD marks a function. The other two enclose declarations, and cover their lambdas too. Neither kind is
// inlined into other code, so a small function that hot code calls must not be cold.
#if defined(__GNUC__) && __GNUC__ >= 12 && !defined(__clang__) && defined(__OPTIMIZE__) && \
    !defined(__OPTIMIZE_SIZE__) && !defined(GLYPHMESH_SEPARATE_COMPILATION)
#define GLYPHMESH_FOR_SIZE                                                                                         \
    optimize("Oz", "no-tree-pta", "no-tree-vrp", "no-tree-pre", "no-tree-dominator-opts", "no-tree-loop-optimize", \
             "no-code-hoisting", "no-expensive-optimizations", "no-schedule-insns2", "no-omit-frame-pointer")
#define GLYPHMESH_PRAGMA_AS_WRITTEN(...) _Pragma(#__VA_ARGS__)
#define GLYPHMESH_PRAGMA(...) GLYPHMESH_PRAGMA_AS_WRITTEN(__VA_ARGS__)
#define GLYPHMESH_COLD [[gnu::GLYPHMESH_FOR_SIZE]]
#define GLYPHMESH_BEGIN_COLD GLYPHMESH_PRAGMA(GCC push_options) GLYPHMESH_PRAGMA(GCC GLYPHMESH_FOR_SIZE)
#define GLYPHMESH_END_COLD GLYPHMESH_PRAGMA(GCC pop_options)
#else
#define GLYPHMESH_COLD
#define GLYPHMESH_BEGIN_COLD
#define GLYPHMESH_END_COLD
#endif
