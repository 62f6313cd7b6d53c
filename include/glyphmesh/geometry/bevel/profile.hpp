// A bevel's cross-section, as the rings at which its front pauses.
#pragma once

#include <cstdint>
#include <span>

#include "../../api/choices.hpp"
#include "../../api/result.hpp"
#include "../../api/vectors.hpp"
#include "../../core/array.hpp"
#include "../../core/attributes.hpp"
#include "../angles.hpp"
#include "../loops.hpp"
#include "vec2d.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

struct BevelShape {
    float inset;      // in grid steps; 0 for no bevel
    float thickness;  // likewise
    // The thickness over this is the least height that floats are sure to tell from none.
    std::uint32_t levels;
    std::uint32_t segments;
    BevelProfile profile;
    std::span<const Vec2> points;
    std::uint32_t corner_steps = 0;  // to a full turn, for round corners; 0 for mitres
    bool outward = false;
};

// Normals are (outward, upward). They differ on the two sides of a crease.
struct Ring {
    double inset;    // from the first ring
    float height;    // above the wall
    float distance;  // along the profile from the wall
    Vec2d normal_before;
    Vec2d normal_after;
    bool is_creased = false;
    std::uint32_t level = 0;  // its number, if each creased ring before it counts twice

    [[nodiscard]] std::uint32_t level_after() const { return level + (is_creased ? 1 : 0); }
};

inline Ring elliptic_ring(const BevelShape& shape, const Angle& angle) {
    const bool round = shape.profile == BevelProfile::round;
    const double inset = shape.inset;
    const double thickness = shape.thickness;
    const Vec2d normal = unit(round ? Vec2d{thickness * angle.cosine, inset * angle.sine}
                                    : Vec2d{thickness * angle.sine, inset * angle.cosine});
    return {inset * (round ? 1 - angle.cosine : angle.sine),
            static_cast<float>(thickness * (round ? angle.sine : 1 - angle.cosine)), 0, normal, normal};
}

inline Vec2d segment_normal(const Ring& below, const Ring& above) {
    return unit({double{above.height - below.height}, above.inset - below.inset});
}

// The end of a very flat or very steep ellipse turns by almost a right angle within one segment. That is a crease: the
// ellipse's normal would lie so near the segment's plane that rounding could turn a triangle against it.
inline void crease_sharp_end(Ring& end, const Vec2d& segment) {
    constexpr double least_cosine = 0.25;  // of about 75 degrees
    if (dot(end.normal_after, segment) < least_cosine) end.normal_before = end.normal_after = segment;
}

// Gives each segment its own normal, averaged with its neighbour's where the profile turns by less than `crease`.
inline void shade_by_segments(Slice<Ring> rings, const Angle& crease) {
    for (std::uint32_t i = 1; i < rings.size; ++i) {
        Ring& below = rings[i - 1];
        const Vec2d normal = segment_normal(below, rings[i]);
        below.normal_after = rings[i].normal_before = rings[i].normal_after = normal;
        if (i > 1 && crease.sine > 0 && dot(below.normal_before, normal) > crease.cosine)
            below.normal_before = below.normal_after = unit(below.normal_before + normal);
    }
}

// Seen from the front, every band must be wide enough for facets on the grid, so an upright segment leans by `least`.
// Narrow segments in a row become one, and no ring moves further than that.
inline void widen_bands(Array<Ring>& rings, double least) {
    std::uint32_t last = 0;
    for (std::uint32_t i = 1; i < rings.size(); ++i) {
        Ring ring = rings[i];
        const bool joins_last = last > 0 && ring.inset < rings[last].inset;
        ring.inset = joins_last ? rings[last].inset : greater(ring.inset, rings[last].inset + least);
        if (!joins_last) ++last;
        rings[last] = ring;
    }
    rings.truncate(last + 1);
}

// From the wall to the cap. `rings` is empty.
inline Result<> trace_profile(const BevelShape& shape, const Angle& crease, Array<Ring>& rings) {
    if (shape.profile == BevelProfile::custom) {
        if (!rings.reserve(shape.points.size() + 2)) return out_of_memory;
        rings.push_reserved({});
        for (std::size_t i = 0; i <= shape.points.size(); ++i) {
            const Vec2 share = i < shape.points.size() ? shape.points[i] : Vec2{1, 1};
            const Ring ring{double{share.x} * shape.inset, share.y * shape.thickness, 0, {}, {}};
            if (ring.inset > rings.back().inset || ring.height > rings.back().height) rings.push_reserved(ring);
        }
        shade_by_segments(rings.slice(), crease);
    } else {
        if (!rings.reserve(shape.segments + 1)) return out_of_memory;
        const Angle step = angle_of(90.0 / shape.segments);
        for (Vec2d radius{1, 0}; rings.size() < shape.segments; radius = rotated(radius, step))
            rings.push_reserved(elliptic_ring(shape, {radius.y, radius.x}));
        rings.push_reserved(elliptic_ring(shape, {1, 0}));
        crease_sharp_end(rings[0], segment_normal(rings[0], rings[1]));
        crease_sharp_end(rings.back(), segment_normal(rings[shape.segments - 1], rings.back()));
        if (shape.segments == 1 || crease.sine == 0) shade_by_segments(rings.slice(), crease);
    }
    for (std::uint32_t i = 1; i < rings.size(); ++i) {
        const Vec2d segment{rings[i].inset - rings[i - 1].inset, double{rings[i].height - rings[i - 1].height}};
        rings[i].distance = rings[i - 1].distance + static_cast<float>(square_root(dot(segment, segment)));
    }
    return {};
}

// The rings are in the order in which the front meets them. `blur` is blur_of the outline.
inline void fit_to_grid(Array<Ring>& rings, std::int32_t blur) {
    widen_bands(rings, greater(8, 4 * blur));
    for (std::uint32_t i = 1; i < rings.size(); ++i) {
        const Vec2d change = rings[i].normal_after - rings[i].normal_before;
        rings[i].is_creased = i + 1 < rings.size() && dot(change, change) > 0;
        rings[i].level = rings[i - 1].level_after() + 1;
    }
}

// As if the bevel were as thick as it is wide. `rung` is a ring's number, plus a share of the way to the next.
inline double scaled_height_at(Slice<const Ring> rings, float rung) {
    const std::uint32_t band = lesser(static_cast<std::uint32_t>(rung), rings.size - 2);
    const Ring& last = rings[rings.size - 1];
    const float share = rung - static_cast<float>(band);
    const float height = rings[band].height + (rings[band + 1].height - rings[band].height) * share;
    return double{height / greater(last.height, rings[0].height)} * last.inset;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
