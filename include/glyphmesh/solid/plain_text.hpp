// The shortest way through the library: a text in the plain layout, or one glyph, goes straight to the extruder.
#pragma once

#include <cstdint>
#include <optional>

#include "../font/metrics.hpp"
#include "../text/plain/layout.hpp"
#include "extruder.hpp"
#include "option_checks.hpp"

namespace glyphmesh::detail {

// In output units. The size has been checked.
inline float em_size_of(const Font& font, float size, SizeBasis basis) {
    if (basis == SizeBasis::em) return size;
    return size * static_cast<float>(face_of(font).units_per_em) / static_cast<float>(cap_height(face_of(font)));
}

// The options have been checked.
inline Result<TextMetrics> walk_text(const Font& font, const Text& text, const lite::Options& options,
                                     Workspace& workspace, GlyphVisitor visit) {
    const float em_size = em_size_of(font, options.size, options.size_basis);
    return lay_out_plainly({&font, text, em_size, options.layout}, workspace, visit);
}

// The same for one glyph at the origin.
inline Result<TextMetrics> walk_glyph(const Font& font, GlyphId id, const lite::Options& options, GlyphVisitor visit) {
    const float em_size = em_size_of(font, options.size, options.size_basis);
    GLYPHMESH_TRY(check_slant_and_stretch(options.layout.slant, options.layout.stretch));
    GLYPHMESH_TRY(visit({.font = &font, .id = id}, {.em_size = em_size}));
    return TextMetrics{};
}

// One of those two, with its other arguments bound.
using GlyphWalk = FunctionRef<Result<TextMetrics>(GlyphVisitor)>;

// Extrudes glyphs one by one, as they are placed. The options have been checked.
inline Result<TextMetrics> extrude_walk(GlyphWalk walk, const lite::Options& options, Workspace& workspace,
                                        const Consumer& consumer) {
    Canvas canvas;
    std::optional<Extruder> extruder;  // it needs the canvas, and that the text's metrics
    return walk([&](const PlacedGlyph& glyph, const TextMetrics& metrics) -> Result<> {
        if (!extruder) {
            const auto quality = static_cast<std::uint32_t>(options.curve_quality);
            canvas =
                make_canvas(metrics.em_size, {quality, options.layout.slant, options.layout.stretch, options.mirror});
            if (options.cap_uvs == CapUvs::box)
                GLYPHMESH_TRY(spread_uvs_over_box(metrics.advance_box, metrics.em_size, canvas));
            extruder.emplace(options, canvas, workspace, consumer);
        }
        return extruder->add_glyph(glyph);
    });
}

}  // namespace glyphmesh::detail
