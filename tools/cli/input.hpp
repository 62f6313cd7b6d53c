// Gets the text to mesh.
#pragma once

#include <string>

#include "settings.hpp"

namespace cli {

// The argument, or else standard input without its byte order mark and final line end. Throws unless it is UTF-8.
std::string read_text(const Settings& settings);

}  // namespace cli
