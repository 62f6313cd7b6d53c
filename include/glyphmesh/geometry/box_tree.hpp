// Finds which of many boxes meet another.
#pragma once

#include <bit>
#include <cstdint>

#include "../core/attributes.hpp"
#include "../core/sort.hpp"
#include "../core/space.hpp"
#include "loops.hpp"

namespace glyphmesh::detail {

constexpr bool meet(const Box& a, const Box& b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y &&
           a.low.z <= b.high.z && b.low.z <= a.high.z;
}

constexpr Box box_round(const Box& a, const Box& b) {
    return {{lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y), lesser(a.low.z, b.low.z)},
            {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y), greater(a.high.z, b.high.z)}};
}

// Node n holds nodes 2n and 2n + 1. The leaves are the boxes, in the order in which a Z curve passes their centres.
class BoxTree {
public:
    // In scratch.
    GLYPHMESH_COLD Result<> build(Slice<const Box> boxes, Arena& arena) {
        constexpr Box nothing{{3e38F, 3e38F, 3e38F}, {-3e38F, -3e38F, -3e38F}};
        first_leaf_ = std::bit_ceil(boxes.size);
        if (!allocate(arena, std::size_t{2} * first_leaf_, nodes_) || !allocate(arena, boxes.size, order_) ||
            !allocate(arena, boxes.size, leaf_of_))
            return out_of_memory;
        Box whole = nothing;
        for (const Box& box : boxes) whole = box_round(whole, box);
        for (std::uint32_t i = 0; i < boxes.size; ++i) order_[i] = {place_on_curve(centre_of(boxes[i]), whole), i};
        if (!sort_keyed(order_, arena)) return out_of_memory;
        for (std::uint32_t i = 0; i < first_leaf_; ++i) {
            nodes_[first_leaf_ + i] = i < boxes.size ? boxes[order_[i].index] : nothing;
            if (i < boxes.size) leaf_of_[order_[i].index] = first_leaf_ + i;
        }
        for (std::size_t node = first_leaf_; node-- > 1;)
            nodes_[node] = box_round(nodes_[2 * node], nodes_[2 * node + 1]);
        return {};
    }

    // Makes one of the boxes hold another too.
    void enlarge(std::uint32_t index, const Box& box) const {
        for (std::uint32_t node = leaf_of_[index]; node > 0; node /= 2) nodes_[node] = box_round(nodes_[node], box);
    }

    // Calls `visit` with the index of each box that meets this one.
    GLYPHMESH_NOINLINE void for_each_meeting(const Box& box, FunctionRef<void(std::uint32_t)> visit,
                                             std::uint32_t node = 1) const {
        if (!meet(nodes_[node], box)) return;
        if (node >= first_leaf_) return visit(index_at(node));
        for_each_meeting(box, visit, 2 * node);
        for_each_meeting(box, visit, 2 * node + 1);
    }

private:
    [[nodiscard]] std::uint32_t index_at(std::uint32_t leaf) const { return order_[leaf - first_leaf_].index; }

    static std::int64_t place_on_curve(const Vec3& point, const Box& whole) {
        constexpr std::uint32_t bits = 21;
        const float extent = greater(greater(whole.high.x - whole.low.x, whole.high.y - whole.low.y),
                                     greater(whole.high.z - whole.low.z, 1e-30F));
        const auto cell = [&](float offset) {
            return static_cast<std::uint32_t>(offset / extent * ((1U << bits) - 1));
        };
        const std::uint32_t x = cell(point.x - whole.low.x);
        const std::uint32_t y = cell(point.y - whole.low.y);
        const std::uint32_t z = cell(point.z - whole.low.z);
        std::int64_t place = 0;
        for (std::uint32_t bit = bits; bit-- > 0;)
            place = place * 8 + ((x >> bit & 1U) << 2U | (y >> bit & 1U) << 1U | (z >> bit & 1U));
        return place;
    }

    Slice<Box> nodes_;
    Slice<Keyed> order_;
    Slice<std::uint32_t> leaf_of_;
    std::uint32_t first_leaf_ = 1;
};

// With a margin all round.
inline Box flat_box_of(const GridBox& box, std::int32_t margin = 0) {
    return {{static_cast<float>(box.low.x - margin), static_cast<float>(box.low.y - margin), 0},
            {static_cast<float>(box.high.x + margin), static_cast<float>(box.high.y + margin), 0}};
}

inline Box flat_box_of(Point a, Point b, std::int32_t margin = 0) {
    GridBox box;
    box.include(a);
    box.include(b);
    return flat_box_of(box, margin);
}

}  // namespace glyphmesh::detail
