// What fontconfig knows, in a build that has it. In any other, there are no further folders, hidden fonts or aliases.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace cli {

std::vector<std::filesystem::path> configured_folders();

// Tells whether a `<rejectfont>` rule hides a face of a file.
using FaceFilter = std::function<bool(const std::filesystem::path& file, std::uint32_t face)>;
FaceFilter rejected_fonts();

// The families that may stand for a generic name ("sans-serif") or another family ("Helvetica"), best first, whether
// they are installed or not. The last resorts that fontconfig has for every name are left out.
std::vector<std::string> aliases_of(const std::string& family);

}  // namespace cli
