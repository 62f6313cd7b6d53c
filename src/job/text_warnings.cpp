#include "text_warnings.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <tuple>

#include "words.hpp"

namespace job {

namespace {

// A stand-in has another glyph than the character's own.
bool is_blank(const std::string& text, const gm::PlacedGlyph& glyph) {
    return glyph.id != gm::GlyphId{} &&
           glyph.id == glyph.font->glyph_of(gm::Text(text).decode(glyph.text_begin).character);
}

// A glyph stands for its whole cluster, in which the missing character may be a mark.
std::size_t missing_offset(const std::string& text, const gm::PlacedGlyph& glyph) {
    if (is_blank(text, glyph)) return glyph.text_begin;
    constexpr std::uint32_t most_bytes_searched = 64;
    const std::uint32_t last = std::min(glyph.text_end, glyph.text_begin + most_bytes_searched);
    for (std::size_t offset = glyph.text_begin; offset < last;) {
        const auto [character, end, well_formed] = gm::Text(text).decode(offset);
        if (!glyph.font->has(character)) return offset;
        offset = end;
    }
    return glyph.text_begin;
}

// Shaping marks a misspelt vowel with a dotted circle, which may be all that the font lacks.
bool lacks_only_circle(const std::string& text, const gm::PlacedGlyph& glyph) {
    return glyph.missing && glyph.id == gm::GlyphId{} && !glyph.font->has(U'\u25CC') &&
           glyph.font->has(gm::Text(text).decode(missing_offset(text, glyph)).character);
}

std::string fonts_lack(const Content& content) {
    return content.font_labels.front() + (content.fonts.size() == 1 ? " lacks " : " and its fallbacks lack ");
}

std::optional<Warning> of_missing_characters(const LaidOut& text) {
    const std::string& string = text.content.text;
    NameList names;
    for (const gm::PlacedGlyph& glyph : text.glyphs) {
        if (!glyph.missing || is_blank(string, glyph) || lacks_only_circle(string, glyph)) continue;
        names.add(describe_character(string, missing_offset(string, glyph)));
    }
    if (names.empty()) return {};
    return Warning{"fallback", fonts_lack(text.content) + names.joined() + "; --fallback adds a font"};
}

std::optional<Warning> of_blank_characters(const LaidOut& text) {
    NameList names;
    std::string_view reason;
    for (const gm::PlacedGlyph& glyph : text.glyphs) {
        if (!glyph.missing || !is_blank(text.content.text, glyph)) continue;
        names.add(describe_character(text.content.text, glyph.text_begin));
        if (reason.empty()) reason = glyph.font->warning();
    }
    if (names.empty()) return {};
    if (reason.empty()) reason = "the font has only a bitmap, bare lines or a blank";
    return Warning{"",
                   "nothing is drawn for " + names.joined() + ": " + std::string(reason) + "; --fallback adds a font"};
}

// Adds those that are turned on, and that neither `own` nor the content's fonts have. Layout has checked the list's
// form.
void add_lacking_features(std::string list, const gm::Font* own, const Content& content,
                          std::set<std::string>& lacking) {
    std::replace(list.begin(), list.end(), ' ', ',');
    for (std::string_view item : split(list, ',')) {
        if (item.empty() || item.starts_with('-') || item.ends_with("=0")) continue;
        if (item.starts_with('+')) item.remove_prefix(1);
        const std::string_view tag = item.substr(0, item.find('='));
        const auto has_it = [tag](const gm::Font& font) { return font.has_feature(tag); };
        if (own != nullptr && has_it(*own)) continue;
        if (std::none_of(content.fonts.begin(), content.fonts.end(), has_it)) lacking.emplace(tag);
    }
}

std::string quoted_list(const std::set<std::string>& names) {
    std::string list;
    for (const std::string& name : names) list += (list.empty() ? "" : ", ") + in_quotes(name);
    return list;
}

std::optional<Warning> of_missing_features(const LaidOut& text) {
    std::set<std::string> lacking;
    add_lacking_features(std::string(text.options.layout.features), nullptr, text.content, lacking);
    if (lacking.empty()) return {};
    return Warning{"features", fonts_lack(text.content) + "the --features " + quoted_list(lacking)};
}

std::optional<Warning> of_missing_marked_features(const LaidOut& text) {
    std::set<std::string> lacking;
    for (const gm::StyledRange& style : text.options.layout.styles) {
        add_lacking_features(std::string(style.features), style.font, text.content, lacking);
    }
    if (lacking.empty()) return {};
    return Warning{"markup", "--markup: the fonts lack the [features] " + quoted_list(lacking)};
}

std::optional<Warning> of_misspelt_vowel(const LaidOut& text) {
    for (const gm::PlacedGlyph& glyph : text.glyphs) {
        if (!lacks_only_circle(text.content.text, glyph)) continue;
        return Warning{"", describe_character(text.content.text, glyph.text_begin) +
                               " with the sign after it imitates a vowel that has its own character; a box marks that"};
    }
    return {};
}

std::optional<Warning> of_reordering(const LaidOut& text) {
    if (!text.metrics.needs_reordering) return {};
    return Warning{"",
                   "the text has a script whose letters need a reordering that is not done: they may be out of order"};
}

std::optional<Warning> of_truncation(const LaidOut& text) {
    if (!text.metrics.truncated) return {};
    return Warning{"overflow", "some of the text does not fit the box and is left out"};
}

std::optional<Warning> of_overflow(const LaidOut& text) {
    const gm::TextBox& box = text.options.layout.box;
    if (box.overflow != gm::Overflow::visible || text.glyphs.empty()) return {};
    const auto [low, high] = text.metrics.advance_box;
    for (const auto& [side, room, taken] :
         {std::tuple("width", box.width, high.x - low.x), std::tuple("height", box.height, high.y - low.y)}) {
        constexpr float rounding = 1.001F;
        if (!room || taken <= *room * rounding) continue;
        return Warning{side, "the text takes " + rounded(taken, Rounding::up) + ", and overflows " + as_flag(side) +
                                 ' ' + rounded(*room) + "; --overflow shrink makes it fit"};
    }
    return {};
}

std::optional<Warning> of_broken_word(const LaidOut& text) {
    const std::optional<std::uint32_t> offset = text.metrics.first_word_break;
    if (!offset) return {};
    const bool in_lines = text.options.layout.flow == gm::Flow::horizontal;
    const std::string side = in_lines ? "width" : "height";
    return Warning{side, std::string(in_lines ? "a word is wider" : "a word is longer") + " than --" + side +
                             ", and is broken before " + describe_character(text.content.text, *offset) + " at byte " +
                             std::to_string(*offset) + "; --fit-" + side + " scales the text to a " + side};
}

// Only a depth that was left to follow the size is a surprise.
std::optional<Warning> of_shrinking(gm::Mesher& mesher, const LaidOut& text) {
    const gm::Options& options = text.options;
    if (options.layout.box.overflow != gm::Overflow::shrink || options.depth) return {};
    gm::Options unboxed = options;
    unboxed.layout.box = {};
    const gm::Result<gm::TextMetrics> full = mesher.measure(text.content.fonts.front(), "", unboxed);
    if (!full || text.metrics.em_size >= full->em_size) return {};
    return Warning{"overflow", "--overflow shrink made the size " +
                                   rounded(options.size * text.metrics.em_size / full->em_size) +
                                   ", but the depth is still " + rounded(options.size / 5) + "; give --depth"};
}

}  // namespace

gm::Shape shape_alone(gm::Mesher& mesher, gm::PlacedGlyph glyph, const LaidOut& text, const gm::Options& options) {
    glyph.position = {};
    const gm::PlacedText alone{.glyphs = {&glyph, 1},
                               .em_size = text.metrics.em_size,
                               .slant = text.options.layout.slant,
                               .stretch = text.options.layout.stretch};
    return mesher.shape(alone, options);
}

std::vector<Warning> warn_of_text(gm::Mesher& mesher, const LaidOut& text) {
    std::vector<Warning> warnings;
    for (std::size_t index = 0; index < text.content.fonts.size(); ++index) {
        const std::string_view doubt = text.content.fonts[index].warning();
        if (!doubt.empty()) warnings.push_back({"", text.content.font_labels[index] + ": " + std::string(doubt)});
    }
    for (const std::optional<Warning>& warning :
         {of_missing_characters(text), of_blank_characters(text), of_missing_features(text),
          of_missing_marked_features(text), of_misspelt_vowel(text), of_reordering(text), of_truncation(text),
          of_overflow(text), of_broken_word(text), of_shrinking(mesher, text)}) {
        if (warning) warnings.push_back(*warning);
    }
    return warnings;
}

}  // namespace job
