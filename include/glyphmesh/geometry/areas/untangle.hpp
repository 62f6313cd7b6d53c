// The quick way to what loops wind round positively, for loops that cross a few times and nowhere touch, as moved edges
// do. The boundary follows a loop while the winding to its right is 0, and changes loops at each crossing.
//
// Crossings are rounded to the grid with no regard to the edges near them, so the caller has to prove the result
// simple.
#pragma once

#include <cstdint>
#include <optional>

#include "../../core/attributes.hpp"
#include "chains.hpp"

namespace glyphmesh::detail {

class Untangler {
public:
    Untangler(const Loops& loops, Arena& arena)
        : loops_(loops), arena_(arena), cuts_(arena), points_(arena), ends_(arena) {}

    // None if the loops are not of that kind.
    Result<std::optional<Loops>> run() {
        Array<LoopAnchor> anchors(arena_);
        if (!anchors.assign(loops_.ends.size, {})) return out_of_memory;
        GLYPHMESH_LET(found, ChainSweep(loops_, anchors.slice(), cuts_, arena_).run());
        if (!found) return std::optional<Loops>{};
        GLYPHMESH_LET(in_order, sort_cuts());
        if (!in_order) return std::optional<Loops>{};
        if (!allocate(arena_, cuts_.size(), stretches_) || !points_.reserve(loops_.points.size + cuts_.size() + 1) ||
            !ends_.reserve(loops_.ends.size + cuts_.size()))
            return out_of_memory;

        Slice<const Keyed> left = sorted_;
        for (std::uint32_t loop = 0; loop < loops_.ends.size; ++loop) {
            const Slice<const Keyed> own =
                take_while(left, [&](const Keyed& cut) { return cuts_[cut.index].edge < loops_.ends[loop]; });
            wind_stretches(loop, anchors[loop], own);
            if (own.empty() && anchors[loop].winding == 0) add_whole(loop, anchors[loop].point);
        }
        for (const Keyed& cut : sorted_)
            if (stretches_[cut.index].is_boundary) follow_boundary(cut.index);
        return std::optional(Loops{points_.slice(), ends_.slice()});
    }

private:
    // The part of a loop from a cut to the next.
    struct Stretch {
        std::uint32_t loop;
        std::uint32_t next_cut;
        bool wraps;  // past the loop's first point
        bool is_boundary;
    };

    // In the order of the loops. False if two are too close to tell which comes first.
    Result<bool> sort_cuts() {
        if (!allocate(arena_, cuts_.size(), sorted_)) return out_of_memory;
        for (std::uint32_t i = 0; i < cuts_.size(); ++i)
            sorted_[i] = {(std::int64_t{cuts_[i].edge} << 32U) + cuts_[i].along, i};
        if (!sort_keyed(sorted_, arena_)) return out_of_memory;
        for (std::uint32_t i = 1; i < sorted_.size; ++i)
            if (sorted_[i].key == sorted_[i - 1].key) return false;
        return true;
    }

    void wind_stretches(std::uint32_t loop, const LoopAnchor& anchor, Slice<const Keyed> own) const {
        std::int32_t winding = anchor.winding;
        for (const Keyed& cut : own)
            winding -= cuts_[cut.index].edge < anchor.point ? cuts_[cut.index].winding_change : 0;
        for (std::uint32_t i = 0; i < own.size; ++i) {
            winding += cuts_[own[i].index].winding_change;
            const bool is_last = i + 1 == own.size;
            stretches_[own[i].index] = {loop, own[is_last ? 0 : i + 1].index, is_last, winding == 0};
        }
    }

    void add_whole(std::uint32_t loop, std::uint32_t first) {
        add_points(first, loops_.ends[loop]);
        add_points(loops_.start(loop), first);
        close_loop();
    }

    // One stretch of the boundary arrives at each crossing that is on it, and one leaves along the other edge.
    void follow_boundary(std::uint32_t cut) {
        for (; stretches_[cut].is_boundary; cut = stretches_[cut].next_cut ^ 1U) {
            Stretch& stretch = stretches_[cut];
            stretch.is_boundary = false;
            add_point(cuts_[cut].at);
            const std::uint32_t first = cuts_[cut].edge + 1;
            if (stretch.wraps) add_points(first, loops_.ends[stretch.loop]);
            add_points(stretch.wraps ? loops_.start(stretch.loop) : first, cuts_[stretch.next_cut].edge + 1);
        }
        close_loop();
    }

    GLYPHMESH_NOINLINE void add_points(std::uint32_t first, std::uint32_t end) {
        for (std::uint32_t i = first; i < end; ++i) add_point(loops_.points[i]);
    }

    // It takes the place of a point at which the loop does not turn.
    void add_point(Point at) {
        while (points_.size() >= loop_start_ + 2 && turn(points_.end()[-2], points_.back(), at) == 0) points_.pop();
        if (points_.size() == loop_start_ || points_.back() != at) points_.push_reserved(at);
    }

    GLYPHMESH_COLD void close_loop() {
        add_point(points_[loop_start_]);
        points_.pop();
        if (points_.size() < loop_start_ + 3) return points_.truncate(loop_start_);
        loop_start_ = points_.size();
        ends_.push_reserved(loop_start_);
    }

    const Loops& loops_;
    Arena& arena_;
    Array<Cut> cuts_;
    Slice<Keyed> sorted_;       // the cuts
    Slice<Stretch> stretches_;  // for each cut, the one that leaves it
    Array<Point> points_;
    Array<std::uint32_t> ends_;
    std::uint32_t loop_start_ = 0;
};

}  // namespace glyphmesh::detail
