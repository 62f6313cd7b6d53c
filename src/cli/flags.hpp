// The tool's own flags. The parser and the help are made from these and from the job's settings.
#pragma once

#include <span>

#include "command.hpp"

namespace cli {

using Flag = job::Setting<Command>;
using FlagGroup = job::Group<Command>;

// Each group but the last has the heading of one of the job's, and comes before it in the help.
std::span<const FlagGroup> flag_groups();

}  // namespace cli
