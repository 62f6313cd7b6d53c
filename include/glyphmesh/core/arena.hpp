// The one source of memory: a stack of scratch, and beside it bytes that are kept for as long as there is room.
// Under AddressSanitizer, bytes are poisoned as soon as their life ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <span>
#include <utility>

#include "../api/allocator.hpp"
#include "allowance.hpp"
#include "attributes.hpp"
#include "debugging.hpp"
#include "numbers.hpp"

namespace glyphmesh::detail {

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
        explicit Scope(Arena& arena) : arena_(arena), start_(arena.state_.scratch) {
            if constexpr (asserting) ++arena.state_.depth;
        }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() {
            State& state = arena_.state_;
            if constexpr (poisoning) poison_between(start_, state.scratch, state.scratch_blocks);
            state.scratch = start_;
            if constexpr (asserting) --state.depth;
        }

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
    // No Scope may be open when an arena moves or ends.
    Arena(Arena&& other) noexcept { *this = static_cast<Arena&&>(other); }
    Arena& operator=(Arena&& other) noexcept {
        GLYPHMESH_ASSERT(depth() == 0 && other.depth() == 0);
        std::swap(state_, other.state_);
        return *this;
    }
    ~Arena() {
        GLYPHMESH_ASSERT(depth() == 0);
        if (in_buffer()) unpoison(state_.scratch.top - state_.scratch.used, buffer_size());
        release(state_.scratch_blocks);
        release(state_.kept_blocks);
    }

    // The call's. It is here because every stage is handed the arena, and scratch is charged to it.
    Allowance allowance;

    // How many Scopes are open. They are counted only for assertions.
    [[nodiscard]] std::uint32_t depth() const { return asserting ? state_.depth : 0; }

    static constexpr std::size_t padded(std::size_t size) { return (size + alignment - 1) / alignment * alignment; }

    // Uninitialised scratch, or null. May drop the kept bytes to make room.
    template <class T>
    [[nodiscard]] T* allocate(std::size_t count) {
        static_assert(alignof(T) <= alignment);
        // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer
        return static_cast<T*>(allocate_items(count, sizeof(T)));
    }

    // Scratch for `count` items that starts with the `old_count` items at `old`: in place if they were the last
    // allocation, else a copy. Null when there is no room, or the call must stop.
    [[nodiscard]] void* reallocate(void* old, std::size_t old_count, std::size_t count, std::size_t item_size) {
        if (old == nullptr) return allocate_items(count, item_size);
        if (!is_allowed(count, item_size)) return nullptr;
        const std::size_t old_size = padded(old_count * item_size);
        const std::size_t added = padded(count * item_size) - old_size;
        if (!charge(added)) return nullptr;
        if (static_cast<std::byte*>(old) + old_size == state_.scratch.top && added <= room(state_.scratch)) {
            take_scratch(added);
            unpoison(old, count * item_size);
            return old;
        }
        void* fresh = take_fresh(count * item_size);
        if (fresh == nullptr) return nullptr;
        std::memcpy(fresh, old, old_count * item_size);
        poison(old, old_size);
        return fresh;
    }

    // Scratch that holds what `stranded` held when its Scope ended. Null when there is no room. Whatever was allocated
    // since that end must have been rescued too, and have lain before `stranded`.
    [[nodiscard]] void* rescue(const void* stranded, std::size_t size) {
        void* fresh = allocate_items(padded(size) / alignment, alignment);
        if (fresh == nullptr || size == 0) return fresh;
        unpoison(stranded, size);
        std::memmove(fresh, stranded, size);
        poison(stranded, padded(size));
        unpoison(fresh, size);
        return fresh;
    }

    // Gives back the tail of an allocation, if it was the last one.
    void shrink(void* items, std::size_t old_size, std::size_t size) {
        if (items == nullptr || static_cast<std::byte*>(items) + padded(old_size) != state_.scratch.top) return;
        state_.scratch.top -= padded(old_size) - padded(size);
        state_.scratch.used -= padded(old_size) - padded(size);
        poison(state_.scratch.top, padded(old_size) - padded(size));
    }

    // Bytes that outlive every Scope, until kept_epoch() changes. Null when there is no room.
    [[nodiscard]] void* keep(std::size_t size) {
        Cursor& kept = state_.kept;
        size = padded(size);
        if (in_buffer()) {  // from the far end, towards the scratch
            if (size + kept.used > room(state_.scratch)) return nullptr;
            kept.used += size;
            unpoison(state_.scratch.end - kept.used, size);
            return state_.scratch.end - kept.used;
        }
        if (size > room(kept) && !find_block(state_.kept_blocks, kept, size)) return nullptr;
        kept.used += size;
        kept.top += size;
        unpoison(kept.top - size, size);
        return kept.top - size;
    }
    // How large the kept bytes should grow. In a buffer, that leaves scratch what it has needed before, up to half.
    [[nodiscard]] std::size_t room_to_keep() const {
        return in_buffer() ? buffer_size() - lesser(peak(), buffer_size() / 2) : SIZE_MAX;
    }
    void drop_kept() {
        if constexpr (poisoning) {
            end_loan();
            if (in_buffer()) poison(state_.scratch.end - state_.kept.used, state_.kept.used);
            if (!in_buffer()) poison_between({}, state_.kept, state_.kept_blocks);
        }
        state_.kept = {};
        ++state_.kept_epoch;
    }
    // As drop_kept, and gives their blocks back to the allocator.
    void release_kept() {
        drop_kept();
        release(state_.kept_blocks);
    }
    // Gives back every block but those that hold scratch in use.
    void release_spare() {
        release_kept();
        release(state_.scratch.block != nullptr ? state_.scratch.block->next : state_.scratch_blocks);
    }
    [[nodiscard]] std::uint64_t kept_epoch() const { return state_.kept_epoch; }
    [[nodiscard]] std::size_t kept_size() const { return state_.kept.used; }

    // Marks kept bytes as valid until the next scratch allocation. That may drop them, though it seldom does, so it
    // always poisons them.
    void* lend(void* bytes, std::size_t size) {
        if constexpr (poisoning) state_.loan = {static_cast<std::byte*>(bytes), padded(size)};
        unpoison(bytes, size);
        return bytes;
    }
    void end_loan() {
        if constexpr (poisoning) {
            poison(state_.loan.data(), state_.loan.size());
            state_.loan = {};
        }
    }

    // The most scratch that was ever in use at once, or that `count_as_used` was told of.
    [[nodiscard]] std::size_t peak() const { return greater(state_.peak, state_.job_peak); }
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

    static std::size_t room(const Cursor& cursor) { return static_cast<std::size_t>(cursor.end - cursor.top); }
    [[nodiscard]] bool in_buffer() const { return state_.allocator.allocate == nullptr; }
    [[nodiscard]] std::size_t buffer_size() const { return state_.scratch.used + room(state_.scratch); }

    static void poison_between(const Cursor& from, const Cursor& to, Block* first) {
        const std::byte* start = from.top;
        for (Block* block = from.block; block != to.block;) {
            if (block != nullptr) poison(start, block->size - static_cast<std::size_t>(start - bytes_of(block)));
            block = block != nullptr ? block->next : first;
            start = bytes_of(block + 1);
        }
        poison(start, static_cast<std::size_t>(to.top - start));
    }
    static std::byte* bytes_of(Block* block) { return reinterpret_cast<std::byte*>(block); }

    static bool is_allowed(std::size_t count, std::size_t item_size) {
        return count <= most_items && std::uint64_t{count} * item_size <= largest_request;
    }

    // Every allocation starts with this. False if the call must stop.
    bool charge(std::size_t size) {
        end_loan();
        return allowance.spend(size / cost::scratch_bytes_per_unit);
    }

    GLYPHMESH_NOINLINE void* allocate_items(std::size_t count, std::size_t item_size) {
        const bool may = is_allowed(count, item_size) && charge(padded(count * item_size));
        return may ? take_fresh(count * item_size) : nullptr;
    }

    void* take_fresh(std::size_t size) {
        const Cursor& scratch = state_.scratch;
        if ((scratch.top == nullptr || padded(size) > room(scratch)) && !find_scratch_block(padded(size)))
            return nullptr;
        void* fresh = scratch.top;
        take_scratch(padded(size));
        unpoison(fresh, size);
        return fresh;
    }

    void take_scratch(std::size_t size) {
        Cursor& scratch = state_.scratch;
        scratch.top += size;
        scratch.used += size;
        if (scratch.used > state_.job_peak) state_.job_peak = scratch.used;
        if (in_buffer() && state_.kept.used > room(scratch)) drop_kept();
    }

    GLYPHMESH_NOINLINE bool find_scratch_block(std::size_t size) {
        if (in_buffer()) return false;
        if (find_block(state_.scratch_blocks, state_.scratch, size)) return true;
        release_kept();
        return find_block(state_.scratch_blocks, state_.scratch, size);
    }

    // Moves the cursor to the next block with room. New blocks go last, so that repeating a job allocates nothing.
    GLYPHMESH_NOINLINE bool find_block(Block*& first, Cursor& cursor, std::size_t size) {
        const std::size_t needed = size + sizeof(Block);
        Block** link = cursor.block != nullptr ? &cursor.block->next : &first;
        while (*link != nullptr && (*link)->size < needed) link = &(*link)->next;
        if (*link == nullptr) {
            const std::size_t block_size = padded(needed + needed / 4 + cursor.used / 4 + first_block_size);
            void* memory = state_.allocator.allocate(state_.allocator.context, block_size);
            if (memory == nullptr) return false;
            *link = new (memory) Block{nullptr, block_size};
            poison(*link + 1, block_size - sizeof(Block));
        }
        cursor = {*link, bytes_of(*link + 1), bytes_of(*link) + (*link)->size, cursor.used};
        return true;
    }

    void release(Block*& first) const {
        while (Block* block = first) {
            first = block->next;
            unpoison(block, block->size);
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
        std::span<std::byte> loan{};
        std::uint32_t depth = 0;
    };
    State state_;
};

}  // namespace glyphmesh::detail
