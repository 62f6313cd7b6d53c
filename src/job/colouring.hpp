// What a job's result can make of the colours of elements, tags and colour glyphs.
#pragma once

#include <glyphmesh/api/options.hpp>
#include <optional>

#include "format.hpp"
#include "problem.hpp"

namespace job {

enum class Colouring {
    bodies,     // Each colour is a solid of its own.
    none,       // The file holds no colours.
    engraving,  // All is cut into a plate, and nothing fills it.
    stencil,    // All is cut through a plate.
};

inline Colouring colouring_of(const std::optional<gm::Plate>& plate, Format format) {
    if (plate && plate->stencil) return Colouring::stencil;
    if (is_flat(format)) return Colouring::bodies;  // each is a layer, engraved or not
    if (plate && plate->engraved && !plate->separate) return Colouring::engraving;
    return lacks_colours(format) ? Colouring::none : Colouring::bodies;
}

}  // namespace job
