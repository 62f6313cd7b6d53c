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

namespace glyphmesh::detail {

// Half-edge h is the side of triangle h / 3 that leaves its corner h % 3. The rim is the edges that have no twin.
// Triangles are joined by their indices alone, so glyphs that touch or overlap stay apart.
struct Sheet {
    static constexpr std::uint32_t none = UINT32_MAX;

    std::span<const Vertex> vertices;
    Slice<std::uint32_t> origins;
    Slice<std::uint32_t> twins;

    static constexpr std::uint32_t next(std::uint32_t edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
    static constexpr std::uint32_t previous(std::uint32_t edge) { return next(next(edge)); }
    [[nodiscard]] bool is_rim(std::uint32_t edge) const { return twins[edge] == none; }
    [[nodiscard]] const Vertex& start(std::uint32_t edge) const { return vertices[origins[edge]]; }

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
        if (!allocate(arena, origins.size, edges)) return out_of_memory;
        for (std::uint32_t edge = 0; edge < origins.size; ++edge) {
            const std::uint32_t from = origins[edge];
            const std::uint32_t to = origins[next(edge)];
            if (from == to) return Error(ErrorCode::bad_outline, "a triangle of the mesh names one vertex twice");
            edges[edge] = {std::int64_t{lesser(from, to)} << 32 | greater(from, to), edge};
            twins[edge] = none;
        }
        if (!sort_keyed(edges, arena)) return out_of_memory;
        for (Slice<const Keyed> rest = edges; !rest.empty();) {
            const Slice<const Keyed> same = take_equal_keys(rest);
            if (same.size == 1) continue;
            if (same.size > 2 || origins[same[0].index] == origins[same[1].index])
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
        if (!suspects.reserve(origins.size + 4)) return out_of_memory;
        std::uint64_t flips_left = std::uint64_t{16} * origins.size;
        for (std::uint32_t first = 0; first < origins.size; ++first) {
            suspects.push_reserved(first);
            while (!suspects.empty()) {
                const std::uint32_t edge = suspects.pop();
                if (is_rim(edge) || !should_flip(edge)) continue;
                if (flips_left-- == 0 || suspects.size() > origins.size) return {};
                const std::uint32_t twin = twins[edge];
                flip(edge);
                for (const std::uint32_t side : {edge, twin, next(edge), next(twin)}) suspects.push_reserved(side);
            }
        }
        return {};
    }

private:
    void join(std::uint32_t a, std::uint32_t b) const {
        if (a != none) twins[a] = b;
        if (b != none) twins[b] = a;
    }

    [[nodiscard]] float cosine_opposite(std::uint32_t edge) const {
        return dot(direction(previous(edge), edge), direction(previous(edge), next(edge)));
    }

    // Whether the two angles that face an edge are clearly over a half turn. On a bend, a flip would move the surface.
    [[nodiscard]] bool should_flip(std::uint32_t edge) const {
        const std::uint32_t twin = twins[edge];
        for (const std::uint32_t corner : {twin, previous(edge), previous(twin)})
            if (start(corner).normal != start(edge).normal) return false;
        return origins[previous(edge)] != origins[previous(twin)] &&
               cosine_opposite(edge) + cosine_opposite(twin) < -1e-5F;
    }

    // Swaps an inner edge for the other diagonal of its two triangles. The four outer sides are then `edge`, its former
    // twin and the one after each.
    void flip(std::uint32_t edge) const {
        const std::uint32_t twin = twins[edge];
        const std::uint32_t beyond_edge = twins[previous(edge)];
        const std::uint32_t beyond_twin = twins[previous(twin)];
        origins[edge] = origins[previous(twin)];
        origins[twin] = origins[previous(edge)];
        join(edge, beyond_twin);
        join(twin, beyond_edge);
        join(previous(edge), previous(twin));
    }
};

}  // namespace glyphmesh::detail
