// The kinds of surface that solids are made of, and what their vertices and triangles are.
//
// Vertices that must coincide come from the same numbers by the same expression, (point + pen) * step, which no
// compiler can fuse in one place and not in another.
#pragma once

#include <cstdint>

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

// Each kind gives its counts and any of its vertices. All but the wall give their triangles.

struct CapSurface {
    Cap cap;
    float z;

    [[nodiscard]] Counts counts() const { return {cap.points.size, cap.triangles.size}; }
    [[nodiscard]] Slice<const Triangle> triangles() const { return cap.triangles; }
    [[nodiscard]] Vertex vertex(std::uint32_t index, Facing facing, const Placement& at) const {
        const Vec2 point = to_floats(cap.points[index]);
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
    [[nodiscard]] Counts counts() const {
        return {bevel->tracked() + bevel->vertices.size, bevel->triangles.patterned() + bevel->triangles.listed.size};
    }
    [[nodiscard]] const SlopeTriangles& triangles() const { return bevel->triangles; }
    [[nodiscard]] Vertex vertex(std::uint32_t index, Facing facing, const Placement& at) const {
        const SlopeVertex own = bevel->vertex(index);
        const SlopeLevel& level = bevel->levels[own.level];
        const Vec3 normal = normal_of(level, own.bearing);
        return {at.position(own.at, height.z_of(level.z)),
                {normal.x * facing.outward(), normal.y * facing.outward(), normal.z * facing.up()},
                {own.bearing.u, level.v * facing.forward() + wall_v}};
    }
};

// Vertices that are in output units already.
struct ListedSurface {
    Slice<const Vertex> vertices;
    Slice<const Tangent> tangents;  // none if they are as on caps, walls and slopes
    Slice<const Triangle> corners;

    [[nodiscard]] Counts counts() const { return {vertices.size, corners.size}; }
    [[nodiscard]] Slice<const Triangle> triangles() const { return corners; }
    [[nodiscard]] Vertex vertex(std::uint32_t index, Facing /*facing*/, const Placement& /*at*/) const {
        return vertices[index];
    }
};

// Reading a list backwards turns every triangle over.
inline Triangle triangle_of(Slice<const Triangle> triangles, std::uint32_t index, bool turned) {
    if (!turned) return triangles[index];
    const auto& [a, b, c] = triangles[triangles.size - 1 - index].corner;
    return {{c, b, a}};
}

inline Triangle triangle_of(const SlopeTriangles& triangles, std::uint32_t index, bool turned) {
    if (index >= triangles.patterned()) return triangle_of(triangles.listed, index - triangles.patterned(), turned);
    const std::uint32_t start = triangles.starts[index / triangles.pattern.size];
    const auto [a, b, c] = triangle_of(triangles.pattern, index % triangles.pattern.size, turned).corner;
    return {{start + a, start + b, start + c}};
}

inline Triangle triangle_of(const WallSurface& wall, std::uint32_t index, bool turned) {
    const std::uint32_t first = 2 * wall.rim->edges[index / 2];
    const std::uint32_t second = first + (index % 2 == 0 ? 2 : 3);
    const std::uint32_t third = first + (index % 2 == 0 ? 3 : 1);
    return turned ? Triangle{{first, third, second}} : Triangle{{first, second, third}};
}

// One of the four. std::variant would take longer to compile than all of this file, and link an exception class.
class SurfaceKind {
public:
    SurfaceKind() : SurfaceKind(ListedSurface{}) {}
    SurfaceKind(const CapSurface& cap) : held_(Held::cap), triangles_(cap.triangles()), cap_(cap) {}
    SurfaceKind(const WallSurface& wall) : held_(Held::wall), wall_(wall) {}
    SurfaceKind(const SlopeSurface& slope) : held_(Held::slope), slope_(slope) {}
    SurfaceKind(const ListedSurface& listed) : held_(Held::listed), triangles_(listed.triangles()), listed_(listed) {}

    [[nodiscard]] bool is_upright_wall() const { return held_ == Held::wall; }

    // Calls `visit` with the surface as its own type.
    template <class Visit>
    auto visit(const Visit& visit) const {
        if (held_ == Held::cap) return visit(cap_);
        if (held_ == Held::wall) return visit(wall_);
        if (with_bevels && held_ == Held::slope) return visit(slope_);
        return visit(listed_);
    }
    // Calls `visit` with the wall, the slopes' triangles, or else a list of triangles.
    template <class Visit>
    auto visit_triangles(const Visit& visit) const {
        if (with_bevels && held_ == Held::slope) return visit(slope_.triangles());
        return held_ == Held::wall ? visit(wall_) : visit(triangles_);
    }
    // None if they follow from the normals.
    [[nodiscard]] Slice<const Tangent> tangents() const {
        return held_ == Held::listed ? listed_.tangents : Slice<const Tangent>{};
    }

private:
    enum class Held : std::uint8_t { cap, wall, slope, listed };

    Held held_;
    Slice<const Triangle> triangles_;
    union {
        CapSurface cap_;
        WallSurface wall_;
        SlopeSurface slope_;
        ListedSurface listed_;
    };
};

struct Surface {
    SurfaceKind kind;
    Part part{};
    Facing facing;
    Counts counts;

    [[nodiscard]] Vertex vertex(std::uint32_t index, const Placement& at) const {
        return kind.visit([&](const auto& own) { return own.vertex(index, facing, at); });
    }
    // Counter-clockwise from outside.
    [[nodiscard]] Triangle triangle(std::uint32_t index) const {
        return kind.visit_triangles([&](const auto& own) { return triangle_of(own, index, facing.turns_triangles()); });
    }
    // Only a cap has normals along z.
    [[nodiscard]] Tangent tangent(std::uint32_t index, const Vertex& vertex) const {
        if (!kind.tangents().empty()) return kind.tangents()[index];
        const Vec2 outward{vertex.normal.x, vertex.normal.y};
        if (outward == Vec2{}) return {{1, 0, 0}, facing.up()};
        const float scale = facing.outward() / length_of(outward);
        return {{-outward.y * scale, outward.x * scale, 0}, facing.outward()};
    }
};

}  // namespace glyphmesh::detail
