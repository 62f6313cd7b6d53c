// Measures a source's ink, by running the pipeline as far as the flats.
#pragma once

#include "../core/attributes.hpp"
#include "setup.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

struct Ink {
    PenBox box;
    float step = 0;
    Rect lines{};  // the advance box of a text that is laid out, before any mirroring
};

enum class Masking : std::uint8_t { ignored, applied };

// With growth, and before any rail, struts or plate.
inline Result<Ink> measure_ink(const Setup& setup, Masking masking = Masking::ignored) {
    Options options = setup.options;
    options.merge = options.merge && grows(options);  // else it changes no extreme
    if (masking == Masking::ignored) options.mask.reset();
    Call call{options, setup.workspace};
    PenBox whole;
    const auto measure = [&](Slice<const Flat> flats) -> Result<> {
        for (const Flat& flat : flats) {
            GLYPHMESH_LET(box, box_of(flat, call));
            whole.include(box);
        }
        return {};
    };
    GLYPHMESH_LET(metrics, for_each_flat(setup, call, measure));
    return Ink{whole, call.canvas.step, metrics.advance_box};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
