// The slopes of one face: a draft, a bevel or both, and the flat that they leave.
//
// They are proved height fields within the face's outline, so they cannot cross a neighbour. Loops that other layers
// have made get no slopes, if they lie wholly on the flat.
#pragma once

#include <cstdint>
#include <optional>

#include "../../core/attributes.hpp"
#include "../../geometry/areas/arrangement.hpp"
#include "../../geometry/areas/booleans.hpp"
#include "../../solid/surface.hpp"
#include "layer.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

struct Slopes {
    // Each is empty if the face has none.
    Region ledge;  // between the outline and slopes that were made beforehand
    BevelSurface draft;
    BevelSurface bevel;
    // The flat. If it is empty, that of the last slopes stands.
    Region flat;
    bool replaces_flat = false;
};

// What two sets of loops bound together. None unless they are simple together, and each runs the right way round.
inline Result<std::optional<Region>> region_within(const Loops& some, const Loops& others, Arena& arena) {
    GLYPHMESH_LET(loops, concatenate(some, others, arena));
    if (loops.points.empty()) return std::optional(Region{});
    const Point first_two[] = {loops.points[0], loops.points[1]};
    GLYPHMESH_LET(triangles, triangulate(loops, arena));
    const bool was_reversed = loops.points[0] != first_two[0] || loops.points[1] != first_two[1];
    return triangles.empty() || was_reversed ? std::nullopt : std::optional(Region{loops, triangles});
}

// Equal for loops that have the same edges, in whatever order.
inline std::uint64_t digest_of_edges(const Loops& loops) {
    std::uint64_t sum = 0;
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        const Slice<const Point> points = loops.points_of(loop);
        Point from = points[points.size - 1];
        for (const Point to : points)
            sum += Digest().add(sweep_order(std::exchange(from, to)), sweep_order(to)).value();
    }
    return sum;
}

class SlopeMaker {
public:
    // `is_intact` says that no other layer has a share in the face's own outline.
    SlopeMaker(const Layer& layer, bool back, bool is_intact, Arena& arena)
        : layer_(layer), back_(back), is_intact_(is_intact), arena_(arena) {}

    // The outline is simple. `stays_flat` marks the loops that should get no slopes, and is cleared for those that
    // must.
    Result<Slopes> run(const Loops& outline, Slice<bool> stays_flat) {
        constexpr std::uint32_t attempts = 4;
        for (std::uint32_t attempt = 1;; ++attempt) {
            Arena::Scope scope(arena_);
            const auto is_flat = [&](std::uint32_t loop) { return stays_flat[loop]; };
            const auto is_sloped = [&](std::uint32_t loop) { return !stays_flat[loop]; };
            GLYPHMESH_LET(flat_loops, select_loops(outline, is_flat, arena_));
            GLYPHMESH_LET(sloped_loops, select_loops(outline, is_sloped, arena_));
            Slopes slopes;
            GLYPHMESH_LET(cap, add_slopes(sloped_loops, !flat_loops.points.empty(), slopes));
            if (flat_loops.points.empty()) {
                scope.keep();
                return cap ? Result<Slopes>(slopes) : too_tangled;
            }
            GLYPHMESH_LET(flat, cap ? region_within(*cap, flat_loops, arena_) : std::optional<Region>{});
            if (flat) {
                slopes.flat = *flat;
                slopes.replaces_flat = true;
                scope.keep();
                return slopes;
            }
            GLYPHMESH_LET(found, cap && attempt < attempts ? slope_what_leaves(*cap, outline, stays_flat) : false);
            for (bool& is_kept : stays_flat) is_kept = is_kept && found;
        }
    }

private:
    // Gives the loops at which the slopes end if those are wanted, or none if the loops bound no region.
    Result<std::optional<Loops>> add_slopes(const Loops& loops, bool wants_cap, Slopes& slopes) const {
        if (loops.points.empty()) return std::optional(Loops{});
        GLYPHMESH_LET(fits, take_spread(loops, slopes));
        if (!fits) {
            GLYPHMESH_LET(region, region_within(loops, {}, arena_));
            if (!region) return add_slopes_round_holes(loops, slopes);
            GLYPHMESH_TRY(cut_inward(*region, slopes));
        }
        GLYPHMESH_LET(cap, wants_cap ? cap_loops(last_of(slopes), arena_) : Loops{});
        return std::optional(cap);
    }

    [[nodiscard]] bool has_bevel() const { return layer_.extrusion.has_bevel({.back = back_}); }
    [[nodiscard]] const BevelSurface& last_of(const Slopes& slopes) const {
        return has_bevel() ? slopes.bevel : slopes.draft;
    }

    // The layer's own outward slopes serve if the loops are their foot, or lie clear outside it.
    Result<bool> take_spread(const Loops& loops, Slopes& slopes) const {
        if (!is_intact_ || layer_.spread == nullptr || !layer_.spreads_at(back_)) return false;
        const Form& form = layer_.spread->form;
        if (digest_of_edges(loops) != digest_of_edges(form.region.loops)) {
            GLYPHMESH_LET(foot, reversed(form.region.loops, arena_));
            GLYPHMESH_LET(ledge, region_within(loops, foot, arena_));
            if (!ledge) return false;
            slopes.ledge = *ledge;
        }
        slopes.draft = layer_.spread->draft;
        slopes.bevel = form.bevel;
        return true;
    }

    // Outward slopes that others have disturbed are cut back from what is left of their foot, like any bevel.
    Result<> cut_inward(Region region, Slopes& slopes) const {
        const Edging& edging = layer_.extrusion.edging;
        const auto cut = [&](BevelShape shape, BevelSurface& surface) -> Result<> {
            shape.outward = false;
            Rim rim;
            return make_bevel(region, shape, crease_of(edging), arena_, rim, surface);
        };
        if (!layer_.is_drafted_at(back_)) return cut(edging.bevel, slopes.bevel);
        GLYPHMESH_TRY(cut(layer_.extrusion.draft.wall, slopes.draft));
        if (!has_bevel() || slopes.draft.cap.points.empty()) return {};
        GLYPHMESH_LET(top, cap_loops(slopes.draft, arena_));
        GLYPHMESH_LET(filled, fill_simple(top, arena_));
        region = filled;
        return cut(edging.bevel, slopes.bevel);
    }

    // If only holes are sloped, a frame far outside them closes the region, and its own slopes are left out again.
    Result<std::optional<Loops>> add_slopes_round_holes(const Loops& holes, Slopes& slopes) const {
        const Edging& edging = layer_.extrusion.edging;
        const double inset = double{edging.bevel.inset} + double{layer_.extrusion.draft.wall.inset};
        if (inset > limits::outward_reach_em * grid_per_em) return std::optional<Loops>{};
        const auto reach = static_cast<std::int32_t>(3 * inset) + 1024;  // a mitre moves twice as fast as an edge
        const auto widened = [box = bounds_of(holes.points)](std::int32_t by) {
            return GridBox{box.low - Point{by, by}, box.high + Point{by, by}};
        };
        GLYPHMESH_LET(frame, rounded_rectangle(widened(2 * reach), 0, 1, arena_));
        GLYPHMESH_LET(region, region_within(frame, holes, arena_));
        if (!region) return std::optional<Loops>{};
        GLYPHMESH_TRY(cut_inward(*region, slopes));
        GLYPHMESH_LET(framed_cap, cap_loops(last_of(slopes), arena_));
        const GridBox vicinity = widened(reach);
        const auto is_near = [&](std::uint32_t loop) {
            return holds(vicinity, to_floats(framed_cap.points_of(loop)[0]));
        };
        GLYPHMESH_LET(cap, select_loops(framed_cap, is_near, arena_));
        if (!keep_within(vicinity, slopes.draft) || !keep_within(vicinity, slopes.bevel)) return out_of_memory;
        return std::optional(cap);
    }

    static bool holds(const GridBox& box, Vec2 at) {
        const Vec2 low = to_floats(box.low);
        const Vec2 high = to_floats(box.high);
        return at.x >= low.x && at.y >= low.y && at.x <= high.x && at.y <= high.y;
    }

    // No triangle crosses the box's edge. All that is kept is listed.
    bool keep_within(const GridBox& box, BevelSurface& surface) const {
        const Counts counts = SlopeSurface{&surface, {}, 0}.counts();
        Slice<std::uint32_t> numbers;
        Array<SlopeVertex> vertices(arena_);
        Array<Triangle> triangles(arena_);
        if (!allocate(arena_, counts.vertices, numbers) || !vertices.reserve(counts.vertices) ||
            !triangles.reserve(counts.triangles))
            return false;
        for (std::uint32_t i = 0; i < numbers.size; ++i) {
            const SlopeVertex vertex = surface.vertex(i);
            numbers[i] = holds(box, vertex.at) ? vertices.size() : no_index;
            if (numbers[i] != no_index) vertices.push_reserved(vertex);
        }
        for (std::uint32_t i = 0; i < counts.triangles; ++i) {
            const auto [a, b, c] = triangle_of(surface.triangles, i, false).corner;
            if (numbers[a] != no_index) triangles.push_reserved({{numbers[a], numbers[b], numbers[c]}});
        }
        surface.tracks = {};
        surface.vertices = vertices.slice();
        surface.triangles = {surface.triangles.pattern, {}, triangles.slice()};
        return true;
    }

    // Unmarks the flat loops that leave the cap or touch its edge. False if there are none.
    Result<bool> slope_what_leaves(const Loops& cap, const Loops& outline, Slice<bool> stays_flat) const {
        const std::uint32_t cap_shape = stays_flat.size;
        Array<ShapeEdge> edges(arena_);
        GLYPHMESH_TRY(add_edges(cap, cap_shape, edges));
        for (std::uint32_t loop = 0; loop < stays_flat.size; ++loop) {
            Slice<Point> points = outline.points_of(loop);
            if (stays_flat[loop]) GLYPHMESH_TRY(add_edges({points, {&points.size, 1}}, loop, edges));
        }
        Arrangement areas(arena_);
        GLYPHMESH_TRY(areas.build(edges.slice()));
        const auto is_covered = [&](std::uint32_t side, std::uint32_t shape) {
            bool found = false;
            for (const auto& cover : areas.covers_of(areas.area_beside(side))) found = found || cover.shape == shape;
            return found;
        };
        Array<bool> is_off_cap(arena_);  // for each node
        if (!is_off_cap.assign(areas.node_count(), false)) return out_of_memory;
        for (std::uint32_t side = 0; side < areas.side_count(); ++side)
            if (!is_covered(side, cap_shape)) is_off_cap[areas.start_of(side)] = true;
        bool found = false;
        for (std::uint32_t side = 0; side < areas.side_count(); ++side) {
            if (!is_off_cap[areas.start_of(side)]) continue;
            for (const auto& cover : areas.covers_of(areas.area_beside(side))) {
                if (cover.shape == cap_shape || is_covered(side ^ 1U, cover.shape)) continue;
                stays_flat[cover.shape] = false;
                found = true;
            }
        }
        return found;
    }

    const Layer& layer_;
    bool back_;
    bool is_intact_;
    Arena& arena_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
