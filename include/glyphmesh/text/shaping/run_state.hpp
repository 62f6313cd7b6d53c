// The state that the stages of shaping one run share, and the remembered questions that they ask of the font.
#pragma once

#include <cstdint>

#include "../../api/result.hpp"
#include "../../core/budget.hpp"
#include "../../core/limits.hpp"
#include "../../font/layout_tables.hpp"
#include "../../font/metrics.hpp"
#include "glyph_buffer.hpp"
#include "memo.hpp"
#include "plan.hpp"

namespace glyphmesh::detail::shaping {

enum class SubstitutionType : std::uint32_t {
    single = 1,
    multiple,
    alternate,
    ligature,
    context,
    chained_context,
    extension,
    reverse_chained
};
enum class PositioningType : std::uint32_t {
    single = 1,
    pair,
    cursive,
    mark_to_base,
    mark_to_ligature,
    mark_to_mark,
    context,
    chained_context
};

// The two tables number their contextual types differently.
constexpr std::uint32_t context_type(bool positioning) {
    return positioning ? static_cast<std::uint32_t>(PositioningType::context)
                       : static_cast<std::uint32_t>(SubstitutionType::context);
}

// The glyphs at which a subtable can start to apply.
inline Bytes first_coverage(const LookupSubtable& subtable, bool positioning) {
    const Bytes bytes = subtable.bytes;
    if (bytes.u16(0) == 3 && subtable.type == context_type(positioning)) return bytes.follow16(6);
    if (bytes.u16(0) == 3 && subtable.type == context_type(positioning) + 1)
        return bytes.follow16(6 + 2 * bytes.u16(2));
    return bytes.follow16(2);
}

// Names, in 27 bits, the 64 subtables of a lookup from `first` on.
constexpr std::uint64_t subtables_subject(bool positioning, std::uint32_t lookup, std::uint32_t first) {
    return (positioning ? 1U << 26U : 0U) | lookup << 10U | first / 64;
}

// What is charged for a glyph's extents, which may mean reading its outline.
inline constexpr std::uint32_t steps_to_measure = 2048;

constexpr std::uint64_t step_bit(std::uint32_t step) { return std::uint64_t{1} << (step % 64); }

// Nothing allocates while a RunState lives, since its plan lies in the cache. A failure empties the budget, which every
// loop checks, so the stages need not pass errors up.
class RunState {
public:
    RunState(const Face& shaped_face, const Plan& shaping_plan, GlyphBuffer buffer, std::uint32_t characters,
             Allowance& allowance)
        : face(shaped_face),
          plan(shaping_plan),
          glyphs(buffer),
          budget(limits::shaping_steps + characters * limits::shaping_steps_per_character, allowance,
                 cost::shaping_step) {}

    const Face& face;
    const Plan& plan;
    GlyphBuffer glyphs;
    Budget budget;
    std::uint64_t present_steps = 0;   // the `steps` of all glyphs that the run has held
    std::uint32_t present_traits = 0;  // and the traits that their characters gave them
    bool right_to_left = false;        // the way that the buffer runs
    bool has_attachments = false;

    [[nodiscard]] bool has(std::uint32_t any_trait) const { return (present_traits & any_trait) != 0; }

    void fail(const Error& error) {
        if (!failed()) error_ = &error;
        budget = Budget(0);
        budget.spend();
    }
    [[nodiscard]] bool failed() const { return budget.exhausted(); }
    [[nodiscard]] const Error& error() const { return *error_; }

    // False if the buffer is too small: then the run must be shaped again in a larger one.
    [[nodiscard]] bool make_room(std::uint32_t count) {
        if (count <= glyphs.room()) return true;
        if (!failed()) overflowed_ = true;
        fail(too_many_glyphs);
        return false;
    }
    [[nodiscard]] bool overflowed() const { return overflowed_; }

    // Sets the id and all that follows from it. `guess` is the kind in a font that has no glyph classes.
    void identify(Glyph& glyph, std::uint32_t id, GlyphKind guess) {
        const std::uint64_t* known = plan.glyph_memo.find(memo_key(Question::glyph_metrics, 0, id), budget);
        const std::uint64_t metrics = known != nullptr ? *known : read_metrics(id);
        glyph.id = static_cast<std::uint16_t>(id);
        glyph.advance = static_cast<std::int32_t>(metrics >> 32U);
        glyph.attachment_class = static_cast<std::uint8_t>(metrics >> 8U);
        glyph.kind = plan.glyph_classes.empty() ? guess : static_cast<GlyphKind>(metrics & 0xFFU);
        known = plan.glyph_memo.find(memo_key(Question::glyph_steps, 0, id), budget);
        glyph.steps = known != nullptr ? *known : read_steps(id);
        present_steps |= glyph.steps;
    }

    [[nodiscard]] std::uint32_t index_in(Bytes coverage, std::uint32_t id) {
        const std::uint64_t key = memo_key(Question::coverage, address_of(coverage), id);
        const std::uint64_t* known = plan.memo.find(key, budget);
        return static_cast<std::uint32_t>(known != nullptr ? *known
                                                           : plan.memo.remember(key, coverage_index(coverage, id), 0));
    }
    [[nodiscard]] std::uint32_t class_in(Bytes classes, std::uint32_t id) {
        const std::uint64_t key = memo_key(Question::glyph_class, address_of(classes), id);
        const std::uint64_t* known = plan.memo.find(key, budget);
        return static_cast<std::uint32_t>(known != nullptr ? *known
                                                           : plan.memo.remember(key, glyph_class(classes, id), 0));
    }

    // Bit n is set if the lookup's subtable `first` + n can start at the glyph. `first` is a multiple of 64.
    std::uint64_t covering_subtables(bool positioning, std::uint32_t lookup, std::uint32_t first, std::uint32_t id) {
        const std::uint64_t key = memo_key(Question::subtables, subtables_subject(positioning, lookup, first), id);
        if (const std::uint64_t* known = plan.memo.find(key, budget)) return *known;
        const Budget before = budget;
        const std::uint64_t found = read_covering_subtables(positioning, lookup, first, id);
        return failed() ? 0 : plan.memo.remember(key, found, budget.spent_since(before));
    }

    [[nodiscard]] Lookup lookup(bool positioning, std::uint32_t index) const {
        return (positioning ? plan.gpos : plan.gsub).lookup(index);
    }

private:
    static constexpr Error too_many_glyphs{ErrorCode::limit_exceeded,
                                           "the font's substitutions multiply the text into too many glyphs"};

    static std::uint64_t address_of(Bytes table) { return reinterpret_cast<std::uintptr_t>(table.data()); }

    [[nodiscard]] std::uint64_t read_metrics(std::uint32_t id) {
        const std::uint32_t number = glyph_class(plan.glyph_classes, id);
        const std::uint32_t kind = number >= 1 && number <= 3 ? 1U << number : 0;
        const std::uint32_t attachment_class = glyph_class(plan.attachment_classes, id) & 0xFFU;
        const Budget before = budget;
        const std::uint64_t advance = static_cast<std::uint32_t>(
            plan.top_to_bottom ? plan.vertical_metrics.advance(face, id, budget) : advance_of(face, id, budget));
        if (failed()) return 0;
        return plan.glyph_memo.remember(memo_key(Question::glyph_metrics, 0, id),
                                        advance << 32U | attachment_class << 8U | kind, budget.spent_since(before));
    }

    std::uint64_t read_steps(std::uint32_t id) {
        const Budget before = budget;
        std::uint64_t steps = 0;
        for (std::uint32_t index = 0; index < plan.steps.size && budget.spend(); ++index) {
            const bool positioning = index >= plan.substitution_count;
            const Lookup candidate = lookup(positioning, plan.steps[index].lookup);
            const std::uint32_t count = candidate.subtable_count();
            for (std::uint32_t at = 0; at < count && (steps & step_bit(index)) == 0 && budget.spend(); ++at) {
                if (covers(candidate.subtable(at), positioning, id)) steps |= step_bit(index);
            }
        }
        if (failed()) return 0;
        return plan.glyph_memo.remember(memo_key(Question::glyph_steps, 0, id), steps, budget.spent_since(before));
    }

    std::uint64_t read_covering_subtables(bool positioning, std::uint32_t index, std::uint32_t first,
                                          std::uint32_t id) {
        const Lookup candidate = lookup(positioning, index);
        const std::uint32_t end = lesser(candidate.subtable_count(), first + 64);
        std::uint64_t found = 0;
        for (std::uint32_t at = first; at < end && budget.spend(); ++at) {
            if (covers(candidate.subtable(at), positioning, id)) found |= std::uint64_t{1} << (at - first);
        }
        return found;
    }

    static bool covers(const LookupSubtable& subtable, bool positioning, std::uint32_t id) {
        return coverage_index(first_coverage(subtable, positioning), id) != not_found;
    }

    const Error* error_ = &too_much_work;
    bool overflowed_ = false;
};

}  // namespace glyphmesh::detail::shaping
