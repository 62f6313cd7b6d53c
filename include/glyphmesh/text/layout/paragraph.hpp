// One paragraph, decoded, with the direction, script and lettering of each character.
#pragma once

#include <cstdint>

#include "../../api/result.hpp"
#include "../../core/array.hpp"
#include "../../core/attributes.hpp"
#include "../plain/characters.hpp"
#include "../shaping/unhandled.hpp"
#include "../unicode/bidi.hpp"
#include "../unicode/graphemes.hpp"
#include "../unicode/properties.hpp"
#include "../unicode/scripts.hpp"
#include "letterings.hpp"
#include "style.hpp"

namespace glyphmesh::detail::layout {

// Neighbours that agree in all of this are shaped together, if their letterings allow it. It is the same throughout a
// grapheme cluster.
struct RunKey {
    FontNumber font = 0;
    unicode::Script script{};
    std::uint8_t level = 0;
    bool upright = false;  // in a column, and not on its side
    friend constexpr bool operator==(const RunKey&, const RunKey&) = default;
};

struct Character {
    std::uint32_t offset = 0;
    std::uint32_t word = 0;
    std::uint32_t lettering = 0;
    RunKey run{};
    CharacterKind kind{};
    bool starts_grapheme : 1 = true;
    bool blank : 1 = false;  // it should be seen, but its font draws nothing for it
};

struct Paragraph {
    Slice<char32_t> text;  // without the character that ends the paragraph
    Slice<unicode::Properties> properties;
    Slice<Character> characters;  // and one more, a paragraph_end with the offset at which the text stops
    std::uint32_t next = 0;       // the offset of the following paragraph
    bool last = false;
    std::uint8_t level = 0;
    bool bidirectional = false;  // false if every level is 0
    bool one_run = true;         // true only if every RunKey and lettering is the same, and there is no tab or line end
    bool has_blanks = false;
    bool has_syllables = false;
    bool needs_reordering = false;

    [[nodiscard]] std::uint32_t grapheme_end(std::uint32_t index) const {
        while (!characters[++index].starts_grapheme) continue;
        return index;
    }
    // An invisible character must not split the run that it stands in, so it follows the one before it.
    [[nodiscard]] bool follows(std::uint32_t index) const {
        return index > 0 && characters[index].kind == CharacterKind::invisible && characters[index + 1].starts_grapheme;
    }
    // White space, which may lie outside the box at the end of a line.
    [[nodiscard]] bool hangs(std::uint32_t index) const {
        return may_hang(characters[index].kind) && characters[index].starts_grapheme;
    }
    [[nodiscard]] std::uint32_t without_hanging(std::uint32_t begin, std::uint32_t end) const {
        while (end > begin && hangs(end - 1)) --end;
        return end;
    }
};

// Sets `next` and `last`, and returns the number of characters.
inline std::uint32_t find_paragraph_end(const Text& text, std::uint32_t offset, Paragraph& paragraph) {
    std::uint32_t count = 0;
    for (; offset < text.size(); ++count) {
        const Decoded decoded = decode(text, offset);
        if (kind_of(decoded.character) == CharacterKind::paragraph_end) {
            paragraph.next = after_line_end(text, decoded);
            return count;
        }
        offset = decoded.end;
    }
    paragraph.next = offset;
    paragraph.last = true;
    return count;
}

// Gives every character the paragraph's first script, which is right unless `one_run` comes out false.
inline void decode_paragraph(const Text text, std::uint32_t offset, WordCounter& counter, Paragraph& paragraph) {
    constexpr char32_t word_joiner = 0x2060;
    const Paragraph out = paragraph;  // these copies stay in registers across the stores below
    WordCounter words = counter;
    unicode::GraphemeBreaker graphemes;
    unicode::Script script = unicode::Script::common;
    for (std::uint32_t index = 0; index < out.text.size; ++index) {
        const Decoded decoded = decode(text, offset);
        const CharacterKind kind = kind_of(decoded.character);
        unicode::Properties properties = unicode::properties_of(decoded.character);
        out.text[index] = decoded.character;
        if (kind == CharacterKind::invisible && is_control(decoded.character)) {
            out.text[index] = word_joiner;  // which the shaper hides
            properties.bidi = unicode::BidiClass::bn;
        }
        if (is_tab_or_line_end(kind)) paragraph.one_run = false;
        if (unicode::needs_bidi(properties)) paragraph.bidirectional = true;
        if (properties.script != script && unicode::is_specific(properties.script)) {
            if (script != unicode::Script::common) paragraph.one_run = false;
            script = properties.script;
            paragraph.has_syllables |= unicode::script_has(script, unicode::ScriptFlag::has_syllables);
        } else if (properties.script == unicode::Script::unknown) {
            paragraph.needs_reordering |= is_in_unknown_syllabic_script(decoded.character);
        }
        out.properties[index] = properties;
        out.characters[index] = {.offset = offset,
                                 .word = words.word_of(kind),
                                 .run = {.script = script},
                                 .kind = kind,
                                 .starts_grapheme = graphemes.starts_cluster(properties)};
        offset = decoded.end;
    }
    for (std::uint32_t index = 0; index < out.text.size && out.characters[index].run.script == unicode::Script::common;
         ++index) {
        out.characters[index].run.script = script;
    }
    constexpr CharacterKind end = CharacterKind::paragraph_end;
    out.characters[out.text.size] = {.offset = offset, .word = words.word_of(end), .kind = end};
    counter = words;
}

GLYPHMESH_BEGIN_COLD

inline Result<> assign_levels(Paragraph& paragraph, Direction direction, Arena& arena) {
    using unicode::BaseDirection;
    const Arena::Scope scope(arena);
    Array<std::uint8_t> levels(arena);
    if (!levels.resize(paragraph.text.size)) return out_of_memory;
    const BaseDirection base = direction == Direction::automatic       ? BaseDirection::from_text
                               : direction == Direction::left_to_right ? BaseDirection::left_to_right
                                                                       : BaseDirection::right_to_left;
    GLYPHMESH_LET(level, unicode::resolve_levels(paragraph.text, paragraph.properties, base, arena, levels.slice()));
    paragraph.level = level;
    for (std::uint32_t index = 0; index < paragraph.text.size; ++index) {
        Character& character = paragraph.characters[index];
        // Not even an override makes upright characters run up their column.
        if (character.run.upright && levels[index] % 2 != 0) ++levels[index];
        character.run.level = character.starts_grapheme ? levels[index] : paragraph.characters[index - 1].run.level;
    }
    return {};
}

// The first specific script in a grapheme cluster, else common. Fonts treat the two kinds of kana as one script.
inline unicode::Script script_of(const Paragraph& paragraph, std::uint32_t begin, std::uint32_t end) {
    for (std::uint32_t index = begin; index < end; ++index) {
        const unicode::Script script = paragraph.properties[index].script;
        if (unicode::is_specific(script))
            return script == unicode::Script::hiragana ? unicode::Script::katakana : script;
    }
    return unicode::Script::common;
}

// Spaces, digits and punctuation take the script before them, or the one after where they open a stretch of one level.
inline void assign_scripts(Paragraph& paragraph) {
    const Slice<Character> characters = paragraph.characters;
    unicode::Script script = unicode::Script::common;
    std::uint32_t undecided = 0;  // where the current level starts, until it has had a specific script
    bool decided = false;
    for (std::uint32_t begin = 0, end = 0; begin < paragraph.text.size; begin = end) {
        end = paragraph.grapheme_end(begin);
        if (begin > 0 && characters[begin].run.level != characters[begin - 1].run.level) {
            undecided = begin;
            decided = false;
        }
        std::uint32_t from = begin;
        if (const unicode::Script own = script_of(paragraph, begin, end); own != unicode::Script::common) {
            script = own;
            if (!decided) from = undecided;
            decided = true;
        }
        for (; from < end; ++from) characters[from].run.script = script;
    }
}

inline void assign_letterings(Paragraph& paragraph, const Letterings& letterings) {
    std::uint32_t lettering = 0;
    for (Character& character : paragraph.characters) {
        if (character.starts_grapheme) lettering = letterings.at(character.offset);
        character.lettering = lettering;
        if (lettering != paragraph.characters[0].lettering) paragraph.one_run = false;
    }
}

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail::layout
