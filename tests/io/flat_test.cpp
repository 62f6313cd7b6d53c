#include <boost/test/unit_test.hpp>
#include <glyphmesh/glyphmesh.hpp>
#include <glyphmesh/io/dxf.hpp>
#include <glyphmesh/io/svg.hpp>
#include <glyphmesh/io/svg_path.hpp>
#include <pugixml.hpp>

#include "support/mesh_files.hpp"

BOOST_FIXTURE_TEST_SUITE(io_flat, support::Scratch)

namespace gm = glyphmesh;

// A frame with its hole near the top, and an island in the hole.
gm::Shape frame() {
    using gm::Shape;
    return Shape::rectangle({{-4, 2}, {12, 10}})
        .cut(Shape::rectangle({{0, 6}, {4, 9}}))
        .united(Shape::rectangle({{1, 7}, {1.5F, 8}}));
}

// Twice the area, and below 0 for a clockwise loop.
float doubled_area(const std::vector<gm::Vec2>& loop) {
    float sum = 0;
    gm::Vec2 from = loop.back();
    for (const gm::Vec2& to : loop) {
        sum += from.x * to.y - from.y * to.x;
        from = to;
    }
    return sum;
}

BOOST_AUTO_TEST_CASE(svg_is_upright_on_a_page_of_true_size) {
    BOOST_REQUIRE(gm::write_svg(path("a.svg"), frame()));
    pugi::xml_document file;
    BOOST_REQUIRE(file.load_file(path("a.svg").c_str()));
    BOOST_CHECK(file.select_node("/svg[@width = '16mm'][@height = '8mm'][@viewBox = '0 0 16 8'][count(path) = 2]"));
    gm::Shape read;
    for (const pugi::xml_node element : file.child("svg").children()) {
        read = read.united(gm::Shape(*gm::parse_svg_path(element.attribute("d").value())).moved({-4, 10}));
    }
    BOOST_CHECK_EQUAL(read.area(), 116.5F);
    BOOST_CHECK_EQUAL(read.intersected(frame()).area(), 116.5F);
}

BOOST_AUTO_TEST_CASE(dxf_has_closed_loops_with_holes_first) {
    BOOST_REQUIRE(gm::write_dxf(path("a.dxf"), frame()));
    const std::string bytes = support::file_contents(path("a.dxf"));
    BOOST_CHECK(bytes.find("$INSUNITS\n70\n4\n") != std::string::npos && bytes.ends_with("0\nENDSEC\n0\nEOF\n"));
    std::istringstream groups(bytes);
    std::vector<gm::Vec2> loop;
    std::vector<float> areas;
    std::size_t closed = 0;
    std::string entity;
    std::string value;
    for (int code = 0; groups >> code >> value;) {
        if (code == 0) entity = value;
        if (entity == "POLYLINE" && code == 70 && value == "1") ++closed;
        if (entity == "VERTEX" && code == 10) loop.push_back({std::stof(value), 0});
        if (entity == "VERTEX" && code == 20) loop.back().y = std::stof(value);
        if (entity == "SEQEND" && code == 0) areas.push_back(doubled_area(std::exchange(loop, {})) / 2);
    }
    BOOST_CHECK_EQUAL(closed, 3U);
    BOOST_CHECK((areas == std::vector<float>{-12, 128, 0.5F} || areas == std::vector<float>{0.5F, -12, 128}));
}

std::vector<gm::FlatLayer> engraved_frame() {
    return {{.shape = gm::Shape::rectangle({{6, 3}, {8, 4}}), .height = -1},
            {.shape = gm::Shape::rectangle({{9, 3}, {10, 4}}), .height = -2},
            {.shape = frame(), .is_cut = true}};
}

BOOST_AUTO_TEST_CASE(svg_layers_share_an_origin_and_differ_in_colour) {
    BOOST_REQUIRE(gm::write_svg(path("a.svg"), engraved_frame()));
    pugi::xml_document file;
    BOOST_REQUIRE(file.load_file(path("a.svg").c_str()));
    BOOST_CHECK(
        file.select_node("/svg[@viewBox = '0 0 16 8']/g[3][@id = 'cut']/path[@fill = 'none'][@stroke-width < 0.03]"));
    const pugi::xml_node first = file.select_node("//g[@id = 'engrave']/path[not(@stroke)]").node();
    const pugi::xml_node second = file.select_node("//g[@id = 'engrave-2']/path[not(@stroke)]").node();
    BOOST_CHECK_NE(std::string(first.attribute("fill").value()), second.attribute("fill").value());
    const gm::Rect place = gm::Shape(*gm::parse_svg_path(first.attribute("d").value())).moved({-4, 10}).bounds();
    BOOST_CHECK((place.low == gm::Vec2{6, 3} && place.high == gm::Vec2{8, 4}));
}

BOOST_AUTO_TEST_CASE(dxf_lists_its_layers_and_puts_each_loop_on_one) {
    BOOST_REQUIRE(gm::write_dxf(path("a.dxf"), engraved_frame()));
    std::istringstream groups(support::file_contents(path("a.dxf")));
    std::string listed;
    std::string used;
    std::string entity;
    std::string value;
    for (int code = 0; groups >> code >> value;) {
        if (code == 0) entity = value;
        if (entity == "LAYER" && code == 2) listed += value + ' ';
        if (entity == "POLYLINE" && code == 8) used += value + ' ';
    }
    BOOST_CHECK_EQUAL(listed, "ENGRAVE ENGRAVE-2 CUT ");
    BOOST_CHECK_EQUAL(used, "ENGRAVE ENGRAVE-2 CUT CUT CUT ");
}

BOOST_AUTO_TEST_CASE(numbers_have_no_exponent) {
    BOOST_REQUIRE(gm::write_svg(path("a.svg"), gm::Shape::rectangle({{0, 0}, {1e6F, 1e6F}})));
    BOOST_CHECK(support::file_contents(path("a.svg")).find("\"1000000mm\"") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(an_empty_or_failed_shape_is_refused) {
    const gm::Shape failed(gm::Error{gm::ErrorCode::bad_outline, "its own"});
    using Writer = gm::Result<> (*)(const std::filesystem::path&, const gm::Shape&);
    for (const Writer writer : {Writer{gm::write_svg}, Writer{gm::write_dxf}}) {
        BOOST_CHECK_EQUAL(writer(path("a"), {}).error().message(), "the shape is empty");
        BOOST_CHECK_EQUAL(writer(path("a"), failed).error().message(), "its own");
    }
    BOOST_CHECK(names().empty());
}

BOOST_AUTO_TEST_SUITE_END()
