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
        : loops_(loops), arena_(arena), next_triangle_(triangles), tips_(arena), nodes_(arena), spans_(arena) {}

    static std::uint32_t most_triangles(const Loops& loops) { return loops.points.size + 2 * loops.ends.size; }

    // One past the last triangle, or null if the loops are not simple.
    Result<Triangle*> run() {
        if (!find_tips()) return out_of_memory;
        if (tips_.empty()) return next_triangle_;
        if (!nodes_.reserve(loops_.points.size + tips_.size()) || !spans_.reserve(tips_.size() / 2))
            return out_of_memory;
        wind_outside_counter_clockwise();
        link_nodes();

        Budget budget(limits::overlap_steps);
        for (std::uint32_t i = 0; i < tips_.size(); ++i) {
            if (!budget.spend(spans_.size() / 2)) return too_many_spans;
            if ((i > 0 && tips_[i].key == tips_[i - 1].key) || !pass_tip(tips_[i])) return nullptr;
        }
        return next_triangle_;
    }

    [[nodiscard]] bool made_slivers() const { return thinness_ < 0; }

private:
    static constexpr Error too_many_spans{ErrorCode::limit_exceeded,
                                          "an outline has too many contours stacked above one another"};

    // A point's place in its loop and in a front. A point that is in two fronts has a second node.
    struct Node {
        Point at;
        std::uint32_t point;
        std::uint32_t next;
        std::uint32_t previous;
        std::uint32_t above;
        std::uint32_t below;
        std::uint32_t padding;  // 32 bytes are indexed by a shift
    };
    // How far the chains below and above an empty stretch have been compared.
    struct Gap {
        std::uint32_t floor;
        std::uint32_t ceiling;
    };
    struct Span {
        std::uint32_t bottom;  // the ends of the front
        std::uint32_t top;
        std::uint32_t newest;
        Gap gap;  // up to the next span, if there is one
    };
    // The next point of a chain.
    struct Ahead {
        std::uint32_t node;
        std::int64_t order;
    };

    [[nodiscard]] Ahead ahead(std::uint32_t node) const { return {node, sweep_order(nodes_[node].at)}; }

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
                count += rightward != (order < next_order) ? 1 : 0;
                rightward = order < next_order;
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
        for (Keyed& tip : tips_) tip.index = loops_.points.size - 1 - tip.index;
    }

    void link_nodes() {
        for (std::uint32_t i = 0; i < loops_.points.size; ++i)
            nodes_.push_reserved({loops_.points[i], i, i + 1, i - 1, 0, 0, 0});
        for (std::uint32_t loop = 0; loop < loops_.ends.size; ++loop) {
            nodes_[loops_.start(loop)].previous = loops_.ends[loop] - 1;
            nodes_[loops_.ends[loop] - 1].next = loops_.start(loop);
        }
    }

    // Positive where p is above the edge that leaves the node rightward, on a lower or on an upper chain.
    [[nodiscard]] std::int64_t over_lower(std::uint32_t node, Point p) const {
        return turn(nodes_[node].at, nodes_[nodes_[node].next].at, p);
    }
    [[nodiscard]] std::int64_t over_upper(std::uint32_t node, Point p) const {
        return turn(nodes_[node].at, nodes_[nodes_[node].previous].at, p);
    }

    // Writes the triangle between an edge of a front and a point to its right, if that is a proper one.
    bool clip(const Node& lower, const Node& upper, const Node& added) {
        const std::int64_t area = turn(added.at, upper.at, lower.at);
        if (area <= 0) return false;
        thinness_ |= sliver_margin(area, upper.at - added.at, lower.at - added.at);
        *next_triangle_++ = {{lower.point, added.point, upper.point}};
        return true;
    }

    // Each is false unless the new node sees the whole front from its own end to the newest node.
    bool add_below(Span& span, std::uint32_t added) {
        std::uint32_t node = span.bottom;
        bool seen = node == span.newest;
        while (node != span.top && clip(nodes_[node], nodes_[nodes_[node].above], nodes_[added])) {
            node = nodes_[node].above;
            seen |= node == span.newest;
        }
        nodes_[added].above = node;
        nodes_[node].below = span.bottom = span.newest = added;
        return seen;
    }
    bool add_above(Span& span, std::uint32_t added) {
        std::uint32_t node = span.top;
        bool seen = node == span.newest;
        while (node != span.bottom && clip(nodes_[nodes_[node].below], nodes_[node], nodes_[added])) {
            node = nodes_[node].below;
            seen |= node == span.newest;
        }
        nodes_[added].below = node;
        nodes_[node].above = span.top = span.newest = added;
        return seen;
    }

    // Each takes in every point before `until`, and is false if the two chains meet there.
    bool advance(Span& span, std::int64_t until) {
        Ahead lower = ahead(nodes_[span.bottom].next);
        Ahead upper = ahead(nodes_[span.top].previous);
        while (lesser(lower.order, upper.order) < until) {
            if (lower.order < upper.order) {
                if (!add_below(span, lower.node)) return false;
                lower = ahead(nodes_[lower.node].next);
            } else {
                if (!add_above(span, upper.node)) return false;
                upper = ahead(nodes_[upper.node].previous);
            }
        }
        return true;
    }
    bool advance(Gap& gap, std::int64_t until) const {
        Ahead floor = ahead(nodes_[gap.floor].previous);
        Ahead ceiling = ahead(nodes_[gap.ceiling].next);
        while (lesser(floor.order, ceiling.order) < until) {
            if (floor.order < ceiling.order) {
                if (over_lower(gap.ceiling, nodes_[floor.node].at) >= 0) return false;
                gap.floor = floor.node;
                floor = ahead(nodes_[floor.node].previous);
            } else {
                if (over_upper(gap.floor, nodes_[ceiling.node].at) <= 0) return false;
                gap.ceiling = ceiling.node;
                ceiling = ahead(nodes_[ceiling.node].next);
            }
        }
        return true;
    }

    // Finds the span or gap that the tip lies in or ends, and changes the spans to suit.
    bool pass_tip(const Keyed& tip) {
        const Node& node = nodes_[tip.index];
        const bool opens = tip.key < sweep_order(nodes_[node.next].at);
        const std::int64_t bend = turn(nodes_[node.previous].at, node.at, nodes_[node.next].at);
        std::uint32_t low = 0;
        std::uint32_t high = spans_.size();
        while (low < high) {
            const std::uint32_t middle = (low + high) / 2;
            Span& span = spans_[middle];
            if (!advance(span, tip.key)) return false;
            const bool ends_lower = nodes_[span.bottom].next == tip.index;
            const bool ends_upper = nodes_[span.top].previous == tip.index;
            if (ends_lower && ends_upper) return end_span(middle, tip);
            if (ends_lower) return middle > 0 && merge_spans(middle - 1, tip);
            if (ends_upper) return middle + 1 < spans_.size() && merge_spans(middle, tip);

            const std::int64_t above_lower = over_lower(span.bottom, node.at);
            const std::int64_t above_upper = over_upper(span.top, node.at);
            if (above_lower < 0) {
                high = middle;
            } else if (above_upper > 0) {
                low = middle + 1;
            } else {
                return opens && bend < 0 && above_lower != 0 && above_upper != 0 && split_span(middle, tip.index);
            }
        }
        return opens && bend > 0 && start_span(low, tip);
    }

    bool start_span(std::uint32_t index, const Keyed& tip) {
        Span span{tip.index, tip.index, tip.index, {tip.index, 0}};
        if (index > 0 && index < spans_.size() && !advance(spans_[index - 1].gap, tip.key)) return false;
        if (index < spans_.size()) span.gap.ceiling = spans_[index].bottom;
        if (index > 0) spans_[index - 1].gap = {spans_[index - 1].top, tip.index};
        return insert(index, span);
    }

    bool split_span(std::uint32_t index, std::uint32_t tip) {
        Span& lower = spans_[index];
        const std::uint32_t shared = duplicate(lower.newest);
        Span upper{shared, shared, shared, lower.gap};
        if (lower.newest != lower.top) {
            upper.top = lower.top;
            nodes_[nodes_[shared].above].below = shared;
        }
        lower.top = lower.newest;
        lower.gap = {tip, tip};
        return add_below(upper, duplicate(tip)) && add_above(lower, tip) && insert(index + 1, upper);
    }

    bool merge_spans(std::uint32_t index, const Keyed& tip) {
        Span& lower = spans_[index];
        Span& upper = spans_[index + 1];
        if (!advance(lower, tip.key) || !advance(upper, tip.key) || !advance(lower.gap, tip.key)) return false;
        if (nodes_[lower.top].previous != tip.index || nodes_[upper.bottom].next != tip.index) return false;
        if (!add_above(lower, tip.index) || !add_below(upper, tip.index)) return false;
        lower.top = upper.top;
        lower.gap = upper.gap;
        return spans_.splice(index + 1, 1, 0);
    }

    bool end_span(std::uint32_t index, const Keyed& tip) {
        Span& span = spans_[index];
        const Point at = nodes_[tip.index].at;
        span.newest = span.top;
        if (!add_below(span, tip.index)) return false;
        if (index + 1 < spans_.size() && (!advance(span.gap, tip.key) || over_lower(span.gap.ceiling, at) >= 0))
            return false;
        if (index > 0) {
            Gap& below = spans_[index - 1].gap;
            if (!advance(below, tip.key) || over_upper(below.floor, at) <= 0) return false;
            below.ceiling = span.gap.ceiling;
        }
        return spans_.splice(index, 1, 0);
    }

    std::uint32_t duplicate(std::uint32_t node) {
        nodes_.push_reserved(nodes_[node]);
        return nodes_.size() - 1;
    }
    bool insert(std::uint32_t index, const Span& span) {
        if (!spans_.splice(index, 0, 1)) return false;
        spans_[index] = span;
        return true;
    }

    Loops loops_;
    Arena& arena_;
    std::int64_t thinness_ = 0;  // negative once there is a sliver
    Triangle* next_triangle_;
    Array<Keyed> tips_;
    Array<Node> nodes_;
    Array<Span> spans_;
};

// Triangles that cover the loops, use every point and have area; none if the loops are not simple. Loops whose
// outsides all run clockwise are reversed in place first.
inline Result<Slice<Triangle>> triangulate(const Loops& loops, Arena& arena) {
    Array<Triangle> triangles(arena);
    if (!triangles.resize(TriangleSweep::most_triangles(loops))) return out_of_memory;
    bool has_slivers = false;
    {
        const Arena::Scope scope(arena);
        TriangleSweep sweep(loops, triangles.data(), arena);
        const Result<Triangle*> end = sweep.run();
        if (!end) return end.error();
        triangles.truncate(*end == nullptr ? 0 : static_cast<std::uint32_t>(*end - triangles.data()));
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

}  // namespace glyphmesh::detail
