// What a job chooses where its settings are silent. The library's own defaults suit a screen; these suit the format.
#pragma once

#include <glyphmesh/glyphmesh.hpp>
#include <optional>
#include <span>

#include "format.hpp"
#include "settings.hpp"
#include "source.hpp"

namespace job {

// All but what `suit_to_millimetres` and `quality_for_millimetres` add. The result borrows from both.
gm::Options options_for(const Source& source, const Settings& settings, Format format);

gm::SceneColours colours_for(const Settings& settings, Format format);

// Gives a size and a depth that can be made. A text whose size would be a guess beside the `lengths` is a problem.
std::optional<Problem> suit_to_millimetres(const Source& source, const Settings& settings,
                                           std::span<const GivenLength> lengths, gm::Options& options);

// The curve quality at which these glyphs, their plate and their bends stay within 0.05 mm of their true shape.
int quality_for_millimetres(std::span<const gm::PlacedGlyph> glyphs, float em_size, const gm::Options& options);
int quality_for_millimetres(const Drawing& drawing, const gm::Options& options);

}  // namespace job
