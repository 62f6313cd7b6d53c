// Extended grapheme clusters (UAX #29): what a reader takes for one character.
#pragma once

#include <cstdint>

#include "properties.hpp"

namespace glyphmesh::detail::unicode {

// Takes the characters of a text one by one, in order. Comments name the rules of the annex.
class GraphemeBreaker {
public:
    // True if a cluster starts at this character, as one does at the first.
    bool starts_cluster(Properties next) {
        const bool ordinary = next.grapheme == GraphemeClass::other;
        const bool starts = ordinary ? previous_ != GraphemeClass::prepend : breaks_before(next.grapheme);
        sequence_ = ordinary ? Sequence::none : sequence_with(next.grapheme);
        previous_ = next.grapheme;
        return starts;
    }

private:
    // What the text so far ends in, for the rules that look further back than one character.
    enum class Sequence : std::uint8_t { none, pictograph, pictograph_and_joiner, half_a_flag };

    [[nodiscard]] bool breaks_before(GraphemeClass next) const {
        using enum GraphemeClass;
        constexpr std::uint64_t controls = set_of(cr, lf, control);
        if (previous_ == cr && next == lf) return false;                       // GB3
        if (is_in(previous_, controls) || is_in(next, controls)) return true;  // GB4, GB5
        if (previous_ == prepend) return false;                                // GB9b
        switch (next) {
            case l:
            case lv:
            case lvt: return previous_ != l;                          // GB6
            case v: return !is_in(previous_, set_of(l, lv, v));       // GB6, GB7
            case t: return !is_in(previous_, set_of(lv, v, lvt, t));  // GB7, GB8
            case extend:
            case zwj:
            case spacing_mark: return false;                                                  // GB9, GB9a
            case extended_pictographic: return sequence_ != Sequence::pictograph_and_joiner;  // GB11
            case regional_indicator: return sequence_ != Sequence::half_a_flag;               // GB12, GB13
            default: return true;
        }
    }

    [[nodiscard]] Sequence sequence_with(GraphemeClass next) const {
        using enum GraphemeClass;
        if (next == extended_pictographic) return Sequence::pictograph;
        if (next == extend && sequence_ == Sequence::pictograph) return Sequence::pictograph;
        if (next == zwj && sequence_ == Sequence::pictograph) return Sequence::pictograph_and_joiner;
        if (next == regional_indicator && sequence_ != Sequence::half_a_flag) return Sequence::half_a_flag;
        return Sequence::none;
    }

    GraphemeClass previous_ = GraphemeClass::control;  // the start of a text acts like one
    Sequence sequence_ = Sequence::none;
};

}  // namespace glyphmesh::detail::unicode
