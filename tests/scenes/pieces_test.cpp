// A text as one mesh or many, and what a sink hears of it.
#include <map>

#include "helpers.hpp"

BOOST_AUTO_TEST_SUITE(scenes_pieces)
using namespace scenes;

void check_pieces(const gm::Font& font, const gm::Text& text, const gm::Options& options, gm::Split split,
                  std::size_t expected_count) {
    const gm::Mesh whole = mesh_of(font, text, options);
    const gm::Layout layout = layout_of(font, text, options);
    const double step = layout.metrics().em_size / 65'536.0;
    gm::Mesher mesher;
    gm::Mesh joined;
    std::size_t count = 0;
    for (const gm::PlacedText piece : layout.pieces(split)) {
        ++count;
        gm::Mesh alone;
        require(mesher.text(piece, options, alone));
        BOOST_CHECK_EQUAL(support::solid_fault(alone), "");
        const auto [low, high] = support::bounds(alone);
        BOOST_CHECK_LT(distance(low, {-high.x, -high.y, -high.z}), 0.01 * options.size);  // curves are flattened

        const std::size_t first = joined.vertices.size();
        require(mesher.text(piece, options, joined));
        for (gm::Vertex& vertex : std::span(joined.vertices).subspan(first)) {
            vertex.position.x += piece.origin.x;
            vertex.position.y += piece.origin.y;
        }
    }
    BOOST_CHECK_EQUAL(count, expected_count);
    BOOST_REQUIRE(joined.indices == whole.indices);
    BOOST_REQUIRE_EQUAL(joined.vertices.size(), whole.vertices.size());
    double moved = 0;
    double shading = 0;
    for (std::size_t i = 0; i < whole.vertices.size(); ++i) {
        const gm::Vertex& a = joined.vertices[i];
        const gm::Vertex& b = whole.vertices[i];
        moved = std::max(moved, distance(a.position, b.position));
        shading = std::max({shading, distance(a.normal, b.normal), distance(Vector{a.uv.x, a.uv.y}, {b.uv.x, b.uv.y})});
    }
    BOOST_CHECK_LT(moved, 2 * step);
    BOOST_CHECK_LT(shading, 1e-4);
}

BOOST_AUTO_TEST_CASE(pieces_put_back_equal_the_single_mesh) {
    const gm::Options plain;
    const gm::Options styled{.size = 37,
                             .bevel = {.size = 0.5F},
                             .layout = {.align = gm::Align::centre,
                                        .anchor = gm::Anchor::centre,
                                        .letter_spacing = 4,
                                        .slant = 0.2F,
                                        .stretch = 1.2F}};
    const gm::Options shrunk{.layout = {.box = {.width = 3.0F, .wrap = false, .overflow = gm::Overflow::shrink}}};
    for (const gm::Options& options : {plain, styled, shrunk}) {
        const char* text = "Big dogs\n\n leap q\u0301 \u05D0\u05D1 ";
        check_pieces(sans(), text, options, gm::Split::line, 2);
        check_pieces(sans(), text, options, gm::Split::word, 5);
        check_pieces(sans(), text, options, gm::Split::glyph, 14);
    }
}

BOOST_AUTO_TEST_CASE(merged_words_put_back_have_the_volume_and_centre_of_the_whole) {
    const gm::Font font = support::font("lobster.otf");
    const gm::Options options{.bevel = {.size = 0.01F}, .merge = true};
    const gm::Mesh whole = mesh_of(font, "one summer", options);
    const gm::Layout layout = layout_of(font, "one summer", options);
    double volume = 0;
    double moment = 0;
    for (const gm::PlacedText word : layout.pieces(gm::Split::word)) {
        gm::Mesh mesh;
        require(gm::Mesher().text(word, options, mesh));
        BOOST_CHECK_EQUAL(support::solid_fault(mesh), "");
        BOOST_CHECK_EQUAL(support::shell_count(mesh), 1U);
        volume += support::volume(mesh);
        moment += support::volume(mesh) * (support::centre_of_mass(mesh)[0] + word.origin.x);
    }
    BOOST_CHECK_CLOSE(volume, support::volume(whole), 0.01);
    BOOST_CHECK_CLOSE(moment / volume, support::centre_of_mass(whole)[0], 0.01);
}

BOOST_AUTO_TEST_CASE(a_sink_hears_each_glyph) {
    const gm::Font font = sans();
    const gm::Options options{.size = 3, .bevel = {.size = 0.05F}};
    const char* text = "A \u00E9\nfi";
    const Recorder heard = record(font, text, options);
    BOOST_CHECK(same_mesh(heard.mesh, mesh_of(font, text, options)));
    struct Expected {
        char32_t character;
        std::uint32_t begin, end, word, line;
    };
    const Expected expected[] = {{U'A', 0, 1, 0, 0}, {U'\u00E9', 2, 4, 1, 0}, {U'\uFB01', 5, 7, 2, 1}};
    BOOST_REQUIRE_EQUAL(heard.solids.size(), 3U);
    for (std::size_t i = 0; i < 3; ++i) {
        const auto& [info, mesh] = heard.solids[i];
        BOOST_CHECK_EQUAL(info.index, i);
        BOOST_CHECK(info.glyph.id == font.glyph_of(expected[i].character));
        BOOST_CHECK(info.glyph.text_begin == expected[i].begin && info.glyph.text_end == expected[i].end);
        BOOST_CHECK(info.glyph.word == expected[i].word && info.glyph.line == expected[i].line);
        BOOST_CHECK((info.counts == gm::Counts{mesh.vertices.size(), mesh.indices.size() / 3}));
        BOOST_CHECK_EQUAL(support::solid_fault(mesh), "");
        const auto [low, high] = support::bounds(mesh);
        BOOST_CHECK(info.bounds == support::bounds(mesh));
        BOOST_CHECK_LT(distance(info.centre, {(low.x + high.x) / 2, (low.y + high.y) / 2, 0}), 1e-6);
    }
}

BOOST_AUTO_TEST_CASE(a_sink_hears_each_part) {
    const Recorder heard = record(sans(), "Bo", {.depth = 0.5F, .bevel = {.size = 0.02F, .thickness = 0.125F}});
    std::map<gm::Part, std::size_t> right;
    for (std::size_t i = 0; i < heard.parts.size(); ++i) {
        const auto& [position, normal, uv] = heard.mesh.vertices[i];
        const gm::Part part = heard.parts[i];
        const bool fits = part == gm::Part::front  ? position.z == 0.25F && normal.z == 1
                          : part == gm::Part::back ? position.z == -0.25F && normal.z == -1
                          : part == gm::Part::wall ? std::abs(position.z) == 0.125F && normal.z == 0
                                                   : std::abs(position.z) >= 0.125F && normal.z * position.z >= 0;
        if (!fits) BOOST_FAIL("vertex " << i << " is not where its part is");
        ++right[part];
    }
    BOOST_CHECK(right.size() == 4 && !right.contains(gm::Part::plate));
}

BOOST_AUTO_TEST_SUITE_END()
