// What a user should hear about a text once it is laid out.
#pragma once

#include <glyphmesh/glyphmesh.hpp>
#include <span>
#include <vector>

#include "content.hpp"
#include "problem.hpp"

namespace job {

struct LaidOut {
    const Content& content;
    const gm::Options& options;
    std::span<const gm::PlacedGlyph> glyphs;
    const gm::TextMetrics& metrics;
};

// One of its glyphs, at the origin.
gm::Shape shape_alone(gm::Mesher& mesher, gm::PlacedGlyph glyph, const LaidOut& text, const gm::Options& options);

std::vector<Warning> warn_of_text(gm::Mesher& mesher, const LaidOut& text);

}  // namespace job
