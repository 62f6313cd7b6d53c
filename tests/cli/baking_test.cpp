// A baked header, once compiled, must draw what the library draws.
#include <boost/test/unit_test.hpp>
#include <glyphmesh/default_font.hpp>

#include "baking_tool.hpp"
#include "support/colour_font_builder.hpp"
#include "support/solid.hpp"

BOOST_FIXTURE_TEST_SUITE(cli_baking, support::BakingTool)

namespace gm = glyphmesh;
using support::font_path;
using support::holds;
using support::PenWalk;
using support::Words;

double largest_difference(const gm::Vec3& a, const gm::Vec3& b) {
    return std::max({std::abs(a.x - b.x), std::abs(a.y - b.y), std::abs(a.z - b.z)});
}

// Corner by corner, to within a few steps and half a unit of a normal.
bool is_rounded_from(const gm::Mesh& baked, const gm::Mesh& exact, float step) {
    const auto agree = [&](std::uint32_t in_baked, std::uint32_t in_exact) {
        const gm::Vertex& a = baked.vertices[in_baked];
        const gm::Vertex& b = exact.vertices[in_exact];
        return largest_difference(a.position, b.position) <= 4.5 * step &&
               largest_difference(a.normal, b.normal) <= 0.51 / 127;
    };
    return std::equal(baked.indices.begin(), baked.indices.end(), exact.indices.begin(), exact.indices.end(), agree);
}

void check_as_library(const PenWalk& walked, const gm::Font& font, const std::string& text,
                      const gm::Options& options) {
    gm::Mesher mesher;
    std::vector<gm::PlacedGlyph> placed;
    const auto metrics = mesher.walk<gm::PlainLayout>(font, text, options,
                                                      [&](const gm::PlacedGlyph& glyph) { placed.push_back(glyph); });
    BOOST_REQUIRE(metrics);
    BOOST_CHECK_CLOSE(walked.step * 8192, metrics->em_size, 1e-4);
    BOOST_CHECK_CLOSE(walked.width, metrics->advance_box.high.x, 0.05);
    BOOST_REQUIRE_EQUAL(walked.glyphs.size(), placed.size());
    int on_line = 0;
    for (std::size_t index = 0; index < placed.size(); ++index) {
        BOOST_TEST_INFO_SCOPE("glyph " << index);
        const auto& [position, mesh] = walked.glyphs[index];
        on_line = index > 0 && placed[index].line == placed[index - 1].line ? on_line + 1 : 1;
        // Each advance, letter spacing and line is rounded to a step.
        BOOST_CHECK_SMALL(position.x - placed[index].position.x, walked.step * on_line);
        BOOST_CHECK_SMALL(position.y - placed[index].position.y, walked.step * (placed[index].line + 1));
        gm::Mesh exact;
        BOOST_REQUIRE(mesher.glyph(*placed[index].font, placed[index].id, options, exact));
        BOOST_CHECK(is_rounded_from(mesh, exact, walked.step));
    }
}

BOOST_AUTO_TEST_CASE(each_flag_has_its_effect) {
    const std::string text = "AVo 7.\n\xC2\xB0To";
    const std::pair<Words, gm::Options> cases[] = {
        {{}, {}},
        {{"--size", "30", "--size-basis", "cap-height", "--quality", "8", "--crease-angle", "60", "--clockwise"},
         {.size = 30,
          .curve_quality = 8,
          .size_basis = gm::SizeBasis::cap_height,
          .crease_angle = 60,
          .winding = gm::Winding::clockwise}},
        {{"--depth", "0.5", "--bevel", "0.02", "--bevel-segments", "2", "--no-back"},
         {.depth = 0.5F, .bevel = {.size = 0.02F, .segments = 2}, .surfaces = {.back = false}}},
        {{"--grow", "0.02", "--stroke", "0.01", "--corners", "mitre", "--draft", "1"},
         {.grow = 0.02F, .stroke = 0.01F, .corners = gm::Corners::mitre, .draft = 1}},
        {{"--size", "2", "--letter-spacing", "0.3", "--line-spacing", "1.5", "--slant", "0.2", "--stretch", "1.25"},
         {.size = 2, .layout = {.letter_spacing = 0.3F, .line_spacing = 1.5F, .slant = 0.2F, .stretch = 1.25F}}},
        {{"--no-kerning", "--depth", "0"}, {.depth = 0, .layout = {.kerning = false}}},
        {{"--size", "1cm", "--quality", "16"}, {.size = 10, .curve_quality = 16}},
    };
    for (const auto& [flags, options] : cases) {
        BOOST_TEST_INFO_SCOPE((flags.empty() ? "no flags" : flags.back()));
        BOOST_CHECK(!holds(bake(text, flags), "warning"));
        check_as_library(walk(text), gm::default_font(), text, options);
    }
}

BOOST_AUTO_TEST_CASE(every_pair_is_kerned_as_in_the_plain_layout) {
    // A and Á, like T and Ô, are 128 apart, and so are tried in different batches.
    const Words characters{"A", "V", "T", "o", ".", " ", "\xC3\x81", "\xC3\x94", "\xC3\xB6"};
    std::string pairs;
    for (const std::string& left : characters) {
        for (const std::string& right : characters) pairs += left + right + '\n';
    }
    for (const std::string name : {"OpenSans-Regular.ttf", "DejaVuSerif.ttf", "texgyrepagella-regular.otf"}) {
        BOOST_TEST_INFO_SCOPE(name);
        const std::string report = bake(pairs, {"--font", font_path(name), "--depth", "0", "--quality", "4"});
        BOOST_CHECK(holds(report, "9 characters") && !holds(report, " 0 kerning pairs"));
        check_as_library(walk(pairs), support::font(name), pairs, {.depth = 0, .curve_quality = 4});
    }
}

BOOST_AUTO_TEST_CASE(a_weight_and_a_fallback_reach_the_glyphs) {
    const std::string text = "AV\xE7\x94\xB0\xE2\x82\xAC";
    bake(text,
         {"--font", font_path("Inter.var.ttf"), "--weight", "800", "--fallback", font_path("NotoSansCJK-Subset.otf")});
    const gm::Font fallbacks[] = {support::font("NotoSansCJK-Subset.otf")};
    check_as_library(walk(text), *support::font("Inter.var.ttf").with_axis("wght", 800), text,
                     {.layout = {.fallbacks = fallbacks}});
}

BOOST_AUTO_TEST_CASE(four_bytes_of_utf8_are_one_character) {
    const std::string text = "a\xF0\x9D\x94\xB8";
    BOOST_CHECK(!holds(bake(text, {"--font", font_path("DejaVuSans.ttf")}), "warning"));
    check_as_library(walk(text), support::font("DejaVuSans.ttf"), text, {});
}

BOOST_AUTO_TEST_CASE(solids_stay_closed_and_manifold_where_positions_crowd) {
    // With either, plain rounding would join over a hundred positions.
    const std::string text = "&.";
    for (const Words& flags : {Words{"--quality", "128", "--bevel", "0.001", "--bevel-segments", "16"},
                               Words{"--quality", "1024", "--stretch", "0.0625"}}) {
        bake(text, flags);
        const PenWalk walked = walk(text);
        BOOST_REQUIRE_EQUAL(walked.glyphs.size(), text.size());
        for (const support::PenGlyph& glyph : walked.glyphs) {
            BOOST_CHECK_EQUAL(support::manifold_fault(support::joined_indices(glyph.mesh)), "");
            BOOST_CHECK_GT(support::volume(glyph.mesh), 0);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_colour_glyph_is_the_solid_that_an_obj_has) {
    write_font("flag.ttf", support::build::colour_font(support::build::three_layers()));
    BOOST_CHECK(!holds(bake("A", {"--font", "flag.ttf"}), "warning"));
    const gm::Mesh baked = walk("A").glyphs.at(0).mesh;
    BOOST_CHECK_EQUAL(support::manifold_fault(support::joined_indices(baked)), "");
    BOOST_CHECK_CLOSE(support::volume(baked), support::volume(mesh({"A", "--font", "flag.ttf"})), 0.2);
}

BOOST_AUTO_TEST_CASE(what_was_not_baked_is_counted_and_has_a_stand_in) {
    bake("AV");
    BOOST_CHECK_EQUAL(walk("AzV\r\nA").missing, 1U);
    check_as_library(walk("AzV\r\nA"), gm::default_font(), "A\xE7\x94\xB0V\r\nA", {});
    bake("AV.", {"--stand-in", "."});
    check_as_library(walk("VzV."), gm::default_font(), "V\xE7\x94\xB0V.", {.layout = {.stand_in = U'.'}});
}

BOOST_AUTO_TEST_CASE(malformed_utf8_is_no_character_and_hides_none) {
    bake("A");
    // An overlong A of two and of three bytes, a lone continuation, and sequences that are cut short.
    for (const std::string malformed : {"\xC1\x81", "\xE0\x81\x81", "\x81", "\xE7\x94", "\xF0", "\xFF"}) {
        const PenWalk walked = walk(malformed + 'A' + malformed);
        BOOST_CHECK_GE(walked.missing, 2U);
        BOOST_CHECK_EQUAL(walked.glyphs.size(), walked.missing + 1);
    }
}

BOOST_AUTO_TEST_CASE(neither_order_nor_repeats_change_the_file) {
    succeed({"abc", "-o", "a.h"});
    const std::string once = support::file_contents(path("a.h"));
    succeed({"ccab\nba\r\n", "-o", "a.h", "-o", "a.stl"});
    BOOST_CHECK(support::file_contents(path("a.h")) == once);
}

BOOST_AUTO_TEST_SUITE_END()
