// The tracks and triangles of a relief's regular slopes. They are written slope by slope, which suits a vertex cache.
#pragma once

#include <cstdint>

#include "../rim.hpp"
#include "bevel_surface.hpp"
#include "sweep.hpp"

namespace glyphmesh::detail {

// Gives the surface its steps, and its pattern of triangles. A creased ring has two steps. False when memory runs out.
GLYPHMESH_COLD inline bool lay_pattern(Slice<const Ring> rings, std::uint32_t ring_size, BevelSurface& surface,
                                       Arena& arena) {
    const Ring& last = rings[rings.size - 1];
    const std::uint32_t height = last.level + 1;
    if (!allocate(arena, height, surface.steps) || !allocate(arena, 2 * (rings.size - 1), surface.triangles.pattern))
        return false;
    Triangle* triangle = surface.triangles.pattern.data;
    for (std::uint32_t number = 0; const Ring& ring : rings) {
        const TrackStep step{number++ * ring_size, static_cast<float>(ring.inset / last.inset)};
        surface.steps[ring.level] = surface.steps[ring.level_after()] = step;
        if (&ring == &last) break;
        const BandFacets band(ring.level_after(), ring.level_after() + height, 1);
        *triangle++ = band.lower;
        *triangle++ = band.upper;
    }
    return true;
}

// A smooth end of a slope keeps its u. A sharp one travels along the edge, and its u is measured from the other end if
// that is smooth, so that it is not stretched. This is what each end's u gains by the last ring.
inline Vec2 slides_of(const Relief& relief, EdgeWalk::Ends slope, bool starts_sharp, bool ends_sharp,
                      const Column* columns) {
    const Vec2 outward = columns[starts_sharp ? 0 : 1].normal;
    const auto travel = [&](std::uint32_t point) {
        const Vec2 way = to_floats(relief.nodes[relief.first_on_top + point] - relief.nodes[point]);
        return (outward.x * way.y - outward.y * way.x) * (1.0F / grid_per_em);
    };
    const float at_start = travel(slope.from);
    const float at_end = travel(slope.to);
    const float reference = !starts_sharp ? at_start : !ends_sharp ? at_end : 0;
    return {at_start - reference, at_end - reference};
}

// A track for each column of the rim that has a regular slope beside it, from the loop `first_loop` on. Notes each
// one's first vertex in `column_vertices`. The surface has its steps. False when memory runs out.
inline bool lay_tracks(const Loops& loops, const Relief& relief, const Rim& rim, std::uint32_t first_loop,
                       Slice<std::uint32_t> column_vertices, BevelSurface& surface, Arena& arena) {
    if (!allocate(arena, rim.edges.size, surface.triangles.starts) ||
        !allocate(arena, rim.columns.size, surface.tracks))
        return false;
    const std::uint32_t height = surface.steps.size;
    std::uint32_t slope_count = 0;
    std::uint32_t track_count = 0;
    const auto is_sharp = [&](std::uint32_t previous, std::uint32_t point) {
        return rim.columns[rim.edges[previous] + 1].normal != rim.columns[rim.edges[point]].normal;
    };
    for (std::uint32_t loop = first_loop; loop < loops.ends.size; ++loop) {
        const std::uint32_t start = loops.start(loop);
        const std::uint32_t end = loops.ends[loop];
        bool ends_sharp = is_sharp(end - 1, start);
        for (std::uint32_t point = start; point < end; ++point) {
            const std::uint32_t next = point + 1 < end ? point + 1 : start;
            const bool starts_sharp = std::exchange(ends_sharp, is_sharp(point, next));
            if (!relief.traces[point].after_is_regular) continue;
            const std::uint32_t first = rim.edges[point];
            const Column* columns = &rim.columns[first];
            const Vec2 slides = starts_sharp || ends_sharp
                                    ? slides_of(relief, {point, next}, starts_sharp, ends_sharp, columns)
                                    : Vec2{};
            if (column_vertices[first] == no_index) {
                column_vertices[first] = track_count * height;
                surface.tracks[track_count++] = {{columns[0].normal, columns[0].u}, slides.x, point};
            }
            surface.triangles.starts[slope_count++] = column_vertices[first];
            column_vertices[first + 1] = track_count * height;
            surface.tracks[track_count++] = {{columns[1].normal, columns[1].u}, slides.y, next};
        }
    }
    surface.triangles.starts.size = slope_count;
    arena.shrink(surface.tracks.data, surface.tracks.size * sizeof(Track), track_count * sizeof(Track));
    surface.tracks.size = track_count;
    return true;
}

}  // namespace glyphmesh::detail
