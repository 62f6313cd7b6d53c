// Where a boundary touches itself at a point, four walls would share one edge. A small patch undoes the contact.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
#include "../core/numbers.hpp"
#include "snap_rounding.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// A boundary edge at a contact. Going counter-clockwise, the sector after an outgoing spoke is filled.
struct Spoke {
    Point along;
    bool outgoing;
};

// The cotangent of the angle from one spoke to the next: large for a narrow sector, negative past a right angle.
inline double narrowness(Point a, Point b) {
    const std::int64_t across = cross(a, b);
    return across > 0 ? static_cast<double>(dot(a, b)) / static_cast<double>(across) : -1;
}

// From the first spoke of a sector to the second, where they are `width` steps apart or the shorter one ends. The
// sector is no wider than a right angle.
inline Edge across_tip(Point contact, Point first, Point second, std::int32_t width) {
    const auto extent = [](Point v) { return greater(magnitude(v.x), magnitude(v.y)); };
    const double shorter = lesser(extent(first), extent(second));
    const std::int32_t reach =
        greater(width, static_cast<std::int32_t>(lesser(width * narrowness(first, second), shorter)));
    const auto on = [&](Point spoke) {
        return contact +
               Point{scale_exactly(reach, spoke.x, extent(spoke)), scale_exactly(reach, spoke.y, extent(spoke))};
    };
    return {on(first), on(second)};
}

// Adds triangles that cut off the tips of the filled sectors, or fill the tips of the empty ones, up to where each is
// `width` steps wide. Whichever kind has the narrowest sector gives way: its neighbours are wider, so the cut meets
// no other spoke. A tie goes to filling, which keeps a pixel font in one piece. Spokes come counter-clockwise.
inline bool patch_contact(Point contact, Slice<const Spoke> spokes, std::int32_t width, Array<Edge>& edges) {
    const auto after = [&](std::uint32_t i) { return spokes[(i + 1) % spokes.size].along; };
    double narrowest[2] = {-1, -1};
    for (std::uint32_t i = 0; i < spokes.size; ++i) {
        double& of_kind = narrowest[spokes[i].outgoing ? 1 : 0];
        of_kind = greater(of_kind, narrowness(spokes[i].along, after(i)));
    }
    const bool cut_filled = narrowest[1] > narrowest[0];

    for (std::uint32_t i = 0; i < spokes.size; ++i) {
        const Point first = spokes[i].along;
        const Point second = after(i);
        if (spokes[i].outgoing != cut_filled || narrowness(first, second) < 0) continue;
        auto [a, b] = across_tip(contact, first, second, width);
        if (cut_filled) std::swap(a, b);
        if (a != b && !(edges.push({contact, a}) && edges.push({a, b}) && edges.push({b, contact}))) return false;
    }
    return true;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
