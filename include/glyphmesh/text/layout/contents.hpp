// What a Layout holds, and how it is filled.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>

#include "../../core/array.hpp"
#include "../../core/result.hpp"
#include "../../core/workspace.hpp"
#include "../placed_text.hpp"
#include "../unicode/graphemes.hpp"
#include "composition.hpp"
#include "ink.hpp"

namespace glyphmesh {

/// One line of a Layout, in output units.
struct LayoutLine {
    Rect advance_box{};  ///< Its advances across, less the spaces that hang past a wrapped end; ascent to descent.
    float baseline = 0;
    std::uint32_t text_begin = 0;  ///< Its characters, without the line end and without any that were cut off.
    std::uint32_t text_end = 0;
    std::uint32_t glyph_begin = 0;  ///< Its part of Layout::glyphs.
    std::uint32_t glyph_end = 0;
    bool right_to_left = false;  ///< The direction of its paragraph.
};

namespace detail::layout {

// The stretch of a line that belongs to one grapheme cluster. The letters of a ligature share its width evenly.
struct Spot {
    std::uint32_t text_begin;
    std::uint32_t text_end;
    float left;
    float right;
    bool right_to_left;
};

struct LayoutContents {
    Slice<Font> fonts;
    Slice<PlacedGlyph> glyphs;
    Slice<Rect> inks;  // of each glyph
    Slice<LayoutLine> lines;
    Slice<Spot> spots;                 // in the order of the text
    Slice<std::uint32_t> first_spots;  // of each line, and the end of the last
    TextMetrics metrics;
    Rect ink_box;
    float slant = 0;
    float stretch = 1;

    [[nodiscard]] Slice<const Spot> spots_of(std::uint32_t line) const {
        return {spots.data + first_spots[line], first_spots[line + 1] - first_spots[line]};
    }
};

// An empty slice with room for `capacity` items.
template <class T>
bool reserve_slice(Slice<T>& slice, std::uint64_t capacity, Arena& arena) {
    slice = {capacity <= INT32_MAX ? arena.allocate<T>(static_cast<std::size_t>(capacity)) : nullptr, 0};
    return slice.data != nullptr;
}
template <class T>
T& append(Slice<T>& slice, const T& item) {
    return *new (slice.data + slice.size++) T(item);
}

// Shares the stretch `whole` among the grapheme clusters in its text.
inline void add_spots(const Text& text, const Spot& whole, Slice<Spot>& spots) {
    const std::uint32_t first = spots.size;
    unicode::GraphemeBreaker graphemes;
    for (std::uint32_t offset = whole.text_begin; offset < whole.text_end;) {
        const Decoded decoded = decode(text, offset);
        if (graphemes.starts_cluster(unicode::properties_of(decoded.character))) {
            // The place of an invisible character, which takes no share, is marked by `left`.
            const bool shares = offset == whole.text_begin || kind_of(decoded.character) != CharacterKind::invisible;
            append(spots, {offset, offset, shares ? 1.0F : 0.0F, 0, whole.right_to_left});
        }
        spots[spots.size - 1].text_end = offset = decoded.end;
    }
    float shares = 0;
    for (std::uint32_t index = first; index < spots.size; ++index) shares += spots[index].left;
    const float start = whole.right_to_left ? whole.right : whole.left;
    const float finish = whole.right_to_left ? whole.left : whole.right;
    float taken = 0;
    float edge = start;
    for (std::uint32_t index = first; index < spots.size; ++index) {
        Spot& spot = spots[index];
        taken += spot.left;
        const float next = taken < shares ? start + (finish - start) * (taken / shares) : finish;
        spot.left = lesser(edge, next);
        spot.right = greater(edge, next);
        edge = next;
    }
}

class ContentsWriter {
public:
    ContentsWriter(const Text& text, const Style& style, const Block& block, Workspace& workspace,
                   LayoutContents& contents)
        : text_(text), style_(style), block_(block), workspace_(workspace), contents_(contents) {}

    Result<> add_line(const Line& line) const {
        const PlacedLine placed(line, style_, block_);
        const std::uint32_t glyph_begin = contents_.glyphs.size;
        double left = 0;
        double right = 0;
        for (std::uint32_t index = 0; index < line.cells.size; ++index) {
            const Cell& cell = line.cells[index];
            if (cell.placed) {
                GLYPHMESH_TRY(add_glyph(placed.glyph(cell), cell.font));
            }
            const bool starts_cluster = index == 0 || line.cells[index - 1].text_begin != cell.text_begin;
            const double edge = cell.x + style_.stretched(cell.advance);
            left = lesser(starts_cluster ? cell.x : lesser(left, cell.x), edge);
            right = greater(starts_cluster ? cell.x : greater(right, cell.x), edge);
            if (index + 1 < line.cells.size && line.cells[index + 1].text_begin == cell.text_begin) continue;
            add_spots(text_,
                      {cell.text_begin, cell.text_end, block_.output(placed.left + left),
                       block_.output(placed.left + right), cell.level % 2 != 0},
                      contents_.spots);
        }
        append(contents_.first_spots, contents_.spots.size);
        append(
            contents_.lines,
            {.advance_box = {{block_.output(placed.left), block_.output(placed.baseline + style_.descent)},
                             {block_.output(placed.left + line.width), block_.output(placed.baseline + style_.ascent)}},
             .baseline = block_.output(placed.baseline),
             .text_begin = line.text_begin,
             .text_end = line.text_end,
             .glyph_begin = glyph_begin,
             .glyph_end = contents_.glyphs.size,
             .right_to_left = line.right_to_left});
        return {};
    }

private:
    Result<> add_glyph(PlacedGlyph glyph, std::uint32_t font) const {
        glyph.font = &contents_.fonts[font];
        const Result<Rect> own = ink_of(*glyph.font, glyph.id, contents_.slant, contents_.stretch, workspace_);
        if (!own) return own.error().with_text_offset(glyph.text_begin);
        const float size = contents_.metrics.em_size;
        const auto place = [&](Vec2 point) {
            return Vec2{glyph.position.x + point.x * size, glyph.position.y + point.y * size};
        };
        append(contents_.glyphs, glyph);
        unite(contents_.ink_box,
              append(contents_.inks, has_area(*own) ? Rect{place(own->low), place(own->high)} : Rect{}));
        return {};
    }

    const Text& text_;
    const Style& style_;
    const Block& block_;
    Workspace& workspace_;
    LayoutContents& contents_;
};

// The contents are allocated in the current Scope of `storage`.
inline Result<> fill_contents(const LayoutRequest& request, Workspace& workspace, Arena& storage,
                              LayoutContents& contents) {
    GLYPHMESH_TRY(check_full_request(request));
    const Arena::Scope scope(workspace.arena);
    Composition composition(request, workspace);
    GLYPHMESH_TRY(composition.measure(true));
    const Style& style = composition.style();
    const Block block = composition.block();
    contents.metrics = block.metrics();
    contents.slant = style.options.slant;
    contents.stretch = style.options.stretch;

    const std::uint64_t lines = contents.metrics.line_count;
    if (!reserve_slice(contents.fonts, style.font_count(), storage) ||
        !reserve_slice(contents.glyphs, composition.cell_count(), storage) ||
        !reserve_slice(contents.inks, composition.cell_count(), storage) ||
        !reserve_slice(contents.lines, lines, storage) ||
        !reserve_slice(contents.spots, composition.character_count(), storage) ||
        !reserve_slice(contents.first_spots, lines + 1, storage)) {
        return out_of_memory;
    }
    for (std::uint32_t index = 0; index < style.font_count(); ++index) append(contents.fonts, style.font(index));
    append(contents.first_spots, std::uint32_t{0});
    const ContentsWriter writer(request.text, style, block, workspace, contents);
    return composition.visit_lines([&writer](const Line& line) { return writer.add_line(line); });
}

}  // namespace detail::layout
}  // namespace glyphmesh
