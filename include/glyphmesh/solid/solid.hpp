// Solids: a closed mesh in its place, as a list of surfaces. A sink gets one after each begin_glyph.
#pragma once

#include <cstdint>
#include <new>

#include "../api/sink.hpp"
#include "../core/cached.hpp"
#include "../core/function_ref.hpp"
#include "../core/space.hpp"
#include "surface.hpp"

namespace glyphmesh::detail {

class Solid {
public:
    GlyphInfo info;
    Placement placement;
    Slice<const Point> footprint;       // about the pen; seen from the front, the solid lies in their convex hull
    const Box* glyph_bounds = nullptr;  // for a piece, those of all the pieces in its row

    // `storage` has room for every surface that will be added.
    Solid(Slice<Surface> storage, const Placement& place) : placement(place), storage_(storage) {}

    [[nodiscard]] Slice<const Surface> surfaces() const { return {storage_.data, count_}; }

    // The surface lies between the two values of z. One without vertices is left out.
    template <class Kind>
    void add(Kind kind, Part part, Facing facing, float z, float other_z) {
        const Counts counts = kind.counts();
        if (counts.vertices == 0) return;
        tally(counts, z, other_z);
        new (&storage_[count_++]) Surface{kind, part, facing, counts};
    }

    // Once all surfaces are in. `box` is that of the points.
    void set_footprint(Slice<const Point> points, const GridBox& box) {
        footprint = points;
        info.bounds = {placement.position(to_floats(box.low), info.bounds.low.z),
                       placement.position(to_floats(box.high), info.bounds.high.z)};
        info.centre = centre_of(info.bounds);
    }

private:
    void tally(Counts counts, float z, float other_z) {
        Box& bounds = info.bounds;
        bounds.low.z = lesser(count_ == 0 ? z : bounds.low.z, lesser(z, other_z));
        bounds.high.z = greater(count_ == 0 ? z : bounds.high.z, greater(z, other_z));
        info.counts = {info.counts.vertices + counts.vertices, info.counts.triangles + counts.triangles};
    }

    Slice<Surface> storage_;
    std::uint32_t count_ = 0;
};

// What the pipeline ends in.
struct Consumer {
    FunctionRef<Result<>(const Solid&)> take;
    Hold hold = Hold::until_next_allocation;  // how long it needs the solid's arrays
};

}  // namespace glyphmesh::detail
