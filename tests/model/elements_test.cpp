// What an element's fields mean, what a sink hears of them, and what can be told of a model.
#include <cmath>
#include <cstddef>
#include <span>
#include <tuple>

#include "helpers.hpp"

namespace model::elements {

std::vector<std::size_t> idle_in(const Elements& elements, const gm::Options& options = {}) {
    std::vector<std::size_t> idle;
    require(gm::Mesher().idle_elements(elements, options, [&](std::size_t index) { idle.push_back(index); }));
    return idle;
}

void check_bounds(const gm::Box& found, const gm::Box& wanted) {
    BOOST_CHECK_SMALL(scenes::distance(found.low, wanted.low), 2e-3);
    BOOST_CHECK_SMALL(scenes::distance(found.high, wanted.high), 2e-3);
}

// Small squares in rows of 32, on a plate.
Elements many_squares(std::size_t count) {
    Elements elements;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t row = i / 32;
        elements.push_back(box({static_cast<float>(i % 32) * 2, static_cast<float>(row) * 2, 0}, {1, 1, 1}));
    }
    return elements;
}

BOOST_AUTO_TEST_SUITE(model_elements)

BOOST_AUTO_TEST_CASE(figures_are_sources_in_output_units) {
    gm::Mesher mesher;
    gm::Mesh mesh;
    require(mesher.extrude(gm::Circle{10}, {.size = 7, .depth = 1.0F, .curve_quality = 256}, mesh));
    BOOST_CHECK_CLOSE(volume(mesh), 25 * std::acos(-1.0), 0.02);
    check_bounds(support::bounds(mesh), {{-5, -5, -0.5F}, {5, 5, 0.5F}});
    BOOST_CHECK_CLOSE(mesher.shape(gm::Rectangle{8, 4, 1}, {.curve_quality = 256}).area(), 28 + std::acos(-1.0), 0.01);
    BOOST_CHECK(mesher.count(gm::Circle{NAN}, {}).error().field() == gm::Field::circle);
    BOOST_CHECK(mesher.count(gm::Rectangle{1, 0}, {}).error().field() == gm::Field::rectangle);
}

BOOST_AUTO_TEST_CASE(an_element_turns_then_moves_and_the_model_is_mirrored_last) {
    const gm::Font font = scenes::sans();
    const auto [low, high] = support::bounds(scenes::mesh_of(font, "L", {.size = 10}));
    const Elements elements{
        box({}, {1, 1, 2}),
        {.source = {font, "L"}, .size = 10.0F, .depth = 3.0F, .turn = 90, .at = {20, 5}, .lift = 4}};
    check_bounds(sound_solids(elements).solids.at(1).info.bounds,
                 {{20 - high.y, 5 + low.x, 3}, {20 - low.y, 5 + high.x, 6}});
    check_bounds(sound_solids(elements, {.mirror = true}).solids.at(1).info.bounds,
                 {{low.y - 20, 5 + low.x, 3}, {high.y - 20, 5 + high.x, 6}});
}

BOOST_AUTO_TEST_CASE(later_elements_take_the_first_ones_size_and_depth_and_nothing_else) {
    const gm::Font font = scenes::sans();
    const Elements twins{{.source = {font, "H"}}, {.source = {font, "H"}, .at = {100, 0}}};
    for (const gm::Options& options : {gm::Options{.size = 10, .depth = 3.0F}, gm::Options{.fit_height = 7.0F}}) {
        const Recorder heard = sound_solids(twins, options);
        BOOST_CHECK_CLOSE(volume(heard.solids.at(1).mesh), volume(scenes::mesh_of(font, "H", options)), 0.05);
    }
    const Recorder grown = sound_solids(twins, {.size = 10, .grow = 0.5F});
    BOOST_CHECK_GT(volume(grown.solids.at(0).mesh), 1.5 * volume(grown.solids.at(1).mesh));
    const Recorder after_figure = sound_solids({{.source = gm::Circle{1}}, twins[1]}, {.size = 10, .fit_width = 30.0F});
    BOOST_CHECK_CLOSE(volume(after_figure.solids.at(1).mesh), volume(scenes::mesh_of(font, "H", {.size = 10})), 0.05);
}

BOOST_AUTO_TEST_CASE(the_plate_comes_first_and_surrounds_what_adds_before_any_cut) {
    const Elements elements{box({}, {4, 2, 1}),
                            box({6, 0, 0}, {2, 2, 2}, red),
                            {.source = gm::Rectangle{4, 10}, .at = {9, 0}, .cut = true}};
    gm::Options options{.plate = gm::Plate{.thickness = 3.0F, .margin = 1.0F, .corner_radius = 0.0F}};
    const Recorder joined = sound_solids(elements, options);
    BOOST_REQUIRE_EQUAL(joined.solids.size(), 1U);
    BOOST_CHECK_CLOSE(volume(joined.mesh), 8 * 4 * 3 + 8 + 4, 1e-3);
    options.plate->separate = true;
    const Recorder apart = sound_solids(elements, options);
    BOOST_REQUIRE_EQUAL(apart.solids.size(), 3U);
    BOOST_CHECK(apart.solids[0].info.is_plate && apart.solids[2].info.colour == red &&
                apart.solids[2].info.element == 1);
    BOOST_CHECK_CLOSE(gm::Mesher().shape(elements, options).area(), 32, 1e-3);
}

BOOST_AUTO_TEST_CASE(each_engraved_element_is_as_deep_as_its_depth) {
    const Elements elements{box({}, {4, 2, 1}), box({6, 0, 0}, {2, 2, 2}, red)};
    gm::Options options{.plate = gm::Plate{.thickness = 1.0F, .margin = 1.0F, .corner_radius = 0.0F, .engraved = true}};
    BOOST_CHECK_CLOSE(volume(sound_solids(elements, options).mesh), 10 * 4 * 3 - 8 - 8, 1e-3);
    options.plate->separate = true;
    BOOST_CHECK_CLOSE(volume(sound_solids(elements, options).mesh), 10 * 4 * 3, 1e-3);
}

BOOST_AUTO_TEST_CASE(colours_that_touch_are_the_pieces_of_one_thing) {
    const gm::Font font = scenes::sans();
    const Elements elements{box({}, {2, 2, 1}, red),
                            {.source = {font, "ab"}, .at = {0.5F, 0.5F}, .lift = 1, .colour = blue},
                            box({9, 0, 0}, {1, 1, 1}, red)};
    const Recorder heard = sound_solids(elements);
    BOOST_REQUIRE_EQUAL(heard.solids.size(), 3U);
    const auto told = [&](std::size_t i) {
        const gm::GlyphInfo& info = heard.solids[i].info;
        return std::tuple(info.index, info.piece, info.element, info.glyph.text_end);
    };
    BOOST_CHECK(told(0) == std::tuple(0U, 0U, 0U, 0U) && told(1) == std::tuple(0U, 1U, 1U, 2U) &&
                told(2) == std::tuple(1U, 0U, 2U, 0U));
}

BOOST_AUTO_TEST_CASE(without_depth_colours_tile_one_sheet) {
    Elements elements{{.source = gm::Rectangle{4, 2}, .colour = red},
                      {.source = gm::Rectangle{2, 2}, .at = {2, 0}, .colour = blue}};
    Recorder heard;
    require(gm::Mesher().extrude(elements, {.depth = 0.0F}, heard));
    BOOST_CHECK_CLOSE(support::front_area(heard.solids.at(0).mesh), 6, 1e-3);
    BOOST_CHECK_CLOSE(support::front_area(heard.solids.at(1).mesh), 4, 1e-3);
    BOOST_CHECK_CLOSE(surface_area(heard.mesh), 10, 1e-3);
}

BOOST_AUTO_TEST_CASE(loose_parts_are_counted_as_a_printer_makes_them) {
    gm::Mesher mesher;
    const gm::Element bar = box({}, {6, 2, 3});
    const std::pair<Elements, std::size_t> cases[] = {
        {{bar, box({6, 0, 0}, {1, 1, 1}, red), box({1, 0, 3}, {1, 1, 1}, blue)}, 1},
        {{bar, box({1, 0, 4}, {1, 1, 1})}, 2},
        {{bar, cutting(box({2, -1, -1}, {1, 4, 5}))}, 2},
        {{bar, cutting(box({2, 0.5F, 1}, {1, 1, 1}))}, 1},  // a closed hollow
        {{cutting(bar)}, 0}};
    for (const auto& [elements, parts] : cases) BOOST_CHECK_EQUAL(*mesher.loose_parts(elements, {}), parts);
    const gm::Font font = scenes::sans();
    BOOST_CHECK_EQUAL(*mesher.loose_parts({font, "iBo"}, {.bevel = {.size = 0.01F}}), 4U);
    BOOST_CHECK_EQUAL(*mesher.loose_parts({font, "iBo"}, {.plate = gm::Plate{.separate = true}}), 1U);
}

BOOST_AUTO_TEST_CASE(idle_elements_are_named) {
    const gm::Font font = scenes::sans();
    const Elements elements{box({}, {6, 2, 1}),
                            {.source = {font, " "}},
                            box({10, 0, 0}, {1, 1, 1}),  // the next takes its place
                            box({10, 0, 0}, {2, 2, 2}, red),
                            cutting(box({1, 0, 1}, {1, 1, 1})),   // above the first
                            cutting(box({7, 0, -1}, {1, 1, 3})),  // between the others, where only a plate lies
                            cutting(box({1, 0, 0}, {1, 1, 1}))};
    BOOST_CHECK(idle_in(elements) == (std::vector<std::size_t>{1, 2, 4, 5}));
    BOOST_CHECK(idle_in(elements, {.plate = gm::Plate{}}) == (std::vector<std::size_t>{1, 2, 4}));
}

BOOST_AUTO_TEST_CASE(errors_name_the_element_and_the_field) {
    const gm::Element fine = box({}, {1, 1, 1});
    const Elements inner{fine};
    const std::pair<gm::Element, gm::Field> cases[] = {
        {{.source = gm::Circle{-1}}, gm::Field::circle},
        {{.source = gm::Circle{1}, .size = 0.0F}, gm::Field::size},
        {{.source = gm::Circle{1}, .depth = NAN}, gm::Field::depth},
        {{.source = gm::Circle{1}, .turn = INFINITY}, gm::Field::turn},
        {{.source = gm::Circle{1}, .at = {0, NAN}}, gm::Field::at},
        {{.source = gm::Circle{1}, .lift = 1, .cut = true}, gm::Field::lift},
        {with({.bevel = {.size = 0.1F}}, {.source = gm::Circle{1}, .cut = true}), gm::Field::cut},
        {with({.bevel = {.size = 0.6F}}, fine), gm::Field::bevel_thickness},
        {with({.size = 2}, fine), gm::Field::size},
        {with({.plate = gm::Plate{}}, fine), gm::Field::plate},
        {with({.mirror = true}, fine), gm::Field::none},
        {{.source = inner}, gm::Field::none}};
    for (const auto& [second, field] : cases) {
        const gm::Result<gm::Counts> counted = gm::Mesher().count(Elements{fine, second}, {});
        BOOST_REQUIRE(scenes::fails_with(counted, gm::ErrorCode::bad_option));
        BOOST_CHECK(counted.error().element() == 1U && counted.error().field() == field);
    }
    BOOST_CHECK(gm::Mesher().count(Elements{box({0, 0, 1}, {1, 1, 1})}, {}).error().field() == gm::Field::lift);
    BOOST_CHECK(*gm::Mesher().count(Elements{}, {}) == gm::Counts{});
}

BOOST_AUTO_TEST_CASE(a_thickness_that_floats_would_round_away_is_refused) {
    const gm::Element cube = box({}, {1, 1, 1});
    const auto refuses = [](const Elements& model, const gm::Options& options) {
        const gm::Result<gm::Counts> counted = gm::Mesher().count(model, options);
        BOOST_REQUIRE(scenes::fails_with(counted, gm::ErrorCode::bad_option));
        BOOST_CHECK(counted.error().field() == gm::Field::depth);
        return counted.error().element();
    };
    BOOST_CHECK(refuses({cube, box({3, 0, 1e8F}, {1, 1, 1})}, {}) == 1U);
    BOOST_CHECK(refuses({box({}, {1, 1, 1e8F}), box({3, 0, 0}, {1, 1, 1})}, {}) == 1U);
    BOOST_CHECK(refuses({cube, box({0.5F, 0, 0}, {1, 1, 1e8F})}, {}) == 1U);
    refuses({cube}, {.plate = gm::Plate{.thickness = 1e8F}});
    refuses({cube, box({3, 0, 1e5F}, {1, 1, 1})}, {.plate = gm::Plate{.thickness = 0.01F}});

    gm::Mesh mesh;
    require(gm::Mesher().extrude(Elements{cube, box({0.5F, 0, 1e5F}, {1, 1, 1})}, {}, mesh));
    BOOST_CHECK_CLOSE(volume(mesh), 2, 0.1);
}

BOOST_AUTO_TEST_CASE(a_buried_cut_is_still_a_hollow_on_a_cylinder) {
    const Elements model{box({-1, -1, 0}, {2, 2, 1}), cutting(box({-0.5F, -0.5F, 0.25F}, {1, 1, 0.5F}))};
    gm::Mesh mesh;
    require(gm::Mesher().extrude(model, {.curve_quality = 256, .bend = {.cylinder = 4}}, mesh));
    BOOST_CHECK_EQUAL(shell_count(mesh), 2U);
    BOOST_CHECK_CLOSE(volume(mesh), 3.5, 0.1);
}

BOOST_AUTO_TEST_CASE(a_stencil_refuses_what_its_openings_cannot_have) {
    const gm::Options stencil{.bevel = {.size = 0.1F}, .plate = gm::Plate{.stencil = true}};
    const gm::Element opening = box({3, 0, 0}, {1, 1, 1});
    const auto count_with = [&](const gm::Element& second) {
        return gm::Mesher().count(Elements{box({}, {1, 1, 1}), second}, stencil);
    };
    const std::pair<gm::Element, gm::Field> cases[] = {
        {box({3, 0, 1}, {1, 1, 1}), gm::Field::lift},
        {with({.bevel = {.size = 0.2F}}, opening), gm::Field::bevel_size},
        {with({.draft = 5}, opening), gm::Field::draft}};
    for (const auto& [second, field] : cases) {
        const gm::Result<gm::Counts> counted = count_with(second);
        BOOST_REQUIRE(scenes::fails_with(counted, gm::ErrorCode::bad_option));
        BOOST_CHECK(counted.error().element() == 1U && counted.error().field() == field);
        BOOST_CHECK(count_with(cutting(second)));
    }
    for (const gm::Element& alike : {with({.bevel = stencil.bevel}, opening), box({3, 0, 0}, {1, 1, 2})}) {
        const gm::Result<gm::Counts> counted = count_with(alike);
        BOOST_REQUIRE(counted);
        BOOST_CHECK(*counted == *count_with(opening));
    }
}

BOOST_AUTO_TEST_CASE(the_limit_on_elements_is_exact) {
    const gm::Options options{.plate = gm::Plate{}};
    BOOST_CHECK_EQUAL(*gm::Mesher().loose_parts(many_squares(gm::most_elements), options), 1U);
    BOOST_CHECK(scenes::fails_with(gm::Mesher().count(many_squares(gm::most_elements + 1), options),
                                   gm::ErrorCode::limit_exceeded));
}

BOOST_AUTO_TEST_CASE(memory_grows_with_the_elements_and_needs_no_heap) {
    const gm::Options options{.bevel = {.size = 0.1F}, .plate = gm::Plate{}};
    gm::Mesher few;
    gm::Mesher many;
    gm::Mesh wanted;
    require(few.extrude(many_squares(64), options, wanted));
    require(many.count(many_squares(640), options));
    BOOST_CHECK_LT(many.peak_memory(), 13 * few.peak_memory());
    for (std::size_t size = few.peak_memory() + 8; size > 1000; size = size * 4 / 5) {
        std::vector<std::byte> buffer(size);
        gm::Mesh mesh;
        const gm::Result<gm::Built> built = gm::Mesher(std::span(buffer)).extrude(many_squares(64), options, mesh);
        const bool may_fail = size < few.peak_memory();
        BOOST_CHECK(built ? scenes::same_mesh(mesh, wanted)
                          : may_fail && scenes::fails_with(built, gm::ErrorCode::out_of_memory));
    }
}

BOOST_AUTO_TEST_CASE(live_text_sees_a_change_in_any_element) {
    gm::Mesher mesher;
    gm::LiveText live;
    Elements elements{box({}, {2, 2, 1}), box({1, 1, 0}, {2, 2, 2})};
    BOOST_CHECK(live.update(mesher, elements, {})->rebuilt && !live.update(mesher, elements, {})->rebuilt);
    elements[1].cut = true;
    BOOST_CHECK(live.update(mesher, elements, {})->rebuilt);
    BOOST_CHECK_CLOSE(volume(live.mesh()), 3, 1e-3);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace model::elements
