// The fonts in fonts/, against HarfBuzz.
#include <boost/test/unit_test.hpp>

#include "known_differences.hpp"
#include "random_text.hpp"
#include "reference.hpp"
#include "support/fonts.hpp"

BOOST_AUTO_TEST_SUITE(shaping_real_fonts)

using namespace shaping_support;
namespace unicode = gm::detail::unicode;

struct Sample {
    const char* font;
    Script script;
};

constexpr Sample samples[] = {
    {"Amiri-Regular.ttf", Script::arabic},
    {"DancingScript-Regular.otf", Script::latin},
    {"DejaVuSans.ttf", Script::arabic},
    {"DejaVuSans.ttf", Script::hebrew},
    {"DejaVuSans.ttf", Script::lao},
    {"DejaVuSans.ttf", Script::greek},
    {"DejaVuSerif.ttf", Script::latin},
    {"DejaVuSerif.ttf", Script::cyrillic},
    {"Inter.var.ttf", Script::latin},
    {"NotoSansHebrew-Regular.ttf", Script::hebrew},
    {"NotoSansThai-Regular.ttf", Script::thai},
    {"OpenSans-Regular.ttf", Script::latin},
    {"lobster.otf", Script::latin},
    {"texgyrepagella-regular.otf", Script::latin},
};

Request in_script(std::u32string text, Script script) {
    return {std::move(text), script, unicode::script_has(script, unicode::ScriptFlag::right_to_left)};
}

std::u32string decomposed(const std::u32string& text) {
    std::u32string parts;
    for (const char32_t character : text) {
        const unicode::Decomposition pair = unicode::decompose(character);
        parts += pair.first != 0 ? decomposed({pair.first}) : std::u32string{character};
        if (pair.second != 0) parts += pair.second;
    }
    return parts;
}

BOOST_AUTO_TEST_CASE(seeded_texts_shape_as_in_harfbuzz) {
    for (const Sample& sample : samples) {
        BOOST_TEST_CONTEXT(sample.font) {
            Shapers shapers(support::font_bytes(sample.font));
            RandomText texts(shapers.font, sample.script, 1);
            BOOST_REQUIRE(texts.letter_count() > 20);
            for (int round = 0; round < 600; ++round)
                check_against_harfbuzz(shapers, in_script(texts.next(), sample.script));
        }
    }
}

BOOST_AUTO_TEST_CASE(runs_may_be_cut_where_they_say) {
    for (const Sample& sample : samples) {
        BOOST_TEST_CONTEXT(sample.font) {
            Shapers shapers(support::font_bytes(sample.font));
            RandomText texts(shapers.font, sample.script, 2);
            for (int round = 0; round < 150; ++round) {
                BOOST_REQUIRE_EQUAL(shapers.break_fault(in_script(texts.next(), sample.script)), "");
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(only_what_interacts_is_unsafe_to_break) {
    Shapers shapers(support::font_bytes("texgyrepagella-regular.otf"));
    std::string flags;
    for (const ShapedGlyph& glyph : shapers.glyphs({U"nn AV nn"})) flags += glyph.unsafe_to_break ? 'x' : '.';
    BOOST_CHECK_EQUAL(flags, "....x...");
}

BOOST_AUTO_TEST_CASE(a_run_against_its_scripts_direction_shapes_as_in_harfbuzz) {
    for (const Sample& sample : {samples[0], samples[6], samples[9]}) {
        Shapers shapers(support::font_bytes(sample.font));
        RandomText texts(shapers.font, sample.script, 3);
        for (int round = 0; round < 200; ++round) {
            Request request = in_script(texts.next(), sample.script);
            request.right_to_left = !request.right_to_left;
            BOOST_REQUIRE_EQUAL(shapers.difference(request), "");
        }
    }
}

BOOST_AUTO_TEST_CASE(a_variable_font_kerns_and_places_marks_along_its_axes) {
    for (const float weight : {100.0F, 550.0F, 900.0F}) {
        Shapers shapers(support::font_bytes("Inter.var.ttf"));
        shapers.set_axis("wght", weight);
        shapers.set_axis("slnt", -4);
        RandomText texts(shapers.font, Script::latin, 4);
        constexpr long rounding = 3;  // of 2,816 units
        for (int round = 0; round < 200; ++round) BOOST_REQUIRE_EQUAL(shapers.difference({texts.next()}, rounding), "");
    }
}

BOOST_AUTO_TEST_CASE(each_setting_changes_the_text_as_in_harfbuzz) {
    Shapers shapers(support::font_bytes("texgyrepagella-regular.otf"));
    const std::u32string text = U"AVA office 1/2 \u015F\u0163 &";
    const Line usual = shapers.ours({text});
    const Request requests[] = {
        {.text = text, .features = {{"smcp"}}},
        {.text = text, .features = {{"onum"}, {"liga", 0}}},
        {.text = text, .features = {{"frac"}}},
        {.text = text, .features = {{"aalt", 2}}},
        {.text = text, .features = {{"c2sc", 0}, {"c2sc", 1}}},
        {.text = text, .language = "ro"},
        {.text = text, .kerning = false},
        {.text = text, .optional_ligatures = false},
    };
    for (const Request& request : requests) {
        BOOST_CHECK_EQUAL(shapers.difference(request), "");
        BOOST_CHECK_MESSAGE(!same(shapers.ours(request), usual), to_string(request));
    }
    BOOST_CHECK(same(shapers.ours({.text = text, .features = {{"liga"}}, .optional_ligatures = false}), usual));
    BOOST_CHECK(same(shapers.ours({.text = text, .features = {{"none"}}}), usual));
}

BOOST_AUTO_TEST_CASE(a_grapheme_joiner_does_not_keep_a_mark_from_its_letter) {
    Shapers hebrew(support::font_bytes("NotoSansHebrew-Regular.ttf"));
    const Request parted = in_script(U"\u05DC\u05B4\u034F\u05B7", Script::hebrew);
    const Line alone = hebrew.ours(in_script(U"\u05DC\u05B7", Script::hebrew));
    BOOST_CHECK(same({hebrew.ours(parted).front()}, {alone.front()}));
    if (!reference_is_recent()) return;
    BOOST_CHECK_EQUAL(hebrew.difference(parted), "");
    Shapers arabic(support::font_bytes("Amiri-Regular.ttf"));
    BOOST_CHECK_EQUAL(arabic.difference(in_script(U"\u0628\u064E\u034F\u0651", Script::arabic)), "");
}

BOOST_AUTO_TEST_CASE(a_fraction_needs_digits_on_both_sides) {
    Shapers shapers(support::font_bytes("Inter.var.ttf"));
    const auto first_id = [&](const std::u32string& text) { return gm::GlyphId{shapers.glyphs({text})[0].id}; };
    BOOST_CHECK(first_id(U"123\u2044") == shapers.font.glyph_of('1'));
    BOOST_CHECK(first_id(U"123\u20444") != shapers.font.glyph_of('1'));
    BOOST_CHECK_EQUAL(shapers.difference({U"a123\u204445 6"}), "");
}

BOOST_AUTO_TEST_CASE(letters_join_to_the_text_around_the_run) {
    Shapers shapers(support::font_bytes("Amiri-Regular.ttf"));
    Request request = in_script(U"\u0628\u064E\u0639\u064E\u0628", Script::arabic);
    request.before = request.after = 2;
    BOOST_CHECK_EQUAL(shapers.difference(request), "");
    BOOST_CHECK(shapers.glyphs(request)[0].id != shapers.glyphs(in_script(U"\u0639", Script::arabic))[0].id);
}

BOOST_AUTO_TEST_CASE(composed_and_decomposed_texts_look_alike) {
    const std::u32string text = U"Vi\u1EC7t \u1EA5\u1EF1 \u01FA\u0323 \u00E9\u0328 \u1F84\u03CE \u0439\u0451";
    for (const char* name : {"DejaVuSans.ttf", "DejaVuSerif.ttf", "Inter.var.ttf"}) {
        Shapers shapers(support::font_bytes(name));
        const Line composed = shapers.ours({text});
        BOOST_CHECK(same(shapers.ours({decomposed(text)}), composed, 0, false));
        BOOST_CHECK(same(shapers.ours({U"q\u0323\u0307"}), shapers.ours({U"q\u0307\u0323"})));
    }
}

// Renames tables, so that neither shaper finds them.
std::vector<std::byte> without(const char* name, std::initializer_list<std::string_view> tables) {
    std::vector<std::byte> bytes = support::font_bytes(name);
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    for (const std::string_view table : tables) bytes.at(text.find(table) + 3) = static_cast<std::byte>(table[3] + 1);
    return bytes;
}

BOOST_AUTO_TEST_CASE(without_gpos_marks_are_placed_by_shape_and_the_kern_table_applies) {
    const std::vector<std::byte> bytes = without("DejaVuSans.ttf", {"GPOS"});
    Shapers shapers(bytes);
    BOOST_CHECK(!same(shapers.ours({U"AV"}), shapers.ours({.text = U"AV", .kerning = false})));
    BOOST_CHECK(shapers.glyphs({U"Q\u0301"})[1].y_offset > 0);
    BOOST_CHECK(same(shapers.ours({U"Q\u200D\u0301"}), shapers.ours({U"Q\u0301"})));
    for (const Script script : {Script::latin, Script::arabic, Script::hebrew}) {
        RandomText texts(shapers.font, script, 5);
        for (int round = 0; round < 600; ++round) {
            BOOST_REQUIRE_EQUAL(shapers.difference(in_script(texts.next(), script)), "");
        }
    }
}

BOOST_AUTO_TEST_CASE(without_gsub_arabic_joins_through_presentation_forms) {
    const std::vector<std::byte> bytes = without("Amiri-Regular.ttf", {"GPOS", "GSUB"});
    Shapers shapers(bytes);
    for (char32_t letter = 0x0621; letter <= 0x06D3; ++letter) {
        const std::u32string forms{letter, U' ', letter, 0x0640, letter, 0x0640, letter};
        BOOST_CHECK_EQUAL(shapers.difference(in_script(forms, Script::arabic)), "");
    }
    const Request lam_alef = in_script(U"\u0644\u064E\u0627 \u0633\u0644\u0623\u0645", Script::arabic);
    BOOST_CHECK_EQUAL(shapers.difference(lam_alef), "");
    BOOST_CHECK(gm::GlyphId{shapers.glyphs(lam_alef)[0].id} == shapers.font.glyph_of(0xFEFB));
}

BOOST_AUTO_TEST_CASE(any_buffer_gives_the_same_glyphs_or_runs_out) {
    Shapers shapers(support::font_bytes("Amiri-Regular.ttf"));
    const Request request = in_script(U"\u0628\u0650\u0633\u0652\u0645 \u0627\u0644\u0644\u0647", Script::arabic);
    const Line wanted = shapers.theirs(request);
    std::size_t least = 0;
    for (std::size_t size = 1; size < 600'000; size += 1 + size / 16) {
        std::vector<std::byte> buffer(size);
        gm::detail::Workspace workspace(buffer);
        for (int round = 0; round < 2; ++round) {
            const auto shaped = try_shape(shapers.font, request, workspace);
            BOOST_REQUIRE(shaped || (least == 0 && shaped.error().code() == gm::ErrorCode::out_of_memory));
            if (shaped && least == 0) least = size;
            BOOST_REQUIRE(!shaped || same(line_of(*shaped, shapers.font, request), wanted));
        }
    }
    BOOST_CHECK_GT(least, 0U);
    BOOST_CHECK_LT(least, 24U * 1024);
}

BOOST_AUTO_TEST_SUITE_END()
