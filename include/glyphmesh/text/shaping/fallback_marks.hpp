// Places marks by their shapes and combining classes, for fonts that have no GPOS.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "../../core/attributes.hpp"
#include "../../core/grid.hpp"
#include "../../font/metrics.hpp"
#include "columns.hpp"
#include "run_state.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

// The combining classes that name a place.
enum class MarkPlace : std::uint8_t {
    attached_below_left = 200,
    attached_below = 202,
    attached_above = 214,
    attached_above_right = 216,
    below_left = 218,
    below = 220,
    below_right = 222,
    above_left = 228,
    above = 230,
    above_right = 232,
    double_below = 233,
    double_above = 234,
};

// These go by ranges, since a combining class may lie between two of the named places.
constexpr bool touches_base(MarkPlace place) { return place <= MarkPlace::attached_above_right; }
constexpr bool lies_below(MarkPlace place) {
    using enum MarkPlace;
    return place == attached_below_left || place == attached_below || place == double_below ||
           (place >= below_left && place <= below_right);
}
constexpr bool lies_above(MarkPlace place) {
    using enum MarkPlace;
    return place == attached_above || place == attached_above_right || place == double_above ||
           (place >= above_left && place <= above_right);
}

// The classes below 200 name particular marks. These are the ones that sorting_class gives.
constexpr MarkPlace place_of(std::uint8_t sorted_class) {
    using enum MarkPlace;
    if (sorted_class == 10) return above_right;                       // shin dot
    if (sorted_class == 11 || sorted_class == 14) return above_left;  // sin dot, holam
    if (sorted_class == 13) return attached_above;                    // rafe
    if (sorted_class >= 15 && sorted_class <= 25) return below;       // other Hebrew vowels, meteg
    if (sorted_class == 30 || sorted_class == 33) return below;       // kasratan, kasra
    if (sorted_class >= 26 && sorted_class <= 36) return above;       // varika, other Arabic and Syriac marks
    if (sorted_class == 3) return below_right;                        // Thai, then Lao and Tibetan
    if (sorted_class == 107) return above_right;
    if (sorted_class == 118 || sorted_class == 129 || sorted_class == 131) return below;
    if (sorted_class == 122 || sorted_class == 132) return above;
    return MarkPlace{sorted_class};
}

class MarkStacker {
public:
    // `scratch` is for glyph_extents.
    MarkStacker(RunState& state, void* scratch)
        : state_(state), scratch_(scratch), gap_(static_cast<std::int32_t>(state.face.units_per_em / 16)) {}

    void place_all() {
        const Slice<Glyph> glyphs = state_.glyphs.close_gap();
        for (std::uint32_t base = 0, end = 1; base < glyphs.size && !state_.failed(); base = end++) {
            if (glyphs[base].has(trait::combining)) continue;
            std::uint32_t last_mark = base;  // joiners may stand between a letter and its marks
            for (; end < glyphs.size && glyphs[end].has(trait::combining | trait::ignorable); ++end) {
                if (glyphs[end].has(trait::combining)) last_mark = end;
            }
            if (last_mark == base) continue;
            state_.glyphs.mark_boundaries(base, last_mark + 1, trait::tied);
            place_on(glyphs[base], {glyphs.data + base + 1, last_mark - base});
        }
    }

private:
    // Measuring a glyph may mean reading its outline, so boxes are remembered, in 16 bits to a side.
    [[nodiscard]] GridBox box_of(std::uint32_t id) const {
        const std::uint64_t key = memo_key(Question::glyph_box, 0, id);
        const std::uint64_t* known = state_.plan.glyph_memo.find(key, state_.budget);
        std::uint64_t packed = known != nullptr ? *known : 0;
        if (known == nullptr && state_.budget.spend(steps_to_measure)) {
            const GridBox box = glyph_extents(state_.face, id, scratch_);
            for (const std::int32_t side : {box.low.x, box.low.y, box.high.x, box.high.y}) {
                packed = packed << 16U | static_cast<std::uint16_t>(clamp<std::int32_t>(side, INT16_MIN, INT16_MAX));
            }
            packed = state_.plan.glyph_memo.remember(key, box.empty() ? 0 : packed, steps_to_measure);
        }
        const auto side = [&](unsigned shift) -> std::int32_t { return static_cast<std::int16_t>(packed >> shift); };
        return {{side(48), side(32)}, {side(16), side(0)}};
    }

    void place_on(const Glyph& base, Slice<Glyph> marks) const {
        const GridBox ink = box_of(base.id);
        const std::uint32_t components = base.components();
        const std::int32_t width = advance_of(state_.face, base.id, state_.budget);
        const auto parts = static_cast<std::int32_t>(components);
        std::int32_t to_base = state_.right_to_left ? 0 : -base.advance;
        const bool in_column = state_.plan.top_to_bottom;
        const std::int32_t rise = in_column ? 0 : base.y_offset;
        GridBox stack;
        std::uint32_t stacked_on = not_found;  // the component and the place of the last mark
        for (Glyph& mark : marks) {
            if (mark.combining_class == 0) {
                to_base = bounded(to_base + (state_.right_to_left ? mark.advance : -mark.advance));
                continue;
            }
            const bool known = mark.ligature == base.ligature && mark.component != 0 && mark.component <= components;
            const std::uint32_t component = known ? mark.component : components;
            const MarkPlace place = place_of(mark.combining_class);
            if (const std::uint32_t on = component << 8U | static_cast<std::uint32_t>(place); on != stacked_on) {
                stacked_on = on;
                const auto column =
                    static_cast<std::int32_t>(state_.right_to_left ? components - component : component - 1);
                const std::int32_t left = column * width / parts;
                stack = {{left, ink.low.y + rise}, {left + width / parts, ink.high.y + rise}};
            }
            const GridBox box = box_of(mark.id);
            mark.advance = 0;
            Point offset{align(stack, box, place), pile(stack, box, place)};
            if (in_column) offset = along_column(offset) + Point{base.x_offset, base.y_offset};
            mark.x_offset = to_base + offset.x;
            mark.y_offset = offset.y;
        }
    }

    [[nodiscard]] std::int32_t align(const GridBox& stack, const GridBox& mark, MarkPlace place) const {
        using enum MarkPlace;
        const std::int32_t width = mark.high.x - mark.low.x;
        switch (place) {
            case double_below:
            case double_above: return (state_.right_to_left ? stack.low.x : stack.high.x) - width / 2 - mark.low.x;
            case attached_below_left:
            case below_left:
            case above_left: return stack.low.x - mark.low.x;
            case attached_above_right:
            case below_right:
            case above_right: return stack.high.x - mark.high.x;
            default: return stack.low.x + (stack.high.x - stack.low.x - width) / 2 - mark.low.x;
        }
    }

    // Returns the mark's rise, and grows the stack by it.
    std::int32_t pile(GridBox& stack, const GridBox& mark, MarkPlace place) const {
        const std::int32_t gap = touches_base(place) ? 0 : gap_;
        std::int32_t rise = 0;
        if (lies_below(place)) {
            rise = bounded(lesser<std::int32_t>(stack.low.y - gap - mark.high.y, 0));
            stack.low.y = mark.low.y + rise;
        } else if (lies_above(place)) {
            rise = bounded(stack.high.y + gap - mark.low.y);
            if (rise < 0) rise -= rise / 2;  // a mark drawn for capitals comes only half way down to a small letter
            stack.high.y = mark.high.y + rise;
        }
        return rise;
    }

    RunState& state_;
    void* scratch_;
    std::int32_t gap_;
};

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
