// Alignment and anchor: where each line goes, once all of them have been measured.
#pragma once

#include <cstdint>
#include <optional>

#include "../../api/layout_options.hpp"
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

// Columns are lines turned a quarter clockwise. Subtracting from 0 gives no negative zero.
constexpr Vec2 on_page(Vec2 point, bool vertical) { return vertical ? Vec2{point.y, 0 - point.x} : point; }
constexpr Vec2 along_lines(Vec2 point, bool vertical) { return vertical ? Vec2{0 - point.y, point.x} : point; }
constexpr Rect on_page(const Rect& box, bool vertical) {
    return vertical ? Rect{{box.low.y, 0 - box.high.x}, {box.high.y, 0 - box.low.x}} : box;
}
constexpr Rect along_lines(const Rect& box, bool vertical) {
    return vertical ? Rect{{0 - box.high.y, box.low.x}, {0 - box.low.y, box.high.x}} : box;
}

// Lines one below another, in EM upward from the first baseline.
struct LineStack {
    double baseline = 0;  // of the last line
    double top = 0;
    double bottom = 0;
    std::optional<LineHeight> last{};

    void add(const LineHeight& line, const Style& style) {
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
    Block(const Style& style, const Extent& extent, float em_size)
        : metrics_(extent.metrics), scale_(static_cast<double>(em_size)) {
        const LineStack& stack = extent.stack;
        width_ = style.box_width ? static_cast<double>(*style.box_width) / scale_ : extent.width();
        const Anchor anchor =
            style.options.anchor == Anchor::baseline && style.vertical ? Anchor::top : style.options.anchor;
        if (anchor == Anchor::baseline) {
            left_ = -0.5 * width_;
        } else if (anchor != Anchor::origin) {
            const unsigned point = static_cast<unsigned>(anchor) - static_cast<unsigned>(Anchor::top_left);
            const unsigned column = point % 3;
            const unsigned row = point / 3;
            left_ = -0.5 * (style.vertical ? row : column) * width_;
            first_baseline_ = 0.5 * (style.vertical ? 2 - column : row) * stack.height() - stack.top;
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
        const Rect box{{output(low), output(first_baseline_ + stack.bottom)},
                       {output(high), output(first_baseline_ + stack.top)}};
        metrics_.advance_box = on_page(box, style.vertical);
    }

    [[nodiscard]] const TextMetrics& metrics() const { return metrics_; }

    // These two are in EM, and `output` turns EM into output units.
    [[nodiscard]] double left_of(double line_width, Side side) const {
        return left_ + 0.5 * static_cast<unsigned>(side) * (width_ - line_width);
    }
    [[nodiscard]] double first_baseline() const { return first_baseline_; }
    [[nodiscard]] float output(double length) const { return static_cast<float>(length * scale_); }

private:
    TextMetrics metrics_;
    double scale_;
    double width_ = 0;
    double left_ = 0;
    double first_baseline_ = 0;
};

}  // namespace glyphmesh::detail::layout
