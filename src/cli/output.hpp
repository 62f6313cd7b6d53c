// Writes the files that -o names.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "../job/job.hpp"
#include "baked_font.hpp"
#include "command.hpp"

namespace cli {

struct Output {
    std::string name;
    job::Format format;
    const job::Job& job;  // built, unless it is baked
    std::optional<BakedFont> baked{};
};

// From its extension.
std::optional<job::Format> format_of_file(const std::string& name);
// The same, but it throws if that is unknown.
job::Format output_format(const std::string& name);

// Throws if two outputs are one file.
void check_outputs_differ(const Command& command);
// Throws if an output would take the place of this file, under any name. `what` is how a message names it.
void check_not_overwritten(const Command& command, const std::filesystem::path& input, const std::string& what);

// None is put in place until all are written. Reports the size and the parts of each.
void write_outputs(std::span<const Output> outputs, const View& view);

}  // namespace cli
