// Triangulates loops in one sweep from left to right, and proves on the way that they are simple.
//
// The sweep line crosses the filled area in spans, each between a lower and an upper chain of edges. Behind a span
// lies its front: the points, from the lower chain's latest up to the upper chain's, that still need triangles. A new
// point joins one end of the front and clips every ear that it can see, so holes need no bridges. Only the leftward
// and rightward tips are sorted; between them a span catches up by itself.
//
// The proof costs little. A span's chains cross exactly when an ear that must be clipped has no positive area, and
// the gaps between spans take one orientation test for each point.
#pragma once

#include <cstdint>
#include <cstring>

#include "../core/attributes.hpp"
#include "../core/budget.hpp"
#include "../core/limits.hpp"
#include "../core/numbers.hpp"
#include "../core/sort.hpp"
#include "loops.hpp"
#include "triangulation.hpp"

namespace glyphmesh::detail {

class TriangleSweep {
public:
    // `triangles` has room for most_triangles(loops).
    TriangleSweep(const Loops& loops, Triangle* triangles, Arena& arena)
        : loops_(loops), arena_(arena), next_triangle_(triangles), tips_(arena), spans_(arena) {}

    static std::uint32_t most_triangles(const Loops& loops) { return loops.points.size + 2 * loops.ends.size; }

    // One past the last triangle, or null if the loops are not simple.
    Result<Triangle*> run() {
        if (!find_tips()) return out_of_memory;
        if (tips_.empty()) return next_triangle_;
        if (!allocate(arena_, loops_.points.size + tips_.size(), nodes_) || !spans_.reserve(tips_.size() / 2))
            return out_of_memory;
        wind_outside_counter_clockwise();
        link_nodes();

        Budget budget(limits::overlap_steps, arena_.allowance, cost::comparison);
        for (std::uint32_t i = 0; i < tips_.size(); ++i) {
            if (!budget.spend(spans_.size() / 2)) return too_many_spans;
            if ((i > 0 && tips_[i].key == tips_[i - 1].key) || !pass_tip(&nodes_[tips_[i].index])) return nullptr;
        }
        return next_triangle_;
    }

    [[nodiscard]] bool made_slivers() const { return thinness_ < 0; }
    [[nodiscard]] bool reversed_loops() const { return reversed_; }

private:
    static constexpr Error too_many_spans{ErrorCode::limit_exceeded,
                                          "an outline has too many contours stacked above one another"};

    // A point's place in its loop and in a front. A point that is in two fronts has a second node.
    struct Node {
        Point at;
        std::uint32_t point;
        Node* next;
        Node* previous;
        Node* above;
        Node* below;
    };
    // How far the chains below and above an empty stretch have been compared.
    struct Gap {
        const Node* floor;
        const Node* ceiling;
    };
    struct Span {
        Node* bottom;  // the ends of the front
        Node* top;
        Node* newest;
        Gap gap;  // up to the next span, if there is one
    };

    static std::int64_t order_of(const Node* node) { return sweep_order(node->at); }

    bool find_tips() {
        if (!tips_.resize(loops_.points.size + 1)) return false;
        std::uint32_t count = 0;
        for (std::uint32_t loop = 0; loop < loops_.ends.size; ++loop) {
            const std::uint32_t start = loops_.start(loop);
            const std::uint32_t end = loops_.ends[loop];
            std::uint32_t point = end - 1;
            std::int64_t order = sweep_order(loops_.points[point]);
            bool rightward = sweep_order(loops_.points[point - 1]) < order;
            for (std::uint32_t next = start; next < end; point = next++) {
                const std::int64_t next_order = sweep_order(loops_.points[next]);
                tips_[count] = {order, point};
                const bool leaves_rightward = order < next_order;
                const bool turns_back = rightward != leaves_rightward;
                count += turns_back ? 1 : 0;
                rightward = leaves_rightward;
                order = next_order;
            }
        }
        tips_.truncate(count);
        tips_.shrink_to_fit();
        return sort_keyed(tips_.slice(), arena_);
    }

    // TrueType winds the other way. The leftmost point is on an outside, and tells which way this outline does.
    void wind_outside_counter_clockwise() {
        const std::uint32_t leftmost = tips_[0].index;
        std::uint32_t loop = 0;
        while (loops_.ends[loop] <= leftmost) ++loop;
        const std::uint32_t first = loops_.start(loop);
        const std::uint32_t last = loops_.ends[loop] - 1;
        if (turn(loops_.points[leftmost == first ? last : leftmost - 1], loops_.points[leftmost],
                 loops_.points[leftmost == last ? first : leftmost + 1]) >= 0)
            return;
        reverse(loops_);
        reversed_ = true;
        for (Keyed& tip : tips_) tip.index = loops_.points.size - 1 - tip.index;
    }

    void link_nodes() {
        Node* node = nodes_.data;
        for (std::uint32_t point = 0; const Point at : loops_.points) {
            node->at = at;
            node->point = point++;
            node->next = node + 1;
            node[1].previous = node;  // there is a spare one at the end
            ++node;
        }
        for (std::uint32_t loop = 0; loop < loops_.ends.size; ++loop) {
            Node& first = nodes_[loops_.start(loop)];
            Node& last = nodes_[loops_.ends[loop] - 1];
            first.previous = &last;
            last.next = &first;
        }
        spare_node_ = node;
    }

    // Positive where p is above the edge that leaves the node rightward, on a lower or on an upper chain.
    static std::int64_t over_lower(const Node* node, Point p) { return turn(node->at, node->next->at, p); }
    static std::int64_t over_upper(const Node* node, Point p) { return turn(node->at, node->previous->at, p); }

    // Writes the triangle between an edge of a front and a point to its right, if that is a proper one.
    bool clip(const Node* lower, const Node* upper, const Node* added) {
        const Point side = added->at - upper->at;
        const Point other = added->at - lower->at;
        const std::int64_t area = cross(side, other);
        if (area <= 0) return false;
        thinness_ |= rightward_sliver_margin(area, side, other);
        *next_triangle_++ = {{lower->point, added->point, upper->point}};
        return true;
    }

    // Each is false unless the new node sees the whole front from its own end to the newest node.
    bool add_below(Span& span, Node* added) {
        Node* node = span.bottom;
        bool seen = node == span.newest;
        while (node != span.top && clip(node, node->above, added)) {
            node = node->above;
            seen |= node == span.newest;
        }
        added->above = node;
        node->below = span.bottom = span.newest = added;
        return seen;
    }
    bool add_above(Span& span, Node* added) {
        Node* node = span.top;
        bool seen = node == span.newest;
        while (node != span.bottom && clip(node->below, node, added)) {
            node = node->below;
            seen |= node == span.newest;
        }
        added->below = node;
        node->above = span.top = span.newest = added;
        return seen;
    }

    // Each takes in every point before `until`, and is false if the two chains meet there.
    bool advance(Span& span, std::int64_t until) {
        std::int64_t lower = order_of(span.bottom->next);
        std::int64_t upper = order_of(span.top->previous);
        while (lesser(lower, upper) < until) {
            if (lower < upper) {
                if (!add_below(span, span.bottom->next)) return false;
                lower = order_of(span.bottom->next);
            } else {
                if (!add_above(span, span.top->previous)) return false;
                upper = order_of(span.top->previous);
            }
        }
        return true;
    }
    static bool advance(Gap& gap, std::int64_t until) {
        std::int64_t floor = order_of(gap.floor->previous);
        std::int64_t ceiling = order_of(gap.ceiling->next);
        while (lesser(floor, ceiling) < until) {
            if (floor < ceiling) {
                gap.floor = gap.floor->previous;
                if (over_lower(gap.ceiling, gap.floor->at) >= 0) return false;
                floor = order_of(gap.floor->previous);
            } else {
                gap.ceiling = gap.ceiling->next;
                if (over_upper(gap.floor, gap.ceiling->at) <= 0) return false;
                ceiling = order_of(gap.ceiling->next);
            }
        }
        return true;
    }

    // Finds the span or gap that the tip lies in or ends, and changes the spans to suit.
    bool pass_tip(Node* tip) {
        const std::int64_t order = order_of(tip);
        const bool opens = order < order_of(tip->next);
        const auto bend = [&] { return turn(tip->previous->at, tip->at, tip->next->at); };
        std::uint32_t low = 0;
        std::uint32_t high = spans_.size();
        while (low < high) {
            const std::uint32_t middle = (low + high) / 2;
            Span& span = spans_[middle];
            if (!advance(span, order)) return false;
            const bool ends_lower = span.bottom->next == tip;
            const bool ends_upper = span.top->previous == tip;
            if (ends_lower && ends_upper) return end_span(middle, tip);
            if (ends_lower) return middle > 0 && merge_spans(middle - 1, tip);
            if (ends_upper) return middle + 1 < spans_.size() && merge_spans(middle, tip);

            const std::int64_t above_lower = over_lower(span.bottom, tip->at);
            const std::int64_t above_upper = over_upper(span.top, tip->at);
            if (above_lower < 0) {
                high = middle;
            } else if (above_upper > 0) {
                low = middle + 1;
            } else {
                return opens && bend() < 0 && above_lower != 0 && above_upper != 0 && split_span(middle, tip);
            }
        }
        return opens && bend() > 0 && start_span(low, tip);
    }

    bool start_span(std::uint32_t index, Node* tip) {
        Span span{tip, tip, tip, {tip, nullptr}};
        if (index > 0 && index < spans_.size() && !advance(spans_[index - 1].gap, order_of(tip))) return false;
        if (index < spans_.size()) span.gap.ceiling = spans_[index].bottom;
        if (index > 0) spans_[index - 1].gap = {spans_[index - 1].top, tip};
        return insert(index, span);
    }

    bool split_span(std::uint32_t index, Node* tip) {
        Span& lower = spans_[index];
        Node* const shared = duplicate(lower.newest);
        Span upper{shared, shared, shared, lower.gap};
        if (lower.newest != lower.top) {
            upper.top = lower.top;
            shared->above->below = shared;
        }
        lower.top = lower.newest;
        lower.gap = {tip, tip};
        return add_below(upper, duplicate(tip)) && add_above(lower, tip) && insert(index + 1, upper);
    }

    bool merge_spans(std::uint32_t index, Node* tip) {
        Span& lower = spans_[index];
        Span& upper = spans_[index + 1];
        const std::int64_t order = order_of(tip);
        if (!advance(lower, order) || !advance(upper, order) || !advance(lower.gap, order)) return false;
        if (lower.top->previous != tip || upper.bottom->next != tip) return false;
        if (!add_above(lower, tip) || !add_below(upper, tip)) return false;
        lower.top = upper.top;
        lower.gap = upper.gap;
        return spans_.splice(index + 1, 1, 0);
    }

    bool end_span(std::uint32_t index, Node* tip) {
        Span& span = spans_[index];
        const std::int64_t order = order_of(tip);
        span.newest = span.top;
        if (!add_below(span, tip)) return false;
        if (index + 1 < spans_.size() && (!advance(span.gap, order) || over_lower(span.gap.ceiling, tip->at) >= 0))
            return false;
        if (index > 0) {
            Gap& below = spans_[index - 1].gap;
            if (!advance(below, order) || over_upper(below.floor, tip->at) <= 0) return false;
            below.ceiling = span.gap.ceiling;
        }
        return spans_.splice(index, 1, 0);
    }

    // A split takes two, and every tip that opens is matched by one that closes.
    Node* duplicate(const Node* node) {
        GLYPHMESH_ASSERT(spare_node_ != nodes_.end());
        return static_cast<Node*>(std::memcpy(spare_node_++, node, sizeof(Node)));
    }
    bool insert(std::uint32_t index, const Span& span) {
        if (!spans_.splice(index, 0, 1)) return false;
        spans_[index] = span;
        return true;
    }

    Loops loops_;
    Arena& arena_;
    std::int64_t thinness_ = 0;  // negative once there is a sliver
    bool reversed_ = false;
    Triangle* next_triangle_;
    Array<Keyed> tips_;
    Slice<Node> nodes_;  // one for each point, and then the spare ones
    Node* spare_node_ = nullptr;
    Array<Span> spans_;
};

GLYPHMESH_BEGIN_COLD

// Each tip moves the spans above it. So that the time stays linear for a text of many lines, a large and tall outline
// is swept along its length, as a copy that lies on its side. Any other is given back as it is.
inline Result<Loops> laid_flat(const Loops& loops, Arena& arena) {
    constexpr std::uint32_t many_points = 8192;
    if (loops.points.size < many_points) return loops;
    const GridBox box = bounds_of(loops.points);
    if (box.high.y - box.low.y <= box.high.x - box.low.x) return loops;
    GLYPHMESH_LET(copy, concatenate(loops, {}, arena));
    for (Point& point : copy.points) point = {-point.y, point.x};
    return copy;
}

// Triangles that cover the loops, use every point and have area; none if the loops are not simple. Loops whose
// outsides all run clockwise are reversed in place first.
inline Result<Slice<Triangle>> triangulate(const Loops& loops, Arena& arena) {
    Array<Triangle> triangles(arena);
    if (!triangles.resize(TriangleSweep::most_triangles(loops))) return out_of_memory;
    bool has_slivers = false;
    {
        const Arena::Scope scope(arena);
        GLYPHMESH_LET(swept, laid_flat(loops, arena));
        TriangleSweep sweep(swept, triangles.data(), arena);
        GLYPHMESH_LET(end, sweep.run());
        if (swept.points.data != loops.points.data && sweep.reversed_loops()) reverse(loops);
        triangles.truncate(end == nullptr ? 0 : static_cast<std::uint32_t>(end - triangles.data()));
        has_slivers = sweep.made_slivers() && !triangles.empty();
    }
    triangles.shrink_to_fit();
    if (has_slivers) {
        const Arena::Scope scope(arena);
        Triangulation mesh{triangles.slice(), {}};
        if (!allocate(arena, std::size_t{3} * triangles.size(), mesh.twins)) return out_of_memory;
        GLYPHMESH_TRY(improve(mesh, loops.points, Flips::at_slivers, arena));
    }
    return triangles.slice();
}

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail
