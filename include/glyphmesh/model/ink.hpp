// Measures a source's ink, by running the pipeline as far as the flats.
#pragma once

#include "../core/attributes.hpp"
#include "setup.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

struct Ink {
    PenBox box;
    float step = 0;
};

// With growth, and before any mask, arc or plate.
inline Result<Ink> measure_ink(const Setup& setup) {
    Options options = setup.options;
    options.merge = options.merge && (options.grow != 0 || options.stroke > 0);  // else it changes no extreme
    options.mask.reset();
    options.bend = {};
    Call call{options, setup.workspace};
    PenBox whole;
    const auto measure = [&](Slice<const Flat> flats) -> Result<> {
        for (const Flat& flat : flats) {
            GLYPHMESH_LET(box, box_of(flat, call));
            whole.include(box);
        }
        return {};
    };
    GLYPHMESH_TRY(for_each_flat(setup, call, measure));
    return Ink{whole, call.canvas.step};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
