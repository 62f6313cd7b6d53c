// The library's one sort. Callers pack what they order into a key, so that its code exists once. The standard sorts
// would cost firmware a heap or more flash, and mispredict a branch for every other comparison.
#pragma once

#include <cstdint>
#include <cstring>
#include <utility>

#include "array.hpp"
#include "numbers.hpp"

namespace glyphmesh::detail {

struct Keyed {
    std::int64_t key;
    std::uint32_t index;
};

inline void insertion_sort(Keyed* first, const Keyed* end) {
    for (Keyed* next = first; next != end; ++next) {
        const Keyed item = *next;
        Keyed* place = next;
        for (; place != first && item.key < place[-1].key; --place) *place = place[-1];
        *place = item;
    }
}

inline void merge_runs(const Keyed* left, const Keyed* middle, const Keyed* end, Keyed* out) {
    const Keyed* right = middle;
    while (left != middle && right != end) {
        const bool from_right = right->key < left->key;
        *out++ = *(from_right ? right : left);
        right += static_cast<int>(from_right);
        left += static_cast<int>(!from_right);
    }
    while (left != middle) *out++ = *left++;
    while (right != end) *out++ = *right++;
}

// Equal keys keep their order. False when memory runs out.
[[nodiscard]] inline bool sort_keyed(Slice<Keyed> items, Arena& arena) {
    const std::uint32_t size = items.size;
    std::uint32_t run = size;
    while (run > 24) run = (run + 1) / 2;
    for (std::uint32_t start = 0; start < size; start += run)
        insertion_sort(items.data + start, items.data + lesser(start + run, size));
    if (run == size) return true;

    const Arena::Scope scope(arena);
    Keyed* from = items.data;
    auto* to = arena.allocate<Keyed>(size);
    if (to == nullptr) return false;
    for (; run < size; run *= 2, std::swap(from, to)) {
        for (std::uint32_t start = 0; start < size; start += 2 * run)
            merge_runs(from + start, from + lesser(start + run, size), from + lesser(start + 2 * run, size),
                       to + start);
    }
    if (from != items.data) std::memcpy(items.data, from, size * sizeof(Keyed));
    return true;
}

// Takes from the front of `items` all that have the first one's key.
inline Slice<const Keyed> take_equal_keys(Slice<const Keyed>& items) {
    const std::int64_t key = items[0].key;
    return take_while(items, [key](const Keyed& item) { return item.key == key; });
}

// The items are sorted.
inline bool has_key(Slice<const Keyed> items, std::int64_t key) {
    std::uint32_t low = 0;
    for (std::uint32_t high = items.size; low < high;) {
        const std::uint32_t middle = (low + high) / 2;
        if (items[middle].key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < items.size && items[low].key == key;
}

}  // namespace glyphmesh::detail
