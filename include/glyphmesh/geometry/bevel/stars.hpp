// The facets round each node, kept up to date while they change. Corner c is corner c % 3 of facet c / 3.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/budget.hpp"
#include "relief.hpp"

namespace glyphmesh::detail {

// These lists are quicker to build than twins, and most of them are never read.
class Stars {
public:
    // A facet, as one of its nodes sees it. The two others follow counter-clockwise.
    struct Wedge {
        std::uint32_t corner;
        std::uint32_t next;
        std::uint32_t previous;

        [[nodiscard]] std::uint32_t facet() const { return corner / 3; }
        [[nodiscard]] bool has(std::uint32_t node) const { return next == node || previous == node; }
    };

    // Goes round one node, and pays for each step.
    class Walk {
    public:
        Walk(const Stars& stars, std::uint32_t corner) : stars_(stars), corner_(corner) {}
        [[nodiscard]] Walk begin() const { return *this; }
        [[nodiscard]] static std::uint32_t end() { return no_index; }
        bool operator==(std::uint32_t corner) const { return corner_ == corner; }
        Wedge operator*() const { return stars_.wedge(corner_); }
        void operator++() {
            stars_.budget_.spend();
            corner_ = stars_.following_[corner_];
        }

    private:
        const Stars& stars_;
        std::uint32_t corner_;
    };

    Stars(Slice<ReliefFacet> facets, Budget& budget) : facets_(facets), budget_(budget) {}

    [[nodiscard]] bool build(std::uint32_t node_count, Arena& arena) {
        if (!allocate(arena, node_count, first_) || !allocate(arena, std::size_t{3} * facets_.size, following_))
            return false;
        for (std::uint32_t& first : first_) first = no_index;
        std::uint32_t corner = 0;
        for (const Triangle& facet : facets_) {
            for (const std::uint32_t node : facet.corner) {
                if (facet.corner[0] != no_index) link(corner, node);
                ++corner;
            }
        }
        return true;
    }

    [[nodiscard]] Walk around(std::uint32_t node) const { return {*this, first_[node]}; }
    [[nodiscard]] bool is_bare(std::uint32_t node) const { return first_[node] == no_index; }
    [[nodiscard]] std::uint32_t node_at(std::uint32_t corner) const { return facets_[corner / 3].corner[corner % 3]; }
    [[nodiscard]] Wedge wedge(std::uint32_t corner) const {
        const auto [a, b, c] = facets_[corner / 3].corner;
        const std::uint32_t which = corner % 3;
        return which == 0 ? Wedge{corner, b, c} : which == 1 ? Wedge{corner, c, a} : Wedge{corner, a, b};
    }

    // The corner at which this edge starts, or no_index.
    [[nodiscard]] std::uint32_t find_edge(std::uint32_t from, std::uint32_t to) const {
        for (const Wedge wedge : around(from))
            if (wedge.next == to) return wedge.corner;
        return no_index;
    }

    GLYPHMESH_BEGIN_COLD

    void move(std::uint32_t corner, std::uint32_t node) {
        unlink(corner);
        facets_[corner / 3].corner[corner % 3] = node;
        link(corner, node);
    }

    void remove(std::uint32_t facet) {
        for (std::uint32_t corner = 3 * facet; corner < 3 * facet + 3; ++corner) unlink(corner);
        facets_[facet].corner[0] = no_index;
    }

    GLYPHMESH_END_COLD

private:
    void link(std::uint32_t corner, std::uint32_t node) {
        following_[corner] = first_[node];
        first_[node] = corner;
    }
    void unlink(std::uint32_t corner) {
        std::uint32_t* place = &first_[node_at(corner)];
        for (; *place != corner; place = &following_[*place]) budget_.spend();
        *place = following_[corner];
    }

    Slice<ReliefFacet> facets_;
    Budget& budget_;
    Slice<std::uint32_t> first_;      // for each node, a corner at it
    Slice<std::uint32_t> following_;  // for each corner, another at the same node
};

}  // namespace glyphmesh::detail
