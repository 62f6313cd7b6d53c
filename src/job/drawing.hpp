// The filled shapes of an SVG file, which a job can take in place of a text.
#pragma once

#include <cstddef>
#include <glyphmesh/api/options.hpp>
#include <glyphmesh/api/outline.hpp>
#include <optional>
#include <string_view>
#include <vector>

#include "problem.hpp"

namespace job {

namespace limits {

// A logo has kilobytes, and a map or a photograph inside it a few megabytes. Its tree takes up to 16 times as much.
inline constexpr std::size_t svg_bytes = std::size_t{16} << 20U;
// Elements within elements, counting those that <use> brings in. Each level takes stack.
inline constexpr std::size_t svg_depth = 256;
// Steps of all paths together. No more would fit in one solid.
inline constexpr std::size_t svg_steps = std::size_t{1} << 20U;
// Roughly, bytes looked at. <use> and style sheets multiply them. This many take about a second.
inline constexpr std::size_t svg_work = std::size_t{1} << 27U;
// How often the edges of all fills may cross, by an estimate from how far they travel. No one fill counts for more
// than an eighth, since the library has its own limit for each.
inline constexpr double svg_crossings = 1U << 23U;

}  // namespace limits

struct Fill {
    std::vector<gm::PathStep> steps{};
    gm::FillRule rule = gm::FillRule::non_zero;
};

// It acts as one glyph, whose EM is the height of its ink.
struct Drawing {
    std::vector<Fill> fills{};  // In EM, from the lower left corner of the page, with y upward.
    float size = 1;             // The EM, as the file has it.
    bool has_unit = false;      // That is in millimetres. Bare path data has none.
    std::vector<Warning> warnings{};
};

// Reads nothing but `bytes`. A drawing with no fill is a problem, and so is a build without pugixml.
std::optional<Problem> read_svg(std::string_view bytes, Drawing& drawing);
// The `d` of one path, in any build. It keeps its own numbers.
std::optional<Problem> read_path(std::string_view path_data, gm::FillRule rule, Drawing& drawing);

// All fills as one, for gm::Source(fill.steps, fill.rule). Several are flattened on the way, so `options` give their
// curve quality.
std::optional<Problem> unite(const Drawing& drawing, const gm::Options& options, Fill& united);

}  // namespace job
