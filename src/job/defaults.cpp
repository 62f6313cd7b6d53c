#include "defaults.hpp"

#include <algorithm>

#include "plate_size.hpp"

namespace job {

namespace {

constexpr float printed_size = 20;
constexpr float printed_depth = printed_size / 5;

// A bend keeps x = 0 in place, so a text that starts there curls off to one side. A mask is given in the text's own
// coordinates, which must then stay.
void centre_if_bent(const Settings& settings, bool is_alone, Format format, gm::Options& options) {
    // A cylinder bends all the elements, which must keep their places among each other.
    const bool is_bent = options.bend.arc != 0 || (options.bend.cylinder != 0 && is_alone && !is_flat(format));
    if (!is_bent || options.mask || !settings.path.empty() || settings.given.contains("anchor")) return;
    options.layout.anchor = gm::Anchor::baseline;
    if (!settings.given.contains("anchor-box")) options.anchor_box = gm::AnchorBox::ink;
}

}  // namespace

gm::Options options_for(const Content& content, const Request& request, std::size_t index, Format format) {
    const Settings& settings = request.elements[index];
    gm::Options options = settings.options;
    options.bevel.points = settings.bevel_points;
    options.bend.path = settings.path;
    if (!content.fonts.empty()) options.layout.fallbacks = std::span(content.fonts).subspan(1);
    options.layout.features = settings.features;
    options.layout.language = settings.language;
    if (content.drawing != nullptr) options.size_basis = gm::SizeBasis::em;
    if (!settings.is_figure()) centre_if_bent(settings, !request.has_several(), format, options);
    options.colour_glyphs = settings.colour_glyphs.value_or(gm::ColourGlyphs::pieces);
    if (index > 0) return options;

    // Caps that overlap are black in a path tracer, and a fault to a slicer.
    options.merge = settings.merge.value_or(request.is_model() || (format != Format::none && !settings.glyph_nodes));
    if (is_picture(format)) options.winding = gm::Winding::counter_clockwise;
    options.unite_colours = lacks_colours(format);
    if (!options.plate) return options;

    gm::Plate& plate = *options.plate;
    // Curved letters would take a coin's disc round the arc with them. Among several elements, an arc bends only its
    // own.
    if (plate.shape == gm::PlateShape::circle && !request.has_several() && !settings.given.contains("arc-letters")) {
        options.bend.arc_letters = gm::ArcLetters::turned;
    }
    // A slicer gives each body a filament of its own.
    const bool wants_bodies = settings.colours.text || settings.colours.plate || settings.given.contains("slicer");
    if (format == Format::three_mf && wants_bodies && !plate.engraved && !plate.stencil) plate.separate = true;
    return options;
}

gm::SceneColours colours_for(const Request& request, std::size_t index, Format format) {
    const Settings& whole = request.whole();
    gm::SceneColours colours = request.elements[index].colours;
    colours.plate = whole.colours.plate;
    const std::optional<gm::Plate>& plate = whole.options.plate;
    if (!plate || colours.plate) return colours;
    if (plate->stencil) colours.plate = whole.colours.text;
    // An inlay is flush with its plate, so only a colour shows it. A 3MF has colours for both.
    constexpr gm::Colour slate{80, 97, 129};
    if (plate->engraved && plate->separate && format != Format::three_mf) {
        colours.plate = slate;
    }
    return colours;
}

std::optional<Problem> suit_to_millimetres(const Content& content, const Request& request,
                                           std::span<const GivenLength> lengths, gm::Options& options) {
    if (options.fit_width || options.fit_height || fills_its_plate(request.whole())) {
        // A fifth of the fitted size would make a short name a block and a long one a sheet.
        const float bevel = options.bevel.thickness > 0 ? options.bevel.thickness : options.bevel.size;
        if (!options.depth) options.depth = std::max(printed_depth, 2 * bevel);
        if (!request.whole().is_figure()) return {};
    }
    if (content.drawing != nullptr || request.whole().given.contains("size")) return {};
    const bool is_lone_text = !request.has_several() && !request.whole().is_figure();
    for (const GivenLength& given : lengths) {
        if (!is_lone_text || given.length.value == 0) continue;
        return Problem{.setting = "size",
                       .message = given.words +
                                  " is in millimetres, so the text needs a size too: give --size, as in " +
                                  "--size 20, or --fit-width or --fit-height"};
    }
    options.size = printed_size;
    return {};
}

}  // namespace job
