// The solid stage: flats become solids, which go to the consumer.
#pragma once

#include <cstddef>
#include <span>

#include "extrusion.hpp"

namespace glyphmesh::detail {

inline bool stands_on_plate(const Options& options) { return with_shapes && options.plate && !options.plate->stencil; }
inline bool is_engraved(const Options& options) { return stands_on_plate(options) && options.plate->engraved; }

// Letters on a plate are bevelled only on the side away from its face.
inline BevelSides bevel_sides(const Options& options) {
    if (!stands_on_plate(options)) return options.bevel.sides;
    return is_engraved(options) ? BevelSides::back : BevelSides::front;
}

// Whether letters of that depth have room for their bevels and draft.
inline Result<> check_edges_fit(const Options& options, float depth) {
    if (!with_bevels) return {};
    if (depth == 0 && options.bevel.size > 0)
        return bad_option(Field::bevel_size, "bevel.size must be 0 when depth is 0");
    if (depth == 0 && options.draft > 0) return bad_option(Field::draft, "draft must be 0 when depth is 0");
    if (!bevel_fits(options.bevel, bevel_sides(options), depth))
        return bad_option(Field::bevel_thickness,
                          "bevel.thickness is more than depth has room for; unless set, it is the bevel's size")
            .with_limit(bevel_room(bevel_sides(options), depth));
    return {};
}

class Extruder {
public:
    // The options have been checked, and the call has its canvas.
    Extruder(const Call& call, const Consumer& consumer)
        : call_(call), consumer_(consumer), usual_(letters_extrusion(depth_of(call.options))) {}

    [[nodiscard]] const Call& call() const { return call_; }

    Result<> add(const Flat& flat, bool is_plate = false) {
        Result<Extrusion> extrusion = extrusion_of(flat.look);
        if (!extrusion) return extrusion.error();
        const Arena::Scope scope(call_.arena());
        const Result<const Form*> form =
            find_form(flat, extrusion->edging, extrusion->edging_digest, consumer_.hold, call_);
        if (!form) return form.error();
        Surface storage[surfaces_per_extrusion];  // an allocation could drop the cached form
        Solid solid({storage, surfaces_per_extrusion}, placement_at(flat.pen));
        if (with_bevels && (*form)->bevel.needs_wall) *extrusion = with_wall(*extrusion);
        add_extrusion(solid, **form, *extrusion, call_.options.surfaces);
        solid.info.is_plate = is_plate;
        return pass_on(solid, **form, flat);
    }

    // The solids that `add_all` adds are the pieces of one colour glyph, which lies within `bounds`.
    Result<> add_as_pieces(const Box& bounds, FunctionRef<Result<>()> add_all) {
        PieceRow row{bounds};
        pieces_ = &row;
        const Result<> added = add_all();
        pieces_ = nullptr;
        if (row.count > 0) ++next_index_;
        return added;
    }

    // How letters with that look are extruded.
    [[nodiscard]] Result<Extrusion> extrusion_of(const Look& look) const {
        if (!look.depth) return usual_;
        if (*look.depth == 0 && call_.options.plate) return bad_option(Field::plate, "plate needs a depth above 0");
        if (*look.depth > 0 && *look.depth < depth_of(call_.options) * 0x1p-20F)  // its front would round to its back
            return bad_option(Field::styles_depth, "styles.depth must be 0, or at least a millionth of depth");
        GLYPHMESH_TRY(check_edges_fit(call_.options, *look.depth));
        return letters_extrusion(*look.depth);
    }

    [[nodiscard]] Placement placement_at(Pen pen) const {
        const Canvas& canvas = call_.canvas;
        const Vec2 at{static_cast<float>(static_cast<double>(pen.x)), static_cast<float>(static_cast<double>(pen.y))};
        return {.pen = at,
                .step = canvas.step,
                .uv_offset = {at.x + canvas.uv_offset.x, at.y + canvas.uv_offset.y},
                .uv_scale = canvas.uv_scale};
    }

    // Once all surfaces are in. `widest` is the form that holds all others, and `flat` tells the sink what it is.
    Result<> pass_on(Solid& solid, const Form& widest, const Flat& flat) {
        if (solid.surfaces().empty()) return {};
        GLYPHMESH_TRY(call_.arena().allowance.charge(std::uint64_t{solid.info.counts.vertices} * cost::vertex));
        solid.set_footprint(widest.region.loops.points, widest.box);
        GlyphInfo& info = solid.info;
        if (with_colour && pieces_ != nullptr) {
            info.index = next_index_;
            info.piece = pieces_->count++;
            info.centre = centre_of(pieces_->bounds);
            solid.glyph_bounds = &pieces_->bounds;
        } else {
            info.index = next_index_++;
        }
        info.colour = flat.look.colour;
        if (call_.canvas.drawing == nullptr) {
            info.glyphs = flat.glyphs;
            info.glyph = flat.glyphs[0];
            for (const PlacedGlyph& glyph : flat.glyphs.subspan(1)) {
                info.glyph.text_begin = lesser(info.glyph.text_begin, glyph.text_begin);
                info.glyph.text_end = greater(info.glyph.text_end, glyph.text_end);
            }
        }
        return consumer_.take(solid);
    }

private:
    struct PieceRow {
        Box bounds;
        std::uint32_t count = 0;
    };

    // Letters of any depth have their backs level; engraved ones, their fronts.
    [[nodiscard]] Extrusion letters_extrusion(float depth) const {
        const Options& options = call_.options;
        const float half = depth_of(options) / 2;
        const float back_z = is_engraved(options) ? half - depth : -half;
        const float front_z = is_engraved(options) ? half : depth - half;
        return make_extrusion(back_z, front_z, options.bevel, bevel_sides(options),
                              is_engraved(options) ? Lean::out_to_front : Lean::out_to_back, call_);
    }

    const Call& call_;
    const Consumer& consumer_;
    Extrusion usual_;
    std::size_t next_index_ = 0;
    PieceRow* pieces_ = nullptr;
};

}  // namespace glyphmesh::detail
