// What the tool makes of a drawing for each kind of file. tests/svg has the reader's own tests.
#include <numbers>
#include <pugixml.hpp>

#include "support/drawings.hpp"
#include "support/solid.hpp"
#include "tool.hpp"

BOOST_AUTO_TEST_SUITE(cli_svg)

namespace gm = glyphmesh;
using support::holds;
using support::joined;
using support::page;
using support::Words;

struct Drawings : support::Tool {
    // A red square of 20 on a white background, with a white square of 4 and a blue one of 6 on it.
    const std::string logo = write("logo.svg", page("<rect width='100' height='100' fill='white'/>"
                                                    "<rect x='10' y='10' width='20' height='20' fill='red'/>"
                                                    "<rect x='12' y='12' width='4' height='4' fill='white'/>"
                                                    "<rect x='20' y='20' width='6' height='6' fill='blue'/>"));

    [[nodiscard]] gm::Mesh printed(const Words& arguments) const {
        succeed(joined(arguments, {"-o", "a.stl"}));
        gm::Mesh solid = support::read_stl(path("a.stl"));
        BOOST_CHECK_EQUAL(support::solid_fault(solid), "");
        return solid;
    }

    // Those that its 3MF names.
    [[nodiscard]] std::set<std::string> colours(const Words& arguments) const {
        succeed(joined(arguments, {"-o", "a.3mf"}));
        const std::string file = support::file_contents(path("a.3mf"));
        const std::string key = "displaycolor=\"";
        std::set<std::string> found;
        for (std::size_t at = 0; (at = file.find(key, at + 1)) != std::string::npos;)
            found.insert(file.substr(at + key.size(), 7));
        return found;
    }

    // Each layer of its flat SVG, as its name and its paint.
    [[nodiscard]] std::string layers(const Words& arguments) const {
        succeed(joined(arguments, {"-o", "a.svg"}));
        pugi::xml_document file;
        BOOST_REQUIRE(file.load_file(path("a.svg").c_str()));
        std::string all;
        for (const pugi::xml_node group : file.child("svg").children("g")) {
            all.append(group.attribute("id").value()).append(" ");
            all.append(group.child("path").attribute("fill").value()).append(";");
        }
        return all;
    }
};

BOOST_FIXTURE_TEST_CASE(a_file_with_colours_has_a_body_for_each, Drawings) {
    BOOST_CHECK((colours({"--svg", logo}) == std::set<std::string>{"#FF0000", "#FFFFFF", "#0000FF"}));
    BOOST_CHECK(holds(run({"--svg", logo, "-o", "a.3mf"}).err, "20 x 20 x 4 mm"));
    BOOST_CHECK(holds(run({"--svg", logo, "--relief", "1", "-o", "a.3mf"}).err, "20 x 20 x 5 mm"));
}

BOOST_FIXTURE_TEST_CASE(without_colours_white_is_a_hole_and_a_colour_on_another_is_a_step, Drawings) {
    BOOST_CHECK_CLOSE(support::volume(printed({"--svg", logo, "--depth", "2"})), (400 - 16) * 2 + 36, 0.01);
    BOOST_CHECK_CLOSE(support::volume(printed({"--svg", logo, "--depth", "2", "--relief", "0"})), (400 - 16) * 2, 0.01);
    BOOST_CHECK_CLOSE(support::volume(printed({"--svg", logo, "--depth", "2", "--colour-glyphs", "one-solid"})), 800,
                      0.01);
    const std::string report =
        run({"--svg", logo, "--depth", "2", "-o", "a.png", "--image-width", "16", "-o", "a.stl"}).err;
    BOOST_CHECK(holds(report.substr(0, report.find('\n')), "20 x 20 x 3 mm"));
}

BOOST_FIXTURE_TEST_CASE(a_colour_stands_for_the_current_one_or_else_for_all, Drawings) {
    BOOST_CHECK(colours({"--svg", logo, "--colour", "lime"}) == std::set<std::string>{"#00FF00"});
    const std::string icon = write("icon.svg", page("<rect width='9' height='9' fill='red' stroke='currentColor'/>"));
    BOOST_CHECK((colours({"--svg", icon, "--colour", "lime"}) == std::set<std::string>{"#FF0000", "#00FF00"}));
}

BOOST_FIXTURE_TEST_CASE(fills_that_abut_leave_no_gap, Drawings) {
    std::string stripes;
    for (int stripe = 0; stripe < 200; ++stripe) {
        stripes += "<rect x='" + std::to_string(stripe * 0.37) + "' width='.37' height='" +
                   std::to_string(1 + stripe * 7 % 60) + "'/>";
    }
    BOOST_CHECK(holds(run({"--svg", "-", "-o", "a.stl"}, page(stripes)).err, " 1 part"));
}

BOOST_FIXTURE_TEST_CASE(its_size_is_the_files_own_unless_another_is_given, Drawings) {
    const std::string disc = write("disc.svg", "<svg viewBox='0 0 20 20'><circle cx='9' cy='9' r='7'/></svg>");
    BOOST_CHECK_CLOSE(support::front_area(printed({"--svg", disc, "--size", "2"})), std::numbers::pi, 1);
    BOOST_CHECK(holds(run({"--svg", disc, "-o", "a.stl"}).err, "warning: the drawing states no size"));
}

BOOST_FIXTURE_TEST_CASE(its_text_takes_the_jobs_fonts_and_never_a_file, Drawings) {
    const std::string serif = support::font_path("DejaVuSerif.ttf");
    const double area = support::front_area(printed({"Hi", "--font", serif, "--size", "20"}));
    const std::string sign = write("sign.svg", page("<text y='50' font-size='20'>Hi</text>"));
    BOOST_CHECK_CLOSE(support::front_area(printed({"--svg", sign, "--font", serif})), area, 1);
    const std::string naming = page("<text y='50' font-family='" + serif + "'>Hi</text>");
    BOOST_CHECK(holds(run({"--svg", "-", "-o", "a.stl"}, naming).err, "was not found"));
}

BOOST_FIXTURE_TEST_CASE(a_flat_file_has_layers, Drawings) {
    BOOST_CHECK_EQUAL(layers({"Tag"}), "");
    BOOST_CHECK_EQUAL(layers({"Tag", "--engrave"}), "engrave #000000;cut none;");
    BOOST_CHECK_EQUAL(layers({"Tag", "--stencil"}), "cut none;");
    BOOST_CHECK_EQUAL(layers({"[colour=blue]T[/colour]ag", "--markup", "--plate"}),
                      "raised #0000FF;raised-2 #000000;cut none;");
    BOOST_CHECK_EQUAL(layers({"--svg", logo}), "fill #FF0000;fill-2 #0000FF;");
}

BOOST_FIXTURE_TEST_CASE(a_refusal_names_the_file_and_writes_none, Drawings) {
    const support::Outcome outcome = run({"--svg", write("blank.svg", page("")), "-o", "a.stl"});
    BOOST_CHECK_EQUAL(outcome.status, 1);
    BOOST_CHECK(holds(outcome.err, "blank.svg\": the drawing has no filled or stroked shapes"));
    BOOST_CHECK(!std::filesystem::exists(path("a.stl")));
    BOOST_CHECK(holds(run({"--svg", "absent.svg"}).err, "no such file"));
}

BOOST_AUTO_TEST_SUITE_END()
