// Turns edges that cross into a plane graph on the grid, by snap rounding (Hobby, "Practical segment intersection
// with finite precision output"). Every end and every rounded crossing becomes a node, and each edge is bent through
// all the nodes whose grid squares it passes. The pieces can then coincide or share an end, but never cross.
#pragma once

#include <cstdint>

#include "../core/budget.hpp"
#include "../core/limits.hpp"
#include "../core/numbers.hpp"
#include "../core/sort.hpp"
#include "bands.hpp"

namespace glyphmesh::detail {

inline constexpr Error too_tangled{ErrorCode::limit_exceeded, "an outline crosses or touches itself too often"};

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

// What a piece's winding is, apart from its sign.
enum class Windings : std::uint8_t {
    one,
    numbered,  // one more than the index of its edge
};

class SnapRounder {
public:
    SnapRounder(Slice<const Edge> edges, Windings windings, Budget& budget, Arena& arena)
        : edges_(edges),
          windings_(windings),
          bands_(edges),
          budget_(budget),
          arena_(arena),
          active_(arena),
          shortlist_(arena),
          nodes_(arena),
          cursors_(arena),
          pieces_(arena) {}

    Result<PlaneGraph> run() {
        if (!allocate(arena_, edges_.size, by_left_end_)) return out_of_memory;
        for (std::uint32_t i = 0; i < edges_.size; ++i)
            by_left_end_[i] = {lesser(sweep_order(edges_[i].from), sweep_order(edges_[i].to)), i};
        if (!sort_keyed(by_left_end_, arena_)) return out_of_memory;

        BandLists banded;
        const auto bands_of = [&](const Keyed& entry) { return bands_.of(edges_[entry.index]); };
        if (!banded.fill(by_left_end_, bands_.count(), bands_of, arena_)) return out_of_memory;
        Array<Keyed> others(arena_);
        for (std::uint32_t band = 0; band < bands_.count(); ++band)
            GLYPHMESH_TRY(find_other_nodes(band, banded[band], others));
        if (!sort_keyed(others.slice(), arena_) || !merge_nodes(others.slice())) return out_of_memory;
        if (nodes_.size() > limits::loop_points) return too_tangled;

        if (!list_stops() || !pieces_.reserve(edges_.size + 2 * others.size())) return out_of_memory;
        for (const Keyed& entry : by_left_end_) GLYPHMESH_TRY(route(entry.index));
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
        const std::int64_t start = lesser(sweep_order(edge.from), sweep_order(edge.to));
        const std::int64_t end = greater(sweep_order(edge.from), sweep_order(edge.to));
        return {point_of(start), point_of(end), lesser(edge.from.y, edge.to.y), greater(edge.from.y, edge.to.y), end};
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

    // Lists the active segments that have ended or are level with the added one. Most are neither, and which they are
    // cannot be predicted, so they are picked without a branch.
    bool shortlist_active(const Segment& added) {
        if (!shortlist_.resize(active_.size())) return false;
        const std::int64_t start = sweep_order(added.left);
        std::uint32_t* listed = shortlist_.begin();
        for (std::uint32_t i = active_.size(); i-- > 0;) {
            const Segment& other = active_[i];
            *listed = i;
            listed +=
                (((added.high_y - other.low_y) | (other.high_y - added.low_y)) & (start - other.end)) >= 0 ? 1 : 0;
        }
        shortlist_.truncate(static_cast<std::uint32_t>(listed - shortlist_.begin()));
        return true;
    }

    // The nodes in a band at which no edge need start: crossings, and right ends.
    Result<> find_other_nodes(std::uint32_t band, Slice<const Keyed> entries, Array<Keyed>& found) {
        const auto note = [&](Point node) {
            if (bands_.at(node.y) == band) found.push_reserved({sweep_order(node), 0});
        };
        active_.clear();
        for (const Keyed& entry : entries) {
            const Segment added = segment_of(edges_[entry.index]);
            if (!budget_.spend(4 * std::uint64_t{active_.size()}) || found.size() > limits::loop_points)
                return too_tangled;
            if (!shortlist_active(added) || !found.make_room(shortlist_.size())) return out_of_memory;
            for (const std::uint32_t index : shortlist_) {  // from the last, so that a removal moves none of the rest
                Segment& other = active_[index];
                Point crossing{};
                if (other.end <= entry.key) {
                    if (other.end < entry.key) note(other.right);
                    other = active_.pop();
                } else if (find_crossing(other, added, crossing)) {
                    note(crossing);
                }
            }
            if (!active_.push(added)) return out_of_memory;
        }
        if (!found.make_room(active_.size())) return out_of_memory;
        for (const Segment& last : active_) note(last.right);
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

    bool list_stops() {
        Slice<Keyed> all;
        if (!allocate(arena_, nodes_.size(), all) || !allocate(arena_, nodes_.size(), route_) ||
            !cursors_.assign(bands_.count(), 0))
            return false;
        for (std::uint32_t i = 0; i < all.size; ++i) all[i] = {sweep_order(nodes_[i].at), i};
        const auto band_of = [&](const Keyed& stop) {
            const std::uint32_t band = bands_.at(nodes_[stop.index].at.y);
            return Bands::Range{band, band};
        };
        return stops_.fill(all, bands_.count(), band_of, arena_);
    }

    // Cuts an edge into pieces. Edges come in the order of their left ends.
    Result<> route(std::uint32_t index) {
        const Edge& edge = edges_[index];
        const Segment segment = segment_of(edge);
        const bool falls = segment.right.y < segment.left.y;
        const auto [first, last] = bands_.of(edge);
        std::uint32_t count = 0;
        for (std::uint32_t passed = 0; passed <= last - first; ++passed) {
            Slice<std::uint32_t> met =
                nodes_in_box(segment, falls ? last - passed : first + passed, route_.data + count);
            const bool are_the_ends = first == last && met.size == 2;  // as for most edges
            if (!are_the_ends) {
                met = keep_passed(segment, met);
                if (falls) descend_columns(met);
            }
            count += met.size;
        }
        if (budget_.exhausted() || pieces_.size() > 4 * limits::loop_points) return too_tangled;
        const std::int32_t winding = windings_ == Windings::one ? 1 : static_cast<std::int32_t>(index) + 1;
        if (!add_pieces({route_.data, count}, edge.from == segment.left ? winding : -winding)) return out_of_memory;
        return {};
    }

    // Those of one band, in sweep order, written to `room`.
    Slice<std::uint32_t> nodes_in_box(const Segment& segment, std::uint32_t band, std::uint32_t* room) {
        const Slice<const Keyed> stops = stops_[band];
        const std::int64_t start = sweep_order({segment.left.x, segment.low_y});
        const std::int64_t end = sweep_order({segment.right.x, segment.high_y});
        std::uint32_t first = cursors_[band];
        while (first < stops.size && stops[first].key < start) ++first;
        while (first > 0 && stops[first - 1].key >= start) --first;
        cursors_[band] = first;
        const auto low_y = static_cast<std::uint32_t>(segment.low_y);
        const auto height = static_cast<std::uint32_t>(segment.high_y - segment.low_y);
        std::uint32_t count = 0;
        const Keyed* stop = stops.data + first;
        for (; stop != stops.end() && stop->key <= end; ++stop) {
            room[count] = stop->index;
            count += static_cast<std::uint32_t>(stop->key) - low_y <= height ? 1 : 0;  // y is the key's lower half
        }
        budget_.spend(2 * static_cast<std::uint64_t>(stop - (stops.data + first)));
        return {room, count};
    }

    [[nodiscard]] Slice<std::uint32_t> keep_passed(const Segment& segment, Slice<std::uint32_t> nodes) const {
        std::uint32_t kept = 0;
        for (const std::uint32_t node : nodes)
            if (passes_square(segment, nodes_[node].at)) nodes[kept++] = node;
        return {nodes.data, kept};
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
    Windings windings_;
    Bands bands_;
    Budget& budget_;
    Arena& arena_;
    Slice<Keyed> by_left_end_;
    Array<Segment> active_;
    Array<std::uint32_t> shortlist_;
    Array<PlaneGraph::Node> nodes_;
    BandLists stops_;               // the nodes, keyed by their sweep order
    Array<std::uint32_t> cursors_;  // for each band, where the last search in it began
    Slice<std::uint32_t> route_;    // room for every node
    Array<PlaneGraph::Piece> pieces_;
};

// There is at least one edge, and none of zero length.
inline Result<PlaneGraph> snap_round(Slice<const Edge> edges, Budget& budget, Arena& arena,
                                     Windings windings = Windings::one) {
    return SnapRounder(edges, windings, budget, arena).run();
}

}  // namespace glyphmesh::detail
