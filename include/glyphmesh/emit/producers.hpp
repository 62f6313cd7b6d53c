// Joins what makes solids to a sink, or to a count.
#pragma once

#include <cstdint>

#include "emitter.hpp"

namespace glyphmesh::detail {

// Makes solids, and hands each to the consumer.
using Producer = FunctionRef<Result<TextMetrics>(const Consumer&)>;

inline Result<Built> write_solids(Producer produce, Winding winding, const SinkRef& sink) {
    Emitter emitter(sink, winding);
    const auto write = [&](const Solid& solid) { return emitter.write(solid); };
    GLYPHMESH_LET(metrics, produce({write, emitter.hold()}));
    return Built{emitter.built().counts, emitter.built().bounds, metrics};
}

inline Result<Counts> count_solids(Producer produce) {
    Counts sum;
    const auto tally = [&](const Solid& solid) -> Result<> {
        const Counts& counts = solid.info.counts;
        if (std::uint64_t{sum.vertices} + counts.vertices > UINT32_MAX || counts.triangles > SIZE_MAX - sum.triangles)
            return Error(ErrorCode::sink_full, "the mesh has more vertices than 32-bit indices can number");
        sum = {sum.vertices + counts.vertices, sum.triangles + counts.triangles};
        return {};
    };
    GLYPHMESH_TRY(produce({tally}));
    return sum;
}

}  // namespace glyphmesh::detail
