// Faster writers for processors with SSE2 or NEON. Each gives what the plain one in writers.hpp gives, and a test holds
// it to that.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../core/lanes.hpp"
#include "writers.hpp"

#if GLYPHMESH_HAS_LANES

namespace glyphmesh::detail {

// A vertex is written as two halves: (x, y, z, normal x) and (normal y, normal z, u, v).
inline void store_halves(Vertex* vertex, Floats first, Floats second) {
    static_assert(sizeof(Vertex) == 2 * sizeof(Floats));
    store_lanes(first, vertex);
    store_lanes(second, vertex, sizeof first);
}

// In memory a vertex's (u, v) is followed by the next one's (x, y). Two points in a row give those four, unshuffled.
inline void write_vertices(const CapSurface& flat, Facing facing, const Placement& at, Batch batch, Vertex* out) {
    const Floats shift{at.uv_offset.x, at.uv_offset.y, at.pen.x, at.pen.y};
    const Floats scale{at.uv_scale.x, at.uv_scale.y, at.step, at.step};
    const Floats z_and_normal{flat.z, 0, 0, facing.up()};
    const Point* point = flat.cap.points.data + batch.first;
    const Point* last = point + batch.count - 1;
    out->position = at.position(to_floats(*point), flat.z);
    const auto write_one = [&] {
        const Floats uv_and_next_xy = (to_floats(load_lanes<Integers>(point++)) + shift) * scale;
        store_lanes(z_and_normal, out, offsetof(Vertex, position.z));
        store_lanes(uv_and_next_xy, out++, offsetof(Vertex, uv));
    };
    if (batch.count % 2 == 0) write_one();
    while (point != last) {
        write_one();
        write_one();
    }
    store_lanes(z_and_normal, out, offsetof(Vertex, position.z));
    out->uv = at.cap_uv(to_floats(*last));
}

inline void write_vertices(const WallSurface& wall, Facing facing, const Placement& at, Batch batch, Vertex* out) {
    const Floats shift{at.pen.x, at.pen.y, 0, 0};
    const Floats first_scale{at.step, at.step, 0, facing.outward()};
    const Floats second_scale{facing.outward(), 0, 1, 0};
    const Floats back[2] = {{0, 0, wall.back.z, 0}, {0, 0, 0, wall.back.v}};
    const Floats front[2] = {{0, 0, wall.front.z, 0}, {0, 0, 0, wall.front.v}};
    for (const Column& column : Slice<const Column>{wall.rim->columns.data + batch.first / 2, batch.count / 2}) {
        const auto head = load_lanes<Floats>(&column);                 // x, y, normal x, normal y
        const auto tail = load_lanes<Floats>(&column, sizeof(float));  // y, normal x, normal y, u
        const Floats first = (pick<0, 1, 2, 2>(head, head) + shift) * first_scale;
        const Floats second = pick<2, 2, 3, 3>(tail, tail) * second_scale;
        store_halves(out++, first + back[0], second + back[1]);
        store_halves(out++, first + front[0], second + front[1]);
    }
}

// Level by level, since all that a vertex takes from its level can then stay in registers.
inline void write_track_vertices(const SlopeSurface& slopes, Facing facing, const Placement& at, Batch batch,
                                 Vertex* out) {
    const BevelSurface& bevel = *slopes.bevel;
    const std::uint32_t height = bevel.steps.size;
    const Floats shift{at.pen.x, at.pen.y, 0, 0};
    for (std::uint32_t first = 0; first < lesser(height, batch.count); ++first) {
        const SlopeLevel& level = bevel.levels[(batch.first + first) % height];
        const TrackStep& step = bevel.steps[(batch.first + first) % height];
        const float lean = level.lean * facing.outward();
        const Floats first_scale{at.step, at.step, 0, lean};
        const Floats first_base{0, 0, slopes.height.z_of(level.z), 0};
        const Floats second_scale{lean, 0, step.share, 0};
        const Floats second_base{0, level.rise * facing.up(), 0, level.v * facing.forward() + slopes.wall_v};
        const Point* ring = &bevel.nodes[step.first_node];
        const Track* track = &bevel.tracks[(batch.first + first) / height];
        for (std::size_t i = first; i < batch.count; i += height, ++track) {
            const auto own = load_lanes<Floats>(track);  // outward x, outward y, u, slide
            const Floats place = to_floats(Integers{ring[track->point].x, ring[track->point].y, 0, 0});
            store_halves(out + i, (pick<0, 1, 4, 4>(place, own) + shift) * first_scale + first_base,
                         pick<1, 1, 3, 3>(own, own) * second_scale + second_base + own * Floats{0, 0, 1, 0});
        }
    }
}

inline void write_vertices(const SlopeSurface& slopes, Facing facing, const Placement& at, Batch batch, Vertex* out) {
    const BevelSurface& bevel = *slopes.bevel;
    const std::uint32_t tracked = bevel.tracked() - lesser(batch.first, bevel.tracked());
    write_track_vertices(slopes, facing, at, {batch.first, lesser(tracked, batch.count)}, out);
    if (tracked >= batch.count) return;
    const Floats shift{at.pen.x, at.pen.y, 1, 0};
    const Floats first_scale{at.step, at.step, slopes.height.cap_z, facing.outward()};
    const Floats wall_scale{0, 0, -slopes.height.wall_z, 0};
    const Floats second_scale{facing.outward(), facing.up(), 1, facing.forward()};
    const Floats second_base{0, 0, 0, slopes.wall_v};
    const SlopeLevel* levels = bevel.levels.data;
    const SlopeVertex* vertex = &bevel.vertices[batch.first + tracked - bevel.tracked()];
    for (std::size_t i = tracked; i < batch.count; ++i, ++vertex) {
        const SlopeLevel& level = levels[vertex->level];
        const Vec3 normal = normal_of(level, vertex->bearing);
        const Floats first{vertex->at.x, vertex->at.y, level.z, normal.x};
        const Floats second{normal.y, normal.z, vertex->bearing.u, level.v};
        store_halves(out + i, (first + shift) * first_scale + first * wall_scale, second * second_scale + second_base);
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

// Calls `write(done)` for 0, 4, 8 and so on. The last four of `count`, which is four at least, may overlap the others.
template <class Write>
void in_fours(std::size_t count, const Write& write) {
    for (std::size_t done = 0; done + 4 < count; done += 4) write(done);
    write(count - 4);
}

// An edge has six indices, so two edges fill three registers.
template <class Index>
void write_indices(const WallSurface& wall, Numbering numbering, Batch batch, Index* out) {
    if (batch.count / 2 < 4) return write_plain_indices(wall, numbering, batch, out);
    const Indices bases = Indices{} + numbering.base;
    const Indices first = bases + (numbering.turned ? Indices{0, 3, 2, 0} : Indices{0, 2, 3, 0});
    const Indices last = bases + (numbering.turned ? Indices{2, 0, 1, 3} : Indices{3, 0, 3, 1});
    const Indices between = pick<2, 3, 4, 5>(last, first);
    in_fours(batch.count / 2, [&, edges = &wall.rim->edges[batch.first / 2]](std::size_t done) {
        const auto columns = load_lanes<Indices>(edges + done);
        const Indices vertices = columns + columns;
        Index* to = out + 6 * done;
        store_indices(to, first + pick<0, 0, 0, 0>(vertices, vertices));
        store_indices(to, between + pick<0, 0, 1, 1>(vertices, vertices));
        store_indices(to, last + pick<1, 1, 1, 1>(vertices, vertices));
        store_indices(to, first + pick<2, 2, 2, 2>(vertices, vertices));
        store_indices(to, between + pick<2, 2, 3, 3>(vertices, vertices));
        store_indices(to, last + pick<3, 3, 3, 3>(vertices, vertices));
    });
}

// Four triangles fill three registers.
template <class Index>
void write_indices(const Slice<const Triangle>& listed, Numbering numbering, Batch batch, Index* out) {
    if (batch.count < 4) return write_plain_indices(listed, numbering, batch, out);
    const Slice<const Triangle> triangles = listed;  // which no store can change
    const Indices bases = Indices{} + numbering.base;
    const auto third = [&](const Triangle* four, std::size_t which) {
        return bases + load_lanes<Indices>(four, which * sizeof(Indices));
    };
    if (numbering.turned) {
        const auto backwards = [](Indices lanes) { return pick<3, 2, 1, 0>(lanes, lanes); };
        in_fours(batch.count, [&, first = triangles.end() - batch.first - 4](std::size_t done) {
            Index* to = out + 3 * done;
            store_indices(to, backwards(third(first - done, 2)));
            store_indices(to, backwards(third(first - done, 1)));
            store_indices(to, backwards(third(first - done, 0)));
        });
    } else {
        in_fours(batch.count, [&, first = triangles.data + batch.first](std::size_t done) {
            Index* to = out + 3 * done;
            store_indices(to, third(first + done, 0));
            store_indices(to, third(first + done, 1));
            store_indices(to, third(first + done, 2));
        });
    }
}

// Piece by piece: each slope's pattern, and then the list.
template <class Index>
void write_indices(const SlopeTriangles& triangles, Numbering numbering, Batch batch, Index* out) {
    const std::uint32_t size = triangles.pattern.size;
    std::uint32_t slope = lesser(batch.first / size, triangles.starts.size);
    for (std::uint32_t skipped = batch.first - slope * size; batch.count > 0; skipped = 0, ++slope) {
        const bool is_listed = slope == triangles.starts.size;
        const Slice<const Triangle> piece = is_listed ? triangles.listed : triangles.pattern;
        const std::uint32_t base = numbering.base + (is_listed ? 0 : triangles.starts[slope]);
        const std::uint32_t count = lesser(piece.size - skipped, batch.count);
        write_indices(piece, {base, numbering.turned}, {skipped, count}, out);
        out += std::size_t{3} * count;
        batch.count -= count;
    }
}

}  // namespace glyphmesh::detail

#endif
