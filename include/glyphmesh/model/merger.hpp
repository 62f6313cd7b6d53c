// Unites the items of a text that touch, into flats that do not.
#pragma once

#include <cstdint>
#include <span>

#include "flat.hpp"
#include "spread.hpp"
#include "touching.hpp"

namespace glyphmesh::detail {

// Which differences of Look keep touching items apart.
enum class KeepApart : std::uint8_t { looks, depths, nothing };

// All that it allocates lies in the caller's Scopes.
class Merger {
public:
    Merger(const Call& call, KeepApart keep_apart)
        : call_(call), ungrown_(call.canvas), keep_apart_(keep_apart), members_(call.arena()), boxes_(call.arena()) {
        Tracing tracing = call.canvas.tracing;
        tracing.growth = {};
        ungrown_.trace_with(tracing);
    }

    // Comes first, and finds the groups.
    Result<> begin(std::span<const PlacedGlyph> glyphs) {
        if (!members_.reserve(glyphs.size()) || !boxes_.reserve(glyphs.size())) return out_of_memory;
        for (const PlacedGlyph& glyph : glyphs) {
            Item item;
            const Result<> staged = stage_item(glyph, call_, item);
            const Result<> added = staged ? add_member(item) : staged;
            if (!added) return at_glyph(added.error(), glyph);
        }
        const Growth& growth = call_.canvas.tracing.growth;
        std::int32_t spread = 0;
        for (const Member& member : members_) spread = greater(spread, spread_of(member.item.look, call_).corners);
        const std::int64_t reach = spread + growth_reach(growth.distance, growth.corners) +
                                   growth_reach((growth.stroke + 1) / 2, growth.corners);
        const Result<Slice<Keyed>> order = group_touching(boxes_.slice(), merge_clearance + 2 * reach, call_.arena());
        if (!order) return order.error();
        order_ = *order;
        return {};
    }

    [[nodiscard]] std::uint32_t most_flats() const { return members_.size(); }
    [[nodiscard]] bool done() const { return next_ == order_.size; }

    // Those that draw something, in scratch.
    Result<std::span<const PlacedGlyph>> glyphs() const {
        Array<PlacedGlyph> copies(call_.arena());
        if (!copies.reserve(members_.size())) return out_of_memory;
        for (const Member& member : members_) copies.push_reserved(*member.item.glyph);
        return std::span<const PlacedGlyph>(copies.data(), copies.size());
    }

    // Visits the flats of the next group, after the mask.
    Result<> visit_next_group(FlatVisitor visit) {
        const std::uint32_t first = next_;
        while (!done() && order_[next_].key == order_[first].key) ++next_;
        const Slice<Keyed> group{order_.data + first, next_ - first};
        const auto visit_masked = [&](const Flat& flat) {
            const Result<Flat> seen = masked(flat, call_);
            return seen ? visit(*seen) : seen.error();
        };
        const Item& leader = members_[group[0].index].item;
        const Result<> visited = group.size == 1 ? visit_masked(flat_of(leader)) : visit_looks(group, visit_masked);
        return visited ? visited : at_glyph(visited.error(), *leader.glyph);
    }

private:
    // An item that draws something.
    struct Member {
        Item item;
        std::uint32_t point_count;
        std::uint32_t loop_count;
    };

    // Between flats of different looks. Less could be closed by rounding.
    static constexpr std::int32_t gap = 8;

    Result<> add_member(Item item) {
        const Arena::Scope scope(call_.arena());
        const Result<const Traced*> traced = find_traced(item, ungrown_, Hold::until_next_allocation, call_.workspace);
        if (!traced) return traced.error();
        const auto& [loops, box] = **traced;
        if (box.empty()) return {};
        if (keep_apart_ != KeepApart::looks)
            item.look = {.depth = keep_apart_ == KeepApart::depths ? item.look.depth : std::nullopt};
        members_.push_reserved({item, loops.points.size, loops.ends.size});
        boxes_.push_reserved(box_at(item.pen, box));
        return {};
    }

    // Where looks overlap, the deeper one has the place, and else the earlier one.
    [[nodiscard]] const Look* next_look(Slice<const Keyed> group) const {
        const auto depth = [&](const Look& look) { return look.depth.value_or(depth_of(call_.options)); };
        const Look* best = nullptr;
        for (const Keyed& entry : group) {
            const Look& look = members_[entry.index].item.look;
            if (entry.key != taken && (best == nullptr || depth(look) > depth(*best))) best = &look;
        }
        return best;
    }

    Result<> visit_looks(Slice<Keyed> group, FlatVisitor visit) {
        Arena& arena = call_.arena();
        PenBox whole;
        for (const Keyed& entry : group) whole.include(boxes_[entry.index]);
        Loops covered;
        for (const Look* look = next_look(group); look != nullptr;) {
            Result<Flat> flat = take_look(*look, group, whole);
            if (!flat) return flat.error();
            look = next_look(group);
            const Loops own = flat->loops;
            if (!covered.points.empty()) {
                const Result<Loops> uncovered = subtract(own, covered, arena);
                if (!uncovered) return uncovered.error();
                flat->loops = *uncovered;
            }
            if (look != nullptr) {
                const Result<Loops> more = without_scratch(arena, [&] {
                    const Result<Loops> widened = grow(own, gap, Corners::mitre, ungrown_.tracing.quality, arena);
                    return widened ? unite(covered, *widened, arena) : widened;
                });
                if (!more) return more.error();
                covered = *more;
            }
            GLYPHMESH_TRY(visit(*flat));
        }
        return {};
    }

    // Unites and grows the members that have the look, about the centre of `whole`, and marks them as taken.
    Result<Flat> take_look(const Look& look, Slice<Keyed> group, const PenBox& whole) {
        Arena& arena = call_.arena();
        Array<PlacedGlyph> glyphs(arena);
        for (const Keyed& entry : group) {
            const Item& item = members_[entry.index].item;
            if (item.look == look && !glyphs.push(*item.glyph)) return out_of_memory;
        }
        const Result<Loops> loops = without_scratch(arena, [&] {
            const Result<Loops> united = unite_look(look, group, whole);
            return united ? apply_growth(*united, call_.canvas.tracing, arena) : united;
        });
        if (!loops) return loops.error();
        return Flat{.loops = *loops, .pen = whole.centre(), .look = look, .glyphs = {glyphs.data(), glyphs.size()}};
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
            const Result<const Traced*> traced =
                find_traced(item, ungrown_, Hold::until_next_allocation, call_.workspace);
            if (!traced) return traced.error();
            widen(collector.add((*traced)->loops, item.pen));
        }
        const Result<Region> region = fill(collector.loops(), WindingRule::non_zero, call_.arena());
        return region ? Result<Loops>(region->loops) : region.error();
    }

    // Pens and outlines are rounded apart, which can part glyphs that were drawn to abut, as `__` is. Widening each by
    // a step at its extremes closes that gap.
    static void widen(Slice<Point> points) {
        const GridBox box = bounds_of(points);
        for (Point& point : points) point.x += (point.x == box.high.x ? 1 : 0) - (point.x == box.low.x ? 1 : 0);
    }

    static constexpr std::int64_t taken = -1;  // in place of a member's key in `order_`

    const Call& call_;
    Canvas ungrown_;  // neighbours are united first and grown together, or a stroke would run through their join
    KeepApart keep_apart_;
    Array<Member> members_;
    Array<PenBox> boxes_;  // one for each member
    Slice<Keyed> order_;
    std::uint32_t next_ = 0;
};

// The flats that the options make of the glyphs, short of a plate. Each lasts only for its visit.
inline Result<> for_each_flat(std::span<const PlacedGlyph> glyphs, const Call& call, FlatVisitor visit,
                              KeepApart keep_apart = KeepApart::looks) {
    if (!merges(call.options)) {
        if (!call.options.mask) return for_each_item(glyphs, call, visit);
        return for_each_item(glyphs, call, [&](const Flat& flat) {
            const Result<Flat> seen = masked(flat, call);
            return seen ? visit(*seen) : seen.error();
        });
    }
    const Arena::Scope scope(call.arena());
    Merger merger(call, keep_apart);
    GLYPHMESH_TRY(merger.begin(glyphs));
    while (!merger.done()) {
        const Arena::Scope group_scope(call.arena());
        GLYPHMESH_TRY(merger.visit_next_group(visit));
    }
    return {};
}

}  // namespace glyphmesh::detail
