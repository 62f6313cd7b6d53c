// A growable array of plain values in an arena's scratch.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "arena.hpp"

// Tests and fuzzers define this, since a sanitizer cannot see one array overrun the next inside an arena.
#ifndef GLYPHMESH_ASSERT
#define GLYPHMESH_ASSERT(condition) static_cast<void>(0)
#endif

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

// Points `slice` at uninitialised scratch. False when memory runs out.
template <class T>
[[nodiscard]] bool allocate(Arena& arena, std::size_t count, Slice<T>& slice) {
    slice = {arena.allocate<T>(count), static_cast<std::uint32_t>(count)};
    return slice.data != nullptr;
}

// Moves a result out of a Scope that has only just ended into the enclosing one, which frees the work behind it.
template <class T>
[[nodiscard]] bool rescue(Arena& arena, Slice<T>& slice) {
    const T* stranded = slice.data;
    if (!allocate(arena, slice.size, slice)) return false;
    if (!slice.empty()) std::memmove(slice.data, stranded, slice.size * sizeof(T));
    return true;
}

// T must be trivially copyable. The items live until the innermost Scope that was open when the array last grew
// ends, so an array must not grow inside a Scope that it is meant to outlive. Calls that return bool give false when
// memory runs out, and then change nothing.
template <class T>
class Array {
public:
    explicit Array(Arena& arena) : arena_(&arena) {}
    Array(const Array&) = delete;
    Array& operator=(const Array&) = delete;

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] T* data() const { return data_; }
    [[nodiscard]] T* begin() const { return data_; }
    [[nodiscard]] T* end() const { return data_ + size_; }
    [[nodiscard]] T& back() const { return (*this)[size_ - 1]; }
    [[nodiscard]] Slice<T> slice() const { return {data_, size_}; }
    T& operator[](std::size_t index) const {
        GLYPHMESH_ASSERT(index < size_);
        return data_[index];
    }

    // Room for exactly `capacity` items, unless there is more already.
    [[nodiscard]] bool reserve(std::size_t capacity) { return capacity <= capacity_ || grow(capacity); }
    // Room for `count` more items, growing by half at least.
    [[nodiscard]] bool make_room(std::size_t count) {
        return count <= capacity_ - size_ || (count <= UINT32_MAX - size_ && grow(size_ + count + size_ / 2));
    }
    // New items are uninitialised.
    [[nodiscard]] bool resize(std::size_t size) {
        if (size > size_ && !make_room(size - size_)) return false;
        size_ = static_cast<std::uint32_t>(size);
        return true;
    }
    [[nodiscard]] bool assign(std::size_t size, const T& value) {
        if (!resize(size)) return false;
        for (T& item : *this) item = value;
        return true;
    }
    [[nodiscard]] bool push(T value) {
        if (!make_room(1)) return false;
        data_[size_++] = value;
        return true;
    }
    // There must be room.
    void push_reserved(const T& value) {
        GLYPHMESH_ASSERT(size_ < capacity_);
        data_[size_++] = value;
    }
    // Replaces `removed` items at `index` by `added` uninitialised ones.
    [[nodiscard]] bool splice(std::uint32_t index, std::uint32_t removed, std::uint32_t added) {
        GLYPHMESH_ASSERT(index + removed <= size_);
        if (added > removed && !make_room(added - removed)) return false;
        const std::uint32_t after = size_ - index - removed;
        if (after > 0 && added != removed)
            std::memmove(data_ + index + added, data_ + index + removed, after * sizeof(T));
        size_ = size_ - removed + added;
        return true;
    }
    T pop() {
        GLYPHMESH_ASSERT(size_ > 0);
        return data_[--size_];
    }
    void truncate(std::uint32_t size) {
        GLYPHMESH_ASSERT(size <= size_);
        size_ = size;
    }
    void clear() { size_ = 0; }
    // Returns the spare room to the arena, if nothing was allocated since.
    void shrink_to_fit() {
        arena_->shrink(data_, capacity_ * sizeof(T), size_ * sizeof(T));
        capacity_ = size_;
    }

private:
    bool grow(std::size_t capacity) {
        static_assert(alignof(T) <= Arena::alignment);
        if (capacity <= capacity_ || capacity > INT32_MAX) return false;
        void* grown = arena_->reallocate(data_, capacity_, capacity, sizeof(T));
        if (grown == nullptr) return false;
        data_ = static_cast<T*>(grown);
        capacity_ = static_cast<std::uint32_t>(capacity);
        return true;
    }

    Arena* arena_;
    T* data_ = nullptr;
    std::uint32_t size_ = 0;
    std::uint32_t capacity_ = 0;
};

}  // namespace glyphmesh::detail
