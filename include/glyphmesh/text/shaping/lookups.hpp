// Runs a plan's steps over the glyphs. The contextual lookup types are here, since they call other lookups.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "../../core/attributes.hpp"
#include "../../core/limits.hpp"
#include "matcher.hpp"
#include "positioning.hpp"
#include "rules.hpp"
#include "run_state.hpp"
#include "substitution.hpp"

namespace glyphmesh::detail::shaping {

// Room for the matched places at every level of nesting, which would be too much for a small stack.
inline constexpr std::uint32_t match_places = (limits::lookup_depth + 1) * limits::context_glyphs;

inline constexpr Error nested_too_deeply{ErrorCode::limit_exceeded, "the font's lookups call each other too deeply"};
inline constexpr Error nested_too_often{ErrorCode::limit_exceeded, "a layout rule of the font calls too many lookups"};

// What is read of a lookup once, rather than at every glyph. All its subtables count as having the first one's type.
struct OpenLookup {
    OpenLookup(const RunState& state, bool positioning, std::uint32_t lookup_index)
        : table(state.lookup(positioning, lookup_index)),
          index(lookup_index),
          subtable_count(table.subtable_count()),
          type(table.subtable(0).type),
          reverse(!positioning && SubstitutionType{type} == SubstitutionType::reverse_chained),
          pairs(positioning && PositioningType{type} == PositioningType::pair),
          has_rules(type == context_type(positioning) || type == context_type(positioning) + 1 ||
                    (!positioning && SubstitutionType{type} == SubstitutionType::ligature)) {}

    Lookup table;
    std::uint32_t index;
    std::uint32_t subtable_count;
    std::uint32_t type;
    bool reverse;
    bool pairs;
    bool has_rules;  // ligatures or contexts
};

// One step of a plan. Each `apply` gives the place at which the pass goes on, or not_found if nothing applies at `at`.
class Pass {
public:
    // `places` has match_places entries.
    Pass(RunState& state, std::uint32_t step, Substituter& substituter, std::uint32_t* places)
        : state_(state),
          matcher_(state, state.plan.steps[step], step >= state.plan.substitution_count),
          substituter_(substituter),
          positioner_(state),
          places_(places),
          bit_(step_bit(step)) {}

    void run() {
        GlyphBuffer& glyphs = state_.glyphs;
        const std::uint32_t index = matcher_.step.lookup;
        const OpenLookup lookup(state_, matcher_.positioning, index);
        matcher_.set_filter(lookup.table);
        if (lookup.reverse) {
            for (std::uint32_t at = glyphs.size(); at-- > 0 && !state_.failed();) {
                if ((glyphs[at].steps & bit_) != 0 && may_start(glyphs[at])) apply_lookup(lookup, at);
            }
            return;
        }

        for (std::uint32_t at = glyphs.find_start(0, bit_); at < glyphs.size() && !state_.failed();) {
            std::uint32_t next = not_found;
            if (may_start(glyphs[at])) {
                calls_ = 0;
                next = lookup.pairs ? positioner_.apply_pair(matcher_, index, at) : apply_lookup(lookup, at);
            }
            at = glyphs.find_start(next != not_found ? next : at + 1, bit_);
        }
    }

private:
    [[nodiscard]] bool may_start(const Glyph& glyph) const {
        return (glyph.features & matcher_.step.glyphs) != 0 && !matcher_.ignores(glyph);
    }
    [[nodiscard]] std::uint32_t* places() const { return places_ + depth_ * limits::context_glyphs; }

    // The first subtable that applies ends the search.
    std::uint32_t apply_lookup(const OpenLookup& lookup, std::uint32_t at) {
        if (matcher_.step.within_syllable) matcher_.syllable = state_.glyphs[at].syllable;
        const std::uint32_t second = lookup.has_rules ? matcher_.only_candidate(at) : not_found;
        for (std::uint32_t first = 0; first < lookup.subtable_count && state_.budget.spend(); first += 64) {
            matcher_.second = second;
            const std::uint32_t next = apply_any(lookup, first, at);
            if (next != not_found) return next;
        }
        return not_found;
    }

    // Tries the 64 subtables from `first` on. Most rules fail on their second glyph, so for each pair of glyphs it is
    // remembered which subtables are left after the leading ones in which every rule does. Only those are always
    // reached, and so always cost the same.
    std::uint32_t apply_any(const OpenLookup& lookup, std::uint32_t first, std::uint32_t at) {
        const std::uint32_t id = state_.glyphs[at].id;
        const std::uint64_t subject = subtables_subject(matcher_.positioning, lookup.index, first) << 16U | id;
        const std::uint64_t key = memo_key(Question::subtables_of_pair, subject, matcher_.second);
        const Budget before = state_.budget;
        bool sifting = matcher_.second != not_found;
        const std::uint64_t* known = sifting ? state_.plan.memo.find(key, state_.budget) : nullptr;
        sifting = sifting && known == nullptr;
        std::uint64_t left =
            known != nullptr ? *known : state_.covering_subtables(matcher_.positioning, lookup.index, first, id);
        while (left != 0 && state_.budget.spend()) {
            const auto bit = static_cast<std::uint32_t>(std::countr_zero(left));
            matcher_.admitted = false;
            const std::uint32_t next = apply_subtable({lookup.type, lookup.table.subtable(first + bit).bytes}, at);
            if (next != not_found) return next;
            left &= left - 1;
            sifting = sifting && !matcher_.admitted && !state_.failed();
            if (sifting) state_.plan.memo.remember(key, left, state_.budget.spent_since(before));
        }
        return not_found;
    }

    std::uint32_t apply_subtable(const LookupSubtable& subtable, std::uint32_t at) {
        const std::uint32_t context = context_type(matcher_.positioning);
        if (subtable.type == context || subtable.type == context + 1) {
            return try_rules(state_, subtable.bytes, subtable.type != context, state_.glyphs[at].id,
                             [&](const Rule& rule) { return apply_rule(rule, at); });
        }
        return matcher_.positioning ? positioner_.apply(matcher_, subtable, at)
                                    : substituter_.apply(matcher_, subtable, at, places());
    }

    GLYPHMESH_BEGIN_COLD

    std::uint32_t apply_rule(const Rule& rule, std::uint32_t at) {
        if (!matcher_.admits(rule.input.count != 0 ? rule.input : rule.after)) return not_found;
        std::uint32_t* matched = places();
        if (!matcher_.match_input(at, rule.input, matched)) return not_found;
        const std::uint32_t last = matcher_.match_context(matched[rule.input.count], 1, rule.after);
        if (last == not_found) return not_found;
        const std::uint32_t first = matcher_.match_context(at, -1, rule.before);
        if (first == not_found) return not_found;
        state_.glyphs.mark_boundaries(first, last + 1, trait::tied);
        return call_lookups(rule, matched);
    }

    std::uint32_t call_lookups(const Rule& rule, std::uint32_t* matched) {
        std::uint32_t count = rule.input.count + 1;
        std::uint32_t end = matched[count - 1] + 1;
        for (std::uint32_t call = 0; call < rule.call_count && state_.budget.spend(); ++call) {
            const std::uint32_t index = rule.input.rule.u16(rule.calls_at + 4 * call);
            const std::uint32_t size = state_.glyphs.size();
            if (index >= count || matched[index] >= size) continue;
            // Once a call has deleted input, a later one may land on what followed the match.
            if (matched[index] >= end) state_.glyphs[matched[index]].add(trait::tied);
            call_lookup(rule.input.rule.u16(rule.calls_at + 4 * call + 2), matched[index]);
            // An edit may have moved the buffer's gap across the whole match.
            if (state_.glyphs.size() != size) state_.budget.spend(end - lesser(end, matched[0]));
            if (state_.glyphs.size() > size) {
                const std::uint32_t added = state_.glyphs.size() - size;
                end += added;
                count = admit(matched, count, index, added);
            } else if (state_.glyphs.size() < size) {
                const std::uint32_t removed = lesser(size - state_.glyphs.size(), end - lesser(end, matched[index]));
                end -= removed;
                count = dismiss(matched, count, index, removed);
            }
        }
        return lesser(end, state_.glyphs.size());
    }

    // Later calls count places in the input as it is by then. New glyphs are taken to follow the one at `index`.
    std::uint32_t admit(std::uint32_t* matched, std::uint32_t count, std::uint32_t index, std::uint32_t added) {
        if (count + added > limits::context_glyphs) {
            state_.fail(rule_too_long);
            return count;
        }
        for (std::uint32_t later = count - 1; later > index; --later) matched[later + added] = matched[later] + added;
        for (std::uint32_t fresh = 1; fresh <= added; ++fresh) matched[index + fresh] = matched[index] + fresh;
        return count + added;
    }

    // Glyphs that have gone are taken to be those that followed the one at `index`.
    static std::uint32_t dismiss(std::uint32_t* matched, std::uint32_t count, std::uint32_t index,
                                 std::uint32_t removed) {
        removed = lesser(removed, count - index - 1);
        for (std::uint32_t later = index + 1; later + removed < count; ++later) {
            matched[later] = matched[later + removed] - removed;
        }
        return count - removed;
    }

    void call_lookup(std::uint32_t index, std::uint32_t at) {
        if (depth_ == limits::lookup_depth) return state_.fail(nested_too_deeply);
        if (++calls_ > limits::nested_lookups) return state_.fail(nested_too_often);
        const OpenLookup lookup(state_, matcher_.positioning, index);
        const GlyphFilter callers = matcher_.filter;
        matcher_.set_filter(lookup.table);
        ++depth_;
        if (lookup.pairs) {
            positioner_.apply_pair(matcher_, index, at);
        } else if (!lookup.reverse) {
            apply_lookup(lookup, at);
        }
        --depth_;
        matcher_.filter = callers;
    }

    GLYPHMESH_END_COLD

    RunState& state_;
    Matcher matcher_;
    Substituter& substituter_;
    Positioner positioner_;
    std::uint32_t* places_;
    std::uint64_t bit_;
    std::uint32_t depth_ = 0;
    std::uint32_t calls_ = 0;
};

// Runs the plan's steps in [first, end).
inline void run_steps(RunState& state, Substituter& substituter, std::uint32_t first, std::uint32_t end,
                      std::uint32_t* places) {
    for (std::uint32_t step = first; step < end; ++step) {
        if ((state.present_steps & step_bit(step)) == 0) continue;
        if (!state.budget.spend(state.glyphs.size())) return;
        Pass(state, step, substituter, places).run();
    }
}

}  // namespace glyphmesh::detail::shaping
