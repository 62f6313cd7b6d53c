// A finished bevel, as seen from the front. Vertices on one ring share a level.
//
// The regular slopes come first. Their vertices stand in tracks, which run from the outline to the cap, and they all
// have the same pattern of triangles. The vertices and triangles of the other slopes are listed after them.
#pragma once

#include <cstdint>

#include "../../api/vectors.hpp"
#include "../columns.hpp"
#include "../region.hpp"

namespace glyphmesh::detail {

// What a vertex takes from the profile.
struct SlopeLevel {
    float z;     // a share of the bevel's thickness: -1 at the wall, 0 at the cap
    float lean;  // the normal's part along the bearing
    float rise;  // and along z
    float v;     // in EM, along the profile from the wall
};

// What a vertex takes from the outline.
struct Bearing {
    Vec2 outward;
    float u;  // in EM, along the loop
};

struct SlopeVertex {
    Vec2 at;  // in whole grid steps
    Bearing bearing;
    std::uint32_t level;
};

// A vertex on each of the first levels, along the trace of one point.
struct Track {
    Bearing bearing;  // at the outline
    float slide;      // what u gains by the last ring
    std::uint32_t point;
};

// Where all tracks cross one level.
struct TrackStep {
    std::uint32_t first_node;  // of the level's ring
    float share;               // of the whole inset
};

// A pattern of triangles that is repeated, with each of `starts` added to its corners, and then a list.
struct SlopeTriangles {
    Slice<Triangle> pattern;
    Slice<std::uint32_t> starts;
    Slice<Triangle> listed;

    [[nodiscard]] std::uint32_t patterned() const { return pattern.size * starts.size; }
};

inline Vec3 normal_of(const SlopeLevel& level, const Bearing& bearing) {
    return {bearing.outward.x * level.lean, bearing.outward.y * level.lean, level.rise};
}

struct BevelSurface {
    Slice<Point> nodes;  // of the relief's rings
    Slice<SlopeLevel> levels;
    Slice<TrackStep> steps;  // for the first levels
    Slice<Track> tracks;
    Slice<SlopeVertex> vertices;
    SlopeTriangles triangles;
    Cap cap;          // empty if every stroke has closed to a ridge
    float peak = 0;   // the greatest z
    float width = 0;  // along the profile, in EM
    // A hairline too thin for a ridge lies at the height of the wall's edge. With no wall, it would touch the far side.
    bool needs_wall = false;

    [[nodiscard]] std::uint32_t tracked() const { return tracks.size * steps.size; }
    [[nodiscard]] SlopeVertex vertex(std::uint32_t index) const {
        if (index >= tracked()) return vertices[index - tracked()];
        const auto& [bearing, slide, point] = tracks[index / steps.size];
        const std::uint32_t level = index % steps.size;
        return {to_floats(nodes[steps[level].first_node + point]),
                {bearing.outward, bearing.u + slide * steps[level].share},
                level};
    }
};

}  // namespace glyphmesh::detail
