// Colour glyphs through the tool.
#include <boost/test/unit_test.hpp>

#include <set>

#include "support/colour_font_builder.hpp"
#include "support/solid.hpp"
#include "tool.hpp"

namespace cli_colour_glyphs {

using support::holds;
using support::joined;
using support::Words;

struct ColourTool : support::Tool {
    ColourTool() {
        const support::build::Data bytes = support::build::colour_font(support::build::three_layers()).file();
        static_cast<void>(write("flag.ttf", std::string(bytes.begin(), bytes.end())));
    }

    // Those of the file's materials that are pure, such as "100" for red.
    [[nodiscard]] std::set<std::string> pure_colours(const Words& more) const {
        succeed(joined(joined(flag, more), {"-o", "flag.glb"}));
        const std::string file = support::file_contents(path("flag.glb"));
        std::set<std::string> found;
        for (const std::string colour : {"100", "010", "001", "110"}) {
            const std::string factor = {'[', colour[0], ',', colour[1], ',', colour[2], ',', '1', ']'};
            if (file.find("\"baseColorFactor\":" + factor) != std::string::npos) found.insert(colour);
        }
        return found;
    }

    const Words flag{"--font", "flag.ttf", "A"};
};

BOOST_FIXTURE_TEST_SUITE(colour_glyphs, ColourTool)

BOOST_AUTO_TEST_CASE(a_glb_has_the_colours_of_the_palette_on_a_plate_too) {
    using Colours = std::set<std::string>;
    BOOST_CHECK(pure_colours({}) == (Colours{"100", "010", "001"}));
    BOOST_CHECK(pure_colours({"--palette", "1", "--plate", "--relief", "0.1"}) == (Colours{"110", "010", "001"}));
    BOOST_CHECK(pure_colours({"--colour-glyphs", "one-solid"}).empty());
}

BOOST_AUTO_TEST_CASE(a_palette_reaches_a_font_that_markup_names) {
    using namespace support::build;
    Tables font = colour_font(three_layers());
    font["name"] = u16({0, 1, 18}) + u16({3, 1, 0x409, 1, 4, 0}) + u16({'Z', 'q'});  // the family "Zq"
    const Data bytes = font.file();
    std::filesystem::create_directory(path("fonts"));
    static_cast<void>(write("fonts/zq.ttf", std::string(bytes.begin(), bytes.end())));
    succeed({"--markup", "[font=Zq]A[/font]", "--palette", "1", "-o", "a.3mf"});
    BOOST_CHECK(holds(support::file_contents(path("a.3mf")), "#FFFF00"));
}

BOOST_AUTO_TEST_CASE(an_stl_has_one_solid_whose_layers_are_stepped_by_half_the_depth) {
    // The layers cover 0.68, and each unit of relief adds 0.24.
    const std::pair<Words, double> reliefs[] = {
        {{}, 0.1}, {{"--relief", "0.3"}, 0.3}, {{"--relief", "0"}, 0}, {{"--colour-glyphs", "one-solid"}, 0}};
    for (const auto& [more, relief] : reliefs) {
        succeed_if_thin(joined(joined(flag, more), {"--size", "1", "-o", "flag.stl"}));
        const glyphmesh::Mesh solid = support::read_stl(path("flag.stl"));
        BOOST_CHECK_EQUAL(support::shell_count(solid), 1U);
        BOOST_CHECK_CLOSE(support::volume(solid), 0.68 * 0.2 + 0.24 * relief, 0.1);
    }
    BOOST_CHECK(holds(run(joined(flag, {"-o", "flag.3mf"})).err, "1 part"));
}

BOOST_AUTO_TEST_CASE(an_engraving_is_stepped_in_any_format) {
    const auto written = [&](const Words& more) {
        succeed(joined(joined(flag, more), {"--engrave", "-o", "flag.glb"}));
        return support::file_contents(path("flag.glb"));
    };
    BOOST_CHECK(written({}) == written({"--relief", "0.1"}));
    BOOST_CHECK(written({}) != written({"--relief", "0"}));
}

BOOST_AUTO_TEST_CASE(what_has_no_effect_is_said) {
    BOOST_CHECK(holds(run(joined(flag, {"--palette", "2", "-o", "flag.glb"})).err, "palettes 0 to 1"));
    BOOST_CHECK(holds(run({"n", "--relief", "1", "-o", "n.glb"}).err, "without colour glyphs"));
    BOOST_CHECK(
        holds(run(joined(flag, {"--colour", "red", "-o", "flag.glb"})).err, "--colour has no effect on colour glyphs"));
    succeed({"--font", "flag.ttf", "AC", "--colour", "red", "-o", "flag.glb"});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace cli_colour_glyphs
