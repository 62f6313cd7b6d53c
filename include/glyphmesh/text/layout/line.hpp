// One line of shaped glyphs, and the spacing that sets them side by side.
#pragma once

#include <cstdint>

#include "../../core/array.hpp"
#include "../../core/numbers.hpp"
#include "letterings.hpp"
#include "style.hpp"

namespace glyphmesh::detail::layout {

// How a cluster takes part in letter spacing and justification.
enum class Spacing : std::uint8_t { letter, joined_letter, ideograph, space, invisible, tab };

// A glyph, or room that is taken up without one. The cells of a cluster have the same text range.
struct Cell {
    double x;       // the left edge, from the line's left edge, in EM
    float advance;  // these three are in the text's EM too
    float x_offset;
    float y_offset;
    std::uint32_t text_begin;
    std::uint32_t text_end;
    std::uint32_t word;
    std::uint32_t lettering;
    std::uint16_t id;
    FontNumber font;
    std::uint8_t level;
    Spacing spacing;
    bool placed;
    bool missing;
    bool upright;
};

struct Line {
    Slice<Cell> cells;  // in the order of the text
    double width = 0;   // in EM, without the white space that hangs past the end
    LineHeight height{};
    double baseline = 0;  // upward from the first line's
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
    // Each of the two clusters gives half of its letter spacing to the gap.
    bool start_cluster(Spacing next, const Lettering& lettering) {
        if (next == Spacing::invisible) return false;
        const Spacing previous = previous_;
        const double gap = (letter_spacing_ + lettering.letter_spacing) / 2;
        previous_ = next;
        letter_spacing_ = lettering.letter_spacing;
        if (next == Spacing::tab) {
            position = style_->tab_stop_after(position);
            indenting_ = true;
            return false;
        }
        const bool indenting = indenting_;
        indenting_ = indenting_ && next == Spacing::space;
        if (previous == Spacing::tab || (previous == Spacing::joined_letter && next == previous)) return false;
        position += gap;
        return !indenting &&
               (previous == Spacing::space ||
                (next != Spacing::space && (previous == Spacing::ideograph || next == Spacing::ideograph)));
    }

private:
    const Style* style_;
    double letter_spacing_ = 0;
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
inline Gaps arrange(Line& line, std::uint32_t content, Slice<const std::uint32_t> order, const Letterings& letterings,
                    const Gaps& widened = {}) {
    Pen pen(letterings.style);
    Gaps gaps;
    double width = 0;
    const Cell* previous = nullptr;
    for (std::uint32_t place = 0; place < line.cells.size; ++place) {
        const bool ordered = place < order.size;
        Cell& cell = line.cells[ordered ? order[line.right_to_left ? content - 1 - place : place] : place];
        cell.x = pen.position;
        const bool starts_cluster = previous == nullptr || previous->text_begin != cell.text_begin;
        if (starts_cluster && pen.start_cluster(cell.spacing, letterings[cell.lettering]) && place < content) {
            ++gaps.count;
            if (place >= widened.first) pen.position += widened.extra;
        }
        if (cell.spacing == Spacing::tab) {
            cell.advance = static_cast<float>(pen.position - cell.x);
            if (place < content) gaps = {.first = place};
        } else {
            cell.x = pen.position;
            pen.position += static_cast<double>(cell.advance);
        }
        if (place < content) width = pen.position;
        previous = &cell;
    }
    line.width = greater(width, 0.0);
    if (line.right_to_left) {
        for (Cell& cell : line.cells) cell.x = line.width - cell.x - static_cast<double>(cell.advance);
    }
    return gaps;
}

}  // namespace glyphmesh::detail::layout
