// A laid-out text in parts that can be meshed and moved one by one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "../placed_text.hpp"
#include "ink.hpp"

namespace glyphmesh {

/// What makes one piece.
enum class Split : std::uint8_t {
    line,
    word,   ///< A word that is broken over lines gives a piece on each.
    glyph,  ///< A letter keeps its marks, and a ligature stays whole.
};

/// A range of PlacedText, in the order of the text, from Layout::pieces. Each piece has the centre of its ink as its
/// `origin`: it meshes centred on itself, and moving that mesh by `origin` puts it back. Pieces that would draw nothing
/// are left out. The range and its pieces borrow from the Layout.
class Pieces {
public:
    class Iterator {
    public:
        using value_type = PlacedText;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;

        PlacedText operator*() const { return piece_; }
        Iterator& operator++() {
            find_piece();
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            find_piece();
            return before;
        }
        friend bool operator==(const Iterator& a, const Iterator& b) {
            return a.piece_.glyphs.data() == b.piece_.glyphs.data();
        }

    private:
        friend class Pieces;

        [[nodiscard]] bool together(const PlacedGlyph& a, const PlacedGlyph& b) const {
            return a.line == b.line &&
                   (split_ == Split::line || (split_ == Split::word ? a.word == b.word : a.text_begin == b.text_begin));
        }

        // Past the last piece there are no glyphs, as in a default-constructed Iterator.
        void find_piece() {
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

        PlacedText piece_;
        std::span<const PlacedGlyph> glyphs_;
        const Rect* inks_ = nullptr;
        std::size_t next_ = 0;
        Split split_ = Split::line;
    };

    [[nodiscard]] Iterator begin() const { return first_; }
    [[nodiscard]] Iterator end() const { return {}; }

private:
    friend class Layout;

    Pieces(const PlacedText& whole, const Rect* inks, Split split) {
        first_.piece_ = whole;
        first_.glyphs_ = whole.glyphs;
        first_.inks_ = inks;
        first_.split_ = split;
        first_.find_piece();
    }

    Iterator first_;
};

}  // namespace glyphmesh
