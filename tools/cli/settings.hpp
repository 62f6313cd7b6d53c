// What the command line asks for.
#pragma once

#include <cstdint>
#include <glyphmesh/mesh/options.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "preview.hpp"

namespace cli {

namespace gm = glyphmesh;

enum class Job { mesh, list_glyphs, list_families, font_info, help, version };

struct AxisSetting {
    std::string tag;
    float value = 0;
};

struct FontRequest {
    std::optional<std::string> name{};  // A file or an installed family. Unset: the built-in font.
    std::optional<int> face{};
    std::optional<int> weight{};
    bool italic = false;
    std::optional<std::string> instance{};
    std::vector<AxisSetting> axes{};
};

struct Settings {
    Job job = Job::mesh;
    std::optional<std::string> text{};  // Unset: standard input.
    std::optional<std::string> output{};
    FontRequest font{};
    std::vector<std::string> fallbacks{};

    // Its views and `merge` are left unset: they come from the fields below once the fonts and the format are known.
    gm::Options options{};
    std::vector<gm::Vec2> bevel_points{};
    std::string features{};
    std::string language{};
    std::optional<bool> merge{};

    bool glyph_nodes = false;
    bool part_materials = false;
    View view{};
};

// `arguments` are UTF-8, without the program's name. Throws UsageError.
Settings parse_arguments(std::span<const std::string> arguments);

std::string help_text();

}  // namespace cli
