// Everything that a caller can choose about where glyphs go. Lengths are in output units.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "choices.hpp"
#include "font.hpp"

namespace glyphmesh {

/// Chooses the default layout, which honours every field of LayoutOptions. It needs memory in proportion to the
/// longest paragraph.
struct FullLayout {};

/// The base direction of each paragraph.
enum class Direction : std::uint8_t {
    automatic,  ///< That of its first letter; left to right if it has none.
    left_to_right,
    right_to_left,
};

/// What becomes of text that does not fit its box.
enum class Overflow : std::uint8_t {
    visible,   ///< It runs over.
    cut,       ///< Lines and whole characters that do not fit are left out.
    ellipsis,  ///< As `cut`, and a line after which text is left out ends in an ellipsis.
    shrink,    ///< The text and its spacing are made smaller until it fits. Words are not broken.
};

struct TextBox {
    std::optional<float> width{};
    std::optional<float> height{};
    bool wrap = true;  ///< Whether lines break to stay within the width, and columns within the height.
    Overflow overflow = Overflow::visible;
    friend constexpr bool operator==(const TextBox&, const TextBox&) = default;
};

/// Which way lines run. Columns run from top to bottom and follow from right to left. They are lines turned a quarter
/// clockwise: Align::left is the top, and a baseline is a column's middle. TextBox and Anchor keep their meaning on the
/// page, and Anchor::origin is the middle of the first column's top edge.
enum class Flow : std::uint8_t {
    horizontal,
    vertical,          ///< Latin and the like lie on their side, by Unicode's vertical orientation.
    vertical_upright,  ///< They stand upright too, as on a shop sign, but for scripts whose letters join.
};

/// A part of a text with a look of its own. What is not set is as in the rest of the text. A letter with its marks, and
/// a ligature, take the style of their first character.
struct StyledRange {
    std::uint32_t begin = 0;  ///< In code units (bytes for UTF-8), between two characters.
    std::uint32_t end = 0;
    const Font* font = nullptr;   ///< Borrowed. What it lacks comes from the text's own font, then from the fallbacks.
    float scale = 1;              ///< Its size, as a multiple of the text's, from 1/64 to 64.
    std::string_view features{};  ///< Borrowed. They are added to those of LayoutOptions, and outrank them.
    std::optional<float> letter_spacing{};
    float rise = 0;                ///< Lifts it off the baseline; in a column, to the right.
    std::optional<float> depth{};  ///< In place of Options::depth.
    bool underline = false;
    bool strike_through = false;
    std::uint32_t id = 0;  ///< The caller's own number, such as a colour: PlacedGlyph::style_id.
};

/// `fallbacks`, `features`, `language` and `styles` are borrowed, and need last only for the call.
struct LayoutOptions {
    Align align = Align::start;
    Anchor anchor = Anchor::origin;
    bool kerning = true;
    /// Added between characters, but not after the last of a line. May be negative. Any value but 0 turns optional
    /// ligatures off.
    float letter_spacing = 0;
    float line_spacing = 1;            ///< From baseline to baseline, as a multiple of the font's own distance.
    std::optional<float> tab_width{};  ///< From one tab stop to the next. Unset: four spaces.
    float slant = 0;                   ///< Leans each glyph: x += slant * y. About 0.2 gives a synthetic italic.
    float stretch = 1;                 ///< Scales the width of glyphs and of their advances.
    /// Drawn in place of a character that no font has. If it is 0, or no font has it either, the missing-glyph box.
    char32_t stand_in = 0;
    /// Tried in order for what the font lacks or leaves blank. They do not change the height of lines.
    std::span<const Font> fallbacks{};

    // PlainLayout refuses what follows, and Align::justified.

    TextBox box{};
    Direction direction = Direction::automatic;
    /// OpenType features, separated by commas or spaces: "tnum" or "+tnum" is on, "-liga" is off, and "salt=2" picks
    /// an alternate.
    std::string_view features{};
    std::string_view language{};  ///< A BCP 47 tag such as "tr" or "zh-Hant", for the font's local forms.
    /// In the order of the text, and not overlapping. The error for a bad one has its `begin` as the text offset.
    std::span<const StyledRange> styles{};
    Flow flow = Flow::horizontal;
};

}  // namespace glyphmesh
