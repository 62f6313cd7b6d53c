// The first half of the bidirectional algorithm: embeddings, overrides and isolates. Comments name the rules of UAX #9.
#pragma once

#include <cstdint>

#include "../../core/array.hpp"
#include "../../core/attributes.hpp"
#include "properties.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::unicode {

// The deepest explicit level (BD2). The annex says what happens beyond it, so that is no error.
inline constexpr std::uint8_t deepest_bidi_level = 125;

constexpr BidiClass direction_of_level(unsigned level) { return level % 2 == 0 ? BidiClass::l : BidiClass::r; }

constexpr bool opens_isolate(BidiClass type) {
    return is_in(type, set_of(BidiClass::lri, BidiClass::rli, BidiClass::fsi));
}

// X9
constexpr bool is_removed(BidiClass type) {
    using enum BidiClass;
    return is_in(type, set_of(lre, rle, lro, rlo, pdf, bn));
}

// P2, P3 and X5c in one pass: turns each FSI whose first strong character is known into LRI or RLI, and returns the
// level that the first strong character outside all isolates asks for. `open` is scratch of the same size.
inline std::uint8_t resolve_first_strong(Slice<BidiClass> types, Slice<std::uint32_t> open) {
    using enum BidiClass;
    BidiClass paragraph = fsi;
    std::uint32_t depth = 0;
    for (std::uint32_t index = 0; index < types.size; ++index) {
        const BidiClass type = types[index];
        if (is_in(type, set_of(l, r, al))) {
            BidiClass& innermost = depth == 0 ? paragraph : types[open[depth - 1]];
            if (innermost == fsi) innermost = type == l ? lri : rli;
        } else if (opens_isolate(type)) {
            open[depth++] = index;
        } else if (type == pdi && depth > 0) {
            --depth;
        } else if (type == b) {
            depth = 0;
        }
    }
    return paragraph == rli ? 1 : 0;
}

// The directional status stack and its counters (X1).
class EmbeddingStack {
public:
    explicit EmbeddingStack(std::uint8_t paragraph_level) { entries_[0] = {paragraph_level, BidiClass::on, false}; }

    [[nodiscard]] std::uint8_t level() const { return entries_[top_].level; }
    // L or R under an override, else ON.
    [[nodiscard]] BidiClass forced_type() const { return entries_[top_].forced_type; }

    // X2 to X5c
    void open(BidiClass type) {
        using enum BidiClass;
        const unsigned next = is_in(type, set_of(rle, rlo, rli)) ? (level() + 1U) | 1U : (level() + 2U) & ~1U;
        const bool isolate = opens_isolate(type);
        if (next <= deepest_bidi_level && overflow_isolates_ == 0 && overflow_embeddings_ == 0) {
            const BidiClass forced = is_in(type, set_of(lro, rlo)) ? direction_of_level(next) : on;
            entries_[++top_] = {static_cast<std::uint8_t>(next), forced, isolate};
            if (isolate) ++valid_isolates_;
        } else if (isolate) {
            ++overflow_isolates_;
        } else if (overflow_isolates_ == 0) {
            ++overflow_embeddings_;
        }
    }

    // X6a
    void close_isolate() {
        if (overflow_isolates_ > 0) {
            --overflow_isolates_;
        } else if (valid_isolates_ > 0) {
            overflow_embeddings_ = 0;
            while (!entries_[top_].isolate) --top_;
            --top_;
            --valid_isolates_;
        }
    }

    // X7
    void close_embedding() {
        if (overflow_isolates_ > 0) return;
        if (overflow_embeddings_ > 0) {
            --overflow_embeddings_;
        } else if (top_ > 0 && !entries_[top_].isolate) {
            --top_;
        }
    }

    // X8
    void close_all() { top_ = valid_isolates_ = overflow_isolates_ = overflow_embeddings_ = 0; }

private:
    struct Entry {
        std::uint8_t level;
        BidiClass forced_type;
        bool isolate;
    };

    Entry entries_[deepest_bidi_level + 1];
    std::uint32_t top_ = 0;
    std::uint32_t valid_isolates_ = 0;
    std::uint32_t overflow_isolates_ = 0;
    std::uint32_t overflow_embeddings_ = 0;
};

// X1 to X9. Afterwards every removed character is BN, with the level of the one before, and every neutral is ON.
inline void resolve_explicit(std::uint8_t paragraph_level, Slice<BidiClass> types, Slice<std::uint8_t> levels) {
    using enum BidiClass;
    EmbeddingStack stack(paragraph_level);
    for (std::uint32_t index = 0; index < types.size; ++index) {
        const BidiClass type = types[index];
        if (is_removed(type)) {
            types[index] = bn;
            levels[index] = index > 0 ? levels[index - 1] : paragraph_level;
            if (type == pdf) stack.close_embedding();
            if (type != pdf && type != bn) stack.open(type);
            continue;
        }
        if (type == pdi) stack.close_isolate();
        if (type == b) stack.close_all();
        levels[index] = stack.level();
        if (stack.forced_type() != on || is_in(type, set_of(b, s, ws, lri, rli, fsi, pdi))) {
            types[index] = stack.forced_type();
        }
        if (opens_isolate(type)) stack.open(type);
    }
}

}  // namespace glyphmesh::detail::unicode
GLYPHMESH_END_COLD
