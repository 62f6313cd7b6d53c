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

BOOST_AUTO_TEST_CASE(an_stl_has_one_solid) {
    for (const Words& more : {Words{}, Words{"--relief", "0.1"}}) {
        succeed(joined(joined(flag, more), {"--size", "1", "-o", "flag.stl"}));
        const glyphmesh::Mesh solid = support::read_stl(path("flag.stl"));
        BOOST_CHECK_EQUAL(support::shell_count(solid), 1U);
        BOOST_CHECK_CLOSE(support::volume(solid), 0.68 * 0.2 + (more.empty() ? 0 : 0.024), 0.1);
    }
    BOOST_CHECK(holds(run(joined(flag, {"-o", "flag.3mf"})).err, "1 part"));
}

BOOST_AUTO_TEST_CASE(what_has_no_effect_is_said) {
    BOOST_CHECK(holds(run(joined(flag, {"--palette", "2", "-o", "flag.glb"})).err, "palettes 0 to 1"));
    BOOST_CHECK(holds(run(joined(flag, {"--engrave", "-o", "flag.glb"})).err, "use --inlay"));
    BOOST_CHECK(holds(run({"n", "--relief", "1", "-o", "n.glb"}).err, "without colour glyphs"));
    BOOST_CHECK(
        holds(run(joined(flag, {"--colour", "red", "-o", "flag.glb"})).err, "--colour has no effect on colour glyphs"));
    succeed({"--font", "flag.ttf", "AC", "--colour", "red", "-o", "flag.glb"});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace cli_colour_glyphs
