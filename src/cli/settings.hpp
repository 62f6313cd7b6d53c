// What the command line asks for.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "../job/settings.hpp"
#include "preview.hpp"

namespace cli {

namespace gm = glyphmesh;

enum class Task { mesh, list_glyphs, list_families, font_info, help, version };

struct FontRequest {
    std::optional<std::string> name{};  // A file or an installed family. Unset: the built-in font.
    std::optional<int> face{};
    std::optional<int> weight{};
    bool italic = false;
};

struct Settings : job::Settings {
    Task task = Task::mesh;
    std::optional<std::string> text{};  // Unset: standard input.
    std::optional<std::string> svg{};   // A drawing's file, in place of the text.
    std::vector<std::string> outputs{};
    FontRequest font{};
    std::vector<std::string> fallbacks{};
    View view{};
};

// `arguments` are UTF-8, without the program's name. Throws UsageError.
Settings parse_arguments(std::span<const std::string> arguments);

std::string help_text();

}  // namespace cli
