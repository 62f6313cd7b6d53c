// The pairs of triangles that a bend's proof tests, against testing them all.
#include <glyphmesh/geometry/bending/meeting.hpp>
#include <glyphmesh/geometry/bending/sieve.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numbers>
#include <random>
#include <set>
#include <utility>
#include <vector>

#include "support/grid_loops.hpp"

BOOST_AUTO_TEST_SUITE(geometry_sieve)

using namespace grid_support;

using Pairs = std::multiset<std::pair<std::uint32_t, std::uint32_t>>;

template <class T>
Slice<T> slice_of(std::vector<T>& items) {
    return {items.data(), static_cast<std::uint32_t>(items.size())};
}

struct Scene {
    std::vector<Vec3d> nodes;
    std::vector<Triangle> triangles;
    std::vector<Berth> berths;

    void add_node(const Vec3d& place) {
        nodes.push_back({std::round(place.x), std::round(place.y), std::round(place.z)});
    }

    // Two columns of cells make a sector. An odd layer faces the back.
    void add_grid(std::uint32_t columns, std::uint32_t rows, std::uint32_t layer,
                  const std::function<Vec3d(double, double)>& place) {
        const auto first = static_cast<std::uint32_t>(nodes.size());
        for (std::uint32_t column = 0; column <= columns; ++column)
            for (std::uint32_t row = 0; row <= rows; ++row) add_node(place(column, row));
        for (std::uint32_t cell = 0; cell < columns * rows; ++cell) {
            const std::uint32_t left = first + cell + cell / rows;
            const std::uint32_t right = left + rows + 1;
            for (Triangle triangle : {Triangle{{left, right, right + 1}}, Triangle{{left, right + 1, left + 1}}}) {
                if (layer % 2 == 1) std::swap(triangle.corner[1], triangle.corner[2]);
                triangles.push_back(triangle);
                berths.push_back({cell / rows / 2, layer});
            }
        }
    }

    Pairs sifted(double turn) {
        Arena arena(heap_allocator());
        Budget budget(1'000'000);
        Pairs pairs;
        const auto note = [&](std::uint32_t a, std::uint32_t b) { pairs.emplace(std::minmax(a, b)); };
        const std::uint32_t sectors = std::ranges::max(berths, {}, &Berth::sector).sector + 1;
        BOOST_REQUIRE(Sieve(slice_of(nodes), slice_of(triangles), {slice_of(berths), sectors, turn / 2, turn},
                            {note, budget}, arena)
                          .run());
        return pairs;
    }

    // Requires that the sieve lists each pair that meets once, and gives their number.
    std::size_t check_crossings(double turn) {
        const Pairs listed = sifted(turn);
        std::vector<PlanarFacet> facets;
        facets.reserve(triangles.size());
        for (const auto& [corner] : triangles)
            facets.emplace_back(Facet{{&nodes[corner[0]], &nodes[corner[1]], &nodes[corner[2]]}});
        std::size_t crossings = 0;
        for (std::uint32_t a = 0; a < facets.size(); ++a) {
            for (std::uint32_t b = a + 1; b < facets.size(); ++b) {
                if (!meet(facets[a], facets[b]) || !facets[a].has_area() || !facets[b].has_area()) continue;
                if (listed.count({a, b}) != 1) BOOST_FAIL("triangles " << a << " and " << b);
                ++crossings;
            }
        }
        return crossings;
    }
};

// The front and the back of a band round a cylinder, with cells `pitch` high. One node in eight strays.
Scene band(double turn, double pitch, double stray, std::mt19937& random) {
    const auto noise = [&] { return stray * pitch * (static_cast<double>(random() % 201) / 100 - 1); };
    Scene scene;
    for (const std::uint32_t layer : {0U, 1U}) {
        scene.add_grid(12, 3, layer, [&](double column, double row) {
            const double angle = column / 2 * turn * std::numbers::pi / 180;
            const double radius = pitch * (layer == 0 ? 4.5 : 4);
            const Vec3d place{radius * std::sin(angle), row * pitch, radius * std::cos(angle)};
            return random() % 8 == 0 ? place + Vec3d{noise(), noise(), noise()} : place;
        });
    }
    return scene;
}

// At the least pitch, many triangles just touch. At the greatest, no height field fits the grid. The sharpest turn
// brings the band round onto itself.
BOOST_AUTO_TEST_CASE(every_crossing_of_a_crumpled_band_is_listed_whatever_the_guesses) {
    std::mt19937 random(1);
    std::size_t crossings = 0;
    for (int round = 0; round < 150; ++round) {
        const double turn = std::array{15.0, 30.0, 60.0, 70.0}[random() % 4];
        const double pitch = std::array{2.0, 5.0, 1e4, 1e9}[random() % 4];
        Scene scene = band(turn, pitch, 0.5 * static_cast<double>(random() % 4), random);
        if (round % 3 == 0)
            for (Berth& berth : scene.berths)
                if (random() % 4 == 0)
                    berth = {static_cast<std::uint32_t>(random() % 9), static_cast<std::uint32_t>(random() % 65)};
        crossings += scene.check_crossings(round % 5 == 0 ? 1000 : turn);
    }
    BOOST_CHECK_GT(crossings, 1000U);
}

BOOST_AUTO_TEST_CASE(a_sound_band_is_tested_only_along_its_seams) {
    std::mt19937 random(2);
    Scene scene = band(15, 1e4, 0, random);
    BOOST_CHECK_EQUAL(scene.check_crossings(15), 0U);
    for (const auto& [a, b] : scene.sifted(15)) BOOST_REQUIRE_NE(scene.berths[a].sector, scene.berths[b].sector);
}

// In each, all triangles face the front.
BOOST_AUTO_TEST_CASE(a_layer_that_covers_a_place_twice_is_no_height_field) {
    Scene spiral;
    spiral.add_grid(24, 1, 0, [](double column, double row) {
        const double radius = 2000 - 1000 * row + column;
        return Vec3d{radius * std::cos(column / 2), radius * std::sin(column / 2), 100 * std::sin(column)};
    });
    Scene nested;
    nested.add_grid(2, 2, 0, [](double column, double row) { return Vec3d{900 * column, 900 * row, 0}; });
    nested.add_grid(1, 1, 0, [](double column, double row) {
        return Vec3d{100 + 300 * column, 200 + 300 * row, 9 - 20 * row};
    });
    Scene double_fan;
    double_fan.add_node({0, 0, 0});
    for (std::uint32_t i = 0; i < 9; ++i) {
        const double angle = 4 * std::numbers::pi * i / 9;
        double_fan.add_node({1000 * std::cos(angle), 1000 * std::sin(angle), 100 * std::sin(angle / 2)});
        double_fan.triangles.push_back({{0, i + 1, (i + 1) % 9 + 1}});
    }
    for (Scene* scene : {&spiral, &nested, &double_fan}) {
        scene->berths.assign(scene->triangles.size(), {0, 0});
        BOOST_CHECK_GT(scene->check_crossings(0), 0U);
    }
}

BOOST_AUTO_TEST_CASE(halving_lists_finds_every_two_boxes_that_meet_once) {
    std::mt19937 random(3);
    for (const std::uint32_t count : {0U, 1U, 64U, 65U, 400U}) {
        std::vector<Boxed> items(count);
        Pairs wanted;
        std::vector<std::array<std::uint64_t, 3>> corners(count);
        constexpr std::uint64_t cell = PackedBox::most / 15;  // so that boxes touch, and reach both ends
        for (std::uint32_t i = 0; i < count; ++i) {
            items[i] = {{0, 0}, i};
            for (unsigned axis = 0; axis < 3; ++axis) {
                corners[i][axis] = random() % 14;
                items[i].box.low |= PackedBox::along(axis, corners[i][axis] * cell);
                items[i].box.high |= PackedBox::along(axis, (corners[i][axis] + 2) * cell);
            }
            const auto are_near = [](std::uint64_t a, std::uint64_t b) { return a <= b + 2 && b <= a + 2; };
            for (std::uint32_t other = 0; other < i; ++other)
                if (std::ranges::equal(corners[i], corners[other], are_near)) wanted.emplace(other, i);
        }
        Pairs found;
        Budget budget(1'000'000);
        const auto note = [&](std::uint32_t a, std::uint32_t b) { found.emplace(std::minmax(a, b)); };
        BoxPairs(note, budget).within(slice_of(items));
        BOOST_CHECK(found == wanted);
    }
}

BOOST_AUTO_TEST_SUITE_END()
