// The lite Mesher beside the whole one, given options that are spelled the same.
#include <boost/test/unit_test.hpp>
#include <glyphmesh/glyphmesh.hpp>

#include <limits>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "support/fonts.hpp"
#include "support/solid.hpp"

BOOST_AUTO_TEST_SUITE(lite_same_meshes)

namespace gm = glyphmesh;

constexpr const char* fonts[] = {"OpenSans-Regular.ttf", "texgyrepagella-regular.otf", "Inter.var.ttf", "lobster.otf"};

using support::same_mesh;

// Sets each field that the lite header has, or leaves it at its default.
template <class Options>
Options random_options(std::uint32_t seed, std::span<const gm::Font> fallbacks) {
    static constexpr gm::Vec2 ogee[] = {{0.2F, 0.5F}, {0.7F, 0.6F}};
    std::mt19937 random(seed);
    const auto maybe = [&](auto& field, auto value) {
        if (random() % 2 == 0) field = value;
    };
    Options options;
    maybe(options.size, 1.5F);
    maybe(options.depth, 0.3F);
    maybe(options.curve_quality, 12);
    maybe(options.size_basis, gm::SizeBasis::cap_height);
    maybe(options.crease_angle, 10.0F);
    maybe(options.surfaces.back, false);
    maybe(options.winding, gm::Winding::clockwise);
    maybe(options.mirror, true);
    maybe(options.cap_uvs, gm::CapUvs::em);
    maybe(options.bevel.size, 0.02F);
    maybe(options.bevel.thickness, 0.05F);
    maybe(options.bevel.segments, 2);
    maybe(options.bevel.profile, seed % 2 == 0 ? gm::BevelProfile::cove : gm::BevelProfile::custom);
    if (options.bevel.profile == gm::BevelProfile::custom) options.bevel.points = ogee;
    maybe(options.bevel.sides, gm::BevelSides::front);
    maybe(options.bevel.corners, gm::Corners::round);
    maybe(options.layout.align, gm::Align::centre);
    maybe(options.layout.anchor, gm::Anchor::top_right);
    maybe(options.layout.kerning, false);
    maybe(options.layout.letter_spacing, 0.1F);
    maybe(options.layout.line_spacing, 1.3F);
    maybe(options.layout.tab_width, 2.0F);
    maybe(options.layout.slant, 0.2F);
    maybe(options.layout.stretch, 0.8F);
    maybe(options.layout.stand_in, U'?');
    maybe(options.layout.fallbacks, fallbacks);
    return options;
}

BOOST_AUTO_TEST_CASE(every_call_gives_what_the_whole_header_does) {
    const gm::Font fallbacks[] = {support::font("DejaVuSans.ttf")};
    const gm::Text text = u8"AVé\t\u2603\nTo & \U0001F9C0";
    gm::lite::Mesher lite;
    gm::Mesher whole;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        gm::Font font = support::font(fonts[seed % 4]);
        if (const auto bold = font.with_axis("wght", 800)) font = *bold;
        const auto lite_options = random_options<gm::lite::Options>(seed, fallbacks);
        const auto options = random_options<gm::Options>(seed, fallbacks);

        gm::Mesh mesh;
        gm::Mesh expected;
        const auto built = lite.text(font, text, lite_options, mesh);
        const auto expected_built = whole.text<gm::PlainLayout>(font, text, options, expected);
        BOOST_REQUIRE(built && expected_built && !mesh.indices.empty());
        BOOST_CHECK(same_mesh(mesh, expected));
        BOOST_CHECK(built->bounds == expected_built->bounds);
        BOOST_CHECK(built->text.first_missing == expected_built->text.first_missing);
        BOOST_CHECK(*lite.count(font, text, lite_options) == built->counts);
        BOOST_CHECK(lite.measure(font, text, lite_options)->advance_box == expected_built->text.advance_box);

        BOOST_REQUIRE(lite.glyph(font, font.glyph_of('g'), lite_options, mesh));
        BOOST_REQUIRE(whole.glyph(font, font.glyph_of('g'), options, expected));
        BOOST_CHECK(same_mesh(mesh, expected));
    }
}

BOOST_AUTO_TEST_CASE(the_default_layouts_agree_on_a_text_without_ligatures) {
    for (const char* name : {"OpenSans-Regular.ttf", "texgyrepagella-regular.otf"}) {
        const gm::Font font = support::font(name);
        gm::Mesh mesh;
        gm::Mesh expected;
        BOOST_REQUIRE(gm::lite::Mesher().text(font, "AVATAR,\nHello", {.bevel = {.size = 0.02F}}, mesh));
        BOOST_REQUIRE(gm::Mesher().text(font, "AVATAR,\nHello", {.bevel = {.size = 0.02F}}, expected));
        BOOST_CHECK(same_mesh(mesh, expected));
        BOOST_CHECK_EQUAL(support::solid_fault(mesh), "");
    }
}

BOOST_AUTO_TEST_CASE(transforms_and_walks_agree) {
    const gm::Font font = support::font(fonts[0]);
    const auto wave = [](const gm::GlyphInfo& glyph) {
        return gm::Transform{.offset = {0, static_cast<float>(glyph.index), 0}};
    };
    gm::Mesh mesh;
    gm::Mesh expected;
    BOOST_REQUIRE(gm::lite::Mesher().text(font, "Wave", {}, mesh, wave));
    BOOST_REQUIRE(gm::Mesher().text(font, "Wave", {}, expected, wave));
    BOOST_CHECK(same_mesh(mesh, expected));
    BOOST_CHECK_GT(support::bounds(mesh).high.y, 3);

    const auto pens_from = [&](auto mesher) {
        std::vector<gm::Vec2> pens;
        BOOST_REQUIRE(mesher.walk(font, "To\nAV", {}, [&](const gm::PlacedGlyph& at) { pens.push_back(at.position); }));
        return pens;
    };
    BOOST_CHECK_EQUAL(pens_from(gm::lite::Mesher()).size(), 4U);
    BOOST_CHECK(pens_from(gm::lite::Mesher()) == pens_from(gm::Mesher()));
}

BOOST_AUTO_TEST_CASE(bad_options_get_the_same_errors) {
    const gm::Font font = support::font(fonts[0]);
    const auto check = [&](gm::Field field, auto spoil) {
        gm::lite::Options lite_options;
        gm::Options options;
        spoil(lite_options);
        spoil(options);
        const auto refused = gm::lite::Mesher().text(font, "a", lite_options, gm::Mesh{});
        BOOST_REQUIRE(!refused);
        BOOST_CHECK_MESSAGE(refused.error().field() == field, refused.error().message());
        BOOST_CHECK(gm::Mesher().text<gm::PlainLayout>(font, "a", options, gm::Mesh{}).error().field() == field);
    };
    using gm::Field;
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    check(Field::size, [](auto& options) { options.size = nan; });
    check(Field::depth, [](auto& options) { options.depth = -1.0F; });
    check(Field::curve_quality, [](auto& options) { options.curve_quality = 2; });
    check(Field::crease_angle, [](auto& options) { options.crease_angle = 121; });
    check(Field::bevel_size, [](auto& options) { options.bevel.size = -1; });
    check(Field::bevel_thickness, [](auto& options) { options.bevel.size = 0.5F; });
    check(Field::align, [](auto& options) { options.layout.align = gm::Align::justified; });
    check(Field::letter_spacing, [](auto& options) { options.layout.letter_spacing = nan; });
    check(Field::stretch, [](auto& options) { options.layout.stretch = 0; });
}

BOOST_AUTO_TEST_SUITE_END()
