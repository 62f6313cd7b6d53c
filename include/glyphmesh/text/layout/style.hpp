// What the full layout starts from: the plain layout's style, with a box and a flow.
#pragma once

#include <optional>

#include "../../api/layout_options.hpp"
#include "../plain/block.hpp"
#include "../plain/style.hpp"

namespace glyphmesh::detail {

struct LayoutRequest {
    const Font* font;
    Text text;
    float em_size;
    const LayoutOptions* options;
};

inline lite::LayoutOptions lite_part_of(const LayoutOptions& options) {
    return {options.align,     options.anchor, options.kerning, options.letter_spacing, options.line_spacing,
            options.tab_width, options.slant,  options.stretch, options.stand_in,       options.fallbacks};
}

inline PlainRequest lite_part_of(const LayoutRequest& request) {
    return {request.font, request.text, request.em_size, lite_part_of(*request.options)};
}

namespace layout {

// Columns are lines turned a quarter clockwise. Subtracting from 0 gives no negative zero.
constexpr Vec2 on_page(Vec2 point, bool vertical) { return vertical ? Vec2{point.y, 0 - point.x} : point; }
constexpr Vec2 along_lines(Vec2 point, bool vertical) { return vertical ? Vec2{0 - point.y, point.x} : point; }
constexpr Rect on_page(const Rect& box, bool vertical) {
    return vertical ? Rect{{box.low.y, 0 - box.high.x}, {box.high.y, 0 - box.low.x}} : box;
}
constexpr Rect along_lines(const Rect& box, bool vertical) {
    return vertical ? Rect{{0 - box.high.y, box.low.x}, {0 - box.low.y, box.high.x}} : box;
}

// A column is as wide as a line is high, and its baseline is its middle.
inline LineHeight in_flow(const LineHeight& line, Flow flow) {
    const double middle = flow == Flow::horizontal ? 0 : (line.ascent + line.descent) / 2;
    return {line.ascent - middle, line.descent - middle, line.gap};
}

// The anchor of the lines that become these columns.
inline Anchor anchor_along_columns(Anchor anchor) {
    if (anchor == Anchor::origin) return anchor;
    const auto [column, row] = place_of(anchor == Anchor::baseline ? Anchor::top : anchor);
    return static_cast<Anchor>(static_cast<unsigned>(Anchor::top_left) + 3 * (2 - column) + row);
}

// It sets columns as it sets lines, with x along them and y across, and turns them last.
class Style : public PlainStyle {
public:
    // The request must have passed check_request.
    explicit Style(const LayoutRequest& request)
        : PlainStyle(lite_part_of(request)),
          options(*request.options),
          vertical(options.flow != Flow::horizontal),
          box_width(vertical ? options.box.height : options.box.width),
          box_height(vertical ? options.box.width : options.box.height) {
        line_height = in_flow(line_height, options.flow);
    }

    const LayoutOptions& options;
    bool vertical;
    std::optional<float> box_width;   // along the lines, in output units
    std::optional<float> box_height;  // across them

    [[nodiscard]] Block block_of(const Extent& extent, float em_size) const {
        const double width = box_width ? double{*box_width} / double{em_size} : extent.width();
        Block block(extent, width, vertical ? anchor_along_columns(options.anchor) : options.anchor, em_size);
        block.metrics().advance_box = on_page(block.metrics().advance_box, vertical);
        return block;
    }
};

}  // namespace layout
}  // namespace glyphmesh::detail
