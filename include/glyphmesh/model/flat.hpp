// Flats: the flat shapes in the middle of the pipeline.
#pragma once

#include <cstdint>
#include <span>

#include "../core/function_ref.hpp"
#include "../core/workspace.hpp"
#include "../geometry/booleans.hpp"
#include "../solid/trace.hpp"

namespace glyphmesh::detail {

inline float depth_of(const Options& options) { return options.depth.value_or(options.size / 5); }
inline bool merges(const Options& options) { return options.merge || options.plate; }

struct Call;

// Changes each item before it is drawn. It is handed in, so that firmware links none.
using ItemStage = Result<> (*)(Item& item, const Call& call);

// What all stages of one call share.
struct Call {
    const Options& options;
    Workspace& workspace;
    ItemStage item_stage = nullptr;
    Canvas canvas{};

    [[nodiscard]] Arena& arena() const { return workspace.arena; }
};

// A region of the canvas, and the glyphs that it came from. One whole item has no loops of its own: the solid stage
// finds it in the cache, which is the fast path.
struct Flat {
    const Item* whole = nullptr;
    Loops loops{};  // simple, about the pen
    Pen pen{};
    Look look{};
    std::span<const PlacedGlyph> glyphs{};
};

using FlatVisitor = FunctionRef<Result<>(const Flat&)>;

inline Flat flat_of(const Item& item) {
    return {.whole = &item, .pen = item.pen, .look = item.look, .glyphs = {item.glyph, 1}};
}

// Fills in a blank item. What it needs may lie in scratch.
inline Result<> stage_item(const PlacedGlyph& glyph, const Call& call, Item& item) {
    GLYPHMESH_TRY(place_item(glyph, call.canvas, item));
    return call.item_stage != nullptr ? call.item_stage(item, call) : Result<>{};
}

// Each glyph by itself, whole.
inline Result<> for_each_item(std::span<const PlacedGlyph> glyphs, const Call& call, FlatVisitor visit) {
    for (const PlacedGlyph& glyph : glyphs) {
        const Arena::Scope scope(call.arena());
        Item item;
        const Result<> staged = stage_item(glyph, call, item);
        const Result<> visited = staged ? visit(flat_of(item)) : staged;
        if (!visited) return at_glyph(visited.error(), glyph);
    }
    return {};
}

// In scratch.
inline Result<Loops> loops_of(const Flat& flat, const Call& call) {
    if (flat.whole == nullptr) return flat.loops;
    const Result<const Traced*> traced = find_traced(*flat.whole, call.canvas, Hold::until_scope_ends, call.workspace);
    return traced ? Result<Loops>((*traced)->loops) : traced.error();
}

inline Result<PenBox> box_of(const Flat& flat, const Call& call) {
    if (flat.whole == nullptr) return box_at(flat.pen, bounds_of(flat.loops.points));
    const Arena::Scope scope(call.arena());
    const Result<const Traced*> traced =
        find_traced(*flat.whole, call.canvas, Hold::until_next_allocation, call.workspace);
    return traced ? Result<PenBox>(box_at(flat.pen, (*traced)->box)) : traced.error();
}

// What Options::mask leaves of a flat, which may be nothing.
inline Result<Flat> masked(const Flat& flat, const Call& call) {
    if (!call.options.mask) return flat;
    const Result<PenBox> box = box_of(flat, call);
    if (!box || box->empty()) return box ? Result<Flat>(flat) : box.error();
    const auto edge = [&](float at, std::int64_t low, std::int64_t high) {  // no more than a little past the box
        return clamp(round_to_integer(clamp(double{at} / double{call.canvas.step}, -0x1p60, 0x1p60)), low - 2,
                     high + 2);
    };
    const auto corner = [&](Vec2 at) {
        return Pen{edge(at.x, box->low.x, box->high.x), edge(at.y, box->low.y, box->high.y)};
    };
    const Pen low = corner(call.options.mask->low);
    const Pen high = corner(call.options.mask->high);
    if (low.x <= box->low.x && low.y <= box->low.y && high.x >= box->high.x && high.y >= box->high.y) return flat;

    Flat seen{.pen = flat.pen, .look = flat.look, .glyphs = flat.glyphs};
    if (low.x >= high.x || low.y >= high.y) return seen;
    const Result<Loops> loops = loops_of(flat, call);
    if (!loops) return loops.error();
    const Result<Loops> clipped = clip(*loops, {low - flat.pen, high - flat.pen}, call.arena());
    if (!clipped) return clipped.error();
    seen.loops = *clipped;
    return seen;
}

inline constexpr std::int32_t merged_reach = limits::merged_reach_em * grid_per_em;
inline constexpr Error too_wide{ErrorCode::limit_exceeded, "a merged run or a plate is over 8,192 EM across"};

// Uniting moves a boundary by up to half this, so items that are further apart stay apart.
inline constexpr std::int32_t merge_clearance = 128;

// Collects loops that lie about different pens into one set, about the centre of their box.
class LoopCollector {
public:
    explicit LoopCollector(Arena& arena) : points_(arena), ends_(arena) {}

    // Comes first, for all that will be added.
    void expect(const PenBox& box, std::uint32_t point_count, std::uint32_t loop_count) {
        box_.include(box);
        point_count_ += point_count;
        loop_count_ += loop_count;
    }
    Result<> reserve() {
        if (point_count_ > limits::loop_points) return too_many_loop_points;
        if (box_.empty()) return {};
        if (greater(box_.high.x - box_.low.x, box_.high.y - box_.low.y) > 2 * (merged_reach - merge_clearance))
            return too_wide;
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
