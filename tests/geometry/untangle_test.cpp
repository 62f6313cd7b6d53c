// The quick way round crossings, against the winding number of the loops as they were drawn.
#include <glyphmesh/geometry/areas/grow.hpp>

#include <boost/test/unit_test.hpp>

#include <cmath>
#include <random>
#include <vector>

#include "support/grid_loops.hpp"

BOOST_AUTO_TEST_SUITE(geometry_untangle)

using namespace grid_support;

// On a coarse lattice many edges touch, and on a fine one few do.
BOOST_AUTO_TEST_CASE(it_fills_what_is_wound_positively_or_gives_up) {
    std::mt19937 random(1);
    Arena arena(heap_allocator());
    for (const std::uint32_t cells : {4U, 12U, 6000U}) {
        int untangled = 0;
        for (int round = 0; round < 400; ++round) {
            const Arena::Scope scope(arena);
            OwnLoops loops = random_loops(random, cells, field / static_cast<std::int32_t>(cells), 6);
            const auto result = untangle(loops.view(), 1, arena);
            BOOST_REQUIRE(result);
            if (!result->has_value()) continue;
            ++untangled;
            const Loops& simple = (*result)->loops;  // NOLINT(bugprone-unchecked-optional-access): checked above
            BOOST_REQUIRE_MESSAGE(is_simple(simple), "round " << round);
            const std::vector<Edge> drawn = edges_in(loops.view());
            const std::vector<Edge> filled = edges_in(simple);
            for (int sample = 0; sample < 30; ++sample) {
                const Point p = random_point(random, 0);
                if (std::abs(signed_distance(drawn, p)) < 8) continue;
                if (winding_at(filled, p) != (winding_at(drawn, p) > 0 ? 1 : 0)) BOOST_FAIL("round " << round);
            }
        }
        BOOST_CHECK_GT(untangled, cells > 1000 ? 300 : 20);
    }
}

BOOST_AUTO_TEST_CASE(it_gives_up_where_loops_touch) {
    const std::vector<Point> square = {{0, 0}, {100, 0}, {100, 100}, {0, 100}};
    const std::vector<std::vector<Point>> neighbours = {{{100, 100}, {200, 100}, {200, 200}},  // at a corner
                                                        {{100, 50}, {200, 0}, {200, 100}},     // a corner on an edge
                                                        {{100, 20}, {200, 20}, {200, 80}, {100, 80}},  // along an edge
                                                        square};
    Arena arena(heap_allocator());
    for (const std::vector<Point>& neighbour : neighbours) {
        OwnLoops loops;
        loops.add(square);
        loops.add(neighbour);
        const auto result = Untangler(loops.view(), arena).run();
        BOOST_CHECK(result && !result->has_value());
    }
}

BOOST_AUTO_TEST_SUITE_END()
