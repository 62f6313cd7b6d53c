// The definitions of what api/ declares for kept layouts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "../api/layout.hpp"
#include "../core/linkage.hpp"
#include "layout/contents.hpp"
#include "layout/ink.hpp"
#include "layout/queries.hpp"

namespace glyphmesh {

GLYPHMESH_INLINE Pieces::Pieces(const PlacedText& whole, const Rect* inks, Split split) {
    first_.piece_ = whole;
    first_.glyphs_ = whole.glyphs;
    first_.inks_ = inks;
    first_.split_ = split;
    first_.find_piece();
}

GLYPHMESH_INLINE void Pieces::Iterator::find_piece() {
    const auto together = [this](const PlacedGlyph& a, const PlacedGlyph& b) {
        if (split_ == Split::line || a.line != b.line) return a.line == b.line;
        if (a.rule_thickness > 0 || b.rule_thickness > 0) return &a == &b;
        return split_ == Split::word ? a.word == b.word : a.text_begin == b.text_begin;
    };
    piece_.glyphs = {};
    while (next_ < glyphs_.size()) {
        const std::size_t first = next_;
        Rect ink;
        for (; next_ < glyphs_.size() && together(glyphs_[first], glyphs_[next_]); ++next_) {
            detail::layout::unite(ink, inks_[next_]);
        }
        if (ink == Rect{}) continue;
        piece_.glyphs = glyphs_.subspan(first, next_ - first);
        piece_.origin = {ink.low.x / 2 + ink.high.x / 2, ink.low.y / 2 + ink.high.y / 2};
        return;
    }
}

GLYPHMESH_INLINE Layout::Layout(Layout&& other) noexcept
    : storage_(std::move(other.storage_)), contents_(std::exchange(other.contents_, nullptr)) {}

GLYPHMESH_INLINE Layout& Layout::operator=(Layout&& other) noexcept {
    storage_ = std::move(other.storage_);
    std::swap(contents_, other.contents_);
    return *this;
}

GLYPHMESH_INLINE const detail::layout::LayoutContents& Layout::contents() const {
    static constexpr detail::layout::LayoutContents empty{};
    return contents_ != nullptr ? *contents_ : empty;
}

GLYPHMESH_INLINE std::span<const PlacedGlyph> Layout::glyphs() const {
    return {contents().glyphs.data, contents().glyphs.size};
}
GLYPHMESH_INLINE std::span<const LayoutLine> Layout::lines() const {
    return {contents().lines.data, contents().lines.size};
}
GLYPHMESH_INLINE const TextMetrics& Layout::metrics() const { return contents().metrics; }
GLYPHMESH_INLINE const Rect& Layout::ink_box() const { return contents().ink_box; }

GLYPHMESH_INLINE PlacedText Layout::placed() const {
    return {.glyphs = glyphs(),
            .em_size = metrics().em_size,
            .advance_box = metrics().advance_box,
            .slant = contents().slant,
            .stretch = contents().stretch,
            .size = contents().size};
}
GLYPHMESH_INLINE Pieces Layout::pieces(Split split) const { return {placed(), contents().inks.data, split}; }

GLYPHMESH_INLINE std::optional<CharacterHit> Layout::character_at(Vec2 point) const {
    return detail::layout::character_at(contents(), point);
}
GLYPHMESH_INLINE std::optional<CharacterHit> Layout::character_at(const Ray& ray, float depth) const {
    return detail::layout::character_at(contents(), ray, depth);
}
GLYPHMESH_INLINE std::uint32_t Layout::offset_at(Vec2 point) const {
    return detail::layout::offset_at(contents(), point);
}
GLYPHMESH_INLINE Caret Layout::caret_at(std::size_t offset) const {
    return detail::layout::caret_at(contents(), offset);
}

}  // namespace glyphmesh
