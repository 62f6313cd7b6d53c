// Each flag must give the mesh that the library gives for the option it stands for.
#include <boost/test/unit_test.hpp>
#include <glyphmesh/default_font.hpp>
#include <glyphmesh/glyphmesh.hpp>

#include "support/fonts.hpp"
#include "tool.hpp"

BOOST_FIXTURE_TEST_SUITE(cli_flags, support::Tool)

namespace gm = glyphmesh;
using support::font_path;
using support::holds;
using support::joined;
using support::Words;

// Merged, as the tool's files are.
std::vector<gm::Vertex> from_library(const gm::Font& font, const std::string& text, gm::Options options = {}) {
    options.merge = true;
    gm::Mesh mesh;
    BOOST_REQUIRE(gm::Mesher().text(font, text, options, mesh));
    return support::unindexed(mesh).vertices;
}

BOOST_AUTO_TEST_CASE(each_flag_sets_its_option) {
    const gm::Vec2 points[] = {{0.25F, 0.5F}, {0.75F, 0.625F}};
    const std::pair<Words, gm::Options> cases[] = {
        {{}, {}},
        {{"--size", "3", "--depth=0.5", "--quality", "8", "--size-basis", "cap-height", "--crease-angle", "60"},
         {.size = 3, .depth = 0.5F, .curve_quality = 8, .size_basis = gm::SizeBasis::cap_height, .crease_angle = 60}},
        {{"--no-front", "--clockwise"}, {.surfaces = {.front = false}, .winding = gm::Winding::clockwise}},
        {{"--no-back", "--no-walls"}, {.surfaces = {.back = false, .walls = false}}},
        {{"--bevel", "0.02", "--bevel-thickness", "0.05", "--bevel-segments", "2", "--bevel-profile", "cove"},
         {.bevel = {0.02F, 0.05F, 2, gm::BevelProfile::cove}}},
        {{"--bevel", "0.02", "--bevel-points", "0.25,0.5,0.75,0.625", "--bevel-sides", "back"},
         {.bevel = {0.02F, {}, 3, gm::BevelProfile::custom, points, gm::BevelSides::back}}},
        {{"--merge", "--letter-spacing", "-0.2"}, {.layout = {.letter_spacing = -0.2F}, .merge = true}},
        {{"--mask", "0.2,-1,2,0.5"}, {.mask = gm::Rect{{0.2F, -1}, {2, 0.5F}}}},
        {{"--bend", "-9", "--longest-edge", "0.3", "--anchor", "origin"},
         {.bend = {.cylinder = -9, .longest_edge = 0.3F}}},
        {{"--arc", "8", "--arc-letters", "turned", "--anchor", "origin"}, {.bend = {8, gm::ArcLetters::turned}}},
        {{"--plate"}, {.plate = gm::Plate{}}},
        {{"--engrave", "--plate-thickness", "0.1", "--plate-margin", "0.5", "--plate-radius", "0.2"},
         {.plate = gm::Plate{0.1F, 0.5F, 0.2F, true}}},
        {{"--grow", "0.02", "--stroke", "0.01", "--corners", "miter", "--mirror", "--cap-uvs", "em"},
         {.grow = 0.02F, .stroke = 0.01F, .corners = gm::Corners::mitre, .mirror = true, .cap_uvs = gm::CapUvs::em}},
        {{"--fit-width", "9", "--fit-height", "3", "--anchor", "centre", "--anchor-box", "ink"},
         {.layout = {.anchor = gm::Anchor::centre},
          .fit_width = 9.0F,
          .fit_height = 3.0F,
          .anchor_box = gm::AnchorBox::ink}},
        {{"--plate-shape", "contour", "--plate-hole", "0.3"},
         {.plate = gm::Plate{.shape = gm::PlateShape::contour, .hole = 0.3F}}},
        {{"--stencil", "--bridge-width", "0.02"}, {.plate = gm::Plate{.stencil = true, .bridge_width = 0.02F}}},
        {{"--inlay"}, {.plate = gm::Plate{.engraved = true, .separate = true}}},
        {{"--align", "center", "--anchor", "bottom-right", "--line-spacing", "2", "--tab-width", "+3"},
         {.layout = {gm::Align::centre, gm::Anchor::bottom_right, true, 0, 2, 3.0F}}},
        {{"--no-kerning", "--slant", "0.2", "--stretch", "1.5", "--direction", "rtl"},
         {.layout = {.kerning = false, .slant = 0.2F, .stretch = 1.5F, .direction = gm::Direction::right_to_left}}},
        {{"--width", "2.5", "--align", "justified"}, {.layout = {.align = gm::Align::justified, .box = {2.5F}}}},
        {{"--width", "3", "--height", "1", "--no-wrap", "--overflow", "shrink", "--depth", "1"},
         {.depth = 1.0F, .layout = {.box = {3.0F, 1.0F, false, gm::Overflow::shrink}}}},
    };
    const std::string text = "AV l L T\n7\tr!";
    for (const auto& [flags, options] : cases) {
        const gm::Mesh written = mesh(joined({text, "--font", font_path("DejaVuSans.ttf")}, flags));
        BOOST_CHECK_MESSAGE(written.vertices == from_library(support::font("DejaVuSans.ttf"), text, options),
                            (flags.empty() ? "no flags" : flags[0]));
    }
}

BOOST_AUTO_TEST_CASE(features_and_language_reach_the_shaper) {
    const Words serif = {"--font", font_path("DejaVuSerif.ttf")};
    BOOST_CHECK_EQUAL(glyphs(joined(serif, {"fi"})).size(), 1U);
    BOOST_CHECK_EQUAL(glyphs(joined(serif, {"fi", "--features", "-liga", "--features", "kern"})).size(), 2U);
    BOOST_CHECK_NE(glyphs(joined(serif, {"б", "--language", "sr"})).at(0).id, glyphs(joined(serif, {"б"})).at(0).id);
}

BOOST_AUTO_TEST_CASE(axes_instances_fallbacks_and_stand_ins_choose_the_glyphs) {
    const gm::Font inter = support::font("Inter.var.ttf");
    const Words in_inter = {"R", "--font", font_path("Inter.var.ttf")};
    const gm::Font bold = *inter.with_axis("wght", 700);
    BOOST_CHECK(mesh(joined(in_inter, {"--axis", "wght=700"})).vertices == from_library(bold, "R"));
    BOOST_CHECK(mesh(joined(in_inter, {"--axis", "slnt=-5", "--instance", "bold"})).vertices ==
                from_library(*bold.with_axis("slnt", -5), "R"));

    const gm::Font fallbacks[] = {support::font("NotoSansThai-Regular.ttf"), support::font("DejaVuSans.ttf")};
    BOOST_CHECK(
        mesh({"aกЖ", "--fallback", font_path("NotoSansThai-Regular.ttf"), "--fallback", font_path("DejaVuSans.ttf")})
            .vertices == from_library(gm::default_font(), "aกЖ", {.layout = {.fallbacks = fallbacks}}));
    BOOST_CHECK_EQUAL(run({"田", "--stand-in", "¿", "--list-glyphs"}).out, succeed({"¿", "--list-glyphs"}));
}

BOOST_AUTO_TEST_CASE(a_family_is_found_among_the_installed_fonts) {
    std::filesystem::create_directory(path("fonts"));
    std::filesystem::copy_file(font_path("Inter.var.ttf"), path("fonts/a.ttf"));
    const gm::Font inter = support::font("Inter.var.ttf");
    const std::string family(inter.family_name().view());
    BOOST_CHECK(holds('\n' + succeed({"--list-families"}), '\n' + family + '\n'));
    BOOST_CHECK(mesh({"R", "--font", family, "--weight", "700", "--italic"}).vertices ==
                from_library(*inter.with_axis("wght", 700)->with_axis("slnt", -10), "R"));
    BOOST_CHECK(holds(run({"R", "--font", family, "--weight", "1000"}).err, "the nearest is \"Black\""));
    const support::Outcome misspelt = run({"R", "--font", family + "r"});
    BOOST_CHECK_EQUAL(misspelt.status, 1);
    BOOST_CHECK(holds(misspelt.err, "similar names: \"" + family + '"'));
}

BOOST_AUTO_TEST_CASE(the_listing_has_a_line_for_each_glyph_that_draws) {
    // From the font's tables: 2,048 units to the EM, lines 2,384 apart, and advances of 1,540 (H) and 651 (space).
    const std::string h = std::to_string(static_cast<unsigned>(support::font("DejaVuSans.ttf").glyph_of('H')));
    BOOST_CHECK_EQUAL(succeed({"H H\nH", "--font", font_path("DejaVuSans.ttf"), "--size", "2048", "--list-glyphs"}),
                      h + "\t0\t0\t0\n" + h + "\t2\t2191\t0\n" + h + "\t4\t0\t-2384\n");
    BOOST_CHECK_EQUAL(succeed({" ", "--list-glyphs", "-o", "a.glb"}), "");
    BOOST_CHECK(names().empty());
}

BOOST_AUTO_TEST_CASE(a_text_may_begin_with_a_dash) {
    BOOST_CHECK_EQUAL(glyphs({"-5"}).size(), 2U);
    BOOST_CHECK_EQUAL(glyphs({"-ish"}).size(), 4U);
    BOOST_CHECK_EQUAL(glyphs({"-- a"}).size(), 3U);
    BOOST_CHECK_EQUAL(glyphs({"--", "--help"}).size(), 6U);
    BOOST_CHECK_EQUAL(glyphs({"--", "-"}, "abc").size(), 1U);
    BOOST_CHECK_EQUAL(glyphs({"-"}, "abc").size(), 3U);
}

BOOST_AUTO_TEST_CASE(standard_input_is_read_as_editors_save_it) {
    const auto expected = from_library(gm::default_font(), "é\nb", {.layout = {.anchor = gm::Anchor::bottom}});
    for (const char* input : {"é\nb", "é\nb\n", "\xEF\xBB\xBFé\r\nb\r\n"}) {
        BOOST_CHECK(mesh({"--anchor", "bottom"}, input).vertices == expected);
    }
}

BOOST_AUTO_TEST_CASE(font_info_lists_axes_and_instances) {
    const std::string info = succeed({"--font-info", "--font", font_path("Inter.var.ttf")});
    BOOST_CHECK(holds(info, "\naxis\twght\t100\t400\t900\tWeight\n"));
    BOOST_CHECK(holds(info, "\ninstance\tBold\n"));
    BOOST_CHECK(holds(succeed({"--font-info"}), "\nname\tOpen Sans\t"));
}

BOOST_AUTO_TEST_CASE(the_version_is_the_librarys) {
    BOOST_CHECK_EQUAL(succeed({"--version"}), "glyphmesh " GLYPHMESH_VERSION "\n");
}

BOOST_AUTO_TEST_CASE(the_help_fits_a_terminal_and_the_manual_has_all_its_flags) {
    const std::string manual = support::file_contents(GLYPHMESH_SOURCE_DIR "/docs/tool.md");
    std::istringstream help(succeed({"-h"}));
    int flags = 0;
    for (std::string line; std::getline(help, line);) {
        BOOST_CHECK_MESSAGE(line.size() <= 80, line);
        if (!line.starts_with("  --")) continue;
        const std::string flag = '`' + line.substr(2, line.find(' ', 2) - 2);
        BOOST_CHECK_MESSAGE(holds(manual, flag + '`') || holds(manual, flag + ' '), flag);
        ++flags;
    }
    BOOST_CHECK_GT(flags, 50);
}

BOOST_AUTO_TEST_SUITE_END()
