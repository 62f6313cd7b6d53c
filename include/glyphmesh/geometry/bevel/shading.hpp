// Gives a relief's slopes their vertices: heights, normals and UVs. Facets share a vertex where they are shaded alike.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/space.hpp"
#include "bearings.hpp"
#include "tracks.hpp"

namespace glyphmesh::detail {

class Shader {
public:
    // The relief's facets are those of its slopes alone, and none is gone.
    GLYPHMESH_COLD Shader(const BevelTask& task, const BevelShape& shape, const Angle& crease, const Rim& rim,
                          const Relief& relief, Arena& arena, BevelSurface& surface)
        : loops_(task.region.loops),
          rings_(task.rings),
          shape_(shape),
          rim_(rim),
          compass_(task, rim, relief.fan_edges, crease),
          relief_(relief),
          arena_(arena),
          surface_(surface),
          column_vertices_(arena),
          newest_(arena),
          levels_(arena),
          vertices_(arena) {}

    // Gives the surface its slopes, from those of the loop `first_loop` on. False when memory runs out.
    [[nodiscard]] GLYPHMESH_COLD bool run(std::uint32_t first_loop) {
        surface_.nodes = {relief_.nodes.data, relief_.first_on_top + relief_.ring_size};
        if (!lay_pattern(rings_, relief_.ring_size, surface_, arena_) ||
            !column_vertices_.assign(rim_.columns.size, no_index) ||
            !lay_tracks(loops_, relief_, rim_, first_loop, column_vertices_.slice(), surface_, arena_) ||
            !add_ring_levels() || (!relief_.facets.empty() && !shade_listed_facets(loops_.start(first_loop))))
            return false;
        surface_.levels = levels_.slice();
        surface_.vertices = vertices_.slice();
        return true;
    }

private:
    // The newest vertex at a node, and which of the node's other facets may have it too.
    struct Newest {
        enum Sharing : std::uint8_t {
            none_yet,
            by_level,  // on a creased ring, those of the same slope and band
            by_slope,
            by_all  // on a smooth trace
        };
        static constexpr std::uint32_t sharing_bits = 3;
        static constexpr std::uint32_t vertex_bits = (1U << 30U) - 1;

        std::uint32_t sharing : 2;
        std::uint32_t vertex : 30;
    };

    static constexpr float least_lean = 1e-12F;  // tangents need its direction, even when flat

    GLYPHMESH_COLD bool add_ring_levels() {
        constexpr std::uint32_t for_flat_facets = 12;  // so that the vertices, which come last, can grow where they lie
        const std::uint32_t events = relief_.nodes.size - surface_.nodes.size;
        if (!levels_.reserve(surface_.steps.size + events + for_flat_facets)) return false;
        for (std::uint32_t band = 0; band + 1 < rings_.size; ++band) {
            if (band == 0 || rings_[band].is_creased) levels_.push_reserved(level_in(band, 0));
            levels_.push_reserved(level_in(band, 1));
        }
        levels_[shape_.outward ? levels_.size() - 1 : 0].z = -1;
        return true;
    }

    [[nodiscard]] GLYPHMESH_NOINLINE SlopeLevel level_in(std::uint32_t band, float share) const {
        const Ring& from = rings_[band];
        const Ring& to = rings_[band + 1];
        const auto blend = [&](float first, float second) { return first * (1 - share) + second * share; };
        const Vec2 lower = to_floats(from.normal_after);
        const Vec2 upper = to_floats(to.normal_before);
        const Vec2 normal{blend(lower.x, upper.x), blend(lower.y, upper.y)};
        const float lean = greater(normal.x / length_of(normal), least_lean);
        // Nothing but the wall's own edge comes down to its height, where it would touch the far side of the solid.
        const float lowest = 1 / static_cast<float>(shape_.levels) - 1;
        return {.z = clamp(blend(from.height, to.height) / shape_.thickness - 1, lowest, 0.0F),
                .lean = shape_.outward ? -lean : lean,
                .rise = normal.y / length_of(normal),
                .v = blend(from.distance, to.distance) * (1.0F / grid_per_em)};
    }

    // Slope by slope, which suits a vertex cache, and lets each node remember one vertex alone.
    bool shade_listed_facets(std::uint32_t first_slope) {
        if (!compass_.find_drifts(relief_.traces, arena_) || !order_by_slope(first_slope) ||
            !newest_.assign(relief_.nodes.size, {}))
            return false;
        std::uint32_t slope = no_index;
        for (Triangle& triangle : surface_.triangles.listed) {
            const ReliefFacet& facet = relief_.facets[triangle.corner[0]];
            if (std::exchange(slope, facet.label.slope()) != facet.label.slope()) first_of_slope_ = vertices_.size();
            for (std::uint32_t i = 0; i < 3; ++i) {
                const Newest newest = newest_[facet.corner[i]];
                const bool is_shared =
                    newest.sharing >= (newest.vertex >= first_of_slope_ ? Newest::by_slope : Newest::by_all);
                triangle.corner[i] =
                    is_shared ? surface_.tracked() + newest.vertex : find_or_add_vertex(facet.corner[i], facet.label);
            }
            if (facet.label.is_mended() && !out_of_room_) keep_normals_in_front(facet, triangle);
            if (out_of_room_) return false;
        }
        return true;
    }

    // Makes room for the listed triangles, and puts the number of each one's facet in its first corner.
    bool order_by_slope(std::uint32_t first_slope) {
        Slice<Triangle>& triangles = surface_.triangles.listed;
        if (!allocate(arena_, relief_.facets.size, triangles)) return false;
        const Arena::Scope scope(arena_);
        Array<std::uint32_t> places(arena_);
        if (!places.assign(rim_.edges.size + relief_.fan_edges.size, 0)) return false;
        for (const ReliefFacet& facet : relief_.facets) ++places[facet.label.slope()];
        triangles.size = 0;
        for (std::uint32_t slope = first_slope; slope < places.size(); ++slope)
            triangles.size += std::exchange(places[slope], triangles.size);
        for (std::uint32_t i = 0; i < relief_.facets.size; ++i) {
            const std::uint32_t slope = relief_.facets[i].label.slope();
            if (slope >= first_slope) triangles[places[slope]++].corner[0] = i;
        }
        return true;
    }

    GLYPHMESH_NOINLINE std::uint32_t find_or_add_vertex(std::uint32_t node, FacetLabel label) {
        const float rung = relief_.rung(node);
        const auto ring_number = static_cast<std::uint32_t>(rung);
        const float share = rung - static_cast<float>(ring_number);
        const Ring* ring = &rings_[ring_number];
        const std::uint32_t point = node - ring_number * relief_.ring_size;
        const bool is_on_trace = point < relief_.traces.size && ring_number < relief_.traces[point].rings;
        const bool is_smooth = is_on_trace && point > 0 && rim_.edges[point - 1] + 1 == rim_.edges[point];
        const std::uint32_t column =
            !is_on_trace ? no_index : rim_.edges[label.slope()] + (label.slope() == point ? 0 : 1);
        std::uint32_t level = label.band() < ring_number ? ring->level : ring->level_after();
        if (is_on_trace && column_vertices_[column] != no_index) return column_vertices_[column] + level;

        const Newest newest = newest_[node];
        if (newest.sharing == Newest::by_level && newest.vertex >= first_of_slope_ &&
            vertices_[newest.vertex].level == level)
            return surface_.tracked() + newest.vertex;
        auto inset = static_cast<float>(ring->inset);
        if (share > 0) {
            level = newest.sharing != Newest::none_yet ? vertices_[newest.vertex].level
                                                       : add(levels_, level_in(ring_number, share));
            inset += (static_cast<float>(ring[1].inset) - inset) * share;
        }
        const Vec2 at = to_floats(relief_.nodes[node]);
        const Bearing bearing = is_smooth || (is_on_trace && ring_number == 0)
                                    ? Bearing{rim_.columns[column].normal, rim_.columns[column].u}
                                    : compass_.bearing_at(at, label.slope(), inset);
        const std::uint32_t vertex = add(vertices_, {at, bearing, level});
        Newest::Sharing sharing = is_smooth ? Newest::by_all : Newest::by_slope;
        if (ring->is_creased && share == 0) sharing = Newest::by_level;
        if (!out_of_room_) newest_[node] = {sharing & Newest::sharing_bits, vertex & Newest::vertex_bits};
        return surface_.tracked() + vertex;
    }

    [[nodiscard]] SlopeVertex vertex_at(std::uint32_t index) {
        surface_.vertices = vertices_.slice();
        return surface_.vertex(index);
    }

    template <class Item>
    std::uint32_t add(Array<Item>& items, const Item& item) {
        if (!items.push(item)) out_of_room_ = true;
        return items.size() - 1;
    }

    // The way that such a facet leans is mostly rounding. `a` and `b` are two of its sides.
    static bool is_sliver(Vec3 a, Vec3 b, Vec3 facing) {
        constexpr float least_width = 8;  // in steps, seen from the front
        return facing.z < least_width * (magnitude(a.x) + magnitude(a.y) + magnitude(b.x) + magnitude(b.y)) / 2;
    }

    // Within 45 degrees, seen from the front.
    static bool lean_alike(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y >= magnitude(a.x * b.y - a.y * b.x); }

    // Mending can leave a facet at odds with its slope, or open a sliver out over the slope beside it. The facet then
    // gets vertices of its own, and is shaded flat.
    GLYPHMESH_COLD void keep_normals_in_front(const ReliefFacet& facet, Triangle& triangle) {
        const float thickness = lesser(shape_.thickness, 0x1p30F);  // or squares would overflow
        const Point origin = relief_.nodes[facet.corner[0]];
        Point places[3];
        float heights[3];
        Vec3 normals{};
        for (std::uint32_t corner = 0; corner < 3; ++corner) {
            const SlopeVertex vertex = vertex_at(triangle.corner[corner]);
            const Vec3 normal = normal_of(levels_[vertex.level], vertex.bearing);
            normals = {normals.x + normal.x, normals.y + normal.y, normals.z + normal.z};
            places[corner] = relief_.nodes[facet.corner[corner]] - origin;
            heights[corner] = levels_[vertex.level].z;
        }
        const auto side_to = [&](std::uint32_t corner) {
            const Vec2 side = to_floats(places[corner]);
            return Vec3{side.x, side.y, (heights[corner] - heights[0]) * thickness};
        };
        const Vec3 a = side_to(1);
        const Vec3 b = side_to(2);
        Vec3 facing = cross(a, b);
        facing.z = to_float(cross(places[1], places[2]));  // above 0, however thin the facet is
        const Vec3 normal = scaled(facing, 1 / square_root(dot(facing, facing)));
        const bool in_front = dot(normal, normals) >= 1;  // on average, within about 70 degrees
        if (in_front && (is_sliver(a, b, facing) || lean_alike(normal, normals))) return;

        const float lean = length_of(Vec2{normal.x, normal.y});
        const Vec2 outward = lean < least_lean ? Vec2{1, 0} : Vec2{normal.x / lean, normal.y / lean};
        for (std::uint32_t& corner : triangle.corner) {
            const SlopeVertex old = vertex_at(corner);
            const SlopeLevel level{levels_[old.level].z, greater(lean, least_lean), normal.z, levels_[old.level].v};
            corner = surface_.tracked() + add(vertices_, {old.at, {outward, old.bearing.u}, add(levels_, level)});
        }
    }

    const Loops& loops_;
    Slice<const Ring> rings_;
    const BevelShape& shape_;
    const Rim& rim_;
    Compass compass_;
    const Relief& relief_;
    Arena& arena_;
    BevelSurface& surface_;
    Array<std::uint32_t> column_vertices_;  // for each column of the rim, the first of its track, or no_index
    Array<Newest> newest_;                  // for each node
    Array<SlopeLevel> levels_;
    Array<SlopeVertex> vertices_;
    std::uint32_t first_of_slope_ = 0;  // the first vertex that was added for the current slope
    bool out_of_room_ = false;
};

}  // namespace glyphmesh::detail
