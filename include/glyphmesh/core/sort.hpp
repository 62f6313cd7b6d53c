// The library's one sort. Callers pack what they order into 64-bit keys, so that its code exists once.
#pragma once

#include <algorithm>
#include <cstdint>

#include "array.hpp"

namespace glyphmesh::detail {

inline void sort_keys(Slice<std::uint64_t> keys) { std::sort(keys.begin(), keys.end()); }

// A key that sorts by `order` and carries `index`.
constexpr std::uint64_t sort_key(std::int32_t order, std::uint32_t index) {
    return std::uint64_t{static_cast<std::uint32_t>(order) ^ 0x8000'0000U} << 32U | index;
}
constexpr std::uint32_t index_of_key(std::uint64_t key) { return static_cast<std::uint32_t>(key); }

// For keys that leave no bits for an index. Equal keys keep the order of their indices.
struct Keyed {
    std::int64_t key;
    std::uint32_t index;
    friend constexpr bool operator<(const Keyed& a, const Keyed& b) {
        return a.key < b.key || (a.key == b.key && a.index < b.index);
    }
};

inline void sort_keyed(Slice<Keyed> items) { std::sort(items.begin(), items.end()); }

}  // namespace glyphmesh::detail
