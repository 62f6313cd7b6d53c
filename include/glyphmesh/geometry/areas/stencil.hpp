// Bridges across the ink, which hold the islands of a stencil. As in stencil lettering, they stand upright and in the
// middle of a counter where that is not much longer than any other way.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "../../core/attributes.hpp"
#include "grow.hpp"
#include "links.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// On average: of a disc its radius, and of a strip its width.
inline std::int64_t breadth_of(Slice<const Point> loop) {
    return magnitude(doubled_area(loop)) / rough_perimeter(loop);
}

// In grid steps.
struct Bridging {
    std::int32_t width;
    std::int32_t usual_width;  // for a text of that size: what counts as large or small goes by this
};

// Takes the web of the ink grown by `reach`, whose holes are the cores of the islands.
class BridgeFinder {
public:
    BridgeFinder(const Web& web, std::int32_t reach, std::int32_t usual_width, Arena& arena)
        : web_(web),
          reach_(reach),
          usual_width_(usual_width),
          arena_(arena),
          holes_(arena),
          candidates_(arena),
          bridges_(arena) {}

    Result<Slice<Link>> run() {
        Groups joined;
        if (!holes_.assign(web_.loops.ends.size, {}) || !joined.begin(holes_.size(), arena_)) return out_of_memory;
        for (std::uint32_t loop = 0; loop < holes_.size(); ++loop) measure(loop);
        const auto as_last_resort = [&](const Link& link, std::uint32_t /*edge*/) {
            return 3 * link.length() + usual_width_;
        };
        GLYPHMESH_TRY(add_links(web_, 0, as_last_resort, candidates_));
        for (std::uint32_t edge = 0; edge < web_.mesh.twins.size; ++edge)
            if (!add_square_links(edge)) return out_of_memory;
        GLYPHMESH_LET(needed, choose_links(candidates_.slice(), joined, arena_));
        if (!bridges_.reserve(needed.size)) return out_of_memory;
        for (const Link& link : needed) bridges_.push_reserved(link);
        turn_outward();
        if (!add_second_bridges()) return out_of_memory;
        return bridges_.slice();
    }

private:
    // One for each loop. That of an outside has an empty box.
    struct Hole {
        GridBox box;
        bool is_large = false;
        std::uint32_t bridge_count = 0;
        std::uint32_t bridge = 0;         // the numbers of its bridges, combined by exclusive or
        std::uint32_t second = no_index;  // a candidate
    };

    void measure(std::uint32_t loop) {
        const Slice<const Point> points = web_.loops.points_of(loop);
        if (doubled_area(points) > 0) return;
        holes_[loop].box = bounds_of(points);
        holes_[loop].is_large = breadth_of(points) + reach_ >= usual_width_;
    }

    bool add_square_links(std::uint32_t edge) {
        const GridBox& box = holes_[web_.loop_at(edge)].box;
        if (web_.mesh.twins[edge] != no_index || box.empty()) return true;

        const Point start = web_.point_at(edge);
        const Point along = web_.side_at(edge);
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
                as_cost(link->length() * (upright ? 1 : 1.6) + static_cast<double>(magnitude(lane) * spacing) / 3);
            if (!candidates_.push(*link)) return false;
        }
        return true;
    }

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
        const Point along = web_.side_at(edge);
        if (web_.loop_at(edge) == from_loop || magnitude(cross(along, aside)) >= magnitude(dot(along, aside)))
            return std::nullopt;
        const double share = static_cast<double>(dot(from - start, aside)) / static_cast<double>(dot(along, aside));
        return Link{from, start + scaled(along, share), from_loop, web_.loop_at(edge), 0};
    }

    // The bridges form trees, each with an outside as its root. Takes off the leaves one by one, and turns each
    // bridge to lead from the hole that it holds.
    void turn_outward() {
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
            }
        }
    }

    // A large island would twist on one bridge, and gets another on its far side if that is about as short.
    bool add_second_bridges() {
        for (std::uint32_t i = 0; i < candidates_.size(); ++i) {
            const Link& link = candidates_[i];
            Hole& hole = holes_[link.from_loop];
            if (!hole.is_large || !holes_[link.to_loop].box.empty()) continue;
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
    std::int32_t reach_;
    std::int32_t usual_width_;
    Arena& arena_;
    Budget steps_{limits::bridge_steps, arena_.allowance, cost::comparison};
    Array<Hole> holes_;
    Array<Link> candidates_;
    Array<Link> bridges_;
};

struct Stencil {
    Loops openings;  // they have no holes
    std::uint32_t lost_islands = 0;
};

// All that it allocates lies in the Scope in which it was made.
class StencilMaker {
public:
    StencilMaker(const Bridging& bridging, Arena& arena) : bridging_(bridging), arena_(arena) {}

    // Islands that are as wide as a bridge are held first, and then ever smaller ones, by bridges that may be narrower.
    // Those sizes do not depend on the width that was asked for, so that a wider bridge is never weaker.
    Result<Stencil> run(const Loops& ink) {
        if (ink.points.empty()) return Stencil{};
        constexpr std::int32_t least_width = 32;  // the grid could close a narrower bridge
        const GridBox box = bounds_of(ink.points);
        const std::int32_t extent = greater(box.high.x - box.low.x, box.high.y - box.low.y);
        const std::int32_t width = bridging_.width = greater(lesser(bridging_.width, extent), least_width);
        const std::int32_t least_neck = greater(lesser(width, bridging_.usual_width) / 8, least_width);

        openings_ = ink;
        GLYPHMESH_TRY(hold(width));
        bool has_changed = false;
        for (auto neck = std::bit_floor(static_cast<std::uint32_t>(width - 1));
             static_cast<std::int32_t>(neck) >= least_neck; neck /= 2) {
            GLYPHMESH_LET(has_added, hold(static_cast<std::int32_t>(neck)));
            has_changed = has_changed || has_added;
        }
        // Small islands and their bridges may add up to a large one.
        constexpr int most_rounds = 4;
        for (int round = 0; round < most_rounds && has_changed; ++round) {
            GLYPHMESH_LET(has_added, hold(width));
            has_changed = has_added;
        }

        GLYPHMESH_LET(filled, without_holes(openings_, arena_));
        Stencil stencil{filled};
        for (std::uint32_t loop = 0; loop < openings_.ends.size; ++loop)
            if (doubled_area(openings_.points_of(loop)) < 0) ++stencil.lost_islands;
        return stencil;
    }

private:
    // Bridges all that a disc of `neck` fits into, but cannot leave. False if there was none.
    Result<bool> hold(std::int32_t neck) {
        GLYPHMESH_LET(bridges, without_scratch(arena_, [&] { return bridges_for(neck); }));
        if (bridges.points.empty()) return false;
        GLYPHMESH_LET(rest, subtract(openings_, bridges, arena_));
        openings_ = rest;
        return true;
    }

    [[nodiscard]] Result<Loops> bridges_for(std::int32_t neck) const {
        const auto reach = static_cast<std::int32_t>(0.453 * neck);  // a neck that is a tenth narrower will do
        GLYPHMESH_LET(grown, grow(openings_, reach, Corners::round, 64, arena_));
        LoopHeap kept(arena_);
        bool has_island = false;
        for (std::uint32_t loop = 0; loop < grown.ends.size; ++loop) {
            Slice<Point> points = grown.points_of(loop);
            const bool is_hole = doubled_area(points) < 0;
            if (is_hole && is_slight(points, neck)) continue;
            has_island = has_island || is_hole;
            GLYPHMESH_TRY(kept.add({points, {&points.size, 1}}));
        }
        if (!has_island) return Loops{};
        GLYPHMESH_LET(simple, remove_overlaps(kept.loops(), WindingRule::positive, arena_));
        GLYPHMESH_LET(web, WebMaker(arena_).run(simple));
        GLYPHMESH_LET(links, BridgeFinder(web, reach, bridging_.usual_width, arena_).run());
        GLYPHMESH_LET(straps, straps_along(links, lesser(bridging_.width, 3 * neck), neck / 8, arena_));
        return concatenate(straps, {}, arena_);  // in the order that can be rescued
    }

    // Whether the core belongs to something that is hardly wider than its neck.
    [[nodiscard]] bool is_slight(Slice<const Point> core, std::int32_t neck) const {
        if (neck < bridging_.width) return breadth_of(core) < neck / 4;
        const GridBox box = bounds_of(core);
        return greater(box.high.x - box.low.x, box.high.y - box.low.y) < neck / 5;
    }

    Bridging bridging_;
    Arena& arena_;
    Loops openings_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
