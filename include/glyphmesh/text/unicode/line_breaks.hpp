// Where a line may end (UAX #14), with numbers kept whole as in example 7 of its section 8.2.
// There is no dictionary, so Thai, Lao, Khmer and Myanmar break only at spaces and punctuation, as rule LB1 says.
#pragma once

#include <cstdint>

#include "../../core/array.hpp"
#include "properties.hpp"

namespace glyphmesh::detail::unicode {

enum class LineBreak : std::uint8_t { prohibited, allowed, mandatory };

// What the rules need to know of the text before a position. Comments name the rules of the annex.
class LineBreakContext {
public:
    explicit LineBreakContext(Properties first) { advance(first); }

    // What may happen before text[index], where the context has seen every character before that one.
    [[nodiscard]] LineBreak break_before(Slice<const Properties> text, std::uint32_t index) const {
        using enum LineClass;
        const LineClass next = text[index].line;
        if (last_ == al && next == al) return LineBreak::prohibited;                // LB28, first for speed
        if (last_ == cr && next == lf) return LineBreak::prohibited;                // LB5
        if (is_in(last_, line_ends)) return LineBreak::mandatory;                   // LB4, LB5
        if (is_in(next, line_ends | set_of(sp, zw))) return LineBreak::prohibited;  // LB6, LB7
        if (base_.line == zw) return LineBreak::allowed;                            // LB8
        if (last_ == zwj || attaches(next)) return LineBreak::prohibited;           // LB8a, LB9
        const bool joined = joins_across_spaces(next) || (last_ != sp && joins_directly(text, index));  // LB18
        return joined ? LineBreak::prohibited : LineBreak::allowed;
    }

    void advance(Properties next) {
        const LineClass line = next.line;
        if (line != LineClass::sp && !attaches(line)) {
            sequence_ = sequence_with(line);
            base_ = next;
            if (is_in(line, marks)) base_.line = LineClass::al;  // LB10
        }
        last_ = line;
    }

private:
    // What the text so far ends in, for the rules that look further back than one character.
    enum class Sequence : std::uint8_t { none, number, bracketed_number, hebrew_hyphen, half_a_flag };

    static constexpr std::uint64_t line_ends = set_of(LineClass::bk, LineClass::cr, LineClass::lf, LineClass::nl);
    static constexpr std::uint64_t marks = set_of(LineClass::cm, LineClass::zwj);

    // LB9: a mark becomes part of the character before it.
    [[nodiscard]] bool attaches(LineClass next) const {
        return is_in(next, marks) && !is_in(last_, line_ends | set_of(LineClass::sp, LineClass::zw));
    }

    [[nodiscard]] Sequence sequence_with(LineClass next) const {
        using enum LineClass;
        const Sequence open = last_ == sp ? Sequence::none : sequence_;
        switch (next) {
            case nu: return Sequence::number;
            case sy:
            case is: return open == Sequence::number ? Sequence::number : Sequence::none;
            case cl:
            case cp: return open == Sequence::number ? Sequence::bracketed_number : Sequence::none;
            case hy:
            case ba: return last_ != sp && base_.line == hl ? Sequence::hebrew_hyphen : Sequence::none;
            case ri: return open == Sequence::half_a_flag ? Sequence::none : Sequence::half_a_flag;
            default: return Sequence::none;
        }
    }

    // The rules that hold whether or not spaces stand between.
    [[nodiscard]] bool joins_across_spaces(LineClass next) const {
        using enum LineClass;
        if (is_in(next, set_of(wj, cl, cp, ex, is, sy))) return true;  // LB11, LB13
        switch (base_.line) {
            case op: return true;        // LB14
            case qu: return next == op;  // LB15
            case cl:
            case cp: return next == ns;  // LB16
            case b2: return next == b2;  // LB17
            default: return false;
        }
    }

    // The rules for two characters with no space between.
    [[nodiscard]] bool joins_directly(Slice<const Properties> text, std::uint32_t index) const {
        using enum LineClass;
        const LineClass before = base_.line;
        const Properties next = text[index];
        if (is_in(before, set_of(wj, gl, qu)) || next.line == qu) return true;  // LB11, LB12, LB19
        if (next.line == gl && !is_in(before, set_of(ba, hy))) return true;     // LB12a
        if (before == cb || next.line == cb) return false;                      // LB20
        if (before == bb || sequence_ == Sequence::hebrew_hyphen) return true;  // LB21, LB21a

        constexpr std::uint64_t letters = set_of(al, hl);
        constexpr std::uint64_t affixes = set_of(pr, po);
        switch (next.line) {
            case ba:
            case hy:
            case ns:
            case in: return true;  // LB21, LB22
            case al:
            case hl:  // LB21b, LB23, LB24, LB28, LB29, LB30
                return is_in(before, letters | affixes | set_of(nu, is)) || (before == sy && next.line == hl) ||
                       ends_in_narrow_parenthesis();
            case nu:  // LB23, LB25, LB30
                return is_in(before, letters | affixes | set_of(hy)) || sequence_ == Sequence::number ||
                       ends_in_narrow_parenthesis();
            case pr: return is_in(before, letters) || ends_in_number();  // LB24, LB25
            case po:                                                     // LB23a, LB24, LB25, LB27
                return is_in(before, letters | set_of(id, eb, em, jl, jv, jt, h2, h3)) || ends_in_number();
            case op:  // LB25, LB30
                if (is_in(before, affixes)) return digit_follows(text, index);
                return is_in(before, letters | set_of(nu)) && !next.has(Flag::east_asian);
            case id:
            case eb: return before == pr;                                             // LB23a
            case em: return is_in(before, set_of(pr, eb)) || ends_in_future_emoji();  // LB23a, LB30b
            case jl:
            case h2:
            case h3: return is_in(before, set_of(jl, pr));              // LB26, LB27
            case jv: return is_in(before, set_of(jl, jv, h2, pr));      // LB26, LB27
            case jt: return is_in(before, set_of(jv, jt, h2, h3, pr));  // LB26, LB27
            case ri: return sequence_ == Sequence::half_a_flag;         // LB30a
            default: return false;                                      // LB31
        }
    }

    [[nodiscard]] bool ends_in_number() const {
        return sequence_ == Sequence::number || sequence_ == Sequence::bracketed_number;
    }
    [[nodiscard]] bool ends_in_narrow_parenthesis() const {
        return base_.line == LineClass::cp && !base_.has(Flag::east_asian);
    }
    [[nodiscard]] bool ends_in_future_emoji() const {
        return base_.grapheme == GraphemeClass::extended_pictographic && base_.category == Category::unassigned;
    }
    static bool digit_follows(Slice<const Properties> text, std::uint32_t index) {
        std::uint32_t next = index + 1;
        while (next < text.size && is_in(text[next].line, marks)) ++next;
        return next < text.size && text[next].line == LineClass::nu;
    }

    LineClass last_ = LineClass::sp;  // the start of a text acts like a space
    Properties base_{};               // the last character that is neither a space nor an attached mark
    Sequence sequence_ = Sequence::none;
};

// Sets breaks[i] to what may happen before text[i]; both have one size. breaks[0] is `prohibited`.
// Spaces stay on the line before a break. A break may fall inside a grapheme cluster, as between a space and a mark.
inline void find_line_breaks(Slice<const Properties> text, Slice<LineBreak> breaks) {
    if (text.empty()) return;
    breaks[0] = LineBreak::prohibited;  // LB2
    LineBreakContext context(text[0]);
    for (std::uint32_t index = 1; index < text.size; ++index) {
        breaks[index] = context.break_before(text, index);
        context.advance(text[index]);
    }
}

}  // namespace glyphmesh::detail::unicode
