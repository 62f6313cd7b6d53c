// Turns edges that cross into a plane graph on the grid, by snap rounding (Hobby, "Practical segment intersection
// with finite precision output"). Every end and every rounded crossing becomes a node, and each edge is bent through
// all the nodes whose grid squares it passes. The pieces can then coincide or share an end, but never cross.
#pragma once

#include <cstdint>

#include "../core/budget.hpp"
#include "../core/limits.hpp"
#include "../core/numbers.hpp"
#include "../core/sort.hpp"
#include "loops.hpp"

namespace glyphmesh::detail {

inline constexpr Error too_tangled{ErrorCode::limit_exceeded, "an outline crosses or touches itself too often"};

// A set of edges always closes: as many arrive at a point as leave it.
struct Edge {
    Point from;
    Point to;
};

struct PlaneGraph {
    // From a node to a later one.
    struct Piece {
        std::uint32_t end;
        std::int32_t winding;   // how much more the area above it is wound than the area below
        std::uint32_t sibling;  // the next piece from the same node
    };
    struct Node {
        Point at;
        std::uint32_t first_piece;
    };
    Slice<Node> nodes;  // in sweep order
    Slice<Piece> pieces;
};

// value * part / whole, with halves rounded up, for 0 < part < whole <= 2^59. The product needs 89 bits, but its
// distance from a floating-point estimate does not, and arithmetic that wraps finds that exactly.
inline std::int32_t scale_exactly(std::int32_t value, std::int64_t part, std::int64_t whole) {
    auto quotient = static_cast<std::int32_t>(value * (static_cast<double>(part) / static_cast<double>(whole)));
    const auto wrapping = [](std::int64_t number) { return static_cast<std::uint64_t>(number); };
    auto excess = static_cast<std::int64_t>(
        2 * (wrapping(value) * wrapping(part) - wrapping(quotient) * wrapping(whole)) + wrapping(whole));
    for (; excess < 0; excess += 2 * whole) --quotient;
    for (; excess >= 2 * whole; excess -= 2 * whole) ++quotient;
    return quotient;
}

class SnapRounder {
public:
    SnapRounder(Slice<const Edge> edges, Budget& budget, Arena& arena)
        : edges_(edges), budget_(budget), arena_(arena), nodes_(arena), pieces_(arena) {}

    Result<PlaneGraph> run() {
        if (!allocate(arena_, edges_.size, by_left_end_)) return out_of_memory;
        for (std::uint32_t i = 0; i < edges_.size; ++i)
            by_left_end_[i] = {lesser(sweep_order(edges_[i].from), sweep_order(edges_[i].to)), i};
        if (!sort_keyed(by_left_end_, arena_)) return out_of_memory;

        Array<Keyed> others(arena_);
        GLYPHMESH_TRY(find_other_nodes(others));
        if (!sort_keyed(others.slice(), arena_) || !merge_nodes(others.slice()) ||
            !pieces_.reserve(edges_.size + 2 * others.size()))
            return out_of_memory;
        if (nodes_.size() > limits::loop_points) return too_tangled;
        GLYPHMESH_TRY(route_edges());
        return PlaneGraph{nodes_.slice(), pieces_.slice()};
    }

private:
    // An edge with its ends in sweep order.
    struct Segment {
        Point left;
        Point right;
        std::int32_t low_y;
        std::int32_t high_y;
        std::int64_t end;  // the right end's place in the sweep
    };

    static Segment segment_of(const Edge& edge) {
        const bool rightward = sweep_order(edge.from) < sweep_order(edge.to);
        return {rightward ? edge.from : edge.to, rightward ? edge.to : edge.from, lesser(edge.from.y, edge.to.y),
                greater(edge.from.y, edge.to.y), greater(sweep_order(edge.from), sweep_order(edge.to))};
    }
    static Point point_of(std::int64_t order) {
        const auto y = static_cast<std::int32_t>(order);
        return {static_cast<std::int32_t>((order - y) >> 32), y};
    }

    // Whether the two cross at a point inside both, and the grid point nearest to it.
    static bool find_crossing(const Segment& a, const Segment& b, Point& crossing) {
        const std::int64_t left_side = turn(b.left, b.right, a.left);
        const std::int64_t right_side = turn(b.left, b.right, a.right);
        const auto opposite = [](std::int64_t p, std::int64_t q) { return (p ^ q) < 0 && p != 0 && q != 0; };
        if (!opposite(left_side, right_side) ||
            !opposite(turn(a.left, a.right, b.left), turn(a.left, a.right, b.right)))
            return false;
        const std::int64_t part = magnitude(left_side);
        const std::int64_t whole = part + magnitude(right_side);
        const Point along = a.right - a.left;
        crossing = a.left + Point{scale_exactly(along.x, part, whole), scale_exactly(along.y, part, whole)};
        return true;
    }

    // The next segment that has ended or is level with the added one. In a large outline, nearly all are neither.
    static Segment* next_of_note(Segment* other, const Segment* end, const Segment& added) {
        const std::int64_t start = sweep_order(added.left);
        // Signs are combined, so that the loop has one branch to predict.
        while (other != end &&
               (((added.high_y - other->low_y) | (other->high_y - added.low_y)) & (start - other->end)) < 0)
            ++other;
        return other;
    }

    // The nodes at which no edge need start: crossings, and right ends.
    Result<> find_other_nodes(Array<Keyed>& found) {
        Array<Segment> active(arena_);
        for (const Keyed& entry : by_left_end_) {
            const Segment added = segment_of(edges_[entry.index]);
            if (!budget_.spend(4 * std::uint64_t{active.size()}) || found.size() > limits::loop_points)
                return too_tangled;
            if (!found.make_room(active.size())) return out_of_memory;
            Segment* end = active.end();
            for (Segment* other = active.begin(); (other = next_of_note(other, end, added)) != end;) {
                Point crossing{};
                if (other->end <= entry.key) {
                    if (other->end < entry.key) found.push_reserved({other->end, 0});
                    *other = *--end;
                } else if (find_crossing(*other++, added, crossing)) {
                    found.push_reserved({sweep_order(crossing), 0});
                }
            }
            active.truncate(static_cast<std::uint32_t>(end - active.begin()));
            if (!active.push(added)) return out_of_memory;
        }
        for (const Segment& last : active)
            if (!found.push({last.end, 0})) return out_of_memory;
        return {};
    }

    bool merge_nodes(Slice<const Keyed> others) {
        if (!nodes_.reserve(by_left_end_.size + others.size)) return false;
        const Keyed* left_end = by_left_end_.begin();
        for (const Keyed& other : others) {
            for (; left_end != by_left_end_.end() && left_end->key < other.key; ++left_end) add_node(left_end->key);
            add_node(other.key);
        }
        return true;
    }
    void add_node(std::int64_t order) {
        const Point at = point_of(order);
        if (nodes_.empty() || nodes_.back().at != at) nodes_.push_reserved({at, no_index});
    }

    // For a node within the segment's box. A square holds its lower and left sides, as halves round up.
    static bool passes_square(const Segment& segment, Point node) {
        const Point along = segment.right - segment.left;
        const std::int64_t offset = 2 * cross(along, node - segment.left);
        const std::int64_t reach = std::int64_t{along.x} + magnitude(along.y);
        return magnitude(offset) < reach || (offset == reach && along.y < 0);
    }

    Result<> route_edges() {
        Array<std::uint32_t> route(arena_);
        std::uint32_t start = 0;
        for (const Keyed& entry : by_left_end_) {
            const Edge& edge = edges_[entry.index];
            const Segment segment = segment_of(edge);
            while (nodes_[start].at != segment.left) ++start;
            route.clear();
            std::uint32_t first = start;
            while (first > 0 && nodes_[first - 1].at.x == segment.left.x && nodes_[first - 1].at.y >= segment.low_y)
                --first;
            const auto height = static_cast<std::uint32_t>(segment.high_y - segment.low_y);
            const PlaneGraph::Node* node = &nodes_[first];
            for (const PlaneGraph::Node* end = nodes_.end(); node != end && node->at.x <= segment.right.x; ++node) {
                if (static_cast<std::uint32_t>(node->at.y - segment.low_y) > height) continue;
                if (passes_square(segment, node->at) && !route.push(static_cast<std::uint32_t>(node - nodes_.data())))
                    return out_of_memory;
                if (node->at == Point{segment.right.x, segment.high_y}) break;
            }
            if (!budget_.spend(2 * static_cast<std::uint64_t>(node - &nodes_[first])) ||
                pieces_.size() > 4 * limits::loop_points)
                return too_tangled;
            if (segment.right.y < segment.left.y) descend_columns(route.slice());
            if (!add_pieces(route.slice(), edge.from == segment.left ? 1 : -1)) return out_of_memory;
        }
        return {};
    }

    // A falling edge meets the nodes of one column from the top down.
    void descend_columns(Slice<std::uint32_t> route) const {
        for (std::uint32_t first = 0, last = 1; last <= route.size; ++last) {
            if (last < route.size && nodes_[route[last]].at.x == nodes_[route[first]].at.x) continue;
            reverse(route.data + first, route.data + last);
            first = last;
        }
    }

    bool add_pieces(Slice<const std::uint32_t> route, std::int32_t winding) {
        if (!pieces_.make_room(route.size)) return false;
        for (std::uint32_t i = 1; i < route.size; ++i) {
            const bool forward = route[i - 1] < route[i];
            std::uint32_t& first_piece = nodes_[lesser(route[i - 1], route[i])].first_piece;
            pieces_.push_reserved({greater(route[i - 1], route[i]), forward ? winding : -winding, first_piece});
            first_piece = pieces_.size() - 1;
        }
        return true;
    }

    Slice<const Edge> edges_;
    Budget& budget_;
    Arena& arena_;
    Slice<Keyed> by_left_end_;
    Array<PlaneGraph::Node> nodes_;
    Array<PlaneGraph::Piece> pieces_;
};

// No edge may have zero length.
inline Result<PlaneGraph> snap_round(Slice<const Edge> edges, Budget& budget, Arena& arena) {
    return SnapRounder(edges, budget, arena).run();
}

}  // namespace glyphmesh::detail
