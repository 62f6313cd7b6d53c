// An arena, and a cache in its kept bytes that gives way whenever scratch needs the room.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <utility>

#include "arena.hpp"
#include "limits.hpp"
#include "numbers.hpp"

namespace glyphmesh::detail {

enum class CacheKind : std::uint32_t { solid, hull, ink, shaping };

struct CacheKey {
    std::uint64_t font;      // the font's fingerprint
    std::uint64_t settings;  // a hash of all else that shapes the entry
    std::uint32_t item;      // a glyph id, for instance
    CacheKind kind;
    friend constexpr bool operator==(const CacheKey&, const CacheKey&) = default;
};

// What `find` and `store` return stays valid only until the next `store` or scratch allocation. Whoever needs an
// entry for longer copies it: allocate, then find it again.
class Workspace {
public:
    explicit Workspace(const Allocator& allocator) : arena(allocator) {}
    explicit Workspace(std::span<std::byte> buffer) : arena(buffer) {}

    Workspace(Workspace&&) noexcept = default;
    Workspace& operator=(Workspace&& other) noexcept {
        arena = static_cast<Arena&&>(other.arena);  // exchanges the two
        std::swap(root_, other.root_);
        std::swap(epoch_, other.epoch_);
        return *this;
    }
    ~Workspace() = default;

    Arena arena;

    // The bytes stored under the key, or null. What it took to make them counts towards the arena's peak, because in a
    // buffer of that size they might have to be made again just here.
    [[nodiscard]] void* find(const CacheKey& key) {
        Entry* entry = *link_to(key);
        if (entry == nullptr) {
            arena.begin_job();
            return nullptr;
        }
        arena.count_as_used(entry->scratch_size);
        return entry + 1;
    }

    // Bytes to fill, aligned to 8, for the key that `find` last missed. Null means only that it will not be cached.
    [[nodiscard]] void* store(const CacheKey& key, std::size_t size) {
        if (size > limits::cache_bytes / 2) return nullptr;
        size += sizeof(Entry);
        void* memory = arena.kept_size() + size <= limits::cache_bytes ? arena.keep(size) : nullptr;
        if (memory == nullptr) {
            arena.drop_kept();
            memory = arena.keep(size);
            if (memory == nullptr) return nullptr;
        }
        auto* entry = new (memory) Entry{key, arena.job_size(), {}};
        *link_to(key) = entry;
        return entry + 1;
    }

    void clear_cache() { arena.drop_kept(); }

private:
    // Entries form a trie on the bits of their hash, which needs no table and never rehashes.
    static constexpr unsigned bits_per_level = 3;
    struct alignas(8) Entry {
        CacheKey key;
        std::size_t scratch_size;
        Entry* children[1U << bits_per_level];
    };

    Entry** link_to(const CacheKey& key) {
        if (epoch_ != arena.kept_epoch() || arena.kept_size() == 0) root_ = nullptr;
        epoch_ = arena.kept_epoch();
        Entry** link = &root_;
        for (std::uint64_t hash = mix(key.font ^ key.settings, key.item); *link != nullptr && (*link)->key != key;
             hash <<= bits_per_level) {
            link = &(*link)->children[hash >> (64 - bits_per_level)];
        }
        return link;
    }

    Entry* root_ = nullptr;
    std::uint64_t epoch_ = 0;
};

}  // namespace glyphmesh::detail
