// Triangulation and overlap removal on the bare grid, against tests of every pair of edges.
#include <glyphmesh/geometry/region.hpp>
#include <glyphmesh/model/terraces/slivers.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <random>
#include <vector>

#include "support/grid_loops.hpp"
#include "support/polygons.hpp"

BOOST_AUTO_TEST_SUITE(geometry_region)

using namespace glyphmesh::detail;
using namespace grid_support;

// Twice the area. Requires that the triangles are proper, and that their sides cancel down to the loops.
std::int64_t check_cover(const Loops& loops, Slice<Triangle> triangles) {
    std::map<std::pair<std::int64_t, std::int64_t>, int> balance;
    const auto count = [&](Point from, Point to, int amount) {
        balance[{sweep_order(from), sweep_order(to)}] += amount;
        balance[{sweep_order(to), sweep_order(from)}] -= amount;
    };
    std::int64_t area = 0;
    bool sound = true;
    for (const auto& [corner] : triangles) {
        const std::int64_t own = turn(loops.points[corner[0]], loops.points[corner[1]], loops.points[corner[2]]);
        sound &= own > 0;
        area += own;
        for (int i = 0; i < 3; ++i) count(loops.points[corner[i]], loops.points[corner[(i + 1) % 3]], 1);
    }
    for (const Edge& edge : edges_in(loops)) count(edge.from, edge.to, -1);
    for (const auto& entry : balance) sound &= entry.second == 0;
    BOOST_REQUIRE(sound);
    return area;
}

support::Polygons polygons_of(const Loops& loops) {
    support::Polygons polygons(loops.ends.size);
    for (std::uint32_t i = 0, loop = 0; i < loops.points.size; ++i) {
        loop += i == loops.ends[loop] ? 1 : 0;
        polygons[loop].push_back({static_cast<float>(loops.points[i].x), static_cast<float>(loops.points[i].y)});
    }
    return polygons;
}

BOOST_AUTO_TEST_CASE(the_sweep_accepts_exactly_the_simple_loops) {
    std::mt19937 random(1);
    Arena arena(heap_allocator());
    int accepted_with_several_loops = 0;
    for (int round = 0; round < 60'000; ++round) {
        const Arena::Scope scope(arena);
        OwnLoops loops = random_loops(random, round % 2 == 0 ? 6 : 24, 1, round % 3 == 0 ? 7 : 4);
        const auto triangles = triangulate(loops.view(), arena);
        const bool accepted = !triangles->empty();
        if (accepted != is_simple(loops.view())) BOOST_FAIL("round " << round);
        if (!accepted) continue;
        check_cover(loops.view(), *triangles);
        accepted_with_several_loops += loops.ends.size() > 1 ? 1 : 0;
    }
    BOOST_CHECK_GT(accepted_with_several_loops, 1000);
}

// With a pitch of one step, nearly every crossing is rounded onto something else.
BOOST_AUTO_TEST_CASE(any_loops_become_simple_and_keep_their_area) {
    std::mt19937 random(2);
    Arena arena(heap_allocator());
    for (int round = 0; round < 4000; ++round) {
        const Arena::Scope scope(arena);
        const std::int32_t pitch = std::array{1, 7, 4096, 1 << 22}[round % 4];
        OwnLoops loops = random_loops(random, std::array{3U, 8U, 60U}[round % 3], pitch, 9);
        const support::Polygons polygons = polygons_of(loops.view());
        const auto region = fill(loops.view(), WindingRule::non_zero, arena);
        BOOST_TEST_CONTEXT("round " << round) {
            BOOST_REQUIRE(region);
            BOOST_REQUIRE(is_simple(region->loops));
            double perimeter = 0;
            for (const support::Side& side : support::sides_of(polygons))
                perimeter += std::hypot(side.x1 - side.x0, side.y1 - side.y0);
            const auto area = static_cast<double>(check_cover(region->loops, region->triangles)) / 2;
            BOOST_REQUIRE_SMALL(area - support::filled_area(polygons), perimeter + 400);
        }
    }
}

// Edges that are nearly the same leave slivers thinner than the grid, which touch again after each patch.
BOOST_AUTO_TEST_CASE(nearly_coincident_loops_become_simple) {
    std::mt19937 random(3);
    Arena arena(heap_allocator());
    for (int round = 0; round < 1500; ++round) {
        const Arena::Scope scope(arena);
        OwnLoops loops = random_loops(random, 3, 20'000, 7);
        for (Point& p : loops.points)
            p = p + Point{static_cast<std::int32_t>(random() % 3), static_cast<std::int32_t>(random() % 3)};
        const auto region = fill(loops.view(), WindingRule::non_zero, arena);
        BOOST_REQUIRE_MESSAGE(region && is_simple(region->loops), "round " << round);
    }
}

// Enough edges above one another to be searched in bands, and a few that are taller than a band.
BOOST_AUTO_TEST_CASE(a_field_of_crossing_loops_becomes_simple) {
    std::mt19937 random(7);
    Arena arena(heap_allocator());
    for (const std::int32_t pitch : {3, 1000}) {
        const auto within = [&](std::uint32_t cells) { return static_cast<std::int32_t>(random() % cells) * pitch; };
        OwnLoops loops;
        for (int count = 0; count < 200; ++count) {
            const Point corner{within(8), within(300)};
            const auto inside = [&] { return corner + Point{within(16), within(count < 3 ? 300 : 5)}; };
            loops.add({inside(), inside(), inside()});
        }
        const double area = support::filled_area(polygons_of(loops.view()));
        const auto region = fill(loops.view(), WindingRule::non_zero, arena);
        BOOST_REQUIRE(region && is_simple(region->loops));
        BOOST_CHECK_CLOSE(static_cast<double>(check_cover(region->loops, region->triangles)) / 2, area, 30.0 / pitch);
    }
}

BOOST_AUTO_TEST_CASE(crossings_round_exactly_at_the_largest_coordinates) {
    std::mt19937_64 random(4);
    for (int round = 0; round < 5000; ++round) {
        // value * part / whole is by construction a whole number and a half, or a hair less.
        const auto value = static_cast<std::int32_t>(2 + random() % (1 << 29)) & ~1;
        const auto unit = static_cast<std::int64_t>(1 + random() % (1 << 29));
        const auto below = static_cast<std::int32_t>(random() % static_cast<std::uint64_t>(value));
        const std::int64_t part = (2 * std::int64_t{below} + 1) * unit;
        BOOST_REQUIRE_EQUAL(scale_exactly(value, part, 2 * unit * value), below + 1);
        BOOST_REQUIRE_EQUAL(scale_exactly(value, part - 1, 2 * unit * value), below);
        BOOST_REQUIRE_EQUAL(scale_exactly(-value, part, 2 * unit * value), -below);
    }
}

BOOST_AUTO_TEST_CASE(flips_leave_no_point_in_a_neighbours_circumcircle) {
    std::mt19937 random(5);
    std::vector<Point> star(200);
    for (std::size_t i = 0; i < star.size(); ++i) {
        const double radius = 3000.0 + static_cast<double>(random() % 1000);
        const double angle = 6.28 * static_cast<double>(i) / 200;
        star[i] = {static_cast<std::int32_t>(radius * std::cos(angle)),
                   static_cast<std::int32_t>(radius * std::sin(angle))};
    }
    OwnLoops loops;
    loops.add(star);
    Arena arena(heap_allocator());
    Triangulation mesh{*triangulate(loops.view(), arena), {}};
    BOOST_REQUIRE(allocate(arena, std::size_t{3} * mesh.triangles.size, mesh.twins));
    BOOST_REQUIRE(improve(mesh, loops.view().points, Flips::everywhere, arena));
    check_cover(loops.view(), mesh.triangles);
    for (std::uint32_t edge = 0; edge < mesh.twins.size; ++edge) {
        if (mesh.twins[edge] == no_index) continue;
        const Point beyond = loops.points[mesh.origin(Triangulation::previous(mesh.twins[edge]))];
        const Point a = loops.points[mesh.origin(edge)] - beyond;
        const Point b = loops.points[mesh.origin(Triangulation::next(edge))] - beyond;
        const Point c = loops.points[mesh.origin(Triangulation::previous(edge))] - beyond;
        BOOST_REQUIRE_LE(dot(a, a) * cross(b, c) + dot(b, b) * cross(c, a) + dot(c, c) * cross(a, b), 0);
    }
}

// Points that are nearly in line along one side could be clipped as ears far thinner than a step.
BOOST_AUTO_TEST_CASE(slivers_are_flipped_away) {
    std::vector<Point> ramp;
    for (std::int32_t i = 0; i <= 100; ++i) ramp.push_back({i * 997, i * 1000 / 7});
    ramp.push_back({100'000, 90'000});
    OwnLoops loops;
    loops.add(ramp);
    Arena arena(heap_allocator());
    const auto triangles = triangulate(loops.view(), arena);
    check_cover(loops.view(), *triangles);
    for (const auto& [corner] : *triangles) {
        const Point a = loops.points[corner[1]] - loops.points[corner[0]];
        const Point b = loops.points[corner[2]] - loops.points[corner[0]];
        BOOST_CHECK_GT(static_cast<double>(cross(a, b)) / std::max(std::hypot(a.x, a.y), std::hypot(b.x, b.y)), 0.25);
    }
}

BOOST_AUTO_TEST_CASE(the_sort_agrees_with_the_standard_one) {
    std::mt19937 random(6);
    for (const std::uint32_t size : {0U, 1U, 2U, 24U, 25U, 49U, 500U, 20'001U}) {
        std::vector<Keyed> items;
        for (std::uint32_t i = 0; i < size; ++i) items.push_back({static_cast<std::int64_t>(random() % 300) - 150, i});
        std::vector<Keyed> expected = items;
        std::stable_sort(expected.begin(), expected.end(),
                         [](const Keyed& a, const Keyed& b) { return a.key < b.key; });
        Arena arena(heap_allocator());
        BOOST_REQUIRE(sort_keyed({items.data(), size}, arena));
        BOOST_CHECK(std::equal(items.begin(), items.end(), expected.begin(),
                               [](const Keyed& a, const Keyed& b) { return a.index == b.index; }));
    }
}

BOOST_AUTO_TEST_CASE(a_sliver_whose_neighbour_reaches_far_is_flipped_away) {
    // The first triangle is 1/200 of a step high, and the two are a Delaunay triangulation.
    std::array<glyphmesh::Vertex, 4> vertices{};
    vertices[1].position = {201, 2, 0};
    vertices[2].position = {100, 1, 0};
    vertices[3].position = {100, -4e6F, 0};
    std::array<Triangle, 2> triangles{Triangle{{0, 1, 2}}, Triangle{{1, 0, 3}}};
    Arena arena(heap_allocator());
    BOOST_REQUIRE(
        clear_slivers({{vertices.data(), 4}, {triangles.data(), 2}, glyphmesh::Part::plate, {}, true}, arena));
    for (const Triangle& triangle : triangles) {
        BOOST_CHECK_EQUAL(std::ranges::count(triangle.corner, 2U), 1);
        BOOST_CHECK_EQUAL(std::ranges::count(triangle.corner, 3U), 1);
    }
}

BOOST_AUTO_TEST_SUITE_END()
