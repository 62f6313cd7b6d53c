// The one source of memory: a stack of scratch, and beside it bytes that are kept for as long as there is room.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <span>
#include <utility>

namespace glyphmesh {

/// An engine's allocator. Memory is taken in blocks of 16 KiB or more and held until its owner is destroyed.
struct Allocator {
    void* context = nullptr;
    /// Returns `size` bytes aligned to 8, or null, which the library reports as ErrorCode::out_of_memory.
    void* (*allocate)(void* context, std::size_t size) = nullptr;
    /// Takes back a block from `allocate`, with the size that was asked for.
    void (*release)(void* context, void* block, std::size_t size) = nullptr;
};

namespace detail {

// The only code that names malloc. A program that never calls this links no heap.
inline Allocator heap_allocator() {
    return {nullptr, [](void*, std::size_t size) { return std::malloc(size); },
            [](void*, void* block, std::size_t) { std::free(block); }};
}

class Arena {
    struct alignas(8) Block {
        Block* next;
        std::size_t size;  // with this header
    };
    // A place in a chain of blocks. In a caller's buffer there are no blocks.
    struct Cursor {
        Block* block = nullptr;
        std::byte* top = nullptr;
        std::byte* end = nullptr;
        std::size_t used = 0;
    };

public:
    static constexpr std::size_t alignment = 8;
    static constexpr std::size_t most_items = std::size_t{1} << 30U;  // in one allocation

    // Frees, at its end, all scratch that was allocated during its life.
    class Scope {
    public:
        explicit Scope(Arena& arena) : arena_(arena), start_(arena.state_.scratch) {}
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { arena_.state_.scratch = start_; }

        // Leaves what has been allocated so far to the enclosing Scope.
        void keep() { start_ = arena_.state_.scratch; }

    private:
        Arena& arena_;
        Cursor start_;
    };

    explicit Arena(const Allocator& allocator) { state_.allocator = allocator; }
    explicit Arena(std::span<std::byte> buffer) {
        const std::size_t skipped = (0 - reinterpret_cast<std::uintptr_t>(buffer.data())) % alignment;
        if (buffer.size() < skipped) return;
        state_.scratch.top = buffer.data() + skipped;
        state_.scratch.end = state_.scratch.top + (buffer.size() - skipped) / alignment * alignment;
    }
    Arena(Arena&& other) noexcept : state_(other.state_) { other.state_ = {}; }
    Arena& operator=(Arena&& other) noexcept {
        std::swap(state_, other.state_);
        return *this;
    }
    ~Arena() {
        release(state_.scratch_blocks);
        release(state_.kept_blocks);
    }

    // Uninitialised scratch, or null. May drop the kept bytes to make room.
    template <class T>
    [[nodiscard]] T* allocate(std::size_t count) {
        static_assert(alignof(T) <= alignment);
        return static_cast<T*>(reallocate(nullptr, 0, count, sizeof(T)));
    }

    // Scratch for `count` items that starts with the `old_count` items at `old`: in place if they were the last
    // allocation, else a copy. Null when there is no room.
    [[nodiscard]] void* reallocate(void* old, std::size_t old_count, std::size_t count, std::size_t item_size) {
        if (count > most_items || std::uint64_t{count} * item_size > largest_request) return nullptr;
        Cursor& scratch = state_.scratch;
        const std::size_t old_size = padded(old_count * item_size);
        const std::size_t size = padded(count * item_size);
        if (old != nullptr && static_cast<std::byte*>(old) + old_size == scratch.top &&
            size <= old_size + room(scratch)) {
            take_scratch(size - old_size);
            return old;
        }
        if ((scratch.top == nullptr || size > room(scratch)) && !find_scratch_block(size)) return nullptr;
        void* fresh = scratch.top;
        take_scratch(size);
        if (old != nullptr) std::memcpy(fresh, old, old_count * item_size);
        return fresh;
    }

    // Gives back the tail of an allocation, if it was the last one.
    void shrink(void* items, std::size_t old_size, std::size_t size) {
        if (items == nullptr || static_cast<std::byte*>(items) + padded(old_size) != state_.scratch.top) return;
        state_.scratch.top -= padded(old_size) - padded(size);
        state_.scratch.used -= padded(old_size) - padded(size);
    }

    // Bytes that outlive every Scope, until kept_epoch() changes. Null when there is no room.
    [[nodiscard]] void* keep(std::size_t size) {
        Cursor& kept = state_.kept;
        size = padded(size);
        if (in_buffer()) {  // from the far end, towards the scratch
            if (size + kept.used > room(state_.scratch)) return nullptr;
            kept.used += size;
            return state_.scratch.end - kept.used;
        }
        if (size > room(kept) && !find_block(state_.kept_blocks, kept, size)) return nullptr;
        kept.used += size;
        kept.top += size;
        return kept.top - size;
    }
    void drop_kept() {
        state_.kept = {};
        ++state_.kept_epoch;
    }
    [[nodiscard]] std::uint64_t kept_epoch() const { return state_.kept_epoch; }
    [[nodiscard]] std::size_t kept_size() const { return state_.kept.used; }

    // The most scratch that was ever in use at once, or that `count_as_used` was told of.
    [[nodiscard]] std::size_t peak() const { return state_.peak > state_.job_peak ? state_.peak : state_.job_peak; }
    // Raises the peak as an allocation of that size would.
    void count_as_used(std::size_t size) {
        if (state_.scratch.used + size > state_.peak) state_.peak = state_.scratch.used + size;
    }
    // The most scratch that has been in use since `begin_job`, beyond what was then.
    [[nodiscard]] std::size_t job_size() const { return state_.job_peak - state_.job_start; }
    void begin_job() {
        state_.peak = peak();
        state_.job_start = state_.job_peak = state_.scratch.used;
    }

private:
    static constexpr std::size_t first_block_size = std::size_t{16} << 10U;
    static constexpr std::size_t largest_request = SIZE_MAX / 4;

    static std::size_t padded(std::size_t size) { return (size + alignment - 1) / alignment * alignment; }
    static std::size_t room(const Cursor& cursor) { return static_cast<std::size_t>(cursor.end - cursor.top); }
    [[nodiscard]] bool in_buffer() const { return state_.allocator.allocate == nullptr; }

    void take_scratch(std::size_t size) {
        Cursor& scratch = state_.scratch;
        scratch.top += size;
        scratch.used += size;
        if (scratch.used > state_.job_peak) state_.job_peak = scratch.used;
        if (in_buffer() && state_.kept.used > room(scratch)) drop_kept();
    }

    bool find_scratch_block(std::size_t size) {
        if (in_buffer()) return false;
        if (find_block(state_.scratch_blocks, state_.scratch, size)) return true;
        drop_kept();
        release(state_.kept_blocks);
        return find_block(state_.scratch_blocks, state_.scratch, size);
    }

    // Moves the cursor to the next block with room. New blocks go last, so that repeating a job allocates nothing.
    bool find_block(Block*& first, Cursor& cursor, std::size_t size) {
        const std::size_t needed = size + sizeof(Block);
        Block** link = cursor.block != nullptr ? &cursor.block->next : &first;
        while (*link != nullptr && (*link)->size < needed) link = &(*link)->next;
        if (*link == nullptr) {
            const std::size_t block_size = padded(needed + needed / 4 + cursor.used / 4 + first_block_size);
            void* memory = state_.allocator.allocate(state_.allocator.context, block_size);
            if (memory == nullptr) return false;
            *link = new (memory) Block{nullptr, block_size};
        }
        auto* start = reinterpret_cast<std::byte*>(*link);
        cursor = {*link, start + sizeof(Block), start + (*link)->size, cursor.used};
        return true;
    }

    void release(Block*& first) const {
        while (Block* block = first) {
            first = block->next;
            state_.allocator.release(state_.allocator.context, block, block->size);
        }
    }

    struct State {
        Allocator allocator{};
        Cursor scratch{};
        Cursor kept{};
        Block* scratch_blocks = nullptr;
        Block* kept_blocks = nullptr;
        std::uint64_t kept_epoch = 0;
        std::size_t peak = 0;
        std::size_t job_start = 0;
        std::size_t job_peak = 0;
    };
    State state_;
};

}  // namespace detail
}  // namespace glyphmesh
