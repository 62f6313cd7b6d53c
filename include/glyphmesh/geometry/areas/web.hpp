// Webs: an area in well-shaped triangles, whose sides therefore include the short ways across it.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "nesting.hpp"
#include "offset.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

struct Web {
    Loops loops;
    Triangulation mesh;
    Slice<std::uint32_t> loop_of;  // for each point
    Slice<double> way_to;          // likewise: how far it lies along its loop

    [[nodiscard]] Point point_at(std::uint32_t edge) const { return loops.points[mesh.origin(edge)]; }
    [[nodiscard]] Point side_at(std::uint32_t edge) const {
        return point_at(Triangulation::next(edge)) - point_at(edge);
    }
    [[nodiscard]] std::uint32_t loop_at(std::uint32_t edge) const { return loop_of[mesh.origin(edge)]; }

    [[nodiscard]] double perimeter_of(std::uint32_t loop) const {
        const std::uint32_t last = loops.ends[loop] - 1;
        return way_to[last] + length_of(loops.points[loops.start(loop)] - loops.points[last]);
    }

    // The way may run backwards, or round more than once.
    [[nodiscard]] Point point_along(std::uint32_t loop, double way) const {
        const double perimeter = perimeter_of(loop);
        way -= perimeter * static_cast<double>(round_to_integer(way / perimeter - 0.5));
        std::uint32_t low = loops.start(loop);
        for (std::uint32_t high = loops.ends[loop]; high - low > 1;) {
            const std::uint32_t middle = (low + high) / 2;
            (way_to[middle] <= way ? low : high) = middle;
        }
        const Point side = loops.points[low + 1 < loops.ends[loop] ? low + 1 : loops.start(loop)] - loops.points[low];
        return loops.points[low] + scaled(side, (way - way_to[low]) / length_of(side));
    }
};

// Which sides of its loops a web cuts shorter.
struct Fining {
    std::int32_t spacing = INT32_MAX;  // they become no longer than this
    std::int32_t within = INT32_MAX;   // where the way across is no longer than this
    std::uint32_t first_loop = 0;
};

// Long sides are halved again and again, since few flips then keep the triangles in shape.
class WebMaker {
public:
    explicit WebMaker(Arena& arena)
        : arena_(arena), points_(arena), following_(arena), triangles_(arena), twins_(arena) {}

    // Of the area that simple loops fill.
    Result<Web> run(const Loops& loops, const Fining& fining = {}) {
        GLYPHMESH_LET(region, fill_simple(loops, arena_));
        if (!points_.reserve(loops.points.size) || !following_.reserve(loops.points.size) ||
            !triangles_.reserve(region.triangles.size))
            return out_of_memory;
        for (const Triangle& triangle : region.triangles) triangles_.push_reserved(triangle);
        for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
            for (const Point point : loops.points_of(loop)) {
                points_.push_reserved(point);
                following_.push_reserved(points_.size());
            }
            following_.back() = loops.start(loop);
        }
        for (std::uint32_t count = 0; count < points_.size();) {
            count = points_.size();
            if (!twins_.resize(std::size_t{3} * triangles_.size())) return out_of_memory;
            GLYPHMESH_TRY(improve(mesh(), points_.slice(), Flips::everywhere, arena_));
            GLYPHMESH_TRY(halve_sides(fining, loops.start(fining.first_loop)));
        }
        return renumbered(loops);
    }

private:
    static constexpr std::int32_t least_spacing = 16;  // the grid would make stairs of shorter sides

    [[nodiscard]] Triangulation mesh() const { return {triangles_.slice(), twins_.slice()}; }

    // An apex at a wide angle may hide what lies nearer. Otherwise nothing is, but at the tip of a needle.
    [[nodiscard]] bool is_too_long(std::uint32_t edge, const Fining& fining) const {
        const Point from = points_[mesh().origin(edge)];
        const Point side = points_[mesh().origin(Triangulation::next(edge))] - from;
        const Point apex = points_[mesh().origin(Triangulation::previous(edge))] - from;
        const double length = length_of(side);
        if (length <= greater(fining.spacing, least_spacing)) return false;
        const std::int64_t area = cross(side, apex);
        const bool starts_at_tip = twins_[Triangulation::previous(edge)] == no_index && area < dot(side, apex);
        const bool ends_at_tip = twins_[Triangulation::next(edge)] == no_index && area < dot(side, side - apex);
        return starts_at_tip || ends_at_tip || dot(apex, apex - side) < 0 ||
               static_cast<double>(area) < length * fining.within;
    }

    // One of each triangle at most. Where rounding would turn a half over, the side stays.
    Result<> halve_sides(const Fining& fining, std::uint32_t first_point) {
        for (std::uint32_t edge = 0; edge < twins_.size(); ++edge) {
            const std::uint32_t from = mesh().origin(edge);
            const std::uint32_t to = mesh().origin(Triangulation::next(edge));
            const std::uint32_t apex = mesh().origin(Triangulation::previous(edge));
            const Point side = points_[to] - points_[from];
            if (twins_[edge] != no_index || from < first_point) continue;
            if (!is_too_long(edge, fining)) continue;
            // Rounded outward, so that a hairline keeps its area.
            const Point middle =
                points_[from] + Point{(side.x + (side.y > 0 ? 1 : 0)) >> 1, (side.y + (side.x < 0 ? 1 : 0)) >> 1};
            if (turn(points_[from], middle, points_[apex]) <= 0 || turn(middle, points_[to], points_[apex]) <= 0)
                continue;
            const std::uint32_t added = points_.size();
            if (added == limits::loop_points) return too_many_loop_points;
            if (!points_.push(middle) || !following_.push(to) || !triangles_.push({{added, to, apex}}))
                return out_of_memory;
            following_[from] = mesh().origin(Triangulation::next(edge)) = added;
            edge += 2 - edge % 3;
        }
        return {};
    }

    Result<Web> renumbered(const Loops& given) {
        Web web{{}, mesh(), {}, {}};
        if (!allocate(arena_, points_.size(), web.loops.points) || !allocate(arena_, given.ends.size, web.loops.ends) ||
            !allocate(arena_, points_.size(), web.loop_of) || !allocate(arena_, points_.size(), web.way_to))
            return out_of_memory;
        std::uint32_t count = 0;
        for (std::uint32_t loop = 0; loop < given.ends.size; ++loop) {
            std::uint32_t point = given.start(loop);
            double way = 0;
            do {
                web.loops.points[count] = points_[point];
                web.loop_of[count] = loop;
                web.way_to[count] = way;
                way += length_of(points_[following_[point]] - points_[point]);
                point = std::exchange(following_[point], count++);
            } while (point != given.start(loop));
            web.loops.ends[loop] = count;
        }
        const Slice<const std::uint32_t> new_numbers = following_.slice();
        for (Triangle& triangle : triangles_)
            for (std::uint32_t& corner : triangle.corner) corner = new_numbers[corner];
        return web;
    }

    Arena& arena_;
    Array<Point> points_;             // new ones come last
    Array<std::uint32_t> following_;  // for each, the next in its loop
    Array<Triangle> triangles_;
    Array<std::uint32_t> twins_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
