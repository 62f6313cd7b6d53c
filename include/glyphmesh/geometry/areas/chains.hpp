// Finds where loops cross. They are cut into chains that run from left to right, and only chains whose boxes overlap
// are compared, point by point. That is quick for a glyph, but it gives up on anything that touches without crossing.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>

#include "../../core/attributes.hpp"
#include "../../core/sort.hpp"
#include "../snap_rounding.hpp"

namespace glyphmesh::detail {

// Where another edge crosses an edge. The two of one crossing are numbers 2i and 2i + 1.
struct Cut {
    static constexpr std::int32_t whole_edge = 1 << 30;

    Point at;            // rounded to the grid
    std::uint32_t edge;  // the point that it leaves
    std::int32_t along;  // of whole_edge
    std::int32_t winding_change;
};

// A loop's leftmost point, and the winding number to the right of the loop there.
struct LoopAnchor {
    std::uint32_t point = no_index;
    std::int32_t winding = 0;
};

class ChainSweep {
public:
    // `anchors` has a blank one for each loop.
    ChainSweep(const Loops& loops, Slice<LoopAnchor> anchors, Array<Cut>& cuts, Arena& arena)
        : loops_(loops), anchors_(anchors), cuts_(cuts), arena_(arena), chains_(arena) {}

    // False if two edges touch, or if it would take more than a few steps for each point.
    Result<bool> run() {
        Slice<Keyed> by_left_end;
        Slice<Chain*> active;
        if (!cut_into_chains() || !allocate(arena_, chains_.size(), by_left_end) ||
            !allocate(arena_, chains_.size(), active) || !allocate(arena_, chains_.size(), near_))
            return out_of_memory;
        for (std::uint32_t i = 0; i < chains_.size(); ++i) by_left_end[i] = {chains_[i].cursor->order, i};
        if (!sort_keyed(by_left_end, arena_)) return out_of_memory;

        constexpr std::uint64_t steps_for_a_point = 64;
        Budget budget(steps_for_a_point * loops_.points.size, arena_.allowance, cost::comparison);
        active.size = 0;
        for (const Keyed& entry : by_left_end) {
            Chain& added = chains_[entry.index];
            active.size = pick_near(active, added);
            budget.spend(active.size);
            if (anchors_[added.loop].point == no_index) anchor_loop(added, active);
            for (Chain* other : near_) {
                const std::uint32_t most_steps = other->edges_left() + added.edges_left();
                if (!cuts_.make_room(std::size_t{2} * most_steps)) return out_of_memory;
                if (!budget.spend(most_steps) || !compare(*other, added)) return false;
            }
            if (cuts_.size() > 2 * loops_.points.size) return false;
            active.data[active.size++] = &added;
        }
        return true;
    }

private:
    struct Stop {
        std::int64_t order;
        Point at;
        std::uint32_t point;
    };
    struct Chain {
        const Stop* cursor;  // the start of the edge that the sweep has reached
        const Stop* last;
        std::int32_t low_y;
        std::int32_t high_y;
        std::uint32_t loop;
        bool is_forward;  // its loop runs to the right along it

        [[nodiscard]] std::uint32_t edges_left() const { return static_cast<std::uint32_t>(last - cursor); }
        void advance_to(std::int64_t order) {
            while (cursor[1].order < order) ++cursor;
        }
    };

    bool cut_into_chains() {
        if (!allocate(arena_, std::size_t{2} * loops_.points.size, stops_)) return false;  // if every point is a tip
        Stop* unused = stops_.data;
        for (std::uint32_t loop = 0; loop < loops_.ends.size; ++loop) {
            const std::uint32_t first_tip = rightward_tip_of(loop);
            std::uint32_t tip = first_tip;
            bool is_forward = false;
            do {
                if (!chains_.resize(chains_.size() + 1)) return false;
                tip = trace_chain(loop, tip, std::exchange(is_forward, !is_forward), unused, chains_.back());
                unused += chains_.back().edges_left() + 1;
            } while (tip != first_tip);
        }
        return true;
    }

    [[nodiscard]] std::uint32_t rightward_tip_of(std::uint32_t loop) const {
        const Slice<const Point> points = loops_.points_of(loop);
        const auto after = [&](std::uint32_t i) { return i + 1 < points.size ? i + 1 : 0; };
        const auto leads_right = [&](std::uint32_t i) {
            return sweep_order(points[i]) < sweep_order(points[after(i)]);
        };
        std::uint32_t tip = 0;
        while (!leads_right(tip)) tip = after(tip);
        while (leads_right(tip)) tip = after(tip);
        return loops_.start(loop) + tip;
    }

    // From one tip to the next, which it gives. The chain's stops are written from `first` on.
    std::uint32_t trace_chain(std::uint32_t loop, std::uint32_t tip, bool is_forward, Stop* first, Chain& chain) const {
        const std::uint32_t start = loops_.start(loop);
        const std::uint32_t end = loops_.ends[loop];
        const Slice<const Point> points = loops_.points;
        std::int32_t low_y = INT32_MAX;
        std::int32_t high_y = INT32_MIN;
        for (Stop* stop = first;; ++stop) {
            const Point at = points[tip];
            *stop = {sweep_order(at), at, tip};
            low_y = lesser(low_y, at.y);
            high_y = greater(high_y, at.y);
            const std::uint32_t next = tip + 1 < end ? tip + 1 : start;
            if ((sweep_order(at) < sweep_order(points[next])) != is_forward) {
                if (!is_forward) reverse(first, stop + 1);
                chain = {first, stop, low_y, high_y, loop, is_forward};
                return tip;
            }
            tip = next;
        }
    }

    // Drops the active chains that have ended, and gives how many are left. Lists those that are level with the added
    // one in `near_`. Neither can be predicted, so there is no branch.
    std::uint32_t pick_near(Slice<Chain*> active, const Chain& added) {
        const std::int64_t order = added.cursor->order;
        std::uint32_t kept = 0;
        std::uint32_t listed = 0;
        for (Chain* chain : active) {
            const std::uint32_t goes_on = chain->last->order >= order ? 1 : 0;
            const std::uint32_t is_level = ((added.high_y - chain->low_y) | (chain->high_y - added.low_y)) >= 0 ? 1 : 0;
            active[kept] = near_.data[listed] = chain;
            kept += goes_on;
            listed += goes_on & is_level;
        }
        near_.size = listed;
        return kept;
    }

    // At the loop's first chain. If its tip lies on another, or its two edges on each other, `compare` gives up.
    void anchor_loop(const Chain& added, Slice<Chain*> active) const {
        const Stop& tip = *added.cursor;
        std::int32_t outside = 0;
        for (Chain* chain : active) {
            chain->advance_to(tip.order);
            if (turn(chain->cursor[0].at, chain->cursor[1].at, tip.at) > 0) outside += chain->is_forward ? 1 : -1;
        }
        const Slice<const Point> loop = loops_.points_of(added.loop);
        const std::uint32_t place = tip.point - loops_.start(added.loop);
        const bool is_hole = turn(loop[(place + loop.size - 1) % loop.size], tip.at, loop[(place + 1) % loop.size]) < 0;
        anchors_[added.loop] = {tip.point, is_hole ? outside - 1 : outside};
    }

    // Follows both chains from the start of the second, noting where that changes sides. False if they touch.
    bool compare(Chain& earlier, const Chain& added) {
        earlier.advance_to(added.cursor->order);
        const Stop* a = earlier.cursor;
        const Stop* b = added.cursor;
        std::int64_t above = turn(a[0].at, a[1].at, b->at);
        if (above == 0 && a->point != b->point) return false;
        while (a != earlier.last && b != added.last) {
            const bool a_is_next = a[1].order < b[1].order;
            const Stop* passed = a_is_next ? b : a;
            const Stop* reached = a_is_next ? a + 1 : b + 1;
            const std::int64_t side = turn(passed[0].at, passed[1].at, reached->at);
            if (side == 0) return a[1].point == b[1].point && !overlap_at_tip(a, b);
            const std::int64_t now_above = a_is_next ? -side : side;
            if ((now_above ^ above) < 0 && above != 0) add_crossing(earlier, a, added, b);
            above = now_above;
            a += a_is_next ? 1 : 0;
            b += a_is_next ? 0 : 1;
        }
        return true;
    }
    static bool overlap_at_tip(const Stop* a, const Stop* b) { return turn(a[0].at, a[1].at, b[0].at) == 0; }

    GLYPHMESH_NOINLINE void add_crossing(const Chain& first, const Stop* a, const Chain& second, const Stop* b) {
        const Stop* from[2] = {first.is_forward ? a : a + 1, second.is_forward ? b : b + 1};
        const Stop* to[2] = {first.is_forward ? a + 1 : a, second.is_forward ? b + 1 : b};
        Point at{};
        for (const std::uint32_t own : {0U, 1U}) {
            const std::int64_t before = turn(from[1 - own]->at, to[1 - own]->at, from[own]->at);
            const std::int64_t part = magnitude(before);
            const std::int64_t whole = part + magnitude(turn(from[1 - own]->at, to[1 - own]->at, to[own]->at));
            const Point along = to[own]->at - from[own]->at;
            if (own == 0)
                at = from[own]->at + Point{scale_exactly(along.x, part, whole), scale_exactly(along.y, part, whole)};
            cuts_.push_reserved(
                {at, from[own]->point, scale_exactly(Cut::whole_edge, part, whole), before < 0 ? 1 : -1});
        }
    }

    const Loops& loops_;
    Slice<LoopAnchor> anchors_;
    Array<Cut>& cuts_;
    Arena& arena_;
    Array<Chain> chains_;
    Slice<Stop> stops_;  // of each chain, from left to right
    Slice<Chain*> near_;
};

}  // namespace glyphmesh::detail
