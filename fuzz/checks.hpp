// What must hold for every result. A check that fails ends the program, and libFuzzer saves the input.
#pragma once

#include <cstdint>
#include <glyphmesh/api/mesh.hpp>
#include <glyphmesh/api/options.hpp>
#include <glyphmesh/core/outline.hpp>
#include <span>
#include <vector>

namespace fuzz {

namespace gm = glyphmesh;

[[noreturn]] void fail(const char* fault);

inline void require(bool holds, const char* fault) {
    if (!holds) fail(fault);
}

// A sink that keeps all that it is told. It declines what would make a run slow.
struct Recording {
    gm::Mesh mesh;
    std::vector<gm::GlyphInfo> solids;

    bool begin_glyph(const gm::GlyphInfo& info);
    void vertex(const gm::Vertex& added);
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);
    gm::MeshSpans<std::uint32_t> append(gm::Counts counts);
};

// Each solid is as announced, closed and, within 64 EM of the origin, manifold and facing outward; so is the whole
// of a merged text in one colour. There, a small one does not cross itself either. A map promises only that it is
// closed.
void check_solids(const Recording& recording, const gm::Options& options, float em_size);
void check_same(const gm::Mesh& a, const gm::Mesh& b);
void check_hull(std::span<const gm::Vec3> points, std::span<const std::uint32_t> indices);
// Away from its edges, the mesh covers just those points around which an outline of straight lines winds.
void check_fill(const gm::Mesh& mesh, gm::Outline outline, const gm::Options& options, float em_size);
// The triangles have the polygon's area, and none is turned over.
void check_triangles(std::span<const gm::Vec2> points, std::span<const std::uint32_t> hole_starts,
                     std::span<const std::uint32_t> indices);

}  // namespace fuzz
