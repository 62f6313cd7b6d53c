// All that shaping can decide before it sees the text: the lookups to run and their order. Plans live in the cache.
#pragma once

#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <new>

#include "../../api/result.hpp"
#include "../../core/attributes.hpp"
#include "../../core/budget.hpp"
#include "../../core/limits.hpp"
#include "../../core/sort.hpp"
#include "../../core/workspace.hpp"
#include "../../font/kern.hpp"
#include "../../font/layout_tables.hpp"
#include "../../font/variation_store.hpp"
#include "../../font/vertical_metrics.hpp"
#include "feature_list.hpp"
#include "glyph_buffer.hpp"
#include "language_tags.hpp"
#include "memo.hpp"
#include "run.hpp"

namespace glyphmesh::detail::shaping {

inline constexpr Error too_much_work{ErrorCode::limit_exceeded, "the font's layout rules take too many steps"};

// One pass of one lookup over a run.
struct Step {
    std::uint16_t lookup;
    FeatureMask glyphs;
    std::uint16_t alternate;  // from 1
    Joiners joiners;
    bool random;
    bool within_syllable;
};

struct Plan {
    LayoutTable gsub;
    LayoutTable gpos;
    Bytes glyph_classes;  // these three are from GDEF
    Bytes attachment_classes;
    Bytes mark_sets;
    VariationStore variations;
    std::uint32_t variation_steps = 0;  // the most work that a varied value takes
    KernTable kern_table;               // empty unless it is to be applied
    VerticalMetrics vertical_metrics;   // read only for a run from top to bottom

    Slice<Step> steps;  // the substitutions, then the positionings
    std::uint32_t substitution_count = 0;
    std::uint16_t stage_starts[last_stage + 2] = {};  // in `steps`; the last is the end of the substitutions
    FeatureMask substituted = 0;                      // the masks of the features that GSUB has
    ScriptModel model = ScriptModel::simple;
    bool old_indic = false;  // the font follows the first Indic model, of tags such as deva
    bool top_to_bottom = false;
    bool needs_vertical_forms = false;  // no `vert` applies, so Unicode's compatibility characters must do
    bool joins = false;
    bool uses_gpos = false;
    bool has_mark_feature = false;

    // The caches, which fill as text is shaped.
    Slice<Glyph> characters;  // ready-made glyphs; the size is a power of two
    Memo glyph_memo;          // apart from the rest, since its answers cost the most
    Memo memo;
};

GLYPHMESH_BEGIN_COLD

// What one of GSUB and GPOS offers for a script and language.
class TableFeatures {
public:
    TableFeatures(const LayoutTable& table, const Face& face, unicode::Script script, const LanguageTags& languages,
                  Budget& budget)
        : table_(table), substitutions_(table.feature_substitutions(face.coordinates, budget)) {
        const Tag candidates[] = {universal_tag(script),
                                  unicode::newer_opentype_tag(script),
                                  unicode::opentype_tag(script),
                                  tag("DFLT"),
                                  tag("dflt"),
                                  tag("latn")};
        for (const Tag candidate : candidates) {
            const Bytes found = candidate != 0 ? table.scripts().find(candidate) : Bytes{};
            if (found.empty()) continue;
            script_ = candidate;
            system_ = language_system(found, choose_language(found, languages));
            break;
        }
    }

    // The tag under which the script was found, or 0.
    [[nodiscard]] Tag script() const { return script_; }
    [[nodiscard]] std::uint32_t size() const { return system_.features.size(); }
    [[nodiscard]] std::uint32_t required() const { return system_.required_feature; }
    [[nodiscard]] Tag name_of(std::uint32_t feature) const { return table_.features().tag_at(feature); }
    // The feature's index, or not_found.
    [[nodiscard]] std::uint32_t find(Tag name) const {
        const TaggedList all = table_.features();
        for (std::uint32_t index = 0; index < size(); ++index) {
            if (all.tag_at(system_.features[index]) == name) return system_.features[index];
        }
        // Many fonts list their forms for columns under only some of the scripts that use them.
        for (std::uint32_t index = 0; name == tag("vert") && index < all.size(); ++index) {
            if (all.tag_at(index) == name) return index;
        }
        return not_found;
    }
    [[nodiscard]] IndexList lookups_of(std::uint32_t feature) const {
        return table_.feature_lookups(feature, substitutions_);
    }
    [[nodiscard]] std::uint32_t lookup_count() const { return table_.lookup_count(); }

private:
    static Tag choose_language(Bytes script, const LanguageTags& languages) {
        for (const Tag language : languages.tags) {
            if (language != 0 && !TaggedList(script, 2).find(language).empty()) return language;
        }
        return tag("dflt");
    }

    const LayoutTable& table_;
    Bytes substitutions_;
    LanguageSystem system_;
    Tag script_ = 0;
};

// Makes a plan without its caches. The steps lie in scratch.
class Planner {
public:
    Planner(Arena& arena, Plan& plan) : arena_(arena), plan_(plan), wanted_(arena), order_(arena), steps_(arena) {}

    Result<> build(const ShapingRun& run, const ShapingSettings& settings) {
        const Face& face = face_of(*run.font);
        GLYPHMESH_TRY(check_layout_tables(face));
        read_tables(face);
        const LanguageTags languages = opentype_language_tags(settings.language);
        const TableFeatures gsub(plan_.gsub, face, run.script, languages, budget_);
        const TableFeatures gpos(plan_.gpos, face, run.script, languages, budget_);
        plan_.model = model_of(run.script, gsub.script());
        plan_.old_indic = gsub.script() != unicode::newer_opentype_tag(run.script);
        if (run.top_to_bottom) {
            GLYPHMESH_TRY(check_vertical_tables(face));
            plan_.top_to_bottom = true;
            plan_.vertical_metrics = VerticalMetrics(face);
            if (plan_.model == ScriptModel::arabic) plan_.model = ScriptModel::simple;  // upright letters cannot join
        }
        plan_.joins = plan_.model != ScriptModel::simple && unicode::script_has(run.script, unicode::ScriptFlag::joins);
        // Marks are better placed by their shapes than by a GPOS that was made for another script.
        plan_.uses_gpos = plan_.model == ScriptModel::hebrew ? gpos.script() == tag("hebr")
                                                             : find_table(face, tag("GPOS")).u16(0) == 1;

        if (!wanted_.collect(plan_.model, run, settings)) return out_of_memory;
        GLYPHMESH_TRY(add_lookups(gsub, true));
        if (plan_.uses_gpos) {
            GLYPHMESH_TRY(add_lookups(gpos, false));
        }
        GLYPHMESH_TRY(merge_steps());

        plan_.needs_vertical_forms =
            run.top_to_bottom && wanted_.is_on(tag("vert")) && gsub.find(tag("vert")) == not_found;
        plan_.has_mark_feature = wanted_.is_on(tag("mark")) && gpos.find(tag("mark")) != not_found;
        if (!run.top_to_bottom && wanted_.is_on(tag("kern")) &&
            (!plan_.uses_gpos || gpos.find(tag("kern")) == not_found)) {
            plan_.kern_table = KernTable(face);
        }
        if (plan_.kern_table.subtable_count() > limits::kerning_subtables) {
            return Error{ErrorCode::limit_exceeded, "the font's kern table has too many subtables"};
        }
        return {};
    }

private:
    static constexpr std::uint32_t positioning_stage = last_stage + 1;

    void read_tables(const Face& face) {
        plan_.gsub = LayoutTable::gsub(face);
        plan_.gpos = LayoutTable::gpos(face);
        plan_.variations = positioning_variations(face);
        for (std::uint32_t outer = 0; face.coordinates.is_varied() && outer < plan_.variations.subtable_count();
             ++outer) {
            plan_.variation_steps =
                greater(plan_.variation_steps, lesser(plan_.variations.column_count(outer), limits::variation_regions));
        }
        const Bytes gdef = find_table(face, tag("GDEF"));
        if (gdef.u16(0) != 1) return;
        plan_.glyph_classes = gdef.follow16(4);
        plan_.attachment_classes = gdef.follow16(10);
        if (gdef.u16(2) >= 2) plan_.mark_sets = gdef.follow16(12);
    }

    Result<> add_lookups(const TableFeatures& offered, bool substitutes) {
        if (offered.required() != not_found) {
            const WantedFeature* same = wanted_.find(offered.name_of(offered.required()));
            const WantedFeature required{0, same != nullptr && same->value != 0 ? same->stage : std::uint8_t{0}};
            GLYPHMESH_TRY(add_feature(offered, offered.required(), required, substitutes));
        }
        for (const WantedFeature& feature : wanted_.all()) {
            if (!budget_.spend(offered.size())) return too_much_work;
            const std::uint32_t index = feature.value != 0 ? offered.find(feature.name) : not_found;
            if (index == not_found) continue;
            if (substitutes) plan_.substituted |= feature.glyphs;
            GLYPHMESH_TRY(add_feature(offered, index, feature, substitutes));
        }
        return {};
    }

    Result<> add_feature(const TableFeatures& offered, std::uint32_t index, const WantedFeature& feature,
                         bool substitutes) {
        const IndexList lookups = offered.lookups_of(index);
        if (steps_.size() + lookups.size() > limits::planned_lookups) {
            return Error{ErrorCode::limit_exceeded, "the font's features name too many lookups"};
        }
        const std::uint32_t stage = substitutes ? feature.stage : positioning_stage;
        const bool random = feature.name == tag("rand") && feature.value == random_alternate;
        for (std::uint32_t entry = 0; entry < lookups.size(); ++entry) {
            const auto lookup = static_cast<std::uint16_t>(lookups[entry]);
            if (lookup >= offered.lookup_count()) continue;
            if (!order_.push({stage << 16U | lookup, steps_.size()}) ||
                !steps_.push(
                    {lookup, feature.glyphs, feature.value, feature.joiners, random, feature.within_syllable})) {
                return out_of_memory;
            }
        }
        return {};
    }

    // Within a stage lookups run in the font's order, and once however many features name them.
    Result<> merge_steps() {
        if (!sort_keyed(order_.slice(), arena_) || !steps_.make_room(order_.size())) return out_of_memory;
        const std::uint32_t first = steps_.size();
        for (std::uint32_t index = 0; index < order_.size(); ++index) {
            const Step step = steps_[order_[index].index];
            if (index > 0 && order_[index].key == order_[index - 1].key) {
                Step& merged = steps_.back();
                merged.glyphs |= step.glyphs;
                merged.alternate = greater(merged.alternate, step.alternate);
                merged.joiners = greater(merged.joiners, step.joiners);
                merged.random = merged.random || step.random;
            } else {
                steps_.push_reserved(step);
                for (auto later = (order_[index].key >> 16U) + 1; later <= positioning_stage; ++later) {
                    ++plan_.stage_starts[later];
                }
            }
        }
        plan_.substitution_count = plan_.stage_starts[positioning_stage];
        plan_.steps = {steps_.data() + first, steps_.size() - first};
        return {};
    }

    Arena& arena_;
    Plan& plan_;
    FeatureList wanted_;
    Array<Keyed> order_;
    Array<Step> steps_;
    Budget budget_{limits::planning_steps, arena_.allowance, cost::shaping_step};
};

// How large a plan's caches are, as powers of two.
struct CacheSizes {
    std::uint32_t character_bits;
    std::uint32_t glyph_bits;
    std::uint32_t memo_bits;

    [[nodiscard]] std::size_t bytes() const {
        return (sizeof(Glyph) << character_bits) + (sizeof(Memo::Set) << memo_bits) + (sizeof(Memo::Set) << glyph_bits);
    }
};

// Lays out in `memory` the plan, its caches and its steps.
inline Plan* settle(const Plan& draft, CacheSizes sizes, void* memory) {
    Plan* plan = new (memory) Plan(draft);
    auto* caches = static_cast<std::byte*>(memory) + (sizeof(Plan) + 7) / 8 * 8;
    std::memset(caches, 0, sizes.bytes());
    plan->characters = {reinterpret_cast<Glyph*>(caches), 1U << sizes.character_bits};
    auto* sets = reinterpret_cast<Memo::Set*>(plan->characters.end());
    plan->glyph_memo = Memo(sets, sizes.glyph_bits);
    plan->memo = Memo(sets + (1U << sizes.glyph_bits), sizes.memo_bits);
    plan->steps.data = reinterpret_cast<Step*>(caches + sizes.bytes());
    if (!draft.steps.empty()) std::memcpy(plan->steps.data, draft.steps.data, draft.steps.size * sizeof(Step));
    return plan;
}

GLYPHMESH_END_COLD

inline CacheKey plan_key(const ShapingRun& run, const ShapingSettings& settings) {
    const Language::Subtags& language = subtags_of(settings.language);
    std::uint64_t hash = mix(mix(0, language.language), std::uint64_t{language.script} << 32U | language.region);
    for (const Feature& feature : settings.features) {
        hash = mix(hash, std::uint64_t{FeatureList::tag_of(feature)} << 32U | feature.value);
    }
    const std::uint32_t item = static_cast<std::uint32_t>(run.script) << 4U | (run.top_to_bottom ? 8U : 0U) |
                               (run.right_to_left ? 4U : 0U) | (settings.kerning ? 2U : 0U) |
                               (settings.optional_ligatures ? 1U : 0U);
    return {fingerprint(*run.font), hash, item, CacheKind::shaping};
}

// The plan from the cache, else a new one: in the cache, or in scratch if that has no room. It is valid until the
// next `store` or scratch allocation.
inline Result<Plan*> find_plan(const ShapingRun& run, const ShapingSettings& settings, Workspace& workspace) {
    const CacheKey key = plan_key(run, settings);
    if (void* cached = workspace.find(key)) return static_cast<Plan*>(cached);

    Plan draft;
    GLYPHMESH_TRY(Planner(workspace.arena, draft).build(run, settings));
    const std::size_t fixed_size = sizeof(Plan) + 8 + draft.steps.size * sizeof(Step);
    const CacheSizes ample = draft.joins || has_syllables(draft.model) ? CacheSizes{8, 11, 13} : CacheSizes{8, 8, 11};
    constexpr CacheSizes least{3, 4, 4};
    // Taken even if the cache has room, so that the arena's peak is enough for a buffer in which it has none.
    void* scratch = workspace.arena.allocate<std::byte>(fixed_size + least.bytes());
    if (scratch == nullptr) return out_of_memory;
    for (const CacheSizes sizes : {ample, least}) {
        if (void* memory = workspace.store(key, fixed_size + sizes.bytes())) return settle(draft, sizes, memory);
    }
    return settle(draft, least, scratch);
}

}  // namespace glyphmesh::detail::shaping
