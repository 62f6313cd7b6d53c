// Marks an argument or an object that a result points into, so that the compiler warns if it was a temporary.
#pragma once

#if __has_cpp_attribute(clang::lifetimebound)
#define GLYPHMESH_LIFETIME_BOUND [[clang::lifetimebound]]
#elif __has_cpp_attribute(msvc::lifetimebound)
#define GLYPHMESH_LIFETIME_BOUND [[msvc::lifetimebound]]
#else
#define GLYPHMESH_LIFETIME_BOUND  // GCC has no such attribute
#endif
