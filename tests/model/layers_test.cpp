#include "helpers.hpp"

BOOST_AUTO_TEST_SUITE(model_layers)

namespace gm = glyphmesh;
using model::box;
using model::cutting;

std::vector<gm::FlatLayer> layers_of(const gm::Source& source, const gm::Options& options = {}) {
    const auto layers = gm::Mesher().layers(source, options);
    model::require(layers);
    return *layers;
}

BOOST_AUTO_TEST_CASE(a_text_is_one_filled_layer) {
    const gm::Font font = scenes::sans();
    const auto layers = layers_of({font, "Tag"});
    BOOST_REQUIRE_EQUAL(layers.size(), 1U);
    BOOST_CHECK(!layers[0].is_cut && !layers[0].colour);
    BOOST_CHECK_CLOSE(layers[0].shape.area(), support::front_area(scenes::mesh_of(font, "Tag", {.merge = true})), 0.01);
}

BOOST_AUTO_TEST_CASE(a_plate_is_cut_and_what_is_on_it_is_filled) {
    for (const bool engraved : {false, true}) {
        const gm::Plate plate{.thickness = 2, .margin = 1, .corner_radius = 0, .engraved = engraved};
        const auto layers = layers_of(gm::Rectangle{4, 2}, {.depth = 0.5F, .plate = plate});
        BOOST_REQUIRE_EQUAL(layers.size(), 2U);
        BOOST_CHECK(!layers[0].is_cut && layers[1].is_cut);
        BOOST_CHECK_CLOSE(layers[0].height, engraved ? -0.5 : 0.5, 0.01);
        BOOST_CHECK_CLOSE(layers[0].shape.area(), 8, 0.01);
        BOOST_CHECK_CLOSE(layers[1].shape.area(), 24, 0.01);
        BOOST_CHECK_CLOSE(layers[0].shape.bounds().low.x - layers[1].shape.bounds().low.x, 1, 0.01);
    }
}

BOOST_AUTO_TEST_CASE(a_stencil_is_all_cuts) {
    const auto layers =
        layers_of(gm::Rectangle{4, 2}, {.plate = gm::Plate{.margin = 1, .corner_radius = 0, .stencil = true}});
    BOOST_REQUIRE_EQUAL(layers.size(), 1U);
    BOOST_CHECK(layers[0].is_cut);
    BOOST_CHECK_CLOSE(layers[0].shape.area(), 24 - 8, 0.01);
}

BOOST_AUTO_TEST_CASE(each_depth_and_colour_has_a_layer_and_a_hole_is_cut) {
    const model::Elements tag = {box({0, 0, 0}, {20, 10, 3}),
                                 cutting(box({1, 1, -1}, {1, 1, 5})),
                                 cutting(box({3, 1, 2}, {2, 1, 1})),
                                 cutting(box({3, 5, 2}, {2, 2, 1})),
                                 cutting(box({6, 1, 1}, {3, 1, 2})),
                                 box({10, 1, 3}, {4, 1, 1}, model::red),
                                 box({10, 5, 3}, {5, 1, 1}, model::blue)};
    std::set<std::tuple<bool, long, bool, long>> found;
    for (const gm::FlatLayer& layer : layers_of(tag))
        found.emplace(layer.is_cut, std::lround(layer.height), layer.colour == model::red,
                      std::lround(layer.shape.area()));
    const decltype(found) expected = {
        {false, -1, false, 6}, {false, -2, false, 3}, {false, 1, true, 4}, {false, 1, false, 5}, {true, 0, false, 199}};
    BOOST_CHECK(found == expected);
}

BOOST_AUTO_TEST_SUITE_END()
