// Underlines and strike-throughs: where a font wants them, and which cells of a line share one.
#pragma once

#include <cstdint>
#include <optional>

#include "../../core/array.hpp"
#include "../../core/attributes.hpp"
#include "../../core/numbers.hpp"
#include "../../font/metrics.hpp"
#include "letterings.hpp"
#include "line.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::layout {

enum class RuleKind : std::uint8_t { underline, strike_through };
inline constexpr RuleKind rule_kinds[] = {RuleKind::underline, RuleKind::strike_through};

// Where a rule, such as an underline, lies across its line of text, in EM.
struct RuleBand {
    double top = 0;
    double thickness = 0;
    friend constexpr bool operator==(const RuleBand&, const RuleBand&) = default;
};

// From `post` and OS/2. A font that states no thickness gets the usual measures of a text face.
inline RuleBand band_of(const Face& face, RuleKind kind) {
    const bool under = kind == RuleKind::underline;
    const Bytes table = find_table(face, under ? tag("post") : tag("OS/2"));
    const std::int32_t top = table.i16(under ? 8 : 28) + metric_delta(face, under ? tag("undo") : tag("stro"));
    const std::int32_t thickness = table.i16(under ? 10 : 26) + metric_delta(face, under ? tag("unds") : tag("strs"));
    if (thickness <= 0) return {under ? -0.1 : 0.3, 0.05};
    const double unit = 1.0 / face.units_per_em;
    return {top * unit, thickness * unit};
}

// In a column an underline runs beside the EM square: on the right in Japanese and Korean, and else on the left.
inline RuleBand band_of(const Lettering& lettering, RuleKind kind, bool vertical) {
    RuleBand band = band_of(face_of(*lettering.font), kind);
    if (vertical) {
        const std::uint32_t language = subtags_of(lettering.shaping.language).language;
        const bool on_the_right = language == tag("ja  ") || language == tag("ko  ");
        const double side = on_the_right ? 0.5 + band.thickness : -0.5 - band.thickness;
        band.top = (kind == RuleKind::underline ? side : 0) + band.thickness / 2;
    }
    const auto scale = static_cast<double>(lettering.range->scale);
    return {band.top * scale + static_cast<double>(lettering.rise), band.thickness * scale};
}

// In EM, from the line's left edge and its baseline.
struct Rule {
    double left = 0;
    double right = 0;
    RuleBand band{};
    std::uint32_t text_end = 0;
};

// Finds the rules of one kind in a line. Each is as long as it can be: it goes on for as long as the cells follow each
// other on the page and want the same band, depth and id.
class RuleFinder {
public:
    RuleFinder(const Line& line, const Letterings& letterings, RuleKind kind)
        : cells_(line.cells), width_(line.width), letterings_(letterings), kind_(kind) {}

    // The rule that starts at the cell, if any. To be asked of every cell in turn.
    std::optional<Rule> starting_at(std::uint32_t first) {
        if (first < end_ || !is_ruled(first)) return std::nullopt;
        const Lettering& lettering = letterings_[cells_[first].lettering];
        Rule rule{cells_[first].x, cells_[first].x, band_of(lettering, kind_, letterings_.style.vertical)};
        end_ = find_end(first, rule.band);
        for (std::uint32_t index = first; index < end_; ++index) {
            rule.left = lesser(rule.left, cells_[index].x);
            rule.right = greater(rule.right, right_of(index));
        }
        reach_next(rule, cells_[first].level);
        // White space that hangs past the line's end has no rule.
        rule.left = greater(rule.left, 0.0);
        rule.right = lesser(rule.right, width_);
        rule.text_end = cells_[end_ - 1].text_end;
        constexpr double least_length = 1e-4;
        return rule.right - rule.left > least_length ? std::optional(rule) : std::nullopt;
    }

private:
    [[nodiscard]] double right_of(std::uint32_t index) const {
        return cells_[index].x + static_cast<double>(cells_[index].advance);
    }
    [[nodiscard]] bool is_ruled(std::uint32_t index) const {
        const StyledRange& range = *letterings_[cells_[index].lettering].range;
        return kind_ == RuleKind::underline ? range.underline : range.strike_through;
    }
    [[nodiscard]] bool continues(std::uint32_t index, const RuleBand& band) const {
        const Lettering& before = letterings_[cells_[index - 1].lettering];
        const Lettering& lettering = letterings_[cells_[index].lettering];
        return &lettering == &before || (is_ruled(index) && lettering.range->id == before.range->id &&
                                         lettering.range->depth == before.range->depth &&
                                         band_of(lettering, kind_, letterings_.style.vertical) == band);
    }

    // Text of a deeper level lies in one piece with the rest only if the rule covers all of it.
    [[nodiscard]] std::uint32_t find_end(std::uint32_t first, const RuleBand& band) const {
        const std::uint8_t level = cells_[first].level;
        std::uint32_t end = first + 1;
        while (end < cells_.size && cells_[end].level >= level && continues(end, band)) ++end;
        while (end < cells_.size && cells_[end].level > level && cells_[end - 1].level > level) --end;
        return end;
    }

    // Crosses the letter spacing before a rule that follows at once.
    void reach_next(Rule& rule, std::uint8_t level) const {
        if (end_ == cells_.size || cells_[end_].level != level || !is_ruled(end_)) return;
        if (level % 2 == 0) {
            rule.right = cells_[end_].x;
        } else {
            rule.left = right_of(end_);
        }
    }

    Slice<const Cell> cells_;
    double width_;
    const Letterings& letterings_;
    RuleKind kind_;
    std::uint32_t end_ = 0;  // of the cells that the last rule took
};

}  // namespace glyphmesh::detail::layout
GLYPHMESH_END_COLD
