// Shells: the connected parts of a closed skin. A hairline can turn inside out as a whole, with no flaw in any
// triangle.
#pragma once

#include <cstdint>

#include "../../geometry/areas/nesting.hpp"
#include "skin.hpp"

namespace glyphmesh::detail {

class Shells {
public:
    Shells(const Skin& skin, Arena& arena) : skin_(skin), unbent_(arena), bent_(arena) {}

    // Call it before the skin is mended. What it keeps is in scratch. False when memory runs out.
    [[nodiscard]] bool begin(Arena& arena) {
        const std::uint32_t node_count = skin_.places.size;
        if (!shells_.begin(node_count, arena) || !unbent_.assign(node_count, 0) || !bent_.assign(node_count, 0))
            return false;
        for (std::uint32_t triangle = 0; triangle < skin_.triangles.size; ++triangle) {
            shells_.join(skin_.node_at(triangle, 0), skin_.node_at(triangle, 1));
            shells_.join(skin_.node_at(triangle, 0), skin_.node_at(triangle, 2));
        }
        add_volumes(skin_.origins, unbent_);
        return true;
    }

    // Whether each still faces as it did: outward, or inward if it lines a hollow. Call it once.
    [[nodiscard]] bool face_as_before() {
        add_volumes(skin_.places, bent_);
        for (std::uint32_t shell = 0; shell < bent_.size(); ++shell)
            if (bent_[shell] * unbent_[shell] < 0) return false;
        return true;
    }

private:
    // Six times each shell's volume goes to its first node. Measured from there, a flat sheet has none.
    void add_volumes(Slice<const Vec3d> nodes, Array<double>& volumes) {
        for (std::uint32_t triangle = 0; triangle < skin_.triangles.size; ++triangle) {
            const std::uint32_t shell = shells_.first_of(skin_.node_at(triangle, 0));
            const auto to = [&](std::uint32_t corner) { return nodes[skin_.node_at(triangle, corner)] - nodes[shell]; };
            volumes[shell] += dot(to(0), cross(to(1), to(2)));
        }
    }

    const Skin& skin_;
    Groups shells_;
    Array<double> unbent_;
    Array<double> bent_;
};

}  // namespace glyphmesh::detail
