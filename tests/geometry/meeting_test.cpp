// Which triangles and boxes meet, against slower ways to tell.
#include <glyphmesh/geometry/bending/meeting.hpp>
#include <glyphmesh/geometry/box_tree.hpp>

#include <boost/test/unit_test.hpp>

#include <array>
#include <random>
#include <set>
#include <vector>

#include "support/crossings.hpp"
#include "support/grid_loops.hpp"

BOOST_AUTO_TEST_SUITE(geometry_meeting)

using namespace grid_support;

// On so few places, most pairs touch, or lie in one plane. The pitch makes doubles round.
BOOST_AUTO_TEST_CASE(triangles_on_a_small_lattice_meet_just_when_expansions_say_so) {
    std::mt19937 random(1);
    std::size_t meeting = 0;
    for (int round = 0; round < 20'000; ++round) {
        const double pitch = round % 2 == 0 ? 1 : 3'333'333.0 * 1024;
        std::vector<Vec3d> nodes;
        nodes.reserve(6);
        const auto any_node = [&]() -> const Vec3d* {
            const auto place = [&] { return pitch * static_cast<double>(random() % 3); };
            const Vec3d point{place(), place(), place()};
            for (const Vec3d& node : nodes)
                if (node == point) return &node;
            return &nodes.emplace_back(point);
        };
        const Facet a{{any_node(), any_node(), any_node()}};
        Facet b{{any_node(), any_node(), any_node()}};
        for (std::size_t i = 0; i < 3; ++i)  // in a skin, neighbours run along their edge in opposite directions
            for (std::size_t j = 0; j < 3; ++j)
                if (a.corner[i] == b.corner[j] && a.corner[(i + 1) % 3] == b.corner[(j + 1) % 3])
                    std::swap(b.corner[j], b.corner[(j + 1) % 3]);
        glyphmesh::Mesh mesh{{}, {0, 1, 2, 3, 4, 5}};
        for (const Facet& facet : {a, b})
            for (const Vec3d* corner : facet.corner) mesh.vertices.push_back({to_floats(*corner)});
        const bool lacks_area = a.viewpoint() == Vec3d{0, 0, 0} || b.viewpoint() == Vec3d{0, 0, 0};
        if (!lacks_area && a.has(b.corner[0]) && a.has(b.corner[1]) && a.has(b.corner[2])) continue;
        const std::string wanted = lacks_area                             ? "a triangle has no area"
                                   : meet(PlanarFacet(a), PlanarFacet(b)) ? "two triangles cross"
                                                                          : "";
        BOOST_REQUIRE_MESSAGE(support::crossing_fault(mesh) == wanted, "round " << round);
        meeting += wanted == "two triangles cross" ? 1U : 0U;
    }
    BOOST_CHECK_GT(meeting, 3000U);
}

BOOST_AUTO_TEST_CASE(a_box_tree_finds_every_pair_once) {
    std::mt19937 random(2);
    Arena arena(heap_allocator());
    for (const std::uint32_t count : {0U, 1U, 2U, 64U, 200U}) {
        std::vector<glyphmesh::Box> boxes(count);
        for (glyphmesh::Box& box : boxes) box = flat_box_of(random_point(random, 0), random_point(random, 0));
        BoxTree tree;
        BOOST_REQUIRE(tree.build({boxes.data(), count}, arena));
        std::multiset<std::pair<std::uint32_t, std::uint32_t>> wanted;
        for (std::uint32_t a = 0; a < count; ++a)
            for (std::uint32_t b = a + 1; b < count; ++b)
                if (meet(boxes[a], boxes[b])) wanted.emplace(a, b);
        decltype(wanted) asked;
        for (std::uint32_t a = 0; a < count; ++a) {
            tree.for_each_meeting(boxes[a], [&](std::uint32_t b) {
                if (a < b) asked.emplace(a, b);
            });
        }
        BOOST_CHECK(asked == wanted);
    }
}

BOOST_AUTO_TEST_SUITE_END()
