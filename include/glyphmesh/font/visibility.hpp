// Whether a glyph draws anything, so that a character can go on to a font in which it does.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "../core/arena.hpp"
#include "../core/array.hpp"
#include "../core/attributes.hpp"
#include "../core/grid.hpp"
#include "../core/outline.hpp"
#include "charstring.hpp"
#include "face.hpp"
#include "glyf.hpp"
#include "metrics.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Tells whether any of some polygons has an inside. A line that is drawn out and back has no area and no moment about
// either axis; a bow tie may have no area, but has a moment. The sums wrap, which keeps a zero exact.
class InsideFinder {
public:
    void start_polygon(Point point) {
        found_ = found();
        sums_ = {};
        first_ = point;
        last_ = {0, 0};
    }
    void add(Point point) {
        const Offset next{wrapping(point.x) - wrapping(first_.x), wrapping(point.y) - wrapping(first_.y)};
        const std::uint64_t area = last_.x * next.y - last_.y * next.x;
        sums_.area += area;
        sums_.x_moment += area * (last_.x + next.x);
        sums_.y_moment += area * (last_.y + next.y);
        last_ = next;
    }
    [[nodiscard]] bool found() const { return found_ || (sums_.area | sums_.x_moment | sums_.y_moment) != 0; }

private:
    // From the polygon's first point, so that the edge that closes it adds nothing.
    struct Offset {
        std::uint64_t x, y;
    };
    struct Sums {
        std::uint64_t area, x_moment, y_moment;
    };

    Point first_{0, 0};
    Offset last_{};
    Sums sums_{};
    bool found_ = false;
};

inline bool glyf_outline_draws(const Face& face, std::uint32_t glyph, Arena& arena) {
    GlyfReader reader(face, arena);
    if (!reader.read(glyph)) return true;
    InsideFinder inside;
    bool starts_contour = true;
    for (const GlyfPoint& point : reader.points()) {
        if (starts_contour) inside.start_polygon(point.at);
        inside.add(point.at);
        starts_contour = point.ends_contour();
        if (starts_contour && inside.found()) return true;
    }
    return false;
}

inline bool cff_outline_draws(const Face& face, std::uint32_t glyph, Arena& arena) {
    InsideFinder inside;
    const auto add = [&inside](const GridStep& step) {
        if (step.verb == Verb::move) inside.start_polygon(step.to);
        if (step.verb == Verb::cubic) {
            inside.add(step.control1);
            inside.add(step.control2);
        }
        inside.add(step.to);
    };
    Array<GridStep> steps(arena);
    return !read_cff_outline(face, glyph, arena, steps, add) || inside.found();
}

inline bool outline_draws(const Face& face, std::uint32_t glyph, Arena& arena) {
    const Arena::Scope scope(arena);
    return has_glyf(face) ? glyf_outline_draws(face, glyph, arena) : cff_outline_draws(face, glyph, arena);
}

// False for a blank glyph, for the placeholder of a bitmap, and for contours that are only lines. True for a glyph that
// cannot be read, so that meshing it reports why, and for a TrueType glyph of more points than fit on the stack (about
// 200; 50 when varied). It costs as much as reading the outline.
inline bool outline_draws(const Face& face, std::uint32_t glyph) {
    alignas(Arena::alignment) std::byte scratch[extents_scratch_size];
    Arena arena{std::span(scratch)};
    return glyph >= face.glyph_count || outline_draws(face, glyph, arena);
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
