// Bakes the characters of a text: a mesh for each, and what a pen needs to space them as the plain layout does.
#pragma once

#include "../job/job.hpp"
#include "baked_font.hpp"
#include "command.hpp"

namespace cli {

// Of a job that is laid out. Throws a Failure if nothing is drawn, or something does not fit.
BakedFont bake(gm::Mesher& mesher, const job::Job& job);

}  // namespace cli
