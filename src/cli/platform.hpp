// What differs between operating systems. Within the tool, every string is UTF-8.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace cli {

// The file that standard input comes from. Windows has no such path, but refuses to replace a file that is open.
inline constexpr const char* standard_input = "/dev/stdin";

// Sets up the standard streams for UTF-8, and returns the arguments after the program's name.
std::vector<std::string> start_console(int count, char** arguments);

inline std::filesystem::path to_path(const std::string& name) { return std::u8string(name.begin(), name.end()); }

inline std::string from_path(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

// With its dot and in lower case, or empty.
std::string extension_of(const std::string& name);

}  // namespace cli
