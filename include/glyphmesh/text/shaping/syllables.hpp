// What the scripts that are shaped by syllables share: finding the syllables, mending the broken ones, and moving
// glyphs within one.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/limits.hpp"
#include "../../font/cmap.hpp"
#include "../unicode/properties.hpp"
#include "../unicode/syllables.hpp"
#include "run_state.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

using Part = unicode::SyllablePart;
using unicode::set_of;

inline constexpr std::uint64_t joiners = set_of(Part::joiner, Part::non_joiner);
inline constexpr std::uint64_t letters = set_of(Part::consonant, Part::ra, Part::vowel_letter, Part::placeholder,
                                                Part::dotted_circle, Part::stacking_consonant);

// The glyphs of one syllable.
class Syllable : public Slice<Glyph> {
public:
    Syllable(Slice<Glyph> glyphs, const Glyph* glyph_before) : Slice(glyphs), previous(glyph_before) {}

    const Glyph* previous;  // null at the start of the run

    // False past either end, and for a ligature, which no longer is what its first character was.
    [[nodiscard]] bool is(std::uint32_t at, std::uint64_t parts) const {
        return at < size && unicode::is_in(data[at].part, parts) && !data[at].has(trait::ligated);
    }
    [[nodiscard]] bool is(std::uint32_t at, Part part) const { return is(at, set_of(part)); }

    // The first glyph from `at` on that is one of the parts, or the size.
    [[nodiscard]] std::uint32_t find(std::uint64_t parts, std::uint32_t at = 0) const {
        while (at < size && !is(at, parts)) ++at;
        return at;
    }

    [[nodiscard]] std::uint32_t find_other(std::uint64_t parts, std::uint32_t at) const {
        while (is(at, parts)) ++at;
        return at;
    }

    void give(FeatureMask features, std::uint32_t begin, std::uint32_t end) const {
        for (; begin < end; ++begin) (*this)[begin].features |= features;
    }

    // The glyphs in between close up. A tie to the syllable before stays at the front.
    void move(std::uint32_t from, std::uint32_t to) const {
        const std::uint32_t tie = data->traits & trait::tied;
        const Glyph moving = (*this)[from];
        for (; from < to; ++from) data[from] = (*this)[from + 1];
        for (; from > to; --from) data[from] = data[from - 1];
        data[to] = moving;
        data->add(tie);
    }

    // Glyphs of one slot keep their order, but of several vowels before the base the last goes outermost.
    void sort_by_slot() const {
        std::uint32_t vowel_end = 0;
        for (std::uint32_t at = 0; at < size; ++at) {
            const bool leads = data[at].slot == Slot::vowel_before;
            const bool marks_last_vowel = leads && data[at].part != Part::vowel_before && vowel_end != 0;
            const Slot first_to_follow = leads ? Slot::reph : data[at].slot;
            std::uint32_t to = at;
            while (to > 0 && sorts_before(first_to_follow, data[to - 1].slot)) --to;
            if (marks_last_vowel) to = vowel_end;
            if (leads) vowel_end = to + 1;
            if (to != at) move(at, to);
        }
    }

    // Gives the clusters their boundaries again once glyphs have moved. One that a glyph has crossed is gone.
    void mend_clusters() const {
        std::uint32_t lowest = UINT32_MAX;
        bool has_start = false;
        for (std::uint32_t at = size; at-- > 0;) {
            Glyph& glyph = data[at];
            lowest = lesser(lowest, glyph.cluster);
            has_start = has_start || !glyph.has(trait::continues_cluster);
            glyph.add(trait::continues_cluster);
            const bool starts =
                at == 0 ? !glyph.has(trait::in_attached_syllable) : has_start && data[at - 1].cluster < lowest;
            if (!starts) continue;
            glyph.cluster = lowest;
            glyph.remove(trait::continues_cluster);
            if (at > 0) glyph.add(trait::tied);
            has_start = false;
        }
    }
};

// `visit` may take time that grows with the square of a syllable's size, which is charged here.
template <class Visit>
void for_each_syllable(RunState& state, Visit visit) {
    const Slice<Glyph> glyphs = state.glyphs.close_gap();
    for (std::uint32_t begin = 0, end = 1; begin < glyphs.size; begin = end++) {
        while (end < glyphs.size && glyphs[end].syllable == glyphs[begin].syllable) ++end;
        if (!state.budget.spend(std::uint64_t{end - begin} * (end - begin))) return;
        visit(Syllable({&glyphs[begin], end - begin}, begin > 0 ? &glyphs[begin - 1] : nullptr));
    }
}

// Puts a dotted circle in the cluster and the syllable of the glyph at `model`, which is the one that it goes before or
// after. It counts as missing if the font has none.
inline void insert_dotted_circle(RunState& state, std::uint32_t at, std::uint32_t model) {
    const std::uint32_t id = glyph_of(state.face, dotted_circle);
    if (!state.make_room(1)) return;
    Glyph& neighbour = state.glyphs[model];
    Glyph circle{};
    circle.character = dotted_circle;
    circle.cluster = neighbour.cluster;
    circle.features = neighbour.features;
    circle.traits = neighbour.traits & (trait::continues_cluster | trait::tied | trait::in_attached_syllable);
    if (id == 0) circle.add(trait::missing);
    circle.syllable = neighbour.syllable;
    circle.part = part_of(state.plan.model, dotted_circle);
    (at == model ? neighbour : circle).add(trait::continues_cluster);
    state.identify(circle, id, GlyphKind::base);
    circle.kind = GlyphKind::unclassified;  // no lookup passes over it, whatever the font takes it for
    state.glyphs.insert(at, 1);
    state.glyphs[at] = circle;
}

// A dotted circle between the halves of a false vowel shows that it is misspelt.
inline void part_false_vowels(RunState& state) {
    GlyphBuffer& glyphs = state.glyphs;
    for (std::uint32_t at = 1; at < glyphs.size(); ++at) {
        const Glyph& glyph = glyphs[at];
        const char32_t before = glyphs[at - 1].character;
        // A reph on the letter i looks like the letter ii.
        const bool false_ii =
            glyph.character == 0x0907 && before == 0x094D && at > 1 && glyphs[at - 2].character == 0x0930;
        if (false_ii || (glyph.has(trait::combining) && unicode::is_false_vowel(before, glyph.character))) {
            glyphs[at].add(trait::tied);
            insert_dotted_circle(state, at, at);
            at += 2;
        }
    }
}

// Numbers the syllables: each is the longest that the grammar allows, or else one character.
class SyllableFinder {
public:
    SyllableFinder(RunState& state, const unicode::Grammar& grammar)
        : state_(state), grammar_(grammar), glyphs_(state.glyphs.close_gap()) {}

    void find_all() {
        std::uint8_t number = 0;
        for (std::uint32_t begin = 0; begin < glyphs_.size;) {
            const Match match = longest_from(begin);
            number = static_cast<std::uint8_t>(number % 255 + 1);
            std::uint32_t traits = glyphs_[begin].has(trait::continues_cluster) ? trait::in_attached_syllable : 0;
            if (match.kind == unicode::SyllableKind::broken) traits |= trait::in_broken_syllable;
            if (match.kind == unicode::SyllableKind::plain) traits |= trait::in_plain_syllable;
            state_.present_traits |= traits;
            for (std::uint32_t at = begin; at < match.end; ++at) {
                glyphs_[at].syllable = number;
                glyphs_[at].add(traits);
                if (at > begin)
                    glyphs_[at].add(follows_visible_virama(begin, at) ? trait::tied : trait::continues_cluster);
            }
            begin = match.end;
        }
    }

private:
    struct Match {
        std::uint32_t end;
        unicode::SyllableKind kind;
    };

    [[nodiscard]] Match longest_from(std::uint32_t begin) const {
        Match best{begin + 1, unicode::SyllableKind::plain};
        unicode::Grammar::State state = unicode::Grammar::start;
        const std::uint32_t end = begin + lesser(glyphs_.size - begin, limits::syllable_characters);
        for (std::uint32_t at = begin; at < end; ++at) {
            if (is_passed_over(at, end)) {
                if (at == begin) break;
                if (best.end == at) ++best.end;
                continue;
            }
            state = grammar_.after(state, glyphs_[at].part);
            if (state == unicode::Grammar::stuck) break;
            if (grammar_.kind_at(state) != unicode::SyllableKind::none) best = {at + 1, grammar_.kind_at(state)};
        }
        return best;
    }

    // The universal grammar does not see joiners and selectors, nor a non-joiner before a mark.
    [[nodiscard]] bool is_passed_over(std::uint32_t at, std::uint32_t end) const {
        if (glyphs_[at].part != Part::non_joiner || state_.plan.model != ScriptModel::universal) {
            return glyphs_[at].part == Part::transparent;
        }
        do ++at;
        while (at < end && glyphs_[at].part == Part::transparent);
        return at < end && glyphs_[at].has(trait::combining);
    }

    // Tamil and Sinhala draw their viramas, and a reader sees a new letter after one.
    [[nodiscard]] bool follows_visible_virama(std::uint32_t begin, std::uint32_t at) const {
        const char32_t before = glyphs_[at - 1].character;
        if (before != 0x0BCD && before != 0x0DCA) return false;
        return unicode::is_in(glyphs_[at].part, letters) &&
               (at - begin < 2 || glyphs_[at - 2].character != zero_width_joiner);
    }

    RunState& state_;
    const unicode::Grammar& grammar_;
    Slice<Glyph> glyphs_;
};

// Gives each broken syllable a dotted circle for a base, after any repha, if the font has one.
inline void mend_broken_syllables(RunState& state) {
    if (!state.has(trait::in_broken_syllable) || glyph_of(state.face, dotted_circle) == 0) return;
    GlyphBuffer& glyphs = state.glyphs;
    for (std::uint32_t at = 0; at < glyphs.size() && !state.failed();) {
        const std::uint32_t begin = at;
        const auto goes_on = [&] { return at < glyphs.size() && glyphs[at].syllable == glyphs[begin].syllable; };
        if (glyphs[begin].has(trait::in_broken_syllable)) {
            while (goes_on() && glyphs[at].part == Part::repha) ++at;
            insert_dotted_circle(state, at, begin);
        }
        while (goes_on()) ++at;
    }
}

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
