// Finds the kerning between baked characters, by having the plain layout place every pair of them.
#pragma once

#include <span>
#include <vector>

#include "bake_characters.hpp"
#include "baked_font.hpp"

namespace cli {

// For each character, the pairs in which it stands on the left. Throws a Failure if there are too many to try or keep.
std::vector<std::vector<BakedKerning>> kerning_between(gm::Mesher& mesher, const job::Job& job,
                                                       std::span<const LoneCharacter> characters);

}  // namespace cli
