// Hands the bodies of a stack to the extruder, each as a solid in its place.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "../solid/extruder.hpp"
#include "stack.hpp"
#include "terraces/terraces.hpp"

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
        key = key_of(*stack.pristine, call.canvas, CacheKind::terraces, settings.value());
    }
    const auto make = [&](Terraces& terraces) { return make_terraces(stack.layers, call, terraces); };
    return find_or_make<Terraces>(key, Hold::until_scope_ends, call.workspace, make);
}

class StackWriter {
public:
    StackWriter(const Stack& stack, const Call& call, Extruder& extruder)
        : stack_(stack), call_(call), extruder_(extruder), placement_(placement_at(stack.pen, call.canvas)) {}

    Result<> run() const {
        const Arena::Scope scope(call_.arena());
        GLYPHMESH_LET(terraces, find_terraces(stack_, call_));
        for (Slice<const Terrace> left = terraces->surfaces; !left.empty();) {
            const Body& first = body_of(left[0]);
            GLYPHMESH_TRY(write_row(
                take_while(left, [&](const Terrace& next) { return Stacker::is_in_row(first, body_of(next)); })));
        }
        return {};
    }

private:
    [[nodiscard]] const Body& body_of(const Terrace& surface) const { return stack_.bodies[surface.body]; }

    [[nodiscard]] Box placed_bounds(Slice<const Terrace> surfaces) const {
        Box box = bounds_of({&surfaces[0].patch, 1});
        for (const Terrace& surface : surfaces)
            for (const Vertex& vertex : surface.patch.vertices) include(box, vertex.position);
        return {placement_.position({box.low.x, box.low.y}, box.low.z),
                placement_.position({box.high.x, box.high.y}, box.high.z)};
    }

    // Bodies that have colours of their own are the pieces of one thing.
    [[nodiscard]] Result<> write_row(Slice<const Terrace> left) const {
        bool are_pieces = false;
        for (const Terrace& surface : left) are_pieces = are_pieces || body_of(surface).colour;
        const Box whole = placed_bounds(left);
        for (std::uint32_t piece = 0; !left.empty(); ++piece) {
            const std::uint32_t body = left[0].body;
            const Slice<const Terrace> own = take_while(left, [&](const Terrace& next) { return next.body == body; });
            GLYPHMESH_TRY(write_body(own, are_pieces ? piece : 0, are_pieces ? &whole : nullptr));
        }
        return {};
    }

    [[nodiscard]] Result<> write_body(Slice<const Terrace> surfaces, std::uint32_t piece, const Box* whole) const {
        const Arena::Scope scope(call_.arena());
        constexpr Part parts[] = {Part::front, Part::bevel, Part::back, Part::wall, Part::plate};
        Surface storage[std::size(parts)];
        Solid solid({storage, std::size(parts)}, placement_);
        const Box bounds = placed_bounds(surfaces);
        for (const Part part : parts) {
            GLYPHMESH_LET(joined, placed(surfaces, part));
            solid.add(joined, part, {}, bounds.low.z, bounds.high.z);
        }
        Array<Point> footprint(call_.arena());
        if (!footprint.reserve(solid.info.counts.vertices)) return out_of_memory;
        for (const Terrace& surface : surfaces)
            for (const auto& [at, normal, uv] : surface.patch.vertices)
                footprint.push_reserved({static_cast<std::int32_t>(at.x), static_cast<std::int32_t>(at.y)});
        solid.footprint = footprint.slice();
        solid.glyph_bounds = whole;

        const Body& body = body_of(surfaces[0]);
        solid.info.bounds = bounds;
        solid.info.centre = centre_of(whole != nullptr ? *whole : bounds);
        solid.info.colour = body.colour;
        solid.info.is_plate = body.is_plate;
        solid.info.piece = piece;
        solid.info.element = body.element;
        GLYPHMESH_LET(glyphs, glyphs_of(body));
        return extruder_.pass_on(solid, {glyphs.data, glyphs.size});
    }

    // All surfaces of one part as one, in output units.
    [[nodiscard]] Result<ListedSurface> placed(Slice<const Terrace> surfaces, Part part) const {
        Counts counts;
        for (const auto& [patch, body, is_cap] : surfaces)
            if (patch.part == part)
                counts = {counts.vertices + patch.vertices.size, counts.triangles + patch.triangles.size};
        Array<Vertex> vertices(call_.arena());
        Array<Tangent> tangents(call_.arena());
        Array<Triangle> triangles(call_.arena());
        if (!vertices.reserve(counts.vertices) || !tangents.reserve(counts.vertices) ||
            !triangles.reserve(counts.triangles))
            return out_of_memory;
        for (const auto& [patch, body, is_cap] : surfaces) {
            if (patch.part != part) continue;
            const std::uint32_t base = vertices.size();
            for (const auto& [corner] : patch.triangles)
                triangles.push_reserved({{base + corner[0], base + corner[1], base + corner[2]}});
            for (const Tangent& tangent : patch.tangents) tangents.push_reserved(tangent);
            for (const auto& [at, normal, uv] : patch.vertices) {
                const Vec2 wall_uv{uv.x * stack_.wall_uv_scale, uv.y * stack_.wall_uv_scale};
                vertices.push_reserved({placement_.position({at.x, at.y}, at.z), normal,
                                        is_cap ? placement_.cap_uv({at.x, at.y}) : wall_uv});
            }
        }
        return ListedSurface{vertices.slice(), tangents.slice(), triangles.slice()};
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
