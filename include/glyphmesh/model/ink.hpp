// Measures a source's ink, by running the pipeline as far as the flats.
#pragma once

#include "job.hpp"

namespace glyphmesh::detail {

struct Ink {
    PenBox box;
    float step = 0;
};

// With growth, and before any mask or plate.
inline Result<Ink> measure_ink(const MeshJob& job) {
    Options options = job.options();
    options.merge = merges(options) && (options.grow != 0 || options.stroke > 0);  // else it changes no extreme
    options.mask.reset();
    options.plate.reset();
    Call call{options, job.workspace, take_silhouette};
    PenBox whole;
    GLYPHMESH_TRY(for_each_supply(job, call, [&](std::span<const PlacedGlyph> glyphs) {
        const auto measure = [&](const Flat& flat) -> Result<> {
            const Result<PenBox> box = box_of(flat, call);
            if (!box) return box.error();
            whole.include(*box);
            return {};
        };
        return with_shapes ? for_each_flat(glyphs, call, measure) : for_each_item(glyphs, call, measure);
    }));
    return Ink{whole, call.canvas.step};
}

}  // namespace glyphmesh::detail
