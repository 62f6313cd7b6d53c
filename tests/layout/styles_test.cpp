// Ranges of a text with a font, size or decoration of their own.
#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <limits>
#include <random>
#include <string>
#include <vector>

#include "support/fonts.hpp"
#include "support/layout_rules.hpp"

BOOST_AUTO_TEST_SUITE(layout_styles)

using namespace glyphmesh;
using support::is_close;
using support::kept_layout;
using support::Typeset;
using support::typeset;
using Ranges = std::vector<StyledRange>;

struct Fonts {
    Font sans = support::font("DejaVuSans.ttf");
    Font serif = support::font("texgyrepagella-regular.otf");
    Font arabic = support::font("Amiri-Regular.ttf");
    Font hebrew = support::font("NotoSansHebrew-Regular.ttf");
};

std::vector<PlacedGlyph> rules_of(std::span<const PlacedGlyph> glyphs) {
    std::vector<PlacedGlyph> rules;
    std::copy_if(glyphs.begin(), glyphs.end(), std::back_inserter(rules),
                 [](const PlacedGlyph& glyph) { return glyph.rule_thickness > 0; });
    return rules;
}

struct Run {
    std::string text;
    const Font* font;
    float scale;
};

// Checks a line against its runs, from left to right, each set alone at its own size.
void check_line(const Layout& layout, const std::string& text, const std::vector<Run>& runs, float baseline) {
    float pen = 0;
    for (const Run& run : runs) {
        const Typeset alone = typeset(*run.font, run.text, {}, 10 * run.scale);
        const std::size_t offset = text.find(run.text);
        std::vector<PlacedGlyph> own;
        std::copy_if(layout.glyphs().begin(), layout.glyphs().end(), std::back_inserter(own), [&](const auto& glyph) {
            return glyph.text_begin >= offset && glyph.text_begin < offset + run.text.size();
        });
        BOOST_REQUIRE_EQUAL(own.size(), alone.glyphs.size());
        for (std::size_t index = 0; index < own.size(); ++index) {
            const PlacedGlyph& wanted = alone.glyphs[index];
            BOOST_CHECK(own[index].id == wanted.id && own[index].scale == run.scale);
            BOOST_CHECK(own[index].font->family_name().view() == run.font->family_name().view());
            BOOST_CHECK(is_close(own[index].position.x, pen + wanted.position.x));
            BOOST_CHECK(is_close(own[index].position.y, baseline + wanted.position.y));
        }
        pen += alone.width();
    }
}

BOOST_FIXTURE_TEST_CASE(a_wrapped_paragraph_is_its_runs_set_alone, Fonts) {
    const Run to{"To ", &sans, 1};
    const Run office{"office AVA ", &serif, 2};
    const Run shalom{"\u05E9\u05B8\u05C1\u05DC\u05D5\u05B9\u05DD", &hebrew, 1.5F};
    const Run salam{"\u0633\u064E\u0644\u0627\u0645", &arabic, 0.75F};
    const Run last{", Yet", &sans, 0.5F};
    std::string text;
    Ranges ranges;
    for (const Run& run : {to, office, shalom, salam, last}) {
        const auto begin = static_cast<std::uint32_t>(text.size());
        text += run.text;
        ranges.push_back({begin, static_cast<std::uint32_t>(text.size()), run.font, run.scale});
    }
    const LayoutOptions options{.box = {.width = 120.0F}, .styles = ranges};
    const Layout layout = kept_layout(sans, text, options, 10);
    BOOST_REQUIRE_EQUAL(layout.lines().size(), 2U);

    const FontMetrics upper = serif.metrics();
    const FontMetrics lower = hebrew.metrics();
    const float step = 20 * (upper.line_gap / 2 - upper.descent) + 15 * (lower.line_gap / 2 + lower.ascent);
    check_line(layout, text, {to, office}, 0);
    check_line(layout, text, {salam, shalom, last}, -step);
    BOOST_CHECK(is_close(layout.metrics().advance_box.high.y, 20 * upper.ascent));
    BOOST_CHECK_EQUAL(support::layout_fault(sans, text, options, 10), "");
}

BOOST_FIXTURE_TEST_CASE(shaping_goes_on_across_a_change_of_colour, Fonts) {
    const Font copy = sans;
    for (const std::u16string_view text : {u"AVAT", u"Tfix", u"\u0633\u0644\u0627\u0645"}) {
        const Ranges ranges{{.begin = 1, .end = 2, .depth = 3.0F, .id = 7}, {.begin = 2, .end = 3, .font = &copy}};
        const Typeset styled = typeset(sans, text, {.styles = ranges});
        BOOST_CHECK(support::same_glyphs(styled.glyphs, typeset(sans, text).glyphs, 0));
        for (const PlacedGlyph& glyph : styled.glyphs) {
            BOOST_CHECK_EQUAL(glyph.style_id, glyph.text_begin == 1 ? 7U : 0U);
            BOOST_CHECK_EQUAL(glyph.depth.value_or(0), glyph.text_begin == 1 ? 3 : 0);
        }
    }
}

BOOST_FIXTURE_TEST_CASE(letters_join_across_sizes_and_keep_their_marks, Fonts) {
    const Ranges second{{.begin = 1, .end = 2, .scale = 2}};
    const Typeset whole = typeset(sans, u"\u0628\u0628\u0628");
    const Typeset styled = typeset(sans, u"\u0628\u0628\u0628", {.styles = second});
    for (std::size_t index = 0; index < 3; ++index) BOOST_CHECK(styled.glyphs[index].id == whole.glyphs[index].id);
    BOOST_CHECK(
        support::same_glyphs(typeset(sans, u"q\u0301", {.styles = second}).glyphs, typeset(sans, u"q\u0301").glyphs));
}

BOOST_FIXTURE_TEST_CASE(features_spacing_and_rise_apply_to_their_range, Fonts) {
    const Ranges small{{.begin = 1, .end = 3, .features = "smcp"}};
    const Typeset capitals = typeset(serif, "aa1", {.features = "onum", .styles = small});
    const Typeset alone = typeset(serif, "a1", {.features = "onum,smcp"});
    BOOST_CHECK(capitals.glyphs[0].id == serif.glyph_of('a') && capitals.glyphs[1].id != serif.glyph_of('a'));
    BOOST_CHECK(capitals.glyphs[1].id == alone.glyphs[0].id && capitals.glyphs[2].id == alone.glyphs[1].id);

    const Ranges spaced{{.begin = 1, .end = 3, .letter_spacing = 4.0F, .rise = 3}};
    const Typeset raised = typeset(sans, "nnnn", {.styles = spaced}, 10);
    const float n = raised.glyphs[0].advance;
    const Vec2 places[] = {{0, 0}, {n + 2, 3}, {2 * n + 6, 3}, {3 * n + 8, 0}};
    for (std::size_t index = 0; index < 4; ++index) {
        BOOST_CHECK(is_close(raised.glyphs[index].position.x, places[index].x));
        BOOST_CHECK(is_close(raised.glyphs[index].position.y, places[index].y));
    }
    BOOST_CHECK(is_close(raised.height(), typeset(sans, "n", {}, 10).height() + 3));
}

BOOST_FIXTURE_TEST_CASE(a_range_falls_back_on_the_text_and_then_its_fallbacks, Fonts) {
    const Font fallbacks[] = {support::font("NotoSansThai-Regular.ttf")};
    const Ranges ranges{{.begin = 0, .end = 4, .font = &hebrew, .scale = 2}};
    const Typeset set = typeset(serif, u"\u05D0a\u0E01\u4E00", {.fallbacks = fallbacks, .styles = ranges});
    BOOST_CHECK(set.glyphs[0].font == &hebrew && set.glyphs[1].font == &serif && set.glyphs[2].font == fallbacks);
    BOOST_CHECK(set.glyphs[3].missing && is_close(set.glyphs[3].advance, 2 * serif.advance(GlyphId{})));
}

BOOST_FIXTURE_TEST_CASE(a_box_counts_the_height_of_each_line, Fonts) {
    const float line = typeset(sans, "n").height();
    const Ranges tall{{.begin = 4, .end = 5, .scale = 3}};
    const auto fit = [&](const char* text, float lines, Overflow overflow) {
        return kept_layout(sans, text, {.box = {2.2F, lines * line, true, overflow}, .styles = tall});
    };
    BOOST_CHECK_EQUAL(fit("n\nn\nn", 5, Overflow::cut).lines().size(), 3U);
    BOOST_CHECK_EQUAL(fit("n\nn\nn", 4.9F, Overflow::cut).lines().size(), 2U);
    const Layout shortened = fit("n\nn n", 4.9F, Overflow::ellipsis);
    BOOST_CHECK(shortened.lines().size() == 2 && shortened.glyphs().back().id == sans.glyph_of(0x2026));
    BOOST_CHECK(is_close(fit("n\nn\nn", 2.5F, Overflow::shrink).metrics().em_size, 0.5, 2e-3));
}

BOOST_FIXTURE_TEST_CASE(rules_lie_where_the_font_wants_them, Fonts) {
    // DejaVu Sans has 2,048 units. Its underline is 90 thick below -40, and its strike-through 102 below 530.
    const Ranges ranges{{.begin = 2, .end = 5, .scale = 2, .underline = true, .strike_through = true, .id = 9}};
    const Layout layout = kept_layout(sans, "n n n n", {.styles = ranges}, 1024);
    const std::vector<PlacedGlyph> rules = rules_of(layout.glyphs());
    BOOST_REQUIRE_EQUAL(rules.size(), 2U);
    BOOST_CHECK(rules[0].position.y == -130 && rules[0].rule_thickness == 90);
    BOOST_CHECK(rules[1].position.y == 428 && rules[1].rule_thickness == 102);
    for (const PlacedGlyph& rule : rules) {
        BOOST_CHECK(rule.text_begin == 2 && rule.text_end == 5 && rule.style_id == 9);
        BOOST_CHECK_EQUAL(rule.position.x, typeset(sans, "n ", {}, 1024).width());
        BOOST_CHECK_EQUAL(rule.advance, typeset(sans, "n n", {}, 2048).width());
    }
    BOOST_CHECK_EQUAL(layout.ink_box().low.y, -130);
    BOOST_CHECK_EQUAL(std::ranges::distance(layout.pieces(Split::word)), 6);
    BOOST_CHECK_EQUAL(std::ranges::distance(layout.pieces(Split::line)), 1);
}

BOOST_FIXTURE_TEST_CASE(rules_follow_wraps_and_directions, Fonts) {
    const auto rules = [&](std::u16string_view text, const Ranges& ranges, LayoutOptions options = {}) {
        options.styles = ranges;
        return rules_of(typeset(sans, text, options).glyphs);
    };
    const auto wrapped = rules(u"nn nn", {{.end = 5, .underline = true}}, {.box = {.width = 2.0F}});
    BOOST_REQUIRE_EQUAL(wrapped.size(), 2U);
    BOOST_CHECK(is_close(wrapped[0].advance, wrapped[1].advance) && wrapped[1].line == 1);

    const std::u16string_view mixed = u"n\u05D0\u05D1n";
    BOOST_CHECK_EQUAL(rules(mixed, {{.end = 4, .underline = true}}).size(), 1U);
    const auto parted = rules(mixed, {{.end = 2, .underline = true}});
    BOOST_REQUIRE_EQUAL(parted.size(), 2U);
    BOOST_CHECK(is_close(parted[1].position.x, typeset(sans, u"n\u05D1").width()));

    const Ranges colours{{.end = 1, .underline = true},
                         {.begin = 1, .end = 2, .underline = true},
                         {.begin = 2, .end = 3, .underline = true, .id = 1}};
    const auto spaced = rules(u"nnn", colours, {.letter_spacing = 1});
    BOOST_REQUIRE_EQUAL(spaced.size(), 2U);
    BOOST_CHECK(is_close(spaced[0].advance, spaced[1].position.x));
}

BOOST_FIXTURE_TEST_CASE(a_bad_range_is_refused_with_its_position, Fonts) {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    const std::pair<StyledRange, const char*> cases[] = {
        {{4, 2}, "before it begins"},
        {{2, 7}, "past the text"},
        {{1, 2}, "the one before"},
        {{3, 4}, "within a character"},
        {{2, 3}, "within a character"},
        {{.begin = 2, .end = 4, .scale = std::nextafter(64.0F, 65.0F)}, "styles.scale"},
        {{.begin = 2, .end = 4, .scale = std::nextafter(1 / 64.0F, 0.0F)}, "styles.scale"},
        {{.begin = 2, .end = 4, .scale = nan}, "styles.scale"},
        {{.begin = 2, .end = 4, .features = "toolong"}, "features"},
        {{.begin = 2, .end = 4, .letter_spacing = nan}, "styles.letter_spacing"},
        {{.begin = 2, .end = 4, .rise = 1e5F}, "styles.rise"},
        {{.begin = 2, .end = 4, .depth = -1.0F}, "styles.depth"}};
    for (const auto& [range, words] : cases) {
        const Ranges ranges{{0, 2}, range};
        const Typeset refused = typeset(sans, "ab\u00E9cd", {.styles = ranges});
        BOOST_CHECK_MESSAGE(support::refuses(refused, words), words);
        BOOST_CHECK(refused.metrics.error().text_offset() == range.begin);
    }
    const Ranges edges{{0, 0}, {.begin = 0, .end = 4, .scale = 64}, {.begin = 4, .end = 5, .scale = 1 / 64.0F}, {6, 6}};
    BOOST_CHECK(typeset(sans, "ab\u00E9cd", {.styles = edges}).metrics);
    BOOST_CHECK(support::refuses(typeset<PlainLayout>(sans, "ab\u00E9cd", {.styles = edges}), "styles"));
}

BOOST_FIXTURE_TEST_CASE(random_styles_keep_the_rules_of_every_layout, Fonts) {
    const std::u16string_view letters = u"AVfi  n\t\n\u00AD\u0301\u05D0\u05D11\u0644\u0627\u65E5\u300C\u2026";
    const Font* const fonts[] = {nullptr, &serif, &arabic};
    std::mt19937 random(5);
    const auto below = [&random](std::uint32_t count) { return static_cast<std::uint32_t>(random() % count); };
    for (int round = 0; round < 200; ++round) {
        std::u16string text;
        while (text.size() < 40) text += letters[random() % letters.size()];
        Ranges ranges;
        for (std::uint32_t begin = below(5); begin < 32; begin = ranges.back().end + below(3)) {
            ranges.push_back({.begin = begin,
                              .end = begin + below(8),
                              .font = fonts[below(3)],
                              .scale = 0.5F * static_cast<float>(1 + below(4)),
                              .rise = static_cast<float>(below(3)) - 1,
                              .underline = below(2) == 0,
                              .strike_through = below(4) == 0,
                              .id = below(2)});
        }
        const LayoutOptions options{.align = static_cast<Align>(below(6)),
                                    .anchor = static_cast<Anchor>(below(10)),
                                    .box = {static_cast<float>(1 + below(12)), static_cast<float>(1 + below(12)),
                                            below(4) != 0, static_cast<Overflow>(below(4))},
                                    .styles = ranges,
                                    .flow = static_cast<Flow>(below(3))};
        BOOST_TEST_INFO("round " << round);
        BOOST_CHECK_EQUAL(support::layout_fault(sans, text, options), "");
    }
}

BOOST_AUTO_TEST_SUITE_END()
