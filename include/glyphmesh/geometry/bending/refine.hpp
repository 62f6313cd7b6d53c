// Cuts a surface's triangles finer, without changing its shape.
//
// Cutting every edge as it stands would turn a cap's long slivers into many more. So the borders of each flat facet are
// cut first, and the edges inside it are flipped towards a Delaunay triangulation after every cut. Few of those then
// need cutting, and the number of triangles stays near the least that would do.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/budget.hpp"
#include "../../core/limits.hpp"
#include "../areas/nesting.hpp"
#include "../triangulation.hpp"
#include "cuts.hpp"

namespace glyphmesh::detail {

inline constexpr Error cut_too_finely{
    ErrorCode::limit_exceeded,
    "a bent solid has over 2,097,152 triangles; raise bend.longest_edge, or lower the curve quality"};

// Where a new point lies between two earlier ones.
struct Blend {
    std::uint32_t from;
    std::uint32_t to;
    double share;
};

struct Refined {
    Slice<Vec3d> points;  // those that were given come first
    Slice<Blend> blends;  // one for each of the others
    Slice<Triangle> triangles;
};

class Refiner {
public:
    // Each triangle, given or made, takes one unit from `budget`.
    Refiner(const Cuts& cuts, Budget& budget, Arena& arena)
        : cuts_(cuts),
          budget_(budget),
          arena_(arena),
          points_(arena),
          blends_(arena),
          triangles_(arena),
          twins_(arena),
          facets_(arena),
          suspects_(arena),
          rounds_(arena),
          pending_(arena) {}

    Result<Refined> run(Slice<const Vec3d> points, Slice<const Triangle> triangles) {
        if (!budget_.spend(triangles.size)) return cut_too_finely;
        Array<Triangle> spared(arena_);
        if (!spared.reserve(triangles.size) || !points_.reserve(points.size) || !triangles_.reserve(triangles.size))
            return out_of_memory;
        for (const Vec3d& point : points) points_.push_reserved(point);
        for (const Triangle& triangle : triangles) {
            const auto [a, b, c] = triangle.corner;
            (is_spared(points[a], points[b], points[c]) ? spared : triangles_).push_reserved(triangle);
        }
        if (is_hopeless()) return cut_too_finely;
        if (cuts_.x_spacing > 0 || needs_cutting()) {
            GLYPHMESH_TRY(find_facets());
            for (Round round = next_round(); round != no_round; round = next_round()) GLYPHMESH_TRY(cut_edges(round));
        }
        if (!triangles_.make_room(spared.size())) return out_of_memory;
        for (const Triangle& triangle : spared) triangles_.push_reserved(triangle);
        return Refined{points_.slice(), blends_.slice(), triangles_.slice()};
    }

private:
    // Edges are cut in rounds, from the highest down: by rank, and within a rank the facets' borders before the rest.
    using Round = std::uint32_t;
    static constexpr Round no_round = 0;
    static constexpr Round unknown_round = UINT32_MAX;

    static constexpr std::uint32_t no_rank = UINT32_MAX;
    static constexpr auto next = Triangulation::next;
    static constexpr auto previous = Triangulation::previous;

    [[nodiscard]] Triangulation mesh() const { return {triangles_.slice(), twins_.slice()}; }
    [[nodiscard]] const Vec3d& point_at(std::uint32_t edge) const { return points_[mesh().origin(edge)]; }
    [[nodiscard]] std::uint32_t rank_of(std::uint32_t edge) const {
        return cuts_.rank_of(point_at(edge), point_at(next(edge)));
    }
    [[nodiscard]] double squared_length(std::uint32_t edge) const {
        const Vec3d along = point_at(next(edge)) - point_at(edge);
        return dot(along, along);
    }
    [[nodiscard]] bool is_border(std::uint32_t edge) const {
        return twins_[edge] == no_index || facets_[edge / 3] != facets_[twins_[edge] / 3];
    }
    // An edge between two triangles is listed once for each. This is true of the second listing, which loops skip.
    [[nodiscard]] bool is_repeat(std::uint32_t edge) const { return twins_[edge] < edge; }
    // The normal of the edge's triangle. Its length is twice the triangle's area.
    [[nodiscard]] Vec3d normal_at(std::uint32_t edge) const {
        return cross(point_at(next(edge)) - point_at(edge), point_at(previous(edge)) - point_at(edge));
    }

    // Spares the work up to the limit, where even triangles with three sides of the longest length would pass it.
    [[nodiscard]] GLYPHMESH_NOINLINE bool is_hopeless() const {
        if (cuts_.longest_edge == 0) return false;
        double area = 0;
        for (std::uint32_t edge = 0; edge < 3 * triangles_.size(); edge += 3) area += length_of(normal_at(edge)) / 2;
        return area > 0.44 * cuts_.longest_edge * cuts_.longest_edge * limits::bent_triangles;
    }

    [[nodiscard]] bool needs_cutting() const {
        for (std::uint32_t edge = 0; edge < 3 * triangles_.size(); ++edge)
            if (rank_of(edge) > 0) return true;
        return false;
    }

    // Drops the pending triangles that need no cut.
    Round next_round() {
        Round highest = no_round;
        std::uint32_t kept = 0;
        for (const std::uint32_t triangle : pending_) {
            Round& round = rounds_[triangle];
            const std::uint32_t edge = 3 * triangle;
            if (round == unknown_round)
                round = greater(greater(round_of(edge), round_of(edge + 1)), round_of(edge + 2));
            if (round != no_round) pending_[kept++] = triangle;
            highest = greater(highest, round);
        }
        pending_.truncate(kept);
        return highest;
    }

    [[nodiscard]] Round round_of(std::uint32_t edge) const {
        const std::uint32_t rank = rank_of(edge);
        return rank == 0 ? no_round : 2 * rank + (is_border(edge) ? 1 : 0);
    }

    // Of the edge's triangle. `pending_` has room for them all.
    void note_change(std::uint32_t edge) {
        if (std::exchange(rounds_[edge / 3], unknown_round) == no_round) pending_.push_reserved(edge / 3);
    }

    // An upright edge is a corner of the outline, however slight, and so always a border.
    [[nodiscard]] bool is_flat(std::uint32_t edge) const {
        const Vec3d along = point_at(next(edge)) - point_at(edge);
        if (along.x == 0 && along.y == 0) return false;
        constexpr double most_turn = 0.003;  // in radians: what rounding does to the two halves of a narrow strip
        const Vec3d own = normal_at(edge);
        const Vec3d other = normal_at(twins_[edge]);
        const double most_bend = most_turn * dot(own, other);
        return dot(cross(own, other), cross(own, other)) < most_bend * magnitude(most_bend);
    }

    Result<> find_facets() {
        Groups groups;
        if (!twins_.resize(std::size_t{3} * triangles_.size()) || !facets_.resize(triangles_.size()) ||
            !rounds_.assign(triangles_.size(), no_round) || !pending_.reserve(triangles_.size()) ||
            !groups.begin(triangles_.size(), arena_))
            return out_of_memory;
        GLYPHMESH_TRY(find_neighbours(mesh(), points_.size(), arena_));
        for (std::uint32_t edge = 0; edge < twins_.size(); ++edge) {
            if (!is_repeat(edge) || !is_flat(edge)) continue;  // only a repeat is sure to have a twin
            groups.join(edge / 3, twins_[edge] / 3);
            if (!suspects_.push(edge)) return out_of_memory;
        }
        for (std::uint32_t triangle = 0; triangle < facets_.size(); ++triangle) {
            facets_[triangle] = groups.first_of(triangle);
            note_change(3 * triangle);
        }
        flips_left_ = flips_per_triangle * triangles_.size();
        return flip_suspects();
    }

    // A triangle that changes after it has been passed waits for the round to come again.
    Result<> cut_edges(Round round) {
        rank_ = round / 2;
        const bool halves_inner_edges = !Cuts::is_by_plane(rank_) && round % 2 == 0;
        const std::uint32_t count = pending_.size();  // cuts add to the list, and may move it
        for (std::uint32_t i = 0; i < count; ++i) {
            const std::uint32_t triangle = pending_[i];
            if (rounds_[triangle] < round) continue;
            for (std::uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
                if (round_of(edge) < round) continue;
                GLYPHMESH_TRY(cut(halves_inner_edges ? longest_near(edge) : edge));
                GLYPHMESH_TRY(flip_suspects());
            }
        }
        return {};
    }

    // Halving a triangle's shorter sides again and again would flatten it against its longest. So go on to longer and
    // longer neighbours, but not so far that a tapering band would take quadratic time.
    [[nodiscard]] GLYPHMESH_NOINLINE std::uint32_t longest_near(std::uint32_t edge) const {
        constexpr int most_steps = 16;
        for (int step = 0; step < most_steps && !is_border(edge); ++step) {
            const std::uint32_t start = edge;
            const std::uint32_t twin = twins_[start];
            for (const std::uint32_t side : {next(start), previous(start), next(twin), previous(twin)})
                if (squared_length(side) > squared_length(edge)) edge = side;
            if (edge == start) break;
        }
        return edge;
    }

    Result<> cut(std::uint32_t edge) {
        const std::uint32_t twin = twins_[edge];
        if (!budget_.spend(twin == no_index ? 1 : 2)) return cut_too_finely;
        Blend blend{mesh().origin(edge), mesh().origin(next(edge)), 0};
        if (Cuts::comes_before(points_[blend.to], points_[blend.from])) std::swap(blend.from, blend.to);
        const Vec3d from = points_[blend.from];
        const Vec3d to = points_[blend.to];
        blend.share = cuts_.share_of(from, to);
        if (!points_.push(from + (to - from) * blend.share) || !blends_.push(blend) || !triangles_.make_room(2) ||
            !twins_.make_room(6) || !facets_.make_room(2) || !suspects_.make_room(6) || !rounds_.make_room(2) ||
            !pending_.make_room(triangles_.size() + 2 - pending_.size()))
            return out_of_memory;
        const std::uint32_t rest = divide_triangle(edge);
        if (twin != no_index) {
            const std::uint32_t twin_rest = divide_triangle(twin);
            mesh().join(edge, twin_rest);
            mesh().join(twin, rest);
        }
        flips_left_ += flips_per_triangle;
        return {};
    }

    // Ends the edge at the newest point, and gives the rest of it, which lies in a new triangle.
    std::uint32_t divide_triangle(std::uint32_t edge) {
        const std::uint32_t middle = points_.size() - 1;
        const std::uint32_t rest = twins_.size();
        triangles_.push_reserved({middle, mesh().origin(next(edge)), mesh().origin(previous(edge))});
        facets_.push_reserved(facets_[edge / 3]);
        rounds_.push_reserved(no_round);
        note_change(rest);
        note_change(edge);
        for (int side = 0; side < 3; ++side) twins_.push_reserved(no_index);
        mesh().origin(next(edge)) = middle;
        mesh().join(next(rest), twins_[next(edge)]);
        mesh().join(previous(rest), next(edge));
        for (const std::uint32_t side : {previous(edge), next(edge), next(rest)}) suspects_.push_reserved(side);
        return rest;
    }

    // A cylinder twists a slanting wall, whose rectangles then bulge along their diagonals. If all of those run one
    // way, the two sides of a hairline bulge alike, and do not cross.
    static bool rises(const Vec3d& along) { return along.x * along.z > 0; }
    static bool only_second_rises(const Vec3d& first, const Vec3d& second) { return !rises(first) && rises(second); }

    // Within a facet of a cylinder, all triangulations of a face are bent alike, so most triangles can stay as they
    // are. Long slivers would slow the proof, though, and a wall's diagonals must rise.
    [[nodiscard]] bool is_spared(const Vec3d& a, const Vec3d& b, const Vec3d& c) const {
        if (cuts_.short_edge == 0 || cuts_.longest_edge > 0 || cuts_.z_spacing > 0) return false;
        const Vec3d sides[] = {b - a, c - b, a - c};
        const bool is_wall = cross(sides[0], sides[1]).z == 0;
        for (const Vec3d& side : sides)
            if (dot(side, side) > cuts_.short_edge * cuts_.short_edge || (is_wall && side.x * side.z < 0)) return false;
        return cuts_.rank_of({lesser(lesser(a.x, b.x), c.x), 0, 0}, {greater(greater(a.x, b.x), c.x), 0, 0}) == 0;
    }

    // Whether the other diagonal of the edge's two triangles gives better shapes, and undoes no cut by a plane.
    [[nodiscard]] bool should_flip(std::uint32_t edge) const {
        if (is_border(edge)) return false;
        const Vec3d& a = point_at(edge);
        const Vec3d& b = point_at(next(edge));
        const Vec3d& left = point_at(previous(edge));
        const Vec3d& right = point_at(previous(twins_[edge]));
        const Vec3d left_normal = cross(a - left, b - left);
        const Vec3d right_normal = cross(b - right, a - right);
        const Vec3d normal = left_normal + right_normal;
        const double left_area = dot(left_normal, normal);
        const double right_area = dot(right_normal, normal);
        // By how much the two opposite angles exceed a half turn. For a rectangle, that is within rounding of 0.
        constexpr double rounding = 1e-9;
        const double excess = -dot(a - left, b - left) * right_area - dot(a - right, b - right) * left_area;
        const double tie = rounding * dot(b - a, b - a) * (left_area + right_area);
        if (excess < -tie) return false;
        const bool is_tie = excess <= tie;
        if (is_tie && !only_second_rises(b - a, right - left)) return false;
        const bool would_fold =
            dot(cross(right - a, left - a), normal) <= 0 || dot(cross(left - b, right - b), normal) <= 0;
        if (would_fold) return false;
        return rank_ == no_rank || !undoes_cut(edge, cuts_.rank_of(left, right));
    }

    // Whether a diagonal of that rank, in the edge's place, would cross a plane along which cutting has begun.
    [[nodiscard]] bool undoes_cut(std::uint32_t edge, std::uint32_t diagonal_rank) const {
        return Cuts::is_by_plane(diagonal_rank) && diagonal_rank >= rank_ && diagonal_rank > rank_of(edge);
    }

    Result<> flip_suspects() {
        while (!suspects_.empty()) {
            const std::uint32_t edge = suspects_.pop();
            if (flips_left_ == 0 || !should_flip(edge)) continue;
            --flips_left_;
            const std::uint32_t twin = twins_[edge];
            mesh().flip(edge);
            note_change(edge);
            note_change(twin);
            if (!suspects_.make_room(4)) return out_of_memory;
            for (const std::uint32_t side : {edge, twin, next(edge), next(twin)}) suspects_.push_reserved(side);
        }
        return {};
    }

    // Only the triangles' shapes and number depend on flips, so they stop short where they would take quadratic time.
    static constexpr std::uint64_t flips_per_triangle = 64;

    Cuts cuts_;
    Budget& budget_;
    Arena& arena_;
    Array<Vec3d> points_;
    Array<Blend> blends_;
    Array<Triangle> triangles_;
    Array<std::uint32_t> twins_;
    Array<std::uint32_t> facets_;  // for each triangle, a number that it shares with its neighbours in one plane
    Array<std::uint32_t> suspects_;
    Array<Round> rounds_;           // for each triangle, the first in which one of its edges is cut
    Array<std::uint32_t> pending_;  // the triangles for which that is not `no_round`
    std::uint32_t rank_ = no_rank;  // of the cuts that are being made
    std::uint64_t flips_left_ = 0;
};

}  // namespace glyphmesh::detail
