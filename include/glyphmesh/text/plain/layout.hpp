// The plain layout: one glyph for each character, left to right, with pair kerning.
#pragma once

#include <cstdint>

#include "../../api/result.hpp"
#include "../../core/attributes.hpp"
#include "../../core/checks.hpp"
#include "../../core/workspace.hpp"
#include "block.hpp"
#include "characters.hpp"
#include "glyphs.hpp"
#include "style.hpp"

namespace glyphmesh::detail {
namespace layout {

// Walks through a text glyph by glyph. A copy goes on from the same place, which is how a line is measured ahead.
class PlainPen {
public:
    struct Step {
        MappedGlyph glyph;
        char32_t character = 0;
        CharacterKind kind = CharacterKind::invisible;
        std::uint32_t text_begin = 0;
        std::uint32_t text_end = 0;
        std::uint32_t word = 0;
        double x = 0;
        double advance = 0;
    };

    PlainPen(const Text& text, const PlainStyle& style, const PlainGlyphs& glyphs, Allowance& allowance)
        : text_(&text), style_(&style), glyphs_(&glyphs), allowance_(&allowance) {}

    // False when the text has no more lines. There is always a first one.
    bool start_line() {
        if (finished_) return false;
        pen_ = 0;
        spaced_ = false;
        read_ahead();
        return true;
    }

    // False at the end of the line.
    bool next(Step& step) {
        if (ends_line(ahead_.kind)) return false;
        step = ahead_;
        read_ahead();
        if (step.kind == CharacterKind::tab) {
            pen_ = style_->tab_stop_after(pen_);
            spaced_ = false;
            return true;
        }
        // A glyph with no advance is taken for a mark, which stays with its letter.
        if (step.glyph.advance > 0) {
            if (spaced_) pen_ += style_->letter_spacing;
            spaced_ = true;
        }
        step.x = pen_;
        step.advance = style_->stretched(step.glyph.advance + glyphs_->kerning_between(step.glyph, ahead_.glyph));
        pen_ += step.advance;
        return true;
    }

    // Goes to the end of the line and returns its width.
    double finish_line() {
        for (Step step; next(step);) continue;
        return greater(pen_, 0.0);
    }

private:
    // Reads the next character that is not invisible. The end of the text reads as a line end, and a call that must
    // stop finds its end at once.
    void read_ahead() {
        Decoded decoded{};
        do {
            if (offset_ == text_->size() || !allowance_->spend(cost::character)) {
                finished_ = true;
                ahead_ = {.glyph = {.placed = false}, .kind = CharacterKind::paragraph_end};
                return;
            }
            ahead_.text_begin = offset_;
            decoded = decode(*text_, offset_);
            ahead_.kind = kind_of(decoded.character);
            offset_ = after_line_end(*text_, decoded);
        } while (ahead_.kind == CharacterKind::invisible);
        ahead_.character = decoded.character;
        ahead_.word = words_.word_of(ahead_.kind);
        ahead_.glyph = glyphs_->glyph_for(decoded.character);
        if (ahead_.kind == CharacterKind::visible) read_variation_selector();
        ahead_.text_end = offset_;
    }

    void read_variation_selector() {
        if (offset_ == text_->size()) return;
        const Decoded selector = decode(*text_, offset_);
        if (!is_variation_selector(selector.character)) return;
        offset_ = selector.end;
        const FontNumber index = ahead_.glyph.missing ? FontNumber{0} : ahead_.glyph.font;
        const Font& font = style_->font(index);
        const GlyphId variant{variant_glyph_of(face_of(font), ahead_.character, selector.character)};
        if (variant != GlyphId{} && outline_draws(face_of(font), static_cast<std::uint32_t>(variant)))
            ahead_.glyph = {font.advance(variant), variant, index};
    }

    const Text* text_;
    const PlainStyle* style_;
    const PlainGlyphs* glyphs_;
    Allowance* allowance_;
    Step ahead_;
    WordCounter words_;
    double pen_ = 0;
    std::uint32_t offset_ = 0;
    bool spaced_ = false;  // whether letter spacing goes before the next letter
    bool finished_ = false;
};

GLYPHMESH_BEGIN_COLD

inline Extent measure_plain(PlainPen pen, Side side, const PlainStyle& style) {
    Extent extent;
    while (pen.start_line()) {
        for (PlainPen::Step step; pen.next(step);) {
            if (step.glyph.missing) extent.add_missing({step.character, step.text_begin});
        }
        extent.add_line(pen.finish_line(), side);
        extent.stack.add(style.line_height, style);
    }
    return extent;
}

inline Result<> place_plain(PlainPen pen, PlainGlyphs& glyphs, Side side, const PlainStyle& style, const Block& block,
                            GlyphVisitor visit) {
    LineStack stack;
    for (std::uint32_t line = 0; pen.start_line(); ++line) {
        stack.add(style.line_height, style);
        const double left = block.left_of(side == Side::left ? 0 : PlainPen(pen).finish_line(), side);
        for (PlainPen::Step step; pen.next(step);) {
            if (!step.glyph.placed) continue;
            GLYPHMESH_TRY(
                visit({.font = &style.font(step.glyph.font),
                       .id = step.glyph.id,
                       .position = {block.output(left + step.x), block.output(block.first_baseline() + stack.baseline)},
                       .advance = block.output(step.advance),
                       .text_begin = step.text_begin,
                       .text_end = step.text_end,
                       .word = step.word,
                       .line = line,
                       .missing = step.glyph.missing},
                      block.metrics()));
            glyphs.after_other_use();
        }
    }
    return {};
}

GLYPHMESH_END_COLD

}  // namespace layout

// With an empty visitor the text is only measured, and no glyph is placed.
GLYPHMESH_COLD inline Result<TextMetrics> lay_out_plainly(const PlainRequest& request, Workspace& workspace,
                                                          GlyphVisitor visit) {
    GLYPHMESH_TRY(layout::check_request(request));
    if (request.options.align == Align::justified)
        return bad_option(Field::align, "align needs FullLayout, in glyphmesh.hpp, to be justified");
    const layout::PlainStyle style(request);
    layout::PlainGlyphs glyphs(style, workspace);
    GLYPHMESH_TRY(glyphs.open());
    const layout::PlainPen pen(request.text, style, glyphs, workspace.arena.allowance);
    const layout::Side side = layout::side_of(style.plain_options.align, false);
    const layout::Extent extent = layout::measure_plain(pen, side, style);
    const layout::Block block(extent, extent.width(), request.options.anchor, request.em_size);
    if (visit) {
        GLYPHMESH_TRY(layout::place_plain(pen, glyphs, side, style, block, visit));
    }
    return block.metrics();
}

}  // namespace glyphmesh::detail
