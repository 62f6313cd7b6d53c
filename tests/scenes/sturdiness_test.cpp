// A least width, struts and the necks of a stencil, mostly on boxes whose answers can be worked out on paper.
#include <glyphmesh/glyphmesh.hpp>

#include <boost/test/unit_test.hpp>

#include <numbers>
#include <random>

#include "helpers.hpp"
#include "support/crossings.hpp"
#include "support/polygons.hpp"

BOOST_AUTO_TEST_SUITE(scenes_sturdiness)

using namespace scenes;

gm::Shape bar(float left, float bottom, float right, float top) {
    return gm::Shape::rectangle({{left, bottom}, {right, top}});
}

gm::Shape shape_of(const gm::Source& source, const gm::Options& options) {
    gm::Shape shape = gm::Mesher().shape(source, options);
    BOOST_REQUIRE_MESSAGE(static_cast<bool>(shape), shape.error().message());
    return shape;
}

// Into how many parts it falls once every neck that is narrower is cut. Specks do not count.
std::size_t parts_without_necks(const gm::Shape& shape, float neck) {
    std::size_t count = 0;
    for (const gm::Polygon& core : shape.grown(-neck / 2).polygons())
        count += gm::Shape(support::outline_of({core.outside})).area() > neck * neck / 16 ? 1U : 0U;
    return count;
}

BOOST_AUTO_TEST_CASE(a_thin_stroke_becomes_as_wide_as_asked_and_a_thick_one_stays) {
    const gm::Shape block = bar(0, 0, 10, 10);
    const gm::Shape flag = block.united(bar(9, 4.9F, 40, 5.1F));
    const gm::Shape thickened = shape_of(flag, {.min_width = 2});
    BOOST_CHECK_CLOSE(thickened.intersected(bar(15, -9, 35, 19)).area(), 20 * 2, 0.1);
    BOOST_CHECK_CLOSE(thickened.intersected(bar(-9, -9, 10, 19)).area(), block.area(), 0.01);
    BOOST_CHECK_SMALL(thickened.bounds().high.x - 40, 0.5F);
    BOOST_CHECK_CLOSE(*flag.thin_share(2), 60 / 100.0, 3);
    BOOST_CHECK_EQUAL(*flag.thin_share(0.19F), 0);
    BOOST_CHECK_EQUAL(*thickened.thin_share(1.9F), 0);
}

BOOST_AUTO_TEST_CASE(corners_get_no_blobs_but_specks_and_needles_do) {
    const gm::Shape triangle(support::outline_of({support::regular_polygon(3, 10)}));
    BOOST_CHECK_CLOSE(shape_of(triangle, {.min_width = 2}).area(), triangle.area(), 0.01);
    BOOST_CHECK_CLOSE(shape_of(gm::Circle{0.5F}, {.min_width = 2}).area(), std::numbers::pi, 1);
    const gm::Shape needle(support::outline_of({{{0, -2}, {80, 0}, {0, 2}}}));
    BOOST_CHECK_CLOSE(shape_of(needle, {.min_width = 2}).intersected(bar(50, -9, 70, 9)).area(), 20 * 2, 0.5);
}

BOOST_AUTO_TEST_CASE(a_script_keeps_the_loops_that_growing_would_close) {
    const gm::Font font = support::font("DancingScript-Regular.otf");
    const auto holes = [&](const gm::Options& options) {
        std::size_t count = 0;
        for (const gm::Polygon& part : shape_of({font, "belle"}, options).polygons()) count += part.holes.size();
        return count;
    };
    BOOST_CHECK_GT(*shape_of({font, "belle"}, {}).thin_share(0.05F), 0.5);
    BOOST_CHECK_LT(*shape_of({font, "belle"}, {.min_width = 0.05F}).thin_share(0.047F), 0.01);
    BOOST_CHECK_GE(holes({.min_width = 0.05F}), holes({}));
    BOOST_CHECK_LT(shape_of({font, "belle"}, {.min_width = 0.05F}).area(),
                   0.8 * shape_of({font, "belle"}, {.grow = 0.015F}).area());
}

BOOST_AUTO_TEST_CASE(the_least_width_holds_in_a_fit_and_on_the_inside_of_an_arc) {
    const gm::Rect fitted = shape_of({sans(), "ill"}, {.fit_width = 10.0F, .min_width = 2}).bounds();
    BOOST_CHECK_CLOSE(fitted.high.x - fitted.low.x, 10, 0.02);
    BOOST_CHECK_LT(*shape_of({sans(), "l l l"}, {.bend = {.arc = -1.2F}, .min_width = 0.12F}).thin_share(0.11F), 0.01);
}

BOOST_AUTO_TEST_CASE(a_strut_crosses_the_narrowest_gap_squarely_and_low) {
    const gm::Shape posts = bar(0, 0, 2, 20).united(bar(5, 0, 7, 20)).united(bar(17, 0, 19, 20));
    const gm::Shape struts = shape_of(posts, {.join = 1}).cut(posts.grown(0.01F));
    BOOST_CHECK_EQUAL(struts.polygons().size(), 2U);
    BOOST_CHECK_CLOSE(struts.area(), 3 + 10, 2);
    BOOST_CHECK(struts.bounds().low.y > -0.2F && struts.bounds().high.y < 2);
}

BOOST_AUTO_TEST_CASE(a_strut_that_is_wider_than_a_ring_does_not_show_beyond_it) {
    const gm::Shape inner = gm::Shape::circle({}, 10);
    const gm::Shape outer = gm::Shape::circle({}, 20);
    const gm::Shape rings = outer.cut(outer.grown(-0.5F)).united(inner.cut(inner.grown(-0.5F)));
    const gm::Shape joined = shape_of(rings, {.join = 4});
    BOOST_CHECK_EQUAL(joined.polygons().size(), 1U);
    BOOST_CHECK_SMALL(joined.cut(outer).area() + joined.intersected(inner.grown(-0.5F)).area(), 0.01F);
}

BOOST_AUTO_TEST_CASE(random_shapes_become_one_piece_with_no_narrow_neck) {
    std::mt19937 random(1);
    for (int round = 0; round < 40; ++round) {
        const gm::Shape shape(support::outline_of(support::random_polygons(random, round % 2 == 0 ? 8 : 1000)),
                              gm::FillRule::even_odd);
        if (shape.area() < 0.01F) continue;
        BOOST_TEST_CONTEXT("round " << round) {
            const gm::Shape sturdy = shape_of(shape, {.min_width = 0.04F, .join = 0.02F});
            BOOST_CHECK_EQUAL(sturdy.polygons().size(), 1U);
            BOOST_CHECK_EQUAL(parts_without_necks(sturdy, 0.036F), 1U);
            BOOST_CHECK_SMALL(shape.cut(sturdy).area(), 1e-4F);
        }
    }
}

BOOST_AUTO_TEST_CASE(struts_join_lines_and_styles_and_take_their_neighbours_look) {
    const gm::StyledRange styles[] = {{.begin = 3, .end = 6, .id = 1}};
    const gm::Options options{.bevel = {.size = 0.01F}, .layout = {.styles = styles}, .join = 0.05F};
    BOOST_CHECK_EQUAL(*gm::Mesher().loose_parts({sans(), "ij\ni j"}, options), 1U);
    const Recorder heard = record(sans(), "ij\ni j", options);
    BOOST_REQUIRE_EQUAL(heard.solids.size(), 2U);
    for (const Recorder::Solid& solid : heard.solids) {
        BOOST_CHECK_EQUAL(support::solid_fault(solid.mesh) + support::crossing_fault(solid.mesh), "");
        BOOST_CHECK_EQUAL(support::shell_count(solid.mesh), 1U);
    }
    BOOST_CHECK(fails_with(gm::Mesher().count<gm::PlainLayout>(sans(), "i", {.join = 1}), gm::ErrorCode::bad_option));
    BOOST_CHECK(gm::Mesher().count(sans(), "i", {.join = -1}).error().field() == gm::Field::join);
    BOOST_CHECK(gm::Mesher().count(sans(), "i", {.min_width = -1}).error().field() == gm::Field::min_width);
}

BOOST_AUTO_TEST_CASE(an_open_contour_keeps_its_counters) {
    const auto plate = [](gm::PlateShape shape) {
        return shape_of({sans(), "O B"}, {.plate = gm::Plate{.margin = 0.03F, .shape = shape}}).polygons();
    };
    BOOST_REQUIRE_EQUAL(plate(gm::PlateShape::open_contour).size(), 1U);
    BOOST_CHECK_EQUAL(plate(gm::PlateShape::open_contour)[0].holes.size(), 3U);
    BOOST_CHECK_EQUAL(plate(gm::PlateShape::contour).at(0).holes.size(), 0U);
}

gm::Options stencil(float bridge_width) {
    return {.size = 20, .plate = gm::Plate{.stencil = true, .bridge_width = bridge_width}};
}

BOOST_AUTO_TEST_CASE(a_wider_bridge_is_never_weaker) {
    for (const char* letter : {"e", "a", "B"}) {
        const gm::Shape ink = shape_of({sans(), letter}, {.size = 20});
        float before = 0;
        for (const float width : {0.5F, 1.0F, 1.5F, 2.0F, 3.0F, 4.0F}) {
            const float bridges = shape_of({sans(), letter}, stencil(width)).intersected(ink).area();
            BOOST_CHECK_MESSAGE(bridges > before, letter << " at " << width);
            before = bridges;
        }
    }
    BOOST_CHECK_EQUAL(shape_of({sans(), "e"}, stencil(3)).polygons().at(0).holes.size(), 2U);
}

BOOST_AUTO_TEST_CASE(what_hangs_on_a_weak_neck_counts_as_an_island) {
    for (const float island : {10.0F, 2.0F}) {  // wider than a bridge, and narrower
        const gm::Shape ring = bar(-2, -2, island + 2, island + 2).cut(bar(0, 0, island, island));
        const gm::Shape sheet = shape_of(ring.cut(bar(0.8F, -3, 1.2F, 1)), stencil(3));
        BOOST_CHECK_EQUAL(parts_without_necks(sheet, std::min(2.7F, 0.6F * island)), 1U);
    }
    gm::Options options = stencil(3);
    options.fit_width = 60.0F;
    const gm::Font script = support::font("DancingScript-Regular.otf");
    BOOST_CHECK_EQUAL(parts_without_necks(shape_of({script, "Hawaii"}, options), 1), 1U);
}

BOOST_AUTO_TEST_CASE(an_island_that_is_too_small_to_hold_is_left_out_and_counted) {
    const gm::Shape slit = bar(0, 0, 40, 40).cut(bar(20, 10, 20.01F, 30));
    BOOST_CHECK_EQUAL(*gm::Mesher().lost_islands(slit, stencil(1)), 1U);
    BOOST_CHECK_SMALL(shape_of(slit, stencil(1)).intersected(bar(1, 1, 39, 39)).area(), 1e-6F);
    BOOST_CHECK_EQUAL(*gm::Mesher().lost_islands({sans(), "e8"}, stencil(1)), 0U);
}

BOOST_AUTO_TEST_SUITE_END()
