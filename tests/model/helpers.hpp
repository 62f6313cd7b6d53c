// What the tests of models share. Their elements are mostly boxes, so volumes can be worked out on paper.
#pragma once

#include <boost/test/unit_test.hpp>
#include <glyphmesh/glyphmesh.hpp>
#include <optional>
#include <vector>

#include "scenes/helpers.hpp"
#include "support/crossings.hpp"

namespace model {

namespace gm = glyphmesh;
using scenes::Recorder;
using scenes::require;
using support::shell_count;
using support::volume;
using Elements = std::vector<gm::Element>;

inline constexpr gm::Colour red{255, 0, 0};
inline constexpr gm::Colour blue{0, 0, 255};

// From its lower left corner and its back.
inline gm::Element box(gm::Vec3 from, gm::Vec3 size, const std::optional<gm::Colour>& colour = {}) {
    return {.source = gm::Rectangle{size.x, size.y},
            .depth = size.z,
            .at = {from.x + size.x / 2, from.y + size.y / 2},
            .lift = from.z,
            .colour = colour};
}

inline gm::Element cutting(gm::Element element) {
    element.cut = true;
    return element;
}

inline gm::Element with(const gm::Options& options, gm::Element element) {
    element.options = options;
    return element;
}

// Requires that each solid is closed and manifold, faces outward and nowhere crosses itself.
inline Recorder sound_solids(const Elements& elements, const gm::Options& options = {}) {
    Recorder heard;
    require(gm::Mesher().extrude(elements, options, heard));
    for (const Recorder::Solid& solid : heard.solids) {
        BOOST_CHECK_EQUAL(support::solid_fault(solid.mesh), "");
        BOOST_CHECK_EQUAL(support::crossing_fault(solid.mesh), "");
    }
    return heard;
}

inline double surface_area(const gm::Mesh& mesh) {
    double sum = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) sum += scenes::distance(support::facing(mesh, i), {}) / 2;
    return sum;
}

}  // namespace model
