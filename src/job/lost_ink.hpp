// Finds what --grow below 0 has thinned to nothing.
#pragma once

#include <glyphmesh/glyphmesh.hpp>
#include <span>
#include <vector>

#include "text_warnings.hpp"

namespace job {

// Names the letters that are gone, and those that have lost a loose part, such as the dot of an i.
std::vector<Warning> warn_of_lost_letters(gm::Mesher& mesher, const LaidOut& text,
                                          std::span<const gm::PlacedGlyph> rules);

// Counts the parts of a drawing that are gone.
std::vector<Warning> warn_of_lost_parts(gm::Mesher& mesher, const gm::Source& drawing, const gm::Options& options);

}  // namespace job
