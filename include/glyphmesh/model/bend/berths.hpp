// Guesses the sector and the layer of each triangle of a bent solid, from where it lay before.
#pragma once

#include <cstdint>

#include "../../geometry/bending/sieve.hpp"
#include "patch.hpp"

namespace glyphmesh::detail {

// The solid lay in `box`, and each sector was `width` wide and turns by `turn` degrees. A width of 0 gives one sector.
// The depth is divided into shelves, and a layer is a run of shelves that faces and slopes reach. In scratch.
inline Result<Berths> berths_of(Slice<const Patch> patches, const Box& box, double width, double turn, Arena& arena) {
    constexpr std::uint32_t shelves = 64;
    constexpr std::uint32_t upright = UINT32_MAX;
    const double sectors_per_unit = width > 0 ? 1 / width : 0;
    const auto first = static_cast<double>(whole_below(double{box.low.x} * sectors_per_unit));
    const double last = double{box.high.x} * sectors_per_unit - first;
    const double shelves_per_unit = (shelves - 1) / greater(double{box.high.z - box.low.z}, 1e-30);
    const auto shelf_at = [&](double z) {
        return static_cast<std::uint32_t>(clamp((z - double{box.low.z}) * shelves_per_unit, 0.0, shelves - 1.0));
    };

    Array<Berth> berths(arena);
    std::uint64_t reached = 0;  // a bit for each shelf
    for (const Patch& patch : patches) {
        if (!berths.make_room(patch.triangles.size)) return out_of_memory;
        for (const auto& [corner] : patch.triangles) {
            const Vec3d& a = patch.origins[corner[0]];
            const Vec3d& b = patch.origins[corner[1]];
            const Vec3d& c = patch.origins[corner[2]];
            const double sector = clamp((a.x + b.x + c.x) * (sectors_per_unit / 3) - first, 0.0, last);
            Berth berth{static_cast<std::uint32_t>(sector), upright};
            constexpr double least_cosine = 0.1;  // a steeper one may face away within its sector
            if (const Vec3d facing = cross(b - a, c - a);
                facing.z * facing.z > least_cosine * least_cosine * dot(facing, facing)) {
                const std::uint32_t low = shelf_at(lesser(lesser(a.z, b.z), c.z));
                const std::uint32_t high = shelf_at(greater(greater(a.z, b.z), c.z));
                reached |= (std::uint64_t{2} << high) - (std::uint64_t{1} << low);
                berth.layer = 2 * low + (facing.z < 0 ? 1 : 0);  // by its shelf, until the runs are known
            }
            berths.push_reserved(berth);
        }
    }

    std::uint32_t run_at[shelves];
    for (std::uint32_t shelf = 0, run = 0; shelf < shelves; ++shelf) {
        run_at[shelf] = run;
        if ((reached >> shelf & 3U) == 1) ++run;
    }
    for (Berth& berth : berths)
        berth.layer = berth.layer == upright ? Berth::no_layer : 2 * run_at[berth.layer / 2] + berth.layer % 2;
    return Berths{berths.slice(), static_cast<std::uint32_t>(last) + 1, (first + 0.5) * turn, turn};
}

}  // namespace glyphmesh::detail
