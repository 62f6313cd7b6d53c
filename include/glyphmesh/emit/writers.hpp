// Writes runs of a surface's vertices and indices, one at a time, as solid/surface.hpp defines them.
#pragma once

#include <cstdint>

#include "../solid/surface.hpp"

namespace glyphmesh::detail {

// A run of a surface's vertices or triangles. On a wall both numbers are even.
struct Batch {
    std::uint32_t first;
    std::uint32_t count;
};

struct Numbering {
    std::uint32_t base;  // the index of the surface's first vertex
    bool turned;         // triangles run the other way round than their list has them
};

// `triangles` is a wall or a list.
template <class Triangles, class Index>
void write_plain_indices(const Triangles& triangles, Numbering numbering, Batch batch, Index* out) {
    for (std::uint32_t i = batch.first; i < batch.first + batch.count; ++i)
        for (const std::uint32_t corner : triangle_of(triangles, i, numbering.turned).corner)
            *out++ = static_cast<Index>(numbering.base + corner);
}

// lane_writers.hpp overloads these two where it can. The batch is not empty.

template <class Kind>
void write_vertices(const Kind& kind, Facing facing, Placement at, Batch batch, Vertex* out) {
    for (std::uint32_t i = 0; i < batch.count; ++i) out[i] = kind.vertex(batch.first + i, facing, at);
}

template <class Triangles, class Index>
void write_indices(const Triangles& triangles, Numbering numbering, Batch batch, Index* out) {
    write_plain_indices(triangles, numbering, batch, out);
}

}  // namespace glyphmesh::detail
