// Asks what a font would do with a few glyphs, which is how Indic fonts say what forms their consonants have.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "matcher.hpp"
#include "rules.hpp"
#include "run_state.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

class Probe {
public:
    // With `any_context` a rule counts whatever it expects around its input; else only if it expects nothing.
    Probe(RunState& state, bool any_context) : state_(state), any_context_(any_context) {}

    // Whether a lookup of the stage has a rule whose input is exactly these two glyphs, or three.
    bool substitutes(std::uint32_t stage, std::uint32_t first, std::uint32_t second, std::uint32_t third = 0) {
        const std::uint64_t key = memo_key(Question::probe, std::uint64_t{stage} << 32U | third << 16U | second, first);
        if (const std::uint64_t* known = state_.plan.memo.find(key, state_.budget)) return *known != 0;
        const Budget before = state_.budget;
        const std::uint32_t ids[] = {first, second, third};
        const bool found = search(stage, {ids, third != 0 ? 3U : 2U});
        if (!state_.failed()) state_.plan.memo.remember(key, found ? 1 : 0, state_.budget.spent_since(before));
        return found;
    }

private:
    using Ids = Slice<const std::uint32_t>;

    bool search(std::uint32_t stage, Ids ids) {
        const Plan& plan = state_.plan;
        for (std::uint32_t step = plan.stage_starts[stage]; step < plan.stage_starts[stage + 1]; ++step) {
            const Lookup lookup = state_.lookup(false, plan.steps[step].lookup);
            for (std::uint32_t index = 0; state_.budget.spend() && index < lookup.subtable_count(); ++index) {
                if (has_rule(lookup.subtable(index), ids)) return true;
            }
        }
        return false;
    }

    bool has_rule(const LookupSubtable& subtable, Ids ids) {
        const std::uint32_t covered = coverage_index(first_coverage(subtable, false), ids[0]);
        if (covered == not_found) return false;
        const auto type = static_cast<SubstitutionType>(subtable.type);
        if (type == SubstitutionType::ligature) return has_ligature(subtable.bytes, covered, ids);
        if (type != SubstitutionType::context && type != SubstitutionType::chained_context) return false;
        const auto takes = [&](const Rule& rule) {
            return (any_context_ || rule.before.count + rule.after.count == 0) && is_rest(rule.input, ids) ? 0
                                                                                                           : not_found;
        };
        return try_rules(state_, subtable.bytes, type == SubstitutionType::chained_context, ids[0], takes) != not_found;
    }

    bool has_ligature(Bytes table, std::uint32_t covered, Ids ids) {
        const Bytes set = covered < table.u16(4) ? table.follow16(6 + 2 * covered) : Bytes{};
        for (std::uint32_t index = 0; index < IndexList(set).size() && state_.budget.spend(); ++index) {
            const Bytes ligature = set.follow16(2 + 2 * index);
            if (is_rest({Sequence::Of::glyphs, ligature, 4, ligature.u16(2) - 1U}, ids)) return true;
        }
        return false;
    }

    // Whether the sequence is the glyphs after the first.
    bool is_rest(const Sequence& sequence, Ids ids) {
        bool same = sequence.count == ids.size - 1;
        for (std::uint32_t index = 1; same && index < ids.size; ++index)
            same = sequence.has(state_, index - 1, ids[index]);
        return same;
    }

    RunState& state_;
    bool any_context_;
};

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
