// Reads a paragraph, and settles in turn all that decides how each of its characters is shaped.
#pragma once

#include <cstdint>

#include "../../api/result.hpp"
#include "../../core/array.hpp"
#include "../../core/workspace.hpp"
#include "font_choice.hpp"
#include "orientation.hpp"
#include "paragraph.hpp"

namespace glyphmesh::detail::layout {

// Whether some syllables are in a font whose rules the shaper cannot read.
inline bool has_unshaped_syllables(const Paragraph& paragraph, const Letterings& letterings) {
    for (std::uint32_t at = 0; at < paragraph.text.size; at = run_end(paragraph, at, paragraph.text.size, letterings)) {
        const Character& first = paragraph.characters[at];
        if (unicode::script_has(first.run.script, unicode::ScriptFlag::has_syllables) &&
            has_only_foreign_rules(letterings.font(letterings[first.lettering], first.run.font))) {
            return true;
        }
    }
    return false;
}

// Reads the paragraph that starts at `offset` into the arena's current Scope.
inline Result<> read_paragraph(const Text& text, std::uint32_t offset, const Letterings& letterings, WordCounter& words,
                               Workspace& workspace, Paragraph& paragraph) {
    const Style& style = letterings.style;
    Arena& arena = workspace.arena;
    const std::uint32_t size = find_paragraph_end(text, offset, paragraph);
    if (!allocate(arena, size, paragraph.text) || !allocate(arena, size, paragraph.properties) ||
        !allocate(arena, size + 1, paragraph.characters)) {
        return out_of_memory;
    }
    decode_paragraph(text, offset, words, paragraph);
    if (letterings.styled()) assign_letterings(paragraph, letterings);
    if (style.vertical) assign_orientations(paragraph, style.options.flow);
    if (paragraph.bidirectional || style.options.direction == Direction::right_to_left) {
        paragraph.bidirectional = true;
        paragraph.one_run = false;
        GLYPHMESH_TRY(assign_levels(paragraph, style.options.direction, arena));
    }
    if (!paragraph.one_run) assign_scripts(paragraph);
    GLYPHMESH_TRY(FontChooser(paragraph, letterings, workspace).choose());
    if (paragraph.has_syllables && has_unshaped_syllables(paragraph, letterings)) paragraph.needs_reordering = true;
    return style.vertical ? settle_orientations(paragraph, letterings, workspace) : Result<>{};
}

}  // namespace glyphmesh::detail::layout
