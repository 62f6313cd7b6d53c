// Turns glyphs and other forms into solids, and hands those to the consumer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "extrusion.hpp"

namespace glyphmesh::detail {

// Whether that depth has room for the bevels on those sides, and for a draft.
inline Result<> check_edges_fit(const Options& options, BevelSides sides, float depth) {
    if (!with_bevels) return {};
    if (depth == 0 && options.bevel.size > 0)
        return bad_option(Field::bevel_size, "bevel.size must be 0 when depth is 0");
    if (depth == 0 && options.draft > 0) return bad_option(Field::draft, "draft must be 0 when depth is 0");
    if (!bevel_fits(options.bevel, sides, depth))
        return bad_option(Field::bevel_thickness,
                          "bevel.thickness is more than depth has room for; unless set, it is the bevel's size")
            .with_limit(bevel_room(sides, depth));
    return {};
}

// For a depth that a style gives some glyphs.
inline Result<> check_own_depth(const Options& options, BevelSides sides, float depth) {
    if (depth > 0 && depth < depth_of(options) * 0x1p-20F)  // its front would round to its back
        return bad_option(Field::styles_depth, "styles.depth must be 0, or at least a millionth of depth");
    return check_edges_fit(options, sides, depth);
}

inline Placement placement_at(Pen pen, const Canvas& canvas) {
    const Vec2 at{static_cast<float>(static_cast<double>(pen.x)), static_cast<float>(static_cast<double>(pen.y))};
    return {.pen = at,
            .step = canvas.step,
            .uv_offset = {at.x + canvas.uv_offset.x, at.y + canvas.uv_offset.y},
            .uv_scale = canvas.uv_scale};
}

class Extruder {
public:
    // The options have been checked, and the call has its canvas.
    Extruder(const Call& call, const Consumer& consumer)
        : call_(call), consumer_(consumer), usual_(letters_extrusion(depth_of(call.options))) {}

    // An error names the glyph.
    Result<> add_glyph(const PlacedGlyph& glyph) {
        const Result<> added = place_and_add(glyph);
        return added ? added : at_glyph(added.error(), glyph);
    }

    // It allocates nothing before the consumer has the solid, since that could drop a form that lies in the cache.
    Result<> add_form(const Form& form, const Extrusion& extrusion, Pen pen, std::span<const PlacedGlyph> glyphs) {
        alignas(Surface) std::byte storage[surfaces_per_extrusion * sizeof(Surface)];  // clearing it would be slow
        Solid solid({reinterpret_cast<Surface*>(storage), surfaces_per_extrusion}, placement_at(pen, call_.canvas));
        if (with_bevels && form.bevel.needs_wall) {
            add_extrusion(solid, form, with_wall(extrusion), call_.options.surfaces);
        } else {
            add_extrusion(solid, form, extrusion, call_.options.surfaces);
        }
        if (solid.surfaces().empty()) return {};
        solid.set_footprint(form.region.loops.points, form.box);
        return pass_on(solid, glyphs);
    }

    // For letters of a depth of their own, or else of the usual one.
    [[nodiscard]] Result<Extrusion> extrusion_of(const std::optional<float>& depth) const {
        if (!depth) return usual_;
        GLYPHMESH_TRY(check_own_depth(call_.options, call_.options.bevel.sides, *depth));
        return letters_extrusion(*depth);
    }

    // Numbers a finished solid, notes the glyphs that it holds, and gives it to the consumer.
    Result<> pass_on(Solid& solid, std::span<const PlacedGlyph> glyphs) {
        GlyphInfo& info = solid.info;
        GLYPHMESH_TRY(call_.arena().allowance.charge(std::uint64_t{info.counts.vertices} * cost::vertex));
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
        GLYPHMESH_TRY(place_glyph(glyph, call_.canvas, pen));
        if (!glyph.depth) return add_at(pen, glyph, usual_);
        GLYPHMESH_LET(own, extrusion_of(glyph.depth));
        return add_at(pen, glyph, own);
    }

    Result<> add_at(Pen pen, const PlacedGlyph& glyph, const Extrusion& extrusion) {
        const Arena::Scope scope(call_.arena());
        GLYPHMESH_LET(form, find_form(glyph, extrusion.edging, extrusion.edging_digest, consumer_.hold, call_));
        return add_form(*form, extrusion, pen, {&glyph, 1});
    }

    // Letters of any depth have their backs level.
    [[nodiscard]] Extrusion letters_extrusion(float depth) const {
        const Bevel& bevel = call_.options.bevel;
        const float half = depth_of(call_.options) / 2;
        return make_extrusion(-half, depth - half, bevel, bevel.sides, Lean::out_to_back, call_);
    }

    const Call& call_;
    const Consumer& consumer_;
    Extrusion usual_;
    std::size_t count_ = 0;
};

}  // namespace glyphmesh::detail
