// The shared library, through glyphmesh.h.
#include <glyphmesh/glyphmesh.h>

#include <boost/test/unit_test.hpp>
#include <cstring>
#include <glyphmesh/default_font.hpp>
#include <glyphmesh/glyphmesh.hpp>
#include <limits>
#include <set>

#include "c/c_job.hpp"
#include "support/colour_font_builder.hpp"
#include "support/solid.hpp"
#include "support/web_font_builder.hpp"

namespace gm = glyphmesh;
using support::holds;
using support::Words;

BOOST_FIXTURE_TEST_SUITE(c_interface, support::CJob)

BOOST_AUTO_TEST_CASE(a_file_is_the_tools) {
    const Words fonts = {"--font", support::font_path("Inter.var.ttf"), "--fallback",
                         support::font_path("NotoSansThai-Regular.ttf")};
    use_fonts({"Inter.var.ttf", "NotoSansThai-Regular.ttf"});
    ok(glyphmesh_use_text(job, "Añก"));
    for (const Words& flags : {Words{"--size=1", "--axis=wght=800", "--letter-spacing=-0.1", "--quality=8"},
                               Words{"--size=20", "--plate", "--bevel=0.3", "--color=red", "--quality=8"}}) {
        ok(glyphmesh_reset(job));
        set(flags);
        for (const std::string format : {"glb", "obj", "stl", "3mf", "svg", "dxf"}) {
            BOOST_REQUIRE_EQUAL(
                run(support::joined({"Añก", "-o", "a." + format}, support::joined(fonts, flags))).status, 0);
            BOOST_CHECK_MESSAGE(encode(format) == support::file_contents(path("a." + format)), format);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_path_or_a_drawing_takes_the_place_of_the_text) {
    const std::string rings = "M0 0h10v10H0zM2 2h6v6H2z";
    const auto volume = [&] { return support::volume(support::read_stl(write("a.stl", encode("stl")))); };
    set({"--depth=2"});
    ok(glyphmesh_use_path(job, rings.c_str(), GLYPHMESH_NON_ZERO));
    BOOST_CHECK_CLOSE(volume(), 200, 0.01);
    ok(glyphmesh_use_path(job, rings.c_str(), GLYPHMESH_EVEN_ODD));
    BOOST_CHECK_EQUAL(glyphmesh_use_path(job, "M0 0L1", GLYPHMESH_NON_ZERO), GLYPHMESH_BAD_OUTLINE);
    BOOST_CHECK_EQUAL(glyphmesh_use_path(job, rings.c_str(), 2), GLYPHMESH_BAD_ARGUMENT);
    BOOST_CHECK_EQUAL(glyphmesh_use_path(job, nullptr, 0), GLYPHMESH_BAD_ARGUMENT);
    BOOST_CHECK_EQUAL(glyphmesh_use_svg(job, "<svg>", 5), GLYPHMESH_BAD_OUTLINE);
    BOOST_CHECK_EQUAL(glyphmesh_use_svg(job, nullptr, 5), GLYPHMESH_BAD_ARGUMENT);
    BOOST_CHECK_CLOSE(volume(), 128, 0.01);
    const glyphmesh_metrics* metrics = nullptr;
    BOOST_CHECK_EQUAL(glyphmesh_measure(job, &metrics), GLYPHMESH_BAD_ARGUMENT);

    const std::string drawing = "<svg width='10' height='10'><path fill='red' d='" + rings + "'/><circle r='3'/></svg>";
    ok(glyphmesh_use_svg(job, drawing.data(), drawing.size()));
    succeed({"--svg", "-", "--depth=2", "-o", "a.glb"}, drawing);
    BOOST_CHECK(encode("glb") == support::file_contents(path("a.glb")));
    BOOST_CHECK_EQUAL(build("ab").solid_count, 2U);
}

BOOST_AUTO_TEST_CASE(a_mesh_is_the_librarys) {
    gm::Mesh expected;
    BOOST_REQUIRE(gm::Mesher().text(gm::default_font(), "fg", {.size = 0.1F, .curve_quality = 1000}, expected));
    ok(glyphmesh_set_number(job, "size", 0.1F));
    ok(glyphmesh_set_number(job, "quality", 1000));
    const glyphmesh_mesh& built = build("fg");
    BOOST_REQUIRE_EQUAL(built.vertex_count, expected.vertices.size());
    BOOST_CHECK(std::vector(built.indices, built.indices + built.index_count) == expected.indices);
    BOOST_CHECK(std::memcmp(built.vertices, expected.vertices.data(), built.vertex_count * sizeof(gm::Vertex)) == 0);
    BOOST_CHECK_EQUAL(build(" ").index_count, 0U);
}

BOOST_AUTO_TEST_CASE(each_piece_of_a_colour_glyph_has_its_colour) {
    const support::build::Data bytes = support::build::colour_font(support::build::three_layers()).file();
    glyphmesh_font* font = nullptr;
    ok(glyphmesh_font_open(job, bytes.data(), bytes.size(), 0, &font));
    ok(glyphmesh_use_fonts(job, &font, 1));
    glyphmesh_font_free(font);
    set({"--palette=1"});
    const glyphmesh_mesh& built = build("A");
    BOOST_REQUIRE_EQUAL(built.solid_count, 3U);
    const std::uint8_t yellow[] = {255, 255, 0, 255};
    BOOST_CHECK(std::memcmp(built.surfaces[built.surface_count - 1].colour, yellow, 4) == 0);
}

BOOST_AUTO_TEST_CASE(ranges_cover_the_mesh_by_glyph_and_by_part) {
    set({"--bevel=0.01", "--bevel-colour=#f80"});
    const glyphmesh_mesh& built = build("é i");
    BOOST_REQUIRE_EQUAL(built.solid_count, 2U);
    BOOST_CHECK(built.solids[1].text_begin == 3 && built.solids[1].text_end == 4);
    BOOST_CHECK_EQUAL(built.solids[1].range.first_index, built.solids[0].range.index_count);
    BOOST_CHECK_EQUAL(built.solids[1].range.first_vertex + built.solids[1].range.vertex_count, built.vertex_count);
    std::size_t covered = 0;
    for (const glyphmesh_surface& surface : std::span(built.surfaces, built.surface_count)) {
        BOOST_CHECK_EQUAL(surface.range.first_index, covered);
        covered += surface.range.index_count;
        const std::vector<int> colour(surface.colour, surface.colour + 4);
        BOOST_CHECK(colour == (surface.part == GLYPHMESH_BEVEL ? std::vector{255, 136, 0, 255} : std::vector<int>(4)));
        const glyphmesh_solid& solid = built.solids[surface.solid];
        const std::span indices(built.indices + surface.range.first_index, surface.range.index_count);
        BOOST_CHECK(std::all_of(indices.begin(), indices.end(), [&](std::uint32_t index) {
            const glyphmesh_vertex& vertex = built.vertices[index];
            return index - surface.range.first_vertex < surface.range.vertex_count &&
                   vertex.position[0] >= solid.low[0] && vertex.position[0] <= solid.high[0] &&
                   (surface.part != GLYPHMESH_BACK || vertex.normal[2] == -1);
        }));
    }
    BOOST_CHECK_EQUAL(covered, built.index_count);
    std::size_t parts = 0;
    ok(glyphmesh_count_loose_parts(job, &parts));
    BOOST_CHECK_EQUAL(parts, 4U);
}

BOOST_AUTO_TEST_CASE(the_callers_memory_is_filled_or_left_alone) {
    const glyphmesh_mesh& built = build("o");
    std::vector<float> floats(5 * built.vertex_count - 3, 9);  // The last vertex needs no padding.
    BOOST_CHECK_EQUAL(glyphmesh_copy_attribute(job, GLYPHMESH_UV, 20, floats.data(), 4 * floats.size() - 1),
                      GLYPHMESH_NO_ROOM);
    BOOST_CHECK_EQUAL(floats[0], 9);
    ok(glyphmesh_copy_attribute(job, GLYPHMESH_UV, 20, floats.data(), 4 * floats.size()));
    BOOST_CHECK(floats.back() == built.vertices[built.vertex_count - 1].uv[1] && floats[2] == 9);
    ok(glyphmesh_copy_attribute(job, GLYPHMESH_POSITION, 0, floats.data(), 4 * floats.size()));
    BOOST_CHECK_EQUAL(floats[3], built.vertices[1].position[0]);

    std::vector<std::uint16_t> indices(built.index_count);
    BOOST_CHECK_EQUAL(glyphmesh_copy_indices(job, 4, indices.data(), 2 * indices.size()), GLYPHMESH_NO_ROOM);
    ok(glyphmesh_copy_indices(job, 2, indices.data(), 2 * indices.size()));
    BOOST_CHECK(std::equal(indices.begin(), indices.end(), built.indices));
    indices.resize(build(std::string(65'536 / built.vertex_count + 1, 'o')).index_count);
    BOOST_CHECK_EQUAL(glyphmesh_copy_indices(job, 2, indices.data(), 2 * indices.size()), GLYPHMESH_NO_ROOM);
}

BOOST_AUTO_TEST_CASE(measuring_places_the_glyphs) {
    // From the font's tables: 2,048 units to the EM, lines 2,384 apart, and an advance of 1,540 for H.
    use_fonts({"DejaVuSans.ttf", "NotoSansThai-Regular.ttf"});
    set({"--size=2048"});
    ok(glyphmesh_use_text(job, "Hก\nH田"));
    const glyphmesh_metrics* metrics = nullptr;
    ok(glyphmesh_measure(job, &metrics));
    BOOST_REQUIRE(metrics->glyph_count == 4 && metrics->line_count == 2 && metrics->missing_characters == 1);
    BOOST_CHECK(metrics->glyphs[1].font == 1 && metrics->glyphs[1].x == 1540 && metrics->glyphs[2].y == -2384);
    BOOST_CHECK(holds(glyphmesh_warning_at(job, 0)->text, "\"DejaVu Sans\" and its fallbacks lack \"田\""));
    BOOST_CHECK(glyphmesh_warning_at(job, 1) == nullptr);
}

BOOST_AUTO_TEST_CASE(a_font_gives_its_axes_and_instances) {
    glyphmesh_font* font = open("Inter.var.ttf");
    const glyphmesh_font_info& info = *glyphmesh_font_describe(font);
    BOOST_REQUIRE(info.axis_count == 2 && info.instance_count > 0);
    BOOST_CHECK_EQUAL(info.axes[0].tag, "wght");
    BOOST_CHECK(info.axes[0].minimum == 100 && info.axes[0].default_value == 400 && info.axes[0].maximum == 900);
    BOOST_CHECK_EQUAL(info.instances[0], "Thin");
    glyphmesh_font_free(font);
    BOOST_CHECK_EQUAL(glyphmesh_font_open(job, "No glyphs in here.", 18, 0, &font), GLYPHMESH_BAD_FONT);
    BOOST_CHECK(font == nullptr);
}

// The numbers are those of its head, hhea and post tables.
BOOST_AUTO_TEST_CASE(a_font_gives_its_measures) {
    glyphmesh_font* font = open("OpenSans-Regular.ttf");
    const glyphmesh_font_info& info = *glyphmesh_font_describe(font);
    BOOST_CHECK_EQUAL(info.units_per_em, 2048U);
    BOOST_CHECK(info.ascent * 2048 == 2189 && info.descent * 2048 == -600 && info.line_gap == 0);
    BOOST_CHECK(info.lowest * 2048 == -555 && info.highest * 2048 == 2146 && info.underline_thickness * 2048 == 102);
    glyphmesh_font_free(font);
}

BOOST_AUTO_TEST_CASE(a_message_names_its_element) {
    ok(glyphmesh_use_text(job, "A"));
    ok(glyphmesh_set(job, "and", nullptr));
    BOOST_CHECK_EQUAL(glyphmesh_set(job, "depth", "deep"), GLYPHMESH_BAD_SETTING);
    BOOST_CHECK_EQUAL(glyphmesh_error(job)->element, 1U);
    ok(glyphmesh_use_text(job, "B"));
    ok(glyphmesh_set(job, "corners", "mitre"));
    const glyphmesh_mesh* mesh = nullptr;
    ok(glyphmesh_build(job, &mesh));
    BOOST_CHECK_EQUAL(glyphmesh_warning_at(job, 0)->element, 1U);
}

BOOST_AUTO_TEST_CASE(a_web_font_opens_with_the_librarys_decompressor_or_the_callers) {
    using namespace support::build;
    const Tables tables = truetype_font({square_glyph(50), square_glyph(900)});
    const auto glyph_count = [&](const Data& file) {
        glyphmesh_font* font = nullptr;
        const bool opened = glyphmesh_font_open(job, file.data(), file.size(), 0, &font) == GLYPHMESH_OK;
        const std::uint32_t count = opened ? glyphmesh_font_describe(font)->glyph_count : 0;
        glyphmesh_font_free(font);
        return count;
    };
    BOOST_CHECK_EQUAL(glyph_count(woff2(untransformed(tables))), 2U);

    const auto only_zlib = [](void* calls, int kind, const std::uint8_t* packed, std::size_t packed_size,
                              std::uint8_t* out, std::size_t out_size) -> int {
        ++*static_cast<int*>(calls);
        uLongf size = out_size;
        return kind == GLYPHMESH_ZLIB && uncompress(out, &size, packed, packed_size) == Z_OK;
    };
    int calls = 0;
    ok(glyphmesh_use_decompressor(job, only_zlib, &calls));
    BOOST_CHECK_EQUAL(glyph_count(woff(tables)), 2U);
    BOOST_CHECK_GT(calls, 0);
    BOOST_CHECK_EQUAL(glyph_count(woff2(untransformed(tables))), 0U);
}

BOOST_AUTO_TEST_CASE(each_listed_setting_is_a_flag_of_the_tool) {
    const std::string help = succeed({"--help"});
    std::size_t index = 0;
    for (; const glyphmesh_setting* setting = glyphmesh_setting_at(index); ++index) {
        BOOST_CHECK(holds(help, std::string("\n  --") + setting->name));
        BOOST_CHECK(holds(help, setting->help) && holds(help, setting->group));
        BOOST_CHECK_EQUAL(glyphmesh_set(job, setting->name, nullptr) == GLYPHMESH_OK, *setting->form == '\0');
    }
    BOOST_CHECK_GT(index, 40U);
}

BOOST_AUTO_TEST_CASE(errors_and_warnings_name_their_setting) {
    BOOST_CHECK_EQUAL(glyphmesh_set(job, "bevels", "1"), GLYPHMESH_BAD_SETTING);
    BOOST_CHECK_EQUAL(glyphmesh_set_number(job, "size", std::numeric_limits<float>::quiet_NaN()),
                      GLYPHMESH_BAD_SETTING);
    BOOST_CHECK_EQUAL(glyphmesh_error(job)->setting, "size");
    set({"--bevel-segments=2"});
    build("a");
    BOOST_CHECK_EQUAL(error(), "");
    BOOST_CHECK_EQUAL(glyphmesh_warning_at(job, 0)->setting, "bevel-segments");

    set({"--bevel=0.11"});
    const glyphmesh_mesh* built = nullptr;
    BOOST_CHECK_EQUAL(glyphmesh_build(job, &built), GLYPHMESH_BAD_SETTING);
    BOOST_CHECK_EQUAL(glyphmesh_error(job)->setting, "bevel");
    BOOST_CHECK_EQUAL(run({"a", "--bevel", "0.11"}).err, "glyphmesh: " + error() + '\n');
    BOOST_CHECK_EQUAL(glyphmesh_use_text(job, "caf\xE9"), GLYPHMESH_BAD_SETTING);
}

BOOST_AUTO_TEST_CASE(a_null_or_misused_argument_is_an_error) {
    glyphmesh_font* font = nullptr;
    const glyphmesh_file* file = nullptr;
    std::size_t count = 0;
    char room[4];
    const auto refused = [](std::initializer_list<glyphmesh_status> statuses) {
        for (const glyphmesh_status status : statuses) BOOST_CHECK_EQUAL(status, GLYPHMESH_BAD_ARGUMENT);
    };
    build("a");
    refused({glyphmesh_copy_attribute(job, 3, 0, room, 4), glyphmesh_copy_attribute(job, -1, 0, room, 4),
             glyphmesh_copy_attribute(job, GLYPHMESH_NORMAL, 11, room, 4), glyphmesh_copy_indices(job, 1, room, 4),
             glyphmesh_copy_indices(job, 4, nullptr, 1'000'000), glyphmesh_count_loose_parts(job, nullptr)});
    refused({glyphmesh_reset(nullptr), glyphmesh_set(job, nullptr, "1"), glyphmesh_set_number(job, nullptr, 1),
             glyphmesh_use_text(job, nullptr), glyphmesh_use_fonts(job, nullptr, 1), glyphmesh_use_fonts(job, &font, 1),
             glyphmesh_font_open(job, nullptr, 1, 0, &font), glyphmesh_font_open(job, room, 4, 0, nullptr),
             glyphmesh_measure(job, nullptr), glyphmesh_build(job, nullptr), glyphmesh_encode(job, nullptr, &file),
             glyphmesh_encode(job, "stl", nullptr), glyphmesh_encode(job, "fbx", &file),
             glyphmesh_count_loose_parts(job, &count)});
    BOOST_CHECK_EQUAL(glyphmesh_error(nullptr)->text, "the job is null");
    BOOST_CHECK(glyphmesh_font_describe(nullptr) == nullptr && glyphmesh_warning_at(nullptr, 0) == nullptr);
    glyphmesh_font_free(nullptr);
    glyphmesh_job_free(nullptr);
}

BOOST_AUTO_TEST_CASE(a_colour_may_be_a_number) {
    ok(glyphmesh_set_number(job, "colour", 0x0000FF));
    const std::uint8_t* const colour = build("I").surfaces[0].colour;
    BOOST_CHECK(colour[0] == 0 && colour[1] == 0 && colour[2] == 255);
    for (const float number : {-1.0F, 0.5F, 2e7F}) {
        BOOST_CHECK_EQUAL(glyphmesh_set_number(job, "plate-colour", number), GLYPHMESH_BAD_SETTING);
    }
}

BOOST_AUTO_TEST_CASE(a_file_has_the_defaults_of_the_tool) {
    ok(glyphmesh_use_text(job, "Hello"));
    succeed({"Hello", "-o", "a.stl"});
    BOOST_CHECK(encode("stl") == support::file_contents(path("a.stl")));
    set({"--plate-hole=4"});
    const glyphmesh_file* file = nullptr;
    BOOST_CHECK_EQUAL(glyphmesh_encode(job, "stl", &file), GLYPHMESH_BAD_SETTING);
    BOOST_CHECK_EQUAL(glyphmesh_error(job)->setting, "size");
}

BOOST_AUTO_TEST_CASE(a_fallback_takes_the_axes_of_the_text) {
    use_fonts({"Inter.var.ttf"});
    const float regular = build("I").high[0];
    set({"--axis=wght=900"});
    const float black = build("I").high[0];
    const support::build::Data bytes = support::build::colour_font({}).file();  // it has a weight axis, and no I
    glyphmesh_font* fonts[] = {nullptr, open("Inter.var.ttf")};
    ok(glyphmesh_font_open(job, bytes.data(), bytes.size(), 0, fonts));
    ok(glyphmesh_use_fonts(job, fonts, 2));
    for (glyphmesh_font* font : fonts) glyphmesh_font_free(font);
    BOOST_CHECK(build("I").high[0] == black && black > regular);
}

BOOST_AUTO_TEST_CASE(each_element_has_its_own_source_fonts_and_settings) {
    use_fonts({"Inter.var.ttf"});
    ok(glyphmesh_use_text(job, "A"));
    set({"--axis=wght=800", "--and", "--at=15,0", "--colour=red"});
    ok(glyphmesh_use_text(job, "B"));
    set({"--and", "--at=30,0", "--plate"});
    ok(glyphmesh_use_text(job, "C"));
    use_fonts({"lobster.otf"});
    set({"--and", "--circle=3", "--at=-2,5", "--cut"});
    succeed({"A",
             "--font",
             support::font_path("Inter.var.ttf"),
             "--axis=wght=800",
             "--and",
             "B",
             "--at=15,0",
             "--colour=red",
             "--and",
             "C",
             "--font",
             support::font_path("lobster.otf"),
             "--at=30,0",
             "--plate",
             "--and",
             "--circle=3",
             "--at=-2,5",
             "--cut",
             "-o",
             "a.3mf"});
    BOOST_CHECK(encode("3mf") == support::file_contents(path("a.3mf")));
    const glyphmesh_metrics* metrics = nullptr;
    BOOST_CHECK_EQUAL(glyphmesh_measure(job, &metrics), GLYPHMESH_BAD_ARGUMENT);

    ok(glyphmesh_reset(job));
    succeed({"A", "--font", support::font_path("Inter.var.ttf"), "-o", "a.stl"});
    BOOST_CHECK(encode("stl") == support::file_contents(path("a.stl")));
}

BOOST_AUTO_TEST_CASE(an_element_meshes_what_it_was_given_last_and_needs_something) {
    const auto volume = [&] { return support::volume(support::read_stl(write("a.stl", encode("stl")))); };
    ok(glyphmesh_use_text(job, "A"));
    set({"--depth=2", "--circle=9", "--rectangle=3,4"});
    BOOST_CHECK_CLOSE(volume(), 24, 0.01);
    ok(glyphmesh_use_path(job, "M0 0h10v10H0z", GLYPHMESH_NON_ZERO));
    BOOST_CHECK_CLOSE(volume(), 200, 0.01);
    set({"--and"});
    const glyphmesh_mesh* built = nullptr;
    BOOST_CHECK_EQUAL(glyphmesh_build(job, &built), GLYPHMESH_BAD_SETTING);
    BOOST_CHECK(holds(error(), "element 2 has nothing to mesh"));
}

BOOST_AUTO_TEST_CASE(a_solid_has_the_colours_of_its_element) {
    ok(glyphmesh_use_text(job, "I"));
    set({"--colour=red", "--and", "--circle=1", "--at=2,0", "--colour=blue", "--bevel=0.05", "--bevel-colour=lime",
         "--and", "--at=4,0"});
    const glyphmesh_mesh& built = build("l");
    BOOST_REQUIRE_EQUAL(built.solid_count, 3U);
    std::set<std::vector<std::uint32_t>> seen;
    for (const glyphmesh_surface& surface : std::span(built.surfaces, built.surface_count)) {
        const auto [red, green, blue, alpha] = surface.colour;
        seen.insert({built.solid_elements[surface.solid], surface.part == GLYPHMESH_BEVEL, red, green, blue, alpha});
    }
    BOOST_CHECK(
        seen ==
        (decltype(seen){{0, 0, 255, 0, 0, 255}, {1, 0, 0, 0, 255, 255}, {1, 1, 0, 255, 0, 255}, {2, 0, 0, 0, 0, 0}}));
}

BOOST_AUTO_TEST_CASE(loose_parts_are_those_of_the_last_build) {
    use_fonts({"DejaVuSans.ttf"});
    build("ij");
    use_fonts({"lobster.otf"});
    ok(glyphmesh_use_text(job, "l"));
    set({"--plate", "--and"});
    std::size_t parts = 0;
    ok(glyphmesh_count_loose_parts(job, &parts));
    BOOST_CHECK_EQUAL(parts, 4U);
}

BOOST_AUTO_TEST_CASE(an_element_past_the_limit_is_refused) {
    for (std::size_t count = 1; count < gm::most_elements; ++count) ok(glyphmesh_set(job, "and", nullptr));
    BOOST_CHECK_EQUAL(glyphmesh_set(job, "and", nullptr), GLYPHMESH_TOO_LARGE);
}

BOOST_AUTO_TEST_SUITE_END()
