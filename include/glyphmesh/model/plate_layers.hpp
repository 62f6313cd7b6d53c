// The layers of a plate, or of a stencil.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/attributes.hpp"
#include "../geometry/areas/stencil.hpp"
#include "plate.hpp"
#include "stack.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

class PlateLayers {
public:
    explicit PlateLayers(const PlateTask& task)
        : plate_(task.plate),
          assembly_(task.assembly),
          bunches_(assembly_.bunches),
          castings_(assembly_.castings),
          stacker_(task.stacker),
          findings_(task.findings),
          call_(stacker_.call()),
          options_(call_.options),
          arena_(call_.arena()),
          half_(double{depth_of(options_)} / 2),
          thickness_(plate_.thickness.value_or(depth_of(options_))) {}

    Result<> add() {
        Spread spread;
        double floor_z = -half_;
        for (const Bunch& bunch : bunches_) {
            const Casting& casting = castings_[bunch.element];
            if (casting.is_cut || plate_.stencil) continue;
            for (const Swatch& swatch : bunch.swatches) {
                const auto [edges, corners] = spread_of(swatch.look, *casting.options, call_.canvas);
                spread = {greater(spread.edges, edges), greater(spread.corners, corners)};
                const float depth = depth_of(swatch.look, *casting.options);
                if (plate_.engraved) floor_z = lesser(floor_z, half_ + double{casting.lift} - double{depth});
            }
        }
        GLYPHMESH_LET(slab, call_.rail && !assembly_.straight.empty()
                                ? curved_outline(*call_.rail, spread)
                                : outline_round(bunches_, stacker_.pen(), spread));
        GLYPHMESH_TRY(stacker_.body_like({.is_plate = plate_.separate || plate_.stencil, .bunches = bunches_}));
        back_z_ = plate_.stencil ? -half_ : floor_z - thickness_;
        face_z_ = plate_.stencil ? thickness_ - half_ : plate_.engraved ? half_ : -half_;
        GLYPHMESH_TRY(check_bevel_fits());
        stacker_.note_thickness(static_cast<float>(thickness_));
        return plate_.stencil ? add_stencil(slab) : add_slab(slab);
    }

private:
    // The simple loops round the swatches that add and whose look is wanted.
    template <class Wanted>
    Result<Loops> ink_of(Slice<const Bunch> bunches, Pen pen, const Wanted& wanted) const {
        LoopHeap heap(arena_);
        bool is_simple = true;
        for (const Bunch& bunch : bunches) {
            if (castings_[bunch.element].is_cut) continue;
            is_simple = is_simple && bunch.is_simple;
            for (const auto& [look, loops] : bunch.swatches)
                if (wanted(look)) GLYPHMESH_TRY(heap.add(loops, bunch.pen - pen));
        }
        return is_simple ? heap.loops() : remove_overlaps(heap.loops(), WindingRule::positive, arena_);
    }

    [[nodiscard]] Result<Loops> outline_round(Slice<const Bunch> bunches, Pen pen, const Spread& spread) const {
        GLYPHMESH_LET(ink, ink_of(bunches, pen, [](const Look& /*look*/) { return true; }));
        if (ink.points.empty()) return ink;
        const Load load{pen, ink, spread, assembly_.hub};
        GLYPHMESH_LET(outline, PlateShaper(plate_, load, call_).run());
        findings_.plate_fill = outline.fill;
        return outline.loops;
    }

    [[nodiscard]] Result<Loops> curved_outline(const Rail& rail, const Spread& spread) const {
        PenBox ink;
        for (const Bunch& bunch : assembly_.straight) ink.include(bunch.box());
        if (!fits_one_pen(ink)) return too_wide;
        GLYPHMESH_LET(straight, outline_round(assembly_.straight, ink.centre(), spread));
        findings_.straight_box = box_at(ink.centre(), bounds_of(straight.points));
        if (options_.bend.arc != 0 && !straight.points.empty())
            GLYPHMESH_TRY(check_arc_fits(options_.bend.arc, findings_.straight_box, call_.canvas.step));
        GLYPHMESH_LET(loops, curved(straight, ink.centre(), stacker_.pen(), rail, call_));
        return tidied(loops, arena_);
    }

    [[nodiscard]] Result<> check_bevel_fits() const {
        const auto room = static_cast<float>(face_z_ - back_z_);
        if (!stacker_.shapes_edges() || bevel_fits(lite_part_of(plate_.bevel), room)) return {};
        return bad_option(
                   Field::plate_bevel,
                   "plate.bevel.thickness is more than the plate has room for; unless set, it is the bevel's size")
            .with_limit(bevel_room(plate_.bevel.sides, room));
    }

    [[nodiscard]] Result<> add_layer(const Loops& loops, const DraftedExtrusion& extrusion, Role role,
                                     bool is_alone) const {
        GLYPHMESH_TRY(stacker_.add({loops, extrusion, role, role == Role::cuts ? no_index : 0, no_index}, is_alone));
        return {};
    }

    [[nodiscard]] Result<> add_slab(const Loops& loops) const {
        const DraftedExtrusion extrusion = stacker_.extrusion(back_z_, face_z_, plate_.bevel, Lean::none, options_);
        return add_layer(loops, extrusion, Role::plate, castings_.size == 1);
    }

    // The parts of a colour glyph that have kept a colour are left standing.
    [[nodiscard]] Result<> add_stencil(const Loops& slab) const {
        GLYPHMESH_LET(ink, ink_of(bunches_, stacker_.pen(), [](const Look& look) { return !look.colour; }));
        GLYPHMESH_LET(kept, without_slivers(ink, hairline, arena_));
        const Bridging bridging{call_.canvas.in_steps(plate_.bridge_width.value_or(options_.size / 20)),
                                call_.canvas.in_steps(options_.size / 20)};
        GLYPHMESH_LET(stencil, StencilMaker(bridging, arena_).run(kept));
        const Loops& openings = stencil.openings;
        findings_.lost_islands = stencil.lost_islands;
        GLYPHMESH_LET(sheet, subtract(slab, openings, arena_));
        const DraftedExtrusion lettered =
            stacker_.extrusion(back_z_, face_z_, options_.bevel, Lean::out_to_back, options_);
        GLYPHMESH_TRY(plate_.bevel.size > 0 ? add_framed_sheet(slab, openings, lettered)
                                            : add_layer(sheet, lettered, Role::adds, castings_.size == 1));
        return add_stencils_relief(sheet);
    }

    // The openings get the text's edges and the outside gets the plate's. The seam between the two runs through the
    // margin, where each lies on the other's flat and so neither is sloped.
    [[nodiscard]] Result<> add_framed_sheet(const Loops& slab, const Loops& openings,
                                            const DraftedExtrusion& lettered) const {
        GLYPHMESH_TRY(add_slab(slab));
        GLYPHMESH_TRY(
            add_layer(openings, stacker_.extrusion(back_z_, face_z_, {}, Lean::none, options_), Role::cuts, false));
        if (options_.bevel.size == 0 && options_.draft == 0) return {};
        const Canvas& canvas = call_.canvas;
        const std::int32_t frame_width = canvas.in_steps(plate_.bevel.size) / 8 * 9 + 4 * Stacker::ledge;
        GLYPHMESH_LET(middle, grow(slab, -frame_width, Corners::mitre, canvas.tracing.quality, arena_));
        GLYPHMESH_LET(frame, subtract(slab, middle, arena_));
        // The inner layer starts from its foot, so that only the openings spread.
        const auto spread = static_cast<std::int32_t>(
            double{lettered.draft.wall.inset} + (options_.bevel.outward ? double{lettered.edging.bevel.inset} : 0));
        GLYPHMESH_LET(narrowed, grow(openings, -spread, options_.bevel.corners, canvas.tracing.quality, arena_));
        GLYPHMESH_LET(under_frame, stacker_.widened(middle));
        GLYPHMESH_LET(inner, subtract(under_frame, narrowed, arena_));
        GLYPHMESH_TRY(stacker_.add_at_foot({inner, lettered, Role::adds, 0, no_index}));
        return add_slab(frame);
    }

    [[nodiscard]] Result<> add_stencils_relief(const Loops& sheet) const {
        for (const Bunch& bunch : bunches_) {
            const Options& own = *castings_[bunch.element].options;
            for (const Swatch& swatch : bunch.swatches) {
                if (!swatch.look.colour || !swatch.look.depth) continue;
                GLYPHMESH_LET(loops, stacker_.loops_of(swatch, bunch));
                GLYPHMESH_LET(simple, tidied(loops, arena_));
                GLYPHMESH_LET(standing, intersect(simple, sheet, arena_));
                const double rise = double{*swatch.look.depth} - double{depth_of(own)};
                const DraftedExtrusion step = stacker_.extrusion(face_z_, face_z_ + rise, {}, Lean::none, own);
                GLYPHMESH_TRY(add_layer(standing, step, Role::adds, false));
            }
        }
        return {};
    }

    const Plate& plate_;
    const Assembly& assembly_;
    Slice<const Bunch> bunches_;
    Slice<const Casting> castings_;
    Stacker& stacker_;
    Stack& findings_;
    const Call& call_;
    const Options& options_;
    Arena& arena_;
    double half_;  // of the first element's depth
    double thickness_;
    double back_z_ = 0;
    double face_z_ = 0;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
