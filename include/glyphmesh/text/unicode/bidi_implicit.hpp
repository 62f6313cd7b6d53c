// The second half of the bidirectional algorithm: weak types, brackets and neutrals. Comments name the rules of UAX #9.
#pragma once

#include <cstdint>

#include "../../core/array.hpp"
#include "../../core/attributes.hpp"
#include "bidi_explicit.hpp"
#include "mirroring.hpp"
#include "properties.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::unicode {

// Positions count within an isolating run sequence.
struct BracketPair {
    std::uint32_t opening;
    std::uint32_t closing;  // 0 if the bracket is never closed
    char16_t closer;
    std::uint16_t directions_inside;  // a set of L and R
};

// A paragraph whose levels are being resolved. The first four slices have one item for each character.
struct BidiParagraph {
    Slice<const char32_t> text;
    Slice<const Properties> properties;
    Slice<BidiClass> types;
    Slice<std::uint8_t> levels;
    Slice<BracketPair> pairs;  // scratch: one for each opening bracket
    std::uint8_t level;
};

// The characters that the rules treat as adjacent (BD13).
class IsolatingRunSequence {
public:
    // `members` are indices into the paragraph, one at least. `level_after` is that of what follows the last (X10).
    IsolatingRunSequence(const BidiParagraph& paragraph, Slice<const std::uint32_t> members, std::uint8_t level_after)
        : paragraph_(paragraph), members_(members) {
        const std::uint32_t first = members[0];
        const std::uint8_t level = paragraph.levels[first];
        const std::uint8_t level_before = first > 0 ? paragraph.levels[first - 1] : paragraph.level;
        embedding_ = direction_of_level(level);
        start_ = direction_of_level(level > level_before ? level : level_before);
        end_ = direction_of_level(level > level_after ? level : level_after);
    }

    // Leaves each member's type L, R, EN or AN.
    void resolve() {
        resolve_marks_and_arabic();
        resolve_separators();
        resolve_terminators();
        resolve_leftover_weak();
        if (!paragraph_.pairs.empty()) resolve_brackets(find_brackets());
        resolve_neutrals();
    }

private:
    static constexpr std::uint32_t deepest_brackets = 63;  // BD16

    [[nodiscard]] BidiClass& type(std::uint32_t position) const { return paragraph_.types[members_[position]]; }
    [[nodiscard]] Properties properties(std::uint32_t position) const {
        return paragraph_.properties[members_[position]];
    }
    // L, R or ON, once the weak types are resolved. Numbers act as R on the neutrals around them.
    [[nodiscard]] BidiClass direction(std::uint32_t position) const {
        return is_in(type(position), set_of(BidiClass::en, BidiClass::an)) ? BidiClass::r : type(position);
    }
    [[nodiscard]] std::uint32_t end_of_run(std::uint32_t position, BidiClass run_type) const {
        while (position < members_.size && type(position) == run_type) ++position;
        return position;
    }
    void fill(std::uint32_t start, std::uint32_t end, BidiClass value) {
        for (std::uint32_t position = start; position < end; ++position) type(position) = value;
    }

    // W1 to W3
    void resolve_marks_and_arabic() {
        using enum BidiClass;
        BidiClass strong = start_;
        for (std::uint32_t position = 0; position < members_.size; ++position) {
            BidiClass& current = type(position);
            if (current == nsm) {
                current = position > 0 ? type(position - 1) : start_;
            } else if (is_in(current, set_of(l, r, al))) {
                strong = current;
                if (current == al) current = r;
            } else if (current == en && strong == al) {
                current = an;
            }
        }
    }

    // W4
    void resolve_separators() {
        using enum BidiClass;
        for (std::uint32_t position = 1; position + 1 < members_.size; ++position) {
            BidiClass& current = type(position);
            if (current != es && current != cs) continue;
            const BidiClass before = type(position - 1);
            if (before == type(position + 1) && (before == en || (before == an && current == cs))) current = before;
        }
    }

    // W5
    void resolve_terminators() {
        using enum BidiClass;
        for (std::uint32_t start = 0; start < members_.size; ++start) {
            if (type(start) != et) continue;
            const std::uint32_t end = end_of_run(start, et);
            if ((start > 0 && type(start - 1) == en) || (end < members_.size && type(end) == en)) fill(start, end, en);
            start = end;
        }
    }

    // W6, W7
    void resolve_leftover_weak() {
        using enum BidiClass;
        BidiClass strong = start_;
        for (std::uint32_t position = 0; position < members_.size; ++position) {
            BidiClass& current = type(position);
            if (current == l || current == r) strong = current;
            if (current == en && strong == l) current = l;
            if (is_in(current, set_of(es, et, cs))) current = on;
        }
    }

    // U+232A is the one closing bracket that is canonically equivalent to another. All brackets fit 16 bits.
    static char16_t canonical_closer(char32_t closer) {
        return closer == 0x232A ? u'\u3009' : static_cast<char16_t>(closer);
    }

    // BD16: the opening brackets in order, or none if they nest too deeply.
    [[nodiscard]] Slice<const BracketPair> find_brackets() const {
        const Slice<BracketPair> pairs = paragraph_.pairs;
        std::uint32_t count = 0;
        std::uint32_t open[deepest_brackets];
        std::uint32_t depth = 0;
        for (std::uint32_t position = 0; position < members_.size; ++position) {
            const char32_t character = paragraph_.text[members_[position]];
            if (type(position) != BidiClass::on) {
                if (depth > 0) note_inside(pairs[open[depth - 1]], set_of(direction(position)));
            } else if (opens_bracket(properties(position))) {
                if (depth == deepest_brackets) return {};
                pairs[count] = {position, 0, canonical_closer(mirror_of(character)), 0};
                open[depth++] = count++;
            } else if (closes_bracket(properties(position))) {
                std::uint32_t match = depth;
                while (match > 0 && pairs[open[match - 1]].closer != canonical_closer(character)) --match;
                if (match == 0) continue;
                pairs[open[match - 1]].closing = position;
                for (; depth >= match; --depth) {
                    if (depth > 1) note_inside(pairs[open[depth - 2]], pairs[open[depth - 1]].directions_inside);
                }
            }
        }
        return {pairs.data, count};
    }

    static void note_inside(BracketPair& pair, std::uint64_t directions) {
        pair.directions_inside = static_cast<std::uint16_t>(pair.directions_inside | directions);
    }

    // N0
    void resolve_brackets(Slice<const BracketPair> pairs) {
        BidiClass before = start_;
        std::uint32_t position = 0;
        for (const BracketPair& pair : pairs) {
            if (pair.closing == 0 || pair.directions_inside == 0) continue;
            for (; position < pair.opening; ++position) {
                if (direction(position) != BidiClass::on) before = direction(position);
            }
            const BidiClass resolved = is_in(embedding_, pair.directions_inside) ? embedding_ : before;
            set_bracket(pair.opening, resolved);
            set_bracket(pair.closing, resolved);
        }
    }

    // The marks on a bracket go with it.
    void set_bracket(std::uint32_t position, BidiClass resolved) {
        type(position) = resolved;
        while (++position < members_.size && properties(position).bidi == BidiClass::nsm) type(position) = resolved;
    }

    // N1, N2
    void resolve_neutrals() {
        for (std::uint32_t start = 0; start < members_.size; ++start) {
            if (type(start) != BidiClass::on) continue;
            const std::uint32_t end = end_of_run(start, BidiClass::on);
            const BidiClass before = start > 0 ? direction(start - 1) : start_;
            const BidiClass after = end < members_.size ? direction(end) : end_;
            fill(start, end, before == after ? before : embedding_);
            start = end;
        }
    }

    const BidiParagraph& paragraph_;
    Slice<const std::uint32_t> members_;
    BidiClass embedding_;
    BidiClass start_;  // sos
    BidiClass end_;    // eos
};

// X10: gathers characters into isolating run sequences, and resolves each as soon as it is whole. The members of
// unfinished sequences form a stack, since an isolate's sequences end before the one around it goes on.
class SequenceResolver {
public:
    // `members` is scratch, one for each character.
    SequenceResolver(const BidiParagraph& paragraph, Slice<std::uint32_t> members)
        : paragraph_(paragraph), members_(members) {}

    void resolve_all() {
        for (std::uint32_t index = 0; index < members_.size; ++index) {
            if (paragraph_.types[index] == BidiClass::bn) continue;
            const BidiClass original = paragraph_.properties[index].bidi;
            if (original == BidiClass::b) {
                finish_all();
                paragraph_.types[index] = direction_of_level(paragraph_.level);
                continue;
            }
            if (size_ > start_ && paragraph_.levels[index] != paragraph_.levels[members_[size_ - 1]]) {
                change_level(paragraph_.levels[index], original);
            }
            members_[size_++] = index;
        }
        finish_all();
    }

private:
    void change_level(std::uint8_t level, BidiClass next) {
        if (opens_isolate(paragraph_.properties[members_[size_ - 1]].bidi)) {
            GLYPHMESH_ASSERT(depth_ < deepest_bidi_level);  // the level has risen each time
            interrupted_starts_[depth_++] = start_;
            start_ = size_;
            return;
        }
        finish(level);
        if (next == BidiClass::pdi && depth_ > 0) start_ = interrupted_starts_[--depth_];
    }

    void finish(std::uint8_t level_after) {
        if (size_ == start_) return;
        IsolatingRunSequence(paragraph_, {members_.data + start_, size_ - start_}, level_after).resolve();
        size_ = start_;
    }

    void finish_all() {
        finish(paragraph_.level);
        while (depth_ > 0) {
            start_ = interrupted_starts_[--depth_];
            finish(paragraph_.level);
        }
    }

    const BidiParagraph& paragraph_;
    Slice<std::uint32_t> members_;
    std::uint32_t size_ = 0;
    std::uint32_t start_ = 0;  // of the innermost sequence
    std::uint32_t depth_ = 0;
    std::uint32_t interrupted_starts_[deepest_bidi_level];
};

// X10 to I2: from the explicit levels to the final ones. `members` is scratch, one for each character.
inline void resolve_implicit(const BidiParagraph& paragraph, Slice<std::uint32_t> members) {
    SequenceResolver(paragraph, members).resolve_all();
    std::uint8_t level = paragraph.level;
    for (std::uint32_t index = 0; index < members.size; ++index) {
        if (const BidiClass type = paragraph.types[index]; type != BidiClass::bn) {
            level = paragraph.levels[index];
            if (level % 2 == 0 && (type == BidiClass::en || type == BidiClass::an)) ++level;
            if (type != direction_of_level(level)) ++level;
        }
        paragraph.levels[index] = level;
    }
}

}  // namespace glyphmesh::detail::unicode
GLYPHMESH_END_COLD
