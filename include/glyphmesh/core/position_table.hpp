// A hash table that finds the first of several things to stand at one position. It lies in the caller's memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "../api/vectors.hpp"
#include "numbers.hpp"

namespace glyphmesh::detail {

// An Entry is a small handle, such as an index, and position_of(entry) gives its Vec3, which must not change while
// the table holds it. Positions match if their bits do, but 0 matches -0.
template <class Entry, class PositionOf>
class PositionTable {
public:
    // `buckets` holds `vacant` throughout, and its size is a power of two above the number of positions.
    PositionTable(std::span<Entry> buckets, Entry vacant, PositionOf position_of)
        : buckets_(buckets.data()), mask_(buckets.size() - 1), vacant_(vacant), position_of_(position_of) {}

    // The first entry that claimed the same position: this one, if the position was free.
    [[nodiscard]] Entry claim(Entry entry) const {
        const Vec3& at = position_of_(entry);
        auto bucket = static_cast<std::size_t>(hash_of(at) & mask_);
        while (buckets_[bucket] != vacant_ && !is_same(position_of_(buckets_[bucket]), at))
            bucket = (bucket + 1) & mask_;
        if (buckets_[bucket] == vacant_) buckets_[bucket] = entry;
        return buckets_[bucket];
    }

private:
    static std::uint64_t hash_of(const Vec3& p) {
        return mix(mix(mix(0, comparable_bits(p.x)), comparable_bits(p.y)), comparable_bits(p.z));
    }
    static bool is_same(const Vec3& a, const Vec3& b) {
        return comparable_bits(a.x) == comparable_bits(b.x) && comparable_bits(a.y) == comparable_bits(b.y) &&
               comparable_bits(a.z) == comparable_bits(b.z);
    }

    Entry* buckets_;
    std::size_t mask_;
    Entry vacant_;
    PositionOf position_of_;
};

}  // namespace glyphmesh::detail
