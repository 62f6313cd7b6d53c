// Writes one surface of a placed solid. Vertices that must coincide come from the same numbers by the same
// expression, (point + pen) * step, which no compiler can fuse in one place and not in another.
#pragma once

#include <cstdint>

#include "sink.hpp"
#include "solid.hpp"

namespace glyphmesh::detail {

struct Placement {
    Vec2 pen;  // in whole grid steps
    float step;
    Vec2 uv_offset;  // a cap's UV is (point + uv_offset) * uv_scale
    Vec2 uv_scale;
};

struct Surface {
    enum class Kind : std::uint8_t { flat_cap, wall, slopes, bevel_cap };

    const Solid* solid;
    Kind kind;
    Part part;
    bool faces_back;
    bool inside_out;  // the inside of an engraving
    float z;          // of the cap, or of a wall's back edge
    float other_z;    // of a wall's front edge; for a bevel, the way in z from its wall to its cap
    float v;          // where a bevel meets its wall, or at a wall's back edge
    float other_v;    // at a wall's front edge

    [[nodiscard]] Slice<const Triangle> triangles() const {
        return kind == Kind::flat_cap ? solid->region.triangles
               : kind == Kind::slopes ? solid->bevel.triangles
                                      : solid->bevel.cap_triangles;
    }
    [[nodiscard]] std::uint32_t vertex_count() const {
        return kind == Kind::flat_cap ? solid->region.loops.points.size
               : kind == Kind::wall   ? 2 * solid->rim.columns.size
               : kind == Kind::slopes ? solid->bevel.vertices.size
                                      : solid->bevel.cap_points.size;
    }
    [[nodiscard]] std::uint32_t triangle_count() const {
        return kind == Kind::wall ? 2 * solid->rim.edges.size : triangles().size;
    }
    [[nodiscard]] float outward() const { return inside_out ? -1.0F : 1.0F; }
    [[nodiscard]] float forward() const { return faces_back ? -1.0F : 1.0F; }
};

// A run of a surface's vertices or triangles. On a wall, both numbers are even.
struct Batch {
    std::uint32_t first;
    std::uint32_t count;
};

inline void write_flat_cap(const Surface surface, const Placement at, Batch batch, Vertex* out) {
    const Vec3 normal{0, 0, surface.forward() * surface.outward()};
    for (const Point point : Slice<const Point>{surface.solid->region.loops.points.data + batch.first, batch.count}) {
        const Vec2 p = to_floats(point);
        *out++ = {{(p.x + at.pen.x) * at.step, (p.y + at.pen.y) * at.step, surface.z},
                  normal,
                  {(p.x + at.uv_offset.x) * at.uv_scale.x, (p.y + at.uv_offset.y) * at.uv_scale.y}};
    }
}

inline void write_wall(const Surface surface, const Placement at, Batch batch, Vertex* out) {
    const float outward = surface.outward();
    for (const Column column :
         Slice<const Column>{surface.solid->rim.columns.data + batch.first / 2, batch.count / 2}) {
        const Vec2 p{(column.at.x + at.pen.x) * at.step, (column.at.y + at.pen.y) * at.step};
        const Vec3 normal{column.normal.x * outward, column.normal.y * outward, 0};
        *out++ = {{p.x, p.y, surface.z}, normal, {column.u, surface.v}};
        *out++ = {{p.x, p.y, surface.other_z}, normal, {column.u, surface.other_v}};
    }
}

// At the wall and at the cap the product in z is exact, so fusing it changes nothing.
inline Vec3 place_bevel_point(const Surface& surface, const Placement& at, const BevelPoint& point) {
    return {(point.x + at.pen.x) * at.step, (point.y + at.pen.y) * at.step, surface.z + point.z * surface.other_z};
}

inline void write_slopes(const Surface surface, const Placement at, Batch batch, Vertex* out) {
    const float outward = surface.outward();
    const float forward = surface.forward();
    for (const SlopeVertex vertex :
         Slice<const SlopeVertex>{surface.solid->bevel.vertices.data + batch.first, batch.count}) {
        *out++ = {place_bevel_point(surface, at, vertex.at),
                  {vertex.normal.x * outward, vertex.normal.y * outward, vertex.normal.z * (forward * outward)},
                  {vertex.uv.x, surface.v + vertex.uv.y * forward}};
    }
}

inline void write_bevel_cap(const Surface surface, const Placement at, Batch batch, Vertex* out) {
    const Vec3 normal{0, 0, surface.forward() * surface.outward()};
    for (const BevelPoint p :
         Slice<const BevelPoint>{surface.solid->bevel.cap_points.data + batch.first, batch.count}) {
        *out++ = {place_bevel_point(surface, at, p),
                  normal,
                  {(p.x + at.uv_offset.x) * at.uv_scale.x, (p.y + at.uv_offset.y) * at.uv_scale.y}};
    }
}

inline void write_vertices(const Surface& surface, const Placement& at, Batch batch, Vertex* out) {
    switch (surface.kind) {
        case Surface::Kind::flat_cap: return write_flat_cap(surface, at, batch, out);
        case Surface::Kind::wall: return write_wall(surface, at, batch, out);
        case Surface::Kind::slopes: return write_slopes(surface, at, batch, out);
        case Surface::Kind::bevel_cap: return write_bevel_cap(surface, at, batch, out);
    }
}

// `base` is the index of the surface's first vertex.
template <class Index>
void write_indices(const Surface& surface, bool clockwise, std::uint32_t base, Batch batch, Index* out) {
    const bool reversed = clockwise != (surface.faces_back != surface.inside_out);
    if (surface.kind == Surface::Kind::wall) {
        // A column's back vertex comes before its front one.
        const std::uint32_t second = reversed ? 3 : 2;
        const std::uint32_t last = reversed ? 3 : 1;
        const std::uint32_t quad[6] = {0, second, 5 - second, 0, 4 - last, last};
        for (const std::uint32_t column :
             Slice<const std::uint32_t>{surface.solid->rim.edges.data + batch.first / 2, batch.count / 2}) {
            for (const std::uint32_t corner : quad) *out++ = static_cast<Index>(base + 2 * column + corner);
        }
        return;
    }
    const std::size_t second = reversed ? 2 : 1;
    for (const Triangle triangle : Slice<const Triangle>{surface.triangles().data + batch.first, batch.count}) {
        out[0] = static_cast<Index>(base + triangle.corner[0]);
        out[second] = static_cast<Index>(base + triangle.corner[1]);
        out[3 - second] = static_cast<Index>(base + triangle.corner[2]);
        out += 3;
    }
}

// For a vertex of the surface, before any transform.
inline Tangent tangent_of(const Surface& surface, const Vertex& vertex) {
    const float outward = surface.outward();
    if (surface.kind == Surface::Kind::flat_cap || surface.kind == Surface::Kind::bevel_cap)
        return {{1, 0, 0}, surface.forward() * outward};
    const float scale = outward / length_of({vertex.normal.x, vertex.normal.y});
    return {{-vertex.normal.y * scale, vertex.normal.x * scale, 0}, outward};
}

}  // namespace glyphmesh::detail
