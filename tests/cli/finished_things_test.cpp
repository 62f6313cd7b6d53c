// Things that fit, hold together and follow a path, and what the tool says of those that would not.
#include <boost/test/unit_test.hpp>
#include <regex>

#include "support/solid.hpp"
#include "tool.hpp"

BOOST_FIXTURE_TEST_SUITE(cli_finished_things, support::Tool)

using support::font_path;
using support::holds;
using support::joined;
using support::Words;

BOOST_AUTO_TEST_CASE(texts_drawings_and_models_fill_a_plate_of_one_size) {
    write(
        "logo.svg",
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="9mm" viewBox="0 0 9 9"><circle r="4" cx="4" cy="4"/></svg>)");
    for (const Words& source : {Words{"Al"}, Words{"Maximilian"}, Words{"--svg", "logo.svg"},
                                Words{"--svg", "logo.svg", "--anchor", "right", "--and", "Lido", "--at", "2,0"}}) {
        const support::Outcome outcome =
            run(joined(source, {"--plate-size", "6cm,20", "--plate-hole", "4", "-o", "a.stl"}));
        BOOST_CHECK(holds(outcome.err, ": 60 x 20 x 8 mm") && !holds(outcome.err, "warning"));
    }
}

BOOST_AUTO_TEST_CASE(a_plate_that_is_too_small_is_told_a_size_that_will_do) {
    for (const char* shape : {"rectangle", "contour", "circle"}) {
        const Words words{"Christopher", "--size", "20", "--plate-shape", shape, "-o", "a.stl", "--plate-size"};
        const std::string said = run(joined(words, {"60,15"})).err;
        std::smatch least;
        BOOST_REQUIRE_MESSAGE(std::regex_search(said, least, std::regex("the least is (1[0-9.]+,[0-9.]+)")), said);
        succeed(joined(words, {least[1]}));
    }
    for (const char* size : {"0", "-5", "1,2,3", "60,x"})
        BOOST_CHECK(holds(run({"Al", "--plate-size", size, "-o", "a.stl"}).err, "glyphmesh: --plate-size "));
}

BOOST_AUTO_TEST_CASE(each_element_has_its_own_struts) {
    const Words two{"i j", "--size", "20", "--join", "1.2", "--and", "i", "--at", "0,-40", "-o", "a.stl"};
    BOOST_CHECK(holds(run(two).err, " 3 parts"));
    BOOST_CHECK(holds(run(joined(two, {"--join", "1"})).err, " 2 parts"));
    BOOST_CHECK(holds(run({"i", "--join", "0.1", "--no-merge"}).err, "leave out --no-merge"));
}

BOOST_AUTO_TEST_CASE(thin_strokes_in_a_print_are_pointed_out_until_they_are_mended) {
    const Words script{"Isabella Whitfield", "--font", font_path("DancingScript-Regular.otf"),
                       "--fit-width",        "45",     "--plate"};
    const std::string said = run(joined(script, {"-o", "a.stl"})).err;
    BOOST_CHECK(holds(said, "% of the text is thinner than a 0.4 mm nozzle") && holds(said, "--min-width"));
    succeed(joined(script, {"--min-width", "0.4", "-o", "a.stl"}));
    succeed(joined(script, {"--grow", "0.2", "-o", "a.stl"}));
    succeed(joined(script, {"-o", "a.glb"}));
    write(
        "flag.svg",
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="40mm" viewBox="0 0 40 10"><path d="M0 0h10v5h30v.2H10V10H0z"/></svg>)");
    BOOST_CHECK(holds(run({"--svg", "flag.svg", "-o", "a.3mf"}).err, "60% of the drawing is thinner"));
}

BOOST_AUTO_TEST_CASE(an_island_that_a_stencil_loses_is_reported) {
    write("slit.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="40mm" viewBox="0 0 40 40">
<path d="M0 0h40v40H0zM20 10v20h.01V10z"/></svg>)");
    BOOST_CHECK(holds(run({"--svg", "slit.svg", "--stencil", "-o", "a.stl"}).err, "1 island is too small"));
}

BOOST_AUTO_TEST_CASE(a_path_runs_as_in_svg_and_must_be_long_enough) {
    const glyphmesh::Box box = support::bounds(mesh({"Hello", "--path", "M5,0V9"}));
    BOOST_CHECK(box.low.x > 4.9F && box.high.x < 5.9F && box.high.y < 0 && box.low.y < -2);
    const std::string said = run({"Hello", "--size", "20", "--path", "M0,0h20v10", "-o", "a.stl"}).err;
    BOOST_CHECK(holds(said, "--path is 30 long, but the text is 4"));
    BOOST_CHECK(holds(run({"Hello", "--path", "M0,0Q"}).err, "--path takes SVG path data"));
    BOOST_CHECK(holds(run({"Hello", "--path", "M0,0h9", "--arc", "3"}).err, "--path cannot be set with an arc"));
}

BOOST_AUTO_TEST_SUITE_END()
