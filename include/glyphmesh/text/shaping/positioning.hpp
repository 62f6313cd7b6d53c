// GPOS's lookup types, other than the two contextual ones that GSUB has too.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../font/gpos_values.hpp"
#include "attachment.hpp"
#include "columns.hpp"
#include "matcher.hpp"
#include "run_state.hpp"

namespace glyphmesh::detail::shaping {

// Serves one pass. Each `apply` gives the place at which the pass goes on, or not_found if nothing applies at `at`.
class Positioner {
public:
    explicit Positioner(RunState& state) : state_(state) {}

    std::uint32_t apply(Matcher& matcher, const LookupSubtable& subtable, std::uint32_t at) {
        const Bytes table = subtable.bytes;
        const std::uint32_t covered = state_.index_in(table.follow16(2), state_.glyphs[at].id);
        const auto type = static_cast<PositioningType>(subtable.type);
        if (type == PositioningType::single) return apply_single(table, covered, at) ? at + 1 : not_found;
        if (table.u16(0) != 1) return not_found;
        bool applied = false;
        if (type == PositioningType::cursive) applied = apply_cursive(matcher, table, covered, at);
        if (type == PositioningType::mark_to_base) applied = apply_to_base(matcher, table, covered, at);
        if (type == PositioningType::mark_to_ligature) applied = apply_to_ligature(matcher, table, covered, at);
        if (type == PositioningType::mark_to_mark) applied = apply_to_mark(matcher, table, covered, at);
        return applied ? at + 1 : not_found;
    }

    // Kerning is most of the work in most text, so the whole lookup's answer for a pair is remembered.
    std::uint32_t apply_pair(Matcher& matcher, std::uint32_t lookup, std::uint32_t at) {
        const std::uint32_t next = matcher.next_input(at);
        if (next == not_found) return not_found;
        Glyph& first = state_.glyphs[at];
        const std::uint64_t key = memo_key(Question::pair, lookup << 16U | first.id, state_.glyphs[next].id);
        const std::uint64_t* known = state_.plan.memo.find(key, state_.budget);
        if (known == nullptr) return look_up_pair(lookup, at, next, key);
        if (*known == no_pair) return not_found;
        if (*known != 0) {
            first.advance = bounded(first.advance + static_cast<std::int16_t>(*known));
            first.x_offset = bounded(first.x_offset + static_cast<std::int16_t>(*known >> 16U));
            state_.glyphs.mark_boundaries(at, next + 1, trait::tied);
        }
        return next;
    }

private:
    // Any other answer for a pair has the first glyph's change of advance in its low 16 bits and of place in the next.
    static constexpr std::uint64_t no_pair = ~std::uint64_t{0};

    struct Adjustment {
        std::int32_t x;
        std::int32_t y;
        std::int32_t advance;
    };

    // What the last search for a base found, so that the marks of one letter do not each pass over all the others.
    struct BaseSearch {
        std::uint32_t from = 0;
        std::uint32_t base = not_found;
        std::uint32_t tied_until = 0;
        bool for_ligature = false;
    };

    [[nodiscard]] Adjustment read(const ValueRecord& record) const {
        const VariationStore& store = state_.plan.variations;
        const Coordinates& coordinates = state_.face.coordinates;
        state_.budget.spend(state_.plan.variation_steps);
        const Point move = along_run({record.get(ValueField::x_placement, store, coordinates),
                                      record.get(ValueField::y_placement, store, coordinates)});
        const ValueField advance = state_.plan.top_to_bottom ? ValueField::y_advance : ValueField::x_advance;
        return {move.x, move.y, record.get(advance, store, coordinates)};
    }
    [[nodiscard]] Point along_run(Point point) const { return state_.plan.top_to_bottom ? along_column(point) : point; }

    // Adds an adjustment to the glyph's place and advance. False if that changed nothing.
    static bool adjust(Glyph& glyph, Adjustment by) {
        glyph.x_offset = bounded(glyph.x_offset + by.x);
        glyph.y_offset = bounded(glyph.y_offset + by.y);
        glyph.advance = bounded(glyph.advance + by.advance);
        return by.x != 0 || by.y != 0 || by.advance != 0;
    }

    bool apply_single(Bytes table, std::uint32_t covered, std::uint32_t at) {
        ValueRecord record{table, 6, table.u16(4)};
        if (table.u16(0) == 2 && covered < table.u16(6)) {
            record.at = 8 + covered * value_record_size(record.format);
        } else if (table.u16(0) != 1) {
            return false;
        }
        adjust(state_.glyphs[at], read(record));
        return true;
    }

    std::uint32_t look_up_pair(std::uint32_t index, std::uint32_t at, std::uint32_t next, std::uint64_t key) {
        Glyph& first = state_.glyphs[at];
        Glyph& second = state_.glyphs[next];
        const Lookup lookup = state_.lookup(true, index);
        const Budget before = state_.budget;
        for (std::uint32_t subtable = 0; subtable < lookup.subtable_count(); ++subtable) {
            if (!state_.budget.spend()) return not_found;
            const Bytes table = lookup.subtable(subtable).bytes;
            const std::uint32_t covered = coverage_index(table.follow16(2), first.id);
            const PairValues pair =
                covered != not_found ? find_pair(table, covered, first.id, second.id) : PairValues{};
            if (!pair.found) continue;
            const Adjustment by = read(pair.first);
            if (adjust(first, by)) state_.glyphs.mark_boundaries(at, next + 1, trait::tied);
            if (pair.second.format != 0) {  // the second glyph is used up, and cannot start the next pair
                adjust(second, read(pair.second));
                state_.glyphs.mark_boundaries(at, lesser(next + 2, state_.glyphs.size()), trait::tied);
                return next + 1;
            }
            if (by.y == 0 && magnitude(by.x) <= INT16_MAX && magnitude(by.advance) <= INT16_MAX) {
                const std::uint64_t place = static_cast<std::uint16_t>(by.x);
                state_.plan.memo.remember(key, place << 16U | static_cast<std::uint16_t>(by.advance),
                                          state_.budget.spent_since(before));
            }
            return next;
        }
        state_.plan.memo.remember(key, no_pair, state_.budget.spent_since(before));
        return not_found;
    }

    GLYPHMESH_BEGIN_COLD

    // A contour point (format 2) matters only to hinted outlines.
    [[nodiscard]] Point read_anchor(Bytes anchor) const {
        if (anchor.u16(0) < 1 || anchor.u16(0) > 3) return {0, 0};
        const Point point{anchor.i16(2), anchor.i16(4)};
        if (anchor.u16(0) != 3 || !state_.face.coordinates.is_varied()) return along_run(point);
        state_.budget.spend(state_.plan.variation_steps);
        return along_run(point +
                         Point{device_delta(anchor.follow16(6), state_.plan.variations, state_.face.coordinates),
                               device_delta(anchor.follow16(8), state_.plan.variations, state_.face.coordinates)});
    }

    bool apply_cursive(Matcher& matcher, Bytes table, std::uint32_t covered, std::uint32_t at) {
        const Bytes entry = covered < table.u16(4) ? table.follow16(6 + 4 * covered) : Bytes{};
        const std::uint32_t previous = entry.empty() ? not_found : matcher.neighbour(at, -1, MatchRole::input);
        if (previous == not_found) return false;
        const std::uint32_t previous_covered = state_.index_in(table.follow16(2), state_.glyphs[previous].id);
        const Bytes exit = previous_covered < table.u16(4) ? table.follow16(8 + 4 * previous_covered) : Bytes{};
        if (exit.empty()) return false;
        const bool last_stays = (matcher.filter.flags & lookup_flag::right_to_left) != 0;
        join_cursively(state_, previous, read_anchor(exit), at, read_anchor(entry), last_stays);
        return true;
    }

    // Of the glyphs that one was split into, marks go to the first, unless a later one has anchors for them.
    // That first piece may have joined a ligature since.
    [[nodiscard]] bool continues_split(std::uint32_t at, bool for_ligature) const {
        const Glyph& glyph = state_.glyphs[at];
        if (!glyph.has(trait::multiplied) || glyph.component == 0 || at == 0) return false;
        if (for_ligature) return true;
        const Glyph& previous = state_.glyphs[at - 1];
        return !previous.is_mark() && previous.has(trait::multiplied) && previous.ligature == glyph.ligature &&
               previous.component + 1 == glyph.component;
    }

    // `bases` is the coverage of the bases or ligatures that have anchors.
    std::uint32_t find_base(const Matcher& matcher, std::uint32_t mark, Bytes bases, bool for_ligature) {
        if (mark < search_.from || for_ligature != search_.for_ligature) search_ = {0, not_found, 0, for_ligature};
        for (std::uint32_t at = mark; at > search_.from && state_.budget.spend();) {
            const Glyph& glyph = state_.glyphs[--at];
            if (glyph.is_mark() || matcher.may_skip(glyph, MatchRole::input)) continue;
            if (continues_split(at, for_ligature) && state_.index_in(bases, glyph.id) == not_found) continue;
            search_.base = (glyph.features & matcher.step.glyphs) != 0 ? at : not_found;
            search_.tied_until = at;
            break;
        }
        search_.from = mark;
        return search_.base;
    }

    // `anchors` is a count of rows, and then rows with an anchor for each class of mark.
    bool attach(Bytes table, std::uint32_t covered, Bytes anchors, std::uint32_t row, std::uint32_t at,
                std::uint32_t parent) {
        const Bytes marks = table.follow16(8);
        const std::uint32_t classes = table.u16(6);
        const std::uint32_t mark_class = marks.u16(2 + 4 * covered);
        if (covered >= marks.u16(0) || row >= anchors.u16(0) || mark_class >= classes) return false;
        const Bytes target = anchors.follow16(2 + 2 * (row * classes + mark_class));
        if (target.empty()) return false;
        const Point offset = read_anchor(target) - read_anchor(marks.follow16(4 + 4 * covered));
        Glyph& mark = state_.glyphs[at];
        mark.x_offset = offset.x;
        mark.y_offset = bounded(offset.y + height_of(state_, parent));
        mark.parent = -static_cast<std::int32_t>(at - parent);
        mark.remove(trait::cursive);
        state_.has_attachments = true;
        const bool searched = parent == search_.base;
        state_.glyphs.mark_boundaries(searched ? search_.tied_until : parent, at + 1, trait::tied);
        if (searched) search_.tied_until = greater(search_.tied_until, at);
        return true;
    }

    bool apply_to_base(const Matcher& matcher, Bytes table, std::uint32_t covered, std::uint32_t at) {
        const std::uint32_t base = find_base(matcher, at, table.follow16(4), false);
        if (base == not_found) return false;
        return attach(table, covered, table.follow16(10), state_.index_in(table.follow16(4), state_.glyphs[base].id),
                      at, base);
    }

    bool apply_to_ligature(const Matcher& matcher, Bytes table, std::uint32_t covered, std::uint32_t at) {
        const std::uint32_t base = find_base(matcher, at, table.follow16(4), true);
        if (base == not_found) return false;
        const Glyph& ligature = state_.glyphs[base];
        const Glyph& mark = state_.glyphs[at];
        const Bytes ligatures = table.follow16(10);
        const std::uint32_t index = state_.index_in(table.follow16(4), ligature.id);
        if (index >= ligatures.u16(0)) return false;
        const Bytes anchors = ligatures.follow16(2 + 2 * index);
        std::uint32_t component = anchors.u16(0);  // the last, for a mark that came after the whole ligature
        if (ligature.ligature != 0 && mark.ligature == ligature.ligature && mark.component != 0) {
            component = lesser<std::uint32_t>(component, mark.component);
        }
        return attach(table, covered, anchors, component - 1, at, base);
    }

    bool apply_to_mark(Matcher& matcher, Bytes table, std::uint32_t covered, std::uint32_t at) {
        const std::uint32_t flags = matcher.filter.flags;
        matcher.filter.flags &= ~lookup_flag::ignored_kinds;
        const std::uint32_t below = matcher.neighbour(at, -1, MatchRole::input);
        matcher.filter.flags = flags;
        if (below == not_found || !state_.glyphs[below].is_mark()) return false;
        const Glyph& upper = state_.glyphs[at];
        const Glyph& lower = state_.glyphs[below];
        const bool either_is_ligature =
            (upper.ligature != 0 && upper.component == 0) || (lower.ligature != 0 && lower.component == 0);
        const bool on_one_letter = upper.ligature == lower.ligature
                                       ? upper.ligature == 0 || upper.component == lower.component
                                       : either_is_ligature;
        return on_one_letter &&
               attach(table, covered, table.follow16(10), state_.index_in(table.follow16(4), lower.id), at, below);
    }

    GLYPHMESH_END_COLD

    RunState& state_;
    BaseSearch search_;
};

}  // namespace glyphmesh::detail::shaping
