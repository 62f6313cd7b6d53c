// Alignment and anchor: where each line goes, once all of them have been measured.
#pragma once

#include <cstdint>
#include <optional>

#include "../../core/numbers.hpp"
#include "../layout_options.hpp"
#include "../placed_text.hpp"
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

// What measuring finds. Widths are in EM.
struct Extent {
    double widest[3] = {};  // of the lines at each Side
    Side first_side = Side::left;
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
        : metrics_(extent.metrics), scale_(static_cast<double>(em_size)), line_step_(style.line_step) {
        const LayoutOptions& options = style.options;
        width_ = options.box.width ? static_cast<double>(*options.box.width) / scale_ : extent.width();
        const double height = style.height_of(metrics_.line_count);
        if (options.anchor != Anchor::origin) {
            const unsigned point = static_cast<unsigned>(options.anchor) - static_cast<unsigned>(Anchor::top_left);
            const unsigned column = point % 3;
            const unsigned row = point / 3;
            left_ = -0.5 * column * width_;
            first_baseline_ = 0.5 * row * height - style.ascent;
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
        const double top = first_baseline_ + style.ascent;
        metrics_.advance_box = {{output(low), output(top - height)}, {output(high), output(top)}};
    }

    [[nodiscard]] const TextMetrics& metrics() const { return metrics_; }

    // These two are in EM, and `output` turns EM into output units.
    [[nodiscard]] double left_of(double line_width, Side side) const {
        return left_ + 0.5 * static_cast<unsigned>(side) * (width_ - line_width);
    }
    [[nodiscard]] double baseline_of(std::uint32_t line) const { return first_baseline_ - line * line_step_; }
    [[nodiscard]] float output(double length) const { return static_cast<float>(length * scale_); }

private:
    TextMetrics metrics_;
    double scale_;
    double line_step_;
    double width_ = 0;
    double left_ = 0;
    double first_baseline_ = 0;
};

}  // namespace glyphmesh::detail::layout
