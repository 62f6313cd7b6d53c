#include <boost/test/unit_test.hpp>

#include <numbers>
#include <random>

#include "scenes/helpers.hpp"
#include "support/font_builder.hpp"

BOOST_AUTO_TEST_SUITE(font_single_line)

namespace gm = glyphmesh;
using namespace support::build;

// Its L is one contour of three points. The EM has 1,000 units.
Data font_with(const Data& letter_h) {
    std::vector<Data> glyphs(27);
    glyphs['H' - 'A' + 1] = letter_h;
    glyphs['L' - 'A' + 1] = simple_glyph({{{0, 700}, {0, 0}, {400, 0}}});
    return truetype_font(glyphs, 1000).file();
}

struct Engraver {
    Data bytes = font_with(simple_glyph({{{0, 0}, {0, 700}}, {{400, 0}, {400, 700}}, {{0, 350}, {400, 350}}}));
    gm::Font font = *gm::Font::open(bytes);
};

// Of two round-ended lines that meet at a right angle.
double area_of_l(double width) { return 1.1 * width + (std::numbers::pi * 1.25 - 1) * width * width / 4; }

BOOST_FIXTURE_TEST_CASE(each_contour_is_a_stroke_without_its_closing_edge, Engraver) {
    BOOST_CHECK(font.is_single_line());
    BOOST_CHECK_CLOSE(support::front_area(scenes::mesh_of(font, "L")), area_of_l(1.0 / 16), 0.2);
    BOOST_CHECK_CLOSE(support::front_area(scenes::mesh_of(font, "L", {.stroke = 0.1F})), area_of_l(0.1), 0.5);
    const gm::Mesh letter_h = scenes::mesh_of(font, "H", {.bevel = {.size = 0.01F}});
    BOOST_CHECK_EQUAL(support::solid_fault(letter_h), "");
    BOOST_CHECK_EQUAL(support::shell_count(letter_h), 1U);
    BOOST_CHECK(scenes::covers(letter_h, 0.2, 0.351) && !scenes::covers(letter_h, 0.2, 0.5));
}

BOOST_FIXTURE_TEST_CASE(any_contour_is_drawn_as_a_round_pen_would, Engraver) {
    std::mt19937 random(22);
    for (int trial = 0; trial < 60; ++trial) {
        const int cells = trial % 2 == 0 ? 4 : 800;  // on the coarse lattice, lines double back
        const auto coordinate = [&] { return static_cast<int>(random() % 800) % cells * (800 / cells); };
        FontContour contour = {{coordinate(), coordinate()}};
        while (contour.size() < 5) contour.push_back({coordinate(), coordinate(), random() % 2 == 0});
        contour.back().on_curve = true;
        const Data line = simple_glyph({{{0, 0}, {0, 700}}, {{400, 0}, {400, 700}}});
        const Data file = truetype_font({{}, simple_glyph({contour}), {}, {}, {}, {}, {}, {}, line}, 1000).file();
        const gm::Font scribbles = *gm::Font::open(file);

        gm::Mesher mesher;
        std::vector<gm::PathStep> steps;
        scenes::require(
            mesher.outline(scribbles, gm::GlyphId{1}, [&](const gm::PathStep& step) { steps.push_back(step); }));
        steps.front().open = true;
        const gm::Stroke pen{.width = 1.0F / 16, .cap = gm::LineCap::round, .join = gm::LineJoin::round};
        const gm::Shape expected = mesher.shape({steps, pen}, {.curve_quality = 128});
        const gm::Shape drawn = mesher.shape({scribbles, "A"}, {.curve_quality = 128});
        BOOST_TEST_INFO("trial " << trial);
        BOOST_CHECK_LT(drawn.cut(expected).area() + expected.cut(drawn).area(), expected.area() / 100);
    }
}

BOOST_FIXTURE_TEST_CASE(it_takes_a_plate, Engraver) {
    const gm::Mesh tag = scenes::mesh_of(font, "HL", {.plate = gm::Plate{.engraved = true}});
    BOOST_CHECK_EQUAL(support::solid_fault(tag), "");
    BOOST_CHECK_EQUAL(gm::Mesher().layers({font, "HL"}, {.plate = gm::Plate{}})->front().shape.polygons().size(), 2U);
}

BOOST_AUTO_TEST_CASE(a_triangle_alone_proves_nothing) {
    const Data bytes = font_with(square_glyph(500));
    const gm::Font symbols = *gm::Font::open(bytes);
    BOOST_CHECK(!symbols.is_single_line());
    BOOST_CHECK_CLOSE(support::front_area(scenes::mesh_of(symbols, "L")), 0.7 * 0.4 / 2, 0.01);
}

BOOST_AUTO_TEST_CASE(no_ordinary_font_is_taken_for_one) {
    for (const auto& file : std::filesystem::directory_iterator(support::font_path(""))) {
        if (file.path().extension() != ".ttf" && file.path().extension() != ".otf") continue;
        BOOST_CHECK_MESSAGE(!support::font(file.path().filename().string()).is_single_line(), file.path());
    }
}

BOOST_AUTO_TEST_SUITE_END()
