// Set operations and growing, against the distance from every edge.
#include <glyphmesh/geometry/areas/grow.hpp>
#include <glyphmesh/geometry/areas/nesting.hpp>

#include <boost/test/unit_test.hpp>

#include <array>
#include <cmath>
#include <numbers>
#include <random>
#include <vector>

#include "support/grid_loops.hpp"

BOOST_AUTO_TEST_SUITE(geometry_operations)

using namespace grid_support;
using glyphmesh::Corners;

BOOST_AUTO_TEST_CASE(even_odd_filling_counts_crossings) {
    std::mt19937 random(1);
    Arena arena(heap_allocator());
    for (int round = 0; round < 200; ++round) {
        const Arena::Scope scope(arena);
        OwnLoops loops = random_loops(random, 12, field / 12, 9);
        const std::vector<Edge> drawn = edges_in(loops.view());
        const std::vector<Edge> filled = edges_in(fill(loops.view(), WindingRule::odd, arena)->loops);
        for (int sample = 0; sample < 30; ++sample) {
            const Point p = random_point(random, 0);
            if (std::abs(signed_distance(drawn, p)) < 8) continue;
            if (winding_at(filled, p) != std::abs(winding_at(drawn, p) % 2)) BOOST_FAIL("round " << round);
        }
    }
}

BOOST_AUTO_TEST_CASE(set_operations_agree_with_their_operands_at_every_point) {
    std::mt19937 random(2);
    Arena arena(heap_allocator());
    for (int round = 0; round < 200; ++round) {
        const Arena::Scope scope(arena);
        const Loops a = random_area(random, arena);
        const Loops b = round % 20 == 0 ? a : round % 20 == 1 ? Loops{} : random_area(random, arena);
        std::vector<std::vector<Edge>> results;
        for (const auto& result : {unite(a, b, arena), intersect(a, b, arena), subtract(a, b, arena)}) {
            BOOST_REQUIRE_MESSAGE(result && is_simple(*result), "round " << round);
            results.push_back(edges_in(*result));
        }
        for (int sample = 0; sample < 30; ++sample) {
            const Point p = random_point(random, 0);
            const double from_a = signed_distance(edges_in(a), p);
            const double from_b = signed_distance(edges_in(b), p);
            if (std::abs(from_a) < 8 || std::abs(from_b) < 8) continue;
            const std::array wanted{from_a < 0 || from_b < 0, from_a < 0 && from_b < 0, from_a < 0 && from_b > 0};
            for (std::size_t i = 0; i < wanted.size(); ++i)
                if ((winding_at(results[i], p) == 1) != wanted[i]) BOOST_FAIL("round " << round << ", operation " << i);
        }
    }
}

// Wide, flat edges make many bands, and steep ones a few steps apart cross them and each other.
BOOST_AUTO_TEST_CASE(tall_outlines_are_searched_in_bands) {
    std::mt19937 random(6);
    Arena arena(heap_allocator());
    const auto up_to = [&](std::uint32_t most) { return static_cast<std::int32_t>(random() % most); };
    for (int round = 0; round < 20; ++round) {
        const Arena::Scope scope(arena);
        OwnLoops loops;
        for (std::int32_t y = 0; y < field; y += field / 60)
            loops.add({{up_to(99), y}, {field - up_to(99), y + up_to(200)}, {up_to(field), y + up_to(600)}});
        for (int steep = 0; steep < 3; ++steep) {
            const std::int32_t x = round % 2 == 0 ? up_to(field) : field / 2;
            loops.add({{x + up_to(3), up_to(999)}, {x + 2000 * steep, field / 2}, {x + up_to(3), field - up_to(999)}});
        }
        BOOST_REQUIRE_GT(Bands(*edges_of(loops.view(), arena)).count(), 2U);
        const auto simple = remove_overlaps(loops.view(), WindingRule::non_zero, arena);
        BOOST_REQUIRE_MESSAGE(simple && is_simple(*simple), "round " << round);
        const std::vector<Edge> drawn = edges_in(loops.view());
        const std::vector<Edge> filled = edges_in(*simple);
        for (int sample = 0; sample < 100; ++sample) {
            const Point p = random_point(random, 0);
            if (std::abs(signed_distance(drawn, p)) < 16) continue;
            if ((winding_at(filled, p) == 1) != (winding_at(drawn, p) != 0)) BOOST_FAIL("round " << round);
        }
    }
}

// The grown edge lies from `distance` to `stretch` times that away, and so does the border between in and out.
bool is_grown(const Loops& grown, const Loops& source, std::int32_t distance, double stretch, std::mt19937& random) {
    constexpr double slack = 12;
    const double least = std::min<double>(distance, distance * stretch) - slack;
    const double most = std::max<double>(distance, distance * stretch) + slack;
    const std::vector<Edge> before = edges_in(source);
    const std::vector<Edge> after = edges_in(grown);
    for (const Edge& edge : after) {
        const double away = signed_distance(before, edge.from);
        if (away < least || away > most) return false;
    }
    for (int sample = 0; sample < 30; ++sample) {
        const Point p = random_point(random, std::abs(distance));
        const double away = signed_distance(before, p);
        if (winding_at(after, p) == 1 ? away > most : away < least) return false;
    }
    return is_simple(grown);
}

// Bumps of every width and height on a ring, so that curves collapse and short edges vanish.
Loops random_ring(std::mt19937& random, Arena& arena) {
    OwnLoops loops;
    for (const double radius : {9000.0, 500.0 + static_cast<double>(random() % 5000)}) {
        const auto count = 3 + random() % 40;
        const auto roughness = std::array{1U, 30U, 2000U}[random() % 3];
        std::vector<Point> loop;
        for (std::size_t i = 0; i < count; ++i) {
            const double angle = 2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(count);
            const double reach = radius + static_cast<double>(random() % roughness);
            loop.push_back({field / 2 + static_cast<std::int32_t>(reach * std::cos(angle)),
                            field / 2 + static_cast<std::int32_t>(reach * std::sin(angle))});
            if (random() % 8 == 0) loop.push_back(loop.back() + Point{1 + static_cast<std::int32_t>(random() % 9), 3});
        }
        loops.add(loop);
    }
    return *remove_overlaps(loops.view(), WindingRule::odd, arena);
}

BOOST_AUTO_TEST_CASE(grown_edges_keep_their_distance) {
    std::mt19937 random(3);
    Arena arena(heap_allocator());
    for (int round = 0; round < 400; ++round) {
        const Arena::Scope scope(arena);
        const Loops source = round % 2 == 0 ? random_area(random, arena) : random_ring(random, arena);
        const auto size =
            static_cast<std::int32_t>(1 + random() % std::array{40U, 1500U, 6000U, 30'000U}[random() % 4]);
        const std::int32_t distance = random() % 2 == 0 ? size : -size / 3;
        const bool mitred = round % 3 == 0;
        const auto grown = grow(source, distance, mitred ? Corners::mitre : Corners::round, 32, arena);
        BOOST_REQUIRE_MESSAGE(grown && is_grown(*grown, source, distance, mitred ? 3.25 : 1.02, random),
                              "round " << round);
    }
}

BOOST_AUTO_TEST_CASE(a_grown_rectangle_has_the_area_that_its_corners_give) {
    Arena arena(heap_allocator());
    const Loops box = box_of(0, 0, 9000, 5000, arena);
    BOOST_CHECK_EQUAL(area_of(*grow(box, 1000, Corners::mitre, 32, arena)), 11'000.0 * 7000);
    BOOST_CHECK_EQUAL(area_of(*grow(box, -1000, Corners::round, 32, arena)), 7000.0 * 3000);
    const Loops round = *grow(box, 1000, Corners::round, 256, arena);
    BOOST_CHECK_CLOSE(area_of(round), 11'000.0 * 7000 - (4 - std::numbers::pi) * 1e6, 0.01);
    BOOST_CHECK((bounds_of(round.points).low == Point{-1000, -1000}));
    BOOST_CHECK_EQUAL(area_of(*stroke(box, 2000, Corners::mitre, 32, arena)), 11'000.0 * 7000 - 7000.0 * 3000);
    BOOST_CHECK_EQUAL(area_of(*stroke(box, 6000, Corners::mitre, 32, arena)), 15'000.0 * 11'000);
}

BOOST_AUTO_TEST_CASE(counters_close_and_leave_no_sliver) {
    Arena arena(heap_allocator());
    const Loops ring = *subtract(*circle({0, 0}, 9000, 64, arena), *circle({0, 0}, 3000, 64, arena), arena);
    BOOST_CHECK_EQUAL(grow(ring, 2900, Corners::round, 64, arena)->ends.size, 2U);
    for (const std::int32_t distance : {2993, 3000, 3010, 4500, 6100, 90'000})
        BOOST_CHECK_EQUAL(grow(ring, distance, Corners::round, 64, arena)->ends.size, 1U);
    BOOST_CHECK(grow(box_of(0, 0, 9000, 5000, arena), -2498, Corners::round, 64, arena)->points.empty());
}

BOOST_AUTO_TEST_CASE(a_ragged_outline_grows_far) {
    std::mt19937 random(4);
    std::vector<Point> saw;
    for (std::int32_t x = 40'000; x > 0; x -= 10) saw.push_back({x, 9000 + static_cast<std::int32_t>(random() % 300)});
    saw.insert(saw.end(), {{0, 0}, {40'000, 0}});
    OwnLoops loops;
    loops.add(saw);
    Arena arena(heap_allocator());
    const auto grown = grow(loops.view(), 30'000, Corners::round, 32, arena);
    BOOST_REQUIRE(grown);
    BOOST_CHECK_CLOSE(area_of(*grown), 40'000.0 * 9300 + 2 * 49'300.0 * 30'000 + std::numbers::pi * 9e8, 1);
}

// The grid turns so short edges into stairs, and at this quality every stair could give an arc of many points.
BOOST_AUTO_TEST_CASE(rounding_does_not_make_an_outline_more_ragged_at_each_move) {
    constexpr int count = 6000;
    constexpr double radius = 12'000;
    std::vector<Point> circle;
    for (int i = 0; i < count; ++i) {
        const double angle = 2 * std::numbers::pi * i / count;
        circle.push_back({static_cast<std::int32_t>(std::lround(radius * std::cos(angle))),
                          static_cast<std::int32_t>(std::lround(radius * std::sin(angle)))});
    }
    OwnLoops loops;
    loops.add(circle);
    Arena arena(heap_allocator());
    for (const std::int32_t distance : {16'000, -8000}) {
        const auto grown = grow(loops.view(), distance, Corners::round, 360, arena);
        BOOST_REQUIRE(grown);
        BOOST_CHECK_LT(grown->points.size, count / 2);
        BOOST_CHECK_CLOSE(area_of(*grown), std::numbers::pi * (radius + distance) * (radius + distance), 0.2);
    }
}

BOOST_AUTO_TEST_CASE(growing_past_the_grid_is_refused) {
    Arena arena(heap_allocator());
    const Loops box = box_of(0, 0, 9000, 5000, arena);
    BOOST_CHECK(grow(box, 3000 * grid_per_em, Corners::round, 32, arena));
    BOOST_CHECK(grow(box, INT32_MAX, Corners::round, 32, arena).error().code() == glyphmesh::ErrorCode::limit_exceeded);
    BOOST_CHECK(grow(box, INT32_MIN, Corners::round, 32, arena)->points.empty());
}

BOOST_AUTO_TEST_CASE(each_hole_follows_the_smallest_outside_around_it) {
    std::mt19937 random(5);
    Arena arena(heap_allocator());
    int holes = 0;
    for (int round = 0; round < 100; ++round) {
        const Arena::Scope scope(arena);
        const Loops loops = *stroke(random_ring(random, arena), 400, Corners::mitre, 8, arena);
        const Loops nested = *nest(loops, arena);
        BOOST_REQUIRE_EQUAL(area_of(nested), area_of(loops));
        OwnLoops part;
        for (std::uint32_t loop = 0; loop < nested.ends.size; ++loop) {
            const Slice<Point> points = nested.points_of(loop);
            if (doubled_area(points) > 0) part = {};
            holes += doubled_area(points) < 0 ? 1 : 0;
            part.add({points.begin(), points.end()});
            BOOST_REQUIRE(is_simple(part.view()));
        }
    }
    BOOST_CHECK_GT(holes, 150);
}

BOOST_AUTO_TEST_SUITE_END()
