// Glyphs with a size, a turn, a depth or a style of their own, alone and merged.
#include <boost/test/unit_test.hpp>

#include <glyphmesh/glyphmesh.hpp>
#include <vector>

#include "scenes/helpers.hpp"

namespace items {
namespace {

namespace gm = glyphmesh;
using scenes::Recorder;

// Rules are rectangles, whose volumes are plain to see. Each of these is 2 by 1.
std::vector<gm::PlacedGlyph> bars_at(const gm::Font& font, std::initializer_list<float> lefts) {
    std::vector<gm::PlacedGlyph> bars;
    for (const float left : lefts)
        bars.push_back({.font = &font, .position = {left, 0}, .advance = 2, .rule_thickness = 1});
    return bars;
}

Recorder record(std::span<const gm::PlacedGlyph> glyphs, gm::Options options) {
    options.depth = 1.0F;
    Recorder heard;
    scenes::require(gm::Mesher().text({.glyphs = glyphs}, options, heard));
    for (const Recorder::Solid& solid : heard.solids) BOOST_CHECK_EQUAL(support::solid_fault(solid.mesh), "");
    return heard;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_glyph_is_scaled_and_turned_about_its_origin) {
    const gm::Font font = scenes::sans();
    const gm::Rect ink = *gm::Mesher().bounds(font, font.glyph_of(U'L'));
    const gm::PlacedGlyph glyphs[] = {{.font = &font, .id = font.glyph_of(U'L')},
                                      {.font = &font, .id = font.glyph_of(U'L'), .sideways = true, .scale = 3}};
    const Recorder heard = record(glyphs, {});
    const gm::Box box = support::bounds(heard.solids[1].mesh);
    BOOST_CHECK_SMALL(scenes::distance(box.low, {3 * ink.low.y, -3 * ink.high.x, -0.5F}), 1e-4);
    BOOST_CHECK_SMALL(scenes::distance(box.high, {3 * ink.high.y, -3 * ink.low.x, 0.5F}), 1e-4);
    BOOST_CHECK_CLOSE_FRACTION(support::volume(heard.solids[1].mesh), 9 * support::volume(heard.solids[0].mesh), 1e-4);
}

BOOST_AUTO_TEST_CASE(a_merged_solid_names_its_glyphs) {
    struct Lister : gm::Mesh {
        std::vector<std::vector<float>> lefts;
        void begin_glyph(const gm::GlyphInfo& info) {
            lefts.emplace_back();
            for (const gm::PlacedGlyph& glyph : info.glyphs) lefts.back().push_back(glyph.position.x);
        }
    } lister;
    const gm::Font font = scenes::sans();
    const std::vector<gm::PlacedGlyph> bars = bars_at(font, {1, 9, 0, 2.5F});
    scenes::require(gm::Mesher().text({.glyphs = bars}, {.merge = true}, lister));
    scenes::require(gm::Mesher().text({.glyphs = bars}, {.plate = gm::Plate{}}, lister));
    BOOST_CHECK((lister.lefts == std::vector<std::vector<float>>{{1, 0, 2.5F}, {9}, {1, 9, 0, 2.5F}}));
}

BOOST_AUTO_TEST_CASE(merged_glyphs_are_united_before_they_are_stroked) {
    const gm::Font font = scenes::sans();
    const Recorder heard =
        record(bars_at(font, {0, 1}), {.merge = true, .stroke = 0.2F, .corners = gm::Corners::mitre});
    BOOST_CHECK_CLOSE_FRACTION(support::volume(heard.mesh), 8 * 0.2, 1e-3);
    BOOST_CHECK_EQUAL(record(bars_at(font, {0, 2.5F}), {.merge = true, .grow = 0.3F}).solids.size(), 1U);
}

BOOST_AUTO_TEST_CASE(merged_glyphs_that_look_different_do_not_overlap) {
    const gm::Font font = scenes::sans();
    std::vector<gm::PlacedGlyph> bars = bars_at(font, {0, 1, 2.5F});
    bars[1].depth = 3.0F;
    bars[2].style_id = 7;
    const Recorder heard = record(bars, {.merge = true});
    BOOST_REQUIRE_EQUAL(heard.solids.size(), 2U);  // one for each style number
    for (const Recorder::Solid& solid : heard.solids) BOOST_CHECK_EQUAL(support::solid_fault(solid.mesh), "");
    BOOST_CHECK_CLOSE_FRACTION(support::volume(heard.mesh), 1 + 2 * 3 + 1.5, 1e-3);
    BOOST_CHECK(heard.solids[0].info.bounds.low.z == -0.5F && heard.solids[0].info.bounds.high.z == 2.5F);
    BOOST_CHECK_EQUAL(heard.solids[1].info.glyph.style_id, 7U);

    const gm::Plate raised{.thickness = 1.0F, .margin = 1.0F, .corner_radius = 0.0F};
    gm::Plate engraved = raised;
    engraved.engraved = true;
    const double slab = 6.5 * 3;
    BOOST_CHECK_CLOSE_FRACTION(support::volume(record(bars, {.plate = raised}).mesh), slab + 8.5, 1e-3);
    BOOST_CHECK_CLOSE_FRACTION(support::volume(record(bars, {.plate = engraved}).mesh), 4 * slab - 8.5, 1e-3);
}

BOOST_AUTO_TEST_CASE(cap_uvs_can_be_in_em) {
    const Recorder heard = scenes::record(scenes::sans(), "Gold Rush", {.size = 4, .cap_uvs = gm::CapUvs::em});
    float worst = 0;
    for (std::size_t i = 0; i < heard.parts.size(); ++i) {
        const auto& [position, normal, uv] = heard.mesh.vertices[i];
        if (heard.parts[i] == gm::Part::front)
            worst = std::max(worst, std::hypot(4 * uv.x - position.x, 4 * uv.y - position.y));
    }
    BOOST_CHECK_SMALL(worst, 1e-5F);
}

BOOST_AUTO_TEST_CASE(fitting_keeps_given_lengths_and_scales_the_defaults) {
    const gm::Font font = scenes::sans();
    gm::Mesher mesher;
    gm::Mesh mesh;
    const gm::Options options{.bevel = {.size = 0.5F}, .layout = {.letter_spacing = 2}, .fit_width = 100.0F};
    const gm::Result<gm::Built> built = mesher.text(font, "Workshop", options, mesh);
    scenes::require(built);
    BOOST_CHECK_SMALL(built->bounds.high.x - built->bounds.low.x - 100, 2e-3F);
    BOOST_CHECK_CLOSE_FRACTION(built->bounds.high.z, built->text.em_size / 10, 1e-5);
    BOOST_CHECK_EQUAL(mesher.measure(font, "Workshop", options)->em_size, built->text.em_size);
    BOOST_CHECK(scenes::fails_with(mesher.count(font, "W", {.grow = 3, .fit_width = 5.0F}), gm::ErrorCode::bad_option));
    BOOST_CHECK_EQUAL(mesher.count(font, " ", {.fit_height = 5.0F})->vertices, 0U);
}

}  // namespace items
