// Merging, masks and plates: the bodies that are more or less than one whole glyph.
#pragma once

#include <cstdint>

#include "../geometry/booleans.hpp"
#include "placer.hpp"
#include "runs.hpp"

namespace glyphmesh::detail {

class Assembler : public Placer {
public:
    using Placer::Placer;

    static bool merges(const Options& options) { return options.merge || options.plate; }

    // What the mask leaves of the glyph.
    Result<> add_glyph(const PlacedGlyph& glyph) {
        const Result<Pen> pen = pen_of(glyph, frame_, plan_);
        if (!pen) return pen.error();
        if (options_.mask) {
            const Result<Member> member = member_of(glyph);
            if (!member) return member.error();
            if (member->point_count == 0) return {};
            const GridBox seen = window(member->box, *pen);
            if (seen.low.x >= seen.high.x || seen.low.y >= seen.high.y) return {};
            if (seen.low.x > member->box.low.x || seen.low.y > member->box.low.y || seen.high.x < member->box.high.x ||
                seen.high.y < member->box.high.y) {
                const Keyed only{0, 0};
                return add_run({&*member, 1}, {&only, 1});
            }
        }
        return add_whole(glyph, *pen);
    }

    Result<> add_glyphs(std::span<const PlacedGlyph> glyphs) {
        if (merges(options_)) return add_merged(glyphs);
        for (const PlacedGlyph& glyph : glyphs) {
            const Result<> added = add_glyph(glyph);
            if (!added) return at_glyph(added.error(), glyph);
        }
        return {};
    }

    // Masks a region, sets it on its plate if there is one, and passes it on. Nothing of this is cached.
    Result<> add_region(Region region, Pen pen, const PlacedGlyph& glyph) {
        Arena& arena = workspace_.arena;
        if (options_.mask && !region.triangles.empty()) {
            const Result<Region> clipped = clip(region, window(bounds_of(region.loops.points), pen), arena);
            if (!clipped) return clipped.error();
            region = *clipped;
        }
        Solid solid;
        GLYPHMESH_TRY(make_solid(region, plan_.shape, arena, solid));
        if (solid.empty()) return {};
        return options_.plate ? add_plate(solid, pen, glyph) : add_solid(solid, pen, glyph);
    }

private:
    static constexpr std::int64_t merged_reach = std::int64_t{limits::merged_reach_em} * grid_per_em;
    static constexpr Error too_wide{ErrorCode::limit_exceeded, "a merged run or a plate is over 8,192 EM across"};

    [[nodiscard]] Shape flat_shape() const {
        Shape shape = plan_.shape;
        shape.bevel = {};
        return shape;
    }
    Result<const Solid*> flat_solid_of(const PlacedGlyph& glyph) {
        const Shape shape = flat_shape();
        return find_glyph_solid(*glyph.font, glyph.id, shape, shape.hash(), workspace_);
    }

    // The mask about a pen, reaching no more than a little past the box.
    [[nodiscard]] GridBox window(const GridBox& box, Pen pen) const {
        const auto edge = [&](float at, std::int64_t origin, std::int32_t low, std::int32_t high) {
            const double steps = clamp(double{at} / double{plan_.step}, -0x1p60, 0x1p60);
            return static_cast<std::int32_t>(clamp<std::int64_t>(round_to_integer(steps) - origin, low - 2, high + 2));
        };
        const auto corner = [&](Vec2 at) {
            return Point{edge(at.x, pen.x, box.low.x, box.high.x), edge(at.y, pen.y, box.low.y, box.high.y)};
        };
        return {corner(options_.mask->low), corner(options_.mask->high)};
    }

    Result<Member> member_of(const PlacedGlyph& glyph) {
        const Result<Pen> pen = pen_of(glyph, frame_, plan_);
        if (!pen) return pen.error();
        const Arena::Scope scope(workspace_.arena);
        const Result<const Solid*> solid = flat_solid_of(glyph);
        if (!solid) return solid.error();
        const Loops& loops = (*solid)->region.loops;
        return Member{&glyph, *pen, (*solid)->box, loops.points.size, loops.ends.size, 0};
    }

    Result<> add_merged(std::span<const PlacedGlyph> glyphs) {
        const Arena::Scope scope(workspace_.arena);
        Array<Member> members(workspace_.arena);
        if (!members.reserve(glyphs.size())) return out_of_memory;
        for (const PlacedGlyph& glyph : glyphs) {
            const Result<Member> member = member_of(glyph);
            if (!member) return at_glyph(member.error(), glyph);
            if (member->point_count > 0) members.push_reserved(*member);
        }
        const Result<Slice<Keyed>> order = find_runs(members.slice(), workspace_.arena);
        if (!order) return order.error();
        for (std::uint32_t first = 0, last = 0; first < order->size; first = last) {
            while (last < order->size && (options_.plate || (*order)[last].key == (*order)[first].key)) ++last;
            const PlacedGlyph& glyph = *members[(*order)[first].index].glyph;
            const Result<> added = last - first == 1 && !options_.plate
                                       ? add_glyph(glyph)
                                       : add_run(members.slice(), {order->data + first, last - first});
            if (!added) return at_glyph(added.error(), glyph);
        }
        return {};
    }

    // Unites the glyphs' simple loops, not their contours: TrueType and CFF wind opposite ways.
    Result<> add_run(Slice<const Member> members, Slice<const Keyed> run) {
        PlacedGlyph whole = *members[run[0].index].glyph;
        Pen low = members[run[0].index].low();
        Pen high = low;
        std::uint64_t point_count = 0;
        std::size_t loop_count = 0;
        for (const Keyed& entry : run) {
            const Member& member = members[entry.index];
            low = {lesser(low.x, member.low().x), lesser(low.y, member.low().y)};
            high = {greater(high.x, member.high().x), greater(high.y, member.high().y)};
            point_count += member.point_count;
            loop_count += member.loop_count;
            whole.text_begin = lesser(whole.text_begin, member.glyph->text_begin);
            whole.text_end = greater(whole.text_end, member.glyph->text_end);
        }
        if (point_count > limits::loop_points) return too_many_loop_points;
        if (greater(high.x - low.x, high.y - low.y) > 2 * (merged_reach - run_clearance)) return too_wide;
        const Pen centre{(low.x + high.x) / 2, (low.y + high.y) / 2};

        const Arena::Scope scope(workspace_.arena);
        Array<Point> points(workspace_.arena);
        Array<std::uint32_t> ends(workspace_.arena);
        if (!points.reserve(static_cast<std::size_t>(point_count)) || !ends.reserve(loop_count)) return out_of_memory;
        for (const Keyed& entry : run) GLYPHMESH_TRY(append(members[entry.index], centre, run.size > 1, points, ends));
        const Result<Region> region = fill({points.slice(), ends.slice()}, FillRule::non_zero, workspace_.arena);
        if (!region) return region.error();
        return add_region(*region, centre, whole);
    }

    // Pens and outlines are rounded apart, which can part glyphs that were drawn to abut, as `__` is. Widening each
    // by a step at its extremes closes that gap.
    Result<> append(const Member& member, Pen centre, bool widen, Array<Point>& points, Array<std::uint32_t>& ends) {
        const Arena::Scope scope(workspace_.arena);
        const Result<const Solid*> solid = flat_solid_of(*member.glyph);
        if (!solid) return solid.error();
        const Loops& loops = (*solid)->region.loops;
        const Point shift{static_cast<std::int32_t>(member.pen.x - centre.x),
                          static_cast<std::int32_t>(member.pen.y - centre.y)};
        for (const std::uint32_t end : loops.ends) ends.push_reserved(points.size() + end);
        for (const Point p : loops.points) {
            const std::int32_t outward = (p.x == member.box.high.x ? 1 : 0) - (p.x == member.box.low.x ? 1 : 0);
            points.push_reserved(p + shift + Point{widen ? outward : 0, 0});
        }
        return {};
    }

    Result<> add_plate(const Solid& text, Pen pen, const PlacedGlyph& glyph) {
        const Plate& plate = *options_.plate;
        Arena& arena = workspace_.arena;
        const float margin = plate.margin.value_or(options_.size / 4);
        const double margin_steps = double{margin} / double{plan_.step};
        const std::int32_t reach =
            greater(greater(-text.box.low.x, -text.box.low.y), greater(text.box.high.x, text.box.high.y));
        if (reach + margin_steps > merged_reach) return too_wide;
        const Result<Region> outer =
            surround(text.box, round_to_integer<std::int32_t>(margin_steps),
                     double{plate.corner_radius.value_or(margin)} / double{plan_.step}, plan_.shape.quality, arena);
        if (!outer) return outer.error();
        const Result<Region> around = cut_out(*outer, text.region, arena);
        if (!around) return around.error();
        Solid slab;
        GLYPHMESH_TRY(make_solid(*outer, flat_shape(), arena, slab));

        const Solid face{*around, {}, {}, slab.box};
        Body body(plan_, placement_at(pen));
        body.add_plate({text, face, slab}, plate.thickness.value_or(2 * plan_.cap_z), plate.engraved,
                       options_.surfaces);
        return pass_on(body, slab.box, glyph);
    }
};

}  // namespace glyphmesh::detail
