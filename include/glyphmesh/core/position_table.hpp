// A hash table that finds the first of several things to stand at one position. It lies in the caller's memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "../api/vectors.hpp"
#include "numbers.hpp"

namespace glyphmesh::detail {

// An Entry is a small handle, such as an index. position_of(entry) points at its Vec3 or Vec3d, which must not change
// while the table holds it, and is null for a vacant bucket. Positions match if their bits do, but 0 matches -0.
template <class Entry, class PositionOf>
class PositionTable {
public:
    // The buckets are all vacant, and their number is a power of two above that of the positions.
    PositionTable(std::span<Entry> buckets, PositionOf position_of)
        : buckets_(buckets.data()), mask_(buckets.size() - 1), position_of_(position_of) {}

    // The first entry that claimed the same position: this one, if the position was free.
    [[nodiscard]] const Entry& claim(const Entry& entry) const {
        const auto& at = *position_of_(entry);
        for (auto bucket = static_cast<std::size_t>(hash_of(at));; ++bucket) {
            Entry& held = buckets_[bucket & mask_];
            const auto* const taken = position_of_(held);
            if (taken == nullptr) held = entry;
            if (taken == nullptr || is_same(*taken, at)) return held;
        }
    }

private:
    template <class Position>
    static std::uint64_t hash_of(const Position& p) {
        return mix(mix(mix(0, comparable_bits(p.x)), comparable_bits(p.y)), comparable_bits(p.z));
    }
    template <class Position>
    static bool is_same(const Position& a, const Position& b) {
        return comparable_bits(a.x) == comparable_bits(b.x) && comparable_bits(a.y) == comparable_bits(b.y) &&
               comparable_bits(a.z) == comparable_bits(b.z);
    }

    Entry* buckets_;
    std::size_t mask_;
    PositionOf position_of_;
};

}  // namespace glyphmesh::detail
