// The glyphs of a run while they are being substituted and positioned.
#pragma once

#include <cstdint>
#include <cstring>

#include "../../core/array.hpp"
#include "../../core/numbers.hpp"
#include "../unicode/properties.hpp"

namespace glyphmesh::detail::shaping {

// The features that apply to some glyphs only have a bit each. All the others share `global`.
using FeatureMask = std::uint16_t;
namespace mask {
inline constexpr FeatureMask global = 1U << 0U;
inline constexpr FeatureMask unmirrored = 1U << 1U;
inline constexpr FeatureMask fraction = 1U << 2U;
inline constexpr FeatureMask numerator = 1U << 3U;
inline constexpr FeatureMask denominator = 1U << 4U;
inline constexpr FeatureMask isolated = 1U << 5U;
inline constexpr FeatureMask final = 1U << 6U;
inline constexpr FeatureMask final_2 = 1U << 7U;
inline constexpr FeatureMask final_3 = 1U << 8U;
inline constexpr FeatureMask medial = 1U << 9U;
inline constexpr FeatureMask medial_2 = 1U << 10U;
inline constexpr FeatureMask initial = 1U << 11U;
inline constexpr FeatureMask leading_jamo = 1U << 12U;
inline constexpr FeatureMask vowel_jamo = 1U << 13U;
inline constexpr FeatureMask trailing_jamo = 1U << 14U;
// No script with syllables has the forms of Syriac or Korean, so these take their bits.
inline constexpr FeatureMask reph = final_2;
inline constexpr FeatureMask half = final_3;
inline constexpr FeatureMask before_base = medial_2;
inline constexpr FeatureMask below_base = leading_jamo;
inline constexpr FeatureMask after_base = vowel_jamo;
inline constexpr FeatureMask after_ro = trailing_jamo;
}  // namespace mask

// GDEF's glyph classes. Each value is also the lookup flag that ignores the class.
enum class GlyphKind : std::uint8_t { unclassified = 0, base = 2, ligature = 4, mark = 8 };

// The first two traits describe the boundary between a glyph and the one before it in the buffer.
namespace trait {
inline constexpr std::uint16_t continues_cluster = 1U << 0U;
inline constexpr std::uint16_t tied = 1U << 1U;       // some rule reached across the boundary
inline constexpr std::uint16_t ignorable = 1U << 2U;  // a default ignorable that no lookup has replaced
inline constexpr std::uint16_t skippable = 1U << 3U;  // an ignorable that substitutions may pass over
inline constexpr std::uint16_t combining = 1U << 4U;  // the character is a mark, whatever GDEF says of the glyph
inline constexpr std::uint16_t missing = 1U << 5U;
inline constexpr std::uint16_t borrowed_space = 1U << 6U;  // the glyph of U+0020 stands in for another space
inline constexpr std::uint16_t multiplied = 1U << 7U;      // one of several glyphs that replaced one
inline constexpr std::uint16_t cursive = 1U << 8U;         // attached to its parent as a letter, not as a mark
inline constexpr std::uint16_t substituted = 1U << 9U;
inline constexpr std::uint16_t ligated = 1U << 10U;  // it has replaced several glyphs, or came from one that had
inline constexpr std::uint16_t in_plain_syllable = 1U << 11U;
inline constexpr std::uint16_t in_broken_syllable = 1U << 12U;
inline constexpr std::uint16_t in_attached_syllable = 1U << 13U;  // which continues the cluster before it
}  // namespace trait

// The order that the glyphs of an Indic or Myanmar syllable are sorted into. Subjoined and postfixed are the forms
// of consonants below and after the base.
enum class Slot : std::uint8_t {
    first,
    reph,
    vowel_before,
    before_base,
    base,
    after_base,
    before_subjoined,
    subjoined,
    after_subjoined,
    before_postfixed,
    postfixed,
    after_postfixed,
    sign,
    none
};

constexpr bool sorts_before(Slot a, Slot b) { return a < b; }

inline constexpr char32_t zero_width_non_joiner = 0x200C;
inline constexpr char32_t zero_width_joiner = 0x200D;
inline constexpr char32_t fraction_slash = 0x2044;
inline constexpr char32_t dotted_circle = 0x25CC;

// A glyph while it is being shaped. Lengths are in font units.
struct Glyph {
    std::uint64_t steps;  // bit (n % 64) is set if the plan's step n may start at this glyph
    union {
        char32_t character;
        std::uint32_t pen;  // replaces it once advances are final: their sum up to here, which may wrap
    };
    std::uint32_t cluster;
    std::int32_t advance;
    std::int32_t x_offset;
    std::int32_t y_offset;
    std::int32_t parent;  // how far away the glyph that this one is attached to is; 0 for none
    std::uint16_t id;
    FeatureMask features;
    std::uint16_t traits;
    GlyphKind kind;
    std::uint8_t attachment_class;  // of a mark, from GDEF
    std::uint8_t combining_class;
    unicode::Joining joining;
    std::uint8_t ligature;         // a number that a ligature shares with its marks; 0 for none
    std::uint8_t component;        // from 1, the part of that ligature that a mark belongs to; or its place in a split
    std::uint8_t component_count;  // of a ligature made here; else 0
    std::uint8_t syllable;         // a number that differs from those of the syllables nearby; 0 for none
    unicode::SyllablePart part;
    Slot slot;

    [[nodiscard]] bool has(std::uint32_t any_of) const { return (traits & any_of) != 0; }
    void add(std::uint32_t more) { traits = static_cast<std::uint16_t>(traits | more); }
    void remove(std::uint32_t fewer) { traits = static_cast<std::uint16_t>(traits & ~fewer); }
    [[nodiscard]] bool is_mark() const { return kind == GlyphKind::mark; }
    [[nodiscard]] std::uint32_t components() const {
        return kind == GlyphKind::ligature && component_count != 0 ? component_count : 1U;
    }
};

// Any length, held to a range in which sums of a few cannot overflow.
constexpr std::int32_t bounded(std::int64_t length) {
    return static_cast<std::int32_t>(clamp<std::int64_t>(length, -(1 << 28), 1 << 28));
}

// A gap buffer of fixed capacity: the spare room travels with a pass, so that its edits take linear time in all.
class GlyphBuffer {
public:
    GlyphBuffer(Glyph* storage, std::uint32_t capacity) : data_(storage), gap_(capacity) {}

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] std::uint32_t room() const { return gap_; }
    Glyph& operator[](std::uint32_t index) const {
        GLYPHMESH_ASSERT(index < size_);
        return data_[index < gap_at_ ? index : index + gap_];
    }

    // The first glyph from `index` on that has the bit in its `steps`, or the size.
    [[nodiscard]] std::uint32_t find_start(std::uint32_t index, std::uint64_t bit) const {
        if (index < gap_at_) {
            index = scan(data_, index, gap_at_, bit);
            if (index < gap_at_) return index;
        }
        return scan(data_ + gap_, index, size_, bit);
    }

    // There must be room, and the gap must be at the end.
    Glyph& append(const Glyph& glyph) {
        GLYPHMESH_ASSERT(gap_ > 0 && gap_at_ == size_);
        --gap_;
        ++gap_at_;
        return data_[size_++] = glyph;
    }
    // Opens `count` uninitialised places before `index`. There must be room.
    void insert(std::uint32_t index, std::uint32_t count) {
        GLYPHMESH_ASSERT(count <= gap_);
        move_gap(index);
        gap_at_ += count;
        gap_ -= count;
        size_ += count;
    }
    void erase(std::uint32_t index) {
        GLYPHMESH_ASSERT(index < size_);
        move_gap(index);
        ++gap_;
        --size_;
    }
    // All glyphs side by side, until the next edit.
    Slice<Glyph> close_gap() {
        move_gap(size_);
        return {data_, size_};
    }

    // Gives the trait to each boundary inside [begin, end).
    void mark_boundaries(std::uint32_t begin, std::uint32_t end, std::uint32_t boundary_trait) const {
        for (std::uint32_t index = begin + 1; index < end; ++index) (*this)[index].add(boundary_trait);
    }

private:
    static std::uint32_t scan(const Glyph* glyphs, std::uint32_t index, std::uint32_t end, std::uint64_t bit) {
        for (const Glyph* glyph = glyphs + index; index < end && (glyph->steps & bit) == 0; ++glyph) ++index;
        return index;
    }

    void move_gap(std::uint32_t to) {
        GLYPHMESH_ASSERT(to <= size_);
        if (to < gap_at_) std::memmove(data_ + to + gap_, data_ + to, (gap_at_ - to) * sizeof(Glyph));
        if (to > gap_at_) std::memmove(data_ + gap_at_, data_ + gap_at_ + gap_, (to - gap_at_) * sizeof(Glyph));
        gap_at_ = to;
    }

    Glyph* data_;
    std::uint32_t size_ = 0;
    std::uint32_t gap_at_ = 0;
    std::uint32_t gap_;
};

inline void reverse(Glyph* begin, Glyph* end) {
    for (; end - begin > 1; ++begin) {
        const Glyph last = *--end;
        *end = *begin;
        *begin = last;
    }
}

}  // namespace glyphmesh::detail::shaping
