// Colliders: a convex hull for each glyph, with the glyph's own volume and centre of mass.
#pragma once

#include <cstdint>
#include <cstring>
#include <new>
#include <span>

#include "../geometry/convex_hull.hpp"
#include "placer.hpp"

namespace glyphmesh {

/// The convex hull of a glyph's outline, extruded through the glyph's depth. Bevels lie within it.
struct Hull {
    PlacedGlyph glyph{};
    std::span<const Vec3> points{};            ///< Each position once.
    std::span<const std::uint32_t> indices{};  ///< Three for each triangle, wound as Options::winding says.
    float volume = 0;                          ///< Of the glyph with its bevels, not of the hull.
    Vec3 centre_of_mass{};                     ///< Likewise.
};

namespace detail {

// Integrals over a glyph, in grid steps, of a height h, and of h x, h y and h^2 / 2.
struct Moments {
    double volume = 0;
    double x = 0;
    double y = 0;
    double z = 0;

    // Heights are z + 1, and vary linearly over the triangle.
    void add(const BevelPoint& a, const BevelPoint& b, const BevelPoint& c) {
        const auto flat = [](const BevelPoint& p) { return Vec2d{double{p.x}, double{p.y}}; };
        const double area = cross(flat(b) - flat(a), flat(c) - flat(a)) / 2;
        const double heights = double{a.z} + double{b.z} + double{c.z} + 3;
        volume += area * heights / 3;
        for (const BevelPoint* corner : {&a, &b, &c}) {
            const double height = double{corner->z} + 1;
            const double weight = area * (heights + height) / 12;
            x += weight * double{corner->x};
            y += weight * double{corner->y};
            z += weight * height / 2;
        }
    }
};

// In the cache, its corners follow it.
struct HullShape {
    Moments flat;
    Moments bevel;
    float peak = 0;
    Slice<Point> corners;
};

inline Result<HullShape> make_hull_shape(const PlacedGlyph& glyph, const Shape& shape, Arena& arena) {
    Solid solid;
    GLYPHMESH_TRY(make_glyph_solid(*glyph.font, glyph.id, shape, arena, solid));
    HullShape hull;
    if (solid.empty()) return hull;
    const auto flat = [&](std::uint32_t point) {
        const Vec2 at = to_floats(solid.region.loops.points[point]);
        return BevelPoint{at.x, at.y, 0};
    };
    const BevelSurface& bevel = solid.bevel;
    for (const auto& [at] : solid.region.triangles) hull.flat.add(flat(at[0]), flat(at[1]), flat(at[2]));
    for (const auto& [at] : bevel.triangles)
        hull.bevel.add(bevel.vertices[at[0]].at, bevel.vertices[at[1]].at, bevel.vertices[at[2]].at);
    for (const auto& [at] : bevel.cap_triangles)
        hull.bevel.add(bevel.cap_point(at[0]), bevel.cap_point(at[1]), bevel.cap_point(at[2]));
    const Result<Slice<Point>> corners = convex_hull(solid.region.loops.points, arena);
    if (!corners) return corners.error();
    hull.peak = bevel.peak;
    hull.corners = *corners;
    return hull;
}

// The result's corners are in scratch.
inline Result<HullShape> find_hull_shape(const PlacedGlyph& glyph, const Plan& plan, Workspace& workspace) {
    const CacheKey key{fingerprint(*glyph.font), plan.shape_hash, static_cast<std::uint32_t>(glyph.id),
                       CacheKind::hull};
    if (const void* cached = workspace.find(key)) {
        HullShape hull = *static_cast<const HullShape*>(cached);
        if (!allocate(workspace.arena, hull.corners.size, hull.corners)) return out_of_memory;
        if (const auto* still = static_cast<const HullShape*>(workspace.find(key))) {
            std::memcpy(hull.corners.data, still + 1, hull.corners.size * sizeof(Point));
            return hull;
        }
    }
    const Result<HullShape> hull = make_hull_shape(glyph, plan.shape, workspace.arena);
    if (!hull) return hull;
    const std::size_t corner_bytes = hull->corners.size * sizeof(Point);
    if (void* entry = workspace.store(key, sizeof(HullShape) + corner_bytes)) {
        void* corners = new (entry) HullShape(*hull) + 1;
        if (corner_bytes > 0) std::memcpy(corners, hull->corners.data, corner_bytes);
    }
    return hull;
}

inline void weigh(const HullShape& shape, const Plan& plan, Pen pen, Hull& hull) {
    const auto front = double{plan.front_bevel};
    const auto back = double{plan.back_bevel};
    const double wall_front = double{plan.cap_z} - front;
    const double wall_back = back - double{plan.cap_z};
    const double wall = wall_front - wall_back;
    const double volume = shape.flat.volume * wall + shape.bevel.volume * (front + back);
    if (volume <= 0) return;
    const double x = shape.flat.x * wall + shape.bevel.x * (front + back);
    const double y = shape.flat.y * wall + shape.bevel.y * (front + back);
    const double z = shape.flat.volume * wall * (wall_front + wall_back) / 2 +
                     shape.bevel.volume * (front * wall_front + back * wall_back) +
                     shape.bevel.z * (front * front - back * back);
    const auto step = double{plan.step};
    hull.volume = static_cast<float>(lesser(volume * step * step, 3e38));
    hull.centre_of_mass = {static_cast<float>((x / volume + static_cast<double>(pen.x)) * step),
                           static_cast<float>((y / volume + static_cast<double>(pen.y)) * step),
                           static_cast<float>(z / volume)};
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

inline Result<> visit_hull(const PlacedGlyph& glyph, const PlacedText& frame, const Plan& plan, bool clockwise,
                           Workspace& workspace, FunctionRef<void(const Hull&)> visit) {
    const Arena::Scope scope(workspace.arena);
    const Result<Pen> pen = pen_of(glyph, frame, plan);
    if (!pen) return pen.error();
    const Result<HullShape> shape = find_hull_shape(glyph, plan, workspace);
    if (!shape) return shape.error();
    const std::size_t count = shape->corners.size;
    if (count == 0) return {};
    Array<Vec3> points(workspace.arena);
    Array<std::uint32_t> indices(workspace.arena);
    if (!points.reserve(2 * count) || !indices.reserve(12 * count)) return out_of_memory;
    for (const Point corner : shape->corners) {
        const float x = (static_cast<float>(corner.x) + static_cast<float>(pen->x)) * plan.step;
        const float y = (static_cast<float>(corner.y) + static_cast<float>(pen->y)) * plan.step;
        points.push_reserved({x, y, -plan.cap_z - shape->peak * plan.back_bevel});
        points.push_reserved({x, y, plan.cap_z + shape->peak * plan.front_bevel});
    }
    index_prism(shape->corners.size, clockwise, indices);
    Hull hull{glyph, {points.data(), points.size()}, {indices.data(), indices.size()}};
    weigh(*shape, plan, *pen, hull);
    visit(hull);
    return {};
}

// The frame has its EM, and the options have been checked.
inline Result<> visit_hulls(const PlacedText& text, const Options& options, Workspace& workspace,
                            FunctionRef<void(const Hull&)> visit) {
    if (options.merge || options.mask || options.plate) return bad_option("hulls take no merge, mask or plate");
    if (depth_of(options) == 0) return bad_option("hulls need a depth above 0");
    const Result<Plan> plan = make_plan(options, text);
    if (!plan) return plan.error();
    for (const PlacedGlyph& glyph : text.glyphs) {
        const Result<> visited =
            visit_hull(glyph, text, *plan, options.winding == Winding::clockwise, workspace, visit);
        if (!visited) return at_glyph(visited.error(), glyph);
    }
    return {};
}

}  // namespace detail
}  // namespace glyphmesh
