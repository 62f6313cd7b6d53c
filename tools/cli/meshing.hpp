// The tool's calls of the Mesher. Both warn of what the fonts could not show, and throw a Failure on an error.
#pragma once

#include <glyphmesh/io/scene.hpp>
#include <string>

#include "fonts.hpp"

namespace cli {

gm::Scene build_scene(const std::string& text, const Fonts& fonts, const gm::Options& options);

// A line for each glyph that draws something: id, byte offset, x and y, separated by tabs.
std::string list_glyphs(const std::string& text, const Fonts& fonts, const gm::Options& options);

}  // namespace cli
