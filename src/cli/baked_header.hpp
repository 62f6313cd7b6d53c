// Writes a baked font as a header for C99 and C++.
#pragma once

#include <string>

#include "baked_font.hpp"

namespace cli {

// The file's text, which is all ASCII. Its identifiers come from its name.
std::string header_of(const BakedFont& font, const std::string& file_name);

// For the tool's report: the font's identifier, its counts, and the flash that it takes.
std::string describe_header(const BakedFont& font, const std::string& file_name);

}  // namespace cli
