// Merging and plates.
#include <numbers>
#include <random>

#include "helpers.hpp"

BOOST_AUTO_TEST_SUITE(scenes_merging)
using namespace scenes;

// The merged text must cover just the points that some glyph covers.
void check_union(const gm::Font& font, const char* text, gm::Options options, std::size_t shells) {
    options.merge = true;
    const gm::Mesh solid = mesh_of(font, text, options);
    BOOST_CHECK_EQUAL(support::solid_fault(solid), "");
    BOOST_CHECK_EQUAL(support::shell_count(solid), shells);
    options.depth = 0.0F;
    const gm::Mesh merged = mesh_of(font, text, options);
    BOOST_CHECK_CLOSE(support::volume(solid), 0.2 * support::front_area(merged), 0.001);
    options.merge = false;
    const gm::Mesh apart = mesh_of(font, text, options);
    const auto [low, high] = support::bounds(apart);
    std::mt19937 random(1);
    std::uniform_real_distribution<double> across(low.x, high.x);
    std::uniform_real_distribution<double> upward(low.y, high.y);
    int differences = 0;
    for (int sample = 0; sample < 1000; ++sample) {
        const double x = across(random);
        const double y = upward(random);
        differences += covers(merged, x, y) != covers(apart, x, y) ? 1 : 0;
    }
    BOOST_CHECK_LE(differences, 1);  // crossings move to the grid
}

BOOST_AUTO_TEST_CASE(neighbours_that_overlap_become_one_shell) {
    BOOST_CHECK_EQUAL(support::shell_count(mesh_of(sans(), "TY")), 2U);
    check_union(sans(), "TY", {}, 1);
    check_union(sans(), "TY TY", {}, 2);
    check_union(sans(), "OOO", {.layout = {.letter_spacing = -0.4F}}, 1);
    check_union(sans(), "H\nH\nH", {.layout = {.line_spacing = 0.5F}}, 1);
    check_union(sans(), "B\nB", {.layout = {.line_spacing = 0}}, 1);
    check_union(support::font("lobster.otf"), "summer", {}, 1);
    check_union(support::font("Amiri-Regular.ttf"), "\u0645\u062D\u0645\u062F", {}, 1);
}

BOOST_AUTO_TEST_CASE(underscores_join_in_every_font_and_at_every_size) {
    for (const char* name :
         {"DejaVuSans.ttf", "DejaVuSerif.ttf", "OpenSans-Regular.ttf", "texgyrepagella-regular.otf"}) {
        for (const float size : {1.0F, 0.013F, 17.3F, 999.0F}) {
            for (const float slant : {0.0F, 0.21F}) {
                const gm::Options options{
                    .size = size, .layout = {.anchor = gm::Anchor::centre, .slant = slant}, .merge = true};
                const gm::Mesh mesh = mesh_of(support::font(name), std::string(40, '_'), options);
                BOOST_CHECK_EQUAL(support::solid_fault(mesh), "");
                BOOST_CHECK_MESSAGE(support::shell_count(mesh) == 1, name << " at " << size << ", slant " << slant);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(truetype_and_cff_glyphs_unite) {
    const gm::Font truetype = support::font("NotoSansHebrew-Regular.ttf");
    const gm::Font fallbacks[] = {support::font("texgyrepagella-regular.otf")};
    const gm::Options options{.layout = {.letter_spacing = -0.35F, .fallbacks = fallbacks}};
    const Recorder apart = record(truetype, "H\u05DDH", options);
    BOOST_REQUIRE(apart.solids.at(0).info.glyph.font != apart.solids.at(1).info.glyph.font);
    check_union(truetype, "H\u05DDH", options, 1);
}

BOOST_AUTO_TEST_CASE(a_run_is_heard_once_and_lone_glyphs_are_unchanged) {
    const Recorder merged = record(sans(), "a TY b", {.merge = true});
    const Recorder apart = record(sans(), "a TY b");
    BOOST_REQUIRE_EQUAL(merged.solids.size(), 3U);
    BOOST_CHECK(merged.solids[1].info.glyph.text_begin == 2 && merged.solids[1].info.glyph.text_end == 4);
    BOOST_CHECK(same_mesh(merged.solids[0].mesh, apart.solids[0].mesh));
    BOOST_CHECK(same_mesh(merged.solids[2].mesh, apart.solids[3].mesh));
    const gm::Counts counts{merged.mesh.vertices.size(), merged.mesh.indices.size() / 3};
    BOOST_CHECK(*gm::Mesher().count(sans(), "a TY b", {.merge = true}) == counts);
}

BOOST_AUTO_TEST_CASE(the_bevel_runs_round_the_joined_outline) {
    const gm::Options options{.bevel = {.size = 0.005F, .segments = 1}, .merge = true};
    const gm::Mesh mesh = mesh_of(sans(), "___", options);
    const auto [low, high] = support::bounds(mesh);
    const double width = high.x - low.x;
    const double height = high.y - low.y;
    const double inset = 0.005;
    const double chamfers = 2 * ((width + height) * inset * inset - 4 * inset * inset * inset / 3);
    BOOST_CHECK_CLOSE(support::volume(mesh), width * height * 0.2 - chamfers, 0.005);
}

BOOST_AUTO_TEST_CASE(a_plate_is_one_solid_with_the_text_added_or_taken_away) {
    for (const char* text : {"Bob 8%", "i\nTY"}) {
        for (const float bevel : {0.0F, 0.15F}) {
            gm::Options options{.size = 10, .depth = 1.0F, .curve_quality = 64, .merge = true};
            options.bevel = {.size = bevel, .sides = gm::BevelSides::front};
            const gm::Mesh letters = mesh_of(sans(), text, options);
            const auto [low, high] = support::bounds(letters);
            const double corners = 4 * (2 * 2) - 64 * (2 * 2) * std::sin(2 * std::numbers::pi / 64) / 2;
            const double area = (high.x - low.x + 6.0) * (high.y - low.y + 6.0) - corners;
            for (const bool engraved : {false, true}) {
                options.plate = {.thickness = 1.5F, .margin = 3.0F, .corner_radius = 2.0F, .engraved = engraved};
                const Recorder heard = record(sans(), text, options);
                BOOST_CHECK_EQUAL(support::solid_fault(heard.mesh), "");
                BOOST_CHECK(heard.solids.size() == 1 && support::shell_count(heard.mesh) == 1);
                const gm::Box box = support::bounds(heard.mesh);
                BOOST_CHECK(box == heard.solids[0].info.bounds);
                BOOST_CHECK_LT(distance(box.low, {low.x - 3, low.y - 3, -2}), 1e-3);
                BOOST_CHECK_LT(distance(box.high, {high.x + 3, high.y + 3, 0.5F}), 1e-3);
                const double volume =
                    engraved ? area * 2.5 - support::volume(letters) : area * 1.5 + support::volume(letters);
                BOOST_CHECK_CLOSE(support::volume(heard.mesh), volume, 0.005);
                for (std::size_t i = 0; i < heard.parts.size(); ++i) {
                    const float z = heard.mesh.vertices[i].position.z;
                    const float face = engraved ? 0.5F : -0.5F;
                    if (heard.parts[i] == gm::Part::plate && z != face && z != -2) BOOST_FAIL("the plate is not flat");
                    if (heard.parts[i] == gm::Part::front && z != -face) BOOST_FAIL("the text is not at its depth");
                }
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(corners_never_cut_the_text) {
    for (const int quality : {3, 5, 32, 1024}) {
        for (const float margin : {0.0F, 0.0001F, 0.02F, 5.0F}) {
            for (const float radius : {0.0F, 0.00002F, 0.1F, 1e12F}) {
                const gm::Options options{.curve_quality = quality,
                                          .plate = gm::Plate{.margin = margin, .corner_radius = radius}};
                const gm::Mesh mesh = mesh_of(sans(), "HH", options);  // ink in all four corners
                BOOST_CHECK_EQUAL(support::solid_fault(mesh), "");
                BOOST_CHECK_EQUAL(support::shell_count(mesh), 1U);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_plate_needs_ink_and_has_a_limit) {
    BOOST_CHECK(mesh_of(sans(), "  ", {.plate = gm::Plate{}}).indices.empty());
    BOOST_CHECK_EQUAL(support::surface_fault(mesh_of(sans(), "H", {.plate = gm::Plate{.margin = 4095.0F}})), "");
    BOOST_CHECK(fails_with(gm::Mesher().count(sans(), "H", {.plate = gm::Plate{.margin = 4096.0F}}),
                           gm::ErrorCode::limit_exceeded));
}

BOOST_AUTO_TEST_SUITE_END()
