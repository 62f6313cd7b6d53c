#include <hb-ot.h>
#include <hb.h>

#include <array>
#include <boost/test/unit_test.hpp>
#include <glyphmesh/text/unicode/mirroring.hpp>
#include <glyphmesh/text/unicode/normalization.hpp>
#include <glyphmesh/text/unicode/properties.hpp>
#include <glyphmesh/text/unicode/scripts.hpp>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "support/harfbuzz_script.hpp"
#include "unicode_data.hpp"

BOOST_AUTO_TEST_SUITE(unicode_properties)

namespace unicode = glyphmesh::detail::unicode;
using unicode::Category;
using unicode::Flag;
using unicode::properties_of;
using unicode::Script;
using unicode::ScriptFlag;
using unicode_data::code_points;

// Checking through Boost a million times over would be slow.
void expect(bool holds, const char* what, char32_t character) {
    if (!holds) BOOST_FAIL(what << " of U+" << std::hex << static_cast<std::uint32_t>(character));
}

// Unicode's short names of an enum's values, in the enum's order.
template <class Enum>
std::map<std::string, Enum> named(const std::string& names) {
    std::map<std::string, Enum> values;
    for (const std::string& name : unicode_data::split(names, ' '))
        values.emplace(name, static_cast<Enum>(values.size()));
    return values;
}

void expect_flag(Flag flag, const std::string& file, const std::set<std::string>& values) {
    std::vector<bool> listed(code_points);
    for (const auto& range : unicode_data::ranges(file)) {
        if (!values.contains(range.value)) continue;
        for (char32_t character = range.first; character <= range.last; ++character) listed[character] = true;
    }
    for (char32_t character = 0; character < code_points; ++character) {
        expect(properties_of(character).has(flag) == listed[character], file.c_str(), character);
    }
}

// HarfBuzz may know another version of Unicode, so only characters that both know are compared.
bool is_known_to_both(char32_t character) {
    return properties_of(character).category != Category::unassigned &&
           hb_unicode_general_category(hb_unicode_funcs_get_default(), character) !=
               HB_UNICODE_GENERAL_CATEGORY_UNASSIGNED;
}

BOOST_AUTO_TEST_CASE(the_tables_are_under_64_kib) {
    using namespace unicode::tables;
    const std::size_t size = sizeof roots + sizeof branches + sizeof leaves + sizeof records + sizeof opentype_tags +
                             sizeof script_flags + sizeof newer_opentype_tags + sizeof mirrors + sizeof run_starts +
                             sizeof run_rows + sizeof decompositions + sizeof second_parts + sizeof compositions;
    BOOST_TEST_MESSAGE("bytes of Unicode tables: " << size);
    BOOST_CHECK_LT(size, 64U * 1024);
}

// The generator takes these from the derived files, so UnicodeData.txt is a second source.
BOOST_AUTO_TEST_CASE(categories_and_classes_match_unicode_data) {
    const auto categories =
        named<Category>("Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Zs Zl Zp Cc Cf Cs Co");
    const auto classes =
        named<unicode::BidiClass>("L EN ES ET CS NSM BN B S WS ON R AL AN LRE LRO RLE RLO PDF LRI RLI FSI PDI");
    char32_t next = 0;
    for (const std::string& row : unicode_data::lines("UnicodeData.txt")) {
        const auto fields = unicode_data::split(row, ';');
        const char32_t last = unicode_data::characters(fields[0])[0];
        for (; next < last && !fields[1].ends_with("Last>"); ++next) {
            expect(properties_of(next).category == Category::unassigned, "absence", next);
        }
        const Category category = categories.at(fields[2]);
        const int combining_class = std::stoi(fields[3]);
        const unicode::BidiClass bidi = classes.at(fields[4]);
        for (const bool is_mark = fields[2][0] == 'M'; next <= last; ++next) {
            const unicode::Properties properties = properties_of(next);
            expect(properties.category == category && properties.is_mark() == is_mark, "category", next);
            expect(properties.combining_class == combining_class, "combining class", next);
            expect(properties.bidi == bidi, "bidi class", next);
        }
    }
    BOOST_CHECK_EQUAL(static_cast<std::uint32_t>(next), 0x10'FFFEU);
}

BOOST_AUTO_TEST_CASE(unassigned_code_points_have_the_defaults_of_their_block) {
    BOOST_CHECK(properties_of(0x5FF).bidi == unicode::BidiClass::r);
    BOOST_CHECK(properties_of(0x7BF).bidi == unicode::BidiClass::al);
    BOOST_CHECK(properties_of(0x3'FFFD).line == unicode::LineClass::id);
    BOOST_CHECK(properties_of(0x378).script == Script::unknown);
}

BOOST_AUTO_TEST_CASE(values_past_unicode_are_unassigned) {
    for (const char32_t value : std::array<char32_t, 4>{0x11'0000, 0x11'0028, 0x8000'00C0, 0xFFFF'FFFF}) {
        BOOST_CHECK(properties_of(value).category == Category::unassigned);
        BOOST_CHECK(unicode::mirror_of(value) == value);
        BOOST_CHECK(unicode::decompose(value).first == 0);
        BOOST_CHECK(unicode::compose(value, 0x301) == 0 && unicode::compose(0xAC00, value) == 0);
    }
}

BOOST_AUTO_TEST_CASE(line_classes_match_line_break_txt) {
    auto classes = named<unicode::LineClass>(
        "AL HL NU SP BK CR LF NL ZW ZWJ CM WJ GL BA BB B2 HY CB CL CP EX IN NS OP QU IS PO PR SY ID EB EM H2 H3 JL JV "
        "JT RI");
    classes["AI"] = classes["SG"] = classes["XX"] = classes["SA"] = unicode::LineClass::al;
    classes["CJ"] = unicode::LineClass::ns;
    for (const auto& range : unicode_data::ranges("LineBreak.txt")) {
        const bool is_complex_mark = range.value == "SA" && properties_of(range.first).is_mark();
        const unicode::LineClass expected = is_complex_mark ? unicode::LineClass::cm : classes.at(range.value);
        for (char32_t character = range.first; character <= range.last; ++character) {
            expect(properties_of(character).line == expected, "line class", character);
        }
    }
}

BOOST_AUTO_TEST_CASE(joining_matches_arabic_shaping_txt) {
    using unicode::Joining;
    const auto types = named<Joining>("U L R D C T");
    std::map<char32_t, Joining> listed;
    for (const std::string& row : unicode_data::lines("ArabicShaping.txt")) {
        const auto fields = unicode_data::split(row, ';');
        Joining& joining = listed[unicode_data::characters(fields[0])[0]] = types.at(fields[2]);
        if (fields[3] == "ALAPH") joining = Joining::alaph;
        if (fields[3] == "DALATH RISH") joining = Joining::dalath_rish;
    }
    constexpr auto transparent = unicode::set_of(Category::nonspacing_mark, Category::enclosing_mark, Category::format);
    for (char32_t character = 0; character < code_points; ++character) {
        const unicode::Properties properties = properties_of(character);
        Joining expected =
            unicode::is_in(properties.category, transparent) ? Joining::transparent : Joining::non_joining;
        if (listed.contains(character)) expected = listed.at(character);
        expect(properties.joining == expected, "joining", character);
    }
}

BOOST_AUTO_TEST_CASE(flags_match_their_files) {
    expect_flag(Flag::default_ignorable, "DerivedCoreProperties.txt", {"Default_Ignorable_Code_Point"});
    expect_flag(Flag::east_asian, "EastAsianWidth.txt", {"F", "W", "H"});
    expect_flag(Flag::variation_selector, "PropList.txt", {"Variation_Selector"});
}

BOOST_AUTO_TEST_CASE(brackets_match_bidi_brackets_txt) {
    std::size_t brackets = 0;
    for (char32_t character = 0; character < code_points; ++character) {
        if (properties_of(character).has(Flag::bracket)) ++brackets;
    }
    const auto rows = unicode_data::lines("BidiBrackets.txt");
    BOOST_CHECK_EQUAL(brackets, rows.size());
    for (const std::string& row : rows) {
        const auto fields = unicode_data::split(row, ';');
        const char32_t bracket = unicode_data::characters(fields[0])[0];
        expect(unicode::mirror_of(bracket) == unicode_data::characters(fields[1])[0], "pair", bracket);
        expect(unicode::opens_bracket(properties_of(bracket)) == (fields[2] == "o"), "opening", bracket);
        expect(unicode::closes_bracket(properties_of(bracket)) == (fields[2] == "c"), "closing", bracket);
    }
}

BOOST_AUTO_TEST_CASE(scripts_and_mirrors_match_harfbuzz) {
    hb_unicode_funcs_t* functions = hb_unicode_funcs_get_default();
    std::set<Script> scripts;
    for (char32_t character = 0; character < code_points; ++character) {
        if (!is_known_to_both(character)) continue;
        const unicode::Properties properties = properties_of(character);
        const char32_t mirror = hb_unicode_mirroring(functions, character);
        expect(support::harfbuzz_script(properties.script) == hb_unicode_script(functions, character), "script",
               character);
        expect(unicode::mirror_of(character) == mirror, "mirror", character);
        expect(properties.has(Flag::has_mirror) == (mirror != character), "mirror flag", character);
        if (unicode::is_specific(properties.script)) scripts.insert(properties.script);
    }
    BOOST_CHECK_GT(scripts.size(), 150U);
    for (const Script script : scripts) {
        const hb_script_t theirs = support::harfbuzz_script(script);
        std::array<hb_tag_t, HB_OT_MAX_TAGS_PER_SCRIPT> tags{};  // the newest first
        unsigned count = tags.size();
        hb_ot_tags_from_script_and_language(theirs, HB_LANGUAGE_INVALID, &count, tags.data(), nullptr, nullptr);
        BOOST_CHECK_EQUAL(unicode::opentype_tag(script), tags.at(count - 1));
        BOOST_CHECK_EQUAL(unicode::newer_opentype_tag(script), count > 1 ? tags.at(count - 2) : 0);
        // HarfBuzz gives no direction to the ancient scripts that were written both ways.
        if (const hb_direction_t direction = hb_script_get_horizontal_direction(theirs);
            direction != HB_DIRECTION_INVALID) {
            BOOST_CHECK_EQUAL(unicode::script_has(script, ScriptFlag::right_to_left), direction == HB_DIRECTION_RTL);
        }
    }
}

BOOST_AUTO_TEST_CASE(scripts_that_join_or_reorder) {
    using enum Script;
    for (const Script script : {devanagari, bengali, gurmukhi, gujarati, oriya, tamil, telugu, kannada, malayalam,
                                sinhala, khmer, myanmar, javanese}) {
        BOOST_CHECK(unicode::script_has(script, ScriptFlag::has_syllables));
    }
    for (const Script script : {common, inherited, unknown, latin, greek, cyrillic, hebrew, thai, lao, han, hangul}) {
        BOOST_CHECK(!unicode::script_has(script, ScriptFlag::has_syllables));
        BOOST_CHECK(!unicode::script_has(script, ScriptFlag::joins));
    }
    for (const Script script : {arabic, syriac, nko, mongolian}) {
        BOOST_CHECK(unicode::script_has(script, ScriptFlag::joins));
    }
}

BOOST_AUTO_TEST_CASE(decompositions_match_harfbuzz) {
    std::size_t composites = 0;
    hb_unicode_funcs_t* functions = hb_unicode_funcs_get_default();
    for (char32_t character = 0; character < code_points; ++character) {
        const unicode::Decomposition parts = unicode::decompose(character);
        expect(properties_of(character).has(Flag::decomposes) == (parts.first != 0), "flag", character);
        if (!is_known_to_both(character)) continue;
        hb_codepoint_t first = 0;
        hb_codepoint_t second = 0;
        if (hb_unicode_decompose(functions, character, &first, &second) == 0) first = 0;
        expect(parts.first == first && parts.second == second, "decomposition", character);
        if (first != 0) ++composites;
    }
    BOOST_CHECK_GT(composites, 13'000U);
}

// Every first part with every second part, and with the neighbours of the Hangul ones.
BOOST_AUTO_TEST_CASE(compositions_match_harfbuzz) {
    std::set<char32_t> firsts{0, 0x10FF, 0x1113, 0xABFF, 0xAC01, 0xD7A3, 0xD7A4};
    std::set<char32_t> seconds{0, 0x1160, 0x1176, 0x11A7, 0x11C3};
    for (char32_t character = 0; character < code_points; ++character) {
        if (!properties_of(character).has(Flag::decomposes) || !is_known_to_both(character)) continue;
        firsts.insert(unicode::decompose(character).first);
        seconds.insert(unicode::decompose(character).second);
    }
    std::size_t composites = 0;
    for (const char32_t second : seconds) {
        const std::size_t composites_before = composites;
        for (const char32_t first : firsts) {
            hb_codepoint_t composite = 0;
            hb_unicode_compose(hb_unicode_funcs_get_default(), first, second, &composite);
            expect(unicode::compose(first, second) == composite, "composition", first);
            if (composite != 0) ++composites;
        }
        expect(properties_of(second).has(Flag::composes_backward) == (composites > composites_before), "flag", second);
    }
    BOOST_CHECK_GT(composites, 12'000U);
}

BOOST_AUTO_TEST_SUITE_END()
