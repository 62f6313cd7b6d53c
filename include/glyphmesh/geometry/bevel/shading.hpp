// Gives a relief's slopes their vertices: heights, normals and UVs. Facets share a vertex where they are shaded alike.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../vec3d.hpp"
#include "bearings.hpp"

namespace glyphmesh::detail {

// Its first levels are those before and after each band, and its first bearings those of the rim's columns.
class Shader {
public:
    Shader(const BevelTask& task, const BevelShape& shape, const Angle& crease, const Rim& rim, Relief& relief,
           Arena& arena)
        : rings_(task.rings),
          shape_(shape),
          rim_(rim),
          compass_(task, rim, relief.fan_edges, crease),
          relief_(relief),
          arena_(arena),
          junctions_(arena),
          levels_(arena),
          bearings_(arena),
          vertices_(arena) {}

    // All but the cap. The triangles take the place of the slopes' facets. It leaves out the slopes before
    // `first_slope`, and the facets that are gone.
    Result<BevelSurface> run(std::uint32_t first_slope) {
        if (!compass_.find_drifts(arena_) || !classify_nodes(first_slope)) return out_of_memory;
        for (std::uint32_t i = 0; i < 2 * (rings_.size - 1); ++i) levels_.push_reserved(level_in(i / 2, i % 2));
        levels_[shape_.outward ? levels_.size() - 1 : 0].z = -1;
        for (const Column& column : rim_.columns) bearings_.push_reserved({column.normal, column.u});
        for (std::uint32_t node = 0; node < relief_.nodes.size; ++node) prepare(node);

        const Slice<Triangle> triangles = number_corners(first_slope);
        for (std::uint32_t i = 0; i < triangles.size && !out_of_room_; ++i)
            if (relief_.labels[i].is_mended()) keep_normals_in_front(triangles[i]);
        if (out_of_room_) return out_of_memory;
        if (shape_.outward)  // the front ran along the loops in reverse
            for (Bearing& bearing : bearings_) bearing.u = -bearing.u;
        return BevelSurface{.levels = levels_.slice(),
                            .bearings = bearings_.slice(),
                            .vertices = vertices_.slice(),
                            .triangles = triangles,
                            .cap_points = {},
                            .cap_triangles = {}};
    }

    // Any vertex at a node of the slopes.
    [[nodiscard]] std::uint32_t vertex_at(std::uint32_t node) const {
        const Role role = roles_[node];
        return role.kind() == Role::junction ? vertex_in(junctions_[role.index()].newer_corner) : role.index();
    }

private:
    // Most nodes lie on a trace and on a smooth ring, so their vertices are known without a look at their facets.
    class Role {
    public:
        enum Kind : std::uint8_t {
            smooth,   // the index is that of its vertex
            sharp,    // it is that of the vertex before the trace, and the next is for the slope after
            junction  // it is that of a Junction
        };
        Role(Kind kind, std::uint32_t index) : bits_(index << 2U | kind) {}
        [[nodiscard]] Kind kind() const { return static_cast<Kind>(bits_ & 3U); }
        [[nodiscard]] std::uint32_t index() const { return bits_ >> 2U; }

    private:
        std::uint32_t bits_;
    };

    // Any other node gets its vertices as its facets ask for them. Those come strip by strip or in pairs of strips, so
    // it is enough to remember the last two corners that got a new one.
    struct Junction {
        std::uint32_t level;  // no_index on a ring
        std::uint32_t newer_corner;
        std::uint32_t older_corner;
    };

    static constexpr float least_lean = 1e-12F;  // tangents need its direction, even when flat

    static std::uint32_t ring_of(const Relief::Node& node) { return static_cast<std::uint32_t>(node.rung); }
    static float share_of(const Relief::Node& node) { return node.rung - static_cast<float>(ring_of(node)); }
    [[nodiscard]] bool is_on_smooth_trace(const Relief::Node& node) const {
        return node.trace != no_index && rim_.edges[node.trace - 1] + 1 == rim_.edges[node.trace];
    }
    [[nodiscard]] bool is_creased(const Relief::Node& node) const { return rings_[ring_of(node)].is_creased; }

    // Gives each its role, and makes room for what they will need: as a rule, a vertex for each of two slopes
    // on a ring, and of three between rings.
    bool classify_nodes(std::uint32_t first_slope) {
        if (!allocate(arena_, relief_.nodes.size, roles_)) return false;
        std::uint32_t traced = 0;
        std::uint32_t sharp = 0;
        std::uint32_t junctions = 0;
        std::uint32_t between_rings = 0;
        std::uint32_t expected = 4;  // vertices at junctions
        Role* role = roles_.data;
        for (const Relief::Node& node : relief_.nodes) {
            if (node.trace == no_index || node.trace < first_slope || is_creased(node)) {
                *role++ = {Role::junction, junctions++};
                between_rings += share_of(node) > 0 ? 1U : 0U;
                expected += share_of(node) > 0 ? 3U : is_creased(node) ? 4U : 2U;
                continue;
            }
            const bool smooth = is_on_smooth_trace(node);
            *role++ = {smooth ? Role::smooth : Role::sharp, traced};
            traced += smooth ? 1 : 2;
            sharp += smooth ? 0 : 2;
        }
        return junctions_.reserve(junctions) && levels_.reserve(std::size_t{2} * rings_.size + between_rings) &&
               bearings_.reserve(rim_.columns.size + sharp + expected) && vertices_.reserve(traced + expected);
    }

    // Adds a node's vertices, or its record if it is a junction. Call it for each node in order.
    void prepare(std::uint32_t number) {
        const Relief::Node& node = relief_.nodes[number];
        const Role::Kind kind = roles_[number].kind();
        if (kind == Role::junction) {
            const float share = share_of(node);
            junctions_.push_reserved({share > 0 ? levels_.size() : no_index, no_index, no_index});
            if (share > 0) levels_.push_reserved(level_in(ring_of(node), double{share}));
            return;
        }
        const Vec2 at = to_floats(node.at);
        const std::uint32_t level = ring_level(ring_of(node), 0);
        if (kind == Role::smooth) return vertices_.push_reserved({at, level, rim_.edges[node.trace]});
        if (relief_.is_on_outline(number)) {
            vertices_.push_reserved({at, level, rim_.edges[node.trace - 1] + 1});
            return vertices_.push_reserved({at, level, rim_.edges[node.trace]});
        }
        for (const std::uint32_t slope : {node.trace - 1, node.trace}) {
            vertices_.push_reserved({at, level, bearings_.size()});
            bearings_.push_reserved(compass_.bearing_at(at, slope, static_cast<float>(rings_[ring_of(node)].inset)));
        }
    }

    [[nodiscard]] SlopeLevel level_in(std::uint32_t band, double share) const {
        const Ring& from = rings_[band];
        const Ring& to = rings_[band + 1];
        const auto blend = [&](auto first, auto second) { return first * (1 - share) + second * share; };
        const Vec2d normal = unit(blend(from.normal_after, to.normal_before));
        const float lean = greater(static_cast<float>(normal.x), least_lean);
        const auto z = static_cast<float>(blend(from.height, to.height) / double{shape_.thickness} - 1);
        // Nothing but the wall's own edge comes down to its height, where it would touch the far side of the solid.
        const float lowest = 1 / static_cast<float>(shape_.levels) - 1;
        return {.z = greater(z, lowest),
                .lean = shape_.outward ? -lean : lean,
                .rise = static_cast<float>(normal.y),
                .v = static_cast<float>(blend(from.distance, to.distance) / grid_per_em)};
    }

    [[nodiscard]] std::uint32_t ring_level(std::uint32_t ring, std::uint32_t facet_band) const {
        const bool after_ring = ring == 0 || (facet_band >= ring && ring + 1 < rings_.size);
        return after_ring ? 2 * ring : 2 * ring - 1;
    }

    [[nodiscard]] float inset_of(const Relief::Node& node) const {
        const Ring* ring = &rings_[ring_of(node)];
        const double share = share_of(node);
        return static_cast<float>(share > 0 ? ring->inset + (ring[1].inset - ring->inset) * share : ring->inset);
    }

    // Puts vertices in the place of nodes, and closes the gaps between the facets.
    Slice<Triangle> number_corners(std::uint32_t first_slope) {
        const Slice<Triangle> facets = relief_.facets;
        const Slice<FacetLabel> labels = relief_.labels;
        const Slice<const Relief::Node> nodes = relief_.nodes;
        const Slice<const Role> roles = roles_;
        std::uint32_t kept = 0;
        for (std::uint32_t i = 0; i < labels.size; ++i) {
            const auto [a, b, c] = facets[i].corner;
            const FacetLabel label = labels[i];
            if (a == no_index || label.slope() < first_slope) continue;
            labels[kept] = label;
            const auto vertex_of = [&](std::uint32_t node, std::uint32_t corner) {
                const Role role = roles[node];
                if (role.kind() == Role::junction)
                    return find_or_add_vertex(nodes[node], junctions_[role.index()], 3 * kept + corner);
                // With no branch, since the two slopes of a sharp trace take turns.
                const std::uint32_t is_after = label.slope() == nodes[node].trace ? 1 : 0;
                return role.index() + (is_after & (role.kind() == Role::sharp ? 1U : 0U));
            };
            facets[kept] = {{vertex_of(a, 0), vertex_of(b, 1), vertex_of(c, 2)}};
            ++kept;
        }
        return {facets.data, kept};
    }

    [[nodiscard]] std::uint32_t vertex_in(std::uint32_t corner) const {
        return relief_.facets[corner / 3].corner[corner % 3];
    }

    std::uint32_t find_or_add_vertex(const Relief::Node& node, Junction& junction, std::uint32_t corner) {
        const FacetLabel label = relief_.labels[corner / 3];
        const bool smooth = is_on_smooth_trace(node);
        const std::uint32_t telling_bits =
            (smooth ? 0 : FacetLabel::slope_bits) | (is_creased(node) ? FacetLabel::band_bits : 0);
        for (const std::uint32_t other : {junction.newer_corner, junction.older_corner})
            if (other != no_index && ((relief_.labels[other / 3].bits ^ label.bits) & telling_bits) == 0)
                return vertex_in(other);
        junction = {junction.level, corner, junction.newer_corner};

        const Vec2 at = to_floats(node.at);
        const std::uint32_t level =
            junction.level != no_index ? junction.level : ring_level(ring_of(node), label.band());
        const std::uint32_t bearing =
            smooth ? rim_.edges[node.trace] : add(bearings_, compass_.bearing_at(at, label.slope(), inset_of(node)));
        return add(vertices_, {at, level, bearing});
    }

    template <class Item>
    std::uint32_t add(Array<Item>& items, const Item& item) {
        if (!items.push(item)) out_of_room_ = true;
        return items.size() - 1;
    }

    // The way that such a facet leans is mostly rounding. `facing` is the cross product of two of its sides.
    static bool is_sliver(const Vec3d (&places)[3], const Vec3d& facing) {
        constexpr double least_width = 8;  // in steps, seen from the front
        const Vec3d a = places[1] - places[0];
        const Vec3d b = places[2] - places[0];
        return facing.z < least_width * (magnitude(a.x) + magnitude(a.y) + magnitude(b.x) + magnitude(b.y)) / 2;
    }

    // Within 45 degrees, seen from the front.
    static bool lean_alike(const Vec3d& a, const Vec3d& b) {
        return a.x * b.x + a.y * b.y >= magnitude(a.x * b.y - a.y * b.x);
    }

    // Mending can leave a facet at odds with its slope, or open a sliver out over the slope beside it. The facet then
    // gets vertices of its own, and is shaded flat.
    GLYPHMESH_COLD void keep_normals_in_front(Triangle& triangle) {
        Vec3d places[3];
        Vec3d normals{0, 0, 0};
        for (std::uint32_t corner = 0; corner < 3; ++corner) {
            const SlopeVertex& vertex = vertices_[triangle.corner[corner]];
            const SlopeLevel& level = levels_[vertex.level];
            places[corner] = to_doubles(Vec3{vertex.at.x, vertex.at.y, level.z});
            places[corner].z *= double{shape_.thickness};
            normals = normals + to_doubles(normal_of(level, bearings_[vertex.bearing]));
        }
        const Vec3d facing = cross(places[1] - places[0], places[2] - places[0]);
        const bool in_front = dot(facing, normals) >= length_of(facing);  // on average, within about 70 degrees
        if (in_front && (is_sliver(places, facing) || lean_alike(facing, normals))) return;

        const Vec3 normal = to_floats(facing * (1 / length_of(facing)));
        const float lean = length_of(Vec2{normal.x, normal.y});
        const Vec2 outward = lean < least_lean ? Vec2{1, 0} : Vec2{normal.x / lean, normal.y / lean};
        for (std::uint32_t& corner : triangle.corner) {
            const SlopeVertex old = vertices_[corner];
            const SlopeLevel level{levels_[old.level].z, greater(lean, least_lean), normal.z, levels_[old.level].v};
            corner = add(vertices_, {old.at, add(levels_, level), add(bearings_, {outward, bearings_[old.bearing].u})});
        }
    }

    Slice<const Ring> rings_;
    const BevelShape& shape_;
    const Rim& rim_;
    Compass compass_;
    Relief& relief_;
    Arena& arena_;
    Slice<Role> roles_;  // for each node
    Array<Junction> junctions_;
    Array<SlopeLevel> levels_;
    Array<Bearing> bearings_;
    Array<SlopeVertex> vertices_;
    bool out_of_room_ = false;
};

}  // namespace glyphmesh::detail
