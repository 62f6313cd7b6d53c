// Font bytes to meshes. The body is a font file.
#include <glyphmesh/solid/plain_text.hpp>

#include "meshing.hpp"
#include "targets.hpp"

namespace fuzz {
namespace {

void check_name(const gm::FontName& name) {
    require(std::strlen(name.c_str()) == name.view().size(), "a name does not end at its NUL");
    const gm::Text text(name.view());
    for (std::size_t offset = 0; offset < text.size();) {
        const gm::DecodedCharacter decoded = text.decode(offset);
        require(decoded.well_formed && decoded.character >= ' ', "a name is not UTF-8 without controls");
        offset = decoded.end;
    }
}

void check_descriptions(const gm::Font& font, const Settings& settings) {
    require(font.face_count() > 0, "an open font has no faces");
    check_name(font.family_name());
    check_name(font.style_name());
    check_name(font.instance_name(settings[Field::instance] % 32));
    const gm::FontAxis axis = font.axis(settings[Field::axis] % 8);
    check_name(axis.tag);
    check_name(axis.name);
    require(font.warning().size() < 200 && !font.has_feature("longer"), "a warning or a feature is made up");
    const gm::FontMetrics metrics = font.metrics();
    require(std::isfinite(metrics.ascent + metrics.descent + metrics.line_gap + metrics.cap_height + metrics.x_height),
            "a metric is not finite");
    for (const char32_t character : {U'A', U'\u00E9', U'\u65E5', U'\U0001F600', char32_t{settings[Field::query]}}) {
        const auto id = static_cast<std::uint32_t>(font.glyph_of(character));
        require(id == 0 || id < font.glyph_count(), "a character maps to a glyph that the font lacks");
    }
}

void check_outline(gm::Mesher& mesher, const gm::Font& font, gm::GlyphId id) {
    require(std::isfinite(font.advance(id)), "an advance is not finite");
    bool started = false;
    const gm::Result<> read = mesher.outline(font, id, [&](const gm::PathStep& step) {
        require(started || step.verb == gm::Verb::move, "an outline does not start with a move");
        require(std::abs(step.to.x) <= 256 && std::abs(step.to.y) <= 256, "an outline reaches too far");
        started = true;
    });
    require(read || (!started && read.error().glyph() == id), "a failed outline is visited, or names no glyph");
    const bool is_measured = static_cast<bool>(mesher.bounds(font, id));
    require(font.is_colour_glyph(id) || is_measured == static_cast<bool>(read), "bounds and outline disagree");
}

// Twice, so that merging has something to unite.
void check_placed_glyph(gm::Font font, gm::GlyphId id, const Settings& settings) {
    if (const auto painted = font.with_palette(settings[Field::variant] % 4)) font = *painted;
    gm::Options options = settings.options;
    options.colour_glyphs = gm::ColourGlyphs(settings[Field::call] % 3);
    if (settings.has(Field::relief)) options.relief = options.size * number_of(settings[Field::relief], 0, 1);
    const gm::PlacedGlyph glyphs[] = {{.font = &font, .id = id},
                                      {.font = &font, .id = id, .position = {options.size / 2, 0}}};
    const gm::PlacedText text{.glyphs = std::span(glyphs).first(options.merge ? 2 : 1)};
    const Meshed meshed = mesh_in_any_memory(
        settings, [&](gm::Mesher& mesher, Recording& sink) { return mesher.text(text, options, sink); });
    options.merge = !options.plate;  // even the pieces of one glyph must not touch
    if (meshed.built)
        check_solids(meshed.recording, options, gm::detail::em_size_of(font, options.size, options.size_basis));
    static_cast<void>(gm::Mesher().measure(font, "AB", {}));  // asks whether they are blank
}

}  // namespace

void font_target(Bytes body, const Settings& settings) {
    const auto bytes = units_of<unsigned char>(body);
    const gm::Result<gm::Font> opened = gm::Font::open(bytes, settings[Field::font] % 4);
    if (!opened) return;
    const gm::Font font = varied(*opened, settings);
    check_descriptions(font, settings);

    // Reading is cheap and meshing is not, so several glyphs are read and one is meshed.
    const auto glyph = [&](unsigned n) { return gm::GlyphId{(settings[Field::glyph] + n) % (font.glyph_count() + 1)}; };
    gm::Mesher reader;
    for (unsigned n = 0; n < 8 && n <= font.glyph_count(); ++n) check_outline(reader, font, glyph(n));
    if (font.is_colour_glyph(glyph(1)) || font.is_single_line()) return check_placed_glyph(font, glyph(1), settings);
    const gm::Options& options = settings.options;
    const Meshed meshed = mesh_in_any_memory(
        settings, [&](gm::Mesher& mesher, Recording& sink) { return mesher.glyph(font, glyph(1), options, sink); });
    if (meshed.built)
        check_solids(meshed.recording, options, gm::detail::em_size_of(font, options.size, options.size_basis));
}

}  // namespace fuzz
