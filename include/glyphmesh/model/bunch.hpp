// Bunches: flats that touch, cut into their colours and ready to become layers.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
#include "colour/pieces.hpp"
#include "setup.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

struct Swatch {
    Look look;
    Loops loops;  // they may touch, and fill what they wind round counter-clockwise
};

struct HeldGlyph {
    PlacedGlyph glyph;
    std::int64_t order;  // rises through the glyphs of a source
};

// It touches no other bunch of its element.
struct Bunch {
    Slice<Swatch> swatches;  // none is empty; where they overlap, the first has the place
    Slice<HeldGlyph> glyphs;
    Pen pen;
    std::uint32_t element = 0;
    bool is_simple = false;  // it is one swatch, whose loops are simple

    [[nodiscard]] PenBox box() const {
        PenBox whole;
        for (const Swatch& swatch : swatches) whole.include(box_at(pen, bounds_of(swatch.loops.points)));
        return whole;
    }
};

inline void for_each_slice(Bunch& bunch, const SliceVisitor& visit) {
    auto& [swatches, glyphs, pen, element, is_simple] = bunch;
    visit(glyphs);
    visit(swatches);
    for (auto& [look, loops] : swatches) {
        visit(loops.points);
        visit(loops.ends);
    }
}

// In scratch.
inline Result<> make_bunch(Slice<const Flat> flats, const Call& call, Bunch& bunch) {
    Arena& arena = call.arena();
    const bool is_curved = curves_flats(call.options);
    const float radius = call.options.bend.arc;
    const Pen pen = flats[0].pen;
    Array<Swatch> swatches(arena);
    Array<HeldGlyph> glyphs(arena);
    const auto add = [&](const Look& look, const Loops& loops) -> Result<> {
        GLYPHMESH_LET(placed, is_curved ? curved(loops, pen, radius, call.canvas, arena) : loops);
        return placed.points.empty() || swatches.push({look, placed}) ? Result<>{} : out_of_memory;
    };
    bunch.is_simple = flats.size == 1 && !is_curved;
    for (const Flat& flat : flats) {
        for (const PlacedGlyph* glyph : flat.glyphs)  // they all lie in one array
            if (!glyphs.push({*glyph, static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(glyph))}))
                return out_of_memory;
        if (needs_cutting(flat, call)) {
            bunch.is_simple = false;
            GLYPHMESH_LET(tiles, tiles_of(flat, call));
            for (const Tile& tile : tiles)
                GLYPHMESH_TRY(add(look_of(tile.finish, flat.look, call.options), tile.loops));
        } else {
            GLYPHMESH_LET(loops, loops_of(flat, call));
            GLYPHMESH_TRY(add(flat.look, loops));
        }
    }
    bunch.swatches = swatches.slice();
    bunch.glyphs = glyphs.slice();
    bunch.pen = is_curved ? curved_pen(pen, radius, call.canvas) : pen;
    return {};
}

// All of a source that is merged.
struct Bunches {
    Slice<Bunch> all;
    TextMetrics metrics;
};

inline void for_each_slice(Bunches& bunches, const SliceVisitor& visit) {
    visit(bunches.all);
    for (Bunch& bunch : bunches.all) for_each_slice(bunch, visit);
}

// The options merge. In scratch.
inline Result<Bunches> gather_bunches(const Setup& setup, Call& call) {
    Arena& arena = call.arena();
    Parcel<Bunches> parcel(arena);
    const auto gather = [&](const Supply& supply) -> Result<> {
        const Arena::Scope scope(arena);
        Array<Bunch> bunches(arena);
        const auto keep = [&](Slice<const Flat> flats) -> Result<> {
            GLYPHMESH_LET(bunch,
                          make_compact<Bunch>(arena, [&](Bunch& made) { return make_bunch(flats, call, made); }));
            return bunch.swatches.empty() || bunches.push(bunch) ? Result<>{} : out_of_memory;
        };
        if (supply.drawing != nullptr) {
            GLYPHMESH_LET(flat, flat_of(*supply.drawing, call));
            GLYPHMESH_TRY(visit_masked(flat, call, keep));
        } else {
            Merger merger(call);
            GLYPHMESH_TRY(merger.begin(supply.text.glyphs));
            while (!merger.done()) GLYPHMESH_TRY(merger.visit_next_group(keep));
        }
        return parcel.wrap({bunches.slice(), {}});
    };
    GLYPHMESH_LET(metrics, for_each_supply(setup, call, gather));
    GLYPHMESH_LET(bunches, parcel.unwrap());
    return Bunches{bunches.all, metrics};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
