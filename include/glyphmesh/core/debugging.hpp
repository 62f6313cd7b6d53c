// How a debug build holds the library to its own rules. None of it changes a result, a type or the memory that is used.
#pragma once

#include <cstddef>

// Tests and fuzzers define this as `assert`. It guards the library's invariants, never its input.
#ifdef GLYPHMESH_ASSERT
#define GLYPHMESH_ASSERTING true
#else
#define GLYPHMESH_ASSERTING false
#define GLYPHMESH_ASSERT(condition) static_cast<void>(0)
#endif

#if defined(__SANITIZE_ADDRESS__)
#define GLYPHMESH_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define GLYPHMESH_ADDRESS_SANITIZER
#endif
#endif

#ifdef GLYPHMESH_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
#endif

namespace glyphmesh::detail {

inline constexpr bool asserting = GLYPHMESH_ASSERTING;

// AddressSanitizer takes an arena for one allocation. It reports any use of bytes that are poisoned.
#ifdef GLYPHMESH_ADDRESS_SANITIZER
inline constexpr bool poisoning = true;
inline void poison(const void* bytes, std::size_t size) { __asan_poison_memory_region(bytes, size); }
inline void unpoison(const void* bytes, std::size_t size) { __asan_unpoison_memory_region(bytes, size); }
#else
inline constexpr bool poisoning = false;
inline void poison(const void*, std::size_t) {}
inline void unpoison(const void*, std::size_t) {}
#endif

}  // namespace glyphmesh::detail
