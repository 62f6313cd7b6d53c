// Builds a bevel's surface behind the wavefront. Each moving edge sweeps a strip, and trails a chain of the nodes
// that still need triangles. A new node joins one end of the chain and clips the ears that it sees.
#pragma once

#include <cstdint>

#include "../../core/array.hpp"
#include "../loops.hpp"
#include "../rim.hpp"
#include "nodes.hpp"
#include "profile.hpp"
#include "vec2d.hpp"

namespace glyphmesh::detail {

class Slopes {
public:
    // The ends of a strip, in its loop's direction.
    enum End : std::uint8_t { start, finish };

    // Where a strip's shading and u come from: the outline edge between two columns.
    struct Source {
        Vec2d direction;
        std::uint32_t column;  // at its start
        // How fast the columns' normals and u travel along the edge as it moves in.
        float start_drift;
        float finish_drift;
        bool is_mitre;  // an edge of no length that blunts the corner at `column`
    };
    struct Node {
        Vec2d exact;
        BevelPoint at;
    };

    Slopes(const BevelShape& shape, Slice<const Column> columns, Arena& arena)
        : vertices(arena),
          triangles(arena),
          thickness_(shape.thickness),
          columns_(columns),
          strips_(arena),
          links_(arena),
          placer_(shape.levels, vertices, arena) {}

    Array<SlopeVertex> vertices;
    Array<Triangle> triangles;
    bool turned_over = false;  // some triangle is, so this attempt has gone wrong

    // Room for strokes that close just before the last ring, so that arrays seldom move and leave a copy behind.
    [[nodiscard]] bool reserve(std::uint32_t strip_count, std::uint32_t vertex_rows, std::uint32_t bands) {
        const std::size_t count = strip_count + std::size_t{8};
        return vertices.reserve(std::size_t{columns_.size} * (vertex_rows - 1) + 3 * count + count / 8) &&
               triangles.reserve(count * (2 * bands + 1)) && strips_.reserve(count + count / 16) &&
               links_.reserve(2 * count + count / 4) && placer_.make_room(strip_count * bands + 16);
    }
    // Must come before each node, which may then join up to four strips.
    [[nodiscard]] bool make_room() {
        constexpr std::uint32_t most = 4;
        return vertices.make_room(most) && links_.make_room(most + 1) && strips_.make_room(1) && placer_.make_room(1);
    }
    [[nodiscard]] bool out_of_room() const { return out_of_room_; }
    std::uint32_t take_collisions() { return placer_.take_collisions(); }

    // Later nodes lie this share of the way from one ring to the next.
    void move_to(const Ring& lower, const Ring& upper, double share) {
        inset_ = lower.inset + (upper.inset - lower.inset) * share;
        placer_.set_height((lower.height + (upper.height - lower.height) * share) / thickness_);
        v_ = static_cast<float>((lower.distance + (upper.distance - lower.distance) * share) / grid_per_em);
        const Vec2d normal = unit(lower.normal_above * (1 - share) + upper.normal_below * share);
        lean_ = greater(static_cast<float>(normal.x), 1e-12F);  // tangents need its direction, even on the cap's edge
        rise_ = static_cast<float>(normal.y);
    }

    Node add_node(const Vec2d& at) { return {at, placer_.place(at)}; }
    [[nodiscard]] Node outline_node(Vec2d jittered, std::uint32_t column) const {
        return {jittered, {columns_[column].at.x, columns_[column].at.y, -1}};
    }

    // A strip with no chain yet. There must be room.
    std::uint32_t add_strip(const Source& source) {
        const Strip strip{source, no_index, finish};
        if (free_strip_ != no_index)
            return std::exchange(free_strip_, std::exchange(strips_[free_strip_], strip).newest);
        strips_.push_reserved(strip);
        return strips_.size() - 1;
    }
    [[nodiscard]] Source& source(std::uint32_t strip) const { return strips_[strip].source; }

    // A node on the trace of a smooth point of the outline: one vertex serves the strips on both sides.
    std::uint32_t add_smooth_vertex(const Node& node, std::uint32_t column) {
        return add_vertex(node, columns_[column].normal, columns_[column].u);
    }

    // Between the traces of the edge's ends, the normal and u are blended; beyond them u goes on undistorted.
    std::uint32_t add_vertex(const Node& node, std::uint32_t strip) {
        const Source& edge = source(strip);
        const Column& first = columns_[edge.column];
        const Vec2 direction{static_cast<float>(edge.direction.x), static_cast<float>(edge.direction.y)};
        const auto inset = static_cast<float>(inset_);
        const float along =
            (node.at.x - first.at.x) * direction.x + (node.at.y - first.at.y) * direction.y - edge.start_drift * inset;
        constexpr float em_per_step = 1.0F / grid_per_em;
        const Column& last = columns_[edge.column + 1];
        if (edge.is_mitre || first.normal == last.normal) {
            return add_vertex(node, edge.is_mitre ? Vec2{direction.y, -direction.x} : first.normal,
                              first.u + along * em_per_step);
        }

        const float length = (last.at.x - first.at.x) * direction.x + (last.at.y - first.at.y) * direction.y;
        const float width = greater(length + (edge.finish_drift - edge.start_drift) * inset, 0.25F);
        const float share = clamp(along / width, 0.0F, 1.0F);
        const Vec2 blend{first.normal.x + (last.normal.x - first.normal.x) * share,
                         first.normal.y + (last.normal.y - first.normal.y) * share};
        const float blend_length = length_of(blend);
        const Vec2 normal = blend_length > 0.125F ? Vec2{blend.x / blend_length, blend.y / blend_length}
                                                  : Vec2{direction.y, -direction.x};
        return add_vertex(node, normal, first.u + (last.u - first.u) * share + (along - share * width) * em_per_step);
    }

    // Adds a vertex to one end of a strip's chain. At the newest node's end it clips the convex ears. From the other
    // end it sees the whole chain, of which only the newest node stays.
    void extend(std::uint32_t strip_id, End end, const Vec2d& at, std::uint32_t vertex) {
        Strip& strip = strips_[strip_id];
        const bool across = strip.newest_end != end;
        std::uint32_t kept = strip.newest;
        for (std::uint32_t link = kept; link != no_index && links_[link].older != no_index;) {
            const std::uint32_t older = links_[link].older;
            const Link& first = links_[strip.newest_end == start ? link : older];
            const Link& second = links_[strip.newest_end == start ? older : link];
            if (cross(second.at - first.at, at - first.at) <= 0) {
                if (!across) break;
                turned_over |= is_turned_over(first.at, second.at, at);
            }
            out_of_room_ |= !triangles.push({{first.vertex, second.vertex, vertex}});
            if (!across) release(std::exchange(kept, older));
            link = older;
        }
        if (across && kept != no_index) release_chain(std::exchange(links_[kept].older, no_index));
        strip.newest = add_link({at, vertex, kept});
        strip.newest_end = end;
    }
    void extend(std::uint32_t strip, End end, const Node& node) {
        extend(strip, end, node.exact, add_vertex(node, strip));
    }

    // The strip's edge has shrunk to the node.
    void close(std::uint32_t strip, const Node& node) {
        extend(strip, opposite(strips_[strip].newest_end), node);
        release_chain(std::exchange(strips_[strip].newest, std::exchange(free_strip_, strip)));
    }

    // The node has cut the strip's edge in two. Gives the strips before and after it.
    struct Halves {
        std::uint32_t before;
        std::uint32_t after;
    };
    Halves split(std::uint32_t strip, const Node& node) {
        const End newest = strips_[strip].newest_end;
        const Link shared = links_[strips_[strip].newest];
        const std::uint32_t vertex = add_vertex(node, strip);
        const std::uint32_t fresh = add_strip(source(strip));
        extend(fresh, newest, shared.at, shared.vertex);
        extend(fresh, opposite(newest), node.exact, vertex);
        extend(strip, newest, node.exact, vertex);
        return newest == start ? Halves{fresh, strip} : Halves{strip, fresh};
    }

    // Just after a ring, a chain is its two nodes on the ring. This is the vertex of one, which may be replaced.
    [[nodiscard]] std::uint32_t& ring_vertex(std::uint32_t strip, End end) const {
        Link& newest = links_[strips_[strip].newest];
        return end == strips_[strip].newest_end ? newest.vertex : links_[newest.older].vertex;
    }

private:
    struct Link {
        Vec2d at;  // exact, since rounding would hide a convex ear behind a tiny edge
        std::uint32_t vertex;
        std::uint32_t older;  // the next link of the chain, or of the free list
    };
    struct Strip {
        Source source;
        std::uint32_t newest;
        End newest_end;
    };

    static End opposite(End end) { return end == start ? finish : start; }

    std::uint32_t add_vertex(const Node& node, Vec2 outward, float u) {
        vertices.push_reserved({node.at, {outward.x * lean_, outward.y * lean_, rise_}, {u, v_}});
        return vertices.size() - 1;
    }

    std::uint32_t add_link(const Link& link) {
        if (free_link_ == no_index) {
            links_.push_reserved(link);
            return links_.size() - 1;
        }
        return std::exchange(free_link_, std::exchange(links_[free_link_], link).older);
    }
    void release(std::uint32_t link) { links_[link].older = std::exchange(free_link_, link); }
    void release_chain(std::uint32_t link) {
        while (link != no_index) release(std::exchange(link, links_[link].older));
    }

    double thickness_;
    Slice<const Column> columns_;
    Array<Strip> strips_;
    Array<Link> links_;
    std::uint32_t free_strip_ = no_index;  // a list through Strip::newest
    std::uint32_t free_link_ = no_index;
    NodePlacer placer_;
    bool out_of_room_ = false;

    double inset_ = 0;
    float lean_ = 1;
    float rise_ = 0;
    float v_ = 0;
};

}  // namespace glyphmesh::detail
