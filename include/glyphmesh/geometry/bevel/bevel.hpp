// A region's bevel: the true inset, ring by ring, and what is left of the cap.
#pragma once

#include <cstdint>

#include "../../core/limits.hpp"
#include "../region.hpp"
#include "../rim.hpp"
#include "launch.hpp"
#include "profile.hpp"
#include "slopes.hpp"
#include "wavefront.hpp"

namespace glyphmesh::detail {

// As seen from the front.
struct BevelSurface {
    Slice<SlopeVertex> vertices;
    Slice<Triangle> triangles;
    Slice<std::uint32_t> cap_points;  // among the vertices; none if every stroke has closed to a ridge
    Slice<Triangle> cap_triangles;
    float peak = 0;   // the greatest z
    float width = 0;  // along the profile, in EM

    [[nodiscard]] const BevelPoint& cap_point(std::uint32_t index) const { return vertices[cap_points[index]].at; }
};

// One run of the wavefront, with one jitter.
class BevelAttempt {
public:
    BevelAttempt(const Region& region, const Rim& rim, const BevelShape& shape, Slice<const Ring> rings, Arena& arena)
        : region_(region),
          rim_(rim),
          rings_(rings),
          arena_(arena),
          slopes_(shape, rim.columns, arena),
          movers_(arena) {}

    // A surface without triangles means that the attempt got lost.
    Result<BevelSurface> run(std::uint32_t seed, Budget& budget) {
        const std::uint32_t mitres = count_mitres(region_.loops);
        GLYPHMESH_TRY(allocate_all(mitres));
        jitter(region_.loops, mesh_.triangles, seed, movers_.slice());
        if (!launch_outline(region_.loops, rim_, mitres, mesh_, movers_, slopes_)) return BevelSurface{};
        Wavefront wavefront(mesh_, movers_, slopes_, budget, arena_);
        if (!wavefront.start(rings_[rings_.size - 1].inset) || !add_outline()) return out_of_memory;

        for (std::uint32_t ring = 1; ring < rings_.size; ++ring) {
            if (!wavefront.advance(rings_[ring - 1], rings_[ring])) return out_of_memory;
            if (wavefront.lost()) return BevelSurface{};
            if (!add_ring(ring, budget) || (is_creased(ring) && !crease_ring(ring))) return out_of_memory;
        }
        if (wavefront.lost() || cap_is_turned_over()) return BevelSurface{};
        return collect();
    }

private:
    [[nodiscard]] bool is_creased(std::uint32_t ring) const {
        const Vec2d change = rings_[ring].normal_above - rings_[ring].normal_below;
        return dot(change, change) > 0;
    }

    Result<> allocate_all(std::uint32_t mitres) {
        const std::uint32_t corners = region_.loops.points.size + mitres;
        const std::uint32_t count = region_.triangles.size;
        if (!allocate(arena_, count + mitres, mesh_.triangles) ||
            !allocate(arena_, std::size_t{3} * (count + mitres), mesh_.twins))
            return out_of_memory;
        mesh_.triangles.size = count;
        mesh_.twins.size = 3 * count;
        std::memcpy(mesh_.triangles.data, region_.triangles.data, count * sizeof(Triangle));
        // Thin triangles would cause many more events.
        GLYPHMESH_TRY(improve(mesh_, region_.loops.points, Flips::everywhere, arena_));

        std::uint32_t rows = rings_.size;
        for (std::uint32_t ring = 1; ring < rings_.size; ++ring) rows += is_creased(ring) ? 1 : 0;
        if (!slopes_.reserve(corners, rows, rings_.size - 1) || !movers_.reserve(corners + corners / 16 + 8) ||
            !movers_.resize(region_.loops.points.size))
            return out_of_memory;
        return {};
    }

    // The vertices of a mover's node, for the strips before and after it.
    struct VertexPair {
        std::uint32_t in;
        std::uint32_t out;
    };
    VertexPair add_vertices(const Mover& mover, const Slopes::Node& node) {
        const Slopes::Source& in = slopes_.source(mover.in);
        const Slopes::Source& out = slopes_.source(mover.out);
        if (in.column + 1 == out.column && !in.is_mitre && !out.is_mitre) {
            const std::uint32_t shared = slopes_.add_smooth_vertex(node, out.column);
            return {shared, shared};
        }
        return {slopes_.add_vertex(node, mover.in), slopes_.add_vertex(node, mover.out)};
    }

    // The outline's own nodes have no jitter, or hairline gaps would overlap. A mitre starts as a single node.
    bool add_outline() {
        slopes_.move_to(rings_[0], rings_[1], 0);
        for (const Mover& mover : movers_) {
            if (!slopes_.make_room()) return false;
            const Slopes::Node node = slopes_.outline_node(mover.origin, slopes_.source(mover.out).column);
            if (slopes_.source(mover.in).is_mitre) {
                slopes_.extend(mover.out, Slopes::start, node);
            } else {
                extend_strips(mover, node);
            }
        }
        return true;
    }

    void extend_strips(const Mover& mover, const Slopes::Node& node) {
        const VertexPair vertices = add_vertices(mover, node);
        slopes_.extend(mover.in, Slopes::finish, node.exact, vertices.in);
        slopes_.extend(mover.out, Slopes::start, node.exact, vertices.out);
    }

    bool add_ring(std::uint32_t ring, Budget& budget) {
        slopes_.move_to(rings_[ring - 1], rings_[ring], 1);
        for (const Mover& mover : movers_) {
            if (mover.in == no_index) continue;
            if (!slopes_.make_room()) return false;
            extend_strips(mover, slopes_.add_node(mover.at(rings_[ring].inset)));
            if (!budget.spend(slopes_.take_collisions() / 4)) break;
        }
        return !slopes_.out_of_room();
    }

    bool crease_ring(std::uint32_t ring) {
        slopes_.move_to(rings_[ring], rings_[ring + 1], 0);
        for (const Mover& mover : movers_) {
            if (mover.in == no_index) continue;
            if (!slopes_.make_room()) return false;
            std::uint32_t& in = slopes_.ring_vertex(mover.in, Slopes::finish);
            const VertexPair vertices = add_vertices(mover, {{}, slopes_.vertices[in].at});
            in = vertices.in;
            slopes_.ring_vertex(mover.out, Slopes::start) = vertices.out;
        }
        return true;
    }

    [[nodiscard]] bool cap_is_turned_over() const {
        for (std::uint32_t edge = 0; edge < mesh_.twins.size; edge += 3) {
            if (mesh_.origin(edge) == no_index) continue;
            const auto [a, b, c] = corners_at(mesh_, movers_, edge, rings_[rings_.size - 1].inset);
            if (is_turned_over(a, b, c)) return true;
        }
        return false;
    }

    Result<BevelSurface> collect() {
        Array<std::uint32_t> cap_points(arena_);
        if (!cap_points.reserve(movers_.size())) return out_of_memory;
        for (Mover& mover : movers_) {
            if (mover.in == no_index) continue;
            mover.in = cap_points.size();
            cap_points.push_reserved(slopes_.ring_vertex(mover.out, Slopes::start));
        }
        std::uint32_t kept = 0;
        for (const Triangle triangle : mesh_.triangles) {
            const std::uint32_t* corners = triangle.corner;
            if (corners[0] == no_index) continue;
            mesh_.triangles[kept++] = {{movers_[corners[0]].in, movers_[corners[1]].in, movers_[corners[2]].in}};
        }
        float peak = kept > 0 ? 0 : -1;
        if (kept == 0)
            for (const SlopeVertex& vertex : slopes_.vertices) peak = greater(peak, vertex.at.z);
        return BevelSurface{slopes_.vertices.slice(),
                            slopes_.triangles.slice(),
                            cap_points.slice(),
                            {mesh_.triangles.data, kept},
                            peak,
                            static_cast<float>(rings_[rings_.size - 1].distance / grid_per_em)};
    }

    const Region& region_;
    const Rim& rim_;
    Slice<const Ring> rings_;
    Arena& arena_;
    Slopes slopes_;
    Array<Mover> movers_;
    Triangulation mesh_;
};

// The region is not empty.
inline Result<BevelSurface> make_bevel(const Region& region, const Rim& rim, const BevelShape& shape,
                                       const Angle& crease, Arena& arena) {
    const Result<Slice<Ring>> rings = make_rings(shape, crease, arena);
    if (!rings) return rings.error();
    if (region.loops.points.size > limits::bevel_points / (rings->size - 1)) {
        return Error(ErrorCode::limit_exceeded,
                     "a bevel has over 1,048,576 points; lower the curve quality or the bevel's segments");
    }
    Budget budget(limits::bevel_steps);
    for (std::uint32_t seed = 0; seed < limits::bevel_attempts && !budget.exhausted(); ++seed) {
        Arena::Scope scope(arena);
        const Result<BevelSurface> surface = BevelAttempt(region, rim, shape, *rings, arena).run(seed, budget);
        if (surface && surface->triangles.empty()) continue;
        scope.keep();
        return surface;
    }
    return Error(ErrorCode::limit_exceeded, "an outline is too intricate to bevel");
}

}  // namespace glyphmesh::detail
