// Meshes are pinned, so that a change which is not meant to alter them cannot. Normals and UVs are rounded,
// because processors differ in their last bits.
#include <boost/test/unit_test.hpp>

#include <cmath>
#include <cstdint>
#include <glyphmesh/glyphmesh.hpp>

#include "support/colour_font_builder.hpp"
#include "support/fonts.hpp"

namespace pinned {
namespace {

namespace gm = glyphmesh;

// FNV-1a over whole numbers.
std::uint64_t hash_of(const gm::Mesh& mesh) {
    std::uint64_t hash = 0xCBF2'9CE4'8422'2325;
    const auto add = [&](std::int64_t value) { hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x100'0000'01B3; };
    for (const auto& [position, normal, uv] : mesh.vertices) {
        for (const float exact : {position.x, position.y, position.z}) add(std::llround(double{exact} * 0x1p30));
        for (const float rough : {normal.x, normal.y, normal.z, uv.x, uv.y}) add(std::lround(rough * 61));
    }
    for (const std::uint32_t index : mesh.indices) add(index);
    return hash;
}

std::uint64_t hash_of(const char* font, const char* text, const gm::Options& options) {
    gm::Mesh mesh;
    BOOST_REQUIRE(gm::Mesher().text(support::font(font), text, options, mesh));
    return hash_of(mesh);
}

}  // namespace

BOOST_AUTO_TEST_CASE(plain_text_is_unchanged) {
    const char* pangram = "Sphinx of black quartz,\njudge my vow! 0123456789";
    BOOST_CHECK_EQUAL(hash_of("DejaVuSans.ttf", pangram, {}), 0xEF88788679FDD123U);
    BOOST_CHECK_EQUAL(hash_of("Inter.var.ttf", pangram, {.size = 20, .depth = 3, .curve_quality = 12}),
                      0xDEB5A30F05DF8D69U);
    BOOST_CHECK_EQUAL(hash_of("lobster.otf", pangram, {.crease_angle = 0, .winding = gm::Winding::clockwise}),
                      0xA302FC04AD5712D1U);
    BOOST_CHECK_EQUAL(hash_of("texgyrepagella-regular.otf", pangram, {.depth = 0}), 0xE231BCAFB46C600DU);
    const gm::LayoutOptions leaning{.anchor = gm::Anchor::centre, .slant = 0.25F, .stretch = 1.5F};
    BOOST_CHECK_EQUAL(hash_of("DejaVuSerif.ttf", pangram, {.layout = leaning}), 0x48DCEC5CE76E3B29U);
}

BOOST_AUTO_TEST_CASE(merged_and_masked_text_is_unchanged) {
    BOOST_CHECK_EQUAL(hash_of("DancingScript-Regular.otf", "Kitchen Sophie", {.merge = true}), 0x28CF63C5B8E32009U);
    BOOST_CHECK_EQUAL(hash_of("OpenSans-Regular.ttf", "Window", {.mask = gm::Rect{{0.5F, 0.25F}, {3, 1}}}),
                      0xBF697EC9DFC12BF5U);
}

BOOST_AUTO_TEST_CASE(glyphs_and_outlines_are_unchanged) {
    const gm::Font font = support::font("DejaVuSerif.ttf");
    const gm::PathStep drop[] = {gm::move_to({0, 0}), gm::cubic_to({3, 1}, {3, 4}, {0, 4}),
                                 gm::quadratic_to({-4, 3}, {1, -1})};
    gm::Mesh mesh;
    BOOST_REQUIRE(gm::Mesher().glyph(font, font.glyph_of(U'&'), {.size = 3}, mesh));
    BOOST_REQUIRE(gm::Mesher().extrude(drop, {.size = 3}, mesh));
    BOOST_CHECK_EQUAL(hash_of(mesh), 0x02983664DA25147FU);
}

// A bevel's smallest triangles may differ between processors, so these are of letters in which no slopes meet.
BOOST_AUTO_TEST_CASE(bevels_and_plates_are_unchanged) {
    const gm::Bevel chamfer{.size = 0.015625F, .segments = 1};
    BOOST_CHECK_EQUAL(hash_of("DejaVuSans.ttf", "HIT", {.bevel = chamfer}), 0xB8EFA650AE506AC1U);
    BOOST_CHECK_EQUAL(hash_of("DejaVuSans.ttf", "Bag", {.plate = gm::Plate{.hole = 0.25F}}), 0xD60AC7EDC4695E24U);
    BOOST_CHECK_EQUAL(hash_of("DejaVuSans.ttf", "HIT", {.bevel = chamfer, .plate = gm::Plate{.engraved = true}}),
                      0xBB7190D44CDD62D3U);
}

BOOST_AUTO_TEST_CASE(a_colour_glyph_is_unchanged) {
    const support::build::Data bytes = support::build::colour_font(support::build::three_layers()).file();
    gm::Mesh mesh;
    BOOST_REQUIRE(gm::Mesher().text(*gm::Font::open(bytes), "A", {.relief = 0.125F}, mesh));
    BOOST_CHECK_EQUAL(hash_of(mesh), 0x7C5A0075322A9C85U);
}

}  // namespace pinned
