// A growable array of plain values in an arena's scratch.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "arena.hpp"
#include "attributes.hpp"
#include "debugging.hpp"

namespace glyphmesh::detail {

// A borrowed run of values. Unlike std::span it counts in 32 bits, checks its indices under GLYPHMESH_ASSERT and
// costs next to nothing to instantiate.
template <class T>
struct Slice {
    T* data = nullptr;
    std::uint32_t size = 0;

    T& operator[](std::size_t index) const {
        GLYPHMESH_ASSERT(index < size);
        return data[index];
    }
    [[nodiscard]] T* begin() const { return data; }
    [[nodiscard]] T* end() const { return data + size; }
    [[nodiscard]] bool empty() const { return size == 0; }
    operator Slice<const T>() const { return {data, size}; }
};

// Takes items from the front of `items` for as long as they belong.
template <class T, class Belongs>
Slice<T> take_while(Slice<T>& items, const Belongs& belongs) {
    Slice<T> taken{items.data, 0};
    while (taken.size < items.size && belongs(items[taken.size])) ++taken.size;
    items = {taken.end(), items.size - taken.size};
    return taken;
}

// Points `slice` at uninitialised scratch. False when memory runs out.
template <class T>
[[nodiscard]] bool allocate(Arena& arena, std::size_t count, Slice<T>& slice) {
    slice = {arena.allocate<T>(count), static_cast<std::uint32_t>(count)};
    return slice.data != nullptr;
}

// Moves a result out of a Scope that has only just ended into the enclosing one, which frees the work behind it.
// Several are rescued in the order of their allocation.
template <class T>
[[nodiscard]] bool rescue(Arena& arena, Slice<T>& slice) {
    slice.data = static_cast<T*>(arena.rescue(slice.data, slice.size * sizeof(T)));
    return slice.data != nullptr;
}

// The part of Array that is the same for every type, so that its code exists once.
class ArrayStorage {
public:
    explicit ArrayStorage(Arena& arena) : arena_(&arena), depth_(arena.depth()) {}
    ArrayStorage(const ArrayStorage&) = delete;
    ArrayStorage& operator=(const ArrayStorage&) = delete;

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    void truncate(std::uint32_t size) {
        GLYPHMESH_ASSERT(size <= size_);
        size_ = size;
    }
    void clear() { size_ = 0; }

protected:
    ~ArrayStorage() = default;

    GLYPHMESH_NOINLINE bool reserve_items(std::size_t capacity, std::size_t item_size) {
        if (capacity <= capacity_) return true;
        GLYPHMESH_ASSERT(arena_->depth() == depth_);
        void* grown = arena_->reallocate(data_, capacity_, capacity, item_size);
        if (grown == nullptr) return false;
        data_ = grown;
        capacity_ = static_cast<std::uint32_t>(capacity);
        return true;
    }
    bool room_for_items(std::size_t count, std::size_t item_size) {
        return count <= capacity_ - size_ || grow_for_items(count, item_size);
    }
    GLYPHMESH_NOINLINE bool grow_for_items(std::size_t count, std::size_t item_size) {
        return count <= Arena::most_items && reserve_items(size_ + count + size_ / 2, item_size);
    }
    bool resize_items(std::size_t size, std::size_t item_size) {
        if (size > size_ && !room_for_items(size - size_, item_size)) return false;
        size_ = static_cast<std::uint32_t>(size);
        return true;
    }
    GLYPHMESH_NOINLINE bool splice_items(std::uint32_t index, std::uint32_t removed, std::uint32_t added,
                                         std::size_t item_size) {
        GLYPHMESH_ASSERT(index + removed <= size_);
        if (added > removed && !room_for_items(added - removed, item_size)) return false;
        if (const std::uint32_t after = size_ - index - removed; after > 0 && added != removed) {
            std::byte* place = static_cast<std::byte*>(data_) + index * item_size;
            std::memmove(place + added * item_size, place + removed * item_size, after * item_size);
        }
        size_ = size_ - removed + added;
        return true;
    }

    Arena* arena_;
    void* data_ = nullptr;
    std::uint32_t size_ = 0;
    std::uint32_t capacity_ = 0;
    std::uint32_t depth_;
};

// T must be trivially copyable. The items belong to the Scope in which the array was made, so it must not grow inside
// a deeper one. Growing may move them. Calls that return bool give false when memory runs out, and then change nothing.
template <class T>
class Array : public ArrayStorage {
public:
    explicit Array(Arena& arena) : ArrayStorage(arena) { static_assert(alignof(T) <= Arena::alignment); }
    // Takes over items that were allocated in, or rescued into, the current Scope.
    Array(Arena& arena, Slice<T> items) : Array(arena) {
        data_ = items.data;
        size_ = capacity_ = items.size;
    }

    [[nodiscard]] T* data() const { return static_cast<T*>(data_); }
    [[nodiscard]] T* begin() const { return static_cast<T*>(data_); }
    [[nodiscard]] T* end() const { return static_cast<T*>(data_) + size_; }
    [[nodiscard]] T& back() const { return (*this)[size_ - 1]; }
    [[nodiscard]] Slice<T> slice() const { return {static_cast<T*>(data_), size_}; }
    T& operator[](std::size_t index) const {
        GLYPHMESH_ASSERT(index < size_);
        return static_cast<T*>(data_)[index];
    }

    // Room for exactly `capacity` items, unless there is more already.
    [[nodiscard]] bool reserve(std::size_t capacity) { return reserve_items(capacity, item_size); }
    // Room for `count` more items, growing by half at least.
    [[nodiscard]] bool make_room(std::size_t count) { return room_for_items(count, item_size); }
    // New items are uninitialised.
    [[nodiscard]] bool resize(std::size_t size) { return resize_items(size, item_size); }
    [[nodiscard]] bool assign(std::size_t size, const T& value) {
        if (!resize_items(size, item_size)) return false;
        for (std::size_t i = 0; i < size; ++i) static_cast<T*>(data_)[i] = value;
        return true;
    }
    [[nodiscard]] bool push(T value) {
        if (size_ == capacity_ && !grow_for_items(1, item_size)) return false;
        static_cast<T*>(data_)[size_++] = value;
        return true;
    }
    // Adds an item without allocating: reserve or make_room must have left room for it.
    void push_reserved(const T& value) {
        GLYPHMESH_ASSERT(size_ < capacity_);
        static_cast<T*>(data_)[size_++] = value;
    }
    // Replaces `removed` items at `index` by `added` uninitialised ones.
    [[nodiscard]] bool splice(std::uint32_t index, std::uint32_t removed, std::uint32_t added) {
        return splice_items(index, removed, added, item_size);
    }
    T pop() {
        GLYPHMESH_ASSERT(size_ > 0);
        return static_cast<T*>(data_)[--size_];
    }
    // Returns the spare room to the arena, if nothing was allocated since.
    void shrink_to_fit() {
        arena_->shrink(data_, capacity_ * item_size, size_ * item_size);
        capacity_ = size_;
    }

private:
    static constexpr std::size_t item_size = sizeof(T);  // NOLINT(bugprone-sizeof-expression): T may be a pointer
};

}  // namespace glyphmesh::detail
