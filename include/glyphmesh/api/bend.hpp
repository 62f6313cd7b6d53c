// Bending: along an arc or a path, round a cylinder, or by the caller's own function.
#pragma once

#include <cstdint>
#include <type_traits>

#include "../core/function_ref.hpp"
#include "on_demand.hpp"
#include "outline.hpp"
#include "vectors.hpp"

namespace glyphmesh {

/// What becomes of the letters on an arc or a path.
enum class ArcLetters : std::uint8_t {
    curved,  ///< They bend with the line, and so does a plate.
    turned,  ///< Each keeps its shape, and turns with its marks, before any merging, mask or plate.
};

/// Borrows a lambda or other object that is called as Vec3(Vec3), and that must outlive it.
class PointMap : public detail::FunctionRef<Vec3(Vec3)> {
public:
    PointMap() = default;
    template <class Function>
    requires std::is_object_v<Function> && std::is_invocable_r_v<Vec3, const Function&, Vec3> PointMap(
        const Function& function)
        : FunctionRef(function) {}
    /// A temporary would be gone before it is called. Give the lambda a name.
    template <class Function>
    requires(!std::is_same_v<Function, PointMap>) PointMap(const Function&& function)
    = delete;
};

/// An arc or a path acts first, on the flat shapes. The rest may be combined with it and act on the solids, in this
/// order; each cuts them as finely as it needs and keeps them closed. Normals, tangents and the caps' UVs follow.
///
/// A radius is 0 for none. One that would turn the solid inside out, or wrap it round more than once, gives
/// ErrorCode::bad_option with the least radius as Error::limit().
struct Bend {
    /// Lays the line y = 0 on a circle about (0, -arc), keeping its lengths. Below 0 the text runs along the bottom.
    float arc = 0;
    ArcLetters arc_letters = ArcLetters::curved;
    /// Wraps the plane z = 0 round the line x = 0, z = -cylinder, keeping its lengths. Below 0 the text is inside.
    float cylinder = 0;
    /// Cuts every edge that is longer, for `map` or for a shader; 0 for no limit.
    float longest_edge = 0;
    /// Moves every vertex, and needs `longest_edge`. It must be smooth, give the same answer for the same point, and
    /// not call the Mesher. It is asked only about points within the solid's bounds, or for a piece those of its colour
    /// glyph. It may mirror, but not fold. LiveText cannot tell when its answers change, and rebuilds at every update.
    PointMap map{};
    /// In place of `arc`: lays the line y = 0 along one contour, in output units, with the letters on its left. The
    /// layout's alignment, or else its anchor, puts the text at its start, middle or end. If it is shorter than the
    /// ink, Error::limit() is the ink's length. Borrowed.
    OnDemand<Outline, detail::path_stage> path{};
};

}  // namespace glyphmesh
