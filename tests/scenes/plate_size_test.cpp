// Plates whose finished size is given, and the size of text that fills one.
#include <glyphmesh/glyphmesh.hpp>

#include <boost/test/unit_test.hpp>

#include "helpers.hpp"

BOOST_AUTO_TEST_SUITE(scenes_plate_size)

using namespace scenes;

constexpr gm::PlateShape shapes[] = {gm::PlateShape::rectangle, gm::PlateShape::contour, gm::PlateShape::circle,
                                     gm::PlateShape::open_contour};

gm::Options filling(const gm::Source& source, gm::Options options) {
    const gm::Result<float> size = gm::Mesher().size_to_fill_plate(source, options);
    require(size);
    options.size = *size;
    return options;
}

gm::Vec2 size_of(const gm::Source& source, const gm::Options& options) {
    gm::Mesh mesh;
    require(gm::Mesher().extrude(source, options, mesh));
    const auto [low, high] = support::bounds(mesh);
    return {high.x - low.x, high.y - low.y};
}

BOOST_AUTO_TEST_CASE(every_shape_comes_out_at_its_size_with_its_lug) {
    const gm::Font font = sans();
    const gm::Source name(font, "Jo Ty");
    for (const gm::PlateShape shape : shapes) {
        for (const float height : {0.0F, 25.0F}) {
            BOOST_TEST_CONTEXT("shape " << static_cast<int>(shape) << ", height " << height) {
                const gm::Plate plate{.margin = 2.0F, .shape = shape, .hole = 4, .width = 60, .height = height};
                const gm::Options small{.size = 6, .curve_quality = 16, .plate = plate};
                gm::Options full = filling(name, small);
                for (const gm::Options& options : {small, full}) {
                    BOOST_CHECK_SMALL(size_of(name, options).x - 60, 2e-3F);
                    if (height > 0) BOOST_CHECK_SMALL(size_of(name, options).y - height, 2e-3F);
                }
                full.size *= 1.002F;
                BOOST_CHECK(!gm::Mesher().count(name, full));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(names_of_any_length_get_the_same_plate_and_are_centred) {
    const gm::Font font = sans();
    const gm::Options tag{.depth = 1.0F, .plate = gm::Plate{.separate = true, .width = 80, .height = 24}};
    const float area = gm::Shape::rectangle({{0, 0}, {80, 24}}, 3).area();
    for (const char* name : {"I", "Al", "Maximiliana Jo"}) {
        const Recorder heard = record(font, name, filling({font, name}, tag));
        const gm::Box& plate = heard.solids.at(0).info.bounds;
        gm::Mesh letters;
        for (const Recorder::Solid& solid : std::span(heard.solids).subspan(1))
            letters.vertices.insert(letters.vertices.end(), solid.mesh.vertices.begin(), solid.mesh.vertices.end());
        const gm::Box ink = support::bounds(letters);
        BOOST_CHECK_CLOSE(support::volume(heard.solids[0].mesh), area, 0.01);
        BOOST_CHECK_SMALL(ink.low.x - plate.low.x - (plate.high.x - ink.high.x), 2e-3F);
        BOOST_CHECK_SMALL(ink.low.y - plate.low.y - (plate.high.y - ink.high.y), 2e-3F);
        BOOST_CHECK_SMALL(std::min(ink.low.x - plate.low.x, ink.low.y - plate.low.y) - 3, 0.01F);
    }
}

BOOST_AUTO_TEST_CASE(slopes_that_spread_count_towards_the_size) {
    const gm::Font font = sans();
    const gm::Plate bevelled{.bevel = {.size = 0.5F, .outward = true}, .width = 60};
    BOOST_CHECK_SMALL(size_of({font, "Hi"}, {.size = 20, .plate = bevelled}).x - 60, 0.01F);
    const gm::Plate stencil{.stencil = true, .width = 60};
    BOOST_CHECK_SMALL(size_of({font, "Hi"}, {.size = 20, .plate = stencil, .draft = 20}).x - 60, 0.01F);
}

BOOST_AUTO_TEST_CASE(a_plate_that_is_too_small_gives_the_least_that_would_do) {
    for (const std::optional<float> margin : {std::optional(3.0F), std::optional<float>()}) {
        for (float gm::Plate::*const side : {&gm::Plate::width, &gm::Plate::height}) {
            gm::Plate plate{.margin = margin, .hole = 4, .width = 200, .height = 100};
            const auto count = [&] { return gm::Mesher().count(sans(), "Hello", {.size = 20, .plate = plate}); };
            plate.*side = 10;
            const gm::Error error = count().error();
            BOOST_CHECK(error.field() ==
                        (side == &gm::Plate::width ? gm::Field::plate_width : gm::Field::plate_height));
            plate.*side = error.limit().value_or(0);
            BOOST_CHECK(count());
            plate.*side *= 0.999F;
            BOOST_CHECK(!count());
        }
    }
    const gm::Font font = sans();
    const auto field_of = [&](const gm::Plate& plate) {
        return gm::Mesher().size_to_fill_plate({font, "Hi"}, {.plate = plate}).error().field();
    };
    BOOST_CHECK(field_of({.margin = 6.0F, .width = 10}) == gm::Field::plate_width);
    BOOST_CHECK(field_of({.width = -1}) == gm::Field::plate_width && field_of({}) == gm::Field::plate_width);
    BOOST_CHECK(gm::Mesher().count(font, "Hi", {.plate = gm::Plate{.height = 9}}).error().field() ==
                gm::Field::plate_height);
}

BOOST_AUTO_TEST_CASE(elements_that_follow_the_size_fill_a_plate_and_a_figure_stays) {
    const gm::Font font = sans();
    const gm::Element model[] = {{.source = {font, "H"}}, {.source = gm::Circle{10}, .at = {-10, 5}}};
    const gm::Options options{.plate = gm::Plate{.margin = 2.0F, .width = 60}};
    const float right = gm::Mesher().bounds(font, font.glyph_of(U'H'))->high.x;
    BOOST_CHECK_CLOSE(filling(model, options).size * right, 60 - 2 * 2 - 15, 0.05);
    BOOST_CHECK_EQUAL(filling(gm::Circle{10}, options).size, 1);
}

BOOST_AUTO_TEST_SUITE_END()
