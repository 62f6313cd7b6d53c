// The layers of a text, a drawing or a figure: raised, engraved, inlaid or cut.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/attributes.hpp"
#include "stack.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Makes the layers of one bunch.
class BunchLayers {
public:
    // `neighbours` are the bunches that may touch it, itself included.
    BunchLayers(const Bunch& bunch, Slice<const Bunch> neighbours, const Casting& casting, Role role, Stacker& stacker)
        : bunch_(bunch),
          neighbours_(neighbours),
          casting_(casting),
          options_(*casting.options),
          role_(role),
          stacker_(stacker),
          arena_(stacker.call().arena()),
          hangs_(role == Role::engraves || role == Role::inlay),
          lean_(hangs_ ? Lean::out_to_front : Lean::out_to_back),
          bevel_(options_.bevel),
          slabs_(arena_) {
        const double half = double{depth_of(stacker.call().options)} / 2;
        base_z_ = (hangs_ ? half : -half) + double{casting.lift};
        bevel_.sides = bevel_sides(options_);
    }

    Result<> add() {
        for (const Swatch& swatch : bunch_.swatches) GLYPHMESH_TRY(list(swatch));
        const bool spreads = stacker_.shapes_edges() && (options_.draft > 0 || (bevel_.outward && bevel_.size > 0));
        if (spreads && slabs_.size() > 1 && role_ != Role::cuts) return add_spreading();
        const bool is_alone = neighbours_.size == 1 && slabs_.size() == 1;
        const bool tapers = role_ == Role::cuts && stacker_.shapes_edges() && options_.draft > 0;
        for (std::uint32_t i = slabs_.size(); i-- > 0;) {
            if (tapers) {
                GLYPHMESH_TRY(add_tapered_cut(slabs_[i]));
            } else {
                GLYPHMESH_TRY(add_whole(slabs_[i], is_alone));
            }
        }
        return {};
    }

private:
    struct Slab {
        Loops loops;
        float depth;
        std::uint32_t body;
    };

    Result<> list(const Swatch& swatch) {
        const float depth = depth_of(swatch.look, options_);
        if (swatch.look.depth && depth == 0 && options_.plate)
            return bad_option(Field::plate, "plate needs a depth above 0");
        if (swatch.look.depth && stacker_.shapes_edges()) GLYPHMESH_TRY(check_own_depth(options_, bevel_.sides, depth));
        GLYPHMESH_LET(loops, stacker_.loops_of(swatch, bunch_));
        stacker_.note_thickness(depth);
        GLYPHMESH_LET(body, body_of(swatch.look, depth));
        return slabs_.push({loops, depth, body}) ? Result<>{} : out_of_memory;
    }

    Result<std::uint32_t> body_of(const Look& look, float depth) const {
        if (role_ == Role::cuts || role_ == Role::engraves) return no_index;
        if (options_.plate && !options_.plate->separate) return 0U;  // the plate's
        Body body{.colour = look.colour, .is_sheet = depth == 0, .element = bunch_.element, .bunches = neighbours_};
        if (!options_.unite_colours && !look.colour) {
            body.style_id = look.style_id;
            if (look.style_id == 0) body.colour = casting_.colour;
        }
        return stacker_.body_like(body);
    }

    // Between two distances from the base.
    Result<Loops> add_layer(const Slab& slab, float from, const Bevel& bevel, Lean lean, bool is_alone = false) const {
        const double near_z = base_z_ + (hangs_ ? -double{from} : double{from});
        const double far_z = base_z_ + (hangs_ ? -double{slab.depth} : double{slab.depth});
        const DraftedExtrusion extrusion =
            stacker_.extrusion(lesser(near_z, far_z), greater(near_z, far_z), bevel, lean, options_);
        return stacker_.add({slab.loops, extrusion, role_, slab.body, bunch_.element, casting_.goes_through}, is_alone);
    }

    Result<Loops> add_whole(const Slab& slab, bool is_alone) const {
        return add_layer(slab, 0, bevel_, lean_, is_alone);
    }

    // A cut with a draft widens towards the side at which it opens, and only as far as the surface there. Slopes need a
    // floor to rise from, so one that passes right through stops at a thin lip, which is then punched out.
    [[nodiscard]] Result<> add_tapered_cut(const Slab& slab) const {
        const Heights cut{base_z_, base_z_ + double{slab.depth}};
        const Heights met = stacker_.heights_met_by(bounds_of(slab.loops.points), cut);
        const double lip = (met.front_z - met.back_z) / 4096;
        const bool reaches_back = cut.back_z < met.back_z + lip;
        const bool reaches_front = cut.front_z > met.front_z - lip;
        const bool passes_through = reaches_back && reaches_front;
        const double back_z = passes_through ? met.back_z + lip : greater(cut.back_z, met.back_z);
        const Lean lean = reaches_back && !reaches_front ? Lean::out_to_back : Lean::out_to_front;
        const DraftedExtrusion taper =
            stacker_.extrusion(back_z, lesser(cut.front_z, met.front_z), bevel_, lean, options_);
        GLYPHMESH_TRY(stacker_.add({slab.loops, taper, role_, no_index, bunch_.element}));
        if (!passes_through) return {};
        GLYPHMESH_LET(floor, tidied(slab.loops, arena_));
        const std::int32_t inset = Stacker::ledge + (bevel_.outward ? 0 : stacker_.call().canvas.in_steps(bevel_.size));
        GLYPHMESH_LET(punch, grow(floor, -inset, Corners::mitre, limits::least_curve_quality, arena_));
        const DraftedExtrusion lip_only = stacker_.extrusion(met.back_z, back_z, {}, Lean::none, options_);
        GLYPHMESH_TRY(stacker_.add({punch, lip_only, role_, no_index, bunch_.element}));
        return {};
    }

    // Slopes keep the shape of their face, so here the faces are shared out first. Each body is then built by itself.
    Result<> add_spreading() {
        Loops taken;
        Array<Keyed> order(arena_);
        for (std::uint32_t i = 0; i < slabs_.size(); ++i) {
            Slab& slab = slabs_[i];
            GLYPHMESH_LET(whole, tidied(slab.loops, arena_));
            GLYPHMESH_LET(left, subtract(whole, taken, arena_));
            GLYPHMESH_LET(own, without_slivers(left, hairline, arena_));
            GLYPHMESH_LET(more, unite(taken, whole, arena_));
            slab.loops = own;
            taken = more;
            const std::int64_t deepest_first = 0x7FFF'FFFF - std::int64_t{bits_of(slab.depth)};
            if (!own.points.empty() && !order.push({std::int64_t{slab.body & 0x7FFF'FFFFU} << 32U | deepest_first, i}))
                return out_of_memory;
        }
        if (!sort_keyed(order.slice(), arena_)) return out_of_memory;
        Array<Slab> steps(arena_);
        for (const Keyed& entry : order) {
            const Slab& slab = slabs_[entry.index];
            if (!steps.empty() && steps.back().body != slab.body) GLYPHMESH_TRY(add_steps(steps));
            if (!steps.empty() && steps.back().depth == slab.depth) {
                GLYPHMESH_LET(both, unite(steps.back().loops, slab.loops, arena_));
                steps.back().loops = both;
            } else if (!steps.push(slab)) {
                return out_of_memory;
            }
        }
        return add_steps(steps);
    }

    // The slabs of one body, the deepest first. Empties the list.
    Result<> add_steps(Array<Slab>& steps) const {
        if (options_.draft > 0 && steps.size() > 1) {
            GLYPHMESH_TRY(add_drafted_steps(steps.slice()));
        } else {
            for (std::uint32_t i = steps.size(); i-- > 0;) GLYPHMESH_TRY(add_whole(steps[i], false));
        }
        steps.clear();
        return {};
    }

    // Drafts of several depths run into one another. Their union is a pile of slices, each of which starts from the
    // foot of the one above and from the faces that begin at its own height. Bevels stand on the slices.
    Result<> add_drafted_steps(Slice<const Slab> steps) const {
        const BevelSides top = hangs_ ? BevelSides::back : BevelSides::front;
        const bool bevels_top = bevel_.size > 0 && (bevel_.sides == top || bevel_.sides == BevelSides::both);
        const bool bevels_foot = bevel_.size > 0 && bevel_.sides != top;
        const float thickness = bevels_top ? thickness_of(lite_part_of(bevel_)) : 0;
        const auto inward_at = [&](BevelSides sides) {
            Bevel bevel = bevel_;
            bevel.sides = sides;
            bevel.outward = false;
            return bevel;
        };
        const Canvas& canvas = stacker_.call().canvas;
        const std::int32_t outward = bevels_top && bevel_.outward ? canvas.in_steps(bevel_.size) : 0;
        Loops above;
        for (const Slab& step : steps) {
            const bool is_last = &step + 1 == steps.end();
            const float wall_top = greater(step.depth - thickness, 0.0F);
            GLYPHMESH_LET(own, grow(step.loops, outward, bevel_.corners, canvas.tracing.quality, arena_));
            if (bevels_top) {
                GLYPHMESH_LET(in_the_way, stacker_.widened(above));
                GLYPHMESH_LET(clear, subtract(own, in_the_way, arena_));
                GLYPHMESH_TRY(add_layer({clear, step.depth, step.body}, wall_top, inward_at(top), Lean::none));
            }
            GLYPHMESH_LET(carried, unite(own, above, arena_));
            GLYPHMESH_LET(face, stacker_.widened(carried));
            const float wall_foot = is_last ? 0 : greater((&step)[1].depth - thickness, 0.0F);
            if (wall_top == wall_foot) continue;
            const Bevel foot_bevel = is_last && bevels_foot ? inward_at(BevelSides::back) : Bevel{};
            GLYPHMESH_LET(foot, add_layer({face, wall_top, step.body}, wall_foot, foot_bevel, lean_));
            above = foot;
        }
        return {};
    }

    const Bunch& bunch_;
    Slice<const Bunch> neighbours_;
    const Casting& casting_;
    const Options& options_;
    Role role_;
    Stacker& stacker_;
    Arena& arena_;
    bool hangs_;  // from the face of an engraved plate; if not, it rises from its back
    Lean lean_;
    double base_z_;  // where it hangs or rises from
    Bevel bevel_;
    Array<Slab> slabs_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
