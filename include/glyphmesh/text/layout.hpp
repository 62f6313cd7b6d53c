// Layout: a laid-out text that can be kept, asked about and meshed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "../core/arena.hpp"
#include "../core/result.hpp"
#include "../core/workspace.hpp"
#include "layout/contents.hpp"
#include "layout/pieces.hpp"
#include "layout/queries.hpp"
#include "placed_text.hpp"

namespace glyphmesh {

class Layout;

namespace detail {
// After a failure the Layout is empty.
inline Result<> lay_out_into(Layout& kept, const LayoutRequest& request, Workspace& workspace);
}  // namespace detail

/// Filled by Mesher::lay_out, and empty until then or after a failure. It keeps copies of its Fonts, so only their
/// bytes must outlive it, not the text or the options. Filling it again reuses its memory, and ends the life of all
/// that was borrowed from it; moving it does not. Lengths are in output units, and offsets in the text's code units.
class Layout {
public:
    /// On the heap.
    Layout() : Layout(detail::heap_allocator()) {}
    /// In the caller's bytes, which must outlive it: about 80 for each character, 44 for each line and sizeof(Font) for
    /// each font.
    explicit Layout(std::span<std::byte> buffer) : storage_(buffer) {}
    explicit Layout(const Allocator& allocator) : storage_(allocator) {}
    /// The other is left empty and without memory; assign to it before filling it again.
    Layout(Layout&& other) noexcept
        : storage_(std::move(other.storage_)), contents_(std::exchange(other.contents_, {})) {}
    /// Exchanges the two.
    Layout& operator=(Layout&& other) noexcept {
        storage_ = std::move(other.storage_);
        std::swap(contents_, other.contents_);
        return *this;
    }
    ~Layout() = default;

    /// In the order of the text, also where it runs right to left.
    [[nodiscard]] std::span<const PlacedGlyph> glyphs() const { return {contents_.glyphs.data, contents_.glyphs.size}; }
    [[nodiscard]] std::span<const LayoutLine> lines() const { return {contents_.lines.data, contents_.lines.size}; }
    [[nodiscard]] const TextMetrics& metrics() const { return contents_.metrics; }
    /// The tight box around all outlines. All zeros if nothing is drawn.
    [[nodiscard]] const Rect& ink_box() const { return contents_.ink_box; }

    /// The whole text, for Mesher::text.
    [[nodiscard]] PlacedText placed() const {
        return {.glyphs = glyphs(),
                .em_size = contents_.metrics.em_size,
                .advance_box = contents_.metrics.advance_box,
                .slant = contents_.slant,
                .stretch = contents_.stretch};
    }
    /// The text in pieces, each for Mesher::text.
    [[nodiscard]] Pieces pieces(Split split) const { return {placed(), contents_.inks.data, split}; }

    /// The character whose part of a line holds the point, whether or not its ink does. Nothing outside the lines.
    [[nodiscard]] std::optional<CharacterHit> character_at(Vec2 point) const {
        return detail::layout::character_at(contents_, point);
    }
    /// The first character that a ray meets, from any side, with the lines as thick as `depth` around z = 0.
    [[nodiscard]] std::optional<CharacterHit> character_at(const Ray& ray, float depth) const {
        return detail::layout::character_at(contents_, ray, depth);
    }
    /// The offset at which a click on the point puts the caret: the nearest, also for a point outside the text.
    [[nodiscard]] std::uint32_t offset_at(Vec2 point) const { return detail::layout::offset_at(contents_, point); }
    /// The caret before the character at an offset: on its left, or on its right if it runs right to left. An offset
    /// within a character counts as its start. At or past the end of a line's text, the caret follows its last
    /// character.
    [[nodiscard]] Caret caret_at(std::size_t offset) const { return detail::layout::caret_at(contents_, offset); }

private:
    friend Result<> detail::lay_out_into(Layout& kept, const detail::LayoutRequest& request,
                                         detail::Workspace& workspace);

    detail::Arena storage_;
    detail::layout::LayoutContents contents_;
};

inline Result<> detail::lay_out_into(Layout& kept, const LayoutRequest& request, Workspace& workspace) {
    const Font font = *request.font;  // it may be one of the copies that are about to be overwritten
    // Nothing else allocates from this arena, so the contents outlive the Scope until the next filling reuses its
    // bytes.
    const Arena::Scope scope(kept.storage_);
    layout::LayoutContents contents;
    const Result<> filled = layout::fill_contents({&font, request.text, request.em_size, request.options}, workspace,
                                                  kept.storage_, contents);
    kept.contents_ = filled ? contents : layout::LayoutContents{};
    return filled;
}

}  // namespace glyphmesh
