// A finished mesh without thickness, whose triangles know their neighbours.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>

#include "../api/result.hpp"
#include "../api/sink.hpp"
#include "../core/array.hpp"
#include "../core/sort.hpp"
#include "../core/space.hpp"
#include "../geometry/triangulation.hpp"

namespace glyphmesh::detail {

// The rim is the edges that have no twin. Triangles are joined by their indices alone, so glyphs that touch or overlap
// stay apart.
struct Sheet : Triangulation {
    std::span<const Vertex> vertices;

    [[nodiscard]] std::uint32_t edge_count() const { return twins.size; }
    [[nodiscard]] bool is_rim(std::uint32_t edge) const { return twins[edge] == no_index; }
    [[nodiscard]] const Vertex& start(std::uint32_t edge) const { return vertices[origin(edge)]; }

    // The rim edges that come before and after a rim edge, found by turning about its ends.
    [[nodiscard]] std::uint32_t rim_before(std::uint32_t edge) const {
        while (!is_rim(previous(edge))) edge = twins[previous(edge)];
        return previous(edge);
    }
    [[nodiscard]] std::uint32_t rim_after(std::uint32_t edge) const {
        while (!is_rim(next(edge))) edge = twins[next(edge)];
        return next(edge);
    }

    // From the start of one edge to the start of another.
    [[nodiscard]] Vec3 step(std::uint32_t from, std::uint32_t to) const {
        const Vec3& a = start(from).position;
        const Vec3& b = start(to).position;
        return {b.x - a.x, b.y - a.y, b.z - a.z};
    }
    // The same, of unit length; or 0 if they are too close to have a direction.
    [[nodiscard]] Vec3 direction(std::uint32_t from, std::uint32_t to) const {
        const Vec3 whole = step(from, to);
        const float square = dot(whole, whole);
        return square > 1e-36F ? scaled(whole, 1 / square_root(square)) : Vec3{};
    }

    // Fills in the twins.
    Result<> link(Arena& arena) const {
        const Arena::Scope scope(arena);
        Slice<Keyed> edges;
        if (!allocate(arena, edge_count(), edges)) return out_of_memory;
        for (std::uint32_t edge = 0; edge < edge_count(); ++edge) {
            const std::uint32_t from = origin(edge);
            const std::uint32_t to = origin(next(edge));
            if (from == to) return Error(ErrorCode::bad_outline, "a triangle of the mesh names one vertex twice");
            edges[edge] = {std::int64_t{lesser(from, to)} << 32 | greater(from, to), edge};
            twins[edge] = no_index;
        }
        if (!sort_keyed(edges, arena)) return out_of_memory;
        for (Slice<const Keyed> rest = edges; !rest.empty();) {
            const Slice<const Keyed> same = take_equal_keys(rest);
            if (same.size == 1) continue;
            if (same.size > 2 || origin(same[0].index) == origin(same[1].index))
                return Error(ErrorCode::bad_outline, "two triangles of the mesh lie on the same side of an edge");
            join(same[0].index, same[1].index);
        }
        return {};
    }

    // Flips edges towards the Delaunay triangulation. Only the shapes depend on it, so it stops short on the rare
    // outline that would take quadratic time.
    Result<> remove_slivers(Arena& arena) const {
        const Arena::Scope scope(arena);
        Array<std::uint32_t> suspects(arena);
        if (!suspects.reserve(edge_count() + 4)) return out_of_memory;
        std::uint64_t flips_left = std::uint64_t{16} * edge_count();
        for (std::uint32_t first = 0; first < edge_count(); ++first) {
            suspects.push_reserved(first);
            while (!suspects.empty()) {
                const std::uint32_t edge = suspects.pop();
                if (is_rim(edge) || !should_flip(edge)) continue;
                if (flips_left-- == 0 || suspects.size() > edge_count()) return {};
                const std::uint32_t twin = twins[edge];
                flip(edge);
                for (const std::uint32_t side : {edge, twin, next(edge), next(twin)}) suspects.push_reserved(side);
            }
        }
        return {};
    }

private:
    [[nodiscard]] float cosine_opposite(std::uint32_t edge) const {
        return dot(direction(previous(edge), edge), direction(previous(edge), next(edge)));
    }

    // Whether the two angles that face an edge are clearly over a half turn. On a bend, a flip would move the surface.
    [[nodiscard]] bool should_flip(std::uint32_t edge) const {
        const std::uint32_t twin = twins[edge];
        for (const std::uint32_t corner : {twin, previous(edge), previous(twin)})
            if (start(corner).normal != start(edge).normal) return false;
        return origin(previous(edge)) != origin(previous(twin)) &&
               cosine_opposite(edge) + cosine_opposite(twin) < -1e-5F;
    }
};

}  // namespace glyphmesh::detail
