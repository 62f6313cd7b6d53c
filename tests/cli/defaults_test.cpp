// What the tool does where the command line is silent: sizes, units, fineness and place.
#include <stb_image.h>

#include <boost/test/unit_test.hpp>
#include <cmath>

#include "support/solid.hpp"
#include "tool.hpp"

namespace cli_defaults {

using support::holds;
using support::joined;
using support::Words;

struct Measuring : support::Tool {
    Measuring() {
        write("disc.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="80mm" height="80mm" viewBox="0 0 2 2">
                             <circle cx="1" cy="1" r="1"/></svg>)");
    }

    [[nodiscard]] glyphmesh::Mesh printed(const Words& arguments) const {
        succeed_if_thin(joined(arguments, {"-o", "a.stl"}));
        return support::read_stl(path("a.stl"));
    }
    [[nodiscard]] glyphmesh::Mesh in_glb(const Words& arguments) const {
        succeed(joined(arguments, {"-o", "a.glb"}));
        return support::placed(support::read_glb(path("a.glb")).at(0));
    }
    [[nodiscard]] std::string file(const Words& arguments, const std::string& name) const {
        succeed(joined(arguments, {"-o", name}));
        return support::file_contents(path(name));
    }
};

glyphmesh::Vec3 size_of(const glyphmesh::Mesh& mesh) {
    const auto [low, high] = support::bounds(mesh);
    return {high.x - low.x, high.y - low.y, high.z - low.z};
}

// How far inside a circle the middles of the chords lie, for points that are on it. `across` gives a point's place in
// the circle's plane.
double furthest_from_circle(const glyphmesh::Mesh& mesh, double radius,
                            glyphmesh::Vec2 (*across)(const glyphmesh::Vec3&)) {
    double furthest = -1;
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const std::size_t next = corner % 3 == 2 ? corner - 2 : corner + 1;
        const auto [a, b] = std::pair(mesh.vertices[mesh.indices[corner]], mesh.vertices[mesh.indices[next]]);
        const auto [p, q] = std::pair(across(a.position), across(b.position));
        const bool are_on_it =
            std::abs(std::hypot(p.x, p.y) - radius) < 0.02 && std::abs(std::hypot(q.x, q.y) - radius) < 0.02;
        const bool is_on_a_cap = std::abs(a.normal.z) == 1 && across({0, 0, 1}) == across({0, 0, 0});
        if (are_on_it && !is_on_a_cap) furthest = std::max(furthest, radius - std::hypot(p.x + q.x, p.y + q.y) / 2);
    }
    BOOST_REQUIRE_GT(furthest, 0);
    return furthest;
}

BOOST_FIXTURE_TEST_SUITE(defaults, Measuring)

BOOST_AUTO_TEST_CASE(a_file_in_millimetres_is_made_at_size_20) {
    for (const std::string name : {"a.stl", "a.3mf", "a.svg", "a.dxf"}) {
        BOOST_CHECK_MESSAGE(file({"Hello"}, name) == file({"Hello", "--size", "20"}, name), name);
    }
    BOOST_CHECK_CLOSE(size_of(printed({"Hello"})).x, 20 * size_of(in_glb({"Hello"})).x, 0.1);
    BOOST_CHECK(file({"Hello"}, "a.obj") == file({"Hello", "--size", "1"}, "a.obj"));
}

BOOST_AUTO_TEST_CASE(another_length_needs_a_size_or_a_fit) {
    for (const Words& arguments :
         {Words{"Hello", "--plate-hole", "4", "-o", "h.stl"},
          Words{"HELLO", "--height", "20", "--depth", "2", "-o", "h.stl"},
          Words{"H[depth=3]i[/depth]", "--markup", "-o", "h.3mf"}, Words{"Hi", "--mask", "0,0,9,9", "-o", "h.dxf"},
          Words{"Hi", "--depth", "3mm", "-o", "h.glb"}}) {
        const support::Outcome outcome = run(arguments);
        BOOST_CHECK(outcome.status == 1 && holds(outcome.err, "give --size") && holds(outcome.err, "--fit-width"));
        BOOST_CHECK(!std::filesystem::exists(path(arguments.back())));
        BOOST_CHECK_EQUAL(run(joined(arguments, {"--fit-width", "40"})).status, 0);
        std::filesystem::remove(path(arguments.back()));
    }
    succeed({"Hi", "--grow", "0", "--slant", "0.2", "--plate", "-o", "h.stl"});
    succeed({"--svg", "disc.svg", "--depth", "2", "-o", "h.stl"});
}

BOOST_AUTO_TEST_CASE(a_fitted_print_is_as_thick_whatever_its_length) {
    for (const std::string name : {"Al", "Maximiliana Theodora"}) {
        BOOST_CHECK_CLOSE(size_of(printed({name, "--fit-width", "60", "--plate"})).z, 8, 1e-3);
    }
    BOOST_CHECK_CLOSE(size_of(printed({"--svg", "disc.svg", "--fit-height", "300"})).z, 4, 1e-3);
    BOOST_CHECK_CLOSE(size_of(printed({"I", "--fit-height", "300", "--bevel", "3"})).z, 6, 1e-3);
}

BOOST_AUTO_TEST_CASE(what_is_round_stays_within_a_twentieth_of_a_millimetre) {
    const auto from_front = [](const glyphmesh::Vec3& point) { return glyphmesh::Vec2{point.x, point.y}; };
    const Words centred{"--anchor", "centre", "--anchor-box", "ink"};
    const Words plate = joined({"ROUND", "--fit-width", "280", "--plate-shape", "circle"}, centred);
    const auto stray = [&](const glyphmesh::Mesh& disc) {
        return furthest_from_circle(disc, size_of(disc).x / 2, from_front);
    };
    BOOST_CHECK_LT(stray(printed(plate)), 0.05);
    BOOST_CHECK_GT(stray(printed(joined(plate, {"--quality", "32"}))), 0.5);
    BOOST_CHECK_LT(
        furthest_from_circle(printed(joined({"--svg", "disc.svg", "--size", "600"}, centred)), 300, from_front) - 0.02,
        0.05);

    const auto from_above = [](const glyphmesh::Vec3& point) { return glyphmesh::Vec2{point.x, point.z + 200}; };
    const glyphmesh::Mesh bent = printed({"- - - - - - -", "--fit-width", "300", "--plate", "--bend", "200"});
    BOOST_CHECK_LT(furthest_from_circle(bent, 198, from_above), 0.05);
}

BOOST_AUTO_TEST_CASE(a_flat_circle_has_as_many_sides) {
    BOOST_REQUIRE_EQUAL(run({"ROUND", "--fit-width", "280", "--plate-shape", "circle", "-o", "c.dxf"}).status, 0);
    const std::string dxf = support::file_contents(path("c.dxf"));
    double sides = 0;
    for (std::size_t at = 0; (at = dxf.find("VERTEX", at + 1)) != std::string::npos;) ++sides;
    BOOST_CHECK_LT(165 * (1 - std::cos(3.1416 / sides)), 0.05);
}

BOOST_AUTO_TEST_CASE(a_physical_length_reaches_glb_in_metres) {
    BOOST_CHECK_CLOSE(size_of(in_glb({"--svg", "disc.svg"})).x, 0.08, 0.01);
    BOOST_CHECK_CLOSE(size_of(in_glb({"--svg", "disc.svg", "--size", "2"})).x, 2, 0.01);
    const glyphmesh::Vec3 sign = size_of(in_glb({"Mill", "--fit-width", "400mm", "--depth", "6", "--glyph-nodes"}));
    BOOST_CHECK_CLOSE(sign.z, 0.006, 0.01);
    BOOST_CHECK_CLOSE(size_of(in_glb({"Mill", "--fit-width", "400mm"})).x, 0.4, 0.01);
    BOOST_CHECK_CLOSE(size_of(in_glb({"Mill", "--fit-width", "3"})).x, 3, 0.01);
}

BOOST_AUTO_TEST_CASE(lengths_take_units) {
    const std::pair<std::string, float> widths[] = {
        {"2mm", 2}, {"4in", 101.6F}, {"1.5 CM", 15}, {"0.1m", 100}, {"72pt", 25.4F}};
    for (const auto& [word, width] : widths)
        BOOST_CHECK_CLOSE(size_of(printed({"H", "--fit-width", word})).x, width, 0.01);
    BOOST_CHECK(file({"[rise=1cm]H[/rise]", "--markup", "--size", "2cm", "--mask", "0,0,1cm,1in"}, "a.stl") ==
                file({"[rise=10]H[/rise]", "--markup", "--size", "20", "--mask", "0,0,10,25.4"}, "a.stl"));
    BOOST_CHECK(holds(run({"H", "--size", "2,5"}).err, "write decimals with a point, as in 2.5"));
    BOOST_CHECK(holds(run({"H", "--slant", "0,2"}).err, "as in 0.2"));
    BOOST_CHECK(holds(run({"H", "--size", "2px"}).err, "mm, cm, m, in or pt"));
    BOOST_CHECK_EQUAL(run({"H", "--slant", "1mm"}).status, 2);
}

BOOST_AUTO_TEST_CASE(reported_sizes_have_their_unit) {
    const std::pair<Words, std::string> cases[] = {{{"-o", "a.stl"}, " x 20 x 2 mm, "},
                                                   {{"-o", "a.svg"}, " x 20 mm, "},
                                                   {{"-o", "a.glb"}, " x 20 x 2 m, "},
                                                   {{"-o", "a.glb", "--grow", "0mm"}, " x 0.02 x 0.002 m, "},
                                                   {{"-o", "a.obj"}, " x 20 x 2 units, "}};
    for (const auto& [flags, report] : cases) {
        BOOST_CHECK(holds(run(joined({"H", "--fit-height", "20", "--depth", "2"}, flags)).err, report));
    }
}

BOOST_AUTO_TEST_CASE(a_bent_text_is_centred_unless_it_is_anchored) {
    for (const Words& bent :
         {Words{"HOH", "--size", "20", "--plate", "--bend", "44"}, Words{"HOH", "--size", "5", "--arc", "12"},
          Words{"--svg", "disc.svg", "--bend", "-60"}}) {
        const auto [low, high] = support::bounds(mesh(bent));
        BOOST_CHECK_CLOSE(-low.x, high.x, 0.5);
        BOOST_CHECK_GT(support::bounds(mesh(joined(bent, {"--anchor", "origin"}))).low.x, low.x / 2);
    }
    BOOST_CHECK_EQUAL(support::bounds(mesh({"H", "--bend", "3"})).low.y, 0);
}

BOOST_AUTO_TEST_CASE(an_inlay_needs_a_file_of_bodies_and_shows_in_a_preview) {
    const support::Outcome outcome = run({"A", "--size", "20", "--inlay", "-o", "a.stl"});
    BOOST_CHECK(outcome.status == 1 && holds(outcome.err, ".3mf") && !std::filesystem::exists(path("a.stl")));

    succeed({"I", "--inlay", "--plate-margin", "0.5", "-o", "a.png", "--image-width", "90", "--image-height", "90",
             "--view", "0,0"});
    int width = 0, height = 0, channels = 0;
    unsigned char* rgb = stbi_load(path("a.png").c_str(), &width, &height, &channels, 3);
    BOOST_REQUIRE(rgb != nullptr);
    BOOST_CHECK_GT(rgb[3 * (45 * 90 + 45)] - rgb[3 * (45 * 90 + 35)], 60);
    stbi_image_free(rgb);
    BOOST_CHECK(holds(file({"I", "--inlay"}, "a.3mf"), R"(key="extruder" value="2")"));
}

BOOST_AUTO_TEST_CASE(a_stencil_takes_the_colour) {
    BOOST_CHECK(file({"A", "--stencil", "--colour", "red"}, "a.glb") ==
                file({"A", "--stencil", "--plate-colour", "0xf00"}, "a.glb"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace cli_defaults
