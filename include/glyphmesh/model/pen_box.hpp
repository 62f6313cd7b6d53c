// Boxes on the canvas.
#pragma once

#include <cstdint>

#include "../solid/canvas.hpp"

namespace glyphmesh::detail {

struct PenBox {
    Pen low{INT64_MAX, INT64_MAX};
    Pen high{INT64_MIN, INT64_MIN};

    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] Pen centre() const { return {(low.x + high.x) / 2, (low.y + high.y) / 2}; }
    [[nodiscard]] std::int64_t extent() const { return greater(high.x - low.x, high.y - low.y); }
    void include(const PenBox& other) {
        low = {lesser(low.x, other.low.x), lesser(low.y, other.low.y)};
        high = {greater(high.x, other.high.x), greater(high.y, other.high.y)};
    }
};

inline PenBox box_at(Pen pen, const GridBox& box) {
    return box.empty() ? PenBox{} : PenBox{pen + box.low, pen + box.high};
}

}  // namespace glyphmesh::detail
