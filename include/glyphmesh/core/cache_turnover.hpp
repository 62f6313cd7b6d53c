// Keeps an animation from filling the cache with glyphs that are never asked for again.
//
// A variant is a font, at its axis values, with its settings. A text whose weight or size moves has new variants in
// every frame, where a still scene, however large, soon has no more. So time is told in new variants: an entry that has
// gone unused while many came is recycled, and the cache grows only when there is none. A variant that comes back is
// not new, so an animation that loops is kept from its second round.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

#include "cache_entries.hpp"
#include "limits.hpp"
#include "numbers.hpp"

namespace glyphmesh::detail {

class CacheTurnover {
public:
    // A vacant entry for a key that is about to be stored, or null if the cache should grow.
    CacheEntry* recycle(const CacheKey& key, std::size_t size, CacheEntries& entries) {
        if (is_new_variant(key) && ++new_variants_ % limits::cache_variants == 0) {
            stale_before_ = std::exchange(period_start_, entries.now());
            may_have_stale_ = new_variants_ > limits::cache_variants;
        }
        CacheEntry* const entry = may_have_stale_ ? entries.reclaim_unused_since(stale_before_, size) : nullptr;
        may_have_stale_ = entry != nullptr;  // so the ring is searched in vain only once a period
        return entry;
    }

private:
    // One that was pushed out of its slot counts as new again, which only makes time pass a little faster.
    bool is_new_variant(const CacheKey& key) {
        const std::uint64_t hash = mix(mix(0, key.font), key.settings);
        const auto mark = static_cast<std::uint16_t>(hash >> 48U);
        return std::exchange(seen_[(hash >> 32U) % std::size(seen_)], mark) != mark;
    }

    std::uint16_t seen_[4096] = {};
    std::uint64_t new_variants_ = 0;
    std::uint32_t period_start_ = 0;
    std::uint32_t stale_before_ = 0;  // the start of the period before this one
    bool may_have_stale_ = false;
};

}  // namespace glyphmesh::detail
