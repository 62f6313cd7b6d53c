// Many shapes laid over one another at once: which of them cover each area, and the outlines of any sets of areas.
// All edges are rounded together, so two sets that border on each other agree on where.
#pragma once

#include <cstdint>
#include <utility>

#include "../flatten.hpp"
#include "../overlaps.hpp"

namespace glyphmesh::detail {

struct ShapeEdge {
    Edge edge;
    std::uint32_t shape;
};

inline Result<> add_edges(const Loops& loops, std::uint32_t shape, Array<ShapeEdge>& edges) {
    if (loops.points.size > limits::loop_points - edges.size()) return too_many_loop_points;
    if (!edges.make_room(loops.points.size)) return out_of_memory;
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        const Slice<const Point> points = loops.points_of(loop);
        Point from = points[points.size - 1];
        for (const Point to : points) edges.push_reserved({{std::exchange(from, to), to}, shape});
    }
    return {};
}

// All that it allocates lies in the Scope in which it was made.
class Arrangement {
public:
    // A shape that winds round an area.
    struct Cover {
        std::uint32_t shape;
        std::int32_t winding;  // not 0
    };

    explicit Arrangement(Arena& arena)
        : arena_(arena), covers_(arena), area_ends_(arena), borders_(arena), active_(arena), leaving_(arena) {}

    // Each arrangement is built once, by one of these two. The shapes need not be simple.
    Result<> build(Slice<const Loops> shapes) {
        Array<ShapeEdge> edges(arena_);
        for (std::uint32_t shape = 0; shape < shapes.size; ++shape)
            GLYPHMESH_TRY(add_edges(shapes[shape], shape, edges));
        return build(edges.slice());
    }
    // The edges of each shape form closed loops, in any order.
    Result<> build(Slice<const ShapeEdge> edges) {
        Budget budget(limits::arrangement_steps, arena_.allowance, cost::comparison);
        if (!area_ends_.push(0)) return out_of_memory;
        GLYPHMESH_TRY(snap(edges, budget));
        if (!borders_.reserve(graph_.pieces.size)) return out_of_memory;
        for (std::uint32_t node = 0; node < graph_.nodes.size; ++node) GLYPHMESH_TRY(pass(node, budget));
        return {};
    }

    // True if no edge was split. Every node is then at least half a step from the edges that do not end there.
    [[nodiscard]] bool kept_its_edges() const { return graph_.pieces.size == edges_.size; }

    // A border lies between two areas, and has two sides. Side 2n runs along border n from left to right, and side
    // 2n + 1 runs back. Each has its area on its left.
    [[nodiscard]] std::uint32_t side_count() const { return 2 * borders_.size(); }
    [[nodiscard]] std::uint32_t area_beside(std::uint32_t side) const { return borders_[side / 2].areas[side % 2]; }
    [[nodiscard]] std::uint32_t start_of(std::uint32_t side) const { return borders_[side / 2].nodes[side % 2]; }
    [[nodiscard]] std::uint32_t end_of(std::uint32_t side) const { return start_of(side ^ 1U); }
    [[nodiscard]] std::uint32_t node_count() const { return graph_.nodes.size; }
    [[nodiscard]] Point place_of(std::uint32_t node) const { return graph_.nodes[node].at; }

    // Area 0 is all that nothing covers. One face of the plane may be counted as several areas.
    [[nodiscard]] std::uint32_t area_count() const { return area_ends_.size(); }
    [[nodiscard]] Slice<const Cover> covers_of(std::uint32_t area) const {
        const std::uint32_t start = area == 0 ? 0 : area_ends_[area - 1];
        return {covers_.data() + start, area_ends_[area] - start};
    }

    // Fills `outlines` with the loops round the areas of each set. `set_of` has a number or no_index for each area: the
    // same wherever the covers are, and no_index for area 0. The loops may touch, and neighbours agree point for point.
    Result<> outline(Slice<const std::uint32_t> set_of, Slice<Loops> outlines) const {
        Array<std::uint32_t> first_of_set(arena_);
        Array<std::uint32_t> first_from(arena_);
        Array<std::uint32_t> branches(arena_);
        Slice<std::uint32_t> next;
        if (!allocate(arena_, side_count(), next) || !first_from.assign(node_count(), no_index) ||
            !branches.assign(node_count(), 0) || !first_of_set.assign(outlines.size, no_index))
            return out_of_memory;
        for (std::uint32_t side = 0; side < next.size; ++side) {
            const std::uint32_t set = set_of[area_beside(side)];
            if (set == set_of[area_beside(side ^ 1U)]) continue;
            ++branches[start_of(side)];
            if (set != no_index) next[side] = std::exchange(first_of_set[set], side);
        }
        const Walk walk{next, first_from.slice(), branches.slice()};
        for (std::uint32_t set = 0; set < outlines.size; ++set) {
            const auto trace = [&]() -> Result<Loops> {
                GLYPHMESH_LET(loops, follow(first_of_set[set], walk));
                return concatenate(loops, {}, arena_);  // in the order that can be rescued
            };
            GLYPHMESH_LET(loops, without_scratch(arena_, trace));
            outlines[set] = loops;
        }
        return {};
    }

private:
    struct Border {
        std::uint32_t nodes[2];  // left and right
        std::uint32_t areas[2];  // above and below
        std::uint32_t edge;      // one that it is part of
    };

    struct Walk {
        Slice<std::uint32_t> next;  // links lists of sides: at first those round each set, then those from each node
        Slice<std::uint32_t> first_from;
        Slice<const std::uint32_t> branches;  // how many borders between sets meet at each node
    };

    static std::uint32_t edge_of(const PlaneGraph::Piece& piece) {
        return static_cast<std::uint32_t>(magnitude(piece.winding)) - 1;
    }

    Result<> snap(Slice<const ShapeEdge> edges, Budget& budget) {
        edges_ = edges;
        if (edges.empty()) return {};
        Slice<Edge> bare;
        if (!allocate(arena_, edges.size, bare)) return out_of_memory;
        for (std::uint32_t i = 0; i < edges.size; ++i) bare[i] = edges[i].edge;
        GLYPHMESH_LET(graph, snap_round(bare, budget, arena_, Windings::numbered));
        graph_ = graph;
        return {};
    }

    // Moves the sweep line past a node.
    Result<> pass(std::uint32_t node, Budget& budget) {
        const std::uint32_t first = count_below(place_of(node));
        std::uint32_t last = first;
        while (last < active_.size() && borders_[active_[last]].nodes[1] == node) ++last;
        GLYPHMESH_TRY(gather_leaving(node, budget));
        const auto area_under = [&](std::uint32_t place) {
            return place > 0 ? borders_[active_[place - 1]].areas[0] : 0;
        };

        const std::uint32_t first_new = borders_.size();
        std::uint32_t below = area_under(first);
        for (std::uint32_t start = 0, end = 0; start < leaving_.size(); start = end) {
            std::uint32_t edge = no_index;
            for (; end < leaving_.size() && leaving_[end].end == leaving_[start].end; ++end)
                edge = lesser(edge, edge_of(leaving_[end]));
            const Slice<const PlaneGraph::Piece> pieces{leaving_.data() + start, end - start};
            GLYPHMESH_LET(above, end == leaving_.size() ? area_under(last) : add_area(below, pieces, budget));
            borders_.push_reserved({{node, leaving_[start].end}, {above, below}, edge});
            below = above;
        }
        const std::uint32_t added = borders_.size() - first_new;
        if (added != last - first && !budget.spend(active_.size() / 8)) return too_tangled;
        if (!active_.splice(first, last - first, added)) return out_of_memory;
        for (std::uint32_t i = 0; i < added; ++i) active_[first + i] = first_new + i;
        return {};
    }

    [[nodiscard]] std::uint32_t count_below(Point p) const {
        std::uint32_t low = 0;
        for (std::uint32_t high = active_.size(); low < high;) {
            const std::uint32_t middle = (low + high) / 2;
            const auto& [left, right] = borders_[active_[middle]].nodes;
            if (turn(place_of(left), place_of(right), p) > 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    // The node's pieces from the bottom up.
    Result<> gather_leaving(std::uint32_t node, Budget& budget) {
        leaving_.clear();
        for (std::uint32_t id = graph_.nodes[node].first_piece; id != no_index; id = graph_.pieces[id].sibling) {
            const PlaneGraph::Piece& piece = graph_.pieces[id];
            if (!leaving_.push(piece)) return out_of_memory;
            std::uint32_t place = leaving_.size() - 1;
            for (; place > 0 && turn(place_of(node), place_of(leaving_[place - 1].end), place_of(piece.end)) < 0;
                 --place)
                leaving_[place] = leaving_[place - 1];
            leaving_[place] = piece;
            if (!budget.spend(leaving_.size() - place)) return too_tangled;
        }
        return {};
    }

    // The area on the other side of pieces that coincide.
    Result<std::uint32_t> add_area(std::uint32_t below, Slice<const PlaneGraph::Piece> pieces, Budget& budget) {
        const std::uint32_t most = covers_of(below).size + pieces.size;
        if (!budget.spend(std::uint64_t{most} * (1 + pieces.size)) || covers_.size() + most > limits::covers)
            return too_tangled;
        if (!covers_.make_room(most)) return out_of_memory;
        const std::uint32_t start = covers_.size();
        for (const Cover& cover : covers_of(below)) covers_.push_reserved(cover);
        for (const PlaneGraph::Piece& piece : pieces) {
            const std::uint32_t shape = edges_[edge_of(piece)].shape;
            std::uint32_t place = start;
            while (place < covers_.size() && covers_[place].shape != shape) ++place;
            if (place == covers_.size()) covers_.push_reserved({shape, 0});
            covers_[place].winding += piece.winding > 0 ? 1 : -1;
            if (covers_[place].winding != 0) continue;
            covers_[place] = covers_.back();
            covers_.pop();
        }
        if (covers_.size() == start) return 0U;
        if (!area_ends_.push(covers_.size())) return out_of_memory;
        return area_ends_.size() - 1;
    }

    // Joins a list of sides into loops, without the nodes at which an edge only crosses hidden ones.
    Result<Loops> follow(std::uint32_t first, const Walk& walk) const {
        Array<std::uint32_t> starts(arena_);
        for (std::uint32_t side = first; side != no_index;) {
            const std::uint32_t node = start_of(side);
            if (!starts.push(node)) return out_of_memory;
            side = std::exchange(walk.next[side], std::exchange(walk.first_from[node], side));
        }
        LoopWriter writer(arena_);
        Array<std::uint32_t> loop(arena_);
        if (!loop.reserve(starts.size()) || !writer.reserve_loops(starts.size() / 3)) return out_of_memory;
        GLYPHMESH_TRY(writer.make_room(starts.size()));
        for (std::uint32_t node : starts) {
            for (loop.clear(); walk.first_from[node] != no_index; node = start_of(loop.back() ^ 1U)) {
                loop.push_reserved(walk.first_from[node]);
                walk.first_from[node] = walk.next[loop.back()];
            }
            if (loop.empty()) continue;
            std::uint32_t before = loop.back();
            for (const std::uint32_t side : loop) {
                const bool runs_on = borders_[side / 2].edge == borders_[std::exchange(before, side) / 2].edge;
                if (!runs_on || walk.branches[start_of(side)] > 2) writer.add(place_of(start_of(side)));
            }
            writer.close();
        }
        return writer.finish();
    }

    Arena& arena_;
    Slice<const ShapeEdge> edges_;
    PlaneGraph graph_;
    Array<Cover> covers_;
    Array<std::uint32_t> area_ends_;  // one past each area's covers
    Array<Border> borders_;
    Array<std::uint32_t> active_;  // the borders that the sweep line crosses, from the bottom up
    Array<PlaneGraph::Piece> leaving_;
};

}  // namespace glyphmesh::detail
