// Joins the vertices of a finished mesh that have one position.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "../api/weld.hpp"
#include "../core/linkage.hpp"
#include "../core/position_table.hpp"

namespace glyphmesh::detail {

GLYPHMESH_INLINE Result<Welded<Vec3>> weld_positions(const Mesh& mesh) {
    if (mesh.indices.size() % 3 != 0) return Error(ErrorCode::bad_outline, "the mesh's indices do not come in threes");
    constexpr std::uint32_t none = UINT32_MAX;
    std::vector<std::uint32_t> buckets(std::bit_ceil(2 * mesh.vertices.size()), none);
    std::vector<std::uint32_t> numbers(mesh.vertices.size(), none);
    const auto position_of = [vertices = mesh.vertices.data()](std::uint32_t vertex) {
        return vertex == none ? nullptr : &vertices[vertex].position;
    };
    const PositionTable table{std::span(buckets), position_of};

    Welded<Vec3> welded;
    welded.indices.reserve(mesh.indices.size());
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        std::uint32_t corners[3] = {mesh.indices[first], mesh.indices[first + 1], mesh.indices[first + 2]};
        for (std::uint32_t& corner : corners) {
            if (corner >= mesh.vertices.size() || corner == none)
                return Error(ErrorCode::bad_outline, "the mesh has an index out of range");
            corner = table.claim(corner);
        }
        if (corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0]) continue;
        for (const std::uint32_t corner : corners) {
            if (numbers[corner] == none) {
                numbers[corner] = static_cast<std::uint32_t>(welded.positions.size());
                welded.positions.push_back(mesh.vertices[corner].position);
            }
            welded.indices.push_back(numbers[corner]);
        }
    }
    return welded;
}

}  // namespace glyphmesh::detail
