// Cuts a flat along the tiles of the picture or the colour glyphs that it came from.
#pragma once

#include <cstdint>
#include <optional>

#include "../../core/attributes.hpp"
#include "../flat.hpp"
#include "silhouette.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

inline bool needs_cutting(const Flat& flat, const Call& call) {
    if (!flat.tiles.empty()) return true;
    if (flat.whole != nullptr && flat.whole->own_steps.empty()) return false;
    bool any = false;
    for (const PlacedGlyph* glyph : flat.glyphs) any = any || has_layers(*glyph);
    return any && !cutting_of(call.options).is_none();
}

// It is one colour glyph that nothing has changed, whose own tiles serve as they are.
inline bool is_pristine(const Flat& flat, const Call& call) {
    return flat.whole != nullptr && !flat.whole->rotation && call.growth().is_none();
}

class FlatCutter {
public:
    FlatCutter(const Flat& flat, const Call& call) : flat_(flat), call_(call), paints_(call.arena()) {}

    // The tiles, about the flat's pen and in scratch.
    Result<Slice<Tile>> cut() {
        Arena& arena = call_.arena();
        GLYPHMESH_LET(ground, loops_of(flat_, call_));
        if (ground.points.empty()) return Slice<Tile>{};
        if (!paints_.push({{}, ground})) return out_of_memory;
        for (const Tile& tile : flat_.tiles)
            if (!paints_.push(tile)) return out_of_memory;
        for (const PlacedGlyph* glyph : flat_.glyphs)
            if (has_layers(*glyph)) GLYPHMESH_TRY(add_tiles(*glyph));
        const std::uint32_t tile_end = paints_.size();
        GLYPHMESH_TRY(add_rims());

        Slice<Loops> shapes;
        if (!allocate(arena, paints_.size(), shapes)) return out_of_memory;
        for (std::uint32_t paint = 0; paint < shapes.size; ++paint) shapes[paint] = paints_[paint].loops;
        Arrangement arrangement(arena);
        GLYPHMESH_TRY(arrangement.build(shapes));
        Slice<std::optional<Finish>> finishes;
        if (!allocate(arena, arrangement.area_count(), finishes)) return out_of_memory;
        for (std::uint32_t area = 0; area < finishes.size; ++area)
            new (&finishes[area]) std::optional<Finish>(finish_under(arrangement.covers_of(area), tile_end));
        return cut_tiles(arrangement, finishes, arena);
    }

private:
    Result<> add_tiles(const PlacedGlyph& glyph) {
        Item item;
        GLYPHMESH_TRY(stage_item(glyph, call_, item));
        GLYPHMESH_LET(mosaic, find_mosaic(glyph, call_));
        const Point shift = item.pen - flat_.pen;
        const auto place = [&](Point point) {
            return shift + (item.rotation ? rotated(point - item.rotation->pivot, item.rotation->direction) : point);
        };
        for (const Tile& tile : mosaic->tiles) {
            GLYPHMESH_LET(placed, mapped_loops(tile.loops, place, call_.arena()));
            if (!paints_.push({tile.finish, placed})) return out_of_memory;
        }
        return {};
    }

    // What growth or rounding has added to a silhouette takes the colour of the tile next to it.
    Result<> add_rims() {
        const Growth growth = call_.growth();
        const std::int32_t added = greater(growth.distance + (growth.stroke + 1) / 2, 0) + growth.least_width / 2;
        const std::int32_t width = added + added / 32 + 2 * hairline;
        for (std::uint32_t paint = 1, end = paints_.size(); paint < end; ++paint) {
            GLYPHMESH_LET(simple, tidied(paints_[paint].loops, call_.arena()));
            GLYPHMESH_LET(rim, grow(simple, width, growth.corners, call_.canvas.tracing.quality, call_.arena()));
            if (!paints_.push({paints_[paint].finish, rim})) return out_of_memory;
        }
        return {};
    }

    // Within the flat: that of the last tile there, else of the last rim, else the text's own.
    [[nodiscard]] std::optional<Finish> finish_under(Slice<const Arrangement::Cover> covers,
                                                     std::uint32_t tile_end) const {
        bool is_within_flat = false;
        std::uint32_t tile = 0;
        std::uint32_t rim = 0;
        for (const Arrangement::Cover& cover : covers) {
            if (cover.winding < 0) continue;
            is_within_flat = is_within_flat || cover.shape == 0;
            std::uint32_t& last = cover.shape < tile_end ? tile : rim;
            last = greater(last, cover.shape);
        }
        return is_within_flat ? std::optional(paints_[tile != 0 ? tile : rim].finish) : std::nullopt;
    }

    const Flat& flat_;
    const Call& call_;
    Array<Tile> paints_;  // the flat, the tiles and the rims
};

// For a flat that needs cutting. About its pen, and in scratch.
inline Result<Slice<Tile>> tiles_of(const Flat& flat, const Call& call) {
    if (flat.is_as_drawn) return flat.tiles;
    if (is_pristine(flat, call)) {
        GLYPHMESH_LET(mosaic, find_mosaic(*flat.whole->glyph, call));
        return mosaic->tiles;
    }
    const auto cut = [&](Mosaic& mosaic) -> Result<> {
        GLYPHMESH_LET(tiles, FlatCutter(flat, call).cut());
        mosaic.tiles = tiles;
        return {};
    };
    GLYPHMESH_LET(mosaic, make_compact<Mosaic>(call.arena(), cut));
    return mosaic.tiles;
}

inline Look look_of(const Finish& finish, Look look, const Options& options) {
    look.colour = finish.colour;
    if (finish.rise > 0) look.depth = depth_of(look, options) + options.relief * finish.rise / Finish::full_rise;
    return look;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
