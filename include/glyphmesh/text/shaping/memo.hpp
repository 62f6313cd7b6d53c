// Remembers recent answers from a font's layout tables, most of which take several binary searches to find.
#pragma once

#include <cstdint>

namespace glyphmesh::detail::shaping {

enum class Question : std::uint8_t {
    glyph_steps = 1,
    glyph_metrics,
    glyph_box,
    subtables,
    subtables_of_pair,
    coverage,
    glyph_class,
    pair,
    kern_pair
};

// Only the low 44 bits of `subject` count. No key is 0.
constexpr std::uint64_t memo_key(Question question, std::uint64_t subject, std::uint32_t glyph) {
    return subject << 20U | std::uint64_t{glyph} << 4U | static_cast<std::uint64_t>(question);
}

// A two-way set-associative cache in memory that starts as zeros.
class Memo {
public:
    struct Set {
        std::uint64_t keys[2];
        std::uint64_t answers[2];
    };

    Memo() = default;
    // There are 2 to the power of `bits` sets, and at least two.
    Memo(Set* sets, std::uint32_t bits) : sets_(sets), shift_(64 - bits) {}

    [[nodiscard]] const std::uint64_t* find(std::uint64_t key) const {
        const Set& set = set_of(key);
        if (set.keys[0] == key) return &set.answers[0];
        return set.keys[1] == key ? &set.answers[1] : nullptr;
    }
    // Returns the answer.
    std::uint64_t remember(std::uint64_t key, std::uint64_t answer) const {
        Set& set = set_of(key);
        if (set.keys[0] != key) {
            set.keys[1] = set.keys[0];
            set.answers[1] = set.answers[0];
            set.keys[0] = key;
        }
        set.answers[0] = answer;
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
