// Writes the file that -o names.
#pragma once

#include <glyphmesh/io/scene.hpp>

#include "settings.hpp"

namespace cli {

enum class Format { none, glb, obj, stl, png };

// From the output file's extension. Throws if that is unknown, or does not go with the other flags.
Format output_format(const Settings& settings);

// With Format::none, prints what would have been written.
void write_output(const gm::Scene& scene, Format format, const Settings& settings);

}  // namespace cli
