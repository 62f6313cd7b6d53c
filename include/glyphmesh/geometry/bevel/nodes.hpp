// The points of a bevel's surface. Each gets a position of its own, or joining equal positions would pinch the mesh.
#pragma once

#include <cstdint>

#include "../../core/array.hpp"
#include "../../core/numbers.hpp"
#include "../../core/vectors.hpp"
#include "../loops.hpp"
#include "vec2d.hpp"

namespace glyphmesh::detail {

// x and y are in grid steps. z is a share of the bevel's thickness: -1 at the wall, 0 at the cap.
using BevelPoint = Vec3;

struct SlopeVertex {
    BevelPoint at;
    Vec3 normal;
    Vec2 uv;  // in EM: along the loop, and along the profile from the wall
};

// Rounds x and y to half steps, which survive adding a glyph's pen, and parts nodes that then coincide by one level
// of height. Stepping sideways instead would turn triangles over, and merging them would pinch.
class NodePlacer {
public:
    NodePlacer(std::uint32_t levels, const Array<SlopeVertex>& vertices, Arena& arena)
        : levels_(static_cast<std::int32_t>(levels)),
          level_share_(1 / static_cast<float>(levels)),
          vertices_(vertices),
          arena_(arena) {}

    // Level 0 is the outline's alone.
    void set_height(double share) {
        level_ = greater<std::int32_t>(1, round_to_integer<std::int32_t>(share * levels_));
    }

    [[nodiscard]] bool make_room(std::uint32_t count) {
        const std::size_t needed = (std::size_t{placed_} + count) * 3 / 2;
        if (needed <= table_.size) return true;
        const Slice<std::uint32_t> old = table_;
        if (!allocate(arena_, needed + old.size / 2, table_)) return false;
        for (std::uint32_t& slot : table_) slot = no_index;
        for (const std::uint32_t slot : old)
            if (slot != no_index) claim(vertices_[slot >> tag_bits].at, slot >> tag_bits);
        return true;
    }

    // The next vertex to be added must lie at the result.
    BevelPoint place(const Vec2d& at) {
        // Far from the origin the floats are coarser than half a step, and the table has to see that.
        const auto rounded = [](double value) {
            return static_cast<float>(round_to_integer<std::int32_t>(clamp(2 * value, -0x1p30, 0x1p30))) * 0.5F;
        };
        BevelPoint point{rounded(at.x), rounded(at.y), 0};
        std::int32_t step = level_ > levels_ / 2 ? -1 : 1;
        for (std::int32_t level = level_;; level += step) {
            if (level == 0) {
                level = level_ + 1;
                step = 1;
            }
            point.z = static_cast<float>(level - levels_) * level_share_;
            if (claim(point, vertices_.size())) {
                ++placed_;
                return point;
            }
            ++collisions_;
        }
    }

    // Since the last call. Many nodes in one place take quadratic time.
    std::uint32_t take_collisions() { return std::exchange(collisions_, 0); }

private:
    // A slot holds a vertex above a few bits of its hash, which spare most probes a read of the vertex.
    static constexpr std::uint32_t tag_bits = 6;

    // False if a node is there already.
    bool claim(const BevelPoint& point, std::uint32_t vertex) {
        std::uint64_t hash =
            (std::uint64_t{bits_of(point.x)} << 32U | bits_of(point.y)) ^ bits_of(point.z) * 0xD6E8'FEB8'6659'FD93U;
        hash = ((hash ^ hash >> 29U) * 0x9E37'79B9'7F4A'7C15U) >> 32U;
        const auto tag = static_cast<std::uint32_t>(hash % (1U << tag_bits));
        auto index = static_cast<std::uint32_t>(hash * table_.size >> 32U);
        for (; table_[index] != no_index; index = index + 1 == table_.size ? 0 : index + 1) {
            if (table_[index] % (1U << tag_bits) == tag && vertices_[table_[index] >> tag_bits].at == point)
                return false;
        }
        GLYPHMESH_ASSERT(vertex < no_index >> tag_bits);  // limits::bevel_points and bevel_steps see to that
        table_[index] = vertex << tag_bits | tag;
        return true;
    }

    std::int32_t levels_;
    float level_share_;
    std::int32_t level_ = 1;
    const Array<SlopeVertex>& vertices_;
    Arena& arena_;
    Slice<std::uint32_t> table_;  // one slot for each node, by open addressing
    std::uint32_t placed_ = 0;
    std::uint32_t collisions_ = 0;
};

}  // namespace glyphmesh::detail
