// The shortest way through the library: a text in the plain layout, or one glyph, goes straight to the extruder.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "../font/colour/tables.hpp"
#include "../font/metrics.hpp"
#include "../font/visibility.hpp"
#include "../text/plain_layout.hpp"
#include "extruder.hpp"
#include "option_checks.hpp"

namespace glyphmesh::detail {

// In output units. The size has been checked.
inline Result<float> em_size_of(const Font& font, const Options& options) {
    if (options.size_basis == SizeBasis::em) return options.size;
    const std::int32_t capital = cap_height(face_of(font));
    if (capital <= 0) return bad_option(Field::size_basis, "size_basis is cap_height, but the font has none");
    return options.size * static_cast<float>(face_of(font).units_per_em) / static_cast<float>(capital);
}

inline Result<LayoutRequest> request_of(const Font& font, const Text& text, const Options& options) {
    const Result<float> em_size = em_size_of(font, options);
    if (!em_size) return em_size.error();
    return LayoutRequest{&font, text, *em_size, &options.layout};
}

inline PlacedText placed_text_of(std::span<const PlacedGlyph> glyphs, const TextMetrics& metrics,
                                 const Options& options) {
    return {.glyphs = glyphs,
            .em_size = metrics.em_size,
            .advance_box = metrics.advance_box,
            .slant = options.layout.slant,
            .stretch = options.layout.stretch};
}

// Refuses what would move or resize a text after it is laid out.
inline Result<> check_plain_layout_options(const Options& options) {
    if (options.fit_width) return bad_option(Field::fit_width, "fit_width needs FullLayout or a PlacedText");
    if (options.fit_height) return bad_option(Field::fit_height, "fit_height needs FullLayout or a PlacedText");
    if (options.anchor_box == AnchorBox::ink)
        return bad_option(Field::anchor_box, "anchor_box needs FullLayout or a PlacedText");
    GLYPHMESH_TRY(check_ink_options(options));
    return check_edge_options(options);
}

// Also refuses what works on more than a glyph's own form.
inline Result<> check_glyph_options(const Options& options) {
    if (options.mask) return bad_option(Field::mask, "mask needs FullLayout or a PlacedText");
    if (options.plate) return bad_option(Field::plate, "plate needs FullLayout or a PlacedText");
    if (is_bent(options.bend)) return bad_option(Field::bend, "bend needs FullLayout or a PlacedText");
    if (comparable_bits(options.relief) != 0)
        return bad_option(Field::relief, "relief needs FullLayout or a PlacedText");
    GLYPHMESH_TRY(check_plain_layout_options(options));
    return check_edges_fit(options, options.bevel.sides, depth_of(options));
}

// Extrudes glyphs one by one, as layout places them.
class GlyphStream {
public:
    GlyphStream(const Options& options, Workspace& workspace, const Consumer& consumer)
        : call_{options, workspace}, consumer_(consumer) {}

    Result<> add(const PlacedGlyph& glyph, const TextMetrics& metrics) {
        if (!extruder_) {
            GLYPHMESH_TRY(prepare_canvas(placed_text_of({}, metrics, call_.options), call_.options, {}, call_.canvas));
            extruder_.emplace(call_, consumer_);
        }
        return extruder_->add_glyph(glyph);
    }

private:
    Call call_;
    const Consumer& consumer_;
    std::optional<Extruder> extruder_;
};

inline Result<TextMetrics> extrude_plain_text(const Font& font, const Text& text, const Options& options,
                                              Workspace& workspace, const Consumer& consumer) {
    if (options.merge) return bad_option(Field::merge, "merge needs FullLayout or a PlacedText");
    GLYPHMESH_TRY(check_glyph_options(options));
    GLYPHMESH_LET(request, request_of(font, text, options));
    GlyphStream stream(options, workspace, consumer);
    return lay_out(PlainLayout{}, request, workspace,
                   [&](const PlacedGlyph& glyph, const TextMetrics& metrics) { return stream.add(glyph, metrics); });
}

// A glyph that has only colour layers counts as missing.
inline Result<TextMetrics> extrude_glyph(const Font& font, GlyphId id, const Options& options, Workspace& workspace,
                                         const Consumer& consumer) {
    GLYPHMESH_TRY(check_glyph_options(options));
    GLYPHMESH_LET(em_size, em_size_of(font, options));
    GLYPHMESH_TRY(GlyphStream(options, workspace, consumer).add({.font = &font, .id = id}, {.em_size = em_size}));
    const auto glyph = static_cast<std::uint32_t>(id);
    const bool is_missing =
        with_colour && is_colour_glyph(face_of(font), glyph) && !outline_draws(face_of(font), glyph);
    return is_missing ? TextMetrics{.missing_characters = 1, .first_missing = MissingCharacter{}} : TextMetrics{};
}

}  // namespace glyphmesh::detail
