// Substitution in the scripts that are shaped by syllables: each model's reorderings, between the stages of its
// features. The models are those of Microsoft's script development specifications.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "indic_placing.hpp"
#include "indic_sorting.hpp"
#include "khmer_and_myanmar.hpp"
#include "lookups.hpp"
#include "presentation_forms.hpp"
#include "syllables.hpp"
#include "universal.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

class Reorderer {
public:
    // `places` is for run_steps.
    Reorderer(RunState& state, Substituter& substituter, std::uint32_t* places)
        : state_(state), substituter_(substituter), places_(places) {}

    void substitute(unicode::Script script) {
        const ScriptModel model = state_.plan.model;
        if (model == ScriptModel::indic || model == ScriptModel::universal) part_false_vowels(state_);
        run_until(first_script_stage);
        if (model == ScriptModel::indic) shape_indic(indic_script(script));
        if (model == ScriptModel::khmer) shape_khmer();
        if (model == ScriptModel::myanmar) shape_myanmar();
        if (model == ScriptModel::universal) shape_universal();
        run_until(last_stage + 1);
    }

private:
    // Runs the stages before this one that have not run yet. False if they have no steps.
    bool run_until(std::uint32_t stage) {
        const std::uint32_t first = next_step_;
        next_step_ = state_.plan.stage_starts[stage];
        run_steps(state_, substituter_, first, next_step_, places_);
        return next_step_ != first;
    }

    void shape_indic(const IndicScript& script) {
        SyllableFinder(state_, unicode::indic_grammar).find_all();
        run_until(first_script_stage + 1);
        mend_broken_syllables(state_);
        const std::uint32_t virama = glyph_of(state_.face, script.virama);
        IndicSorter sorter(state_, script, virama);
        for_each_syllable(state_, [&](const Syllable& syllable) { sorter.sort(syllable); });
        run_until(last_stage);
        for_each_syllable(state_, [&](const Syllable& syllable) { IndicPlacer(script, virama, syllable).place(); });
    }

    void shape_khmer() {
        SyllableFinder(state_, unicode::khmer_grammar).find_all();
        mend_broken_syllables(state_);
        for_each_syllable(state_, reorder_khmer);
    }

    void shape_myanmar() {
        SyllableFinder(state_, unicode::myanmar_grammar).find_all();
        run_until(first_script_stage + 1);
        mend_broken_syllables(state_);
        for_each_syllable(state_, reorder_myanmar);
    }

    void shape_universal() {
        SyllableFinder(state_, unicode::universal_grammar).find_all();
        for_each_syllable(state_, offer_reph);
        if (!state_.plan.joins && (state_.plan.substituted & arabic_forms) != 0) join_syllables(state_);
        run_until(universal_stage::rphf);
        forget_substitutions(state_);
        if (run_until(universal_stage::pref)) recast_substituted(state_, mask::reph, Part::repha);
        forget_substitutions(state_);
        if (run_until(universal_stage::conjuncts)) recast_substituted(state_, mask::global, Part::vowel_before);
        run_until(universal_stage::joining);
        mend_broken_syllables(state_);
        for_each_syllable(state_, reorder_universal);
    }

    RunState& state_;
    Substituter& substituter_;
    std::uint32_t* places_;
    std::uint32_t next_step_ = 0;
};

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
