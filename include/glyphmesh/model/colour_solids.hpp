// Colour glyphs as solids: in pieces, or in relief as one. Then the silhouette is a base, on which the steps stand as
// letters do on a plate.
#pragma once

#include <cstddef>

#include "colour/pieces.hpp"
#include "plate_solids.hpp"

namespace glyphmesh::detail {

// Adds the surfaces of the tiles that rise above the base, and gives the loops on which they stand.
inline Result<Loops> add_steps(Solid& solid, Slice<const Tile> tiles, const Look& look, float base_z,
                               const Extruder& extruder) {
    const Call& call = extruder.call();
    const Options& options = call.options;
    const Bevel bevel = options.bevel.sides == BevelSides::back ? Bevel{} : options.bevel;
    Result<Loops> feet = Loops{};
    for (const Tile& tile : tiles) {
        const Result<Extrusion> whole = extruder.extrusion_of(look_of(tile.finish, look, options));
        if (!whole) return whole.error();
        if (whole->front_z <= base_z) continue;
        const Extrusion step = make_extrusion(base_z, whole->front_z, bevel, BevelSides::front, Lean::none, call);
        const Result<const Form*> form = find_form({.loops = tile.loops}, step.edging, 0, Hold::until_scope_ends, call);
        if (!form) return form.error();
        if (options.surfaces.front) add_side(solid, **form, step, Part::front, {});
        if (options.surfaces.walls) add_wall(solid, **form, step, Part::wall);
        feet = concatenate(*feet, (*form)->region.loops, call.arena());
        if (!feet) break;
    }
    return feet;
}

// The flat, but with no crack under the feet: a tile spans one that is narrower than rounding.
inline Result<Loops> ground_under(const Loops& feet, const Flat& flat, const Call& call) {
    const Result<Loops> whole = loops_of(flat, call);
    if (!whole || feet.points.empty()) return whole;
    const Result<Loops> room = grow(feet, tile_inset, Corners::round, limits::least_curve_quality, call.arena());
    return room ? unite(*whole, *room, call.arena()) : room;
}

inline Result<> add_relief(const Flat& flat, Extruder& extruder) {
    const Call& call = extruder.call();
    const Options& options = call.options;
    const Arena::Scope scope(call.arena());
    const Result<Extrusion> plain = extruder.extrusion_of(flat.look);
    if (!plain) return plain.error();
    // The base ends where the front's bevel would start, so that each step can have its own.
    const float face_z = plain->wall_front_z;
    if (face_z <= plain->back_z)
        return bad_option(Field::relief, "relief in one solid needs a depth above the bevel's thickness");
    const Bevel bevel = plain->wall_back_z > plain->back_z ? options.bevel : Bevel{};
    const Extrusion base = make_extrusion(plain->back_z, face_z, bevel, BevelSides::back, Lean::none, call);

    const Result<Slice<Tile>> tiles = FlatCutter(flat, call).cut();
    if (!tiles) return tiles.error();
    Slice<Surface> storage;
    if (!allocate(call.arena(), (std::size_t{tiles->size} + 1) * surfaces_per_extrusion, storage)) return out_of_memory;
    Solid solid(storage, extruder.placement_at(flat.pen));
    const Result<Loops> feet = add_steps(solid, *tiles, flat.look, face_z, extruder);
    const Result<Loops> ground = feet ? ground_under(*feet, flat, call) : feet;
    if (!ground) return ground.error();
    if (ground->points.empty()) return {};
    const Result<const Form*> form = find_form({.loops = *ground}, base.edging, 0, Hold::until_scope_ends, call);
    const Result<Region> face = form ? face_around((*form)->region.loops, *feet, call.arena()) : form.error();
    if (!face) return face.error();
    if (face->triangles.empty()) return too_tangled;
    if (options.surfaces.front) solid.add(CapSurface{&*face, face_z}, Part::front, {}, face_z, face_z);
    if (options.surfaces.back) add_side(solid, **form, base, Part::back, {.back = true});
    if (options.surfaces.walls) add_wall(solid, **form, base, Part::wall);
    return extruder.pass_on(solid, **form, flat);
}

// Around all pieces of a flat, short of any spread of their slopes.
inline Result<Box> bounds_of_pieces(const Flat& flat, const Extruder& extruder) {
    const Result<PenBox> box = box_of(flat, extruder.call());
    if (!box || box->empty()) return box ? Result<Box>(Box{}) : box.error();
    const Options& options = extruder.call().options;
    const Result<Extrusion> highest = extruder.extrusion_of(look_of({.rise = Finish::full_rise}, flat.look, options));
    if (!highest) return highest.error();
    const Placement placement = extruder.placement_at(flat.pen);
    return Box{placement.position(to_floats(box->low - flat.pen), highest->back_z),
               placement.position(to_floats(box->high - flat.pen), highest->front_z)};
}

inline Result<> add_pieces(const Flat& flat, Extruder& extruder) {
    const Result<Box> bounds = bounds_of_pieces(flat, extruder);
    if (!bounds) return bounds.error();
    return extruder.add_as_pieces(*bounds, [&] {
        return for_each_piece(flat, extruder.call(), [&](const Flat& piece) { return extruder.add(piece); });
    });
}

// Any flat, as the options ask for its colour glyphs.
inline Result<> extrude_in_colour(const Flat& flat, Extruder& extruder) {
    const Call& call = extruder.call();
    if (!needs_cutting(flat, call)) return extruder.add(flat);
    return cutting_of(call.options).by_colour ? add_pieces(flat, extruder) : add_relief(flat, extruder);
}

}  // namespace glyphmesh::detail
