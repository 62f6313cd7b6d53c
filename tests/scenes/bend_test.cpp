// Bending round a cylinder, along an arc and by a function, against the formulas for each.
#include <glyphmesh/glyphmesh.hpp>

#include <boost/test/unit_test.hpp>

#include <cmath>
#include <functional>
#include <limits>
#include <numbers>
#include <random>
#include <string_view>

#include "helpers.hpp"
#include "support/crossings.hpp"
#include "support/polygons.hpp"

BOOST_AUTO_TEST_SUITE(scenes_bend)

using namespace scenes;

gm::Options centred(const gm::Bend& bend = {}) {
    return {.layout = {.anchor = gm::Anchor::centre}, .merge = true, .bend = bend};
}

gm::Options on_plate(const gm::Bend& bend = {}) {
    gm::Options options = centred(bend);
    options.bevel.size = 0.02F;
    options.plate = gm::Plate{.thickness = 0.1F};
    return options;
}

gm::Error error_of(const gm::Text& text, const gm::Options& options) {
    const auto counted = gm::Mesher().count(sans(), text, options);
    BOOST_REQUIRE(!counted);
    return counted.error();
}

double longest_edge_of(const gm::Mesh& mesh) {
    double longest = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i)
        longest =
            std::max(longest, distance(support::corner(mesh, i), support::corner(mesh, i % 3 == 2 ? i - 2 : i + 1)));
    return longest;
}

// The least cosine between a large triangle's own normal and those of its corners.
double worst_shading(const gm::Mesh& mesh) {
    double worst = 1;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const Vector facing = support::facing(mesh, i - i % 3);
        if (distance(facing, {}) > 2e-4)
            worst = std::min(worst, support::dot(unit(facing), vector_of(mesh.vertices[mesh.indices[i]].normal)));
    }
    return worst;
}

// Cap UVs tell where each vertex of the front lay before it was bent.
double worst_stray(gm::Options options, const std::function<Vector(double x, double y, double z)>& wanted) {
    options.cap_uvs = gm::CapUvs::em;
    options.surfaces = {.back = false, .walls = false};
    options.layout.anchor = gm::Anchor::origin;
    const gm::Mesh mesh = mesh_of(sans(), "Wavy T", options);
    double worst = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        Vector middle{};
        gm::Vec2 uv;
        for (std::size_t k = 0; k < 3; ++k) {
            const gm::Vertex& vertex = mesh.vertices[mesh.indices[i + k]];
            middle = support::difference(middle, scaled(vector_of(vertex.position), -1.0 / 3));
            uv = {uv.x + vertex.uv.x / 3, uv.y + vertex.uv.y / 3};
        }
        worst = std::max(worst, distance(middle, wanted(uv.x, uv.y, 0.1)));
    }
    return worst;
}

BOOST_AUTO_TEST_CASE(faces_follow_the_circle_as_closely_as_curves_do) {
    for (const float radius : {0.9F, 3.0F, -1.5F, 400.0F}) {
        const auto round = [&](double x, double height) {
            return std::pair{(radius + height) * std::sin(x / radius),
                             (radius + height) * std::cos(x / radius) - radius};
        };
        const double allowed = 2 * 5.0 / (32 * 32) * (1 + 0.8 / std::abs(radius));
        BOOST_CHECK_LT(worst_stray(centred({.cylinder = radius}),
                                   [&](double x, double y, double z) {
                                       return Vector{round(x, z).first, y, round(x, z).second};
                                   }),
                       allowed);
        BOOST_CHECK_LT(worst_stray(centred({.arc = radius}),
                                   [&](double x, double y, double z) {
                                       return Vector{round(x, y).first, round(x, y).second, z};
                                   }),
                       allowed);
    }
}

BOOST_AUTO_TEST_CASE(bent_plates_stay_solid_with_true_normals_tangents_and_counts) {
    const auto flag = [](gm::Vec3 p) { return gm::Vec3{p.x, p.y, p.z + 0.2F * std::sin(2 * p.x + p.y)}; };
    const auto mirrored = [&](gm::Vec3 p) { return flag({-p.x, p.y, p.z}); };
    for (const gm::Bend& bend :
         {gm::Bend{.cylinder = 2}, gm::Bend{.cylinder = -2}, gm::Bend{.arc = 3}, gm::Bend{.arc = -3},
          gm::Bend{.arc = 4, .cylinder = 3}, gm::Bend{.longest_edge = 0.2F, .map = flag},
          gm::Bend{.longest_edge = 0.2F, .map = mirrored}}) {
        BOOST_TEST_CONTEXT("arc " << bend.arc << ", cylinder " << bend.cylinder) {
            const Recorder heard = record(sans(), "B&g", on_plate(bend));
            BOOST_CHECK_EQUAL(support::surface_fault(heard.mesh) + support::crossing_fault(heard.mesh), "");
            BOOST_CHECK_EQUAL(support::shell_count(heard.mesh), 1U);
            BOOST_CHECK_GT(worst_shading(heard.mesh), 0.8);
            const double least_height = bend.arc != 0 ? 5e-3 : 1e-3;  // an arc's UVs are as true as its curves
            BOOST_CHECK_GT(check_tangents(heard, 0.7, least_height), 1000U);
            const gm::GlyphInfo& info = heard.solids.at(0).info;
            BOOST_CHECK((info.counts == gm::Counts{heard.mesh.vertices.size(), heard.mesh.indices.size() / 3}));
            BOOST_CHECK(info.counts == *gm::Mesher().count(sans(), "B&g", on_plate(bend)));
            BOOST_CHECK(info.bounds == support::bounds(heard.mesh));
            BOOST_CHECK(same_mesh(heard.mesh, mesh_of(sans(), "B&g", on_plate(bend))));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_sides_of_a_slanting_hairline_do_not_cross_on_a_cylinder) {
    for (const float length : {0.1F, 1.0F}) {  // within one facet, and across several
        const gm::PathStep hairline[] = {gm::move_to({0.01F, 0}), gm::line_to({length, 1}),
                                         gm::line_to({length, 1.001F}), gm::line_to({0.01F, 0.001F})};
        gm::Mesh mesh;
        require(gm::Mesher().extrude(hairline, {.depth = 0.5F, .bend = {.cylinder = 1}}, mesh));
        BOOST_CHECK_EQUAL(support::surface_fault(mesh) + support::crossing_fault(mesh), "");
    }
}

BOOST_AUTO_TEST_CASE(the_sides_of_a_needle_stay_apart_where_a_cut_passes_near_its_tip) {
    constexpr float plane = std::numbers::pi_v<float> / 4;  // a corner of the polygon of a circle of radius 1
    for (const gm::Bend& bend : {gm::Bend{.cylinder = 1}, gm::Bend{.cylinder = -1}, gm::Bend{.arc = 1}}) {
        for (int steps = 1; steps < 64; ++steps) {
            const gm::PathStep needle[] = {gm::move_to({plane + static_cast<float>(steps) * 0x1p-16F, 0.9F}),
                                           gm::line_to({0.1F, 0.9F + 0x1p-15F}), gm::line_to({0.1F, 0.9F})};
            gm::Mesh mesh;
            require(gm::Mesher().extrude(needle, {.bend = bend}, mesh));
            BOOST_CHECK_EQUAL(support::surface_fault(mesh) + support::crossing_fault(mesh), "");
        }
    }
}

// A tight cylinder with few facets twists slopes far more than their details are wide.
BOOST_AUTO_TEST_CASE(tangles_with_slopes_do_not_cross_themselves_however_they_are_bent) {
    std::mt19937 random(1);
    for (int round = 0; round < 60; ++round) {
        gm::Options options{.depth = 0.4F, .curve_quality = 6, .layout = {.anchor = gm::Anchor::centre}};
        options.bevel = {.size = round % 2 == 0 ? 0.1F : 0.01F, .segments = 1};
        options.draft = round % 3 == 0 ? 30 : 0;
        options.bend = {.arc = round % 4 == 0 ? 2.0F : 0, .cylinder = round % 5 == 0 ? -0.6F : 0.6F};
        const gm::Mesh mesh = support::extruded(support::random_polygons(random, 1000, 7), options);
        BOOST_REQUIRE_MESSAGE((support::surface_fault(mesh) + support::crossing_fault(mesh)).empty(),
                              "round " << round);
    }
}

BOOST_AUTO_TEST_CASE(a_bent_solid_stays_exact_when_it_is_moved_onto_a_bed) {
    const gm::Mesh mesh = mesh_of(sans(), "Coffee", on_plate({.cylinder = 2}));
    const gm::Vec3 low = support::bounds(mesh).low;
    for (const gm::Vertex& vertex : mesh.vertices) {
        const gm::Vec3 at = vertex.position;
        const Vector moved = vector_of({at.x - low.x, at.y - low.y, at.z - low.z});
        if (moved != support::difference(vector_of(at), vector_of(low))) BOOST_FAIL("a vertex is rounded");
    }
}

BOOST_AUTO_TEST_CASE(a_longest_edge_alone_changes_no_shape) {
    const gm::Mesh flat = mesh_of(sans(), "Lo", on_plate());
    const gm::Mesh cut = mesh_of(sans(), "Lo", on_plate({.longest_edge = 0.1F}));
    BOOST_CHECK_EQUAL(support::solid_fault(cut), "");
    BOOST_CHECK_LT(longest_edge_of(cut), 0.10001);
    BOOST_CHECK_CLOSE(support::volume(cut), support::volume(flat), 1e-3);
    BOOST_CHECK_LT(longest_edge_of(mesh_of(sans(), "Lo", on_plate({.cylinder = 1, .longest_edge = 0.1F}))), 0.10001);
}

BOOST_AUTO_TEST_CASE(a_map_is_asked_only_about_the_solid_and_may_have_no_depth) {
    gm::Options options{.depth = 0};
    const gm::Box box = support::bounds(mesh_of(sans(), "O", options));
    const auto dome = [&](gm::Vec3 p) {
        if (p.x < box.low.x || p.x > box.high.x || p.y < box.low.y || p.y > box.high.y || p.z != 0)
            BOOST_FAIL("outside");
        return gm::Vec3{p.x, p.y, -p.x * p.x / 2};
    };
    options.bend = {.longest_edge = 0.1F, .map = dome};
    for (const gm::Vertex& vertex : mesh_of(sans(), "O", options).vertices)
        BOOST_REQUIRE_LT(distance(vector_of(vertex.normal), unit({vertex.position.x, 0, 1})), 0.01);
}

BOOST_AUTO_TEST_CASE(the_back_of_a_curved_text_has_edges_as_short_as_the_front) {
    const auto edge_length = [](const gm::Surfaces& surfaces) {
        gm::Options options = centred({.arc = 2});
        options.surfaces = surfaces;
        const gm::Mesh mesh = mesh_of(sans(), "Hello", options);
        double sum = 0;
        for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
            const std::size_t next = i - i % 3 + (i + 1) % 3;
            sum += distance(mesh.vertices[mesh.indices[i]].position, mesh.vertices[mesh.indices[next]].position);
        }
        return sum;
    };
    BOOST_CHECK_CLOSE(edge_length({.front = false, .walls = false}), edge_length({.back = false, .walls = false}), 1);
}

BOOST_AUTO_TEST_CASE(turned_letters_keep_their_shape_and_face_the_centre) {
    constexpr float radius = 2;
    const Recorder flat = record(sans(), "I  I   I");
    const Recorder turned =
        record(sans(), "I  I   I", {.bend = {.arc = radius, .arc_letters = gm::ArcLetters::turned}});
    BOOST_REQUIRE_EQUAL(turned.solids.size(), 3U);
    for (std::size_t i = 0; i < 3; ++i) {
        const gm::Mesh& letter = turned.solids[i].mesh;
        BOOST_CHECK_EQUAL(letter.indices.size(), flat.solids[i].mesh.indices.size());
        BOOST_CHECK_CLOSE(support::volume(letter), support::volume(flat.solids[i].mesh), 0.05);
        const gm::Vec3 before = flat.solids[i].info.centre;
        for (const double height : {0.02, 0.7}) {
            const double angle = before.x / radius;
            BOOST_CHECK(
                covers(letter, (radius + height) * std::sin(angle), (radius + height) * std::cos(angle) - radius));
        }
    }
}

BOOST_AUTO_TEST_CASE(turned_letters_are_merged_afterwards_and_their_underline_curves) {
    const gm::StyledRange underlined[] = {{.end = 4, .underline = true}};
    gm::Options options = centred({.arc = -1.2F, .arc_letters = gm::ArcLetters::turned});
    const gm::Mesh crowded = mesh_of(sans(), "HHHH", options);
    BOOST_CHECK_EQUAL(support::solid_fault(crowded), "");
    BOOST_CHECK_EQUAL(support::shell_count(crowded), 1U);

    options = {.layout = {.styles = underlined}, .bend = {.arc = 2, .arc_letters = gm::ArcLetters::turned}};
    const gm::Mesh rule = record(sans(), "HHHH", options).solids.at(0).mesh;
    BOOST_CHECK_GT(rule.vertices.size(), 40U);
    for (const gm::Vertex& vertex : rule.vertices)
        BOOST_REQUIRE_CLOSE(std::hypot(vertex.position.x, vertex.position.y + 2), 1.95, 3);
}

BOOST_AUTO_TEST_CASE(a_silhouette_and_a_hull_follow_the_bend) {
    for (const gm::ArcLetters letters : {gm::ArcLetters::curved, gm::ArcLetters::turned}) {
        const gm::Options options = centred({.arc = 1.5F, .arc_letters = letters});
        const gm::Mesh mesh = mesh_of(sans(), "Coin", options);
        const gm::Shape shape = gm::Mesher().shape({sans(), "Coin"}, options);
        BOOST_CHECK_CLOSE(shape.area(), support::front_area(mesh), 0.1);
        BOOST_CHECK_CLOSE(shape.bounds().low.y, support::bounds(mesh).low.y, 0.1);
    }
    const gm::Mesh mesh = mesh_of(sans(), "Mug", on_plate({.cylinder = 1}));
    gm::Mesh hull;
    require(gm::Mesher().hulls({sans(), "Mug"}, on_plate({.cylinder = 1}), [&](const gm::Hull& found) {
        BOOST_CHECK_CLOSE(found.volume, support::volume(mesh), 0.01);
        for (const gm::Vec3& point : found.points) hull.vertices.push_back({point});
    }));
    BOOST_CHECK_LT(distance(support::bounds(hull).low, support::bounds(mesh).low), 1e-5);
    BOOST_CHECK_LT(distance(support::bounds(hull).high, support::bounds(mesh).high), 1e-5);
}

BOOST_AUTO_TEST_CASE(a_radius_that_is_too_small_is_refused_with_the_least_that_would_do) {
    const auto check_least = [](const gm::Text& text, gm::Options options, float gm::Bend::*radius, double wanted) {
        const gm::Error error = error_of(text, options);
        BOOST_REQUIRE(error.code() == gm::ErrorCode::bad_option && error.limit());
        BOOST_CHECK_CLOSE(*error.limit(), wanted, 2.5);
        options.bend.*radius = *error.limit();
        BOOST_CHECK_EQUAL(support::surface_fault(mesh_of(sans(), text, options)), "");
        options.bend.*radius *= 0.999F;
        BOOST_CHECK(error_of(text, options).limit() == error.limit());
    };
    const std::string_view line = "a long line of letters";
    const gm::Box box = support::bounds(mesh_of(sans(), line));
    const double full_circle = (box.high.x - box.low.x) / (2 * std::numbers::pi);
    check_least(line, {.bend = {.cylinder = 0.01F}}, &gm::Bend::cylinder, full_circle);
    check_least(line, {.bend = {.arc = -1}}, &gm::Bend::arc, -full_circle);
    check_least(line, {.merge = true, .bend = {.arc = 1, .arc_letters = gm::ArcLetters::turned}}, &gm::Bend::arc,
                full_circle);
    check_least("i", {.depth = 3, .bend = {.cylinder = -1}}, &gm::Bend::cylinder, -1.5);
    check_least("T", {.bend = {.arc = -0.5F}}, &gm::Bend::arc, -0.73);
    check_least("\tl", {.layout = {.tab_width = 100.0F}, .bend = {.arc = 2}}, &gm::Bend::arc,
                100 / (2 * std::numbers::pi));
}

BOOST_AUTO_TEST_CASE(bad_bends_are_named) {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    const auto lost = [](gm::Vec3 p) { return gm::Vec3{p.x, nan, 0}; };
    const auto folded = [](gm::Vec3 p) { return gm::Vec3{std::abs(p.x - 0.3F), p.y, p.z}; };
    const std::pair<gm::Bend, std::string_view> cases[] = {{{.arc = nan}, "bend.arc "},
                                                           {{.cylinder = nan}, "bend.cylinder "},
                                                           {{.longest_edge = -1}, "bend.longest_edge "},
                                                           {{.map = folded}, "bend.longest_edge "},
                                                           {{.longest_edge = 1, .map = lost}, "bend.map must"},
                                                           {{.longest_edge = 1, .map = folded}, "bend.map folds"},
                                                           {{.longest_edge = 1e-6F}, "a bent solid has over"}};
    for (const auto& [bend, start] : cases)
        BOOST_CHECK_MESSAGE(std::string_view(error_of("H", {.bend = bend}).message()).starts_with(start), start);
    BOOST_CHECK(
        fails_with(gm::Mesher().count<gm::PlainLayout>(sans(), "H", {.bend = {.arc = 2}}), gm::ErrorCode::bad_option));
    BOOST_CHECK(error_of("H", {.depth = 1e-6F, .bend = {.cylinder = 1}}).code() == gm::ErrorCode::bad_option);
    static_assert(!std::is_convertible_v<decltype(lost), gm::PointMap>, "a temporary would dangle");
}

BOOST_AUTO_TEST_CASE(live_text_follows_a_map_that_moves) {
    float lift = 0;
    const auto raised = [&](gm::Vec3 p) { return gm::Vec3{p.x, p.y + lift, p.z}; };
    const gm::Options options{.bend = {.longest_edge = 1, .map = raised}};
    gm::Mesher mesher;
    gm::LiveText live;
    require(live.update(mesher, {sans(), "H"}, options));
    lift = 5;
    require(live.update(mesher, {sans(), "H"}, options));
    BOOST_CHECK_EQUAL(support::bounds(live.mesh()).low.y, 5);
}

BOOST_AUTO_TEST_SUITE_END()
