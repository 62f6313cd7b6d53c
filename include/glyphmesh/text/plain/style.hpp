// What both layouts start from: the request, checked and turned into EM.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../api/font.hpp"
#include "../../api/lite/options.hpp"
#include "../../api/placed_text.hpp"
#include "../../api/result.hpp"
#include "../../api/text.hpp"
#include "../../core/attributes.hpp"
#include "../../core/checks.hpp"
#include "../../core/function_ref.hpp"
#include "../../core/limits.hpp"
#include "../../core/numbers.hpp"
#include "characters.hpp"

namespace glyphmesh::detail {

struct PlainRequest {
    const Font* font;
    Text text;
    float em_size;
    lite::LayoutOptions options;
};

// Gets each glyph in the order of the text, with the final metrics. It may use the Workspace under its own Scope.
using GlyphVisitor = FunctionRef<Result<>(const PlacedGlyph&, const TextMetrics&)>;

namespace layout {

GLYPHMESH_BEGIN_COLD

inline Result<> check_text_length(const Text& text) {
    if (text.size() > limits::text_units)
        return Error{ErrorCode::limit_exceeded, "the text has more than 2,147,483,647 code units"};
    return {};
}

inline Result<> check_request(const PlainRequest& request) {
    const lite::LayoutOptions& options = request.options;
    GLYPHMESH_TRY(check_text_length(request.text));
    if (!is_within(request.em_size, limits::least_em_size, limits::em_size)) {
        return bad_option(Field::size, "size must give an EM from 1e-20 to 1e20");
    }
    const float most_spacing = limits::spacing_em * request.em_size;
    if (!is_within(options.letter_spacing, -most_spacing, most_spacing)) {
        return bad_option(Field::letter_spacing, "letter_spacing must be within 10,000 EM of 0");
    }
    if (!is_within(options.line_spacing, 0, limits::spacing_em))
        return bad_option(Field::line_spacing, "line_spacing must be from 0 to 10,000");
    if (options.tab_width && !is_within(*options.tab_width, 0, most_spacing)) {
        return bad_option(Field::tab_width, "tab_width must be from 0 to 10,000 EM");
    }
    GLYPHMESH_TRY(check_slant_and_stretch(options.slant, options.stretch));
    if (options.align > Align::justified) return bad_option(Field::align, "align is not a value of Align");
    if (options.anchor > Anchor::baseline) return bad_option(Field::anchor, "anchor is not a value of Anchor");
    if (options.stand_in > 0x10'FFFF || is_between(options.stand_in, 0xD800, 0xDFFF)) {
        return bad_option(Field::stand_in, "stand_in is not a Unicode character");
    }
    if (options.fallbacks.size() > limits::fallback_fonts)
        return bad_option(Field::fallbacks, "fallbacks has more than 255 fonts");
    return {};
}

GLYPHMESH_END_COLD

// The text's own font is number 0, and the fallbacks follow. They are tried in the order of their numbers.
using FontNumber = std::int16_t;

// A glyph chosen by the character map alone.
struct MappedGlyph {
    float advance = 0;  // in EM, not yet stretched
    GlyphId id{};
    FontNumber font = 0;
    bool placed = true;  // false if it only takes up room
    bool missing = false;
};

// The room that a line takes across its baseline, in EM.
struct LineHeight {
    double ascent = 0;
    double descent = 0;  // at most the ascent
    double gap = 0;

    void include(const LineHeight& other) {
        *this = {greater(ascent, other.ascent), lesser(descent, other.descent), greater(gap, other.gap)};
    }
    [[nodiscard]] bool covers(const LineHeight& other) const {
        return ascent >= other.ascent && descent <= other.descent && gap >= other.gap;
    }
};

inline LineHeight line_height_of(const Font& font) {
    const Face& face = face_of(font);
    const LineMetrics metrics = line_metrics(face);
    const double unit = 1.0 / face.units_per_em;
    const double ascent = greater(metrics.ascent, metrics.descent) * unit;
    const double descent = lesser(metrics.ascent, metrics.descent) * unit;
    return {ascent, descent, metrics.line_gap * unit};
}

// Layout works in EM and in doubles, so that positions do not drift along a long line, and scales last.
class PlainStyle {
public:
    // The request must have passed check_request.
    explicit PlainStyle(const PlainRequest& request)
        : plain_options(request.options),
          line_height(line_height_of(*request.font)),
          font_(request.font),
          em_size_(request.em_size) {
        letter_spacing = in_em(plain_options.letter_spacing);
    }

    lite::LayoutOptions plain_options;
    LineHeight line_height;
    double letter_spacing = 0;

    [[nodiscard]] FontNumber font_count() const { return static_cast<FontNumber>(plain_options.fallbacks.size() + 1); }
    [[nodiscard]] const Font& font(FontNumber number) const {
        return number == 0 ? *font_ : plain_options.fallbacks[static_cast<std::size_t>(number - 1)];
    }

    [[nodiscard]] double in_em(float length) const {
        return static_cast<double>(length) / static_cast<double>(em_size_);
    }
    [[nodiscard]] double stretched(float length) const {
        return static_cast<double>(length) * static_cast<double>(plain_options.stretch);
    }
    // From one baseline down to the next.
    [[nodiscard]] double step_between(const LineHeight& above, const LineHeight& below) const {
        return greater(below.ascent - above.descent + (above.gap + below.gap) / 2, 0.0) *
               static_cast<double>(plain_options.line_spacing);
    }

    // The first tab stop after the pen, both measured from where the line starts.
    [[nodiscard]] double tab_stop_after(double pen) const {
        constexpr double spaces_to_a_tab = 4;
        constexpr double rounding = 1e-4;  // a pen that is this share of a tab short of a stop stands on it
        constexpr double most_stops = 4e9;
        const double width = plain_options.tab_width ? in_em(*plain_options.tab_width)
                                                     : spaces_to_a_tab * (stretched(space_width(' ')) + letter_spacing);
        if (width <= 0 || pen >= most_stops * width) return pen;
        return pen < 0 ? 0 : (static_cast<std::uint32_t>(pen / width + rounding) + 1) * width;
    }

    // From the first font that has the character, starting at `first`. Spaces come from the text's own font, and are
    // never missing.
    [[nodiscard]] MappedGlyph map(char32_t character, FontNumber first = 0) const {
        const CharacterKind kind = kind_of(character);
        if (is_space(kind)) return map_space(character);
        if (kind != CharacterKind::visible) return {.placed = false};
        for (FontNumber number = first; number < font_count(); ++number) {
            const GlyphId id = font(number).glyph_of(character);
            if (id != GlyphId{}) return {font(number).advance(id), id, number};
        }
        if (is_filler(character)) return {.placed = false};
        return {.advance = font_->advance(GlyphId{}), .missing = true};
    }

    // What is drawn for a character that no font has.
    [[nodiscard]] MappedGlyph stand_in() const {
        MappedGlyph glyph =
            plain_options.stand_in != 0 ? map(plain_options.stand_in) : MappedGlyph{font_->advance(GlyphId{})};
        glyph.missing = true;
        return glyph;
    }

private:
    [[nodiscard]] float space_width(char32_t space) const {
        const Face& face = face_of(*font_);
        return static_cast<float>(missing_space_width(face, space)) / static_cast<float>(face.units_per_em);
    }

    [[nodiscard]] MappedGlyph map_space(char32_t space) const {
        if (const GlyphId id = font_->glyph_of(space); id != GlyphId{}) return {font_->advance(id), id};
        const GlyphId blank = font_->glyph_of(' ');
        return {.advance = space_width(space), .id = blank, .placed = blank != GlyphId{}};
    }

    const Font* font_;
    float em_size_;
};

// Numbers the words of a text, given its characters in order.
class WordCounter {
public:
    std::uint32_t word_of(CharacterKind kind) {
        if (separates_words(kind)) {
            separated_ = started_;
        } else if (kind != CharacterKind::invisible) {
            word_ += separated_ ? 1 : 0;
            separated_ = false;
            started_ = true;
        }
        return word_;
    }

private:
    std::uint32_t word_ = 0;
    bool started_ = false;
    bool separated_ = false;
};

// Where the next line starts, given the line end that was just read.
inline std::uint32_t after_line_end(const Text& text, const Decoded& line_end) {
    const bool cr_lf =
        line_end.character == '\r' && line_end.end < text.size() && decode(text, line_end.end).character == '\n';
    return line_end.end + (cr_lf ? 1 : 0);
}

}  // namespace layout
}  // namespace glyphmesh::detail
