// What a baked header cannot hold: settings that belong to a whole text, and characters that a pen cannot place.
#pragma once

#include <optional>
#include <vector>

#include "../job/job.hpp"
#include "command.hpp"

namespace cli {

// The first setting that cannot be baked.
std::optional<job::Problem> find_unbakeable(const job::Request& request);

// Of a job that is laid out. They take the place of the job's own warnings, and include those that still apply.
std::vector<job::Warning> warn_of_baking(gm::Mesher& mesher, const job::Job& job);

}  // namespace cli
