// Tiles: the part of a picture that has one colour and one height.
#pragma once

#include <cstdint>
#include <optional>

#include "../../api/colour.hpp"
#include "../../core/attributes.hpp"
#include "../../core/cached.hpp"
#include "../../geometry/areas/arrangement.hpp"
#include "../../geometry/areas/grow.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// What tells tiles apart.
struct Finish {
    static constexpr std::uint16_t full_rise = 0x8000;

    std::optional<Colour> colour{};  // unset for the text's own
    std::uint16_t rise = 0;          // of the relief

    // Lower tiles come first, and among those the text's own colour.
    [[nodiscard]] std::int64_t order() const {
        const std::int32_t rgb = colour ? 1 << 24 | colour->red << 16 | colour->green << 8 | colour->blue : 0;
        return std::int64_t{rise} << 25 | rgb;
    }
};

struct Tile {
    Finish finish;
    Loops loops;  // they may touch, and agree with those of the neighbouring tiles point for point
};

struct Mosaic {
    Slice<Tile> tiles;
    Loops silhouette;  // simple
};

inline void for_each_slice(Mosaic& mosaic, const SliceVisitor& visit) {
    auto& [tiles, silhouette] = mosaic;
    visit(silhouette.points);
    visit(silhouette.ends);
    visit(tiles);
    for (auto& [finish, loops] : tiles) {
        visit(loops.points);
        visit(loops.ends);
    }
}

// One tile for each finish that the areas have.
inline Result<Slice<Tile>> cut_tiles(const Arrangement& arrangement, Slice<const std::optional<Finish>> finishes,
                                     Arena& arena) {
    Array<Keyed> order(arena);
    Slice<std::uint32_t> tile_of;
    if (!allocate(arena, finishes.size, tile_of) || !order.reserve(finishes.size)) return out_of_memory;
    for (std::uint32_t area = 0; area < finishes.size; ++area) {
        tile_of[area] = no_index;
        if (finishes[area]) order.push_reserved({finishes[area]->order(), area});
    }
    if (!sort_keyed(order.slice(), arena)) return out_of_memory;
    Array<Tile> tiles(arena);
    for (const Keyed& entry : order) {
        const bool is_new = tiles.empty() || tiles.back().finish.order() != entry.key;
        if (is_new && !tiles.push({*finishes[entry.index], {}})) return out_of_memory;
        tile_of[entry.index] = tiles.size() - 1;
    }
    Slice<Loops> outlines;
    if (!allocate(arena, tiles.size(), outlines)) return out_of_memory;
    GLYPHMESH_TRY(arrangement.outline(tile_of, outlines));
    for (std::uint32_t tile = 0; tile < outlines.size; ++tile) tiles[tile].loops = outlines[tile];
    return tiles.slice();
}

// In scratch.
inline Result<Slice<GridStep>> steps_of(const Loops& loops, Arena& arena) {
    Slice<GridStep> steps;
    if (!allocate(arena, loops.points.size, steps)) return out_of_memory;
    for (std::uint32_t i = 0; i < steps.size; ++i) steps[i] = {Verb::line, loops.points[i], {}, {}};
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) steps[loops.start(loop)].verb = Verb::move;
    return steps;
}

// Loops that are narrower than this, in grid steps, come of rounding.
inline constexpr std::int32_t hairline = 4;

// The simple loops round all that some loops wind round counter-clockwise, less what is narrower than a hairline.
inline Result<Loops> tidied(const Loops& loops, Arena& arena) {
    return without_scratch(arena, [&]() -> Result<Loops> {
        GLYPHMESH_LET(simple, remove_overlaps(loops, WindingRule::positive, arena));
        return without_slivers(simple, hairline, arena);
    });
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
