// The sources that are drawn before they are supplied: a stroke and a picture.
#pragma once

#include <cstdint>
#include <new>
#include <optional>

#include "../core/attributes.hpp"
#include "../geometry/strokes/stroker.hpp"
#include "colour/mosaic.hpp"
#include "sources.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

inline Result<> check_stroke(const Stroke& stroke) {
    if (!is_length(stroke.width)) return bad_argument("a stroke's width must be from 1e-12 to 1e12");
    if (stroke.cap > LineCap::square) return bad_argument("a stroke's cap is not a LineCap");
    if (stroke.join > LineJoin::bevel) return bad_argument("a stroke's join is not a LineJoin");
    if (!is_within(stroke.mitre_limit, 1, limits::length))
        return bad_argument("a stroke's mitre_limit must be from 1 to 1e12");
    if (!is_coordinate(stroke.dash_offset)) return bad_argument("a stroke's dash_offset must be from -1e12 to 1e12");
    if (stroke.dashes.size() > limits::dashes) return too_many_dashes;
    for (const float length : stroke.dashes)
        if (!is_length_or_zero(length)) return bad_argument("a stroke's dashes must each be from 0 to 1e12");
    return {};
}

inline Result<TextMetrics> supply_stroke(const SourceFields& source, const Options& options, Workspace& workspace,
                                         SupplyVisitor visit) {
    GLYPHMESH_TRY(check_stroke(source.stroke));
    GridFit fit;
    GLYPHMESH_TRY(include_outline(
        source.outline, [](Vec2 point) { return point; }, fit));
    fit.choose_step(outline_resolution, drawing_reach);
    Stroke stroke = source.stroke;
    stroke.width = greater(stroke.width, hairline * fit.step());
    const auto [low, high] = fit.box();
    const double extent = double{greater(high.x - low.x, high.y - low.y)} + double{stroke.width};
    const Fineness fineness = Fineness::across(extent, static_cast<std::uint32_t>(options.curve_quality));

    Arena& arena = workspace.arena;
    const Arena::Scope scope(arena);
    Array<PathStep> steps(arena);
    const auto keep = [&](Slice<const Vec2d> polygon) -> Result<> {
        if (polygon.size > limits::loop_points - steps.size()) return too_many_loop_points;
        if (!steps.make_room(polygon.size)) return out_of_memory;
        for (const Vec2d& point : polygon) {
            steps.push_reserved({.verb = &point == polygon.data ? Verb::move : Verb::line,
                                 .to = {static_cast<float>(point.x), static_cast<float>(point.y)}});
        }
        return {};
    };
    GLYPHMESH_TRY(for_each_stroke_polygon(source.outline, stroke, fineness, arena, keep));
    return supply_drawn({{steps.data(), steps.size()}, FillRule::non_zero, options.size, outline_resolution}, options,
                        arena, visit);
}

// What can be seen of each fill. With nothing to cut by, there are no tiles.
inline Result<> make_mosaic(Picture picture, const DrawingGrid& grid, const Options& options, Arena& arena,
                            Mosaic& mosaic) {
    Slice<Loops> shapes;
    if (!allocate(arena, picture.size(), shapes)) return out_of_memory;
    std::uint32_t point_count = 0;
    for (std::uint32_t fill = 0; fill < shapes.size; ++fill) {
        GLYPHMESH_LET(loops, without_scratch(arena, [&]() -> Result<Loops> {
                          GLYPHMESH_LET(snapped, snap_outline(picture[fill].outline, picture[fill].rule, grid, arena));
                          return flatten(snapped.steps, static_cast<std::uint32_t>(options.curve_quality), arena);
                      }));
        if ((point_count += loops.points.size) > limits::loop_points) return too_many_loop_points;
        shapes[fill] = loops;
    }
    Arrangement arrangement(arena);
    GLYPHMESH_TRY(arrangement.build(shapes));

    const Cutting cutting = cutting_of(options);
    Slice<std::optional<Finish>> finishes;
    if (!allocate(arena, arrangement.area_count(), finishes)) return out_of_memory;
    for (std::uint32_t area = 0; area < finishes.size; ++area) {
        const Fill* top = nullptr;
        for (const auto& [shape, winding] : arrangement.covers_of(area)) {
            const Fill* fill = &picture[shape];
            if ((fill->rule == FillRule::non_zero || winding % 2 != 0) && (top == nullptr || fill > top)) top = fill;
        }
        new (&finishes[area]) std::optional<Finish>();
        if (top == nullptr) continue;
        const auto rise = round_to_integer<std::uint16_t>(double{top->rise} * Finish::full_rise);
        finishes[area] = Finish{cutting.by_colour || cutting.by_contrast ? top->colour : std::nullopt,
                                cutting.by_rise || cutting.by_contrast ? rise : std::uint16_t{0}};
    }
    GLYPHMESH_LET(silhouette, silhouette_of(arrangement, finishes, arena));
    GLYPHMESH_LET(tiles, cutting.is_none() ? Slice<Tile>{} : cut_tiles(arrangement, finishes, arena));
    if (cutting.by_contrast) {
        GLYPHMESH_TRY(keep_contrasting_colours(tiles, arena));
        for (auto& [finish, loops] : tiles) {
            if (finish.rise == 0) finish.colour.reset();  // it lies on nothing, and would vanish if it were not cut
            if (!cutting.by_rise) finish.rise = 0;
        }
    }
    if (tiles.size == 1) tiles[0].loops = silhouette;  // which has no hairline cracks
    const bool is_plain = tiles.size == 1 && tiles[0].finish.order() == Finish{}.order();
    mosaic = {is_plain ? Slice<Tile>{} : tiles, silhouette};
    return {};
}

inline Result<TextMetrics> supply_picture(const SourceFields& source, const Options& options, Workspace& workspace,
                                          SupplyVisitor visit) {
    if (source.picture.size() > limits::loop_points) return too_many_loop_points;
    DrawingGrid grid(options);
    for (const Fill& fill : source.picture) {
        if (!is_within(fill.rise, 0, 1)) return bad_argument("a fill's rise must be from 0 to 1");
        GLYPHMESH_TRY(grid.include(fill.outline));
    }
    if (!grid.settle(outline_resolution)) return TextMetrics{};

    Arena& arena = workspace.arena;
    const Arena::Scope scope(arena);
    const auto make = [&](Mosaic& mosaic) { return make_mosaic(source.picture, grid, options, arena, mosaic); };
    GLYPHMESH_LET(mosaic, make_compact<Mosaic>(arena, make));
    GLYPHMESH_LET(steps, steps_of(mosaic.silhouette, arena));
    const GridOutline drawing{.steps = steps, .tiles = mosaic.tiles};
    GLYPHMESH_TRY(visit(grid.supply_of(drawing, options.size)));
    return TextMetrics{};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
