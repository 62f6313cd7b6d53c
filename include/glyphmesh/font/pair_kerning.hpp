// Kerning without shaping, for the plain layout: the pairs of GPOS's `kern` feature, or else the `kern` table.
#pragma once

#include <cstdint>

#include "../api/result.hpp"
#include "../core/attributes.hpp"
#include "../core/budget.hpp"
#include "../core/limits.hpp"
#include "../core/numbers.hpp"
#include "face.hpp"
#include "gpos_values.hpp"
#include "kern.hpp"
#include "layout_tables.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// The text's script is not known here, so a pair takes the kerning of the first script that has any for it: Latin,
// then the default, then the rest. Adding up all scripts would count twice the pairs that each of them repeats.
class PairKerning {
public:
    // Finds the lookups, once. Until then no pair kerns. The font's bytes must outlive this object.
    Result<> open(const Face& face) {
        GLYPHMESH_TRY(check_layout_tables(face));
        coordinates_ = face.coordinates;
        gpos_ = LayoutTable::gpos(face);
        if (face.coordinates.is_varied()) store_ = positioning_variations(face);
        Search search;
        search.substitutions = gpos_.feature_substitutions(face.coordinates, search.budget);
        const TaggedList scripts = gpos_.scripts();
        add_script(scripts.find(tag("latn")), search);
        add_script(scripts.find(tag("DFLT")), search);
        for (std::uint32_t index = 0; index < scripts.size(); ++index) add_script(scripts[index], search);
        // As in HarfBuzz, the old table serves a script whose GPOS has no `kern` feature.
        if (!search.first_script_kerns) table_ = KernTable(face);
        if (search.budget.exhausted() || search.subtables + table_.subtable_count() > limits::kerning_subtables) {
            return past_limit("the font's kerning has too many features, lookups or subtables");
        }
        return {};
    }

    // True if no pair kerns.
    [[nodiscard]] bool empty() const { return count_ == 0 && table_.empty(); }

    // What to add to the left glyph's advance, in font units.
    [[nodiscard]] std::int32_t between(std::uint32_t left, std::uint32_t right) const {
        std::int32_t sum = 0;
        for (std::uint32_t index = 0; index < count_ && (sum == 0 || !starts_script_[index]); ++index) {
            sum += look_up(gpos_.lookup(lookups_[index]), left, right);
        }
        return sum != 0 ? sum : table_.between(left, right);
    }

private:
    static constexpr std::uint32_t pair_adjustment = 2;  // the lookup type

    struct Search {
        Budget budget{limits::kerning_search_steps};
        Bytes substitutions;
        std::uint32_t subtables = 0;
        std::uint32_t scripts = 0;
        bool first_script_kerns = false;
    };

    void add_script(Bytes script, Search& search) {
        if (script.empty() || !search.budget.spend(1 + script.u16(2))) return;
        ++search.scripts;
        const std::uint32_t first = count_;
        const IndexList features = language_system(script).features;
        const TaggedList all_features = gpos_.features();
        for (std::uint32_t index = 0; index < features.size() && search.budget.spend(); ++index) {
            if (all_features.tag_at(features[index]) != tag("kern")) continue;
            if (search.scripts == 1) search.first_script_kerns = true;
            const IndexList lookups = gpos_.feature_lookups(features[index], search.substitutions);
            for (std::uint32_t entry = 0; entry < lookups.size() && search.budget.spend(); ++entry) {
                add_lookup(lookups[entry], search);
            }
        }
        if (count_ > first) starts_script_[first] = true;
    }

    void add_lookup(std::uint32_t number, Search& search) {
        for (std::uint32_t index = 0; index < count_; ++index) {
            if (lookups_[index] == number) return;
        }
        const Lookup lookup = gpos_.lookup(number);
        if (lookup.subtable(0).type != pair_adjustment) return;
        if (count_ == limits::kerning_lookups) {
            search.budget.spend(limits::kerning_search_steps);
            return;
        }
        search.subtables += lookup.subtable_count();
        lookups_[count_++] = static_cast<std::uint16_t>(number);
    }

    [[nodiscard]] std::int32_t look_up(const Lookup& lookup, std::uint32_t left, std::uint32_t right) const {
        const std::uint32_t count = lookup.subtable_count();
        for (std::uint32_t index = 0; index < count; ++index) {
            const Bytes subtable = lookup.subtable(index).bytes;
            const std::uint32_t covered = coverage_index(subtable.follow16(2), left);
            if (covered == not_found) continue;
            const PairValues pair = find_pair(subtable, covered, left, right);
            if (!pair.found) continue;
            return pair.first.get(ValueField::x_advance, store_, coordinates_) +
                   pair.second.get(ValueField::x_placement, store_, coordinates_);
        }
        return 0;
    }

    Coordinates coordinates_;
    LayoutTable gpos_;
    VariationStore store_;
    KernTable table_;
    std::uint32_t count_ = 0;
    std::uint16_t lookups_[limits::kerning_lookups] = {};
    bool starts_script_[limits::kerning_lookups] = {};
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
