// Bridges across the ink, which hold the islands of a stencil. As in stencil lettering, they stand upright and in the
// middle of a counter where that is not much longer than any other way.
#pragma once

#include <cstdint>
#include <optional>

#include "../../core/attributes.hpp"
#include "grow.hpp"
#include "links.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

class BridgeFinder {
public:
    BridgeFinder(const Web& web, std::int32_t width, Arena& arena)
        : web_(web), width_(width), arena_(arena), holes_(arena), candidates_(arena), bridges_(arena) {}

    // A rectangle for each bridge.
    Result<Loops> run() {
        if (!holes_.assign(web_.loops.ends.size, {})) return out_of_memory;
        for (std::uint32_t loop = 0; loop < holes_.size(); ++loop) measure(loop);
        for (std::uint32_t edge = 0; edge < web_.mesh.twins.size; ++edge)
            if (!add_candidates(edge)) return out_of_memory;
        GLYPHMESH_TRY(choose_links(candidates_.slice(), holes_.size(), bridges_, arena_));
        pass_loads_outward();
        if (!add_second_bridges()) return out_of_memory;

        LoopWriter writer(arena_);
        if (!writer.reserve_loops(bridges_.size())) return out_of_memory;
        for (const Link& bridge : bridges_) {
            const std::int32_t width = clamp(holes_[bridge.from_loop].load, least_width, greater(width_, least_width));
            GLYPHMESH_TRY(add_strap(bridge, width, width / 4 * 3, writer));
        }
        return writer.finish();
    }

private:
    static constexpr std::int32_t least_width = 16;  // the grid could close a narrower bridge

    // One for each loop. That of an outside has an empty box.
    struct Hole {
        GridBox box;
        std::int32_t breadth = 0;  // of its island, on average
        std::int32_t load = 0;     // the greatest breadth that its bridge holds, which that need not exceed
        std::uint32_t bridge_count = 0;
        std::uint32_t bridge = 0;         // the numbers of its bridges, combined by exclusive or
        std::uint32_t second = no_index;  // a candidate
    };

    void measure(std::uint32_t loop) {
        const Slice<const Point> points = web_.loops.points_of(loop);
        const std::int64_t area = -doubled_area(points);
        if (area < 0) return;
        Hole& hole = holes_[loop];
        hole.box = bounds_of(points);
        hole.load = hole.breadth = static_cast<std::int32_t>(area / rough_perimeter(points));
    }

    bool add_candidates(std::uint32_t edge) {
        if (Link last_resort = link_at(web_, edge); last_resort.from_loop != last_resort.to_loop) {
            last_resort.cost = capped(3 * last_resort.length() + lesser(width_, grid_per_em));
            if (!candidates_.push(last_resort)) return false;
        }
        const GridBox& box = holes_[web_.loop_at(edge)].box;
        if (web_.mesh.twins[edge] != no_index || box.empty()) return true;

        const Point start = web_.point_at(edge);
        const Point along = web_.point_at(Triangulation::next(edge)) - start;
        const bool upright = magnitude(along.x) >= magnitude(along.y);
        const Point aside = upright ? Point{along.x > 0 ? 1 : -1, 0} : Point{0, along.y > 0 ? 1 : -1};
        const Point middle = box.low + scaled(box.high - box.low, 0.5);
        const std::int64_t spacing = magnitude(dot(box.high - box.low, aside)) / 12;
        for (std::int64_t lane = -4; lane <= 4; ++lane) {
            const std::int64_t offset = dot(middle - start, aside) + lane * spacing;
            if (offset < 0 || offset >= dot(along, aside)) continue;
            const double share = static_cast<double>(offset) / static_cast<double>(dot(along, aside));
            std::optional<Link> link = cross_ink(edge, start + scaled(along, share), aside);
            if (!link) continue;
            link->cost =
                capped(link->length() * (upright ? 1 : 1.6) + static_cast<double>(magnitude(lane) * spacing) / 3);
            if (!candidates_.push(*link)) return false;
        }
        return true;
    }

    static std::int32_t capped(double cost) { return static_cast<std::int32_t>(lesser(cost, double{INT32_MAX})); }

    // Walks through the triangles from a point on a loop's edge, at a right angle to `aside`. Gives the way across if
    // it meets another loop, and that squarely enough.
    std::optional<Link> cross_ink(std::uint32_t edge, Point from, Point aside) {
        const std::uint32_t from_loop = web_.loop_at(edge);
        do {
            if (!steps_.spend()) return std::nullopt;
            if (web_.mesh.twins[edge] != no_index) edge = web_.mesh.twins[edge];
            const std::uint32_t opposite = Triangulation::previous(edge);
            edge = dot(web_.point_at(opposite) - from, aside) > 0 ? opposite : Triangulation::next(edge);
        } while (web_.mesh.twins[edge] != no_index);
        const Point start = web_.point_at(edge);
        const Point along = web_.point_at(Triangulation::next(edge)) - start;
        if (web_.loop_at(edge) == from_loop || magnitude(cross(along, aside)) >= magnitude(dot(along, aside)))
            return std::nullopt;
        const double share = static_cast<double>(dot(from - start, aside)) / static_cast<double>(dot(along, aside));
        return Link{from, start + scaled(along, share), from_loop, web_.loop_at(edge), 0};
    }

    // The bridges form trees, each with an outside as its root. Takes off the leaves one by one, and turns each
    // bridge to lead from the hole that it holds.
    void pass_loads_outward() {
        for (std::uint32_t i = 0; i < bridges_.size(); ++i) {
            for (const std::uint32_t loop : {bridges_[i].from_loop, bridges_[i].to_loop}) {
                ++holes_[loop].bridge_count;
                holes_[loop].bridge ^= i;
            }
        }
        for (std::uint32_t leaf = 0; leaf < holes_.size(); ++leaf) {
            for (std::uint32_t loop = leaf; holes_[loop].bridge_count == 1 && !holes_[loop].box.empty();) {
                Hole& held = holes_[loop];
                Link& bridge = bridges_[held.bridge];
                if (bridge.to_loop == loop) bridge = {bridge.to, bridge.from, loop, bridge.from_loop, bridge.cost};
                loop = bridge.to_loop;
                held.bridge_count = 0;
                --holes_[loop].bridge_count;
                holes_[loop].bridge ^= held.bridge;
                holes_[loop].load = greater(holes_[loop].load, held.load);
            }
        }
    }

    // A large island would twist on one bridge, and gets another on its far side if that is about as short.
    bool add_second_bridges() {
        for (std::uint32_t i = 0; i < candidates_.size(); ++i) {
            const Link& link = candidates_[i];
            Hole& hole = holes_[link.from_loop];
            if (hole.box.empty() || hole.breadth < width_ || !holes_[link.to_loop].box.empty()) continue;
            const Link& first = bridges_[hole.bridge];
            const Point heading = first.to - first.from;
            const Point own = link.to - link.from;
            const bool opposite = dot(heading, own) < -2 * magnitude(cross(heading, own));
            if (opposite && link.cost / 2 <= first.cost &&
                (hole.second == no_index || link.cost < candidates_[hole.second].cost))
                hole.second = i;
        }
        for (const Hole& hole : holes_)
            if (hole.second != no_index && !bridges_.push(candidates_[hole.second])) return false;
        return true;
    }

    Web web_;
    std::int32_t width_;
    Arena& arena_;
    Budget steps_{limits::bridge_steps, arena_.allowance, cost::comparison};
    Array<Hole> holes_;
    Array<Link> candidates_;
    Array<Link> bridges_;
};

// The ink less its bridges, which has no holes. A bridge is `width` wide, but no wider than the islands that it holds.
inline Result<Loops> stencil_openings(const Loops& ink, std::int32_t width, Arena& arena) {
    if (ink.points.empty()) return ink;
    return without_scratch(arena, [&]() -> Result<Loops> {
        GLYPHMESH_LET(web, make_web(ink, arena));
        GLYPHMESH_LET(bridges, BridgeFinder(web, width, arena).run());
        GLYPHMESH_LET(openings, subtract(ink, bridges, arena));
        return without_holes(openings, arena);
    });
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
