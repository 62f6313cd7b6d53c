// A bevel's cross-section, as rings from the wall up to the cap.
#pragma once

#include <cstdint>
#include <span>

#include "../../core/array.hpp"
#include "../../core/result.hpp"
#include "../../core/vectors.hpp"
#include "../angles.hpp"
#include "vec2d.hpp"

namespace glyphmesh {

enum class BevelProfile : std::uint8_t {
    round,   ///< A quarter ellipse that bulges outward.
    cove,    ///< A hollow quarter ellipse.
    custom,  ///< Bevel::points.
};

namespace detail {

struct BevelShape {
    float inset;      // in grid steps; 0 for no bevel
    float thickness;  // likewise
    // Heights are whole multiples of the thickness over this power of two, so that different ones stay different
    // as floats.
    std::uint32_t levels;
    std::uint32_t segments;
    BevelProfile profile;
    std::span<const Vec2> points;
};

// Normals are (outward, upward). They differ on the two sides of a crease.
struct Ring {
    double inset;
    double height;
    double distance;  // along the profile from the wall
    Vec2d normal_below;
    Vec2d normal_above;
};

inline Ring elliptic_ring(const BevelShape& shape, std::uint32_t index) {
    const Angle angle = angle_of(90.0 * index / shape.segments);
    const bool round = shape.profile == BevelProfile::round;
    const double inset = shape.inset;
    const double thickness = shape.thickness;
    const Vec2d normal = unit(round ? Vec2d{thickness * angle.cosine, inset * angle.sine}
                                    : Vec2d{thickness * angle.sine, inset * angle.cosine});
    return {inset * (round ? 1 - angle.cosine : angle.sine), thickness * (round ? angle.sine : 1 - angle.cosine), 0,
            normal, normal};
}

inline Vec2d piece_normal(const Ring& below, const Ring& above) {
    return unit({above.height - below.height, above.inset - below.inset});
}

// The end of a very flat or very steep ellipse turns by almost a right angle within one piece. That is a crease: the
// ellipse's normal would lie so near the piece's plane that rounding could turn a triangle against it.
inline void crease_sharp_end(Ring& end, const Vec2d& piece) {
    constexpr double least_cosine = 0.25;  // of about 75 degrees
    if (dot(end.normal_above, piece) < least_cosine) end.normal_below = end.normal_above = piece;
}

// Gives each piece its own normal, averaged with its neighbour's where the profile turns by less than `crease`.
inline void shade_by_pieces(Slice<Ring> rings, const Angle& crease) {
    for (std::uint32_t i = 1; i < rings.size; ++i) {
        Ring& below = rings[i - 1];
        const Vec2d normal = piece_normal(below, rings[i]);
        below.normal_above = rings[i].normal_below = rings[i].normal_above = normal;
        if (i > 1 && crease.sine > 0 && dot(below.normal_below, normal) > crease.cosine)
            below.normal_below = below.normal_above = unit(below.normal_below + normal);
    }
}

inline Result<Slice<Ring>> make_rings(const BevelShape& shape, const Angle& crease, Arena& arena) {
    Array<Ring> rings(arena);
    if (shape.profile == BevelProfile::custom) {
        if (!rings.reserve(shape.points.size() + 2)) return out_of_memory;
        rings.push_reserved({});
        for (std::size_t i = 0; i <= shape.points.size(); ++i) {
            const Vec2 share = i < shape.points.size() ? shape.points[i] : Vec2{1, 1};
            const Ring ring{double{share.x} * shape.inset, double{share.y} * shape.thickness, 0, {}, {}};
            if (ring.inset > rings.back().inset || ring.height > rings.back().height) rings.push_reserved(ring);
        }
        shade_by_pieces(rings.slice(), crease);
    } else {
        if (!rings.reserve(shape.segments + 1)) return out_of_memory;
        for (std::uint32_t i = 0; i <= shape.segments; ++i) rings.push_reserved(elliptic_ring(shape, i));
        crease_sharp_end(rings[0], piece_normal(rings[0], rings[1]));
        crease_sharp_end(rings.back(), piece_normal(rings[shape.segments - 1], rings.back()));
        if (shape.segments == 1 || crease.sine == 0) shade_by_pieces(rings.slice(), crease);
    }
    for (std::uint32_t i = 1; i < rings.size(); ++i) {
        const Vec2d piece{rings[i].inset - rings[i - 1].inset, rings[i].height - rings[i - 1].height};
        rings[i].distance = rings[i - 1].distance + square_root(dot(piece, piece));
    }
    return rings.slice();
}

}  // namespace detail
}  // namespace glyphmesh
