#include <glyphmesh/geometry/flatten.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>
#include <vector>

BOOST_AUTO_TEST_SUITE(geometry_flatten)

using namespace glyphmesh::detail;
using glyphmesh::Verb;

std::vector<Point> points_of(const std::vector<GridStep>& steps, std::uint32_t quality) {
    Arena arena(heap_allocator());
    const auto loops = flatten({steps.data(), static_cast<std::uint32_t>(steps.size())}, quality, arena);
    BOOST_REQUIRE(loops);
    return {loops->points.begin(), loops->points.end()};
}

std::vector<GridStep> cubic(Point a, Point b, Point c, Point d) {
    return {{Verb::move, a, {}, {}}, {Verb::cubic, d, b, c}};
}

Point random_point(std::mt19937& random, std::int32_t reach) {
    const auto coordinate = [&] { return static_cast<std::int32_t>(random() % (2 * reach + 1)) - reach; };
    return {coordinate(), coordinate()};
}

double distance_to_loop(double x, double y, const std::vector<Point>& loop) {
    double least = HUGE_VAL;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const Point along = loop[(i + 1) % loop.size()] - loop[i];
        const double share = std::clamp(
            ((x - loop[i].x) * along.x + (y - loop[i].y) * along.y) / static_cast<double>(dot(along, along)), 0.0, 1.0);
        least = std::min(least, std::hypot(loop[i].x + share * along.x - x, loop[i].y + share * along.y - y));
    }
    return least;
}

BOOST_AUTO_TEST_CASE(angles_are_close_to_the_arctangent) {
    std::mt19937 random(1);
    for (int round = 0; round < 2000; ++round) {
        const Point a = random_point(random, 1 << 25);
        const Point b = random_point(random, 1 << 25);
        const double exact = std::atan2(std::abs(static_cast<double>(cross(a, b))), static_cast<double>(dot(a, b)));
        BOOST_REQUIRE_SMALL(90.0 * angle_between(a, b) / quarter_turn - exact * 180 / std::numbers::pi, 0.6);
    }
}

BOOST_AUTO_TEST_CASE(a_small_circle_has_as_many_steps_as_the_quality) {
    constexpr std::int32_t r = 2000;
    const std::vector<GridStep> circle{{Verb::move, {r, 0}, {}, {}},
                                       {Verb::quadratic, {0, r}, {r, r}, {}},
                                       {Verb::quadratic, {-r, 0}, {-r, r}, {}},
                                       {Verb::quadratic, {0, -r}, {-r, -r}, {}},
                                       {Verb::quadratic, {r, 0}, {r, -r}, {}}};
    for (const std::uint32_t quality : {4U, 8U, 32U, 256U})
        BOOST_CHECK_EQUAL(points_of(circle, quality).size(), quality);
}

BOOST_AUTO_TEST_CASE(a_tiny_curve_does_not_become_stairs) {
    for (std::int32_t r = 20; r < 300; r += 7) {
        const std::vector<Point> p = points_of(cubic({r, 0}, {r, r / 2}, {r / 2, r}, {0, r}), 256);
        for (std::size_t i = 2; i < p.size(); ++i) {
            const bool turns_back = turn(p[i - 2], p[i - 1], p[i]) < 0;
            BOOST_REQUIRE(!turns_back || angle_between(p[i - 1] - p[i - 2], p[i] - p[i - 1]) < quarter_turn / 6);
        }
    }
}

BOOST_AUTO_TEST_CASE(an_s_curve_has_steps_though_its_ends_are_parallel) {
    BOOST_CHECK_GE(points_of(cubic({0, 0}, {500, 0}, {500, 500}, {1000, 500}), 32).size(), 16U);
    BOOST_CHECK_GE(points_of(cubic({0, 0}, {500, 0}, {500, 0}, {500, 500}), 32).size(), 8U);
}

BOOST_AUTO_TEST_CASE(curves_stay_within_the_promised_distance) {
    std::mt19937 random(2);
    for (int round = 0; round < 120; ++round) {
        const std::int32_t reach = round % 3 == 0 ? 256 * grid_per_em : grid_per_em;
        const std::uint32_t quality = 4U << (round % 4);
        const Point p[4] = {random_point(random, reach), random_point(random, reach), random_point(random, reach),
                            random_point(random, reach)};
        const std::vector<Point> loop = points_of(cubic(p[0], p[1], p[2], p[3]), quality);
        for (int sample = 1; sample < 37 && !loop.empty(); ++sample) {
            const double t = sample / 37.0;
            const auto at = [t](double a, double b, double c, double d) {
                return std::lerp(std::lerp(std::lerp(a, b, t), std::lerp(b, c, t), t),
                                 std::lerp(std::lerp(b, c, t), std::lerp(c, d, t), t), t);
            };
            BOOST_REQUIRE_LE(
                distance_to_loop(at(p[0].x, p[1].x, p[2].x, p[3].x), at(p[0].y, p[1].y, p[2].y, p[3].y), loop),
                5.0 * grid_per_em / (quality * quality) + 1);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_curve_has_the_same_points_in_both_directions) {
    std::mt19937 random(3);
    for (int round = 0; round < 300; ++round) {
        const Point p[4] = {random_point(random, 40'000), random_point(random, 40'000), random_point(random, 40'000),
                            random_point(random, 40'000)};
        std::vector<Point> backward = points_of(cubic(p[3], p[2], p[1], p[0]), 32);
        std::reverse(backward.begin(), backward.end());
        BOOST_REQUIRE(points_of(cubic(p[0], p[1], p[2], p[3]), 32) == backward);
    }
}

BOOST_AUTO_TEST_CASE(repeated_points_and_loops_without_area_are_dropped) {
    const auto to = [](Verb verb, std::int32_t x, std::int32_t y) { return GridStep{verb, {x, y}, {}, {}}; };
    const std::vector<GridStep> steps{to(Verb::move, 9, 9), to(Verb::move, 0, 0), to(Verb::line, 5, 0),
                                      to(Verb::line, 5, 0), to(Verb::line, 0, 5), to(Verb::line, 0, 0),
                                      to(Verb::move, 7, 7), to(Verb::line, 8, 8), to(Verb::line, 7, 7)};
    BOOST_CHECK(points_of(steps, 32) == (std::vector<Point>{{0, 0}, {5, 0}, {0, 5}}));
}

BOOST_AUTO_TEST_SUITE_END()
