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
        : edges_(edges),
          budget_(budget),
          arena_(arena),
          active_(arena),
          nodes_(arena),
          stops_(arena),
          route_(arena),
          pieces_(arena) {}

    Result<PlaneGraph> run() {
        if (!allocate(arena_, edges_.size, by_left_end_)) return out_of_memory;
        for (std::uint32_t i = 0; i < edges_.size; ++i)
            by_left_end_[i] = {lesser(sweep_order(edges_[i].from), sweep_order(edges_[i].to)), i};
        if (!sort_keyed(by_left_end_, arena_)) return out_of_memory;

        Array<Keyed> others(arena_);
        const Bands bands = bands_of(edges_);
        for (std::int32_t low = bands.low; low <= bands.high; low += bands.height)
            GLYPHMESH_TRY(find_other_nodes(low, low + bands.height, others));
        if (!sort_keyed(others.slice(), arena_) || !merge_nodes(others.slice()) ||
            !pieces_.reserve(edges_.size + 2 * others.size()))
            return out_of_memory;
        if (nodes_.size() > limits::loop_points) return too_tangled;
        // An edge is routed in the band of its lower end, unless it is taller than a band: those come last.
        for (std::int32_t low = bands.low; low <= bands.high; low += bands.height)
            GLYPHMESH_TRY(route_edges(low, bands.height, 0));
        if (bands.low + bands.height <= bands.high) {
            GLYPHMESH_TRY(route_edges(bands.low, bands.high - bands.low + 1, bands.height + 1));
        }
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

    // A node that an edge may pass.
    struct Stop {
        Point at;
        std::uint32_t node;
    };

    // Where a vertical line meets many edges, comparing each with all the others would take n^1.5 time. Searching
    // horizontal bands apart divides that by their number.
    struct Bands {
        std::int32_t low;
        std::int32_t high;
        std::int32_t height;
    };

    static Bands bands_of(Slice<const Edge> edges) {
        GridBox box;
        std::int64_t across = 0;
        std::int64_t upward = 0;
        for (const Edge& edge : edges) {
            box.include(edge.from);
            across += magnitude(edge.to.x - edge.from.x);
            upward += magnitude(edge.to.y - edge.from.y);
        }
        const Point size = box.high - box.low;
        const std::int64_t edges_met = across / (size.x + 1);
        const std::int64_t least_height = 2 * upward / edges.size;
        std::int32_t count = 1;
        while (std::int64_t{4} * count * count < edges_met && least_height * count < size.y) ++count;
        return {box.low.y, box.high.y, size.y / count + 1};
    }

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

    // The nodes at which no edge need start: crossings, and right ends. Only edges in the band are looked at.
    Result<> find_other_nodes(std::int32_t low, std::int32_t above, Array<Keyed>& found) {
        active_.clear();
        for (const Keyed& entry : by_left_end_) {
            const Edge& edge = edges_[entry.index];
            if (greater(edge.from.y, edge.to.y) < low || lesser(edge.from.y, edge.to.y) >= above) continue;
            const Segment added = segment_of(edge);
            if (!budget_.spend(4 * std::uint64_t{active_.size()}) || found.size() > limits::loop_points)
                return too_tangled;
            if (!found.make_room(active_.size())) return out_of_memory;
            Segment* end = active_.end();
            for (Segment* other = active_.begin(); (other = next_of_note(other, end, added)) != end;) {
                Point crossing{};
                if (other->end <= entry.key) {
                    if (other->end < entry.key) found.push_reserved({other->end, 0});
                    *other = *--end;
                } else if (find_crossing(*other++, added, crossing)) {
                    found.push_reserved({sweep_order(crossing), 0});
                }
            }
            active_.truncate(static_cast<std::uint32_t>(end - active_.begin()));
            if (!active_.push(added)) return out_of_memory;
        }
        for (const Segment& last : active_)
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

    // The edges whose lower ends lie in a band, and whose heights are from `least_height` to the band's.
    Result<> route_edges(std::int32_t low, std::int32_t band_height, std::int32_t least_height) {
        const auto is_up_to = [](std::int32_t value, std::int32_t most) {
            return static_cast<std::uint32_t>(value) <= static_cast<std::uint32_t>(most);
        };
        stops_.clear();
        if (!stops_.reserve(nodes_.size())) return out_of_memory;
        for (std::uint32_t i = 0; i < nodes_.size(); ++i)
            if (is_up_to(nodes_[i].at.y - low, 2 * band_height)) stops_.push_reserved({nodes_[i].at, i});

        const Stop* start = stops_.begin();
        for (const Keyed& entry : by_left_end_) {
            const Edge& edge = edges_[entry.index];
            const std::int32_t height = magnitude(edge.to.y - edge.from.y);
            if (!is_up_to(lesser(edge.from.y, edge.to.y) - low, band_height - 1) || height < least_height ||
                height > band_height)
                continue;
            const Segment segment = segment_of(edge);
            while (sweep_order(start->at) < entry.key) ++start;
            const Stop* first = start;
            while (first != stops_.begin() && first[-1].at.x == segment.left.x && first[-1].at.y >= segment.low_y)
                --first;
            route_.clear();
            const Stop* stop = first;
            for (const Stop* end = stops_.end(); stop != end && stop->at.x <= segment.right.x; ++stop) {
                if (!is_up_to(stop->at.y - segment.low_y, height)) continue;
                if (passes_square(segment, stop->at) && !route_.push(stop->node)) return out_of_memory;
                if (stop->at == Point{segment.right.x, segment.high_y}) break;
            }
            if (!budget_.spend(2 * static_cast<std::uint64_t>(stop - first)) ||
                pieces_.size() > 4 * limits::loop_points)
                return too_tangled;
            if (segment.right.y < segment.left.y) descend_columns(route_.slice());
            if (!add_pieces(route_.slice(), edge.from == segment.left ? 1 : -1)) return out_of_memory;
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
    Array<Segment> active_;
    Array<PlaneGraph::Node> nodes_;
    Array<Stop> stops_;
    Array<std::uint32_t> route_;
    Array<PlaneGraph::Piece> pieces_;
};

// There is at least one edge, and none of zero length.
inline Result<PlaneGraph> snap_round(Slice<const Edge> edges, Budget& budget, Arena& arena) {
    return SnapRounder(edges, budget, arena).run();
}

}  // namespace glyphmesh::detail
