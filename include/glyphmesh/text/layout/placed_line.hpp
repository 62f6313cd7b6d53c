// A line at its place in the block: from cells to the glyphs that a caller sees.
#pragma once

#include <cstdint>
#include <optional>

#include "../../api/placed_text.hpp"
#include "../../api/result.hpp"
#include "../plain/block.hpp"
#include "letterings.hpp"
#include "line.hpp"
#include "rules.hpp"

namespace glyphmesh::detail::layout {

// At most how many glyphs and rules the line has.
inline std::uint64_t placed_count(const Line& line, const Letterings& letterings) {
    std::uint64_t count = line.cells.size;
    if (!letterings.styled()) return count;
    for (const RuleKind kind : rule_kinds) {
        RuleFinder rules(line, letterings, kind);
        for (std::uint32_t index = 0; index < line.cells.size; ++index) count += rules.starting_at(index) ? 1U : 0U;
    }
    return count;
}

class PlacedLine {
public:
    PlacedLine(const Line& line, const Letterings& letterings, const Block& block)
        : left(block.left_of(line.width, side_of(letterings.style.options.align, line.right_to_left))),
          baseline(block.first_baseline() + line.baseline),
          line_(line),
          letterings_(letterings),
          block_(block) {}

    double left;  // these two are in EM
    double baseline;

    // Hands out the glyphs in the order of the text, and each rule before the first glyph that it runs along.
    template <class Visitor>
    Result<> visit_glyphs(const Visitor& visit) const {
        RuleFinder finders[] = {{line_, letterings_, rule_kinds[0]}, {line_, letterings_, rule_kinds[1]}};
        for (std::uint32_t index = 0; index < line_.cells.size; ++index) {
            const Cell& cell = line_.cells[index];
            if (cell.lettering != 0) {
                for (RuleFinder& finder : finders) {
                    const std::optional<Rule> rule = finder.starting_at(index);
                    GLYPHMESH_TRY(rule ? visit(glyph_of(*rule, cell)) : Result<>{});
                }
            }
            GLYPHMESH_TRY(cell.placed ? visit(glyph_of(cell)) : Result<>{});
        }
        return {};
    }

private:
    [[nodiscard]] Vec2 position_of(double x, double y) const {
        return on_page(Vec2{block_.output(left + x), block_.output(baseline + y)}, letterings_.style.vertical);
    }

    [[nodiscard]] PlacedGlyph glyph_of(const Cell& cell) const {
        const Lettering& lettering = letterings_[cell.lettering];
        return {
            .font = &letterings_.font(lettering, cell.font),
            .id = GlyphId{cell.id},
            .position = position_of(cell.x + static_cast<double>(cell.x_offset), static_cast<double>(cell.y_offset)),
            .advance = block_.output(static_cast<double>(cell.advance)),
            .text_begin = cell.text_begin,
            .text_end = cell.text_end,
            .word = cell.word,
            .line = line_.number,
            .right_to_left = cell.level % 2 != 0,
            .missing = cell.missing,
            .sideways = letterings_.style.vertical && !cell.upright,
            .scale = lettering.range->scale,
            .depth = lettering.range->depth,
            .style_id = lettering.range->id};
    }

    [[nodiscard]] PlacedGlyph glyph_of(const Rule& rule, const Cell& first) const {
        const Lettering& lettering = letterings_[first.lettering];
        return {.font = lettering.font,
                .position = position_of(rule.left, rule.band.top - rule.band.thickness),
                .advance = block_.output(rule.right - rule.left),
                .text_begin = first.text_begin,
                .text_end = rule.text_end,
                .word = first.word,
                .line = line_.number,
                .right_to_left = first.level % 2 != 0,
                .sideways = letterings_.style.vertical,
                .depth = lettering.range->depth,
                .style_id = lettering.range->id,
                .rule_thickness = block_.output(rule.band.thickness)};
    }

    const Line& line_;
    const Letterings& letterings_;
    const Block& block_;
};

}  // namespace glyphmesh::detail::layout
