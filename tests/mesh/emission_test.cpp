// What reaches a sink.
#include <glyphmesh/glyphmesh.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>
#include <vector>

#include "support/fonts.hpp"
#include "support/solid.hpp"

BOOST_AUTO_TEST_SUITE(mesh_emission)

namespace gm = glyphmesh;

const gm::Font& sans() {
    static const gm::Font font = support::font("OpenSans-Regular.ttf");
    return font;
}

gm::Mesh mesh_of(const char* text, const gm::Options& options = {}) {
    gm::Mesh mesh;
    BOOST_REQUIRE(gm::Mesher().text(sans(), text, options, mesh));
    return mesh;
}

// The least that a sink can be.
struct BareSink {
    gm::Mesh* mesh;
    void vertex(const gm::Vertex& added) const { mesh->vertices.push_back(added); }
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) const {
        BOOST_REQUIRE_LT(std::max({a, b, c}), mesh->vertices.size());
        mesh->indices.insert(mesh->indices.end(), {a, b, c});
    }
};

struct PartSink : gm::Mesh {
    std::vector<gm::Part> parts;
    void begin_part(gm::Part part) { parts.push_back(part); }
};

BOOST_AUTO_TEST_CASE(every_kind_of_sink_gets_the_same_mesh) {
    for (const gm::Options& options :
         {gm::Options{}, gm::Options{.bevel = {.size = 0.02F}, .winding = gm::Winding::clockwise}}) {
        gm::Mesher mesher;
        const gm::Mesh expected = mesh_of("Bag 8", options);
        gm::Mesh bare;
        PartSink by_part;
        std::vector<gm::Vertex> vertices(expected.vertices.size());
        std::vector<std::uint16_t> indices(expected.indices.size());
        gm::FixedMesh<std::uint16_t> fixed(vertices, indices);
        BOOST_REQUIRE(mesher.text(sans(), "Bag 8", options, BareSink{&bare}));
        BOOST_REQUIRE(mesher.text(sans(), u"Bag 8", options, by_part));
        BOOST_REQUIRE(mesher.text<gm::PlainLayout>(sans(), U"Bag 8", options, fixed));
        BOOST_CHECK(bare.vertices == expected.vertices && bare.indices == expected.indices);
        BOOST_CHECK(by_part.vertices == expected.vertices && by_part.indices == expected.indices);
        BOOST_CHECK(vertices == expected.vertices &&
                    std::equal(indices.begin(), indices.end(), expected.indices.begin()));
        BOOST_CHECK_EQUAL(by_part.parts.size(), options.bevel.size > 0 ? 20U : 12U);
    }
}

BOOST_AUTO_TEST_CASE(the_result_and_count_describe_the_mesh) {
    gm::Mesher mesher;
    std::vector<gm::Options> cases{{}, {.bevel = {0.5F, 0.1F}}};
#ifndef TESTS_USE_LITE
    cases.push_back({.plate = gm::Plate{}});
#endif
    for (const gm::Options& options : cases) {
        gm::Mesh mesh;
        const auto built = mesher.text(sans(), "Two\nlines", options, mesh);
        BOOST_REQUIRE(built);
        BOOST_CHECK(built->counts == (gm::Counts{mesh.vertices.size(), mesh.indices.size() / 3}));
        BOOST_CHECK(built->counts == *mesher.count(sans(), "Two\nlines", options));
        BOOST_CHECK(built->bounds == support::bounds(mesh));
        BOOST_CHECK(built->text.advance_box == mesher.measure(sans(), "Two\nlines", options)->advance_box);
    }
}

BOOST_AUTO_TEST_CASE(each_glyph_lands_where_the_walk_puts_it) {
    const gm::Options options{.size = 10, .layout = {.align = gm::Align::centre, .anchor = gm::Anchor::centre}};
    gm::Mesher mesher;
    gm::Mesher other;
    std::vector<gm::Vec3> expected;
    BOOST_REQUIRE(mesher.walk(sans(), "AVA\nTo", options, [&](const gm::PlacedGlyph& glyph) {
        gm::Mesh own;
        BOOST_REQUIRE(other.glyph(sans(), glyph.id, options, own));
        for (const gm::Vertex& vertex : own.vertices)
            expected.push_back({vertex.position.x + glyph.position.x, vertex.position.y + glyph.position.y, 0});
    }));
    const gm::Mesh mesh = mesh_of("AVA\nTo", options);
    BOOST_REQUIRE_EQUAL(mesh.vertices.size(), expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i)
        BOOST_REQUIRE_SMALL(
            std::hypot(mesh.vertices[i].position.x - expected[i].x, mesh.vertices[i].position.y - expected[i].y),
            2e-4F);
}

BOOST_AUTO_TEST_CASE(a_second_call_appends) {
    gm::Mesh mesh = mesh_of("A");
    BOOST_REQUIRE(gm::Mesher().text(sans(), "    B", {}, mesh));
    BOOST_CHECK_EQUAL(support::solid_fault(mesh), "");
    BOOST_CHECK_CLOSE(support::volume(mesh), support::volume(mesh_of("A B")), 1e-3);
}

BOOST_AUTO_TEST_CASE(clockwise_turns_every_triangle_over) {
    gm::Mesh mesh = mesh_of("g", {.bevel = {.size = 0.02F}, .winding = gm::Winding::clockwise});
    std::reverse(mesh.indices.begin(), mesh.indices.end());
    BOOST_CHECK_EQUAL(support::solid_fault(mesh), "");
}

BOOST_AUTO_TEST_CASE(the_surfaces_apart_make_up_the_solid) {
    for (const float bevel : {0.0F, 0.02F}) {
        gm::Mesh mesh;
        for (const gm::Surfaces surfaces :
             {gm::Surfaces{true, false, false}, {false, true, false}, {false, false, true}}) {
            BOOST_CHECK(mesh.indices.empty() || support::surface_fault(mesh) == "an edge is open");
            BOOST_REQUIRE(gm::Mesher().text(sans(), "e", {.bevel = {.size = bevel}, .surfaces = surfaces}, mesh));
        }
        BOOST_CHECK_EQUAL(support::solid_fault(mesh), "");
    }
    BOOST_CHECK(mesh_of("e", {.surfaces = {false, false, false}}).vertices.empty());
}

BOOST_AUTO_TEST_CASE(depth_zero_is_the_front_cap_alone) {
    const gm::Mesh mesh = mesh_of("Q", {.depth = 0.0F});
    BOOST_CHECK_EQUAL(support::front_area(mesh), support::front_area(mesh_of("Q")));
    for (const gm::Vertex& vertex : mesh.vertices)
        BOOST_REQUIRE(vertex.position.z == 0 && vertex.normal == (gm::Vec3{0, 0, 1}));
}

BOOST_AUTO_TEST_CASE(cap_uvs_run_over_the_block) {
    for (const float bevel : {0.0F, 0.1F}) {
        const gm::Options options{.size = 5, .bevel = {.size = bevel}, .layout = {.anchor = gm::Anchor::bottom}};
        const gm::Rect block = gm::Mesher().measure(sans(), "Hi\nthere", options)->advance_box;
        int checked = 0;
        for (const gm::Vertex& vertex : mesh_of("Hi\nthere", options).vertices) {
            if (vertex.normal.x != 0 || vertex.normal.y != 0) continue;
            BOOST_REQUIRE_SMALL(std::lerp(block.low.x, block.high.x, vertex.uv.x) - vertex.position.x, 1e-4F);
            BOOST_REQUIRE_SMALL(std::lerp(block.low.y, block.high.y, vertex.uv.y) - vertex.position.y, 1e-4F);
            ++checked;
        }
        BOOST_CHECK_GT(checked, 100);
    }
}

BOOST_AUTO_TEST_CASE(wall_uvs_measure_distance_in_em) {
    const gm::Mesh mesh = mesh_of("OD", {.size = 4, .surfaces = {false, false, true}});
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const gm::Vertex& a = mesh.vertices[mesh.indices[i]];
        const gm::Vertex& b = mesh.vertices[mesh.indices[i - i % 3 + (i + 1) % 3]];
        BOOST_REQUIRE_SMALL(
            std::hypot(a.position.x - b.position.x, a.position.y - b.position.y) - 4 * std::abs(a.uv.x - b.uv.x),
            1e-4F);
        BOOST_REQUIRE_SMALL(a.position.z - b.position.z - 4 * (a.uv.y - b.uv.y), 1e-5F);
    }
}

BOOST_AUTO_TEST_CASE(a_full_sink_holds_whole_glyphs_and_the_error_names_the_next) {
    const gm::Mesh fitting = mesh_of("ab");
    const gm::Mesh whole = mesh_of("ab é");
    for (const std::size_t short_of_vertices : {0U, 1U}) {
        std::vector<gm::Vertex> vertices(whole.vertices.size() - short_of_vertices);
        std::vector<std::uint32_t> indices(whole.indices.size() - (1 - short_of_vertices));
        gm::FixedMesh<std::uint32_t> fixed(vertices, indices);
        const auto built = gm::Mesher().text(sans(), "ab é", {}, fixed);
        BOOST_REQUIRE(!built);
        BOOST_CHECK(built.error().code() == gm::ErrorCode::sink_full);
        BOOST_CHECK(built.error().glyph() == sans().glyph_of(U'é') && built.error().text_offset() == 3U);
        BOOST_CHECK_EQUAL(fixed.vertices().size(), fitting.vertices.size());
        BOOST_CHECK(
            std::equal(fitting.indices.begin(), fitting.indices.end(), fixed.indices().begin(), fixed.indices().end()));
    }
}

BOOST_AUTO_TEST_CASE(bad_options_are_named) {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    static const gm::Vec2 falling[] = {{0.5F, 0.5F}, {0.4F, 0.6F}};
    const std::pair<gm::Options, std::string> cases[] = {
        {{.size = nan}, "size"},
        {{.size = -1}, "size"},
        {{.size = 0}, "size"},
        {{.depth = -1.0F}, "depth"},
        {{.depth = nan}, "depth"},
        {{.curve_quality = 0}, "curve_quality"},
        {{.bevel = {.size = -0.01F}}, "bevel.size"},
        {{.bevel = {.size = nan}}, "bevel.size"},
        {{.depth = 0.0F, .bevel = {.size = 0.01F}}, "bevel.size"},
        {{.bevel = {0.01F, -1}}, "bevel.thickness"},
        {{.bevel = {0.01F, 0.101F}}, "bevel.thickness"},
        {{.bevel = {.size = 0.201F, .sides = gm::BevelSides::front}}, "bevel.thickness"},
        {{.bevel = {.size = 0.01F, .segments = 0}}, "bevel.segments"},
        {{.bevel = {.size = 0.01F, .segments = 65}}, "bevel.segments"},
        {{.bevel = {.size = 0.01F, .profile = gm::BevelProfile::custom, .points = falling}}, "bevel.points"},
        {{.bevel = {.size = 0.01F, .points = {falling, 1}}}, "bevel.points"},
        {{.crease_angle = nan}, "crease_angle"},
#ifndef TESTS_USE_LITE
        {{.mask = gm::Rect{{1, 0}, {0, 1}}}, "mask"},
        {{.plate = gm::Plate{.thickness = 0.0F}}, "plate.thickness"},
#endif
        {{.layout = {.slant = nan}}, "slant"}};
    gm::Mesher mesher;
    gm::Mesh mesh;
    for (const auto& [options, name] : cases) {
        for (const auto& built : {mesher.text(sans(), "a", options, mesh), mesher.text(sans(), "", options, mesh)}) {
            BOOST_REQUIRE_MESSAGE(!built && built.error().code() == gm::ErrorCode::bad_option, name);
            BOOST_CHECK_MESSAGE(std::string(built.error().message()).starts_with(name), built.error().message());
        }
    }
#ifndef TESTS_USE_LITE
    BOOST_CHECK(!mesher.text<gm::PlainLayout>(sans(), "a", {.merge = true}, mesh));
    BOOST_CHECK(!mesher.glyph(sans(), {}, {.plate = gm::Plate{}}, mesh));
#endif
    BOOST_CHECK(mesher.glyph(sans(), gm::GlyphId{sans().glyph_count()}, {}, mesh).error().code() ==
                gm::ErrorCode::glyph_out_of_range);
    BOOST_CHECK(mesh.vertices.empty());
}

BOOST_AUTO_TEST_SUITE_END()
