// Colour glyphs in the pipeline. Each is an item that fills its silhouette, so that fitting, merging, growth, masks and
// plates treat it like any glyph. The flats that come of those are then cut into pieces along its tiles.
#pragma once

#include <cstdint>
#include <new>
#include <optional>

#include "../flat.hpp"
#include "mosaic.hpp"

namespace glyphmesh::detail {

// Text that is one solid with its plate has one colour.
inline Cutting cutting_of(const Options& options) {
    const bool is_apart = !options.plate || (options.plate->separate && !options.plate->stencil);
    return {.by_colour = options.colour_glyphs == ColourGlyphs::pieces && is_apart, .by_rise = options.relief > 0};
}

// Whether it is drawn by its layers.
inline bool has_layers(const PlacedGlyph& glyph, const Call& call) {
    return call.canvas.drawing == nullptr && !is_rule(glyph) &&
           is_colour_glyph(face_of(*glyph.font), static_cast<std::uint32_t>(glyph.id));
}

inline std::optional<CacheKey> mosaic_key(const PlacedGlyph& glyph, const Call& call, CacheKind kind) {
    return key_of(Item{&glyph, {}, {}}, call.canvas, kind, cutting_of(call.options).number());
}

// In scratch.
inline Result<const Mosaic*> find_mosaic(const PlacedGlyph& glyph, const Call& call) {
    const auto make = [&](Mosaic& mosaic) {
        return make_mosaic(glyph, call.canvas.tracing, cutting_of(call.options), call.arena(), mosaic);
    };
    return find_or_make<Mosaic>(mosaic_key(glyph, call, CacheKind::tiles), Hold::until_scope_ends, call.workspace,
                                make);
}

// In scratch.
inline Result<Slice<GridStep>> steps_along(const Loops& loops, Arena& arena) {
    Slice<GridStep> steps;
    if (!allocate(arena, loops.points.size, steps)) return out_of_memory;
    for (std::uint32_t i = 0; i < steps.size; ++i) steps[i] = {Verb::line, loops.points[i], {}, {}};
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) steps[loops.start(loop)].verb = Verb::move;
    return steps;
}

inline Result<bool> has_own_outline(const PlacedGlyph& glyph, const Call& call) {
    const Arena::Scope scope(call.arena());
    Canvas ungrown = call.canvas;
    ungrown.trace_with({.quality = call.canvas.tracing.quality});
    const Result<const Traced*> traced =
        find_traced(Item{&glyph, {}, {}}, ungrown, Hold::until_next_allocation, call.workspace);
    return traced ? Result<bool>(!(*traced)->box.empty()) : traced.error();
}

inline constexpr std::uint32_t silhouette_part = 1;  // for Item::part; pieces have the later numbers

// An ItemStage.
inline Result<> take_silhouette(Item& item, const Call& call) {
    if (!with_colour || !has_layers(*item.glyph, call)) return {};
    if (call.options.colour_glyphs == ColourGlyphs::outline) {
        const Result<bool> has_outline = has_own_outline(*item.glyph, call);
        if (!has_outline) return has_outline.error();
        if (*has_outline) return {};
    }
    Result<Slice<GridStep>> steps = Slice<GridStep>{};
    {
        const Arena::Scope scope(call.arena());
        const Result<const Mosaic*> mosaic = find_mosaic(*item.glyph, call);
        steps = mosaic ? steps_along((*mosaic)->silhouette, call.arena()) : mosaic.error();
    }
    if (!steps) return steps.error();
    if (!rescue(call.arena(), *steps)) return out_of_memory;
    item.own_steps = *steps;
    item.part = silhouette_part;
    return {};
}

// Cuts any flat along the tiles of the colour glyphs that it came from.
class FlatCutter {
public:
    FlatCutter(const Flat& flat, const Call& call) : flat_(flat), call_(call), layers_(call.arena()) {}

    // The parted tiles, about the flat's pen and in scratch.
    Result<Slice<Tile>> cut() {
        Arena& arena = call_.arena();
        const Result<Loops> ground = loops_of(flat_, call_);
        if (!ground) return ground.error();
        if (ground->points.empty()) return Slice<Tile>{};
        if (!layers_.push({{}, *ground})) return out_of_memory;
        // What growth has added takes the colour of the tile next to it, and the picture stays as it is.
        const Growth& growth = call_.canvas.tracing.growth;
        const std::int32_t rim = growth.distance + (growth.stroke + 1) / 2;
        for (const PlacedGlyph& glyph : flat_.glyphs) GLYPHMESH_TRY(add_tiles(glyph));
        const std::uint32_t tile_end = layers_.size();
        if (rim > 0) GLYPHMESH_TRY(add_rims(rim + rim / 32 + hairline));

        Slice<Loops> shapes;
        if (!allocate(arena, layers_.size(), shapes)) return out_of_memory;
        for (std::uint32_t layer = 0; layer < shapes.size; ++layer) shapes[layer] = layers_[layer].loops;
        Arrangement arrangement(arena);
        GLYPHMESH_TRY(arrangement.build(shapes));
        Slice<std::optional<Finish>> finishes;
        if (!allocate(arena, arrangement.area_count(), finishes)) return out_of_memory;
        for (std::uint32_t area = 0; area < finishes.size; ++area)
            new (&finishes[area]) std::optional<Finish>(finish_under(arrangement.covers_of(area), tile_end));
        const Result<Slice<Tile>> tiles = cut_tiles(arrangement, finishes, arena);
        return tiles ? part_tiles(*tiles, arena) : tiles;
    }

private:
    Result<> add_tiles(const PlacedGlyph& glyph) {
        if (!has_layers(glyph, call_)) return {};
        Item item;
        GLYPHMESH_TRY(stage_item(glyph, call_, item));
        const Result<const Mosaic*> mosaic = find_mosaic(glyph, call_);
        if (!mosaic) return mosaic.error();
        const Point shift = item.pen - flat_.pen;
        const auto place = [&](Point point) {
            return shift + (item.turn ? rotated(point - item.turn->pivot, item.turn->direction) : point);
        };
        for (const Tile& tile : (*mosaic)->tiles) {
            LoopWriter writer(call_.arena());
            if (!writer.reserve_loops(tile.loops.ends.size)) return out_of_memory;
            GLYPHMESH_TRY(writer.make_room(tile.loops.points.size));
            for (std::uint32_t loop = 0; loop < tile.loops.ends.size; ++loop) {
                for (const Point point : tile.loops.points_of(loop)) writer.add(place(point));
                writer.close();
            }
            if (!layers_.push({tile.finish, writer.finish()})) return out_of_memory;
        }
        return {};
    }

    Result<> add_rims(std::int32_t width) {
        const Tracing& tracing = call_.canvas.tracing;
        for (std::uint32_t layer = 1, end = layers_.size(); layer < end; ++layer) {
            const Result<Loops> grown =
                grow(layers_[layer].loops, width, tracing.growth.corners, tracing.quality, call_.arena());
            if (!grown) return grown.error();
            if (!layers_.push({layers_[layer].finish, *grown})) return out_of_memory;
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
            is_within_flat = is_within_flat || cover.shape == 0;
            std::uint32_t& last = cover.shape < tile_end ? tile : rim;
            last = greater(last, cover.shape);
        }
        return is_within_flat ? std::optional(layers_[tile != 0 ? tile : rim].finish) : std::nullopt;
    }

    const Flat& flat_;
    const Call& call_;
    Array<Tile> layers_;  // the flat, the tiles and the rims
};

inline Look look_of(const Finish& finish, Look look, const Options& options) {
    look.colour = finish.colour;
    if (finish.rise > 0)
        look.depth = look.depth.value_or(depth_of(options)) + options.relief * finish.rise / Finish::full_rise;
    return look;
}

// The pieces of a glyph that nothing has changed are items in their turn, whose forms are cached.
inline Result<> visit_own_pieces(const Item& whole, const Call& call, FlatVisitor visit) {
    const Result<const Mosaic*> mosaic = find_mosaic(*whole.glyph, call);
    if (!mosaic) return mosaic.error();
    const auto part = [&](Mosaic& parted) -> Result<> {
        const Result<Slice<Tile>> tiles = part_tiles((*mosaic)->tiles, call.arena());
        if (!tiles) return tiles.error();
        parted.tiles = *tiles;
        return {};
    };
    const Result<const Mosaic*> parted = find_or_make<Mosaic>(mosaic_key(*whole.glyph, call, CacheKind::parted_tiles),
                                                              Hold::until_scope_ends, call.workspace, part);
    if (!parted) return parted.error();
    Item piece = whole;
    piece.part = cutting_of(call.options).number();
    for (const Tile& tile : (*parted)->tiles) {
        const Arena::Scope scope(call.arena());
        const Result<Slice<GridStep>> steps = steps_along(tile.loops, call.arena());
        if (!steps) return steps.error();
        piece.own_steps = *steps;
        piece.part += 4;  // above the cutting's number
        piece.look = look_of(tile.finish, whole.look, call.options);
        GLYPHMESH_TRY(visit(flat_of(piece)));
    }
    return {};
}

inline bool needs_cutting(const Flat& flat, const Call& call) {
    if (!with_colour) return false;
    if (flat.whole != nullptr && flat.whole->own_steps.empty()) return false;
    bool any = false;
    for (const PlacedGlyph& glyph : flat.glyphs) any = any || has_layers(glyph, call);
    return any && !cutting_of(call.options).is_none();
}

// For a flat that needs cutting. Each piece lasts only for its visit.
inline Result<> for_each_piece(const Flat& flat, const Call& call, FlatVisitor visit) {
    const Arena::Scope scope(call.arena());
    if (flat.whole != nullptr && !flat.whole->turn && call.canvas.tracing.growth.is_none())
        return visit_own_pieces(*flat.whole, call, visit);
    const Result<Slice<Tile>> tiles = FlatCutter(flat, call).cut();
    if (!tiles) return tiles.error();
    for (const Tile& tile : *tiles) {
        const Look look = look_of(tile.finish, flat.look, call.options);
        GLYPHMESH_TRY(visit({.loops = tile.loops, .pen = flat.pen, .look = look, .glyphs = flat.glyphs}));
    }
    return {};
}

// The flats again, with those that need it cut up. In scratch.
inline Result<Slice<Flat>> cut_flats(Slice<const Flat> flats, const Call& call) {
    Array<Flat> pieces(call.arena());
    for (const Flat& flat : flats) {
        Tile uncut{{}, flat.loops};
        const Result<Slice<Tile>> tiles =
            needs_cutting(flat, call) ? FlatCutter(flat, call).cut() : Slice<Tile>{&uncut, 1};
        if (!tiles) return tiles.error();
        for (const Tile& tile : *tiles)
            if (!pieces.push(
                    {.loops = tile.loops, .pen = flat.pen, .look = look_of(tile.finish, flat.look, call.options)}))
                return out_of_memory;
    }
    return pieces.slice();
}

}  // namespace glyphmesh::detail
