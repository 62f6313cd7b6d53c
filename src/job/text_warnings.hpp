// What a user should hear about a text once it is laid out.
#pragma once

#include <glyphmesh/glyphmesh.hpp>
#include <span>
#include <vector>

#include "problem.hpp"
#include "source.hpp"

namespace job {

struct LaidOut {
    const Source& source;
    const gm::Options& options;
    std::span<const gm::PlacedGlyph> glyphs;
    const gm::TextMetrics& metrics;
};

std::vector<Warning> warn_of_text(gm::Mesher& mesher, const LaidOut& text);

}  // namespace job
