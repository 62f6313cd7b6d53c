// Element: one part of a model, which adds to it or cuts it.
#pragma once

#include <cstddef>
#include <optional>

#include "colour.hpp"
#include "options.hpp"
#include "source.hpp"
#include "vectors.hpp"

namespace glyphmesh {

/// A Model of more elements gives ErrorCode::limit_exceeded.
inline constexpr std::size_t most_elements = 4096;

/// A source with its own size, place, height and colour. An array of them is a Model.
struct Element {
    Source source;  ///< Anything but a Model.
    /// As Options::size. Unset: the first element's, after any fit; for the first, that of the call's options.
    std::optional<float> size{};
    /// From its back to its front. Unset: likewise, but a cut then goes right through.
    std::optional<float> depth{};
    float turn = 0;  ///< In degrees, counter-clockwise about its origin.
    Vec2 at{};       ///< Where its origin goes, after the turn.
    float lift = 0;  ///< How far its back lies in front of the first element's back. The first must have 0.
    /// Elements of one colour are united, and so are those that have none. It reaches a sink as GlyphInfo::colour.
    std::optional<Colour> colour{};
    bool cut = false;  ///< It is taken out of the elements before it, and out of the plate.
    /// Its own layout, fit, anchor, growth, least width, mask, arc or path, join, bevel, draft and relief. Any other
    /// field that is set here gives ErrorCode::bad_option: the rest belong to the whole model. Unset: the first element
    /// takes those of the call's options, and a later one the defaults.
    std::optional<Options> options{};
};

}  // namespace glyphmesh
