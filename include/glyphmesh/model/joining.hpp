// Joins the parts of a bunch into one piece.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
#include "../geometry/areas/struts.hpp"
#include "bunch.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Each strut becomes part of the shallowest swatch that it ends at, where it shows least.
inline Result<> share_out(const Loops& struts, Slice<Swatch> swatches, const Call& call) {
    Arena& arena = call.arena();
    Array<Box> boxes(arena);
    Array<std::uint32_t> owners(arena);
    for (std::uint32_t swatch = 0; swatch < swatches.size; ++swatch) {
        GLYPHMESH_LET(edges, edges_of(swatches[swatch].loops, arena));
        for (const auto& [from, to] : edges)
            if (!boxes.push(flat_box_of(from, to)) || !owners.push(swatch)) return out_of_memory;
    }
    BoxTree tree;
    GLYPHMESH_TRY(tree.build(boxes.slice(), arena));

    GLYPHMESH_LET(nested, nest(struts, arena));
    Slice<Keyed> order;
    if (!allocate(arena, nested.ends.size, order)) return out_of_memory;
    std::uint32_t owner = 0;
    for (std::uint32_t loop = 0; loop < order.size; ++loop) {
        if (const Slice<const Point> points = nested.points_of(loop); doubled_area(points) > 0) {
            owner = 0;  // the deepest come first
            tree.for_each_meeting(flat_box_of(bounds_of(points)),
                                  [&](std::uint32_t edge) { owner = greater(owner, owners[edge]); });
        }
        order[loop] = {owner, loop};
    }
    if (!sort_keyed(order, arena)) return out_of_memory;
    for (Slice<const Keyed> left = order; !left.empty();) {
        Loops& loops = swatches[static_cast<std::uint32_t>(left[0].key)].loops;
        LoopHeap heap(arena);
        GLYPHMESH_TRY(heap.add(loops));
        for (const Keyed& entry : take_equal_keys(left)) {
            Slice<Point> points = nested.points_of(entry.index);
            GLYPHMESH_TRY(heap.add({points, {&points.size, 1}}));
        }
        loops = heap.loops();
    }
    return {};
}

inline Result<> add_struts(Bunch& bunch, std::int32_t width, std::int32_t neck, const Call& call) {
    Arena& arena = call.arena();
    LoopHeap heap(arena);
    for (const Swatch& swatch : bunch.swatches) GLYPHMESH_TRY(heap.add(swatch.loops));
    GLYPHMESH_LET(ink, tidied(heap.loops(), arena));
    GLYPHMESH_LET(struts, struts_for(ink, width, neck, call.canvas.tracing.quality, arena));
    if (bunch.swatches.size > 1) return share_out(struts, bunch.swatches, call);
    GLYPHMESH_LET(whole, unite(ink, struts, arena));
    GLYPHMESH_LET(sound, without_slivers(whole, hairline, arena));
    bunch.swatches[0].loops = sound;
    bunch.is_simple = true;
    return {};
}

// What it then holds is in scratch.
inline Result<> join_bunch(Bunch& bunch, const Call& call) {
    const std::int32_t neck = call.growth().least_width;
    const std::int32_t width = greater(call.canvas.in_steps(call.options.join), neck);
    if (neck > 0) GLYPHMESH_TRY(add_struts(bunch, width, neck, call));
    return add_struts(bunch, width, 0, call);  // a mask may have left a part too thin to have a core
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
