// Remembers recent answers from a font's layout tables, most of which take several binary searches to find.
#pragma once

#include <cstdint>

#include "../../core/budget.hpp"

namespace glyphmesh::detail::shaping {

enum class Question : std::uint8_t {
    glyph_steps = 1,
    glyph_metrics,
    glyph_box,
    vertical_origin,
    subtables,
    subtables_of_pair,
    coverage,
    glyph_class,
    pair,
    kern_pair,
    probe
};

// Only the low 44 bits of `subject` count. No key is 0.
constexpr std::uint64_t memo_key(Question question, std::uint64_t subject, std::uint32_t glyph) {
    return subject << 20U | std::uint64_t{glyph} << 4U | static_cast<std::uint64_t>(question);
}

// A two-way set-associative cache in memory that starts as zeros. An answer is charged the steps that it took each time
// it is found, so that whether a text meets the limit on steps never depends on what is remembered.
class Memo {
public:
    struct Set {
        std::uint64_t keys[2];
        std::uint64_t answers[2];
        std::uint32_t steps[2];
    };

    Memo() = default;
    // There are 2 to the power of `bits` sets, and at least two.
    Memo(Set* sets, std::uint32_t bits) : sets_(sets), shift_(64 - bits) {}

    [[nodiscard]] const std::uint64_t* find(std::uint64_t key, Budget& budget) const {
        const Set& set = set_of(key);
        const int way = set.keys[0] == key ? 0 : 1;
        if (set.keys[way] != key) return nullptr;
        budget.spend(set.steps[way]);
        return &set.answers[way];
    }
    // Stores an answer with the budget steps that it cost to find, and gives the answer back.
    std::uint64_t remember(std::uint64_t key, std::uint64_t answer, std::uint32_t steps) const {
        Set& set = set_of(key);
        if (set.keys[0] != key) {
            set.keys[1] = set.keys[0];
            set.answers[1] = set.answers[0];
            set.steps[1] = set.steps[0];
            set.keys[0] = key;
        }
        set.answers[0] = answer;
        set.steps[0] = steps;
        return answer;
    }

private:
    [[nodiscard]] Set& set_of(std::uint64_t key) const {
        return sets_[((key ^ key >> 23U) * 0x9E37'79B9'7F4A'7C15U) >> shift_];
    }

    Set* sets_ = nullptr;
    std::uint32_t shift_ = 0;
};

}  // namespace glyphmesh::detail::shaping
