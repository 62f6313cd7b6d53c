// Finds the fonts of a family that a tag or a drawing names.
#pragma once

#include <string>
#include <vector>

#include "content.hpp"
#include "markup.hpp"

namespace job {

// Its family's name, in lower case.
std::string family_key(const gm::Font& font);

// The members of a family, the nearest to the wish first: the content's fonts, and unless one is exact, its finder's.
std::vector<FamilyMember> find_members(const Content& content, const FontWish& wish);

}  // namespace job
