// Gets the text to mesh.
#pragma once

#include <cstddef>
#include <string>

#include "command.hpp"

namespace cli {

// The element's argument, or else standard input without its byte order mark and final line end.
std::string read_text(const Command& command, std::size_t index);

}  // namespace cli
