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
#include <utility>

#include "../api/result.hpp"
#include "array.hpp"
#include "attributes.hpp"
#include "function_ref.hpp"
#include "workspace.hpp"

namespace glyphmesh::detail {

// How long a value from the cache must last.
enum class Hold : std::uint8_t {
    until_next_allocation,  // it may be read where it lies
    until_scope_ends,       // it is copied to scratch
};

// Hands the bytes of each array that is not empty to a function, which says where they lie from then on.
class SliceVisitor {
public:
    using Relocate = FunctionRef<void*(void* bytes, std::size_t size)>;

    explicit SliceVisitor(Relocate relocate) : relocate_(relocate) {}

    template <class... Items>
    void operator()(Slice<Items>&... slices) const {
        ((slices.data = static_cast<Items*>(relocated(slices.data, slices.size * sizeof(Items)))), ...);
    }

private:
    void* relocated(void* bytes, std::size_t size) const { return size == 0 ? bytes : relocate_(bytes, size); }

    Relocate relocate_;
};

// How to move values of one trivially copyable type with their arrays. Packed, the arrays follow the value in a row.
class Packer {
public:
    template <class T>
    static Packer of() {
        static_assert(sizeof(T) % alignof(void*) == 0);
        return {sizeof(T),
                [](void* value, const SliceVisitor& visit) { for_each_slice(*static_cast<T*>(value), visit); }};
    }

    [[nodiscard]] std::size_t value_size() const { return value_size_; }

    [[nodiscard]] std::size_t packed_size(void* value) const {
        std::size_t total = value_size_;
        walk(value, [&](void* bytes, std::size_t size) {
            total += Arena::padded(size);
            return bytes;
        });
        return total;
    }

    void* pack(const void* value, void* memory) const {
        std::byte* unused = static_cast<std::byte*>(std::memcpy(memory, value, value_size_)) + value_size_;
        walk(memory, [&](void* bytes, std::size_t size) {
            return std::memcpy(std::exchange(unused, unused + Arena::padded(size)), bytes, size);
        });
        return memory;
    }

    // Moves a packed value out of a Scope that has only just ended. Null when there is no room.
    void* rescue(void* packed, std::size_t total, Arena& arena) const {
        void* moved = arena.rescue(packed, total);
        if (moved == nullptr) return nullptr;
        std::byte* next = static_cast<std::byte*>(moved) + value_size_;
        walk(moved, [&](void*, std::size_t size) -> void* { return std::exchange(next, next + Arena::padded(size)); });
        return moved;
    }

private:
    using ForEachSlice = void (*)(void* value, const SliceVisitor& visit);

    Packer(std::size_t value_size, ForEachSlice for_each) : value_size_(value_size), for_each_slice_(for_each) {}

    void walk(void* value, SliceVisitor::Relocate relocate) const { for_each_slice_(value, SliceVisitor(relocate)); }

    std::size_t value_size_;
    ForEachSlice for_each_slice_;
};

GLYPHMESH_BEGIN_COLD

// Carries a value and its arrays out of the Scopes in which they were made, so that the scratch behind them is freed.
template <class T>
class Parcel {
public:
    explicit Parcel(Arena& arena) : arena_(arena) {}

    // Nothing else may be allocated between this and `unwrap`.
    Result<> wrap(T value) {
        size_ = Packer::of<T>().packed_size(&value);
        bytes_ = arena_.allocate<std::byte>(size_);
        if (bytes_ == nullptr) return out_of_memory;
        Packer::of<T>().pack(&value, bytes_);
        return {};
    }

    // Once the Scopes have ended. A blank T if nothing was wrapped.
    Result<T> unwrap() {
        if (bytes_ == nullptr) return T{};
        const void* moved = Packer::of<T>().rescue(bytes_, size_, arena_);
        if (moved == nullptr) return out_of_memory;
        return *static_cast<const T*>(moved);
    }

private:
    Arena& arena_;
    std::byte* bytes_ = nullptr;
    std::size_t size_ = 0;
};

// Calls `Result<> make(T&)`, and frees all that it allocated but the value's own arrays.
template <class T>
Result<T> make_compact(Arena& arena, FunctionRef<Result<>(T&)> make) {
    Parcel<T> parcel(arena);
    {
        const Arena::Scope scope(arena);
        T made{};
        GLYPHMESH_TRY(make(made));
        GLYPHMESH_TRY(parcel.wrap(made));
    }
    return parcel.unwrap();
}

// A copy in scratch of what has just been found in the cache. Null if making room for it has dropped the entry.
inline void* copy_cached(void* found, const CacheKey& key, Packer packer, Workspace& workspace) {
    Arena::Scope scope(workspace.arena);
    auto* copy = workspace.arena.allocate<std::byte>(packer.packed_size(found));
    found = workspace.find(key);
    if (found == nullptr || copy == nullptr) return nullptr;
    scope.keep();
    return packer.pack(found, copy);
}

// `make` constructs the value in the bytes that it is given.
inline Result<void*> make_and_store(const std::optional<CacheKey>& key, Hold hold, Packer packer, Workspace& workspace,
                                    FunctionRef<Result<>(void*)> make) {
    Arena& arena = workspace.arena;
    std::size_t size = 0;
    std::byte* copy = nullptr;
    {
        Arena::Scope scope(arena);
        void* made = arena.allocate<std::byte>(packer.value_size());
        if (made == nullptr) return out_of_memory;
        GLYPHMESH_TRY(make(made));
        size = packer.packed_size(made);
        // What is held takes the same scratch as a copy from the cache, so that the peak does not depend on a hit.
        if (key && hold == Hold::until_scope_ends) {
            copy = arena.allocate<std::byte>(size);
            if (copy == nullptr) return out_of_memory;
            packer.pack(made, copy);
        }
        if (void* entry = key ? workspace.store(*key, size) : nullptr) packer.pack(made, entry);
        if (copy == nullptr) {
            scope.keep();
            return made;
        }
    }
    void* moved = packer.rescue(copy, size, arena);
    if (moved == nullptr) return out_of_memory;
    return moved;
}

GLYPHMESH_END_COLD

// From the cache, or else made in scratch by `Result<> make(T&)`. Without a key it is never cached.
template <class T, class Make>
Result<const T*> find_or_make(const std::optional<CacheKey>& key, Hold hold, Workspace& workspace, const Make& make) {
    void* found = key ? workspace.find(*key) : nullptr;
    if (found != nullptr && hold == Hold::until_scope_ends)
        found = copy_cached(found, *key, Packer::of<T>(), workspace);
    if (found != nullptr) return static_cast<const T*>(found);
    const auto construct = [&](void* bytes) { return make(*new (bytes) T); };
    GLYPHMESH_LET(made, make_and_store(key, hold, Packer::of<T>(), workspace, construct));
    return static_cast<const T*>(made);
}

}  // namespace glyphmesh::detail
