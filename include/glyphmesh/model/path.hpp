// The rail of a path, with the text in its place along it.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
#include "../geometry/bending/ties.hpp"
#include "ink.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// In output units, and in scratch.
inline Result<Slice<Waypoint>> track_of_path(Outline path, const Fineness& fineness, Arena& arena) {
    GridFit fit;
    if (!include_outline(
            path, [](Vec2 point) { return point; }, fit))
        return bad_option(Field::bend_path, "bend.path must start with a move, and have points from -1e12 to 1e12");
    const Outline contour = take_contour(path);
    for (const PathStep& step : path)
        if (step.verb != Verb::move) return bad_option(Field::bend_path, "bend.path must be one unbroken line");
    GLYPHMESH_LET(track, TrackMaker(fineness, angle_of(lesser(60.0, 720.0 / fineness.quality)), arena).make(contour));
    if (length_of(track) == 0) return bad_option(Field::bend_path, "bend.path must have a length");
    return track;
}

// How much of the length that a text leaves of its path comes before it.
inline double share_before(const LayoutOptions& layout) {
    if (layout.align == Align::centre) return 0.5;
    if (layout.align == Align::end || layout.align == Align::right) return 1;
    if (layout.anchor == Anchor::origin) return 0;
    return layout.anchor == Anchor::baseline ? 0.5 : layout::place_of(layout.anchor).column / 2.0;
}

struct Stretch {
    double left;
    double right;
};

// What is aligned along a path that long: the block of lines if that fits, or else the ink. In grid steps, before any
// mirroring.
inline Stretch aligned_stretch(const Setup& setup, const Ink& ink, double length) {
    const Options& options = setup.options;
    const auto low = static_cast<double>(ink.box.low.x);
    const auto high = static_cast<double>(ink.box.high.x);
    const Stretch lines{double{ink.lines.low.x} / double{ink.step}, double{ink.lines.high.x} / double{ink.step}};
    const bool goes_by_lines = options.anchor_box == AnchorBox::line && lines.right > lines.left && !options.mask;
    if (goes_by_lines && lines.right - lines.left <= length) return lines;
    return options.mirror ? Stretch{-high, -low} : Stretch{low, high};
}

inline Result<Rail> rail_of_path(const Setup& setup, const Ink& ink, std::uint32_t quality) {
    Arena& arena = setup.workspace.arena;
    const Outline path = setup.options.bend.path;
    const double step = double{ink.step};
    GLYPHMESH_LET(track, track_of_path(path, Fineness::across(step * grid_per_em, quality), arena));
    for (Waypoint& waypoint : track) {
        waypoint.at = waypoint.at * (1 / step);
        if (length_of(waypoint.at) > 0x1p24 * grid_per_em)
            return bad_option(Field::bend_path, "bend.path reaches over 16,777,216 EM from the origin");
    }
    const double length = length_of(track);
    const auto width = static_cast<double>(ink.box.high.x - ink.box.low.x);
    if (width > length * (1 + 0x1p-12))
        return bad_option(Field::bend_path, "bend.path is shorter than the text")
            .with_limit(static_cast<float>(width * step));

    // The text ends before the seam, so a corner there need not make it lean.
    const bool is_closed = !path[0].open && !is_corner(track[track.size - 2].along, track[0].along);
    if (!path[0].open && !is_closed) --track.size;
    GLYPHMESH_LET(ties, ties_along(track, is_closed, grid_per_em, arena));
    const auto [left, right] = aligned_stretch(setup, ink, length);
    const double shift = left - share_before(setup.options.layout) * (length - (right - left));
    for (Tie& tie : ties) tie.x += shift;
    if (setup.options.mirror) mirror(ties);
    return Rail::path(ties, is_closed);
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
