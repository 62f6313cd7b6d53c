// Which solids a transform moves together.
#pragma once

#include <cstdint>

#include "../api/sink.hpp"
#include "../api/transform.hpp"

namespace glyphmesh::detail {

// The last solid that was given a transform. It takes along those that belong to it: a colour glyph's further pieces, a
// letter's marks, and a plate's text.
class Leader {
public:
    Leader() = default;
    Leader(const Transform& given, const GlyphInfo& info)
        : transform(given),
          centre(info.centre),
          text_begin_(info.glyph.text_begin),
          text_end_(letter_end(info.glyph)),
          is_plate_(info.is_plate) {}

    [[nodiscard]] bool is_followed_by(const GlyphInfo& next) const {
        const bool is_same_letter =
            text_begin_ < text_end_ && next.glyph.text_begin == text_begin_ && letter_end(next.glyph) == text_end_;
        return next.piece > 0 || is_same_letter || is_plate_;
    }

    Transform transform;
    Vec3 centre;

private:
    // An underline is no part of a letter, and nor is a glyph that the caller has placed without any text.
    static std::uint32_t letter_end(const PlacedGlyph& glyph) {
        return glyph.rule_thickness > 0 ? glyph.text_begin : glyph.text_end;
    }

    std::uint32_t text_begin_ = 0;
    std::uint32_t text_end_ = 0;
    bool is_plate_ = false;
};

}  // namespace glyphmesh::detail
