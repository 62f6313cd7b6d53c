// Terraces: the surfaces of an overlay, at no particular place.
#pragma once

#include <cstdint>

#include "../../core/cached.hpp"
#include "../../geometry/angles.hpp"
#include "../patch.hpp"

namespace glyphmesh::detail {

// How walls and slopes are shaded and textured.
struct WallStyle {
    Angle crease;
    float base_z;  // where v is 0
    float em_size;

    [[nodiscard]] float v_at(float z) const { return (z - base_z) / em_size; }
};

// A surface of one body. Its x and y are in grid steps about the layers' pen, and its z is in output units.
struct Terrace {
    Patch patch;
    std::uint32_t body;
    bool is_cap;  // its UVs follow from its place
};

struct Terraces {
    Slice<Terrace> surfaces;  // in the order of their bodies
};

template <class Visit>
void for_each_slice(Terraces& terraces, const Visit& visit) {
    auto& [surfaces] = terraces;
    visit(surfaces);
    for (Terrace& surface : surfaces) {
        visit(surface.patch.vertices);
        visit(surface.patch.tangents);
        visit(surface.patch.triangles);
    }
}

}  // namespace glyphmesh::detail
