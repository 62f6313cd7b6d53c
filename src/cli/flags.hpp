// The tool's own flags. The parser and the help are made from these and from the job's settings.
#pragma once

#include <span>

#include "settings.hpp"

namespace cli {

using Flag = job::Setting<Settings>;
using FlagGroup = job::Group<Settings>;

// Each group but the last has the heading of one of the job's, and comes before it in the help.
std::span<const FlagGroup> flag_groups();

}  // namespace cli
