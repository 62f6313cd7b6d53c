// A mesh with each position once, for CAD and mesh libraries.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "../core/numbers.hpp"
#include "../core/result.hpp"
#include "mesh.hpp"

namespace glyphmesh {

/// An indexed triangle list without normals or UVs. A solid is closed by its indices alone.
template <class Position>
struct Welded {
    std::vector<Position> positions{};     ///< In the order in which the triangles first name them.
    std::vector<std::uint32_t> indices{};  ///< Three for each triangle.
};

namespace detail {

// A hash table of a mesh's vertices, by position.
class PositionTable {
public:
    static constexpr std::uint32_t none = UINT32_MAX;

    // `slots` holds `none` throughout, and its size is a power of two above the number of vertices.
    PositionTable(const Vertex* vertices, std::uint32_t* slots, std::size_t slot_count)
        : vertices_(vertices), slots_(slots), mask_(slot_count - 1) {}

    // The first vertex that was asked about with the same position.
    [[nodiscard]] std::uint32_t first_like(std::uint32_t vertex) const {
        const Vec3& at = vertices_[vertex].position;
        const std::uint64_t hash =
            mix(mix(mix(0, comparable_bits(at.x)), comparable_bits(at.y)), comparable_bits(at.z));
        auto slot = static_cast<std::size_t>(hash & mask_);
        while (slots_[slot] != none && !is_same(vertices_[slots_[slot]].position, at)) slot = (slot + 1) & mask_;
        if (slots_[slot] == none) slots_[slot] = vertex;
        return slots_[slot];
    }

private:
    static bool is_same(const Vec3& a, const Vec3& b) {
        return comparable_bits(a.x) == comparable_bits(b.x) && comparable_bits(a.y) == comparable_bits(b.y) &&
               comparable_bits(a.z) == comparable_bits(b.z);
    }

    const Vertex* vertices_;
    std::uint32_t* slots_;
    std::size_t mask_;
};

}  // namespace detail

/// Joins the vertices that have exactly the same position, as an STL reader does, in linear time. Triangles keep their
/// order and winding; one with two corners in the same place is left out. Glyphs that touch share vertices, so set
/// Options::merge for a manifold. `Position` is any type that can be made as Position{x, y, z} from floats.
/// Indices that are out of range or do not come in threes give ErrorCode::bad_outline.
template <class Position = Vec3>
Result<Welded<Position>> weld(const Mesh& mesh) {
    using detail::PositionTable;
    if (mesh.indices.size() % 3 != 0) return Error(ErrorCode::bad_outline, "the mesh's indices do not come in threes");
    std::size_t slot_count = 1;
    while (slot_count < 2 * mesh.vertices.size()) slot_count *= 2;
    std::vector<std::uint32_t> slots(slot_count, PositionTable::none);
    std::vector<std::uint32_t> numbers(mesh.vertices.size(), PositionTable::none);
    const PositionTable table(mesh.vertices.data(), slots.data(), slot_count);

    Welded<Position> welded;
    welded.indices.reserve(mesh.indices.size());
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        std::uint32_t corners[3] = {mesh.indices[first], mesh.indices[first + 1], mesh.indices[first + 2]};
        for (std::uint32_t& corner : corners) {
            if (corner >= mesh.vertices.size() || corner == PositionTable::none)
                return Error(ErrorCode::bad_outline, "the mesh has an index out of range");
            corner = table.first_like(corner);
        }
        if (corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0]) continue;
        for (const std::uint32_t corner : corners) {
            if (numbers[corner] == PositionTable::none) {
                numbers[corner] = static_cast<std::uint32_t>(welded.positions.size());
                const Vec3& at = mesh.vertices[corner].position;
                welded.positions.push_back(Position{at.x, at.y, at.z});
            }
            welded.indices.push_back(numbers[corner]);
        }
    }
    return welded;
}

}  // namespace glyphmesh
