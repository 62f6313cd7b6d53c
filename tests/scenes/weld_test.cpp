// Welding.
#include <set>

#include "helpers.hpp"

BOOST_AUTO_TEST_SUITE(scenes_weld)
using namespace scenes;

BOOST_AUTO_TEST_CASE(a_welded_solid_has_each_position_once_and_is_closed_by_its_indices) {
    const gm::Mesh mesh = mesh_of(sans(), "B8i", {.bevel = {.size = 0.02F}});
    const gm::Result<gm::Welded<Vector>> welded = gm::weld<Vector>(mesh);
    require(welded);
    BOOST_CHECK_EQUAL(std::set(welded->positions.begin(), welded->positions.end()).size(), welded->positions.size());
    BOOST_CHECK_EQUAL(support::manifold_fault(welded->indices), "");
    BOOST_REQUIRE_EQUAL(welded->indices.size(), mesh.indices.size());
    for (std::size_t i = 0; i < mesh.indices.size(); ++i)
        if (welded->positions.at(welded->indices[i]) != support::corner(mesh, i)) BOOST_FAIL("a corner has moved");
    // Euler: V - E + F is 2 for each of the four shells, less 2 for each of the four holes.
    BOOST_CHECK_EQUAL(welded->positions.size(), welded->indices.size() / 6);
}

BOOST_AUTO_TEST_CASE(signed_zeros_join_and_collapsed_triangles_go) {
    const gm::Mesh mesh{{{{9, 9, 9}}, {{0, 0, 0}}, {{1, 0, 0}}, {{0, 1, 0}}, {{-0.0F, 0, -0.0F}}, {{0, 0, 1e-40F}}},
                        {1, 4, 0, 1, 2, 3, 3, 5, 4}};
    const gm::Result<gm::Welded<gm::Vec3>> welded = gm::weld(mesh);
    require(welded);
    BOOST_CHECK(welded->indices == (std::vector<std::uint32_t>{0, 1, 2, 2, 3, 0}));
    BOOST_CHECK_EQUAL(welded->positions.size(), 4U);
}

BOOST_AUTO_TEST_CASE(malformed_meshes_are_refused) {
    require(gm::weld({}));
    BOOST_CHECK(fails_with(gm::weld({{{}, {}}, {0, 1}}), gm::ErrorCode::bad_outline));
    BOOST_CHECK(fails_with(gm::weld({{{}, {}}, {0, 1, 2}}), gm::ErrorCode::bad_outline));
}

BOOST_AUTO_TEST_SUITE_END()
