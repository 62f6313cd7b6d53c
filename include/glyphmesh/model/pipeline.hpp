// Runs any source through the stages, to lone flats and stacks, and those on to solids.
#pragma once

#include <cstdint>
#include <optional>

#include "bend/bender.hpp"
#include "elements.hpp"
#include "forms/flat_extruder.hpp"
#include "stack_solids.hpp"

namespace glyphmesh::detail {

// Where the pipeline's two ways end. A flat is lone if nothing touches, colours or carries it.
struct Outlet {
    FunctionRef<Result<>(const Flat&, const Call&)> take_lone;
    StackVisitor take_stack;
    Edges edges = Edges::shaped;
    FunctionRef<Result<>(const PlacedGlyph&, const Call&)> take_plain{};  // if set, a short cut for a lone plain glyph
};

inline Result<TextMetrics> trace_model(Model model, const Options& options, Workspace& workspace,
                                       const Outlet& outlet) {
    return ModelTracer(model, options, workspace).for_each_stack(outlet.edges, outlet.take_stack);
}

// As `settle`. The elements of a model are settled one by one later.
inline Result<> settle_whole(Setup& setup) {
    if (!is_model(setup.source)) return settle(setup);
    if (setup.given.cap_uvs > CapUvs::em) return bad_option(Field::cap_uvs, "cap_uvs is not a CapUvs");
    return check_bend(setup.given.bend);
}

// `straight` are the bunches before they were curved, if their plate is to be curved too.
inline Result<> assemble(Slice<const Bunch> bunches, Slice<const Bunch> straight, const Call& call, Edges edges,
                         StackVisitor visit) {
    const Casting casting{&call.options};
    const float radius = straight.empty() ? call.options.bend.arc : 0;
    const std::optional<Pen> hub = radius != 0 ? std::optional(hub_of(radius, double{call.canvas.step})) : std::nullopt;
    return Assembler({bunches, {&casting, 1}, false, hub, straight}, call, edges).for_each_stack(visit);
}

inline Result<> stack_flats(Slice<const Flat> flats, const Call& call, const Outlet& outlet) {
    Bunch straight;
    GLYPHMESH_TRY(make_bunch(flats, call, straight));
    if (straight.swatches.empty()) return {};
    GLYPHMESH_LET(bunches, finished_bunches({&straight, 1}, call));
    return assemble(bunches, {}, call, outlet.edges, [&](Stack stack, const Call& /*call*/) {
        if (flats.size == 1 && !call.curves_flats() && is_pristine(flats[0], call)) stack.pristine = flats[0].whole;
        return outlet.take_stack(stack, call);
    });
}

// The setup has been settled.
inline Result<TextMetrics> run_stages(const Setup& setup, const Outlet& outlet) {
    const Arena::Scope scope(setup.workspace.arena);
    if (is_model(setup.source)) {
        const Model model(setup.source.elements, setup.source.element_count);
        return setup.source.trace_model(model, setup.given, setup.workspace, outlet);
    }
    if (outlet.edges == Edges::shaped) GLYPHMESH_TRY(check_solid_options(setup.options));
    Call call{setup.options, setup.workspace};
    const Options& options = call.options;
    const bool curves_plate = options.plate && setup.given.bend.arc_letters == ArcLetters::curved;
    GLYPHMESH_TRY(lay_rail(setup, curves_plate, call));
    if (options.plate || options.join > 0 || (options.merge && call.curves_flats())) {
        GLYPHMESH_LET(gathered, gather_bunches(setup, call));
        if (gathered.all.empty()) return gathered.metrics;
        GLYPHMESH_LET(bunches, finished_bunches(gathered.all, call));
        const Slice<Bunch> straight = curves_plate && call.rail ? gathered.all : Slice<Bunch>{};
        GLYPHMESH_TRY(assemble(bunches, straight, call, outlet.edges, outlet.take_stack));
        return gathered.metrics;
    }
    const auto take_flats = [&](Slice<const Flat> flats) {
        const bool is_lone = flats.size == 1 && !needs_cutting(flats[0], call) && !call.curves_flats();
        return is_lone ? outlet.take_lone(flats[0], call) : stack_flats(flats, call, outlet);
    };
    const bool leaves_glyphs_alone = !setup.source.is_drawing && !options.merge && !options.mask && !call.rail;
    if (!outlet.take_plain || !leaves_glyphs_alone) return for_each_flat(setup, call, take_flats);
    return for_each_supply(setup, call, [&](const Supply& supply) -> Result<> {
        for (const PlacedGlyph& glyph : supply.text.glyphs) {
            const bool is_plain = glyph.font == nullptr || !has_layers(glyph);  // one with no font is refused there
            GLYPHMESH_TRY(is_plain ? outlet.take_plain(glyph, call) : for_each_flat({&glyph, 1}, call, take_flats));
        }
        return {};
    });
}

inline Result<> extrude_lone(const Flat& flat, const Call& call, FlatExtruder& extruder) {
    if (flat.whole != nullptr)
        return flat.whole->own_steps.empty() ? extruder.add_glyph(*flat.whole->glyph) : extruder.add_item(*flat.whole);
    const Arena::Scope scope(call.arena());
    Array<PlacedGlyph> glyphs(call.arena());
    if (!glyphs.reserve(flat.glyphs.size)) return out_of_memory;
    for (const PlacedGlyph* glyph : flat.glyphs) glyphs.push_reserved(*glyph);
    return extruder.add_loops(flat.loops, flat.look, flat.pen, {glyphs.data(), glyphs.size()});
}

// The setup has been settled.
inline Result<TextMetrics> make_unbent_solids(const Setup& setup, const Consumer& consumer) {
    std::optional<FlatExtruder> extruder;  // it needs the call's canvas
    const auto extruder_for = [&](const Call& call) -> FlatExtruder& {
        return extruder ? *extruder : extruder.emplace(call, consumer);
    };
    const auto take_lone = [&](const Flat& flat, const Call& call) {
        return extrude_lone(flat, call, extruder_for(call));
    };
    const auto take_stack = [&](const Stack& stack, const Call& call) {
        return StackWriter(stack, call, extruder_for(call).extruder()).run();
    };
    const auto take_plain = [&](const PlacedGlyph& glyph, const Call& call) {
        return extruder_for(call).add_glyph(glyph);
    };
    return run_stages(setup, {take_lone, take_stack, Edges::shaped, take_plain});
}

inline Result<TextMetrics> make_solids(Setup& setup, const Consumer& consumer) {
    GLYPHMESH_TRY(settle_whole(setup));
    const Bend bend = solid_part_of(setup.given.bend);
    if (!is_bent(bend)) return make_unbent_solids(setup, consumer);
    Bender bender(bend, setup.given, consumer, setup.workspace.arena);
    const auto take = [&](const Solid& solid) { return bender.take(solid); };
    GLYPHMESH_LET(metrics, make_unbent_solids(setup, {take, Hold::until_scope_ends}));
    GLYPHMESH_TRY(bender.finish());
    return metrics;
}

}  // namespace glyphmesh::detail
