// The passes of the full layout: find the size that fits, measure, and then hand out the lines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../api/result.hpp"
#include "../../core/array.hpp"
#include "../../core/checks.hpp"
#include "../../core/limits.hpp"
#include "../../core/numbers.hpp"
#include "../../core/workspace.hpp"
#include "../plain/block.hpp"
#include "letterings.hpp"
#include "placed_line.hpp"
#include "style.hpp"
#include "typesetter.hpp"

namespace glyphmesh::detail::layout {

inline Result<> check_full_request(const LayoutRequest& request) {
    GLYPHMESH_TRY(check_request(lite_part_of(request)));
    const TextBox& box = request.options->box;
    if (box.width && !is_within(*box.width, 0, limits::box_side))
        return bad_option(Field::box_width, "box.width must be from 0 to 1e30");
    if (box.height && !is_within(*box.height, 0, limits::box_side))
        return bad_option(Field::box_height, "box.height must be from 0 to 1e30");
    if (box.overflow > Overflow::shrink)
        return bad_option(Field::box_overflow, "box.overflow is not a value of Overflow");
    if (request.options->direction > Direction::right_to_left)
        return bad_option(Field::direction, "direction is not a value of Direction");
    if (request.options->flow > Flow::vertical_upright) return bad_option(Field::flow, "flow is not a value of Flow");
    return check_styles(request);
}

// Lives within one Scope of the workspace's arena. The request must have passed check_full_request.
class Composition {
public:
    Composition(const LayoutRequest& request, Workspace& workspace)
        : request_(request),
          letterings_(request),
          workspace_(workspace),
          kept_lines_(workspace.arena),
          kept_cells_(workspace.arena) {}

    [[nodiscard]] const Letterings& letterings() const { return letterings_; }
    // After `measure`: at most how many glyphs and rules the lines have, and how many characters.
    [[nodiscard]] std::uint64_t glyph_count() const { return glyph_count_; }
    [[nodiscard]] std::uint32_t character_count() const { return character_count_; }

    // Settles the size and extent of the text, which the other calls need. If the lines will be visited, those of a
    // short text are kept, which saves shaping it twice.
    Result<> measure(bool will_visit) {
        GLYPHMESH_TRY(letterings_.prepare(workspace_.arena));
        em_size_ = request_.em_size;
        frame_ = frame_at(static_cast<double>(em_size_));
        if (style_.options.box.overflow == Overflow::shrink) {
            GLYPHMESH_TRY(shrink_to_fit());
        }
        if (clips(style_.options.box.overflow) && style_.box_height) {
            GLYPHMESH_LET(lines, lines_that_fit());
            frame_.most_lines = lines;
        }
        if (style_.options.align == Align::justified)
            frame_.justified_width = frame_at(static_cast<double>(em_size_)).width;

        const std::size_t size = request_.text.size();
        kept_ = will_visit && size <= longest_kept_text;
        const std::size_t most_lines = 4 + size / 8;
        const std::size_t most_cells = size + most_lines;
        if (kept_ && (!kept_lines_.reserve(most_lines) || !kept_cells_.reserve(most_cells))) return out_of_memory;
        const auto count_line = [&](const Line& line) {
            glyph_count_ += placed_count(line, letterings_);
            character_count_ += line.character_count;
            kept_ = kept_ && line.number < most_lines && kept_cells_.size() + line.cells.size <= most_cells;
            if (kept_) keep(line);
            return Result<>{};
        };
        GLYPHMESH_LET(extent, pass(frame_, count_line));
        extent_ = extent;
        return {};
    }

    [[nodiscard]] Block block() const { return style_.block_of(extent_, em_size_); }

    Result<> visit_lines(Typesetter::LineVisitor visit) const {
        if (!kept_) {
            GLYPHMESH_TRY(pass(frame_, visit));
            return {};
        }
        for (const Line& line : kept_lines_) {
            GLYPHMESH_TRY(visit(line));
        }
        return {};
    }

private:
    static constexpr std::size_t longest_kept_text = 1024;  // in code units, which take about 60 bytes each

    Result<Extent> pass(const Frame& frame, Typesetter::LineVisitor visit = {}) const {
        return Typesetter(request_.text, letterings_, frame, workspace_, visit).run();
    }

    // The last line may need an ellipsis, so this is known before it is set. Lines of several heights take a pass.
    [[nodiscard]] Result<std::uint32_t> lines_that_fit() const {
        if (letterings_.styled()) return Typesetter(request_.text, letterings_, frame_, workspace_, {}).count_lines();
        const LineHeight& line = style_.line_height;
        const double spare = frame_.height * fit_tolerance - (line.ascent - line.descent);
        const double step = style_.step_between(line, line);
        if (spare < 0) return 0U;
        return spare >= step * (UINT32_MAX - 1) ? UINT32_MAX : static_cast<std::uint32_t>(spare / step) + 1;
    }

    // There must be room: the arrays cannot grow inside the typesetter's Scopes.
    void keep(Line line) {
        Cell* const copy = kept_cells_.end();
        for (const Cell& cell : line.cells) kept_cells_.push_reserved(cell);
        line.cells.data = copy;
        kept_lines_.push_reserved(line);
    }

    [[nodiscard]] Frame frame_at(double em_size) const {
        Frame frame;
        if (style_.box_width) frame.width = static_cast<double>(*style_.box_width) / em_size;
        if (style_.box_height) frame.height = static_cast<double>(*style_.box_height) / em_size;
        return frame;
    }

    // The largest EM, up to `most`, at which a length in EM fits a side of the box.
    static double size_to_fit(const std::optional<float>& side, double length, double most) {
        if (!side || length * most <= static_cast<double>(*side) * fit_tolerance) return most;
        return static_cast<double>(*side) / length;
    }

    // Wrapping at any size gives lines that fit at some size no larger. So `fits` always has lines that are known to
    // fit, those of `frame_`, while the search closes in on the size from both sides.
    Result<> shrink_to_fit() {
        constexpr double close_enough = 1.002;
        const bool wraps = style_.box_width && style_.options.box.wrap;
        const auto least = static_cast<double>(limits::least_em_size);
        double most = static_cast<double>(em_size_);
        double fits = 0;
        double trial = most;
        for (std::uint32_t round = 0; round < limits::shrink_passes; ++round) {
            const bool last = trial <= fits;
            GLYPHMESH_LET(extent, pass(frame_at(trial)));
            const double across = size_to_fit(style_.box_width, extent.width(), trial);
            const double size = size_to_fit(style_.box_height, extent.stack.height(), across);
            if (size >= fits) {
                fits = size;
                frame_ = frame_at(trial);
            }
            if (size < trial) most = across;  // a line that is too wide is one word, which no smaller size shortens
            if (last || !wraps || most < least || (size == trial && most <= fits * close_enough)) break;
            // The last trial is at the size found, so that the lines use the whole width.
            trial = most <= fits * close_enough ? fits : greater(fits / 2 + most / 2, least);
            if (fits > 0 && most > 4 * fits) trial = between_orders(fits, most);
        }
        if (fits < least) return bad_option(Field::box, "box is too small to shrink the text into");
        em_size_ = static_cast<float>(fits);
        return {};
    }

    // A value near the geometric mean of the two, found without a square root.
    static double between_orders(double low, double high) {
        for (; high > 4 * low; high /= 2) low *= 2;
        return low;
    }

    const LayoutRequest& request_;
    Letterings letterings_;
    const Style& style_ = letterings_.style;
    Workspace& workspace_;
    Frame frame_;
    Extent extent_;
    Array<Line> kept_lines_;
    Array<Cell> kept_cells_;
    std::uint64_t glyph_count_ = 0;
    std::uint32_t character_count_ = 0;
    float em_size_ = 0;
    bool kept_ = false;
};

}  // namespace glyphmesh::detail::layout
