// Finds how much of a print is too thin for a nozzle.
#pragma once

#include <glyphmesh/glyphmesh.hpp>
#include <vector>

#include "text_warnings.hpp"

namespace job {

std::vector<Warning> warn_of_thin_letters(gm::Mesher& mesher, const LaidOut& text);

std::vector<Warning> warn_of_thin_lines(gm::Mesher& mesher, const gm::Source& drawing, const gm::Options& options);

}  // namespace job
