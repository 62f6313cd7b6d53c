// Skins: the patches of a bent solid as one mesh, whose nodes lie on a lattice where all can be decided exactly.
#pragma once

#include <bit>
#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/position_table.hpp"
#include "../../geometry/bending/meeting.hpp"
#include "../../geometry/box_tree.hpp"
#include "patch.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// All that it allocates lies in the Scope in which it was made.
class Skin {
public:
    // Vertices of one origin are one node, so patches that met still meet, whatever is moved.
    struct Node {
        Vec3d place;  // on the lattice, and such that floats can hold it
        Vec3d origin;
    };
    struct Corner {
        Vertex vertex;
        Tangent tangent;
        std::uint32_t node;
        std::uint32_t patch;
        bool is_of_cap;
    };

    Array<Node> nodes;
    Array<Corner> corners;
    Array<Triangle> triangles;  // of corners

    // The lattice has at least `fineness` places to a step of the grid. It does not depend on the solid, so that
    // neighbours have the same.
    Skin(float grid_step, double fineness, Arena& arena)
        : nodes(arena), corners(arena), triangles(arena), arena_(arena) {
        while (unit_ > double{grid_step} / fineness) unit_ /= 2;
        grid_step_ = double{grid_step} / unit_;
    }

    [[nodiscard]] double grid_step() const { return grid_step_; }
    [[nodiscard]] bool holds(const Box& box) const { return double{reach_of(box)} < unit_ * lattice_reach / 2; }

    Result<> take(Slice<const Patch> patches) {
        std::size_t corner_count = 0;
        for (const Patch& patch : patches) corner_count += patch.vertices.size;
        if (!nodes.reserve(corner_count + 1) || !corners.reserve(corner_count)) return out_of_memory;
        Array<std::uint32_t> buckets(arena_);
        if (!buckets.assign(std::bit_ceil(2 * corner_count), no_index)) return out_of_memory;
        const auto origin_of = [&](std::uint32_t node) { return node != no_index ? &nodes[node].origin : nullptr; };
        const PositionTable table(std::span(buckets.data(), buckets.size()), origin_of);
        for (std::uint32_t index = 0; index < patches.size; ++index) {
            const Patch& patch = patches[index];
            const std::uint32_t base = corners.size();
            for (std::uint32_t i = 0; i < patch.vertices.size; ++i) {
                nodes.push_reserved({place_of(patch.vertices[i].position), patch.origins[i]});
                const std::uint32_t node = table.claim(nodes.size() - 1);
                if (node != nodes.size() - 1) nodes.pop();
                corners.push_reserved({patch.vertices[i], patch.tangents[i], node, index, patch.is_cap});
            }
            if (!triangles.make_room(patch.triangles.size)) return out_of_memory;
            for (const auto& [corner] : patch.triangles)
                triangles.push_reserved({{base + corner[0], base + corner[1], base + corner[2]}});
        }
        return {};
    }

    // The patches' new arrays are in scratch.
    Result<> give(Slice<Patch> patches) const {
        Slice<std::uint32_t> numbers;
        if (!allocate(arena_, corners.size(), numbers)) return out_of_memory;
        for (std::uint32_t index = 0; index < patches.size; ++index) {
            Array<Vertex> vertices(arena_);
            Array<Tangent> tangents(arena_);
            Array<Triangle> kept(arena_);
            for (std::uint32_t i = 0; i < numbers.size; ++i) {
                const auto& [vertex, tangent, node, patch, is_of_cap] = corners[i];
                if (patch != index) continue;
                numbers[i] = vertices.size();
                if (!vertices.push({position_of(nodes[node].place), vertex.normal, vertex.uv}) ||
                    !tangents.push(tangent))
                    return out_of_memory;
            }
            for (std::uint32_t i = 0; i < triangles.size(); ++i) {
                const auto [a, b, c] = triangles[i].corner;
                if (corners[a].patch == index && !is_gone(i) && !kept.push({{numbers[a], numbers[b], numbers[c]}}))
                    return out_of_memory;
            }
            patches[index] = {patches[index].part,  vertices.slice(), tangents.slice(), kept.slice(), {},
                              patches[index].is_cap};
        }
        return {};
    }

    [[nodiscard]] Vec3d place_of(const Vec3& position) const {
        const auto whole = [&](float length) { return static_cast<double>(round_to_integer(double{length} / unit_)); };
        return {whole(position.x), whole(position.y), whole(position.z)};
    }
    [[nodiscard]] Vec3 position_of(const Vec3d& place) const { return to_floats(place * unit_); }

    // Corners count round and round.
    [[nodiscard]] std::uint32_t node_at(std::uint32_t triangle, std::uint32_t corner) const {
        return corners[triangles[triangle].corner[corner % 3]].node;
    }

    [[nodiscard]] Facet facet_of(std::uint32_t triangle) const {
        const auto [a, b, c] = triangles[triangle].corner;
        return {{&nodes[corners[a].node].place, &nodes[corners[b].node].place, &nodes[corners[c].node].place}};
    }

    // Two of its corners are one node. Its neighbours meet without it.
    [[nodiscard]] bool is_gone(std::uint32_t triangle) const {
        const auto [a, b, c] = facet_of(triangle).corner;
        return a == b || b == c || c == a;
    }

    [[nodiscard]] Box box_of(std::uint32_t triangle) const {
        const auto [a, b, c] = facet_of(triangle).corner;
        Box box{to_floats(*a), to_floats(*a)};
        include(box, to_floats(*b));
        include(box, to_floats(*c));
        return box;
    }

    [[nodiscard]] bool has_area(std::uint32_t triangle) const {
        return facet_of(triangle).viewpoint() != Vec3d{0, 0, 0};
    }

    // It faces against its normals, and is wide enough for that to mean something. Any part of a cap is, or else the
    // two sides of a hairline could change places.
    [[nodiscard]] bool is_turned_over(std::uint32_t triangle) const {
        const auto [a, b, c] = facet_of(triangle).corner;
        const Vec3d facing = cross(*b - *a, *c - *a);
        double agreement = 0;
        for (const std::uint32_t corner : triangles[triangle].corner)
            agreement += dot(facing, to_doubles(corners[corner].vertex.normal));
        if (agreement > 0 || corners[triangles[triangle].corner[0]].is_of_cap) return agreement <= 0;
        constexpr double leeway = 0.23;  // at a wide crease angle, normals may lie in their triangle's plane
        const double longest = greater(greater(length_of(*b - *a), length_of(*c - *b)), length_of(*a - *c));
        return agreement < -leeway * length_of(facing) && length_of(facing) > grid_step_ * longest;
    }

private:
    Arena& arena_;
    double unit_ = 0x1p64;
    double grid_step_;  // on the lattice
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
