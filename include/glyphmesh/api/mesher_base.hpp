// What the Meshers of both headers have: their memory, their cache and their allowance of work.
#pragma once

#include <concepts>
#include <cstddef>
#include <span>

#include "../core/function_ref.hpp"
#include "../core/workspace.hpp"
#include "canceller.hpp"
#include "font.hpp"
#include "outline.hpp"
#include "placed_text.hpp"

namespace glyphmesh::detail {

class MesherBase {
public:
    /// On the heap.
    MesherBase() : workspace_(heap_allocator()) {}
    /// In the caller's bytes, which must outlive it. They need no alignment. The cache takes what scratch leaves free.
    explicit MesherBase(std::span<std::byte> buffer) : workspace_(buffer) {}
    explicit MesherBase(const Allocator& allocator) : workspace_(allocator) {}

    /// Calls `visit` for each step of a glyph's outline, in EM, as the font draws it. Nothing is visited on failure.
    template <std::invocable<const PathStep&> Visit>
    Result<> outline(const Font& font, GlyphId id, Visit&& visit) {
        return visit_steps(font, id, [&](const PathStep& step) { visit(step); });
    }

    /// The most scratch that any call has needed so far. A buffer 8 bytes larger serves the same calls.
    [[nodiscard]] std::size_t peak_memory() const { return workspace_.arena.peak(); }

    /// Forgets all glyphs and keeps the memory. Needed only after a font's bytes are changed in place.
    void clear_cache();
    /// Forgets all glyphs, and gives all memory back to the heap or the allocator.
    void release_memory();
    /// The most bytes that the cache may store: 32 MiB at first, and 0 for no cache. When it is full, glyphs that are
    /// not in use make way. If it is larger already, it is emptied and its memory given back.
    void set_cache_budget(std::size_t bytes);

    /// Each call has an allowance of work in proportion to its text and options, far above what ordinary fonts need.
    /// Past it, the call gives ErrorCode::limit_exceeded. This scales it by a factor above 0; infinity lifts it.
    Result<> set_work_allowance(float factor);
    /// For every later call. Its context must last until another is set.
    void set_canceller(const Canceller& canceller);

protected:
    using GlyphVisitor = FunctionRef<Result<>(const PlacedGlyph&, const TextMetrics&)>;

    Workspace workspace_;

private:
    Result<> visit_steps(const Font& font, GlyphId id, FunctionRef<void(const PathStep&)> visit);
};

}  // namespace glyphmesh::detail
