// Contour plates, key-ring holes and stencil bridges.
#include <glyphmesh/geometry/areas/plates.hpp>
#include <glyphmesh/geometry/areas/stencil.hpp>

#include <boost/test/unit_test.hpp>

#include <array>
#include <cmath>
#include <numbers>
#include <random>
#include <vector>

#include "support/grid_loops.hpp"

BOOST_AUTO_TEST_SUITE(geometry_plates)

using namespace grid_support;

// Tangles with gaps of every width between them.
Loops random_ink(std::mt19937& random, Arena& arena) {
    Loops ink;
    const auto spread = std::array{field, 4 * field, 60 * field}[random() % 3];
    for (auto count = 1 + random() % 5; count > 0 || ink.points.empty(); count -= count > 0 ? 1 : 0) {
        const Loops area = random_area(random, arena);
        std::uniform_int_distribution<std::int32_t> offset(0, spread);
        const Point shift{offset(random), offset(random)};
        for (Point& p : area.points) p = p + shift;
        ink = *unite(ink, area, arena);
    }
    return ink;
}

std::vector<double> hole_areas(const Loops& loops) {
    std::vector<double> areas;
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop)
        if (const auto area = doubled_area(loops.points_of(loop)); area < 0)
            areas.push_back(static_cast<double>(-area) / 2);
    return areas;
}

BOOST_AUTO_TEST_CASE(a_contour_plate_is_one_loop_that_keeps_its_margin) {
    std::mt19937 random(1);
    Arena arena(heap_allocator());
    for (int round = 0; round < 90; ++round) {
        const Arena::Scope scope(arena);
        const Loops ink = random_ink(random, arena);
        const std::int32_t margin = std::array{0, 300, 1500, 6000, 40'000}[round % 5];
        const auto plate = contour_plate(ink, margin, Counters::filled, round % 7 == 0 ? 3 : 24, arena);
        BOOST_REQUIRE_MESSAGE(plate && plate->ends.size == 1, "round " << round);
        BOOST_REQUIRE_MESSAGE(is_simple(*around(*plate, ink, arena)), "round " << round);
        const std::vector<Edge> edges = edges_in(*plate);
        for (const Point p : ink.points)
            if (signed_distance(edges, p) > 8 - margin) BOOST_FAIL("round " << round);
    }
}

BOOST_AUTO_TEST_CASE(a_gap_between_words_is_filled_to_their_full_height) {
    Arena arena(heap_allocator());
    const Loops ink = *unite(box_of(0, 0, 9000, 45'000, arena), box_of(50'000, 0, 59'000, 45'000, arena), arena);
    const Loops plate = *contour_plate(ink, 3000, Counters::filled, 64, arena);
    for (std::int32_t y = 0; y <= 45'000; y += 5000) BOOST_CHECK_EQUAL(winding_at(edges_in(plate), {30'000, y}), 1);
    BOOST_CHECK((bounds_of(plate.points).high == Point{62'000, 48'000}));
}

BOOST_AUTO_TEST_CASE(a_contour_plate_follows_a_corner_in) {
    Arena arena(heap_allocator());
    const Loops ell = *unite(box_of(0, 0, 9000, 45'000, arena), box_of(0, 0, 45'000, 9000, arena), arena);
    BOOST_CHECK_EQUAL(winding_at(edges_in(*contour_plate(ell, 3000, Counters::filled, 64, arena)), {13'500, 13'500}),
                      0);
}

BOOST_AUTO_TEST_CASE(a_ring_hole_is_round_and_walled_and_outside_the_plate) {
    std::mt19937 random(2);
    Arena arena(heap_allocator());
    for (int round = 0; round < 60; ++round) {
        const Arena::Scope scope(arena);
        const Loops plate = *contour_plate(random_ink(random, arena), 2000, Counters::filled, 16, arena);
        const std::int32_t diameter = std::array{1000, 13'000, 200'000}[round % 3];
        const auto whole = with_ring_hole(plate, diameter, 64, arena);
        BOOST_REQUIRE_MESSAGE(whole && whole->ends.size == 2 && is_simple(*whole), "round " << round);
        BOOST_REQUIRE_CLOSE(hole_areas(*whole).at(0), std::numbers::pi / 4 * diameter * diameter, 0.5);
        const GridBox hole = bounds_of(whole->points_of(1));
        const Point centre = hole.low + Point{diameter / 2, diameter / 2};
        BOOST_REQUIRE_GT(signed_distance(edges_in(plate), centre), 0.7 * diameter);
        BOOST_REQUIRE_LT(signed_distance(edges_in(*without_holes(*whole, arena)), centre), -0.99 * diameter);
    }
}

BOOST_AUTO_TEST_CASE(a_plate_keeps_its_own_holes_beside_the_ring_hole) {
    Arena arena(heap_allocator());
    const Loops plate = *subtract(box_of(0, 0, 9000, 5000, arena), box_of(100, 2000, 1100, 3000, arena), arena);
    const std::vector<double> areas = hole_areas(*with_ring_hole(plate, 4000, 64, arena));
    BOOST_REQUIRE_EQUAL(areas.size(), 2U);
    BOOST_CHECK_EQUAL(areas[1], 1e6);
    BOOST_CHECK(with_ring_hole(plate, INT32_MAX, 64, arena).error().code() == glyphmesh::ErrorCode::limit_exceeded);
    BOOST_CHECK(contour_plate(plate, INT32_MAX, Counters::filled, 64, arena).error().code() ==
                glyphmesh::ErrorCode::limit_exceeded);
}

Stencil stencil_of(const Loops& ink, std::int32_t bridge_width, Arena& arena) {
    const auto stencil = StencilMaker({bridge_width, 3000}, arena).run(ink);
    BOOST_REQUIRE(stencil);
    return *stencil;
}

BOOST_AUTO_TEST_CASE(a_stencil_has_no_islands_and_opens_only_ink_and_specks) {
    std::mt19937 random(3);
    Arena arena(heap_allocator());
    std::size_t islands = 0;
    for (int round = 0; round < 300; ++round) {
        const Arena::Scope scope(arena);
        const Loops area = random_area(random, arena);
        const Loops ink = round % 2 == 0 ? area : *stroke(area, 700, glyphmesh::Corners::round, 12, arena);
        islands += hole_areas(ink).size();
        const auto [openings, lost_islands] = stencil_of(ink, std::array{0, 300, 2000, INT32_MAX}[random() % 4], arena);
        BOOST_REQUIRE_MESSAGE(is_simple(openings) && hole_areas(openings).empty(), "round " << round);
        const std::int32_t widest_lost = lost_islands > 0 ? 1200 : 16;
        BOOST_REQUIRE_MESSAGE(grow(*subtract(openings, ink, arena), -widest_lost / 2, {}, 8, arena)->points.empty(),
                              "round " << round);
    }
    BOOST_CHECK_GT(islands, 500U);
}

BOOST_AUTO_TEST_CASE(a_ring_gets_an_upright_bridge_at_top_and_bottom) {
    Arena arena(heap_allocator());
    const Loops ring = *subtract(*circle({0, 0}, 20'000, 64, arena), *circle({0, 0}, 14'000, 64, arena), arena);
    const Loops openings = stencil_of(ring, 3000, arena).openings;
    BOOST_REQUIRE_EQUAL(openings.ends.size, 2U);
    BOOST_CHECK_EQUAL(bounds_of(openings.points_of(0)).high.x, -1500);
    BOOST_CHECK_EQUAL(bounds_of(openings.points_of(1)).low.x, 1500);
}

BOOST_AUTO_TEST_CASE(a_small_island_gets_a_narrow_bridge_and_a_speck_none) {
    Arena arena(heap_allocator());
    const auto with_island = [&](std::int32_t side) {
        return *subtract(box_of(0, 0, 40'000, 40'000, arena), box_of(19'000, 1000, 19'000 + side, 1000 + side, arena),
                         arena);
    };
    const Stencil held = stencil_of(with_island(1000), 3000, arena);
    BOOST_REQUIRE(held.lost_islands == 0 && held.openings.ends.size == 1);
    const double bridge = area_of(with_island(1000)) - area_of(held.openings);
    BOOST_CHECK(bridge > 1000 * 1000 && bridge < 2000 * 1000);
    const Stencil lost = stencil_of(with_island(300), 3000, arena);
    BOOST_CHECK(lost.lost_islands == 1 && area_of(lost.openings) == 40'000.0 * 40'000);
}

BOOST_AUTO_TEST_SUITE_END()
