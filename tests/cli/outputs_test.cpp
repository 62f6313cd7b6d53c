// The tool's files, as our own readers, admesh and assimp see them.
#include <stb_image.h>

#include <boost/test/unit_test.hpp>

#include "support/solid.hpp"
#include "tool.hpp"

BOOST_FIXTURE_TEST_SUITE(cli_outputs, support::Tool)

using support::font_path;
using support::holds;
using support::joined;
using support::Words;

// The first number after a label in a program's report.
double figure(const std::string& report, const std::string& label) {
    BOOST_REQUIRE(holds(report, label));
    return std::stod(report.substr(report.find_first_of("0123456789", report.find(label) + label.size())));
}

BOOST_AUTO_TEST_CASE(every_format_holds_the_same_solid) {
    for (const char* name : {"grüße.GLB", "a.obj", "a.stl"}) succeed_if_thin({"Hello", "--size", "1", "-o", name});
    const glyphmesh::Mesh obj = support::read_obj(path("a.obj"));
    const glyphmesh::Mesh glb = support::placed(support::read_glb(path("grüße.GLB")).at(0));
    for (const glyphmesh::Mesh& read : {obj, glb, support::read_stl(path("a.stl"))}) {
        BOOST_CHECK_EQUAL(support::solid_fault(read), "");
        BOOST_CHECK_CLOSE(support::volume(read), support::volume(obj), 0.001);
    }
    BOOST_CHECK(holds(succeed({"Hello"}), ' ' + std::to_string(obj.indices.size() / 3) + " triangles"));
}

BOOST_AUTO_TEST_CASE(each_glyph_node_is_a_named_solid_in_its_place) {
    const Words text = {"\"é \\", "--bevel", "0.01"};
    succeed(joined(text, {"-o", "a.glb", "--glyph-nodes", "--part-materials"}));
    std::string node_names;
    double volume = 0;
    float right = 0;
    for (const support::GlbNode& node : support::read_glb(path("a.glb"))) {
        node_names += node.name + ';';
        std::string materials;
        for (const support::GlbPrimitive& primitive : node.primitives) materials += primitive.material + ' ';
        BOOST_CHECK_EQUAL(materials, "front back wall bevel ");
        BOOST_CHECK_EQUAL(support::solid_fault(support::placed(node)), "");
        BOOST_CHECK_GT(node.translation.x, right);
        right = node.translation.x;
        volume += support::volume(support::placed(node));
    }
    BOOST_CHECK_EQUAL(node_names, "0 \";1 é;2 \\;");
    BOOST_CHECK_CLOSE(volume, support::volume(mesh(text)), 0.001);
}

BOOST_AUTO_TEST_CASE(stl_is_merged_unless_told_not_to) {
    const auto parts = [&](const Words& flags) {
        succeed_if_thin(joined({"HHH", "--size", "1", "--letter-spacing", "-0.25", "-o", "a.stl"}, flags));
        return figure(run_program({"admesh", "a.stl"}).out, "Number of parts");
    };
    BOOST_CHECK_EQUAL(parts({}), 1);
    BOOST_CHECK_EQUAL(parts({"--no-merge"}), 3);
}

BOOST_AUTO_TEST_CASE(admesh_repairs_nothing) {
    const Words cases[] = {
        {"Hello, Ç#%&@ __"},
        {"Hamburgefonstiv", "--font", font_path("DejaVuSerif.ttf"), "--size", "20", "--bevel", "0.4"},
        {"Lobster", "--font", font_path("lobster.otf"), "--size", "20", "--bevel", "0.3", "--plate"},
        {"Dancing", "--font", font_path("DancingScript-Regular.otf"), "--size", "30", "--engrave"},
        {"مرحبا", "--font", font_path("Amiri-Regular.ttf"), "--size", "1", "--bevel", "0.5", "--bevel-thickness",
         "0.1"},
        {"Masked", "--size", "1", "--mask", "0.3,0.1,3,0.4", "--bevel", "0.02"},
    };
    for (const Words& arguments : cases) {
        succeed_if_thin(joined(arguments, {"-o", "a.stl"}));
        const support::Outcome admesh = run_program({"admesh", "a.stl"});
        BOOST_REQUIRE_MESSAGE(admesh.status == 0, admesh.err);
        BOOST_CHECK_EQUAL(figure(admesh.out, "Number of facets"), support::read_stl(path("a.stl")).indices.size() / 3);
        for (const char* repair : {"Total disconnected facets", "Degenerate facets", "Edges fixed", "Facets removed",
                                   "Facets added", "Facets reversed", "Backwards edges", "Normals fixed"}) {
            BOOST_CHECK_MESSAGE(figure(admesh.out, repair) == 0, arguments[0] << ": " << repair);
        }
    }
}

BOOST_AUTO_TEST_CASE(assimp_reads_the_obj_and_the_glb) {
    const Words text = {"Hello", "--bevel", "0.02"};
    const std::size_t triangles = mesh(text).indices.size() / 3;
    succeed(joined(text, {"-o", "mesh.glb", "--glyph-nodes", "--part-materials"}));
    for (const char* name : {"mesh.obj", "mesh.glb"}) {
        const support::Outcome assimp = run_program({"assimp", "info", name, "--raw"});
        BOOST_REQUIRE_MESSAGE(assimp.status == 0, assimp.out << assimp.err);
        BOOST_CHECK_EQUAL(figure(assimp.out, "Faces:"), triangles);
    }
}

BOOST_AUTO_TEST_CASE(a_png_shows_the_text_at_the_size_asked_for) {
    succeed({"I", "-o", "a.png", "--image-width", "60", "--image-height", "40", "--view", "0,0", "--clockwise"});
    int width = 0, height = 0, channels = 0;
    unsigned char* rgb = stbi_load(path("a.png").c_str(), &width, &height, &channels, 3);
    BOOST_REQUIRE(rgb != nullptr && width == 60 && height == 40);
    BOOST_CHECK_GT(rgb[3 * (20 * 60 + 30)], 180);
    BOOST_CHECK_LT(rgb[3 * (20 * 60 + 20)], 60);
    stbi_image_free(rgb);
}

BOOST_AUTO_TEST_SUITE_END()
