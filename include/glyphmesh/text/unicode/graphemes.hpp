// Extended grapheme clusters (UAX #29): what a reader takes for one character. They are tailored to hold a whole
// syllable in the scripts that have conjuncts, as rule GB9c does for some of them.
#pragma once

#include <cstdint>

#include "properties.hpp"

namespace glyphmesh::detail::unicode {

// Takes the characters of a text one by one, in order. Comments name the rules of the annex.
class GraphemeBreaker {
public:
    // True if a cluster starts at this character, as one does at the first.
    bool starts_cluster(Properties next) {
        if (next.grapheme == GraphemeClass::other && !may_draw_in_next(previous_)) {
            previous_ = GraphemeClass::other;
            sequence_ = Sequence::none;
            return true;
        }
        const bool starts = breaks_before(next.grapheme) && !completes_conjunct(next);
        const bool links = links_on(next);
        if (next.combining_class == virama_class) virama_script_ = next.script;
        sequence_ = sequence_with(next);
        previous_ = links ? GraphemeClass::linker : next.grapheme;
        return starts;
    }

private:
    // What the text so far ends in, for the rules that look further back than one character.
    enum class Sequence : std::uint8_t { none, pictograph, pictograph_and_joiner, half_a_flag, virama };

    static constexpr std::uint8_t virama_class = 9;

    // Whether an ordinary character after one of this class can belong to the same cluster.
    static constexpr bool may_draw_in_next(GraphemeClass previous) { return previous >= GraphemeClass::prepend; }

    // Whether a letter after this character would join the syllable. A joiner makes any virama a linker.
    [[nodiscard]] bool links_on(Properties next) const {
        using enum GraphemeClass;
        if (next.grapheme == linker || (next.combining_class == virama_class && previous_ == zwj)) return true;
        if (next.grapheme == zwj) return previous_ == linker || sequence_ == Sequence::virama;
        return previous_ == linker && next.combining_class != 0;
    }
    [[nodiscard]] bool completes_conjunct(Properties next) const {
        return previous_ == GraphemeClass::linker && next.category == Category::other_letter &&
               next.script == virama_script_;
    }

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
            case linker:
            case zwj:
            case spacing_mark: return false;                                                  // GB9, GB9a
            case extended_pictographic: return sequence_ != Sequence::pictograph_and_joiner;  // GB11
            case regional_indicator: return sequence_ != Sequence::half_a_flag;               // GB12, GB13
            default: return true;
        }
    }

    [[nodiscard]] Sequence sequence_with(Properties character) const {
        using enum GraphemeClass;
        const GraphemeClass next = character.grapheme;
        if (next == extended_pictographic) return Sequence::pictograph;
        if (next == extend && sequence_ == Sequence::pictograph) return Sequence::pictograph;
        if (next == zwj && sequence_ == Sequence::pictograph) return Sequence::pictograph_and_joiner;
        if (next == regional_indicator && sequence_ != Sequence::half_a_flag) return Sequence::half_a_flag;
        return character.combining_class == virama_class ? Sequence::virama : Sequence::none;
    }

    GraphemeClass previous_ = GraphemeClass::control;  // the start of a text acts like one
    Sequence sequence_ = Sequence::none;
    Script virama_script_ = Script::common;
};

}  // namespace glyphmesh::detail::unicode
