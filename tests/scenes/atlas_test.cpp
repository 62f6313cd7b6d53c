// Quads from an atlas.
#include <stb_truetype.h>

#include <limits>

#include "helpers.hpp"

BOOST_AUTO_TEST_SUITE(scenes_atlas)
using namespace scenes;

// The glyph's box as stb_truetype reads it, with UVs that tell the corner and the glyph, top row first.
gm::AtlasGlyph picture_of(const gm::PlacedGlyph& glyph) {
    stbtt_fontinfo font;
    stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(support::font_bytes("DejaVuSans.ttf").data()), 0);
    int box[4] = {};
    stbtt_GetGlyphBox(&font, static_cast<int>(glyph.id), box, box + 1, box + 2, box + 3);
    const auto em = [&](int side) { return static_cast<float>(box[side]) * stbtt_ScaleForMappingEmToPixels(&font, 1); };
    const auto u = static_cast<float>(glyph.id);
    return {{{em(0), em(1)}, {em(2), em(3)}}, {{u, 1}, {u + 1, 0}}};
}

BOOST_AUTO_TEST_CASE(each_quad_lies_where_the_solid_glyph_does) {
    const gm::Options options{.size = 24, .depth = 0.0F, .layout = {.anchor = gm::Anchor::centre, .stretch = 1.5F}};
    const Recorder solid = record(sans(), "AV To\nHK", options);
    const gm::Layout layout = layout_of(sans(), "AV To\nHK", options);
    Recorder flat;
    const gm::Result<gm::Built> built = gm::atlas_quads(layout.placed(), picture_of, flat);
    require(built);
    BOOST_CHECK((built->counts == gm::Counts{24, 12}) && built->bounds == support::bounds(flat.mesh));
    BOOST_REQUIRE_EQUAL(flat.solids.size(), solid.solids.size());
    for (std::size_t i = 0; i < flat.solids.size(); ++i) {
        const auto& [info, quad] = flat.solids[i];
        const auto [low, high] = support::bounds(quad);
        const gm::GlyphInfo& expected = solid.solids[i].info;
        BOOST_CHECK_LT(distance(low, expected.bounds.low) + distance(high, expected.bounds.high), 0.05);
        BOOST_CHECK_LT(distance(info.centre, expected.centre), 0.05);
        BOOST_CHECK(info.index == i && info.glyph.text_begin == expected.glyph.text_begin);
        BOOST_CHECK_CLOSE(support::front_area(quad), (high.x - low.x) * (high.y - low.y), 0.001);
        for (const auto& [position, normal, uv] : quad.vertices) {
            BOOST_CHECK(normal == (gm::Vec3{0, 0, 1}));
            BOOST_CHECK_EQUAL(uv.x, static_cast<float>(info.glyph.id) + (position.x == high.x ? 1.0F : 0.0F));
            BOOST_CHECK_EQUAL(uv.y, position.y == high.y ? 0.0F : 1.0F);
        }
    }
    BOOST_CHECK_EQUAL(check_tangents(flat, 0.999), 12U);
}

BOOST_AUTO_TEST_CASE(slant_origin_and_winding_apply) {
    const gm::Options options{.depth = 0.0F, .layout = {.slant = 0.25F}};
    const gm::Layout layout = layout_of(sans(), "  I", options);  // a plain rectangle
    const gm::PlacedText piece = *layout.pieces(gm::Split::glyph).begin();
    gm::Mesh solid;
    require(gm::Mesher().text(piece, options, solid));
    gm::Mesh quad;
    require(gm::atlas_quads(piece, picture_of, quad));
    BOOST_REQUIRE_EQUAL(solid.vertices.size(), 4U);
    for (const gm::Vertex& corner : solid.vertices) {
        BOOST_CHECK(std::ranges::any_of(
            quad.vertices, [&](const gm::Vertex& other) { return distance(corner.position, other.position) < 1e-4; }));
    }
    require(gm::atlas_quads(piece, picture_of, quad, gm::Winding::clockwise));
    BOOST_CHECK(quad.indices == (std::vector<std::uint32_t>{0, 1, 2, 0, 2, 3, 4, 6, 5, 4, 7, 6}));
}

BOOST_AUTO_TEST_CASE(a_full_sink_holds_whole_quads) {
    std::vector<gm::Vertex> vertices(70'000);
    std::vector<std::uint16_t> indices(120'000);
    const gm::Layout layout = layout_of(sans(), std::string(16'385, 'x'));
    const auto square = [](const gm::PlacedGlyph&) { return gm::AtlasGlyph{.bounds = {{0, 0}, {1, 1}}}; };
    for (const std::size_t room : {std::size_t{11}, vertices.size()}) {
        gm::FixedMesh<std::uint16_t> sink({vertices.data(), room}, indices);
        const gm::Result<gm::Built> built = gm::atlas_quads(layout.placed(), square, sink);
        const std::size_t quads = room == 11 ? 2 : 16'384;
        BOOST_CHECK(fails_with(built, gm::ErrorCode::sink_full) && built.error().text_offset() == quads);
        BOOST_CHECK(sink.vertices().size() == 4 * quads && sink.indices().back() == 4 * quads - 1);
    }
}

BOOST_AUTO_TEST_CASE(bad_numbers_are_refused) {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    const auto quads = [](gm::AtlasGlyph picture, gm::Vec2 position = {}, float em_size = 1) {
        const gm::PlacedGlyph glyph{.position = position};
        gm::Mesh mesh;
        const gm::Result<gm::Built> built = gm::atlas_quads(
            {.glyphs = {&glyph, 1}, .em_size = em_size}, [&](const gm::PlacedGlyph&) { return picture; }, mesh);
        BOOST_CHECK_EQUAL(mesh.vertices.size(), built ? 4U : 0U);
        return built;
    };
    const gm::Rect square{{0, 0}, {1, 1}};
    require(quads({{{-256, -256}, {256, 256}}, square}));
    for (const gm::Rect bounds : {gm::Rect{{0, 0}, {257, 1}}, gm::Rect{{0, 1}, {1, 0}}, gm::Rect{{nan, 0}, {1, 1}}})
        BOOST_CHECK(fails_with(quads({bounds, square}), gm::ErrorCode::bad_option));
    BOOST_CHECK(fails_with(quads({square, {{0, 0}, {1, nan}}}), gm::ErrorCode::bad_option));
    BOOST_CHECK(fails_with(quads({square, square}, {nan, 0}), gm::ErrorCode::bad_option));
    BOOST_CHECK(fails_with(quads({square, square}, {3e38F, 0}), gm::ErrorCode::limit_exceeded));
    for (const float em_size : {0.0F, -1.0F, nan})
        BOOST_CHECK(fails_with(quads({square, square}, {}, em_size), gm::ErrorCode::bad_option));
    require(gm::atlas_quads(gm::Layout().placed(), picture_of, gm::Mesh()));
}

BOOST_AUTO_TEST_SUITE_END()
