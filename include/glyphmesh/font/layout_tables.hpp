// What GSUB and GPOS have in common: coverages, class definitions, and the lists of scripts, features and lookups.
// All are views. Counts are cut to what the bytes hold, but records may share subtables, so whoever nests loops over
// them spends a Budget.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "../api/result.hpp"
#include "../core/attributes.hpp"
#include "../core/budget.hpp"
#include "bytes.hpp"
#include "face.hpp"

namespace glyphmesh::detail {

// Layout asks this first: text from a file that ends before one of these tables would be set wrongly without a word.
inline Result<> check_layout_tables(const Face& face) {
    for (const Tag name : {tag("GDEF"), tag("GPOS"), tag("GSUB"), tag("kern")}) {
        if (is_cut_short(face, name)) return font_cut_short;
    }
    return {};
}

// The record (first glyph, last glyph, value) of a format 2 Coverage or ClassDef that holds the glyph, or nothing.
inline Bytes find_glyph_range(Bytes table, std::uint32_t glyph) {
    const std::uint32_t after = table.count_up_to<2>(4, table.u16(2), 6, glyph);
    const std::uint32_t at = 4 + 6 * (after - 1);
    return after > 0 && glyph <= table.u16(at + 2) ? table.part(at, 6) : Bytes{};
}

// The glyph's index in a Coverage table, or not_found.
inline std::uint32_t coverage_index(Bytes coverage, std::uint32_t glyph) {
    const std::uint32_t format = coverage.u16(0);
    if (format == 1) return coverage.find<2>(4, coverage.u16(2), 2, glyph);
    if (format != 2) return not_found;
    const Bytes range = find_glyph_range(coverage, glyph);
    return range.empty() ? not_found : range.u16(4) + glyph - range.u16(0);
}

// The glyph's class in a ClassDef table; 0 if it is not listed.
inline std::uint32_t glyph_class(Bytes class_def, std::uint32_t glyph) {
    const std::uint32_t format = class_def.u16(0);
    if (format == 2) return find_glyph_range(class_def, glyph).u16(4);
    const std::uint32_t index = glyph - class_def.u16(2);
    return format == 1 && index < class_def.u16(4) ? class_def.u16(6 + 2 * index) : 0;
}

// A count followed by that many 16-bit numbers.
class IndexList {
public:
    IndexList() = default;
    explicit IndexList(Bytes list) : list_(list), size_(list.fitting(2, list.u16(0), 2)) {}

    [[nodiscard]] std::uint32_t size() const { return size_; }
    std::uint32_t operator[](std::uint32_t index) const { return list_.u16(2 + 2 * index); }

private:
    Bytes list_;
    std::uint32_t size_ = 0;
};

// A count at `at` followed by that many records of a tag and an offset from the start of `table`.
class TaggedList {
public:
    TaggedList() = default;
    explicit TaggedList(Bytes table, std::uint32_t at = 0)
        : table_(table), first_(at + 2), size_(table.fitting(at + 2, table.u16(at), 6)) {}

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] Tag tag_at(std::uint32_t index) const { return index < size_ ? table_.u32(first_ + 6 * index) : 0; }
    Bytes operator[](std::uint32_t index) const {
        return index < size_ ? table_.follow16(first_ + 6 * index + 4) : Bytes{};
    }
    // The first subtable with that tag, or nothing.
    [[nodiscard]] Bytes find(Tag name) const {
        for (std::uint32_t index = 0; index < size_; ++index) {
            if (tag_at(index) == name) return (*this)[index];
        }
        return {};
    }

private:
    Bytes table_;
    std::uint32_t first_ = 0;
    std::uint32_t size_ = 0;
};

// The features that one language of one script uses, as indices into the feature list.
struct LanguageSystem {
    std::uint32_t required_feature = not_found;
    IndexList features;
};

// A script's system for a language, or its default one if it lists no such language.
inline LanguageSystem language_system(Bytes script, Tag language = tag("dflt")) {
    Bytes system = TaggedList(script, 2).find(language);
    if (system.empty()) system = script.follow16(0);
    if (!system.has(0, 6)) return {};
    return {system.u16(2) == 0xFFFF ? not_found : system.u16(2), IndexList(system.from(4))};
}

struct LookupSubtable {
    std::uint32_t type = 0;
    Bytes bytes;
};

class Lookup {
public:
    Lookup() = default;
    Lookup(Bytes table, std::uint32_t extension_type) : table_(table), extension_type_(extension_type) {}

    [[nodiscard]] std::uint32_t flags() const { return table_.u16(2); }
    // Meaningful only if the flags say that there is one.
    [[nodiscard]] std::uint32_t mark_filtering_set() const { return table_.u16(6 + 2 * table_.u16(4)); }
    [[nodiscard]] std::uint32_t subtable_count() const { return table_.fitting(6, table_.u16(4), 2); }
    // An extension subtable only points to another, and it is that other which is returned.
    [[nodiscard]] LookupSubtable subtable(std::uint32_t index) const {
        const Bytes bytes = table_.follow16(6 + 2 * index);
        if (table_.u16(0) != extension_type_) return {table_.u16(0), bytes};
        return {bytes.u16(2), bytes.follow32(4)};
    }

private:
    Bytes table_;
    std::uint32_t extension_type_ = 0;
};

GLYPHMESH_BEGIN_COLD

// A GSUB or GPOS table. An absent one has no scripts, features or lookups.
class LayoutTable {
public:
    LayoutTable() = default;
    static LayoutTable gsub(const Face& face) { return {find_table(face, tag("GSUB")), 7}; }
    static LayoutTable gpos(const Face& face) { return {find_table(face, tag("GPOS")), 9}; }

    [[nodiscard]] TaggedList scripts() const { return TaggedList(table_.follow16(4)); }
    [[nodiscard]] TaggedList features() const { return TaggedList(table_.follow16(6)); }
    [[nodiscard]] std::uint32_t lookup_count() const { return IndexList(lookups_).size(); }
    [[nodiscard]] Lookup lookup(std::uint32_t index) const {
        return {index < lookups_.u16(0) ? lookups_.follow16(2 + 2 * index) : Bytes{}, extension_type_};
    }

    // The FeatureTableSubstitution that applies at these coordinates, for `feature_lookups`; often nothing.
    [[nodiscard]] Bytes feature_substitutions(const Coordinates& coordinates, Budget& budget) const {
        const Bytes variations = table_.u16(2) >= 1 ? table_.follow32(10) : Bytes{};
        const std::uint32_t count = variations.fitting(8, variations.u32(4), 8);
        for (std::uint32_t index = 0; index < count; ++index) {
            const Bytes conditions = variations.follow32(8 + 8 * index);
            if (!budget.spend(1 + conditions.u16(0))) break;
            if (all_hold(conditions, coordinates)) return variations.follow32(12 + 8 * index);
        }
        return {};
    }

    // The lookups of the feature with that index.
    [[nodiscard]] IndexList feature_lookups(std::uint32_t feature, Bytes substitutions) const {
        const std::uint32_t record = substitutions.find<2>(6, substitutions.u16(4), 6, feature);
        return IndexList((record != not_found ? substitutions.follow32(8 + 6 * record) : features()[feature]).from(2));
    }

private:
    LayoutTable(Bytes table, std::uint32_t extension_type)
        : table_(table.u16(0) == 1 ? table : Bytes{}), lookups_(table_.follow16(8)), extension_type_(extension_type) {}

    static bool all_hold(Bytes conditions, const Coordinates& coordinates) {
        for (std::uint32_t index = 0; index < conditions.u16(0); ++index) {
            const Bytes condition = conditions.follow32(2 + 4 * index);
            const std::int32_t value = coordinates[condition.u16(2)];
            if (condition.u16(0) != 1 || value < condition.i16(4) || value > condition.i16(6)) return false;
        }
        return true;
    }

    Bytes table_;
    Bytes lookups_;
    std::uint32_t extension_type_ = 0;
};

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail
