// The scripts that are shaped by syllables, against HarfBuzz.
#include <boost/test/unit_test.hpp>

#include <cstdlib>
#include <filesystem>

#include "known_differences.hpp"
#include "layout_font.hpp"
#include "random_syllables.hpp"
#include "reference.hpp"
#include "support/fonts.hpp"
#include "support/layout.hpp"

BOOST_AUTO_TEST_SUITE(shaping_syllables)

using namespace shaping_support;
namespace unicode = gm::detail::unicode;

struct Family {
    std::string name;
    Script script;

    [[nodiscard]] std::string file() const { return "NotoSans" + name + "-Regular.ttf"; }
};

const Family families[] = {
    {"Devanagari", Script::devanagari}, {"Bengali", Script::bengali}, {"Gurmukhi", Script::gurmukhi},
    {"Gujarati", Script::gujarati},     {"Oriya", Script::oriya},     {"Tamil", Script::tamil},
    {"Telugu", Script::telugu},         {"Kannada", Script::kannada}, {"Malayalam", Script::malayalam},
    {"Sinhala", Script::sinhala},       {"Khmer", Script::khmer},     {"Myanmar", Script::myanmar},
    {"Javanese", Script::javanese},
};
const Family& devanagari = families[0];

Request request_for(std::u32string text, Script script) {
    return {std::move(text), script, unicode::script_has(script, unicode::ScriptFlag::right_to_left)};
}

// Clusters are left out, since HarfBuzz's may be smaller than a syllable.
void check_agreement(Shapers& shapers, Script script, int count) {
    RandomSyllables texts(shapers.font, script, 1);
    for (int round = 0; round < count; ++round)
        check_against_harfbuzz(shapers, request_for(round % 4 == 0 ? texts.jumble() : texts.word(), script), false);
}

std::vector<int> ids_of(const std::vector<ShapedGlyph>& glyphs) {
    std::vector<int> ids;
    ids.reserve(glyphs.size());
    for (const ShapedGlyph& glyph : glyphs) ids.push_back(glyph.id);
    return ids;
}

BOOST_AUTO_TEST_CASE(seeded_syllables_shape_as_in_harfbuzz) {
    for (const Family& family : families) {
        BOOST_TEST_CONTEXT(family.name) {
            Shapers shapers(support::font_bytes(family.file()));
            BOOST_REQUIRE_GT(RandomSyllables(shapers.font, family.script, 1).letter_count(), 30U);
            check_agreement(shapers, family.script, 500);
        }
    }
}

// With its dev2 renamed, a font is shaped by its lookups for deva; as dev3, by the universal model.
BOOST_AUTO_TEST_CASE(the_script_tag_picks_the_model) {
    for (const Family& family : std::span(families).first(9)) {
        const auto tag = unicode::newer_opentype_tag(family.script);
        const std::string newer{static_cast<char>(tag >> 24U), static_cast<char>(tag >> 16U),
                                static_cast<char>(tag >> 8U), '2'};
        for (const char digit : {'1', '3'}) {
            if (digit == '3' && family.script != Script::devanagari) continue;
            std::vector<std::byte> bytes = support::font_bytes(family.file());
            const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
            for (auto at = text.find(newer); at != std::string_view::npos; at = text.find(newer, at)) {
                bytes[at + 3] = static_cast<std::byte>(digit);
            }
            Shapers shapers(bytes);
            BOOST_TEST_CONTEXT(family.name << digit) { check_agreement(shapers, family.script, 200); }
        }
    }
}

// Every script of every font in the folder that GLYPHMESH_SYLLABLE_FONTS names. Each difference is a failure.
BOOST_AUTO_TEST_CASE(survey, *boost::unit_test::disabled()) {
    const char* folder = std::getenv("GLYPHMESH_SYLLABLE_FONTS");
    BOOST_REQUIRE(folder != nullptr);
    constexpr int count = 2000;
    int texts = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() != ".ttf" && entry.path().extension() != ".otf") continue;
        Shapers shapers(support::font_bytes(std::filesystem::relative(entry, support::font_path(""))));
        for (std::size_t number = 0; number < std::size(unicode::tables::opentype_tags); ++number) {
            const auto script = static_cast<Script>(number);
            if (!unicode::script_has(script, unicode::ScriptFlag::has_syllables)) continue;
            if (RandomSyllables(shapers.font, script, 1).letter_count() < 10) continue;
            BOOST_TEST_CONTEXT(entry.path().filename()) { check_agreement(shapers, script, count); }
            texts += count;
        }
    }
    BOOST_TEST_MESSAGE(texts << " texts were compared with HarfBuzz " << hb_version_string());
}

BOOST_AUTO_TEST_CASE(runs_may_be_cut_where_they_say) {
    for (const Family& family : families) {
        Shapers shapers(support::font_bytes(family.file()));
        RandomSyllables texts(shapers.font, family.script, 2);
        for (int round = 0; round < 60; ++round) {
            BOOST_REQUIRE_EQUAL(shapers.break_fault({texts.word(), family.script}), "");
        }
    }
}

BOOST_AUTO_TEST_CASE(a_vowel_goes_before_its_consonant_and_a_lone_one_gets_a_dotted_circle) {
    Shapers shapers(support::font_bytes(devanagari.file()));
    BOOST_TEST(ids_of(shapers.glyphs({U"कि", Script::devanagari})) == (std::vector{607, 25}));
    for (const std::u32string text : {U"\u093F", U"\u0905\u093E", U"\u0915\u094D\u094D"}) {
        const std::vector<int> ids = ids_of(shapers.glyphs({text, Script::devanagari}));
        BOOST_CHECK_EQUAL(std::ranges::count(ids, static_cast<int>(shapers.font.glyph_of(0x25CC))), 1);
    }
}

BOOST_AUTO_TEST_CASE(a_false_vowel_misses_its_dotted_circle_and_a_lone_sign_does_without) {
    std::vector<std::byte> bytes = support::font_bytes(devanagari.file());
    const gm::detail::Bytes cmap = find_table(gm::detail::face_of(*gm::Font::open(bytes)), gm::detail::tag("cmap"));
    const auto start = static_cast<std::size_t>(reinterpret_cast<const std::byte*>(cmap.data()) - bytes.data());
    for (std::uint32_t at = 0; at < cmap.size(); at += 2) {
        if (cmap.u16(at) == 0x25CC) bytes[start + at + 1] = std::byte{0xCB};
    }
    Shapers shapers(bytes);
    BOOST_CHECK_EQUAL(shapers.difference({U"\u0905\u093E", Script::devanagari}), "");
    const auto missing = support::typeset(shapers.font, U"\u0905\u0905\u093E").metrics->first_missing;
    BOOST_CHECK(missing && missing->character == 0x25CC && missing->text_offset == 1);
    BOOST_CHECK(!support::typeset(shapers.font, U"\u093E").metrics->first_missing);
}

BOOST_AUTO_TEST_CASE(a_cluster_is_a_syllable_but_ends_at_a_visible_virama) {
    const auto clusters = [](const Family& family, const std::u32string& text) {
        std::vector<std::uint32_t> starts;
        for (const ShapedGlyph& glyph : Shapers(support::font_bytes(family.file())).glyphs({text, family.script})) {
            if (starts.empty() || starts.back() != glyph.cluster) starts.push_back(glyph.cluster);
        }
        return starts;
    };
    BOOST_TEST(clusters(devanagari, U"स्त्रीत्व") == (std::vector<std::uint32_t>{0, 6}));
    BOOST_TEST(clusters(families[5], U"பக்கெட்") == (std::vector<std::uint32_t>{0, 1, 3, 5}));
    BOOST_TEST(clusters(families[5], U"க்ஷெக") == (std::vector<std::uint32_t>{0, 4}));
    BOOST_TEST(clusters(families[10], U"ស្រីក") == (std::vector<std::uint32_t>{0, 4}));
}

// The limit on steps grows with the text's length, so work that grew faster would be refused.
BOOST_AUTO_TEST_CASE(an_endless_syllable_is_shaped) {
    const std::pair<const Family&, std::u32string> units[] = {
        {devanagari, U"\u094D\u0915"},   {devanagari, U"\u093F"},   {devanagari, U"\u200D"},
        {families[10], U"\u17D2\u179A"}, {families[11], U"\u1031"}, {families[12], U"\uA9BA"},
    };
    for (const auto& [family, unit] : units) {
        Shapers shapers(support::font_bytes(family.file()));
        std::u32string text;
        while (text.size() < 20'000) text += unit;
        BOOST_CHECK_GE(shapers.glyphs({text, family.script}).size(), text.size() / 4);
    }
}

BOOST_AUTO_TEST_CASE(lines_and_carets_keep_syllables_whole) {
    const gm::Font font = support::font(devanagari.file());
    const std::u32string text = U"स्त्रीत्वक्कि";
    const support::Typeset narrow = support::typeset(font, text, {.box = {.width = 0.01F}});
    BOOST_CHECK_EQUAL(narrow.metrics->line_count, 3U);
    BOOST_CHECK_EQUAL(narrow.glyphs.size(), support::typeset(font, text).glyphs.size());
    const gm::Layout layout = support::kept_layout(font, text);
    for (float x = 0; x < 3; x += 0.05F) {
        const std::size_t offset = layout.offset_at({x, 0});
        BOOST_CHECK_MESSAGE(offset == 0 || offset == 6 || offset == 9 || offset == 13, offset);
    }
}

BOOST_AUTO_TEST_CASE(pieces_spacing_and_styles_keep_syllables_whole) {
    const gm::Font font = support::font(devanagari.file());
    const std::u32string text = U"स्त्रीत्वक्कि";
    const gm::Layout layout = support::kept_layout(font, text);
    std::vector<std::uint32_t> starts;
    for (const gm::PlacedText& piece : layout.pieces(gm::Split::glyph)) starts.push_back(piece.glyphs[0].text_begin);
    BOOST_TEST(starts == (std::vector<std::uint32_t>{0, 6, 9}));

    const auto width = [&](const gm::LayoutOptions& options) {
        return support::typeset(font, text, options).metrics->advance_box.high.x;
    };
    BOOST_CHECK_SMALL(width({.letter_spacing = 1}) - width({}) - 2, 0.05F);
    const gm::StyledRange last_vowel[] = {{.begin = 12, .end = 13, .scale = 2}};
    BOOST_CHECK_EQUAL(width({.styles = last_vowel}), width({}));
}

BOOST_AUTO_TEST_CASE(a_fallback_font_takes_a_whole_syllable) {
    const std::vector<std::byte> bytes = build_font(U"\u0915\u094D", {});
    const gm::Font whole = support::font(devanagari.file());
    const support::Typeset mixed = support::typeset(*gm::Font::open(bytes), U"क्षि", {.fallbacks = {&whole, 1}});
    const support::Typeset alone = support::typeset(whole, U"क्षि");
    BOOST_CHECK(std::ranges::equal(mixed.glyphs, alone.glyphs, {}, &gm::PlacedGlyph::id, &gm::PlacedGlyph::id));
}

BOOST_AUTO_TEST_CASE(only_what_is_not_handled_needs_reordering) {
    const gm::Font font = support::font(devanagari.file());
    BOOST_CHECK(!support::typeset(font, U"कि").metrics->needs_reordering);
    BOOST_CHECK(support::typeset(font, U"कि \U00011392").metrics->needs_reordering);
    const std::vector<std::byte> bytes = build_font(U"a\u0915\u093F", {{"morx", Table{2, 0, 0, 0}}});
    BOOST_CHECK(support::typeset(*gm::Font::open(bytes), U"a कि").metrics->needs_reordering);
    BOOST_CHECK(!support::typeset(*gm::Font::open(bytes), U"a").metrics->needs_reordering);
}

BOOST_AUTO_TEST_SUITE_END()
