// Turns glyphs and other forms into solids, and hands those to the consumer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "extrusion.hpp"

namespace glyphmesh::detail {

inline Placement placement_at(Pen pen, const Canvas& canvas) {
    const Vec2 at{to_float(pen.x), to_float(pen.y)};
    return {.pen = at,
            .step = canvas.step,
            .uv_offset = {at.x + canvas.uv_offset.x, at.y + canvas.uv_offset.y},
            .uv_scale = canvas.uv_scale};
}

class Extruder {
public:
    // The options have been checked. The canvas and the consumer are borrowed.
    Extruder(const lite::Options& options, const Canvas& canvas, Workspace& workspace, const Consumer& consumer)
        : canvas_(canvas),
          workspace_(workspace),
          consumer_(consumer),
          surfaces_(options.surfaces),
          extrusion_(make_extrusion(-depth_of(options) / 2, depth_of(options) / 2, options.bevel, options.crease_angle,
                                    canvas)) {}

    // An error names the glyph.
    Result<> add_glyph(const PlacedGlyph& glyph) {
        const Result<> added = place_and_add(glyph);
        return added ? added : at_glyph(added.error(), glyph);
    }

    // It allocates nothing before the consumer has the solid, since that could drop a form that lies in the cache.
    Result<> add_form(const Form& form, const Extrusion& extrusion, Pen pen, std::span<const PlacedGlyph> glyphs) {
        alignas(Surface) std::byte storage[surfaces_per_extrusion * sizeof(Surface)];  // clearing it would be slow
        Solid solid({reinterpret_cast<Surface*>(storage), surfaces_per_extrusion}, placement_at(pen, canvas_));
        if (with_bevels && form.bevel.needs_wall) {
            add_extrusion(solid, form, with_wall(extrusion), surfaces_);
        } else {
            add_extrusion(solid, form, extrusion, surfaces_);
        }
        if (solid.surfaces().empty()) return {};
        solid.set_footprint(form.region.loops.points, form.box);
        return pass_on(solid, glyphs);
    }

    // Numbers a finished solid, notes the glyphs that it holds, and gives it to the consumer.
    Result<> pass_on(Solid& solid, std::span<const PlacedGlyph> glyphs) {
        GlyphInfo& info = solid.info;
        GLYPHMESH_TRY(workspace_.arena.allowance.charge(std::uint64_t{info.counts.vertices} * cost::vertex));
        if (info.piece == 0) ++count_;
        info.index = count_ - 1;
        info.glyphs = glyphs;
        if (!glyphs.empty()) info.glyph = glyphs[0];
        for (const PlacedGlyph& glyph : glyphs) {
            info.glyph.text_begin = lesser(info.glyph.text_begin, glyph.text_begin);
            info.glyph.text_end = greater(info.glyph.text_end, glyph.text_end);
        }
        return consumer_.take(solid);
    }

private:
    Result<> place_and_add(const PlacedGlyph& glyph) {
        Pen pen;
        GLYPHMESH_TRY(find_pen(glyph, canvas_, pen));
        Arena& arena = workspace_.arena;
        const Arena::Scope scope(arena);
        const auto make = [&](Form& form) -> Result<> {
            const auto trace_glyph = [&] { return trace(glyph, canvas_.tracing, arena); };
            GLYPHMESH_LET(region, trace_for(extrusion_.edging, trace_glyph, arena));
            return make_form(region, extrusion_.edging, arena, form);
        };
        const CacheKey key = key_of(glyph, canvas_, CacheKind::form, extrusion_.edging_digest);
        GLYPHMESH_LET(form, find_or_make<Form>(key, consumer_.hold, workspace_, make));
        return add_form(*form, extrusion_, pen, {&glyph, 1});
    }

    const Canvas& canvas_;
    Workspace& workspace_;
    const Consumer& consumer_;
    Surfaces surfaces_;
    Extrusion extrusion_;  // of glyphs
    std::size_t count_ = 0;
};

}  // namespace glyphmesh::detail
