// Hands the bodies of a stack to the extruder, each as a solid in its place.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "../core/attributes.hpp"
#include "../solid/extruder.hpp"
#include "bend/unwinding.hpp"
#include "stack.hpp"
#include "terraces/terraces.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// In scratch. Those of a colour glyph that nothing has changed are cached.
inline Result<const Terraces*> find_terraces(const Stack& stack, const Call& call) {
    std::optional<CacheKey> key;
    if (stack.pristine != nullptr) {
        const auto [front, back, walls] = call.options.surfaces;
        Digest settings;
        settings.add(cutting_of(call.options), call.canvas.step, front, back, walls);
        for (const auto& [loops, extrusion, role, body, element, goes_through, spread] : stack.layers)
            settings.add(body, extrusion.edging_digest, extrusion.back_z, extrusion.wall_back_z, extrusion.wall_front_z,
                         extrusion.front_z);
        key = key_of(*stack.pristine, call.canvas, {}, CacheKind::terraces, settings.value());
    }
    const auto make = [&](Terraces& terraces) {
        return make_terraces(stack.layers, stack.wall_uv_scale, call, terraces);
    };
    return find_or_make<Terraces>(key, Hold::until_scope_ends, call.workspace, make);
}

class StackWriter {
public:
    StackWriter(const Stack& stack, const Call& call, Extruder& extruder)
        : stack_(stack), call_(call), extruder_(extruder), placement_(placement_at(stack.pen, call.canvas)) {}

    Result<> run() const {
        const Arena::Scope scope(call_.arena());
        GLYPHMESH_LET(terraces, find_terraces(stack_, call_));
        for (Slice<const TerracedBody> left = terraces->bodies; !left.empty();) {
            const Body& first = stack_.bodies[left[0].body];
            const auto is_in_row = [&](const TerracedBody& next) {
                return Stacker::is_in_row(first, stack_.bodies[next.body]);
            };
            GLYPHMESH_TRY(write_row(take_while(left, is_in_row)));
        }
        return {};
    }

private:
    [[nodiscard]] Box bounds_of(const TerracedBody& made) const {
        return {placement_.position(to_floats(made.box.low), made.back_z),
                placement_.position(to_floats(made.box.high), made.front_z)};
    }

    // Bodies that have colours of their own are the pieces of one thing.
    [[nodiscard]] Result<> write_row(Slice<const TerracedBody> row) const {
        bool are_pieces = false;
        Box whole = bounds_of(row[0]);
        for (const TerracedBody& made : row) {
            are_pieces = are_pieces || stack_.bodies[made.body].colour;
            include(whole, bounds_of(made).low);
            include(whole, bounds_of(made).high);
        }
        for (std::uint32_t i = 0; i < row.size; ++i)
            GLYPHMESH_TRY(write_body(row[i], are_pieces ? i : 0, are_pieces ? &whole : nullptr));
        return {};
    }

    [[nodiscard]] Result<> write_body(const TerracedBody& made, std::uint32_t piece, const Box* whole) const {
        const Arena::Scope scope(call_.arena());
        Slice<Surface> storage;
        if (!allocate(call_.arena(), made.surfaces.size, storage)) return out_of_memory;
        Solid solid(storage, placement_);
        for (const Terrace& terrace : made.surfaces) {
            GLYPHMESH_LET(tangents, put_in_place(terrace));
            solid.add(ListedSurface{terrace.vertices, tangents, terrace.triangles}, terrace.part, terrace.facing,
                      made.back_z, made.front_z);
        }
        solid.set_footprint(made.footprint, made.box);
        solid.glyph_bounds = whole;
        if (whole != nullptr) solid.info.centre = centre_of(*whole);

        const Body& body = stack_.bodies[made.body];
        solid.info.colour = body.colour;
        solid.info.is_plate = body.is_plate;
        solid.info.piece = piece;
        solid.info.element = body.element;
        GLYPHMESH_LET(glyphs, glyphs_of(body));
        return extruder_.pass_on(solid, {glyphs.data, glyphs.size});
    }

    // The terraces are this writer's own copy, and each is written once. Gives the tangents, unless they are the usual.
    [[nodiscard]] Result<Slice<Tangent>> put_in_place(const Terrace& terrace) const {
        const bool unwinds = terrace.is_cap && call_.rail && !stack_.straight_box.empty();
        GLYPHMESH_LET(
            tangents,
            unwinds ? Unwinder(*call_.rail, stack_.straight_box, call_.arena()).run(terrace, stack_.pen, placement_)
                    : Slice<Tangent>{});
        for (Vertex& vertex : terrace.vertices) {
            const Vec2 point{vertex.position.x, vertex.position.y};
            vertex.position = placement_.position(point, vertex.position.z);
            if (terrace.is_cap && !unwinds) vertex.uv = placement_.cap_uv(point);
        }
        return tangents;
    }

    // In the order of the text.
    [[nodiscard]] Result<Slice<PlacedGlyph>> glyphs_of(const Body& body) const {
        Array<const PlacedGlyph*> held(call_.arena());
        Array<Keyed> order(call_.arena());
        for (const Bunch& bunch : body.bunches) {
            for (const auto& [glyph, place] : bunch.glyphs) {
                if (bunch.element != body.element || glyph.style_id != body.style_id.value_or(glyph.style_id)) continue;
                if (!order.push({place, held.size()}) || !held.push(&glyph)) return out_of_memory;
            }
        }
        Slice<PlacedGlyph> glyphs;
        if (!sort_keyed(order.slice(), call_.arena()) || !allocate(call_.arena(), held.size(), glyphs))
            return out_of_memory;
        for (std::uint32_t i = 0; i < glyphs.size; ++i) new (&glyphs[i]) PlacedGlyph(*held[order[i].index]);
        return glyphs;
    }

    const Stack& stack_;
    const Call& call_;
    Extruder& extruder_;
    Placement placement_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
