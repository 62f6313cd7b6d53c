// What firmware may leave out to save flash. A macro must be the same in every source file of a program, and a call
// that needs what was left out gives an error.
#pragma once

namespace glyphmesh::detail {

#ifdef GLYPHMESH_NO_BEVELS
inline constexpr bool with_bevels = false;
#else
inline constexpr bool with_bevels = true;
#endif

#ifdef GLYPHMESH_NO_TRUETYPE
inline constexpr bool with_truetype = false;
#else
inline constexpr bool with_truetype = true;
#endif

#ifdef GLYPHMESH_NO_CFF
inline constexpr bool with_cff = false;
#else
inline constexpr bool with_cff = true;
#endif

#ifdef GLYPHMESH_NO_MESSAGES
inline constexpr bool with_messages = false;
#else
inline constexpr bool with_messages = true;
#endif

static_assert(with_truetype || with_cff, "GLYPHMESH_NO_TRUETYPE and GLYPHMESH_NO_CFF together leave no font to read");

}  // namespace glyphmesh::detail
