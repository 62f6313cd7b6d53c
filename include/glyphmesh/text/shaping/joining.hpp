// Which form each letter takes in Arabic, Syriac and the other scripts that join.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../unicode/properties.hpp"
#include "run.hpp"
#include "run_state.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

// Takes the letters of a text one by one, without the transparent characters between them.
class LetterJoiner {
public:
    // The form of the letter before, now that `next` is known to follow. `next` then is the letter before.
    FeatureMask settle_before(unicode::Joining next) {
        using enum unicode::Joining;
        const bool reaches_back = next != non_joining && next != left_joining;
        const bool reaches_on = last_ == left_joining || last_ == dual_joining || last_ == join_causing;
        FeatureMask settled = form_;
        FeatureMask form = next == non_joining ? FeatureMask{0} : mask::isolated;
        if (reaches_back && reaches_on) {
            settled = form_ == mask::final ? mask::medial : mask::initial;
            form = mask::final;
        } else if (reaches_back) {
            // The Syriac alaph has forms of its own for the end of a word, which it loses if the word goes on.
            if (last_ == alaph) settled = form_ == mask::final ? mask::medial_2 : mask::isolated;
            if (next == alaph && last_ != non_joining) form = last_ == dalath_rish ? mask::final_3 : mask::final_2;
        }
        interacted_ = settled != form_ || (form != 0 && form != mask::isolated);
        last_ = next;
        form_ = form;
        return settled;
    }

    // Whether either of the last two letters would look different without the other.
    [[nodiscard]] bool interacted() const { return interacted_; }

private:
    unicode::Joining last_ = unicode::Joining::non_joining;
    FeatureMask form_ = 0;
    bool interacted_ = false;
};

// How the nearest letter outside the run joins: before it (`direction` -1) or after it (1).
inline unicode::Joining joining_beside(const ShapingRun& run, int direction) {
    constexpr std::uint32_t most_marks = 32;  // keeps many short runs of marks from taking quadratic time
    std::uint32_t at = direction < 0 ? run.begin - 1 : run.end;
    for (std::uint32_t passed = 0; at < run.text.size && passed <= most_marks; ++passed) {
        const unicode::Joining joining = unicode::properties_of(run.text[at]).joining;
        if (joining != unicode::Joining::transparent) return joining;
        at += static_cast<std::uint32_t>(direction);
    }
    return unicode::Joining::non_joining;
}

// Gives each letter the feature of its form.
inline void choose_joining_forms(RunState& state, const ShapingRun& run) {
    const Slice<Glyph> glyphs = state.glyphs.close_gap();
    const int forward = state.right_to_left == run.right_to_left ? 1 : -1;
    LetterJoiner joiner;
    joiner.settle_before(joining_beside(run, -forward));
    std::uint32_t previous = not_found;
    for (std::uint32_t at = 0; at <= glyphs.size; ++at) {
        const unicode::Joining joining = at < glyphs.size ? glyphs[at].joining : joining_beside(run, forward);
        if (joining == unicode::Joining::transparent) continue;
        const FeatureMask form = joiner.settle_before(joining);
        if (previous != not_found) {
            glyphs[previous].features |= form;
            // A Mongolian variation selector must share its letter's form for the font's rules to see both.
            for (std::uint32_t next = previous + 1; next < at && glyphs[next].character - 0x180BU < 5; ++next) {
                glyphs[next].features |= form;
            }
            if (joiner.interacted()) state.glyphs.mark_boundaries(previous, lesser(at + 1, glyphs.size), trait::tied);
        }
        previous = at;
    }
}

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
