// One line of shaped glyphs, and the spacing that sets them side by side.
#pragma once

#include <cstdint>

#include "../../core/array.hpp"
#include "../../core/numbers.hpp"
#include "../placed_text.hpp"
#include "block.hpp"
#include "style.hpp"

namespace glyphmesh::detail::layout {

// How a cluster takes part in letter spacing and justification.
enum class Spacing : std::uint8_t { letter, joined_letter, ideograph, space, invisible, tab };

// A glyph, or room that is taken up without one. The cells of a cluster have the same text range.
struct Cell {
    double x;       // the left edge, from the line's left edge, in EM
    float advance;  // these three are in EM, and not yet stretched
    float x_offset;
    float y_offset;
    std::uint32_t text_begin;
    std::uint32_t text_end;
    std::uint32_t word;
    std::uint16_t id;
    std::uint8_t font;
    std::uint8_t level;
    Spacing spacing;
    bool placed;
    bool missing;
};

struct Line {
    Slice<Cell> cells;  // in the order of the text
    double width = 0;   // in EM, without the white space that hangs past the end
    std::uint32_t text_begin = 0;
    std::uint32_t text_end = 0;  // before the line end, or the text that is left out
    std::uint32_t character_count = 0;
    std::uint32_t number = 0;
    bool right_to_left = false;
};

// Follows the pen along a line, from the side at which the line starts.
class Pen {
public:
    explicit Pen(const Style& style) : style_(&style) {}

    double position = 0;

    // Moves over the gap before a cluster, or to the next stop for a tab. True if justification may widen the gap.
    bool start_cluster(Spacing next) {
        if (next == Spacing::invisible) return false;
        const Spacing previous = previous_;
        previous_ = next;
        if (next == Spacing::tab) {
            position = style_->tab_stop_after(position);
            indenting_ = true;
            return false;
        }
        const bool indenting = indenting_;
        indenting_ = indenting_ && next == Spacing::space;
        if (previous == Spacing::tab || (previous == Spacing::joined_letter && next == previous)) return false;
        position += style_->letter_spacing;
        return !indenting &&
               (previous == Spacing::space ||
                (next != Spacing::space && (previous == Spacing::ideograph || next == Spacing::ideograph)));
    }

private:
    const Style* style_;
    Spacing previous_ = Spacing::tab;  // a line starts as if after one
    bool indenting_ = true;
};

// The gaps that justification may widen: those after the last tab, since tab stops stay where they are.
struct Gaps {
    std::uint32_t first = 0;  // a place in the order of the cells
    std::uint32_t count = 0;
    double extra = 0;  // added to each
};

// Sets each cell's x and the line's width. The first `content` cells are followed by hanging ones. `order` lists the
// content from left to right, and is empty if that is the order of the cells.
inline Gaps arrange(Line& line, std::uint32_t content, Slice<const std::uint32_t> order, const Style& style,
                    const Gaps& widened = {}) {
    Pen pen(style);
    Gaps gaps;
    double width = 0;
    const Cell* previous = nullptr;
    for (std::uint32_t place = 0; place < line.cells.size; ++place) {
        const bool ordered = place < order.size;
        Cell& cell = line.cells[ordered ? order[line.right_to_left ? content - 1 - place : place] : place];
        cell.x = pen.position;
        const bool starts_cluster = previous == nullptr || previous->text_begin != cell.text_begin;
        if (starts_cluster && pen.start_cluster(cell.spacing) && place < content) {
            ++gaps.count;
            if (place >= widened.first) pen.position += widened.extra;
        }
        if (cell.spacing == Spacing::tab) {
            cell.advance = static_cast<float>((pen.position - cell.x) / style.stretch);
            if (place < content) gaps = {.first = place};
        } else {
            cell.x = pen.position;
            pen.position += style.stretched(cell.advance);
        }
        if (place < content) width = pen.position;
        previous = &cell;
    }
    line.width = greater(width, 0.0);
    if (line.right_to_left) {
        for (Cell& cell : line.cells) cell.x = line.width - cell.x - style.stretched(cell.advance);
    }
    return gaps;
}

// A line at its place in the block.
class PlacedLine {
public:
    PlacedLine(const Line& line, const Style& style, const Block& block)
        : left(block.left_of(line.width, side_of(style.options.align, line.right_to_left))),
          baseline(block.baseline_of(line.number)),
          style_(style),
          block_(block),
          number_(line.number) {}

    double left;  // these two are in EM
    double baseline;

    [[nodiscard]] PlacedGlyph glyph(const Cell& cell) const {
        const auto rise = static_cast<double>(cell.y_offset);
        // Slant leans the whole line, so a raised mark stays over its letter.
        const double x = cell.x + style_.stretched(cell.x_offset) + static_cast<double>(style_.options.slant) * rise;
        return {.font = &style_.font(cell.font),
                .id = GlyphId{cell.id},
                .position = {block_.output(left + x), block_.output(baseline + rise)},
                .advance = block_.output(style_.stretched(cell.advance)),
                .text_begin = cell.text_begin,
                .text_end = cell.text_end,
                .word = cell.word,
                .line = number_,
                .right_to_left = cell.level % 2 != 0,
                .missing = cell.missing};
    }

private:
    const Style& style_;
    const Block& block_;
    std::uint32_t number_;
};

}  // namespace glyphmesh::detail::layout
