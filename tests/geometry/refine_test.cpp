// Cutting surfaces finer, on caps and walls that are cut apart and must still meet.
#include <glyphmesh/geometry/bending/refine.hpp>

#include <boost/test/unit_test.hpp>

#include <array>
#include <cmath>
#include <random>
#include <vector>

#include "support/grid_loops.hpp"
#include "support/solid.hpp"

BOOST_AUTO_TEST_SUITE(geometry_refine)

using namespace grid_support;

constexpr double depth = 3000;

struct Sheet {
    std::vector<Vec3d> points;
    std::vector<Triangle> triangles;
};

// The front, the back, and a wall for each edge.
std::vector<Sheet> extruded(const Loops& loops, Arena& arena) {
    const auto at = [](Point p, double z) { return Vec3d{static_cast<double>(p.x), static_cast<double>(p.y), z}; };
    std::vector<Sheet> sheets(2);
    for (const Point p : loops.points) {
        sheets[0].points.push_back(at(p, depth));
        sheets[1].points.push_back(at(p, 0));
    }
    const Region region = *fill_simple(loops, arena);
    for (const auto& [corner] : region.triangles) {
        sheets[0].triangles.push_back({corner[0], corner[1], corner[2]});
        sheets[1].triangles.push_back({corner[0], corner[2], corner[1]});
    }
    for (const auto& [from, to] : edges_in(loops))
        sheets.push_back({{at(from, 0), at(to, 0), at(to, depth), at(from, depth)}, {{0, 1, 2}, {0, 2, 3}}});
    return sheets;
}

glyphmesh::Mesh refined(const std::vector<Sheet>& sheets, const Cuts& cuts, Arena& arena) {
    glyphmesh::Mesh mesh;
    Budget allowance(1'000'000);
    for (const auto& [points, triangles] : sheets) {
        const Arena::Scope scope(arena);
        const auto cut = Refiner(cuts, allowance, arena)
                             .run({points.data(), static_cast<std::uint32_t>(points.size())},
                                  {triangles.data(), static_cast<std::uint32_t>(triangles.size())});
        BOOST_REQUIRE(cut);
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const Vec3d& point : cut->points) mesh.vertices.push_back({to_floats(point), {0, 0, 1}});
        for (const Triangle& triangle : cut->triangles)
            for (const std::uint32_t corner : triangle.corner) mesh.indices.push_back(first + corner);
    }
    return mesh;
}

bool obeys(const glyphmesh::Mesh& mesh, const Cuts& cuts) {
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const support::Vector a = support::corner(mesh, i);
        const support::Vector b = support::corner(mesh, i % 3 == 2 ? i - 2 : i + 1);
        if (cuts.longest_edge > 0 && std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) > cuts.longest_edge + 0.01)
            return false;
        if (cuts.x_spacing > 0 && std::floor(std::min(a[0], b[0]) / cuts.x_spacing + 0.01) <
                                      std::floor(std::max(a[0], b[0]) / cuts.x_spacing - 0.01))
            return false;
    }
    return true;
}

BOOST_AUTO_TEST_CASE(cut_surfaces_still_meet_and_keep_their_shape) {
    std::mt19937 random(1);
    Arena arena(heap_allocator());
    for (int round = 0; round < 120; ++round) {
        const Arena::Scope scope(arena);
        const Loops loops = random_area(random, arena);
        if (loops.points.empty()) continue;
        for (Point& p : loops.points) p = p - Point{field / 2, field / 3};
        const double size = round % 2 == 0 ? 2000 : 1500 + static_cast<double>(random() % 5000);
        Cuts cuts = std::array<Cuts, 3>{{{size, 0}, {size, 2 * size}, {0, size}}}[random() % 3];
        if (round % 4 < 2) cuts.short_edge = 2 * depth;
        const glyphmesh::Mesh mesh = refined(extruded(loops, arena), cuts, arena);
        BOOST_TEST_CONTEXT("round " << round) {
            BOOST_REQUIRE_EQUAL(support::surface_fault(mesh), "");
            BOOST_REQUIRE(obeys(mesh, cuts));
            BOOST_REQUIRE_CLOSE(support::volume(mesh), area_of(loops) * depth, 0.01);
            BOOST_REQUIRE_CLOSE(support::front_area(mesh), area_of(loops), 0.01);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_long_slab_takes_about_as_few_triangles_as_it_could) {
    Arena arena(heap_allocator());
    const std::vector<Sheet> slab = extruded(box_of(0, 0, 1'000'000, 900, arena), arena);
    BOOST_CHECK_EQUAL(refined(slab, {1000, 0}, arena).indices.size() / 3, 8 * 1000 + 4);
    BOOST_CHECK_LT(refined(slab, {0, 5000}, arena).indices.size() / 3, 2 * 8 * 200);
}

BOOST_AUTO_TEST_CASE(halving_edges_beside_a_plane_does_not_crowd_points_against_it) {
    std::mt19937 random(2);
    Arena arena(heap_allocator());
    for (int round = 0; round < 200; ++round) {
        const Arena::Scope scope(arena);
        const Cuts cuts{2000 + static_cast<double>(random() % 3000), 300 + static_cast<double>(random() % 600)};
        const Loops box = box_of(0, 0, 3 * static_cast<std::int32_t>(cuts.x_spacing), 4000, arena);
        const glyphmesh::Mesh mesh = refined(extruded(box, arena), cuts, arena);
        double least_area = HUGE_VAL;
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const support::Vector facing = support::facing(mesh, i);
            least_area = std::min(least_area, std::hypot(facing[0], facing[1], facing[2]) / 2);
        }
        BOOST_REQUIRE_GT(least_area, cuts.longest_edge * cuts.longest_edge / 200);
    }
}

BOOST_AUTO_TEST_SUITE_END()
