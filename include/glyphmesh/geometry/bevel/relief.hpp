// A bevel and its cap as a height field: facets that tile the region, seen from the front, and a height at each node.
//
// The facets' edges pair up by construction, and those left over are the outline. So if every facet runs
// counter-clockwise, they cover the region exactly once, and no choice of heights can make two of them cross. Nodes lie
// on the grid, where that is decided exactly. It is the whole proof that a bevel does not cross itself.
//
// Most slopes are regular: they meet no event, and are a plain column of quadrilaterals from the outline to the cap.
// Their facets follow from the numbers of their nodes, so only those of the other slopes are listed.
#pragma once

#include <cstdint>

#include "../../api/vectors.hpp"
#include "../../core/array.hpp"
#include "../../core/attributes.hpp"
#include "../loops.hpp"

namespace glyphmesh::detail {

// A slope is what one edge of the front sweeps. Slope i leaves point i of the outline. The rest have no length at
// first, and fan out from corners.
struct FanEdge {
    Vec2 direction;
    std::uint32_t previous;  // the point before the corner
    std::uint32_t point;
};

// Which slope swept a facet, and in which band. Band i lies between rings i and i + 1.
struct FacetLabel {
    static constexpr std::uint32_t band_bits = 0x7F;
    static constexpr std::uint32_t mended_bit = 0x80;
    std::uint32_t bits;

    static FacetLabel of(std::uint32_t slope, std::uint32_t band) { return {slope << 8U | band}; }
    static FacetLabel of_cap() { return {no_index}; }
    [[nodiscard]] bool is_cap() const { return bits == no_index; }
    [[nodiscard]] std::uint32_t slope() const { return bits >> 8U; }
    [[nodiscard]] std::uint32_t band() const { return bits & band_bits; }
    [[nodiscard]] bool is_mended() const { return (bits & mended_bit) != 0; }
};

// One that is gone has no_index for its first corner.
struct ReliefFacet : Triangle {
    FacetLabel label;
};

// The path of a point of the outline, as the front moves in.
struct Trace {
    // On so many rings, its node is a corner of the two slopes beside the point and of no other.
    std::uint8_t rings;
    // Whether each of those is regular.
    bool before_is_regular;
    bool after_is_regular;
    bool is_wanted;  // mending would move its nodes, so both slopes should be listed
};

// A regular slope's two facets in one band. The next ring's nodes are numbered `step` higher than `from` and `to`.
struct BandFacets {
    Triangle lower;
    Triangle upper;

    BandFacets(std::uint32_t from, std::uint32_t to, std::uint32_t step)
        : lower{{to, from + step, from}}, upper{{to, to + step, from + step}} {}
};

// Of one step towards a relief. After `lost` another jitter may do better, and after `overflowed` more room.
enum class ReliefOutcome : std::uint8_t { done, lost, overflowed, no_memory };

struct Relief {
    Slice<FanEdge> fan_edges;  // the slopes after those of the outline
    Slice<Trace> traces;       // for each point of the outline
    // First come the rings, from the outline on. Each has `ring_size` places, one for each corner that the front may
    // have, and a trace keeps the place of its point. The nodes of events follow.
    Slice<Point> nodes;
    Slice<float> late_rungs;    // of the nodes from `first_late` on
    Slice<ReliefFacet> facets;  // those that are listed, and the cap's
    Slice<Triangle> cap_room;   // enough for the cap's facets, and otherwise unused
    std::uint32_t ring_size = 0;
    std::uint32_t first_on_top = 0;  // the first node of the last ring
    std::uint32_t first_late = 0;    // those before it lie on their rings
    // Somewhere the region is too thin for a node, and an edge joins two points of the outline directly.
    bool has_chord = false;

    [[nodiscard]] bool is_on_outline(std::uint32_t node) const { return node < ring_size; }
    [[nodiscard]] bool is_cap(std::uint32_t facet) const { return facets[facet].label.is_cap(); }
    [[nodiscard]] bool is_gone(std::uint32_t facet) const { return facets[facet].corner[0] == no_index; }

    // The number of the last ring that the front had passed, plus its share of the way to the next.
    [[nodiscard]] float rung(std::uint32_t node) const {
        const std::uint32_t ring = node / ring_size;
        return node < first_late ? static_cast<float>(ring) : late_rungs[node - first_late];
    }

    // The point whose place on a ring the node has, or no_index.
    [[nodiscard]] std::uint32_t point_of(std::uint32_t node) const {
        const std::uint32_t place = node % ring_size;
        return node - place <= first_on_top && place < traces.size ? place : no_index;
    }

    // Whether the node is a corner of facets that are not listed.
    [[nodiscard]] bool is_on_regular_slope(std::uint32_t node) const {
        const std::uint32_t point = point_of(node);
        return point != no_index && (traces[point].before_is_regular || traces[point].after_is_regular);
    }

    // Notes that the node is not on a trace, nor any that comes later in its place.
    void end_trace_at(std::uint32_t node) const {
        if (const std::uint32_t point = point_of(node); point != no_index)
            traces[point].rings = lesser(traces[point].rings, static_cast<std::uint8_t>(node / ring_size));
    }

    // Makes the regular slope between two points like any other, and adds its facets in the first `bands`. False when
    // memory runs out.
    [[nodiscard]] GLYPHMESH_COLD bool list_slope(std::uint32_t from, std::uint32_t to, std::uint32_t bands,
                                                 Array<ReliefFacet>& listed) const {
        if (!listed.make_room(std::size_t{2} * bands)) return false;
        traces[from].after_is_regular = traces[to].before_is_regular = false;
        for (std::uint32_t band = 0; band < bands; ++band) {
            const auto [lower, upper] = BandFacets(from + band * ring_size, to + band * ring_size, ring_size);
            listed.push_reserved({lower, FacetLabel::of(from, band)});
            listed.push_reserved({upper, FacetLabel::of(from, band)});
        }
        return true;
    }
};

}  // namespace glyphmesh::detail
