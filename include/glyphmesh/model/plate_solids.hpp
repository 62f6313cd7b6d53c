// A plate as solids: one with its letters, apart from them, or as a stencil.
#pragma once

#include <cstdint>
#include <span>

#include "../solid/extruder.hpp"
#include "plate.hpp"

namespace glyphmesh::detail {

// How the letters meet the plate.
struct Footing {
    Loops feet;
    float floor_z;  // of the deepest letter's back
};

// Adds the surfaces of the letters that stand on the plate or are cut into it.
inline Result<Footing> add_letters(Solid& solid, Slice<const Flat> letters, const Extruder& extruder) {
    const Call& call = extruder.call();
    const bool engraved = is_engraved(call.options);
    Footing footing{.feet = {}, .floor_z = depth_of(call.options) / 2};
    for (const Flat& layer : letters) {
        const Result<Extrusion> extrusion = extruder.extrusion_of(layer.look);
        if (!extrusion) return extrusion.error();
        const Result<const Form*> form = find_form(layer, extrusion->edging, 0, Hold::until_scope_ends, call);
        if (!form) return form.error();
        if (call.options.surfaces.front)
            add_side(solid, **form, *extrusion, Part::front, {.back = engraved, .inside_out = engraved});
        if (call.options.surfaces.walls) add_wall(solid, **form, *extrusion, Part::wall, engraved);
        const Loops& own = (*form)->region.loops;
        const Result<Loops> feet = footing.feet.points.empty() ? own : concatenate(footing.feet, own, call.arena());
        if (!feet) return feet.error();
        footing = {.feet = *feet, .floor_z = lesser(footing.floor_z, extrusion->back_z)};
    }
    return footing;
}

// What the letters' feet leave of a plate's flat face. It is empty unless they lie within that, clear of one another.
inline Result<Region> face_around(const Loops& face, const Loops& feet, Arena& arena) {
    if (face.points.empty()) return Region{};
    const Result<Loops> loops = around(face, feet, arena);
    const Result<Slice<Triangle>> triangles = loops ? triangulate(*loops, arena) : loops.error();
    if (!triangles) return triangles.error();
    const bool reversed =
        loops->points[0] != face.points[0] || loops->points[1] != face.points[1];  // a foot is outermost
    return reversed ? Region{} : Region{*loops, *triangles};
}

inline Error spread_too_far(const Options& options) {
    if (options.draft > 0)
        return bad_option(Field::draft, "draft spreads the text off the plate, or into letters of another depth");
    return bad_option(Field::bevel_outward,
                      "bevel.outward spreads the text off the plate, or into letters of another depth");
}

// The front of the slab within its bevel, less the letters' feet.
inline Result<Region> plate_face(const Form& slab, const Extrusion& extrusion, const Loops& feet, const Call& call) {
    Arena& arena = call.arena();
    if (with_bevels && !slab.bevel.triangles.empty()) {  // on the back alone, it could still cut into an engraving
        const Result<Loops> cap = cap_loops(slab.bevel, arena);
        const Result<Region> flat = cap ? face_around(*cap, feet, arena) : cap.error();
        if (flat && flat->triangles.empty())
            return bad_option(Field::plate_bevel, "plate.bevel.size reaches the text; it must be less than the margin");
        if (!flat || extrusion.wall_front_z < extrusion.front_z) return flat;
    }
    const Result<Region> whole = face_around(slab.region.loops, feet, arena);
    if (whole && whole->triangles.empty()) return spread_too_far(call.options);
    return whole;
}

// The slab, with the letters' surfaces unless they are raised and separate.
inline Result<> add_slab(const PlateShapes& shapes, Extruder& extruder) {
    const Call& call = extruder.call();
    const Plate& plate = *call.options.plate;
    const Surfaces& wanted = call.options.surfaces;
    const bool has_letters = plate.engraved || !plate.separate;
    Slice<Surface> storage;
    if (!allocate(call.arena(), (std::size_t{shapes.letters.size} + 1) * surfaces_per_extrusion, storage))
        return out_of_memory;
    Solid solid(storage, extruder.placement_at(shapes.slab.pen));
    solid.info.is_plate = plate.separate;

    const float depth = depth_of(call.options);
    const Result<Footing> footing =
        has_letters ? add_letters(solid, shapes.letters, extruder) : Footing{.feet = {}, .floor_z = -depth / 2};
    if (!footing) return footing.error();
    const float back_z = footing->floor_z - plate.thickness.value_or(depth);
    const float face_z = plate.engraved ? depth / 2 : -depth / 2;
    if (!bevel_fits(plate.bevel, plate.bevel.sides, face_z - back_z))
        return bad_option(
                   Field::plate_bevel,
                   "plate.bevel.thickness is more than the plate has room for; unless set, it is the bevel's size")
            .with_limit(bevel_room(plate.bevel.sides, face_z - back_z));
    Extrusion extrusion = make_extrusion(back_z, face_z, plate.bevel, plate.bevel.sides, Lean::none, call);
    const Result<const Form*> found = find_form(shapes.slab, extrusion.edging, 0, Hold::until_scope_ends, call);
    if (!found) return found.error();
    const Form& slab = **found;
    if (slab.bevel.needs_wall) extrusion = with_wall(extrusion);
    const Result<Region> face = plate_face(slab, extrusion, footing->feet, call);
    if (!face) return face.error();
    if (!has_letters && plate.bevel.size > 0)
        GLYPHMESH_TRY(plate_face(slab, extrusion, shapes.ink, call));  // they must have room

    if (wanted.front) {
        solid.add(CapSurface{&*face, face_z}, Part::plate, {}, face_z, face_z);
        add_slopes(solid, slab, extrusion, Part::plate, {});
    }
    if (wanted.back) {
        add_cap(solid, slab, extrusion, Part::plate, {.back = true});
        add_slopes(solid, slab, extrusion, Part::plate, {.back = true});
    }
    if (wanted.walls) add_wall(solid, slab, extrusion, Part::plate);
    return extruder.pass_on(solid, slab, shapes.slab);
}

// All but the separate letters, which are ordinary merged solids.
inline Result<> add_plate(std::span<const PlacedGlyph> glyphs, Extruder& extruder) {
    const Call& call = extruder.call();
    const Arena::Scope scope(call.arena());
    Result<PlateShapes> shapes = make_plate_shapes(glyphs, call);
    if (!shapes) return shapes.error();
    if (shapes->letters.empty()) return {};
    if (!call.options.plate->stencil) return add_slab(*shapes, extruder);
    shapes->slab.look.depth = call.options.plate->thickness;
    return extruder.add(shapes->slab, true);
}

}  // namespace glyphmesh::detail
