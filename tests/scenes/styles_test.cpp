// Styled ranges and columns, from the text to the sink.
#include <algorithm>
#include <memory>

#include "helpers.hpp"
#include "support/crossings.hpp"

BOOST_AUTO_TEST_SUITE(scenes_styles)

using namespace scenes;
using boost::test_tools::tolerance;
using support::front_area;
using support::shell_count;
using support::solid_fault;
using support::volume;

BOOST_AUTO_TEST_CASE(each_solid_has_the_font_size_depth_and_number_of_its_range) {
    const gm::Font serif = support::font("DejaVuSerif.ttf");
    const gm::StyledRange styles[] = {{.begin = 1, .end = 2, .font = &serif, .scale = 3, .depth = 0.5F, .id = 7}};
    const Recorder heard = record(sans(), "HHH", {.depth = 0.2F, .layout = {.styles = styles}});
    BOOST_REQUIRE_EQUAL(heard.solids.size(), 3U);
    const gm::Mesh alone[] = {mesh_of(sans(), "H", {.depth = 0.2F}), mesh_of(serif, "H", {.size = 3, .depth = 0.5F})};
    for (std::size_t index = 0; index < 3; ++index) {
        const auto& [info, mesh] = heard.solids[index];
        BOOST_TEST(info.glyph.style_id == (index == 1 ? 7U : 0U));
        BOOST_TEST(volume(mesh) == volume(alone[index % 2]), tolerance(1e-4));
        BOOST_TEST(support::bounds(mesh).low.z == -0.1F, tolerance(1e-6F));
    }
}

BOOST_AUTO_TEST_CASE(an_underline_merges_with_letters_of_any_size) {
    const gm::StyledRange styles[] = {{.begin = 0, .end = 1, .scale = 2, .underline = true},
                                      {.begin = 1, .end = 3, .underline = true}};
    const gm::Options apart{.layout = {.styles = styles}};
    gm::Options merged = apart;
    merged.merge = true;
    const gm::Mesh mesh = mesh_of(sans(), "pqy", merged);
    BOOST_TEST(solid_fault(mesh) == "");
    BOOST_TEST(shell_count(mesh) == 1U);
    const gm::Mesh parts = mesh_of(sans(), "pqy", apart);
    const gm::Box box = support::bounds(parts);
    for (double x = box.low.x + 0.0013; x < box.high.x; x += 0.047) {
        for (double y = box.low.y + 0.0013; y < box.high.y; y += 0.047)
            BOOST_REQUIRE_EQUAL(covers(mesh, x, y), covers(parts, x, y));
    }
}

BOOST_AUTO_TEST_CASE(joined_letters_of_two_colours_share_out_their_ink) {
    const gm::Font lobster = support::font("lobster.otf");
    const gm::StyledRange styles[] = {{.begin = 2, .end = 4, .id = 1}};
    const Recorder heard = record(lobster, "mama", {.layout = {.styles = styles}, .merge = true});
    BOOST_REQUIRE_EQUAL(heard.solids.size(), 2U);
    BOOST_TEST((heard.solids[0].info.glyph.style_id == 0U && heard.solids[1].info.glyph.style_id == 1U));
    for (const Recorder::Solid& solid : heard.solids) BOOST_TEST(solid_fault(solid.mesh) == "");
    const gm::Mesh plain = mesh_of(lobster, "mama", {.merge = true});
    BOOST_TEST(front_area(heard.mesh) == front_area(plain), tolerance(2e-5));
    BOOST_TEST(same_mesh(mesh_of(lobster, "mama", {.layout = {.styles = styles}, .merge = true, .unite_colours = true}),
                         plain));
}

BOOST_AUTO_TEST_CASE(a_change_of_depth_leaves_a_joined_word_in_one_piece) {
    const gm::StyledRange styles[] = {{.begin = 2, .end = 4, .depth = 0.4F}};
    for (const float draft : {0.0F, 30.0F}) {
        const gm::Options options{.layout = {.styles = styles}, .merge = true, .draft = draft};
        const gm::Mesh mesh = mesh_of(support::font("lobster.otf"), "mama", options);
        BOOST_TEST(solid_fault(mesh) == "");
        BOOST_TEST(support::crossing_fault(mesh) == "");
        BOOST_TEST(shell_count(mesh) == 1U);
    }
}

BOOST_AUTO_TEST_CASE(drafts_of_two_depths_are_their_true_union) {
    // Two rules, 1 apart. At 45 degrees each spreads as far as it is deep, so they meet in a valley.
    const gm::Font font = sans();
    const gm::PlacedGlyph bars[] = {
        {.font = &font, .advance = 2, .depth = 1.0F, .rule_thickness = 2},
        {.font = &font, .position = {3, 0}, .advance = 2, .depth = 2.0F, .rule_thickness = 2}};
    gm::Mesh mesh;
    require(gm::Mesher().text({.glyphs = bars, .em_size = 1}, {.merge = true, .draft = 45}, mesh));
    BOOST_TEST(support::crossing_fault(mesh) == "");
    const double low = (4 + 4 * 9 + 16) / 6.0;
    const double high = 2 * (4 + 4 * 16 + 36) / 6.0;
    const double shared = 10 / 3.0;  // at t below the lower top, 2t across and 2 + 2t along
    BOOST_TEST(volume(mesh) == low + high - shared, tolerance(1e-3));
}

BOOST_AUTO_TEST_CASE(a_plate_holds_all_sizes_and_depths_in_one_solid) {
    const gm::StyledRange styles[] = {{.begin = 1, .end = 2, .scale = 2.5F, .depth = 0.4F, .id = 1},
                                      {.begin = 2, .end = 4, .scale = 0.5F, .rise = 0.3F, .strike_through = true}};
    for (const gm::Flow flow : {gm::Flow::horizontal, gm::Flow::vertical, gm::Flow::vertical_upright}) {
        gm::Options options{.depth = 0.2F, .layout = {.styles = styles, .flow = flow}, .merge = true};
        const gm::Mesh letters = mesh_of(sans(), "AHxo\nB", options);
        const gm::Box ink = support::bounds(letters);
        const double area = (double{ink.high.x} - ink.low.x + 1) * (double{ink.high.y} - ink.low.y + 1);
        for (const bool engraved : {false, true}) {
            options.plate = gm::Plate{.thickness = 0.1F, .margin = 0.5F, .corner_radius = 0.0F, .engraved = engraved};
            const gm::Mesh mesh = mesh_of(sans(), "AHxo\nB", options);
            BOOST_TEST(solid_fault(mesh) == "");
            BOOST_TEST(shell_count(mesh) == 1U);
            const double expected = engraved ? area * 0.5 - volume(letters) : area * 0.1 + volume(letters);
            BOOST_TEST(volume(mesh) == expected, tolerance(1e-3));
        }
    }
}

BOOST_AUTO_TEST_CASE(latin_in_a_column_is_the_line_turned_clockwise) {
    const gm::Mesh line = mesh_of(sans(), "Fjord", {.layout = {.slant = 0.2F}});
    const gm::Mesh column = mesh_of(sans(), "Fjord", {.layout = {.slant = 0.2F, .flow = gm::Flow::vertical}});
    BOOST_TEST(solid_fault(column) == "");
    const Vector lying = support::centre_of_mass(line);
    const Vector turned = support::centre_of_mass(column);
    BOOST_TEST(turned[1] == -lying[0], tolerance(1e-3));
    BOOST_TEST(turned[0] - support::bounds(column).low.x == lying[1] - support::bounds(line).low.y, tolerance(1e-3));
}

BOOST_AUTO_TEST_CASE(live_text_notices_each_change_of_a_style) {
    gm::Mesher mesher;
    gm::LiveText live;
    gm::Font font = support::font("Inter.var.ttf");
    char features[] = "tnum";
    gm::StyledRange styles[] = {{.begin = 0, .end = 2}};
    gm::StyledRange& style = styles[0];
    gm::Options options;
    const auto changed = [&](const auto&) {
        BOOST_TEST(live.update(mesher, sans(), "A1b2", options)->rebuilt);
        BOOST_TEST(!live.update(mesher, sans(), "A1b2", options)->rebuilt);
        BOOST_TEST(same_mesh(live.mesh(), mesh_of(sans(), "A1b2", options)));
    };
    changed(options);
    changed(options.layout.styles = styles);
    changed(style.begin = 1);
    changed(style.end = 3);
    changed(style.font = &font);
    changed(font = *font.with_axis("wght", 800));
    changed(style.scale = 2);
    changed(style.features = features);
    changed(features[0] = 'p');
    changed(style.letter_spacing = 0.1F);
    changed(style.rise = 0.1F);
    changed(style.depth = 0.3F);
    changed(style.underline = true);
    changed(style.strike_through = true);
    changed(style.id = 5);
    changed(options.layout.flow = gm::Flow::vertical);
}

BOOST_AUTO_TEST_CASE(live_text_owns_its_styles_with_their_fonts_and_features) {
    struct Borrowed {
        gm::Font font = support::font("texgyrepagella-regular.otf");
        std::string features = "smcp, onum, -liga, -kern";
        gm::StyledRange styles[1] = {{.begin = 1, .end = 3, .font = &font, .features = features}};
    };
    gm::Mesher mesher;
    gm::LiveText live;
    auto borrowed = std::make_unique<Borrowed>();
    const gm::Mesh expected = mesh_of(sans(), "ab1d", {.layout = {.styles = borrowed->styles}});
    require(live.update(mesher, sans(), "ab1", {.layout = {.styles = borrowed->styles}}));
    std::ranges::fill(borrowed->features, '?');
    borrowed->font = {};
    borrowed.reset();
    require(live.update(mesher, sans(), "ab1d", live.options()));
    BOOST_TEST(same_mesh(live.mesh(), expected));
}

BOOST_AUTO_TEST_SUITE_END()
