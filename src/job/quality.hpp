// The curve quality at which a model in millimetres stays within 0.05 mm of its true shape.
#pragma once

#include <glyphmesh/glyphmesh.hpp>
#include <span>

#include "prepared_drawing.hpp"
#include "settings.hpp"

namespace job {

// The measures of one element that decide how finely its curves must be cut.
struct Curves {
    double radius = 0;  // What its curves are cut by: a letter's EM, or the radius of anything round.
    double across = 0;  // At least the diagonal of its ink.
    double height = 0;  // At least how far it reaches from the line that an arc bends.
    double reach = 0;   // At least how far it reaches from its origin.
};

Curves curves_of(std::span<const gm::PlacedGlyph> glyphs, float em_size, const gm::Options& options);
// `size` is the drawing's height.
Curves curves_of(const PreparedDrawing& drawing, double size);
// For settings that have a rectangle or a circle.
Curves curves_of_figure(const Settings& settings);

// `curves` has one item for each element, and `size` is the first one's. It allows for the plate and the bends.
int quality_for_millimetres(const Request& request, std::span<const Curves> curves, float size, float depth);

}  // namespace job
