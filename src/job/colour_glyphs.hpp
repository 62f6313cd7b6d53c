// What a job does about the colour glyphs in its text.
#pragma once

#include <glyphmesh/glyphmesh.hpp>
#include <optional>
#include <span>
#include <vector>

#include "colouring.hpp"
#include "problem.hpp"
#include "settings.hpp"

namespace job {

bool has_colour_glyphs(std::span<const gm::PlacedGlyph> glyphs);

// Gives --palette to each font that has it. It is a problem if there are fonts with palettes, and all have fewer.
std::optional<Problem> choose_palette(std::span<gm::Font* const> fonts, const Settings& settings);

// Names the settings that will have no effect on these glyphs.
std::vector<Warning> doubt_colour_glyphs(gm::Mesher& mesher, std::span<const gm::PlacedGlyph> glyphs,
                                         const Settings& settings, Colouring colouring);

}  // namespace job
