#include <glyphmesh/glyphmesh.hpp>

#include <boost/test/unit_test.hpp>

#include <cmath>
#include <functional>
#include <numbers>
#include <random>

#include "support/crossings.hpp"
#include "support/polygons.hpp"
#include "support/solid.hpp"

BOOST_AUTO_TEST_SUITE(geometry_bevel)

namespace gm = glyphmesh;
using support::rectangle;

// Shares of the size and of the thickness, from the wall to the cap.
std::vector<gm::Vec2> profile_of(const gm::Bevel& bevel) {
    std::vector<gm::Vec2> points{{0, 0}};
    points.insert(points.end(), bevel.points.begin(), bevel.points.end());
    for (int ring = 1; ring < bevel.segments && bevel.profile != gm::BevelProfile::custom; ++ring) {
        const double angle = std::numbers::pi / 2 * ring / bevel.segments;
        const gm::Vec2 round{static_cast<float>(1 - std::cos(angle)), static_cast<float>(std::sin(angle))};
        points.push_back(bevel.profile == gm::BevelProfile::round ? round : gm::Vec2{round.y, round.x});
    }
    points.push_back({1, 1});
    return points;
}

// From the area that is left at each inset.
double expected_volume(const gm::Options& options, const std::function<double(double)>& area_at) {
    const std::vector<gm::Vec2> profile = profile_of(options.bevel);
    double share = 0;
    constexpr int slices = 400;
    for (std::size_t i = 1; i < profile.size(); ++i) {
        for (int slice = 0; slice < slices; ++slice) {
            const double inset = std::lerp<double>(profile[i - 1].x, profile[i].x, (slice + 0.5) / slices);
            share += area_at(inset * options.bevel.size) * (profile[i].y - profile[i - 1].y) / slices;
        }
    }
    const double bevels = (options.bevel.sides == gm::BevelSides::both ? 2.0 : 1.0) * options.bevel.thickness;
    return area_at(0) * (*options.depth - bevels) + share * bevels;
}

std::vector<gm::Options> variety() {
    static const gm::Vec2 stepped[] = {{0, 0.25F}, {0.5F, 0.25F}, {0.5F, 0.5F}, {0.5F, 0.5F}, {0.75F, 1}};
    std::vector<gm::Options> all;
    for (const float size : {0.0625F, 0.25F, 0.5F, 3.0F}) {
        all.push_back({.depth = 0.5F, .bevel = {size, 0.125F, 1}});
        all.push_back({.depth = 0.5F, .bevel = {size, 0.25F, 3}});  // no wall
        all.push_back({.depth = 0.5F, .bevel = {size, 0.1F, 6, gm::BevelProfile::cove}});
        all.push_back({.depth = 0.5F, .bevel = {size, 0.2F, 3, gm::BevelProfile::custom, stepped}});
        all.push_back({.depth = 0.5F, .bevel = {.size = size, .thickness = 0.5F, .sides = gm::BevelSides::front}});
        all.push_back({.depth = 0.5F,
                       .bevel = {.size = size, .thickness = 0.1F, .sides = gm::BevelSides::back},
                       .crease_angle = 0});
    }
    return all;
}

void check_volumes(const support::Polygons& polygons, const std::function<double(double)>& area_at) {
    for (const gm::Options& options : variety()) {
        BOOST_TEST_CONTEXT(polygons[0].size()
                           << " sides, size " << options.bevel.size << ", thickness " << options.bevel.thickness) {
            const gm::Mesh mesh = support::extruded(polygons, options);
            BOOST_CHECK_EQUAL(support::solid_fault(mesh), "");
            if (polygons[0].size() <= 8) BOOST_CHECK_EQUAL(support::crossing_fault(mesh), "");  // it is slow
            BOOST_CHECK_SMALL(support::volume(mesh) - expected_volume(options, area_at), 2e-4);
        }
    }
}

double positive(double value) { return std::max(0.0, value); }

BOOST_AUTO_TEST_CASE(rectangles_have_their_known_volume) {
    for (const float height : {1.0F, 0.5F, 0.125F})
        check_volumes({rectangle(0, 0, 1, height)},
                      [=](double d) { return positive(1 - 2 * d) * positive(height - 2 * d); });
}

BOOST_AUTO_TEST_CASE(regular_polygons_have_their_known_volume) {
    for (const int sides : {3, 4, 5, 6, 8, 17, 64}) {
        const double half = std::numbers::pi / sides;
        check_volumes({support::regular_polygon(sides, 0.5)}, [=](double d) {
            return sides * std::tan(half) * std::pow(positive(0.5 * std::cos(half) - d), 2);
        });
    }
}

BOOST_AUTO_TEST_CASE(a_frame_closes_all_round_at_once) {
    check_volumes({rectangle(0, 0, 1, 1), support::reversed(rectangle(0.25F, 0.25F, 0.75F, 0.75F))},
                  [](double d) { return d < 0.125 ? std::pow(1 - 2 * d, 2) - std::pow(0.5 + 2 * d, 2) : 0; });
}

BOOST_AUTO_TEST_CASE(a_hairline_closes_to_a_ridge_while_the_stem_keeps_its_width) {
    const support::Polygons stem_and_serif{rectangle(0, 0, 0.5F, 1), rectangle(0, 0.5F, 1, 0.5625F)};
    const gm::Mesh mesh = support::extruded(stem_and_serif, {.depth = 1.0F, .bevel = {0.125F, 0.125F, 1}});
    float ridge = 0;
    gm::Rect cap{{1, 1}, {0, 0}};
    for (const gm::Vertex& vertex : mesh.vertices) {
        const gm::Vec3& p = vertex.position;
        if (p.x > 0.5F) ridge = std::max(ridge, p.z);
        if (p.z == 0.5F)
            cap = {{std::min(cap.low.x, p.x), std::min(cap.low.y, p.y)},
                   {std::max(cap.high.x, p.x), std::max(cap.high.y, p.y)}};
    }
    BOOST_CHECK_CLOSE(ridge, 0.375F + 0.03125F, 0.01);
    BOOST_CHECK(cap == (gm::Rect{{0.125F, 0.125F}, {0.375F, 0.875F}}));
}

BOOST_AUTO_TEST_CASE(a_sharp_notch_reaches_no_further_than_the_mitre_limit) {
    const support::Polygons notched{{{0, 0}, {1, 0}, {1, 1}, {0.51F, 1}, {0.5F, 0.5F}, {0.49F, 1}, {0, 1}}};
    for (const gm::Vertex& vertex : support::extruded(notched, {.bevel = {.size = 0.05F}}).vertices) {
        const gm::Vec3& p = vertex.position;
        if (std::abs(p.x - 0.5F) < 0.2F && p.y < 0.5F) BOOST_CHECK_LE(std::hypot(p.x - 0.5F, p.y - 0.5F), 0.1F);
    }
}

// The inset magnifies the direction of each stair, so the least turn in one would show.
BOOST_AUTO_TEST_CASE(stairs_of_single_grid_steps_in_a_notch_bevel_as_the_square_notch_does) {
    const gm::Options options{.depth = 1.0F, .bevel = {0.2F, 0.5F, 1}};
    for (int stairs = 2; stairs <= 12; ++stairs) {
        support::Polygons shape{{{0, 0}, {1, 0}, {1, 0.5F}}};
        const auto at = [](int steps) { return 0.5F + static_cast<float>(steps) / 65'536; };
        for (int stair = 0; stair < stairs; ++stair) {
            shape[0].push_back({at(stairs - 1 - stair), at(stair)});
            shape[0].push_back({at(stairs - 1 - stair), stair + 1 < stairs ? at(stair + 1) : 1});
        }
        shape[0].push_back({0, 1});
        const double expected = expected_volume(options, [](double t) { return (0.5 - 2 * t) * (1.5 - 2 * t); });
        BOOST_CHECK_SMALL(support::volume(support::extruded(shape, options)) - expected, 2e-4);
    }
}

BOOST_AUTO_TEST_CASE(random_outlines_stay_solid_and_lose_volume_to_a_wider_bevel) {
    std::mt19937 random(1);
    const std::vector<gm::Options> all = variety();
    for (int round = 0; round < 400; ++round) {
        const support::Polygons polygons = support::random_polygons(random, round % 5 == 0 ? 1000 : 2 + round % 7, 7);
        gm::Options options = all[random() % all.size()];
        options.bevel.size /= 8;
        const double area = support::filled_area(polygons);
        double volume_before = area * 0.5;
        for (int widening = 0; widening < 2; ++widening, options.bevel.size *= 4) {
            BOOST_TEST_CONTEXT("round " << round) {
                const gm::Mesh mesh = support::extruded(polygons, options);
                BOOST_REQUIRE_EQUAL(support::solid_fault(mesh), support::fault_for_area(area));
                BOOST_REQUIRE_SMALL(support::front_area(mesh) - area, 3e-4);
                BOOST_REQUIRE_LE(support::volume(mesh), volume_before + 1e-4);
                volume_before = support::volume(mesh);
            }
        }
    }
}

// Many corners in one line leave the cap with triangles that have no area, and mending those must not move a node far.
// With square corners, a point's inset is its distance from the outline along the further axis.
BOOST_AUTO_TEST_CASE(mending_a_lattice_of_bars_keeps_every_vertex_on_the_profile) {
    std::mt19937 random(3);
    constexpr int cells = 9;
    constexpr float pitch = 0.0625F;
    constexpr float size = 0.02F;
    for (int round = 0; round < 60; ++round) {
        bool filled[cells + 2][cells + 2] = {};
        support::Polygons squares;
        for (int x = 1; x <= cells; ++x) {
            for (int y = 1; y <= cells; ++y) {
                filled[x][y] = (x % 2 == 1 && y % 2 == 1) || ((x % 2 == 1 || y % 2 == 1) && random() % 4 != 0);
                const gm::Vec2 low{pitch * static_cast<float>(x), pitch * static_cast<float>(y)};
                if (filled[x][y]) squares.push_back(rectangle(low.x, low.y, low.x + pitch, low.y + pitch));
            }
        }
        const gm::Mesh mesh = support::extruded(squares, {.depth = 2 * size, .bevel = {size, size, 1}});
        for (const gm::Vertex& vertex : mesh.vertices) {
            float inset = size;
            for (int x = 0; x < cells + 2; ++x) {
                for (int y = 0; y < cells + 2; ++y) {
                    const float across = std::abs(vertex.position.x - pitch * (static_cast<float>(x) + 0.5F));
                    const float up = std::abs(vertex.position.y - pitch * (static_cast<float>(y) + 0.5F));
                    if (!filled[x][y]) inset = std::min(inset, std::max(across, up) - pitch / 2);
                }
            }
            if (std::abs(std::abs(vertex.position.z) - inset) > 30.0F / 65'536) BOOST_FAIL("round " << round);
        }
    }
}

// On a disc the true normal is known: radial, and tilted as the ellipse is.
BOOST_AUTO_TEST_CASE(normals_follow_the_ellipse) {
    for (const gm::Vec2 extent : {gm::Vec2{0.2F, 0.05F}, gm::Vec2{0.02F, 0.2F}}) {
        const gm::Mesh mesh =
            support::extruded({support::regular_polygon(90, 0.5)}, {.depth = 1.0F, .bevel = {extent.x, extent.y, 4}});
        for (const gm::Vertex& vertex : mesh.vertices) {
            const gm::Vec3& p = vertex.position;
            const double radius = std::hypot(p.x, p.y);
            const double outward = (radius - (0.5 - extent.x)) / (extent.x * extent.x);
            const double upward = std::copysign(std::abs(p.z) - (0.5 - extent.y), p.z) / (extent.y * extent.y);
            const support::Vector expected{outward * p.x / radius, outward * p.y / radius, upward};
            BOOST_REQUIRE_GT(support::dot(expected, support::vector_of(vertex.normal)) / std::hypot(outward, upward),
                             0.999);
        }
    }
}

BOOST_AUTO_TEST_CASE(very_flat_and_very_steep_bevels_keep_their_normals_off_their_facets) {
    for (const gm::BevelProfile profile : {gm::BevelProfile::round, gm::BevelProfile::cove}) {
        for (const gm::Vec2 extent : {gm::Vec2{0.4F, 0.002F}, gm::Vec2{0.002F, 0.4F}}) {
            const gm::Mesh mesh =
                support::extruded({rectangle(0, 0, 1, 1)}, {.depth = 1.0F, .bevel = {extent.x, extent.y, 3, profile}});
            for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
                const support::Vector facing = support::facing(mesh, i - i % 3);
                const support::Vector normal = support::vector_of(mesh.vertices[mesh.indices[i]].normal);
                BOOST_REQUIRE_GT(support::dot(facing, normal), 0.25 * std::sqrt(support::dot(facing, facing)));
            }
        }
    }
}

// Bars about twice as wide as a ring's inset, on a font's lattice, so that many events coincide and are mended.
support::Polygons random_bars(std::mt19937& random) {
    const auto font_units = [&](unsigned least, unsigned choices) {
        return static_cast<float>(least + random() % choices) / 1000;
    };
    support::Polygons bars;
    for (int i = 0; i < 6; ++i) {
        const gm::Vec2 low{font_units(0, 60), font_units(0, 60)};
        gm::Vec2 extent{font_units(18, 4), font_units(18, 30)};
        if (i % 2 == 0) std::swap(extent.x, extent.y);
        bars.push_back(rectangle(low.x, low.y, low.x + extent.x, low.y + extent.y));
    }
    return bars;
}

BOOST_AUTO_TEST_CASE(no_visible_facet_is_shaded_as_the_slope_beside_it) {
    std::mt19937 random(7);
    for (int round = 0; round < 900; ++round) {
        const gm::Mesh mesh = support::extruded(random_bars(random), {.depth = 0.25F, .bevel = {0.02F, 0.02F, 3}});
        double least_cosine = 1;
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k % 3]]; };
            float longest = 0;
            for (std::size_t k = 0; k < 3; ++k) {
                longest = std::max(longest, std::hypot(corner(k).position.x - corner(k + 1).position.x,
                                                       corner(k).position.y - corner(k + 1).position.y));
            }
            const support::Vector facing = support::facing(mesh, i);
            if (std::abs(facing[2]) <= longest / 4096) continue;  // a wall or a sliver
            least_cosine = std::min(least_cosine, support::dot(facing, support::vector_of(corner(0).normal)) /
                                                      std::sqrt(support::dot(facing, facing)));
        }
        BOOST_TEST_INFO("round " << round);
        BOOST_REQUIRE_GT(least_cosine, 0.8);
    }
}

BOOST_AUTO_TEST_CASE(a_chamfer_is_flat_and_its_texture_is_not_distorted) {
    const support::Polygons cross{rectangle(0, 0.4F, 1, 0.6F), rectangle(0.25F, 0, 0.75F, 1)};
    const gm::Mesh mesh = support::extruded(cross, {.depth = 1.0F, .bevel = {0.15F, 0.1F, 1}});
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const support::Vector facing = support::facing(mesh, i);
        const double area = std::sqrt(support::dot(facing, facing));
        for (std::size_t k = 0; k < 3 && area > 1e-4; ++k) {
            const gm::Vertex& a = mesh.vertices[mesh.indices[i + k]];
            const gm::Vertex& b = mesh.vertices[mesh.indices[i + (k + 1) % 3]];
            const support::Vector side =
                support::difference(support::vector_of(a.position), support::vector_of(b.position));
            BOOST_REQUIRE_GT(support::dot(facing, support::vector_of(a.normal)) / area, 0.9999);
            BOOST_REQUIRE_SMALL(std::sqrt(support::dot(side, side)) - std::hypot(a.uv.x - b.uv.x, a.uv.y - b.uv.y),
                                1e-4);
        }
    }
}

BOOST_AUTO_TEST_CASE(extreme_proportions_stay_closed) {
    for (const float size : {1e-30F, 1e-6F, 0.01F, 1e12F}) {
        for (const float thickness : {1e-30F, 1e-5F, 1e-4F, 0.49999F, 0.5F}) {
            const gm::Mesh mesh =
                support::extruded({support::regular_polygon(12, 0.5)}, {.depth = 1.0F, .bevel = {size, thickness, 64}});
            BOOST_CHECK_EQUAL(support::surface_fault(mesh), "");
            const gm::Mesh coarse =
                support::extruded({support::regular_polygon(5, 0.5)}, {.depth = 1.0F, .bevel = {size, thickness, 4}});
            BOOST_CHECK_EQUAL(support::crossing_fault(coarse), "");
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
