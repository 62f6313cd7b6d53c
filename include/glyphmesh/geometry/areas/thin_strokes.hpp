// Finds the strokes that are thinner than a width, and thickens them. A stroke is where the short sides of a web run
// across the ink, and its ridge passes through their middles.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "grow.hpp"
#include "web.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// All that it allocates lies in the Scope in which it was made.
class ThinStrokes {
public:
    ThinStrokes(std::int32_t width, Arena& arena)
        : width_(width), arena_(arena), crossings_(arena), specks_(arena), walk_(arena), points_(arena), ends_(arena) {}

    // Call it once, before the others. The loops are simple, and not empty.
    Result<> find(const Loops& ink) {
        GLYPHMESH_LET(web, WebMaker(arena_).run(ink, {.spacing = width_ / 4, .within = width_}));
        web_ = web;
        Array<bool> has_stroke(arena_);
        if (!crossings_.assign(web_.mesh.twins.size, {}) || !has_stroke.assign(ink.ends.size, false))
            return out_of_memory;
        for (std::uint32_t edge = 0; edge < crossings_.size(); ++edge)
            if (crosses_stroke(edge)) crossings_[edge].is_one = has_stroke[web_.loop_at(edge)] = true;
        for (std::uint32_t loop = 0; loop < ink.ends.size; ++loop) {
            GLYPHMESH_LET(is_lone_speck, has_stroke[loop] ? false : is_speck(loop));
            if (is_lone_speck && !specks_.push(loop)) return out_of_memory;
        }
        return {};
    }

    // Of the outline's length.
    [[nodiscard]] double share() const {
        double thin = 0;
        double whole = 0;
        for (const std::uint32_t loop : specks_) thin += web_.perimeter_of(loop);
        for (std::uint32_t edge = 0; edge < crossings_.size(); ++edge) {
            if (web_.mesh.twins[edge] != no_index) continue;
            whole += length_of(web_.side_at(edge));
            if (crossings_of_triangle(edge) > 0) thin += length_of(web_.side_at(edge));
        }
        return thin / whole;
    }

    // Loops that run along each ridge and back, and so have next to no area.
    Result<Loops> ridges() {
        for (std::uint32_t edge = 0; edge < crossings_.size(); ++edge)
            if (crossings_[edge].is_one && !crossings_[edge].is_walked && !add_ridge(edge)) return out_of_memory;
        for (const std::uint32_t loop : specks_) {
            const GridBox box = bounds_of(web_.loops.points_of(loop));
            if (!add(box.low + scaled(box.high - box.low, 0.5)) || !close()) return out_of_memory;
        }
        return Loops{points_.slice(), ends_.slice()};
    }

private:
    struct Crossing {
        bool is_one = false;
        bool is_walked = false;
        bool is_left_out = false;  // its middle is in line with its neighbours'
    };

    // A side that only cuts off a corner of over 45 degrees, or a tip that a round end would cover, crosses no stroke.
    [[nodiscard]] bool crosses_stroke(std::uint32_t edge) const {
        const std::uint32_t twin = web_.mesh.twins[edge];
        const double length = length_of(web_.side_at(edge));
        if (twin == no_index || length >= width_) return false;
        if (3 * length > width_ && (slants_into_thick_ink(edge) || slants_into_thick_ink(twin))) return false;
        if (web_.loop_at(edge) != web_.loop_at(twin)) return true;
        const double one_way = magnitude(web_.way_to[web_.mesh.origin(edge)] - web_.way_to[web_.mesh.origin(twin)]);
        const double way_round = lesser(one_way, web_.perimeter_of(web_.loop_at(edge)) - one_way);
        return way_round > 2.6 * length && way_round - length > 0.6 * width_;
    }

    // Where a hairline leaves a stem, sides fan out from the corner. Their middles are not the stroke's: the circle
    // round their triangle lies to one side, and is wide enough.
    [[nodiscard]] bool slants_into_thick_ink(std::uint32_t edge) const {
        const Point apex = web_.point_at(Triangulation::previous(edge));
        const Point first = web_.point_at(edge) - apex;
        const Point second = web_.point_at(Triangulation::next(edge)) - apex;
        const double sine = static_cast<double>(cross(first, second)) / (length_of(first) * length_of(second));
        return dot(first, second) < 0 && length_of(second - first) >= width_ * sine;
    }

    // A part that is too round to have a ridge, and too small for a disc of the width.
    [[nodiscard]] Result<bool> is_speck(std::uint32_t loop) const {
        Slice<Point> points = web_.loops.points_of(loop);
        if (web_.perimeter_of(loop) > 8.0 * width_ || doubled_area(points) < 0) return false;
        const Arena::Scope scope(arena_);
        GLYPHMESH_LET(core, grow({points, {&points.size, 1}}, -width_ / 2, Corners::round, 16, arena_));
        return core.points.empty();
    }

    [[nodiscard]] std::uint32_t crossings_of_triangle(std::uint32_t edge) const {
        std::uint32_t count = 0;
        for (const std::uint32_t side : {edge, Triangulation::next(edge), Triangulation::previous(edge)})
            count += crossings_[side].is_one ? 1U : 0U;
        return count;
    }

    [[nodiscard]] Point middle_of(std::uint32_t edge) const {
        const Point sum = web_.point_at(edge) + web_.point_at(Triangulation::next(edge));
        return {sum.x >> 1, sum.y >> 1};
    }

    // Goes from triangle to triangle, and keeps to the right. The way back has the same points as the way there.
    bool add_ridge(std::uint32_t first) {
        walk_.clear();
        for (std::uint32_t edge = first; walk_.empty() || edge != first; edge = web_.mesh.twins[edge]) {
            if (!walk_.push(edge)) return false;
            do edge = Triangulation::next(edge);
            while (!crossings_[edge].is_one);
        }
        std::uint32_t last_kept = 0;
        for (std::uint32_t i = 0; i < walk_.size(); ++i) {
            const std::uint32_t twin = web_.mesh.twins[walk_[i]];
            Crossing& crossing = crossings_[walk_[i]];
            const bool runs_on = crossings_of_triangle(walk_[i]) == 2 && crossings_of_triangle(twin) == 2;
            crossing.is_left_out = crossings_[twin].is_walked
                                       ? crossings_[twin].is_left_out
                                       : runs_on && i > 0 && i + 1 < walk_.size() && is_straight(last_kept, i + 1);
            crossing.is_walked = true;
            if (crossing.is_left_out) continue;
            last_kept = i;
            if (!add(middle_of(walk_[i]))) return false;
        }
        return close();
    }

    // Between two places in the walk.
    [[nodiscard]] bool is_straight(std::uint32_t first, std::uint32_t last) const {
        constexpr std::uint32_t longest_run = 64;
        const Point from = middle_of(walk_[first]);
        const Point along = middle_of(walk_[last]) - from;
        const double allowed = length_of(along) * width_ / 128;
        for (std::uint32_t i = first + 1; i < last; ++i) {
            const Point offset = middle_of(walk_[i]) - from;
            if (static_cast<double>(magnitude(cross(along, offset))) > allowed || dot(offset, along - offset) < 0)
                return false;
        }
        return last - first < longest_run;
    }

    [[nodiscard]] std::uint32_t loop_start() const { return ends_.empty() ? 0 : ends_.back(); }
    bool add(Point point) { return (points_.size() > loop_start() && point == points_.back()) || points_.push(point); }
    bool close() {
        if (points_.size() > loop_start() + 1 && points_.back() == points_[loop_start()]) points_.pop();
        const bool is_dot = points_.size() == loop_start() + 1;
        return (!is_dot || add(points_.back() + Point{1, 0})) && ends_.push(points_.size());
    }

    std::int32_t width_;
    Arena& arena_;
    Web web_;
    Array<Crossing> crossings_;  // for each half-edge
    Array<std::uint32_t> specks_;
    Array<std::uint32_t> walk_;
    Array<Point> points_;
    Array<std::uint32_t> ends_;
};

// Simple loops, in which what was thinner than `width` is that wide.
inline Result<Loops> thicken(const Loops& ink, std::int32_t width, std::uint32_t quality, Arena& arena) {
    constexpr std::int32_t least_width = 8;  // the grid shows no less
    if (width < least_width || ink.points.empty()) return ink;
    return without_scratch(arena, [&]() -> Result<Loops> {
        ThinStrokes strokes(width, arena);
        GLYPHMESH_TRY(strokes.find(ink));
        GLYPHMESH_LET(ridges, strokes.ridges());
        GLYPHMESH_LET(widened, grow(ridges, width / 2, Corners::round, quality, arena));
        GLYPHMESH_LET(both, unite(ink, widened, arena));
        return without_slivers(both, width / 32, arena);
    });
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
