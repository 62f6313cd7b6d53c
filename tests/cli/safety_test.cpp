// The tool loses neither a file that it reads nor one that it is asked for.
#include <boost/test/unit_test.hpp>
#include <filesystem>

#include "tool.hpp"

BOOST_FIXTURE_TEST_SUITE(cli_safety, support::Tool)

using support::file_contents;
using support::holds;
using support::joined;
using support::Words;

BOOST_AUTO_TEST_CASE(no_input_is_overwritten_under_any_name) {
    const std::string drawing = R"(<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>)";
    const std::string font = file_contents(support::font_path("lobster.otf"));
    write("a.svg", drawing);
    write("font.otf", font);
    std::filesystem::create_symlink("a.svg", path("link.svg"));
    std::filesystem::create_hard_link(path("a.svg"), path("twin.svg"));
    std::filesystem::create_symlink("font.otf", path("font.stl"));
    for (const std::string command :
         {"--svg a.svg --grow 1 -o a.svg", "--svg a.svg -o b.stl -o ./link.svg", "--svg link.svg -o a.svg",
          "--svg a.svg -o twin.svg", "--svg - -o a.svg <a.svg", "-o a.svg <a.svg", "A --font font.otf -o font.stl",
          "A --fallback font.otf -o font.stl"}) {
        const support::Outcome outcome = run_program({"sh", "-c", "\"$0\" " + command, GLYPHMESH_TOOL});
        BOOST_CHECK_MESSAGE(outcome.status == 1 && holds(outcome.err, "would overwrite"), command << outcome.err);
        BOOST_REQUIRE(file_contents(path("a.svg")) == drawing && file_contents(path("font.otf")) == font);
    }
    BOOST_CHECK(!std::filesystem::exists(path("b.stl")));
}

BOOST_AUTO_TEST_CASE(each_output_is_what_it_would_be_alone) {
    const Words text{"Hi", "--plate", "--colour", "red"};
    succeed(joined(text, {"-o", "a.stl", "-o", "a.3mf", "--output=a.glb"}));
    for (const std::string extension : {".stl", ".3mf", ".glb"}) {
        BOOST_REQUIRE_EQUAL(run(joined(text, {"-o", "b" + extension})).status, 0);
        BOOST_CHECK_MESSAGE(file_contents(path("a" + extension)) == file_contents(path("b" + extension)), extension);
    }
    BOOST_CHECK(holds(run(joined(text, {"-o", "a.stl", "-o", "a.obj"})).err, "--colour red has no effect"));
    succeed({"Hi", "--glyph-nodes", "-o", "a.glb", "-o", "a.stl"});
}

BOOST_AUTO_TEST_CASE(a_picture_shows_the_print_beside_it) {
    const std::string report =
        run({"I", "--fit-height", "60", "-o", "a.png", "--image-width", "16", "-o", "a.stl"}).err;
    BOOST_CHECK(holds(report.substr(0, report.find('\n')), " x 60 x 4 mm"));
}

BOOST_AUTO_TEST_CASE(one_output_that_fails_leaves_all_as_they_were) {
    write("a.stl", "old");
    for (const Words& second :
         {Words{"-o", "nowhere/b.stl"}, Words{"--no-back", "-o", "b.3mf"}, Words{"-o", "./a.stl"}}) {
        BOOST_CHECK_NE(run(joined({"Hi", "-o", "a.stl"}, second)).status, 0);
        BOOST_CHECK(names() == std::set<std::string>{"a.stl"} && file_contents(path("a.stl")) == "old");
    }
}

BOOST_AUTO_TEST_SUITE_END()
