// The library's one sort. Callers pack what they order into a key, so that its code exists once. std::sort would cost
// firmware more flash, and every user more compile time.
#pragma once

#include <cstdint>

#include "array.hpp"

namespace glyphmesh::detail {

// Ordered by key, and equal keys by index.
struct Keyed {
    std::int64_t key;
    std::uint32_t index;
    friend constexpr bool operator<(const Keyed& a, const Keyed& b) {
        return a.key < b.key || (a.key == b.key && a.index < b.index);
    }
};

inline void insertion_sort(Slice<Keyed> items, std::uint32_t gap) {
    for (std::uint32_t i = gap; i < items.size; ++i) {
        const Keyed item = items[i];
        std::uint32_t place = i;
        for (; place >= gap && item < items[place - gap]; place -= gap) items[place] = items[place - gap];
        items[place] = item;
    }
}

inline void sift_down(Slice<Keyed> heap, std::uint32_t place, Keyed item) {
    for (std::uint32_t child = 2 * place + 1; child < heap.size; place = child, child = 2 * child + 1) {
        if (child + 1 < heap.size && heap[child] < heap[child + 1]) ++child;
        if (!(item < heap[child])) break;
        heap[place] = heap[child];
    }
    heap[place] = item;
}

// Shell's sort is the quicker for a glyph's worth, and a heap bounds the time for any order of more.
inline void sort_keyed(Slice<Keyed> items) {
    if (items.size <= 4096) {
        for (std::uint32_t gap = items.size / 8; gap > 3; gap /= 3) insertion_sort(items, gap | 1U);
        return insertion_sort(items, 1);
    }
    for (std::uint32_t place = items.size / 2; place-- > 0;) sift_down(items, place, items[place]);
    while (--items.size > 0) {
        const Keyed last = items.data[items.size];
        items.data[items.size] = items[0];
        sift_down(items, 0, last);
    }
}

}  // namespace glyphmesh::detail
