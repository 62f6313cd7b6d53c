// Short ways across an area from one of its loops to another, for joining what would fall apart.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "nesting.hpp"
#include "offset.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// An area in well-shaped triangles, whose sides therefore include the short ways across it.
struct Web {
    Loops loops;
    Triangulation mesh;
    Slice<std::uint32_t> loop_of;  // for each point

    [[nodiscard]] Point point_at(std::uint32_t edge) const { return loops.points[mesh.origin(edge)]; }
    [[nodiscard]] std::uint32_t loop_at(std::uint32_t edge) const { return loop_of[mesh.origin(edge)]; }
};

// The web of the area that the loops fill. They must be simple.
inline Result<Web> make_web(const Loops& loops, Arena& arena) {
    GLYPHMESH_LET(region, fill_simple(loops, arena));
    GLYPHMESH_LET(loop_of, loop_numbers(loops, arena));
    Web web{loops, {region.triangles, {}}, loop_of};
    if (!allocate(arena, std::size_t{3} * region.triangles.size, web.mesh.twins)) return out_of_memory;
    GLYPHMESH_TRY(improve(web.mesh, loops.points, Flips::everywhere, arena));
    return web;
}

struct Link {
    Point from;
    Point to;
    std::uint32_t from_loop;
    std::uint32_t to_loop;
    std::int32_t cost;

    [[nodiscard]] double length() const { return length_of(to - from); }
};

// The link that a triangle's side stands for, which costs its length: an inner side is one itself, and a side on a
// loop gives the shortest way from it to the opposite corner. Together they reach every loop.
inline Link link_at(const Web& web, std::uint32_t edge) {
    const bool on_loop = web.mesh.twins[edge] == no_index;
    const std::uint32_t other_end = on_loop ? Triangulation::previous(edge) : Triangulation::next(edge);
    Link link{web.point_at(edge), web.point_at(other_end), web.loop_at(edge), web.loop_at(other_end), 0};
    if (on_loop) {
        const Point along = web.point_at(Triangulation::next(edge)) - link.from;
        const double share =
            static_cast<double>(dot(link.to - link.from, along)) / static_cast<double>(dot(along, along));
        link.from = link.from + scaled(along, clamp(share, 0.0, 1.0));
    }
    link.cost = static_cast<std::int32_t>(link.length());
    return link;
}

// Adds the cheapest links that join all the loops that the candidates do (Kruskal's spanning tree).
inline Result<> choose_links(Slice<const Link> candidates, std::uint32_t loop_count, Array<Link>& chosen,
                             Arena& arena) {
    if (!chosen.make_room(loop_count)) return out_of_memory;
    const Arena::Scope scope(arena);
    Slice<Keyed> order;
    Groups joined;
    if (!allocate(arena, candidates.size, order) || !joined.begin(loop_count, arena)) return out_of_memory;
    for (std::uint32_t i = 0; i < order.size; ++i) order[i] = {candidates[i].cost, i};
    if (!sort_keyed(order, arena)) return out_of_memory;
    for (const Keyed& entry : order) {
        const Link& link = candidates[entry.index];
        if (joined.join(link.from_loop, link.to_loop)) chosen.push_reserved(link);
    }
    return {};
}

// Adds a rectangle along a link, which reaches past each end by `overlap`. The writer has room for one more loop.
inline Result<> add_strap(const Link& link, std::int32_t width, std::int32_t overlap, LoopWriter& writer) {
    const Point along = link.from == link.to ? Point{0, 1} : link.to - link.from;
    const Point beyond = scaled(along, overlap / length_of(along));
    const Point aside = scaled(turned_left(along), width / (2 * length_of(along)));
    GLYPHMESH_TRY(writer.make_room(4));
    for (const Point corner :
         {link.from - beyond - aside, link.to + beyond - aside, link.to + beyond + aside, link.from - beyond + aside})
        writer.add(corner);
    writer.close();
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
