// Reads the drawing that --svg names.
#pragma once

#include <string>

#include "../job/drawing.hpp"

namespace cli {

// "-" is standard input. Throws if the file cannot be read, or is no drawing with a filled shape.
job::Drawing read_drawing(const std::string& file_name);

}  // namespace cli
