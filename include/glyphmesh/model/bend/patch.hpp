// Bends one surface: it is cut finely enough, and then its vertices move.
#pragma once

#include <cstdint>
#include <optional>

#include "../../api/sink.hpp"
#include "../../api/transform.hpp"
#include "../../core/function_ref.hpp"
#include "../../core/space.hpp"
#include "../../geometry/bending/refine.hpp"
#include "../../solid/surface.hpp"

namespace glyphmesh::detail {

// A surface of a solid, written out. Its triangles count from its own first vertex.
struct Patch {
    Part part;
    Slice<Vertex> vertices;
    Slice<Tangent> tangents;
    Slice<Triangle> triangles;
    Slice<const Vec3d> origins;  // where each vertex lay before the last bend
    bool is_cap;                 // it faced along z at first
};

inline Box bounds_of(Slice<const Patch> patches) {
    std::optional<Box> box;
    for (const Patch& patch : patches) {
        for (const Vertex& vertex : patch.vertices) {
            if (!box) box = Box{vertex.position, vertex.position};
            include(*box, vertex.position);
        }
    }
    return box.value_or(Box{});
}

// In scratch.
inline Result<Patch> patch_of(const Surface& surface, const Placement& placement, Arena& arena) {
    Patch patch{surface.part, {}, {}, {}, {}, true};
    if (!allocate(arena, surface.counts.vertices, patch.vertices) ||
        !allocate(arena, surface.counts.vertices, patch.tangents) ||
        !allocate(arena, surface.counts.triangles, patch.triangles))
        return out_of_memory;
    for (std::uint32_t i = 0; i < patch.vertices.size; ++i) {
        patch.vertices[i] = surface.vertex(i, placement);
        patch.tangents[i] = surface.tangent(i, patch.vertices[i]);
        patch.is_cap = patch.is_cap && magnitude(patch.vertices[i].normal.z) == 1;
    }
    for (std::uint32_t i = 0; i < patch.triangles.size; ++i) patch.triangles[i] = surface.triangle(i);
    return patch;
}

// Gives a point's new place as the offset, and what becomes of a small step from it along each axis.
using PointBender = FunctionRef<Transform(const Vec3d&)>;

// Gives the direction unit length, which a blend lacks. One that is squashed to nothing points as it did.
inline void turn_to(Vec3d turned, Vec3& direction) {
    if (dot(turned, turned) == 0) turned = to_doubles(direction);
    if (const double square = dot(turned, turned); square > 0)
        direction = to_floats(turned * (1 / square_root(square)));
}

// In doubles, where no scale overflows.
inline void move_vertex(const Transform& bent, Vertex& vertex, Tangent& tangent) {
    const Vec3d x = to_doubles(bent.x_axis);
    const Vec3d y = to_doubles(bent.y_axis);
    const Vec3d z = to_doubles(bent.z_axis);
    const Vec3d normal = to_doubles(vertex.normal);
    const Vec3d along = to_doubles(tangent.direction);
    const float sign = dot(x, cross(y, z)) < 0 ? -1.0F : 1.0F;
    vertex.position = bent.offset;
    turn_to((cross(y, z) * normal.x + cross(z, x) * normal.y + cross(x, y) * normal.z) * double{sign}, vertex.normal);
    turn_to(x * along.x + y * along.y + z * along.z, tangent.direction);
    tangent.handedness *= sign;
}

// The new arrays are in scratch. Each triangle, given or made, takes one unit from `budget`.
inline Result<> bend_patch(Patch& patch, const Cuts& cuts, PointBender bend, Budget& budget, Arena& arena) {
    Slice<Vec3d> points;
    if (!allocate(arena, patch.vertices.size, points)) return out_of_memory;
    for (std::uint32_t i = 0; i < points.size; ++i) points[i] = to_doubles(patch.vertices[i].position);
    GLYPHMESH_LET(refined, Refiner(cuts, budget, arena).run(points, patch.triangles));

    Patch bent{patch.part, {}, {}, refined.triangles, refined.points, patch.is_cap};
    if (!allocate(arena, refined.points.size, bent.vertices) || !allocate(arena, refined.points.size, bent.tangents))
        return out_of_memory;
    for (std::uint32_t i = 0; i < points.size; ++i) {
        bent.vertices[i] = patch.vertices[i];
        bent.tangents[i] = patch.tangents[i];
    }
    std::uint32_t added = points.size;
    for (const auto& [from, to, exact_share] : refined.blends) {
        const auto mix = [share = static_cast<float>(exact_share)](float a, float b) { return a + (b - a) * share; };
        const auto mix_each = [&](Vec3 a, Vec3 b) { return Vec3{mix(a.x, b.x), mix(a.y, b.y), mix(a.z, b.z)}; };
        const Vertex& a = bent.vertices[from];
        const Vertex& b = bent.vertices[to];
        const Vec3 normal = mix_each(a.normal, b.normal);
        const Vec3 tangent = mix_each(bent.tangents[from].direction, bent.tangents[to].direction);
        bent.vertices[added] = {{}, normal, {mix(a.uv.x, b.uv.x), mix(a.uv.y, b.uv.y)}};
        bent.tangents[added++] = {cross(cross(normal, tangent), normal), bent.tangents[from].handedness};
    }
    // In batches, so that the roots and quotients of several vertices are under way at once.
    constexpr std::uint32_t batch = 16;
    Transform moves[batch];
    for (std::uint32_t first = 0; first < bent.vertices.size; first += batch) {
        const std::uint32_t count = lesser(batch, bent.vertices.size - first);
        for (std::uint32_t i = 0; i < count; ++i) moves[i] = bend(refined.points[first + i]);
        for (std::uint32_t i = 0; i < count; ++i)
            move_vertex(moves[i], bent.vertices[first + i], bent.tangents[first + i]);
    }
    patch = bent;
    return {};
}

// Leaves out triangles with two corners in one place. Their neighbours then meet without them.
inline void drop_collapsed(Patch& patch) {
    std::uint32_t kept = 0;
    for (const Triangle& triangle : patch.triangles) {
        const Vec3& a = patch.vertices[triangle.corner[0]].position;
        const Vec3& b = patch.vertices[triangle.corner[1]].position;
        const Vec3& c = patch.vertices[triangle.corner[2]].position;
        if (a != b && b != c && c != a) patch.triangles[kept++] = triangle;
    }
    patch.triangles.size = kept;
}

}  // namespace glyphmesh::detail
