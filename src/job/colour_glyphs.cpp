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

std::optional<Problem> choose_palette(Source& source, const Settings& settings) {
    if (!settings.palette) return {};
    const auto index = static_cast<std::uint32_t>(*settings.palette);
    std::uint32_t most = 0;
    for (gm::Font& font : source.fonts) {
        most = std::max(most, font.palette_count());
        if (const gm::Result<gm::Font> painted = font.with_palette(index)) font = *painted;
    }
    if (most == 0 || index < most) return {};
    const std::string range = most == 1 ? "only palette 0" : "palettes 0 to " + std::to_string(most - 1);
    return Problem{gm::ErrorCode::face_out_of_range, "palette",
                   "there is no --palette " + std::to_string(*settings.palette) + ": the fonts have " + range};
}

std::vector<Warning> suit_colour_glyphs(gm::Mesher& mesher, std::span<const gm::PlacedGlyph> glyphs,
                                        const Settings& settings, Format format, gm::Options& options) {
    std::vector<Warning> warnings;
    const auto doubt = [&](const char* name, const char* why) {
        if (settings.given.contains(name)) warnings.push_back({name, as_flag(name) + " has no effect " + why, true});
    };
    if (!has_colour_glyphs(glyphs)) {
        for (const char* name : {"colour-glyphs", "relief", "palette"}) doubt(name, "on a text without colour glyphs");
        return warnings;
    }
    if (options.colour_glyphs != gm::ColourGlyphs::pieces || lacks_colours(format))
        doubt("palette", "without colours: use .3mf or .glb, and --colour-glyphs pieces");
    if (options.colour_glyphs != gm::ColourGlyphs::pieces) return warnings;
    const bool is_stencil = options.plate && options.plate->stencil;
    const bool is_engraving = options.plate && options.plate->engraved && !options.plate->separate;
    const bool is_coloured = settings.colours.text || settings.colours.bevel;
    if (is_coloured && !lacks_colours(format) && !is_stencil && !is_engraving && !has_text_colour(mesher, glyphs)) {
        for (const char* name : {"colour", "bevel-colour"})
            doubt(name, "on colour glyphs, which have their own; --colour-glyphs one-solid gives their shape alone");
    }

    std::optional<gm::Plate>& plate = options.plate;
    if (is_flat(format) || is_stencil) {
        doubt("colour-glyphs", "on a flat file or a stencil, which has only the silhouette");
    } else if (is_engraving) {
        warnings.push_back({"engrave", "an engraving has only the silhouette of a colour glyph: use --inlay"});
    } else if (plate) {
        plate->separate = true;
    }
    return warnings;
}

}  // namespace job
