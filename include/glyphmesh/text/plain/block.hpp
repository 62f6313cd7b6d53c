// Alignment and anchor: where each line goes, once all of them have been measured.
#pragma once

#include <cstdint>
#include <optional>

#include "../../api/choices.hpp"
#include "../../api/placed_text.hpp"
#include "../../core/numbers.hpp"
#include "style.hpp"

namespace glyphmesh::detail::layout {

// The value is how many halves of a line's spare room lie to its left.
enum class Side : std::uint8_t { left, centre, right };

constexpr Side side_of(Align align, bool right_to_left) {
    switch (align) {
        case Align::left: return Side::left;
        case Align::centre: return Side::centre;
        case Align::right: return Side::right;
        case Align::end: return right_to_left ? Side::left : Side::right;
        default: return right_to_left ? Side::right : Side::left;
    }
}

// The anchors from top_left to bottom_right stand in three rows of three.
struct AnchorPlace {
    unsigned column;
    unsigned row;
};
constexpr AnchorPlace place_of(Anchor anchor) {
    const unsigned point = static_cast<unsigned>(anchor) - static_cast<unsigned>(Anchor::top_left);
    return {point % 3, point / 3};
}

// Lines one below another, in EM upward from the first baseline.
struct LineStack {
    double baseline = 0;  // of the last line
    double top = 0;
    double bottom = 0;
    std::optional<LineHeight> last{};

    void add(const LineHeight& line, const PlainStyle& style) {
        if (last) baseline -= style.step_between(*last, line);
        top = last ? greater(top, baseline + line.ascent) : line.ascent;
        bottom = last ? lesser(bottom, baseline + line.descent) : line.descent;
        last = line;
    }
    [[nodiscard]] double height() const { return top - bottom; }
};

// What measuring finds. Widths are in EM.
struct Extent {
    double widest[3] = {};  // of the lines at each Side
    Side first_side = Side::left;
    LineStack stack{};
    TextMetrics metrics{};  // all but the box and the size

    [[nodiscard]] double width() const { return greater(widest[0], greater(widest[1], widest[2])); }

    void add_line(double width, Side side) {
        double& most = widest[static_cast<unsigned>(side)];
        most = greater(most, width);
        if (metrics.line_count++ == 0) first_side = side;
    }
    void add_missing(const MissingCharacter& first, std::uint32_t count = 1) {
        if (!metrics.first_missing) metrics.first_missing = first;
        metrics.missing_characters += count;
    }
};

class Block {
public:
    // `width` is in EM.
    Block(const Extent& extent, double width, Anchor anchor, float em_size)
        : metrics_(extent.metrics), scale_(static_cast<double>(em_size)), width_(width) {
        const LineStack& stack = extent.stack;
        if (anchor == Anchor::baseline) {
            left_ = -0.5 * width_;
        } else if (anchor != Anchor::origin) {
            const auto [column, row] = place_of(anchor);
            left_ = -0.5 * column * width_;
            first_baseline_ = 0.5 * row * stack.height() - stack.top;
        }
        metrics_.em_size = em_size;
        if (metrics_.line_count == 0) return;

        double low = left_of(0, extent.first_side);
        double high = low;
        bool found = false;
        for (unsigned side = 0; side < 3; ++side) {
            if (extent.widest[side] <= 0) continue;
            const double left = left_of(extent.widest[side], static_cast<Side>(side));
            low = found ? lesser(low, left) : left;
            high = found ? greater(high, left + extent.widest[side]) : left + extent.widest[side];
            found = true;
        }
        metrics_.advance_box = {{output(low), output(first_baseline_ + stack.bottom)},
                                {output(high), output(first_baseline_ + stack.top)}};
    }

    [[nodiscard]] const TextMetrics& metrics() const { return metrics_; }
    TextMetrics& metrics() { return metrics_; }

    // These two are in EM, and `output` turns EM into output units.
    [[nodiscard]] double left_of(double line_width, Side side) const {
        return left_ + 0.5 * static_cast<unsigned>(side) * (width_ - line_width);
    }
    [[nodiscard]] double first_baseline() const { return first_baseline_; }
    [[nodiscard]] float output(double length) const { return static_cast<float>(length * scale_); }

private:
    TextMetrics metrics_;
    double scale_;
    double width_;
    double left_ = 0;
    double first_baseline_ = 0;
};

}  // namespace glyphmesh::detail::layout
