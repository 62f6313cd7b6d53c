// Finds where the points of a curved cap lay before it was curved, so that its texture follows the rail.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../geometry/bending/rail.hpp"
#include "../../geometry/triangulation.hpp"
#include "../pen_box.hpp"
#include "../terraces/plan.hpp"
#include "../terraces/terrace.hpp"
#include "turning.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

class Unwinder {
public:
    // All points came from within `straight_box`, or from near it.
    Unwinder(const Rail& rail, const PenBox& straight_box, Arena& arena)
        : rail_(rail),
          low_(to_doubles(straight_box.low)),
          high_(to_doubles(straight_box.high)),
          first_(rail.bay_at(low_.x)),
          last_(rail.bay_at(high_.x)),
          number_(first_),
          bay_(rail.bay(first_)),
          arena_(arena) {}

    // The cap lies about `pen`, in grid steps. Sets its UVs, and gives its tangents, which are in scratch.
    Result<Slice<Tangent>> run(const Terrace& cap, Pen pen, const Placement& placement) {
        Slice<Tangent> tangents;
        if (!allocate(arena_, cap.vertices.size, tangents)) return out_of_memory;
        for (std::uint32_t i = 0; i < tangents.size; ++i) {
            Vertex& vertex = cap.vertices[i];
            GLYPHMESH_LET(point, unwound(to_doubles(pen) + to_doubles(Vec2{vertex.position.x, vertex.position.y})));
            const Vec2d from_pen = point - to_doubles(pen);
            vertex.uv = placement.cap_uv({static_cast<float>(from_pen.x), static_cast<float>(from_pen.y)});
            const Vec2d up = bay_.tie_at(point.x).up();
            tangents[i] = {to_floats(Vec3d{up.y, -up.x, 0}), cap.facing.up()};
        }
        GLYPHMESH_TRY(shorten_edges(cap));
        return tangents;
    }

private:
    static double way_past(const Tie& tie, const Vec2d& place) { return cross(place - tie.at, tie.spoke); }

    void go_to(std::int64_t number) {
        number_ = number;
        bay_ = rail_.bay(number);
    }

    // As the bay in hand has it.
    [[nodiscard]] Vec2d point_for(const Vec2d& place) const {
        const double past = way_past(bay_.from, place);
        const double breadth = past - way_past(bay_.to, place);
        const double share = breadth != 0 ? clamp(past / breadth, -0x1p16, 0x1p16) : 0;
        const Tie tie = bay_.tie_at(bay_.from.x + (bay_.to.x - bay_.from.x) * share);
        return {tie.x, dot(place - tie.at, tie.spoke) / greater(dot(tie.spoke, tie.spoke), 0x1p-16)};
    }

    // How far that lies outside the bay, or outside the box.
    [[nodiscard]] double misfit_of(const Vec2d& point) const {
        const double left = number_ == first_ ? low_.x : bay_.from.x;
        const double right = number_ == last_ ? high_.x : bay_.to.x;
        return greater(greater(left - point.x, point.x - right), greater(low_.y - point.y, point.y - high_.y));
    }

    // Most points lie near the one before. For the rest, every bay is tried.
    Result<Vec2d> unwound(const Vec2d& place) {
        const std::int64_t start = number_;
        while (number_ < last_ && way_past(bay_.to, place) > 0) go_to(number_ + 1);
        while (number_ > first_ && way_past(bay_.from, place) < 0) go_to(number_ - 1);
        const bool fits = misfit_of(point_for(place)) < grid_per_em / 8.0;
        const std::int64_t steps = fits ? magnitude(number_ - start) : last_ - first_;
        GLYPHMESH_TRY(arena_.allowance.charge(static_cast<std::uint64_t>(steps) * cost::triangle_visit));
        if (fits) return point_for(place);
        std::int64_t best = number_;
        double least = misfit_of(point_for(place));
        for (std::int64_t number = first_; number <= last_; ++number) {
            go_to(number);
            if (misfit_of(point_for(place)) >= least) continue;
            least = misfit_of(point_for(place));
            best = number;
        }
        go_to(best);
        return point_for(place);
    }

    // A long triangle would run straight where its texture should curve.
    [[nodiscard]] Result<> shorten_edges(const Terrace& cap) const {
        const Arena::Scope scope(arena_);
        GLYPHMESH_LET(plan, plan_of(cap, arena_));
        return improve(plan.mesh, plan.points, Flips::everywhere, arena_);
    }

    const Rail& rail_;
    Vec2d low_;
    Vec2d high_;
    std::int64_t first_;  // the bays that the box reaches
    std::int64_t last_;
    std::int64_t number_;  // of the bay in hand
    Bay bay_;
    Arena& arena_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
