// What differs between operating systems. Within the tool, every string is UTF-8.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace cli {

// Sets up the standard streams for UTF-8, and returns the arguments after the program's name.
std::vector<std::string> start_console(int count, char** arguments);

inline std::filesystem::path to_path(const std::string& name) { return std::u8string(name.begin(), name.end()); }

inline std::string from_path(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

}  // namespace cli
