// What a baked header cannot hold is refused or warned of.
#include <boost/test/unit_test.hpp>

#include "baking_tool.hpp"

namespace cli_baking_limits {

namespace build = support::build;
using support::font_path;
using support::holds;
using support::joined;
using support::Words;

struct LimitsTool : support::BakingTool {
    void check_refused(const Words& arguments, int status, const std::string& cause,
                       const std::string& input = "") const {
        write("a.h", "old");
        const std::set<std::string> before = names();
        const support::Outcome outcome = run(joined({"-o", "b.obj", "-o", "a.h"}, arguments), input);
        BOOST_CHECK_EQUAL(outcome.status, status);
        BOOST_CHECK(holds(outcome.err, cause));
        BOOST_CHECK(names() == before && support::file_contents(path("a.h")) == "old");
    }

    [[nodiscard]] std::string messages(const Words& arguments, const std::string& input = "") const {
        return run(joined({"-o", "a.h"}, arguments), input).err;
    }

    // Writes crowd.ttf, which has one square for every character of planes 2 and 3, and kerns it against itself.
    // Returns the first of those characters.
    std::string crowd(unsigned count) const {
        build::Tables tables = build::truetype_font({build::square_glyph(100), build::square_glyph(500)});
        tables["cmap"] = build::cmap({{3, 10, build::u16({13, 0}) + build::u32({28, 0, 1, 0x2'0000, 0x3'FFFF, 1})}});
        tables["kern"] = build::u16({0, 1, 0, 20, 1, 1, 0, 0, 0, 1, 1, -50});
        write_font("crowd.ttf", tables);
        std::string text;
        for (unsigned character = 0x2'0000; character < 0x2'0000 + count; ++character) {
            text += '\xF0';
            for (const unsigned shift : {12U, 6U, 0U}) text += static_cast<char>(0x80U | (character >> shift & 0x3FU));
        }
        return text;
    }
};

BOOST_FIXTURE_TEST_SUITE(baking_limits, LimitsTool)

BOOST_AUTO_TEST_CASE(what_does_not_fit_16_bits_is_named_and_no_file_is_touched) {
    check_refused({"O", "--quality", "1024", "--bevel", "0.02", "--bevel-segments", "40"}, 1,
                  "\"O\" (U+004F) has more than 65,535 vertices");
    check_refused({"iW", "--stretch", "5"}, 1, "\"W\" (U+0057) reaches 4.");
    check_refused({"i\xE2\x80\x83", "--stretch", "4"}, 1, "(U+2003) reaches 4 EM");
    check_refused({"A", "--depth", "8"}, 1, "half of --depth 8 reaches 4 EM");
    check_refused({"A", "--depth", "0.0001"}, 1, "--depth 0.0001 is too thin");
    check_refused({"A", "--letter-spacing", "-4"}, 1, "--letter-spacing -4 reaches 4 EM");
    check_refused({"A", "--line-spacing", "3"}, 1, "--line-spacing");
    succeed({"A", "--depth", "7.999", "--letter-spacing", "-3.999", "-o", "a.h"});
}

BOOST_AUTO_TEST_CASE(more_positions_than_there_are_places_are_refused) {
    std::vector<build::FontContour> specks;  // one for each square step
    for (int x = 0; x < 40; x += 2) {
        for (int y = 0; y < 40; y += 2) specks.push_back({{x, y}, {x, y + 1}, {x + 1, y}});
    }
    write_font("dust.ttf", build::truetype_font({build::square_glyph(9), build::simple_glyph(specks)}, 16'384));
    check_refused({"A", "--font", "dust.ttf"}, 1, "\"A\" (U+0041) has details too fine");
}

BOOST_AUTO_TEST_CASE(characters_and_pairs_are_limited) {
    const Words font{"--font", "crowd.ttf"};
    BOOST_CHECK(holds(messages(font, crowd(130)), "130 characters, 24 triangles, 16900 kerning pairs"));
    BOOST_CHECK(holds(messages(font, crowd(1025)), "kerns more than 1048576 pairs"));
    BOOST_CHECK(holds(messages(font, crowd(8193)), "8193 characters have too many pairs"));
    BOOST_CHECK(holds(messages(joined(font, {"--no-kerning"}), crowd(8193)), "8193 characters, 24 triangles"));
    BOOST_CHECK(holds(messages(font, crowd(65'536)), "holds at most 65,535"));
}

BOOST_AUTO_TEST_CASE(a_flag_for_a_whole_text_is_refused) {
    for (const Words& flags :
         {Words{"--plate"}, Words{"--plate-colour", "red"}, Words{"--bend", "9"}, Words{"--arc", "9"},
          Words{"--mirror"}, Words{"--fit-width", "9"}, Words{"--mask", "0,0,1,1"}, Words{"--width", "9"},
          Words{"--markup"}, Words{"--vertical"}, Words{"--features", "tnum"}, Words{"--language", "tr"},
          Words{"--direction", "rtl"}, Words{"--at", "1,1"}, Words{"--and", "B"}}) {
        check_refused(joined({"A"}, flags), 2, flags.front() + " cannot go into a .h file");
    }
    check_refused({"--circle", "1"}, 2, "--circle cannot go into");
    check_refused({"--svg", "a.svg"}, 2, "--svg cannot go into");
    BOOST_CHECK(holds(messages({"A", "--glyph-nodes"}), "need a .glb or .obj"));
}

BOOST_AUTO_TEST_CASE(a_flag_without_effect_is_warned_of_unless_another_file_uses_it) {
    for (const Words& flag : {Words{"--align", "right"}, Words{"--anchor", "top"}, Words{"--anchor-box", "ink"},
                              Words{"--tab-width", "2"}, Words{"--cap-uvs", "em"}, Words{"--colour", "red"},
                              Words{"--slicer", "any"}, Words{"--view", "0,0"}, Words{"--bevel-segments", "2"}}) {
        const std::string said = messages(joined({"A"}, flag));
        BOOST_CHECK(holds(said, "warning: " + flag.front()) && holds(said, "has no effect"));
    }
    succeed({"A", "--anchor", "top", "--colour", "red", "-o", "a.h", "-o", "a.glb"});
}

BOOST_AUTO_TEST_CASE(no_character_is_lost_in_silence) {
    BOOST_CHECK(holds(messages({"A\xE7\x94\xB0", "--font", font_path("lobster.otf")}), "lacks \"\xE7\x94\xB0\""));
    BOOST_CHECK(holds(messages({"A", "--stand-in", "\xE7\x94\xB0"}), "is in none of the fonts"));
    BOOST_CHECK(holds(messages({"A\t\xE2\x80\x8D"}), "leaves out \"\\u0009\" (U+0009), \"\xE2\x80\x8D\" (U+200D)"));
    BOOST_CHECK(holds(messages({"i.", "--grow", "-0.05"}), "leaves nothing of \"i\""));
    BOOST_CHECK(holds(messages({" "}), "the text draws nothing"));
}

BOOST_AUTO_TEST_CASE(a_letter_that_only_shaping_can_build_from_parts_is_missing) {
    const Words g_with_acute{"\xC7\xB5", "--font", font_path("OpenSans-Regular.ttf")};
    succeed(joined(g_with_acute, {"-o", "a.obj"}));
    BOOST_CHECK(holds(messages(g_with_acute), "lacks \"\xC7\xB5\""));
    std::filesystem::create_directory(path("fonts"));
    std::filesystem::copy(font_path("DejaVuSans.ttf"), path("fonts"));
    succeed(joined(g_with_acute, {"--fallback", "auto", "-o", "a.h"}));
}

BOOST_AUTO_TEST_CASE(characters_that_need_shaping_are_named) {
    const std::string cases[][3] = {{"DejaVuSans.ttf", "e\xCC\x81", "U+0301"},
                                    {"Amiri-Regular.ttf", "\xD8\xA8", "U+0628"},
                                    {"NotoSansHebrew-Regular.ttf", "\xD7\x90", "U+05D0"},
                                    {"NotoSansDevanagari-Regular.ttf", "\xE0\xA4\x95\xE0\xA4\xBF", "U+093F"}};
    for (const auto& [font, text, code] : cases) {
        BOOST_CHECK(holds(messages({text, "--font", font_path(font)}), code + "), which needs shaping"));
    }
    // Ligatures and alternates are optional.
    for (const std::string font : {"lobster.otf", "Inter.var.ttf", "texgyrepagella-regular.otf"}) {
        succeed({"ffi->x1/2", "--font", font_path(font), "-o", "a.h"});
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace cli_baking_limits
