// Keeps a struct and the arrays that it points to in the cache, as one entry.
//
// The struct takes part through an overload `for_each_slice(Struct&, visit)` beside it, which names every field in a
// structured binding. An array that is added to the struct and forgotten there then fails to compile.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <optional>

#include "../api/result.hpp"
#include "array.hpp"
#include "workspace.hpp"

namespace glyphmesh::detail {

// How long a value from the cache must last.
enum class Hold : std::uint8_t {
    until_next_allocation,  // it may be read where it lies
    until_scope_ends,       // it is copied to scratch
};

template <class T>
constexpr std::size_t packed_size(const Slice<T>& slice) {
    return (slice.size * sizeof(T) + Arena::alignment - 1) / Arena::alignment * Arena::alignment;
}

template <class T>
std::size_t packed_size(T value) {
    static_assert(sizeof(T) % alignof(void*) == 0);
    std::size_t size = sizeof(T);
    for_each_slice(value, [&](const auto& slice) { size += packed_size(slice); });
    return size;
}

template <class T>
const T* pack(const T& value, void* memory) {
    T* packed = new (memory) T(value);
    auto* unused = reinterpret_cast<std::byte*>(packed + 1);
    for_each_slice(*packed, [&]<class Item>(Slice<Item>& slice) {
        if (slice.empty()) return;
        slice.data = static_cast<Item*>(std::memcpy(unused, slice.data, slice.size * sizeof(Item)));
        unused += packed_size(slice);
    });
    return packed;
}

// Null if there is no such entry, or if making room for the copy has dropped it.
template <class T>
const T* find_cached(const CacheKey& key, Hold hold, Workspace& workspace) {
    const auto* found = static_cast<const T*>(workspace.find(key));
    if (found == nullptr || hold == Hold::until_next_allocation) return found;
    Arena::Scope scope(workspace.arena);
    auto* copy = workspace.arena.allocate<std::byte>(packed_size(*found));
    found = static_cast<const T*>(workspace.find(key));
    if (found == nullptr || copy == nullptr) return nullptr;
    scope.keep();
    return pack(*found, copy);
}

// Points the arrays of a packed value, whose bytes have moved, at their new places.
template <class T>
const T* follow_move(void* memory) {
    T* packed = std::launder(static_cast<T*>(memory));
    auto* next = reinterpret_cast<std::byte*>(packed + 1);
    for_each_slice(*packed, [&]<class Item>(Slice<Item>& slice) {
        slice.data = reinterpret_cast<Item*>(next);
        next += packed_size(slice);
    });
    return packed;
}

// Carries a value and its arrays out of the Scopes in which they were made, so that the scratch behind them is freed.
template <class T>
class Parcel {
public:
    explicit Parcel(Arena& arena) : arena_(arena) {}

    // Nothing else may be allocated between this and `unwrap`.
    Result<> wrap(const T& value) {
        size_ = packed_size(value);
        bytes_ = arena_.allocate<std::byte>(size_);
        if (bytes_ == nullptr) return out_of_memory;
        pack(value, bytes_);
        return {};
    }

    // Once the Scopes have ended. A blank T if nothing was wrapped.
    Result<T> unwrap() {
        if (bytes_ == nullptr) return T{};
        void* moved = arena_.rescue(bytes_, size_);
        if (moved == nullptr) return out_of_memory;
        return *follow_move<T>(moved);
    }

private:
    Arena& arena_;
    std::byte* bytes_ = nullptr;
    std::size_t size_ = 0;
};

// Calls `Result<> make(T&)`, and frees all that it allocated but the value's own arrays.
template <class T, class Make>
Result<T> make_compact(Arena& arena, const Make& make) {
    Parcel<T> parcel(arena);
    {
        const Arena::Scope scope(arena);
        T made{};
        GLYPHMESH_TRY(make(made));
        GLYPHMESH_TRY(parcel.wrap(made));
    }
    return parcel.unwrap();
}

// From the cache, or else made in scratch by `Result<> make(T&)`. Without a key it is never cached.
template <class T, class Make>
Result<const T*> find_or_make(const std::optional<CacheKey>& key, Hold hold, Workspace& workspace, const Make& make) {
    if (const T* found = key ? find_cached<T>(*key, hold, workspace) : nullptr) return found;
    Arena& arena = workspace.arena;
    std::size_t size = 0;
    std::byte* copy = nullptr;
    {
        Arena::Scope scope(arena);
        T* made = arena.allocate<T>(1);
        if (made == nullptr) return out_of_memory;
        GLYPHMESH_TRY(make(*new (made) T));
        size = packed_size(*made);
        // What is held takes the same scratch as a copy from the cache, so that the peak does not depend on a hit.
        if (key && hold == Hold::until_scope_ends) {
            copy = arena.allocate<std::byte>(size);
            if (copy == nullptr) return out_of_memory;
            pack(*made, copy);
        }
        if (void* entry = key ? workspace.store(*key, size) : nullptr) pack(*made, entry);
        if (copy == nullptr) {
            scope.keep();
            return made;
        }
    }
    void* moved = arena.rescue(copy, size);
    if (moved == nullptr) return out_of_memory;
    return follow_move<T>(moved);
}

}  // namespace glyphmesh::detail
