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
    std::vector<std::string> fallbacks{};
    friend bool operator==(const FontRequest&, const FontRequest&) = default;
};

// What only the tool knows of an element.
struct ElementArguments {
    std::optional<std::string> text{};  // Unset, if there is no other source: standard input.
    std::optional<std::string> svg{};   // A drawing's file.
    FontRequest font{};
};

struct Command {
    Task task = Task::mesh;
    job::Request request{};  // Its record of what was given has the tool's own flags too.
    std::vector<ElementArguments> inputs = std::vector<ElementArguments>(1);  // One for each of the request's elements.
    std::vector<std::string> outputs{};
    View view{};

    [[nodiscard]] bool is_text(std::size_t index) const {
        return !inputs[index].svg && !request.elements[index].is_figure();
    }
};

// `arguments` are UTF-8, without the program's name. Throws UsageError.
Command parse_arguments(std::span<const std::string> arguments);

std::string help_text();

}  // namespace cli
