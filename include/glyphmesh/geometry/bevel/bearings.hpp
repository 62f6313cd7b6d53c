// Which way a bevel faces at a point of one of its slopes, and how far along the loop that point lies.
#pragma once

#include <cstdint>

#include "../rim.hpp"
#include "bevel_surface.hpp"
#include "sweep.hpp"

namespace glyphmesh::detail {

// The normal and u of a smooth point of the outline travel along its trace. Between two traces they are blended.
class Compass {
public:
    Compass(const BevelTask& task, const Rim& rim, Slice<const FanEdge> fan_edges, const Angle& crease)
        : task_(task), rim_(rim), fan_edges_(fan_edges), smooth_fans_(task.fans.are_smooth(crease)) {}

    // Call this once, before asking for a bearing on any slope but a regular one. False when memory runs out.
    [[nodiscard]] bool find_drifts(Slice<const Trace> traces, Arena& arena) {
        if (!allocate(arena, rim_.columns.size, drifts_)) return false;
        for_each_corner(task_.region.loops, [&](std::uint32_t previous, std::uint32_t point, std::uint32_t next) {
            if (!traces[point].before_is_regular || !traces[point].after_is_regular) find_drift(previous, point, next);
        });
        return true;
    }

    // `at` lies `inset` behind the slope's edge.
    [[nodiscard]] Bearing bearing_at(Vec2 at, std::uint32_t slope, float inset) const {
        if (slope < rim_.edges.size) return on_edge(at, rim_.edges[slope], inset);
        return on_fan(at, fan_edges_[slope - rim_.edges.size]);
    }

private:
    static constexpr float em_per_step = 1.0F / grid_per_em;
    static constexpr float at_corner = 1024;  // no drift is over 2

    static Vec2 from_to(Vec2 from, Vec2 to) { return {to.x - from.x, to.y - from.y}; }
    static float along(Vec2 direction, Vec2 v) { return direction.x * v.x + direction.y * v.y; }
    static Vec2 left_of(Vec2 direction) { return {-direction.y, direction.x}; }
    static Vec2 right_of(Vec2 direction) { return {direction.y, -direction.x}; }

    void find_drift(std::uint32_t previous, std::uint32_t point, std::uint32_t next) {
        const std::uint32_t arriving = rim_.edges[previous] + 1;
        const std::uint32_t leaving = rim_.edges[point];
        float drift = at_corner;
        if (rim_.columns[arriving].normal == rim_.columns[leaving].normal) {
            const Slice<const Point> points = task_.region.loops.points;
            const Point before = points[point] - points[previous];
            const Point after = points[next] - points[point];
            drift = task_.fans.size(before, after) == 0 ? half_tangent(before, after) : 0;
        }
        drifts_[arriving] = drifts_[leaving] = drift;
    }

    // Of the turn from one edge to the next.
    static float half_tangent(Point before, Point after) {
        const float cosine = to_float(dot(before, after));
        const float sine = to_float(cross(before, after));
        return sine / (length_of(Vec2{cosine, sine}) + cosine);
    }

    // For the edge from a column to the next. Beyond its traces, u goes on undistorted.
    [[nodiscard]] Bearing on_edge(Vec2 at, std::uint32_t column, float inset) const {
        const Column& first = rim_.columns[column];
        const Column& last = rim_.columns[column + 1];
        // A sharp end goes along with the other end, so that u is not stretched.
        const float own_drifts[2] = {drifts_[column], -drifts_[column + 1]};
        const bool ends_sharp = own_drifts[1] <= -at_corner;
        const float first_drift = own_drifts[0] < at_corner ? own_drifts[0] : ends_sharp ? 0 : own_drifts[1];
        const Vec2 offset = from_to(first.at, at);
        if (first.normal == last.normal) {
            const float distance = along(left_of(first.normal), offset) - first_drift * inset;
            return {first.normal, first.u + distance * em_per_step};
        }

        const float last_drift = ends_sharp ? first_drift : own_drifts[1];
        const Vec2 edge = from_to(first.at, last.at);
        const float length = greater(length_of(edge), 1.0F);  // floats may not tell its ends apart, far from the pen
        const float distance = along(edge, offset) / length - first_drift * inset;
        const float width = greater(length + (last_drift - first_drift) * inset, 0.25F);
        const float share = clamp(distance / width, 0.0F, 1.0F);
        const Vec2 change = from_to(first.normal, last.normal);
        Vec2 blend{first.normal.x + change.x * share, first.normal.y + change.y * share};
        if (along(blend, blend) < 1.0F / 64) blend = length > 1 ? right_of(edge) : first.normal;
        const float scale = 1 / length_of(blend);
        return {{blend.x * scale, blend.y * scale},
                first.u + (last.u - first.u) * share + (distance - share * width) * em_per_step};
    }

    [[nodiscard]] GLYPHMESH_COLD Bearing on_fan(Vec2 at, const FanEdge& edge) const {
        const Column& before = rim_.columns[rim_.edges[edge.previous] + 1];
        const Column& after = rim_.columns[rim_.edges[edge.point]];
        const Vec2 offset = from_to(after.at, at);
        const float u = after.u + along(edge.direction, offset) * em_per_step;
        if (!smooth_fans_) return {right_of(edge.direction), u};
        if (before.normal == after.normal) return {before.normal, u};

        // An arc faces its corner, and at its ends it faces as the edges beside it do.
        const float distance = length_of(offset);
        if (distance < 4) return {right_of(edge.direction), u};
        const Vec2 radial{-offset.x / distance, -offset.y / distance};
        for (const Vec2 end : {before.normal, after.normal})
            if (double{along(radial, end)} > task_.fans.near_cosine()) return {end, u};
        return {radial, u};
    }

    const BevelTask& task_;
    const Rim& rim_;
    Slice<const FanEdge> fan_edges_;
    bool smooth_fans_;
    // For each column, how fast its trace moves along the edge that leaves it. Along the one before, it goes backward.
    Slice<float> drifts_;
};

}  // namespace glyphmesh::detail
