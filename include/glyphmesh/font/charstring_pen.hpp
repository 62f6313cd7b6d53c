// Draws a charstring's relative moves as steps on the grid.
#pragma once

#include <cstdint>

#include "../api/result.hpp"
#include "../core/array.hpp"
#include "../core/attributes.hpp"
#include "../core/function_ref.hpp"
#include "../core/grid.hpp"
#include "../core/limits.hpp"
#include "../core/numbers.hpp"
#include "../core/outline.hpp"
#include "grid_map.hpp"

namespace glyphmesh::detail {

using StepVisitor = FunctionRef<void(const GridStep&)>;

// Distances have 16 bits of fraction. A failure is kept for `finish` to report, so that drawing need not check.
class CharstringPen {
public:
    // Given a visitor, it hands the steps to that, and `out` only ever holds a few.
    CharstringPen(const FontMatrix& to_em, Array<GridStep>& out, StepVisitor visit)
        : next_(out.data()), end_(out.data()), to_em_(to_em), out_(out), visit_(visit) {
        to_em_.dx = to_em.dx * fine_per_unit + std::int64_t{GridRounder::bias};
        to_em_.dy = to_em.dy * fine_per_unit + std::int64_t{GridRounder::bias};
    }

    // Starts a contour, which is written only if something is drawn.
    void move(std::int64_t dx, std::int64_t dy) {
        start_ = advance(dx, dy);
        must_move_ = true;
    }
    void move_to(std::int64_t x, std::int64_t y) { move(x - x_, y - y_); }
    void line(std::int64_t dx, std::int64_t dy) {
        GridStep& step = add();
        step = {Verb::line, advance(dx, dy), {0, 0}, {0, 0}};
    }
    void curve(std::int64_t dx1, std::int64_t dy1, std::int64_t dx2, std::int64_t dy2, std::int64_t dx3,
               std::int64_t dy3) {
        GridStep& step = add();
        step.verb = Verb::cubic;
        step.control1 = advance(dx1, dy1);
        step.control2 = advance(dx2, dy2);
        step.to = advance(dx3, dy3);
        controls_ += 2;
    }

    [[nodiscard]] bool failed() const { return !status_; }

    Result<> finish() {
        GLYPHMESH_TRY(status_);
        out_.truncate(static_cast<std::uint32_t>(next_ - out_.data()));
        if (has_too_many_points()) return too_many_points;
        if (!rounder_.within_reach()) return glyph_too_large;
        if (visit_) hand_over();
        return {};
    }

private:
    Point advance(std::int64_t dx, std::int64_t dy) {
        x_ += dx;
        y_ += dy;
        const std::uint64_t x = wrapping(x_ >> (16 - fine_bits));
        const std::uint64_t y = wrapping(y_ >> (16 - fine_bits));
        return rounder_.nearest(x * wrapping(to_em_.xx) + y * wrapping(to_em_.xy) + wrapping(to_em_.dx),
                                x * wrapping(to_em_.yx) + y * wrapping(to_em_.yy) + wrapping(to_em_.dy));
    }

    GridStep& add() {
        if (end_ - next_ < 2) make_room();
        if (must_move_) *next_++ = {Verb::move, start_, {0, 0}, {0, 0}};
        must_move_ = false;
        return *next_++;
    }

    [[nodiscard]] bool has_too_many_points() const {
        return handed_over_ + out_.size() + controls_ > limits::outline_points;
    }

    GLYPHMESH_NOINLINE void make_room() {
        if (status_) {
            out_.truncate(static_cast<std::uint32_t>(next_ - out_.data()));
            if (has_too_many_points()) status_ = too_many_points;
        }
        if (status_ && visit_) hand_over();
        const std::uint32_t used = out_.size();
        if (status_ && !out_.resize(used + (visit_ ? 4 : 48))) status_ = out_of_memory;
        next_ = status_ ? out_.data() + used : discarded_;
        end_ = status_ ? out_.end() : discarded_ + 2;
    }

    void hand_over() {
        for (const GridStep& step : out_) visit_(step);
        handed_over_ += out_.size();
        out_.clear();
    }

    GridRounder rounder_;
    std::int64_t x_ = 0;
    std::int64_t y_ = 0;
    GridStep* next_;
    GridStep* end_;
    Point start_{0, 0};
    bool must_move_ = true;
    std::uint32_t controls_ = 0;
    std::uint32_t handed_over_ = 0;
    FontMatrix to_em_;  // with its offset ready for the rounder
    Array<GridStep>& out_;
    StepVisitor visit_;
    Result<> status_;
    GridStep discarded_[2] = {};  // where drawing goes after a failure
};

}  // namespace glyphmesh::detail
