// What can be told of a source without writing its mesh: its flat shape, its loose parts, lost islands and idle
// elements.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "../core/attributes.hpp"
#include "../core/position_table.hpp"
#include "../geometry/areas/nesting.hpp"
#include "hulls.hpp"
#include "pipeline.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Adds loops in output units.
inline Result<> add_to_outline(const Loops& loops, Pen pen, const Canvas& canvas, std::vector<PathStep>& steps) {
    const auto length = [&](std::int64_t place) {
        return static_cast<float>(static_cast<double>(place) * double{canvas.step});
    };
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        Verb verb = Verb::move;
        for (const Point point : loops.points_of(loop)) {
            const Pen place = pen + point;
            steps.push_back({.verb = std::exchange(verb, Verb::line), .to = {length(place.x), length(place.y)}});
        }
    }
    return steps.size() > limits::loop_points ? too_many_loop_points : Result<>{};
}

// The loops round all areas over which anything stands. In scratch.
inline Result<Loops> silhouette_of(const Overlay& overlay, Arena& arena) {
    Slice<std::uint32_t> set_of;
    if (!allocate(arena, overlay.areas().area_count(), set_of)) return out_of_memory;
    for (std::uint32_t area = 0; area < set_of.size; ++area)
        set_of[area] = overlay.spans_over(area).empty() ? no_index : 0;
    Loops loops;
    GLYPHMESH_TRY(overlay.areas().outline(set_of, {&loops, 1}));
    return loops;
}

// The options merge.
inline Result<> trace_silhouette(Setup& setup, std::vector<PathStep>& steps) {
    GLYPHMESH_TRY(settle_whole(setup));
    const auto take_lone = [&](const Flat& flat, const Call& call) -> Result<> {
        GLYPHMESH_LET(loops, loops_of(flat, call));
        return add_to_outline(loops, flat.pen, call.canvas, steps);
    };
    const auto take_stack = [&](const Stack& stack, const Call& call) -> Result<> {
        Overlay overlay(stack.layers, call.arena());
        GLYPHMESH_TRY(make_overlay(overlay, call));
        GLYPHMESH_LET(loops, silhouette_of(overlay, call.arena()));
        return add_to_outline(loops, stack.pen, call.canvas, steps);
    };
    GLYPHMESH_TRY(run_stages(setup, {take_lone, take_stack, Edges::square}));
    return {};
}

// The sets of its triangles that hang together, but for those that line a closed hollow. The solid is held until its
// Scope ends.
inline Result<std::size_t> count_parts(const Solid& solid, Arena& arena) {
    const Arena::Scope scope(arena);
    const auto count = static_cast<std::uint32_t>(solid.info.counts.vertices);
    Groups parts;
    Array<Vec3> places(arena);
    Array<double> volumes(arena);  // of the triangles that start at each vertex
    Array<std::uint32_t> buckets(arena);
    if (!parts.begin(count, arena) || !places.reserve(count) || !volumes.assign(count, 0) ||
        !buckets.assign(std::bit_ceil(2 * std::size_t{count}), no_index))
        return out_of_memory;
    const auto place_of = [&](std::uint32_t vertex) { return vertex != no_index ? &places[vertex] : nullptr; };
    const PositionTable table(std::span(buckets.data(), buckets.size()), place_of);
    for (const Surface& surface : solid.surfaces()) {
        const std::uint32_t base = places.size();
        for (std::uint32_t i = 0; i < surface.counts.vertices; ++i) {
            places.push_reserved(surface.vertex(i, solid.placement).position);
            parts.join(base + i, table.claim(base + i));
        }
        for (std::uint32_t i = 0; i < surface.counts.triangles; ++i) {
            const auto [a, b, c] = surface.triangle(i).corner;
            parts.join(base + a, base + b);
            parts.join(base + a, base + c);
            Moments column(solid.info.bounds.low);
            column.add({places[base + a], places[base + b], places[base + c]});
            volumes[base + a] += column.volume();
        }
    }
    for (std::uint32_t i = 0; i < count; ++i)
        if (parts.first_of(i) != i) volumes[parts.first_of(i)] += volumes[i];
    std::size_t found = 0;
    for (std::uint32_t i = 0; i < count; ++i)
        if (parts.first_of(i) == i && volumes[i] >= 0) ++found;
    return found;
}

inline Result<std::size_t> count_loose_parts(const SourceFields& source, const Options& options, Workspace& workspace) {
    Options united = options;
    united.unite_colours = true;
    united.surfaces = {};
    if (united.plate) united.plate->separate = false;
    if (!united.bevel.outward && united.draft == 0) united.bevel = {};  // it parts nothing
    Setup setup{source, united, workspace};
    GLYPHMESH_TRY(settle_whole(setup));
    std::size_t sum = 0;
    const auto tally = [&](const Solid& solid) -> Result<> {
        GLYPHMESH_LET(parts, count_parts(solid, workspace.arena));
        sum += parts;
        return {};
    };
    GLYPHMESH_TRY(make_unbent_solids(setup, {tally, Hold::until_scope_ends}));
    return sum;
}

inline Result<std::size_t> count_lost_islands(Setup& setup) {
    GLYPHMESH_TRY(settle_whole(setup));
    std::size_t count = 0;
    const auto take_stack = [&](const Stack& stack, const Call& /*call*/) {
        count += stack.lost_islands;
        return Result<>{};
    };
    if (is_stencil(setup.given)) GLYPHMESH_TRY(run_stages(setup, {{}, take_stack, Edges::square}));
    return count;
}

// The source is a model.
inline Result<> find_idle_elements(Setup& setup, FunctionRef<void(std::size_t)> visit) {
    GLYPHMESH_TRY(settle_whole(setup));
    const Arena::Scope scope(setup.workspace.arena);
    Array<bool> leaves_trace(setup.workspace.arena);
    if (!leaves_trace.assign(lesser(setup.source.element_count, most_elements), false)) return out_of_memory;
    const auto take_stack = [&](const Stack& stack, const Call& call) -> Result<> {
        Overlay overlay(stack.layers, call.arena());
        GLYPHMESH_TRY(make_overlay(overlay, call));
        for (std::uint32_t layer = 0; layer < stack.layers.size; ++layer) {
            const std::uint32_t element = stack.layers[layer].element;
            if (element != no_index && overlay.leaves_trace(layer)) leaves_trace[element] = true;
        }
        if (!is_stencil(call.options)) return {};
        for (const Bunch& opening : stack.bodies[0].bunches)
            if (!setup.source.elements[opening.element].cut) leaves_trace[opening.element] = true;
        return {};
    };
    GLYPHMESH_TRY(run_stages(setup, {{}, take_stack}));
    for (std::uint32_t element = 0; element < leaves_trace.size(); ++element)
        if (!leaves_trace[element]) visit(element);
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
