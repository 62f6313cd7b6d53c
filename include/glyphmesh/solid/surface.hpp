// The kinds of surface that solids are made of, and what their vertices and triangles are.
//
// Vertices that must coincide come from the same numbers by the same expression, (point + pen) * step, which no
// compiler can fuse in one place and not in another.
#pragma once

#include <cstdint>
#include <variant>

#include "../api/sink.hpp"
#include "../core/features.hpp"
#include "../geometry/bevel/bevel_surface.hpp"
#include "../geometry/region.hpp"
#include "../geometry/rim.hpp"

namespace glyphmesh::detail {

// Takes a Form's points, which are in grid steps, to their place.
struct Placement {
    Vec2 pen;  // in whole grid steps
    float step = 0;
    Vec2 uv_offset;
    Vec2 uv_scale;

    [[nodiscard]] Vec3 position(Vec2 point, float z) const {
        return {(point.x + pen.x) * step, (point.y + pen.y) * step, z};
    }
    [[nodiscard]] Vec2 cap_uv(Vec2 point) const {
        return {(point.x + uv_offset.x) * uv_scale.x, (point.y + uv_offset.y) * uv_scale.y};
    }
};

// How a surface lies, compared with the front of a raised letter.
struct Facing {
    bool back = false;        // it belongs to the side of lower z
    bool inside_out = false;  // it lines an engraving

    [[nodiscard]] float outward() const { return inside_out ? -1.0F : 1.0F; }
    [[nodiscard]] float forward() const { return back ? -1.0F : 1.0F; }
    [[nodiscard]] float up() const { return forward() * outward(); }
    [[nodiscard]] bool turns_triangles() const { return back != inside_out; }
};

// Each kind gives its counts, any of its vertices, and the tangent there. All but the wall list their triangles.

struct CapSurface {
    const Region* region;
    float z;

    [[nodiscard]] Counts counts() const { return {region->loops.points.size, region->triangles.size}; }
    [[nodiscard]] Slice<const Triangle> triangles() const { return region->triangles; }
    [[nodiscard]] Vertex vertex(std::uint32_t index, Facing facing, const Placement& at) const {
        const Vec2 point = to_floats(region->loops.points[index]);
        return {at.position(point, z), {0, 0, facing.up()}, at.cap_uv(point)};
    }
};

// A column's back vertex comes before its front one, and each edge has two triangles.
struct WallSurface {
    struct Level {
        float z;
        float v;
    };
    const Rim* rim;
    Level back;
    Level front;

    [[nodiscard]] Counts counts() const {
        return {std::size_t{2} * rim->columns.size, std::size_t{2} * rim->edges.size};
    }
    [[nodiscard]] Vertex vertex(std::uint32_t index, Facing facing, const Placement& at) const {
        const Column& column = rim->columns[index / 2];
        const Level& level = index % 2 == 0 ? back : front;
        return {at.position(column.at, level.z),
                {column.normal.x * facing.outward(), column.normal.y * facing.outward(), 0},
                {column.u, level.v}};
    }
};

// Where a bevel lies in z. At its wall and at its cap both products are exact, so it meets them however it is rounded.
struct BevelHeight {
    float cap_z;
    float wall_z;

    [[nodiscard]] float z_of(float share) const { return (share + 1) * cap_z + share * -wall_z; }
};

struct SlopeSurface {
    const BevelSurface* bevel;
    BevelHeight height;
    float wall_v;  // where it meets the wall

    // The z that is furthest from the wall's. Rounding may put levels that are almost equal out of order.
    [[nodiscard]] float peak_z() const {
        float peak = height.wall_z;
        for (const SlopeLevel& level : bevel->levels) {
            const float z = height.z_of(level.z);
            if (level.z <= bevel->peak) peak = height.cap_z > height.wall_z ? greater(peak, z) : lesser(peak, z);
        }
        return peak;
    }
    [[nodiscard]] Counts counts() const { return {bevel->vertices.size, bevel->triangles.size}; }
    [[nodiscard]] Slice<const Triangle> triangles() const { return bevel->triangles; }
    [[nodiscard]] Vertex vertex(std::uint32_t index, Facing facing, const Placement& at) const {
        const SlopeVertex& own = bevel->vertices[index];
        const SlopeLevel& level = bevel->levels[own.level];
        const Bearing& bearing = bevel->bearings[own.bearing];
        const Vec3 normal = normal_of(level, bearing);
        return {at.position(own.at, height.z_of(level.z)),
                {normal.x * facing.outward(), normal.y * facing.outward(), normal.z * facing.up()},
                {bearing.u, level.v * facing.forward() + wall_v}};
    }
};

// What a bevel leaves of the cap.
struct BevelCapSurface {
    const BevelSurface* bevel;
    float z;

    [[nodiscard]] Counts counts() const { return {bevel->cap_points.size, bevel->cap_triangles.size}; }
    [[nodiscard]] Slice<const Triangle> triangles() const { return bevel->cap_triangles; }
    [[nodiscard]] Vertex vertex(std::uint32_t index, Facing facing, const Placement& at) const {
        const Vec2 point = bevel->cap_point(index);
        return {at.position(point, z), {0, 0, facing.up()}, at.cap_uv(point)};
    }
};

// Vertices that are finished but for their place: x and y are in grid steps, and a cap's UVs follow from those.
struct GridSurface {
    Slice<const Vertex> vertices;
    Slice<const Triangle> corners;
    bool is_cap;

    [[nodiscard]] Counts counts() const { return {vertices.size, corners.size}; }
    [[nodiscard]] Slice<const Triangle> triangles() const { return corners; }
    [[nodiscard]] Vertex vertex(std::uint32_t index, Facing /*facing*/, const Placement& at) const {
        const auto& [position, normal, uv] = vertices[index];
        const Vec2 point{position.x, position.y};
        return {at.position(point, position.z), normal, is_cap ? at.cap_uv(point) : uv};
    }
};

// Vertices that are in output units already.
struct ListedSurface {
    Slice<const Vertex> vertices;
    Slice<const Tangent> tangents;
    Slice<const Triangle> corners;

    [[nodiscard]] Counts counts() const { return {vertices.size, corners.size}; }
    [[nodiscard]] Slice<const Triangle> triangles() const { return corners; }
    [[nodiscard]] Vertex vertex(std::uint32_t index, Facing /*facing*/, const Placement& /*at*/) const {
        return vertices[index];
    }
};

using SurfaceKind = std::variant<CapSurface, WallSurface, SlopeSurface, BevelCapSurface, GridSurface, ListedSurface>;

// No writer is linked for a kind that the build leaves out.
template <class Kind>
inline constexpr bool can_occur = true;
template <>
inline constexpr bool can_occur<SlopeSurface> = with_bevels;
template <>
inline constexpr bool can_occur<BevelCapSurface> = with_bevels;
template <>
inline constexpr bool can_occur<GridSurface> = with_shapes;

// Unlike std::visit, it links no exception class, and so no heap.
template <class... Kinds, class Visit>
void visit_kind(const std::variant<Kinds...>& kind, const Visit& visit) {
    const auto visit_if_held = [&]<class Kind>(const Kind* held) {
        if constexpr (can_occur<Kind>) {
            if (held != nullptr) visit(*held);
        }
    };
    (visit_if_held(std::get_if<Kinds>(&kind)), ...);
}

// Reading a list backwards turns every triangle over.
template <class Kind>
Triangle triangle_of(const Kind& kind, std::uint32_t index, bool turned) {
    const Slice<const Triangle> triangles = kind.triangles();
    if (!turned) return triangles[index];
    const auto& [a, b, c] = triangles[triangles.size - 1 - index].corner;
    return {{c, b, a}};
}

inline Triangle triangle_of(const WallSurface& wall, std::uint32_t index, bool turned) {
    const std::uint32_t first = 2 * wall.rim->edges[index / 2];
    const std::uint32_t second = first + (index % 2 == 0 ? 2 : 3);
    const std::uint32_t third = first + (index % 2 == 0 ? 3 : 1);
    return turned ? Triangle{{first, third, second}} : Triangle{{first, second, third}};
}

struct Surface {
    SurfaceKind kind;
    Part part{};
    Facing facing;
    Counts counts;

    [[nodiscard]] Vertex vertex(std::uint32_t index, const Placement& at) const {
        Vertex found{};
        visit_kind(kind, [&](const auto& own) { found = own.vertex(index, facing, at); });
        return found;
    }
    // Counter-clockwise from outside.
    [[nodiscard]] Triangle triangle(std::uint32_t index) const {
        Triangle found{};
        visit_kind(kind, [&](const auto& own) { found = triangle_of(own, index, facing.turns_triangles()); });
        return found;
    }
    [[nodiscard]] Tangent tangent(std::uint32_t index, const Vertex& vertex) const {
        if (const auto* listed = std::get_if<ListedSurface>(&kind)) return listed->tangents[index];
        const auto* on_grid = std::get_if<GridSurface>(&kind);
        if (std::holds_alternative<CapSurface>(kind) || std::holds_alternative<BevelCapSurface>(kind) ||
            (on_grid != nullptr && on_grid->is_cap))
            return {{1, 0, 0}, facing.up()};
        const float scale = facing.outward() / length_of(Vec2{vertex.normal.x, vertex.normal.y});
        return {{-vertex.normal.y * scale, vertex.normal.x * scale, 0}, facing.outward()};
    }
};

}  // namespace glyphmesh::detail
