// Writes one surface of a placed solid. Vertices that must coincide come from the same numbers by the same
// expression, (point + pen) * step, which no compiler can fuse in one place and not in another.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../core/lanes.hpp"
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
    std::uint32_t vertex_count;
    std::uint32_t triangle_count;

    [[nodiscard]] Slice<const Triangle> triangles() const {
        return kind == Kind::flat_cap ? solid->region.triangles
               : kind == Kind::slopes ? solid->bevel.triangles
                                      : solid->bevel.cap_triangles;
    }
    void count() {
        vertex_count = kind == Kind::flat_cap ? solid->region.loops.points.size
                       : kind == Kind::wall   ? 2 * solid->rim.columns.size
                       : kind == Kind::slopes ? solid->bevel.vertices.size
                                              : solid->bevel.cap_points.size;
        triangle_count = kind == Kind::wall ? 2 * solid->rim.edges.size : triangles().size;
    }
    [[nodiscard]] float outward() const { return inside_out ? -1.0F : 1.0F; }
    [[nodiscard]] float forward() const { return faces_back ? -1.0F : 1.0F; }
};

// A run of a surface's vertices or triangles. It is not empty, and on a wall both numbers are even.
struct Batch {
    std::uint32_t first;
    std::uint32_t count;
};

// A vertex is written as two halves: (x, y, z, normal x) and (normal y, normal z, u, v).
inline void store(Vertex* vertex, Floats first, Floats second) {
    static_assert(sizeof(Vertex) == 2 * sizeof(Floats));
    store_lanes(first, vertex);
    store_lanes(second, vertex, sizeof first);
}

// In memory a vertex's (u, v) is followed by the next one's (x, y). Two points in a row give those four, unshuffled.
inline void write_flat_cap(const Surface& surface, const Placement& at, Batch batch, Vertex* out) {
    const Floats shift{at.uv_offset.x, at.uv_offset.y, at.pen.x, at.pen.y};
    const Floats scale{at.uv_scale.x, at.uv_scale.y, at.step, at.step};
    const auto across = [&](Integers two_points) { return (to_floats(two_points) + shift) * scale; };
    const Floats z_and_normal{surface.z, 0, 0, surface.forward() * surface.outward()};
    const Point* point = surface.solid->region.loops.points.data + batch.first;
    const Point* last = point + batch.count - 1;
    const Floats ends = across(Integers{last->x, last->y, point->x, point->y});
    out->position.x = ends[2];
    out->position.y = ends[3];
    for (; point != last; ++point, ++out) {
        const Floats shared = across(load_lanes<Integers>(point));
        store_lanes(z_and_normal, out, offsetof(Vertex, position.z));
        store_lanes(shared, out, offsetof(Vertex, uv));
    }
    store_lanes(z_and_normal, out, offsetof(Vertex, position.z));
    out->uv = {ends[0], ends[1]};
}

inline void write_wall(const Surface& surface, const Placement& at, Batch batch, Vertex* out) {
    const Floats shift{at.pen.x, at.pen.y, 0, 0};
    const Floats first_scale{at.step, at.step, 0, surface.outward()};
    const Floats second_scale{surface.outward(), 0, 1, 0};
    const Floats back[2] = {{0, 0, surface.z, 0}, {0, 0, 0, surface.v}};
    const Floats front[2] = {{0, 0, surface.other_z, 0}, {0, 0, 0, surface.other_v}};
    for (const Column& column :
         Slice<const Column>{surface.solid->rim.columns.data + batch.first / 2, batch.count / 2}) {
        const auto head = load_lanes<Floats>(&column);
        const auto tail = load_lanes<Floats>(&column, sizeof(float));
        const Floats first = (pick<0, 1, 2, 2>(head, head) + shift) * first_scale;
        const Floats second = pick<2, 2, 3, 3>(tail, tail) * second_scale;
        store(out++, first + back[0], second + back[1]);
        store(out++, first + front[0], second + front[1]);
    }
}

// From a bevel point, and one more lane to scale, to a vertex's first half. Where a slope meets its wall or cap, the
// product in z is exact, so fusing it changes nothing.
struct BevelMap {
    BevelMap(const Surface& surface, const Placement& at)
        : shift{at.pen.x, at.pen.y, 0, 0},
          scale{at.step, at.step, surface.other_z, surface.outward()},
          base{0, 0, surface.z, 0} {}
    Floats operator()(Floats lanes) const { return (lanes + shift) * scale + base; }

    Floats shift;
    Floats scale;
    Floats base;
};

inline void write_slopes(const Surface& surface, const Placement& at, Batch batch, Vertex* out) {
    const BevelMap map(surface, at);
    const Floats scale{surface.outward(), surface.forward() * surface.outward(), 1, surface.forward()};
    const Floats base{0, 0, 0, surface.v};
    for (const SlopeVertex& vertex :
         Slice<const SlopeVertex>{surface.solid->bevel.vertices.data + batch.first, batch.count})
        store(out++, map(load_lanes<Floats>(&vertex)), load_lanes<Floats>(&vertex, sizeof(Floats)) * scale + base);
}

inline void write_bevel_cap(const Surface& surface, const Placement& at, Batch batch, Vertex* out) {
    const BevelMap map(surface, at);
    const Floats uv_shift{0, 0, at.uv_offset.x, at.uv_offset.y};
    const Floats uv_scale{0, 0, at.uv_scale.x, at.uv_scale.y};
    const float normal = surface.forward() * surface.outward();
    const BevelSurface& bevel = surface.solid->bevel;
    for (const std::uint32_t vertex : Slice<const std::uint32_t>{bevel.cap_points.data + batch.first, batch.count}) {
        const auto head = load_lanes<Floats>(&bevel.vertices[vertex]);
        const Floats none{};
        store(out++, pick<0, 1, 2, 4>(map(head), none),
              pick<0, 1, 6, 7>(Floats{0, normal, 0, 0}, (pick<0, 1, 0, 1>(head, head) + uv_shift) * uv_scale));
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

template <class Index>
void store_indices(Index*& out, Indices lanes) {
    if constexpr (sizeof(Index) == sizeof(std::uint32_t)) {
        std::memcpy(out, &lanes, sizeof lanes);
    } else {
        for (int lane = 0; lane < 4; ++lane) out[lane] = static_cast<Index>(lanes[lane]);
    }
    out += 4;
}

// Two triangles for each edge of a wall. A column's back vertex comes before its front one.
template <class Index>
void write_quads(Slice<const std::uint32_t> columns, bool reversed, std::uint32_t base, Index* out) {
    const Indices bases{base, base, base, base};
    const Indices first = bases + (reversed ? Indices{0, 3, 2, 0} : Indices{0, 2, 3, 0});
    const Indices last = bases + (reversed ? Indices{2, 0, 1, 3} : Indices{3, 0, 3, 1});
    std::uint32_t done = 0;
    if constexpr (has_lanes) {
        const Indices between = pick<2, 3, 4, 5>(last, first);
        for (; done + 4 <= columns.size; done += 4) {
            const auto four = load_lanes<Indices>(&columns[done]);
            const Indices vertices = four + four;
            store_indices(out, first + pick<0, 0, 0, 0>(vertices, vertices));
            store_indices(out, between + pick<0, 0, 1, 1>(vertices, vertices));
            store_indices(out, last + pick<1, 1, 1, 1>(vertices, vertices));
            store_indices(out, first + pick<2, 2, 2, 2>(vertices, vertices));
            store_indices(out, between + pick<2, 2, 3, 3>(vertices, vertices));
            store_indices(out, last + pick<3, 3, 3, 3>(vertices, vertices));
        }
    }
    for (; done < columns.size; ++done) {
        const std::uint32_t vertex = 2 * columns[done];
        for (int lane = 0; lane < 4; ++lane) *out++ = static_cast<Index>(vertex + first[lane]);
        *out++ = static_cast<Index>(vertex + last[2]);
        *out++ = static_cast<Index>(vertex + last[3]);
    }
}

// Reading the whole list backwards turns every triangle over. Four triangles fill three registers, and the last four
// may overlap those before them.
template <class Index>
void write_triangles(Slice<const Triangle> triangles, bool reversed, std::uint32_t base, Batch batch, Index* out) {
    if (!has_lanes || batch.count < 4) {
        for (std::uint32_t i = batch.first; i < batch.first + batch.count; ++i)
            for (int corner = 0; corner < 3; ++corner)
                *out++ = static_cast<Index>(base + (reversed ? triangles[triangles.size - 1 - i].corner[2 - corner]
                                                             : triangles[i].corner[corner]));
        return;
    }
    const Indices bases{base, base, base, base};
    const auto in_fours = [&](auto write) {
        for (std::size_t done = 0; done + 4 < batch.count; done += 4) write(done, out + 3 * done);
        write(std::size_t{batch.count} - 4, out + 3 * (std::size_t{batch.count} - 4));
    };
    const auto third = [&](const Triangle* four, std::size_t which) {
        return bases + load_lanes<Indices>(four, which * sizeof(Indices));
    };
    if (reversed) {
        const auto backwards = [](Indices lanes) { return pick<3, 2, 1, 0>(lanes, lanes); };
        in_fours([&, first = triangles.end() - batch.first - 4](std::size_t done, Index* to) {
            store_indices(to, backwards(third(first - done, 2)));
            store_indices(to, backwards(third(first - done, 1)));
            store_indices(to, backwards(third(first - done, 0)));
        });
    } else {
        in_fours([&, first = triangles.data + batch.first](std::size_t done, Index* to) {
            store_indices(to, third(first + done, 0));
            store_indices(to, third(first + done, 1));
            store_indices(to, third(first + done, 2));
        });
    }
}

// `base` is the index of the surface's first vertex.
template <class Index>
void write_indices(const Surface& surface, bool clockwise, std::uint32_t base, Batch batch, Index* out) {
    const bool reversed = clockwise != (surface.faces_back != surface.inside_out);
    if (surface.kind == Surface::Kind::wall)
        return write_quads({surface.solid->rim.edges.data + batch.first / 2, batch.count / 2}, reversed, base, out);
    write_triangles(surface.triangles(), reversed, base, batch, out);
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
