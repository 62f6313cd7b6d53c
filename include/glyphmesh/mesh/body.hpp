// A closed solid in its place, as a list of surfaces: what a sink gets after one begin_glyph.
#pragma once

#include <cstdint>

#include "plan.hpp"
#include "sink.hpp"
#include "surfaces.hpp"

namespace glyphmesh::detail {

class Body {
public:
    GlyphInfo info;
    Placement placement;

    Body(const Plan& plan, const Placement& place) : placement(place), plan_(plan) {}

    [[nodiscard]] Slice<const Surface> surfaces() const { return {surfaces_, count_}; }

    void add_extrusion(const Solid& solid, const Surfaces& wanted) {
        if (wanted.front) add_side(solid, Part::front, false, false);
        if (wanted.back && plan_.cap_z > 0) add_side(solid, Part::back, true, false);
        if (wanted.walls) add_wall(solid, plan_.back_bevel, plan_.front_bevel, false);
    }

    // `face` is the plate less the text, and `slab` the whole plate.
    struct PlateParts {
        const Solid& text;
        const Solid& face;
        const Solid& slab;
    };
    void add_plate(const PlateParts& parts, float thickness, bool engraved, const Surfaces& wanted) {
        const float face_z = engraved ? plan_.cap_z : -plan_.cap_z;
        const float back_z = -plan_.cap_z - thickness;
        if (wanted.front) add_side(parts.text, Part::front, engraved, engraved);
        if (wanted.walls) {
            add_wall(parts.text, engraved ? plan_.front_bevel : 0, engraved ? 0 : plan_.front_bevel, engraved);
        }
        if (wanted.front) add(parts.face, Kind::flat_cap, Part::plate, face_z, face_z);
        if (wanted.back) add(parts.slab, Kind::flat_cap, Part::plate, back_z, back_z).faces_back = true;
        if (wanted.walls)
            add(parts.slab, Kind::wall, Part::plate, back_z, face_z).other_v = (face_z - back_z) / plan_.em_size;
    }

    // Once all surfaces are in. `box` is that of the widest solid.
    void finish(const GridBox& box) {
        const Vec2 low = to_floats(box.low);
        const Vec2 high = to_floats(box.high);
        const Placement& at = placement;
        info.bounds = {{(low.x + at.pen.x) * at.step, (low.y + at.pen.y) * at.step, low_z_},
                       {(high.x + at.pen.x) * at.step, (high.y + at.pen.y) * at.step, high_z_}};
        info.centre = {(info.bounds.low.x + info.bounds.high.x) / 2, (info.bounds.low.y + info.bounds.high.y) / 2,
                       (low_z_ + high_z_) / 2};
    }

private:
    using Kind = Surface::Kind;

    // Starts the next surface, which reaches from `z` to `other_z`. One without vertices is then written over.
    Surface& add(const Solid& solid, Kind kind, Part part, float z, float other_z) {
        Surface& surface = surfaces_[count_];
        surface = {&solid, kind, part, false, false, z, other_z, 0, 0, 0, 0};
        surface.count();
        if (surface.vertex_count == 0) return surface;
        low_z_ = lesser(count_ == 0 ? z : low_z_, lesser(z, other_z));
        high_z_ = greater(count_ == 0 ? z : high_z_, greater(z, other_z));
        info.counts.vertices += surface.vertex_count;
        info.counts.triangles += surface.triangle_count;
        ++count_;
        return surface;
    }

    // v runs from 0 at the back cap, over the back bevel, the wall and the front bevel.
    [[nodiscard]] float wall_v(const Solid& solid, float back_bevel, float z) const {
        return (back_bevel > 0 ? solid.bevel.width : 0) + (z - (back_bevel - plan_.cap_z)) / plan_.em_size;
    }

    void add_side(const Solid& solid, Part part, bool faces_back, bool inside_out) {
        const float z = faces_back ? -plan_.cap_z : plan_.cap_z;
        const float thickness = part == Part::front ? plan_.front_bevel : plan_.back_bevel;
        const float rise = faces_back ? -thickness : thickness;
        const auto orient = [&](Surface& surface) {
            surface.faces_back = faces_back;
            surface.inside_out = inside_out;
            surface.z = z;
            surface.other_z = rise;
        };
        orient(add(solid, thickness == 0 ? Kind::flat_cap : Kind::bevel_cap, part, z, z));
        if (thickness == 0) return;
        Surface& slopes = add(solid, Kind::slopes, Part::bevel, z - rise, z + solid.bevel.peak * rise);
        orient(slopes);
        slopes.v = wall_v(solid, faces_back ? thickness : plan_.back_bevel, z - rise);
    }

    void add_wall(const Solid& solid, float back_bevel, float front_bevel, bool inside_out) {
        const float back = back_bevel - plan_.cap_z;
        const float front = plan_.cap_z - front_bevel;
        if (back >= front) return;
        Surface& wall = add(solid, Kind::wall, Part::wall, back, front);
        wall.inside_out = inside_out;
        wall.v = wall_v(solid, back_bevel, back);
        wall.other_v = wall_v(solid, back_bevel, front);
    }

    const Plan& plan_;
    Surface surfaces_[6];
    std::uint32_t count_ = 0;
    float low_z_ = 0;
    float high_z_ = 0;
};

}  // namespace glyphmesh::detail
