// What the plain and the full layout have in common.
#include <stb_truetype.h>
#include <boost/test/unit_test.hpp>

#include <limits>
#include <random>
#include <string>
#include <tuple>

#include "support/fonts.hpp"
#include "support/layout.hpp"

BOOST_AUTO_TEST_SUITE(layout_both)

using namespace glyphmesh;
using support::is_close;
using support::Typeset;
using support::typeset;
using Kinds = std::tuple<PlainLayout, FullLayout>;

float advance_of(const Font& font, char32_t character) { return font.advance(font.glyph_of(character)); }

BOOST_AUTO_TEST_CASE_TEMPLATE(advances_kerning_and_lines_match_stb_truetype, Kind, Kinds) {
    for (const char* name : {"OpenSans-Regular.ttf", "DejaVuSerif.ttf"}) {
        stbtt_fontinfo reference;
        BOOST_REQUIRE(
            stbtt_InitFont(&reference, reinterpret_cast<const unsigned char*>(support::font_bytes(name).data()), 0));
        reference.gpos = 0;  // both fonts have all their pairs in `kern`, which stb_truetype reads in full
        int ascent = 0, descent = 0, gap = 0;
        stbtt_GetFontVMetrics(&reference, &ascent, &descent, &gap);
        const Font font = support::font(name);
        const std::string text = "AVATAR,To.Wry\nP.Yes";
        for (const bool kerning : {true, false}) {
            const Typeset result = typeset<Kind>(font, text, {.kerning = kerning}, 2048);
            BOOST_REQUIRE_EQUAL(result.glyphs.size(), text.size() - 1);
            int x = 0, kerned = 0;
            for (const PlacedGlyph& glyph : result.glyphs) {
                const std::uint32_t at = glyph.text_begin;
                if (at > 0 && text[at - 1] == '\n') x = 0;
                BOOST_CHECK_EQUAL(static_cast<int>(glyph.id), stbtt_FindGlyphIndex(&reference, text[at]));
                BOOST_CHECK(is_close(glyph.position.x, x, 0.01));
                BOOST_CHECK(is_close(glyph.position.y, -1.0 * glyph.line * (ascent - descent + gap), 0.01));
                int advance = 0;
                stbtt_GetCodepointHMetrics(&reference, text[at], &advance, nullptr);
                const int kern = stbtt_GetCodepointKernAdvance(&reference, text[at], text[at + 1]);
                x += advance + (kerning ? kern : 0);
                kerned += kern != 0 ? 1 : 0;
            }
            BOOST_CHECK_GT(kerned, 4);
            BOOST_CHECK(is_close(result.metrics->advance_box.high.y, ascent, 0.01));
            BOOST_CHECK(is_close(result.height(), 2 * (ascent - descent) + gap, 0.01));
        }
    }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(every_line_end_ends_one_line, Kind, Kinds) {
    const Font font = support::font("DejaVuSans.ttf");
    const Typeset result = typeset<Kind>(font, U"a\nb\r\nc\rd\u0085e\u2028f\u2029g\vh\fi\n", {.line_spacing = 2});
    BOOST_REQUIRE_EQUAL(result.glyphs.size(), 9U);
    BOOST_CHECK_EQUAL(result.metrics->line_count, 10U);
    const FontMetrics metrics = font.metrics();
    for (std::uint32_t line = 0; line < 9; ++line) {
        const PlacedGlyph& glyph = result.glyphs[line];
        BOOST_CHECK(glyph.line == line && glyph.word == line && glyph.position.x == 0);
        BOOST_CHECK(is_close(glyph.position.y, -2.0 * line * (metrics.ascent - metrics.descent + metrics.line_gap)));
    }
    BOOST_CHECK_EQUAL(typeset<Kind>(font, "\n\r").metrics->line_count, 3U);
    const Typeset empty = typeset<Kind>(font, Text());
    BOOST_CHECK(empty.glyphs.empty() && empty.metrics->line_count == 1 && empty.width() == 0);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(invisible_characters_draw_no_box_and_take_no_room, Kind, Kinds) {
    const Font font = support::font("NotoSansThai-Regular.ttf");
    const std::u32string text =
        std::u32string(U"\uFEFF\u0E01\u200B\u200D\uFE0F\u00AD\u2060\u3164\u0007\u001C") + U'\0' + U"\u0E02\r\n";
    for (const float spacing : {0.0F, 0.5F}) {
        const Typeset result = typeset<Kind>(font, text, {.letter_spacing = spacing});
        BOOST_CHECK_EQUAL(result.glyphs.size(), 2U);
        BOOST_CHECK_EQUAL(result.metrics->missing_characters, 0U);
        BOOST_CHECK(is_close(result.width(), advance_of(font, 0xE01) + spacing + advance_of(font, 0xE02)));
    }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(missing_spaces_keep_their_width, Kind, Kinds) {
    const Font font = support::font("lobster.otf");
    const std::pair<char32_t, float> spaces[] = {{0x2003, 1},
                                                 {0x3000, 1},
                                                 {0x2002, 0.5F},
                                                 {0x2009, 0.2F},
                                                 {0xA0, advance_of(font, ' ')},
                                                 {0x2007, advance_of(font, '0')}};
    for (const auto& [space, width] : spaces) {
        BOOST_REQUIRE(!font.has(space));
        const Typeset result = typeset<Kind>(font, Text(&space, 1));
        BOOST_CHECK(is_close(result.width(), width));
        BOOST_CHECK_EQUAL(result.metrics->missing_characters, 0U);
        BOOST_CHECK(result.glyphs.at(0).id == font.glyph_of(' '));
    }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(letter_spacing_is_even_and_adds_nothing_after_the_last, Kind, Kinds) {
    const Font font = support::font("DejaVuSerif.ttf");
    const std::string text = "office";
    const Typeset result = typeset<Kind>(font, text, {.kerning = false, .letter_spacing = 3}, 10);
    BOOST_REQUIRE_EQUAL(result.glyphs.size(), text.size());
    float x = 0;
    for (const PlacedGlyph& glyph : result.glyphs) {
        BOOST_CHECK(is_close(glyph.position.x, x));
        x += 10 * advance_of(font, static_cast<char32_t>(text[glyph.text_begin])) + 3;
    }
    BOOST_CHECK(is_close(result.width(), x - 3));
}

BOOST_AUTO_TEST_CASE_TEMPLATE(tabs_go_to_the_next_stop, Kind, Kinds) {
    const Font font = support::font("OpenSans-Regular.ttf");
    const Typeset given = typeset<Kind>(font, "a\tb\t\tc\n\td", {.letter_spacing = 1, .tab_width = 20.0F}, 10);
    BOOST_REQUIRE_EQUAL(given.glyphs.size(), 4U);
    BOOST_CHECK(is_close(given.glyphs[1].position.x, 20) && is_close(given.glyphs[2].position.x, 60));
    BOOST_CHECK(is_close(given.glyphs[3].position.x, 20));
    BOOST_CHECK(is_close(typeset<Kind>(font, "    \ta").glyphs.back().position.x, 8 * advance_of(font, ' ')));
    BOOST_CHECK(is_close(typeset<Kind>(font, "\ta", {.tab_width = 0.0F}).glyphs.back().position.x, 0));
}

BOOST_AUTO_TEST_CASE_TEMPLATE(alignment_and_anchors_move_whole_lines, Kind, Kinds) {
    const Font font = support::font("DejaVuSans.ttf");
    const float letter = advance_of(font, 'm');
    const std::pair<Align, float> aligns[] = {
        {Align::start, 0}, {Align::left, 0}, {Align::centre, 1}, {Align::right, 2}, {Align::end, 2}};
    for (const auto& [align, letters] : aligns) {
        const Typeset result = typeset<Kind>(font, "m\nmmm", {.align = align});
        BOOST_CHECK(is_close(result.glyphs.at(0).position.x, letters * letter) &&
                    is_close(result.glyphs.at(1).position.x, 0));
    }
    const Typeset origin = typeset<Kind>(font, "m\nmmm");
    for (int point = 0; point < 9; ++point) {
        const Typeset result = typeset<Kind>(font, "m\nmmm", {.anchor = static_cast<Anchor>(point + 1)});
        const Rect box = result.metrics->advance_box;
        const int row = point / 3;
        BOOST_CHECK(is_close(box.low.x, -0.5 * (point % 3) * origin.width()) &&
                    is_close(box.high.y, 0.5 * row * origin.height()));
        BOOST_CHECK(is_close(result.glyphs[0].position.x, box.low.x));
        BOOST_CHECK(is_close(result.glyphs[0].position.y, box.high.y - font.metrics().ascent));
    }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(stretch_scales_advances_but_not_spacing, Kind, Kinds) {
    const Font font = support::font("DejaVuSans.ttf");
    const Typeset result = typeset<Kind>(font, "AVA", {.letter_spacing = 0.25F, .stretch = 2});
    BOOST_CHECK(is_close(result.width(), 2 * typeset<Kind>(font, "AVA").width() + 0.5));
}

BOOST_AUTO_TEST_CASE_TEMPLATE(missing_characters_are_counted_found_and_replaced, Kind, Kinds) {
    const Font font = support::font("OpenSans-Regular.ttf");
    const char8_t* text = u8"\u00E9\u05D0b\n\U0001F600";
    const Typeset boxes = typeset<Kind>(font, text);
    BOOST_CHECK_EQUAL(boxes.metrics->missing_characters, 2U);
    BOOST_CHECK((boxes.metrics->first_missing == MissingCharacter{0x5D0, 2}));
    BOOST_CHECK(boxes.glyphs.at(1).missing && boxes.glyphs[1].id == GlyphId{} && !boxes.glyphs[0].missing);

    const Typeset marks = typeset<Kind>(font, text, {.stand_in = '?'});
    BOOST_CHECK(marks.glyphs.at(1).id == font.glyph_of('?') && marks.metrics->missing_characters == 2);
    BOOST_CHECK(is_close(marks.width(), typeset<Kind>(font, u8"\u00E9?b").width()));
    BOOST_CHECK(typeset<Kind>(font, text, {.stand_in = 0x5D1}).glyphs.at(1).id == GlyphId{});
    BOOST_CHECK_EQUAL(typeset<Kind>(font, text, {.stand_in = 0x200B}).glyphs.size(), 2U);

    const Font fallbacks[] = {support::font("lobster.otf"), support::font("NotoSansHebrew-Regular.ttf")};
    const Typeset helped = typeset<Kind>(font, text, {.fallbacks = fallbacks});
    BOOST_CHECK((helped.metrics->first_missing == MissingCharacter{0x1F600, 6}));
    BOOST_CHECK(helped.glyphs.at(1).font == &fallbacks[1] && helped.glyphs[1].id == fallbacks[1].glyph_of(0x5D0));
    BOOST_CHECK(helped.glyphs.at(2).font == &font);
    BOOST_CHECK(!typeset<Kind>(font, "all here").metrics->first_missing);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(words_and_offsets_count_through_the_text, Kind, Kinds) {
    const Font font = support::font("DejaVuSans.ttf");
    const Typeset result = typeset<Kind>(font, u" a\u00A0b  \U0001F600\tc\n d");
    std::string words;
    for (const PlacedGlyph& glyph : result.glyphs) words += std::to_string(glyph.word);
    BOOST_CHECK_EQUAL(words, "0000001223");
    BOOST_CHECK(result.glyphs.at(6).text_begin == 6 && result.glyphs[6].text_end == 8);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_long_line_does_not_drift, Kind, Kinds) {
    const Font font = support::font("texgyrepagella-regular.otf");
    const Typeset result = typeset<Kind>(font, std::string(100'001, 'n'), {.kerning = false, .letter_spacing = 0.1F});
    const double expected = 100'000 * (static_cast<double>(advance_of(font, 'n')) + 0.1);
    BOOST_CHECK(is_close(result.glyphs.back().position.x, expected, 2e-7 * expected));
}

BOOST_AUTO_TEST_CASE_TEMPLATE(options_are_checked_at_their_limits, Kind, Kinds) {
    namespace limits = detail::limits;
    const Font font = support::font("lobster.otf");
    const auto check = [&](const char* name, float least, float most, Typeset (*run)(const Font&, float)) {
        const float infinity = std::numeric_limits<float>::infinity();
        // A build that flushes denormals takes the very next float below 0 for 0.
        const float below = least == 0 ? -std::numeric_limits<float>::min() : std::nextafter(least, -infinity);
        for (const float good : {least, most}) BOOST_CHECK_MESSAGE(run(font, good).glyphs.size() == 2, name);
        for (const float bad : {below, std::nextafter(most, infinity), infinity, std::nanf("")}) {
            BOOST_CHECK_MESSAGE(support::refuses(run(font, bad), name), name);
        }
    };
    check("size", limits::least_em_size, limits::em_size,
          [](const Font& f, float v) { return typeset<Kind>(f, "a\tb", {}, v); });
    check("letter_spacing", -limits::spacing_em, limits::spacing_em,
          [](const Font& f, float v) { return typeset<Kind>(f, "a\tb", {.letter_spacing = v}); });
    check("line_spacing", 0, limits::spacing_em,
          [](const Font& f, float v) { return typeset<Kind>(f, "a\nb", {.line_spacing = v}); });
    check("tab_width", 0, limits::spacing_em,
          [](const Font& f, float v) { return typeset<Kind>(f, "a\tb", {.tab_width = v}); });
    check("slant", -limits::slant, limits::slant,
          [](const Font& f, float v) { return typeset<Kind>(f, "ab", {.slant = v}); });
    check("stretch", limits::least_stretch, limits::stretch,
          [](const Font& f, float v) { return typeset<Kind>(f, "ab", {.stretch = v}); });

    BOOST_CHECK(support::refuses(typeset<Kind>(font, "a", {.align = static_cast<Align>(6)}), "align"));
    BOOST_CHECK(support::refuses(typeset<Kind>(font, "a", {.anchor = static_cast<Anchor>(11)}), "anchor"));
    BOOST_CHECK(support::refuses(typeset<Kind>(font, "a", {.stand_in = 0xD800}), "stand_in"));
    std::vector<Font> fallbacks(limits::fallback_fonts - 1, font);
    fallbacks.push_back(support::font("DejaVuSans.ttf"));
    BOOST_CHECK(typeset<Kind>(font, U"\u05D0", {.fallbacks = fallbacks}).glyphs.at(0).font == &fallbacks.back());
    fallbacks.push_back(font);
    BOOST_CHECK(support::refuses(typeset<Kind>(font, "a", {.fallbacks = fallbacks}), "fallbacks"));
    // The size is checked before any of the text is read.
    BOOST_CHECK(typeset<Kind>(font, Text("", limits::text_units + 1)).metrics.error().code() ==
                ErrorCode::limit_exceeded);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(the_visitor_gets_final_metrics_and_can_stop_the_walk, Kind, Kinds) {
    const Font font = support::font("DejaVuSans.ttf");
    const LayoutOptions options{.align = Align::centre, .anchor = Anchor::centre};
    for (const std::size_t lines : {2U, 500U}) {
        const std::string text = support::repeated("some words\n", lines) + "and the widest line";
        detail::Workspace workspace(detail::heap_allocator());
        const Result<TextMetrics> measured = detail::lay_out(Kind{}, {&font, text, 1, &options}, workspace, {});
        std::size_t visits = 0;
        const auto stop = [&](const PlacedGlyph&, const TextMetrics& metrics) -> Result<> {
            BOOST_CHECK(support::same_metrics(metrics, *measured));
            workspace.clear_cache();
            if (++visits == 15) return Error{ErrorCode::sink_full, "full"};
            return {};
        };
        BOOST_CHECK(detail::lay_out(Kind{}, {&font, text, 1, &options}, workspace, stop).error().code() ==
                    ErrorCode::sink_full);
        BOOST_CHECK_EQUAL(visits, 15U);
    }
}

BOOST_AUTO_TEST_CASE(the_plain_layout_needs_no_memory_and_names_what_it_cannot_do) {
    const Font font = support::font("DejaVuSans.ttf");
    detail::Workspace nothing(std::span<std::byte>{});
    BOOST_CHECK_EQUAL(typeset<PlainLayout>(font, std::string(5000, 'a'), {}, 1, nothing).glyphs.size(), 5000U);
    BOOST_CHECK(support::refuses(typeset<PlainLayout>(font, "a", {.align = Align::justified}), "justified"));
    BOOST_CHECK(support::refuses(typeset<PlainLayout>(font, "a", {.box = {.width = 1.0F}}), "box"));
    BOOST_CHECK(support::refuses(typeset<PlainLayout>(font, "a", {.box = {.height = 1.0F}}), "box"));
    BOOST_CHECK(
        support::refuses(typeset<PlainLayout>(font, "a", {.direction = Direction::right_to_left}), "direction"));
    BOOST_CHECK(support::refuses(typeset<PlainLayout>(font, "a", {.features = "smcp"}), "features"));
    BOOST_CHECK(support::refuses(typeset<PlainLayout>(font, "a", {.language = "tr"}), "language"));
}

BOOST_AUTO_TEST_CASE(both_pick_the_variant_that_a_selector_asks_for) {
    const Font font = support::font("NotoSansCJK-Subset.otf");
    const char32_t* text = U"\u845B\U000E0100\u845B\U000E0101";
    const Typeset plain = typeset<PlainLayout>(font, text);
    BOOST_CHECK(plain.glyphs.at(0).id != plain.glyphs.at(1).id);
    BOOST_CHECK(support::same_glyphs(plain.glyphs, typeset(font, text).glyphs));
}

BOOST_AUTO_TEST_CASE(they_agree_on_simple_text) {
    const std::u32string alphabet = U"AVTWYLPaeoy.,\u00E9   \t\n\u2003\u00A0\U0001F9A4";
    std::mt19937 random(1);
    for (const char* name : {"OpenSans-Regular.ttf", "DejaVuSerif.ttf", "texgyrepagella-regular.otf"}) {
        const Font font = support::font(name);
        for (int round = 0; round < 200; ++round) {
            std::u32string text;
            for (auto left = random() % 30; left > 0; --left) text += alphabet[random() % alphabet.size()];
            const LayoutOptions options{.align = static_cast<Align>(random() % 5),
                                        .anchor = static_cast<Anchor>(random() % 10),
                                        .kerning = random() % 4 != 0,
                                        .letter_spacing = static_cast<float>(random() % 3) * 0.125F,
                                        .stretch = random() % 2 == 0 ? 1 : 0.75F,
                                        .stand_in = random() % 2 == 0 ? U'\0' : U'?'};
            const Typeset plain = typeset<PlainLayout>(font, text, options);
            const Typeset full = typeset(font, text, options);
            BOOST_CHECK_MESSAGE(support::same_glyphs(plain.glyphs, full.glyphs) &&
                                    is_close(plain.width(), full.width()) &&
                                    plain.metrics->first_missing == full.metrics->first_missing,
                                name << " round " << round);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
