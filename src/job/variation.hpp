// The weight and slant of fonts, and the settings of variable ones.
#pragma once

#include <glyphmesh/api/font.hpp>
#include <optional>
#include <string>

#include "settings.hpp"
#include "source.hpp"

namespace job {

// A font that has just been opened, in the style that its name or its axes give.
FamilyMember as_opened(const gm::Font& font, std::string label);

// If it has one that counts as CSS does, with 400 for regular.
std::optional<gm::FontAxis> weight_axis(const gm::Font& font);

// As near to a style as its axes go, if it has any. It never loses its slant.
FamilyMember varied_for(FamilyMember member, const FontStyle& style);

// Moves the text's font to the settings' instance, and then along their axes.
std::optional<Problem> vary(FamilyMember& member, const Settings& settings);

// A fallback that matches the text's font, which has that `style`: it takes the instance and the axes that it has too.
FamilyMember following(FamilyMember fallback, const FontStyle& style, const Settings& settings);

}  // namespace job
