// Finds the pieces of a plane graph that have filled area on one side and none on the other.
#pragma once

#include <cstdint>

#include "contacts.hpp"
#include "snap_rounding.hpp"

namespace glyphmesh::detail {

enum class FillRule : std::uint8_t {
    non_zero,  // as fonts are drawn
    positive,  // for simple loops with patches that add and take away
    twice,     // what two sets of simple loops have in common
};

class BoundarySweep {
public:
    BoundarySweep(const PlaneGraph& graph, FillRule rule, Budget& budget, Arena& arena)
        : graph_(graph), rule_(rule), budget_(budget), active_(arena), leaving_(arena), spokes_(arena) {}

    // Adds the boundary to `edges`, with the filled side on the left, and patches of `patch_width` for its contacts.
    // Notes in `successors` where the boundary goes from each node. True if there was no contact.
    Result<bool> run(std::int32_t patch_width, Array<Edge>& edges, Slice<std::uint32_t> successors) {
        for (std::uint32_t& successor : successors) successor = no_index;
        bool untouched = true;
        for (std::uint32_t node = 0; node < graph_.nodes.size; ++node) {
            const Point at = graph_.nodes[node].at;
            const std::uint32_t first = count_below(at);
            std::uint32_t last = first;
            while (last < active_.size() && active_[last].end == node) ++last;
            if (!gather_leaving(node)) return out_of_memory;
            if (!budget_.spend(active_.size() / 4 + std::uint64_t{leaving_.size()} * leaving_.size()))
                return too_tangled;
            wind_leaving(first > 0 ? active_[first - 1].winding : 0);

            spokes_.clear();
            if (!spokes_.make_room(leaving_.size() + last - first) || !edges.make_room(leaving_.size()))
                return out_of_memory;
            for (const Crossed& piece : leaving_) {
                if (piece.side == Side::neither) continue;
                const bool outgoing = piece.side == Side::above;
                spokes_.push_reserved({piece.along, outgoing});
                edges.push_reserved(outgoing ? Edge{at, at + piece.along} : Edge{at + piece.along, at});
                successors[outgoing ? node : piece.end] = outgoing ? piece.end : node;
            }
            for (std::uint32_t i = last; i-- > first;) {
                if (active_[i].side == Side::neither) continue;
                spokes_.push_reserved({active_[i].start - at, active_[i].side == Side::below});
            }
            if (spokes_.size() > 2) {
                untouched = false;
                if (!patch_contact(at, spokes_.slice(), patch_width, edges)) return out_of_memory;
            }

            if (!active_.splice(first, last - first, leaving_.size())) return out_of_memory;
            for (std::uint32_t i = 0; i < leaving_.size(); ++i) active_[first + i] = leaving_[i];
        }
        return untouched;
    }

private:
    enum class Side : std::uint8_t { neither, above, below };  // which one alone is filled

    // A piece that the sweep line crosses.
    struct Crossed {
        Point start;
        Point along;
        std::uint32_t end;
        std::int32_t winding;  // of the area above it; until wind_leaving, only its own share
        Side side;
    };

    [[nodiscard]] bool fills(std::int32_t winding) const {
        return rule_ == FillRule::non_zero ? winding != 0 : winding > (rule_ == FillRule::twice ? 1 : 0);
    }

    [[nodiscard]] std::uint32_t count_below(Point p) const {
        std::uint32_t low = 0;
        for (std::uint32_t count = active_.size(); count > 0;) {
            const Crossed& piece = active_[low + count / 2];
            const bool below = cross(piece.along, p - piece.start) > 0;
            low += below ? count / 2 + 1 : 0;
            count = below ? (count - 1) / 2 : count / 2;
        }
        return low;
    }

    // The node's pieces from the bottom up, with those that coincide joined.
    bool gather_leaving(std::uint32_t node) {
        leaving_.clear();
        const Point at = graph_.nodes[node].at;
        for (std::uint32_t id = graph_.nodes[node].first_piece; id != no_index; id = graph_.pieces[id].sibling) {
            const PlaneGraph::Piece& piece = graph_.pieces[id];
            const Point along = graph_.nodes[piece.end].at - at;
            std::uint32_t place = 0;
            while (place < leaving_.size() && cross(leaving_[place].along, along) > 0) ++place;
            if (!budget_.spend(leaving_.size())) return true;
            if (place < leaving_.size() && leaving_[place].end == piece.end) {
                leaving_[place].winding += piece.winding;
                continue;
            }
            if (!leaving_.splice(place, 0, 1)) return false;
            leaving_[place] = {at, along, piece.end, piece.winding, Side::neither};
        }
        return true;
    }

    void wind_leaving(std::int32_t below) {
        for (Crossed& piece : leaving_) {
            piece.winding += below;
            if (fills(piece.winding) != fills(below)) piece.side = fills(below) ? Side::below : Side::above;
            below = piece.winding;
        }
    }

    PlaneGraph graph_;
    FillRule rule_;
    Budget& budget_;
    Array<Crossed> active_;  // from the bottom up
    Array<Crossed> leaving_;
    Array<Spoke> spokes_;
};

}  // namespace glyphmesh::detail
