// The outline as walls and bevels see it: the columns of all its loops.
#pragma once

#include <cstddef>
#include <cstdint>

#include "columns.hpp"
#include "lane_columns.hpp"

namespace glyphmesh::detail {

struct Rim {
    Slice<Column> columns;
    Slice<std::uint32_t> edges;  // the edge that leaves point i runs from column edges[i] to the one after
};

inline std::uint32_t write_columns(Slice<const Point> loop, const Angle& crease, Column* columns, std::uint32_t count,
                                   std::uint32_t* edges) {
#if GLYPHMESH_HAS_LANES
    if (crease.cosine > 0)
        if (const std::uint32_t written = write_columns_in_fours(loop, crease, columns, count, edges)) return written;
#endif
    return write_plain_columns(loop, crease, columns, count, edges);
}

// Points that turn by less than `crease` are smooth. False when memory runs out.
[[nodiscard]] inline bool make_rim(const Loops& loops, const Angle& crease, Arena& arena, Rim& rim) {
    const std::size_t room = loops.points.size + std::size_t{3};  // write_columns_in_fours runs over
    Array<Column> columns(arena);
    if (!allocate(arena, room, rim.edges) || !columns.resize(2 * room)) return false;
    std::uint32_t count = 0;
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop)
        count = write_columns(loops.points_of(loop), crease, columns.data(), count, &rim.edges[loops.start(loop)]);
    columns.truncate(count);
    columns.shrink_to_fit();
    rim.columns = columns.slice();
    rim.edges.size = loops.points.size;
    return true;
}

}  // namespace glyphmesh::detail
