// What is done to the bunches of a source together: they are curved along a rail, merged where that pushes them into
// one another, and joined.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
#include "bunch.hpp"
#include "touching.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// A new one, in scratch.
inline Result<Bunch> curved(const Bunch& straight, const Rail& rail, const Call& call) {
    Bunch bunch{.swatches = {}, .glyphs = straight.glyphs, .pen = {}, .straight_box = straight.box()};
    bunch.pen = curved_pen(bunch.straight_box.centre(), rail);
    if (!allocate(call.arena(), straight.swatches.size, bunch.swatches)) return out_of_memory;
    for (std::uint32_t i = 0; i < bunch.swatches.size; ++i) {
        GLYPHMESH_LET(loops, curved(straight.swatches[i].loops, straight.pen, bunch.pen, rail, call));
        bunch.swatches[i] = {straight.swatches[i].look, loops};
    }
    return bunch;
}

// The inside of a turn squeezes strokes that had the least width.
inline Result<> thicken_again(Bunch& bunch, const Call& call) {
    if (call.growth().least_width == 0) return {};
    for (Swatch& swatch : bunch.swatches) {
        if (swatch.look.colour) continue;  // a tile is no stroke
        GLYPHMESH_LET(simple, tidied(swatch.loops, call.arena()));
        GLYPHMESH_LET(thick, call.growth().thickened(simple, call.canvas.tracing.quality, call.arena()));
        swatch.loops = thick;
    }
    return {};
}

// New ones, in scratch.
inline Result<Slice<Bunch>> curved_bunches(Slice<const Bunch> straight, const Rail& rail, const Call& call) {
    Arena& arena = call.arena();
    Array<Bunch> apart(arena);
    Array<PenBox> boxes(arena);
    if (!apart.reserve(straight.size) || !boxes.reserve(straight.size)) return out_of_memory;
    for (const Bunch& bunch : straight) {
        GLYPHMESH_LET(made, curved(bunch, rail, call));
        if (made.box().empty()) continue;
        apart.push_reserved(made);
        boxes.push_reserved(made.box());
    }
    GLYPHMESH_LET(order, group_touching(boxes.slice(), merge_clearance + call.growth().least_width, arena));
    Array<Bunch> merged(arena);
    for (Slice<const Keyed> left = order; !left.empty();) {
        const auto make = [&](Bunch& made) -> Result<> {
            Array<Bunch> group(arena);
            for (const Keyed& entry : take_equal_keys(left))
                if (!group.push(apart[entry.index])) return out_of_memory;
            GLYPHMESH_TRY(unite_bunches(group.slice(), call, made));
            return thicken_again(made, call);
        };
        GLYPHMESH_LET(made, make_compact<Bunch>(arena, make));
        if (!made.box().empty() && !merged.push(made)) return out_of_memory;
    }
    return merged.slice();
}

// After the rail and the struts, if there are any. They may be those that were given.
inline Result<Slice<Bunch>> finished_bunches(Slice<Bunch> straight, const Call& call) {
    Arena& arena = call.arena();
    GLYPHMESH_LET(bunches, call.rail && call.curves_flats() ? curved_bunches(straight, *call.rail, call) : straight);
    if (call.options.join == 0 || bunches.empty()) return bunches;
    const auto join = [&](Bunch& made) -> Result<> {
        GLYPHMESH_TRY(unite_bunches(bunches, call, made));
        return call.options.join.stage()(made, call);
    };
    GLYPHMESH_LET(joined, make_compact<Bunch>(arena, join));
    Array<Bunch> one(arena);
    if (!joined.box().empty() && !one.push(joined)) return out_of_memory;
    return one.slice();
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
