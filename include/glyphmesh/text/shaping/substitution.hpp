// GSUB's lookup types, other than the two contextual ones that GPOS has too.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/numbers.hpp"
#include "matcher.hpp"
#include "run_state.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

inline void replace(RunState& state, Glyph& glyph, std::uint32_t id, GlyphKind guess) {
    state.identify(glyph, id, guess);
    glyph.remove(trait::ignorable | trait::skippable);
    glyph.add(trait::substituted);
}

// The glyph after it is now next to another, and may have to start the cluster in its place.
inline void remove_glyph(RunState& state, std::uint32_t at) {
    const Glyph gone = state.glyphs[at];
    state.glyphs.erase(at);
    if (at == state.glyphs.size()) return;
    Glyph& next = state.glyphs[at];
    next.add(trait::tied);
    if (!next.has(trait::continues_cluster)) return;
    next.cluster = lesser(next.cluster, gone.cluster);
    if (!gone.has(trait::continues_cluster)) next.remove(trait::continues_cluster);
}

// Each `apply` gives the place at which the pass goes on, or not_found if the subtable does not apply at `at`.
class Substituter {
public:
    explicit Substituter(RunState& state) : state_(state) {}

    // `places` is scratch for limits::context_glyphs entries.
    std::uint32_t apply(Matcher& matcher, const LookupSubtable& subtable, std::uint32_t at, std::uint32_t* places) {
        const Bytes table = subtable.bytes;
        const std::uint32_t covered = state_.index_in(table.follow16(2), state_.glyphs[at].id);
        const auto type = static_cast<SubstitutionType>(subtable.type);
        if (type == SubstitutionType::single) return apply_single(table, covered, at);
        if (table.u16(0) != 1) return not_found;
        if (type == SubstitutionType::reverse_chained) return apply_reverse(matcher, table, covered, at);
        if (covered >= table.u16(4)) return not_found;
        const Bytes set = table.follow16(6 + 2 * covered);
        switch (type) {
            case SubstitutionType::multiple: return apply_multiple(IndexList(set), at);
            case SubstitutionType::alternate: return apply_alternate(matcher.step, IndexList(set), at);
            case SubstitutionType::ligature: return apply_ligature(matcher, set, at, places);
            default: return not_found;
        }
    }

    // Replaces the glyphs at `places` by one. The marks between and after them remember which part they sit on.
    void ligate(Slice<const std::uint32_t> places, std::uint32_t id) {
        GlyphBuffer& glyphs = state_.glyphs;
        Glyph& first = glyphs[places[0]];
        const std::uint32_t last = places[places.size - 1];
        bool rest_are_marks = true;
        for (std::uint32_t index = 1; index < places.size; ++index) {
            rest_are_marks = rest_are_marks && glyphs[places[index]].is_mark();
        }
        // A letter or a mark that only absorbs marks stays what it was, so that further marks attach to it as before.
        const bool is_ligature = !rest_are_marks || (first.kind != GlyphKind::base && !first.is_mark());
        const bool of_marks = rest_are_marks && first.is_mark();
        const std::uint8_t number = is_ligature ? next_ligature_number() : std::uint8_t{0};

        std::uint32_t before = 0;  // components before the current part
        for (std::uint32_t index = 0; index + 1 < places.size; ++index) {
            const std::uint32_t count = glyphs[places[index]].components();
            for (std::uint32_t at = places[index] + 1; is_ligature && at < places[index + 1]; ++at) {
                const std::uint32_t component = glyphs[at].component;
                assign(glyphs[at], number, before + (component != 0 ? lesser(component, count) : count));
            }
            before += count;
        }
        const Glyph& last_part = glyphs[last];
        for (std::uint32_t at = last + 1; !of_marks && last_part.ligature != 0 && at < glyphs.size(); ++at) {
            Glyph& mark = glyphs[at];
            if (mark.ligature != last_part.ligature || mark.component == 0 || !state_.budget.spend()) break;
            assign(mark, number, before + lesser<std::uint32_t>(mark.component, last_part.components()));
        }

        if (is_ligature) {
            const std::uint32_t total = before + last_part.components();
            assign(first, number, 0);
            first.component_count = static_cast<std::uint8_t>(lesser<std::uint32_t>(total, 255));
            first.remove(trait::combining);
            first.combining_class = 0;
        }
        first.cluster = lesser(first.cluster, last_part.cluster);
        first.remove(trait::multiplied | trait::borrowed_space);
        first.add(trait::ligated);
        replace(state_, first, id, is_ligature ? GlyphKind::ligature : first.kind);
        glyphs.mark_boundaries(places[0], last + 1, trait::continues_cluster);
        for (std::uint32_t index = 1; index < places.size; ++index) glyphs.erase(places[index] - (index - 1));
    }

private:
    static void assign(Glyph& glyph, std::uint8_t ligature, std::uint32_t component) {
        glyph.ligature = ligature;
        glyph.component = static_cast<std::uint8_t>(lesser<std::uint32_t>(component, 255));
        glyph.component_count = 0;
    }

    // Only neighbouring ligatures need different numbers.
    std::uint8_t next_ligature_number() {
        last_ligature_ = static_cast<std::uint8_t>(last_ligature_ % 255 + 1);
        return last_ligature_;
    }

    std::uint32_t replace_at(std::uint32_t at, std::uint32_t id) {
        Glyph& glyph = state_.glyphs[at];
        replace(state_, glyph, id, glyph.kind);
        return at + 1;
    }

    std::uint32_t apply_single(Bytes table, std::uint32_t covered, std::uint32_t at) {
        if (table.u16(0) == 1) return replace_at(at, (state_.glyphs[at].id + table.u16(4)) & 0xFFFFU);
        const IndexList substitutes(table.from(4));
        return table.u16(0) == 2 && covered < substitutes.size() ? replace_at(at, substitutes[covered]) : not_found;
    }

    std::uint32_t apply_multiple(const IndexList& parts, std::uint32_t at) {
        if (parts.size() == 1) return replace_at(at, parts[0]);
        if (parts.size() == 0) {  // the specification forbids this, but fonts rely on it
            remove_glyph(state_, at);
            return at;
        }
        if (!state_.make_room(parts.size() - 1) || !state_.budget.spend(parts.size())) return not_found;
        const Glyph whole = state_.glyphs[at];
        state_.glyphs.insert(at + 1, parts.size() - 1);
        for (std::uint32_t index = 0; index < parts.size(); ++index) {
            Glyph& part = state_.glyphs[at + index] = whole;
            replace(state_, part, parts[index], whole.kind == GlyphKind::ligature ? GlyphKind::base : whole.kind);
            part.add(index > 0 ? trait::multiplied | trait::continues_cluster : trait::multiplied);
            if (whole.ligature == 0) assign(part, 0, index);
        }
        return at + parts.size();
    }

    std::uint32_t apply_alternate(const Step& step, const IndexList& alternates, std::uint32_t at) {
        if (alternates.size() == 0) return not_found;
        if (!step.random) {
            return step.alternate <= alternates.size() ? replace_at(at, alternates[step.alternate - 1U]) : not_found;
        }
        // The choice depends on all earlier ones. The generator is std::minstd_rand, as in HarfBuzz.
        if (random_ == 1) state_.glyphs.mark_boundaries(0, state_.glyphs.size(), trait::tied);
        random_ = random_ * 48'271U % 2'147'483'647U;
        return replace_at(at, alternates[random_ % alternates.size()]);
    }

    std::uint32_t apply_ligature(Matcher& matcher, Bytes set, std::uint32_t at, std::uint32_t* places) {
        const std::uint32_t count = IndexList(set).size();

        for (std::uint32_t index = 0; index < count && state_.budget.spend(); ++index) {
            const Bytes ligature = set.follow16(2 + 2 * index);
            const std::uint32_t parts = ligature.u16(2);
            if (parts == 1) return replace_at(at, ligature.u16(0));
            const Sequence rest{Sequence::Of::glyphs, ligature, 4, parts - 1};
            if (parts == 0 || !matcher.admits(rest) || !matcher.match_input(at, rest, places)) continue;
            ligate({places, parts}, ligature.u16(0));
            return places[parts - 1] + 2 - parts;
        }
        return not_found;
    }

    std::uint32_t apply_reverse(Matcher& matcher, Bytes table, std::uint32_t covered, std::uint32_t at) {
        const Sequence before{Sequence::Of::coverages, table, 6, table.u16(4)};
        const Sequence after{Sequence::Of::coverages, table, before.end() + 2, table.u16(before.end())};
        const IndexList substitutes(table.from(after.end()));
        if (covered >= substitutes.size()) return not_found;
        const std::uint32_t first = matcher.match_context(at, -1, before);
        const std::uint32_t last = first != not_found ? matcher.match_context(at, 1, after) : not_found;
        if (last == not_found) return not_found;
        state_.glyphs.mark_boundaries(first, last + 1, trait::tied);
        return replace_at(at, substitutes[covered]);
    }

    RunState& state_;
    std::uint32_t random_ = 1;
    std::uint8_t last_ligature_ = 0;
};

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
