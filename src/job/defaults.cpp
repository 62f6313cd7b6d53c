#include "defaults.hpp"

#include <algorithm>
#include <cmath>

#include "../svg/ink.hpp"

namespace job {

namespace {

constexpr float printed_size = 20;
constexpr float printed_depth = printed_size / 5;

// A bend keeps x = 0 in place, so a text that starts there curls off to one side. A mask is given in the text's own
// coordinates, which must then stay.
void centre_if_bent(const Settings& settings, Format format, gm::Options& options) {
    const bool is_bent = options.bend.arc != 0 || (options.bend.cylinder != 0 && !is_flat(format));
    if (!is_bent || options.mask || settings.given.contains("anchor")) return;
    options.layout.anchor = gm::Anchor::baseline;
    if (!settings.given.contains("anchor-box")) options.anchor_box = gm::AnchorBox::ink;
}

// What a curve is cut by: a letter's EM, or the radius of anything round.
struct Curves {
    double letter = 0;
    double across = 0;  // at least the diagonal of all the letters
    double height = 0;  // at least how far they reach from the line that an arc bends
};

// At a quality of q, a curve of radius r strays by up to 5 r / q^2.
int quality_for(const Curves& curves, float size, const gm::Options& options) {
    constexpr double most_stray = 0.05;
    const double growth = std::abs(options.grow) + options.stroke / 2;
    double radius = curves.letter + growth;
    double margin = 0;
    if (const std::optional<gm::Plate>& plate = options.plate) {
        margin = plate->margin.value_or(size / 4);
        radius = std::max({radius + margin, double{plate->corner_radius.value_or(0)}, plate->hole + margin});
        if (plate->shape == gm::PlateShape::circle) radius = std::max(radius, curves.across / 2 + growth + margin);
    }
    const gm::Bend& bend = options.bend;
    if (bend.arc != 0) radius += std::abs(bend.arc) + curves.height;
    if (bend.cylinder != 0) radius += std::abs(bend.cylinder) + options.depth.value_or(size / 5);
    const double quality = std::ceil(std::sqrt(5 * radius / most_stray));
    // Lengths that are out of range are refused later, by name.
    return quality > 32 ? static_cast<int>(std::min(quality, 1024.0)) : 32;
}

}  // namespace

gm::Options options_for(const Source& source, const Settings& settings, Format format) {
    gm::Options options = settings.options;
    options.bevel.points = settings.bevel_points;
    if (!source.fonts.empty()) options.layout.fallbacks = std::span(source.fonts).subspan(1);
    options.layout.features = settings.features;
    options.layout.language = settings.language;
    if (source.drawing != nullptr) {
        if (!settings.given.contains("size")) options.size = source.drawing->size;
        options.size_basis = gm::SizeBasis::em;
    }
    // Caps that overlap are black in a path tracer, and a fault to a slicer.
    options.merge = settings.merge.value_or(format != Format::none && !settings.glyph_nodes);
    if (format == Format::picture) options.winding = gm::Winding::counter_clockwise;
    centre_if_bent(settings, format, options);
    options.colour_glyphs =
        settings.colour_glyphs.value_or(lacks_colours(format) ? gm::ColourGlyphs::one_solid : gm::ColourGlyphs::pieces);
    if (!options.plate) return options;

    gm::Plate& plate = *options.plate;
    // Curved letters would take a coin's disc round the arc with them.
    if (plate.shape == gm::PlateShape::circle && !settings.given.contains("arc-letters")) {
        options.bend.arc_letters = gm::ArcLetters::turned;
    }
    // A slicer gives each body a filament of its own.
    const bool wants_bodies = settings.colours.text || settings.colours.plate || settings.given.contains("slicer");
    if (format == Format::three_mf && wants_bodies && !plate.engraved && !plate.stencil) plate.separate = true;
    return options;
}

gm::SceneColours colours_for(const Settings& settings, Format format) {
    gm::SceneColours colours = settings.colours;
    const std::optional<gm::Plate>& plate = settings.options.plate;
    if (!plate || colours.plate) return colours;
    if (plate->stencil) colours.plate = colours.text;
    // An inlay is flush with its plate, so only a colour shows it. A 3MF has colours for both.
    constexpr gm::Colour slate{80, 97, 129};
    if (plate->engraved && plate->separate && format != Format::three_mf) {
        colours.plate = slate;
    }
    return colours;
}

std::optional<Problem> suit_to_millimetres(const Source& source, const Settings& settings,
                                           std::span<const GivenLength> lengths, gm::Options& options) {
    if (options.fit_width || options.fit_height) {
        // A fifth of the fitted size would make a short name a block and a long one a sheet.
        const float bevel = options.bevel.thickness > 0 ? options.bevel.thickness : options.bevel.size;
        if (!options.depth) options.depth = std::max(printed_depth, 2 * bevel);
        return {};
    }
    if (source.drawing != nullptr || settings.given.contains("size")) return {};
    for (const GivenLength& given : lengths) {
        if (given.length.value == 0) continue;
        return Problem{.setting = "size",
                       .message = given.words +
                                  " is in millimetres, so the text needs a size too: give --size, as in " +
                                  "--size 20, or --fit-width or --fit-height"};
    }
    options.size = printed_size;
    return {};
}

int quality_for_millimetres(std::span<const gm::PlacedGlyph> glyphs, float em_size, const gm::Options& options) {
    svg::Extent across;
    svg::Extent up;
    Curves curves;
    const double widening = std::max(options.layout.stretch, 1.0F) + std::abs(options.layout.slant);
    for (const gm::PlacedGlyph& glyph : glyphs) {
        const double letter = em_size * glyph.scale * widening;
        curves.letter = std::max(curves.letter, letter);
        for (const double side : {-letter, letter}) {
            across.add(glyph.position.x + glyph.advance / 2 + side);
            up.add(glyph.position.y + side);
        }
    }
    curves.across = std::hypot(across.length(), up.length());
    curves.height = up.length();
    return quality_for(curves, options.fit_width || options.fit_height ? em_size : options.size, options);
}

int quality_for_millimetres(const Drawing& drawing, const gm::Options& options) {
    const svg::Ink ink(drawing);
    const double width = ink.across.length();  // in heights
    double size = options.fit_height.value_or(options.size);
    if (options.fit_width)
        size = options.fit_height ? std::min(size, *options.fit_width / width) : *options.fit_width / width;
    // An outline's EM is its longer side, rounded up to a power of two.
    const Curves curves{2 * size * std::max(width, 1.0), size * std::hypot(width, 1.0),
                        size * std::max(ink.up.high, 1.0)};
    return quality_for(curves, static_cast<float>(std::min(size, 1e12)), options);
}

}  // namespace job
