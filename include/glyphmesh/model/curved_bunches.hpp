// Curves bunches along a rail, and merges those that it pushes together.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
#include "bunch.hpp"
#include "touching.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// What it then holds is in scratch.
inline Result<> curve(Bunch& bunch, const Rail& rail, const Call& call) {
    bunch.straight_box = bunch.box();
    const Pen pen = curved_pen(bunch.straight_box.centre(), rail);
    for (Swatch& swatch : bunch.swatches) {
        GLYPHMESH_LET(loops, curved(swatch.loops, bunch.pen, pen, rail, call));
        swatch.loops = loops;
    }
    bunch.pen = pen;
    bunch.is_simple = false;
    return {};
}

// The inside of a turn squeezes strokes that had the least width.
inline Result<> thicken_again(Bunch& bunch, const Call& call) {
    if (call.growth().least_width == 0) return {};
    for (Swatch& swatch : bunch.swatches) {
        if (swatch.look.colour) continue;  // a tile is no stroke
        GLYPHMESH_LET(simple, tidied(swatch.loops, call.arena()));
        GLYPHMESH_LET(thick, thicken(simple, call.growth().least_width, call.canvas.tracing.quality, call.arena()));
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
        const auto make = [&](Bunch& made) -> Result<> {
            GLYPHMESH_TRY(unite_bunches({&bunch, 1}, call, made));
            return curve(made, rail, call);
        };
        GLYPHMESH_LET(made, make_compact<Bunch>(arena, make));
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

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
