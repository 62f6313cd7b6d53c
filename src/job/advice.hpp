// Checks settings against each other.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "content.hpp"
#include "format.hpp"
#include "settings.hpp"

namespace job {

// Settings that cannot go together, or with the format.
std::optional<Problem> find_contradiction(const Request& request, Format format);

// Settings that have no effect, or that spoil a file of that format. `contents` has one item for each element.
std::vector<Warning> find_doubts(const Request& request, std::span<const Content> contents, Format format);

}  // namespace job
