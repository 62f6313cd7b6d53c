// Shapes one run: characters in, positioned glyphs out. Where OpenType leaves a choice, the results are HarfBuzz's.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../api/result.hpp"
#include "../../core/array.hpp"
#include "../../core/limits.hpp"
#include "../../core/workspace.hpp"
#include "character_mapper.hpp"
#include "columns.hpp"
#include "direction.hpp"
#include "fallback_marks.hpp"
#include "joining.hpp"
#include "lookups.hpp"
#include "plan.hpp"
#include "presentation_forms.hpp"
#include "reordering.hpp"
#include "run.hpp"
#include "run_state.hpp"
#include "spacing.hpp"

namespace glyphmesh::detail {
namespace shaping {

// Once the lookups are done with `places`, marks are measured there, which keeps that off the stack.
inline constexpr std::size_t place_count =
    greater<std::size_t>(match_places, extents_scratch_size / sizeof(std::uint32_t));

inline void substitute(RunState& state, const ShapingRun& run, Substituter& substituter, std::uint32_t* places) {
    const Plan& plan = state.plan;
    if (plan.joins) choose_joining_forms(state, run);
    if (has_syllables(plan.model)) return Reorderer(state, substituter, places).substitute(run.script);
    if (plan.joins && run.script == unicode::Script::arabic && (plan.substituted & arabic_forms) == 0) {
        substitute_presentation_forms(state, substituter);
    }
    run_steps(state, substituter, 0, plan.substitution_count, places);
}

inline void position(RunState& state, Substituter& substituter, std::uint32_t* places) {
    const Plan& plan = state.plan;
    const Slice<Glyph> glyphs = state.glyphs.close_gap();
    const bool hang_back = !plan.uses_gpos && !state.right_to_left;
    if (plan.top_to_bottom) hang_in_column(state, places);
    if (state.has(trait::borrowed_space)) size_borrowed_spaces(state.face, glyphs);
    if (plan.model == ScriptModel::universal || plan.model == ScriptModel::myanmar)
        zero_mark_advances(glyphs, hang_back);
    run_steps(state, substituter, plan.substitution_count, plan.steps.size, places);
    if (!plan.kern_table.empty()) apply_kern_table(state);
    if (!has_syllables(plan.model) && plan.model != ScriptModel::hangul) zero_mark_advances(glyphs, hang_back);
    if (state.has(trait::ignorable)) zero_ignorables(glyphs);
    if (state.has_attachments) resolve_attachments(glyphs, state.right_to_left);
    const bool stacks_marks =
        plan.model == ScriptModel::simple || plan.model == ScriptModel::arabic || plan.model == ScriptModel::hebrew;
    if (!plan.uses_gpos && stacks_marks && state.has(trait::combining)) MarkStacker(state, places).place_all();
    if (plan.top_to_bottom) turn_upright(glyphs);
}

// `out` has room. A run whose glyphs were all deleted keeps an invisible one, so that its characters have a cluster.
inline void write_glyphs(Slice<const Glyph> glyphs, const ShapingRun& run, Array<ShapedGlyph>& out) {
    if (glyphs.empty()) return out.push_reserved({0, 0, 0, run.begin, 0, false, true, false});
    const float em_per_unit = 1 / static_cast<float>(face_of(*run.font).units_per_em);
    std::uint32_t cluster = run.begin;
    bool tied = false;
    for (const Glyph& glyph : glyphs) {
        if (!glyph.has(trait::continues_cluster) && &glyph != glyphs.data) {
            cluster = glyph.cluster;
            tied = glyph.has(trait::tied);
        }
        const bool no_glyph = glyph.id == 0;
        out.push_reserved(
            {static_cast<float>(glyph.advance) * em_per_unit, static_cast<float>(glyph.x_offset) * em_per_unit,
             static_cast<float>(glyph.y_offset) * em_per_unit, cluster, glyph.id, no_glyph && glyph.has(trait::missing),
             glyph.has(no_glyph ? trait::ignorable | trait::borrowed_space : trait::ignorable), tied});
    }
}

inline void run_stages(RunState& state, const ShapingRun& run, std::uint32_t* places, Array<ShapedGlyph>& out) {
    CharacterMapper mapper(state, run);
    mapper.map();
    if (state.failed()) return;
    const bool reversed = runs_against_its_script(run);
    state.right_to_left = run.right_to_left != reversed;
    if (reversed) reverse_clusters(state.glyphs.close_gap());
    if (mapper.has_fraction_slash) mark_fractions(state);
    Substituter substituter(state);
    substitute(state, run, substituter, places);
    position(state, substituter, places);
    if (state.failed()) return;
    if (reversed) restore_order(state.glyphs.close_gap());
    write_glyphs(state.glyphs.close_gap(), run, out);
}

}  // namespace shaping

// Appends the run's glyphs to `out`, which lives in the workspace's arena and may grow: call this in the Scope that
// `out` belongs to. Stores plans in the cache, so cache pointers do not survive the call. On failure `out` holds what
// it held before.
inline Result<> shape(const ShapingRun& run, const ShapingSettings& settings, Workspace& workspace,
                      Array<ShapedGlyph>& out) {
    const std::uint32_t length = run.end - run.begin;
    if (length == 0) return {};
    const std::uint64_t most = limits::shaped_glyphs + std::uint64_t{length} * limits::shaped_glyphs_per_character;
    // Growing the buffer could drop the plan from the cache, so a run that outgrows it starts again in a larger one.
    const bool often_grows = unicode::script_has(run.script, unicode::ScriptFlag::joins);
    for (std::uint64_t wanted = std::uint64_t{length} + (often_grows ? length : length / 8) + 8;; wanted *= 2) {
        if (lesser(wanted, most) > INT32_MAX) return out_of_memory;
        const auto capacity = static_cast<std::uint32_t>(lesser(wanted, most));
        if (!out.make_room(capacity)) return out_of_memory;
        const Arena::Scope scope(workspace.arena);
        auto* storage = workspace.arena.allocate<shaping::Glyph>(capacity);
        auto* places = workspace.arena.allocate<std::uint32_t>(shaping::place_count);
        if (storage == nullptr || places == nullptr) return out_of_memory;
        GLYPHMESH_LET(plan, shaping::find_plan(run, settings, workspace));
        shaping::RunState state(face_of(*run.font), *plan, {storage, capacity}, length, workspace.arena.allowance);
        shaping::run_stages(state, run, places, out);
        if (!state.failed()) return {};
        if (!state.overflowed() || capacity == most) return state.error();
    }
}

// Whether shaping this grapheme cluster with the font would leave no glyph missing: each character is there as it
// is, composed or decomposed, or is a space or a default ignorable.
inline bool can_draw(const Font& font, Slice<const char32_t> cluster) {
    if (cluster.empty()) return true;
    const unicode::Script script = unicode::properties_of(cluster[0]).script;
    shaping::Normalizer normalizer(face_of(font), shaping::model_of(script, 0));
    for (std::uint32_t at = 0; at < cluster.size;) {
        at += normalizer.take({cluster.data + at, cluster.size - at}, cluster[at]);
        for (const shaping::Mapped& item : normalizer.result()) {
            if (item.id == 0 && !shaping::needs_no_glyph(item.character)) return false;
        }
    }
    return true;
}

}  // namespace glyphmesh::detail
