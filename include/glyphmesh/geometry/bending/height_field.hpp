// Proves that triangles are a height field: seen along one direction, they overlap nowhere.
//
// Let them all run counter-clockwise in that view. Inner edges cancel, so a place is covered as often as the border
// winds round it, and a simple border winds once at most. The triangles then meet only at the corners and edges that
// they share.
#pragma once

#include <bit>
#include <cstdint>
#include <utility>

#include "../bevel/vec2d.hpp"
#include "../triangulate.hpp"
#include "../vec3d.hpp"

namespace glyphmesh::detail {

// A turn about the y axis, scaled to whole numbers so that it is exact on the lattice.
struct TurnedFrame {
    double cosine;
    double sine;

    [[nodiscard]] double across(const Vec3d& p) const { return cosine * p.x - sine * p.z; }
    [[nodiscard]] double height(const Vec3d& p) const { return sine * p.x + cosine * p.z; }
    [[nodiscard]] TurnedFrame from_behind() const { return {-cosine, -sine}; }
};

// All that it allocates lies in the Scope in which it was made.
class HeightField {
public:
    // It is seen down the frame's height, about `centre`. `following` has no_index for each node, and is left so.
    HeightField(Slice<const Vec3d> nodes, const TurnedFrame& frame, const Vec3d& centre, Slice<std::uint32_t> following,
                Arena& arena)
        : nodes_(nodes),
          frame_(frame),
          centre_(centre),
          following_(following),
          arena_(arena),
          edges_(arena),
          buckets_(arena) {}

    // For as many as may be added. False when memory runs out.
    [[nodiscard]] bool reserve(std::uint32_t triangles) {
        return edges_.reserve(std::size_t{3} * triangles) && buckets_.assign(std::bit_ceil(4 * triangles), no_index);
    }

    // False, and it stays out, unless it runs counter-clockwise and lies within the grid's reach.
    bool add(const Triangle& triangle) {
        const auto [a, b, c] = triangle.corner;
        const Vec2d seen[] = {view_of(a), view_of(b), view_of(c)};
        double reach = 0;
        for (const Vec2d& at : seen) reach = greater(reach, greater(magnitude(at.x), magnitude(at.y)));
        if (reach >= 0x1p28 || turn(point_of(seen[0]), point_of(seen[1]), point_of(seen[2])) <= 0) return false;
        add_edge(a, b);
        add_edge(b, c);
        add_edge(c, a);
        return true;
    }

    // Call it once. False does not show that they overlap.
    Result<bool> prove() {
        Array<Point> border(arena_);
        Array<std::uint32_t> ends(arena_);
        if (!border.reserve(edges_.size()) || !ends.reserve(edges_.size())) return out_of_memory;
        bool is_pinched = false;
        for (const Edge& edge : edges_)
            if (edge.from != no_index && std::exchange(following_[edge.from], edge.to) != no_index) is_pinched = true;
        // As many edges reach a node as leave it. So unless two leave one, each walk is a loop.
        for (const Edge& edge : edges_) {
            if (edge.from == no_index || following_[edge.from] == no_index) continue;
            for (std::uint32_t at = edge.from; following_[at] != no_index; at = std::exchange(following_[at], no_index))
                border.push_reserved(point_of(view_of(at)));
            ends.push_reserved(border.size());
        }
        if (is_pinched) return false;

        GLYPHMESH_LET(loops, laid_flat({border.slice(), ends.slice()}, arena_));
        Slice<Triangle> unused;
        if (!allocate(arena_, TriangleSweep::most_triangles(loops), unused)) return out_of_memory;
        const Result<Triangle*> swept = TriangleSweep(loops, unused.data, arena_).run();
        if (!swept && swept.error().code() != ErrorCode::limit_exceeded) return swept.error();
        return swept && *swept != nullptr;
    }

private:
    struct Edge {
        std::uint32_t from;  // no_index once it is cancelled
        std::uint32_t to;
        std::uint32_t next_in_bucket;
    };

    // With y first, since a sweep is quickest along a height field's length.
    [[nodiscard]] Vec2d view_of(std::uint32_t node) const {
        const Vec3d offset = nodes_[node] - centre_;
        return {offset.y, -frame_.across(offset)};
    }
    static Point point_of(const Vec2d& at) {
        return {static_cast<std::int32_t>(at.x), static_cast<std::int32_t>(at.y)};
    }

    // Or cancels its reverse.
    void add_edge(std::uint32_t from, std::uint32_t to) {
        const std::uint64_t hash = mix(std::uint64_t{lesser(from, to)} << 32U, greater(from, to));
        std::uint32_t* link = &buckets_[static_cast<std::uint32_t>(hash) & (buckets_.size() - 1)];
        for (; *link != no_index; link = &edges_[*link].next_in_bucket) {
            Edge& other = edges_[*link];
            if (other.from != to || other.to != from) continue;
            other.from = no_index;
            *link = other.next_in_bucket;
            return;
        }
        *link = edges_.size();
        edges_.push_reserved({from, to, no_index});
    }

    Slice<const Vec3d> nodes_;
    TurnedFrame frame_;
    Vec3d centre_;
    Slice<std::uint32_t> following_;  // the next node along the border
    Arena& arena_;
    Array<Edge> edges_;
    Array<std::uint32_t> buckets_;
};

}  // namespace glyphmesh::detail
