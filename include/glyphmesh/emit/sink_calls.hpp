// The definitions of the ways into a sink that sink_ref.hpp declares.
#pragma once

#include "../core/linkage.hpp"
#include "emitter.hpp"

namespace glyphmesh::detail {

GLYPHMESH_INLINE Result<> send_solid(Emitter& emitter, const Solid& solid) {
    GLYPHMESH_TRY(emitter.announce_in_place(solid.info));
    emitter.send_surfaces(solid, {}, false);
    return {};
}

GLYPHMESH_INLINE Result<> fill_narrow_solid(Emitter& emitter, const Solid& solid) {
    return emitter.write_filled<std::uint16_t>(solid);
}

GLYPHMESH_INLINE Result<> fill_wide_solid(Emitter& emitter, const Solid& solid) {
    return emitter.write_filled<std::uint32_t>(solid);
}

GLYPHMESH_INLINE Result<> transform_solid(Emitter& emitter, const Solid& solid) {
    return emitter.write_transformed(solid);
}

GLYPHMESH_INLINE void find_tangents(const Surface& surface, std::uint32_t first, std::span<const Vertex> vertices,
                                    Tangent* tangents) {
    for (std::uint32_t i = 0; i < vertices.size(); ++i) tangents[i] = surface.tangent(first + i, vertices[i]);
}

}  // namespace glyphmesh::detail
