#include "text.hpp"

#include <glyphmesh/io/encode/output.hpp>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "paints.hpp"
#include "typesetting.hpp"

namespace glyphmesh::svg {

namespace {

// Outlines that are painted as one. Fonts wind either way, so each has its own.
struct Word {
    const Span* span;
    const Font* font;              // null for an underline
    std::optional<Colour> colour;  // of a part of an emoji
    Steps steps{};
};

class Outliner {
public:
    explicit Outliner(const Visit& text) : text_(text), mesher_(text.reading.mesher) {}

    void add(const SetGlyph& set) {
        const PlacedGlyph& glyph = set.glyph;
        if (glyph.rule_thickness > 0)
            return append(set, nullptr, {}, outline_of(Box::at({0, 0}, {glyph.advance, glyph.rule_thickness})));
        const Result<> added =
            glyph.font->is_colour_glyph(glyph.id) || is_single_line(glyph.font) ? add_layers(set) : add_outline(set);
        if (!added) text_.document().fail_at(text_.element, added.error().message(), added.error().code());
    }

    std::vector<Word>& words() { return words_; }

private:
    bool is_single_line(const Font* font) {
        if (std::exchange(last_font_, font) != font) is_last_single_line_ = font->is_single_line();
        return is_last_single_line_;
    }

    Result<> add_outline(const SetGlyph& set) {
        Steps steps;
        GLYPHMESH_TRY(
            mesher_.outline(*set.glyph.font, set.glyph.id, [&](const PathStep& step) { steps.push_back(step); }));
        append(set, set.glyph.font, {}, std::move(steps));
        return {};
    }

    // For a glyph that is more than what its outline fills.
    Result<> add_layers(const SetGlyph& set) {
        const PlacedGlyph alone{.font = set.glyph.font, .id = set.glyph.id};
        const Options options{.curve_quality = text_.reading.options.curve_quality};
        GLYPHMESH_LET(layers, mesher_.layers(PlacedText{.glyphs = {&alone, 1}, .em_size = 1}, options));
        for (const FlatLayer& layer : layers) {
            const Outline outline = layer.shape.outline();
            append(set, set.glyph.font, layer.colour, {outline.begin(), outline.end()});
        }
        return {};
    }

    void append(const SetGlyph& set, const Font* font, std::optional<Colour> colour, Steps steps) {
        text_.reading.count_steps(steps.size());
        map_points(steps, set.to_text);
        if (words_.empty() || words_.back().span != set.span || words_.back().font != font ||
            words_.back().colour != colour)
            words_.push_back({set.span, font, colour});
        words_.back().steps.insert(words_.back().steps.end(), steps.begin(), steps.end());
    }

    const Visit& text_;
    Mesher& mesher_;
    std::vector<Word> words_;
    const Font* last_font_ = nullptr;
    bool is_last_single_line_ = false;
};

}  // namespace

Node read_text(const Visit& text) {
    const Letters letters(text);
    Outliner outliner(text);
    for (const SetGlyph& glyph : typeset(letters, text.reading.mesher)) {
        if (!text.document().failure()) outliner.add(glyph);
    }
    Node node;
    for (const Word& word : outliner.words()) node.box.include(box_of(word.steps));
    for (Word& word : outliner.words()) {
        Visit visit = word.span->visit;
        visit.style[Property::fill_rule] = visit.style[Property::clip_rule] = {};  // a font's contours may overlap
        const std::string own_colour = word.colour ? detail::hex_of(*word.colour) : "";
        if (word.colour) visit.style[Property::fill] = own_colour;
        Node painted = paint_outline(visit, std::move(word.steps), node.box);
        painted.opacity = word.span->opacity;
        node.add_aside(std::move(painted));
    }
    return node;
}

}  // namespace glyphmesh::svg
