#include "typesetting.hpp"

#include <algorithm>
#include <span>
#include <string>

namespace glyphmesh::svg {

namespace {

// How far below the baseline the point lies that y names, in pixels.
double drop_of(const Span& span) {
    const auto is = [&](std::string_view word) { return span.visit.style.is(Property::dominant_baseline, word); };
    if (!span.visit.style.has(Property::dominant_baseline)) return -span.rise;
    const FontMetrics metrics = span.fonts.front()->metrics();
    float in_em = 0;
    if (is("middle")) in_em = metrics.x_height / 2;
    if (is("central")) in_em = (metrics.ascent + metrics.descent) / 2;
    if (is("mathematical")) in_em = metrics.ascent / 2;
    if (is("hanging")) in_em = metrics.ascent * 0.8F;
    if (is("text-before-edge") || is("before-edge") || is("text-top")) in_em = metrics.ascent;
    if (is("text-after-edge") || is("after-edge") || is("text-bottom") || is("ideographic")) in_em = metrics.descent;
    return in_em * span.visit.style.font_size - span.rise;
}

// In the layout's own syntax.
std::string features_of(const Style& style) {
    constexpr std::size_t most = 32;
    std::string features = style.is(Property::font_variant, "small-caps") ? "smcp" : "";
    const std::vector<std::string_view> settings = split(style[Property::font_feature_settings], ',');
    for (const std::string_view setting : std::span(settings).first(std::min(settings.size(), most))) {
        const std::vector<std::string_view> words = words_of(setting);
        const std::string_view tag = words.empty() ? "" : unquoted(words.front());
        const auto is_plain = [](char unit) { return (unit >= 'a' && unit <= 'z') || (unit >= '0' && unit <= '9'); };
        if (tag.size() != 4 || !std::all_of(tag.begin(), tag.end(), is_plain)) continue;
        features.append(words.back() == "0" || words.back() == "off" ? " -" : " +").append(tag);
    }
    return features;
}

// A stretch of letters that is laid out and anchored by itself.
class Chunk {
public:
    Chunk(std::span<const Letter> letters, std::string_view text)
        : letters_(letters), text_(text), lead_(*letters.front().span), style_(lead_.visit.style) {
        const std::string mode = lower_case(std::string(style_[Property::writing_mode]));
        is_vertical_ = (mode.starts_with("tb") || mode.starts_with("vertical")) && !lead_.baseline;
        along_ = is_vertical_ ? Point{0, 1} : Point{1, 0};
        for (const Letter& letter : letters) size_ = std::max(size_, letter.span->visit.style.font_size);
    }

    // Moves the pen to where the chunk ends.
    void set(Mesher& mesher, Point& pen, std::vector<SetGlyph>& set_glyphs) {
        const Letter& first = letters_.front();
        pen = {first.x.value_or(pen.x), first.y.value_or(pen.y)};
        if (lead_.baseline) pen = {lead_.baseline->start, 0};
        if (size_ == 0) return;
        lay_out(mesher);
        add_shifts();
        settle_length();
        const bool is_backward = style_.is(Property::direction, "rtl") && !is_vertical_;
        const double share = style_.is(Property::text_anchor, "middle")               ? 0.5
                             : style_.is(Property::text_anchor, "end") != is_backward ? 1
                                                                                      : 0;
        const Point start = pen - along_ * (share * length_);
        for (const PlacedGlyph& glyph : glyphs_) place(glyph, start, set_glyphs);
        pen = start + shifts_.back() + along_ * (length_ - dot(shifts_.back() - shifts_.front(), along_));
    }

private:
    [[nodiscard]] std::uint32_t offset_of(const Letter& letter) const {
        return letter.offset - letters_.front().offset;
    }

    [[nodiscard]] std::size_t index_of(const PlacedGlyph& glyph) const {
        const auto is_not_after = [&](const Letter& letter) { return offset_of(letter) <= glyph.text_begin; };
        return static_cast<std::size_t>(std::partition_point(letters_.begin(), letters_.end(), is_not_after) -
                                        letters_.begin() - 1);
    }

    // From the chunk's start, in pixels, with y downward.
    [[nodiscard]] Point position_of(const PlacedGlyph& glyph) const {
        return Point{glyph.position.x, -glyph.position.y} * size_;
    }

    [[nodiscard]] StyledRange style_for(const Letter& letter, const Font* font) const {
        constexpr double most_spacing = 100;
        const Visit& visit = letter.span->visit;
        const std::string lines = lower_case(std::string(visit.style[Property::text_decoration]));
        const double spacing = visit.length(Property::letter_spacing).value_or(0) / size_;
        return {.begin = offset_of(letter),
                .font = font,
                .scale = static_cast<float>(std::max(visit.style.font_size / size_, 1.0 / 64)),
                .letter_spacing = static_cast<float>(std::clamp(spacing, -most_spacing, most_spacing)),
                .underline = lines.find("underline") != std::string::npos,
                .strike_through = lines.find("line-through") != std::string::npos};
    }

    [[nodiscard]] std::vector<StyledRange> styles() const {
        std::vector<StyledRange> styles;
        const Span* span = nullptr;
        for (const Letter& letter : letters_) {
            const std::vector<const Font*>& fonts = letter.span->fonts;
            const auto holder =
                std::find_if(fonts.begin(), fonts.end(), [&](const Font* font) { return font->has(letter.character); });
            const Font* const font = holder == fonts.end() ? fonts.front() : *holder;
            if (span == letter.span && styles.back().font == font) continue;
            if (span != nullptr) styles.back().end = offset_of(letter);
            styles.push_back(style_for(letter, font));
            span = letter.span;
        }
        styles.back().end = static_cast<std::uint32_t>(text_.size());
        return styles;
    }

    // At size 1, so that no font-size is out of the layout's range.
    void lay_out(Mesher& mesher) {
        Reading& reading = lead_.visit.reading;
        const std::vector<StyledRange> ranges = styles();
        const std::string features = features_of(style_);
        const Options options{.layout = {.kerning = !style_.is(Property::font_kerning, "none"),
                                         .fallbacks = reading.options.fonts.first(std::min<std::size_t>(
                                             reading.options.fonts.size(), detail::limits::fallback_fonts)),
                                         .direction = style_.is(Property::direction, "rtl") && !is_vertical_
                                                          ? Direction::right_to_left
                                                          : Direction::left_to_right,
                                         .features = features,
                                         .styles = ranges,
                                         .flow = is_vertical_ ? Flow::vertical : Flow::horizontal}};
        const Result<TextMetrics> metrics =
            mesher.walk(*lead_.fonts.front(), text_, options, [&](const PlacedGlyph& glyph) {
                glyphs_.push_back(glyph);
                if (glyph.missing) reading.fonts.note_missing(letters_[index_of(glyph)].character);
                if (letters_[index_of(glyph)].character == ' ')
                    length_ = std::max(length_, dot(position_of(glyph), along_) + glyph.advance * size_);
            });
        if (!metrics) reading.document.fail_at(lead_.visit.element, metrics.error().message(), metrics.error().code());
        const Rect& box = metrics->advance_box;
        length_ = std::max(length_, (is_vertical_ ? box.high.y - box.low.y : box.high.x - box.low.x) * size_);
    }

    void add_shifts() {
        Point sum{0, 0};
        for (const Letter& letter : letters_) {
            sum = sum + Point{letter.dx.value_or(0), letter.dy.value_or(0)};
            shifts_.push_back(sum);
            if (letter.character == ' ')
                sum = sum + along_ * letter.span->visit.length(Property::word_spacing).value_or(0);
        }
        length_ += dot(shifts_.back() - shifts_.front(), along_);
    }

    // As textLength asks.
    void settle_length() {
        const Span* const span = letters_.front().stretched_by;
        const double wanted =
            span != nullptr ? span->visit.length("textLength", span->visit.viewport.x).value_or(0) : 0;
        if (wanted <= 0 || length_ <= 0) return;
        if (span->visit.attribute("lengthAdjust") == "spacingAndGlyphs") {
            stretch_ = wanted / length_;
        } else if (letters_.size() > 1) {
            const double gap = (wanted - length_) / static_cast<double>(letters_.size() - 1);
            for (std::size_t index = 0; index < shifts_.size(); ++index)
                shifts_[index] = shifts_[index] + along_ * (gap * static_cast<double>(index));
        }
        length_ = wanted;
    }

    void place(const PlacedGlyph& glyph, Point start, std::vector<SetGlyph>& set_glyphs) const {
        const std::size_t index = index_of(glyph);
        const Letter& letter = letters_[index];
        if (letter.span->visit.style.font_size == 0) return;
        const Matrix stretching = is_vertical_ ? scaling(1, stretch_) : scaling(stretch_, 1);
        const Point at = start + stretching(position_of(glyph) + shifts_[index]) +
                         Point{0, is_vertical_ ? 0 : drop_of(*letter.span)};
        Matrix placing = translation(at);
        if (lead_.baseline) {
            const double half = glyph.advance * size_ * stretch_ / 2;
            const std::optional<detail::Waypoint> middle = lead_.baseline->path.at(at.x + half);
            if (!middle) return;
            placing = translation(middle->at) * turning_to(middle->along) * translation({-half, at.y});
        }
        const bool is_rule = glyph.rule_thickness > 0;
        const double scale = is_rule ? size_ : size_ * glyph.scale;
        const double turn = (is_rule ? 0 : letter.turn.value_or(0)) + (glyph.sideways ? 90 : 0);
        set_glyphs.push_back({glyph, letter.span, placing * stretching * rotation(turn) * scaling(scale, -scale)});
    }

    std::span<const Letter> letters_;
    std::string_view text_;
    const Span& lead_;
    const Style& style_;
    bool is_vertical_ = false;
    Point along_{};
    double size_ = 0;  // the largest font size
    std::vector<PlacedGlyph> glyphs_;
    std::vector<Point> shifts_;  // for each letter, from where the layout has it
    double length_ = 0;
    double stretch_ = 1;
};

}  // namespace

std::vector<SetGlyph> typeset(const Letters& letters, Mesher& mesher) {
    constexpr std::size_t work_per_chunk = 1024;
    const std::span<const Letter> all = letters.all();
    std::vector<SetGlyph> glyphs;
    Point pen{0, 0};
    for (std::size_t first = 0, end = 0; first < all.size() && all[first].span->visit.document().spend(work_per_chunk);
         first = end) {
        for (++end; end < all.size() && !letters.starts_chunk(end);) ++end;
        const std::string_view text =
            std::string_view(letters.text()).substr(0, end < all.size() ? all[end].offset : std::string::npos);
        Chunk(all.subspan(first, end - first), text.substr(all[first].offset)).set(mesher, pen, glyphs);
    }
    return glyphs;
}

}  // namespace glyphmesh::svg
