// Makes lines out of a segment: the characters of a paragraph from one line end to the next.
#pragma once

#include <cstdint>

#include "../../api/result.hpp"
#include "../../core/array.hpp"
#include "../../core/attributes.hpp"
#include "../../core/budget.hpp"
#include "../../core/limits.hpp"
#include "../../core/workspace.hpp"
#include "../unicode/bidi.hpp"
#include "../unicode/line_breaks.hpp"
#include "line.hpp"
#include "paragraph.hpp"
#include "runs.hpp"

namespace glyphmesh::detail::layout {

// What is drawn after a line's last character.
enum class Marker : std::uint8_t { none, hyphen, ellipsis };

// Which characters make a line. Those from `content_end` on hang.
struct Cut {
    std::uint32_t begin = 0;
    std::uint32_t content_end = 0;
    std::uint32_t end = 0;
    Marker marker = Marker::none;
};

struct MarkerGlyphs {
    MappedGlyph glyph;
    std::uint32_t count = 0;  // 0 if no font has the glyph
};

GLYPHMESH_COLD inline MarkerGlyphs glyphs_of(Marker marker, const Lettering& lettering, const Letterings& letterings) {
    if (marker == Marker::none) return {};
    const bool hyphen = marker == Marker::hyphen;
    const MappedGlyph first = letterings.map(lettering, hyphen ? U'-' : U'\u2026');
    const MappedGlyph second = letterings.map(lettering, hyphen ? U'\u2010' : U'.');
    if (!first.missing && (second.missing || first.font <= second.font)) return {first, 1};
    if (second.missing) return {};
    return {second, hyphen ? 1U : 3U};
}

// Whether the kinds of letters need telling apart.
inline bool has_gaps(const Letterings& letterings) {
    return letterings.has_letter_spacing() || letterings.style.options.align == Align::justified;
}

inline Spacing spacing_of_letter(unicode::Properties properties) {
    if (properties.has(unicode::Flag::default_ignorable)) return Spacing::invisible;
    if (properties.has(unicode::Flag::east_asian) && properties.script != unicode::Script::hangul)
        return Spacing::ideograph;
    const bool joins = properties.joining == unicode::Joining::join_causing ||
                       (properties.is_letter() && unicode::script_has(properties.script, unicode::ScriptFlag::joins));
    return joins ? Spacing::joined_letter : Spacing::letter;
}

inline Spacing spacing_of(const Paragraph& paragraph, std::uint32_t index, bool gaps) {
    const CharacterKind kind = paragraph.characters[index].kind;
    if (kind == CharacterKind::visible) return gaps ? spacing_of_letter(paragraph.properties[index]) : Spacing::letter;
    if (is_space(kind)) return Spacing::space;
    return kind == CharacterKind::tab ? Spacing::tab : Spacing::invisible;
}

// A line, and what is needed to arrange it again and to count it.
struct BuiltLine {
    Line line;
    Cut cut;
    std::uint32_t content = 0;  // cells that do not hang
    Slice<const std::uint32_t> order;
    Gaps gaps;
    std::uint32_t missing = 0;
    MissingCharacter first_missing;
};

// What shaping the whole segment gave for one character.
struct Measure {
    float advance;  // its share of its cluster's
    std::uint32_t first_glyph;
    bool starts_cluster;
    bool safe_to_cut;  // before this character, without shaping again
    bool may_break;    // before this character, by the line-breaking rules
};

// Everything is allocated in the arena's current Scope.
class LineBuilder {
public:
    LineBuilder(const Paragraph& paragraph, std::uint32_t begin, std::uint32_t end, const Letterings& letterings,
                Workspace& workspace)
        : paragraph_(paragraph),
          letterings_(letterings),
          workspace_(workspace),
          budget_(limits::line_fitting_passes * (std::uint64_t{end - begin} + 1)),
          begin_(begin),
          end_(end) {}

    [[nodiscard]] const Paragraph& paragraph() const { return paragraph_; }
    [[nodiscard]] const Letterings& letterings() const { return letterings_; }
    [[nodiscard]] std::uint32_t end() const { return end_; }
    // Valid after measure_characters, up to and including the segment's end.
    [[nodiscard]] const Measure& measure(std::uint32_t index) const { return measures_[index - begin_]; }

    // Shapes the whole segment as one line. Call it once, before measuring or building any line.
    Result<> shape_segment() {
        GLYPHMESH_LET(shaped, shape_range(paragraph_, begin_, end_, letterings_, workspace_));
        glyphs_ = shaped;
        return {};
    }

    // The width with no spacing or tabs.
    [[nodiscard]] double advance_sum() const {
        double sum = 0;
        for (const ShapedGlyph& glyph : glyphs_) sum += static_cast<double>(glyph.advance);
        return sum;
    }

    // Finds each character's width and where lines may break. Call it before building a line that is less than the
    // whole segment.
    Result<> measure_characters() {
        const std::uint32_t size = end_ - begin_;
        measures_ = {workspace_.arena.allocate<Measure>(size + 1), size + 1};
        if (measures_.data == nullptr) return out_of_memory;
        for (Measure& item : measures_) item = {};
        measures_[0] = {0, 0, true, true, false};
        measures_[size] = {0, glyphs_.size, true, true, true};
        for (std::uint32_t first = 0, last = 0; first < glyphs_.size; first = last) {
            last = cluster_end(paragraph_, glyphs_, first);
            Measure& item = measures_[glyphs_[first].cluster - begin_];
            if (!item.starts_cluster) item = {0, first, true, !glyphs_[first].unsafe_to_break, false};
            for (std::uint32_t index = first; index < last; ++index) {
                item.advance += is_replaced(glyphs_[index]) ? stand_in_advance(glyphs_[index]) : glyphs_[index].advance;
            }
            share_advance(glyphs_[first].cluster, last < glyphs_.size ? glyphs_[last].cluster : end_);
        }
        const Arena::Scope scope(workspace_.arena);
        Array<unicode::LineBreak> breaks(workspace_.arena);
        if (!breaks.resize(size)) return out_of_memory;
        unicode::find_line_breaks({paragraph_.properties.data + begin_, size}, breaks.slice());
        for (std::uint32_t index = 1; index < size; ++index) {
            measures_[index].may_break = breaks[index] != unicode::LineBreak::prohibited &&
                                         paragraph_.characters[begin_ + index].starts_grapheme;
        }
        return {};
    }

    Result<> build(const Cut& cut, BuiltLine& built) {
        if (!budget_.spend(std::uint64_t{cut.end - cut.begin} + 1)) {
            return Error{ErrorCode::limit_exceeded, "the font's widths change too much at line breaks to fit the box"}
                .with_text_offset(paragraph_.characters[cut.begin].offset);
        }
        GLYPHMESH_LET(content, glyphs_between(cut.begin, cut.content_end));
        GLYPHMESH_LET(hanging, glyphs_between(cut.content_end, cut.end));
        const MarkerGlyphs marker = glyphs_of(cut.marker, letterings_[last_of(cut).lettering], letterings_);
        const std::size_t count = std::size_t{content.size} + marker.count + hanging.size;
        Cell* const cells = workspace_.arena.allocate<Cell>(count);
        if (cells == nullptr) return out_of_memory;

        built = {};
        built.cut = cut;
        built.content = content.size + marker.count;
        built.line = {.cells = {cells, static_cast<std::uint32_t>(count)},
                      .text_begin = paragraph_.characters[cut.begin].offset,
                      .text_end = paragraph_.characters[cut.end].offset,
                      .character_count = cut.end - cut.begin,
                      .right_to_left = paragraph_.level % 2 != 0};
        fill_cells(content, cut.content_end, cells, built);
        fill_marker(marker, cut, cells + content.size);
        fill_cells(hanging, cut.end, cells + built.content, built);
        if (paragraph_.bidirectional) {
            GLYPHMESH_TRY(reorder(content, built));
        }
        built.line.height = height_of(built);
        built.gaps = arrange(built.line, built.content, built.order, letterings_);
        return {};
    }

private:
    // The last character that does not hang, whose word and lettering a marker takes; in an empty line, the next one.
    [[nodiscard]] const Character& last_of(const Cut& cut) const {
        return paragraph_.characters[cut.content_end - (cut.content_end > cut.begin ? 1 : 0)];
    }

    // A line is as high as its tallest part.
    [[nodiscard]] LineHeight height_of(const BuiltLine& built) const {
        LineHeight height = letterings_[paragraph_.characters[built.cut.begin].lettering].line_height;
        if (letterings_.styled()) {
            for (const Cell& cell : built.line.cells) height.include(letterings_[cell.lettering].line_height);
        }
        return height;
    }

    // A blank glyph gives way only to a stand-in of the caller's.
    [[nodiscard]] bool is_replaced(const ShapedGlyph& glyph) const {
        return glyph.missing && (glyph.id == 0 || letterings_.style.options.stand_in != 0);
    }
    [[nodiscard]] float stand_in_advance(const ShapedGlyph& glyph) const {
        const Character& character = paragraph_.characters[glyph.cluster];
        return set_alone(letterings_.style.stand_in(), character.run.upright, letterings_[character.lettering],
                         letterings_)
            .advance;
    }

    // A line may break within a ligature, at a soft hyphen for instance, so each of its letters gets a part.
    void share_advance(std::uint32_t begin, std::uint32_t end) {
        const auto is_letter = [this](std::uint32_t index) {
            return paragraph_.characters[index].starts_grapheme && !paragraph_.hangs(index);
        };
        std::uint32_t letters = 1;
        for (std::uint32_t index = begin + 1; index < end; ++index) letters += is_letter(index) ? 1U : 0U;
        if (letters == 1) return;
        const float part = measures_[begin - begin_].advance /= static_cast<float>(letters);
        for (std::uint32_t index = begin + 1; index < end; ++index) {
            if (is_letter(index)) measures_[index - begin_].advance = part;
        }
    }

    // A line must not keep the kerning or the half of a ligature that belongs with the next.
    Result<Slice<const ShapedGlyph>> glyphs_between(std::uint32_t begin, std::uint32_t end) {
        if (begin == end) return Slice<const ShapedGlyph>{};
        if (begin == begin_ && end == end_) return glyphs_;
        if (measures_.empty() || !measure(begin).safe_to_cut || !measure(end).safe_to_cut) {
            return shape_range(paragraph_, begin, end, letterings_, workspace_);
        }
        const std::uint32_t first = measure(begin).first_glyph;
        return Slice<const ShapedGlyph>{glyphs_.data + first, measure(end).first_glyph - first};
    }

    void fill_cells(Slice<const ShapedGlyph> glyphs, std::uint32_t end, Cell* cells, BuiltLine& built) const {
        const bool gaps = has_gaps(letterings_);
        for (std::uint32_t index = 0; index < glyphs.size;) {
            const std::uint32_t last = cluster_end(paragraph_, glyphs, index);
            const std::uint32_t cluster = glyphs[index].cluster;
            const std::uint32_t next = last < glyphs.size ? glyphs[last].cluster : end;
            const Character& character = paragraph_.characters[cluster];
            const Spacing spacing = spacing_of(paragraph_, cluster, gaps);
            for (; index < last; ++index) {
                const ShapedGlyph& glyph = glyphs[index];
                cells[index] = {.x = 0,
                                .advance = glyph.advance,
                                .x_offset = glyph.x_offset,
                                .y_offset = glyph.y_offset,
                                .text_begin = character.offset,
                                .text_end = paragraph_.characters[next].offset,
                                .word = character.word,
                                .lettering = character.lettering,
                                .id = glyph.id,
                                .font = character.run.font,
                                .level = character.run.level,
                                .spacing = spacing,
                                .placed = !glyph.invisible,
                                .missing = glyph.missing,
                                .upright = character.run.upright};
                if (!glyph.missing) continue;
                if (is_replaced(glyph)) use_glyph(cells[index], letterings_.style.stand_in());
                if (built.missing++ == 0) built.first_missing = find_missing(glyph.cluster, next);
            }
        }
    }

    void use_glyph(Cell& cell, const MappedGlyph& mapped) const {
        const ShapedGlyph glyph = set_alone(mapped, cell.upright, letterings_[cell.lettering], letterings_);
        cell.advance = glyph.advance;
        cell.x_offset = glyph.x_offset;
        cell.y_offset = glyph.y_offset;
        cell.id = glyph.id;
        cell.font = mapped.font;
        cell.placed = mapped.placed;
    }

    GLYPHMESH_BEGIN_COLD

    // Which character of a cluster the font lacks. If none, it is the dotted circle that marks a false vowel.
    [[nodiscard]] MissingCharacter find_missing(std::uint32_t index, std::uint32_t end) const {
        const Character& first = paragraph_.characters[index];
        const Font& font = letterings_.font(letterings_[first.lettering], first.run.font);
        while (!first.blank && index < end && can_draw(font, {paragraph_.text.data + index, 1})) ++index;
        if (index == end) return {shaping::dotted_circle, first.offset};
        return {paragraph_.text[index], paragraph_.characters[index].offset};
    }

    // A hyphen stands for the soft hyphen and runs with its word. An ellipsis stands for no character. In a column both
    // lie on their side.
    void fill_marker(const MarkerGlyphs& marker, const Cut& cut, Cell* cells) const {
        const bool hyphen = cut.marker == Marker::hyphen;
        for (std::uint32_t index = 0; index < marker.count; ++index) {
            const Character& before = last_of(cut);
            Cell& cell = cells[index];
            cell = {};
            cell.text_begin = paragraph_.characters[cut.content_end].offset;
            cell.text_end = paragraph_.characters[cut.end].offset;
            cell.word = before.word;
            cell.lettering = before.lettering;
            cell.level = hyphen ? before.run.level : paragraph_.level;
            use_glyph(cell, marker.glyph);
        }
    }

    // Rules L1 and L2 of the bidirectional algorithm.
    Result<> reorder(Slice<const ShapedGlyph> content, BuiltLine& built) const {
        const Cut& cut = built.cut;
        const Slice<Cell> cells = built.line.cells;
        Array<std::uint32_t> order(workspace_.arena);
        if (!order.resize(built.content)) return out_of_memory;
        const Arena::Scope scope(workspace_.arena);
        Array<std::uint8_t> character_levels(workspace_.arena);
        Array<std::uint8_t> cell_levels(workspace_.arena);
        if (!character_levels.resize(cut.content_end - cut.begin) || !cell_levels.resize(built.content))
            return out_of_memory;

        for (std::uint32_t index = 0; index < character_levels.size(); ++index) {
            character_levels[index] = paragraph_.characters[cut.begin + index].run.level;
        }
        unicode::reset_line_levels({paragraph_.properties.data + cut.begin, character_levels.size()}, paragraph_.level,
                                   character_levels.slice());
        for (std::uint32_t index = 0; index < cells.size; ++index) {
            Cell& cell = cells[index];
            if (index < content.size) {
                const bool continues = index > 0 && cells[index - 1].text_begin == cell.text_begin;
                cell.level = continues ? cells[index - 1].level : character_levels[content[index].cluster - cut.begin];
            }
            if (index < built.content) {
                cell_levels[index] = cell.level;
            } else {
                cell.level = paragraph_.level;
            }
        }
        unicode::visual_order(cell_levels.slice(), order.slice());
        built.order = order.slice();
        return {};
    }

    GLYPHMESH_END_COLD

    const Paragraph& paragraph_;
    const Letterings& letterings_;
    Workspace& workspace_;
    Slice<const ShapedGlyph> glyphs_;
    Slice<Measure> measures_;
    Budget budget_;
    std::uint32_t begin_;
    std::uint32_t end_;
};

}  // namespace glyphmesh::detail::layout
