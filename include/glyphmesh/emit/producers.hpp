// Joins what makes solids to a sink, or to a count.
#pragma once

#include <cstdint>

#include "../api/font.hpp"
#include "../font/colr.hpp"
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

// For Mesher::glyph. That reads no colour layers, so a colour glyph that gives no triangles counts as missing.
inline Result<Built> write_glyph(const Font& font, GlyphId id, Producer produce, Winding winding, const SinkRef& sink) {
    Result<Built> built = write_solids(produce, winding, sink);
    if (built && built->counts.triangles == 0 && is_colour_glyph(face_of(font), static_cast<std::uint32_t>(id))) {
        built->text.missing_characters = 1;
        built->text.first_missing = MissingCharacter{};
    }
    return built;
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
