// A colour glyph is an item that fills its silhouette, so that fitting, merging, growth and masks treat it like any
// other. It is cut along its tiles afterwards.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../item.hpp"
#include "../option_checks.hpp"
#include "mosaic.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Whether it is drawn by its layers.
inline bool has_layers(const PlacedGlyph& glyph) {
    return !is_rule(glyph) && is_colour_glyph(face_of(*glyph.font), static_cast<std::uint32_t>(glyph.id));
}

// In scratch.
inline Result<const Mosaic*> find_mosaic(const PlacedGlyph& glyph, const Call& call) {
    const Cutting cutting = cutting_of(call.options);
    const auto make = [&](Mosaic& mosaic) {
        return make_mosaic(glyph, call.canvas.tracing, cutting, call.arena(), mosaic);
    };
    return find_or_make<Mosaic>(key_of(glyph, call.canvas, CacheKind::tiles, Digest().add(cutting).value()),
                                Hold::until_scope_ends, call.workspace, make);
}

inline Result<bool> has_own_outline(const PlacedGlyph& glyph, const Call& call) {
    const Arena::Scope scope(call.arena());
    const Canvas upright = make_canvas(call.canvas.em_size, {.quality = call.canvas.tracing.quality});
    GLYPHMESH_LET(traced, find_traced(Item{&glyph, {}, {}}, upright, {}, Hold::until_next_allocation, call.workspace));
    return !traced->box.empty();
}

// The glyph has layers. The item's new steps are in scratch.
inline Result<> take_silhouette(Item& item, const Call& call) {
    if (call.options.colour_glyphs == ColourGlyphs::outline) {
        GLYPHMESH_LET(has_outline, has_own_outline(*item.glyph, call));
        if (has_outline) return {};
    }
    Slice<GridStep> steps;
    {
        const Arena::Scope scope(call.arena());
        GLYPHMESH_LET(mosaic, find_mosaic(*item.glyph, call));
        GLYPHMESH_LET(own, steps_of(mosaic->silhouette, call.arena()));
        steps = own;
    }
    if (!rescue(call.arena(), steps)) return out_of_memory;
    item.own_steps = steps;
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
