// Shapes a paragraph run by run, and brings each run's glyphs to the size, height and direction of their line.
#pragma once

#include <cstdint>

#include "../../api/result.hpp"
#include "../../core/array.hpp"
#include "../../core/attributes.hpp"
#include "../../core/workspace.hpp"
#include "../shaping/shaper.hpp"
#include "letterings.hpp"
#include "paragraph.hpp"

namespace glyphmesh::detail::layout {

GLYPHMESH_BEGIN_COLD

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
inline void set_on_baseline(Slice<ShapedGlyph> glyphs, const Font& font, const Lettering& lettering,
                            const Style& style) {
    const float scale = lettering.range->scale;
    const float width = scale * style.options.stretch;
    if (scale == 1 && width == 1 && lettering.rise == 0 && style.options.slant == 0 && !style.vertical) return;
    const float sinking = style.vertical ? scale * em_middle(font) : 0;
    for (ShapedGlyph& glyph : glyphs) {
        const float rise = scale * glyph.y_offset + lettering.rise;
        glyph.advance *= width;
        glyph.x_offset = width * glyph.x_offset + style.options.slant * rise;
        glyph.y_offset = rise - sinking;
    }
}

// The same for a run that was shaped from top to bottom. Each letter leans about its own middle, with its marks.
inline void set_upright(Slice<ShapedGlyph> glyphs, const Lettering& lettering, const Style& style) {
    const float scale = lettering.range->scale;
    float middle = 0;  // of the last letter, upward from the pen
    for (ShapedGlyph& glyph : glyphs) {
        if (glyph.advance != 0) middle = -glyph.advance / 2;
        const float across = style.options.stretch * glyph.x_offset + style.options.slant * (glyph.y_offset - middle);
        middle += glyph.advance;
        glyph.advance *= scale;
        glyph.x_offset = -scale * glyph.y_offset;
        glyph.y_offset = scale * across + lettering.rise;
    }
}

// The same for a glyph that is not shaped. Upright, it is centred in a cell of one EM.
inline ShapedGlyph set_alone(const MappedGlyph& mapped, bool upright, const Lettering& lettering,
                             const Letterings& letterings) {
    const Font& font = letterings.font(lettering, mapped.font);
    ShapedGlyph glyph{};
    glyph.advance = mapped.advance;
    glyph.id = static_cast<std::uint16_t>(mapped.id);
    glyph.invisible = !mapped.placed;
    if (upright && mapped.advance > 0) {
        glyph.advance = 1;
        glyph.x_offset = -mapped.advance / 2;
        glyph.y_offset = -0.5F - em_middle(font);
        set_upright({&glyph, 1}, lettering, letterings.style);
    } else {
        set_on_baseline({&glyph, 1}, font, lettering, letterings.style);
    }
    return glyph;
}

GLYPHMESH_END_COLD

// The end of the run that starts at `begin`, and at most `end`. A tab or a line end is a run of its own.
inline std::uint32_t run_end(const Paragraph& paragraph, std::uint32_t begin, std::uint32_t end,
                             const Letterings& letterings) {
    if (paragraph.one_run) return end;
    const auto continues = [&letterings](const Character& before, const Character& next) {
        return before.run == next.run && !is_tab_or_line_end(before.kind) && !is_tab_or_line_end(next.kind) &&
               (before.lettering == next.lettering ||
                letterings[before.lettering].shapes_like(letterings[next.lettering]));
    };
    do ++begin;
    while (begin < end && continues(paragraph.characters[begin - 1], paragraph.characters[begin]));
    return begin;
}

// Appends the glyphs of the characters [begin, end), which are all in one run, as the shaper gives them.
inline Result<> shape_run(const Paragraph& paragraph, std::uint32_t begin, std::uint32_t end, bool upright,
                          const Letterings& letterings, Workspace& workspace, Array<ShapedGlyph>& glyphs) {
    const Character& first = paragraph.characters[begin];
    const Lettering& lettering = letterings[first.lettering];
    const ShapingRun run{.font = &letterings.font(lettering, first.run.font),
                         .text = paragraph.text,
                         .begin = begin,
                         .end = end,
                         .script = first.run.script,
                         .right_to_left = first.run.level % 2 != 0,
                         .top_to_bottom = upright};
    const Result<> shaped = shape(run, lettering.shaping, workspace, glyphs);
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
                                                    const Letterings& letterings, Workspace& workspace) {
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
        const std::uint32_t next = run_end(paragraph, begin, end, letterings);
        const std::uint32_t before = glyphs.size();
        GLYPHMESH_TRY(shape_run(paragraph, begin, next, first.run.upright, letterings, workspace, glyphs));
        const Slice<ShapedGlyph> added{glyphs.data() + before, glyphs.size() - before};
        const Lettering& lettering = letterings[first.lettering];
        if (first.run.upright) {
            set_upright(added, lettering, letterings.style);
        } else {
            set_on_baseline(added, letterings.font(lettering, first.run.font), lettering, letterings.style);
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
