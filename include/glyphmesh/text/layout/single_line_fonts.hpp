// Remembers which fonts are drawn in single lines, since finding out costs as much as reading ten outlines.
#pragma once

#include <cstdint>

#include "../../api/font.hpp"
#include "../../core/workspace.hpp"
#include "../../font/single_line.hpp"

namespace glyphmesh::detail::layout {

// It leaves the cache alone, so that pointers into that stay valid.
inline bool is_single_line(const Font& font, Workspace& workspace) {
    constexpr std::uint32_t answers = 2;
    const std::uint64_t key = fingerprint(font);
    std::uint32_t& note = workspace.font_notes[(key >> 32U) % Workspace::font_note_count];
    const std::uint32_t known = static_cast<std::uint32_t>(key) * answers | answers;  // never 0, as a blank note is
    if (note / answers != known / answers) note = known + (detail::is_single_line(face_of(font)) ? 1 : 0);
    return note % answers != 0;
}

}  // namespace glyphmesh::detail::layout
