// Mends the listed facets of a relief that rounding to the grid has flattened or turned over.
//
// For each flaw it merges two nodes, flips an edge or nudges a node, taking the first change that helps. Real glyphs
// are done in one pass. Later passes are for outlines with detail as fine as the grid, and dare more and more.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "editor.hpp"
#include "flaws.hpp"

namespace glyphmesh::detail {

class Mender {
public:
    // A gentle mender takes only the passes that real glyphs need.
    enum class Effort : std::uint8_t { gentle, utmost };

    GLYPHMESH_COLD Mender(Relief& relief, Slice<const Ring> rings, const Flaws& flaws, Budget& budget, Arena& arena)
        : relief_(relief),
          blur_(flaws.blur()),
          budget_(budget),
          arena_(arena),
          scope_(arena),
          flaws_(flaws),
          editor_(relief, rings, budget),
          suspects_(arena),
          nudges_(arena) {}

    // It is lost if a flaw remains among the listed facets.
    ReliefOutcome run(Effort effort, std::uint32_t seed) {
        for (const ReliefFacet& facet : relief_.facets) {
            if (facet.corner[0] == no_index || flaws_.area(facet) > flaws_.safe_area()) continue;
            if (flaws_.of(facet) > worst_flaw) return ReliefOutcome::lost;
            suspect(static_cast<std::uint32_t>(&facet - relief_.facets.data));
        }
        // Before it dares to shake, a fresh start from better triangles gets its turn.
        const std::uint32_t utmost_passes = seed == 0 ? first_shaking_pass : most_passes;
        const std::uint32_t passes = effort == Effort::gentle ? first_pass_with_chords : utmost_passes;
        if (!suspects_.empty() &&
            !(editor_.stars.build(relief_.nodes.size, arena_) && nudges_.assign(relief_.nodes.size, 0)))
            return ReliefOutcome::no_memory;
        dice_ = seed;
        for (; pass_ < passes && !suspects_.empty() && !out_of_room_; ++pass_) {
            editor_.tolerance = blur_ * (2 << lesser(pass_, 4 + pass_ / 4));
            editor_.allows_chords = pass_ >= first_pass_with_chords;
            if (pass_ >= first_shaking_pass) shake_suspects();
            mend_suspects();
            if (budget_.exhausted()) return ReliefOutcome::lost;
        }
        if (out_of_room_) return ReliefOutcome::no_memory;
        // Beyond 64 EM the outline itself may be finer than floats, and the grid is all that can be proved.
        for (const std::uint32_t facet : suspects_)
            if (flaws_.has_flaw(facet) &&
                (blur_ == 1 || effort == Effort::gentle || flaws_.area(relief_.facets[facet]) <= 0))
                return ReliefOutcome::lost;
        return ReliefOutcome::done;
    }

private:
    using Wedge = Stars::Wedge;

    static constexpr Flaw worst_flaw = Flaw{4} * flaw_of_a_step;  // more than rounding explains: the front was lost
    // What a random change may add to the flaws round it. More would have to be mended by changing the shape.
    static constexpr std::int32_t worst_shake = 16 * flaw_of_a_step;
    static constexpr std::uint32_t most_passes = 48;
    static constexpr std::uint32_t first_pass_with_chords = 2;
    static constexpr std::uint32_t first_thinning_pass = 4;  // fewer nodes leave more room
    static constexpr std::uint32_t first_shaking_pass = 6;
    static constexpr std::uint32_t most_nudges = 8;  // of one node, or it could walk away and change the shape

    [[nodiscard]] const Stars& stars() const { return editor_.stars; }
    [[nodiscard]] Point& at(std::uint32_t node) const { return relief_.nodes[node]; }
    [[nodiscard]] Flaw flaws_around(std::uint32_t node) const {
        Flaw sum = 0;
        for (const Wedge wedge : stars().around(node)) sum += flaws_.of(relief_.facets[wedge.facet()]);
        return sum;
    }

    GLYPHMESH_BEGIN_COLD

    void suspect(std::uint32_t facet) {
        if (flaws_.has_flaw(facet) && !suspects_.push(facet)) out_of_room_ = true;
    }
    void note_change(std::uint32_t facet) {
        if (!relief_.is_cap(facet)) relief_.facets[facet].label.bits |= FacetLabel::mended_bit;
        suspect(facet);
    }

    // Leaves as suspects those that it could not mend.
    void mend_suspects() {
        std::uint32_t kept = 0;
        for (std::uint32_t i = 0; i < suspects_.size() && budget_.spend(); ++i) {
            const std::uint32_t facet = suspects_[i];
            if (!flaws_.has_flaw(facet)) continue;
            if (mend(facet)) {
                suspect(facet);
            } else {
                suspects_[kept++] = facet;
            }
        }
        suspects_.truncate(kept);
    }

    // Without the freedom to move its corners, a slope's facet would be mended in worse ways. It waits for that.
    [[nodiscard]] bool asks_for_traces(std::uint32_t facet) const {
        bool asks = false;
        for (const std::uint32_t node : relief_.facets[facet].corner)
            if (relief_.is_on_regular_slope(node)) asks = relief_.traces[relief_.point_of(node)].is_wanted = true;
        return asks;
    }

    bool mend(std::uint32_t facet) {
        if (!relief_.is_cap(facet) && asks_for_traces(facet)) return false;
        const std::uint32_t end = 3 * facet + 3;
        for (std::uint32_t corner = 3 * facet; corner < end; ++corner)
            if (merge_tiny_edge(corner)) return true;
        for (std::uint32_t corner = 3 * facet; corner < end; ++corner)
            if (flip(corner, 0)) return true;
        for (const std::uint32_t node : relief_.facets[facet].corner)
            if (merge_away(node, 0)) return true;
        for (const std::uint32_t node : relief_.facets[facet].corner)
            if (nudge(node)) return true;
        return false;
    }

    // Where no single change helps, one is made at random nearby.
    void shake_suspects() {
        const std::uint32_t count = suspects_.size();
        for (std::uint32_t i = 0; i < count && budget_.spend(); ++i) {
            if (!flaws_.has_flaw(suspects_[i])) continue;
            std::uint32_t corner = 3 * suspects_[i] + roll(3);
            const std::uint32_t node = stars().node_at(corner);
            if (roll(2) == 0 && merge_away(node, worst_shake)) continue;
            for (const Wedge wedge : stars().around(node))
                if (roll(8) == 0) corner = wedge.corner;
            // A second flip keeps the first from simply being undone.
            if (flip(corner, worst_shake)) flip(corner, worst_shake);
        }
    }
    std::uint32_t roll(std::uint32_t sides) {
        dice_ = mix(dice_, sides);
        return static_cast<std::uint32_t>(dice_ >> 32U) % sides;
    }

    // Each of these says whether it changed anything. `leeway` is how much worse it may make the flaws round it.

    // Jitter makes a cluster of nodes out of one event. They become one again, whatever that does to their facets.
    bool merge_tiny_edge(std::uint32_t corner) {
        std::uint32_t kept = stars().node_at(corner);
        std::uint32_t gone = stars().wedge(corner).next;
        const Point edge = at(gone) - at(kept);
        if (greater(magnitude(edge.x), magnitude(edge.y)) > blur_) return false;
        if (gone < kept) std::swap(kept, gone);
        if (relief_.is_on_outline(kept)) return false;
        const auto distance_from_ring = [&](std::uint32_t node) {
            const float rung = relief_.rung(node);
            const float share = rung - static_cast<float>(static_cast<std::uint32_t>(rung));
            return lesser(share, 1 - share);
        };
        // The profile bends at rings. Otherwise the older node stays, so that a large cluster gathers in one place.
        const float nearer = distance_from_ring(kept) - distance_from_ring(gone);
        if (nearer > (distance_from_ring(gone) > 0 ? 0.01F : 0)) std::swap(kept, gone);
        if (!editor_.may_merge(gone, kept)) return false;
        merge(gone, kept);
        return true;
    }

    // Into the nearest neighbour that will do.
    bool merge_away(std::uint32_t gone, std::int32_t leeway) {
        if (!editor_.may_move(gone)) return false;
        const Flaw before = flaws_around(gone);
        std::uint32_t best = no_index;
        std::int64_t least_length = INT64_MAX;
        for (const Wedge wedge : stars().around(gone)) {
            const std::uint32_t kept = wedge.next;
            const std::int64_t length = rough_length(at(kept) - at(gone));
            if (length >= least_length || budget_.exhausted()) continue;
            if (!merging_helps(gone, kept, before + leeway)) continue;
            if (!editor_.merging_keeps_shape(gone, kept) || !editor_.may_merge(gone, kept)) continue;
            best = kept;
            least_length = length;
        }
        if (best != no_index) merge(gone, best);
        return best != no_index;
    }

    [[nodiscard]] bool merging_helps(std::uint32_t gone, std::uint32_t kept, Flaw flaws_before) const {
        Flaw flaws = 0;
        bool thins = pass_ >= first_thinning_pass;
        for (const Wedge wedge : stars().around(gone)) {
            if (wedge.has(kept)) continue;
            const Triangle moved{{kept, wedge.next, wedge.previous}};
            flaws += flaws_.of(moved);
            thins = thins && flaws_.area(moved) > 0;
            if (!thins && flaws > flaws_before) return false;
        }
        return true;
    }

    void merge(std::uint32_t gone, std::uint32_t kept) {
        editor_.merge(gone, kept, [&](std::uint32_t facet) { note_change(facet); });
    }

    // The edge that starts at the corner.
    bool flip(std::uint32_t corner, std::int32_t leeway) {
        const Wedge own = stars().wedge(corner);
        const std::uint32_t twin = stars().find_edge(own.next, stars().node_at(corner));
        if (twin == no_index) return false;
        const Triangle& facet = relief_.facets[corner / 3];
        const Triangle& other = relief_.facets[twin / 3];
        ReliefEditor::Quad quad{own, stars().wedge(twin)};
        if (flaws_.area(facet) < flaws_.area(other)) std::swap(quad.larger, quad.smaller);
        const Flaw before = flaws_.of(facet) + flaws_.of(other);
        const Flaw after = flaws_.of(quad.flipped_larger()) + flaws_.of(quad.flipped_smaller());
        if (after >= before + leeway || !editor_.may_flip(quad)) return false;
        editor_.flip(quad);
        note_change(corner / 3);
        note_change(twin / 3);
        return true;
    }

    // To the best point of the grid nearby.
    bool nudge(std::uint32_t node) {
        if (!editor_.may_move(node) || nudges_[node] == most_nudges) return false;
        constexpr Flaw least_partial_gain = flaw_of_a_step / 20;
        const Point home = at(node);
        const auto reach = static_cast<std::int32_t>(lesser(1 + pass_, 3U));
        Point best = home;
        Flaw least = flaws_around(node);
        for (std::int32_t y = -reach; y <= reach; ++y) {
            for (std::int32_t x = -reach; x <= reach && least > 0; ++x) {
                at(node) = home + Point{x * blur_, y * blur_};
                const Flaw flaws = flaws_around(node);
                if (flaws > 0 && flaws > least - least_partial_gain) continue;
                best = at(node);
                least = flaws;
            }
        }
        at(node) = best;
        if (best == home) return false;
        ++nudges_[node];
        for (const Wedge wedge : stars().around(node)) note_change(wedge.facet());
        return true;
    }

    GLYPHMESH_END_COLD

    Relief& relief_;
    std::int32_t blur_;
    Budget& budget_;
    Arena& arena_;
    Arena::Scope scope_;
    const Flaws& flaws_;
    ReliefEditor editor_;
    Array<std::uint32_t> suspects_;  // facets
    Array<std::uint32_t> nudges_;    // for each node, how many it has had
    std::uint32_t pass_ = 0;
    std::uint64_t dice_ = 0;
    bool out_of_room_ = false;
};

}  // namespace glyphmesh::detail
