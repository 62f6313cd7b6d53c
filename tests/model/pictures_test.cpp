#include "helpers.hpp"
#include "support/polygons.hpp"

BOOST_AUTO_TEST_SUITE(model_pictures)

namespace gm = glyphmesh;
using model::blue;
using model::red;

struct Squares {
    std::vector<gm::PathStep> large = support::outline_of({support::rectangle(0, 0, 4, 4)});
    std::vector<gm::PathStep> across = support::outline_of({support::rectangle(3, 1, 5, 3)});
    std::vector<gm::Fill> fills = {{.outline = large, .colour = red}, {.outline = across, .colour = blue, .rise = 1}};

    [[nodiscard]] model::Recorder solids(const gm::Options& options) const {
        model::Recorder heard;
        model::require(gm::Mesher().extrude(fills, options, heard));
        for (const auto& solid : heard.solids) BOOST_CHECK_EQUAL(support::solid_fault(solid.mesh), "");
        return heard;
    }

    [[nodiscard]] double volume_in(gm::Colour colour, const gm::Options& options) const {
        double sum = 0;
        for (const auto& [info, mesh] : solids(options).solids) sum += info.colour == colour ? model::volume(mesh) : 0;
        return sum;
    }
};

BOOST_FIXTURE_TEST_CASE(a_later_fill_covers_an_earlier_one, Squares) {
    BOOST_CHECK_CLOSE(volume_in(red, {.depth = 1}), 14, 1e-3);
    BOOST_CHECK_CLOSE(volume_in(blue, {.depth = 1}), 4, 1e-3);
    std::swap(fills[0], fills[1]);
    BOOST_CHECK_CLOSE(volume_in(red, {.depth = 1}), 16, 1e-3);
    BOOST_CHECK_CLOSE(volume_in(blue, {.depth = 1}), 2, 1e-3);
}

BOOST_FIXTURE_TEST_CASE(options_treat_it_as_a_colour_glyph, Squares) {
    BOOST_CHECK_CLOSE(volume_in(blue, {.depth = 1, .relief = 0.5F}), 4 * 1.5, 1e-3);
    BOOST_CHECK_CLOSE(volume_in(blue, {.size = 2, .depth = 1, .mirror = true}), 16, 1e-3);
    const model::Recorder united = solids({.depth = 1, .relief = 0.5F, .unite_colours = true});
    BOOST_REQUIRE_EQUAL(united.solids.size(), 1U);
    BOOST_CHECK_CLOSE(model::volume(united.mesh), 14 + 6, 1e-3);
    BOOST_CHECK_CLOSE(model::volume(solids({.depth = 1, .colour_glyphs = gm::ColourGlyphs::one_solid}).mesh), 18, 1e-3);
}

BOOST_FIXTURE_TEST_CASE(each_fill_has_its_own_rule, Squares) {
    const auto rings = support::outline_of({support::rectangle(0, 0, 4, 4), support::rectangle(1, 1, 2, 2)});
    fills[0] = {rings, gm::FillRule::even_odd, red};
    BOOST_CHECK_CLOSE(volume_in(red, {.depth = 1}), 13, 1e-3);
}

BOOST_FIXTURE_TEST_CASE(a_bad_fill_is_refused, Squares) {
    fills[1].rise = 2;
    BOOST_CHECK(scenes::fails_with(gm::Mesher().count(fills, {}), gm::ErrorCode::bad_option));
    fills[1].rise = 0;
    across[1].to.x = NAN;
    BOOST_CHECK(scenes::fails_with(gm::Mesher().count(fills, {}), gm::ErrorCode::bad_outline));
}

BOOST_AUTO_TEST_SUITE_END()
