#include "bake_characters.hpp"

#include <map>
#include <string>

#include "baked_font.hpp"
#include "messages.hpp"

namespace cli {

namespace {

LoneCharacter place_alone(gm::Mesher& mesher, const job::Job& job, char32_t character, std::size_t offset) {
    const job::PreparedElement& element = job.element(0);
    LoneCharacter lone{character};
    const gm::Result<gm::TextMetrics> metrics =
        mesher.walk<gm::PlainLayout>(element.content().fonts.front(), {&character, 1}, spacing_in_steps(element),
                                     [&lone](const gm::PlacedGlyph& glyph) { lone.glyph = glyph; });
    if (!metrics) require(job.explain(metrics.error()));
    lone.advance = metrics->advance_box.high.x;

    const gm::Text text = element.content().text;
    gm::PlacedGlyph& glyph = lone.glyph;
    glyph.text_begin = static_cast<std::uint32_t>(offset);
    glyph.text_end = static_cast<std::uint32_t>(offset < text.size() ? text.decode(offset).end : offset);
    // The plain layout takes a glyph that has only colour layers for a blank one, but those can be meshed here.
    if (glyph.missing && glyph.font->is_colour_glyph(glyph.id) && glyph.id == glyph.font->glyph_of(character)) {
        glyph.missing = false;
    }
    return lone;
}

}  // namespace

std::vector<gm::PlacedGlyph> CharacterSet::glyphs() const {
    std::vector<gm::PlacedGlyph> glyphs;
    for (const LoneCharacter& lone : placed) {
        if (lone.glyph.font != nullptr) glyphs.push_back(lone.glyph);
    }
    return glyphs;
}

gm::Options spacing_in_steps(const job::PreparedElement& element) {
    const gm::LayoutOptions& layout = element.options().layout;
    return {.size = steps_per_em,
            .layout = {.kerning = layout.kerning,
                       .stretch = layout.stretch,
                       .stand_in = layout.stand_in,
                       .fallbacks = layout.fallbacks}};
}

CharacterSet characters_of(gm::Mesher& mesher, const job::Job& job) {
    const gm::Text text = job.element(0).content().text;
    std::map<char32_t, std::size_t> first_offsets;
    for (std::size_t offset = 0; offset < text.size(); offset = text.decode(offset).end) {
        first_offsets.try_emplace(text.decode(offset).character, offset);
    }

    CharacterSet characters;
    for (const auto& [character, offset] : first_offsets) {
        if (character == U'\n' || character == U'\r') continue;
        const LoneCharacter lone = place_alone(mesher, job, character, offset);
        if (character != U'\t' && (lone.glyph.font != nullptr || lone.advance > 0)) {
            characters.placed.push_back(lone);
        } else {
            characters.unplaced.push_back(offset);
        }
    }
    constexpr char32_t never_assigned = 0x10'FFFF;
    characters.stand_in = place_alone(mesher, job, never_assigned, text.size());
    return characters;
}

}  // namespace cli
