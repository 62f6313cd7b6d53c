// The size of a drawing's page, and of its pixels.
#pragma once

#include <string>

#include "visit.hpp"

namespace glyphmesh::svg {

struct Page {
    Point size{};  // in pixels; 0 for a side that the file leaves open
    double millimetres_per_pixel = 25.4 / 96;
    bool is_switched_off = false;  // it states a side of 0 or less
    std::string guess{};           // as Drawing::size_guess

    // To millimetres from its lower left corner, with y upward.
    [[nodiscard]] Matrix to_paper() const {
        return scaling(millimetres_per_pixel, -millimetres_per_pixel) * translation({0, -size.y});
    }
    // On the paper. It has no bounds where the page has none.
    [[nodiscard]] Box window() const;
};

Page page_of(Reading& reading);

}  // namespace glyphmesh::svg
