// One paragraph, decoded, with the direction, script and font of each character; and its shaping, run by run.
#pragma once

#include <cstdint>

#include "../../core/array.hpp"
#include "../../core/result.hpp"
#include "../../core/workspace.hpp"
#include "../characters.hpp"
#include "../shaping/shaper.hpp"
#include "../unicode/bidi.hpp"
#include "../unicode/graphemes.hpp"
#include "../unicode/properties.hpp"
#include "../unicode/scripts.hpp"
#include "style.hpp"

namespace glyphmesh::detail::layout {

// Neighbours that agree in all of this are shaped together. It is the same throughout a grapheme cluster.
struct RunKey {
    unicode::Script script;
    std::uint8_t font;
    std::uint8_t level;
    bool tab;
    friend constexpr bool operator==(const RunKey&, const RunKey&) = default;
};

struct Character {
    std::uint32_t offset;
    std::uint32_t word;
    RunKey run;
    CharacterKind kind;
    bool starts_grapheme;
};

struct Paragraph {
    Slice<char32_t> text;  // without the character that ends the paragraph
    Slice<unicode::Properties> properties;
    Slice<Character> characters;  // and one more, a paragraph_end with the offset at which the text stops
    std::uint32_t next = 0;       // the offset of the following paragraph
    bool last = false;
    std::uint8_t level = 0;
    bool bidirectional = false;  // false if every level is 0
    bool one_run = true;         // true only if every RunKey is the same
    bool needs_reordering = false;

    [[nodiscard]] std::uint32_t grapheme_end(std::uint32_t index) const {
        while (!characters[++index].starts_grapheme) continue;
        return index;
    }
    // White space, which may lie outside the box at the end of a line.
    [[nodiscard]] bool hangs(std::uint32_t index) const {
        return characters[index].kind >= CharacterKind::invisible && characters[index].starts_grapheme;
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
        if (kind >= CharacterKind::tab) paragraph.one_run = false;
        if (unicode::needs_bidi(properties)) paragraph.bidirectional = true;
        if (properties.script != script && unicode::is_specific(properties.script)) {
            if (script != unicode::Script::common) paragraph.one_run = false;
            script = properties.script;
            paragraph.needs_reordering |= unicode::script_has(script, unicode::ScriptFlag::needs_reordering);
        }
        out.properties[index] = properties;
        out.characters[index] = {offset,
                                 words.word_of(kind),
                                 {script, 0, 0, kind == CharacterKind::tab},
                                 kind,
                                 graphemes.starts_cluster(properties)};
        offset = decoded.end;
    }
    for (std::uint32_t index = 0; index < out.text.size && out.characters[index].run.script == unicode::Script::common;
         ++index) {
        out.characters[index].run.script = script;
    }
    constexpr CharacterKind end = CharacterKind::paragraph_end;
    out.characters[out.text.size] = {offset, words.word_of(end), {}, end, true};
    counter = words;
}

inline Result<> assign_levels(Paragraph& paragraph, Direction direction, Arena& arena) {
    using unicode::BaseDirection;
    const Arena::Scope scope(arena);
    Array<std::uint8_t> levels(arena);
    if (!levels.resize(paragraph.text.size)) return out_of_memory;
    const BaseDirection base = direction == Direction::automatic       ? BaseDirection::from_text
                               : direction == Direction::left_to_right ? BaseDirection::left_to_right
                                                                       : BaseDirection::right_to_left;
    const Result<std::uint8_t> level =
        unicode::resolve_levels(paragraph.text, paragraph.properties, base, arena, levels.slice());
    if (!level) return level.error();
    paragraph.level = *level;
    for (std::uint32_t index = 0; index < paragraph.text.size; ++index) {
        Character& character = paragraph.characters[index];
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

// The first font that can draw the whole cluster, else the first that can draw its base, else the text's own.
inline std::uint8_t font_for(const Style& style, Slice<const char32_t> cluster) {
    for (;; cluster.size = 1) {
        for (std::uint32_t index = 0; index < style.font_count(); ++index) {
            if (can_draw(style.font(index), cluster)) return static_cast<std::uint8_t>(index);
        }
        if (cluster.size == 1) return 0;
    }
}

inline void assign_fonts(Paragraph& paragraph, const Style& style) {
    const Slice<Character> characters = paragraph.characters;
    for (std::uint32_t begin = 0, end = 0; begin < paragraph.text.size; begin = end) {
        end = paragraph.grapheme_end(begin);
        if (characters[begin].kind >= CharacterKind::tab) continue;
        // An invisible character must not split the run that it stands in.
        const bool follows = begin > 0 && end == begin + 1 && characters[begin].kind == CharacterKind::invisible;
        const std::uint8_t font =
            follows ? characters[begin - 1].run.font : font_for(style, {paragraph.text.data + begin, end - begin});
        if (font != 0) paragraph.one_run = false;
        for (std::uint32_t index = begin; index < end; ++index) characters[index].run.font = font;
    }
}

// Reads the paragraph that starts at `offset` into the arena's current Scope.
inline Result<> read_paragraph(const Text& text, std::uint32_t offset, const Style& style, WordCounter& words,
                               Arena& arena, Paragraph& paragraph) {
    const std::uint32_t size = find_paragraph_end(text, offset, paragraph);
    paragraph.text = {arena.allocate<char32_t>(size), size};
    paragraph.properties = {arena.allocate<unicode::Properties>(size), size};
    paragraph.characters = {arena.allocate<Character>(size + 1), size + 1};
    if (paragraph.text.data == nullptr || paragraph.properties.data == nullptr ||
        paragraph.characters.data == nullptr) {
        return out_of_memory;
    }
    decode_paragraph(text, offset, words, paragraph);
    if (paragraph.bidirectional || style.options.direction == Direction::right_to_left) {
        paragraph.bidirectional = true;
        paragraph.one_run = false;
        GLYPHMESH_TRY(assign_levels(paragraph, style.options.direction, arena));
    }
    if (!paragraph.one_run) assign_scripts(paragraph);
    if (style.font_count() > 1) assign_fonts(paragraph, style);
    return {};
}

// Shapes the characters [begin, end), which hold no line end, into the arena's current Scope. Letters still join with
// their neighbours outside the range. A tab gives an invisible glyph.
inline Result<Slice<const ShapedGlyph>> shape_range(const Paragraph& paragraph, std::uint32_t begin, std::uint32_t end,
                                                    const Style& style, const ShapingSettings& settings,
                                                    Workspace& workspace) {
    Array<ShapedGlyph> glyphs(workspace.arena);
    if (!glyphs.reserve(end - begin)) return out_of_memory;
    while (begin < end) {
        const RunKey key = paragraph.characters[begin].run;
        if (key.tab) {
            ShapedGlyph tab{};
            tab.cluster = begin++;
            tab.invisible = true;
            if (!glyphs.push(tab)) return out_of_memory;
            continue;
        }
        std::uint32_t run_end = paragraph.one_run ? end : begin + 1;
        while (run_end < end && paragraph.characters[run_end].run == key) ++run_end;
        const ShapingRun run{.font = &style.font(key.font),
                             .text = paragraph.text,
                             .begin = begin,
                             .end = run_end,
                             .script = key.script,
                             .right_to_left = key.level % 2 != 0};
        if (const Result<> shaped = shape(run, settings, workspace, glyphs); !shaped) {
            return shaped.error().with_text_offset(paragraph.characters[begin].offset);
        }
        begin = run_end;
    }
    return Slice<const ShapedGlyph>(glyphs.slice());
}

}  // namespace glyphmesh::detail::layout
