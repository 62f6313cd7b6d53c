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
    PenBox straight_box{};   // where it lay before it was curved, if it has been

    [[nodiscard]] PenBox box() const {
        PenBox whole;
        for (const Swatch& swatch : swatches) whole.include(box_at(pen, bounds_of(swatch.loops.points)));
        return whole;
    }
};

inline void for_each_slice(Bunch& bunch, const SliceVisitor& visit) {
    auto& [swatches, glyphs, pen, element, is_simple, straight_box] = bunch;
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
    Array<Swatch> swatches(arena);
    Array<HeldGlyph> glyphs(arena);
    const auto add = [&](const Look& look, const Loops& loops) -> Result<> {
        return loops.points.empty() || swatches.push({look, loops}) ? Result<>{} : out_of_memory;
    };
    bunch.is_simple = flats.size == 1;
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
    bunch.pen = flats[0].pen;
    return {};
}

// The looks of some bunches, each once. The deepest come first, and else the earliest. In scratch.
inline Result<Slice<Swatch>> blank_swatches_for(Slice<const Bunch> bunches, const Call& call) {
    Array<Swatch> swatches(call.arena());
    for (const Bunch& bunch : bunches) {
        for (const auto& [look, loops] : bunch.swatches) {
            GLYPHMESH_TRY(call.arena().allowance.charge(std::uint64_t{swatches.size()} * 2 * cost::comparison));
            const float depth = depth_of(look, call.options);
            std::uint32_t place = 0;
            while (place < swatches.size() && swatches[place].look != look &&
                   depth_of(swatches[place].look, call.options) >= depth)
                ++place;
            if (loops.points.empty() || (place < swatches.size() && swatches[place].look == look)) continue;
            if (!swatches.splice(place, 0, 1)) return out_of_memory;
            swatches[place] = {look, {}};
        }
    }
    return swatches.slice();
}

// Makes one bunch of several, with a swatch for each look. It is a copy, in scratch.
inline Result<> unite_bunches(Slice<const Bunch> bunches, const Call& call, Bunch& united) {
    PenBox box;
    Array<HeldGlyph> glyphs(call.arena());
    for (const Bunch& bunch : bunches) {
        box.include(bunch.box());
        united.straight_box.include(bunch.straight_box);
        for (const HeldGlyph& glyph : bunch.glyphs)
            if (!glyphs.push(glyph)) return out_of_memory;
    }
    if (!fits_one_pen(box)) return too_wide;
    GLYPHMESH_LET(swatches, blank_swatches_for(bunches, call));
    united.swatches = swatches;
    united.glyphs = glyphs.slice();
    united.pen = box.centre();
    for (Swatch& swatch : swatches) {
        LoopHeap heap(call.arena());
        for (const Bunch& bunch : bunches)
            for (const auto& [look, loops] : bunch.swatches)
                if (look == swatch.look) GLYPHMESH_TRY(heap.add(loops, bunch.pen - united.pen));
        swatch.loops = heap.loops();
    }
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
