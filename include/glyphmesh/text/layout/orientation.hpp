// Which characters of a column stand upright, and which lie on their side (UAX #50).
#pragma once

#include <cstdint>

#include "../../api/result.hpp"
#include "../../core/array.hpp"
#include "../../core/attributes.hpp"
#include "../../core/workspace.hpp"
#include "../unicode/scripts.hpp"
#include "../unicode/vertical.hpp"
#include "paragraph.hpp"
#include "runs.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::layout {

// By Unicode's data alone. It comes before the levels, because upright letters read downward whatever their script.
inline void assign_orientations(Paragraph& paragraph, Flow flow) {
    paragraph.one_run = false;
    bool upright = false;
    for (std::uint32_t index = 0; index < paragraph.text.size; ++index) {
        Character& character = paragraph.characters[index];
        unicode::Properties& properties = paragraph.properties[index];
        if (character.starts_grapheme && !paragraph.follows(index)) {
            // Letters that join would come apart.
            const bool forced = flow == Flow::vertical_upright &&
                                !unicode::script_has(character.run.script, unicode::ScriptFlag::joins);
            upright =
                forced || unicode::vertical_orientation(paragraph.text[index]) != unicode::VerticalOrientation::rotated;
        }
        character.run.upright = upright;
        if (upright && character.kind == CharacterKind::visible) properties.bidi = unicode::BidiClass::l;
    }
}

// Whether the grapheme cluster should be upright just if its font has a form for columns. Unicode says so of brackets
// and the like. Fonts also have such forms for the dashes, leaders and quotation marks of East Asian text.
inline bool depends_on_font(const Paragraph& paragraph, std::uint32_t begin, std::uint32_t end) {
    using enum unicode::Script;
    const char32_t character = paragraph.text[begin];
    const RunKey& run = paragraph.characters[begin].run;
    if (run.upright)
        return unicode::vertical_orientation(character) == unicode::VerticalOrientation::transformed_rotated;
    const auto is_east_asian = [](unicode::Script script) {
        return script == common || script == han || script == katakana || script == hangul || script == bopomofo;
    };
    return character >= 0x80 && paragraph.characters[begin].kind == CharacterKind::visible && run.level % 2 == 0 &&
           is_east_asian(run.script) && is_east_asian(paragraph.characters[end].run.script);
}

// Decides whether to stand upright those characters for which that depends on the font. Scripts and fonts must have
// been chosen.
inline Result<> settle_orientations(Paragraph& paragraph, const Letterings& letterings, Workspace& workspace) {
    for (std::uint32_t begin = 0, end = 0; begin < paragraph.text.size; begin = end) {
        end = paragraph.grapheme_end(begin);
        if (!depends_on_font(paragraph, begin, end)) continue;
        const Arena::Scope scope(workspace.arena);
        Array<ShapedGlyph> glyphs(workspace.arena);
        GLYPHMESH_TRY(shape_run(paragraph, begin, end, false, letterings, workspace, glyphs));
        const std::uint32_t first_upright = glyphs.size();
        GLYPHMESH_TRY(shape_run(paragraph, begin, end, true, letterings, workspace, glyphs));
        const bool has_form = glyphs[first_upright].id != glyphs[0].id;
        for (std::uint32_t index = begin; index < end; ++index) paragraph.characters[index].run.upright = has_form;
    }
    return {};
}

}  // namespace glyphmesh::detail::layout
GLYPHMESH_END_COLD
