// A solid's collider: the prism on its footprint's convex hull, and its own volume and centre of mass.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "../api/hull.hpp"
#include "../api/options.hpp"
#include "../core/attributes.hpp"
#include "../core/checks.hpp"
#include "../geometry/areas/convex_hull.hpp"
#include "../solid/solid.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Sums over the columns that reach from each triangle to a plane of constant z. Those under a triangle that faces back
// count against the others, and walls have none.
class Moments {
public:
    explicit Moments(Vec3 origin) : origin_(origin) {}

    void add(const Vec3 (&corners)[3]) {
        double x[3];
        double y[3];
        double z[3];
        for (int i = 0; i < 3; ++i) {
            x[i] = double{corners[i].x} - double{origin_.x};
            y[i] = double{corners[i].y} - double{origin_.y};
            z[i] = double{corners[i].z} - double{origin_.z};
        }
        const double area = ((x[1] - x[0]) * (y[2] - y[0]) - (y[1] - y[0]) * (x[2] - x[0])) / 2;
        const double heights = z[0] + z[1] + z[2];
        volume_ += area * heights / 3;
        for (int i = 0; i < 3; ++i) {
            const double weight = area * (heights + z[i]) / 12;
            x_ += weight * x[i];
            y_ += weight * y[i];
            z_ += weight * z[i] / 2;
        }
    }

    [[nodiscard]] double volume() const { return volume_; }

    void weigh(Hull& hull) const {
        if (volume_ <= 0) return;
        hull.volume = static_cast<float>(lesser(volume_, 3e38));
        hull.centre_of_mass = {static_cast<float>(x_ / volume_ + double{origin_.x}),
                               static_cast<float>(y_ / volume_ + double{origin_.y}),
                               static_cast<float>(z_ / volume_ + double{origin_.z})};
    }

private:
    Vec3 origin_;
    double volume_ = 0;
    double x_ = 0;
    double y_ = 0;
    double z_ = 0;
};

inline Moments moments_of(const Solid& solid) {
    Moments moments(solid.info.centre);
    for (const Surface& surface : solid.surfaces()) {
        if (surface.kind.is_upright_wall()) continue;
        const auto position = [&](std::uint32_t index) { return surface.vertex(index, solid.placement).position; };
        for (std::uint32_t i = 0; i < surface.counts.triangles; ++i) {
            const auto [a, b, c] = surface.triangle(i).corner;
            moments.add({position(a), position(b), position(c)});
        }
    }
    return moments;
}

// A corner's back point comes before its front one.
inline void index_prism(std::uint32_t corners, bool clockwise, Array<std::uint32_t>& indices) {
    const auto add = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        for (const std::uint32_t index : {a, clockwise ? c : b, clockwise ? b : c}) indices.push_reserved(index);
    };
    for (std::uint32_t i = 0; i < 2 * corners; i += 2) {
        const std::uint32_t next = (i + 2) % (2 * corners);
        add(i, next, next + 1);
        add(i, next + 1, i + 1);
        if (i == 0 || next == 0) continue;
        add(1, i + 1, next + 1);
        add(0, next, i);
    }
}

// The solid is closed, and held until its Scope ends.
inline Result<> visit_hull(const Solid& solid, Winding winding, Arena& arena, FunctionRef<void(const Hull&)> visit) {
    const Box& bounds = solid.info.bounds;
    if (bounds.low.z == bounds.high.z) return bad_option(Field::depth, "depth must be above 0 for hulls");
    const Arena::Scope scope(arena);
    GLYPHMESH_LET(corners, convex_hull(solid.footprint, arena));
    Array<Vec3> points(arena);
    Array<std::uint32_t> indices(arena);
    if (!points.reserve(std::size_t{2} * corners.size) || !indices.reserve(std::size_t{12} * corners.size))
        return out_of_memory;
    for (const Point corner : corners)
        for (const float z : {bounds.low.z, bounds.high.z})
            points.push_reserved(solid.placement.position(to_floats(corner), z));
    index_prism(corners.size, winding == Winding::clockwise, indices);
    Hull hull{.glyph = solid.info.glyph,
              .points = {points.data(), points.size()},
              .indices = {indices.data(), indices.size()},
              .glyphs = solid.info.glyphs};
    moments_of(solid).weigh(hull);
    visit(hull);
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
