// The weight and slant of fonts, and the settings of variable ones.
#pragma once

#include <glyphmesh/api/font.hpp>
#include <optional>
#include <string>

#include "content.hpp"
#include "settings.hpp"

namespace job {

// A font that has just been opened, in the style that its name or its axes give.
FamilyMember as_opened(const gm::Font& font, std::string label);

// If it has one that counts as CSS does, with 400 for regular.
std::optional<gm::FontAxis> weight_axis(const gm::Font& font);

// As near to a style as its axes go, if it has any. It never loses its slant.
FamilyMember varied_for(FamilyMember member, const FontStyle& style);

// For an element that takes the first one's font. An instance of its own starts afresh; its axes are set on top.
Variation laid_over(Variation inherited, const Variation& own);

// Moves the text's font to the instance, and then along the axes.
std::optional<Problem> vary(FamilyMember& member, const Variation& variation);

// A fallback that matches the text's font, which has that `style`: it takes the instance and the axes that it has too.
FamilyMember following(FamilyMember fallback, const FontStyle& style, const Variation& variation);

}  // namespace job
