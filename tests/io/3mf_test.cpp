#include <zlib.h>

#include <boost/test/unit_test.hpp>
#include <glyphmesh/io/3mf.hpp>
#include <pugixml.hpp>

#include "support/mesh_files.hpp"

BOOST_AUTO_TEST_SUITE(io_3mf)

namespace gm = glyphmesh;

// Finds an entry through the archive's directory, as readers do.
std::string entry_of(const std::string& archive, const std::string& name) {
    using support::word_at;
    const std::size_t end = archive.size() - 22;
    BOOST_REQUIRE_EQUAL(word_at(archive, end), 0x0605'4B50U);
    for (std::size_t at = word_at(archive, end + 16); at < end; at += 46 + word_at(archive, at + 28)) {
        BOOST_REQUIRE_EQUAL(word_at(archive, at), 0x0201'4B50U);
        if (archive.substr(at + 46, word_at(archive, at + 28)) != name) continue;
        const std::size_t local = word_at(archive, at + 42);
        BOOST_REQUIRE(archive.substr(local + 4, 26) == archive.substr(at + 6, 26));
        std::string content = archive.substr(local + 30 + name.size(), word_at(archive, at + 20));
        BOOST_CHECK_EQUAL(crc32_z(0, reinterpret_cast<const Bytef*>(content.data()), content.size()),
                          word_at(archive, at + 16));
        return content;
    }
    return {};
}

struct Package {
    explicit Package(const gm::Scene& scene, const gm::ThreeMfOptions& options = {}) {
        const std::string archive =
            support::bytes_of([&](const auto& sink) { return encode_3mf(sink, scene, options); });
        for (const char* name :
             {"[Content_Types].xml", "_rels/.rels", "3D/3dmodel.model", "Metadata/Slic3r_PE_model.config"}) {
            const std::string xml = entry_of(archive, name);
            BOOST_REQUIRE(xml.empty() || parts.append_buffer(xml.data(), xml.size()));
        }
    }

    // The values of the attributes that a path selects, each followed by a comma.
    [[nodiscard]] std::string operator[](const char* path) const {
        std::string values;
        for (const pugi::xpath_node& found : parts.select_nodes(path)) {
            values.append(found.attribute().value()).append(",");
        }
        return values;
    }

    pugi::xml_document parts;
};

// A tetrahedron with a corner at x, whose last face is a bevel. No two faces share a vertex.
void add_solid(gm::Scene& scene, const gm::GlyphInfo& info, float x, int faces = 4, float height = 1) {
    const gm::Vec3 corners[] = {{x, 0, 0}, {x + 1, 0, 0}, {x, 1, 0}, {x, 0, height}};
    constexpr int face_corners[4][3] = {{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}};
    scene.begin_glyph(info);
    for (int face = 0; face < faces; ++face) {
        scene.begin_part(face == 3 ? gm::Part::bevel : gm::Part::wall);
        const auto first = static_cast<std::uint32_t>(scene.base_index());
        for (const int corner : face_corners[face]) scene.vertex({corners[corner]});
        scene.triangle(first, first + 1, first + 2);
    }
}

gm::Scene tag() {
    gm::Scene scene("ab", {.text = gm::Colour{255, 0, 0}, .plate = gm::Colour{0, 0, 16}, .bevel = gm::Colour{1, 2, 3}});
    add_solid(scene, {}, -2);
    add_solid(scene, {.colour = gm::Colour{0, 255, 0}}, 5);
    add_solid(scene, {}, -1);  // touches the first
    add_solid(scene, {.is_plate = true}, 9);
    return scene;
}

BOOST_AUTO_TEST_CASE(the_plate_and_each_colour_are_welded_stretches_of_one_mesh) {
    const Package package(tag());
    BOOST_CHECK(package.parts.select_node("//metadata[@name = 'Application'][contains(., 'PrusaSlicer')]"));
    BOOST_CHECK_EQUAL(package["/model/@unit"], "millimeter,");
    BOOST_CHECK_EQUAL(package["//Relationship/@Target"], "/3D/3dmodel.model,");
    BOOST_CHECK_EQUAL(package["//base/@name"], "plate,text,bevel,text #00FF00,");
    BOOST_CHECK_EQUAL(package["//base/@displaycolor"], "#000010,#FF0000,#010203,#00FF00,");
    BOOST_CHECK_EQUAL(package["/model//object[@id = //item/@objectid]/@name"], "ab,");
    BOOST_CHECK_EQUAL(package["//vertex/@x"], "11,11,12,11,0,0,1,0,1,1,2,1,7,7,8,7,");
    BOOST_CHECK_EQUAL(package["//triangle/@v3"], "2,3,1,3,6,7,5,7,10,11,9,11,14,15,13,15,");
    BOOST_CHECK_EQUAL(package["//triangle/@p1"], "1,1,1,2,1,1,1,2,3,3,3,3,");
    BOOST_CHECK_EQUAL(package["//volume/@*"], "0,3,4,11,12,15,");
    BOOST_CHECK_EQUAL(package["//volume/metadata/@value"], "plate,1,text,2,text #00FF00,3,");
}

BOOST_AUTO_TEST_CASE(bodies_of_one_colour_share_a_filament) {
    gm::Scene scene("a", {.text = gm::Colour{255, 0, 0}, .plate = gm::Colour{0, 255, 0}});
    add_solid(scene, {.is_plate = true}, 0);
    add_solid(scene, {}, 3);
    add_solid(scene, {.colour = gm::Colour{0, 255, 0}}, 6);
    BOOST_CHECK_EQUAL(Package(scene)["//volume/metadata[@key = 'extruder']/@value"], "1,2,1,");
}

BOOST_AUTO_TEST_CASE(cura_gets_an_extruder_on_each_component) {
    const Package package(tag(), {.one_mesh = false, .cura_extruders = true});
    BOOST_CHECK_EQUAL(package["//object[metadatagroup/metadata[@name = 'cura:extruder_nr'] = 1]/@name"], "text,");
    BOOST_CHECK(!encode_3mf([](std::string_view) { return true; }, tag(), {.cura_extruders = true}));
}

BOOST_AUTO_TEST_CASE(bodies_can_be_components) {
    const Package package(tag(), {.one_mesh = false});
    BOOST_CHECK_EQUAL(package["//object[@id = //component/@objectid]/@name"], "plate,text,text #00FF00,");
    BOOST_CHECK_EQUAL(package["//object[@id = //item/@objectid][count(.//component) = 3]/@name"], "ab,");
    BOOST_CHECK_EQUAL(package["//object[3]//triangle/@v3"], "2,3,1,3,");
    BOOST_CHECK_EQUAL(package["//volume/@*"], "0,3,0,7,0,3,");
    BOOST_CHECK_EQUAL(package["/config/object/@id"], package["//component/@objectid"]);
    BOOST_CHECK_EQUAL(package["//volume/metadata/@value"], "plate,1,text,2,text #00FF00,3,");
}

BOOST_AUTO_TEST_CASE(names_stay_text) {
    gm::Scene scene(std::string("\"/><a b='&amp;'>\0\x1B\uFFFF\xFF田", 25));
    add_solid(scene, {}, 0);
    const std::string name = "\"/><a b='&amp;'>   \uFFFD田,";
    const Package package(scene);
    BOOST_CHECK_EQUAL(package["/model//object/@name | /config/object/metadata/@value"], name + name);
    BOOST_CHECK_EQUAL(Package(scene, {.one_mesh = false})["/model//object/@name"], "text," + name);
}

BOOST_FIXTURE_TEST_CASE(what_no_printer_takes_is_refused, support::Scratch) {
    gm::Scene open;
    add_solid(open, {}, 0, 3);
    gm::Scene inside_out;
    add_solid(inside_out, {}, 0, 4, -1);
    BOOST_CHECK(std::string(gm::write_3mf(path("a"), open).error().message()).find("closed") != std::string::npos);
    BOOST_CHECK(std::string(gm::write_3mf(path("a"), inside_out).error().message()).find("clockwise") !=
                std::string::npos);
    BOOST_CHECK(!gm::write_3mf(path("a"), gm::Scene()));
    BOOST_CHECK(names().empty());
}

BOOST_AUTO_TEST_SUITE_END()
