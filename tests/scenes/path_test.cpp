// Text along a path, against turned copies of it and against the arc.
#include <glyphmesh/glyphmesh.hpp>
#include <glyphmesh/io/svg_path.hpp>

#include <boost/test/unit_test.hpp>

#include <limits>
#include <string_view>
#include <vector>

#include "helpers.hpp"
#include "support/crossings.hpp"

BOOST_AUTO_TEST_SUITE(scenes_path)

using namespace scenes;

constexpr gm::ArcLetters both_ways[] = {gm::ArcLetters::curved, gm::ArcLetters::turned};

gm::Shape along(std::string_view data, const gm::Text& text, gm::Options options = {}) {
    const std::vector<gm::PathStep> path = *gm::parse_svg_path(data);
    options.bend.path = path;
    gm::Shape shape = gm::Mesher().shape({sans(), text}, options);
    BOOST_REQUIRE_MESSAGE(static_cast<bool>(shape), shape.error().message());
    return shape;
}

// As a share of the first one's area.
float mismatch(const gm::Shape& a, const gm::Shape& b) { return (a.cut(b).area() + b.cut(a).area()) / a.area(); }

BOOST_AUTO_TEST_CASE(a_straight_path_turns_and_moves_the_text) {
    const gm::Shape wanted = gm::Mesher().shape({sans(), "jig\nsaw"}, {}).turned(45).moved({1, -2});
    for (const gm::ArcLetters letters : both_ways) {
        BOOST_CHECK_LT(mismatch(wanted, along("M1,2l9,-9", "jig\nsaw", {.bend = {.arc_letters = letters}})), 1e-3);
        const gm::Options mirrored{.mirror = true, .bend = {.arc_letters = letters}};
        BOOST_CHECK_LT(mismatch(wanted.mirrored(), along("M1,2l9,-9", "jig\nsaw", mirrored)), 1e-3);
    }
}

BOOST_AUTO_TEST_CASE(alignment_and_anchors_are_measured_along_the_path) {
    const gm::Shape plain = gm::Mesher().shape({sans(), "Hi"}, {});
    const float spare = 20 - gm::Mesher().measure(sans(), "Hi", {})->advance_box.high.x;
    const std::pair<gm::LayoutOptions, float> cases[] = {{{.align = gm::Align::centre}, 0.5F},
                                                         {{.align = gm::Align::end}, 1.0F},
                                                         {{.anchor = gm::Anchor::baseline}, 0.5F}};
    for (const auto& [layout, share] : cases)  // it turns a corner after 4
        BOOST_CHECK_LT(mismatch(plain.moved({share * spare - 4, 0}), along("M0,4V0H16", "Hi", {.layout = layout})),
                       1e-3);
    const float ink = plain.bounds().high.x - plain.bounds().low.x;
    const gm::Rect filled = along("M0,0H20", "Hi", {.fit_width = 20.0F}).bounds();
    BOOST_CHECK(ink < 20 && std::abs(filled.low.x) < 1e-3F && std::abs(filled.high.x - 20) < 1e-3F);
}

BOOST_AUTO_TEST_CASE(an_arc_is_a_path_round_a_circle) {
    for (const gm::ArcLetters letters : both_ways) {
        gm::Options options{.curve_quality = 128, .layout = {.anchor = gm::Anchor::baseline}};
        options.bend.arc_letters = letters;
        const gm::Shape on_path = along("M0,6A3,3 0 0 1 0,0A3,3 0 0 1 0,6Z", "Round about", options);
        options.bend.arc = 3;
        BOOST_CHECK_LT(mismatch(gm::Mesher().shape({sans(), "Round about"}, options), on_path), 0.02);
    }
}

BOOST_AUTO_TEST_CASE(letters_that_a_tight_turn_pushes_together_are_one_sound_solid) {
    for (const char* data : {"M0,0H1.2a0.2,0.2 0 0 0 0,-0.4H-9", "M0,0H1.3V-9", "M0,0H1.3H-9", "M0,0l1,1l1,-1l1,1h9"}) {
        const std::vector<gm::PathStep> path = *gm::parse_svg_path(data);
        for (const gm::ArcLetters letters : both_ways) {
            BOOST_TEST_CONTEXT(data << (letters == gm::ArcLetters::turned ? ", turned" : "")) {
                const gm::Mesh mesh = mesh_of(sans(), "HHHH",
                                              {.curve_quality = 8,
                                               .bevel = {.size = 0.02F},
                                               .merge = true,
                                               .bend = {.arc_letters = letters, .path = path}});
                BOOST_CHECK_EQUAL(support::solid_fault(mesh) + support::crossing_fault(mesh), "");
            }
        }
    }
    BOOST_CHECK_LT(along("M0,0H1.2a0.2,0.2 0 0 0 0,-0.4H-9", "HHHH").polygons().size(), 3U);
}

// Round a half turn of radius 1, a band from 0 to 3 inward passes the centre. The straight parts cover that.
BOOST_AUTO_TEST_CASE(what_passes_the_centre_of_a_turn_cuts_no_hole) {
    const std::vector<gm::PathStep> path = *gm::parse_svg_path("M0,0H5a1,1 0 0 0 0,-2H-9");
    const gm::Shape band = gm::Shape::rectangle({{0, 0}, {8, 3}});
    const gm::Shape curved = gm::Mesher().shape(band, {.bend = {.path = path}});
    BOOST_CHECK_SMALL(gm::Shape::rectangle({{0.01F, 0.01F}, {4.99F, 2.99F}}).cut(curved).area(), 1e-4F);
}

BOOST_AUTO_TEST_CASE(a_plate_curves_with_its_text_and_its_texture_follows) {
    const std::vector<gm::PathStep> wave = *gm::parse_svg_path("M0,0C2,-2 4,2 6,0");
    gm::Options options{.surfaces = {.back = false, .walls = false}, .plate = gm::Plate{}, .cap_uvs = gm::CapUvs::em};
    const gm::Mesh straight = mesh_of(sans(), "Wavy line", options);
    options.bend.path = wave;
    const Recorder curved = record(sans(), "Wavy line", options);
    BOOST_CHECK_GT(check_tangents(curved, 0.7, 5e-3), 200U);
    gm::Mesh unwound = curved.mesh;
    for (gm::Vertex& vertex : unwound.vertices) vertex.position = {vertex.uv.x, vertex.uv.y, vertex.position.z};
    BOOST_CHECK_LT(distance(support::bounds(unwound).low, support::bounds(straight).low), 0.01);
    BOOST_CHECK_LT(distance(support::bounds(unwound).high, support::bounds(straight).high), 0.01);
    BOOST_CHECK_CLOSE(support::front_area(unwound), support::front_area(straight), 0.5);
}

BOOST_AUTO_TEST_CASE(bad_paths_are_named) {
    const auto error_of = [](const std::vector<gm::PathStep>& path, float arc = 0) {
        const gm::Result<gm::Counts> counted =
            gm::Mesher().count(sans(), "Hello", {.bend = {.arc = arc, .path = path}});
        BOOST_REQUIRE(!counted && counted.error().field() == gm::Field::bend_path);
        return counted.error();
    };
    const gm::Rect ink = gm::Mesher().shape({sans(), "Hello"}, {}).bounds();
    for (const char* data : {"M0,0H2", "M0,0H1Z"})
        BOOST_CHECK_CLOSE(error_of(*gm::parse_svg_path(data)).limit().value_or(0), ink.high.x - ink.low.x, 0.01);
    for (const char* data : {"M0,0H9M0,1H9", "M1,1", "M1,1h0Z", "M0,0H1e11"}) error_of(*gm::parse_svg_path(data));
    error_of(*gm::parse_svg_path("M0,0H9"), 5);
    error_of({gm::line_to({9, 0})});
    error_of({gm::open_move_to({}), gm::line_to({std::numeric_limits<float>::quiet_NaN(), 0})});
}

BOOST_AUTO_TEST_CASE(live_text_notices_a_path_that_changes) {
    gm::PathStep path[] = {gm::open_move_to({}), gm::line_to({9, 0})};
    gm::Mesher mesher;
    gm::LiveText live;
    BOOST_CHECK(live.update(mesher, {sans(), "H"}, {.bend = {.path = path}})->rebuilt);
    BOOST_CHECK(!live.update(mesher, {sans(), "H"}, {.bend = {.path = path}})->rebuilt);
    path[1].to.y = 9;
    BOOST_CHECK(live.update(mesher, {sans(), "H"}, {.bend = {.path = path}})->rebuilt);
}

BOOST_AUTO_TEST_SUITE_END()
