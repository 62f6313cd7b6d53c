// Gets the text to mesh.
#pragma once

#include <string>

#include "settings.hpp"

namespace cli {

// The argument, or else standard input without its byte order mark and final line end.
std::string read_text(const Settings& settings);

}  // namespace cli
