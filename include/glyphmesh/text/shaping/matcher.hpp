// Finds the glyphs that a lookup sees, and matches sequences of them.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/limits.hpp"
#include "run_state.hpp"

namespace glyphmesh::detail::shaping {

namespace lookup_flag {
inline constexpr std::uint32_t right_to_left = 0x01;
inline constexpr std::uint32_t ignored_kinds = 0x0E;
inline constexpr std::uint32_t uses_mark_set = 0x10;
}  // namespace lookup_flag

// Which glyphs a lookup leaves out of account.
struct GlyphFilter {
    std::uint32_t flags = 0;
    Bytes mark_set;
};

// What a rule expects of consecutive glyphs: `count` 16-bit entries at `at` in `rule`.
struct Sequence {
    // Coverages are offsets from the start of `rule`. With `any` there are no entries, and any visible glyph will do.
    enum class Of : std::uint8_t { any, glyphs, classes, coverages };

    Of of = Of::any;
    Bytes rule{};
    std::uint32_t at = 0;
    std::uint32_t count = 0;
    Bytes classes{};

    [[nodiscard]] std::uint32_t end() const { return at + 2 * count; }
    // Whether entry `index` matches the glyph.
    [[nodiscard]] bool has(RunState& state, std::uint32_t index, std::uint32_t id) const {
        const std::uint32_t entry = at + 2 * index;
        if (of == Of::glyphs) return rule.u16(entry) == id;
        if (of == Of::classes) return rule.u16(entry) == state.class_in(classes, id);
        return state.index_in(rule.follow16(entry), id) != not_found;
    }
};

// Input is what a rule acts on, and must have the step's feature. Context is what stands around it.
enum class MatchRole : std::uint8_t { input, context };

inline constexpr Error rule_too_long{ErrorCode::limit_exceeded, "a layout rule of the font takes too many glyphs"};

class Matcher {
public:
    Matcher(RunState& shaping_job, const Step& plan_step, bool is_positioning)
        : state(shaping_job), step(plan_step), positioning(is_positioning) {}

    RunState& state;
    const Step& step;
    const bool positioning;
    GlyphFilter filter;
    // While a lookup is tried at a glyph: the id from `only_candidate`, and whether any rule has got past `admits`.
    std::uint32_t second = not_found;
    bool admitted = false;
    std::uint8_t syllable = 0;  // the one that a rule must stay in, or 0

    void set_filter(const Lookup& lookup) {
        filter.flags = lookup.flags();
        if ((filter.flags & lookup_flag::uses_mark_set) == 0) return;
        const Bytes sets = state.plan.mark_sets;
        const std::uint32_t set = lookup.mark_filtering_set();
        filter.mark_set = sets.u16(0) == 1 && set < sets.u16(2) ? sets.follow32(4 + 4 * set) : Bytes{};
    }

    [[nodiscard]] bool ignores(const Glyph& glyph) const {
        if ((static_cast<std::uint32_t>(glyph.kind) & filter.flags) != 0) return true;
        return glyph.is_mark() && ignores_mark(glyph);
    }

    // The nearest glyph after (`direction` 1) or before (-1) `from` that the lookup sees, if it is the sequence's
    // entry `index`; else not_found.
    std::uint32_t neighbour(std::uint32_t from, int direction, MatchRole role, const Sequence& sequence = {},
                            std::uint32_t index = 0) {
        const auto stride = static_cast<std::uint32_t>(direction);
        std::uint32_t skipped = 0;
        for (std::uint32_t at = from + stride; at < state.glyphs.size() && state.budget.spend(); at += stride) {
            const Glyph& glyph = state.glyphs[at];
            if (ignores(glyph)) continue;
            const bool optional = may_skip(glyph, role);
            if ((role == MatchRole::context || (glyph.features & step.glyphs) != 0) &&
                (syllable == 0 || glyph.syllable == syllable) &&
                (sequence.of == Sequence::Of::any ? !optional : sequence.has(state, index, glyph.id))) {
                return at;
            }
            if (!optional || ++skipped > most_skipped) break;
        }
        return not_found;
    }

    // The same as neighbour(from, 1, MatchRole::input), and quicker where that is the very next glyph.
    std::uint32_t next_input(std::uint32_t from) {
        if (from + 1 == state.glyphs.size()) return not_found;
        const Glyph& next = state.glyphs[from + 1];
        const bool plain = !next.has(trait::ignorable) && (next.features & step.glyphs) != 0 && !ignores(next);
        return plain ? from + 1 : neighbour(from, 1, MatchRole::input);
    }

    // The id of the one glyph that can follow `from` in any match, with which a set of rules is sifted quickly.
    // It is not_found where the choice depends on the rule, or there is none.
    std::uint32_t only_candidate(std::uint32_t from) {
        for (std::uint32_t at = from + 1; at < state.glyphs.size() && state.budget.spend(); ++at) {
            const Glyph& glyph = state.glyphs[at];
            if (!ignores(glyph)) return glyph.has(trait::ignorable) ? not_found : glyph.id;
        }
        return not_found;
    }

    // False if `second` rules out a rule that goes on with this sequence.
    bool admits(const Sequence& following) {
        if (second != not_found && following.count != 0 && !following.has(state, 0, second)) return false;
        admitted = true;
        return true;
    }

    GLYPHMESH_BEGIN_COLD

    // The outermost glyph of the context that runs from `from` in that direction, or not_found.
    std::uint32_t match_context(std::uint32_t from, int direction, const Sequence& sequence) {
        for (std::uint32_t index = 0; index < sequence.count && from != not_found; ++index) {
            from = neighbour(from, direction, MatchRole::context, sequence, index);
        }
        return from;
    }

    // Matches the input after its first glyph, and writes the places of all of it, the first included.
    bool match_input(std::uint32_t first, const Sequence& rest, std::uint32_t* places) {
        places[0] = first;
        for (std::uint32_t index = 0; index < rest.count; ++index) {
            const std::uint32_t at = neighbour(places[index], 1, MatchRole::input, rest, index);
            if (at == not_found || !belong_together(first, state.glyphs[at])) return false;
            if (index + 1 == limits::context_glyphs) {
                state.fail(rule_too_long);
                return false;
            }
            places[index + 1] = at;
        }
        return true;
    }

    GLYPHMESH_END_COLD

    // Whether the glyph is an invisible character that a rule passes over unless it names it.
    [[nodiscard]] bool may_skip(const Glyph& glyph, MatchRole role) const {
        if (!glyph.has(positioning ? trait::ignorable : trait::skippable)) return false;
        if (glyph.character == zero_width_joiner) return role == MatchRole::context || step.joiners == Joiners::skipped;
        if (glyph.character != zero_width_non_joiner) return true;
        return positioning || (role == MatchRole::context && step.joiners != Joiners::both_count);
    }

private:
    // More invisible characters in a row than this keep their neighbours apart, so that searches stay short.
    static constexpr std::uint32_t most_skipped = 32;

    [[nodiscard]] bool ignores_mark(const Glyph& mark) const {
        if ((filter.flags & lookup_flag::uses_mark_set) != 0)
            return state.index_in(filter.mark_set, mark.id) == not_found;
        return filter.flags >> 8U != 0 && filter.flags >> 8U != mark.attachment_class;
    }

    // Marks that a ligature has brought side by side still sit on different letters, and must not combine, unless a
    // substitution ignores that ligature altogether.
    bool belong_together(std::uint32_t first_at, const Glyph& other) {
        const Glyph& first = state.glyphs[first_at];
        if (first.ligature == 0 || first.component == 0) {
            return other.ligature == 0 || other.component == 0 || other.ligature == first.ligature;
        }
        if (other.ligature == first.ligature && other.component == first.component) return true;
        for (std::uint32_t at = first_at; !positioning && at > 0 && state.budget.spend(); --at) {
            const Glyph& earlier = state.glyphs[at - 1];
            if (earlier.ligature != first.ligature) break;
            if (earlier.component == 0) return ignores(earlier);
        }
        return false;
    }
};

}  // namespace glyphmesh::detail::shaping
