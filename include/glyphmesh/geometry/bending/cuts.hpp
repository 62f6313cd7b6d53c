// Where the edges of a mesh are cut before it is bent. That depends on an edge's two ends alone, so surfaces that met
// along an edge still meet, though they share no vertices.
#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <utility>

#include "../../core/attributes.hpp"
#include "../vec3d.hpp"

namespace glyphmesh::detail {

// The whole number at or below a value, which is first held to a range that doubles count exactly.
inline std::int64_t whole_below(double value) {
    value = clamp(value, -0x1p50, 0x1p50);
    const auto whole = static_cast<std::int64_t>(value);
    return static_cast<double>(whole) > value ? whole - 1 : whole;
}

// A length of 0 asks for no such cuts.
struct Cuts {
    double x_spacing = 0;  // of planes across the x axis, one of which holds the origin
    double longest_edge = 0;
    // Planes across the z axis, one of which holds `z_start`, and the diagonals of the cells that the two kinds make.
    double z_spacing = 0;
    double z_start = 0;
    double slack = 1.0 / 2048;  // an end counts as on a plane within this share of the spacing

    // A triangle that has no longer edge, and crosses no plane, may be left out of the flips too.
    double short_edge = 0;

    static constexpr std::uint32_t length_ranks = 64;  // cuts by planes rank higher

    static constexpr bool is_by_plane(std::uint32_t rank) { return rank > length_ranks; }

    // 0 for an edge that stays whole. Making the cuts of higher rank first halves long edges again and again.
    [[nodiscard]] std::uint32_t rank_of(const Vec3d& from, const Vec3d& to) const {
        if (x_spacing > 0)
            if (const std::uint32_t rank = first_plane(from, to).rank; rank > 0) return rank;
        const double squared = dot(to - from, to - from);
        if (longest_edge == 0 || squared <= longest_edge * longest_edge) return 0;
        return bits_in(static_cast<std::uint64_t>(whole_below(square_root(squared) / longest_edge)) | 1U);
    }

    // Where an edge is cut, as a share of the way from the first end to the second. Swapping the ends may change the
    // last bits of that point: see `comes_before`.
    [[nodiscard]] double share_of(const Vec3d& from, const Vec3d& to) const {
        const Cut cut = x_spacing > 0 ? first_plane(from, to) : Cut{};
        return cut.rank > 0 ? cut.way / cut.whole_way : 0.5;
    }

    // The order in which an edge's ends are taken.
    static bool comes_before(const Vec3d& a, const Vec3d& b) {
        return a.x != b.x ? a.x < b.x : a.y != b.y ? a.y < b.y : a.z < b.z;
    }

private:
    struct Cut {
        std::uint32_t rank = 0;
        double way = 0;  // from the first end
        double whole_way = 0;
    };

    [[nodiscard]] Cut first_plane(const Vec3d& from, const Vec3d& to) const {
        const double u[] = {from.x / x_spacing, to.x / x_spacing};
        const Cut cut = at_planes(u[0], u[1], 3);
        return z_spacing == 0 ? cut : first_plane_with_bands(from, to, cut);
    }

    // Or `cut`, if that ranks higher.
    [[nodiscard]] GLYPHMESH_COLD Cut first_plane_with_bands(const Vec3d& from, const Vec3d& to, Cut cut) const {
        const double u[] = {from.x / x_spacing, to.x / x_spacing};
        const double v[] = {(from.z - z_start) / z_spacing, (to.z - z_start) / z_spacing};
        for (const Cut& other : {at_planes(v[0], v[1], 2), at_planes(u[0] - v[0], u[1] - v[1], 1)})
            if (other.rank > cut.rank) cut = other;
        return cut;
    }

    static std::uint32_t bits_in(std::uint64_t number) { return static_cast<std::uint32_t>(std::bit_width(number)); }

    // Of the whole numbers between two coordinates, the one that can be halved most often. Each kind of plane, from 1
    // to 3, has ranks of its own.
    [[nodiscard]] Cut at_planes(double from, double to, std::uint32_t kind) const {
        constexpr std::int64_t origin = std::int64_t{1} << 52U;  // keeps the numbers above 0
        const std::int64_t before = origin + whole_below(lesser(from, to) + slack);
        const std::int64_t last = origin + whole_below(greater(from, to) - slack);
        if (last <= before) return {};
        const std::uint32_t rank = bits_in(static_cast<std::uint64_t>(before ^ last));
        const std::int64_t plane = (last >> (rank - 1) << (rank - 1)) - origin;
        return {length_ranks + 3 * rank + kind, static_cast<double>(plane) - from, to - from};
    }
};

}  // namespace glyphmesh::detail
