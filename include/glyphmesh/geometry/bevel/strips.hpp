// Builds a bevel's facets behind the wavefront. Each moving edge sweeps a strip, and has a latest node at either end.
// Events leave a trail of nodes along one side, which get their facets as in the sweep of a monotone polygon.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "pool.hpp"
#include "relief.hpp"
#include "vec2d.hpp"

namespace glyphmesh::detail {

class Strips {
public:
    // The ends of a strip, in its loop's direction.
    enum End : std::uint8_t { start, finish };

    struct Node {
        Vec2d exact;  // since rounding would hide a convex ear behind a tiny edge
        std::uint32_t number;
    };

    // The relief has room for so many nodes, and for a facet for every time that one of them joins or closes a strip.
    Strips(Relief& relief, std::uint32_t node_room, Arena& arena)
        : relief_(relief), node_room_(node_room), strips_(arena), links_(arena) {}

    [[nodiscard]] bool reserve(std::uint32_t strip_count) {
        return strips_.reserve(strip_count) && links_.reserve(strip_count / 16 + 8);
    }
    // Both must come before each node, which may then join up to four strips and split one.
    [[nodiscard]] bool is_full() const { return relief_.nodes.size == node_room_; }
    [[nodiscard]] bool make_room() { return links_.make_room(4) && strips_.make_room(1); }

    // The facets that are added from now on belong to this band.
    void enter_band(std::uint32_t band) { band_ = band; }

    // `share` is how far the front has come across the band.
    Node add_node(const Vec2d& at, double share, std::uint32_t trace = no_index) {
        const auto rounded = [](double value) { return round_to_integer<std::int32_t>(clamp(value, -0x1p29, 0x1p29)); };
        const std::uint32_t number = relief_.nodes.size++;
        relief_.nodes[number] = {{rounded(at.x), rounded(at.y)}, static_cast<float>(band_ + share), trace};
        return {at, number};
    }

    // From one node to another, which are the same for an edge of a fan. There must be room.
    std::uint32_t add_strip(Vec2d direction, std::uint32_t slope, std::uint32_t from, std::uint32_t to) {
        return strips_.add({direction, slope, {from, to}, no_index});
    }
    [[nodiscard]] Vec2d direction(std::uint32_t strip) const { return strips_[strip].direction; }
    [[nodiscard]] std::uint32_t slope(std::uint32_t strip) const { return strips_[strip].slope; }

    // One end of the strip has reached the node.
    GLYPHMESH_COLD void extend(std::uint32_t number, End end, const Node& node) {
        Strip& strip = strips_[number];
        if (has_trail_at(strip, end)) {
            clip_convex_ears(strip, end, node);
        } else {
            clip_all(strip, node.number);
        }
        strip.ends[end] = node.number;
        strip.trail = links_.add({node.exact, node.number, strip.trail});
    }

    // The same, when the other end reaches the same ring just before or just after. That leaves no trail.
    void extend_to_ring(std::uint32_t number, End end, const Node& node) {
        Strip& strip = strips_[number];
        if (strip.trail == no_index) {
            clip_base(strip, node.number);
        } else if (has_trail_at(strip, end)) {
            return extend(number, end, node);
        } else {
            clip_trail(strip, node.number);
        }
        strip.ends[end] = node.number;
    }

    GLYPHMESH_BEGIN_COLD

    // The strip's edge has shrunk to the node.
    void close(std::uint32_t number, const Node& node) {
        clip_all(strips_[number], node.number);
        strips_.release(number);
    }

    // The node has cut the strip's edge in two. Gives the strips before and after it. The trail stays with the half
    // at the other end, which can see all of it.
    struct Halves {
        std::uint32_t before;
        std::uint32_t after;
    };
    Halves split(std::uint32_t number, const Node& node) {
        const End side = has_trail_at(strips_[number], start) ? start : finish;
        const std::uint32_t shared = strips_[number].ends[side];
        const std::uint32_t fresh = add_strip(direction(number), slope(number), shared, shared);
        extend(fresh, opposite(side), node);
        extend(number, side, node);
        return side == start ? Halves{fresh, number} : Halves{number, fresh};
    }

    GLYPHMESH_END_COLD

private:
    struct Link {
        Vec2d at;
        std::uint32_t node;
        std::uint32_t older;
    };
    struct Strip {
        Vec2d direction;
        std::uint32_t slope;
        std::uint32_t ends[2];  // the latest nodes
        std::uint32_t trail;    // the link of one of those, or no_index. Past its oldest link lies the other.
    };

    static End opposite(End end) { return end == start ? finish : start; }
    [[nodiscard]] bool has_trail_at(const Strip& strip, End end) const {
        return strip.trail != no_index && links_[strip.trail].node == strip.ends[end];
    }

    // For a node on the trail's side.
    void clip_convex_ears(Strip& strip, End side, const Node& node) {
        while (strip.trail != no_index && is_convex_ear(strip, side, node.exact)) {
            const std::uint32_t older = links_[strip.trail].older;
            clip_newest(strip, side, older != no_index ? links_[older].node : strip.ends[opposite(side)], node.number);
        }
    }

    // At the trail's newest node, if it goes on to `next`.
    [[nodiscard]] bool is_convex_ear(const Strip& strip, End side, Vec2d next) const {
        const Link& newest = links_[strip.trail];
        const double sign = side == start ? 1 : -1;
        const Vec2d forward = next - newest.at;
        if (newest.older != no_index) return sign * cross(links_[newest.older].at - newest.at, forward) > 0;

        // The other end is known only on the grid, which is too coarse where the trail doubles back along a ridge.
        // But the three nodes came in order, so it is enough to know which way it doubles back.
        const Vec2d backward = to_doubles(relief_.nodes[strip.ends[opposite(side)]].at) - newest.at;
        const double inward = sign * dot(strip.direction, forward);
        if (inward * sign * dot(strip.direction, backward) > 0) return inward > 0;
        return sign * cross(backward, forward) > 0;
    }

    // For a node that sees the whole trail.
    void clip_all(Strip& strip, std::uint32_t apex) {
        return strip.trail != no_index ? clip_trail(strip, apex) : clip_base(strip, apex);
    }

    void clip_base(const Strip& strip, std::uint32_t apex) {
        if (strip.ends[start] != strip.ends[finish]) add_facet(strip, strip.ends[start], strip.ends[finish], apex);
    }

    void clip_trail(Strip& strip, std::uint32_t apex) {
        const End side = has_trail_at(strip, start) ? start : finish;
        while (strip.trail != no_index) {
            const std::uint32_t older = links_[strip.trail].older;
            clip_newest(strip, side, older != no_index ? links_[older].node : strip.ends[opposite(side)], apex);
        }
    }

    void clip_newest(Strip& strip, End side, std::uint32_t older_node, std::uint32_t apex) {
        const Link newest = links_[strip.trail];
        links_.release(strip.trail);
        strip.trail = newest.older;
        add_facet(strip, side == start ? newest.node : older_node, side == start ? older_node : newest.node, apex);
    }

    void add_facet(const Strip& strip, std::uint32_t from, std::uint32_t to, std::uint32_t apex) {
        const std::uint32_t number = relief_.labels.size++;
        relief_.facets.size = number + 1;
        relief_.labels[number] = FacetLabel::of(strip.slope, band_);
        relief_.facets[number] = {{to, apex, from}};
    }

    Relief& relief_;
    std::uint32_t node_room_;
    Pool<Strip, &Strip::trail> strips_;
    Pool<Link, &Link::older> links_;
    std::uint32_t band_ = 0;
};

}  // namespace glyphmesh::detail
