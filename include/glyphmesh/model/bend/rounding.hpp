// Mends a bent solid where rounding to floats has joined points that were apart.
#pragma once

#include <bit>
#include <cstdint>

#include "../../core/limits.hpp"
#include "../../core/position_table.hpp"
#include "patch.hpp"

namespace glyphmesh::detail {

// Cuts through the two sides of a needle can round to one point, which would pinch the solid. The later vertex is moved
// on by a float's last place. Vertices of one origin all end in one place, so patches that met still meet.
class PointSeparator {
public:
    explicit PointSeparator(PointBender bend) : bend_(bend) {}

    Result<> run(Slice<Patch> patches, Arena& arena) {
        std::size_t count = 0;
        for (const Patch& patch : patches) count += patch.vertices.size;
        const Arena::Scope scope(arena);
        Slice<Owner> buckets;
        if (!allocate(arena, std::bit_ceil(count + count / 2 + 1), buckets)) return out_of_memory;
        for (Owner& owner : buckets) owner = {};
        const Owners owners({buckets.data, buckets.size}, PlaceOf{});
        for (const Patch& patch : patches)
            for (std::uint32_t i = 0; i < patch.vertices.size; ++i)
                settle(patch.vertices[i].position, patch.origins[i], owners);
        return {};
    }

private:
    // The first vertex to take a place.
    struct Owner {
        const Vec3* place = nullptr;
        const Vec3d* origin = nullptr;
    };
    struct PlaceOf {
        const Vec3* operator()(const Owner& owner) const { return owner.place; }
    };
    using Owners = PositionTable<Owner, PlaceOf>;

    // Far from the origin, whole details round to a point. Moving all of those apart would only distort the solid.
    static constexpr int most_moves = 8;

    void settle(Vec3& place, const Vec3d& origin, const Owners& owners) const {
        const Owner vertex{&place, &origin};
        const Vec3d& rival = *owners.claim(vertex).origin;
        if (rival == origin) return;
        const Vec3 step = least_step(place, origin, origin - rival);
        for (int moves = 0; moves < most_moves; ++moves) {
            place = {place.x + step.x, place.y + step.y, place.z + step.z};
            if (*owners.claim(vertex).origin == origin) return;
        }
    }

    // A step that floats can show at `place`, in the direction that the bend gives to `away`.
    [[nodiscard]] Vec3 least_step(const Vec3& place, const Vec3d& origin, const Vec3d& away) const {
        const Transform bent = bend_(origin);
        const Vec3d direction =
            to_doubles(bent.x_axis) * away.x + to_doubles(bent.y_axis) * away.y + to_doubles(bent.z_axis) * away.z;
        const double length = length_of(direction);
        if (length == 0) return {};
        const double last_place = greater(length_of(to_doubles(place)), double{limits::least_length}) * 0x1p-23;
        return to_floats(direction * (last_place / length));
    }

    PointBender bend_;
};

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
