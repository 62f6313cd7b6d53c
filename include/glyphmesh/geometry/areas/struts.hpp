// Struts, which make the parts of a shape one piece.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../box_tree.hpp"
#include "grow.hpp"
#include "links.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Straps with round ends, as simple loops.
inline Result<Loops> bars_along(Slice<const Link> links, std::int32_t width, std::uint32_t quality, Arena& arena) {
    constexpr std::int32_t spine = 4;
    GLYPHMESH_LET(spines, straps_along(links, spine, spine / 2, arena));
    return grow(spines, greater((width - spine) / 2, spine), Corners::round, quality, arena);
}

// Whether a corner of the loop lies beside the link, and no further off than `reach`.
inline bool lies_beside(Slice<const Point> loop, const Link& link, std::int32_t reach) {
    constexpr double rounding = 4;
    const Point along = link.to - link.from;
    const double length = greater(link.length(), 1.0);
    for (const Point point : loop) {
        const double way = static_cast<double>(dot(point - link.from, along)) / length;
        const double aside = static_cast<double>(magnitude(cross(point - link.from, along))) / length;
        if (way > -rounding && way < length + rounding && aside < reach) return true;
    }
    return false;
}

// What bars add in the gaps that they span. Where an end passes right through a thin stroke, into a counter or out of
// a ring, that is left out.
inline Result<Loops> struts_in_gaps(const Loops& ink, Slice<const Link> links, std::int32_t width,
                                    std::uint32_t quality, Arena& arena) {
    GLYPHMESH_LET(bars, bars_along(links, width, quality, arena));
    GLYPHMESH_LET(pieces, subtract(bars, ink, arena));
    Slice<Box> boxes;
    if (!allocate(arena, links.size, boxes)) return out_of_memory;
    for (std::uint32_t i = 0; i < links.size; ++i) boxes[i] = flat_box_of(links[i].from, links[i].to, width);
    BoxTree tree;
    GLYPHMESH_TRY(tree.build(boxes, arena));

    const auto lies_in_gap = [&](std::uint32_t loop) {
        const Slice<const Point> points = pieces.points_of(loop);
        bool is_kept = doubled_area(points) < 0;
        tree.for_each_meeting(flat_box_of(bounds_of(points)), [&](std::uint32_t link) {
            is_kept = is_kept || lies_beside(points, links[link], width);
        });
        return is_kept;
    };
    GLYPHMESH_LET(kept, select_loops(pieces, lies_in_gap, arena));
    constexpr std::int32_t overlap = 8;  // so that rounding leaves no crack
    return grow(kept, overlap, Corners::round, limits::least_curve_quality, arena);
}

// What is left of strokes that are `width` wide, at least.
inline Result<Loops> cores_of(const Loops& ink, std::int32_t width, std::uint32_t quality, Arena& arena) {
    return grow(ink, -width / 15 * 7, Corners::round, greater(quality, 32U), arena);
}

// Simple loops to be united with the ink. With a `neck`, which is at most `width`, parts that hang together by less
// than that get a strut too, and a disc that wide can pass along each.
inline Result<Loops> struts_for(const Loops& ink, std::int32_t width, std::int32_t neck, std::uint32_t quality,
                                Arena& arena) {
    return without_scratch(arena, [&]() -> Result<Loops> {
        GLYPHMESH_LET(cores, cores_of(ink, neck, quality, arena));
        if (cores.ends.size < 2) return Loops{};
        GLYPHMESH_LET(gaps, link_parts(cores, width, arena));
        GLYPHMESH_LET(struts, struts_in_gaps(ink, gaps.links, width, quality, arena));
        GLYPHMESH_LET(passages, neck > 0 ? bars_along(gaps.links, neck, quality, arena) : Loops{});
        return unite(struts, passages, arena);
    });
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
