// Shapes a paragraph run by run, and brings each run's glyphs to the size, height and direction of their line.
#pragma once

#include <cstdint>

#include "../../api/result.hpp"
#include "../../core/array.hpp"
#include "../../core/workspace.hpp"
#include "../shaping/shaper.hpp"
#include "looks.hpp"
#include "paragraph.hpp"

namespace glyphmesh::detail::layout {

// How far the middle of the font's EM square lies above its baseline, in EM. The typographic ascent and descent are
// that square's edges in Chinese and Japanese fonts, and close to them in others.
inline float em_middle(const Font& font) {
    const Face& face = face_of(font);
    const Bytes typographic = find_table(face, tag("OS/2")).part(68, 4);
    const LineMetrics line = line_metrics(face);
    const std::int32_t sum =
        typographic.u32(0) != 0 ? typographic.i16(0) - magnitude(typographic.i16(2)) : line.ascent + line.descent;
    return static_cast<float>(sum) / static_cast<float>(2 * face.units_per_em);
}

// Afterwards lengths are in the text's EM, x runs along the line and y across it. Slant leans the whole line, so that a
// raised mark stays over its letter.
inline void set_on_baseline(Slice<ShapedGlyph> glyphs, const Font& font, const Look& look, const Style& style) {
    const float scale = look.range->scale;
    const float width = scale * style.options.stretch;
    if (scale == 1 && width == 1 && look.rise == 0 && style.options.slant == 0 && !style.vertical) return;
    const float sinking = style.vertical ? scale * em_middle(font) : 0;
    for (ShapedGlyph& glyph : glyphs) {
        const float rise = scale * glyph.y_offset + look.rise;
        glyph.advance *= width;
        glyph.x_offset = width * glyph.x_offset + style.options.slant * rise;
        glyph.y_offset = rise - sinking;
    }
}

// The same for a run that was shaped from top to bottom. Each letter leans about its own middle, with its marks.
inline void set_upright(Slice<ShapedGlyph> glyphs, const Look& look, const Style& style) {
    const float scale = look.range->scale;
    float middle = 0;  // of the last letter, upward from the pen
    for (ShapedGlyph& glyph : glyphs) {
        if (glyph.advance != 0) middle = -glyph.advance / 2;
        const float across = style.options.stretch * glyph.x_offset + style.options.slant * (glyph.y_offset - middle);
        middle += glyph.advance;
        glyph.advance *= scale;
        glyph.x_offset = -scale * glyph.y_offset;
        glyph.y_offset = scale * across + look.rise;
    }
}

// The same for a glyph that is not shaped. Upright, it is centred in a cell of one EM.
inline ShapedGlyph set_alone(const MappedGlyph& mapped, bool upright, const Look& look, const Looks& looks) {
    const Font& font = looks.font(look, mapped.font);
    ShapedGlyph glyph{};
    glyph.advance = mapped.advance;
    glyph.id = static_cast<std::uint16_t>(mapped.id);
    glyph.invisible = !mapped.placed;
    if (upright && mapped.advance > 0) {
        glyph.advance = 1;
        glyph.x_offset = -mapped.advance / 2;
        glyph.y_offset = -0.5F - em_middle(font);
        set_upright({&glyph, 1}, look, looks.style);
    } else {
        set_on_baseline({&glyph, 1}, font, look, looks.style);
    }
    return glyph;
}

// The end of the run that starts at `begin`, and at most `end`. A tab or a line end is a run of its own.
inline std::uint32_t run_end(const Paragraph& paragraph, std::uint32_t begin, std::uint32_t end, const Looks& looks) {
    if (paragraph.one_run) return end;
    const auto continues = [&looks](const Character& before, const Character& next) {
        return before.run == next.run && !is_tab_or_line_end(before.kind) && !is_tab_or_line_end(next.kind) &&
               (before.look == next.look || looks[before.look].shapes_like(looks[next.look]));
    };
    do ++begin;
    while (begin < end && continues(paragraph.characters[begin - 1], paragraph.characters[begin]));
    return begin;
}

// Appends the glyphs of the characters [begin, end), which are all in one run, as the shaper gives them.
inline Result<> shape_run(const Paragraph& paragraph, std::uint32_t begin, std::uint32_t end, bool upright,
                          const Looks& looks, Workspace& workspace, Array<ShapedGlyph>& glyphs) {
    const Character& first = paragraph.characters[begin];
    const Look& look = looks[first.look];
    const ShapingRun run{.font = &looks.font(look, first.run.font),
                         .text = paragraph.text,
                         .begin = begin,
                         .end = end,
                         .script = first.run.script,
                         .right_to_left = first.run.level % 2 != 0,
                         .top_to_bottom = upright};
    const Result<> shaped = shape(run, look.shaping, workspace, glyphs);
    return shaped ? shaped : shaped.error().with_text_offset(first.offset);
}

// The first glyph of each blank character counts as missing.
inline void mark_blanks(Slice<ShapedGlyph> glyphs, const Paragraph& paragraph) {
    for (std::uint32_t index = 0; index < glyphs.size; ++index) {
        const bool first = index == 0 || glyphs[index].cluster != glyphs[index - 1].cluster;
        if (first && paragraph.characters[glyphs[index].cluster].blank) glyphs[index].missing = true;
    }
}

// Shapes the characters [begin, end), which hold no line end, into the arena's current Scope. Letters still join with
// their neighbours outside the range. A tab gives an invisible glyph.
inline Result<Slice<const ShapedGlyph>> shape_range(const Paragraph& paragraph, std::uint32_t begin, std::uint32_t end,
                                                    const Looks& looks, Workspace& workspace) {
    Array<ShapedGlyph> glyphs(workspace.arena);
    if (!glyphs.reserve(end - begin)) return out_of_memory;
    while (begin < end) {
        const Character& first = paragraph.characters[begin];
        if (first.kind == CharacterKind::tab) {
            ShapedGlyph tab{};
            tab.cluster = begin++;
            tab.invisible = true;
            if (!glyphs.push(tab)) return out_of_memory;
            continue;
        }
        const std::uint32_t next = run_end(paragraph, begin, end, looks);
        const std::uint32_t before = glyphs.size();
        GLYPHMESH_TRY(shape_run(paragraph, begin, next, first.run.upright, looks, workspace, glyphs));
        const Slice<ShapedGlyph> added{glyphs.data() + before, glyphs.size() - before};
        const Look& look = looks[first.look];
        if (first.run.upright) {
            set_upright(added, look, looks.style);
        } else {
            set_on_baseline(added, looks.font(look, first.run.font), look, looks.style);
        }
        begin = next;
    }
    if (paragraph.has_blanks) mark_blanks(glyphs.slice(), paragraph);
    return Slice<const ShapedGlyph>(glyphs.slice());
}

// A cluster is what the shaper joined, widened to whole grapheme clusters.
inline std::uint32_t cluster_end(const Paragraph& paragraph, Slice<const ShapedGlyph> glyphs, std::uint32_t first) {
    std::uint32_t last = first + 1;
    while (last < glyphs.size && (glyphs[last].cluster == glyphs[last - 1].cluster ||
                                  !paragraph.characters[glyphs[last].cluster].starts_grapheme)) {
        ++last;
    }
    return last;
}

}  // namespace glyphmesh::detail::layout
