// Anti-aliasing for flat text: a rim of triangles that a vertex shader spreads to one pixel.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "result.hpp"
#include "sink.hpp"
#include "vectors.hpp"

namespace glyphmesh {

/// An edge of an outline, near one of its ends. Both vectors are 0 at a vertex that is not on an outline.
struct SkirtEdge {
    Vec3 along{};   ///< From its start to its end.
    Vec3 across{};  ///< From the edge, at right angles through the ink, to where the ink ends.
    friend constexpr bool operator==(const SkirtEdge&, const SkirtEdge&) = default;
};

/// For the shader in docs/games.md. Each corner of an outline has three, which differ only in `side`.
struct SkirtVertex {
    Vec3 position{};
    SkirtEdge before{};  ///< The edge that ends here.
    SkirtEdge after{};   ///< The edge that starts here.
    /// 0 for a vertex of the cap, which moves inward. -1 moves outward from `before`, and 1 from `after`.
    float side = 0;
    std::uint32_t source = 0;  ///< The index of the vertex that it was made from, for its UV, normal or colour.
    friend constexpr bool operator==(const SkirtVertex&, const SkirtVertex&) = default;
};

/// The bytes of scratch that `skirt` needs for a mesh of at most this size. They need no alignment.
constexpr std::size_t skirt_scratch_size(Counts flat) { return 16 * flat.vertices + 120 * flat.triangles + 64; }

/// Copies a flat mesh, such as a text of depth 0, and adds a skirt along each edge that only one triangle has. The
/// skirt has no width until a shader moves its vertices, so one mesh serves every size and view. Glyphs may lie in
/// different planes, or be bent. The winding stays, but the triangles of a cap may be chosen anew.
///
/// It fills `vertices` and `indices` from their starts, never reads them, and gives the counts. A Mesher's mesh
/// with V vertices and T triangles gives at most 3 V vertices and T + 3 V triangles. It allocates nothing, and takes
/// n log n time.
///
/// After an error nothing has been written. A solid, numbers that are not finite, or indices that make no surface give
/// ErrorCode::bad_outline; too little scratch, out_of_memory; too little room or too narrow an index, sink_full.
Result<Counts> skirt(std::span<const Vertex> flat_vertices, std::span<const std::uint32_t> flat_indices,
                     std::span<SkirtVertex> vertices, std::span<std::uint32_t> indices, std::span<std::byte> scratch);
/// The same with 16-bit indices.
Result<Counts> skirt(std::span<const Vertex> flat_vertices, std::span<const std::uint16_t> flat_indices,
                     std::span<SkirtVertex> vertices, std::span<std::uint16_t> indices, std::span<std::byte> scratch);

}  // namespace glyphmesh
