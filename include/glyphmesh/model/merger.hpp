// Unites the items of a text that touch, into one flat for each look.
#pragma once

#include <cstdint>
#include <span>

#include "../core/attributes.hpp"
#include "../core/function_ref.hpp"
#include "flat.hpp"
#include "touching.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Gets flats that lie about one pen, and touch no others. Where they overlap, the first has the place.
using FlatsVisitor = FunctionRef<Result<>(Slice<const Flat>)>;

inline Result<> visit_masked(const Flat& flat, const Call& call, FlatsVisitor visit) {
    if (!call.options.mask) return visit({&flat, 1});
    GLYPHMESH_LET(seen, masked(flat, call));
    return visit({&seen, 1});
}

// All that it allocates lies in the caller's Scopes.
class Merger {
public:
    explicit Merger(const Call& call) : call_(call), members_(call.arena()), boxes_(call.arena()) {}

    // Finds the groups of glyphs that may touch. Call it once, before the others.
    Result<> begin(std::span<const PlacedGlyph> glyphs) {
        if (!members_.reserve(glyphs.size()) || !boxes_.reserve(glyphs.size())) return out_of_memory;
        for (const PlacedGlyph& glyph : glyphs)
            if (const Result<> added = add_member(glyph); !added) return at_glyph(added.error(), glyph);
        const Growth growth = call_.growth();
        std::int32_t spread = 0;
        for (const Member& member : members_)
            spread = greater(spread, spread_of(member.item.look, call_.options, call_.canvas).corners);
        const std::int64_t reach = spread + growth_reach(growth.distance, growth.corners) +
                                   growth_reach((growth.stroke + 1) / 2, growth.corners) +
                                   growth_reach((growth.least_width + 1) / 2, Corners::round);
        GLYPHMESH_LET(order, group_touching(boxes_.slice(), merge_clearance + 2 * reach, call_.arena()));
        order_ = order;
        return {};
    }

    [[nodiscard]] bool done() const { return order_.empty(); }

    // Visits the flats of the next group, after the mask.
    Result<> visit_next_group(FlatsVisitor visit) {
        const std::int64_t key = order_[0].key;
        const Slice<Keyed> group = take_while(order_, [key](const Keyed& entry) { return entry.key == key; });
        const Item& leader = members_[group[0].index].item;
        const Result<> visited =
            group.size == 1 ? visit_masked(flat_of(leader), call_, visit) : visit_looks(group, visit);
        return visited ? visited : at_glyph(visited.error(), *leader.glyph);
    }

private:
    // An item that draws something.
    struct Member {
        Item item;
        std::uint32_t point_count;
        std::uint32_t loop_count;
    };

    // Neighbours are united first and grown together, or a stroke would run through their join.
    [[nodiscard]] Result<const Traced*> find_ungrown(const Item& item) const {
        return find_traced(item, call_.canvas, {}, Hold::until_next_allocation, call_.workspace);
    }

    Result<> add_member(const PlacedGlyph& glyph) {
        Item item;
        GLYPHMESH_TRY(stage_item(glyph, call_, item));
        const Arena::Scope scope(call_.arena());
        GLYPHMESH_LET(traced, find_ungrown(item));
        if (traced->box.empty()) return {};
        members_.push_reserved({item, traced->loops.points.size, traced->loops.ends.size});
        boxes_.push_reserved(box_at(item.pen, traced->box));
        return {};
    }

    // Where looks overlap, the deeper one has the place, and else the earlier one.
    [[nodiscard]] const Look* next_look(Slice<const Keyed> group) const {
        const auto depth = [&](const Look& look) { return depth_of(look, call_.options); };
        const Look* best = nullptr;
        for (const Keyed& entry : group) {
            const Look& look = members_[entry.index].item.look;
            if (entry.key != taken && (best == nullptr || depth(look) > depth(*best))) best = &look;
        }
        return best;
    }

    Result<> visit_looks(Slice<Keyed> group, FlatsVisitor visit) {
        PenBox whole;
        for (const Keyed& entry : group) whole.include(boxes_[entry.index]);
        Array<Flat> flats(call_.arena());
        while (const Look* look = next_look(group)) {
            GLYPHMESH_LET(flat, take_look(*look, group, whole));
            GLYPHMESH_LET(seen, masked(flat, call_));
            if (!flats.push(seen)) return out_of_memory;
        }
        return visit(flats.slice());
    }

    // Unites and grows the members that have the look, about the centre of `whole`, and marks them as taken.
    Result<Flat> take_look(const Look& look, Slice<Keyed> group, const PenBox& whole) {
        Arena& arena = call_.arena();
        Array<const PlacedGlyph*> glyphs(arena);
        for (const Keyed& entry : group) {
            const Item& item = members_[entry.index].item;
            if (item.look == look && !glyphs.push(item.glyph)) return out_of_memory;
        }
        const auto unite_and_grow = [&]() -> Result<Loops> {
            GLYPHMESH_LET(united, unite_look(look, group, whole));
            return apply_growth(united, call_.growth(), call_.canvas.tracing.quality, arena);
        };
        GLYPHMESH_LET(loops, without_scratch(arena, unite_and_grow));
        return Flat{.loops = loops, .pen = whole.centre(), .look = look, .glyphs = {glyphs.data(), glyphs.size()}};
    }

    // Unites the members' simple loops, not their contours: TrueType and CFF wind opposite ways.
    Result<Loops> unite_look(const Look& look, Slice<Keyed> group, const PenBox& whole) {
        LoopCollector collector(call_.arena());
        for (const Keyed& entry : group) {
            const Member& member = members_[entry.index];
            if (member.item.look == look) collector.expect(whole, member.point_count, member.loop_count);
        }
        GLYPHMESH_TRY(collector.reserve());
        for (Keyed& entry : group) {
            const Item& item = members_[entry.index].item;
            if (item.look != look) continue;
            entry.key = taken;
            const Arena::Scope scope(call_.arena());
            GLYPHMESH_LET(traced, find_ungrown(item));
            widen(collector.add(traced->loops, item.pen));
        }
        GLYPHMESH_LET(region, fill(collector.loops(), WindingRule::non_zero, call_.arena()));
        return region.loops;
    }

    // Pens and outlines are rounded apart, which can part glyphs that were drawn to abut, as `__` is. Widening each by
    // a step at its extremes closes that gap.
    static void widen(Slice<Point> points) {
        const GridBox box = bounds_of(points);
        for (Point& point : points) point.x += (point.x == box.high.x ? 1 : 0) - (point.x == box.low.x ? 1 : 0);
    }

    static constexpr std::int64_t taken = -1;  // in place of a member's key in `order_`

    const Call& call_;
    Array<Member> members_;
    Array<PenBox> boxes_;  // one for each member
    Slice<Keyed> order_;   // the members that are still to be visited, keyed by their group
};

inline Result<> visit_alone(const PlacedGlyph& glyph, const Call& call, FlatsVisitor visit) {
    const Arena::Scope scope(call.arena());
    Item item;
    GLYPHMESH_TRY(stage_item(glyph, call, item));
    return visit_masked(flat_of(item), call, visit);
}

// The flats that the options make of the glyphs. They last only for their visit.
inline Result<> for_each_flat(std::span<const PlacedGlyph> glyphs, const Call& call, FlatsVisitor visit) {
    if (!call.options.merge) {
        for (const PlacedGlyph& glyph : glyphs)
            if (const Result<> visited = visit_alone(glyph, call, visit); !visited)
                return at_glyph(visited.error(), glyph);
        return {};
    }
    const Arena::Scope scope(call.arena());
    Merger merger(call);
    GLYPHMESH_TRY(merger.begin(glyphs));
    while (!merger.done()) {
        const Arena::Scope group_scope(call.arena());
        GLYPHMESH_TRY(merger.visit_next_group(visit));
    }
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
