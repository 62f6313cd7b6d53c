// What a Layout holds, and how it is filled.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>

#include "../../api/layout.hpp"
#include "../../api/placed_text.hpp"
#include "../../api/result.hpp"
#include "../../core/array.hpp"
#include "../../core/workspace.hpp"
#include "../unicode/graphemes.hpp"
#include "composition.hpp"
#include "ink.hpp"

namespace glyphmesh::detail::layout {

// The stretch of a line that belongs to one grapheme cluster. The letters of a ligature share its width evenly. In a
// column, `left` and `right` are distances downward.
struct Spot {
    std::uint32_t text_begin;
    std::uint32_t text_end;
    float left;
    float right;
    bool right_to_left;
};

struct LayoutContents {
    Slice<PlacedGlyph> glyphs;
    Slice<Rect> inks;  // of each glyph
    Slice<LayoutLine> lines;
    Slice<Spot> spots;                 // in the order of the text
    Slice<std::uint32_t> first_spots;  // of each line, and the end of the last
    TextMetrics metrics;
    Rect ink_box;
    float size = 0;
    float slant = 0;
    float stretch = 1;
    bool vertical = false;

    // With x along the line, also in a column.
    [[nodiscard]] Rect box_of(std::uint32_t line) const { return along_lines(lines[line].advance_box, vertical); }
    [[nodiscard]] Slice<const Spot> spots_of(std::uint32_t line) const {
        return {spots.data + first_spots[line], first_spots[line + 1] - first_spots[line]};
    }
};

// An empty slice with room for `capacity` items, in the arena's kept bytes.
template <class T>
bool reserve_slice(Slice<T>& slice, std::uint64_t capacity, Arena& arena) {
    slice = {};
    if (capacity == 0) return true;
    if (capacity > Arena::most_items || capacity * sizeof(T) > SIZE_MAX / 4) return false;
    slice.data = static_cast<T*>(arena.keep(static_cast<std::size_t>(capacity) * sizeof(T)));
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

// A Layout's copies of the fonts that its glyphs use. A font that has not been among the last few is copied again,
// which keeps the search short where every range has a font of its own.
class FontCopies {
public:
    explicit FontCopies(Arena& storage) : storage_(storage) {}

    // Null when memory runs out.
    const Font* copy_of(const Font& font) {
        for (const Font* copy : recent_) {
            if (copy != nullptr && fingerprint(*copy) == fingerprint(font)) return copy;
        }
        void* const memory = storage_.keep(sizeof(Font));
        if (memory == nullptr) return nullptr;
        return recent_[count_++ % recent_size] = new (memory) Font(font);
    }

private:
    static constexpr std::uint32_t recent_size = 32;

    Arena& storage_;
    const Font* recent_[recent_size] = {};
    std::uint32_t count_ = 0;
};

class ContentsWriter {
public:
    ContentsWriter(const Text& text, const Letterings& letterings, const Block& block, Workspace& workspace,
                   Arena& storage, LayoutContents& contents)
        : text_(text),
          letterings_(letterings),
          block_(block),
          workspace_(workspace),
          fonts_(storage),
          contents_(contents) {}

    Result<> add_line(const Line& line) {
        const PlacedLine placed(line, letterings_, block_);
        const std::uint32_t glyph_begin = contents_.glyphs.size;
        GLYPHMESH_TRY(placed.visit_glyphs([this](const PlacedGlyph& glyph) { return add_glyph(glyph); }));
        double left = 0;
        double right = 0;
        for (std::uint32_t index = 0; index < line.cells.size; ++index) {
            const Cell& cell = line.cells[index];
            const bool starts_cluster = index == 0 || line.cells[index - 1].text_begin != cell.text_begin;
            const double edge = cell.x + static_cast<double>(cell.advance);
            left = lesser(starts_cluster ? cell.x : lesser(left, cell.x), edge);
            right = greater(starts_cluster ? cell.x : greater(right, cell.x), edge);
            if (index + 1 < line.cells.size && line.cells[index + 1].text_begin == cell.text_begin) continue;
            add_spots(text_,
                      {cell.text_begin, cell.text_end, block_.output(placed.left + left),
                       block_.output(placed.left + right), cell.level % 2 != 0},
                      contents_.spots);
        }
        append(contents_.first_spots, contents_.spots.size);
        const Rect box{{block_.output(placed.left), block_.output(placed.baseline + line.height.descent)},
                       {block_.output(placed.left + line.width), block_.output(placed.baseline + line.height.ascent)}};
        append(contents_.lines, {.advance_box = on_page(box, contents_.vertical),
                                 .baseline = block_.output(placed.baseline),
                                 .text_begin = line.text_begin,
                                 .text_end = line.text_end,
                                 .glyph_begin = glyph_begin,
                                 .glyph_end = contents_.glyphs.size,
                                 .right_to_left = line.right_to_left});
        return {};
    }

private:
    Result<> add_glyph(PlacedGlyph glyph) {
        glyph.font = fonts_.copy_of(*glyph.font);
        if (glyph.font == nullptr) return out_of_memory;
        const Result<Rect> ink = placed_ink(glyph);
        if (!ink) return ink.error().with_text_offset(glyph.text_begin);
        append(contents_.glyphs, glyph);
        unite(contents_.ink_box, append(contents_.inks, *ink));
        return {};
    }

    Result<Rect> placed_ink(const PlacedGlyph& glyph) const {
        const bool is_rule = glyph.rule_thickness > 0;
        GLYPHMESH_LET(own, is_rule ? Rect{{}, {glyph.advance, glyph.rule_thickness}}
                                   : ink_of(*glyph.font, glyph.id, contents_.slant, contents_.stretch, workspace_));
        if (!has_area(own)) return own;
        const float size = is_rule ? 1 : contents_.metrics.em_size * glyph.scale;
        const auto place = [&](Vec2 point) {
            return Vec2{glyph.position.x + point.x * size, glyph.position.y + point.y * size};
        };
        const Rect turned = on_page(own, glyph.sideways);
        return Rect{place(turned.low), place(turned.high)};
    }

    const Text& text_;
    const Letterings& letterings_;
    const Block& block_;
    Workspace& workspace_;
    FontCopies fonts_;
    LayoutContents& contents_;
};

// The contents lie in the kept bytes of `storage`.
inline Result<const LayoutContents*> make_contents(const LayoutRequest& request, float size, Workspace& workspace,
                                                   Arena& storage) {
    GLYPHMESH_TRY(check_full_request(request));
    const Arena::Scope scope(workspace.arena);
    Composition composition(request, workspace);
    GLYPHMESH_TRY(composition.measure(true));
    const Style& style = composition.letterings().style;
    const Block block = composition.block();
    void* const memory = storage.keep(sizeof(LayoutContents));
    if (memory == nullptr) return out_of_memory;
    LayoutContents& contents = *new (memory) LayoutContents;
    contents.metrics = block.metrics();
    contents.size = size;
    contents.slant = style.options.slant;
    contents.stretch = style.options.stretch;
    contents.vertical = style.vertical;

    const std::uint64_t lines = contents.metrics.line_count;
    if (!reserve_slice(contents.glyphs, composition.glyph_count(), storage) ||
        !reserve_slice(contents.inks, composition.glyph_count(), storage) ||
        !reserve_slice(contents.lines, lines, storage) ||
        !reserve_slice(contents.spots, composition.character_count(), storage) ||
        !reserve_slice(contents.first_spots, lines + 1, storage)) {
        return out_of_memory;
    }
    append(contents.first_spots, std::uint32_t{0});
    ContentsWriter writer(request.text, composition.letterings(), block, workspace, storage, contents);
    GLYPHMESH_TRY(composition.visit_lines([&writer](const Line& line) { return writer.add_line(line); }));
    return &contents;
}

}  // namespace glyphmesh::detail::layout
