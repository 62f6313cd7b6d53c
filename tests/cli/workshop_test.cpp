// What makers ask of the tool: colours, two bodies, flat files at true size, and the recipes of the manual.
#include <boost/test/unit_test.hpp>
#include <cmath>

#include "support/solid.hpp"
#include "tool.hpp"

BOOST_FIXTURE_TEST_SUITE(cli_workshop, support::Tool)

using support::font_path;
using support::holds;
using support::joined;
using support::Words;

// Runs the flags between each `opening` and `closing` of a page, and returns how many commands that was.
int check_commands(const support::Tool& tool, const std::string& page_path, const std::string& opening,
                   const std::string& closing) {
    for (const std::string folder : {"docs", "fonts"}) {
        std::filesystem::create_directory_symlink(GLYPHMESH_SOURCE_DIR "/" + folder, tool.path(folder));
    }
    const std::string page = support::file_contents(GLYPHMESH_SOURCE_DIR "/" + page_path);
    int commands = 0;
    for (std::size_t at = page.find(opening); at != std::string::npos; at = page.find(opening, at), ++commands) {
        at += opening.size();
        const std::string flags = page.substr(at, page.find(closing, at) - at);
        const support::Outcome outcome = tool.run_program({"sh", "-c", "\"$0\" " + flags, GLYPHMESH_TOOL});
        BOOST_CHECK_MESSAGE(!holds(outcome.err, "warning") && outcome.err.ends_with(" 1 part\n"), flags << outcome.err);
    }
    return commands;
}

BOOST_AUTO_TEST_CASE(each_recipe_runs_without_a_warning_and_gives_one_part) {
    BOOST_CHECK_GE(check_commands(*this, "docs/workshop.md", "```sh\nglyphmesh ", "```"), 8);
}

BOOST_AUTO_TEST_CASE(the_recipe_for_name_tags_gives_equal_ones) {
    std::filesystem::create_directory_symlink(GLYPHMESH_SOURCE_DIR "/fonts", path("fonts"));
    const std::string page = support::file_contents(GLYPHMESH_SOURCE_DIR "/docs/workshop.md");
    const std::size_t start = page.find("for name in");
    const std::string loop = page.substr(start, page.find("```", start) - start);
    std::istringstream said(run_program({"sh", "-c", "glyphmesh() { \"$0\" \"$@\"; }; " + loop, GLYPHMESH_TOOL}).err);
    int tags = 0;
    for (std::string line; std::getline(said, line); ++tags) BOOST_CHECK(holds(line, ": 70 x 22 x 3 mm"));
    BOOST_CHECK_EQUAL(tags, 4);
}

BOOST_AUTO_TEST_CASE(each_command_of_the_readme_runs_without_a_warning_and_gives_one_part) {
    BOOST_CHECK_GE(check_commands(*this, "README.md", "\"> | `", "`"), 5);
}

BOOST_AUTO_TEST_CASE(a_3mf_without_colours_is_one_body) {
    const support::Outcome outcome = run({"Ada", "--size", "20", "--depth", "2", "--plate-hole", "4", "-o", "k.3mf"});
    BOOST_CHECK(holds(outcome.err, " x 4 mm") && outcome.err.ends_with(" 1 part\n"));
    const std::string file = support::file_contents(path("k.3mf"));
    BOOST_CHECK(!holds(file, "<components>") && file.find("<volume ") == file.rfind("<volume "));
}

BOOST_AUTO_TEST_CASE(a_3mf_has_a_body_for_the_plate_and_one_for_the_text) {
    const auto file = [&](const char* kind) {
        BOOST_REQUIRE_EQUAL(run({"o", kind, "--colour", "#123", "--plate-colour", "red", "-o", "a.3mf"}).status, 0);
        return support::file_contents(path("a.3mf"));
    };
    for (const char* kind : {"--plate", "--inlay"}) {
        for (const char* part : {R"(name="text" displaycolor="#112233")", R"(name="plate" displaycolor="#FF0000")",
                                 R"(key="name" value="plate")", R"(key="extruder" value="2")"}) {
            BOOST_CHECK_MESSAGE(holds(file(kind), part), kind << " lacks " << part);
        }
    }
    BOOST_CHECK(!holds(file("--plate"), "<components>") && holds(file("--slicer=any"), "<components>"));
    BOOST_CHECK(holds(file("--slicer=cura"), "cura:extruder_nr"));
    BOOST_CHECK(!holds(file("--engrave"), R"(key="extruder" value="2")"));
}

BOOST_AUTO_TEST_CASE(a_round_plate_lies_about_the_ink_or_the_centre_of_its_arc) {
    const auto check_disc = [&](const Words& flags, glyphmesh::Vec2 centre) {
        const glyphmesh::Mesh coin = mesh(joined(flags, {"--plate-shape", "circle", "--plate-margin", "1"}));
        BOOST_CHECK_EQUAL(support::solid_fault(coin), "");
        float ink = 0, nearest_rim = 1e9, furthest_rim = 0;
        for (const auto& [position, normal, uv] : coin.vertices) {
            const float reach = std::hypot(position.x - centre.x, position.y - centre.y);
            if (position.z > 0) ink = std::max(ink, reach);
            if (normal.z == -1) nearest_rim = std::min(nearest_rim, reach);
            furthest_rim = std::max(furthest_rim, reach);
        }
        BOOST_CHECK_CLOSE(nearest_rim, furthest_rim, 0.01);
        BOOST_CHECK_CLOSE(furthest_rim, ink + 1, 0.01);
    };
    check_disc({"Ay", "--anchor", "centre", "--anchor-box", "ink"}, {0, 0});
    check_disc({"LIBERTY", "--arc", "3"}, {0, -3});
    check_disc({"1999", "--arc", "-3", "--mirror"}, {0, 3});
    BOOST_CHECK_EQUAL(support::solid_fault(mesh({"O", "--plate-shape=circle", "--plate-margin=0", "--quality=3"})), "");
}

BOOST_AUTO_TEST_CASE(a_flat_file_read_back_is_the_same_solid_at_the_same_size) {
    const Words word = {"B8", "--font", font_path("lobster.otf"), "--fit-width", "50mm"};
    succeed(joined(word, {"-o", "a.svg"}));
    BOOST_CHECK_CLOSE(support::volume(mesh({"--svg", "a.svg", "--depth", "2"})),
                      support::volume(mesh(joined(word, {"--depth", "2"}))), 0.01);
    BOOST_CHECK(holds(run({"II", "--fit-width", "50", "-o", "a.dxf"}).err, "\": 50 x "));
}

BOOST_AUTO_TEST_CASE(an_obj_has_groups_when_asked) {
    succeed({"ab", "--glyph-nodes", "--part-materials", "-o", "a.obj"});
    BOOST_CHECK(holds(support::file_contents(path("a.obj")), "\ng 1_b"));
}

BOOST_AUTO_TEST_SUITE_END()
