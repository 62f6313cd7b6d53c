// What a job does about the colour glyphs in its text.
#pragma once

#include <glyphmesh/glyphmesh.hpp>
#include <optional>
#include <span>
#include <vector>

#include "format.hpp"
#include "problem.hpp"
#include "settings.hpp"
#include "source.hpp"

namespace job {

bool has_colour_glyphs(std::span<const gm::PlacedGlyph> glyphs);

// Gives --palette to each font that has it. It is a problem if there are fonts with palettes, and all have fewer.
std::optional<Problem> choose_palette(Source& source, const Settings& settings);

// Keeps a plate apart if colours are to stand on it, and names the settings that will have no effect.
std::vector<Warning> suit_colour_glyphs(gm::Mesher& mesher, std::span<const gm::PlacedGlyph> glyphs,
                                        const Settings& settings, Format format, gm::Options& options);

}  // namespace job
