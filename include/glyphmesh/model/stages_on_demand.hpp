// The definitions of the stages that only an option names.
#pragma once

#include <cstdint>

#include "../api/on_demand.hpp"
#include "../core/attributes.hpp"
#include "../core/linkage.hpp"
#include "../geometry/areas/thin_strokes.hpp"
#include "joining.hpp"
#include "path.hpp"
#include "plate_layers.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

GLYPHMESH_INLINE Result<Loops> thickening_stage(const Loops& ink, std::int32_t width, std::uint32_t quality,
                                                Arena& arena) {
    return thicken(ink, width, quality, arena);
}

GLYPHMESH_INLINE Result<> joining_stage(Bunch& bunch, const Call& call) { return join_bunch(bunch, call); }

GLYPHMESH_INLINE Result<Rail> path_stage(const Setup& setup, const Ink& ink, std::uint32_t quality) {
    return rail_of_path(setup, ink, quality);
}

GLYPHMESH_INLINE Result<> plate_stage(const PlateTask& task) { return PlateLayers(task).add(); }

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
