// Flats: the flat shapes in the middle of the pipeline.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
#include "../geometry/areas/booleans.hpp"
#include "bend/turning.hpp"
#include "colour/silhouette.hpp"
#include "forms/extrusion.hpp"
#include "pen_box.hpp"
#include "single_lines.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

inline float depth_of(const Look& look, const Options& options) { return look.depth.value_or(depth_of(options)); }

// A region of the canvas, and the glyphs that it came from. One whole item has no loops of its own, since all that is
// made of it may be in the cache.
struct Flat {
    const Item* whole = nullptr;
    Loops loops{};  // simple, about the pen
    Pen pen{};
    Look look{};
    Slice<const PlacedGlyph* const> glyphs{};  // among those that the source supplied
    Slice<Tile> tiles{};                       // of a picture, about the pen
    bool is_as_drawn = false;                  // those still fill the loops exactly
};

inline Flat flat_of(const Item& item) {
    return {.whole = &item, .pen = item.pen, .look = item.look, .glyphs = {&item.glyph, 1}};
}

// Fills in a blank item. What it needs may lie in scratch.
inline Result<> stage_item(const PlacedGlyph& glyph, const Call& call, Item& item) {
    GLYPHMESH_TRY(check_drawable(glyph));
    GLYPHMESH_TRY(find_pen(glyph, call.canvas, item.pen));
    item.glyph = &glyph;
    if (!is_stencil(call.options)) item.look.depth = glyph.depth;
    if (!call.options.unite_colours) item.look.style_id = glyph.style_id;
    if (has_layers(glyph)) GLYPHMESH_TRY(take_silhouette(item, call));
    if (is_drawn_in_lines(glyph, call.workspace)) GLYPHMESH_TRY(take_strokes(item, call));
    return call.rail && !call.curves_flats() ? turn_item(item, *call.rail, call) : Result<>{};
}

// In scratch.
inline Result<Loops> loops_of(const Flat& flat, const Call& call) {
    if (flat.whole == nullptr) return flat.loops;
    GLYPHMESH_LET(traced, find_traced(*flat.whole, call.canvas, call.growth(), Hold::until_scope_ends, call.workspace));
    return traced->loops;
}

inline Result<PenBox> box_of(const Flat& flat, const Call& call) {
    if (flat.whole == nullptr) return box_at(flat.pen, bounds_of(flat.loops.points));
    const Arena::Scope scope(call.arena());
    GLYPHMESH_LET(traced,
                  find_traced(*flat.whole, call.canvas, call.growth(), Hold::until_next_allocation, call.workspace));
    return box_at(flat.pen, traced->box);
}

// With each point moved by `map`, which may leave them touching. In scratch.
template <class Map>
Result<Loops> mapped_loops(const Loops& loops, const Map& map, Arena& arena) {
    LoopWriter writer(arena);
    if (!writer.reserve_loops(loops.ends.size)) return out_of_memory;
    GLYPHMESH_TRY(writer.make_room(loops.points.size));
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        for (const Point point : loops.points_of(loop)) writer.add(map(point));
        writer.close();
    }
    return writer.finish();
}

// What Options::mask leaves of a flat, which may be nothing.
inline Result<Flat> masked(const Flat& flat, const Call& call) {
    if (!call.options.mask) return flat;
    GLYPHMESH_LET(box, box_of(flat, call));
    if (box.empty()) return flat;
    const auto edge = [&](float at, std::int64_t low, std::int64_t high) {  // no more than a little past the box
        return clamp(far_steps(double{at}, double{call.canvas.step}), low - 2, high + 2);
    };
    const auto corner = [&](Vec2 at) {
        return Pen{edge(at.x, box.low.x, box.high.x), edge(at.y, box.low.y, box.high.y)};
    };
    const Pen low = corner(call.options.mask->low);
    const Pen high = corner(call.options.mask->high);
    if (low.x <= box.low.x && low.y <= box.low.y && high.x >= box.high.x && high.y >= box.high.y) return flat;

    Flat seen{.pen = flat.pen, .look = flat.look, .glyphs = flat.glyphs, .tiles = flat.tiles};
    if (low.x >= high.x || low.y >= high.y) return seen;
    GLYPHMESH_LET(loops, loops_of(flat, call));
    GLYPHMESH_LET(clipped, clip(loops, {low - flat.pen, high - flat.pen}, call.arena()));
    seen.loops = clipped;
    return seen;
}

inline constexpr std::int32_t merged_reach = limits::merged_reach_em * grid_per_em;
inline constexpr Error too_wide{ErrorCode::limit_exceeded, "a merged run or a plate is over 8,192 EM across"};

// Uniting moves a boundary by up to half this, so items that are further apart stay apart.
inline constexpr std::int32_t merge_clearance = 128;

inline bool fits_one_pen(const PenBox& box) { return box.extent() <= 2 * (merged_reach - merge_clearance); }

// Outward bevels and draft make a solid wider than its flat, so neighbours and plates have to leave room. This is how
// much, in grid steps, and no less than the truth.
struct Spread {
    std::int32_t edges = 0;
    std::int32_t corners = 0;
};

inline Spread spread_of(const Look& look, const Options& options, const Canvas& canvas) {
    const float outward = options.bevel.outward ? options.bevel.size : 0;
    if (outward == 0 && options.draft == 0) return {};
    const float length = outward + lean_of(options, depth_of(look, options));
    // More is refused, once there is something to spread.
    const std::int32_t edges = lesser(canvas.in_steps(length), 2 * limits::outward_reach_em * grid_per_em);
    constexpr std::int32_t slack = 64;  // for rounding, and for segments of a profile that are widened
    return {edges, (options.bevel.corners == Corners::round ? edges + edges / 8 : 2 * edges) + slack};
}

// Collects loops that lie about different pens into one set, about the centre of their box.
class LoopCollector {
public:
    explicit LoopCollector(Arena& arena) : points_(arena), ends_(arena) {}

    // Announce everything with this, then call `reserve`, and only then `add`.
    void expect(const PenBox& box, std::uint32_t point_count, std::uint32_t loop_count) {
        box_.include(box);
        point_count_ += point_count;
        loop_count_ += loop_count;
    }
    Result<> reserve() {
        if (point_count_ > limits::loop_points) return too_many_loop_points;
        if (box_.empty()) return {};
        if (!fits_one_pen(box_)) return too_wide;
        if (!points_.reserve(static_cast<std::size_t>(point_count_)) || !ends_.reserve(loop_count_))
            return out_of_memory;
        return {};
    }
    // Allocates nothing. Gives the points as they were added.
    Slice<Point> add(const Loops& loops, Pen pen) {
        const std::uint32_t start = points_.size();
        for (const std::uint32_t end : loops.ends) ends_.push_reserved(start + end);
        const Point shift = pen - centre();
        for (const Point point : loops.points) points_.push_reserved(point + shift);
        return {points_.data() + start, loops.points.size};
    }

    [[nodiscard]] Pen centre() const { return box_.centre(); }
    [[nodiscard]] Loops loops() const { return {points_.slice(), ends_.slice()}; }

private:
    PenBox box_;
    std::uint64_t point_count_ = 0;
    std::size_t loop_count_ = 0;
    Array<Point> points_;
    Array<std::uint32_t> ends_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
