// The cache's entries, which never move. A trie finds them by key, and a ring finds those that can make way.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>

#include "debugging.hpp"
#include "numbers.hpp"

namespace glyphmesh::detail {

enum class CacheKind : std::uint32_t;

struct CacheKey {
    std::uint64_t font;      // the font's fingerprint
    std::uint64_t settings;  // a hash of all else that shapes the entry
    std::uint32_t item;      // a glyph id, for instance
    CacheKind kind;
    friend constexpr bool operator==(const CacheKey&, const CacheKey&) = default;
};

// The header of a stretch of the cache's memory. The stored bytes follow it.
struct alignas(8) CacheEntry {
    static constexpr unsigned bits_per_level = 3;

    CacheKey key{};
    CacheEntry* children[1U << bits_per_level]{};  // in the trie
    CacheEntry* next = nullptr;                    // in the ring
    std::size_t size = 0;                          // with this header
    std::size_t scratch_size = 0;                  // what it took to make the stored bytes
    std::uint32_t last_used = 0;
    bool vacant = true;

    [[nodiscard]] std::byte* start() { return reinterpret_cast<std::byte*>(this); }
    [[nodiscard]] bool adjoins(CacheEntry& other) { return start() + size == other.start(); }
};

// A trie on the bits of the keys' hashes, with an entry at every node. It needs no table and never rehashes.
class CacheTrie {
public:
    [[nodiscard]] CacheEntry* find(const CacheKey& key) { return *link_to(key); }
    [[nodiscard]] std::uint32_t size() const { return size_; }

    void insert(CacheEntry& entry) {
        CacheEntry** link = link_to(entry.key);
        GLYPHMESH_ASSERT(*link == nullptr);
        *link = &entry;
        ++size_;
    }

    // Any leaf below the entry can take its place, since their hashes begin alike.
    void remove(CacheEntry& entry) {
        CacheEntry** link = link_to(entry.key);
        CacheEntry** leaf_link = link;
        while (CacheEntry** child = link_to_any_child(**leaf_link)) leaf_link = child;
        CacheEntry* leaf = *leaf_link;
        *leaf_link = nullptr;
        if (leaf != &entry) {
            std::memcpy(leaf->children, entry.children, sizeof entry.children);
            *link = leaf;
        }
        --size_;
    }

private:
    CacheEntry** link_to(const CacheKey& key) {
        CacheEntry** link = &root_;
        for (std::uint64_t hash = mix(key.font ^ key.settings, key.item); *link != nullptr && (*link)->key != key;
             hash <<= CacheEntry::bits_per_level) {
            link = &(*link)->children[hash >> (64 - CacheEntry::bits_per_level)];
        }
        return link;
    }

    static CacheEntry** link_to_any_child(CacheEntry& entry) {
        for (CacheEntry*& child : entry.children) {
            if (child != nullptr) return &child;
        }
        return nullptr;
    }

    CacheEntry* root_ = nullptr;
    std::uint32_t size_ = 0;
};

// Once the memory is full, a hand goes round the ring and looks for neighbours that together can hold a new entry.
// An entry's age is the number of lookups since its own, and is judged against the number of entries:
//
// - Under half as many, it is in use and stays. That holds for half of the entries at most.
// - Over eight times as many, it is idle and goes.
// - Between the two, it goes for one newcomer in eight. A text that is too large for the cache then keeps most of what
//   fits, where it would otherwise push out each of its glyphs just before coming round to it again.
class CacheEntries {
public:
    [[nodiscard]] CacheEntry* find(const CacheKey& key) {
        ++lookups_;
        CacheEntry* entry = trie_.find(key);
        if (entry != nullptr) entry->last_used = lookups_;
        return entry;
    }

    // Makes a vacant entry of more memory. Memory that adjoins the last or precedes the first stays next to it.
    CacheEntry& extend(void* memory, std::size_t size) {
        CacheEntry& entry = *new (memory) CacheEntry{.size = size};
        if (last_ == nullptr) {
            entry.next = hand_ = last_ = &entry;
            return entry;
        }
        entry.next = last_->next;
        last_->next = &entry;
        if (!entry.adjoins(*entry.next)) last_ = &entry;
        return entry;
    }

    // Evicts entries to make a vacant one of at least `size` bytes. Null if those at the hand should stay.
    [[nodiscard]] CacheEntry* reclaim(std::size_t size) {
        if (hand_ == nullptr) return nullptr;
        const bool favoured = mix(0, lookups_) >> 32U < UINT32_MAX / favoured_one_in;
        for (unsigned attempt = 0; attempt < most_attempts; ++attempt) {
            CacheEntry& first = *hand_;
            std::size_t room = 0;
            bool all_idle = true;
            CacheEntry* last = &first;
            for (; !is_in_use(*last); last = last->next) {
                room += last->size;
                all_idle = all_idle && is_idle(*last);
                if (room >= size) return all_idle || favoured ? &vacate(first, *last, size) : nullptr;
                if (!last->adjoins(*last->next)) break;
            }
            hand_ = last->next;
        }
        return nullptr;
    }

    // Evicts only entries that were last used before a time, and may go round the whole ring for that. Null if no
    // such neighbours hold `size` bytes.
    [[nodiscard]] CacheEntry* reclaim_unused_since(std::uint32_t time, std::size_t size) {
        if (hand_ == nullptr) return nullptr;
        const CacheEntry* const start = hand_;
        std::size_t room = 0;
        CacheEntry* last = hand_;
        do {
            const bool may_go = last->vacant || age(*last) > lookups_ - time;
            room += last->size;
            if (may_go && room >= size) return &vacate(*hand_, *last, size);
            if (!may_go || !last->adjoins(*last->next)) {
                hand_ = last->next;
                room = 0;
            }
            last = last->next;
        } while (last != start);
        return nullptr;
    }

    // The cache's clock, which ticks once for each lookup.
    [[nodiscard]] std::uint32_t now() const { return lookups_; }

    void occupy(CacheEntry& entry, const CacheKey& key, std::size_t scratch_size) {
        entry = {
            .key = key, .next = entry.next, .size = entry.size, .scratch_size = scratch_size, .last_used = lookups_};
        entry.vacant = false;
        trie_.insert(entry);
    }

private:
    static constexpr std::uint32_t idle_age_per_entry = 8;
    static constexpr std::uint32_t favoured_one_in = 8;
    static constexpr unsigned most_attempts = 64;  // the next search goes on from there

    [[nodiscard]] std::uint32_t age(const CacheEntry& entry) const { return lookups_ - entry.last_used; }
    [[nodiscard]] bool is_in_use(const CacheEntry& entry) const {
        return !entry.vacant && age(entry) < trie_.size() / 2;
    }
    [[nodiscard]] bool is_idle(const CacheEntry& entry) const {
        return entry.vacant || age(entry) / idle_age_per_entry >= trie_.size();
    }

    // Joins neighbours into one vacant entry, and makes another of what `size` leaves over.
    CacheEntry& vacate(CacheEntry& first, CacheEntry& last, std::size_t size) {
        const std::size_t room = static_cast<std::size_t>(last.start() - first.start()) + last.size;
        for (CacheEntry* entry = &first;; entry = entry->next) {
            if (!entry->vacant) trie_.remove(*entry);
            if (entry == last_) last_ = &first;
            if (entry == &last) break;
        }
        first = {.next = last.next, .size = room};
        poison(&first + 1, room - sizeof first);
        if (room - size >= sizeof(CacheEntry)) {
            unpoison(first.start() + size, sizeof(CacheEntry));
            first.next = new (first.start() + size) CacheEntry{.next = first.next, .size = room - size};
            first.size = size;
            if (last_ == &first) last_ = first.next;
        }
        hand_ = first.next;
        return first;
    }

    CacheTrie trie_;
    CacheEntry* hand_ = nullptr;
    CacheEntry* last_ = nullptr;  // of the ring
    std::uint32_t lookups_ = 0;   // may wrap, which at worst spares an idle entry for one round
};

}  // namespace glyphmesh::detail
