// What a shaper needs to know about a script. Tags are four letters, the first in the highest byte.
#pragma once

#include <cstdint>

#include "generated/enums.hpp"
#include "generated/script_tables.hpp"

namespace glyphmesh::detail::unicode {

// False for the characters that take the script of their neighbours.
constexpr bool is_specific(Script script) { return script > Script::unknown; }

// The OpenType script tag, such as latn. DFLT for a script that is not specific.
inline std::uint32_t opentype_tag(Script script) { return tables::opentype_tags[static_cast<unsigned>(script)]; }

// The tag of the second Indic or Myanmar shaping model, such as dev2, which a font may have instead. Else 0.
inline std::uint32_t newer_opentype_tag(Script script) {
    for (const auto& row : tables::newer_opentype_tags) {
        if (row[0] == static_cast<std::uint32_t>(script)) return row[1];
    }
    return 0;
}

inline bool script_has(Script script, ScriptFlag flag) {
    return (tables::script_flags[static_cast<unsigned>(script)] & static_cast<unsigned>(flag)) != 0;
}

}  // namespace glyphmesh::detail::unicode
