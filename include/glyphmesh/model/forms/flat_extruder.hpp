// Extrudes what nothing else touches. A glyph that needs no more than the lite floor has goes straight to its Extruder.
#pragma once

#include <optional>
#include <span>

#include "../../core/attributes.hpp"
#include "../../solid/extruder.hpp"
#include "../item.hpp"
#include "../option_checks.hpp"
#include "../single_lines.hpp"
#include "drafted_form.hpp"

namespace glyphmesh::detail {

class FlatExtruder {
public:
    // The options have been checked, and the call has its canvas.
    GLYPHMESH_COLD FlatExtruder(const Call& call, const Consumer& consumer)
        : call_(call),
          hold_(consumer.hold),
          is_plain_(call.growth().is_none() && call.options.draft == 0 && !call.options.bevel.outward),
          extruder_(lite_part_of(call.options), call.canvas, call.workspace, consumer) {}

    [[nodiscard]] Extruder& extruder() { return extruder_; }

    // As its font draws it, or as a rule. An error names the glyph.
    Result<> add_glyph(const PlacedGlyph& glyph) {
        Result<> added = check_drawable(glyph);
        const bool is_in_lines = added && is_drawn_in_lines(glyph, call_.workspace);
        if (added && is_plain_ && !glyph.depth && !is_rule(glyph) && !is_in_lines) return extruder_.add_glyph(glyph);
        const Arena::Scope scope(call_.arena());
        Item item{.glyph = &glyph, .pen = {}, .look = {.depth = glyph.depth}};
        if (added) added = find_pen(glyph, call_.canvas, item.pen);
        if (added && is_in_lines) added = take_strokes(item, call_);
        if (added) added = add_item(item);
        return added ? added : at_glyph(added.error(), glyph);
    }

    GLYPHMESH_BEGIN_COLD

    Result<> add_item(const Item& item) {
        const Growth growth = call_.growth();
        GLYPHMESH_LET(extrusion, extrusion_of(item.look.depth));
        const auto key = key_of(item, call_.canvas, growth, CacheKind::drafted_form, extrusion->edging_digest);
        const auto trace_region = [&] { return trace_item(item, call_.canvas, growth, call_.arena()); };
        return add(key, trace_region, *extrusion, item.pen, {item.glyph, 1});
    }

    // The loops are simple, and have been grown.
    Result<> add_loops(const Loops& loops, const Look& look, Pen pen, std::span<const PlacedGlyph> glyphs) {
        GLYPHMESH_LET(extrusion, extrusion_of(look.depth));
        const auto fill_loops = [&] { return fill_simple(loops, call_.arena()); };
        return add(std::nullopt, fill_loops, *extrusion, pen, glyphs);
    }

private:
    // For letters of a depth of their own, or else of the usual one. Letters of any depth have their backs level.
    Result<const DraftedExtrusion*> extrusion_of(const std::optional<float>& depth) {
        if (last_ && last_depth_ == depth) return &*last_;
        const Options& options = call_.options;
        if (depth) GLYPHMESH_TRY(check_own_depth(options, options.bevel.sides, *depth));
        const float half = depth_of(options) / 2;
        last_ = make_extrusion(-half, depth ? *depth - half : half, options.bevel, Lean::out_to_back, call_);
        last_depth_ = depth;
        return &*last_;
    }

    Result<> add(const std::optional<CacheKey>& key, FunctionRef<Result<Region>()> trace_region,
                 const DraftedExtrusion& extrusion, Pen pen, std::span<const PlacedGlyph> glyphs) {
        Arena& arena = call_.arena();
        const Arena::Scope scope(arena);
        const auto make = [&](DraftedForm& drafted) -> Result<> {
            GLYPHMESH_LET(region, trace_for(extrusion.edging, trace_region, arena));
            return make_form(region, extrusion.edging, extrusion.draft, arena, drafted);
        };
        GLYPHMESH_LET(drafted, find_or_make<DraftedForm>(key, hold_, call_.workspace, make));
        if (!extrusion.is_drafted()) return extruder_.add_form(drafted->form, extrusion, pen, glyphs);

        Surface storage[surfaces_per_extrusion];
        Solid solid({storage, surfaces_per_extrusion}, placement_at(pen, call_.canvas));
        add_drafted(solid, *drafted, extrusion, call_.options.surfaces);
        if (solid.surfaces().empty()) return {};
        solid.set_footprint(drafted->form.region.loops.points, drafted->form.box);
        return extruder_.pass_on(solid, glyphs);
    }

    GLYPHMESH_END_COLD

    const Call& call_;
    Hold hold_;
    bool is_plain_;  // the options ask nothing of a glyph that the lite floor lacks
    Extruder extruder_;
    std::optional<DraftedExtrusion> last_;  // most glyphs have the depth of the one before
    std::optional<float> last_depth_;
};

}  // namespace glyphmesh::detail
