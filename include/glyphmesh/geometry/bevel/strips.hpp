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

    // The relief has room for a node for each event.
    Strips(Relief& relief, Arena& arena) : relief_(relief), strips_(arena), links_(arena), facets_(arena) {}

    [[nodiscard]] bool reserve(std::uint32_t strip_count) { return strips_.reserve(strip_count); }
    // Once it is, facets are missing.
    [[nodiscard]] bool is_out_of_memory() const { return out_of_memory_; }
    [[nodiscard]] bool all_are_regular() const { return all_are_regular_; }
    [[nodiscard]] Slice<ReliefFacet> facets() const { return facets_.slice(); }

    // Must come before each node, which may then join up to four strips and split one.
    [[nodiscard]] bool make_room() { return links_.make_room(4) && strips_.make_room(1); }

    // The facets that are added from now on belong to this band.
    void enter_band(std::uint32_t band) { band_ = band; }

    // For an event. `share` is how far the front has come across the band.
    Node add_node(const Vec2d& at, float share) {
        const std::uint32_t number = relief_.nodes.size++;
        relief_.nodes[number] = nearest_point(at);
        relief_.late_rungs[number - relief_.first_late] = static_cast<float>(band_) + share;
        return {at, number};
    }

    // An event has stopped this corner of the front short of the next ring.
    void end_trace(std::uint32_t corner) const { relief_.end_trace_at((band_ + 1) * relief_.ring_size + corner); }

    // There must be room for either. A regular strip runs from the point that has its slope's number to `to`.
    void add_regular_strip(Vec2d direction, std::uint32_t slope, std::uint32_t to) {
        strips_.push_reserved({direction, slope, {slope, to}, regular});
    }
    std::uint32_t add_strip(Vec2d direction, std::uint32_t slope, std::uint32_t node) {
        return strips_.add({direction, slope, {node, node}, no_index});
    }
    [[nodiscard]] bool is_regular(std::uint32_t strip) const { return strips_[strip].trail == regular; }

    // From now on the strip's facets are listed, and so are those that it has passed over.
    GLYPHMESH_COLD void make_irregular(std::uint32_t number) {
        if (!is_regular(number)) return;
        Strip& strip = strips_[number];
        out_of_memory_ |= !relief_.list_slope(strip.ends[start], strip.ends[finish], band_, facets_);
        for (std::uint32_t& end : strip.ends) end += band_ * relief_.ring_size;
        strip.trail = no_index;
        all_are_regular_ = false;
    }

    [[nodiscard]] Vec2d direction(std::uint32_t strip) const { return strips_[strip].direction; }
    [[nodiscard]] std::uint32_t slope(std::uint32_t strip) const { return strips_[strip].slope; }

    // One end of the strip has reached the node.
    GLYPHMESH_COLD void extend(std::uint32_t number, End end, const Node& node) {
        make_irregular(number);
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
    GLYPHMESH_NOINLINE void extend_to_ring(std::uint32_t number, End end, const Node& node) {
        Strip& strip = strips_[number];
        if (strip.trail == regular) return;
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
        make_irregular(number);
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
        make_irregular(number);
        const End side = has_trail_at(strips_[number], start) ? start : finish;
        const std::uint32_t shared = strips_[number].ends[side];
        const std::uint32_t fresh = add_strip(direction(number), slope(number), shared);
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
        std::uint32_t trail;    // the link of one of those, no_index or `regular`. Past its oldest link lies the other.
    };

    static constexpr std::uint32_t regular = no_index - 1;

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
        const Vec2d backward = to_doubles(relief_.nodes[strip.ends[opposite(side)]]) - newest.at;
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
        out_of_memory_ |= !facets_.push({{{to, apex, from}}, FacetLabel::of(strip.slope, band_)});
    }

    Relief& relief_;
    Pool<Strip, &Strip::trail> strips_;
    Pool<Link, &Link::older> links_;
    Array<ReliefFacet> facets_;
    std::uint32_t band_ = 0;
    bool all_are_regular_ = true;
    bool out_of_memory_ = false;
};

}  // namespace glyphmesh::detail
