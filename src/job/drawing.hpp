// An SVG file or bare path data, which a job can take in place of a text.
#pragma once

#include <glyphmesh/api/outline.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem.hpp"

namespace job {

// How a file looks depends on a job's fonts and settings, so it is kept as it came.
struct Drawing {
    std::string file{};                // Empty for path data.
    std::string label{};               // If set, how a message names it.
    std::vector<gm::PathStep> path{};  // In its own numbers, with y upward.
    gm::FillRule rule = gm::FillRule::non_zero;
};

// Checks only that it is SVG. A build without pugixml gives a problem.
std::optional<Problem> take_svg(std::string_view bytes, Drawing& drawing);
// The `d` of one path, in any build.
std::optional<Problem> take_path(std::string_view path_data, gm::FillRule rule, Drawing& drawing);

}  // namespace job
