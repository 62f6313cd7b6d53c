// Small changes to a relief, and the rules that they must keep. The outline and the regular slopes never move. The rim
// of the cap stays a set of loops that do not touch, and no edge of the slopes cuts across from one of its nodes to
// another. The surface moves by no more than a tolerance.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../vec3d.hpp"
#include "profile.hpp"
#include "relief.hpp"
#include "stars.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

class ReliefEditor {
public:
    using Wedge = Stars::Wedge;

    // The two facets at an edge, each seen from the corner at which the edge leaves it.
    struct Quad {
        Wedge larger;
        Wedge smaller;

        [[nodiscard]] Triangle flipped_larger() const { return {{smaller.previous, larger.next, larger.previous}}; }
        [[nodiscard]] Triangle flipped_smaller() const { return {{larger.previous, smaller.next, smaller.previous}}; }
    };

    ReliefEditor(Relief& relief, Slice<const Ring> rings, Budget& budget)
        : stars(relief.facets, budget), relief_(relief), rings_(rings) {}

    Stars stars;
    double tolerance = 0;  // in steps
    bool allows_chords = false;

    [[nodiscard]] bool may_move(std::uint32_t node) const {
        return !relief_.is_on_outline(node) && !relief_.is_on_regular_slope(node);
    }

    [[nodiscard]] bool may_merge(std::uint32_t gone, std::uint32_t kept) const {
        if (!may_move(gone)) return false;
        const bool along_rim = is_on_rim(gone);
        if (along_rim && (!is_rim_edge(gone, kept) || !may_move(kept))) return false;
        std::uint32_t shared_neighbours = 0;
        for (const Wedge wedge : stars.around(gone)) {
            if (wedge.next == kept) continue;
            if (are_joined(kept, wedge.next)) {
                ++shared_neighbours;
            } else if (!along_rim && !may_join(kept, wedge.next)) {
                return false;
            }
        }
        return shared_neighbours <= 2;  // any besides the two at the edge would pinch the surface
    }

    [[nodiscard]] bool merging_keeps_shape(std::uint32_t gone, std::uint32_t kept) const {
        for (const Wedge wedge : stars.around(gone))
            if (!wedge.has(kept) && !is_near_plane(kept, wedge.facet())) return false;
        return true;
    }

    // Calls changed(facet) for each that has a new corner.
    template <class Changed>
    void merge(std::uint32_t gone, std::uint32_t kept, Changed changed) {
        for (const Wedge wedge : stars.around(gone))
            if (wedge.next != kept && are_on_outline(kept, wedge.next) && !are_joined(kept, wedge.next))
                relief_.has_chord = true;
        relief_.end_trace_at(kept);
        while (!stars.is_bare(gone)) {
            const Wedge wedge = *stars.around(gone);
            if (wedge.has(kept)) {
                stars.remove(wedge.facet());
            } else {
                stars.move(wedge.corner, kept);
                changed(wedge.facet());
            }
        }
    }

    [[nodiscard]] bool may_flip(const Quad& quad) const {
        const std::uint32_t a = quad.larger.previous;
        const std::uint32_t b = quad.smaller.previous;
        const bool in_cap = relief_.is_cap(quad.larger.facet());
        if (a == b || in_cap != relief_.is_cap(quad.smaller.facet()) || are_joined(a, b)) return false;
        return in_cap || (may_join(a, b) && is_near_plane(b, quad.larger.facet()));
    }

    // Both facets are then shaded as the larger one was.
    void flip(const Quad& quad) {
        if (!relief_.is_cap(quad.larger.facet())) {
            relief_.has_chord |= are_on_outline(quad.larger.previous, quad.smaller.previous);
            relief_.facets[quad.smaller.facet()].label = relief_.facets[quad.larger.facet()].label;
            relief_.end_trace_at(quad.smaller.previous);
        }
        stars.move(quad.larger.corner, quad.smaller.previous);
        stars.move(quad.smaller.corner, quad.larger.previous);
    }

private:
    [[nodiscard]] bool is_on_rim(std::uint32_t node) const {
        if (relief_.rung(node) < static_cast<float>(rings_.size - 1)) return false;
        for (const Wedge wedge : stars.around(node))
            if (relief_.is_cap(wedge.facet())) return true;
        return false;
    }
    [[nodiscard]] bool is_rim_edge(std::uint32_t a, std::uint32_t b) const {
        const std::uint32_t forward = stars.find_edge(a, b);
        const std::uint32_t backward = stars.find_edge(b, a);
        return forward != no_index && backward != no_index &&
               relief_.is_cap(forward / 3) != relief_.is_cap(backward / 3);
    }
    [[nodiscard]] bool are_on_outline(std::uint32_t a, std::uint32_t b) const {
        return relief_.is_on_outline(greater(a, b));
    }
    [[nodiscard]] bool are_joined(std::uint32_t a, std::uint32_t b) const {
        for (const Wedge wedge : stars.around(b))
            if (wedge.has(a)) return true;
        return false;
    }
    // By a new edge of the slopes.
    [[nodiscard]] bool may_join(std::uint32_t a, std::uint32_t b) const {
        return are_on_outline(a, b) ? allows_chords : !(is_on_rim(a) && is_on_rim(b));
    }

    [[nodiscard]] Vec3d place_of(std::uint32_t node) const {
        const Vec2d at = to_doubles(relief_.nodes[node]);
        return {at.x, at.y, scaled_height_at(rings_, relief_.rung(node))};
    }

    // A sliver's plane is mostly rounding, so it counts as a few steps wider than it is.
    [[nodiscard]] bool is_near_plane(std::uint32_t node, std::uint32_t facet) const {
        const auto [first, second, third] = relief_.facets[facet].corner;
        const Vec3d origin = place_of(first);
        const Vec3d a = place_of(second) - origin;
        const Vec3d b = place_of(third) - origin;
        const Vec3d normal = cross(a, b);
        const double volume = dot(normal, place_of(node) - origin);
        return volume * volume <= tolerance * tolerance * (dot(normal, normal) + 16 * greater(dot(a, a), dot(b, b)));
    }

    Relief& relief_;
    Slice<const Ring> rings_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
