// Gives each grapheme cluster the first font that has it and draws something for it.
//
// A blank glyph in the character map proves nothing: icon and emoji fonts have blank letters and digits that only their
// ligatures draw. So such a character is only suspected, and it moves on if shaping leaves its whole cluster blank.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../api/result.hpp"
#include "../../core/array.hpp"
#include "../../core/workspace.hpp"
#include "blank_glyphs.hpp"
#include "paragraph.hpp"
#include "runs.hpp"

namespace glyphmesh::detail::layout {

class FontChooser {
public:
    FontChooser(Paragraph& paragraph, const Letterings& letterings, Workspace& workspace)
        : paragraph_(paragraph), characters_(paragraph.characters), letterings_(letterings), workspace_(workspace) {}

    Result<> choose() {
        if (letterings_.style.font_count() > 1 || letterings_.styled()) choose_by_coverage();
        // A round moves clusters on by a font. Their neighbours may go blank by that, so the last one only counts.
        bool moved = true;
        for (int rounds_left = letterings_.style.font_count() + 1; moved; --rounds_left) {
            moved = false;
            GLYPHMESH_TRY(find_suspects());
            for (std::uint32_t begin = 0, end = 0; paragraph_.has_blanks && begin < paragraph_.text.size; begin = end) {
                end = run_end(paragraph_, begin, paragraph_.text.size, letterings_);
                GLYPHMESH_TRY(clear_suspects(begin, end));
                if (rounds_left > 0 && move_blanks_on(begin, end)) moved = true;
            }
        }
        return {};
    }

private:
    [[nodiscard]] const Font& font_of(const Character& character) const {
        return letterings_.font(letterings_[character.lettering], character.run.font);
    }

    // From number `first` on, the first font that has the whole cluster, else the first that has its base. An emoji
    // that asks for colour takes a font with colours before those.
    [[nodiscard]] std::optional<FontNumber> font_for(std::uint32_t begin, std::uint32_t end, FontNumber first) const {
        const Lettering& lettering = letterings_[characters_[begin].lettering];
        constexpr char32_t emoji_selector = 0xFE0F;
        const bool asks_for_colour = end - begin > 1 && paragraph_.text[begin + 1] == emoji_selector;
        for (FontNumber number = first; asks_for_colour && number < letterings_.style.font_count(); ++number) {
            const Font& font = letterings_.font(lettering, number);
            if (face_of(font).has_colours && can_draw(font, {paragraph_.text.data + begin, end - begin})) return number;
        }
        for (Slice<const char32_t> cluster{paragraph_.text.data + begin, end - begin};; cluster.size = 1) {
            for (FontNumber number = first; number < letterings_.style.font_count(); ++number) {
                if (can_draw(letterings_.font(lettering, number), cluster)) return number;
            }
            if (cluster.size == 1) return std::nullopt;
        }
    }

    void set_font(std::uint32_t begin, std::uint32_t end, FontNumber font) {
        if (font != 0) paragraph_.one_run = false;
        for (std::uint32_t index = begin; index < end; ++index) characters_[index].run.font = font;
    }

    void choose_by_coverage() {
        for (std::uint32_t begin = 0, end = 0; begin < paragraph_.text.size; begin = end) {
            end = paragraph_.grapheme_end(begin);
            if (is_tab_or_line_end(characters_[begin].kind)) continue;
            const FontNumber first = letterings_[characters_[begin].lettering].first_font;
            set_font(begin, end,
                     paragraph_.follows(begin) ? greater(characters_[begin - 1].run.font, first)
                                               : font_for(begin, end, first).value_or(FontNumber{0}));
        }
    }

    Result<> find_suspects() {
        const Arena::Scope scope(workspace_.arena);
        void* const scratch = workspace_.arena.allocate<std::byte>(extents_scratch_size);
        if (scratch == nullptr) return out_of_memory;
        BlankGlyphs blanks(workspace_, scratch);
        const Font* const only_font = paragraph_.one_run ? &font_of(characters_[0]) : nullptr;
        for (std::uint32_t index = 0; index < paragraph_.text.size; ++index) {
            Character& character = characters_[index];
            if (character.kind != CharacterKind::visible || !character.starts_grapheme) continue;
            if (blanks.is_blank(only_font != nullptr ? *only_font : font_of(character), paragraph_.text[index])) {
                character.blank = true;
                paragraph_.has_blanks = true;
            }
        }
        return {};
    }

    // Shapes the run if it has a suspect, and clears those whose cluster draws something.
    Result<> clear_suspects(std::uint32_t begin, std::uint32_t end) {
        std::uint32_t suspect = begin;
        while (suspect < end && !characters_[suspect].blank) ++suspect;
        if (suspect == end) return {};
        const Arena::Scope scope(workspace_.arena);
        Array<ShapedGlyph> glyphs(workspace_.arena);
        GLYPHMESH_TRY(
            shape_run(paragraph_, begin, end, characters_[begin].run.upright, letterings_, workspace_, glyphs));
        void* const scratch = workspace_.arena.allocate<std::byte>(extents_scratch_size);
        if (scratch == nullptr) return out_of_memory;
        BlankGlyphs blanks(workspace_, scratch);
        const Font& font = font_of(characters_[begin]);
        for (std::uint32_t first = 0, last = 0; first < glyphs.size(); first = last) {
            last = cluster_end(paragraph_, glyphs.slice(), first);
            bool draws = false;
            for (std::uint32_t index = first; index < last && !draws; ++index) {
                const ShapedGlyph& glyph = glyphs[index];
                draws = !glyph.invisible && !glyph.missing && !blanks.is_blank(font, GlyphId{glyph.id});
            }
            const std::uint32_t next = last < glyphs.size() ? glyphs[last].cluster : end;
            for (std::uint32_t index = glyphs[first].cluster; draws && index < next; ++index) {
                characters_[index].blank = false;
            }
        }
        return {};
    }

    // A cluster that no later font has stays where it is, and blank. True if any moved.
    bool move_blanks_on(std::uint32_t begin, std::uint32_t end) {
        bool moved = false;
        for (std::uint32_t index = begin; index < end; ++index) {
            Character& character = characters_[index];
            if (!character.blank) continue;
            const std::uint32_t after = paragraph_.grapheme_end(index);
            const auto font = font_for(index, after, static_cast<FontNumber>(character.run.font + 1));
            if (!font) continue;
            character.blank = false;
            paragraph_.one_run = false;
            set_font(index, after, *font);
            moved = true;
        }
        return moved;
    }

    Paragraph& paragraph_;
    Slice<Character> characters_;
    const Letterings& letterings_;
    Workspace& workspace_;
};

}  // namespace glyphmesh::detail::layout
