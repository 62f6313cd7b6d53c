// Short ways across a gap, for joining what would fall apart: struts, the joints of a plate and a stencil's bridges.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "booleans.hpp"
#include "web.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

struct Link {
    Point from;
    Point to;
    std::uint32_t from_loop;
    std::uint32_t to_loop;
    std::int32_t cost;

    [[nodiscard]] double length() const { return length_of(to - from); }
};

inline std::int32_t as_cost(double length) { return static_cast<std::int32_t>(lesser(length, double{INT32_MAX})); }

// The half-edge that starts where the link of `edge` ends.
inline std::uint32_t far_end_of(const Web& web, std::uint32_t edge) {
    return web.mesh.twins[edge] == no_index ? Triangulation::previous(edge) : Triangulation::next(edge);
}

// The link that a triangle's side stands for, which costs its length: an inner side is one itself, and a side on a
// loop gives the shortest way from it to the opposite corner. Together they reach every loop.
inline Link link_at(const Web& web, std::uint32_t edge) {
    const std::uint32_t other_end = far_end_of(web, edge);
    Link link{web.point_at(edge), web.point_at(other_end), web.loop_at(edge), web.loop_at(other_end), 0};
    if (web.mesh.twins[edge] == no_index) {
        const Point along = web.side_at(edge);
        const double share =
            static_cast<double>(dot(link.to - link.from, along)) / static_cast<double>(dot(along, along));
        link.from = link.from + scaled(along, clamp(share, 0.0, 1.0));
    }
    link.cost = as_cost(link.length());
    return link;
}

// Adds the links that a web's sides stand for, between its loops from `first_loop` on. `cost_of` gets each one's edge.
inline Result<> add_links(const Web& web, std::uint32_t first_loop,
                          FunctionRef<double(const Link&, std::uint32_t)> cost_of, Array<Link>& links) {
    for (std::uint32_t edge = 0; edge < web.mesh.twins.size; ++edge) {
        Link link = link_at(web, edge);
        if (link.from_loop == link.to_loop || lesser(link.from_loop, link.to_loop) < first_loop) continue;
        link.cost = as_cost(cost_of(link, edge));
        if (!links.push(link)) return out_of_memory;
    }
    return {};
}

// The cheapest links that join all the groups of loops which the candidates do (Kruskal's spanning tree). In scratch.
inline Result<Slice<Link>> choose_links(Slice<const Link> candidates, Groups& joined, Arena& arena) {
    Slice<Keyed> order;
    if (!allocate(arena, candidates.size, order)) return out_of_memory;
    for (std::uint32_t i = 0; i < order.size; ++i) order[i] = {candidates[i].cost, i};
    if (!sort_keyed(order, arena)) return out_of_memory;
    Array<Link> chosen(arena);
    for (const Keyed& entry : order) {
        const Link& link = candidates[entry.index];
        if (joined.join(link.from_loop, link.to_loop) && !chosen.push(link)) return out_of_memory;
    }
    return chosen.slice();
}

struct Gaps {
    Web web;            // its first loop is a frame, and those of the parts follow
    Slice<Link> links;  // they make the parts one
};

// How far the two ends of a link fall away beside it, on average, which a strap of that width would have to make up.
inline double falling_away(const Web& web, const Link& link, std::uint32_t edge, std::int32_t width) {
    const double from_way = web.way_to[web.mesh.origin(edge)] + length_of(link.from - web.point_at(edge));
    const double to_way = web.way_to[web.mesh.origin(far_end_of(web, edge))];
    const Point along = link.to - link.from;
    std::int64_t sum = 0;
    for (const double aside : {-0.5 * width, 0.5 * width}) {
        sum += magnitude(dot(link.from - web.point_along(link.from_loop, from_way + aside), along)) / 4;
        sum += magnitude(dot(web.point_along(link.to_loop, to_way + aside) - link.to, along)) / 4;
    }
    return 2 * static_cast<double>(sum) / greater(link.length(), 1.0);
}

// Between simple loops. With a `width`, links go where straps that wide show least: short, squarely between both
// parts, and low. With 0 they are the shortest. In scratch.
inline Result<Gaps> link_parts(const Loops& parts, std::int32_t width, Arena& arena) {
    constexpr Point padding{grid_per_em, grid_per_em};
    const GridBox box = bounds_of(parts.points);
    GLYPHMESH_LET(frame, rounded_rectangle({box.low - padding, box.high + padding}, 0, 1, arena));
    GLYPHMESH_LET(between, around(frame, parts, arena));
    const std::int32_t spacing = width > 0 ? greater(width / 2, grid_per_em / 32) : INT32_MAX;
    GLYPHMESH_LET(web, WebMaker(arena).run(between, {.spacing = spacing, .first_loop = 1}));
    const auto cost_of = [&](const Link& link, std::uint32_t edge) {
        if (width == 0) return link.length();
        const double height = (link.from.y + link.to.y) / 2.0 - box.low.y;
        return link.length() + falling_away(web, link, edge, width) + height / 6;
    };
    Array<Link> candidates(arena);
    GLYPHMESH_TRY(add_links(web, 1, cost_of, candidates));

    Groups of_parts;
    Groups joined;
    if (!of_parts.begin(parts.ends.size, arena) || !joined.begin(between.ends.size, arena)) return out_of_memory;
    GLYPHMESH_LET(region, fill_simple(parts, arena));
    GLYPHMESH_TRY(join_parts(region, of_parts, arena));
    for (std::uint32_t loop = 0; loop < parts.ends.size; ++loop) joined.join(1 + loop, 1 + of_parts.first_of(loop));
    GLYPHMESH_LET(links, choose_links(candidates.slice(), joined, arena));
    return Gaps{web, links};
}

// A rectangle along each link, which reaches past its ends by `overlap`. They may overlap one another. In scratch.
inline Result<Loops> straps_along(Slice<const Link> links, std::int32_t width, std::int32_t overlap, Arena& arena) {
    LoopWriter writer(arena);
    if (!writer.reserve_loops(links.size)) return out_of_memory;
    for (const Link& link : links) {
        const Point along = link.from == link.to ? Point{0, 1} : link.to - link.from;
        const Point beyond = scaled(along, overlap / length_of(along));
        const Point aside = scaled(turned_left(along), width / (2 * length_of(along)));
        GLYPHMESH_TRY(writer.make_room(4));
        for (const Point corner : {link.from - beyond - aside, link.to + beyond - aside, link.to + beyond + aside,
                                   link.from - beyond + aside})
            writer.add(corner);
        writer.close();
    }
    return writer.finish();
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
