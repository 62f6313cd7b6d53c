// Plates whose finished size is given.
#pragma once

#include <glyphmesh/glyphmesh.hpp>

#include "problem.hpp"
#include "settings.hpp"

namespace job {

// Whether the size of the text follows from the plate's. `whole` are the first element's settings.
bool fills_its_plate(const Settings& whole);

bool is_about_plate_size(const gm::Error& error);

// For such an error, with the least size that would do.
Problem explain_small_plate(gm::Mesher& mesher, const gm::Source& source, gm::Options options, const Settings& whole,
                            gm::Error error);

}  // namespace job
