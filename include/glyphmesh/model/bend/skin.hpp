// Skins: the patches of a bent solid as one mesh, whose nodes lie on a lattice where all can be decided exactly.
#pragma once

#include <bit>
#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/position_table.hpp"
#include "../../geometry/bending/meeting.hpp"
#include "../../geometry/box_tree.hpp"
#include "patch.hpp"

namespace glyphmesh::detail {

class Skin {
public:
    struct Corner {
        Vec3 normal;
        std::uint32_t node;
        bool is_of_cap;
    };

    // Vertices of one origin are one node, so patches that met still meet, whatever is moved.
    Slice<Vec3d> places;        // of the nodes: on the lattice, and such that floats can hold them
    Slice<Vec3d> origins;       // of the nodes, before they were bent
    Slice<Corner> corners;      // the vertices of all patches in turn
    Slice<Triangle> triangles;  // of corners

    // The lattice has at least `fineness` places to a step of the grid. It does not depend on the solid, so that
    // neighbours have the same.
    Skin(float grid_step, double fineness) {
        while (unit_ > double{grid_step} / fineness) unit_ /= 2;
        per_unit_ = 1 / unit_;
        grid_step_ = double{grid_step} * per_unit_;
    }

    [[nodiscard]] double grid_step() const { return grid_step_; }
    [[nodiscard]] bool holds(const Box& box) const { return double{reach_of(box)} < unit_ * lattice_reach / 2; }

    // In scratch.
    Result<> take(Slice<const Patch> patches, Arena& arena) {
        Counts counts;
        for (const Patch& patch : patches) {
            counts.vertices += patch.vertices.size;
            counts.triangles += patch.triangles.size;
        }
        if (!allocate(arena, counts.vertices, places) || !allocate(arena, counts.vertices, origins) ||
            !allocate(arena, counts.vertices, corners) || !allocate(arena, counts.triangles, triangles))
            return out_of_memory;

        const Arena::Scope scope(arena);
        Array<std::uint32_t> buckets(arena);
        if (!buckets.assign(std::bit_ceil(2 * counts.vertices), no_index)) return out_of_memory;
        const auto origin_of = [&](std::uint32_t node) { return node != no_index ? &origins[node] : nullptr; };
        const PositionTable table(std::span(buckets.data(), buckets.size()), origin_of);
        std::uint32_t node_count = 0;
        std::uint32_t base = 0;
        Triangle* triangle = triangles.data;
        for (const Patch& patch : patches) {
            for (std::uint32_t i = 0; i < patch.vertices.size; ++i) {
                origins[node_count] = patch.origins[i];
                const std::uint32_t node = table.claim(node_count);
                if (node == node_count) places[node_count++] = place_of(patch.vertices[i].position);
                corners[base + i] = {patch.vertices[i].normal, node, patch.is_cap};
            }
            for (const auto& [corner] : patch.triangles)
                *triangle++ = {{base + corner[0], base + corner[1], base + corner[2]}};
            base += patch.vertices.size;
        }
        places.size = origins.size = node_count;
        return {};
    }

    // Moves the vertices of the patches that it took to their nodes, and drops the triangles that are gone.
    void give(Slice<Patch> patches) const {
        const Corner* corner = corners.data;
        std::uint32_t triangle = 0;
        for (Patch& patch : patches) {
            for (Vertex& vertex : patch.vertices) vertex.position = position_of(places[corner++->node]);
            std::uint32_t kept = 0;
            for (const Triangle& own : patch.triangles)
                if (!is_gone(triangle++)) patch.triangles[kept++] = own;
            patch.triangles.size = kept;
        }
    }

    [[nodiscard]] Vec3d place_of(const Vec3& position) const {
        const auto whole = [&](float length) {
            return static_cast<double>(round_to_integer(double{length} * per_unit_));
        };
        return {whole(position.x), whole(position.y), whole(position.z)};
    }
    [[nodiscard]] Vec3 position_of(const Vec3d& place) const { return to_floats(place * unit_); }

    // Corners count round and round.
    [[nodiscard]] std::uint32_t node_at(std::uint32_t triangle, std::uint32_t corner) const {
        return corners[triangles[triangle].corner[corner % 3]].node;
    }

    [[nodiscard]] Facet facet_of(std::uint32_t triangle) const {
        const auto [a, b, c] = triangles[triangle].corner;
        return {{&places[corners[a].node], &places[corners[b].node], &places[corners[c].node]}};
    }

    // Two of its corners are one node. Its neighbours meet without it.
    [[nodiscard]] bool is_gone(std::uint32_t triangle) const {
        const auto [a, b, c] = facet_of(triangle).corner;
        return a == b || b == c || c == a;
    }

    [[nodiscard]] GLYPHMESH_COLD Box box_of(std::uint32_t triangle) const {
        const auto [a, b, c] = facet_of(triangle).corner;
        Box box{to_floats(*a), to_floats(*a)};
        include(box, to_floats(*b));
        include(box, to_floats(*c));
        return box;
    }

    // It has no area, or faces against its normals and is wide enough for that to mean something. Any part of a cap is,
    // or else the two sides of a hairline could change places. It is not gone, and `facet` is its own.
    [[nodiscard]] bool has_own_flaw(std::uint32_t triangle, const PlanarFacet& facet) const {
        if (!facet.has_area()) return true;
        double agreement = 0;
        for (const std::uint32_t corner : triangles[triangle].corner)
            agreement += dot(facet.normal, to_doubles(corners[corner].normal));
        if (agreement > 0 || corners[triangles[triangle].corner[0]].is_of_cap) return agreement <= 0;
        constexpr double leeway = 0.23;  // at a wide crease angle, normals may lie in their triangle's plane
        const auto [a, b, c] = facet.corner;
        const double longest = greater(greater(length_of(*b - *a), length_of(*c - *b)), length_of(*a - *c));
        return agreement < -leeway * length_of(facet.normal) && length_of(facet.normal) > grid_step_ * longest;
    }

private:
    double unit_ = 0x1p64;  // a power of two
    double per_unit_;
    double grid_step_;  // on the lattice
};

}  // namespace glyphmesh::detail
