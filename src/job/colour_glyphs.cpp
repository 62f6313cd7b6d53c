#include "colour_glyphs.hpp"

#include <algorithm>
#include <cstdint>
#include <string>

namespace job {

namespace {

// Declines the first solid that has no colour of its own.
struct OwnColoursOnly {
    bool begin_glyph(const gm::GlyphInfo& info) { return info.counts.triangles == 0 || info.colour; }
    void vertex(const gm::Vertex& /*vertex*/) {}
    void triangle(std::uint32_t /*a*/, std::uint32_t /*b*/, std::uint32_t /*c*/) {}
};

// A colour glyph may leave some of its layers to the text's colour.
bool has_text_colour(gm::Mesher& mesher, std::span<const gm::PlacedGlyph> glyphs) {
    return !mesher.text({.glyphs = glyphs, .em_size = 1}, {.depth = 0, .curve_quality = 8}, OwnColoursOnly{});
}

}  // namespace

bool has_colour_glyphs(std::span<const gm::PlacedGlyph> glyphs) {
    return std::any_of(glyphs.begin(), glyphs.end(),
                       [](const gm::PlacedGlyph& glyph) { return glyph.font->is_colour_glyph(glyph.id); });
}

std::optional<Problem> choose_palette(std::span<gm::Font* const> fonts, const Settings& settings) {
    if (!settings.palette) return {};
    const auto index = static_cast<std::uint32_t>(*settings.palette);
    std::uint32_t most = 0;
    for (gm::Font* const font : fonts) {
        most = std::max(most, font->palette_count());
        if (const gm::Result<gm::Font> painted = font->with_palette(index)) *font = *painted;
    }
    if (most == 0 || index < most) return {};
    const std::string range = most == 1 ? "only palette 0" : "palettes 0 to " + std::to_string(most - 1);
    return Problem{gm::ErrorCode::face_out_of_range, "palette",
                   "there is no --palette " + std::to_string(*settings.palette) + ": the fonts have " + range};
}

std::vector<Warning> doubt_colour_glyphs(gm::Mesher& mesher, std::span<const gm::PlacedGlyph> glyphs,
                                         const Settings& settings, Colouring colouring) {
    std::vector<Warning> warnings;
    const auto doubt = [&](const char* name, const char* why) {
        if (settings.given.contains(name)) warnings.push_back({name, as_flag(name) + " has no effect " + why, true});
    };
    if (!has_colour_glyphs(glyphs)) {
        for (const char* name : {"colour-glyphs", "relief", "palette"}) doubt(name, "on a text without colour glyphs");
        return warnings;
    }
    const bool in_pieces = settings.colour_glyphs.value_or(gm::ColourGlyphs::pieces) == gm::ColourGlyphs::pieces;
    const bool shows_colours = in_pieces && colouring == Colouring::bodies && !settings.cut;
    // What a stencil leaves standing depends on the colours.
    if (!shows_colours && !(in_pieces && colouring == Colouring::stencil)) {
        doubt("palette", "without colours: use .3mf or .glb, and --colour-glyphs pieces");
    }
    const bool is_coloured = settings.colours.text || settings.colours.bevel;
    if (shows_colours && is_coloured && !has_text_colour(mesher, glyphs)) {
        for (const char* name : {"colour", "bevel-colour"})
            doubt(name, "on colour glyphs, which have their own; --colour-glyphs one-solid gives their shape alone");
    }
    return warnings;
}

}  // namespace job
