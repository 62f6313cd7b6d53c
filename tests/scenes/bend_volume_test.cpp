// The volumes of bent solids, against the geometry of the polygon that stands for each circle.
#include <glyphmesh/glyphmesh.hpp>

#include <boost/test/unit_test.hpp>

#include <cmath>
#include <numbers>

#include "helpers.hpp"

BOOST_AUTO_TEST_SUITE(scenes_bend_volume)

using namespace scenes;

constexpr double depth = 0.2;
constexpr double plate_thickness = 0.1;
// An arc's points are rounded to 1/65,536 EM, and a cylinder's to a quarter of that. The volumes are about 0.4.
constexpr double rounding = 5e-6;

// The polygon that stands for a circle, at a curve quality of 32 and an EM of 1.
struct Facets {
    explicit Facets(double signed_radius)
        : radius(signed_radius),
          turn(2 * std::numbers::pi / (4 * std::ceil(8 * std::sqrt(std::max(1.0, std::abs(radius)))))) {}

    // The area between the centre and the polygon of that radius, for each unit of flat length.
    [[nodiscard]] double area_within(double distance) const {
        return distance * distance * std::sin(turn) / (2 * turn * radius);
    }

    // Where an arc puts a height. In each band, half a facet high, the reciprocal of that distance changes evenly.
    [[nodiscard]] double distance_on_arc(double y) const {
        const double band = std::abs(radius) * turn / 2;
        const double low = std::floor(y / band) * band;
        return 1 / std::lerp(1 / (radius + low), 1 / (radius + low + band), (y - low) / band);
    }

    // Where a point of a cylinder lay when it was flat.
    [[nodiscard]] gm::Vec3 unwrapped(gm::Vec3 point) const {
        const double across = point.x / radius;
        const double out = 1 + point.z / radius;
        const double angle = std::atan2(across, out);
        const double middle = (std::floor(angle / turn) + 0.5) * turn;
        const double x = radius * (middle + turn / 2 * std::tan(angle - middle) / std::tan(turn / 2));
        const double z = radius * (std::hypot(across, out) * std::cos(angle - middle) / std::cos(turn / 2) - 1);
        return {static_cast<float>(x), point.y, static_cast<float>(z)};
    }

    double radius;
    double turn;  // of one facet, in radians
};

gm::Options on_plate(const gm::Bend& bend = {}, float bevel_size = 0.02F) {
    return {.depth = static_cast<float>(depth),
            .bevel = {.size = bevel_size},
            .layout = {.anchor = gm::Anchor::centre},
            .merge = true,
            .plate = gm::Plate{.thickness = static_cast<float>(plate_thickness)},
            .bend = bend};
}

double volume_of(const gm::Options& options) { return support::volume(mesh_of(sans(), "B&g", options)); }

template <class Undo>
double volume_undone(const gm::Options& options, const Undo& undo) {
    gm::Mesh mesh = mesh_of(sans(), "B&g", options);
    for (gm::Vertex& vertex : mesh.vertices) vertex.position = undo(vertex.position);
    return support::volume(mesh);
}

// By Green's theorem, from the flat outline.
double area_on_arc(const gm::Shape& flat, const Facets& facets) {
    constexpr int samples = 256;
    double area = 0;
    for (gm::Polygon& polygon : flat.polygons()) {
        polygon.holes.push_back(polygon.outside);
        for (const std::vector<gm::Vec2>& loop : polygon.holes) {
            gm::Vec2 from = loop.back();
            for (const gm::Vec2 to : loop) {
                for (int sample = 0; sample < samples; ++sample) {
                    const double y = std::lerp(double{from.y}, double{to.y}, (sample + 0.5) / samples);
                    area += facets.area_within(facets.distance_on_arc(y)) * (double{from.x} - to.x) / samples;
                }
                from = to;
            }
        }
    }
    return area;
}

gm::Shape letters(const gm::Bend& bend = {}) {
    return gm::Mesher().shape({sans(), "B&g"}, {.layout = {.anchor = gm::Anchor::centre}, .bend = bend});
}

BOOST_AUTO_TEST_CASE(an_arc_gives_the_volume_of_its_facets) {
    const gm::Shape plate = gm::Mesher().shape({sans(), "B&g"}, on_plate());
    for (const float radius : {3.0F, -3.0F, 4.0F}) {
        const Facets facets(radius);
        const double plain = area_on_arc(letters(), facets) * depth + area_on_arc(plate, facets) * plate_thickness;
        BOOST_CHECK_SMALL(volume_of(on_plate({.arc = radius}, 0)) - plain, rounding);

        // A bevel is cut afterwards, and takes as much as it does from any outline of that shape.
        const gm::Shape curved = letters({.arc = radius});
        gm::Mesh bevelled;
        require(gm::Mesher().extrude(curved, {.depth = 0.2F, .bevel = {.size = 0.02F, .sides = gm::BevelSides::front}},
                                     bevelled));
        const double shaved = curved.area() * depth - support::volume(bevelled);
        BOOST_CHECK_SMALL(volume_of(on_plate({.arc = radius})) - (plain - shaved), rounding);
    }
}

// No wall of these letters or their plate slants, so all their faces stay flat.
BOOST_AUTO_TEST_CASE(a_cylinder_gives_the_volume_of_its_facets) {
    gm::Options options = on_plate({}, 0);
    options.plate->corner_radius = 0.0F;
    const gm::Mesh flat = mesh_of(sans(), "HEFT", options);
    for (const float radius : {0.7F, 2.0F, -2.0F}) {
        const Facets facets(radius);
        double wanted = 0;
        for (std::size_t i = 0; i < flat.indices.size(); i += 3)
            wanted += support::facing(flat, i)[2] / 2 * facets.area_within(radius + support::corner(flat, i)[2]);
        options.bend.cylinder = radius;
        BOOST_CHECK_SMALL(support::volume(mesh_of(sans(), "HEFT", options)) - wanted, rounding);
    }
}

// A slanting wall twists, so its volume depends on which diagonals it has. Unwrapped, it is flat again.
BOOST_AUTO_TEST_CASE(any_solid_has_its_old_volume_once_it_is_unwrapped) {
    for (const gm::Bend& bend :
         {gm::Bend{.cylinder = 2}, gm::Bend{.cylinder = -2}, gm::Bend{.arc = 4, .cylinder = 3}}) {
        const auto unwrap = [facets = Facets(bend.cylinder)](gm::Vec3 point) { return facets.unwrapped(point); };
        BOOST_CHECK_SMALL(volume_undone(on_plate(bend), unwrap) - volume_of(on_plate({.arc = bend.arc})), rounding);
    }
}

BOOST_AUTO_TEST_CASE(any_solid_has_its_old_volume_once_a_map_is_undone) {
    const auto wave = [](gm::Vec3 p) { return 0.2F * std::sin(2 * p.x + p.y); };
    const auto flatten = [&](gm::Vec3 p) { return gm::Vec3{p.x, p.y, p.z - wave(p)}; };
    for (const float side : {1.0F, -1.0F}) {
        const auto flag = [&](gm::Vec3 p) { return gm::Vec3{side * p.x, p.y, p.z + wave({side * p.x, p.y, 0})}; };
        BOOST_CHECK_SMALL(volume_undone(on_plate({.longest_edge = 0.2F, .map = flag}), flatten) - volume_of(on_plate()),
                          rounding);
    }
}

BOOST_AUTO_TEST_SUITE_END()
