// Round corners, outward bevels, draft and a plate's own bevel, against distances and volumes that are known.
#include <glyphmesh/glyphmesh.hpp>

#include <boost/test/unit_test.hpp>

#include <cmath>
#include <numbers>

#include "scenes/helpers.hpp"
#include "support/crossings.hpp"
#include "support/polygons.hpp"

BOOST_AUTO_TEST_SUITE(geometry_slopes)

namespace gm = glyphmesh;
using support::rectangle;

const support::Polygons square{rectangle(0, 0, 1, 1)};

void check_solid(const gm::Mesh& mesh, double volume) {
    BOOST_CHECK_EQUAL(support::solid_fault(mesh) + support::crossing_fault(mesh), "");
    BOOST_CHECK_CLOSE_FRACTION(support::volume(mesh), volume, 1e-3);
}

// Between squares with these sides.
double frustum(double top, double bottom, double height) {
    return height * (top * top + top * bottom + bottom * bottom) / 3;
}

// The area that lies level at that z.
double level_area(const gm::Mesh& mesh, double z) {
    double area = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto is_there = [&](std::size_t k) { return std::abs(support::corner(mesh, i + k)[2] - z) < 1e-6; };
        if (is_there(0) && is_there(1) && is_there(2)) area += std::abs(support::facing(mesh, i)[2]) / 2;
    }
    return area;
}

// From a point to the nearest of the mesh's vertical walls, seen from the front.
double distance_from_walls(const gm::Mesh& plain, double x, double y) {
    double least = 1e9;
    for (std::size_t i = 0; i < plain.indices.size(); ++i) {
        const support::Vector from = support::corner(plain, i);
        const support::Vector to = support::corner(plain, i - i % 3 + (i + 1) % 3);
        const double dx = to[0] - from[0];
        const double dy = to[1] - from[1];
        if (from[2] == to[2] || std::hypot(dx, dy) == 0) continue;
        const double share = std::clamp(((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy), 0.0, 1.0);
        least = std::min(least, std::hypot(from[0] + share * dx - x, from[1] + share * dy - y));
    }
    return least;
}

// How far the triangles that face the front are, at worst, from a slope of 45 degrees that starts at the walls.
double worst_height(const gm::Mesh& mesh, const gm::Mesh& plain, double wall_z, double most_rise, double sign) {
    double worst = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const support::Vector facing = support::facing(mesh, i);
        if (facing[2] < 0.1 * scenes::distance(facing, {}) || facing[2] > 0.99 * scenes::distance(facing, {})) continue;
        support::Vector centre{};
        for (std::size_t k = 0; k < 9; ++k) centre[k % 3] += support::corner(mesh, i + k / 3)[k % 3] / 3;
        const double rise = std::min(most_rise, distance_from_walls(plain, centre[0], centre[1]));
        worst = std::max(worst, std::abs(centre[2] - (wall_z + sign * rise)));
    }
    return worst;
}

BOOST_AUTO_TEST_CASE(with_round_corners_no_mitre_slashes_a_stem) {
    const gm::Font font = support::font("DejaVuSerif.ttf");
    gm::Options options{.depth = 0.25F, .grow = 0.04F, .corners = gm::Corners::mitre};
    const gm::Mesh plain = scenes::mesh_of(font, "g", options);
    options.bevel = {.size = 0.1F, .segments = 1};
    BOOST_CHECK_GT(worst_height(scenes::mesh_of(font, "g", options), plain, 0.025, 0.1, 1), 0.004);
    options.bevel.corners = gm::Corners::round;
    BOOST_CHECK_LT(worst_height(scenes::mesh_of(font, "g", options), plain, 0.025, 0.1, 1), 0.001);
}

BOOST_AUTO_TEST_CASE(a_carved_cross_is_as_deep_as_its_centre_is_far_from_the_wall) {
    const support::Polygons cross{rectangle(-8, -2, 8, 2), rectangle(-2, -8, 2, 8)};
    const gm::Options options{.depth = 5.0F,
                              .bevel = {.size = 5, .segments = 1, .corners = gm::Corners::round},
                              .plate = gm::Plate{.engraved = true}};
    float lowest = 2.5F;
    for (const gm::Vertex& vertex : support::extruded(cross, options).vertices)
        if (std::hypot(vertex.position.x, vertex.position.y) < 1) lowest = std::min(lowest, vertex.position.z);
    BOOST_CHECK_CLOSE_FRACTION(2.5 - lowest, 2 * std::numbers::sqrt2, 0.005);
}

BOOST_AUTO_TEST_CASE(a_round_corner_is_shaded_as_a_cone) {
    const support::Polygons bracket{rectangle(-1, -1, 1, 0), rectangle(-1, -1, 0, 1)};
    const gm::Bevel bevel{.size = 0.3F, .segments = 1, .sides = gm::BevelSides::front, .corners = gm::Corners::round};
    int on_arc = 0;
    for (const gm::Vertex& vertex : support::extruded(bracket, {.depth = 1.0F, .bevel = bevel}).vertices) {
        const gm::Vec3& p = vertex.position;
        const double radius = std::hypot(p.x, p.y);
        if (p.x > -0.05F || p.y > -0.05F || radius > 0.31 || vertex.normal.z > 0.99F) continue;
        const support::Vector expected = scenes::unit({-p.x / radius, -p.y / radius, 1});
        BOOST_CHECK_LT(scenes::distance(expected, support::vector_of(vertex.normal)), 1e-3);
        ++on_arc;
    }
    BOOST_CHECK_GE(on_arc, 5);
}

BOOST_AUTO_TEST_CASE(an_outward_bevel_keeps_the_cap) {
    gm::Options options{.depth = 1.0F, .curve_quality = 128, .bevel = {.size = 0.25F, .segments = 1, .outward = true}};
    const gm::Mesh mitred = support::extruded(square, options);
    check_solid(mitred, 2 * frustum(1, 1.5, 0.25) + 1.5 * 1.5 * 0.5);
    BOOST_CHECK_CLOSE_FRACTION(level_area(mitred, 0.5), 1, 1e-6);
    BOOST_CHECK_CLOSE_FRACTION(level_area(mitred, -0.5), 1, 1e-6);

    options.bevel.corners = gm::Corners::round;
    const double saved_by_arcs = (4 - std::numbers::pi) * 0.25 * 0.25 * (0.5 + 2 * 0.25 / 3);
    check_solid(support::extruded(square, options), support::volume(mitred) - saved_by_arcs);
}

BOOST_AUTO_TEST_CASE(slopes_meet_in_valleys_in_counters_and_between_letters) {
    const gm::Font font = support::font("OpenSans-Regular.ttf");
    const gm::Mesh plain = scenes::mesh_of(font, "eel", {.depth = 0.2F});
    const gm::Mesh drafted = scenes::mesh_of(
        font, "eel", {.depth = 0.2F, .bevel = {.corners = gm::Corners::round}, .merge = true, .draft = 45});
    BOOST_CHECK_EQUAL(support::solid_fault(drafted) + support::crossing_fault(drafted), "");
    BOOST_CHECK_EQUAL(support::shell_count(drafted), 1U);
    BOOST_CHECK_CLOSE_FRACTION(level_area(drafted, 0.1), level_area(plain, 0.1), 1e-3);
    BOOST_CHECK_LT(worst_height(drafted, plain, 0.1, 0.2, -1), 0.002);
}

BOOST_AUTO_TEST_CASE(draft_leans_the_wall_between_the_bevels) {
    check_solid(support::extruded(square, {.depth = 0.5F, .draft = 45}), frustum(1, 2, 0.5));
    gm::Options options{.depth = 0.5F, .bevel = {.size = 0.1F, .segments = 1}, .draft = 45};
    check_solid(support::extruded(square, options),
                frustum(0.8, 1, 0.1) + frustum(1, 1.6, 0.3) + frustum(1.6, 1.4, 0.1));
    options.bevel.outward = true;
    check_solid(support::extruded(square, options),
                frustum(1, 1.2, 0.1) + frustum(1.2, 1.8, 0.3) + frustum(1.8, 1.6, 0.1));
}

BOOST_AUTO_TEST_CASE(a_plate_leaves_its_margin_round_the_slopes) {
    const gm::Plate plate{.thickness = 1.0F, .margin = 0.5F, .corner_radius = 0.0F};
    const gm::Options drafted{.depth = 0.25F, .plate = plate, .draft = 45};
    const gm::Options bevelled{
        .depth = 0.25F, .bevel = {.size = 0.25F, .segments = 1, .outward = true}, .plate = plate};
    for (gm::Options options : {drafted, bevelled}) {
        const gm::Mesh stamp = support::extruded(square, options);
        check_solid(stamp, 2.5 * 2.5 + frustum(1, 1.5, 0.25));
        BOOST_CHECK_CLOSE_FRACTION(level_area(stamp, 0.125), 1, 1e-6);

        options.plate->engraved = true;
        const gm::Mesh mould = support::extruded(square, options);
        check_solid(mould, 2.5 * 2.5 * 1.25 - frustum(1, 1.5, 0.25));
        BOOST_CHECK_CLOSE_FRACTION(level_area(mould, -0.125), 1, 1e-6);
    }
}

BOOST_AUTO_TEST_CASE(a_plate_has_a_bevel_of_its_own) {
    gm::Options options{.depth = 0.25F, .plate = gm::Plate{.thickness = 1.0F, .margin = 0.5F, .corner_radius = 0.0F}};
    gm::Bevel& bevel = options.plate->bevel;
    bevel = {.size = 0.25F, .segments = 1};
    check_solid(support::extruded(square, options), 2 * frustum(1.5, 2, 0.25) + 4 * 0.5 + 0.25);
    bevel.sides = gm::BevelSides::back;
    check_solid(support::extruded(square, options), frustum(1.5, 2, 0.25) + 4 * 0.75 + 0.25);
    bevel = {.size = 0.25F, .segments = 1, .sides = gm::BevelSides::front, .outward = true};
    check_solid(support::extruded(square, options), frustum(2, 2.5, 0.25) + 2.5 * 2.5 * 0.75 + 0.25);
}

BOOST_AUTO_TEST_CASE(slopes_that_have_no_room_are_refused_by_name) {
    static const std::vector<gm::PathStep> tight = support::outline_of({rectangle(-0.1F, -0.1F, 1.1F, 1.1F)});
    const std::pair<gm::Options, std::string> cases[] = {
        {{.draft = 81}, "draft must be from 0 to 80"},
        {{.merge = true, .grow = 0.1F, .fit_width = 2.0F, .draft = 1e30F}, "draft must be from 0 to 80"},
        {{.depth = 0.0F, .draft = 5}, "draft must be 0"},
        {{.depth = 1000.0F, .draft = 45}, "spreads by over 256 EM"},
        {{.depth = 0.5F, .plate = gm::Plate{.outline = tight}, .draft = 45}, "spreads the text off the plate"},
        {{.plate = gm::Plate{.thickness = 1.0F, .margin = 0.1F, .bevel = {.size = 0.2F}}}, "plate.bevel.size reaches"},
        {{.plate = gm::Plate{.thickness = 0.1F, .bevel = {.size = 0.1F}}}, "plate.bevel.thickness"},
        {{.plate = gm::Plate{.bevel = {.segments = 0}}}, "plate.bevel.segments"},
        {{.plate = gm::Plate{.thickness = 1.0F, .stencil = true, .bevel = {.size = 0.3F}}}, "plate.bevel.size reaches"},
    };
    for (const auto& [options, words] : cases) {
        const gm::Result<gm::Built> built = gm::Mesher().extrude(support::outline_of(square), options, gm::Mesh{});
        const std::string message = built ? "no error" : built.error().message();
        BOOST_CHECK_MESSAGE(message.find(words) != std::string::npos, message << ", not " << words);
    }
}

BOOST_AUTO_TEST_SUITE_END()
