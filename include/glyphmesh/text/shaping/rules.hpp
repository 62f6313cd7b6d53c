// Reads the rules of contextual subtables, which GSUB and GPOS share.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "matcher.hpp"
#include "run_state.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

// The input lacks its first glyph, which the subtable's coverage has matched.
struct Rule {
    Sequence before;
    Sequence input;
    Sequence after;
    std::uint32_t calls_at = 0;  // records of a place in the input and a lookup
    std::uint32_t call_count = 0;
};

// A rule of coverages is the subtable itself: it starts with the format, and lists its first glyph too.
inline bool read_rule(Bytes bytes, bool chained, Rule& rule) {
    const std::uint32_t extra = rule.input.of == Sequence::Of::coverages ? 2 : 0;
    rule.before.rule = rule.input.rule = rule.after.rule = bytes;
    std::uint32_t at = extra;
    if (chained) {
        rule.before.count = bytes.u16(at);
        rule.before.at = at + 2;
        at = rule.before.end();
    }
    if (bytes.u16(at) == 0) return false;
    rule.input.count = bytes.u16(at) - 1;
    rule.input.at = at + (chained ? 2 : 4) + extra;
    if (chained) {
        rule.after.count = bytes.u16(rule.input.end());
        rule.after.at = rule.input.end() + 2;
    }
    rule.call_count = bytes.u16(chained ? rule.after.end() : at + 2);
    rule.calls_at = chained ? rule.after.end() + 2 : rule.input.end();
    return bytes.has(rule.calls_at, 4 * rule.call_count);
}

// Calls `attempt` with each rule that starts at the glyph, until it returns something other than not_found.
template <class Attempt>
std::uint32_t try_rules(RunState& state, Bytes table, bool chained, std::uint32_t id, Attempt attempt) {
    const std::uint32_t format = table.u16(0);
    Rule rule;
    if (format == 3) {
        rule.before.of = rule.input.of = rule.after.of = Sequence::Of::coverages;
        return read_rule(table, chained, rule) ? attempt(rule) : not_found;
    }
    std::uint32_t sets_at = 4;
    std::uint32_t set_index = 0;
    if (format == 1) {
        rule.before.of = rule.input.of = rule.after.of = Sequence::Of::glyphs;
        set_index = state.index_in(table.follow16(2), id);
    } else if (format == 2) {
        rule.before.of = rule.input.of = rule.after.of = Sequence::Of::classes;
        rule.before.classes = table.follow16(4);
        rule.input.classes = table.follow16(chained ? 6 : 4);
        rule.after.classes = table.follow16(8);
        sets_at = chained ? 10 : 6;
        set_index = state.class_in(rule.input.classes, id);
    } else {
        return not_found;
    }
    if (set_index >= table.u16(sets_at)) return not_found;
    const Bytes set = table.follow16(sets_at + 2 + 2 * set_index);
    const std::uint32_t count = IndexList(set).size();
    for (std::uint32_t index = 0; index < count && state.budget.spend(); ++index) {
        if (!read_rule(set.follow16(2 + 2 * index), chained, rule)) continue;
        const std::uint32_t next = attempt(rule);
        if (next != not_found) return next;
    }
    return not_found;
}

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
