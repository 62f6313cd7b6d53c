// Wrapping, justification and overflow.
#include <boost/test/unit_test.hpp>

#include <random>
#include <string>

#include "support/fonts.hpp"
#include "support/layout_rules.hpp"

BOOST_AUTO_TEST_SUITE(layout_box)

using namespace glyphmesh;
using support::is_close;
using support::kept_layout;
using support::Typeset;
using support::typeset;

const Font& sans() {
    static const Font font = support::font("DejaVuSans.ttf");
    return font;
}
float width_of(Text text) { return typeset(sans(), text).width(); }
float height_of(std::size_t lines) { return typeset(sans(), std::string(lines - 1, '\n')).height(); }

// The lines' characters between bars, with a tilde for an ellipsis.
std::string lines_of(const std::string& text, const TextBox& box, const Font& font = sans()) {
    const Layout layout = kept_layout(font, text, {.box = box});
    std::string shown;
    for (const LayoutLine& line : layout.lines()) {
        shown += text.substr(line.text_begin, line.text_end - line.text_begin);
        if (line.glyph_end > line.glyph_begin && layout.glyphs()[line.glyph_end - 1].id == font.glyph_of(0x2026))
            shown += '~';
        shown += '|';
    }
    return shown;
}

BOOST_AUTO_TEST_CASE(lines_break_where_the_rules_allow) {
    BOOST_CHECK_EQUAL(lines_of("nn nn nn", {.width = width_of("nn nn nn")}), "nn nn nn|");
    BOOST_CHECK_EQUAL(lines_of("nn nn   nn", {.width = width_of("nn nn")}), "nn nn   |nn|");
    BOOST_CHECK_EQUAL(lines_of("nn nn nn", {.width = width_of("nn nn") - 0.001F}), "nn |nn |nn|");
    BOOST_CHECK_EQUAL(lines_of("n nn-nn", {.width = width_of("n nn-n")}), "n nn-|nn|");
    BOOST_CHECK_EQUAL(lines_of("n n\u00A0n", {.width = width_of("n n ")}), "n |n\u00A0n|");
    BOOST_CHECK_EQUAL(lines_of("n n\u200Bnn", {.width = width_of("n nn")}), "n n\u200B|nn|");
    BOOST_CHECK_EQUAL(lines_of("nn nn\n\nn", {.width = 0.1F, .wrap = false}), "nn nn||n|");
    BOOST_CHECK_EQUAL(
        lines_of("\u65E5\u672C\u8A9E\u3002\u4E00", {.width = 3.0F}, support::font("NotoSansCJK-Subset.otf")),
        "\u65E5\u672C|\u8A9E\u3002\u4E00|");
}

BOOST_AUTO_TEST_CASE(a_long_word_breaks_between_clusters) {
    BOOST_CHECK_EQUAL(lines_of("n nnnnnnn n", {.width = width_of("nnn")}), "n |nnn|nnn|n n|");
    BOOST_CHECK_EQUAL(lines_of("q\u0323\u0301fi  m", {.width = 0.0F}), "q\u0323\u0301|fi  |m|");
    BOOST_CHECK_EQUAL(lines_of("\U0001F1E9\U0001F1EA\U0001F1EB\U0001F1F7", {.width = 0.0F}),
                      "\U0001F1E9\U0001F1EA|\U0001F1EB\U0001F1F7|");
}

BOOST_AUTO_TEST_CASE(the_first_broken_word_is_reported) {
    const auto first_break = [](Text text) {
        return typeset(sans(), text, {.box = {.width = width_of("nnn")}}).metrics->first_word_break;
    };
    BOOST_CHECK(first_break("n nnnnnnn") == 5U);
    BOOST_CHECK(!first_break("nnn  nn-nn\u00ADnn"));
}

BOOST_AUTO_TEST_CASE(spaces_hang_at_a_wrap_and_count_at_a_line_end) {
    const Layout layout = kept_layout(sans(), "mm   m ", {.align = Align::right, .box = {.width = 2.5F}});
    BOOST_CHECK(is_close(layout.glyphs()[0].position.x, 2.5F - width_of("mm")));
    BOOST_CHECK(is_close(layout.glyphs()[2].position.x, 2.5F));
    BOOST_CHECK(is_close(layout.glyphs()[5].position.x, 2.5F - width_of("m ")));
    const Typeset many =
        typeset(sans(), "m" + std::string(50, ' '), {.box = {.width = 2.5F, .overflow = Overflow::ellipsis}});
    BOOST_CHECK(many.metrics->line_count == 1 && is_close(many.width(), width_of("m")) && !many.metrics->truncated);
}

BOOST_AUTO_TEST_CASE(a_soft_hyphen_shows_only_at_a_break_and_parts_a_ligature) {
    const std::string text = "of\u00ADfice";
    BOOST_CHECK(is_close(typeset(sans(), text, {.box = {.width = 9.0F}}).width(), width_of("office")));
    const Typeset broken = typeset(sans(), text, {.box = {.width = width_of("fice") + 0.1F}});
    const GlyphId expected[] = {sans().glyph_of('o'), sans().glyph_of('f'), sans().glyph_of('-'),
                                sans().glyph_of(0xFB01)};
    for (std::size_t i = 0; i < 4; ++i)
        BOOST_CHECK(broken.glyphs.at(i).id == expected[i] && broken.glyphs[i].line == i / 3);
    BOOST_CHECK(broken.glyphs[2].text_begin == 2 && broken.glyphs[2].text_end == 4);
    BOOST_CHECK_EQUAL(lines_of("n nn\u00ADn", {.width = width_of("n nn") + 0.01F}),
                      "n |nn\u00ADn|");  // no room for the hyphen
}

BOOST_AUTO_TEST_CASE(kerning_stops_at_a_break_and_joining_does_not) {
    const Layout kerned = kept_layout(sans(), "AVAV", {.box = {.width = width_of("AV") + 0.01F}});
    BOOST_REQUIRE_EQUAL(kerned.lines().size(), 2U);
    BOOST_CHECK(is_close(kerned.lines()[0].advance_box.high.x, width_of("AV")));
    // With its kerning the V would fit; without, it does not.
    BOOST_CHECK_EQUAL(lines_of("AVA", {.width = width_of("AV") - 0.01F}), "A|V|A|");

    const char32_t* word = U"\u0633\u0645\u0633\u0645";
    const Typeset whole = typeset(sans(), word);
    const Typeset broken = typeset(sans(), word, {.box = {.width = whole.width() * 0.6F}});
    BOOST_CHECK_EQUAL(broken.metrics->line_count, 2U);
    for (std::size_t i = 0; i < 4; ++i) BOOST_CHECK(broken.glyphs.at(i).id == whole.glyphs.at(i).id);
}

BOOST_AUTO_TEST_CASE(justified_lines_fill_the_box_but_for_the_last) {
    const float width = width_of("  n n n") + 0.4F;
    const Layout layout =
        kept_layout(sans(), "  n n n mm n\nn n", {.align = Align::justified, .box = {.width = width}});
    BOOST_REQUIRE_EQUAL(layout.lines().size(), 3U);
    BOOST_CHECK(is_close(layout.glyphs()[2].position.x, width_of("  ")));
    BOOST_CHECK(is_close(layout.glyphs()[4].position.x, width_of("  n ") + 0.2F));
    BOOST_CHECK(is_close(layout.lines()[0].advance_box.high.x, width));
    BOOST_CHECK(is_close(layout.lines()[1].advance_box.high.x, width_of("mm n")));

    const Typeset tabbed =
        typeset(sans(), "n n\tn n mmm", {.align = Align::justified, .tab_width = 2.0F, .box = {.width = 4.0F}});
    BOOST_CHECK(is_close(tabbed.glyphs.at(2).position.x, width_of("n ")) &&
                is_close(tabbed.glyphs.at(3).position.x, 2));
    BOOST_CHECK(is_close(tabbed.glyphs.at(5).position.x, 4 - width_of("n")));

    const Typeset han = typeset(support::font("NotoSansCJK-Subset.otf"), U"\u4E00\u4E8C\u4E09\u56DB",
                                {.align = Align::justified, .box = {.width = 3.5F}});
    BOOST_CHECK(is_close(han.glyphs.at(1).position.x, 1.25) && is_close(han.glyphs.at(2).position.x, 2.5));
}

BOOST_AUTO_TEST_CASE(cut_and_ellipsis_leave_out_whole_clusters_and_lines) {
    const float dots = width_of(U"\u2026");
    BOOST_CHECK_EQUAL(lines_of("nnnnn\nn", {width_of("nnn") + 0.1F, {}, false, Overflow::cut}), "nnn|n|");
    BOOST_CHECK_EQUAL(lines_of("nnnnnn\nn", {width_of("nnn") + dots, {}, false, Overflow::ellipsis}), "nnn~|n|");
    BOOST_CHECK_EQUAL(lines_of("nn nnnn", {width_of("nn ") + dots, {}, false, Overflow::ellipsis}), "nn~|");
    BOOST_CHECK_EQUAL(lines_of("nnn nnn nnn", {width_of("nnnn"), height_of(2), true, Overflow::cut}), "nnn |nnn |");
    BOOST_CHECK_EQUAL(lines_of("nnn nnn nnn", {width_of("nn") + dots, height_of(2), true, Overflow::ellipsis}),
                      "nnn |nn~|");
    BOOST_CHECK_EQUAL(lines_of("n\nn\nn", {{}, height_of(2), true, Overflow::ellipsis}), "n|n~|");
    BOOST_CHECK_EQUAL(lines_of("n\n \n", {{}, height_of(1), true, Overflow::ellipsis}), "n|");
    BOOST_CHECK_EQUAL(lines_of("imi", {width_of("n"), {}, true, Overflow::ellipsis}), "i||i|");
    BOOST_CHECK_EQUAL(lines_of("n\nn", {{}, height_of(1), true, Overflow::visible}), "n|n|");

    const Typeset low = typeset(sans(), "n", {.box = {.height = 0.5F, .overflow = Overflow::cut}});
    BOOST_CHECK(low.glyphs.empty() && low.metrics->truncated && low.metrics->line_count == 0);
    const Typeset hebrew =
        typeset(sans(), std::u32string(20, U'\u05D0'), {.box = {4.0F, {}, false, Overflow::ellipsis}});
    BOOST_CHECK(hebrew.metrics->truncated &&
                is_close(hebrew.glyphs.back().position.x, hebrew.metrics->advance_box.low.x));
    const Font no_ellipsis = support::font("NotoSansCJK-Subset.otf");
    const Typeset stops = typeset(no_ellipsis, "mmmmmm", {.box = {2.0F, {}, false, Overflow::ellipsis}});
    BOOST_CHECK(stops.glyphs.size() == 4 && stops.glyphs[1].id == no_ellipsis.glyph_of('.'));
}

BOOST_AUTO_TEST_CASE(shrinking_finds_the_largest_size_that_fits) {
    const auto size_of = [](Text text, const TextBox& box) {
        return typeset(sans(), text, {.box = box}).metrics->em_size;
    };
    BOOST_CHECK_EQUAL(size_of("nn nn", {9.0F, 9.0F, true, Overflow::shrink}), 1);
    BOOST_CHECK(is_close(size_of("nn nn", {width_of("nn nn") / 4, {}, false, Overflow::shrink}), 0.25));
    BOOST_CHECK(is_close(size_of("n\nn", {{}, height_of(2) / 2, true, Overflow::shrink}), 0.5));
    BOOST_CHECK_EQUAL(lines_of("n n mmmmmm", {width_of("mmmmmm") / 8, {}, true, Overflow::shrink}), "n n |mmmmmm|");

    const std::string text = support::repeated("some words to fit ", 12);
    for (const float side : {0.01F, 1.0F, 5.0F}) {
        const float size = size_of(text, {2 * side, side, true, Overflow::shrink});
        BOOST_CHECK_LE(typeset(sans(), text, {.box = {.width = 2 * side}}, size).height(), side * 1.0001F);
        BOOST_CHECK_GT(typeset(sans(), text, {.box = {.width = 2 * side}}, size * 1.005F).height(), side);
    }
    const Typeset spaced =
        typeset(sans(), "nn", {.letter_spacing = 1, .box = {(width_of("nn") + 1) / 2, {}, true, Overflow::shrink}});
    BOOST_CHECK(is_close(spaced.glyphs.at(1).position.x, (width_of("n") + 1) / 2));
}

BOOST_AUTO_TEST_CASE(the_anchor_refers_to_the_width_of_the_box) {
    const Typeset result = typeset(sans(), "n", {.anchor = Anchor::top, .box = {.width = 10.0F}});
    BOOST_CHECK(is_close(result.glyphs.at(0).position.x, -5) && is_close(result.width(), width_of("n")));
}

BOOST_AUTO_TEST_CASE(the_box_is_checked) {
    const float most = detail::limits::box_side;
    BOOST_CHECK_EQUAL(typeset(sans(), "n", {.box = {most, most}}).glyphs.size(), 1U);
    for (const float bad : {-1.0F, std::nextafter(most, 2 * most), std::nanf("")}) {
        BOOST_CHECK(support::refuses(typeset(sans(), "n", {.box = {.width = bad}}), "box.width"));
        BOOST_CHECK(support::refuses(typeset(sans(), "n", {.box = {.height = bad}}), "box.height"));
    }
    BOOST_CHECK(support::refuses(typeset(sans(), "n", {.box = {.overflow = static_cast<Overflow>(4)}}), "overflow"));
    BOOST_CHECK(support::refuses(typeset(sans(), "n", {.box = {.width = 0.0F, .overflow = Overflow::shrink}}), "box"));
}

BOOST_AUTO_TEST_CASE(trial_lines_are_limited) {
    using namespace detail::layout;
    detail::Workspace workspace(detail::heap_allocator());
    const LayoutOptions options;
    Letterings letterings({&sans(), "words", 1, &options});
    BOOST_REQUIRE(letterings.prepare(workspace.arena));
    WordCounter words;
    Paragraph paragraph;
    BOOST_REQUIRE(read_paragraph("words", 0, letterings, words, workspace, paragraph));
    LineBuilder builder(paragraph, 0, 5, letterings, workspace);
    BOOST_REQUIRE(builder.shape_segment());
    BuiltLine built;
    for (std::uint64_t pass = 0; pass < detail::limits::line_fitting_passes; ++pass)
        BOOST_CHECK(builder.build({0, 5, 5}, built));
    BOOST_CHECK(builder.build({0, 5, 5}, built).error().code() == ErrorCode::limit_exceeded);
}

BOOST_AUTO_TEST_CASE(a_wrapped_line_is_what_its_words_give_alone) {
    const char* const words[] = {"AVA", "To", "office", "Yet", "of", "fly", "P.", "W", "A", "Tr-Ay"};
    std::mt19937 random(2);
    for (const char* name : {"DejaVuSerif.ttf", "lobster.otf", "DancingScript-Regular.otf", "Inter.var.ttf"}) {
        const Font font = support::font(name);
        for (int round = 0; round < 20; ++round) {
            std::string text = "A";
            for (int count = 0; count < 15; ++count) text += std::string(" ") + words[random() % std::size(words)];
            const float width = 3 + static_cast<float>(random() % 100) / 16;
            const Layout layout = kept_layout(font, text, {.box = {.width = width}});
            for (const LayoutLine& line : layout.lines()) {
                std::string own = text.substr(line.text_begin, line.text_end - line.text_begin);
                if (own.back() == ' ') own.pop_back();
                BOOST_CHECK_MESSAGE(is_close(line.advance_box.high.x, typeset(font, own).width()), name << ": " << own);
                BOOST_CHECK_LE(line.advance_box.high.x, width + 1e-4F);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(random_texts_keep_the_rules) {
    const std::u32string alphabet =
        U"AVfi.-(1)    "
        U"\t\n\u00AD\u200B\u200D\u0301\u05D0\u05D1\u0633\u0644\u0627\u064E\u4E00\u2028\u2067\u2069\u0E01\u0E33";
    const Font fonts[] = {sans(), support::font("Amiri-Regular.ttf"), support::font("NotoSansCJK-Subset.otf")};
    std::mt19937 random(3);
    for (int round = 0; round < 1500; ++round) {
        std::u32string text;
        for (auto left = random() % 50; left > 0; --left) text += alphabet[random() % alphabet.size()];
        LayoutOptions options{.align = static_cast<Align>(random() % 6),
                              .anchor = static_cast<Anchor>(random() % 10),
                              .letter_spacing = static_cast<float>(random() % 4) * 0.25F - 0.25F,
                              .fallbacks = std::span(fonts).first(random() % 4),
                              .box = {.wrap = random() % 4 != 0, .overflow = static_cast<Overflow>(random() % 4)},
                              .direction = static_cast<Direction>(random() % 3)};
        if (random() % 4 != 0) options.box.width = static_cast<float>(1 + random() % 40) / 4;
        if (random() % 2 != 0) options.box.height = static_cast<float>(1 + random() % 40) / 4;
        const std::string fault = support::layout_fault(fonts[random() % 2], text, options);
        BOOST_CHECK_MESSAGE(fault.empty(), "round " << round << ": " << fault);
    }
}

BOOST_AUTO_TEST_SUITE_END()
