// An arena, and a cache in its kept bytes that gives way whenever scratch needs the room.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <utility>

#include "arena.hpp"
#include "cache_entries.hpp"
#include "cache_turnover.hpp"
#include "limits.hpp"
#include "numbers.hpp"

namespace glyphmesh::detail {

enum class CacheKind : std::uint32_t {
    form,
    drafted_form,
    loops,
    ink,
    shaping,
    blank_glyphs,
    plain_glyphs,
    tiles,
    terraces
};

// What `find` and `store` return stays valid only until the next `store` or scratch allocation, and under
// AddressSanitizer is poisoned then. Whoever needs an entry for longer copies it: allocate, then find it again.
class Workspace {
public:
    explicit Workspace(const Allocator& allocator) : arena(allocator) { cache_.recycle = recycle; }
    explicit Workspace(std::span<std::byte> buffer) : arena(buffer) {}

    Workspace(Workspace&&) noexcept = default;
    Workspace& operator=(Workspace&& other) noexcept {
        arena = static_cast<Arena&&>(other.arena);  // exchanges the two
        std::swap(work, other.work);
        std::swap(cache_, other.cache_);
        return *this;
    }
    ~Workspace() = default;

    Arena arena;
    struct {
        float factor = 1;
        Canceller canceller{};
    } work;  // what each call's Allowance is made from

    // One fact for each of the last few fonts, which is needed too often to be looked up in the cache.
    static constexpr std::uint32_t font_note_count = 8;
    std::uint32_t font_notes[font_note_count] = {};

    // The bytes stored under the key, or null. What it took to make them counts towards the arena's peak, because in a
    // buffer of that size they might have to be made again just here.
    [[nodiscard]] void* find(const CacheKey& key) {
        CacheEntry* entry = entries().find(key);
        if (entry == nullptr) {
            arena.begin_job();
            return nullptr;
        }
        arena.count_as_used(entry->scratch_size);
        return arena.lend(entry + 1, entry->size - sizeof(CacheEntry));
    }

    // Bytes to fill, aligned to 8, for a key that `find` has missed. Null means only that it will not be cached.
    [[nodiscard]] void* store(const CacheKey& key, std::size_t size) {
        arena.end_loan();
        if (size > cache_.budget / 2 || arena.allowance.stop_reason() != nullptr) return nullptr;
        CacheEntry* entry = vacant_entry(key, Arena::padded(size) + sizeof(CacheEntry));
        if (entry == nullptr) return nullptr;
        entries().occupy(*entry, key, arena.job_size());
        return arena.lend(entry + 1, size);
    }

    void clear_cache() { arena.drop_kept(); }

    // A cache that is larger already is emptied, and its memory given back.
    void set_cache_budget(std::size_t bytes) {
        cache_.budget = bytes;
        if (arena.kept_size() > bytes) arena.release_kept();
    }

private:
    CacheEntries& entries() {
        if (cache_.epoch != arena.kept_epoch() || arena.kept_size() == 0) cache_.kept = {};
        cache_.epoch = arena.kept_epoch();
        return cache_.kept.entries;
    }

    static CacheEntry* recycle(Workspace& self, const CacheKey& key, std::size_t size) {
        auto& [entries, turnover] = self.cache_.kept;
        if (turnover == nullptr) {
            const std::size_t kept = self.arena.kept_size();
            const bool is_due = kept >= limits::small_cache_bytes && kept + sizeof(CacheTurnover) <= self.cache_.budget;
            void* const memory = is_due ? self.arena.keep(sizeof(CacheTurnover)) : nullptr;
            if (memory == nullptr) return nullptr;
            turnover = new (memory) CacheTurnover;
        }
        return turnover->recycle(key, size, entries);
    }

    CacheEntry* vacant_entry(const CacheKey& key, std::size_t size) {
        CacheEntries& all = entries();
        const std::size_t most = lesser(cache_.budget, arena.room_to_keep());
        if (size > most) return nullptr;
        if (cache_.recycle != nullptr) {
            if (CacheEntry* recycled = cache_.recycle(*this, key, size)) return recycled;
        }
        if (arena.kept_size() <= most - size) {
            if (void* memory = arena.keep(size)) return &all.extend(memory, size);
        }
        return all.reclaim(size);
    }

    // What points into the arena's kept bytes, and so goes with them.
    struct Kept {
        CacheEntries entries;
        CacheTurnover* turnover = nullptr;
    };

    struct Cache {
        Kept kept;
        std::uint64_t epoch = 0;
        std::size_t budget = limits::cache_bytes;
        // Null in the caller's buffer, where growing costs nothing, so that firmware does not link it.
        CacheEntry* (*recycle)(Workspace&, const CacheKey&, std::size_t) = nullptr;
    };
    Cache cache_;
};

}  // namespace glyphmesh::detail
